"""Reads a guess as the variant in play asks for it."""

import re

from fermipoker.refusal import Refusal
from fermipoker.rules.number_words import SCALES
from fermipoker.rules.numbers import read_number, read_range
from fermipoker.rules.ranges import Range
from fermipoker.rules.spelling import in_words
from fermipoker.rules.units import letter_for
from fermipoker.rules.variants import GuessKind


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
