"""A sheet for each player's guesses, on which they score their own calibration."""

from functools import partial
from math import ceil

from fermipoker_printables.content import Rules
from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.flow import Column
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import BODY, GREY, HEADING, LABEL, RULE, SMALL
from fermipoker_printables.kit import GUESSES_A_SHEET, GuessSheets

_SCORE_HEIGHT = 92
_TICK = 52


def pages(part: GuessSheets, paper: Paper) -> list[Page]:
    sheets = ceil(max(part.questions, 1) / GUESSES_A_SHEET)
    rows = max(10, ceil(part.questions / sheets))
    one_player: list[Page] = []
    for sheet in range(sheets):
        labels = [str(sheet * rows + row + 1) for row in range(rows)]
        one_player.append(partial(_sheet, part.rules, paper, labels if sheet else ["P", *labels]))
    return one_player * part.copies


def _sheet(rules: Rules, paper: Paper, labels: list[str], pen: Pen) -> None:
    foot = "P is the practice question. Keep your guess covered until the showdown."
    paper.frame(pen, "Guess sheet", foot)
    body = paper.body
    pen.write("Name", body.x, body.y + 12, LABEL)
    pen.rule(body.x + 30, body.y + 17, 240, GREY)
    ranges = rules.guess == "range"
    written = ("Low", "High", "Answer") if ranges else ("Guess", "Answer")
    ticked = ("Too low", "Held it" if ranges else "Close", "Too high")
    each = (body.width - 36 - 3 * _TICK) / len(written)
    columns = [
        Column("Card", 36, align="centre"),
        *(Column(title, each, align="centre") for title in written),
        *(Column(title, _TICK, align="centre") for title in ticked),
    ]
    header = flow.header(columns)
    header.draw(pen, body.x, body.y + 28)
    top = 28 + header.height
    table = body.band(top, body.height - top - _SCORE_HEIGHT)
    _rows(pen, table, columns, labels)
    _score(pen, body.band(body.height - _SCORE_HEIGHT, _SCORE_HEIGHT), rules)


def _rows(pen: Pen, table: Box, columns: list[Column], labels: list[str]) -> None:
    height = table.height / (len(labels) + 1)
    for index, label in enumerate(labels):
        row = table.band(index * height, height)
        pen.write(label, row.x + 18, row.middle, BODY.bold(), "centre")
        pen.rule(row.x, row.bottom, row.width)
        for tick in range(3):
            centre = row.right - (tick + 0.5) * _TICK
            pen.box(Box(centre - 5, row.middle - 5, 10, 10), stroke=GREY, weight=0.6, radius=2)
    x = table.x
    for column in columns[:-3]:
        x += column.width
        pen.line((x, table.y), (x, table.bottom - height), RULE)
    total = table.band(table.height - height, height)
    pen.write("Totals, without the practice", x - 8, total.middle, SMALL, "right")
    for tick in range(3):
        pen.box(Box(x + tick * _TICK, total.y, _TICK, height), stroke=GREY)


def _score(pen: Pen, box: Box, rules: Rules) -> None:
    if rules.guess == "range":
        hits = (
            "Before you start: I expect ______ in 10 of my ranges to hold the answer. "
            "Afterwards: ______ of ______ did."
        )
        advice = "Fewer than you expected means that you were too sure, and can widen your ranges."
    else:
        factor = 10 if rules.guess == "power" else 2
        hits = (
            f"Close means within a factor of {factor}. I expect to be close ______ times in 10. "
            "Afterwards: ______ of ______."
        )
        advice = "Fewer than you expected means that you were too sure of your guesses."
    lean = "If most misses are on one side, you lean that way. A few questions prove little."
    blocks = [
        flow.heading("Score your calibration", box.width, HEADING),
        flow.paragraph(hits, BODY, box.width, 10),
        flow.paragraph(f"{advice} {lean}", BODY.inked(GREY), box.width, 7),
    ]
    flow.draw_down(pen, blocks, box.x, box.y + 6)
