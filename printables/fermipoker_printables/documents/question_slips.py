"""Slips on which players write questions of their own."""

from dataclasses import dataclass
from functools import partial

from fermipoker_printables.drawing import art
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import BODY, GREY, LABEL, MM, SMALL, SUBTITLE
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, tr

SLIPS_A_SHEET = 2

_ABOUT = Message(
    "Ask for a number that nobody knows and anybody can work towards. Hand this in folded. You "
    "will sit out your own question, and pay nothing for it."
)
# The title, advice, and how many lines there are to write on.
_FIELDS = (
    (Message("Your name"), None, 1),
    (
        Message("Question"),
        Message("Short enough to follow on one hearing. Name the unit, and the year if any."),
        2,
    ),
    (Message("Hint 1"), Message("One real figure that goes into the estimate."), 1),
    (
        Message("Hint 2"),
        Message("A comparison from another direction, which does not settle it."),
        1,
    ),
    (Message("Answer"), Message("One number, with its unit."), 1),
    (Message("Source"), Message("Whose figure is it?"), 1),
)


@dataclass(frozen=True)
class QuestionSlips(Part):
    """For players to write their own questions on."""

    count: int

    def pages(self, paper: Paper) -> list[Page]:
        return [partial(_sheet, paper)] * -(-self.count // SLIPS_A_SHEET)

    def cuts_and_folds(self, paper: Paper) -> tuple[int, int]:
        return len(self.pages(paper)), 0


def _sheet(paper: Paper, pen: Pen) -> None:
    height = paper.height / SLIPS_A_SHEET
    pen.line((0, height), (paper.width, height), GREY, 0.6, (4, 3))
    for cell in paper.grid(1, SLIPS_A_SHEET, paper.width, height):
        _slip(pen, cell.inset(14 * MM, 11 * MM), paper)


def _slip(pen: Pen, box: Box, paper: Paper) -> None:
    art.mark(pen, box.x + 14, box.y + 14, 14)
    pen.write(tr("Write a question"), box.x + 36, box.y + 14, SUBTITLE)
    pen.fill(paper.event, Box(box.centre, box.y, box.width / 2, 28), SMALL, "right")
    pen.fill(_ABOUT(), box.band(32, 28), BODY)
    line = (box.height - 62) / sum(lines for _, _, lines in _FIELDS)
    y = box.y + 62
    for title, advice, lines in _FIELDS:
        pen.write(title(), box.x, y + 8, LABEL.sized(10), room=55)
        pen.write(advice() if advice else "", box.x + 58, y + 8, SMALL, room=box.width - 58)
        for _ in range(lines):
            y += line
            pen.rule(box.x, y - 1, box.width, GREY, 0.4)
