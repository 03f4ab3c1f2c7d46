"""Converts from the unit that a player wrote to the question's, exactly or not at all."""

from fractions import Fraction

from msgspec import Struct

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.measures import Measure, stem
from fermipoker.rules.numbers.spelling import in_words
from fermipoker.rules.numbers.unit_parts import Term, terms_of
from fermipoker_words.active import figure_locale
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed

# Words that add nothing to a measure of this base.
_SAYS_NOTHING = {
    "kelvin": ("degrees", "Grad", "grados", "degrés", "deg", "°"),
    "month": ("ad", "ce"),
    "meter": ("tall", "high", "long", "wide", "deep", "thick", "hoch", "lang", "breit", "tief"),
}
_ZEROS = {"degC": Fraction("273.15"), "degF": Fraction("459.67") * 5 / 9}  # in kelvin


class Conversion(Struct, frozen=True):
    factor: Fraction = Fraction(1)
    offset: Fraction = Fraction(0)  # between scales of temperature

    def __call__(self, number: Fraction) -> Fraction:
        return number * self.factor + self.offset


SAME = Conversion()


class OtherUnit(Refusal):
    """What was written is not the unit, and no conversion is known."""


def conversion(written: str, unit: str) -> Conversion:
    """The one way from the `written` unit to `unit`. Refuses if there is none, or several.

    Part of a unit stands for all of it: "litres" for "litres of milk a day".
    """
    (top, *rates), (wanted, *wanted_rates) = terms_of(written), terms_of(unit)
    ways = _ways(top, wanted) if top.measures or top.words or top.count != 1 else {SAME}
    for rate in rates:
        found = next(filter(None, (_ways(rate, other) for other in wanted_rates)), set())
        ways = {Conversion(way.factor / per.factor) for way in ways for per in found}
    if len(ways) == 1:
        return ways.pop()
    if ways:
        sizes = sorted(Fraction(f"{float(way.factor):.3g}") for way in ways)
        raise Refusal(
            tr(
                "From “{written}” to {unit} there is more than one conversion: times {factors}. "
                "Give the number in {unit}.",
                written=written,
                unit=unit,
                factors=listed((in_words(size, figure_locale()) for size in sizes), "or"),
            )
        )
    pairs = zip(terms_of(written), terms_of(unit), strict=False)
    if any(one.bases | other.bases == {"second", "month"} for one, other in pairs):
        raise Refusal(
            tr(
                "Months and years vary in length, so “{written}” can't be converted exactly. "
                "Give the number in {unit}.",
                written=written,
                unit=unit,
            )
        )
    raise OtherUnit(
        tr(
            "“{written}” is neither a scale nor a unit that converts to {unit}.",
            written=written,
            unit=unit,
        )
    )


def _ways(written: Term, wanted: Term) -> set[Conversion]:
    """Every conversion that the two terms allow."""
    idle = {stem(word) for base in wanted.bases for word in _SAYS_NOTHING.get(base, ())}
    if not written.words - idle <= wanted.words or not written.count or not wanted.count:
        return set()
    ratio = written.count / wanted.count
    if not written.measures:
        # "5%" is no number of litres per person, nor of anything per 100 km.
        comparable = written.words or (not wanted.measures and wanted.count != 1)
        return {Conversion(ratio)} if comparable else set()
    if not wanted.measures:
        return {SAME} if written.power == 1 and _is_named_in(written, wanted) else set()
    if written.power == wanted.power and _is_the_same(written, wanted):
        return {Conversion(ratio)}
    ways = {
        _between(one, written.power, other, wanted.power)
        for one in written.measures
        for other in wanted.measures
    }
    # "°C warmer" is a difference, and whether the offset applies can't be told.
    return {
        Conversion(way.factor * ratio, way.offset)
        for way in ways
        if way and not (way.offset and wanted.words)
    }


def _is_the_same(written: Term, wanted: Term) -> bool:
    """Whether both are one measure. "Gallons" are the question's gallons; "tons" may differ."""
    if written.measures == wanted.measures:
        return True
    tons = "gram" in written.bases and not written.is_money
    return wanted.measures < written.measures and not tons


def _is_named_in(written: Term, wanted: Term) -> bool:
    """Whether the measure is among the unit's words, as "days" is in "Earth days"."""
    return any(stem(measure.name) in wanted.words for measure in written.measures)


def _between(one: Measure, power: int, other: Measure, other_power: int) -> Conversion | None:
    if (one.base, one.power * power) != (other.base, other.power * other_power):
        return None
    if one.base == "kelvin" and power != 1:
        return None
    offset = _ZEROS.get(one.name, 0) - _ZEROS.get(other.name, 0)
    return Conversion(one.size**power / other.size**other_power, offset / other.size)
