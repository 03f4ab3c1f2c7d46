"""What a player may write, and whose guess a Mirror card holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fermipoker.refusal import Refusal
from fermipoker.rules.number_words import SCALES
from fermipoker.rules.numbers import Range, read_number, read_range
from fermipoker.rules.spelling import in_words
from fermipoker.rules.units import letter_for
from fermipoker.rules.variants import GuessKind, Variants


@dataclass(frozen=True)
class Mirror:
    seat: int  # of the player who is named


Guess = Range | Mirror | None  # None is blank or unreadable


def read_guess(
    text: str, kind: GuessKind, decimal_mark: str | None = None, *, unit: str = ""
) -> Range:
    """`unit` is the question's, or its answer as typed: in metres, "55m" could mean two things."""
    _check_letter(text, unit, decimal_mark)
    if kind is GuessKind.RANGE:
        return read_range(text, decimal_mark)
    number = read_number(text, decimal_mark)
    digits = str(number.numerator * number.denominator)
    is_power = digits.rstrip("0") == "1" and 1 in (number.numerator, number.denominator)
    if kind is GuessKind.POWER and not is_power:
        raise Refusal(f"{in_words(number)} is not a power of ten, such as 100 or 1,000.")
    return Range(number, number)


def _check_letter(text: str, unit: str, decimal_mark: str | None) -> None:
    if (doubtful := letter_for(unit)) is None:
        return
    letter, word = doubtful
    bare = re.compile(rf"(?<=[0-9]) ?({letter})\b(?! (?!to\b){letter})", re.I)  # not 5M metres
    found = bare.search(text)
    if found and read_range(text, decimal_mark) != read_range(bare.sub("", text), decimal_mark):
        scale = next(name for name, value in SCALES.items() if value == SCALES[letter])
        word = word if word[1:] else "the unit"
        raise Refusal(f"Here “{found[1]}” could be {word} or {scale}: drop it, or write “{scale}”.")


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
