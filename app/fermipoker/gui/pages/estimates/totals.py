"""Typing in each sheet's total, and its name where no list was made."""

import re

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

from fermipoker import limits
from fermipoker.desk.commands.estimates import TypeTotal
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.layout import Panel, column, form
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.text import label
from fermipoker.refusal import Refusal
from fermipoker.tournament.formats.estimates import without_points
from fermipoker.tournament.players import tidy
from fermipoker.views.names import by_name
from fermipoker_words.messages import Message, tr

_HOW = Message(
    "Enter saves a total and asks for the next. A new name adds a player. To correct a total, "
    "click its name in the list."
)


class TotalsEntry(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self.name, self.total = QLineEdit(maxLength=limits.NAME_LENGTH), QLineEdit(maxLength=8)
        self._asked: int | None = None  # the player whose name was filled in
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.name.setCompleter(completer)
        self.name.returnPressed.connect(self.total.setFocus)
        self.total.returnPressed.connect(self._save)
        fields = form((tr("Name"), self.name), (tr("Total"), self.total))
        title = label(tr("The totals on the sheets"), "heading")
        self.setLayout(column(Panel(title, fields, label(_HOW(), "muted", wrap=True))))
        self.hide()

    def refresh(self) -> None:
        event = self.session.state
        self._names.setStringList([event.name(player.id) for player in event.players])
        if not (self.name.text() or self.total.text()):
            self._ask_for_next()

    def ask_for(self, player: int | None) -> None:
        """Fills in this player's name and waits for the total. None asks for a name."""
        self._asked = player
        self.name.setText(self.session.state.name(player) if player else "")
        self.total.clear()
        self.setFocusProxy(self.total if player else self.name)
        self.setFocus()

    def _ask_for_next(self) -> None:
        event = self.session.state
        waiting = by_name(without_points(event), event.full_names())
        self.ask_for(next(iter(waiting), None))

    def _save(self) -> None:
        if self.session.attempt(lambda: self.session.desk.do(self._typed())):
            self._ask_for_next()
        else:
            self.total.selectAll()

    def _typed(self) -> TypeTotal:
        event, name = self.session.state, tidy(self.name.text())
        listed = {event.name(player.id).casefold(): player.id for player in event.players}
        who: int | str = listed.get(name.casefold(), name)
        text = self.total.text().strip().replace("\N{MINUS SIGN}", "-")
        if who in event.estimates.totals and who != self._asked:
            raise Refusal(
                tr("{name} has a total already. Add a letter to tell namesakes apart.", name=name)
            )
        if not text and who in event.estimates.totals:
            return TypeTotal(who, None)
        if not re.fullmatch(r"-?[0-9]+", text):
            raise Refusal(tr("Type the total as a whole number, such as 412."))
        return TypeTotal(who, int(text))
