"""Reads a question file, and says row by row what is wrong with it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from fractions import Fraction

from msgspec import Struct

from fermipoker import limits
from fermipoker.exchange.answers import (
    AMBIGUOUS,
    UnreadAnswer,
    answer_of,
    decimal_mark_of,
    mark_for,
)
from fermipoker.exchange.question_checks import faults, warnings
from fermipoker.exchange.question_drafts import Draft, drafts_from_json, drafts_from_table, fit
from fermipoker.exchange.reading import Source, read_table
from fermipoker.exchange.table import plain_words
from fermipoker.refusal import Refusal
from fermipoker.tournament.question import DIFFICULTIES, Question, author_from
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import Message, tr

_TOO_MANY = Message("The file has more than {most} questions, which is the limit.")
_ODD_DIFFICULTY = Message("The difficulty is not easy, medium or hard, so it is left empty.")
_NO = {"", "0", "n", "no", "nein", "non", "false", "falsch", "falso", "faux"}
_OTHER_WORDS = (
    "1 simple leicht einfach facile facil makkelijk",
    "2 normal moderate mittel moyen medio media gemiddeld",
    "3 difficult schwer schwierig difficile dificil moeilijk",
)
_DIFFICULTY_OF = {
    word: difficulty
    for difficulty, words in zip(DIFFICULTIES, _OTHER_WORDS, strict=True)
    for word in (difficulty, *words.split())
}


class Problem(Struct, frozen=True):
    row: int
    reason: str  # safe to show to a host who is playing
    quote: str = ""  # not safe
    kept: bool = False  # only a warning: the question is among those read


@dataclass(frozen=True)
class QuestionFile:
    questions: tuple[Question, ...]
    problems: tuple[Problem, ...]
    needs_decimal_mark: bool = False  # reading again with one would settle some problems
    sheets: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def read_questions(
    source: Source,
    *,
    decimal_mark: str | None = None,
    sheet: str = "",
    known_keys: Container[str] = (),
    encoding: str = "",
    locale: Locale = ENGLISH,
) -> QuestionFile:
    """Makes each row a question, a problem, or both. One of the `known_keys` is a duplicate."""
    table = read_table(source, fit, sheet, encoding)
    drafts = drafts_from_json(table.json) if table.json else drafts_from_table(table)
    if len(drafts) > limits.QUESTIONS:
        raise Refusal(_TOO_MANY(most=limits.QUESTIONS))
    questions: list[Question] = []
    problems: list[Problem] = []
    rows_by_key: dict[str, int] = {}
    mark = decimal_mark or decimal_mark_of(drafts, table.separator, locale)
    for draft in drafts:
        if draft.fault:
            problems.append(Problem(draft.row, draft.fault, draft["question"]))
            continue
        question = _unanswered(draft)
        reasons, quote = faults(question, known_keys), question.text
        if question.key in rows_by_key:
            reasons.append(tr("This is a duplicate of row {row}.", row=rows_by_key[question.key]))
        try:
            answer = answer_of(draft, decimal_mark or mark_for(draft, mark), locale)
            unit = answer.unit[: limits.NAME_LENGTH]
            question = replace(question, answer=answer.value, unit=unit)
        except UnreadAnswer as unread:
            reasons.append(str(unread))
            quote = ": ".join(filter(None, (draft["answer"], str(unread.__cause__ or "")))) or quote
        if kept := not reasons:
            questions.append(question)
            rows_by_key[question.key] = draft.row
            reasons = warnings(question)
            if draft["difficulty"] and not question.difficulty:
                reasons.append(_ODD_DIFFICULTY())
        if reasons:
            quote = quote[: limits.TEXT_LENGTH]
            problems.append(Problem(draft.row, " ".join(reasons), quote, kept))
    needs_mark = any(AMBIGUOUS() in problem.reason for problem in problems)
    notes = (*table.notes, *table.unread_notes())
    return QuestionFile(tuple(questions), tuple(problems), needs_mark, table.sheets, notes)


def _unanswered(draft: Draft) -> Question:
    return Question(
        text=str(draft["question"]),
        hints=(str(draft["hint 1"]), str(draft["hint 2"])),
        answer=Fraction(0),
        difficulty=_DIFFICULTY_OF.get(plain_words(draft["difficulty"]), ""),
        topics=draft.parts("topics", "[;\n]"),
        working=draft.parts("working", "\n"),
        sensitive=draft["sensitive"].casefold().strip(" .-–—") not in _NO,
        **{field: str(draft[field]) for field in ("unit", "title", "source", "theme")},
        author=author_from(str(draft["author"])),
    )
