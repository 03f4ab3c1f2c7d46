"""How many tables a field needs, the opening draw, and seats for those who come later."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import heapreplace
from itertools import chain, count, islice
from random import Random
from typing import NamedTuple

from fermipoker.tournament.choices import USUAL_SEATS, tables_needed
from fermipoker_words.messages import tr

# Table number → the player in each seat, clockwise. Tables and seats count from 1.
Tables = Mapping[int, Sequence[int | None]]

LEAST_SEATS, MOST_SEATS = 2, 10
_LEAST_FOR_A_TABLE = 3  # of latecomers


class Seat(NamedTuple):
    table: int
    number: int

    def __str__(self) -> str:
        return tr("table {table}, seat {seat}", table=self.table, seat=self.number)


class Opener(StrEnum):
    """Who acts first on a table's first question, unless somebody is picked by hand."""

    YOUNGEST = "youngest"
    RANDOM = "random"


@dataclass(frozen=True)
class FloorOptions:
    seats: int = USUAL_SEATS
    most_tables: int | None = None
    slack: int = 1  # how far the sizes of two tables may differ
    closing_order: tuple[int, ...] = ()  # these close first, then whichever takes fewest moves
    spread_groups: bool = True
    redraw_final: bool = False
    opener: Opener = Opener.YOUNGEST

    def tables_for(self, players: int) -> int:
        needed = tables_needed(players, self.seats)
        return min(needed, self.most_tables or needed)

    def seats_for(self, players: int) -> int:
        """The seats at a table: more than `seats` only when the room has too few tables."""
        return max(self.seats, -(-players // max(1, self.tables_for(players))))

    def conflicts(self, players: int) -> list[str]:
        """Where these options can't all be met for so many players."""
        tables, seats = self.tables_for(players), self.seats_for(players)
        if seats > self.seats:
            return [
                tr(
                    "{players} players don't fit at {count} table of {seats}, so tables seat up "
                    "to {most}.",
                    "{players} players don't fit at {count} tables of {seats}, so tables seat up "
                    "to {most}.",
                    count=tables,
                    players=players,
                    seats=self.seats,
                    most=seats,
                )
            ]
        if 1 < players < 2 * tables:
            return [
                tr("With two seats a table and an odd number of players, one of them must wait.")
            ]
        return []


def draw(
    groups: Mapping[int, str],
    pinned: Mapping[int, Seat],
    options: FloorOptions,
    rng: Random,
    sitting: Mapping[int, int] | None = None,
    experts: Collection[int] = (),
) -> dict[int, Seat]:
    """Seats every player of `groups` (player → group). Pinned seats are kept where they exist.

    Those in `sitting` (player → table) stay together, and `experts` are spread over the tables.
    """
    numbers = range(1, options.tables_for(len(groups)) + 1)
    kept = {player: seat for player, seat in pinned.items() if seat.table in numbers}
    waiting = [player for player in groups if player not in kept]
    rng.shuffle(waiting)
    if options.spread_groups:
        # Dealt round the tables like cards, neighbours in this order end up apart.
        waiting.sort(key=groups.__getitem__)
    sizes = dict.fromkeys(numbers, 0)
    for seat in kept.values():
        sizes[seat.table] += 1
    dealt: dict[int, list[int]] = {number: [] for number in numbers}
    tables = {player: seat.table for player, seat in kept.items()}
    for player, number in _parties(sitting or {}, waiting, numbers).items():
        tables[player] = number
        sizes[number] += 1
    taught = Counter(tables[player] for player in experts if player in tables)
    even = -(-len(groups) // max(1, len(numbers)))
    for player in [player for player in waiting if player in experts and player not in tables]:
        tables[player] = number = min(sizes, key=lambda n: (sizes[n] >= even, taught[n], sizes[n]))
        sizes[number] += 1
        taught[number] += 1
    rest = [player for player in waiting if player not in tables]
    tables.update(zip(rest, emptiest_in_turn(sizes), strict=False))
    for player in waiting:
        dealt[tables[player]].append(player)
    seats, taken = dict(kept), set(kept.values())
    for number, players in dealt.items():
        rng.shuffle(players)
        free = (seat for place in count(1) if (seat := Seat(number, place)) not in taken)
        seats.update(zip(players, free, strict=False))
    return seats


def _parties(sitting: Mapping[int, int], players: Sequence[int], numbers: range) -> dict[int, int]:
    """Player → table. A party whose table is not needed takes a free one, or else is drawn."""
    wanted = {player: sitting[player] for player in players if player in sitting}
    claimed = set(wanted.values())
    free = (number for number in reversed(numbers) if number not in claimed)
    tables = {n: n if n in numbers else next(free, 0) for n in sorted(claimed)}
    return {player: tables[number] for player, number in wanted.items() if tables[number]}


def seat_arrivals(tables: Tables, players: Sequence[int], options: FloorOptions) -> dict[int, Seat]:
    """Each goes to the emptiest table. A table is opened only when the others are full."""
    room = {number: list(seats) for number, seats in tables.items()}
    sizes = {number: len(occupants(seats)) for number, seats in room.items()}
    most = options.seats_for(sum(sizes.values()) + len(players))
    free = sum(max(0, most - size) for size in sizes.values())
    fresh = (number for number in unused_numbers(tables) for _ in range(most))
    numbers = chain(islice(emptiest_in_turn(sizes), free), fresh)
    return {
        player: Seat(number, take_seat(room.setdefault(number, []), player))
        for player, number in zip(players, numbers, strict=False)
    }


def seat_for_good(
    tables: Tables, players: Sequence[int], options: FloorOptions, unused: int
) -> dict[int, Seat]:
    """Seats latecomers where no move will follow: on more chairs, or tables from `unused` on."""
    room = {number: list(seats) for number, seats in tables.items()}
    sizes = {number: len(occupants(seats)) for number, seats in room.items()}
    rest = len(players) - sum(max(0, options.seats - size) for size in sizes.values())
    more = 0 if options.most_tables else min(options.tables_for(rest), rest // _LEAST_FOR_A_TABLE)
    sizes |= dict.fromkeys(range(unused, unused + more), 0)
    return {
        player: Seat(number, take_seat(room.setdefault(number, []), player))
        for player, number in zip(players, emptiest_in_turn(sizes), strict=False)
    }


def emptiest_in_turn(sizes: dict[int, int]) -> Iterator[int]:
    """The table for each next player, who is counted in `sizes` (table → players)."""
    heap = sorted((size, number) for number, size in sizes.items())
    while heap:
        size, number = heap[0]
        heapreplace(heap, (size + 1, number))
        sizes[number] += 1
        yield number


def occupants(seats: Sequence[int | None]) -> list[int]:
    return [player for player in seats if player is not None]


def take_seat(seats: list[int | None], player: int) -> int:
    """Puts the player in the first free seat, adding one if need be, and gives its number."""
    if None not in seats:
        seats.append(None)
    index = seats.index(None)
    seats[index] = player
    return index + 1


def unused_numbers(tables: Mapping[int, object]) -> Iterator[int]:
    return (number for number in count(1) if number not in tables)
