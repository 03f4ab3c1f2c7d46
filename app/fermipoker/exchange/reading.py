"""Opens a file or pasted text as tables, going by what is in it and not by its extension."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fermipoker import limits
from fermipoker.exchange.delimited import table_from_text
from fermipoker.exchange.table import MOST_CELLS, Fit, Table, gather_rows, too_much
from fermipoker.exchange.workbooks import Archive, ods_sheets, xlsx_sheets
from fermipoker.refusal import Refusal
from fermipoker.storage.sqlite import cannot_read
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import quoted

Source = Path | str  # a file, or text that was typed or pasted

_ZIP = b"PK\x03\x04"
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": Message("an old Excel file (.xls), or one with a password"),
    b"%PDF": Message("a PDF"),
    b"{\\rtf": Message("a formatted document"),
    b"\x89PNG": Message("a picture"),
    b"\xff\xd8\xff": Message("a picture"),
    b"SQLite format": Message("an event file or a database"),
    b"\x1f\x8b": Message("a compressed archive"),
}
# No guess among the old code pages is reliable on a short list, so the others must be named.
_GUESSED = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_UNMARKED = ("Windows-1252", "utf-16-le", "utf-16-be")  # as chardet names them
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|meta)\b", re.IGNORECASE)
NOT_UNICODE = Message(
    "The file doesn't say what its encoding is. If letters look wrong, choose another."
)


def read_table(source: Source, fit: Fit, sheet: str = "", encoding: str = "") -> Table:
    """Of a workbook, the sheet named, or else the first that `fit`s best."""
    if isinstance(source, str):
        return table_from_text(source, fit)
    return table_from_bytes(read_bytes(source), fit, sheet, encoding)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.IMPORT_BYTES + 1)
    except OSError as error:
        raise cannot_read(path, error) from None
    if len(data) > limits.IMPORT_BYTES:
        most = limits.IMPORT_BYTES // 1_000_000
        raise Refusal(
            tr("“{name}” is larger than {most} MB, which is the limit.", name=path.name, most=most)
        )
    return data


def table_from_bytes(
    data: bytes, fit: Fit | None = None, sheet: str = "", encoding: str = ""
) -> Table:
    if data.startswith(_ZIP):
        return _choose_sheet(_read_sheets(data), fit, sheet)
    for signature, kind in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise not_a_table(kind)
    text, used = _decoded(data, encoding)
    if _MARKUP.match(text):
        raise not_a_table(tr("a web page or XML"))
    notes = (NOT_UNICODE(),) if not encoding and used in _UNMARKED else ()
    return replace(table_from_text(text, fit), notes=notes)


def _decoded(data: bytes, encoding: str) -> tuple[str, str]:
    """The text and its encoding. A byte that doesn't fit is refused, and never replaced."""
    from chardet import detect

    used = encoding or detect(data, include_encodings=_GUESSED, max_bytes=len(data) + 1)["encoding"]
    with suppress(UnicodeError):
        if used:
            return data.decode(used), used
    raise Refusal(
        tr(
            "This file holds neither text in a known encoding nor a spreadsheet. Choose its "
            "encoding, or save it as “CSV UTF-8” or xlsx."
        )
    )


def not_a_table(kind: str | Message) -> Refusal:
    why = Message("This is {kind}, which can't be imported; save the table as xlsx, ods or CSV.")
    return Refusal(why(kind=kind))


def _read_sheets(data: bytes) -> list[Table]:
    tables = []
    cell_count = 0
    try:
        archive = Archive(data)
        is_ods = "content.xml" in archive.namelist()
        if not is_ods and "xl/workbook.xml" not in archive.namelist():
            raise not_a_table(tr("a zip archive, or a Word or Numbers document"))
        for name, cells in (ods_sheets if is_ods else xlsx_sheets)(archive):
            if rows := gather_rows(cells):
                tables.append(Table(rows, sheet=name))
            if (cell_count := cell_count + sum(len(row.cells) for row in rows)) > MOST_CELLS:
                raise too_much()
    except Refusal:
        raise
    except Exception:  # openpyxl raises whatever its parsers do on bytes that make no sense
        raise Refusal(
            tr("The workbook is damaged or incomplete; save or download it again.")
        ) from None
    return tables


def _choose_sheet(tables: list[Table], fit: Fit | None, wanted: str) -> Table:
    names = tuple(table.sheet for table in tables)
    if wanted and tables:
        tables = [table for table in tables if table.sheet.casefold() == wanted.casefold()]
        if not tables:
            why = Message("There is no filled sheet “{wanted}”, only {names}.")
            raise Refusal(why(wanted=wanted, names=quoted(names)))
    best = max(tables, key=fit or (lambda _: 0), default=Table(()))
    return replace(best, sheets=names, others=tuple(one for one in tables if one is not best))
