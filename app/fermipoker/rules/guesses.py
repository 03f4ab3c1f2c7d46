"""What a player may write, and whose guess a Mirror card holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers import Range, read_number, read_range
from fermipoker.rules.spelling import in_words
from fermipoker.rules.variants import GuessKind, Variants


@dataclass(frozen=True)
class Mirror:
    seat: int  # of the player who is named


Guess = Range | Mirror | None  # None is blank or unreadable


def read_guess(text: str, kind: GuessKind, decimal_mark: str | None = None) -> Range:
    if kind is GuessKind.RANGE:
        return read_range(text, decimal_mark)
    number = read_number(text, decimal_mark)
    digits = str(number.numerator * number.denominator)
    is_power = digits.rstrip("0") == "1" and 1 in (number.numerator, number.denominator)
    if kind is GuessKind.POWER and not is_power:
        raise Refusal(f"{in_words(number)} is not a power of ten, such as 100 or 1,000.")
    return Range(number, number)


def lay_mirror(name: str, named_seat: int, variants: Variants, *, spent: bool) -> Mirror:
    """The event keeps track of spent cards, since they stay spent at a new table."""
    if not variants.mirror:
        raise Refusal("This game is played without Mirror cards.")
    if spent:
        raise Refusal(f"{name} has already used their Mirror card.")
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
