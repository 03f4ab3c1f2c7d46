"""The tables of a simulated evening, in each format."""

from dataclasses import replace
from random import Random

from fermipoker.planning.forecasting.scenario import Scenario, Situation
from fermipoker.planning.forecasting.simulated_table import SimulatedQuestion, new_player
from fermipoker.rules.actions import Stakes
from fermipoker.rules.rotation import Order, next_order, order_from
from fermipoker.tournament.balancing import plan_moves
from fermipoker.tournament.choices import Format
from fermipoker.tournament.floor import Floor
from fermipoker.tournament.seating import Seat, draw


class SimulatedRoom:
    """Plays as separate tables. The other formats add to that."""

    def __init__(self, scenario: Scenario, random: Random) -> None:
        self._scenario, self._random = scenario, random
        now, chip = scenario.situation, scenario.smallest_chip
        seats: list[Seat] = []
        stacks = [] if now.tables else _stacks(now, chip, random)
        for number, table in enumerate(now.tables, 1):
            here = replace(now, players=table.players, chips=table.chips, known_stacks=())
            stacks += _stacks(here, chip, random) + [0] * (table.entrants - table.players)
            seats += (Seat(number, place + 1) for place in range(table.entrants))
        self._players = [new_player(stack, scenario.assumptions, random) for stack in stacks]
        self.hands = 0
        self._questions = now.questions  # of this round
        self._seat(dict(enumerate(seats)) or self._drawn(list(range(len(stacks)))))

    @property
    def with_chips(self) -> int:
        return len(self._floor.seats)

    @property
    def tables(self) -> int:
        """Those that have not been closed."""
        return len(self._entrants)

    def is_over(self) -> bool:
        return not any(map(self._plays, self._floor.tables))

    def round_is_over(self, minutes: float) -> bool:
        return False

    def next_round(self) -> None:
        raise NotImplementedError

    def play_question(self, stakes: Stakes) -> None:
        for number in filter(self._plays, self._floor.tables):
            self._play_table(number, stakes)
        self._questions += 1
        for player in [p for p in self._floor.seats if not self._players[p].stack]:
            self._floor.stand(player)

    def _plays(self, table: int) -> bool:
        return len(self._floor.players_at(table)) > 1

    def _drawn(self, players: list[int]) -> dict[int, Seat]:
        return draw(dict.fromkeys(players, ""), {}, self._scenario.floor, self._random)

    def _seat(self, seats: dict[int, Seat]) -> None:
        self._floor, self._seats = Floor(), seats
        self._orders: dict[int, Order] = {}
        self._entrants: dict[int, list[int]] = {}
        for player, seat in seats.items():
            self._entrants.setdefault(seat.table, []).append(player)
            if self._players[player].stack:
                self._floor.sit(player, seat)

    def _begin_round(self, seats: dict[int, Seat]) -> None:
        for player in seats:
            self._players[player].stack = self._scenario.structure.stack
        self._questions = 0
        self._seat(seats)

    def _play_table(self, number: int, stakes: Stakes) -> None:
        seats = self._floor.tables[number]
        playing = {seat: player for seat, player in enumerate(seats) if player is not None}
        last = self._orders.get(number)
        order = next_order(last, playing, blinds=stakes.blinds) if last else order_from(0, playing)
        self._orders[number] = order
        players = [self._players[player] for player in order.players]
        variants, bluffing = self._scenario.variants, self._scenario.assumptions.bluffing
        SimulatedQuestion(players, variants, bluffing, self._random).play(stakes)
        self.hands += 1


class _Freezeout(SimulatedRoom):
    @property
    def tables(self) -> int:
        return len(self._floor.tables)

    def is_over(self) -> bool:
        return self.with_chips < 2

    def play_question(self, stakes: Stakes) -> None:
        before = self.with_chips
        super().play_question(stakes)
        if self.with_chips < before and len(self._floor.tables) > 1:
            moves = plan_moves(self._floor.tables, self._scenario.floor).moves
            for move in moves:
                self._floor.stand(move.player)
            for move in moves:
                self._floor.sit(move.player, move.to)


class _Shootout(SimulatedRoom):
    def is_over(self) -> bool:
        return len(self._entrants) == 1 and self.with_chips < 2

    def round_is_over(self, minutes: float) -> bool:
        limit = self._scenario.structure.round_minutes
        timed_out = limit is not None and minutes >= limit
        return len(self._entrants) > 1 and (timed_out or super().is_over())

    def next_round(self) -> None:
        through: list[int] = []
        for table, players in self._entrants.items():
            best = sorted(players, key=lambda player: -self._players[player].stack)
            through += best[: self._places(table)]
        self._begin_round(self._drawn(through))

    def _plays(self, table: int) -> bool:
        return len(self._floor.players_at(table)) > self._places(table)

    def _places(self, table: int) -> int:
        if len(self._entrants) == 1:
            return 1
        return max(1, min(self._scenario.structure.advance, len(self._entrants[table]) - 1))


class _Rounds(SimulatedRoom):
    _rounds_played = 0

    def is_over(self) -> bool:
        last = self._rounds_played + 1 >= self._scenario.structure.rounds_left
        return last and self.round_is_over(0)

    def round_is_over(self, minutes: float) -> bool:
        return self._questions >= self._scenario.structure.round_questions

    def next_round(self) -> None:
        self._rounds_played += 1
        self._begin_round(self._seats)


SIMULATED_ROOMS = {
    Format.FREEZEOUT: _Freezeout,
    Format.TABLES: SimulatedRoom,
    Format.SHOOTOUT: _Shootout,
    Format.ROUNDS: _Rounds,
}


def _stacks(now: Situation, chip: int, random: Random) -> list[int]:
    """The known stacks, and the other chips shared out: the later, the less evenly."""
    known = [stack for stack in now.known_stacks if stack > 0][: now.players]
    others = now.players - len(known)
    evenness = 1.5 + 6 / max(1, now.questions)
    weights = [random.gammavariate(evenness, 1) if now.questions else 1 for _ in range(others)]
    spare = max(0, (now.chips - sum(known)) // chip - others) / (sum(weights) or 1)
    return known + [chip * (1 + round(spare * weight)) for weight in weights]
