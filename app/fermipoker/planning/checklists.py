"""Colour-ups and large piles, in words that can be read out."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from math import ceil

from fermipoker.phrases import counted, listed
from fermipoker.planning.colour_up import ColourUp, Trade
from fermipoker.planning.ledger import Ledger
from fermipoker.planning.odd_chips import OddChips
from fermipoker.planning.piles import chips_in

LARGE_PILE = 200


def table_checklists(
    colour_up: ColourUp, method: OddChips, tables: Mapping[int, int]
) -> dict[int, list[str]]:
    """The steps for each table, given its number of players. Buy-backs are shared by head."""
    ledger, exchange = colour_up.before, colour_up.exchange
    steps: dict[int, list[str]] = {table: [] for table, players in tables.items() if players}
    for trade in colour_up.buy_backs:
        for table, chips in _shares(trade.chips, tables).items():
            if chips:
                steps[table].append(_buy_back(ledger, trade, chips))
    leaving = listed(ledger.name(value) for value in ledger.values if value < exchange.value)
    new = ledger.name(exchange.value)
    odd_chips = {
        OddChips.ROUND_UP: f"Give one {new} to anybody with odd chips left, and take those in.",
        OddChips.RACE: (
            f"Pool the odd chips, change them into {new} to the nearest chip, and draw for those: "
            "one lot for each odd chip, one win at most. Whoever would have nothing gets one."
        ),
    }
    closing = [
        f"Change everybody's {leaving} into {new}.",
        odd_chips[method],
        f"Check that no {leaving} chips are left, and note the value added.",
    ]
    return {table: [*opening, *closing] for table, opening in steps.items()}


def pile_advice(ledger: Ledger, players: int) -> str | None:
    """What to do once the leader probably sits behind too many chips."""
    if not players or not ledger.in_play:
        return None
    # The largest share to be expected when a whole is split at random.
    share = sum(1 / rank for rank in range(1, players + 1)) / players
    pile = share * chips_in(ledger.in_play)
    if pile <= LARGE_PILE:
        return None
    start = f"The leader probably has about {round(pile, -1):,.0f} chips."
    for value, chips in sorted(ledger.in_play, key=lambda part: -part[1]):
        for larger, spare in ledger.bank:
            if larger >= 4 * value and larger % value == 0:
                # Half of the colour stays, for antes and change.
                bundles = min(spare, ceil(chips * share / 2) * value // larger)
                if bundles:
                    return (
                        f"{start} Offer {bundles:,} {ledger.name(larger)} "
                        f"for {bundles * larger // value:,} {ledger.name(value)}."
                    )
    return f"{start} The bank has nothing larger to offer, so have them stacked in twenties."


def _buy_back(ledger: Ledger, trade: Trade, chips: int) -> str:
    wanted = trade.taken_in[-1][0]
    each = counted(trade.value // wanted, "chip")
    make_up = " Smaller chips may make up the amount." if wanted > ledger.smallest else ""
    return (
        f"Buy back {ledger.name(wanted)} with {chips:,} {ledger.name(trade.value)}, "
        f"{each} for one, from the biggest piles.{make_up}"
    )


def _shares(chips: int, tables: Mapping[int, int]) -> dict[int, int]:
    players = max(1, sum(tables.values()))
    marks = (-(-chips * seated // players) for seated in accumulate(tables.values(), initial=0))
    return {table: high - low for table, (low, high) in zip(tables, pairwise(marks), strict=True)}
