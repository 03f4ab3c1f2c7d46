"""The ways in which names get into an event."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit

from fermipoker import limits
from fermipoker.desk.commands.players import AddPlayers, AddTickets
from fermipoker.exchange.newcomers import not_yet_added
from fermipoker.exchange.roster import read_roster, sign_up_table
from fermipoker.gui.pages.players.import_dialog import RosterImportDialog
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import SpinBox, action, button, tick_box
from fermipoker.gui.widgets.dialog import Dialog, file_to_open
from fermipoker.gui.widgets.layout import Panel, form, hold_width, row
from fermipoker.gui.widgets.text import label
from fermipoker.refusal import Refusal
from fermipoker.tournament.players import Status
from fermipoker_words.messages import Message, tr

_LISTS = Message("Sign-up lists (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)")


class NameEntry(Panel):
    def __init__(self, session: EventSession) -> None:
        self._session = session
        self.names = QPlainTextEdit(placeholderText=tr("Type or paste names, one a line"))
        self.names.setAccessibleName(tr("Names to add"))
        self.names.setTabChangesFocus(True)
        self.names.setAcceptDrops(False)  # the page takes them, files included
        self._started = session.state.clock.started
        is_due = self._started or session.state.settings.date <= str(date.today())
        self._here = tick_box(tr("They are here now"), is_due)
        self._add = button(tr("Add"), self.add, picture="plus", tip="Ctrl+Enter")
        self._add.setEnabled(False)
        super().__init__(
            label(tr("Add players"), "heading"),
            (self.names, 1),
            row((self._here, 1), self._add),
            10,
            button(tr("Import a sign-up list…"), self._browse, picture="import"),
            button(tr("Numbered tickets, no names…"), self._ask_tickets, picture="ticket"),
            label(tr("A file can also be dropped on this page."), "small", wrap=True),
        )
        hold_width(self, 320)
        self.names.textChanged.connect(lambda: self._add.setEnabled(self.has_names))
        action(self, tr("Add"), self.add, "Ctrl+Return; Ctrl+Enter")
        session.changed.connect(self._follow_the_start)

    def _follow_the_start(self) -> None:
        """From the start on, a name that is typed is somebody at the door."""
        before, self._started = self._started, self._session.state.clock.started
        if self._started and not before:
            self._here.setChecked(True)

    @property
    def has_names(self) -> bool:
        return bool(self.names.toPlainText().strip())

    def add(self) -> bool:
        """A plain list is added at once. Anything that needs a second look gets the preview."""
        text, here = self.names.toPlainText(), self._here.isChecked()
        try:
            roster = read_roster(sign_up_table(text))
        except Refusal as refusal:
            self._session.refused.emit(str(refusal))
            return False
        players = self._session.state.players
        present = [
            (p.name, p.group) for p in players if p.status is not Status.EXPECTED or not here
        ]
        repeats = len(not_yet_added(roster.players, present)) < len(roster.players)
        is_joined = roster.notes and not roster.choice.every_cell  # “Ada, Ben” as one name
        if roster.unclear or roster.doubts or roster.skipped or repeats or is_joined:
            dialog = RosterImportDialog(self, self._session, text, here=here)
            dialog.accepted.connect(self.names.clear)
            dialog.open()
            return False
        added = self._session.do(AddPlayers(roster.players, here))
        if added:
            self.names.clear()
        return added

    def import_file(self, path: Path) -> None:
        RosterImportDialog(self, self._session, path, here=False).open()

    def _browse(self) -> None:
        if path := file_to_open(self, tr("Import a sign-up list"), _LISTS()):
            self.import_file(path)

    def _ask_tickets(self) -> None:
        number = SpinBox(1, limits.PLAYERS, 30)
        why = tr("They are called Ticket 1, Ticket 2 and so on, and can be renamed at any time.")
        prompt, do = (
            Dialog(self, tr("Numbered tickets"), tr("Add tickets")),
            self._session.do_or_raise,
        )
        prompt.ask(lambda: do(AddTickets(number.value())), why, form((tr("How many"), number)))
