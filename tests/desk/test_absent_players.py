"""Somebody who is not there keeps no table waiting, where the program keeps the chips."""

import pytest

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.links import IssueLinks
from fermipoker.desk.commands.players import MarkNotHere, SetAway
from fermipoker.prompts.room_reveal import waiting_for
from fermipoker.tournament.deck import Step
from fermipoker.tournament.play.guess_window import still_writing
from fermipoker.tournament.play.kept_chips import to_act
from support.dealing import deal_of, play, stacks
from support.guessing import seal, show


@pytest.fixture
def four(room):
    room.do(Start())
    show(room, Step.QUESTION)
    return deal_of(room).players


def test_whoever_is_marked_away_is_not_waited_for_and_folds_in_turn(room, four):
    a, b, c, d = four
    seal(room, {a: "1 to 2", b: "1 to 3", d: "1 to 4"})
    assert still_writing(room.event, deal_of(room)) == [c]
    assert waiting_for(room.event) == "Tables 1 and 2 are still guessing or betting."
    seal(room, dict.fromkeys(deal_of(room, 2).players, "1 to 2"))
    play(room, "fold", "fold", "fold", table=2)
    assert waiting_for(room.event) == f"Waiting for {room.event.name(c)}."
    room.do(SetAway(c, True))
    assert still_writing(room.event, deal_of(room)) == [] and not deal_of(room).kept.actions
    play(room, "check", "check")
    assert to_act(room.event, deal_of(room)) == d


def test_an_absent_first_to_act_closes_nobodys_guess(room, four):
    a, b, c, d = four
    room.do(SetAway(a, True))
    seal(room, {b: "1 to 2", c: "1 to 3"})
    assert not deal_of(room).kept.actions
    seal(room, {d: "1 to 4"})
    assert to_act(room.event, deal_of(room)) == b


def test_the_last_one_there_takes_the_pot_and_an_undo_gives_it_back(room, four):
    seal(room, dict.fromkeys(four, "1 to 2"))
    room.do(*(SetAway(player, True) for player in four[:3]))
    assert stacks(room, four) == [975, 975, 975, 1075]
    room.undo()
    assert to_act(room.event, deal_of(room)) == four[0]


def test_the_practice_goes_on_without_somebody_who_never_came(room):
    room.do(IssueLinks("127.0.0.1", 8377, b"key"))
    show(room, Step.QUESTION)
    gone, *others = deal_of(room).players
    room.do(MarkNotHere((gone,)))
    assert set(deal_of(room).players) == set(others)
