"""Works out the chips in play by colour from what an event has recorded."""

from fermipoker.planning.colour_up import plan_colour_up, possible_smallest
from fermipoker.planning.ledger import Ledger, late_stack, opening_ledger
from fermipoker.planning.piles import payment, worth
from fermipoker.tournament.bank import Bank
from fermipoker.tournament.chips import stack_worth


def current_ledger(bank: Bank, stacks: int, players: int) -> Ledger:
    """`stacks` have been handed out and `players` are left.

    The colours are exact until somebody leaves or chips are coloured up, and an estimate after.
    """
    stack = stack_worth(bank.box)
    supplied = min((c.count // c.each for c in bank.box if c.each), default=0)
    whole = max(0, stacks - bank.returned // max(1, stack))
    ledger = opening_ledger(bank.box, min(whole, supplied))
    for _ in range(whole - supplied):
        ledger = ledger.after(paid_out=late_stack(ledger, stack))
    for value in possible_smallest(ledger.values):
        if value <= bank.values_in_play[0]:
            colour_up = plan_colour_up(ledger, value, players)
            ledger = colour_up.after(-worth(colour_up.exchange.taken_in) % value)
    missing = stacks * stack - bank.returned + bank.added - worth(ledger.in_play)
    if missing < 0:
        return ledger.after(taken_in=payment(ledger.in_play, -missing) or ())
    return ledger.after(paid_out=payment(ledger.spare, missing) or ())
