"""Digits as people write them: any script, any grouping, either decimal mark."""

import re
import unicodedata
from fractions import Fraction

from fermipoker.refusal import Refusal
from fermipoker_words.messages import tr

NUMERAL = r"(?:[0-9]+(?:[.,'_][0-9]+| [0-9]{3}(?![0-9/]))*|[.,][0-9]+)"

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
_LOWERED = str.maketrans(_RAISED, "0123456789+-")
_LOOKALIKES = {
    **dict.fromkeys("−‐‑‒–—―﹣", "-"),
    **dict.fromkeys("’‘ʼ´`٬", "'"),
    **dict.fromkeys("✕✖⋅·∙", "×"),
    **dict.fromkeys("〜∼", "~"),
    **dict.fromkeys("⁄∕", "/"),
    "٫": ".",
}
_GROUPED = re.compile(
    r"[1-9][0-9]{0,2}(?P<mark>[.,'_ ])[0-9]{3}(?:(?P=mark)[0-9]{3})*"
    r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"  # lakhs and crores
)
_TWO_ROUND_NUMBERS = re.compile("[1-9][0-9]+,[1-9][0-9]+00")  # 1000,2000 is no decimal


def tidied(text: str) -> str:
    """The same text with one spelling for digits, dashes, spaces and powers."""
    text = re.sub(rf"(?<=\d)[{_RAISED}]+", lambda power: "^" + power[0].translate(_LOWERED), text)
    text = re.sub(r"(?<=\d)·(?=\d)(?!10\^)", ".", text)
    text = re.sub(r"(?<=\d)\.(?=10\^)", "×", text)  # 3.10^6, as in French
    text = text if text.isascii() else "".join(map(_plain, text))
    return " ".join(re.sub(r"- ?(?= [0-9]/)", "-", text).split())


def _plain(character: str) -> str:
    if character.isascii() or character in _RAISED or "₀" <= character <= "₉":
        return character
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf":  # invisible, and common in pasted text
        return ""
    plain = unicodedata.normalize("NFKC", character)
    return " " + plain.replace("⁄", "/") if "⁄" in plain else plain


def numeral_value(numeral: str, decimal_mark: str | None) -> Fraction:
    """The numeral's value. The mark matters only if it can be read both ways, as 1,234 can."""
    readings = _readings(numeral)
    if not readings or (decimal_mark != "," and _TWO_ROUND_NUMBERS.fullmatch(numeral)):
        raise Refusal(
            tr("The digits of “{numeral}” are grouped in a way that is not clear.", numeral=numeral)
        )
    return readings.get(decimal_mark or ".", next(iter(readings.values())))


def decimal_mark_in(text: str) -> str | None:
    """The decimal mark that the text gives away: a comma for "1,5" and for "1.000.000"."""
    numerals = re.findall(NUMERAL, tidied(text))
    readings = [_readings(one) for one in numerals if not _TWO_ROUND_NUMBERS.fullmatch(one)]
    marks = {mark for reading in readings if len(reading) == 1 for mark in reading}
    return marks.pop() if len(marks) == 1 else None


def _readings(numeral: str) -> dict[str, Fraction]:
    """The numeral's value under each decimal mark with which it makes sense."""
    readings = {}
    for mark in ".,":
        whole, _, decimals = numeral.partition(mark)
        whole, decimals = whole or "0", decimals.replace(" ", "") or "0"
        if decimals.isdigit() and (whole.isdigit() or _GROUPED.fullmatch(whole)):
            readings[mark] = Fraction(f"{re.sub('[^0-9]', '', whole)}.{decimals}")
    return readings
