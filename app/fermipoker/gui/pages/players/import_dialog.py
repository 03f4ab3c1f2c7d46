"""Shows whom a sign-up list would add, and why any row is skipped, before anything is added."""

from collections import Counter

from PySide6.QtWidgets import QCheckBox, QWidget

from fermipoker.desk.commands.players import AddPlayers
from fermipoker.exchange.newcomers import not_yet_added
from fermipoker.exchange.reading import Source
from fermipoker.exchange.roster import Roster, SignUp, read_roster, sign_up_table
from fermipoker.exchange.roster_columns import Choice
from fermipoker.exchange.table import Table
from fermipoker.gui.pages.players.column_picker import (
    ColumnPicker,
    remember_choice,
    remembered_choice,
)
from fermipoker.gui.pages.players.doubt_list import DoubtList
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import retitle, tick_box
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.file_choices import FileChoices
from fermipoker.gui.widgets.layout import row
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label, say
from fermipoker.refusal import Refusal
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

_AS_BEFORE = Message("The columns are as you chose them for these headings before.")


class RosterImportDialog(Dialog):
    def __init__(self, parent: QWidget, session: EventSession, source: Source, here: bool) -> None:
        super().__init__(parent, tr("Add these players?"), tr("Add"))
        self._session, self._source = session, source
        self._table, self._roster = Table(()), read_roster(Table(()))
        self._choice: Choice | None = None
        self._remembered: Choice | None = None
        file_name = "" if isinstance(source, str) else source.stem
        self._columns, self._doubts = ColumnPicker(file_name), DoubtList()
        self._columns.chosen.connect(self._change_columns)
        self._columns.group_typed.connect(self._show)
        self._doubts.overruled_changed.connect(self._read_roster)
        self._notes = label(role="warning", wrap=True)
        self._file = FileChoices(tr("All with names", context="sheets of a workbook"))
        self._file.changed.connect(self._read_table)
        columns = {tr("Name"): 0, tr("Group"): 120}
        self._added = TextTable(tr("Players to add"), columns, optional=[1])
        self._skipped = TextTable(tr("Rows skipped"), {tr("Row"): 56, tr("Skipped because"): 0})
        self._here = tick_box(tr("They are here now"), here)
        self._again = QCheckBox(tr("Names already in the event are other people"))
        self._again.toggled.connect(self._show)
        kept = label(tr("Only names and groups are kept: no emails and no phone numbers."), "small")
        self.fill(
            self._columns,
            row(self._file, (self._notes, 1), gap=16),
            self._doubts,
            (row((self._added, 1), (self._skipped, 1), gap=12), 1),
            kept,
            extras=(self._here, 8, self._again),
        )
        self.resize(940, 640)
        self._show()
        self._read_table()

    def apply(self) -> None:
        self._session.do_or_raise(AddPlayers(tuple(self._new()), self._here.isChecked()))
        if self._choice or self._doubts.overruled:
            remember_choice(self._roster)

    def _listed(self) -> list[SignUp]:
        group = self._columns.group_for_all
        return [SignUp(name, group or own) for name, own in self._roster.players]

    def _new(self) -> list[SignUp]:
        if self._again.isChecked():
            return self._listed()
        return not_yet_added(self._listed(), self._session.state.players.known_as())

    def _read_table(self) -> None:
        try:
            self._table = sign_up_table(self._source, *self._file.chosen)
            self._choice = self._remembered = remembered_choice(read_roster(self._table))
        except Refusal as refusal:
            say(self.problem, str(refusal))
            self._file.offer_encodings_for(self._source)
        else:
            self._file.offer(self._table.sheets, self._table.notes)
            self._read_roster()

    def _change_columns(self, choice: Choice) -> None:
        self._choice = choice
        self._read_roster()

    def _read_roster(self) -> None:
        try:
            self._roster = read_roster(self._table, self._choice, self._doubts.overruled)
        except Refusal as refusal:
            say(self.problem, str(refusal))
            return
        self._columns.offer(self._roster)
        self._show()

    def _show(self) -> None:
        roster, new = self._roster, self._new()
        self._added.show_rows(new)
        self._skipped.show_rows(_reasons(roster, Counter(self._listed()) - Counter(new)))
        self._skipped.setVisible(bool(self._skipped.text.rows))
        self._doubts.show_doubts(roster.doubts)
        self._again.setVisible(self._again.isChecked() or len(new) < len(roster.players))
        before = _AS_BEFORE() if roster.choice == self._remembered else ""
        say(
            self._notes,
            " ".join([roster.unclear or before, *roster.notes, _namesakes(new)]).strip(),
        )
        say(self.problem, "")
        retitle(self.confirm, tr("Add {count} player", "Add {count} players", count=len(new)))
        self.confirm.setEnabled(bool(new))


def _namesakes(players: list[SignUp]) -> str:
    twice = [player.name for player, times in Counter(players).items() if times > 1]
    advice = tr("They will be numbered: rename them so that each knows which is theirs.")
    found = tr("More than one row is called {names}.", names=listed(twice, most=4))
    return f"{found} {advice}" if twice else ""


def _reasons(roster: Roster, present: Counter[SignUp]) -> list[tuple[str, str]]:
    skipped = [
        (str(one.row), f"{one.sheet}: {one.reason}" if one.sheet else one.reason)
        for one in roster.skipped
    ]
    there = (tr("{name} is already in the event.", name=one.name) for one in present.elements())
    return skipped + [("", reason) for reason in there]
