"""A library from before the pack was reworded knows the questions in their new words."""

import json
from dataclasses import replace
from random import Random

import pytest

from fermipoker.desk.catalogue import load_catalogue, stored_under
from fermipoker.desk.decks import default_deck
from fermipoker.desk.usage import Used, tell_library
from fermipoker.exchange import pack
from fermipoker.storage.library import Library
from support.questions import secret


@pytest.fixture
def wordings(tmp_path, monkeypatch):
    """A question as it was released, and as it is now. Another has been retired."""
    new = pack.built_in_questions()[0]
    old = replace(new, text="In the old, long-winded words: how many?", topics=(), id="")
    former = {old.key: new.id, secret(1).key: "retired"}
    (tmp_path / "former.json").write_text(json.dumps(former))
    monkeypatch.setattr(pack, "FORMER_QUESTIONS", tmp_path / "former.json")
    pack._ids.cache_clear()
    yield old, new
    pack._ids.cache_clear()


def test_it_stays_used_and_hidden_and_a_retired_one_does_no_harm(wordings):
    (old, new), library = wordings, Library()
    library.record_use("1", "Spring", [old.key, secret(1).key], 1.0)
    library.record_use("2", "Autumn", [new.key], 2.0)
    library.set_hidden([old.key, secret(1).key], True)
    catalogue = load_catalogue(library)
    (entry,) = catalogue.search(hidden=True)
    assert (entry.question, [use.event_name for use in entry.uses]) == (new, ["Autumn", "Spring"])
    assert catalogue.last_used == {new.key: 2.0}
    assert stored_under(library.hidden_keys(), [entry]) == [old.key]


def test_use_and_practice_are_recorded_by_id_whatever_the_words():
    card, practice = pack.built_in_questions()[0], pack.practice_questions()[0]
    cards = (replace(card, text="Wie viele?"), secret(1))
    tell_library(("1", "Spring", Used(cards, replace(practice, text="Combien ?"), 5.0, None)))
    assert Library().uses().keys() == {card.id, secret(1).key}
    assert Library().practised() == {practice.id: 5.0}
    assert load_catalogue(Library()).last_used == {card.key: 5.0, practice.key: 5.0}


def test_a_wording_of_the_last_release_leads_to_its_id():
    text = "How many mosques are there in Turkey?"
    assert pack.record_key(replace(secret(1), text=text, id="")) == "minarets"


def test_the_users_edited_copy_still_takes_its_place(wordings):
    old, _ = wordings
    Library().add_new([old, secret(1)])
    assert load_catalogue(Library()).playable == (old, secret(1), *pack.built_in_questions()[1:])


def test_what_an_old_event_played_is_not_dealt_again_in_new_words(wordings):
    old, new = wordings
    Library().set_hidden([question.key for question in pack.built_in_questions()[1:]], True)
    Library().add(secret(2))
    assert set(default_deck(Random(1))[0]) == {new, secret(2)}
    assert default_deck(Random(1), {old: 1}, length=1)[0] == (secret(2),)


def test_an_own_question_that_has_become_one_for_practice_is_hidden_and_not_lost():
    Library().add(pack.practice_questions()[0])
    (entry,) = load_catalogue(Library()).search(hidden=True)
    assert entry.own
