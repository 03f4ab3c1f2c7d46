"""Reads a file's answers, whose decimal mark may show only in the file as a whole."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from fermipoker import limits
from fermipoker.exchange.question_checks import scale_asked_in
from fermipoker.exchange.question_drafts import Draft
from fermipoker.exchange.table import DateCell, NumberCell
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.answers import Answer, read_answer, scale_of
from fermipoker.rules.numbers.numerals import decimal_mark_in
from fermipoker.rules.numbers.parsing import is_ambiguous
from fermipoker.rules.numbers.words import SCALES, scale_meant_by
from fermipoker_words.locales import Locale
from fermipoker_words.messages import Message, tr

DECIMAL_MARKS = {"point": ".", "comma": ","}
AMBIGUOUS = Message("The answer is ambiguous: its point or comma may mark decimals or thousands.")
_UNCLEAR_SCALE = Message(
    "The answer's scale differs between languages. Write the number in digits."
)
_UNREADABLE = Message(
    "The answer can't be read as a number in the question's unit. Put the number alone in its "
    "cell: no range and no sentence."
)

_DATE = re.compile(
    r"\d{1,4}([./-])\d{1,2}\1\d{2,4}|\d{4}-\d\d-\d\d.*"
    r"|\d\d?[-.] ?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\.?",
    re.IGNORECASE,
)
_MARKED = re.compile(r"(?<![\d'’])\d++(?:['’ ]\d{3})*+(?:[.,]\d+)+")
_ROUND = re.compile(r"[1-9]\d{0,2}[.,]\d\d0")
_COUNTS = re.compile(r"how many|population|wie ?viele|cu[aá]nt[oa]s|combien d", re.I)
_LETTERS_ASKED_FOR = {
    "m": re.compile(r"\bm[eè]t(?:re|er|ro)[sn]?\b", re.I),
    "K": re.compile(r"\bkelvin|\bhow (?:hot|cold|warm)\b|wie (?:heiß|kalt|warm)|temp[eé]rat", re.I),
}
_COMMON_WORDS = {
    language: re.compile(rf"\b(?:{words})\b")
    for language, words in {
        "en": "how|what|the|than|many",
        "de": "wie|viele|der|und|ist|frage|hinweis|antwort",
        "es": "cuánt[oa]s?|cuál|qué|los|más|pregunta|respuesta",
        "fr": "combien|quel|quelle|est|les|réponse|indice",
    }.items()
}
_PROSE = ("question", "hint 1", "hint 2")
_OTHER_MARK = {".": ",", ",": "."}


class UnreadAnswer(Refusal):
    """An answer was refused. The reason is safe to show; its cause may quote the answer."""


def decimal_mark_of(drafts: Sequence[Draft], separator: str, locale: Locale) -> str | None:
    """The file's decimal mark, by its answers, locale and hints; None if they disagree."""
    typed = list(_numerals(drafts, ["answer"]))
    prose = list(_numerals(drafts[:500], _PROSE))
    if not (marks := set(map(_proved_by, typed)) - {None}):
        marks = set(map(_proved_by, prose)) - {None}
        if not locale.is_plain_english:
            return locale.decimal_mark if marks <= {locale.decimal_mark} else None
        # Spreadsheets separate with commas only where the decimal mark is a point. But nobody
        # there writes 384.400, while an online sheet exports just that from a German locale.
        if separator == "," and "," not in map(_suggested_by, typed):
            marks.add(".")
        elif separator == ";" and marks == {"."}:
            return None
    signs = Counter(filter(None, map(_suggested_by, typed + prose)))
    mark = marks.pop() if len(marks) == 1 else None
    return mark if mark and 5 * signs[_OTHER_MARK[mark]] <= signs.total() else None


def mark_for(draft: Draft, mark: str | None) -> str | None:
    """The file's decimal mark, unless this question's own numbers speak against it."""
    signs = map(_suggested_by, _numerals([draft], ("answer", *_PROSE)))
    return (
        None if mark and re.search("[.,]", draft["answer"]) and _OTHER_MARK[mark] in signs else mark
    )


