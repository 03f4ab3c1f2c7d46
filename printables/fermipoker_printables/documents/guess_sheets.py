"""A player's guesses, a row each, which are folded away behind the sheet as they are played."""

from dataclasses import dataclass
from functools import partial

from fermipoker_printables.content import Rules
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, GREY, LABEL, RULE, SMALL
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, tr

_ROWS = 10
_MOST_SHEETS = 4  # more than any evening gets through
_HOW = Message(
    "Work on the left, and write your guess in the box. After each question, fold its row back "
    "along the dashes. Then a showdown shows only the row on top, and your old guesses stay "
    "yours."
)


@dataclass(frozen=True)
class GuessSheets(Part):
    for_reading = True

    rules: Rules
    questions: int = 20

    def pages(self, paper: Paper) -> list[Page]:
        """The rows have no numbers, so that a question that is skipped wastes none."""
        sheets = min(max(round(self.questions / _ROWS), 1), _MOST_SHEETS)
        return [partial(_sheet, self.rules, paper) for _ in range(sheets)]


def _sheet(rules: Rules, paper: Paper, pen: Pen) -> None:
    paper.frame(pen, tr("Guess sheet"), tr("Keep your guess covered until the showdown."))
    body = paper.body
    pen.fill(_HOW(), body.band(-7, 35), BODY.sized(10))
    rows = body.band(30, body.height - 76)
    height = rows.height / _ROWS
    for index in range(_ROWS + 1):
        y = rows.y + index * height
        pen.line((0, y), (paper.width, y), GREY, 0.5, (4, 3))
        if index < _ROWS:
            pen.stamp(
                ("guess", rules.guess), rows.band(index * height, height), partial(_row, rules)
            )
    pen.write(tr("Name"), body.x, rows.bottom + 18, LABEL, room=27)
    pen.rule(body.x + 28, rows.bottom + 24, 140, GREY)
    score = Box(body.x + 184, rows.bottom + 5, body.width - 184, 38)
    pen.fill(_scoring(rules), score, BODY.sized(9.5))


def _row(rules: Rules, pen: Pen, row: Box) -> None:
    pen.write(tr("No.", context="short for number"), 0, 11, SMALL, room=30)
    pen.rule(0, row.bottom - 14, 24, GREY)
    pen.line((32, 7), (32, row.bottom - 7), RULE)
    pen.write(tr("Working", context="how an estimate is worked out"), 38, 11, SMALL)
    titles = (
        (tr("Low", context="end of a range"), tr("High", context="end of a range"))
        if rules.guess == "range"
        else (tr("Guess", context="noun"),)
    )
    each = 176 / len(titles)
    for index, title in enumerate(titles):
        box = Box(row.right - 214 + index * each, 7, each - 4, row.height - 14)
        pen.box(box, stroke=ACCENT, weight=1, radius=4)
        pen.write(title, box.x + 5, box.y + 8, LABEL)
    hit = tr("Held it") if rules.guess == "range" else tr("Close", context="near to the answer")
    pen.write(hit, row.right - 18, 15, SMALL, "centre", 44)
    pen.box(Box(row.right - 24, 26, 12, 12), stroke=GREY, weight=0.6, radius=2)


def _scoring(rules: Rules) -> str:
    if rules.guess == "range":
        return tr(
            "I expect ____ in 10 of my ranges to hold the answer. In the end ____ did. If that "
            "is fewer, you were too sure: widen your ranges."
        )
    factor = 10 if rules.guess == "power" else 2
    return tr(
        "Close is within a factor of {factor}. I expect to be close ____ times in 10, and was "
        "____ times. If that is fewer, you were too sure.",
        factor=factor,
    )
