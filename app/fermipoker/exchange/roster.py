"""Reads who is coming from a sign-up list, and says where it can't be sure."""

from collections.abc import Container, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from fermipoker import limits
from fermipoker.exchange import names, replies
from fermipoker.exchange.reading import Source, not_a_table, read_table
from fermipoker.exchange.roster_columns import Choice, ColumnProposal, name_in, propose
from fermipoker.exchange.roster_headings import ColumnRole
from fermipoker.exchange.roster_sections import RosterColumn, Section, heading_count, sections_of
from fermipoker.exchange.table import Row, Table, plain_words
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.parsing import read_number
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed, quoted

MOST_GUESTS = 20

_FRAME = " :-=*_#~[]"  # what may stand round a heading
_TOO_MANY = Message("The list has more than {most} players, which is the limit.")
_LONG_NAME = Message("The name is longer than {most} characters.")
_MANY_GUESTS = Message("{name} has {guests} guests, and the limit is {most}.")
_GUEST, _FURTHER_GUEST = Message("Guest of {name}"), Message("Guest {number} of {name}")
_GUESTS_IN_WORDS = {"yes": 1, "true": 1, "no": 0, "false": 0, "none": 0, "": 0}


class SignUp(NamedTuple):
    name: str
    group: str = ""


class Skipped(Struct, frozen=True):
    row: int
    reason: str
    sheet: str = ""


class Doubt(Struct, frozen=True):
    reason: str  # no two are the same, so that each thing is asked once
    options: tuple[str, str]  # the first holds until the organizer overrules it
    rows: list[int]
    sheet: str = ""  # that of the rows; the same doubt on other sheets is settled with it

    @property
    def place(self) -> str:
        return place_of(self.rows, self.sheet)


class Roster(Struct, frozen=True):
    players: tuple[SignUp, ...]
    skipped: tuple[Skipped, ...]
    columns: tuple[RosterColumn, ...]  # on offer for another choice
    choice: Choice
    notes: tuple[str, ...]  # assumptions to show with the players
    unclear: str  # if set, the players are a guess: the organizer must confirm or change the choice
    doubts: tuple[Doubt, ...]
    title: str  # what stands above the names, or else the sheet's name
    by_tabs: bool  # several sheets were read, whose names serve as groups


def place_of(rows: Sequence[int], sheet: str) -> str:
    place = Message("Row {rows}", "Rows {rows}")
    if sheet:
        place = Message("Row {rows} of “{sheet}”", "Rows {rows} of “{sheet}”")
    numbers = list(map(str, dict.fromkeys(rows)))
    return place(count=len(numbers), rows=listed(numbers, most=4), sheet=sheet)


def sign_up_table(source: Source, sheet: str = "", encoding: str = "") -> Table:
    if (table := read_table(source, heading_count, sheet, encoding)).json:
        raise not_a_table("JSON")
    return table


def read_roster(
    table: Table, choice: Choice | None = None, overruled: Container[str] = ()
) -> Roster:
    """Reads the players. A doubt whose reason is `overruled` takes its second option."""
    if choice and choice.every_cell:  # before each cell is tried as a heading
        _check_cells(table.rows)
    first, *further = sections = sections_of(table)
    sheets = {section.sheet for section in sections}
    reader = _RosterReader(overruled, tabs=len(sheets) > 1)
    proposal = reader.read(first, choice)
    for section in further:
        reader.read(section, choice if section.headings == first.headings else None, first)
    notes = [*table.notes, proposal.note, *table.unread_notes(sheets)]
    return Roster(
        tuple(reader.players),
        tuple(reader.skipped),
        first.columns,
        proposal.choice,
        tuple(filter(None, notes)),
        proposal.unclear,
        tuple(reader.doubts.values()),
        first.title[0].cells[0] if first.title else first.group,
        len(sheets) > 1,
    )


def _check_cells(rows: Sequence[Row]) -> None:
    if sum(len(row.cells) for row in rows) > limits.IMPORT_ROWS:
        raise Refusal(_TOO_MANY(most=limits.PLAYERS))


