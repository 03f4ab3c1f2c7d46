"""A table's phone turns its own cards, and learns nothing before it does."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from fermipoker.desk.commands.cards import NoteCards, Reveal, next_question, next_reveal
from fermipoker.desk.commands.floor import MovePlayer
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.reports import ReportKind
from fermipoker.tournament.seating import Seat
from fermipoker.views.reports import for_organizer
from support.events import add
from support.laptop import Stream, fetch, marks, post


def everything_sent_to(laptop, table=None):
    """Whatever can be had with this table's link, or with none."""
    texts = [fetch(laptop.url).text, fetch(f"{laptop.url}view").text]
    if table:
        url, hands = laptop.table(table), [{"player": p} for p in laptop.seated(table)]
        texts += [fetch(url).text, fetch(f"{url}/view").text]
        texts += [post(url, "judge", card=card, hands=hands).text for card in range(1, 5)]
    return "".join(texts)


def test_each_press_reveals_one_more_part_to_that_table_only(laptop):
    laptop.start()
    for step in Step:
        assert laptop.ask(1, "reveal", card=1, step=step) == {"ok": True}
        assert marks(everything_sent_to(laptop, 1)) == {(1, s) for s in Step if 0 < s <= step}
    assert marks(everything_sent_to(laptop, 2)) == set()
    assert laptop.event.deck.opened(1) == 1


@pytest.mark.parametrize("seed", range(3))
def test_no_view_ever_holds_more_than_was_revealed_there(laptop, seed):
    laptop.start()
    rng, revealed = Random(seed), {ROOM: set(), 1: set(), 2: set()}
    for _ in range(40):
        where, event = rng.choice([ROOM, 1, 1, 1, 2, 2]), laptop.event
        if where and rng.random() < 0.1:
            laptop.do(NoteCards({where: min(12, event.deck.opened(where) + 1)}))
        elif reveal := (next_question if rng.random() < 0.1 else next_reveal)(event, where):
            laptop.do(reveal)
            revealed[where] |= {(reveal.card, step) for step in Step if step <= reveal.step}
        assert marks(str(laptop.view())) <= revealed[ROOM]
        for table in (1, 2):
            assert marks(str(laptop.view(table))) <= revealed[table] | revealed[ROOM]


def test_steps_cannot_be_jumped(laptop):
    laptop.start()
    laptop.play(1, card=1, until=Step.QUESTION)
    for card, step in ((1, Step.HINT_2), (1, Step.ANSWER), (3, Step.QUESTION), (3, Step.ANTES)):
        assert (
            laptop.ask(1, "reveal", card=card, step=step)["reason"] == "That is not the next step."
        )
    assert marks(everything_sent_to(laptop, 1)) == {(1, Step.QUESTION)}


def test_many_phones_pressing_at_once_reveal_one_step(laptop):
    laptop.start()
    laptop.play(1, card=1, until=Step.QUESTION)
    url, written = laptop.table(1), len(laptop.desk.history.entries)
    with ThreadPoolExecutor(6) as phones:
        replies = list(phones.map(lambda _: post(url, "reveal", card=1, step=2).json, range(6)))
    assert replies == [{"ok": True}] * 6
    assert len(laptop.desk.history.entries) == written + 1


def test_looking_back_shows_a_skipped_card_only_as_far_as_it_went(laptop):
    laptop.start()
    laptop.play(1, card=1)
    laptop.play(1, card=2, until=Step.QUESTION)
    laptop.play(1, card=3, until=Step.ANTES)
    assert marks(str(laptop.view(1)["earlier"])) == {(1, s) for s in Step if s} | {(2, 1)}


def test_cards_noted_by_hand_show_nothing_and_are_skipped(laptop):
    laptop.start()
    laptop.do(NoteCards({1: 3}))
    assert marks(everything_sent_to(laptop, 1)) == set()
    assert laptop.next_step(1) == (4, Step.ANTES)


def test_a_move_is_shown_at_both_tables_and_the_seen_cards_are_skipped(laptop):
    laptop.start(10)
    for card in (1, 2, 3):
        laptop.play(1, card)
    laptop.play(2, card=1)
    mover = laptop.seated(1)[0]
    name = laptop.event.name(mover)
    laptop.do(MovePlayer(mover, Seat(2, 6)))
    assert laptop.view()["moves"] == [[name, "table 2, seat 6"]]
    assert laptop.news(1) == [f"{name} leaves for table 2, seat 6."]
    assert laptop.news(2)[0] == f"{name} arrives from table 1 and takes seat 6."
    assert laptop.next_step(2) == (4, Step.ANTES)
    assert not laptop.ask(2, "reveal", card=2, step=Step.ANTES)["ok"]
    laptop.run(laptop.desk.undo)
    assert laptop.view()["moves"] == [[name, "table 1, seat 1"]]
    assert laptop.news(2) == [f"The move is taken back: {name} returns to table 1, seat 1."]


