"""Keeps count of the chips in play and in the bank, by colour."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product

from fermipoker.planning.chips.piles import Pile, as_pile, payment, starting_stack, up_to, worth
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import Box, by_value
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import listed

_NOT_IN_THE_BANK = Message("That takes {chips}, with only {number} in the bank.")
_NOT_IN_PLAY = Message("That takes {chips}, with only {number} in play.")


@dataclass(frozen=True)
class Ledger:
    """Whatever is valued and not in play is in the bank. Below `smallest`, chips are retired."""

    plan: Box
    in_play: Pile
    smallest: int
    assumed: Pile = ()  # of the bank: handed in by those who left, in colours that nobody noted

    @property
    def bank(self) -> Pile:
        out = dict(self.in_play)
        return as_pile({c.value: c.count - out.get(c.value, 0) for c in by_value(self.plan)})

    @property
    def spare(self) -> Pile:
        """The part of the bank that may still go into play."""
        return tuple(part for part in self.bank if part[0] >= self.smallest)

    @property
    def values(self) -> list[int]:
        """The values that are not retired, smallest first."""
        return [colour.value for colour in by_value(self.plan) if colour.value >= self.smallest]

    def colour(self, value: int) -> str:
        return next(colour.shown_name for colour in self.plan if colour.value == value)

    def name(self, value: int) -> str:
        """As in "Blue (100)"."""
        return f"{self.colour(value)} ({figure(value)})"

    def spelled(self, pile: Pile) -> str:
        """As in "8 Red (50) and 6 Blue (100)"."""
        return listed(chips_of(chips, self.name(value)) for value, chips in pile)

    def after(self, *, paid_out: Pile = (), taken_in: Pile = ()) -> "Ledger":
        """The ledger once the bank has paid out some chips and taken others in."""
        self._check(paid_out, self.bank, _NOT_IN_THE_BANK)
        self._check(taken_in, self.in_play, _NOT_IN_PLAY)
        in_play = Counter(dict(self.in_play)) + Counter(dict(paid_out)) - Counter(dict(taken_in))
        return replace(self, in_play=as_pile(in_play))

    def _check(self, wanted: Pile, stock: Pile, too_few: Message) -> None:
        for value, chips in wanted:
            if chips > (there := dict(stock).get(value, 0)):
                raise Refusal(too_few(chips=self.spelled(((value, chips),)), number=there))


def chips_of(number: int, colour: str) -> str:
    return tr("{number} {colour}", context="chips, as in “8 Red”", number=number, colour=colour)


def opening_ledger(plan: Box, stacks: int) -> Ledger:
    """The ledger once this many starting stacks are handed out."""
    stack = starting_stack(plan)
    if not stack:
        raise Refusal(tr("The chips have no values yet."))
    dealt = as_pile({value: each * stacks for value, each in stack})
    return Ledger(plan, (), by_value(plan)[0].value).after(paid_out=dealt)


def late_stack(ledger: Ledger, amount: int) -> Pile:
    """Chips for one more player: of a starting stack what the bank has, and the rest in others.

    Where that leaves a rest which can't be paid, the larger chips of the stack give way first.
    A single chip that is worth it all is the last resort.
    """
    bank, usual = Counter(dict(ledger.spare)), starting_stack(ledger.plan)
    for largest, values in product((amount // 2, amount), range(len(usual), -1, -1)):
        kept = Counter(dict(usual[:values])) & bank
        rest = payment(up_to(as_pile(bank - kept), largest), amount - worth(as_pile(kept)))
        if rest is not None:
            return as_pile(kept + Counter(dict(rest)))
    raise Refusal(
        tr("The bank cannot make a stack of {amount} from the chips that it has.", amount=amount)
    )