class _RosterReader:
    """Turns rows into players, one by one, and remembers who has signed up already."""

    def __init__(self, overruled: Container[str], tabs: bool) -> None:
        self.players: list[SignUp] = []
        self.skipped: list[Skipped] = []
        self.doubts: dict[str, Doubt] = {}
        self._overruled, self._tabs = overruled, tabs
        self._rows_by_person: dict[tuple[str, frozenset[str]], int] = {}
        self._met: set[str] = set()

    def read(
        self, section: Section, choice: Choice | None, first: Section | None = None
    ) -> ColumnProposal:
        """Adds the players of one table. `first` is the list's first, if this is a further one."""
        self._section = section

        def use_column(reason: str, option: str, likely: bool) -> bool:
            return self._ask(section.body, reason, option, tr("Leave it out"), likely)

        proposal = ColumnProposal(choice) if choice else propose(section, use_column)
        choice, body = proposal.choice, section.body
        others = [column for column in section.columns if column.index not in choice.name]
        if choice.every_cell:
            _check_cells(body)
            body = [name for row in body for name in names.across(row)]
            choice, others = Choice((0,)), []
        written = [name_in(section, row, choice) for row in body]
        for row in section.title:
            self._skip(row, tr("A title, not a player."))
        if first and not self._wants_table(first, written):
            for row in body:
                self._skip(row, tr("In a table that is left out."))
        else:
            self._replies, self._others = list(filter(replies.holds_replies, others)), others
            self._commas_join = 2 * sum("," in name for name in written) > len(written)
            self._read_rows(body, written, choice.group)
        return proposal

    def _read_rows(self, body: Sequence[Row], written: list[str], group_column: int | None) -> None:
        """A caption among the rows, such as "7a:" or "Reserves:", applies to those below it."""
        sheet_group = self._section.group if self._tabs else ""
        heading = self._section.caption.strip(_FRAME)
        for row, name in zip(body, written, strict=True):
            if self._is_caption(row):
                self._skip(row, tr("A heading, not a player."))
                heading, is_title = row.cells[0].strip(_FRAME), row == body[0]
                if is_title and not names.is_caption(row.cells[0]):
                    heading = heading if names.CLASS_CODE.fullmatch(heading) else ""
            elif names.CLASS_CODE.fullmatch(heading):
                self._read_row(row, name, heading)
            elif heading and name and not self._wants_under(heading, row):
                self._skip(row, tr("Under “{heading}”.", heading=heading[:60]))
            else:
                group = names.without_contacts(row.cell(group_column))
                self._read_row(row, name, group or sheet_group)

    def _is_caption(self, row: Row) -> bool:
        line, likely = row.cells[0], self._section.possible_captions.get(row.number)
        if len(row.cells) == 1 and names.is_caption(line):
            return True
        if likely is None or names.is_remark(line) or row.cells == self._section.headings:
            return False
        reason = tr("“{line}” may be a heading.", line=names.without_contacts(line)[:60])
        return self._ask([row], reason, tr("A heading"), tr("A player"), likely)

    def _wants_under(self, heading: str, row: Row) -> bool:
        reason = tr("These stand under “{heading}”.", heading=heading[:60])
        likely = not names.sets_apart(heading)
        return self._ask([row], reason, tr("Add them"), tr("Leave them out"), likely)

    def _ask(
        self, rows: Sequence[Row], reason: str, yes: str, no: str, likely: bool = True
    ) -> bool:
        """Notes a doubt, and gives what is `likely` unless that has been overruled."""
        sheet = self._section.sheet if self._tabs else ""
        options = (yes, no) if likely else (no, yes)
        doubt = self.doubts.setdefault(reason, Doubt(reason, options, [], sheet))
        doubt.rows.extend(row.number for row in rows if doubt.sheet == sheet)
        return likely != (reason in self._overruled)

    def _skip(self, row: Row, reason: str) -> None:
        self.skipped.append(Skipped(row.number, reason, self._section.sheet if self._tabs else ""))

    def _wants_table(self, first: Section, written: Sequence[str]) -> bool:
        """Whether a further table's people are to be added. It is a doubt unless that is plain."""
        section, people = self._section, list(filter(None, written))
        repeats = 2 * sum(names.comparable(name) in self._met for name in people) > len(people)
        alike = section.is_class or (section.header and section.headings == first.headings)
        titles = " ".join(row.cells[0] for row in section.title)
        unwanted = repeats or names.sets_apart(section.sheet if section.top else titles)
        if not people or (section.top and alike and not unwanted):
            return True
        reason = tr("Another table lists {names}.", names=quoted(people, most=3))
        if repeats:
            reason = tr("Another table repeats {names}.", names=quoted(people, most=3))
        likely = not unwanted and bool(alike or not section.top)
        return self._ask(section.body, reason, tr("Add them"), tr("Leave them out"), likely)

    def _read_row(self, row: Row, written: str, group: str) -> None:
        name, guests = names.without_plus_ones(" ".join(written.split()))
        if reason := self._not_a_name(row, name) or self._absence(row) or self._repeat(row, name):
            return self._skip(row, reason)
        people = self._people(row, names.without_plus_ones(written)[0]) or [name]
        if max(map(len, people)) > limits.NAME_LENGTH:
            return self._skip(row, _LONG_NAME(most=limits.NAME_LENGTH))
        oddity = self._oddity(row, people[0])
        if oddity and not self._ask([row], oddity, tr("A player"), tr("Not a player")):
            return self._skip(row, tr("Not a player."))
        if (guests := guests or self._guests(row)) > MOST_GUESTS:
            return self._skip(row, _MANY_GUESTS(name=name, guests=guests, most=MOST_GUESTS))
        for number in range(1, guests + 1):
            guest = _FURTHER_GUEST if number > 1 else _GUEST
            people.append(guest(number=number, name=people[0]))
        for person in people:
            self.players.append(SignUp(person[: limits.NAME_LENGTH], group[: limits.NAME_LENGTH]))
            self._met.add(names.comparable(person))
        if len(self.players) > limits.PLAYERS:
            raise Refusal(_TOO_MANY(most=limits.PLAYERS))
        return None

    def _cells(self, row: Row, role: ColumnRole) -> list[str]:
        return [row.cell(column.index) for column in self._section.columns if column.role is role]

    def _not_a_name(self, row: Row, name: str) -> str:
        if row.cells == self._section.headings:
            return tr("The headings again.")
        if names.is_remark(name or next(filter(None, row.cells), "")):
            return tr("A remark or a total, not a player.")
        return "" if name else tr("No name.")

    def _absence(self, row: Row) -> str:
        """Why this row's player is not coming; empty if they are."""
        for column in self._replies:
            reply, label, role = row.cell(column.index)[:40], column.label[:60], column.role
            coming = replies.is_coming(reply)
            if role is ColumnRole.ABSENCE:
                coming = coming is False or reply in ("", "-") or None
            said = (
                tr("“{label}” says “{reply}”.", label=label, reply=reply.capitalize())
                if reply
                else tr("“{label}” is empty.", label=label)
            )
            if coming is None or (not coming and role not in replies.SURE_ROLES):
                likely = role not in (ColumnRole.APPROVAL, ColumnRole.ABSENCE)
                coming = self._ask([row], said, tr("Coming"), tr("Not coming"), likely)
            if not coming:
                verdict = Message("Not coming: “{reply}”.")
                if role is ColumnRole.APPROVAL:
                    verdict = Message("Not approved: “{reply}”.")
                return verdict(reply=reply) if reply else said
        return ""

    def _repeat(self, row: Row, name: str) -> str:
        """Says so if the row repeats an earlier one's name and its email or account."""
        accounts = filter(None, self._cells(row, ColumnRole.ACCOUNT))
        identity = frozenset(names.emails_in(" ".join(row.cells)) or accounts)
        person = names.comparable(name), identity
        if identity and person in self._rows_by_person:
            return tr(
                "{name} has signed up already, in row {row}.",
                name=name,
                row=self._rows_by_person[person],
            )
        self._rows_by_person[person] = row.number
        return ""

    def _people(self, row: Row, written: str) -> list[str]:
        """The names in a cell that is taken to hold several; otherwise none."""
        parts = names.parts_of(written, self._commas_join)
        if len(parts) < 2:
            return []
        reason = tr("One cell holds {names}.", names=quoted(parts))
        likely = all(map(names.is_full_name, parts)) and ("," not in written or len(parts) > 2)
        several = tr("{count} player", "{count} players", count=len(parts))
        return parts if self._ask([row], reason, several, tr("One player"), likely) else []

    def _oddity(self, row: Row, name: str) -> str:
        """Why the row may not be a player's; empty if it looks like one."""
        section = self._section
        if section.header and section.separator == "," and len(row.cells) > len(section.headings):
            return tr(
                "The row of “{name}” has more cells than headings: a comma may have cut it.",
                name=name,
            )
        # Nearly every row fills these columns, so one that leaves most of them empty is odd.
        least = max(3, min(len(section.body), 200) * 0.75)
        usual = [row.cell(one.index) for one in self._others if len(one.samples) >= least]
        odd = usual.count("") > max(1, len(usual) / 2) or names.is_unlike_a_person(name)
        return tr("The row of “{name}” looks unlike the others.", name=name) if odd else ""

    def _guests(self, row: Row) -> int:
        for cell in filter(None, self._cells(row, ColumnRole.GUESTS)):
            if (answer := plain_words(cell)) in _GUESTS_IN_WORDS:
                return _GUESTS_IN_WORDS[answer]
            with suppress(Refusal):
                if (count := read_number(cell)) >= 0 and count.denominator == 1:
                    return int(count)
            reason = tr(
                "“{text}” is not a number of guests.",
                text=names.without_contacts(cell)[:40],
            )
            return int(self._ask([row], reason, tr("One guest"), tr("No guest"), likely=False))
        return 0
