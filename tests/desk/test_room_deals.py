"""Several tables without chips, whose hands the organizer deals by one press."""

import pytest

from fermipoker.desk.commands.cards import EndPractice, next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.dealing import CallOffHand
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.links import IssueLinks
from fermipoker.prompts.room_reveal import coming_press, next_press
from fermipoker.tournament.choices import Delivery, Gathering, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.play.hands import dealt_hand
from support.events import add, configure
from support.guessing import show
from support.lesson import QUESTIONS


@pytest.fixture
def room(desk):
    desk.do(ChooseDeck(QUESTIONS[1:], QUESTIONS[0]))
    how = {"gathering": Gathering.PHONES, "delivery": Delivery.SCREEN, "pace": Pace.TOGETHER}
    configure(desk, real_chips=False, **how)
    add(desk, 8)
    desk.do(DrawSeats(seed=1), IssueLinks("127.0.0.1", 8377, b"key"))
    return desk


def dealt(desk):
    return [table for table in (1, 2) if dealt_hand(desk.event, table)]


def test_the_practice_waits_for_the_tables_but_can_be_cut_short(room):
    show(room, Step.QUESTION)
    assert "betting" in room.objections(next_reveal(room.event, ROOM))[0]
    assert room.do(EndPractice()) == "End the practice" and not dealt(room)
    show(room, Step.QUESTION)
    assert dealt(room) == [1, 2]


def test_undoing_the_practice_takes_it_off_the_screen_with_its_hands(room):
    show(room, Step.QUESTION)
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
