"""Reads the sheets of an OpenDocument spreadsheet."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from fermipoker.exchange.archive import Archive
from fermipoker.exchange.table import DateCell, Row, check_extent, gather_rows, number_cell

_SPACING = {"s": " ", "tab": "\t", "line-break": "\n"}


def ods_sheets(archive: Archive) -> Iterator[tuple[str, tuple[Row, ...]]]:
    """The name and rows of each sheet."""
    name = ""

    def sheet_of(element: Element) -> str:
        nonlocal name
        if element.tag == "table":
            name = element.get("name", "")
        return name

    elements = archive.elements("content.xml", "table-row", marker="table")
    for sheet, content in groupby(elements, sheet_of):
        yield sheet, gather_rows(_rows(row for row in content if row.tag == "table-row"))


def _rows(elements: Iterable[Element]) -> Iterator[tuple[int, list[str]]]:
    """Sheets end in a million repeats of an empty row, so only filled ones are spelt out."""
    done = 0
    for row in elements:
        repeats = max(1, int(row.get("number-rows-repeated", 1)))
        if cells := _cells(row):
            check_extent(done + repeats, len(cells))
            for number in range(done + 1, done + repeats + 1):
                yield number, cells
        done += repeats


def _cells(row: Element) -> list[str]:
    cells: list[str] = []
    done = 0
    for cell in row:
        repeats = max(1, int(cell.get("number-columns-repeated", 1)))
        if value := _value(cell):
            check_extent(0, done + repeats)
            cells += [""] * (done - len(cells)) + [value] * repeats
        done += repeats
    return cells


def _value(cell: Element) -> str:
    kind = cell.get("value-type")
    if kind in ("float", "currency", "percentage"):
        return number_cell(cell.attrib["value"], percent=kind == "percentage")
    shown = "\n".join(_text(paragraph) for paragraph in cell.findall("p"))
    if kind in ("date", "time"):
        return DateCell(cell.get("date-value", shown))
    return shown


def _text(element: Element) -> str:
    inner = (_SPACING.get(child.tag, _text(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)
