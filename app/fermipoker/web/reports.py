"""What tables have reported, kept in the event's file until the organizer deals with it."""

from contextlib import suppress
from enum import StrEnum

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.counting import CountStacks
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.desk import Desk
from fermipoker.phrases import counted
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase

_NOTE = "reports"


class Kind(StrEnum):
    OUT = "out"
    COUNT = "count"
    CALL = "call"
    RACING = "racing"


class Report(Struct, frozen=True):
    """`chips` is player → their count, or for those who are out, what they began with."""

    kind: Kind
    table: int
    players: tuple[int, ...] = ()
    chips: dict[int, int] = {}
    final: bool = False  # a count made after play had stopped
    why: str = ""
    question: int | None = None  # the room's when it was sent, however late it is confirmed

    @property
    def command(self) -> Command | None:
        """What confirming it does."""
        if self.kind is Kind.OUT:
            return MarkOut(self.players, self.chips, self.question)
        return CountStacks(self.chips) if self.kind is Kind.COUNT else None

    def wording(self, event: Event) -> tuple[str, str]:
        """A headline, and the details if there are any."""
        table = f"Table {self.table}"
        if self.kind is Kind.OUT:
            verb = "is" if len(self.players) == 1 else "are"
            began = (f"{event.name(p)} began with {n:,}" for p, n in self.chips.items())
            return f"{table}: {event.names(self.players)} {verb} out", "\n".join(began)
        if self.kind is Kind.COUNT:
            counts = (f"{event.name(p)}: {n:,}" for p, n in self.chips.items())
            total = counted(sum(self.chips.values()), "chip")
            return f"{table} has counted {total}", "\n".join(counts)
        if self.kind is Kind.CALL:
            return f"{table} calls you", ""
        return f"{table} is racing through its cards", self.why

    def among(self, players: set[int]) -> "Report":
        kept = tuple(player for player in self.players if player in players)
        chips = {player: self.chips[player] for player in kept if player in self.chips}
        return replace(self, players=kept, chips=chips)


class Reports:
    """Oldest first, which is the order in which exits must be confirmed."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.waiting: list[Report] = []
        with suppress(KeyError, msgspec.DecodeError):
            self.waiting = msgspec.json.decode(desk.file.notes[_NOTE], type=list[Report])
        self.prune()

    def file(self, report: Report) -> None:
        """Saying the same again adds nothing, and a table's later word amends its earlier."""
        same = [old for old in self.waiting if _same_matter(old, report)]
        players = sorted({player for one in (*same, report) for player in one.players})
        chips = {player: n for one in (*same, report) for player, n in one.chips.items()}
        question = (same[0] if same else report).question
        report = replace(report, players=tuple(players), chips=chips, question=question)
        place = self.waiting.index(same[0]) if same else len(self.waiting)
        others = [old for old in self.waiting if old not in same]
        self._keep([*others[:place], report, *others[place:]])

    def dismiss(self, report: Report) -> None:
        self._keep([other for other in self.waiting if other != report])

    def prune(self) -> None:
        """Drops what the event has overtaken, such as an exit that was entered by hand."""
        event = self._desk.event
        current = [kept for report in self.waiting if (kept := _still_news(report, event))]
        # This follows a change that has been saved, and must not make it look refused.
        with suppress(Refusal):
            self._keep(current)
        self.waiting = current

    def _keep(self, reports: list[Report]) -> None:
        if reports != self.waiting:
            self._desk.file.note(_NOTE, msgspec.json.encode(reports).decode())
            self.waiting = reports


def _same_matter(old: Report, new: Report) -> bool:
    if (old.kind, old.table) != (new.kind, new.table):
        return False
    return new.kind is not Kind.OUT or not set(old.players).isdisjoint(new.players)


def _still_news(report: Report, event: Event) -> Report | None:
    if report.command is None:
        return report
    if event.phase not in (Phase.PLAY, Phase.COUNT):
        return None
    if report.kind is Kind.COUNT and report.final != (event.phase is Phase.COUNT):
        return None
    report = report.among(set(event.floor.seats))
    return report if report.players else None
