"""The log of an event, and the state that results from it."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.base import Outcome


class Verb(StrEnum):
    DO = "do"
    UNDO = "undo"
    REDO = "redo"


class Entry(Struct, frozen=True):
    """One line of the log. In `label`, {who} stands for the names of `players`."""

    verb: Verb
    at: float
    ran: float  # how long the clock had run by then
    label: str = ""
    players: tuple[int, ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    @property
    def undoable(self) -> bool:
        return not all(outcome.lasting for outcome in self.outcomes)

    def describe(self, event: Event) -> str:
        return self.label.replace("{who}", event.names(self.players, most=3))


class History:
    """Undo and redo are entries like any other, so they outlive a restart."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self._done: list[int] = []
        self._undone: list[int] = []
        self._void: set[int] = set()
        for entry in entries:
            self.append(entry)

    @property
    def to_undo(self) -> Entry | None:
        return self.entries[self._done[-1]] if self._done else None

    @property
    def to_redo(self) -> Entry | None:
        return self.entries[self._undone[-1]] if self._undone else None

    def append(self, entry: Entry) -> None:
        if entry.verb is Verb.UNDO:
            self._undone.append(self._done.pop())
            self._void.add(self._undone[-1])
        elif entry.verb is Verb.REDO:
            self._done.append(self._undone.pop())
            self._void.remove(self._done[-1])
        elif entry.undoable:
            self._done.append(len(self.entries))
            self._undone.clear()
        self.entries.append(entry)

    def replay(self) -> Event:
        event = Event()
        for index, entry in enumerate(self.entries):
            event.clock.now, event.clock.ran = entry.at, entry.ran
            for outcome in entry.outcomes:
                if outcome.lasting or index not in self._void:
                    outcome.apply(event)
        return event

    def in_force(self) -> list[Entry]:
        """What happened and has not been undone, oldest first."""
        return [
            entry
            for index, entry in enumerate(self.entries)
            if entry.verb is Verb.DO and entry.label and index not in self._void
        ]
