"""The facts of an event, in the plain form that documents are made from."""

from fractions import Fraction
from math import floor, log10
from random import Random

from msgspec import Struct

from fermipoker.desk.chip_plan import chip_plan_if_any
from fermipoker.desk.end_time import wall_time
from fermipoker.desk.forecast_inputs import begins, room_minutes
from fermipoker.desk.saved_presets import read_presets
from fermipoker.exchange.pack import casual_questions, worked_example
from fermipoker.exchange.question_checks import names_its_unit
from fermipoker.paper.course import course
from fermipoker.paper.documents import players_to_print_for, tables_to_print_for
from fermipoker.planning.chips.colour_up import COLOUR_UP_MINUTES
from fermipoker.planning.chips.colour_up_timing import coming_departures
from fermipoker.rules.numbers.spelling import figure_and_unit, in_words, with_unit
from fermipoker.rules.variants import GuessKind, Scale
from fermipoker.tournament.chips import Box, by_value
from fermipoker.tournament.deck_building import build_deck
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.question import Question
from fermipoker.tournament.schedule import Rise
from fermipoker.tournament.title import title_of
from fermipoker.views.names import by_name
from fermipoker.views.stakes import stake
from fermipoker_printables.announcement import default_text
from fermipoker_printables.content import (
    Antes,
    Card,
    PrintedChip,
    PrintedLevel,
    PrintedSeat,
    Rules,
)
from fermipoker_printables.documents.poster import Announcement
from fermipoker_words.dates import time_of_day, written_date
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import tr


class Example(Struct, frozen=True):
    """An estimate worked aloud. It is no question of the deck."""

    question: str
    steps: tuple[str, ...]  # a sentence or two each, ending in what to write down
    answer: str  # with its unit
    source: str


def rules(event: Event) -> Rules:
    settings, variants = event.settings, event.settings.variants
    return Rules(
        guess=variants.guess.value,
        log_scale=variants.scale is Scale.LOG,
        mirror=variants.mirror,
        blinds=variants.blinds,
        guess_clock=variants.guess_clock.value,
        guess_seconds=variants.guess_seconds,
        first_to_act=settings.floor.opener.value,
        course=course(event),
        stack=settings.stack,
    )


def stakes(event: Event) -> tuple[Antes, tuple[PrintedChip, ...]]:
    """The antes with their colour-ups, and the chips. There are none if the box is too small."""
    box = chip_plan_if_any(event) if event.settings.has_real_chips else ()
    chips = tuple(
        PrintedChip(one.shown_name, one.rgb, one.value, one.each) for one in by_value(box)
    )
    return _antes(event, box, chips), chips


def card(question: Question, locale: Locale = ENGLISH) -> Card:
    answer, rest_of_unit = figure_and_unit(question.answer, question.unit, locale)
    return Card(
        question.text,
        question.hints,
        answer,
        question.unit,
        question.credit,
        question.title,
        question.working,
        question.author,
        rest_of_unit,
        names_its_unit(question),
    )


def casual_deck(event: Event) -> tuple[Question, ...]:
    """The casual table's questions, less any that are in the event's decks or give one away."""
    pool = casual_questions(event.settings.locale)
    if not event.settings.draw_sensitive:
        pool = tuple(question for question in pool if not question.sensitive)
    return build_deck(pool, len(pool), Random(0), keep_out=event.all_questions)


def example(event: Event) -> Example:
    """The worked example, whose last step is to write down this event's kind of guess."""
    worked = worked_example(event.settings.locale)
    question, steps = worked.question, worked.steps
    kind = event.settings.variants.guess
    if kind is not GuessKind.RANGE:
        power = Fraction(10) ** floor(log10(question.answer))
        guess = power if kind is GuessKind.POWER else round(question.answer / power) * power
        steps = (
            *steps[:-1],
            tr("So write {number}.", number=in_words(guess, event.settings.locale)),
        )
    answer = with_unit(question.answer, question.unit, event.settings.locale)
    return Example(question.text, steps, answer, question.credit)


def day(event: Event) -> str:
    """As in "Friday 9 October 2026". Empty if the event has no date."""
    return event.settings.date and written_date(event.settings.date, "full")


def announcement(event: Event, given_day: str = "") -> Announcement:
    settings = event.settings
    details = (given_day or day(event), _hours(event), settings.venue, settings.link)
    usual = default_text(title_of(settings), *details, game=course(event).invitation)
    return Announcement(settings.announcement or usual, *details)


def seats(event: Event) -> tuple[PrintedSeat, ...]:
    """The seats in the order of the names. Before the draw, empty ones, spread evenly."""
    if drawn := event.floor.seats:
        ordered = by_name(drawn, event.full_names())
        return tuple(PrintedSeat(*drawn[player], event.name(player)) for player in ordered)
    tables = tables_to_print_for(event, spares=False)
    players = players_to_print_for(event, spares=False)
    places = (divmod(index, len(tables)) for index in range(players))
    return tuple(PrintedSeat(tables[table], seat + 1) for seat, table in places)


def _hours(event: Event) -> str:
    """As in "19:00 to 21:00". Empty until the start or the end has been given."""
    stop = event.settings.hard_stop
    if stop is None and event.settings.begins is None:
        return ""
    start = time_of_day(begins(event))
    if stop is None:
        return start
    return tr("{start} to {end}", context="times of day", start=start, end=wall_time(stop))


def _antes(event: Event, box: Box, chips: tuple[PrintedChip, ...]) -> Antes:
    schedule = event.schedule
    leaving = {
        departure.level: tuple(chip for chip in chips if chip.value in departure.values)
        for departure in coming_departures(event, box)
        if _is_reached(event, departure.level, COLOUR_UP_MINUTES)
    }
    levels = tuple(
        PrintedLevel(
            schedule.start_of(index),
            one.ante,
            one.break_minutes,
            leaving.get(index, ()),
            stake(event, one.ante).amount,
        )
        for index, one in enumerate(schedule.levels)
        if not index or _is_reached(event, index)
    )
    return Antes(levels, schedule.rise.value)


def _is_reached(event: Event, level: int, margin: int = 0) -> bool:
    """Whether this level begins `margin` minutes before play, or a set round, is over."""
    schedule, minutes = event.schedule, room_minutes(event)
    if schedule.rise is Rise.QUESTIONS and format_of(event).fixed_length:
        return schedule.first_question(level) <= event.settings.round_questions
    if schedule.rise is not Rise.CLOCK or minutes is None:
        return True
    end = minutes - read_presets().timetable.overhead
    return schedule.start_second(level) < 60 * (end - margin)
