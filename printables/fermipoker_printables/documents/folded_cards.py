"""Cards printed on one side: strips whose patterned flap folds over the text.

Only the tab at the left stays in view. All strips of a sheet share one fold.
"""

from fermipoker_printables.documents.card_faces import Face, draw_text, to_veil
from fermipoker_printables.drawing import art
from fermipoker_printables.drawing.paper import Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, GREY, HEADING, INK, MM, SMALL
from fermipoker_words.messages import Message

ROWS = 6
TAB = 40 * MM
_EDGE = 9 * MM  # which a printer may not reach
_TOP = 11 * MM
_LABEL_SIZE = 14

INSTRUCTIONS = (
    Message(
        "Fold each sheet along the dashed line, print inwards, so that its right edge meets the "
        "thick line. The text is now hidden and only the labels show."
    ),
    Message(
        "Keep the sheets in order, the first on top, and cut across at the marks, a few sheets "
        "at a time. That makes six piles."
    ),
    Message(
        "Put the top pile on the second, both on the third, and so on. The deck is now in order."
    ),
)


def cells(paper: Paper) -> list[Box]:
    return paper.grid(1, ROWS, paper.width, (paper.height - 2 * _TOP) / ROWS)


def fold(paper: Paper) -> float:
    return (TAB + paper.width) / 2


def draw_sheet(pen: Pen, paper: Paper, deck: str, placed: list[tuple[Box, Face]]) -> None:
    pen.stamp("folded sheet", paper.whole, lambda pen, _: _marks(pen, paper))
    for cell, face in placed:
        pen.stamp("folded card", cell, _artwork)
        plate = _plate(cell)
        pen.fill(face.notice or deck, plate.band(plate.height + 2, 34), SMALL, "centre")
        _label(pen, plate, face)
        _veil(pen, cell, fold(paper), face)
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
    style = HEADING.sized(_LABEL_SIZE).inked(ACCENT if face.is_answer else INK)
    pen.write(face.label, plate.centre, plate.middle, style, "centre", plate.width - 8)


def _marks(pen: Pen, paper: Paper) -> None:
    strips = cells(paper)
    for y in (strips[0].y, *(strip.bottom for strip in strips)):
        pen.rule(0, y, paper.width)
        pen.rule(0, y, TAB, INK)
    top, bottom = strips[0].y, strips[-1].bottom
    pen.line((fold(paper), top), (fold(paper), bottom), GREY, 0.6, (4, 3))
    pen.line((TAB, top), (TAB, bottom), ACCENT, 1.5)


def _artwork(pen: Pen, cell: Box) -> None:
    plate = _plate(cell)
    art.mark(pen, plate.centre, plate.y - 18, 10)
    pen.box(plate, stroke=ACCENT, weight=1, radius=6)


def _veil(pen: Pen, cell: Box, crease: float, face: Face) -> None:
    """Draws the pattern on the flap, where it comes to lie over the text."""
    words = to_veil(face, text_area(cell))
    flap = Box(2 * crease - words.right - 2, words.y, words.width + 4, words.height)
    art.veil(pen, flap, heavy=face.is_answer)
