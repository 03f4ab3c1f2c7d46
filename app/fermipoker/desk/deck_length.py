"""How many questions the evening needs, and the deck made that long."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import ceil
from random import Random

from fermipoker.desk.arrangements import USUAL_MINUTES
from fermipoker.desk.decks import (
    DEFAULT_LENGTH,
    DEFAULT_SPARES,
    alike,
    event_catalogue,
    length_as_dealt,
    more_cards,
)
from fermipoker.desk.forecast_inputs import forecast_inputs
from fermipoker.desk.saved_presets import SavedPresets, read_presets
from fermipoker.planning.forecasting.forecast import SPARE_QUESTIONS, forecasts
from fermipoker.planning.forecasting.scenario import Scenario
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.question import Question

_THOROUGHNESS = 0.2  # a rough forecast will do
_SHORTEST = 8  # deck


def evening_to_fit(event: Event, presets: SavedPresets) -> Scenario | None:
    """None once the deck is on paper, in play or one of several, or with nothing to forecast.

    An evening without an end time is taken to last the usual two hours.
    """
    if event.phase is not Phase.BEFORE or event.deck.printed or event.deck.furthest:
        return None
    return None if event.table_decks else _evening(event, presets)


def _evening(event: Event, presets: SavedPresets) -> Scenario | None:
    try:
        scenario = forecast_inputs(event, presets).scenario
        if scenario.end_minute is None:
            usual = replace(presets.timetable, minutes=USUAL_MINUTES, breaks=0)
            return replace(scenario, end_minute=usual.end_minute)
    except Refusal:
        return None
    return scenario


def questions_needed(evening: Scenario) -> int:
    """The deck's length, with spares. It can take a second, and may run on any thread."""
    return _cards_by_table(evening)[0]


def questions_by_table(event: Event, tables: int) -> list[int]:
    """The questions that each table needs, beginning with the one that stays open longest."""
    seats, longest = event.settings.floor.seats, len(event.decks[0].questions)
    players = max(event.head_count, seats * tables - seats // 2)
    settings = replace(event.settings, expected_players=players)
    full = replace(event, settings=settings, phase=Phase.BEFORE, own_schedule=event.schedule)
    evening = _evening(full, read_presets())
    needs = _cards_by_table(evening) if evening else (longest,)
    scaled = (ceil(need * max(1, longest / needs[0])) for need in (*needs, *needs[-1:] * tables))
    return [longest, *(min(longest, max(_SHORTEST, need)) for need in islice(scaled, 1, tables))]


@lru_cache(maxsize=8)
def _cards_by_table(evening: Scenario) -> tuple[int, ...]:
    results = forecasts(evening, Random(evening.situation.players))
    rough = next(each for each in results if each.progress >= _THOROUGHNESS)
    return tuple(cards + SPARE_QUESTIONS for cards in rough.cards_by_table)


def length_to_offer(event: Event) -> tuple[int, int]:
    """The questions still to play and the spares, for a new deck. It needs no simulation."""
    settings = event.settings
    if fixed := format_of(event).questions_in_all(settings):
        planned = fixed
    elif settings.cards_dealt:
        planned = settings.cards_dealt - SPARE_QUESTIONS
    else:
        return DEFAULT_LENGTH, DEFAULT_SPARES
    return max(1, planned - event.deck.furthest), SPARE_QUESTIONS


def wants_fitting(event: Event) -> bool:
    """Whether the deck's length follows the forecast: not, by default, if the host chose it."""
    chosen, questions = event.settings.printing.fit_deck, event.deck.questions
    as_dealt = len(questions) == length_as_dealt(event.settings)
    return as_dealt and not any(q.author for q in questions) if chosen is None else chosen


def fitted(event: Event, length: int) -> tuple[Question, ...]:
    """The deck cut to this length, or filled up with like questions as far as there are any."""
    deck, lacking = event.deck, length - len(event.deck.questions)
    if lacking <= 0:
        return deck.questions[:length]
    catalogue, rng = event_catalogue(event.settings), Random(deck.fingerprint)
    try:
        added = more_cards(catalogue, deck, lacking, rng, alike(catalogue, deck.questions))
    except Refusal:  # the library has run out
        added = ()
    return deck.questions + added
