"""The rounds that are suggested fit the program's own forecast, and the deck fits the rounds."""

from datetime import time
from itertools import islice

import pytest

from fermipoker.desk.arrangements import Arrangements
from fermipoker.desk.commands.arranging import Arrange
from fermipoker.desk.commands.cards import skip_question
from fermipoker.desk.deck_length import length_to_offer
from fermipoker.desk.forecast_inputs import forecast_inputs
from fermipoker.desk.saved_presets import SavedPresets
from fermipoker.prompts.room_reveal import coming_press
from fermipoker.tournament.choices import Format, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.views.audience import THE_ROOM
from fermipoker.views.card import card_for, what_to_do
from fermipoker.views.round_progress import round_is_up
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
