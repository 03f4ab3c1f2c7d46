"""The four betting rounds of one question."""

from collections.abc import Iterable, Sequence

from fermipoker.refusal import Refusal
from fermipoker.rules.actions import Action, ActionKind, Choices, Stakes
from fermipoker.rules.pots import unmatched
from fermipoker_words.messages import tr

ROUNDS = 4

# Looking a member up on its enum costs as much as the rest of an action.
_FOLD, _CHECK, _CALL, _BET, _RAISE, _ALL_IN = ActionKind


class Betting:
    """Seats are counted clockwise from the first to act. Only `play` changes a hand.

    A hand is rebuilt from its actions, so undoing one is building it again without.
    """

    def __init__(
        self,
        stakes: Stakes,
        stacks: Sequence[int],
        names: Sequence[str],
        actions: Iterable[Action] = (),
    ) -> None:
        if len(stacks) < 2 or min(stacks) <= 0:
            raise Refusal(tr("A question needs at least two players, each with chips."))
        self.stakes = stakes
        self.names = names
        self.starting_stacks = tuple(stacks)
        self.stacks = list(stacks)  # what each has not put in
        self.folded = [False] * len(stacks)
        self.actions: list[Action] = []
        self.round = 0
        self.turn: int | None = None  # None once the betting is over
        self._still_in = len(stacks)
        self._open_round()
        self._post()
        self._with_chips = [seat for seat, stack in enumerate(self.stacks) if stack]
        self._waiting = self._with_chips.copy()
        self._move_on()
        for action in actions:
            self.play(action)

    @property
    def paid(self) -> list[int]:
        """What each has put in on this question, antes included."""
        return [start - now for start, now in zip(self.starting_stacks, self.stacks, strict=True)]

    @property
    def pot(self) -> int:
        """Everything put in, this round's bets included."""
        return sum(self.starting_stacks) - sum(self.stacks)

    @property
    def behind(self) -> list[int]:
        """The stacks with what nobody matched, which goes back as soon as the betting is over."""
        back = unmatched(self.paid) if self.turn is None else [0] * len(self.stacks)
        return [stack + more for stack, more in zip(self.stacks, back, strict=True)]

    @property
    def at_stake(self) -> int:
        """The pot as the table sees it, without what has gone back."""
        return sum(self.starting_stacks) - sum(self.behind)

    @property
    def won_by_folds(self) -> bool:
        return self._still_in == 1

    @property
    def at_showdown(self) -> bool:
        return self.turn is None and not self.won_by_folds

    @property
    def reveals_due(self) -> int:
        """How far the card may be read: 0 the question, 1 and 2 the hints, 3 the answer."""
        return (ROUNDS if self.at_showdown else self.round) - 1

    def choices(self) -> Choices | None:
        """What the player whose turn it is may do; None once the betting is over."""
        seat = self.turn
        if seat is None:
            return None
        stack, bet = self.stacks[seat], self.bets[seat]
        call = min(self.highest - bet, stack)
        moves = (_FOLD, _CALL if call else _CHECK)
        if self._why_no_raise(seat):
            return Choices(seat, (*moves, _ALL_IN) if call == stack else moves, call, None, None)
        least = min(self._least_total(), bet + stack)
        more = _RAISE if self.highest else _BET
        return Choices(seat, (*moves, more, _ALL_IN), call, least, bet + stack)

    def play(self, action: Action) -> None:
        """Takes the action, or refuses it with the reason and the legal choices."""
        seat, move = action.seat, action.move
        if seat != self.turn:
            raise self._refusal(tr("That is out of turn."))
        if move is _CHECK:
            if self.highest > self.bets[seat]:
                raise self._refusal(tr("A check is not possible with a bet to match."))
        elif move is _FOLD:
            self.folded[seat] = True
            self._still_in -= 1
            self._with_chips.remove(seat)
        elif move is _CALL:
            self._call(seat)
        elif move is _ALL_IN:
            self._go_all_in(seat)
        else:
            self._raise(seat, action.to)
        self._acted_at[seat] = self.highest
        self.actions.append(action)
        del self._waiting[0]
        self._move_on()

    def _open_round(self) -> None:
        self.round += 1
        self.bets = [0] * len(self.stacks)  # in this round
        self.highest = 0
        self._full_raise = self.stakes.ante
        self._acted_at: dict[int, int] = {}  # the highest bet when each last acted

    def _post(self) -> None:
        """Takes the antes or the blinds."""
        ante = self.stakes.ante
        if not self.stakes.blinds:
            self.stacks = [stack - ante if stack > ante else 0 for stack in self.stacks]
            return
        self.highest = ante  # even where the big blind cannot pay it all
        for seat, blind in ((-2, ante // 2), (-1, ante)):
            self.bets[seat] = min(blind, self.stacks[seat])
            self.stacks[seat] -= self.bets[seat]

    def _call(self, seat: int) -> None:
        owed = self.highest - self.bets[seat]
        if not owed:
            raise self._refusal(tr("There is no bet to call."))
        self._pay(seat, owed)

    def _go_all_in(self, seat: int) -> None:
        total = self.bets[seat] + self.stacks[seat]
        if total > self.highest:
            self._raise(seat, total)
        else:
            self._call(seat)

    def _raise(self, seat: int, total: int) -> None:
        if fault := self._why_no_raise(seat) or self._fault_in_amount(seat, total):
            raise self._refusal(fault)
        self._full_raise = max(self._full_raise, total - self.highest)
        self.highest = total
        place = self._with_chips.index(seat)
        self._waiting = self._with_chips[place:] + self._with_chips[:place]
        self._pay(seat, total - self.bets[seat])

    def _pay(self, seat: int, amount: int) -> None:
        if amount >= self.stacks[seat]:
            amount = self.stacks[seat]
            self._with_chips.remove(seat)
        self.stacks[seat] -= amount
        self.bets[seat] += amount

    def _move_on(self) -> None:
        """Passes the turn on, into the next round if this one is over."""
        if len(self._with_chips) < 2:
            self.turn = self._last_to_match()
        elif self._waiting:
            self.turn = self._waiting[0]
        elif self.round < ROUNDS:
            self._open_round()
            self._waiting = self._with_chips.copy()
            self.turn = self._waiting[0]
        else:
            self.turn = None

    def _last_to_match(self) -> int | None:
        """The seat of the only player with chips, if they still have an all-in to match."""
        if self.won_by_folds or not self._with_chips:
            return None
        seat = self._with_chips[0]
        self.highest = max(self.bets)  # less than a big blind that was not paid in full
        return seat if self.bets[seat] < self.highest else None

    def _least_total(self) -> int:
        least = self.highest + self._full_raise
        return least + -least % self.stakes.smallest_chip

    def _why_no_raise(self, seat: int) -> str:
        highest, bets, stacks = self.highest, self.bets, self.stacks
        if bets[seat] + stacks[seat] <= highest:
            return tr("There are not enough chips for a raise.")
        if seat in self._acted_at and highest - self._acted_at[seat] < self._full_raise:
            return tr("An all-in for less than a full raise does not reopen the betting.")
        for other in self._with_chips:
            if other != seat and bets[other] + stacks[other] > highest:
                return ""
        return tr("No opponent could match any of a raise.")

    def _fault_in_amount(self, seat: int, total: int) -> str:
        everything = self.bets[seat] + self.stacks[seat]
        if total == everything:
            return ""
        if total > everything:
            return tr("{total} is more than the stack allows.", total=total)
        if total < self._least_total():
            if self.highest:
                return tr("{total} is less than the least raise.", total=total)
            return tr("{total} is less than the least bet.", total=total)
        if total % self.stakes.smallest_chip:
            return tr(
                "{total} cannot be paid in chips of {chip}.",
                total=total,
                chip=self.stakes.smallest_chip,
            )
        return ""

    def _refusal(self, reason: str) -> Refusal:
        choices = self.choices()
        if choices is None:
            return Refusal(tr("The betting is over."))
        name, moves = self.names[choices.seat], choices.in_words()
        return Refusal(reason, tr("{name} may {moves}.", name=name, moves=moves))
