"""Writes tables as CSV or xlsx, in which text stays text, whole or not at all."""

import csv
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from io import BytesIO, StringIO
from pathlib import Path
from secrets import token_hex

from fermipoker.exchange.table import column_letter, number_cell, tidy
from fermipoker.refusal import Refusal
from fermipoker.storage.sqlite import explain
from fermipoker_words.messages import tr

Cell = str | int | Decimal | None

# Apostrophes count too, so that reading the file again takes off exactly the one put on.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST_COLUMN = 60


def write_table(
    path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]], sheet: str = ""
) -> None:
    """Writes it in the form that the extension names: .xlsx or .csv."""
    table = [
        [tidy(cell) if isinstance(cell, str) else cell for cell in row] for row in (header, *rows)
    ]
    match path.suffix.lower():
        case ".csv":
            write_whole(path, _csv(table))
        case ".xlsx":
            try:
                data = _xlsx(table, sheet or tr("Results"))
            except OSError as error:  # openpyxl goes through a temporary file
                raise _not_saved(path, error) from None
            write_whole(path, data)
        case _:
            raise Refusal(tr("The name “{name}” must end in .xlsx or .csv.", name=path.name))


def write_whole(path: Path, data: bytes) -> None:
    """Writes a file. An earlier one of that name stays until the new one is complete."""
    draft = path.parent / f".{token_hex(8)}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise _not_saved(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _not_saved(path: Path, error: OSError) -> Refusal:
    return Refusal(*explain(error, path).reasons)  # a StorageFault would be taken for the event's


def _csv(table: Sequence[Sequence[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_csv_cell, row) for row in table)
    # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell):
        return f"'{cell}"
    return f"{cell:f}" if isinstance(cell, Decimal) else cell


def _xlsx(table: Sequence[Sequence[Cell]], title: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    wrapped = Alignment(vertical="top", wrap_text=True)
    for number, row in enumerate(table, 1):
        for column, value in enumerate(map(_xlsx_cell, row)):
            cell = sheet.cell(number, column + 1, value)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.data_type = "s"
                cell.quotePrefix = bool(_LIKE_A_FORMULA.match(value))
    for column in range(len(table[0])):
        sheet.cell(1, column + 1).font = Font(name="Calibri", size=11, bold=True)
        longest = max(len(str(row[column])) for row in table if column < len(row))
        sheet.column_dimensions[column_letter(column)].width = min(longest + 3, _WIDEST_COLUMN)
    data = BytesIO()
    workbook.save(data)
    return data.getvalue()


def _xlsx_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _LIKE_AN_ESCAPE.sub("_x005F_", cell) or None
    if isinstance(cell, Decimal) and Decimal(number_cell(str(cell))) != cell:
        return f"{cell:f}"  # more digits than a spreadsheet's numbers keep
    return cell
