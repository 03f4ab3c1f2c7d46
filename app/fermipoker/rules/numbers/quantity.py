"""Reads one number with its sign, scales and unit: "about $2.4 billion a year"."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.letters import is_scale
from fermipoker.rules.numbers.measures import stem
from fermipoker.rules.numbers.numerals import NUMERAL, numeral_value
from fermipoker.rules.numbers.unit_parts import is_known_symbol, terms_of
from fermipoker.rules.numbers.units import checked_unit
from fermipoker.rules.numbers.words import ONES, PARTS, SCALES, TENS
from fermipoker_words.messages import tr

LARGEST_EXPONENT = 150

ROUGHLY = (
    r"(?:(?:about|around|roughly|approximately|approx|circa|ca|c|some|maybe|perhaps|nearly|almost"
    r"|exactly|like|probably|i think|i guess)(?![a-z$])\.? ?|[~≈≃≅=] ?)*"
)
_CURRENCY = r"(?:[a-z]{0,2}\$|[¢-¥₠-⃀]|usd|eur|gbp|chf|jpy|cny|inr|cad|aud|rs\.?)"
_SIGN = r"(?:[-+]|minus |negative )"
_OPENING = re.compile(rf"{ROUGHLY}({_SIGN})? ?(?:({_CURRENCY}) ?(?(1)|({_SIGN})?))?", re.I)
_EXPONENT = (
    r" ?(?:\^|\*\*|to the(?: power(?: of)?)?) ?[({]?([-+]?[0-9]+)[)}]?"
    r"(?:(?:st|nd|rd|th)(?: power)?\b)?"
)
# Before a power of ten, the mark in 1.496e8 and 1,496E+08 groups no thousands.
_MANTISSA = re.compile(
    r"[1-9](?:\.[0-9]{3} ?(?:e[-+]?[0-9]|[x×*] ?10\^)|,[0-9]{3}e[-+]?[0-9])", re.I
)
_WORD = re.compile(r" ?([a-z]+(?![^\W\d²³])|[百千万萬亿億백천만억])", re.I)


@dataclass(frozen=True)
class Quantity:
    value: Fraction
    scales: tuple[Fraction, ...]  # those it ends in, which the other end of a range may share
    is_bare: bool  # with no scale and no power, so that it may share the other end's
    currency: str
    unit: str
    is_grouped: bool = False  # its digits end in a group of noughts, as in 4,000,000
    is_fraction: bool = False  # written as one, as "a half" and 1/3 are

    @property
    def full_unit(self) -> str:
        """With its currency: "$ a year". In "$5 US dollars" the words say it all."""
        if not self.currency or terms_of(self.unit)[0].is_money:
            return self.unit
        return f"{self.currency} {self.unit}".strip()


def read_quantity(text: str, decimal_mark: str | None, unit: str = "") -> Quantity:
    """Reads one number from `tidied` text. `unit` is the question's, where it is known."""
    return _Reader(text.strip(), decimal_mark, unit).quantity()


def _power(base: Fraction, exponent: str) -> Fraction:
    if abs(int(exponent)) > 4 * LARGEST_EXPONENT or (base == 0 and int(exponent) <= 0):
        raise _out_of_reach()
    return base ** int(exponent)


def _fits_below(term: Fraction, addition: Fraction) -> bool:
    """Whether the addition only fills the noughts at the end of the term."""
    return term % Fraction(10) ** len(str(int(addition))) == 0


def check_size(value: Fraction) -> None:
    if value and not Fraction(1, 10**LARGEST_EXPONENT) <= value <= 10**LARGEST_EXPONENT:
        raise _out_of_reach()


def _out_of_reach() -> Refusal:
    return Refusal(
        tr(
            "That number is beyond what can be judged, 10^-{most} to 10^{most}.",
            most=LARGEST_EXPONENT,
        )
    )


