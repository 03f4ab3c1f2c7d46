"""Mirror cards, and whose guess each player ends up holding."""

from collections.abc import Sequence

from msgspec import Struct

from fermipoker.refusal import Refusal
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import Variants
from fermipoker_words.messages import Message, tr

ALREADY_USED = Message("{name} has already used their Mirror card.")


class Mirror(Struct, frozen=True):
    seat: int  # of the player who is named


Guess = Range | Mirror | None  # None is blank or unreadable


def lay_mirror(name: str, named_seat: int, variants: Variants, *, spent: bool) -> Mirror:
    """A Mirror card on that seat, if allowed. The event knows whether it is `spent`."""
    if not variants.mirror:
        raise Refusal(tr("This game is played without Mirror cards."))
    if spent:
        raise Refusal(ALREADY_USED(name=name))
    return Mirror(named_seat)


def chain(seat: int, guesses: Sequence[Guess]) -> list[int]:
    """The seat and each one that it leads to, until a written guess or a loop ends it."""
    seats = {seat: None}
    while isinstance(guess := guesses[seat], Mirror) and guess.seat not in seats:
        seat = guess.seat
        seats[seat] = None
    return list(seats)


def held_guesses(guesses: Sequence[Guess]) -> list[Range | None]:
    """The range that counts for each seat; None where it is invalid."""
    held: dict[int, Range | None] = {}
    for start in range(len(guesses)):
        seat, path = start, []
        while seat not in held:
            guess = guesses[seat]
            held[seat] = guess if isinstance(guess, Range) else None
            path.append(seat)
            if isinstance(guess, Mirror):
                seat = guess.seat
        held.update(dict.fromkeys(path, held[seat]))
    return [held[seat] for seat in range(len(guesses))]


def must_show(guesses: Sequence[Guess], folded: Sequence[bool]) -> list[int]:
    """Those still in, and whoever their Mirror cards lead to; nobody after a win by folds.

    Only the Mirror cards matter here, so this can be asked before any guess is known.
    """
    still_in = [seat for seat, gone in enumerate(folded) if not gone]
    if len(still_in) < 2:
        return []
    return sorted({shown for seat in still_in for shown in chain(seat, guesses)})
