"""Reads who is coming from a sign-up list."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fermipoker import limits
from fermipoker.exchange import names
from fermipoker.exchange.delimited import table_from_text
from fermipoker.exchange.reading import read_table
from fermipoker.exchange.roster_columns import (
    Choice,
    Column,
    Proposal,
    columns_of,
    find_header,
    heading_count,
    propose_by_headings,
    propose_without_headings,
)
from fermipoker.exchange.roster_headings import Role
from fermipoker.exchange.table import Row, Table, plain_words
from fermipoker.exchange.typed_lists import names_across, title_of, without_bullets
from fermipoker.phrases import listed
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers import read_number

MOST_GUESTS = 20

_GUESTS_IN_WORDS = {"yes": 1, "true": 1, "no": 0, "false": 0, "none": 0, "": 0}
_APPROVED = re.compile(r"approved|going|checked in")
_NOT_COMING = re.compile(
    r"(?:n|0|false|nein|non|nee|nie|nao|нет|abgesagt|warteliste|absent|annule)$"
    r"|(?:no|not|nope|sorry|unable|maybe|invited|refunded|transferred|deleted|rejected)\b"
    r"|declin|wait ?list|waiting|pending|cancel|withdr"
    r"|(?:i )?(?:can t|cannot|won t|m not|am not)\b(?! wait)"
)


class SignUp(NamedTuple):
    name: str
    group: str = ""


@dataclass(frozen=True)
class Skipped:
    row: int
    reason: str


@dataclass(frozen=True)
class Roster:
    players: tuple[SignUp, ...]
    skipped: tuple[Skipped, ...]
    columns: tuple[Column, ...]  # on offer for another choice
    choice: Choice
    notes: tuple[str, ...]  # assumptions to show with the players
    doubt: str  # if set, the players are a guess: the organizer must confirm or change the choice


def sign_up_file(path: Path, sheet: str = "") -> Table:
    return read_table(path, heading_count, sheet)


def sign_up_text(text: str) -> Table:
    return table_from_text(text, heading_count)


def read_roster(table: Table, choice: Choice | None = None) -> Roster:
    header = find_header(table)
    title, body = _title_and_body(table, header)
    columns = columns_of(header, body)
    proposal = Proposal(choice) if choice else _propose(table, header, body, columns)
    if proposal.choice.every_cell:
        body = [name for row in body for name in names_across(row)]
    reader = _Reader(table, header, columns, proposal.choice)
    for row in body:
        reader.read(row)
    notes = [*table.notes, proposal.note, _overflow(table, header, body)]
    if reader.unread_guests:
        rows = listed(map(str, reader.unread_guests), most=8)
        notes.append(f"No guests were added for row {rows}, where they are not a whole number.")
    return Roster(
        tuple(reader.players),
        (*(Skipped(row.number, "A title, not a player.") for row in title), *reader.skipped),
        columns,
        proposal.choice,
        tuple(filter(None, notes)),
        proposal.doubt,
    )


def not_yet_added(players: Iterable[SignUp], present: Iterable[tuple[str, str]]) -> list[SignUp]:
    """Each (name, group) that is `present` stands for one sign-up, so namesakes still count.

    Where either side has no group, the name alone decides.
    """
    spare: dict[str, Counter[str]] = {}
    for name, group in present:
        spare.setdefault(names.comparable(name), Counter())[names.comparable(group)] += 1

    def claim(player: SignUp, exactly: bool) -> bool:
        groups = spare.get(names.comparable(player.name), Counter())
        own = names.comparable(player.group)
        for group in [own] if exactly else [""] if own else groups:
            if groups[group]:
                groups[group] -= 1
                return True
        return False

    unmatched = [player for player in players if not claim(player, exactly=True)]
    return [player for player in unmatched if not claim(player, exactly=False)]


def _title_and_body(table: Table, header: Row | None) -> tuple[Sequence[Row], list[Row]]:
    if header is None:
        title = title_of(table.rows)
        return title, without_bullets(table.rows[len(title) :])
    place = table.rows.index(header)
    body = list(table.rows[place + 1 :])
    if len(header.cells) > 1:
        return table.rows[:place], body
    # Under a single heading, a comma is part of the name, and so is the odd semicolon.
    odd = 2 * sum(len(row.cells) > 1 for row in body) < len(body)
    if table.separator == "," or (odd and table.separator in (";", "|")):
        joint = f"{table.separator} "
        body = [Row(row.number, (joint.join(filter(None, row.cells)),)) for row in body]
    return table.rows[:place], without_bullets(body)


def _propose(
    table: Table, header: Row | None, body: Sequence[Row], columns: Sequence[Column]
) -> Proposal:
    if header:
        return propose_by_headings(columns)
    proposal = propose_without_headings(table, columns)
    several = len(proposal.choice.name) > 1 or proposal.doubt
    if len(body) == 1 and several:
        return Proposal(Choice(every_cell=True), "The line was taken for several names.")
    return proposal


def _overflow(table: Table, header: Row | None, body: Sequence[Row]) -> str:
    if header and table.separator == ",":
        for row in body:
            if len(row.cells) > len(header.cells):
                return (
                    f"Row {row.number} has more cells than headings: a comma may have cut a name."
                )
    return ""


class _Reader:
    """Turns rows into players, one by one, and remembers who has signed up already."""

    def __init__(
        self, table: Table, header: Row | None, columns: Sequence[Column], choice: Choice
    ) -> None:
        self.players: list[SignUp] = []
        self.skipped: list[Skipped] = []
        self.unread_guests: list[int] = []
        self._header = header
        self._choice = Choice((0,)) if choice.every_cell else choice
        self._columns = [column for column in columns if column.role]
        # "Lovelace, Ada" is put together again as it was typed.
        typed = table.separator == "," and not header and table.width == len(choice.name)
        self._joint = ", " if typed else " "
        self._rows_by_person: dict[tuple[str, frozenset[str]], int] = {}

    def read(self, row: Row) -> None:
        written = self._written(row, self._choice.name) or self._written(row, self._choice.fallback)
        name, guests = names.without_plus_ones(written)
        guests = guests or self._guests(row)
        if (
            reason := self._fault(row, name, guests)
            or self._absence(row)
            or self._repeat(row, name)
        ):
            self.skipped.append(Skipped(row.number, reason))
            return
        group = names.without_contacts(row.cell(self._choice.group))[: limits.NAME_LENGTH]
        self.players.append(SignUp(name, group))
        for number in range(1, guests + 1):
            guest = f"Guest {number} of {name}" if number > 1 else f"Guest of {name}"
            self.players.append(SignUp(guest[: limits.NAME_LENGTH], group))
        if len(self.players) > limits.PLAYERS:
            raise Refusal(f"The list has more than {limits.PLAYERS:,} players, which is the limit.")

    def _written(self, row: Row, columns: Sequence[int]) -> str:
        cells = [cell for cell in map(row.cell, columns) if names.could_be_name(cell)]
        parts = [names.without_contacts(cell) for cell in cells]
        if len(parts) == 2:
            shorter, longer = sorted(parts, key=len)
            if longer.startswith(f"{shorter} ") or longer.endswith(f" {shorter}"):
                return longer
        return self._joint.join(parts)

    def _cells(self, row: Row, role: Role) -> list[str]:
        return [row.cell(column.index) for column in self._columns if column.role is role]

    def _guests(self, row: Row) -> int:
        for cell in filter(None, self._cells(row, Role.GUESTS)):
            if (answer := plain_words(cell)) in _GUESTS_IN_WORDS:
                return _GUESTS_IN_WORDS[answer]
            with suppress(Refusal):
                if (count := read_number(cell)) >= 0 and count.denominator == 1:
                    return int(count)
            self.unread_guests.append(row.number)
        return 0

    def _fault(self, row: Row, name: str, guests: int) -> str:
        if self._header and row.cells == self._header.cells:
            return "The headings again."
        first = next(filter(None, row.cells), "")
        if names.is_remark(name) or (not name and names.is_remark(first)):
            return "A remark or a total, not a player."
        if not name:
            return "No name."
        if len(name) > limits.NAME_LENGTH:
            return f"The name is longer than {limits.NAME_LENGTH} characters."
        if guests > MOST_GUESTS:
            return f"{name} has {guests:,} guests, and the limit is {MOST_GUESTS}."
        return ""

    def _absence(self, row: Row) -> str:
        for cell in self._cells(row, Role.APPROVAL):
            if not _APPROVED.fullmatch(plain_words(cell)):
                return f"Not approved: “{cell[:40]}”." if cell else "Not approved."
        for cell in self._cells(row, Role.REPLY):
            if _NOT_COMING.match(plain_words(cell)):
                return f"Not coming: “{cell[:40]}”."
        return ""

    def _repeat(self, row: Row, name: str) -> str:
        """Without an email or an account to go by, two rows with one name are two people."""
        accounts = filter(None, self._cells(row, Role.ACCOUNT))
        identity = frozenset(names.emails_in(" ".join(row.cells)) or accounts)
        person = names.comparable(name), identity
        if identity and person in self._rows_by_person:
            return f"{name} has signed up already, in row {self._rows_by_person[person]}."
        self._rows_by_person[person] = row.number
        return ""
