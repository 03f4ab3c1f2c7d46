"""The sheet: its size, the heading and foot of a page, and grids to cut up."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from fermipoker_printables.content import Duplex
from fermipoker_printables.drawing import art, text
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, GREY, INK, LABEL, MM, SMALL, TITLE
from fermipoker_words.messages import Message

Page = Callable[[Pen], None]
Piece = Callable[[Pen, Box], None]  # draws in the cell that it is given

GAME = "Fermi Poker"
CREDIT = Message("Fermi Poker comes from the Fermi Foundation, fermi.org.")
SIZES = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
MARGIN = 14 * MM
_GAME_FIRST = re.compile(f"^{GAME}(, | · )")
_HEAD = 56
_FOOT = 14


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    event: str
    date: str
    duplex: Duplex | None
    venue: str

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def inside(self) -> Box:
        return self.whole.inset(MARGIN, MARGIN)

    @property
    def body(self) -> Box:
        """What the frame leaves free."""
        return self.inside.band(_HEAD, self.inside.height - _HEAD - _FOOT)

    @property
    def occasion(self) -> str:
        return " · ".join(filter(None, (self.event, self.date, self.venue)))

    def frame(self, pen: Pen, title: str, foot: str = "", folio: str = "") -> None:
        box = self.inside
        art.mark(pen, box.x + 19, box.y + 17, 19)
        words = Box(box.x + 48, box.y - 4, box.width - 48, 30)
        pen.fill(title, words, TITLE)
        occasion = _GAME_FIRST.sub("", self.occasion) if GAME in title else self.occasion
        if occasion not in title:
            pen.fill(occasion, words.band(29, 19), BODY.inked(GREY))
        pen.rule(box.x, box.y + 45, box.width, ACCENT, 1.5)
        left, right = text.width(foot or GAME, SMALL), text.width(folio, SMALL)
        style = SMALL.sized(SMALL.size * min(1, (box.width - 10) / (left + right)))
        pen.write(foot or GAME, box.x, box.bottom, style if foot else LABEL)
        pen.write(folio, box.right, box.bottom, style, "right")

    def grid(self, columns: int, rows: int, width: float, height: float) -> list[Box]:
        """Cells that touch, centred on the sheet, row by row."""
        left, top = (self.width - columns * width) / 2, (self.height - rows * height) / 2
        return [
            Box(left + column * width, top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def blank(pen: Pen) -> None:
    """The back of a sheet that is printed on one side."""


def cut_marks(pen: Pen, cells: Sequence[Box]) -> None:
    """Ticks beyond the grid, and crosses inside it for when the margins have been cut off."""
    xs = sorted({round(x, 2) for cell in cells for x in (cell.x, cell.right)})
    ys = sorted({round(y, 2) for cell in cells for y in (cell.y, cell.bottom)})
    for x in xs:
        for y in ys:
            left, right = (5 * MM if x == edge else 2 * MM for edge in (xs[0], xs[-1]))
            up, down = (5 * MM if y == edge else 2 * MM for edge in (ys[0], ys[-1]))
            pen.line((x - left, y), (x + right, y), INK, 0.4)
            pen.line((x, y - up), (x, y + down), INK, 0.4)


def cuts_for(pieces: int, cells: Sequence[Box]) -> int:
    """One along each line of marks, on as many sheets as these pieces fill."""

    def on_a_sheet(used: Sequence[Box]) -> int:
        return len({cell.x for cell in used}) + len({cell.y for cell in used}) + 2 if used else 0

    full, rest = divmod(pieces, len(cells))
    return full * on_a_sheet(cells) + on_a_sheet(cells[:rest])


def cut_outs(pieces: Sequence[Piece], cells: list[Box]) -> list[Page]:
    def page(first: int, pen: Pen) -> None:
        on_page = pieces[first : first + len(cells)]
        cut_marks(pen, cells[: len(on_page)])
        for cell, draw in zip(cells, on_page, strict=False):
            draw(pen, cell)

    return [partial(page, first) for first in range(0, len(pieces), len(cells))]
