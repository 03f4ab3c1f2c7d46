"""The clock starts and stops, the ante rises, and the event ends."""

from dataclasses import replace

from fermipoker.tournament.deck import PRACTICE
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.chips import give_stacks
from fermipoker.tournament.play.hands import tables_in_a_hand


class Started(Outcome, frozen=True):
    doublings: int = 0  # levels after the usual ones

    def apply(self, event: Event) -> None:
        second = event.clock.second
        event.phase, event.doublings_at_start = Phase.PLAY, self.doublings
        event.floor.note_homes()
        event.dealt.clear()  # the practice counts for nothing
        for hands in event.table_hands.values():
            hands.hands.pop(PRACTICE, None)
        event.clock.started = event.clock.running = True
        event.clock.set(second)
        give_stacks(event, event.floor.seats, event.settings.stack)
        event.field_over_time.append((second, event.playing))


class Paused(Outcome, frozen=True):
    break_seconds: float | None = None

    def apply(self, event: Event) -> None:
        clock = event.clock
        clock.running = False
        clock.break_ends = clock.now + self.break_seconds if self.break_seconds else None


class Resumed(Outcome, frozen=True):
    def apply(self, event: Event) -> None:
        if event.phase is Phase.COUNT:
            for player in event.players:
                if player.stack:
                    player.stack = replace(player.stack, final=False)
        event.phase = Phase.PLAY
        event.clock.running, event.clock.break_ends = True, None


class ClockSet(Outcome, frozen=True):
    second: float

    def apply(self, event: Event) -> None:
        event.clock.set(self.second)


class LevelsSkipped(Outcome, frozen=True):
    by: int

    def apply(self, event: Event) -> None:
        event.levels_skipped += self.by


class BreakPassed(Outcome, frozen=True):
    """The break after this level was taken or skipped, where the clock does not call it."""

    level: int

    def apply(self, event: Event) -> None:
        event.breaks_passed = self.level + 1


class AnteRaised(Outcome, frozen=True):
    """The ante is at least this from now on."""

    ante: int

    def apply(self, event: Event) -> None:
        event.raised_ante = self.ante


class PlayStopped(Outcome, frozen=True):
    """No hand begins after it, but those under way are played to their end."""

    def apply(self, event: Event) -> None:
        event.floor.waiting.clear()
        event.ending.stopped_in_a_hand = bool(tables_in_a_hand(event))
        event.phase = Phase.COUNT
        event.clock.running, event.clock.break_ends = False, None


class Finished(Outcome, frozen=True):
    def apply(self, event: Event) -> None:
        event.phase = Phase.FINISHED
        event.clock.running, event.clock.break_ends = False, None

    def rests_on(self, event: Event) -> object:
        return event.playing


class SystemClockChanged(Outcome, frozen=True):
    """Countdowns move with the system clock, so that the time left stays the same."""

    lasting = True
    by: float

    def apply(self, event: Event) -> None:
        if event.clock.break_ends is not None:
            event.clock.break_ends += self.by
        for deck in event.decks:
            for table, at in deck.shown.items():
                if at.guesses_due is not None:
                    deck.shown[table] = replace(at, guesses_due=at.guesses_due + self.by)
