"""A sheet on which those who are out go on guessing at their table, and score themselves."""

from dataclasses import dataclass

from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, LABEL, LEAD, SMALL
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, figure, tr

_ACROSS, _DOWN, _GAP = 2, 3, 8  # of the players' boxes
_ROWS = 9
_HOW = Message(
    "Take a box. When a question is read, write a low and a high number before the first hint, "
    "and say nothing until the showdown. Then score yourself. The best average wins."
)


@dataclass(frozen=True)
class GuessAlong(Part):
    """For players who are out. Several of them share a sheet."""

    for_reading = True

    rule: str  # how a guess is scored
    costs: tuple[tuple[int, int, int], ...]  # a factor, and what it costs as a width and as a miss

    def pages(self, paper: Paper) -> list[Page]:
        body = paper.body
        blocks = [
            flow.paragraph(_HOW(), LEAD.sized(11.5), body.width),
            flow.paragraph(self.rule, BODY, body.width, lead=tr("Points.")),
            *_costs(self, body.width),
        ]
        height = (body.height - flow.height_of(blocks) - 1) / _DOWN - _GAP
        boxes = flow.across([_box] * _ACROSS, body.width, height, _GAP, above=_GAP)
        return flow.flow(paper, tr("Out of chips? Guess along"), [*blocks, *[boxes] * _DOWN])


def _costs(part: GuessAlong, width: float) -> list[flow.Block]:
    titles = (tr("Factor"), tr("High ÷ low: take off"), tr("A miss: take off"))
    each = (width - 120) / len(part.costs)
    columns = [
        flow.Column("", 120, LABEL),
        *[flow.Column("", each, BODY, "right")] * len(part.costs),
    ]
    return [
        flow.row(columns, [title, *map(figure, figures)], 2, shaded=title is titles[0])
        for title, figures in zip(titles, zip(*part.costs, strict=True), strict=True)
    ]


def _box(pen: Pen, box: Box) -> None:
    pen.write(tr("Name"), box.x + 5, box.y + 11, LABEL)
    pen.write(tr("Average"), box.x + box.width * 0.64, box.y + 11, LABEL)
    titles = (
        tr("Low", context="end of a range"),
        tr("High", context="end of a range"),
        tr("Answer"),
        tr("Points"),
    )
    columns = [flow.Column("", share * box.width, SMALL) for share in (0.27, 0.27, 0.27, 0.19)]
    rows = [flow.boxes(columns, (), (box.height - 35) / _ROWS)] * _ROWS
    flow.draw_down(pen, [flow.boxes(columns, titles, 13), *rows], box.x, box.y + 22)
    pen.box(box, stroke=ACCENT, weight=1)
