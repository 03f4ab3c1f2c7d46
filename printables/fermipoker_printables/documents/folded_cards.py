"""Cards printed on one side: strips whose patterned flap folds over the text.

Only the tab at the left stays in view. All strips of a sheet share one fold.
"""

from functools import partial

from fermipoker_printables.documents.card_faces import Face, draw_text
from fermipoker_printables.drawing import art, text
from fermipoker_printables.drawing.paper import Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    GREY,
    HEADING,
    INK,
    MM,
    SMALL,
    WHITE,
)

ROWS = 6
TAB = 40 * MM
_EDGE = 9 * MM  # which a printer may not reach
_TOP = 11 * MM
_LABEL_SIZE = 14

INSTRUCTIONS = (
    "Fold each sheet along the dashed line, print inwards, so that its right edge meets the "
    "thick line. The text is now hidden and only the labels show.",
    "Keep the sheets in order, the first on top, and cut across at the marks, a few sheets at a "
    "time. That makes six piles.",
    "Put the top pile on the second, both on the third, and so on. The deck is now in order.",
)


def cells(paper: Paper) -> list[Box]:
    return paper.grid(1, ROWS, paper.width, (paper.height - 2 * _TOP) / ROWS)


def fold(paper: Paper) -> float:
    return (TAB + paper.width) / 2


def draw_sheet(pen: Pen, paper: Paper, deck: str, placed: list[tuple[Box, Face]]) -> None:
    pen.stamp("folded sheet", paper.whole, lambda pen, _: _marks(pen, paper))
    for cell, face in placed:
        artwork = partial(_artwork, crease=fold(paper), deck=deck, face=face)
        pen.stamp(("folded", deck, face.step, face.card is None), cell, artwork)
        _label(pen, _plate(cell), face)
        draw_text(pen, face, text_area(cell))


def text_area(cell: Box) -> Box:
    # The flap's outer edge cannot be printed, so no text lies under that part of it.
    left, crease = TAB + _EDGE, (TAB + cell.width) / 2
    return Box(left, cell.y + 7, crease - left - 2.5 * MM, cell.height - 14)


def _tab(cell: Box) -> Box:
    return Box(_EDGE, cell.y, TAB - _EDGE - 1.5 * MM, cell.height)


def _plate(cell: Box) -> Box:
    tab = _tab(cell)
    return tab.band(tab.height / 2 - 3, 26)


def _label(pen: Pen, plate: Box, face: Face) -> None:
    size = min(_LABEL_SIZE, (plate.width - 8) / text.unit_width(face.label, HEADING.font))
    style = HEADING.sized(size).inked(WHITE if face.is_answer and face.card else INK)
    pen.write(face.label, plate.centre, plate.middle, style, "centre")


def _marks(pen: Pen, paper: Paper) -> None:
    strips = cells(paper)
    for y in (strips[0].y, *(strip.bottom for strip in strips)):
        pen.rule(0, y, paper.width)
        pen.rule(0, y, TAB, INK)
    top, bottom = strips[0].y, strips[-1].bottom
    pen.line((fold(paper), top), (fold(paper), bottom), GREY, 0.6, (4, 3))
    pen.line((TAB, top), (TAB, bottom), ACCENT, 1.5)


def _artwork(pen: Pen, cell: Box, *, crease: float, deck: str, face: Face) -> None:
    plate = _plate(cell)
    art.mark(pen, plate.centre, plate.y - 26, 17)
    pen.box(plate, ACCENT if face.is_answer and face.card else "", ACCENT, 1, radius=6)
    pen.fill(deck, plate.band(plate.height + 2, 22), SMALL, "centre")
    left = crease + 1.5 * MM
    flap = Box(left, 5, cell.width - left - _EDGE + MM, cell.height - 10)
    art.veil(pen, flap, heavy=face.is_answer)
    pen.box(flap, stroke=ACCENT, weight=0.8)
