"""Reads a file's answers, whose decimal mark may show only in the file as a whole."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from fermipoker import limits
from fermipoker.exchange.question_drafts import Draft
from fermipoker.exchange.table import DateCell, NumberCell
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers import is_ambiguous, read_range, read_unit
from fermipoker.rules.numerals import decimal_mark_in
from fermipoker.rules.units import same_unit

DECIMAL_MARKS = {"point": ".", "comma": ","}

_DATE = re.compile(
    r"\d{1,4}([./-])\d{1,2}\1\d{2,4}|\d{4}-\d\d-\d\d.*"
    r"|\d\d?[-.] ?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\.?",
    re.IGNORECASE,
)
_WHOLE_NUMBER = re.compile(r"[0-9]{1,30}")
_ROUND_THOUSANDS = re.compile(r"\b[1-9]\d{0,2}\.\d\d0\b")
_MARKED = re.compile(r"[.,]\d")
_PROSE_SAMPLE = 200


class UnreadAnswer(Refusal):
    """Its reason gives nothing away. The number reader's, in `detail`, may quote the answer."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.detail = detail


class AmbiguousAnswer(UnreadAnswer):
    """It can be read once the decimal mark is known."""


def decimal_mark_of(drafts: Sequence[Draft], separator: str) -> str | None:
    """From the answers; failing them, from the hints, if the separator does not disagree."""
    typed = [draft["answer"] for draft in drafts if not isinstance(draft["answer"], NumberCell)]
    if marks := _marks(answer[: limits.NUMBER_LENGTH] for answer in typed):
        return marks.pop() if len(marks) == 1 else None
    parts = ("question", "hint 1", "hint 2")
    prose = (
        draft[part][: limits.TEXT_LENGTH] for draft in drafts[:_PROSE_SAMPLE] for part in parts
    )
    marks = _marks(prose)
    # Spreadsheets separate with commas only where the decimal mark is a point. But nobody
    # there writes 384.400, while an online sheet exports just that from a German locale.
    if separator == "," and not any(map(_ROUND_THOUSANDS.search, typed)):
        marks.add(".")
    return marks.pop() if len(marks) == 1 and (separator, *marks) != (";", ".") else None


def read_answer(draft: Draft, decimal_mark: str | None) -> tuple[Fraction, str]:
    """The value and the unit, which is the answer's own where the file gives no other."""
    text = draft["answer"]
    if not text:
        raise UnreadAnswer("The answer is missing.")
    if isinstance(text, DateCell) or _DATE.fullmatch(text):
        raise UnreadAnswer("The answer has become a date or a time. Type it again as a number.")
    if _WHOLE_NUMBER.fullmatch(text):
        return Fraction(int(text)), str(draft["unit"])
    if isinstance(text, NumberCell):
        decimal_mark = "."
    elif decimal_mark is None and is_ambiguous(text):
        raise AmbiguousAnswer(
            "The answer is ambiguous: its point or comma may mark decimals or thousands. "
            "Choose the decimal mark, or write it without a mark for thousands."
        )
    if re.search(r"\dm$", text) and _asks_for_metres(draft):
        raise UnreadAnswer("The answer's “m” could be metres or million. Write the word out.")
    try:
        reading = read_range(text, decimal_mark)
        unit = draft["unit"] or read_unit(text)
    except Refusal as refusal:
        raise UnreadAnswer("The answer can't be read as a number.", str(refusal)) from None
    if reading.low != reading.high:
        raise UnreadAnswer("The answer is a range, and one number is needed.")
    return reading.low, str(unit)


def _marks(texts: Iterable[str]) -> set[str]:
    return {mark for text in texts if _MARKED.search(text) and (mark := decimal_mark_in(text))}


def _asks_for_metres(draft: Draft) -> bool:
    lengths = r"\bmet(?:re|er)s\b|\bhow (?:tall|high|long|deep|wide|far)\b"
    if draft["unit"]:
        return same_unit(draft["unit"], "m")
    return bool(re.search(lengths, draft["question"], re.IGNORECASE))
