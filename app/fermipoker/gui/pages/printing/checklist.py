"""The list of documents, with a tick, the copies and the sheets of each."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from fermipoker import limits
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import SpinBox
from fermipoker.gui.widgets.layout import STRETCH, column, panel, row
from fermipoker.gui.widgets.painting import RIGHT
from fermipoker.gui.widgets.text import ElidedLabel, label, say
from fermipoker.paper.documents import Document, obstacle, offered
from fermipoker.paper.ticks import choosing, ticked, with_copies, with_ticks
from fermipoker.paper.titles import AFTERWARDS, GROUPS, LISTED, unit
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.print_choices import PrintChoices
from fermipoker_words.messages import Message, tr


class DocumentList(QWidget):
    """A row for each document. Ticks and copies that the host has not set follow the event."""

    touched = Signal(object)  # the document

    def __init__(self, session: EventSession, about_deck: QWidget) -> None:
        """`about_deck` goes under the questions, as an option of theirs."""
        super().__init__()
        self._session = session
        self.copies: dict[Document, int] = {}  # of the documents that are ticked
        self._rows = {document: _Row(document) for document in LISTED}
        for document, line in self._rows.items():
            line.tick.clicked.connect(partial(self._ticked, document))
            line.copies.valueChanged.connect(partial(self._counted, document))
        self._groups: dict[Message, QWidget] = {}
        for name, group in GROUPS.items():
            lines = column(label(name(), "strong"), *map(self._rows.get, group), 8, gap=1)
            if Document.CARDS in group:
                below = lines.indexOf(self._rows[Document.CARDS]) + 1
                lines.insertLayout(below, row(26, about_deck, gap=0))
            self._groups[name] = panel(lines)
        self._column = column(*self._groups.values(), STRETCH, gap=0)
        self.setLayout(self._column)

    def follow(self, event: Event, *, phones: bool) -> None:
        self.copies, shown = ticked(event, phones=phones), offered(event)
        for document, line in self._rows.items():
            line.setVisible(document in shown)
            line.show_copies(self.copies.get(document, 0), obstacle(event, document))
        for name, group in GROUPS.items():
            self._groups[name].setVisible(any(document in shown for document in group))
        afterwards = self._groups[AFTERWARDS]
        place = 0 if event.phase is Phase.FINISHED else len(GROUPS) - 1
        if self._column.indexOf(afterwards) != place:
            self._column.removeWidget(afterwards)
            self._column.insertWidget(place, afterwards)

    def show_sheets(self, sheets: Mapping[Document, int]) -> None:
        for document, line in self._rows.items():
            count = sheets.get(document, 0)
            line.sheets.setText(tr("{count} sheet", "{count} sheets", count=count) if count else "")

    def toggle_all(self) -> None:
        """Unticks everything, or else goes back to what the event needs."""
        ticks = dict.fromkeys(LISTED, False if self.copies else None)
        self._choose(with_ticks(self._session.state, ticks))

    def tick_as_needed(self) -> None:
        """Drops the host's own ticks and copies."""
        self._choose(replace(self._session.state.settings.printing, ticks=()))

    def tick_only(self, ticks: Mapping[Document, bool | None]) -> None:
        """Sets these ticks and clears all others. None leaves a tick to the event."""
        self._choose(with_ticks(self._session.state, {**dict.fromkeys(LISTED, False), **ticks}))

    def _ticked(self, document: Document) -> None:
        is_ticked = self._rows[document].tick.isChecked()
        self._choose(with_ticks(self._session.state, {document: is_ticked}))
        self.touched.emit(document)

    def _counted(self, document: Document, copies: int) -> None:
        self._choose(with_copies(self._session.state, document, copies))
        self.touched.emit(document)

    def _choose(self, choices: PrintChoices) -> None:
        self._session.do(choosing(self._session.state, choices))


class _Row(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.tick = QCheckBox(LISTED[document]())
        self._obstacle = ElidedLabel(role="small")
        name = tr("{document}: how many", document=LISTED[document])
        self.copies = SpinBox(1, limits.PLAYERS, 1, name=name)
        self.copies.setFixedSize(132, 28)
        self.copies.setProperty("role", "compact")
        self.sheets = label(role="muted")
        self.sheets.setFixedWidth(88)
        self.sheets.setAlignment(RIGHT)
        self.setLayout(row((self.tick, 1), self._obstacle, self.copies, self.sheets))
        self.setFixedHeight(29)

    def show_copies(self, copies: int, why_not: str) -> None:
        """Shows the copies, where 0 means not ticked, and why it can't be printed."""
        say(self._obstacle, why_not)
        self.tick.setEnabled(not why_not)
        self.tick.setChecked(copies > 0)
        self.copies.setVisible(copies > 0)
        self.sheets.setVisible(copies > 0)
        with QSignalBlocker(self.copies):
            # Setting either of these again would wipe out a number that is being typed.
            if copies and copies != self.copies.value():
                self.copies.setValue(copies)
            if (suffix := f" {unit(self._document, copies)}") != self.copies.suffix():
                self.copies.setSuffix(suffix)
