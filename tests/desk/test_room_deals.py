"""Several tables without chips, whose hands the organizer deals by one press."""

import pytest

from fermipoker.desk.commands.cards import EndPractice, StartGuessClock, next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.dealing import CallOffHand, VoidQuestion
from fermipoker.desk.commands.players import SetAway
from fermipoker.prompts.room_reveal import coming_press, next_press
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.play.hands import dealt_hand
from support.dealing import stacks
from support.events import add
from support.guessing import show


def dealt(desk):
    return [table for table in (1, 2) if dealt_hand(desk.event, table)]


def test_the_practice_waits_for_the_tables_but_can_be_cut_short(room):
    show(room, Step.QUESTION)
    assert "betting" in room.objections(next_reveal(room.event, ROOM))[0]
    assert room.do(EndPractice()) == "End the practice" and not dealt(room)
    show(room, Step.QUESTION)
    assert dealt(room) == [1, 2]


@pytest.mark.parametrize("clock", [(), (StartGuessClock(ROOM),), (StartGuessClock(2),)])
def test_undoing_the_practice_takes_it_off_the_screen_with_its_hands(room, clock):
    show(room, Step.QUESTION)
    room.do(*clock)
    assert room.undo() == "Show the practice question"
    assert not room.event.deck.practising and not dealt(room)
    show(room, Step.QUESTION)
    assert dealt(room) == [1, 2]


def test_the_deal_is_named_after_no_table(room):
    room.do(Start())
    show(room, Step.ANTES)
    assert dealt(room) == [1, 2]
    assert room.undo() == "Deal question 1" and not dealt(room)


def test_the_key_finishes_once_play_has_stopped_and_no_hand_is_left(room):
    room.do(Start())
    show(room, Step.QUESTION)
    room.do(StopPlay())
    assert next_press(room.event) == ""
    room.do(CallOffHand(1), CallOffHand(2))
    room.do(coming_press(room.event).command)
    assert room.event.phase is Phase.FINISHED


def test_a_guess_clock_asks_nothing_of_one_who_came_after_the_question(room):
    room.do(Start())
    show(room, Step.QUESTION)
    add(room, ["Zed"])
    room.do(StartGuessClock(ROOM))
    assert len(room.event.deck.asked[1]) == 8
    assert room.event.deck.progress(1).guesses_due == room.event.clock.now + 60


def test_no_card_is_spent_while_no_table_could_play_it(room):
    room.do(Start())
    room.do(*(SetAway(p, True) for table in (1, 2) for p in room.event.floor.players_at(table)[1:]))
    assert "two players" in room.objections(next_reveal(room.event, ROOM))[0]
    room.do(SetAway(room.event.floor.players_at(2)[1], False))
    show(room, Step.QUESTION)
    assert dealt(room) == [2]


def test_stopping_play_gives_back_the_antes_of_a_hand_that_waits_for_a_new_question(room):
    room.do(Start())
    show(room, Step.QUESTION)
    room.do(VoidQuestion(2), StopPlay())
    assert dealt(room) == [1]
    assert stacks(room, room.event.floor.players_at(2)) == [1000] * 4
