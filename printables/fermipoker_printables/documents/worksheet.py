"""A sheet to hand out in the next lesson. Its hints and answers are on the teacher's pages."""

from collections.abc import Sequence
from functools import partial

from fermipoker_printables.drawing import flow, text
from fermipoker_printables.drawing.flow import Block
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import BODY, GREY, LEAD
from fermipoker_words.messages import Message, tr

_LINE = 25  # points, for handwriting
_WORKING_LINES = 4
_HOW = Message(
    "Split each question into parts that you can guess, and multiply. Then write a range that is "
    "as likely to hold the answer as not. Your teacher has two hints, and the answer."
)


def pages(questions: Sequence[tuple[str, str]], paper: Paper) -> list[Page]:
    """Each question is its title and its text."""
    width = paper.body.width
    blocks = [
        _blanks(width, tr("Name:"), tr("Class:", context="at school")),
        flow.paragraph(_HOW(), BODY.inked(GREY), width, 10),
    ]
    for title, question in questions:
        blocks += [
            flow.heading(title, width),
            flow.heading(question, width, LEAD.bold(), above=2),
            _blanks(width, tr("My working:")),
            *[_blanks(width, "")] * _WORKING_LINES,
            _blanks(width, tr("My first range:"), tr("My range after the hints:")),
            _blanks(width, tr("The answer:"), tr("Held, too low or too high?")),
        ]
    blocks += [
        flow.heading(tr("Looking back"), width),
        _blanks(width, tr("The part that I guessed worst:")),
        _blanks(width, tr("What I will do differently:")),
    ]
    return flow.flow(paper, tr("Worksheet"), blocks) if questions else []


def _blanks(width: float, *prompts: str) -> Block:
    """A line to write on after each prompt, side by side."""
    return flow.across([partial(_blank, one) for one in prompts], width, _LINE, gap=12, above=0)


def _blank(prompt: str, pen: Pen, box: Box) -> None:
    indent = text.width(prompt, BODY) + 4
    pen.write(prompt, box.x, box.bottom - 6, BODY)
    pen.rule(box.x + indent, box.bottom, box.width - indent, GREY)
