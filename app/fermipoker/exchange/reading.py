"""Opens a file as a table, going by what is in it and not by its extension."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from fermipoker import limits
from fermipoker.exchange.archive import Archive
from fermipoker.exchange.decoding import decode
from fermipoker.exchange.delimited import table_from_text
from fermipoker.exchange.ods import ods_sheets
from fermipoker.exchange.table import MOST_CELLS, Fit, Row, Table, too_much
from fermipoker.phrases import listed
from fermipoker.refusal import Refusal

_ZIP = b"PK\x03\x04"
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a formatted document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"SQLite format": "an event file or a database",
    b"\x1f\x8b": "a compressed archive",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|meta)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"]|\[\s*\]\s*$)')
# Comment lines, and the fence round JSON that was copied from a chat.
_ROUND_JSON = re.compile(r"^[ \t]*+(?:```|//).*", re.MULTILINE)
# All that zipfile, expat and the sheet readers raise on bytes that are not what they should be.
_DAMAGE = (
    BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    LookupError,
    ValueError,
    RuntimeError,
    ArithmeticError,
    OSError,
)


def read_table(path: Path, fit: Fit | None = None, sheet: str = "") -> Table:
    """Of a workbook, the sheet named, or else the first of those that `fit` best."""
    return table_from_bytes(read_bytes(path), fit, sheet)


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Refusal(f"“{path}” is a folder; choose a file in it.")
        with path.open("rb") as file:
            data = file.read(limits.IMPORT_BYTES + 1)
    except FileNotFoundError:
        raise Refusal(f"There is no file “{path}”.") from None
    except PermissionError:
        raise Refusal(f"“{path}” is locked; close it in any other program, or copy it.") from None
    except OSError as error:
        raise Refusal(f"“{path}” can't be read: {error.strerror}.") from None
    if len(data) > limits.IMPORT_BYTES:
        most = limits.IMPORT_BYTES // 1_000_000
        raise Refusal(f"“{path.name}” is larger than {most} MB, which is the limit.")
    return data


def table_from_bytes(data: bytes, fit: Fit | None = None, sheet: str = "") -> Table:
    if data.startswith(_ZIP):
        return _choose_sheet(_read_sheets(data), fit, sheet)
    text, notes = _text_of(data)
    if _MARKUP.match(text):
        raise _not_a_table("a web page or XML")
    if _JSON.match(text):
        raise _not_a_table("JSON")
    return replace(table_from_text(text, fit), notes=notes)


def json_text(data: bytes) -> str:
    """The file's text if it starts as JSON does, and otherwise nothing."""
    text = "" if data.startswith(_ZIP) else _text_of(data)[0]
    text = _ROUND_JSON.sub("", text)
    return text if _JSON.match(text) else ""


def _text_of(data: bytes) -> tuple[str, tuple[str, ...]]:
    for signature, kind in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise _not_a_table(kind)
    return decode(data)


def _not_a_table(kind: str) -> Refusal:
    return Refusal(f"This is {kind}, which can't be imported; save the table as xlsx, ods or CSV.")


def _read_sheets(data: bytes) -> list[Table]:
    tables = []
    cell_count = 0
    try:
        for name, rows in _sheets(Archive(data)):
            cell_count += sum(len(row.cells) for row in rows)
            if cell_count > MOST_CELLS:
                raise too_much()
            if rows:
                tables.append(Table(rows, sheet=name))
    except _DAMAGE:
        raise Refusal("The workbook is damaged or incomplete; save or download it again.") from None
    return tables


def _sheets(archive: Archive) -> Iterator[tuple[str, tuple[Row, ...]]]:
    if "xl/workbook.xml" in archive.names:
        from fermipoker.exchange.xlsx import xlsx_sheets

        return xlsx_sheets(archive)
    if "content.xml" in archive.names:
        return ods_sheets(archive)
    raise _not_a_table("a zip archive, or a Word or Numbers document")


def _choose_sheet(tables: list[Table], fit: Fit | None, wanted: str) -> Table:
    if not tables:
        return Table(())
    names = tuple(table.sheet for table in tables)
    if wanted:
        for table in tables:
            if table.sheet.casefold() == wanted.casefold():
                return replace(table, sheets=names)
        raise Refusal(f"There is no filled sheet “{wanted}”, only {_quoted(names)}.")
    table = max(tables, key=fit) if fit else tables[0]
    others = tuple(name for name in names if name != table.sheet)
    notes = (f"The sheet “{table.sheet}” was read, and not {_quoted(others)}.",) if others else ()
    return replace(table, sheets=names, notes=notes)


def _quoted(names: tuple[str, ...]) -> str:
    return listed((f"“{name}”" for name in names), most=8)