def test_a_table_cannot_run_ahead_of_a_room_that_plays_together(laptop):
    laptop.configure(pace=Pace.TOGETHER)
    laptop.start()
    laptop.do(Reveal(ROOM, 1, Step.ANTES), Reveal(ROOM, 1, Step.QUESTION))
    for card, step in ((1, Step.HINT_1), (2, Step.ANTES)):
        assert "plays together" in laptop.ask(1, "reveal", card=card, step=step)["reason"]
    assert marks(everything_sent_to(laptop, 1)) == {(1, Step.QUESTION)}
    assert laptop.view()["card"]["text"] == "question-1?"
    laptop.configure(cue_cards=True)
    assert marks(everything_sent_to(laptop)) == set()


def test_the_practice_question_is_the_organizers_to_reveal(laptop):
    laptop.run(add, laptop.desk, 5)
    assert "not started" in laptop.ask(1, "reveal", card=PRACTICE, step=Step.QUESTION)["reason"]
    laptop.do(Reveal(ROOM, PRACTICE, Step.QUESTION))
    assert laptop.view()["card"]["text"] == laptop.event.deck.practice.text


def test_the_guess_clock_starts_once(laptop):
    laptop.start()
    laptop.play(1, card=1, until=Step.QUESTION)
    assert not laptop.ask(1, "guess-clock", card=1)["ok"]
    laptop.vary(guess_clock=GuessClock.AFTER_HALF, guess_seconds=45)
    due = laptop.event.clock.now + 45
    for _ in range(2):
        assert laptop.ask(1, "guess-clock", card=1)["ok"]
        laptop.time.sleep(5)
    assert laptop.view(1)["card"]["due"] == due


def test_the_organizer_sees_who_peeks_or_races_and_not_who_plays(laptop):
    laptop.start(18)
    for card in range(1, 5):
        laptop.play(1, card)
    for card in range(1, 5):
        laptop.play(2, card, until=Step.QUESTION, pause=2)
    laptop.play(3, card=1, pause=3)
    assert [(r.kind, r.table, for_organizer(laptop.event, r)[1]) for r in laptop.waiting] == [
        (ReportKind.RACING, 2, "It opened 4 cards in 12 seconds."),
        (ReportKind.RACING, 3, "It saw answer 1 only 9 seconds after the question."),
    ]


def test_a_new_level_is_sent_though_nobody_did_anything(laptop):
    laptop.start()
    with Stream(laptop.url) as stream:
        assert stream.next_view()["clock"]["stake"] == "25"
        laptop.time.sleep(21 * 60)
        assert stream.next_view()["clock"]["stake"] == "50"


def test_public_names_can_be_first_names_only(laptop):
    laptop.configure(first_names_only=True)
    laptop.start(["Ada Okafor", "Ben Carter"])
    assert [row["name"] for row in laptop.view()["players"]] == ["Ada", "Ben"]
    assert "Okafor" not in everything_sent_to(laptop, 1)


def test_a_move_stays_on_a_tables_phone_until_that_table_has_acknowledged_it(laptop):
    laptop.start(10)
    laptop.do(MovePlayer(laptop.seated(1)[0], Seat(2, 6)))
    laptop.play(1, card=1, until=Step.QUESTION, pause=20)
    assert laptop.view()["moves"] and laptop.news(2)
    laptop.play(2, card=1, until=Step.QUESTION, pause=1)
    laptop.time.sleep(3600)
    assert laptop.view()["moves"] == []
    laptop.ask(2, "moved", seats=[move["seat"] for move in laptop.view(2)["moves"]])
    assert laptop.news(1) and not laptop.news(2)


def test_a_table_finishes_its_own_question_when_the_room_starts_to_play_together(laptop):
    laptop.start()
    laptop.play(1, card=1, until=Step.HINT_1)
    laptop.configure(pace=Pace.TOGETHER)
    assert not laptop.ask(1, "reveal", card=2, step=Step.ANTES)["ok"]
    assert all(laptop.ask(1, "reveal", card=1, step=step)["ok"] for step in (3, 4))
    assert laptop.next_step(1) is None


def test_a_call_for_antes_goes_on_to_a_card_that_the_newcomer_has_not_seen(laptop):
    laptop.start(10)
    for card in (1, 2, 3):
        laptop.play(2, card)
    laptop.play(1, card=1)
    laptop.play(1, card=2, until=Step.ANTES)
    laptop.do(MovePlayer(laptop.seated(2)[0], Seat(1, 6)))
    assert laptop.next_step(1) == (4, Step.QUESTION)
    assert laptop.ask(1, "reveal", card=2, step=Step.QUESTION)["ok"]  # a stale tap does nothing
    assert (2, Step.QUESTION) not in marks(str(laptop.view(1)))
