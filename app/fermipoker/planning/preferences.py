"""What makes one workable chip plan nicer than another, as costs that add up."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import log2

from fermipoker.planning.stacks import Pile, StackSearch, small_worth
from fermipoker.tournament.chips import Box, by_value

USUAL_STACK: Pile = ((25, 6), (50, 7), (100, 5))
HANDY_CHIPS = range(15, 26)
HANDY_ANTES = 6
MOST_OF_A_VALUE = 16
MOST_VALUES = 6


def pile_of(plan: Box) -> Pile:
    return tuple((colour.value, colour.each) for colour in by_value(plan) if colour.each)


def ladders(search: StackSearch) -> Iterator[tuple[float, tuple[int, ...]]]:
    """Sets of values for a stack with their costs, cheapest first."""
    longest = min(MOST_VALUES, len(search.supply.plain) + len(search.supply.printed))
    waiting: list[tuple[float, tuple[int, ...]]] = []
    choices = {smallest: search.multiples(smallest) for smallest in search.smallest_chips()}
    for smallest in choices:
        heappush(waiting, (ladder_cost((smallest,), search.ante), (smallest,)))
    while waiting:
        cost, ladder = heappop(waiting)
        yield cost, ladder
        if len(ladder) < longest:
            for value in [value for value in choices[ladder[0]] if value > ladder[-1]][:4]:
                longer = (*ladder, value)
                heappush(waiting, (ladder_cost(longer, search.ante), longer))


def ladder_cost(values: tuple[int, ...], ante: int) -> float:
    """Familiar values are best, each a few of the one before, starting near the ante."""
    cost = 1.5 * log2(ante / values[0]) + max(0, len(values) - 4)
    cost += sum(str(value).rstrip("0") == "2" for value in values)
    for low, high in zip(values, values[1:], strict=False):
        cost += 1.5 * bool(high % low) + 6 * (high < 2 * low) + 2 * (high > 5 * low)
    return cost


def stack_cost(pile: Pile, stack: int, ante: int) -> float:
    chips = sum(chips for _, chips in pile)
    unhandy = max(0, HANDY_CHIPS[0] - chips, chips - HANDY_CHIPS[-1])
    antes_short = max(0, HANDY_ANTES - small_worth(pile, ante) / ante)
    uneven = sum(abs(each - 6) for _, each in pile) / len(pile)
    return 0.7 * unhandy + antes_short + 0.2 * uneven + (4 * pile[-1][0] > stack)


def bank_cost(plan: Box, players: int) -> float:
    """The bank should have change, and a large value for later."""
    valued = by_value(plan)
    no_change = sum(colour.count - colour.each * players < players / 4 for colour in valued[:2])
    return no_change + 3 * bool(valued[-1].each)
