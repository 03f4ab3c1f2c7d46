"""Reads numbers and ranges as people write them, exactly."""

import re
from fractions import Fraction
from math import prod

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.rules.number_words import ONES, TENS
from fermipoker.rules.numerals import decimal_mark_in, tidied
from fermipoker.rules.quantity import ROUGHLY, Quantity, read_quantity
from fermipoker.rules.ranges import Range
from fermipoker.rules.units import METRES_OR_MILLION, same_unit

_MOST_JOINTS = 10
_OPEN_ENDED = re.compile(
    r"[<≤≥]|(?<!-)>|\+(?![0-9/ ]*[-0-9])"
    r"|\b(?:more|less|fewer|greater|least|most|upwards?|plus(?! or))\b"
    r"|^(?:over|under|above|below|up to|min)\b|\b(?:max|maximum|minimum|tops)\b"
    r"|\b(?:or|and) (?:over|under|above|below|up|higher|lower|beyond)\b",
    re.I,
)
_PLUS_OR_MINUS = re.compile(r"±|\+ ?/? ?-|plus or minus|give or take", re.I)
_JOINT = re.compile(
    r"\b(?:up to|to|through|until|till|bis)\b|(?<=[0-9])to|\.{2,}|--?>|--(?![0-9])|[-~→]", re.I
)
_HEDGE = re.compile(r"(?:\?+|[- ]ish| or so| or thereabouts)$", re.I)
_BRACKETED = re.compile(r"[\[(](.+?)(?:, |;|(?<=[0-9]) ?- ?)(.+?)[\])](?= ?[x×*]| [a-z]|$)", re.I)
# Nobody gives an estimate two idle decimals, but much of the world writes thousands like this.
_POINT_OR_THOUSANDS = re.compile(
    r"(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]00(?![0-9]|e| ?(?:[x×*]|bn|[a-z]+illion))", re.I
)
_LENGTH = re.compile(r"[0-9](?: ?(?:[kcm]m|(?:kilo|centi)?met(?:re|er)s?)| m)\b")
_HYPHENATED = re.compile(
    rf"\b({'|'.join(TENS)})-(?=(?:{'|'.join(list(ONES)[1:10])})\b)"
    r"|(?<=[a-z])-(?=hundred|thousand|[a-z]+illion|half|third|quarter|an?\b|and\b)"
    r"|(?<=[0-9])-(?=hundred|thousand|[a-z]+illion)",
    re.I,
)


def read_range(text: str, decimal_mark: str | None = None) -> Range:
    """The decimal mark, "." or ",", settles only what could be read both ways."""
    return _read(text, decimal_mark)[0]


def read_number(text: str, decimal_mark: str | None = None) -> Fraction:
    reading = read_range(text, decimal_mark)
    if reading.low != reading.high:
        raise Refusal("That is a range, and one number is needed.")
    return reading.low


def read_unit(text: str) -> str:
    """What stands after the number, such as "km²"; failing that, a currency before it."""
    return _read(text, ".")[1]


def is_ambiguous(text: str) -> bool:
    """Whether the value depends on the writer's decimal mark, as for "1,234" and "1.234"."""
    try:
        return read_range(text, ".") != read_range(text, ",")
    except Refusal:
        return False


def _read(text: str, decimal_mark: str | None) -> tuple[Range, str]:
    text = _prepared(text)
    mark = decimal_mark_in(text) or decimal_mark
    if mark is None and (numeral := _POINT_OR_THOUSANDS.search(text)):
        decimal, whole = numeral[0].rstrip("0").rstrip("."), numeral[0].replace(".", "")
        raise Refusal(f"“{numeral[0]}” could be {decimal} or {whole}, so write one of those.")
    if len(halves := _PLUS_OR_MINUS.split(text)) == 2:
        return _around(*(read_quantity(half, mark) for half in halves))
    if ends := _two_ends(text, mark):
        return _between(*ends)
    lone = read_quantity(text, mark)
    return Range(lone.value, lone.value), lone.unit or lone.currency


