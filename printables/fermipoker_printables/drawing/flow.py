"""Blocks of text and table rows that flow down columns and on to further pages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, repeat
from math import inf

from fermipoker_printables.drawing import text
from fermipoker_printables.drawing.paper import Page, Paper, Piece
from fermipoker_printables.drawing.pen import Align, Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, GREY, HEADING, LABEL, TINT, Style
from fermipoker_printables.drawing.text import Lines
from fermipoker_printables.errors import PrintError
from fermipoker_words.messages import tr

GUTTER = 20


@dataclass(frozen=True)
class Block:
    height: float
    draw: Callable[[Pen, float, float], None]  # given the top left corner
    keep: bool = False  # with the block that follows
    above: float = 0  # space that is dropped at the top of a column
    header: "Block | None" = None  # to be repeated above this block at the top of a column


@dataclass(frozen=True)
class Column:
    title: str
    width: float
    style: Style = BODY
    align: Align = "left"


def column_width(paper: Paper, columns: int) -> float:
    return (paper.body.width - GUTTER * (columns - 1)) / columns


def paragraph(words: str, style: Style, width: float, above: float = 5, lead: str = "") -> Block:
    """`lead` is a few words in bold that open the first line."""
    indent = text.width(lead, style.bold()) + style.size * 0.35 if lead else 0
    lines = text.wrap(words, style, width, indent)

    def draw(pen: Pen, x: float, y: float) -> None:
        if lead:
            pen.lines(Lines([lead], style.bold(), width), x, y)
            pen.lines(Lines(lines.lines[:1], style, width), x + indent, y)
            pen.lines(Lines(lines.lines[1:], style, width), x, y + style.leading)
        else:
            pen.lines(lines, x, y)

    return Block(lines.height, draw, above=above)


def heading(words: str, width: float, style: Style = HEADING, above: float = 14) -> Block:
    return replace(paragraph(words, style, width, above), keep=True)


def indented(block: Block, by: float) -> Block:
    return replace(block, draw=lambda pen, x, y: block.draw(pen, x + by, y))


def overlaid(block: Block, width: float, more: Piece) -> Block:
    """The block with `more` drawn over it, in the box that it takes."""

    def draw(pen: Pen, x: float, y: float) -> None:
        block.draw(pen, x, y)
        more(pen, Box(x, y, width, block.height))

    return replace(block, draw=draw)


def across(pieces: Sequence[Piece], width: float, height: float, gap: float, above: float) -> Block:
    """Side by side, in boxes of equal width."""
    each = (width + gap) / len(pieces)

    def draw(pen: Pen, x: float, y: float) -> None:
        for index, piece in enumerate(pieces):
            piece(pen, Box(x + index * each, y, each - gap, height))

    return Block(height, draw, above=above)


def header(columns: Sequence[Column]) -> Block:
    titles = [replace(column, style=LABEL) for column in columns]
    return replace(row(titles, [column.title for column in columns], shaded=True), keep=True)


def boxes(columns: Sequence[Column], cells: Sequence[str], height: float) -> Block:
    """A row to write in. Cells beyond those given are blank."""

    def draw(pen: Pen, x: float, y: float) -> None:
        for column, words in zip(columns, chain(cells, repeat("")), strict=False):
            cell = Box(x, y, column.width, height)
            pen.box(cell, stroke=GREY, weight=0.4)
            if words:
                pen.fill(words, cell.inset(5, 1), column.style, column.align)
            x = cell.right

    return Block(height, draw)


def row(
    columns: Sequence[Column], cells: Sequence[str], pad: float = 4, *, shaded: bool = False
) -> Block:
    """Cells beyond the columns are left out."""
    wrapped = [
        text.fit(cell, column.style, column.width - 10, inf)
        for column, cell in zip(columns, cells[: len(columns)], strict=True)
    ]
    height = max(lines.height for lines in wrapped) + 2 * pad
    width = sum(column.width for column in columns)

    def draw(pen: Pen, x: float, y: float) -> None:
        if shaded:
            pen.box(Box(x, y, width, height), TINT)
            pen.rule(x, y + height, width, ACCENT)
        else:
            pen.rule(x, y + height, width)
        for column, lines in zip(columns, wrapped, strict=True):
            pen.place(lines, Box(x + 5, y, lines.width, height), column.align)
            x += column.width

    return Block(height, draw)


def table(titles: Block, rows: Iterable[Block]) -> list[Block]:
    """The rows under their titles, which are repeated at the top of each further column."""
    headed = [replace(each, header=titles) for each in rows]
    return [replace(titles, above=6), *headed] if headed else []


def together(blocks: Sequence[Block]) -> list[Block]:
    """The same blocks, kept in one column if they fit in one."""
    return [*(replace(block, keep=True) for block in blocks[:-1]), blocks[-1]]


def numbered(steps: Iterable[object], style: Style, width: float, above: float) -> list[Block]:
    return [paragraph(str(step), style, width, above, f"{n}.") for n, step in enumerate(steps, 1)]


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.above + block.height for block in blocks) - blocks[0].above if blocks else 0


def draw_down(pen: Pen, blocks: Sequence[Block], x: float, y: float) -> None:
    for index, block in enumerate(blocks):
        y += block.above if index else 0
        block.draw(pen, x, y)
        y += block.height


def _stacked(blocks: Sequence[Block]) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        draw_down(pen, blocks, x, y)

    return Block(height_of(blocks), draw, blocks[-1].keep, blocks[0].above, blocks[0].header)


def _split(blocks: Iterable[Block], height: float) -> list[list[Block]]:
    """Deals the blocks into columns of this height."""
    columns: list[list[Block]] = []
    used = 0.0
    for block in _unbreakable(blocks, height * 0.8):
        if columns and used + block.above + block.height <= height:
            columns[-1].append(block)
            used += block.above + block.height
        else:
            columns.append([block.header, block] if block.header else [block])
            used = height_of(columns[-1])
    return columns


def flow(
    paper: Paper, title: str, blocks: Sequence[Block], *, columns: int = 1, foot: str = ""
) -> list[Page]:
    """As many framed pages as the blocks fill."""
    body = paper.body
    filled = _split(blocks, body.height)
    if columns > 1 and len(filled) <= columns:
        filled = _balanced(blocks, body.height, columns) or filled
    if any(height_of(column) > body.height for column in filled):
        raise PrintError(tr("{title}: one entry is longer than a page; shorten it.", title=title))
    starts = range(0, len(filled), columns)

    def page(number: int, first: int, pen: Pen) -> None:
        folio = tr("Page {number} of {total}", number=number, total=len(starts))
        paper.frame(pen, title, foot, folio if len(starts) > 1 else "")
        for index, column in enumerate(filled[first : first + columns]):
            draw_down(pen, column, body.x + index * (column_width(paper, columns) + GUTTER), body.y)

    return [partial(page, number, first) for number, first in enumerate(starts, 1)]


def evenly(blocks: Sequence[Block], columns: int) -> list[list[Block]]:
    """Deals the blocks into columns that are as short as they can be."""
    return _balanced(blocks, height_of(blocks) + 12, columns) or [list(blocks)]


def _balanced(blocks: Sequence[Block], most: float, columns: int) -> list[list[Block]] | None:
    """Evenly filled columns of at most this height; None if the blocks need more."""
    whole = list(_unbreakable(blocks, most))
    heights = range(int(height_of(whole) / columns), int(most), 6)
    attempts = (_split(whole, height) for height in heights)
    return next((filled for filled in attempts if len(filled) <= columns), None)


def _unbreakable(blocks: Iterable[Block], tallest: float) -> Iterable[Block]:
    """Joins each run of blocks that `keep` together into one, up to the `tallest`."""
    group: list[Block] = []
    for block in blocks:
        if group and (not group[-1].keep or height_of([*group, block]) > tallest):
            yield _stacked(group)
            group = []
        group.append(block)
    if group:
        yield _stacked(group)
