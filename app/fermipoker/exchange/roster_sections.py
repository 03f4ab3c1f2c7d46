"""Cuts a sign-up list into its tables, each with its title, headings and columns."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise, zip_longest

from msgspec import Struct

from fermipoker.exchange import names
from fermipoker.exchange.names import CLASS_CODE, could_be_name
from fermipoker.exchange.roster_captions import possible_captions
from fermipoker.exchange.roster_headings import NAME_ROLES, ColumnRole, certain_role, role_of
from fermipoker.exchange.table import TOP_ROWS, Row, Table, column_letter
from fermipoker_words.messages import tr

_SAMPLE_ROWS = 200
_TITLE_ROWS = 4
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|blad|arkusz|лист) ?\d*", re.I)
_TITLE_WORDS = re.compile(
    r"\b(?:list[ae]?|\w{5,}liste|sign.?ups?|players|names|poker|tournament|register|roster|\d{4})\b",
    re.IGNORECASE,
)


class RosterColumn(Struct, frozen=True):
    index: int
    heading: str  # empty in a list without headings
    role: ColumnRole | None
    samples: tuple[str, ...]  # its first filled cells

    @property
    def label(self) -> str:
        return " ".join(self.heading.split()) or tr(
            "Column {letter}", letter=column_letter(self.index)
        )

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.samples) > len(self.samples)


@dataclass(frozen=True)
class Section:
    """One table of a sign-up list."""

    title: Sequence[Row]
    header: Row | None
    body: Sequence[Row]
    separator: str
    sheet: str
    top: bool  # the first on its sheet
    possible_captions: Mapping[int, bool]

    @property
    def headings(self) -> tuple[str, ...]:
        return self.header.cells if self.header else ()

    @property
    def group(self) -> str:
        return "" if _UNNAMED_SHEET.fullmatch(self.sheet) else self.sheet

    @property
    def is_class(self) -> bool:
        return bool(CLASS_CODE.fullmatch(self.group) and self.body)

    @property
    def caption(self) -> str:
        """A title such as "7a:" or "Reserves:", which applies to the first rows."""
        line = self.title[-1].cells[0] if self.title and self.top else ""
        applies = names.sets_apart(line) or CLASS_CODE.fullmatch(line[:-1])
        return line if applies and names.is_caption(line) else ""

    @cached_property
    def columns(self) -> tuple[RosterColumn, ...]:
        """The columns that have a heading or any cell filled."""
        rows = (self.headings, *(row.cells for row in self.body))
        return tuple(
            RosterColumn(index, heading, role_of(heading), samples)
            for index, (heading, *cells) in enumerate(zip_longest(*rows, fillvalue=""))
            if (samples := tuple(islice(filter(None, cells), _SAMPLE_ROWS))) or heading
        )


def sections_of(table: Table) -> list[Section]:
    """The tables of all sheets with names: classes first, then the sheet that fits best."""
    sheets = [list(_cut(table))]
    for top, *further in map(_cut, table.others):
        named = sum(could_be_name(row.cells[0]) for row in top.body)
        headed = any(role_of(heading) in NAME_ROLES for heading in top.headings)
        if headed or top.is_class or (named > 1 and not sheets[0][0].header):
            sheets.append([top, *further])
    sheets.sort(key=lambda found: (not found[0].is_class, names.sets_apart(found[0].sheet)))
    return [section for found in sheets for section in found]


def heading_count(table: Table) -> int:
    """How much a table looks like a sign-up list."""
    return max((len(_roles_in(row)) for row in table.rows[:TOP_ROWS]), default=0)


def _find_header(top: Sequence[Row]) -> Row | None:
    several = [row for row in top if len(_roles_in(row)) > 1]
    if with_names := [row for row in several if _roles_in(row) & NAME_ROLES]:
        best = max(with_names, key=lambda row: len(_roles_in(row)))
        # The first table may have fewer headings than one further down.
        return next((row for row in top[: top.index(best)][:-1] if _heads_table(row, False)), best)
    # One known word may be a title, or far down somebody's name, so it must stand near the top.
    if lone := [row for row in top[:_TITLE_ROWS] if _is_lone_heading(row)]:
        header = max(lone, key=lambda row: len(row.cells))
        below = top[top.index(header) + 1 :][:1]  # "Players" above "Name" is a title
        return below[0] if len(header.cells) == 1 and below and below[0] in lone else header
    known = several or [row for row in top[:1] if _roles_in(row) - NAME_ROLES]
    return known[0] if known else _unknown_header(top)


def _roles_in(row: Row) -> set[ColumnRole | None]:
    """The roles that the cells would have as headings, less those that a value might fit."""
    cells = [] if any(map(names.emails_in, row.cells)) else list(filter(could_be_name, row.cells))
    asked = set(map(role_of, cells)) & {*NAME_ROLES, ColumnRole.REPLY}
    return set(map(certain_role, cells)) - {None, ColumnRole.ABSENCE} | asked


def _heads_table(row: Row, apart: bool) -> bool:
    """Whether a row anywhere in a list is one of headings. One will do, if it stands `apart`."""
    if not all(could_be_name(cell) and cell[-1] != ":" for cell in row.cells if cell):
        return False
    roles = set(map(certain_role, row.cells)) - {None, ColumnRole.ABSENCE}
    return bool(roles & NAME_ROLES) and (len(roles) > 1 or (apart and ColumnRole.NAME in roles))


def _is_lone_heading(row: Row) -> bool:
    alone = len(row.cells) == 1 and not row.cells[0].endswith(("?", "*"))
    return bool(NAME_ROLES & ({certain_role(row.cells[0])} if alone else _roles_in(row)))


def _unknown_header(top: Sequence[Row]) -> Row | None:
    """Finds headings in any language: a word above a column of emails, numbers or dates."""
    wide = [row for row in top if len(row.cells) > 1]
    if len(wide) < 2 or not all(could_be_name(cell) for cell in wide[0].cells if cell):
        return None
    if all(map(CLASS_CODE.fullmatch, wide[0].cells)):  # a column for each class
        return wide[0]
    for index, heading in enumerate(wide[0].cells):
        below = [cell for row in wide[1:] if (cell := row.cell(index))]
        plain = names.without_contacts(heading) == heading and not CLASS_CODE.fullmatch(heading)
        if heading and plain and below and not any(map(could_be_name, below)):
            return wide[0]
    return None


def _cut(table: Table) -> Iterator[Section]:
    rows, header = table.rows, _find_header(table.rows[:TOP_ROWS])
    start = rows.index(header) + 1 if header else _title_length(rows)
    title = rows[: start - bool(header)]
    top = True
    for place, (above, row) in enumerate(pairwise(rows), 1):
        before = rows[place - 2]
        stands_out = above.number > before.number + 1 or len(before.cells) > 1
        captioned = len(above.cells) == 1 and (stands_out or len(row.cells) > 1)
        apart = row.number > above.number + 1 or captioned
        again = header and row.cells == header.cells and not apart  # as on each printed page
        if place > start and not again and _heads_table(row, apart):
            end = place - (place > start + 1 and captioned and stands_out)
            yield _section(table, title, header, rows[start:end], top)
            title, header, start, top = rows[end:place], row, place + 1, False
    yield _section(table, title, header, rows[start:], top)


def _section(
    table: Table, title: Sequence[Row], header: Row | None, body: Sequence[Row], top: bool
) -> Section:
    if header and len(header.cells) == 1:
        # Under a single heading, a comma is part of the name, and so is the odd semicolon.
        odd = 2 * sum(len(row.cells) > 1 for row in body) < len(body)
        if table.separator == "," or (odd and table.separator in (";", "|")):
            joint = f"{table.separator} "
            body = [Row(row.number, (joint.join(filter(None, row.cells)),)) for row in body]
    captions = possible_captions(body, at_top=not header and not title)
    if not header or len(header.cells) == 1:
        numbered = len(body) > 1 and _is_marked(body)
        body = [
            Row(row.number, (names.without_bullet(row.cells[0], numbered), *row.cells[1:]))
            for row in body
        ]
    return Section(title, header, body, table.separator, table.sheet, top, captions)


def _title_length(rows: Sequence[Row]) -> int:
    """How many lines are a title, told by their wording or by their lack of a bullet."""
    for count, row in enumerate(rows[:3]):
        line, below = row.cells[0], rows[count + 1 :]
        from_one = len(below) > 1 and not re.match(r"\W*(?:[2-9]|\d\d)", below[0].cells[0])
        above_list = from_one and _is_marked(below[:1]) and _is_marked(below)
        worded = len(row.cells) == 1 and _TITLE_WORDS.search(names.without_contacts(line))
        if not below or _is_marked([row]) or not (above_list or worded or names.is_remark(line)):
            return count
    return min(3, len(rows))


def _is_marked(rows: Sequence[Row]) -> bool:
    """Whether most of them begin with a bullet or a number."""
    lines = [row.cells[0] for row in rows]
    return 2 * sum(names.without_bullet(line, True) != line for line in lines) > len(lines)
