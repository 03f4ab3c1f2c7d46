"""The log of an event, and the state that results from it."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import DeckChosen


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

    def describe(self, event: Event) -> str:
        return self.label.replace("{who}", event.names(self.players, most=3))


class History:
    """Undo and redo are entries like any other, so they outlive a restart."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self._done: list[int] = []
        self._undone: list[int] = []
        self._void: set[int] = set()
        self._open_decks: set[int] = set()  # the steps that chose a deck, since it was last fixed
        self._fixed_decks: set[int] = set()
        for entry in entries:
            self.append(entry)

    @property
    def to_undo(self) -> Entry | None:
        return self.entries[self._done[-1]] if self._done else None

    @property
    def to_redo(self) -> Entry | None:
        return self.entries[self._undone[-1]] if self._undone else None

    def append(self, entry: Entry) -> None:
        index = len(self.entries)
        self.entries.append(entry)
        if entry.verb is Verb.UNDO:
            self._undone.append(self._done.pop())
            self._void.add(self._undone[-1])
        elif entry.verb is Verb.REDO:
            self._done.append(self._undone.pop())
            self._void.remove(self._done[-1])
        elif self._undoable(index):
            self._done.append(index)
            self._undone.clear()
        if any(isinstance(outcome, DeckChosen) for outcome in entry.outcomes):
            self._open_decks.add(index)
        if self._open_decks and any(outcome.fixes_deck for outcome in entry.outcomes):
            self._fix_deck()

    def replay(self) -> Event:
        event = Event()
        for index, entry in enumerate(self.entries):
            event.clock.now, event.clock.ran = entry.at, entry.ran
            for outcome in entry.outcomes:
                if index not in self._void or self._lasts(outcome, index):
                    outcome.apply(event)
        return event

    def in_force(self) -> list[Entry]:
        """What happened and has not been undone, oldest first."""
        return [
            entry
            for index, entry in enumerate(self.entries)
            if entry.verb is Verb.DO and entry.label and index not in self._void
        ]

    def _lasts(self, outcome: Outcome, index: int) -> bool:
        return outcome.lasting or (index in self._fixed_decks and isinstance(outcome, DeckChosen))

    def _undoable(self, index: int) -> bool:
        return not all(self._lasts(outcome, index) for outcome in self.entries[index].outcomes)

    def _fix_deck(self) -> None:
        """The steps that chose it are no longer offered for undo, nor any other deck for redo."""
        choices, self._open_decks = self._open_decks, set()
        self._fixed_decks |= choices - self._void
        self._done = [step for step in self._done if step not in choices or self._undoable(step)]
        if not choices.isdisjoint(self._undone):
            self._undone.clear()
