"""Reads the sheets of an Excel workbook."""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from fermipoker.exchange.archive import Archive
from fermipoker.exchange.table import DateCell, Row, check_extent, gather_rows, number_cell

_LITERALS = re.compile(r'"[^"]*"|\\.')
_LONGEST_FORMAT = 255


def xlsx_sheets(archive: Archive) -> Iterator[tuple[str, tuple[Row, ...]]]:
    """The name and rows of each sheet that is not hidden."""
    workbook = _Workbook(archive)
    for sheet in archive.elements("xl/workbook.xml", "sheet"):
        if sheet.get("state", "visible") == "visible":
            yield sheet.attrib["name"], gather_rows(workbook.rows(sheet.attrib["id"]))


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._parts: dict[str, str] = {}
        self._strings: list[str] = []
        self._styles: list[str] = []
        for link in archive.elements("xl/_rels/workbook.xml.rels", "Relationship"):
            part = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
            self._parts[link.attrib["Id"]] = part
            if link.attrib["Type"].endswith("/sharedStrings") and part in archive.names:
                self._strings = [_text(item) for item in archive.elements(part, "si")]
            elif link.attrib["Type"].endswith("/styles") and part in archive.names:
                self._styles = _styles(archive, part)
        settings = archive.elements("xl/workbook.xml", "workbookPr")
        from_1904 = any(setting.get("date1904") in ("1", "true") for setting in settings)
        self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH

    def rows(self, link: str) -> Iterator[tuple[int, list[str]]]:
        number = 0
        for row in self._archive.elements(self._parts[link], "row"):
            number = int(row.get("r", number + 1))
            cells: list[str] = []
            column = 0
            for cell in row.findall("c"):
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else column + 1
                if value := self._value(cell):
                    check_extent(number, column)
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = value
            yield number, cells

    def _value(self, cell: Element) -> str:
        kind, stored = cell.get("t", "n"), cell.findtext("v", "")
        if (inline := cell.find("is")) is not None:
            return _text(inline)
        if not stored:
            # A file that was written by a script has formulas with no results.
            formula = cell.findtext("f")
            return f"={formula}" if formula and kind == "n" else ""
        match kind:
            case "s":
                return self._strings[int(stored)]
            case "b":
                return "TRUE" if stored == "1" else "FALSE"
            case "d":
                return DateCell(stored)
            case "n":
                return self._number(stored, int(cell.get("s", 0)))
        return unescape(stored)

    def _number(self, stored: str, style: int) -> str:
        shown_as = self._styles[style] if style < len(self._styles) else "number"
        if shown_as != "date":
            return number_cell(stored, percent=shown_as == "percent")
        try:
            return DateCell(str(from_excel(float(stored), self._epoch)).removesuffix(" 00:00:00"))
        except (OverflowError, ValueError):
            return DateCell(stored)


def _text(item: Element) -> str:
    """Plain or in formatted runs, but without the pronunciation guides of Japanese text."""
    holders = (item, *item.findall("r"))
    return unescape("".join(holder.findtext("t", "") for holder in holders))


def _styles(archive: Archive, part: str) -> list[str]:
    """How each style shows a number: as a "date", a "percent" or a plain "number"."""
    codes = dict(BUILTIN_FORMATS)
    for custom in archive.elements(part, "numFmts"):
        codes |= {int(entry.attrib["numFmtId"]): entry.attrib["formatCode"] for entry in custom}
    shown = {number: _shown_as(code[:_LONGEST_FORMAT]) for number, code in codes.items()}
    styles: list[str] = []
    for element in archive.elements(part, "xf", marker="cellXfs"):
        if element.tag == "cellXfs":
            styles.clear()  # those before it were named styles, which cells don't point to
        else:
            styles.append(shown.get(int(element.get("numFmtId", 0)), "number"))
    return styles


def _shown_as(code: str) -> str:
    bare = _LITERALS.sub("", code)
    if "%" in bare:
        return "percent"
    return "date" if is_date_format(bare) else "number"
