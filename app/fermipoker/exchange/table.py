"""Rows of cells, whatever kind of file they came from."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from msgspec import Struct

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.tournament.names import searchable
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import quoted

# Rows and columns are limited one by one, but a table at both limits would fill the memory.
MOST_CELLS = 1_000_000
LONGEST_CELL = 32_767  # as in Excel
# Headings are looked for this far down, below any title.
TOP_ROWS = 30

_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m"  # a terminal's colours
    "|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\u2028\u2029]")
_PADDING = " \t\n\u200e\u200f\u202a\u202c"
_LONG_CELL = Message("A cell in row {number} has more than {most} characters.")
_MANY_ROWS = Message("The table goes on beyond {most} rows, which is the limit.")
_MANY_COLUMNS = Message("The table has more than {most} columns, the limit.")


class NumberCell(str):
    """A cell that was stored as a number, so that a point in it is a decimal point."""


class DateCell(str):
    """A cell that was stored as a date or a time."""


class Row(Struct, frozen=True):
    number: int  # as the user's spreadsheet shows it
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]  # none is blank, and none ends in an empty cell
    separator: str = ""  # empty for a workbook
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # what the user should know about how it was read
    others: tuple["Table", ...] = ()  # the other sheets, unless one was asked for by name
    json: str = ""  # in place of rows, where the text is JSON

    def unread_notes(self, read: Container[str] = ()) -> list[str]:
        unread = [other.sheet for other in self.others if other.sheet not in read]
        note = Message("Nothing was read from the sheet {names}.")
        return [note(names=quoted(unread, "or"))] if unread else []


# How many of the headings that an importer expects are in a table.
Fit = Callable[[Table], int]


def gather_rows(numbered_cells: Iterable[tuple[int, Sequence[str]]]) -> tuple[Row, ...]:
    """Tidies the cells, leaves out blank rows, and stops as soon as a limit is passed."""
    rows = []
    cell_count = length = 0
    for number, raw in numbered_cells:
        cell_count += len(raw)
        length += sum(map(len, raw))
        if cell_count > MOST_CELLS or length > limits.IMPORT_BYTES:
            raise too_much()
        if max(map(len, raw), default=0) > LONGEST_CELL:
            raise Refusal(_LONG_CELL(number=number, most=LONGEST_CELL))
        cells = [cell and tidy(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            check_extent(number, len(cells))
            rows.append(Row(number, tuple(cells)))
    return tuple(rows)


def check_extent(rows: int, columns: int) -> None:
    if rows > limits.IMPORT_ROWS:
        raise Refusal(_MANY_ROWS(most=limits.IMPORT_ROWS))
    if columns > limits.IMPORT_COLUMNS:
        raise Refusal(_MANY_COLUMNS(most=limits.IMPORT_COLUMNS))


def too_much() -> Refusal:
    return Refusal(tr("The table is too large; copy the part that you need into a new file."))


def tidy(text: str) -> str:
    """The text without the invisible things that typing, pasting and exporting leave behind."""
    if isinstance(text, NumberCell | DateCell):
        return text
    if text.isascii() and text.isprintable():
        return text.strip()
    text = _LINE_BREAK.sub("\n", _UNPRINTABLE.sub("", text)).replace("\xa0", " ")
    text = text.strip(_PADDING).strip()
    # Composing accents takes quadratic time, and a text this long is of no use anyway.
    return text if len(text) > 2 * limits.TEXT_LENGTH else unicodedata.normalize("NFC", text)


def number_cell(stored: str, percent: bool = False, unit: str = "") -> NumberCell:
    """Keeps a spreadsheet's 15 digits, beyond which there is only binary noise."""
    value = Decimal(f"{float(stored):.15g}")
    return NumberCell(f"{value.scaleb(2):f}%" if percent else f"{value:f} {unit}".rstrip())


def plain_words(heading: str) -> str:
    """A heading without capitals, accents or punctuation: "Prénom:" is "prenom"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    return " ".join(re.findall(r"[^\W\d_]+|\d+", searchable(parted)))


def column_letter(column: int) -> str:
    """As a spreadsheet names it: A for the first, AA for the 27th."""
    from openpyxl.utils import get_column_letter

    return get_column_letter(column + 1)
