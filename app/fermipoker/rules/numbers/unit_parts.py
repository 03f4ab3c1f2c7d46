"""Takes a unit apart: "million tonnes of CO₂ per person a year"."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from math import prod

from msgspec import Struct

from fermipoker.rules.numbers.measures import MOST_WORDS, Measure, measures_spelled, stem
from fermipoker.rules.numbers.numerals import tidied
from fermipoker.rules.numbers.words import PLAIN_SCALES, SCALES

_SHORTHAND = {
    r"%|\b(?:per ?cent|pct|prozent|por ?ciento|pour ?cents?)\b": "per 100",
    r"‰|\bpromille\b": "per 1000",
    r"\b(?:parts per million|ppm)\b": "per million",
    r"\b(?:parts per billion|ppb)\b": "per billion",
    r"\bmph\b": "miles per hour",
    r"\b(?:kph|kmh|kmph|stundenkilometern?)\b": "km per hour",
    r"\bknots?\b": "nautical miles per hour",
    r"\b(?:annually|yearly)\b": "per year",
    r"\bmonthly\b": "per month",
    r"\bweekly\b": "per week",
    r"\bdaily\b": "per day",
    r"\bper (?:capita|head)\b": "per person",
    r"\bsq(?=km|m\b|ft|mi)|\bquadrat(?=\w*meter)|\bq(?=k?m\b)": "square ",
    r"\bkubik(?=\w*meter)": "cubic ",
    r"\b(?:cuadrados?|carrés?)\b": "squared",
    r"\b(?:c[uú]bicos?|(?<=tres )cubes|(?<=tre )cube)\b": "cubed",
    r"\b(?:pro|je|por|par|al|am|im)\b(?= \w)": "per",
    r"(?<=\bU)\.S\.": "S",
    r"^['′]$": "foot",
    r"(?<=°) ": "",
    r"(?<=[0-9])[, ](?=000)": "",
}
_PER = re.compile(r"(?i:\b(?:per|each|every)\b)|\ban? |/")
_TOKEN = re.compile(r"[0-9]{1,30}|[^\W\d_]{0,2}\$|°?[^\W\d_]+|[^\w\s.,()^*'-]")
_POWERS_BEFORE = {"square": 2, "sq": 2, "cubic": 3, "cu": 3}
_POWERS_AFTER = {"2": 2, "squared": 2, "3": 3, "cubed": 3}
_IDLE = ("of", "the", "de", "d")
_MONEY = r"(?:[$£€¥₹]|USD|EUR|GBP|CHF)"
_SCALE = re.compile(
    rf"(?i:\(?(?:\bin )?(?<![\w-])(?P<words>(?:(?:{'|'.join(PLAIN_SCALES)})\b\.? ?)+)(?![\w-]))"
    r"(?:of\b|\))?"
    rf"|(?:(?<=[$£€¥₹])|(?<=[$£€¥₹] )|(?<=USD |EUR |GBP |CHF ))(?P<letter>[kKmMbB])\b"
    rf"|^(?P<first>[kM])(?= \w|{_MONEY})|^(?P<sign>[千万萬亿億])"
    r"|^(?:[x×] ?|in )?(?:[1'’]?(?P<noughts>(?:,?000){1,5})s?|10\^(?P<power>[0-9]{1,2}))"
    r"\b(?: of\b)?"
)


class Term(Struct, frozen=True):
    """What stands before, between or after the "per"s of a unit."""

    count: Fraction  # the 100 of "per 100 km"
    measures: frozenset[Measure]  # those it could be; none for things that are counted
    power: int
    words: frozenset[str]  # the stems of all its other words

    @property
    def bases(self) -> set[str]:
        return {measure.base for measure in self.measures}

    @property
    def is_money(self) -> bool:
        return any(measure.is_money for measure in self.measures)


def split_scale(unit: str) -> tuple[Fraction, str]:
    """As in "million km", "people (thousands)" and "$bn": the scale, and the unit without it."""
    unit = tidied(unit) if re.match("[x×]? ?10", unit) else unit  # 10⁶
    found = _SCALE.search(_PER.split(unit)[0])
    if found is None:
        return Fraction(1), unit
    if found["noughts"] or found["power"]:
        scale = 10 ** int(found["power"] or found["noughts"].count("0"))
    else:
        words = found["words"] or found["letter"] or found["first"] or found["sign"]
        scale = prod(
            SCALES[word] for word in re.findall(r"\w+", words.casefold()) if word in SCALES
        )
    rest = f"{unit[: found.start()]} {unit[found.end() :]}"
    return Fraction(scale), " ".join(rest.split()).strip(", ")


@lru_cache(maxsize=1024)
def terms_of(unit: str) -> tuple[Term, ...]:
    """Splits a unit at each "per". The first term is what is measured or counted."""
    unit = unicodedata.normalize("NFKC", unit).replace("º", "°")
    for short, spelled in _SHORTHAND.items():
        unit = re.sub(short, spelled, unit, flags=re.I)
    return tuple(_term(_TOKEN.findall(part)) for part in _PER.split(unit))


def is_known_symbol(word: str) -> bool:
    """Whether it is a measure, such as "kg", or short for one, such as "mph"."""
    return word.lower() in ("x", "db", "rpm") or not any(term.words for term in terms_of(word))


def same_unit(first: str, second: str) -> bool:
    return terms_of(first) == terms_of(second)


def is_percentage(unit: str) -> bool:
    top, *rates = terms_of(unit)
    return not top.measures and any(rate.count == 100 and not rate.measures for rate in rates)


def _term(tokens: list[str]) -> Term:
    count, power = Fraction(1), 1
    while tokens and (tokens[0].isdecimal() or tokens[0].lower() in ("k", *PLAIN_SCALES)):
        if tokens[0] in ("k", "K") and count == 1:
            break
        first = tokens.pop(0)
        count *= int(first) if first.isdecimal() else SCALES[first.lower()]
    start = int(bool(tokens) and tokens[0].lower() in _POWERS_BEFORE)
    # A word before a measure changes it, as in "dog years", so only one that leads is taken.
    for end in range(min(len(tokens), start + MOST_WORDS), start, -1):
        if measures := measures_spelled(tokens[start:end]):
            rest = tokens[end:]
            if start:
                power = _POWERS_BEFORE[tokens[0].lower()]
            elif rest and rest[0].lower() in _POWERS_AFTER:
                power = _POWERS_AFTER[rest.pop(0).lower()]
            return Term(count, measures, power, _stems(rest))
    return Term(count, frozenset(), power, _stems(tokens))


def _stems(tokens: list[str]) -> frozenset[str]:
    return frozenset(stem(token) for token in tokens if token.lower() not in _IDLE)
