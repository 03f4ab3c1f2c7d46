"""What stands and lies on a table: its number, the first-to-act marker and Mirror cards."""

from dataclasses import dataclass
from functools import partial

from fermipoker_printables.content import PrintedTable
from fermipoker_printables.drawing import art, text
from fermipoker_printables.drawing.paper import Page, Paper, Piece, cut_outs, cuts_for
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    BODY,
    DISPLAY,
    GREY,
    HEADING,
    LEAD,
    MM,
    PALE,
    RULE,
    SMALL,
    TITLE,
    WHITE,
    Style,
)
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, tr

_CARD_GRID = (3, 3, 60 * MM, 84 * MM)
_MARKER_GRID = (3, 4, 60 * MM, 60 * MM)
_MIRROR = Message(
    "Lay this down and write a player’s name instead of a guess. Their guess is yours, unseen. "
    "If you show, they must show too."
)


@dataclass(frozen=True)
class TableNumbers(Part):
    tables: tuple[PrintedTable, ...]

    def pages(self, paper: Paper) -> list[Page]:
        return [partial(_tent, paper, table) for table in self.tables]

    def cuts_and_folds(self, paper: Paper) -> tuple[int, int]:
        return 0, len(self.tables)


@dataclass(frozen=True)
class MirrorCards(Part):
    count: int

    def pages(self, paper: Paper) -> list[Page]:
        return cut_outs([partial(_stamp, _card)] * self.count, paper.grid(*_CARD_GRID))

    def cuts_and_folds(self, paper: Paper) -> tuple[int, int]:
        return cuts_for(self.count, paper.grid(*_CARD_GRID)), 0


@dataclass(frozen=True)
class FirstToActMarkers(Part):
    count: int

    def pages(self, paper: Paper) -> list[Page]:
        return cut_outs([partial(_stamp, _disc)] * self.count, paper.grid(*_MARKER_GRID))

    def cuts_and_folds(self, paper: Paper) -> tuple[int, int]:
        return cuts_for(self.count, paper.grid(*_MARKER_GRID)), 0


def table_code(pen: Pen, code: Box, url: str, style: Style, gap: float) -> None:
    """The QR code of a table's page, with its caption `gap` below it."""
    pen.stamp(url, code, partial(art.qr_code, url=url))
    caption = Box(code.x - 10, code.bottom + gap, code.width + 20, 40)
    pen.fill(tr("Scan for this table’s page.\nFor its players only."), caption, style, "centre")


def _tent(paper: Paper, table: PrintedTable, pen: Pen) -> None:
    """Folded across the middle it stands, and reads from both sides."""
    pen.line((0, paper.height / 2), (paper.width, paper.height / 2), RULE, 0.6, (4, 3))
    half = paper.whole.band(paper.height / 2, paper.height / 2).inset(14 * MM, 14 * MM)
    _tent_side(pen, half, paper, table)
    with pen.upside_down(paper.whole):
        _tent_side(pen, half, paper, table)


def _tent_side(pen: Pen, box: Box, paper: Paper, table: PrintedTable) -> None:
    number = Box(box.x, box.y, box.width - (170 if table.url else 0), box.height - 44)
    pen.write(tr("Table"), number.centre, box.y + 16, TITLE.inked(ACCENT), "centre")
    size = min(250, number.width / text.unit_width(str(table.number), DISPLAY.font))
    pen.write(str(table.number), number.centre, number.middle + 16, DISPLAY.sized(size), "centre")
    if table.url:
        table_code(pen, Box(box.right - 150, number.middle - 75, 130, 130), table.url, BODY, 14)
    pen.rule(box.x, box.bottom - 38, box.width, ACCENT, 1.5)
    art.mark(pen, box.x + 14, box.bottom - 14, 14)
    pen.fill(paper.occasion, Box(box.x + 36, box.bottom - 30, box.width - 36, 32), LEAD.bold())


def _stamp(piece: Piece, pen: Pen, cell: Box) -> None:
    pen.stamp(piece, cell, piece)


def _card(pen: Pen, cell: Box) -> None:
    box = cell.inset(3.5 * MM, 3.5 * MM)
    pen.box(box, stroke=ACCENT, weight=1.5, radius=8)
    pen.write(tr("Mirror"), box.centre, box.y + 28, TITLE, "centre", box.width - 12)
    y = box.y + 84
    art.mark(pen, box.centre - 34, y, 26)
    pen.line((box.centre, y - 34), (box.centre, y + 34), GREY, 1.2)
    pen.disc(box.centre + 34, y, 25.5, stroke=PALE)
    pen.dashed_ring(box.centre + 34, y, 22, PALE, 4.4)
    art.bracket(pen, box.centre + 23, box.centre + 45, y, 2.2, PALE)
    pen.disc(box.centre + 34, y, 3.6, PALE)
    pen.fill(_MIRROR(), box.inset(9, 0).band(126, 62), BODY.sized(9.5), "centre")
    once = tr("Once in the game")
    pen.write(once, box.centre, box.bottom - 17, HEADING.sized(10.5), "centre", box.width - 12)


def _disc(pen: Pen, cell: Box) -> None:
    x, y, radius = cell.centre, cell.middle, cell.width / 2 - 3 * MM
    pen.disc(x, y, radius, ACCENT)
    pen.dashed_ring(x, y, radius * 0.88, WHITE, radius * 0.12)
    pen.disc(x, y, radius * 0.76, WHITE)
    art.bracket(pen, x - 13, x + 13, y - 40, 1.8, ACCENT)
    pen.disc(x, y - 40, 3.2, ACCENT)
    pen.fill(tr("First to act"), Box(x - 42, y - 33, 84, 56), TITLE, "centre")
    pen.fill(tr("Pass left after each question"), Box(x - 36, y + 21, 72, 30), SMALL, "centre")
