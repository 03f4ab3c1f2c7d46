"""Reads numbers and ranges as people write them, exactly."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import prod

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.conversion import conversion
from fermipoker.rules.numbers.languages import in_english
from fermipoker.rules.numbers.letters import METRES_OR_MILLION
from fermipoker.rules.numbers.numerals import decimal_mark_in, tidied
from fermipoker.rules.numbers.quantity import ROUGHLY, Quantity, read_quantity
from fermipoker.rules.numbers.spelling import as_exact_text, in_words
from fermipoker.rules.numbers.unit_parts import is_known_symbol, is_percentage, same_unit, terms_of
from fermipoker.rules.numbers.words import ONES, SCALES, TENS
from fermipoker.rules.ranges import Range
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import Message, tr

_MOST_JOINTS = 10
_SCALE_OR_UNIT = Message("Here “{unit}” could be a scale or a unit, so write the word out.")
_TOO_LONG = Message("A number or range has at most {most} characters.")
_OPEN_ENDED = re.compile(
    r"[<≤≥]|(?<!-)>|\+(?![0-9/ ]*[-0-9])"
    r"|\b(?:more|less|fewer|greater|least|most|upwards?|plus(?! or))\b"
    r"|^(?:over|under|above|below|up to|min)\b|\b(?:max|maximum|minimum|tops)\b"
    r"|\b(?:or|and) (?:over|under|above|below|up|higher|lower|beyond)\b",
    re.I,
)
_PLUS_OR_MINUS = re.compile(r"±|\+ ?/? ?-|plus or minus|give or take", re.I)
_JOINT = re.compile(
    r"\b(?:up to|to|through|thru|until|till|bis|or)\b|(?<=[0-9])to|\.{2,}|--?>|--(?![0-9])|[-~→]",
    re.I,
)
_FLOOR = r"(?:(?:min(?:imum)?|low|at least|more than|over|above)\b[.:=]?|>=?|≥) ?"
_CEILING = r"(?:(?:max(?:imum)?|high|at most|less than|under|below)\b[.:=]?|<=?|≤) ?"
_BOTH_BOUNDS = re.compile(
    rf"{_FLOOR}(.+?)[,;]? (?:and |but )?{_CEILING}(.+)"
    rf"|{_CEILING}(.+?)[,;]? (?:and |but )?{_FLOOR}(.+)"
    r"|(.+?) ?(?:<=?|≤) ?(?:[a-z]+|\?) ?(?:<=?|≤) ?(.+)"
    r"|(.+?) ?(?:>=?|≥) ?(?:[a-z]+|\?) ?(?:>=?|≥) ?(.+)",
    re.I,
)
_LISTED = re.compile(r"([^;]+?)(?:, | ?; ?)([^;]+)")
_STRAY_SPACE = re.compile(r"(?<![0-9.,])[0-9]{1,2}, [0-9]{3}(?![0-9.,])|[0-9], 0[0-9]")
_HEDGE = re.compile(r"(?:[?!]+|[- ]?ish| or so| or thereabouts| maybe| roughly| approx\.?)+$", re.I)
_BRACKETED = re.compile(r"[\[(](.+?)(?:, |;|(?<=[0-9]) ?- ?)(.+?)[\])](?= ?[x×*]| [a-z]|$)", re.I)
# Nobody gives an estimate two idle decimals, but much of the world writes thousands like this.
_POINT_OR_THOUSANDS = re.compile(
    r"(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]00(?![0-9]|e| ?(?:[x×*]|bn|[a-z]+illion))", re.I
)
_COMMA_OR_THOUSANDS = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2},000(?![0-9]|e)", re.I)
_ENGLISH_ONLY = re.compile(r"(?<=[0-9 ])(?:b|t|tr?n|mm|mil|bill?|trill?)\b", re.I)
_LENGTH = re.compile(r"[0-9](?: ?(?:[kcm]m|(?:kilo|centi)?met(?:re|er)s?)| m)\b")
_HYPHENATED = re.compile(
    rf"\b({'|'.join(TENS)})-(?=(?:{'|'.join(list(ONES)[1:10])})\b)"
    r"|(?<=[a-z])-(?=hundred|thousand|[a-z]+illion|half|third|quarter|an?\b|and\b)"
    r"|(?<=[0-9])-(?=hundred|thousand|[a-z]+illion)",
    re.I,
)


def read_range(text: str, decimal_mark: str | None = None, locale: Locale = ENGLISH) -> Range:
    """Reads a number or a range. The decimal mark settles only what can be read both ways."""
    first, second = read_ends(text, locale, decimal_mark=decimal_mark)
    shared_unit(first, second)
    return Range(*sorted((first.value, second.value)))


def read_number(text: str, decimal_mark: str | None = None, locale: Locale = ENGLISH) -> Fraction:
    reading = read_range(text, decimal_mark, locale)
    if reading.low != reading.high:
        raise Refusal(tr("That is a range, and one number is needed."))
    return reading.low


def is_ambiguous(text: str, locale: Locale = ENGLISH) -> bool:
    """Whether the value depends on the writer's decimal mark, as for "1,234" and "1.234"."""
    try:
        return read_range(text, ".", locale) != read_range(text, ",", locale)
    except Refusal:
        return False


