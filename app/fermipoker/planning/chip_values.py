"""Gives the colours of a box their values and every player a starting stack."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from fermipoker import limits
from fermipoker.phrases import counted, listed
from fermipoker.planning.preferences import (
    MOST_OF_A_VALUE,
    USUAL_STACK,
    bank_cost,
    ladder_cost,
    ladders,
    stack_cost,
)
from fermipoker.planning.stacks import (
    LEAST_CHIPS,
    ROUND_VALUES,
    Pile,
    StackSearch,
    Supply,
)
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import Box, Colour

LADDERS_TRIED = 150
ODD_STACKS_TRIED = 100
LARGE_VALUES = tuple(value for value in ROUND_VALUES if str(value)[0] in "15")


def pooled(*boxes: Box, keep_printed: bool = True) -> Box:
    """Several sets as one, not yet valued. Colours of the same name go together."""
    alike: dict[str, list[Colour]] = {}
    for box in boxes:
        for colour in box:
            alike.setdefault(colour.name.strip().casefold(), []).append(colour)
    together, clashes = [], []
    for same in alike.values():
        prints = sorted({colour.printed for colour in same if colour.printed and keep_printed})
        if len(prints) > 1:
            clashes.append(
                f"{same[0].name} chips are printed {listed(f'{value:,}' for value in prints)}: "
                "leave some out, name them apart, or ignore the printed values."
            )
        count = sum(colour.count for colour in same)
        together.append(Colour(same[0].name, same[0].rgb, count, prints[0] if prints else None))
    if clashes:
        raise Refusal(*clashes)
    return tuple(together)


def value_chips(
    box: Box,
    players: int,
    stack: int = 1000,
    ante: int = 25,
    *,
    reserve: int = 0,
    keep_printed: bool = True,
) -> Box:
    """The best plan. `reserve` is stacks for late arrivals; with blinds, `ante` is the small."""
    return chip_plans(
        box, players, stack, ante, reserve=reserve, keep_printed=keep_printed, most=1
    )[0]


def chip_plans(
    box: Box,
    players: int,
    stack: int = 1000,
    ante: int = 25,
    *,
    reserve: int = 0,
    keep_printed: bool = True,
    most: int = 4,
) -> list[Box]:
    """The best plan, then alternatives whose stacks are made of other values."""
    _check_request(box, players, reserve, stack, ante)
    usable = box if keep_printed else tuple(replace(colour, printed=None) for colour in box)
    stacks = players + reserve
    piles = _best_piles(usable, stacks, _search(usable, stacks, stack, ante), most)
    if not piles:
        raise Refusal(_what_would_fit(usable, stacks, stack, ante))
    return [
        tuple(
            replace(valued, printed=given.printed)
            for valued, given in zip(_dealt(usable, pile, stacks, stack), box, strict=True)
        )
        for pile in piles
    ]


def players_served(box: Box, stack: int = 1000, ante: int = 25) -> int:
    """The largest field that this box has a plan for."""
    fields = range(1, min(limits.PLAYERS, sum(colour.count for colour in box) // LEAST_CHIPS) + 1)
    return bisect_left(fields, True, key=lambda players: not _fits(box, players, stack, ante))


def _check_request(box: Box, players: int, reserve: int, stack: int, ante: int) -> None:
    if not 1 <= len(box) <= limits.COLOURS:
        raise Refusal(f"A box has 1 to {limits.COLOURS} colours, not {len(box):,}.")
    ranges = [
        ("The number of players", players, 1, limits.PLAYERS),
        ("The reserve for late arrivals", reserve, 0, limits.PLAYERS),
        ("The stack", stack, LEAST_CHIPS, limits.CHIP_AMOUNT),
        ("The first ante", ante, 1, stack if stack > 0 else limits.CHIP_AMOUNT),
    ]
    for colour in box:
        name = colour.name
        ranges.append((f"The number of {name} chips", colour.count, 0, limits.CHIPS_OF_A_COLOUR))
        if colour.printed is not None:
            ranges.append((f"The value on {name} chips", colour.printed, 1, limits.CHIP_AMOUNT))
    reasons = [
        f"{subject} must be from {low:,} to {high:,}, not {number:,}."
        for subject, number, low, high in ranges
        if not low <= number <= high
    ]
    if reasons:
        raise Refusal(*reasons)


def _search(box: Box, players: int, stack: int, ante: int) -> StackSearch:
    enough = sorted((colour for colour in box if colour.count >= players), key=lambda c: c.count)
    plain = tuple(colour.count // players for colour in enough if not colour.printed)
    printed = {colour.printed: colour.count // players for colour in enough if colour.printed}
    return StackSearch(Supply(plain, printed), stack, ante)


def _fits(box: Box, players: int, stack: int, ante: int) -> bool:
    return any(_search(box, players, stack, ante).every_stack())


def _best_piles(box: Box, players: int, search: StackSearch, most: int) -> list[Pile]:
    stack, ante = search.stack, search.ante
    ranked: list[tuple[float, Pile]] = []

    def rank_best_of(piles: Iterable[Pile], floor: float) -> None:
        best: tuple[float, Pile] | None = None
        for cost, pile in sorted((floor + stack_cost(pile, stack, ante), pile) for pile in piles):
            if (best and cost >= best[0]) or (len(ranked) >= most and cost >= ranked[most - 1][0]):
                break
            priced = (cost + bank_cost(_dealt(box, pile, players, stack), players), pile)
            best = min(best or priced, priced)
        if best:
            insort(ranked, best)

    usual = tuple(value for value, _ in USUAL_STACK)
    if usual[0] in search.smallest_chips() and USUAL_STACK in search.stacks_of(usual, 7):
        ranked.append((-1, USUAL_STACK))
    for floor, ladder in islice(ladders(search), LADDERS_TRIED):
        if len(ranked) >= most and floor >= ranked[most - 1][0]:
            break
        if ladder != usual or (-1, USUAL_STACK) not in ranked:
            rank_best_of(search.stacks_of(ladder, MOST_OF_A_VALUE), floor)
    if not ranked:
        for pile in islice(search.every_stack(), ODD_STACKS_TRIED):
            rank_best_of([pile], ladder_cost(tuple(value for value, _ in pile), ante))
    return [pile for _, pile in ranked[:most]]


def _dealt(box: Box, pile: Pile, players: int, stack: int) -> Box:
    """The box with this stack dealt from it, and its other colours valued for later."""
    free = sorted(range(len(box)), key=lambda index: -box[index].count)
    given: dict[int, tuple[int, int]] = {}
    unplaced = []
    for value, each in pile:
        marked = next((index for index in free if box[index].printed == value), None)
        if marked is not None and box[marked].count >= each * players:
            given[marked] = (value, each)
        else:
            unplaced.append((value, each))
    plain = [index for index in free if not box[index].printed]
    # The commonest colours take the smallest values, unless a larger value needs them.
    if any(box[i].count < each * players for i, (_, each) in zip(plain, unplaced, strict=False)):
        unplaced.sort(key=lambda part: -part[1])
    given.update(zip(plain, unplaced, strict=False))
    _value_spares(box, [index for index in free if index not in given], given, players * stack)
    return tuple(
        Colour(colour.name, colour.rgb, colour.count, colour.printed, *given.get(index, (0, 0)))
        for index, colour in enumerate(box)
    )


def _value_spares(
    box: Box, spares: list[int], given: dict[int, tuple[int, int]], in_play: int
) -> None:
    """Printed colours first. A chip worth more than everything in play stays in the box."""
    taken = {value for value, _ in given.values()}
    smallest = min(taken)
    for index in sorted(spares, key=lambda index: not box[index].printed):
        top = max(taken)
        larger = (value for value in LARGE_VALUES if top < value <= in_play and value % top == 0)
        value = box[index].printed or next(larger, 0)
        if value and box[index].count and value not in taken and value % smallest == 0:
            given[index] = (value, 0)
            taken.add(value)


def _what_would_fit(box: Box, players: int, stack: int, ante: int) -> str:
    wanted = f"stacks of {stack:,} with a first ante of {ante:,}"
    served = players_served(box, stack, ante)
    if served:
        start = f"This box serves {counted(served, 'player')}, not {players:,}, at {wanted}"
    else:
        start = f"This box cannot make {wanted}"
    if missing := _missing_chips(box, players, stack, ante):
        total = counted(sum(chips for _, chips in missing), "more chip")
        colours = listed(f"{chips:,} {name}" for name, chips in missing)
        return f"{start}; {total} ({colours}) would serve {players:,}."
    if any(colour.printed for colour in box):
        return f"{start}; ignore the printed values, or choose a stack and ante that suit them."
    return f"{start}; add another colour, or choose a rounder stack and ante."


def _missing_chips(box: Box, players: int, stack: int, ante: int) -> list[tuple[str, int]]:
    """A top-up that makes a plan possible, in which no colour could do with fewer."""
    plenty = min(limits.CHIPS_OF_A_COLOUR // players, 200)
    topped = [replace(colour, count=max(colour.count, plenty * players)) for colour in box]

    def fits_with(changes: Iterable[int], each: int) -> bool:
        for index in changes:
            topped[index] = replace(box[index], count=max(box[index].count, each * players))
        return _fits(tuple(topped), players, stack, ante)

    # Topping all colours up alike comes first, so that no single one is left to do all the work.
    everything = range(len(box))
    level = bisect_left(range(plenty + 1), True, key=lambda each: fits_with(everything, each))
    if level > plenty:
        return []
    fits_with(everything, level)
    for index in sorted(everything, key=lambda index: box[index].count):
        least = bisect_left(range(level), True, key=lambda each: fits_with([index], each))  # noqa: B023
        fits_with([index], least)
    return [
        (old.name, new.count - old.count)
        for old, new in zip(box, topped, strict=True)
        if new.count > old.count
    ]
