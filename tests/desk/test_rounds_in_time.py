"""The rounds that are suggested fit the program's own forecast, and the deck fits the rounds."""

from dataclasses import replace
from datetime import time
from itertools import islice

import pytest

from fermipoker.desk.arrangements import Arrangements
from fermipoker.desk.commands.arranging import Arrange
from fermipoker.desk.commands.cards import Reveal, next_reveal, skip_question
from fermipoker.desk.commands.dealing import CallOffHand, VoidQuestion
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.reports import CallOrganizer, ReportExits
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.desk.deck_length import length_to_offer
from fermipoker.desk.forecast_inputs import forecast_inputs
from fermipoker.desk.saved_presets import SavedPresets
from fermipoker.prompts.dealer_table.next_step import next_step
from fermipoker.prompts.room_reveal import coming_press
from fermipoker.prompts.round_flow import end_of_round
from fermipoker.tournament.choices import DeckSharing, Format, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.log.actors import table_actor
from fermipoker.tournament.play.hands import dealt_in
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.reports import ReportKind
from fermipoker.views.audience import THE_ROOM
from fermipoker.views.card import card_for, what_to_do
from fermipoker.views.round_progress import round_is_over, round_is_up
from support.dealing import play, take_over
from support.events import add, configure, start
from support.guessing import show


def arrange(desk, players, minutes):
    ends = time(9 + minutes // 60, minutes % 60)
    lesson = Arrangements(begins=time(9), ends=ends, expected_players=players, format=Format.ROUNDS)
    desk.do(Arrange(lesson))
    return desk.event.settings.rounds, desk.event.settings.round_questions


@pytest.mark.parametrize("minutes", [45, 60, 75, 90, 120])
def test_the_suggested_rounds_end_in_time_on_most_evenings(desk, minutes):
    arrange(desk, 6, minutes)  # the fewest tables leave the least time over
    *_, forecast = islice(forecast_inputs(desk.event, SavedPresets()).forecasts(), 7)
    assert forecast.winner_chance > 0.6


def test_a_large_room_is_left_time_to_count(desk):
    assert arrange(desk, 120, 90) == (2, 4)


def test_a_new_deck_is_as_long_as_the_rounds_with_two_spares(desk):
    configure(desk, format=Format.ROUNDS, rounds=3, round_questions=4)
    assert length_to_offer(desk.event) == (12, 2)


@pytest.mark.parametrize("players", [4, 12])
def test_a_skipped_question_counts_neither_for_the_round_nor_for_the_ante(desk, players):
    arrange(desk, players, 90)
    configure(desk, round_questions=3, pace=Pace.TOGETHER)
    start(desk, players)
    show(desk, Step.QUESTION)
    desk.do(skip_question(desk.event, ROOM))
    show(desk, Step.QUESTION)
    assert (desk.event.deck.furthest, desk.event.deck.shown[ROOM].ante) == (3, 25)
    assert not round_is_up(desk.event)
    show(desk, Step.QUESTION)
    assert round_is_up(desk.event) and desk.event.deck.shown[ROOM].ante == 50


def test_the_key_that_led_through_the_practice_question_starts_the_clock(desk):
    add(desk, 4)
    show(desk, Step.ANSWER)
    desk.do(coming_press(desk.event).command)
    assert desk.event.clock.running and not desk.event.deck.practising


def test_the_practice_question_is_played_for_the_first_ante(desk):
    add(desk, 4)
    show(desk, Step.QUESTION)
    card = card_for(desk.event, THE_ROOM)
    assert card.heading.endswith("ante 25")
    assert what_to_do(desk.event, card).startswith("Everybody pays 25.")


def test_the_key_plays_out_a_question_that_the_room_took_over_before_it_ends_the_round(desk):
    configure(desk, format=Format.ROUNDS, round_questions=1)
    start(desk, 4)
    show(desk, Step.HINT_1, table=1)
    configure(desk, pace=Pace.TOGETHER)
    assert coming_press(desk.event).words == "Show hint 2"


def test_a_round_does_not_wait_for_a_void_hand(desk):
    configure(desk, format=Format.ROUNDS, round_questions=1, pace=Pace.TOGETHER, real_chips=False)
    start(desk, 8)
    show(desk, Step.QUESTION)
    desk.do(VoidQuestion(1))
    play(desk, "fold", "fold", "fold", table=2)
    show(desk, Step.ANSWER)
    desk.do(NextRound())
    assert [desk.event.scores[p].points for p in desk.event.floor.players_at(1)] == [1000] * 4


def test_stacks_that_do_not_add_up_turn_the_rounds_button_into_a_count(desk):
    configure(desk, format=Format.ROUNDS)
    start(desk, 3)
    take_over(desk, 1000, 1000, 500)
    assert end_of_round(desk.event).words == "End round 1 and count"


def test_antes_that_were_called_in_one_round_do_not_hold_in_the_next(desk):
    configure(desk, format=Format.SHOOTOUT, decks=DeckSharing.SHARED)
    start(desk, 8)
    show(desk, Step.ANSWER, table=2)
    show(desk, Step.ANTES, table=1)
    desk.do(*(MarkOut(tuple(desk.event.floor.players_at(table)[1:])) for table in (1, 2)))
    desk.do(NextRound())
    assert next_reveal(desk.event, 1) == Reveal(1, 2, Step.ANTES)


@pytest.mark.parametrize(
    ("moves", "offered"), [((), "Begin the first question"), (("check",) * 3, "Begin round 2")]
)
def test_the_laptop_goes_on_after_a_rounds_last_hand_is_called_off(desk, moves, offered):
    configure(desk, format=Format.ROUNDS, round_questions=1, real_chips=False)
    start(desk, 3)
    play(desk, *moves)
    desk.do(CallOffHand(1))
    assert next_step(desk.event, 1).step.words == offered


def test_a_question_that_the_room_left_to_its_tables_holds_no_round_up(desk):
    configure(desk, format=Format.ROUNDS, round_questions=1, pace=Pace.TOGETHER)
    start(desk, 8)
    show(desk, Step.HINT_1)
    configure(desk, pace=Pace.OWN)
    for table in (1, 2):
        show(desk, Step.ANSWER, table)
    assert round_is_over(desk.event)


def test_who_was_reported_without_chips_in_one_round_plays_in_the_next(desk):
    configure(desk, format=Format.ROUNDS)
    start(desk, 3)
    desk.do(ReportExits(1, (2,)), CallOrganizer(1), actor=table_actor(1))
    desk.do(NextRound())
    assert [report.kind for report in waiting_reports(desk.event)] == [ReportKind.CALL]
    assert 2 in dealt_in(desk.event, 1, 1).values()
    desk.undo()
    assert len(waiting_reports(desk.event)) == 2


def test_a_question_that_too_few_could_play_at_a_rounds_end_opens_the_next(desk):
    configure(desk, format=Format.ROUNDS, pace=Pace.TOGETHER)
    first, *others = desk.event.deck.questions
    desk.do(ChooseDeck((replace(first, author="Ben"), *others)))
    start(desk, ["Ada", "Ben", "Cleo"])
    desk.do(MarkOut((3,)), NextRound())
    desk.do(next_reveal(desk.event, ROOM))
    assert card_for(desk.event, THE_ROOM).number == 1