def read_ends(
    text: str, locale: Locale, unit: str = "", decimal_mark: str | None = None
) -> tuple[Quantity, Quantity]:
    """Both ends as written, each with the scale and unit that it shares with the other.

    A lone number is both ends. `unit` is the question's, and settles what a letter means.
    """
    text = _prepared(text, unit, locale.language)
    ends = _ends(text, decimal_mark_in(text) or decimal_mark or _usual_mark(text, locale), unit)
    for short in [] if locale.is_plain_english else _ENGLISH_ONLY.findall(text):
        is_unit = short in (ends[0].unit[: len(short)], ends[1].unit[: len(short)])
        if not is_unit and SCALES[short.lower()] in (*ends[0].scales, *ends[1].scales):
            raise Refusal(
                tr(
                    "“{short}” is another number in each language, so write the word out.",
                    short=short,
                )
            )
    return ends


def _usual_mark(text: str, locale: Locale) -> str:
    """The locale's decimal mark, unless the text has the look of somebody used to the other."""
    if locale.decimal_mark == ",":
        numeral = _COMMA_OR_THOUSANDS.search(text)
    else:
        numeral = _POINT_OR_THOUSANDS.search(text)
        if locale.group_mark != ",":  # in Switzerland, a comma is neither mark
            numeral = numeral or re.search(r"(?<![0-9.,])[1-9][0-9]{0,2},[0-9]{3}\b", text)
    if numeral:
        decimal, whole = numeral[0].rstrip("0").rstrip(".,"), re.sub("[.,]", "", numeral[0])
        decimal = re.sub(r"([.,][0-9]{3})$", r"\g<1>0", decimal)
        raise Refusal(
            tr(
                "“{numeral}” could be {decimal} or {whole}, so write one of those.",
                numeral=numeral[0],
                decimal=decimal,
                whole=whole,
            )
        )
    return locale.decimal_mark


def _ends(text: str, mark: str, unit: str) -> tuple[Quantity, Quantity]:
    if len(halves := _PLUS_OR_MINUS.split(text)) == 2:
        middle, margin = (read_quantity(half, mark, unit) for half in halves)
        return _around(middle, margin, unit)
    if ends := _two_ends(text, mark, unit):
        return _between(*ends, unit)
    try:
        lone = read_quantity(text, mark, unit)
    except Refusal:
        if ends := _listed_ends(text, mark, unit):
            return _between(*ends, unit)
        raise
    return lone, lone


