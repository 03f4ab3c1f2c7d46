"""Typing in guess sheets, or pasting them from a spreadsheet."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from fermipoker import limits
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.guesses.grid_model import GuessModel
from fermipoker.gui.widgets.controls import DropDown, action, search_field
from fermipoker.gui.widgets.dialog import inform
from fermipoker.gui.widgets.keyboard import is_enter
from fermipoker.gui.widgets.layout import column, row
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.table import Index
from fermipoker.gui.widgets.text import label, say
from fermipoker.tournament.event import Event
from fermipoker.views.decks import deck_name
from fermipoker.views.names import by_name
from fermipoker_words.messages import Message, tr

_HOW = Message("Type a guess and press Enter, or paste cells from a spreadsheet.")


class GuessGrid(LiveWidget):
    """Enter goes along a player's sheet, or with `by_question` down the players."""

    def __init__(
        self,
        session: EventSession,
        who: Callable[[Event], list[int]],
        *,
        by_question: bool = False,
        first: bool = False,
    ) -> None:
        super().__init__(session)
        self._who, self.model = who, GuessModel(session, self, first=first)
        self.table = _Cells(self.model, by_question)
        self.table.typed.connect(self._show_reading)
        self.table.selectionModel().currentChanged.connect(self._show_current)
        self._search = search_field(tr("Find a player"))
        self._search.textChanged.connect(self.refresh)
        self._search.returnPressed.connect(self.table.setFocus)
        self._reading, self._unread = label(wrap=True), label(role="error")
        action(self, tr("Undo"), session.undo, "Ctrl+Z")
        foot = row((self._reading, 1), self._unread)
        self._deck = DropDown[int | None]({}, name=tr("Whose questions"))
        self._deck.activated.connect(self._change_deck)
        self.setLayout(column(row((self._search, 1), self._deck), (self.table, 1), foot))
        self.setFocusProxy(self.table)

    def refresh(self) -> None:
        event = self.session.state
        decks = {n: deck_name(event, n) for n in range(len(event.decks))}
        self.model.deck = self.model.deck if self.model.deck in decks else None
        self._deck.offer({None: tr("Each player's last table")} | decks, self.model.deck)
        self._deck.setVisible(len(decks) > 1)
        among = (event.players[player] for player in self._who(event))
        found = [player.id for player in event.players.matching(self._search.text(), among)]
        self.model.show_players(by_name(found, event.full_names()))
        if not self.table.currentIndex().isValid():
            latest = event.deck.furthest_read if self.table.by_question else 1
            self.table.setCurrentIndex(self.model.index(0, max(0, latest - 1)))
        self._show_current()

    def _change_deck(self) -> None:
        """Shows another deck: a player who moved has guesses at several tables."""
        self.model.deck, self.model.unread = self._deck.chosen, {}
        self.refresh()

    def _show_current(self) -> None:
        index, unread = self.table.currentIndex(), len(self.model.unread)
        self._show_reading(index.data(Qt.ItemDataRole.EditRole) or "")
        red = tr(
            "{count} guess in red: not saved", "{count} guesses in red: not saved", count=unread
        )
        say(self._unread, red if unread else "")

    def _show_reading(self, text: str) -> None:
        if not (index := self.table.currentIndex()).isValid():
            return
        reading = self.model.reading(self.model.cell(index), text)
        role = "error" if reading.problem else "warning" if reading.is_wide else "good"
        words = reading.problem or (reading.words and tr("Read as {guess}", guess=reading.words))
        say(self._reading, words or _HOW(), role if words else "muted")


class _Typing(QStyledItemDelegate):
    typed = Signal(str)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, maxLength=limits.NUMBER_LENGTH)
        editor.textChanged.connect(self.typed)
        return editor


class _Cells(QTableView):
    typed = Signal(str)

    def __init__(self, model: GuessModel, by_question: bool) -> None:
        super().__init__()
        self._model, self.by_question = model, by_question
        self.setModel(model)
        self.setAccessibleName(tr("Guesses"))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().setDefaultSectionSize(140)
        self.verticalHeader().setDefaultSectionSize(34)
        self.verticalHeader().setMaximumWidth(220)
        typing = _Typing(self)
        typing.typed.connect(self.typed)
        self.setItemDelegate(typing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if not index.isValid():
            super().keyPressEvent(event)
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste(QApplication.clipboard().text())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._model.setData(index, "")
        elif not is_enter(event):
            super().keyPressEvent(event)
        elif self.state() is not QTableView.State.EditingState:  # or the editor's closing moves on
            self._move_on()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint is QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self._move_on()

    def _move_on(self) -> None:
        line, place = self.currentIndex().row(), self.currentIndex().column()
        if self.by_question or place + 1 == self._model.columnCount():
            line, place = line + 1, place if self.by_question else 0
        else:
            place += 1
        if line < self._model.rowCount():
            self.setCurrentIndex(self._model.index(line, place))

    def _paste(self, text: str) -> None:
        model, top, left = self._model, self.currentIndex().row(), self.currentIndex().column()
        rows = [line.split("\t") if line else [] for line in text.splitlines()]
        widest = max(map(len, rows), default=0)
        if top + len(rows) > model.rowCount() or left + widest > model.columnCount():
            cells_wide = tr("{count} cell", "{count} cells", count=widest)
            why = tr(
                "{count} row of {cells} would run off the grid from this cell.",
                "{count} rows of {cells} would run off the grid from this cell.",
                count=len(rows),
                cells=cells_wide,
            )
            inform(self, tr("Nothing was pasted"), why)
            return
        cells = (
            (top + down, left + across, cell)
            for down, line in enumerate(rows)
            for across, cell in enumerate(line)
        )
        model.enter({model.cell(model.index(line, place)): cell for line, place, cell in cells})
