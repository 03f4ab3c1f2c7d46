"""Reads a question's answer together with its unit, so that no scale or currency is lost."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.conversion import OtherUnit
from fermipoker.rules.numbers.languages import unit_in_english
from fermipoker.rules.numbers.parsing import read_ends, shared_unit
from fermipoker.rules.numbers.quantity import Quantity
from fermipoker.rules.numbers.readings import in_unit
from fermipoker.rules.numbers.unit_parts import split_scale, terms_of
from fermipoker.rules.numbers.words import SCALES, is_number_word, scale_meant_by
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import tr

_REMARK = re.compile(r"(?<=\S) (?:\((\D+|\D*[0-9]{4})\)|[-–—] (\D+))$")


@dataclass(frozen=True)
class Answer:
    value: Fraction
    unit: str  # holds no scale


def read_answer(
    text: str, unit: str = "", decimal_mark: str | None = None, locale: Locale = ENGLISH
) -> Answer:
    """Reads an answer. `unit` is from a field of its own: "335" in "millions" is 335 million."""
    scale, plain_unit = split_scale(unit := unit_in_english(unit.strip(), locale.language))
    if scale == 1 and text.isascii() and text.isdecimal() and len(text) <= 30:
        return Answer(Fraction(int(text)), unit)
    number, other = read_ends(_without_remark(text), locale, plain_unit, decimal_mark)
    if number.value != other.value:
        raise Refusal(tr("That is a range, and one number is needed."))
    own_unit = shared_unit(number, other)
    try:
        return Answer(in_unit(number, unit, locale) * scale, plain_unit or own_unit)
    except OtherUnit:
        if _contradicts(number, plain_unit):
            raise
    # The author has two words for one thing, as with "8 million residents" in "people".
    sign = number.currency or ("%" if number.unit.startswith("%") else "")
    value = in_unit(replace(number, currency="", unit=""), unit, locale) * scale
    return Answer(value, plain_unit if sign in plain_unit else f"{sign} {plain_unit}")


def scale_of(unit: str, locale: Locale) -> Fraction:
    return split_scale(unit_in_english(unit, locale.language))[0]


def is_scale_or_measure(remark: str) -> bool:
    """Whether a remark beside a number changes it, as "millions" or "km" do."""
    for word in re.findall(r"\w+", remark.lower()):
        if word in SCALES or is_number_word(word) or scale_meant_by(word) is not None:
            return True
    return any(term.measures or term.count != 1 for term in terms_of(remark))


def _without_remark(text: str) -> str:
    """Drops a remark such as "(a hexagon)", which as part of the unit would be a spoiler."""
    remark = _REMARK.search(text.strip()) if len(text) <= limits.NUMBER_LENGTH else None
    return text if not remark or is_scale_or_measure(remark[0]) else text.strip()[: remark.start()]


def _contradicts(number: Quantity, unit: str) -> bool:
    """Whether both name a measure, and not the same one."""
    own, given = terms_of(number.full_unit)[0], terms_of(unit)[0]
    differ = not own.measures & given.measures or own.power != given.power
    return bool(own.measures and given.measures and differ)
