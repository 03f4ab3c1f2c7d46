"""Reads a guess as the variant in play asks for it."""

import re
from contextlib import suppress
from functools import lru_cache

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.answers import read_answer
from fermipoker.rules.numbers.numerals import tidied
from fermipoker.rules.numbers.parsing import read_ends
from fermipoker.rules.numbers.readings import read_against
from fermipoker.rules.numbers.words import ONES, TENS
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import GuessKind
from fermipoker_words.locales import ENGLISH, Locale


@lru_cache(maxsize=64)  # a command reads it to check, and again to decide
def read_guess(text: str, kind: GuessKind, locale: Locale = ENGLISH, *, unit: str = "") -> Range:
    """The range that is meant. `unit` may be a whole typed answer, such as "60 metres"."""
    return read_against(text, unit_in(unit, locale), kind, locale).range


def may_be_two_numbers(text: str, kind: GuessKind, locale: Locale) -> bool:
    """Whether a space that is read as grouping may stand for the dash of a range: "100 200"."""
    with suppress(Refusal):
        low, high = read_ends(text, locale)
        is_spaced = re.search(r"[0-9] [1-9][0-9]{2}", tidied(text))
        return kind is GuessKind.RANGE and low == high and bool(is_spaced)
    return False


def unit_in(unit_or_answer: str, locale: Locale = ENGLISH) -> str:
    """Both "metres" and "60 metres" give "metres"."""
    first_word = unit_or_answer.lower().replace("-", " ").partition(" ")[0]
    if any(map(str.isdecimal, unit_or_answer)) or first_word in (*ONES, *TENS, "a", "half"):
        with suppress(Refusal):
            return read_answer(unit_or_answer, decimal_mark=".", locale=locale).unit
    return unit_or_answer