def _prepared(text: str) -> str:
    # Tidying spells some signs out, so it can make a text longer.
    if len(text) > limits.NUMBER_LENGTH or len(text := tidied(text)) > limits.NUMBER_LENGTH:
        raise Refusal(f"A number or range has at most {limits.NUMBER_LENGTH} characters.")
    text = _HEDGE.sub("", _HYPHENATED.sub(r"\1 ", text)) or text
    if not text:
        raise Refusal("Nothing is written.")
    if _OPEN_ENDED.search(text):
        raise Refusal("That is open at one end: give a number, or both ends of a range.")
    if re.search(r"[0-9]m\b(?! ?(?:per\b|/))", text) and _LENGTH.search(text):  # 500m-2km
        raise Refusal(METRES_OR_MILLION)
    years = re.fullmatch(r"(?:1[0-9]|20)([0-9]{2})-([0-9]{2})", text)
    if years and "00" < years[1] < years[2]:
        raise Refusal("Write both ends in full, as in 1990-1995.")
    if interval := _BRACKETED.match(text):
        return f"{interval[1]} to {interval[2]}{text[interval.end() :]}"
    # Two hyphens are a dash, unless the range starts below zero, as -40--10 does.
    return text if text.startswith("-") else text.replace("--", "-")


def _two_ends(text: str, mark: str | None) -> tuple[Quantity, Quantity] | None:
    """A dash may also be a sign or part of a unit, so each joint is tried in turn."""
    opening = re.match(rf"{ROUGHLY}(?:somewhere )?(?:(between)|from) ", text, re.I)
    text = text[opening.end() :] if opening else text
    joints = list(_JOINT.finditer(text))
    if opening and opening[1]:
        joints += re.finditer(r"\band\b|&", text, re.I)
    if len(joints) > _MOST_JOINTS:
        raise Refusal("That is more than one number or range.")
    refusal = Refusal("A range needs both its ends.") if opening else None
    for joint in joints:
        left, right = text[: joint.start()], text[joint.end() :]
        try:
            low = read_quantity(left, mark)
        except Refusal:
            continue
        try:
            return low, read_quantity(right, mark)
        except Refusal as cause:
            if re.match(r" ?\W?[0-9]", right):
                refusal = cause
    if refusal:
        raise refusal
    return None


def _between(first: Quantity, second: Quantity) -> tuple[Range, str]:
    unit = _shared_unit(first, second)
    ends = first.value * _shared_scale(first, second), second.value
    return Range(min(ends), max(ends)), unit


def _shared_scale(first: Quantity, second: Quantity) -> Fraction:
    """In 5-20k the k covers both ends; in 500-2k it cannot, or they would be out of order.

    The thousand in "two hundred to three hundred thousand" covers both as well.
    """
    both_hundreds = first.scales == second.scales[:1] == (Fraction(100),)
    if first.is_bare or both_hundreds:
        for start in range(both_hundreds, len(second.scales)):
            scale = prod(second.scales[start:], start=Fraction(1))
            bare = second.value / scale
            in_order = -bare <= first.value < bare or first.value < bare < 0
            # The scale must bring the ends closer in size: so in 2-3e-6, but not in 0.0001-5e-3.
            if in_order and (scale > 1) == (abs(first.value) < abs(second.value)):
                return scale
    return Fraction(1)


def _around(middle: Quantity, margin: Quantity) -> tuple[Range, str]:
    centre, reach = middle.value, abs(margin.value)
    if same_unit(margin.unit, "%") and not same_unit(middle.unit, "%"):
        reach, unit = abs(centre) * reach / 100, middle.unit or middle.currency
    else:
        unit = _shared_unit(middle, margin)
        if middle.is_bare and reach > abs(centre):  # 5 ± 1 million
            centre *= prod(margin.scales)
    return Range(centre - reach, centre + reach), unit


def _shared_unit(first: Quantity, second: Quantity) -> str:
    for one, other in ((first.unit, second.unit), (first.currency, second.currency)):
        if one and other and not same_unit(one, other):
            raise Refusal(f"The ends are in different units, “{one}” and “{other}”.")
    return second.unit or first.unit or first.currency or second.currency
