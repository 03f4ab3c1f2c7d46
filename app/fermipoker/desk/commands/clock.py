"""Starting, pausing and setting the clock, and raising the ante."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from math import inf

from fermipoker import limits
from fermipoker.desk.chip_plan import values_to_start_with
from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import Change, Command
from fermipoker.desk.commands.floor import DrawSeats, enough_players
from fermipoker.desk.timekeeper import next_time_of_day
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import PracticeEnded
from fermipoker.tournament.outcomes.clock import (
    AnteRaised,
    ClockSet,
    LevelsSkipped,
    Paused,
    Resumed,
    Started,
)
from fermipoker.tournament.outcomes.setup import SettingsChanged
from fermipoker.tournament.schedule import Rise
from fermipoker_words.messages import tr


class Start(Command, frozen=True):
    """Also does whatever was left to the defaults: the draw and the chip values."""

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.BEFORE)
        if format_of(event).needs_seats:  # otherwise they may sign in later, or use paper
            yield from enough_players(event)

    def decide(self, event: Event) -> Change:
        outcomes: list[Outcome] = []
        if format_of(event).needs_seats and not event.floor.tables:
            outcomes += DrawSeats().decide(event).outcomes
        if event.deck.practising:
            outcomes.append(PracticeEnded())
        settings = event.settings
        if (stop := settings.hard_stop) is not None:  # it may have been set days ago
            today = next_time_of_day(datetime.fromtimestamp(stop).time(), event.clock.now)
            settings = replace(settings, hard_stop=today)
        if event.keeps_chips(ROOM) and event.needs_phones and not settings.seals_guesses:
            settings = replace(settings, gathering=Gathering.DEVICE)  # more came than were expected
        if settings != event.settings:
            outcomes.append(SettingsChanged(settings))
        outcomes += values_to_start_with(event)
        return Change(named("start"), [*outcomes, Started(event.doublings)])


class Pause(Command, frozen=True):
    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY)
        if event.phase is Phase.PLAY and not event.clock.running:
            yield tr("The clock is already paused.")

    def decide(self, event: Event) -> Change:
        return Change(named("pause"), [Paused()])


class Resume(Command, frozen=True):
    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY, Phase.COUNT)
        if event.clock.running:
            yield tr("The clock is already running.")

    def decide(self, event: Event) -> Change:
        return Change(named("resume"), [Resumed()])


class TakeBreak(Command, frozen=True):
    """The clock waits until the organizer resumes it."""

    minutes: int

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY)
        if not 1 <= self.minutes <= 24 * 60:
            yield tr("A break lasts from one minute to a day.")

    def decide(self, event: Event) -> Change:
        return Change(named("break", count=self.minutes), [Paused(60.0 * self.minutes)])


class SetClock(Command, frozen=True):
    second: float

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.BEFORE, Phase.PLAY)
        if not 0 <= self.second <= 60 * limits.CLOCK_MINUTES:
            yield tr(
                "The clock can be set from minute 0 to minute {most}.", most=limits.CLOCK_MINUTES
            )

    def decide(self, event: Event) -> Change:
        return Change(named("set_clock", second=int(self.second)), [ClockSet(self.second)])


class CountAsPause(Command, frozen=True):
    """Gives back time that passed while the laptop was asleep or the program closed."""

    seconds: float

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY)
        if not 0 < self.seconds < inf:
            yield tr("There is no time to give back.")

    def decide(self, event: Event) -> Change:
        second = max(0.0, event.clock.second - self.seconds)
        return Change(named("count_as_pause", seconds=int(self.seconds)), [ClockSet(second)])


class SkipLevel(Command, frozen=True):
    """On to the next level, or with `by=-1` back to the one before."""

    by: int = 1

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY)
        index = event.position.index + self.by
        if index >= len(event.schedule.levels):
            yield tr("This is the last level. The ante can still be raised by hand.")
        elif index < 0:
            yield tr("This is the first level.")

    def decide(self, event: Event) -> Change:
        schedule, index = event.schedule, event.position.index + self.by
        label = named("level", level=index + 1)
        if schedule.rise is Rise.CLOCK:
            return Change(label, [ClockSet(schedule.start_second(index))])
        played = event.questions_begun
        due = schedule.at_question(played) if schedule.rise is Rise.QUESTIONS else 0
        return Change(label, [LevelsSkipped(index - due - event.levels_skipped)])


class RaiseAnte(Command, frozen=True):
    """Holds until the schedule overtakes it."""

    ante: int

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY)
        yield from checks.only_with_chips(event)
        yield from checks.chip_amount(
            self.ante, least=event.schedule.levels[event.position.index].ante
        )
        unit = event.ante_unit
        if self.ante % unit:
            yield tr(
                "{ante} can't be paid with the chips in play: use a multiple of {unit}.",
                ante=self.ante,
                unit=unit,
            )

    def decide(self, event: Event) -> Change:
        return Change(named("raise_ante", ante=self.ante), [AnteRaised(self.ante)])