def answer_of(draft: Draft, decimal_mark: str | None, locale: Locale) -> Answer:
    text, unit = draft["answer"], str(draft["unit"] or draft["counted in"])
    if not text:
        raise UnreadAnswer(tr("The answer is missing."))
    if isinstance(text, DateCell) or _DATE.fullmatch(text):
        raise UnreadAnswer(tr("The answer has become a date or a time. Type it again as a number."))
    locale = locale if text.isdigit() and not unit else _locale_of(draft, locale)
    own, common = (scale_of(one, locale) for one in (unit, draft["counted in"]))
    if own == 1 < common:
        unit = f"{common} {unit}"  # "people", under the heading "Answer (millions)"
    if isinstance(text, NumberCell):
        decimal_mark = "."
    elif decimal_mark is None and not text.isdigit() and is_ambiguous(text, locale):
        raise UnreadAnswer(AMBIGUOUS())
    if not unit and _last_letter_is_unclear(text, draft["question"]):
        raise UnreadAnswer(tr("The answer's last letter could be a unit or a scale. Write it out."))
    try:
        answer = read_answer(text, unit, decimal_mark, locale)
    except Refusal as refusal:
        raise UnreadAnswer(_UNREADABLE()) from refusal
    first_word = answer.unit.lower().partition(" ")[0]
    is_cans = (locale.language, first_word) == ("de", "dosen")  # in English, a slip for dozen
    if first_word == "mil" or (
        first_word.isalpha() and not is_cans and scale_meant_by(first_word) is not None
    ):
        raise UnreadAnswer(_UNCLEAR_SCALE())
    scale = scale_asked_in(draft["question"])
    words = re.findall(r"[^\W\d]{3,}", f"{text} {unit}".lower())
    is_short = abs(answer.value) < scale and not SCALES.keys() & words
    return replace(answer, value=answer.value * scale) if is_short else answer


def _locale_of(draft: Draft, locale: Locale) -> Locale:
    """The locale to read an answer in: with the question's own language, if that shows."""
    prose = " ".join([draft.headings, *(draft[field][:300] for field in _PROSE)]).lower()
    counts = {language: len(words.findall(prose)) for language, words in _COMMON_WORDS.items()}
    language = max(counts, key=lambda one: (counts[one], one == locale.language))
    if language != "en":
        return replace(locale, language=language)
    number = f"{draft['answer']} {draft['unit']}"
    if locale.language != "en" and counts["en"] and re.search(r"\b(?:b|tr)illion", number):
        raise UnreadAnswer(_UNCLEAR_SCALE())
    if locale.language == "en" and not counts["en"] and re.search(r"(?i)\d ?mil\b", number):
        raise UnreadAnswer(_UNCLEAR_SCALE())
    return locale


def _last_letter_is_unclear(text: str, question: str) -> bool:
    """Whether the m of 162m could be metres, or the K of 300K kelvin, at this question."""
    letter = re.fullmatch(r"[^$£€]*\d(m| ?K)", text)
    if letter is None:
        return False
    asked_for = _LETTERS_ASKED_FOR[letter[1][-1]].search(question)
    return bool(asked_for or (letter[1] == "m" and not _COUNTS.search(question)))


def _numerals(drafts: Sequence[Draft], fields: Sequence[str]) -> Iterable[str]:
    """The first few numerals with a point or a comma, from each of these fields."""
    for text in (draft[field] for draft in drafts for field in fields):
        if not isinstance(text, NumberCell):
            yield from (one[0] for one in islice(_MARKED.finditer(text[: limits.TEXT_LENGTH]), 8))


_proved_by = lru_cache(1_000)(decimal_mark_in)


def _suggested_by(numeral: str) -> str | None:
    """The likely decimal mark. Decimals seldom end in a nought, so 900.000 suggests a comma."""
    return _OTHER_MARK[numeral[-4]] if _ROUND.fullmatch(numeral) else _proved_by(numeral)
