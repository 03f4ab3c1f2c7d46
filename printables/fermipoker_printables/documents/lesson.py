"""For the next lesson: how often ranges held, each question in full, and a worksheet."""

from dataclasses import dataclass
from operator import itemgetter

from fermipoker_printables.documents import worksheet
from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.flow import Block, Column
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, GREY, INK, LABEL, LEAD, SMALL, TINT
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, tr

_TALLEST, _PITCH, _LABEL = 130, 7, 14
_MISSED = "#9aa5a2"
_FIGURES = (
    Message("Guesses"),
    Message("Held", context="the range held the answer"),
    Message("Too low"),
    Message("Too high"),
    Message("Points a guess"),
)


@dataclass(frozen=True)
class Ranges:
    """A room's guesses on one axis, whose places run from 0 to 1."""

    bars: tuple[tuple[float, float, bool], ...]  # both ends, and whether it holds the answer
    ticks: tuple[tuple[float, str], ...]
    answer: float
    middle: float | None


@dataclass(frozen=True)
class LessonQuestion:
    title: str
    text: str
    hints: tuple[str, ...]
    answer: str  # with its unit
    source: str
    working: tuple[str, ...]
    ranges: Ranges | None = None
    findings: str = ""
    on_worksheet: bool = False  # a new one, which the pupils have not played
    after_hints: Ranges | None = None  # where the room guessed again; on the same axis


@dataclass(frozen=True)
class Lesson(Part):
    """Each question that was played, with its working and how the room guessed."""

    questions: tuple[LessonQuestion, ...]
    groups: tuple[tuple[str, ...], ...]  # name, guesses, held, too low, too high, points
    notes: tuple[str, ...]

    def pages(self, paper: Paper) -> list[Page]:
        width = paper.body.width
        blocks = _groups(self, width)
        for question in self.questions:
            blocks += _question(question, width)
        foot = tr("Each bar is one guess. Those in colour held the answer.") if self.groups else ""
        new = [(each.title, each.text) for each in self.questions if each.on_worksheet]
        return flow.flow(paper, tr("For the next lesson"), blocks, foot=foot) + worksheet.pages(
            new, paper
        )


def _groups(part: Lesson, width: float) -> list[Block]:
    if not part.groups:
        return []
    figures = (Column(title(), 76, BODY, "right") for title in _FIGURES)
    columns = (Column(tr("Group"), width - 76 * len(_FIGURES), BODY.bold()), *figures)
    return [
        flow.heading(tr("How often the ranges held"), width),
        *flow.table(flow.header(columns), (flow.row(columns, cells) for cells in part.groups)),
        *(flow.paragraph(note, BODY.inked(GREY), width) for note in part.notes),
    ]


def _question(question: LessonQuestion, width: float) -> list[Block]:
    blocks = [
        flow.heading(question.title, width, above=22),
        flow.paragraph(question.text, LEAD.bold(), width, 2),
        *(
            flow.paragraph(hint, BODY.inked(GREY), width, 3, tr("Hint {number}:", number=n))
            for n, hint in enumerate(question.hints, 1)
        ),
        *flow.numbered(question.working, BODY, width, 3),
        flow.paragraph(question.answer, BODY.bold().inked(ACCENT), width, 5, tr("Answer:")),
    ]
    if question.source:
        blocks.append(flow.paragraph(question.source, SMALL, width, 1))
    if question.ranges and question.after_hints:
        for title, ranges in (
            (tr("Before the hints"), question.ranges),
            (tr("After the hints"), question.after_hints),
        ):
            blocks += [flow.paragraph(title, LABEL, width, 6), _ranges(ranges, width, 50)]
    elif question.ranges:
        blocks.append(_ranges(question.ranges, width))
    if question.ranges:
        blocks.append(flow.paragraph(question.findings, BODY, width))
    return flow.together(blocks)


def _ranges(ranges: Ranges, width: float, tallest: float = _TALLEST) -> Block:
    pitch = min(_PITCH, tallest / len(ranges.bars))
    height = pitch * len(ranges.bars) + 12

    def draw(pen: Pen, x: float, y: float) -> None:
        field = Box(x, y + _LABEL, width, height)
        pen.box(field, TINT)
        for place, words in ranges.ticks:
            pen.line((x + place * width, field.y), (x + place * width, field.bottom))
            pen.write(words, x + place * width, field.bottom + 8, SMALL, "centre")
        for index, (low, high, held) in enumerate(ranges.bars):
            down, ink = field.y + 6 + (index + 0.5) * pitch, ACCENT if held else _MISSED
            pen.line((x + low * width - 1, down), (x + high * width + 1, down), ink, pitch * 0.6)
        answer = x + ranges.answer * width
        pen.line((answer, field.y), (answer, field.bottom), INK, 1.4)
        if ranges.middle is None:
            pen.write(tr("Answer"), answer, y + 6, LABEL, "centre")
            return
        middle = x + ranges.middle * width
        pen.line((middle, field.y), (middle, field.bottom), INK, 0.8, (2, 2))
        labels = [
            (middle, tr("Middle", context="of all the guesses"), SMALL),
            (answer, tr("Answer"), LABEL),
        ]
        # Each stands on the far side of its line, so that they never overlap.
        for side, (across, words, style) in enumerate(sorted(labels, key=itemgetter(0))):
            pen.write(
                words, across + (2 if side else -2), y + 6, style, "left" if side else "right"
            )

    return Block(height + 2 * _LABEL, draw, above=6)