def check_ends_are_whole(first: Quantity, second: Quantity, locale: Locale) -> None:
    """Refuses "3-4,000,000", "3-2 million" and "2 million to 3", whose 3 is likely 3 million."""
    short, full = sorted((first, second), key=lambda end: end.value)
    if not short.is_bare or short.value <= 0 or full.value < 100 * short.value:
        return
    if full.is_grouped and not full.scales:
        scale = Fraction(1000) ** ((len(str(int(full.value))) - 1) // 3)
        is_doubtful = short.value < full.value / scale <= 10 * short.value
    else:
        scale = prod(full.scales, start=Fraction(1))
        is_doubtful = full.value / scale < short.value < 10 * full.value / scale
    if is_doubtful and scale >= 1000:
        why = Message("“{short}” could be short for {full}. Write that, or else {as_typed}.")
        written, meant = (in_words(short.value * times, locale) for times in (1, scale))
        as_typed = as_exact_text(Range(short.value, full.value), locale)
        raise Refusal(why(short=written, full=meant, as_typed=as_typed))


def shared_unit(first: Quantity, second: Quantity) -> str:
    """The one unit of both ends, where there is no question's unit to convert them to."""
    for one, other in ((first.unit, second.unit), (first.currency, second.currency)):
        if one and other and not same_unit(one, other):
            raise Refusal(
                tr("The ends are in different units, “{one}” and “{other}”.", one=one, other=other)
            )
    return second.full_unit or first.full_unit


def _prepared(text: str, unit: str, language: str) -> str:
    """The text in tidy English, with bounds and intervals rewritten as "A to B"."""
    # Tidying spells some signs out, so it can make a text longer.
    if len(text) > limits.NUMBER_LENGTH or len(text := tidied(text)) > limits.NUMBER_LENGTH:
        raise Refusal(_TOO_LONG(most=limits.NUMBER_LENGTH))
    text = _without_scale_like_unit(text, unit, language)
    if language == "fr" and terms_of(unit)[0].is_money and re.search(r"[0-9] ?cents?$", text):
        raise Refusal(_SCALE_OR_UNIT(unit="cents"))
    text = in_english(text, language)
    text = _HEDGE.sub("", _HYPHENATED.sub(r"\1 ", text)) or text
    if not text:
        raise Refusal(tr("Nothing is written."))
    if bounds := _BOTH_BOUNDS.fullmatch(text):
        text = " to ".join(filter(None, bounds.groups()))
    if _OPEN_ENDED.search(text):
        raise Refusal(tr("That is open at one end: give a number, or both ends of a range."))
    if not unit and re.search(r"[0-9]m\b(?! ?(?:per\b|/))", text) and _LENGTH.search(text):
        raise Refusal(METRES_OR_MILLION())  # 500m-2km
    years = re.fullmatch(r"(?:1[0-9]|20)([0-9]{2})-([0-9]{2})", text)
    if years and "00" < years[1] < years[2]:
        raise Refusal(tr("Write both ends in full, as in 1990-1995."))
    if interval := _BRACKETED.match(text):
        return f"{interval[1]} to {interval[2]}{text[interval.end() :]}"
    # Two hyphens are a dash, unless the range starts below zero, as -40--10 does.
    return text if text.startswith("-") else text.replace("--", "-")


def _without_scale_like_unit(text: str, unit: str, language: str) -> str:
    """Drops a unit that looks like a scale, such as "grand pianos" or the French "lacs"."""
    first = in_english(unit.partition(" ")[0], language).lower()
    if first not in SCALES or len(first) < 3:
        return text
    before = "[0-9]" if first == "hundred" else r"\w"  # "deux cents" is still 200
    return re.sub(rf"(?i)(?<={before})(?: de | |(?<=[0-9])){re.escape(unit)}\b", "", text)


def _two_ends(text: str, mark: str | None, unit: str) -> tuple[Quantity, Quantity] | None:
    """Reads "3 to 5" or "3-5". A dash may be a sign or in a unit, so each is tried in turn."""
    opening = re.match(rf"{ROUGHLY}(?:somewhere )?(?:(between)|from) ", text, re.I)
    text = text[opening.end() :] if opening else text
    joints = list(_JOINT.finditer(text))
    if opening and opening[1]:
        joints += re.finditer(r"\band\b|&", text, re.I)
    if len(joints) > _MOST_JOINTS:
        raise Refusal(tr("That is more than one number or range."))
    refusal = Refusal(tr("A range needs both its ends.")) if opening else None
    for joint in joints:
        left, right = text[: joint.start()], text[joint.end() :]
        try:
            low = read_quantity(left, mark, unit)
        except Refusal as cause:
            refusal = cause if opening and re.search("[0-9]", left) else refusal
            continue
        try:
            return low, read_quantity(right, mark, unit)
        except Refusal as cause:
            if re.match(r" ?\W?[0-9]", right):
                refusal = cause
    if refusal:
        raise refusal
    return None


def _listed_ends(text: str, mark: str | None, unit: str) -> tuple[Quantity, Quantity] | None:
    """Reads two ends that are only listed, as in "200, 600"."""
    if listed := _LISTED.fullmatch(text):
        if _STRAY_SPACE.search(text):
            raise Refusal(tr("That could be one number or two. Drop the space, or write “to”."))
        with suppress(Refusal):
            return read_quantity(listed[1], mark, unit), read_quantity(listed[2], mark, unit)
    return None


def _between(first: Quantity, second: Quantity, unit: str) -> tuple[Quantity, Quantity]:
    """Gives each end the scale, currency and unit that were written only at the other."""
    if not unit:
        _check_for_a_lost_scale(first, second)
        _check_for_a_lost_scale(second, first)
    in_one_unit = not first.unit or not second.unit or same_unit(first.unit, second.unit)
    if in_one_unit and (scale := _shared_scale(first, second)) != 1:
        first = replace(first, value=first.value * scale, scales=(scale,), is_bare=False)
    if not first.full_unit:
        has_its_own = first.value > 10 * second.value > 0  # the 800 of "800-1.2 km" is no km
        first = replace(first, unit="" if has_its_own else second.unit, currency=second.currency)
    elif not second.currency and first.currency:
        second = replace(second, currency=first.currency)
        first = replace(first, unit=first.unit or second.unit)
    return first, second


def _check_for_a_lost_scale(end: Quantity, other: Quantity) -> None:
    """Refuses "2t" or "4 nb" beside "500b": its letters are more likely a scale than a unit."""
    is_short = end.unit.isalpha() and len(end.unit) <= 2
    is_doubtful = is_short and (end.unit in ("m", "mm", "t", "L") or not is_known_symbol(end.unit))
    if is_doubtful and end.is_bare and other.scales and not other.unit:
        raise Refusal(_SCALE_OR_UNIT(unit=end.unit))


def _shared_scale(first: Quantity, second: Quantity) -> Fraction:
    """The scale that the first end takes from the second: 1,000 in 5-20k, but 1 in 500-2k.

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


def _around(middle: Quantity, margin: Quantity, unit: str) -> tuple[Quantity, Quantity]:
    """The ends of "50 ± 10" or "50 ± 20%"."""
    centre, reach = middle.value, abs(margin.value)
    if is_percentage(margin.unit) and not is_percentage(middle.unit or unit):
        reach = abs(centre) * reach / 100
    elif middle.full_unit and margin.full_unit and not same_unit(middle.unit, margin.unit):
        reach *= conversion(margin.full_unit, middle.full_unit).factor
    else:
        shared_unit(middle, margin)
        currency = middle.currency or margin.currency
        middle = replace(middle, unit=middle.unit or margin.unit, currency=currency)
        if middle.is_bare and reach > abs(centre):  # 5 ± 1 million
            centre *= prod(margin.scales)
            middle = replace(middle, scales=margin.scales)
        elif margin.is_bare and reach * prod(middle.scales) < abs(centre):  # 5 million ± 1
            reach *= prod(middle.scales)
    middle = replace(middle, is_bare=False)
    return replace(middle, value=centre - reach), replace(middle, value=centre + reach)
