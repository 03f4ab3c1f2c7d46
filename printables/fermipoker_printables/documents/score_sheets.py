"""A player's sheet for Estimates: two guesses a question, and a table to score them by."""

from dataclasses import dataclass, replace

from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.flow import Block, Column
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, GREY, LABEL, SMALL
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, figure, tr

_SHARES = {
    Message("No.", context="short for number"): 0.05,
    Message("First guess"): 0.25,
    Message("After the hints"): 0.25,
    Message("Answer"): 0.18,
    Message("First", context="guess; a narrow column"): 0.09,
    Message("Last", context="guess; a narrow column"): 0.09,
    Message("Mean", context="average; a narrow column"): 0.09,
}
_ROW, _LEAST_ROW = 40, 18
_RANGE = Message(
    "Divide your high number by your low one, and take the nearest row. If your range held the "
    "answer, take “Held”. If not, take the column nearest to how many times too high or too low "
    "its nearer end was. With the answer 900, “100 to 300” is row 3 and column × 3."
)
_NUMBER = Message("Take the column nearest to how many times too high or too low your guess was.")
_MEAN = Message(
    "Score your first guess and your last, and write their mean as a whole number. If you kept "
    "your first guess, it counts for both. For a blank, take the lowest points in the room."
)


@dataclass(frozen=True)
class ScoreSheets(Part):
    """The guess sheets of Estimates, on which players score themselves."""

    for_reading = True

    questions: int
    factors: tuple[int, ...]
    points: tuple[tuple[int, ...], ...]  # by the factor of a range's width, then of its miss

    def pages(self, paper: Paper) -> list[Page]:
        width, ranges = paper.body.width, len(self.points) > 1
        columns = [
            Column(title(), share * width, SMALL, "centre") for title, share in _SHARES.items()
        ]
        columns[0] = replace(columns[0], style=BODY.bold())
        name, header = _name_and_total(width), flow.header(columns)
        scoring = [
            flow.heading(tr("Your points"), width),
            flow.paragraph(_RANGE() if ranges else _NUMBER(), BODY, width),
            *_points_table(self, width),
            flow.paragraph(_MEAN(), BODY, width, 8),
        ]
        free = paper.body.height - flow.height_of([name, header, *scoring]) - 7
        height = min(_ROW, free / self.questions)
        height = height if height >= _LEAST_ROW else _ROW  # it takes a second page anyway
        to = tr("to", context="between the ends of a range") * ranges
        rows = (flow.boxes(columns, (str(n + 1), to, to), height) for n in range(self.questions))
        blocks = [name, *flow.table(header, rows), *flow.together(scoring)]
        return flow.flow(paper, tr("Guess sheet"), blocks)


def _name_and_total(width: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        pen.write(tr("Name"), x, y + 22, LABEL, room=29)
        pen.rule(x + 30, y + 28, width / 2, GREY)
        pen.write(tr("Total of the means"), x + width - 86, y + 22, LABEL, "right")
        pen.box(Box(x + width - 80, y, 80, 32), stroke=ACCENT, weight=1.2, radius=4)

    return Block(40, draw)


def _points_table(part: ScoreSheets, width: float) -> list[Block]:
    ranges, each = len(part.points) > 1, (width - 90) / len(part.factors)
    misses = (
        tr("Held", context="the range held the answer")
        if ranges
        else tr("Right", context="correct"),
        *(f"× {figure(factor)}" for factor in part.factors[1:]),
    )
    columns = [Column(tr("High ÷ low") * ranges, 90, BODY.bold())]
    columns += [Column(title, each, BODY, "right") for title in misses]
    rows = (
        flow.row(columns, [figure(factor) * ranges, *(str(n).replace("-", "−") for n in row)], 2)
        for factor, row in zip(part.factors, part.points, strict=False)
    )
    return flow.table(flow.header(columns), rows)
