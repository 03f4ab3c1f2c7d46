"""Reads a guess as the variant in play asks for it."""

import re
from contextlib import suppress
from functools import lru_cache

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.answers import read_answer
from fermipoker.rules.numbers.numerals import tidied
from fermipoker.rules.numbers.readings import read_against
from fermipoker.rules.numbers.words import ONES, TENS
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import GuessKind
from fermipoker_words.locales import ENGLISH, Locale

_SPACED = r"[0-9]{1,3}( [0-9]{3}){1,9}"


@lru_cache(maxsize=64)  # a command reads it to check, and again to decide
def read_guess(text: str, kind: GuessKind, locale: Locale = ENGLISH, *, unit: str = "") -> Range:
    """The range that is meant. `unit` may be a whole typed answer, such as "60 metres"."""
    return read_against(text, unit_in(unit, locale), kind, locale).range


def may_be_two_numbers(text: str, kind: GuessKind) -> bool:
    """Whether a space that is read as grouping may stand for the dash of a range, as in "100 200".

    Nobody means "1 500" or "750 250" so: the ends would be far apart, or the wrong way round.
    """
    if kind is not GuessKind.RANGE or not re.fullmatch(_SPACED, figure := tidied(text)):
        return False
    groups = figure.split()
    ends = (("".join(groups[:at]), "".join(groups[at:])) for at in range(1, len(groups)))
    return any(high[0] != "0" and int(low) < int(high) <= 100 * int(low) for low, high in ends)


def unit_in(unit_or_answer: str, locale: Locale = ENGLISH) -> str:
    """Both "metres" and "60 metres" give "metres"."""
    first_word = unit_or_answer.lower().replace("-", " ").partition(" ")[0]
    if any(map(str.isdecimal, unit_or_answer)) or first_word in (*ONES, *TENS, "a", "half"):
        with suppress(Refusal):
            return read_answer(unit_or_answer, decimal_mark=".", locale=locale).unit
    return unit_or_answer
