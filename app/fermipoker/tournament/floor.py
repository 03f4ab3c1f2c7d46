"""Who sits where, and the moves that the room and each table are told of."""

from dataclasses import dataclass, field

from msgspec import Struct

from fermipoker.tournament.players import PlayerId
from fermipoker.tournament.seating import Seat, occupants


@dataclass
class Floor:
    """A table is open for as long as somebody sits at it."""

    tables: dict[int, list[int | None]] = field(default_factory=dict)
    seats: dict[int, Seat] = field(default_factory=dict)
    # Table → the player who acts first there, where the program knows it.
    openers: dict[int, int] = field(default_factory=dict)
    waiting: dict[int, Seat] = field(default_factory=dict)  # confirmed moves that wait for a hand
    homes: dict[int, int] = field(default_factory=dict)  # player → their first table in play
    mixed: set[int] = field(default_factory=set)  # tables that somebody has left or joined since
    # Table → its seconds of play up to the last change, and the time of that if it plays on.
    timed: dict[int, tuple[float, float | None]] = field(default_factory=dict)

    def seconds_open(self, table: int, now: float) -> float:
        """For how long the table has had two players or more. `now` is the time played."""
        seconds, since = self.timed.get(table, (0, None))
        return seconds if since is None else seconds + max(0, now - since)

    def note_time(self, table: int, now: float, seconds: float | None = None) -> None:
        """Call it whenever somebody has come or gone. `seconds` corrects the time so far."""
        so_far = self.seconds_open(table, now) if seconds is None else seconds
        self.timed[table] = so_far, now if len(self.players_at(table)) > 1 else None

    def note_homes(self) -> None:
        self.homes, self.mixed = {player: seat.table for player, seat in self.seats.items()}, set()

    def players_at(self, table: int) -> list[int]:
        """Clockwise from seat 1."""
        return occupants(self.tables.get(table, ()))

    def player_in(self, seat: Seat) -> int | None:
        table = self.tables.get(seat.table, [])
        return table[seat.number - 1] if seat.number <= len(table) else None

    def chairs(self, table: int, usual: int) -> list[int | None]:
        """The table's seats, with the empty ones up to its usual number."""
        seats = self.tables[table]
        return seats + [None] * (usual - len(seats))

    def sit(self, player: int, seat: Seat) -> None:
        table = self.tables.setdefault(seat.table, [])
        table += [None] * (seat.number - len(table))
        table[seat.number - 1] = player
        self.seats[player] = seat
        if (home := self.homes.setdefault(player, seat.table)) != seat.table:
            self.mixed |= {home, seat.table}

    def stand(self, player: int) -> None:
        number, place = self.seats.pop(player)
        self.waiting.pop(player, None)
        table = self.tables[number]
        table[place - 1] = None
        clockwise = occupants(table[place:] + table[:place])
        if not clockwise:
            del self.tables[number]
            self.openers.pop(number, None)
        elif self.openers.get(number) == player:
            self.openers[number] = clockwise[0]
        while table and table[-1] is None:
            table.pop()


class MoveNotice(Struct, frozen=True):
    player: PlayerId
    origin: int | None  # the table that they come from, if any
    to: Seat
    taken_back: bool = False  # they go back, because a move was undone


@dataclass
class MoveNotices:
    # Player → their last move and its instant, oldest first.
    latest: dict[int, tuple[MoveNotice, float]] = field(default_factory=dict)
    unread: dict[int, dict[int, MoveNotice]] = field(default_factory=dict)  # by table and player

    def post(self, notice: MoveNotice, now: float) -> None:
        self.latest.pop(notice.player, None)
        self.latest[notice.player] = notice, now
        for table in filter(None, (notice.origin, notice.to.table)):
            self.unread.setdefault(table, {})[notice.player] = notice
