"""What can be wrong with a question. No sentence here quotes one, as the host may be playing."""

import re
from collections.abc import Container
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import product

from fermipoker import limits
from fermipoker.exchange.pack import unscored_keys
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.numerals import NUMERAL, tidied
from fermipoker.rules.numbers.parsing import read_number
from fermipoker.rules.numbers.spelling import as_decimal
from fermipoker.rules.numbers.unit_parts import same_unit
from fermipoker.rules.numbers.words import SCALES
from fermipoker.tournament.question import Question
from fermipoker_words.messages import tr

MOST_TOPICS = 20

_NO_MARKS = str.maketrans("", "", "-.,'_ ")
_HOW_MANY = "how many|wie ?viele|cuánt[oa]s|combien d[e’']"
_WHAT_IS_COUNTED = re.compile(rf"(?:{_HOW_MANY}) ?(\w+(?: \w+){{0,3}})", re.IGNORECASE)
_ASKED_IN = re.compile(
    rf"(?:{_HOW_MANY}|(?:^|[,(] ?)[ie]n| [ie]n(?= \w+\.?[?)])) "
    r"(?:(?P<trillion>trillion|billionen)|(?P<billion>billion|milliard|mrd|miles de millones)"
    r"|(?P<million>million|mio|millones)|(?P<thousand>thousand|tausend|millier|miles(?= de )))"
    r"(?:s|en)?(?![\w-])",
    re.IGNORECASE,
)
_FIGURE = re.compile(
    rf"(?<![\w.,])(?P<digits>(?P<numeral>{NUMERAL})(?:e[-+]?[0-9]+|(?: ?[×x*] ?10)?\^-?[0-9]+)?)"
    r"(?: ?(?P<word>[a-z]+))?",
    re.IGNORECASE,
)


def faults(question: Question, known_keys: Container[str] = ()) -> list[str]:
    """Why it can't be played, or added to the questions that have the `known_keys`."""
    found = [] if question.text.strip() else [tr("The question is missing.")]
    long = {
        tr("The question"): question.text,
        tr("The source"): question.source,
        tr("The working"): "".join(question.working),
    }
    for number, hint in enumerate(question.hints, 1):
        long[tr("Hint {number}", number=number)] = hint
        if not hint.strip():
            found.append(tr("Hint {number} is missing.", number=number))
    short = {
        tr("The title"): question.title,
        tr("The unit"): question.unit,
        tr("The theme"): question.theme,
        tr("The author's name"): question.author,
        tr("A topic"): max(question.topics, key=len, default=""),
    }
    for parts, most in ((long, limits.TEXT_LENGTH), (short, limits.NAME_LENGTH)):
        for part in (part for part, text in parts.items() if len(text) > most):
            found.append(tr("{part} is longer than {most} characters.", part=part, most=most))
    if len(question.topics) > MOST_TOPICS:
        found.append(tr("There are more than {most} topics.", most=MOST_TOPICS))
    if question.key in unscored_keys():
        found.append(tr("This is a practice, casual or example question, which is never scored."))
    elif question.key in known_keys:
        found.append(tr("This is a duplicate of a question that is there already."))
    return found


def warnings(question: Question) -> list[str]:
    """What deserves a second look. It may be meant, so the question can still be played."""
    found = [
        tr("Hint {number} contains the answer.", number=number)
        for number, hint in enumerate(question.hints, 1)
        if _contains(hint, question.answer)
    ]
    if question.hints[0] and question.hints[0].casefold() == question.hints[1].casefold():
        found.append(tr("The two hints are the same."))
    if scale_asked_in(question.text) > 1:
        found.append(tr("The question's words hold a scale, but guesses count in full. Reword it."))
    return found


def scale_asked_in(text: str) -> int:
    """A million for "How many million people…?" and "…, in millions?"."""
    found = _ASKED_IN.search(text[: limits.TEXT_LENGTH])
    return SCALES[found.lastgroup] if found and found.lastgroup else 1


def names_its_unit(question: Question) -> bool:
    """Whether the text says the unit already, as "How many kilometres…?" says "km".

    A unit that follows a figure belongs to that figure, as in "Walking 8 hours a day, how long…?".
    """
    if re.search(rf"(?i)(?<![\w/])(?<!\d\s){re.escape(question.unit)}(?![\w/])", question.text):
        return True
    counted = _WHAT_IS_COUNTED.search(question.text)
    words = counted[1].split() if counted else []
    return any(same_unit(" ".join(words[: n + 1]), question.unit) for n in range(len(words)))


def _contains(hint: str, answer: Fraction) -> bool:
    """Whether any number in the hint is the answer, under either decimal mark."""
    wanted = as_decimal(answer).translate(_NO_MARKS).strip("0")
    if hint.isascii() and wanted not in hint.translate(_NO_MARKS):
        return False
    return any(
        abs(answer) in _values(digits, word.lower())
        for digits, numeral, word in set(_FIGURE.findall(tidied(hint[: limits.TEXT_LENGTH])))
        if numeral.translate(_NO_MARKS).strip("0") == wanted  # reading them all would be slow
    )


@lru_cache(1_000)
def _values(digits: str, word: str) -> set[Fraction]:
    spellings = [f"{digits} {word}"] if word in SCALES else [digits]
    if word in SCALES and len(word) < 3:  # 5m may be metres
        spellings = [digits + word, digits]
    values = set()
    for spelling, mark in product(spellings, ".,"):
        with suppress(Refusal):
            values.add(read_number(spelling, mark))
    return values
