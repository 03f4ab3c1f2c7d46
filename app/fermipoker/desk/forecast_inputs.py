"""Turns an event, before or during play, into what the forecast starts from."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from math import inf
from random import Random
from statistics import median_low

from msgspec import Struct

from fermipoker import limits
from fermipoker.desk.arrangements import (
    DAY,
    LONGEST_MINUTES,
    likely_beginning,
    minute_of_day,
    time_of_day,
)
from fermipoker.desk.end_time import wall_time
from fermipoker.desk.saved_presets import SavedPresets
from fermipoker.planning.forecasting.forecast import OPEN_END_MINUTES, Forecast, forecasts
from fermipoker.planning.forecasting.pace import at_learned_pace, learned, minutes_per_question
from fermipoker.planning.forecasting.scenario import Scenario, Situation, Structure, TableNow
from fermipoker.planning.forecasting.schedule_builder import ScheduleProposal, revised_schedules
from fermipoker.planning.forecasting.simulated_room import SIMULATED_ROOMS
from fermipoker.refusal import Refusal
from fermipoker.tournament.deck import Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import chips_at, round_tables
from fermipoker.tournament.play.kept_chips import exact_stack
from fermipoker.tournament.players import Status
from fermipoker.tournament.schedule import Schedule
from fermipoker.views.end_time import last_question_at
from fermipoker_words.active import figure_locale
from fermipoker_words.messages import figure, tr


class ForecastInputs(Struct, frozen=True):
    """Holds nothing of the event itself, so that any thread can work on it."""

    scenario: Scenario
    starters: int  # those who play or are out, without any who went home early
    paced: bool  # whether the questions played are known, and not just reckoned from the time
    schedule: Schedule  # as written, without an ante raised by hand

    def forecasts(self) -> Iterator[Forecast]:
        random = self._random()
        if self.scenario.situation.questions:  # a rough one first, as looseness takes a while
            yield next(forecasts(at_learned_pace(self.scenario), random))
        yield from forecasts(learned(self.scenario, self.starters, random), random)

    def revisions(self) -> Iterator[ScheduleProposal]:
        random, begun = self._random(), self.scenario.situation.level + 1
        for proposal in revised_schedules(learned(self.scenario, self.starters, random), random):
            levels = proposal.schedule.levels
            pairs = zip(levels[:begun], self.schedule.levels, strict=False)
            kept = tuple(replace(new, ante=old.ante) for new, old in pairs)
            schedule = replace(self.schedule, levels=kept + levels[begun:])
            yield replace(proposal, schedule=schedule)

    @property
    def pace(self) -> str:
        """A sentence on the minutes that a question takes. It needs no simulation."""
        minutes = self.scenario.assumptions.minutes_per_question
        assumed = figure_locale().with_marks(f"{minutes:g}")
        if not self.paced:
            return tr(
                "No finished question is on record, so {minutes} minutes each are assumed.",
                minutes=assumed,
            )
        return tr(
            "An estimated {minutes} minutes a question, from {count} question played and the "
            "{assumed} minutes assumed.",
            "An estimated {minutes} minutes a question, from {count} questions played and the "
            "{assumed} minutes assumed.",
            count=self.scenario.situation.questions,
            minutes=figure(minutes_per_question(self.scenario), 1),
            assumed=assumed,
        )

    def _random(self) -> Random:
        """The same evening gives the same forecast, so that a change shows its own effect."""
        return Random(self.starters)


def forecast_inputs(event: Event, presets: SavedPresets) -> ForecastInputs:
    """Raises a Refusal that says why there is nothing to forecast."""
    settings, schedule = event.settings, event.schedule
    if settings.format not in SIMULATED_ROOMS:
        raise Refusal(
            tr("Estimates has a set number of questions, so there is nothing to forecast.")
        )
    if event.phase is Phase.BEFORE:
        if event.head_count < 2:
            raise Refusal(tr("Say how many players you expect, or add their names."))
        situation, paced = Situation(event.head_count, event.head_count * settings.stack), False
        minutes = room_minutes(event)
        end = None if minutes is None else _playing_time(presets, minutes)
    elif event.phase is Phase.PLAY:
        situation, paced = _situation(event, presets), questions_played(event) > 0
        end = _last_start(event)
    else:
        raise Refusal(tr("Play has stopped, so there is nothing left to forecast."))
    levels = tuple(
        replace(level, ante=max(level.ante, event.raised_ante)) if at >= situation.level else level
        for at, level in enumerate(schedule.levels)
    )
    scenario = Scenario(
        replace(schedule, levels=levels),
        situation,
        end,
        event.smallest_chip,
        settings.variants,
        settings.floor,
        presets.assumptions,
        Structure(
            settings.format,
            settings.stack,
            settings.advance,
            settings.round_minutes,
            settings.rounds - event.round.number + 1,
            settings.round_questions,
        ),
    )
    return ForecastInputs(
        scenario, situation.players + len(event.players.having(Status.OUT)), paced, schedule
    )


def begins(event: Event) -> time:
    return time_of_day(_first_minute(event))


def room_minutes(event: Event) -> int | None:
    """From the beginning to the end time, if there is one."""
    stop = event.settings.hard_stop
    return None if stop is None else (_minute_of_day(stop) - _first_minute(event)) % DAY


def questions_played(event: Event) -> int:
    """How many a typical table has finished in this round, as far as the program knows."""

    def finished(table: int) -> int:
        progress, opened = event.deck_at(table).progress(table), event.deck_at(table).opened(table)
        under_way = progress is not None and progress.card == opened and progress.step < Step.ANSWER
        return max(0, event.deck_at(table).begun(table, event.cards_before(table)) - under_way)

    return median_low([finished(table) for table in event.floor.tables] or [0])


def moment(event: Event, minute: float) -> str:
    """The time of day at this minute on the clock where that is known, or else the minute."""
    if minute == inf:
        return tr("over {hours} hours", hours=OPEN_END_MINUTES // 60)
    if event.phase is Phase.BEFORE:
        return tr("minute {minute}", minute=round(minute))
    return wall_time(event.clock.now + 60 * minute - event.clock.second)


def _first_minute(event: Event) -> int:
    """The minute of the day at which the evening begins: as given, or else the likely one."""
    stop, now = event.settings.hard_stop, event.clock.now
    if event.settings.begins is not None:
        return event.settings.begins
    is_near = stop is None or 0 < stop - now <= 60 * LONGEST_MINUTES
    return likely_beginning(_minute_of_day(now), _minute_of_day(stop or now), is_near=is_near)


def _playing_time(presets: SavedPresets, minutes: int) -> float:
    return replace(presets.timetable, minutes=minutes, breaks=0).end_minute


def _last_start(event: Event) -> float | None:
    due, clock = last_question_at(event), event.clock
    if due is None:
        return None
    return min(limits.CLOCK_MINUTES, max(0, round((clock.second + due - clock.now) / 60)))


def _situation(event: Event, presets: SavedPresets) -> Situation:
    clock, at = event.clock, event.position
    minute, skipped = int(clock.second // 60), int(max(0.0, clock.second - clock.ran) // 60)
    reckoned = int(minute / presets.assumptions.minutes_per_question)
    stacks = (exact_stack(event, player) for player in event.floor.seats)
    return Situation(
        players=max(2, event.playing - len(event.round.broke)),
        chips=event.chips_in_play,
        minute=minute,
        questions=questions_played(event) or reckoned,
        level=at.index + at.on_break,
        skipped=skipped,
        known_stacks=tuple(s for s in stacks if s and not s % event.smallest_chip),
        tables=() if event.settings.format.merges else tuple(_tables(event)),
    )


def _tables(event: Event) -> Iterator[TableNow]:
    for table, players in round_tables(event).items():
        if left := set(event.floor.players_at(table)) - event.round.broke:
            yield TableNow(len(left), chips_at(event, players), len(players))


def _minute_of_day(instant: float) -> int:
    return minute_of_day(datetime.fromtimestamp(instant).time())