class _Reader:
    """Takes the parts of a number off the front of the text, one after another."""

    def __init__(self, text: str, decimal_mark: str | None, unit: str) -> None:
        opening = _OPENING.match(text)
        assert opening is not None  # every part of it is optional
        self.rest = text[opening.end() :]
        self.decimal_mark = decimal_mark
        self.negative = (opening[1] or opening[3] or "+") != "+"
        self.currency = opening[2] or ""
        self.scales: list[Fraction] = []
        self.is_bare = True
        self.is_grouped = self.is_fraction = False
        self.question_unit = unit

    def quantity(self) -> Quantity:
        value = self._sum()
        check_size(value)
        unit = self._unit()
        signed = -value if self.negative else value
        form = self.is_grouped, self.is_fraction and value < 1
        return Quantity(signed, tuple(self.scales), self.is_bare, self.currency, unit, *form)

    def _unit(self) -> str:
        written = self.rest.strip(" .,")
        if not written or written.casefold() == self.question_unit.casefold():
            return written
        unit = checked_unit(self.rest)
        # Chinese, Japanese and Korean have no letter case, and put no space after a number.
        stuck = re.match(r"[^\W\d_²³]+", self.rest)
        if stuck and stuck[0].lower() != stuck[0].upper() and not is_known_symbol(stuck[0]):
            own_words = terms_of(self.question_unit)[0].words
            if stem(stuck[0]) not in own_words:
                raise Refusal(tr("“{stuck}” is neither a scale nor a known unit.", stuck=stuck[0]))
        return unit

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest, re.I | re.A):
            self.rest = self.rest[found.end() :]
        return found

    def _sum(self) -> Fraction:
        """Reads a whole number, as in "two million, three hundred and five thousand"."""
        count = self._count()
        if count is None:
            raise Refusal(tr("That is not a number or a range, such as 3 million or 200 to 600."))
        terms = [count]
        while True:
            self.scales = []
            while (scale := self._scale()) is not None:
                self._multiply(terms, scale)
            if not self.scales:
                break
            last, before = self.scales[-1], self.rest
            if self._take(r" and a half\b"):
                terms.append(last / 2)
                break
            count = self._count() if self._take(r",? (?:and )?(?!an? )") else None
            if count is None or not 1 <= count < last:
                self.rest = before
                break
            terms.append(count)
        if terms[1:] and terms[-1] < 1000 and terms[-2] >= 10**6:  # "1 million 5" may be 1.5
            raise Refusal(tr("The last part of that number needs a scale of its own."))
        return sum(terms, Fraction(0))

    def _multiply(self, terms: list[Fraction], scale: Fraction) -> None:
        """A scale covers the smaller terms before it: (three hundred and five) thousand."""
        covered = terms.pop()
        while terms and terms[-1] < scale:
            covered += terms.pop()
        check_size(covered * scale)
        # Only "five million three thousand" goes on; "5 million 3 million" is two numbers.
        if terms and not _fits_below(terms[-1], covered * scale):
            raise Refusal(tr("That is more than one number or range."))
        terms.append(covered * scale)
        self.scales.append(scale)
        self.is_bare = False

    def _count(self) -> Fraction | None:
        count = self._digits()
        if count is None:
            count = self._words()
        if count is None:
            return self._article()
        if part := self._take(r" and (?:a|one)[ -](half|third|quarter)\b"):
            return count + PARTS[part[1].lower()]
        return count * self._part()

    def _article(self) -> Fraction | None:
        """Reads the count in "a million", "half a dozen" and a bare "million"."""
        article = self._take(r"an? ")
        if (part := self._part()) != 1:
            return part
        word = self.rest.partition(" ")[0].lower()
        is_named = word in SCALES and len(word) > 3 and not word.endswith("s")
        return Fraction(1) if is_named and (article or not self.scales) else None

    def _part(self) -> Fraction:
        part = self._take(rf"[ -]?({'|'.join(PARTS)})s?(?:(?: of)?[ -]an?\b|$|(?= \w+illion))")
        self.is_fraction |= bool(part)
        return PARTS[part[1].lower()] if part else Fraction(1)

    def _digits(self) -> Fraction | None:
        if fraction := self._take(r"(?:([0-9]+) )?([0-9]+) ?/ ?([0-9]+(?:,[0-9]{3})*)"):
            self.is_fraction = True
            below = int(fraction[3].replace(",", ""))
            if below == 0:
                raise Refusal(tr("A number cannot be divided by zero."))
            if 1 < (above := int(fraction[2])) < below and gcd(above, below) > 1:  # 200/600
                raise Refusal(tr("That could be one number or two. Use a dash for a range."))
            return int(fraction[1] or 0) + Fraction(above, below)
        numeral = self._take(NUMERAL)
        if numeral is None:
            return None
        mantissa = _MANTISSA.match(numeral[0] + self.rest)
        value = numeral_value(numeral[0], numeral[0][1] if mantissa else self.decimal_mark)
        self.is_grouped = bool(re.search(r"[.,' ]000$", numeral[0]))
        if power := self._take(_EXPONENT):
            self.is_bare = False
            return _power(value, power[1])
        return value

    def _words(self) -> Fraction | None:
        ones = "|".join(ONES)
        digits = "|".join(list(ONES)[:10])
        if found := self._take(rf"({'|'.join(TENS)})(?:[ -]?(?!zero)({digits}))?\b"):
            whole = TENS[found[1].lower()] + ONES[(found[2] or "zero").lower()]
        elif found := self._take(rf"({ones})\b"):
            whole = ONES[found[1].lower()]
        else:
            return None
        point = self._take(rf" point((?: (?:{digits})\b)+)")
        decimals = [str(ONES[word]) for word in point[1].lower().split()] if point else ["0"]
        return Fraction(f"{whole}.{''.join(decimals)}")

    def _scale(self) -> Fraction | None:
        power = self._take(rf" ?(?:[x×*]|times) ?10{_EXPONENT}") or self._take(r" ?e([-+]?[0-9]+)")
        if power:
            return _power(Fraction(10), power[1])
        found = _WORD.match(self.rest)
        if found is None or not self._is_scale(found[0], self.rest[found.end() :]):
            return None
        self.rest = self.rest[found.end() :]
        return Fraction(SCALES[found[1].lower()])

    def _is_scale(self, written: str, rest: str) -> bool:
        word = written.lstrip()
        if word.lower() not in SCALES or (word.lower() == "grand" and rest.strip()):  # grand pianos
            return False
        is_scaled = not self.is_bare and self.scales != [100]
        if is_scaled and (word in ("m", "mm", "t", "K") or written == " M"):
            return False  # after a scale or a power, m is metres, K is kelvin and M is molar
        if word.lower() == "mil" and rest.lower().startswith(" mil"):
            raise Refusal(tr("Here “mil” could be thousand or million, so write the word out."))
        return bool(self.currency) or is_scale(written, rest, self.question_unit)
