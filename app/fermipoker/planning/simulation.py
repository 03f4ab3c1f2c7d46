"""Plays one whole tournament with simulated players, by the real rules and the real merging."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from math import inf
from random import Random

from fermipoker.planning.scenario import Scenario
from fermipoker.planning.simulated_table import SimulatedQuestion, new_player
from fermipoker.rules.actions import Stakes
from fermipoker.rules.rotation import Order, next_order, order_from
from fermipoker.tournament.balancing import plan_moves
from fermipoker.tournament.floor import Floor
from fermipoker.tournament.schedule import Rise
from fermipoker.tournament.seating import draw


@dataclass(frozen=True)
class Run:
    """One simulated evening, question by question."""

    starts: tuple[float, ...]  # minutes on the clock
    ends: tuple[float, ...]
    left: tuple[int, ...]  # before the first question, then after each
    hands: int

    @property
    def finish(self) -> float:
        """Infinite where the run was given up without a winner."""
        return self.ends[-1] if self.left[-1] == 1 else inf

    def left_at(self, minute: float) -> int:
        return self.left[bisect_right(self.ends, minute)]

    def begun_by(self, minute: float) -> int:
        return bisect_left(self.starts, minute)


def simulate(
    scenario: Scenario, until_minute: float, random: Random, most_questions: float = inf
) -> Run:
    """All tables keep step, and merge between questions."""
    assumed, now = scenario.assumptions, scenario.situation
    room, clock = _Room(scenario, random), _Clock(scenario)
    pace = assumed.minutes_per_question * random.lognormvariate(0, assumed.pace_spread)
    starts: list[float] = []
    ends: list[float] = []
    left = [now.players]
    while left[-1] > 1 and clock.minute < until_minute and len(ends) < most_questions:
        ante = clock.begin_question()
        starts.append(clock.minute)
        room.play_question(Stakes(ante, scenario.smallest_chip, scenario.variants.blinds))
        clock.minute += pace * random.lognormvariate(0, assumed.pace_spread)
        ends.append(clock.minute)
        left.append(len(room.floor.seats))
    return Run(tuple(starts), tuple(ends), tuple(left), room.hands)


class _Clock:
    def __init__(self, scenario: Scenario) -> None:
        self._schedule, now = scenario.schedule, scenario.situation
        self.minute, self._questions, self._level = now.minute, now.questions, now.level
        # Antes raised by hand are taken to rise by their minutes, counted from now.
        by_hand = self._schedule.rise is Rise.HAND
        self._ahead = self._schedule.start_second(now.level) - 60 * now.minute if by_hand else 0

    def begin_question(self) -> int:
        """Sits out any break that is due, and gives the ante."""
        schedule = self._schedule
        self._questions += 1
        if schedule.rise is Rise.QUESTIONS:
            level = schedule.at_question(self._questions)
            self.minute += sum(past.break_minutes for past in schedule.levels[self._level : level])
        else:
            position = schedule.at_second(60 * self.minute + self._ahead)
            level = position.index + position.on_break
            if position.on_break:
                self.minute += (position.seconds_left or 0) / 60
        self._level = min(max(level, self._level), len(schedule.levels) - 1)
        return schedule.levels[self._level].ante


class _Room:
    def __init__(self, scenario: Scenario, random: Random) -> None:
        self._scenario, self._random = scenario, random
        stacks = _stacks(scenario, random)
        self._players = [new_player(stack, scenario.assumptions, random) for stack in stacks]
        self._orders: dict[int, Order] = {}
        self.floor, self.hands = Floor(), 0
        everybody = dict.fromkeys(range(len(stacks)), "")
        for player, seat in draw(everybody, {}, scenario.floor, random).items():
            self.floor.sit(player, seat)

    def play_question(self, stakes: Stakes) -> None:
        for number in self.floor.tables:
            self._play_table(number, stakes)
        out = [player for player in self.floor.seats if not self._players[player].stack]
        for player in out:
            self.floor.stand(player)
        if out and len(self.floor.tables) > 1:
            moves = plan_moves(self.floor.tables, self._scenario.floor).moves
            for move in moves:
                self.floor.stand(move.player)
            for move in moves:
                self.floor.sit(move.player, move.to)

    def _play_table(self, number: int, stakes: Stakes) -> None:
        seats = self.floor.tables[number]
        playing = {seat: player for seat, player in enumerate(seats) if player is not None}
        if len(playing) < 2:
            return
        last = self._orders.get(number)
        order = next_order(last, playing, blinds=stakes.blinds) if last else order_from(0, playing)
        self._orders[number] = order
        players = [self._players[player] for player in order.players]
        variants, bluffing = self._scenario.variants, self._scenario.assumptions.bluffing
        SimulatedQuestion(players, variants, bluffing, self._random).play(stakes)
        self.hands += 1


def _stacks(scenario: Scenario, random: Random) -> list[int]:
    """The known stacks, and the other chips shared out: the later, the less evenly."""
    now, chip = scenario.situation, scenario.smallest_chip
    known = [stack for stack in now.known_stacks if stack > 0][: now.players]
    others = now.players - len(known)
    evenness = 1.5 + 6 / max(1, now.questions)
    weights = [random.gammavariate(evenness, 1) if now.questions else 1 for _ in range(others)]
    spare = max(0, (now.chips - sum(known)) // chip - others) / (sum(weights) or 1)
    return known + [chip * (1 + round(spare * weight)) for weight in weights]
