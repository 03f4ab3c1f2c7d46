"""Reads CSV, TSV and pasted text as a table."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import count, islice

from fermipoker import limits
from fermipoker.exchange.table import Fit, Row, Table, check_extent, gather_rows, too_much

# Where two fit equally, the one that is rarer in ordinary writing is the separator.
_SEPARATORS = "\t;|,"
# A spreadsheet may pad a row with empty cells up to its own width.
_SHEET_COLUMNS = 16_384
_SAMPLE_LENGTH = 100_000
_SAMPLE_ROWS = 100
_DECLARED = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"]|\[\s*\]\s*$)')
# Comment lines, and the fence round JSON that was copied from a chat.
_AROUND_JSON = re.compile(r"^[ \t]*+(?:```|//).*", re.MULTILINE)
# The fences and rules round a table that was copied from a chat or a web page.
_RULING = re.compile(r"\s*+```\w*+\s*|[ :+]*+[-=]{3}[-=:+ ]*")
# The two ways in which exports keep a spreadsheet from taking text for a formula or a number.
_SHIELDED = re.compile(r"""'('*[=+\-@].*)|="([^"]*)\"""", re.DOTALL)


def table_from_text(text: str, fit: Fit | None = None) -> Table:
    """Reads text with the separator that `fit`s best, or else gives the most regular table."""
    if len(text) > limits.IMPORT_BYTES:
        raise too_much()
    text = text.lstrip("\ufeff").replace("\r\r\n", "\n")
    if _JSON.match(bare := _AROUND_JSON.sub("", text)):
        return Table((), ",", json=bare)
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _merit(text, separator, fit))
    return Table(gather_rows(_records(text, separator)), separator)


def _merit(text: str, separator: str, fit: Fit | None) -> tuple[int, int]:
    records = islice(_records(text[:_SAMPLE_LENGTH], separator), _SAMPLE_ROWS)
    rows = tuple(Row(number, tuple(cells)) for number, cells in records)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 0, 0
    # One heading is no evidence: a whole line, left unsplit, may pass for one.
    headings = fit(Table(rows, separator)) if fit else 0
    return headings if headings > 1 else 0, widths.total() + max(widths.values())


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = StringIO(text.rstrip(separator + " \r\n"), newline="")
    padding = re.compile(rf'" +(?={re.escape(separator)}|\r|$)')

    def checked(line: str) -> str:
        if line.count(separator) > _SHEET_COLUMNS:
            check_extent(0, line.count(separator))
        return padding.sub('"', line)

    reader = csv.reader(
        map(checked, lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    for number in count(1):
        start = lines.tell()
        try:
            cells = next(reader, None)
        except csv.Error:  # a stray quote is taken as typed, and swallows no rows
            lines.seek(start)
            cells = lines.readline().split(separator)
        if cells is None:
            return
        check_extent(number, 0)
        if not _RULING.fullmatch("".join(cells)):
            yield number, list(map(_unshielded, cells))


def _unshielded(cell: str) -> str:
    shielded = _SHIELDED.fullmatch(cell)
    return (shielded[1] or shielded[2]) if shielded else cell
