"""Works out the chips in play by colour from what an event has recorded."""

from contextlib import suppress

from fermipoker.planning.chips.ledger import Ledger, late_stack, opening_ledger
from fermipoker.planning.chips.piles import Pile, payment, starting_stack, worth
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import Bank, Box, stack_worth


def stacks_supplied(plan: Box) -> int:
    """How many starting stacks the box holds."""
    return min((colour.count // colour.each for colour in plan if colour.each), default=0)


def current_ledger(bank: Bank, in_play: int) -> Ledger:
    """The chips that make up this worth, as far as the box has them.

    The colours are exact until somebody leaves or chips are coloured up, and an estimate after.
    """
    stack = stack_worth(bank.box)
    if bank.retired:
        ledger = Ledger(bank.box, bank.after_colour_up, bank.values_in_play[0])
    else:
        ledger = opening_ledger(bank.box, min(-(-in_play // stack), stacks_supplied(bank.box)))
    with suppress(Refusal):
        while in_play - worth(ledger.in_play) >= stack:
            ledger = ledger.after(paid_out=late_stack(ledger, stack))
    missing = in_play - worth(ledger.in_play)
    if missing < 0:
        return ledger.after(taken_in=payment(ledger.in_play, -missing) or ())
    return ledger.after(paid_out=payment(ledger.spare, missing) or ())


def made_up_stacks(plan: Box, stacks: int) -> list[Pile]:
    """Stacks of the same worth, for those whom the box can't give the plan's own.

    The list ends early where one would have too few of the smallest chips.
    """
    (smallest, each), found = starting_stack(plan)[0], list[Pile]()
    ledger = opening_ledger(plan, min(stacks, stacks_supplied(plan)))
    with suppress(Refusal):
        for _ in range(stacks - stacks_supplied(plan)):
            pile = late_stack(ledger, stack_worth(plan))
            if dict(pile).get(smallest, 0) < each:
                break
            found.append(pile)
            ledger = ledger.after(paid_out=pile)
    return found
