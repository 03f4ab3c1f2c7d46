"""The log of an event, each actor's steps of undo, and the state that results."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from fermipoker.refusal import Refusal
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event
from fermipoker.tournament.log.actors import ORGANIZER, Actor
from fermipoker.tournament.log.copying import copied
from fermipoker.tournament.log.entry import Entry, Verb
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import DeckChosen, Revealed
from fermipoker.tournament.outcomes.floor import make_waiting_moves
from fermipoker_words.messages import Message, tr

# What an outcome raises when it is applied to a state that it was not decided for.
MISFITS = (LookupError, ValueError, AssertionError)
_CHECKPOINT_GAP = 200  # entries, or one for each player if that is more: a copy costs by the player
_CHECKPOINTS_KEPT = 4


class _Turn(NamedTuple):
    """An undo or a redo."""

    verb: Verb
    actor: Actor

    def is_bound_by(self, outcome: Outcome, actor: Actor) -> bool:
        return self.verb is Verb.REDO if outcome.bars_only_redo else actor != self.actor


class History:
    """Undo and redo are entries like any other, so they outlive a restart."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self._done: dict[Actor, list[int]] = defaultdict(list)
        self._undone: dict[Actor, list[int]] = defaultdict(list)
        self._void: set[int] = set()
        self.turned: dict[int, int] = {}  # the index of each undo or redo → that of its step
        self._open_decks: set[int] = set()  # the steps that chose a deck, since it was last fixed
        self._fixed_decks: set[int] = set()
        self._checkpoints: dict[int, Event] = {}  # the event before the entry at each index
        for entry in entries:
            self.append(entry)

    @property
    def to_undo(self) -> Entry | None:
        return self.step_to(Verb.UNDO, ORGANIZER)

    @property
    def to_redo(self) -> Entry | None:
        return self.step_to(Verb.REDO, ORGANIZER)

    @property
    def revealed_last(self) -> bool:
        """Whether the room was shown something after the organizer's last step of undo."""
        step = self.to_undo
        for entry in reversed(self.entries):
            if entry is step or (entry.actor == ORGANIZER and entry.verb is not Verb.DO):
                break
            if any(type(one) is Revealed and one.table == ROOM for one in entry.outcomes):
                return True
        return False

    def step_to(self, verb: Verb, actor: Actor) -> Entry | None:
        """The step that this actor would undo, or redo."""
        steps = self._steps(verb, actor)
        return self.entries[steps[-1]] if steps else None

    def append(self, entry: Entry) -> None:
        index, actor = len(self.entries), entry.actor
        self.entries.append(entry)
        if entry.verb is not Verb.DO:
            step = self.turned[index] = self._steps(entry.verb, actor).pop()
            (self._undone if entry.verb is Verb.UNDO else self._done)[actor].append(step)
            self._void ^= {step}
            self._checkpoints = {at: kept for at, kept in self._checkpoints.items() if at <= step}
        elif self._undoable(index):
            self._done[actor].append(index)
            self._undone.pop(actor, None)
        for outcome in entry.outcomes:
            if type(outcome) is DeckChosen:
                self._open_decks.add(index)
        if self._open_decks and any(outcome.fixes_deck for outcome in entry.outcomes):
            self._fix_deck()

    def replay(self) -> Event:
        start, event = self._checkpoint_before(len(self.entries))
        near_the_end = max(start, len(self.entries) - _CHECKPOINT_GAP // 2)
        self._play(event, range(start, near_the_end), self._void)
        self._keep(event, near_the_end)
        self._play(event, range(near_the_end, len(self.entries)), self._void)
        return event

    def reached(self, event: Event) -> None:
        """Takes a checkpoint of the present event, so that an undo need not replay all the log."""
        self._keep(event, len(self.entries))

    def result_of(self, verb: Verb, actor: Actor) -> Event:
        """The event after this actor's undo or redo. Refuses if another's later step needs it."""
        step = self._steps(verb, actor)[-1]
        start, event = self._checkpoint_before(step)
        self._play(event, range(start, step), self._void)
        later, void = range(step, len(self.entries)), self._void ^ {step}
        if verb is Verb.UNDO and all(self.entries[index].actor == actor for index in later):
            self._play(event, later, void)
            return event
        as_it_is, turn = copied(event), _Turn(verb, actor)
        for index in later:
            footing = self._play(as_it_is, [index], self._void, turn)
            try:
                fits = self._play(event, [index], void, turn) == footing
            except MISFITS:
                fits = False
            if not fits:
                raise Refusal(_depended_on(verb, self.entries[step], self.entries[index], as_it_is))
        return event

    def in_force(self) -> list[Entry]:
        """What happened and has not been undone, oldest first."""
        return [
            entry
            for index, entry in enumerate(self.entries)
            if entry.verb is Verb.DO and entry.label and index not in self._void
        ]

    def _steps(self, verb: Verb, actor: Actor) -> list[int]:
        return (self._done if verb is Verb.UNDO else self._undone)[actor]

    def _play(
        self, event: Event, indices: Iterable[int], void: Collection[int], turn: _Turn | None = None
    ) -> list[object]:
        """Gives what these entries rest on, as far as that binds the `turn`."""
        clock, footing = event.clock, []
        for index in indices:
            entry = self.entries[index]
            clock.now, clock.ran = entry.at, entry.ran
            for outcome in entry.outcomes:
                if index not in void or self._lasts(outcome, index):
                    if turn and turn.is_bound_by(outcome, entry.actor):
                        footing.append(outcome.rests_on(event))
                    outcome.apply(event)
                else:
                    outcome.apply_undone(event)
            if event.floor.waiting:
                make_waiting_moves(event)
        return footing

    def _checkpoint_before(self, index: int) -> tuple[int, Event]:
        start = max((at for at in self._checkpoints if at <= index), default=0)
        return start, copied(self._checkpoints[start]) if start else Event()

    def _keep(self, event: Event, index: int) -> None:
        if index - max(self._checkpoints, default=0) >= max(_CHECKPOINT_GAP, len(event.players)):
            self._checkpoints[index] = copied(event)
            if len(self._checkpoints) > _CHECKPOINTS_KEPT:
                del self._checkpoints[min(self._checkpoints)]

    def _lasts(self, outcome: Outcome, index: int) -> bool:
        return outcome.lasting or (index in self._fixed_decks and isinstance(outcome, DeckChosen))

    def _undoable(self, index: int) -> bool:
        for outcome in self.entries[index].outcomes:  # noqa: SIM110  (twice as fast as `any`)
            if not self._lasts(outcome, index):
                return True
        return False

    def _fix_deck(self) -> None:
        """Undo can't take a deck back once it is shown or printed, nor redo bring another."""
        choices, self._open_decks = self._open_decks, set()
        self._fixed_decks |= choices - self._void
        for actor in {self.entries[step].actor for step in choices}:
            done = self._done[actor]
            done[:] = [step for step in done if step not in choices or self._undoable(step)]
            if not choices.isdisjoint(self._undone[actor]):
                self._undone[actor].clear()


def _depended_on(verb: Verb, step: Entry, later: Entry, event: Event) -> str:
    name, who, what = step.describe(event), later.actor_name(event), later.describe(event)
    if verb is Verb.UNDO:
        refused = tr("“{step}” can't be undone.", step=name)
        done = Message("{who} has since done “{step}”, and that depends on it.")
        played = Message("{who} has played on since, and that depends on it.")
    else:
        refused = tr("“{step}” can't be redone.", step=name)
        done = Message("{who} has since done “{step}”, and that would no longer fit.")
        played = Message("{who} has played on since, and that would no longer fit.")
    return f"{refused} {(done if what else played)(who=who, step=what)}"
