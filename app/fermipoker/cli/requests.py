"""The requests of `fermipoker run`, turned into commands for the desk."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import Struct

from fermipoker import limits
from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.clock import Pause, Resume, SetClock, Start
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.desk import Desk
from fermipoker.desk.directions import move_lines
from fermipoker.phrases import listed
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.players import tidy
from fermipoker.tournament.standings import places
from fermipoker.web.links import Links
from fermipoker.web.reports import Reports

if TYPE_CHECKING:
    from fermipoker.web.station import Station

Reply = dict[str, Any]
T = TypeVar("T")


class Request(Struct, frozen=True):
    do: str
    names: list[str] | None = None
    seed: int | None = None
    minute: float | None = None
    table: int | None = None
    number: int | None = None
    host: str = "127.0.0.1"
    port: int = 0


_FIELD_KINDS = {"do": "text", "host": "text", "names": "a list of names", "minute": "a number"}

_COMMANDS: dict[str, Callable[[Request, Event], Command]] = {
    "add": lambda r, _: AddPlayers(tuple((name, "") for name in _needed(r.names, "names"))),
    "draw": lambda r, _: DrawSeats(r.seed),
    "start": lambda *_: Start(),
    "pause": lambda *_: Pause(),
    "resume": lambda *_: Resume(),
    "seek": lambda r, _: SetClock(60 * _needed(r.minute, "minute")),
    "out": lambda r, event: MarkOut(_players(event, _needed(r.names, "names"))),
    "rebalance": lambda *_: ConfirmMoves(),
    "card": lambda r, _: NoteCards({_needed(r.table, "table"): _needed(r.number, "number")}),
}


class Requests:
    def __init__(self, desk: Desk, post: Callable[[Callable[[], None]], None]) -> None:
        """`post` hands work from another thread to the desk's."""
        self._desk, self._post = desk, post
        self._reports = Reports(desk)
        self._station: Station | None = None
        self._others: dict[str, Callable[[Request], Reply]] = {
            "undo": lambda _: {"undone": desk.undo()},
            "redo": lambda _: {"redone": desk.redo()},
            "state": lambda _: _state(desk.event),
            "serve": self._serve,
            "reports": lambda _: self._list_reports(),
            "confirm": self._settle_report,
            "dismiss": self._settle_report,
        }

    def answer(self, line: bytes) -> Reply:
        request = _parse(line)
        if request.do in _COMMANDS:
            return {"done": self._desk.do(_COMMANDS[request.do](request, self._desk.event))}
        if request.do in self._others:
            return self._others[request.do](request)
        raise Refusal(f'"do" must be {listed([*_COMMANDS, *self._others], "or")}.')

    def close(self) -> None:
        """Stops whatever a request has started."""
        if self._station:
            self._station.close()

    def _serve(self, request: Request) -> Reply:
        """Asking again gives the links of the tables as they now are."""
        from fermipoker.web.station import Organizer, Station

        desk, links, old = self._desk, Links(self._desk), self._station
        same = request.host == links.saved.host and request.port in (0, links.saved.port)
        if self._station is None or not same:
            organizer = Organizer(self._post)
            self._station = Station(
                desk, links, self._reports, organizer, request.host, request.port
            )
            if old:
                old.close()
        return {"url": self._station.url, "tables": self._station.table_urls()}

    def _list_reports(self) -> Reply:
        self._reports.prune()
        wordings = (report.wording(self._desk.event) for report in self._reports.waiting)
        return {"reports": ["\n".join(filter(None, wording)) for wording in wordings]}

    def _settle_report(self, request: Request) -> Reply:
        self._reports.prune()
        waiting, number = self._reports.waiting, _needed(request.number, "number")
        if not 1 <= number <= len(waiting):
            raise Refusal(f"No report number {number} is waiting.")
        report = waiting[number - 1]
        if request.do == "confirm" and report.command:
            self._desk.do(report.command)
        self._reports.dismiss(report)
        if self._station:
            self._station.publish()
        return self._list_reports()


def _parse(line: bytes) -> Request:
    if len(line) > limits.LINE_BYTES:
        raise Refusal(f"A line can have {limits.LINE_BYTES:,} bytes at most.")
    try:
        return msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"), type=Request)
    except msgspec.ValidationError as error:
        if found := re.search(r"at `\$\.(\w+)", str(error)):
            kind = _FIELD_KINDS.get(found[1], "a whole number")
            raise Refusal(f'"{found[1]}" must be {kind}.') from error
        raise Refusal('A request is a JSON object with a "do" field.') from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("That line can't be read as JSON in UTF-8.") from error


def _needed(value: T | None, field: str) -> T:
    if value is None:
        raise Refusal(f'This request needs "{field}".')
    return value


def _players(event: Event, names: Sequence[str]) -> tuple[int, ...]:
    """By label, or by a bare name that only one player who is still in has."""
    by_label = {event.name(player.id).casefold(): player.id for player in event.players}
    found = []
    for name in (tidy(name[: 3 * limits.NAME_LENGTH]) for name in names):
        if name.casefold() in by_label:
            found.append(by_label[name.casefold()])
            continue
        same = [p.id for p in event.players if p.name.casefold() == name.casefold()]
        if not same:
            raise Refusal(f"Nobody is called {name}.")
        same = [player for player in same if player not in event.exits] or same[:1]
        if len(same) > 1:
            raise Refusal(f"{name} could be {listed(map(event.name, same), 'or', most=5)}.")
        found += same
    return tuple(found)


def _state(event: Event) -> Reply:
    floor, usual = event.floor, event.settings.floor.seats
    tables = [
        {
            "number": table,
            "seats": [player and event.name(player) for player in floor.chairs(table, usual)],
            "next_card": event.next_card(table),
        }
        for table in sorted(floor.tables)
    ]
    return {
        "ante": event.ante,
        "running": event.clock.running,
        "minute": round(event.clock.second / 60, 4),
        "finished": event.phase is Phase.FINISHED,
        "tables": tables,
        "places": {event.name(player): place for player, place in places(event).items()},
        "players": [event.name(player.id) for player in event.players],
        "moves": move_lines(event, event.proposed_moves()),
        "cards": len(event.deck.questions),
    }
