"""Prepares lists that were typed or pasted, and have no headings to go by."""

import re
from collections.abc import Sequence

from fermipoker.exchange.names import is_remark, without_bullet, without_contacts
from fermipoker.exchange.table import Row

_TITLE_WORDS = re.compile(
    r"\b(?:list|sign.?ups?|players|names|poker|tournament|register|roster|\d{4})\b", re.IGNORECASE
)
_CAPTION = re.compile(r"^[^:@\d]{1,40}: +")
_AND = re.compile(r"(?:^| )(?:and|&) ")


def without_bullets(rows: Sequence[Row]) -> list[Row]:
    numbered = len(rows) > 1 and _mostly_marked(rows)
    return [
        Row(row.number, (without_bullet(row.cells[0], numbered), *row.cells[1:])) for row in rows
    ]


def title_of(rows: Sequence[Row]) -> Sequence[Row]:
    """The lines above the first name, told by their wording or by their lack of a bullet."""
    count = 0
    for row in rows[: min(3, len(rows) - 1)]:
        line, below = row.cells[0], rows[count + 1 :]
        unmarked = without_bullet(line, True) == line
        above_list = len(below) > 1 and _starts_list(below)
        worded = len(row.cells) == 1 and _TITLE_WORDS.search(without_contacts(line))
        if not (unmarked and (above_list or worded or is_remark(line))):
            break
        count += 1
    return rows[:count]


def names_across(row: Row) -> list[Row]:
    """“Tonight: Ada, Ben and Cleo” as a row for each name, all with the line's number."""
    cells = [_CAPTION.sub("", row.cells[0]), *row.cells[1:]]
    if len(cells) > 1:
        cells[-1:] = _AND.split(cells[-1], maxsplit=1)
    return [Row(row.number, (without_bullet(cell, False),)) for cell in cells if cell]


def _mostly_marked(rows: Sequence[Row]) -> bool:
    marked = sum(without_bullet(row.cells[0], True) != row.cells[0] for row in rows)
    return 2 * marked > len(rows)


def _starts_list(rows: Sequence[Row]) -> bool:
    first = rows[0].cells[0]
    from_start = not re.match(r"\W*(?:[2-9]|\d\d)", first)
    return from_start and without_bullet(first, True) != first and _mostly_marked(rows)
