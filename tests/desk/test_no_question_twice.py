"""The routes by which a question was once seen twice, or left unfinished."""

from fractions import Fraction

import pytest

from fermipoker.desk.commands.cards import Reveal, next_question, next_reveal, skip_question
from fermipoker.desk.commands.clock import RaiseAnte
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.floor import MovePlayer
from fermipoker.refusal import Refusal
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.log.actors import ORGANIZER, table_actor
from fermipoker.tournament.play.card_steps import finishing_alone
from fermipoker.tournament.question import Question
from fermipoker.tournament.seating import Seat
from fermipoker.views.audience import THE_ORGANIZER, a_table
from fermipoker.views.card import card_for
from support.events import configure, start

WHOLE_CARD = 5  # presses


@pytest.fixture
def room(desk):
    desk.do(ChooseDeck(tuple(Question(f"{n}?", ("A.", "B."), Fraction(n)) for n in range(1, 9))))
    configure(desk, pace=Pace.OWN)
    start(desk, 15)
    return desk


def press(desk, table, times=1):
    for _ in range(times):
        desk.do(next_reveal(desk.event, table), actor=table_actor(table) if table else ORGANIZER)


def move(desk, origin, table, seat=6):
    desk.do(MovePlayer(desk.event.floor.players_at(origin)[0], Seat(table, seat)))


@pytest.mark.parametrize("seat", [6, 1], ids=["move", "swap"])
def test_a_newcomer_spoils_the_card_whose_antes_are_in_and_they_stay_in(room, seat):
    press(room, 3, 3 * WHOLE_CARD)
    press(room, 1, WHOLE_CARD + 1)
    move(room, 3, 1, seat)
    room.do(RaiseAnte(100))
    with pytest.raises(Refusal, match="not the next step"):
        room.do(Reveal(1, 2, Step.QUESTION))
    assert card_for(room.event, a_table(1)).heading == "Question 4  ·  ante 25"
    press(room, 1)
    card = card_for(room.event, a_table(1))
    assert (card.text, card.heading) == ("4?", "Question 4  ·  ante 25")


def test_a_call_for_antes_shows_nothing_so_a_player_who_leaves_can_still_play_that_card(room):
    press(room, 1, WHOLE_CARD + 1)
    press(room, 2, WHOLE_CARD)
    move(room, 1, 2)
    assert next_reveal(room.event, 2) == Reveal(2, 2, Step.ANTES)


def test_what_was_seen_after_a_move_stays_seen_when_the_move_is_undone(room):
    press(room, 3, WHOLE_CARD)
    press(room, 1)
    move(room, 1, 3)
    press(room, 3, 2)
    room.undo()
    press(room, 1, WHOLE_CARD - 1)
    assert next_reveal(room.event, 1) == Reveal(1, 3, Step.ANTES)


@pytest.mark.parametrize("cards", [1, 2])
def test_the_room_does_not_reveal_a_card_that_a_table_has_played_meanwhile(room, cards):
    configure(room, pace=Pace.TOGETHER)
    press(room, ROOM)
    configure(room, pace=Pace.OWN)
    press(room, 1, cards * WHOLE_CARD - 1)
    configure(room, pace=Pace.TOGETHER)
    assert next_reveal(room.event, ROOM) == Reveal(ROOM, cards + 1, Step.ANTES)
    assert card_for(room.event, THE_ORGANIZER) is None


def test_the_room_takes_over_a_question_that_every_table_is_in(room):
    for table, presses in ((1, 3), (2, 4), (3, 3)):
        press(room, table, presses)
    configure(room, pace=Pace.TOGETHER)
    assert next_reveal(room.event, ROOM) == Reveal(ROOM, 1, Step.HINT_2)
    assert not any(finishing_alone(room.event, table) for table in (1, 2, 3))


def test_tables_at_different_questions_finish_them_alone(room):
    press(room, 1, 3)
    press(room, 2, WHOLE_CARD + 3)
    configure(room, pace=Pace.TOGETHER)
    assert [finishing_alone(room.event, table) for table in (1, 2, 3)] == [True, True, False]
    press(room, 1, 2)
    assert not finishing_alone(room.event, 1)
    assert next_reveal(room.event, ROOM) == Reveal(ROOM, 3, Step.ANTES)


def test_skipping_a_known_question_keeps_the_antes_and_a_new_hand_pays_again(room):
    press(room, 1, 2)
    room.do(RaiseAnte(100))
    room.do(skip_question(room.event, 1))
    assert card_for(room.event, a_table(1)).heading == "Question 2  ·  ante 25"
    room.do(next_question(room.event, 1))
    assert card_for(room.event, a_table(1)).heading == "Question 3  ·  ante 100"
    assert skip_question(room.event, 1) is None


def test_a_table_that_stayed_at_the_rooms_question_finishes_it_alone(room):
    configure(room, pace=Pace.TOGETHER)
    press(room, ROOM, 2)
    configure(room, pace=Pace.OWN)
    press(room, 1, WHOLE_CARD)
    configure(room, pace=Pace.TOGETHER)
    assert finishing_alone(room.event, 2)
    assert next_reveal(room.event, 2) == Reveal(2, 1, Step.HINT_1)


def test_redoing_the_start_ends_a_practice_that_was_shown_meanwhile(desk):
    practice, first = (Question(f"{n}?", ("A.", "B."), Fraction(n)) for n in (1, 2))
    desk.do(ChooseDeck((first,), practice))
    start(desk, 5)
    desk.undo()
    press(desk, ROOM, 1)
    desk.redo()
    assert next_reveal(desk.event, ROOM) == Reveal(ROOM, 1, Step.ANTES)
