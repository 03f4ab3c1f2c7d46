"""Confirms what everybody has, before the screen takes over from the chips."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from fermipoker.desk.commands.dealing import ConfirmStacks
from fermipoker.gui.card_check import CardsDialog
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import DropDown, button
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, row, scrolling
from fermipoker.gui.widgets.number_field import ChipsField, enter_moves_on
from fermipoker.gui.widgets.text import ElidedLabel, label, say
from fermipoker.prompts.card_check import ask_before
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event
from fermipoker.tournament.play.kept_chips import exact_stack, likely_stacks
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import clock_time

_OFF = Message("That makes {total}, but {chips} chips are in play.")


class StacksForm(Panel):
    done = Signal()

    def __init__(self, session: EventSession, table: int) -> None:
        super().__init__()
        self._session, self._table = session, table
        event = session.state
        players, likely = event.floor.players_at(table), likely_stacks(event, table)
        self._fields: dict[int, ChipsField] = {}
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for index, player in enumerate(players):
            self._fields[player] = field = ChipsField(
                tr("Stack of {name}", name=event.name(player)), event.settings.locale, beside=True
            )
            field.edit.setText(figure(likely[player]) if player in likely else "")
            field.changed.connect(self._add_up)
            name = ElidedLabel(event.name(player), "strong")
            name.setFixedWidth(150)
            for place, cell in enumerate((name, field, label(_age(event, player), "small"))):
                grid.addWidget(cell, index, place)
        opener = event.floor.openers.get(table)
        self._opener = DropDown({p: event.name(p) for p in players}, opener, tr("First to act"))
        self._opener.setMaximumWidth(180)
        self._total = label(wrap=True)
        self._confirm = button(tr("Confirm the stacks"), self._submit, role="primary")
        first = label(tr("First to act") if opener else tr("First to act (the youngest)"))
        self.body.addWidget(label(tr("What does everybody have?"), "heading"))
        self.body.addWidget(scrolling(column(grid, STRETCH)), 1)
        self.body.addWidget(self._total)
        self.body.addLayout(row(first, self._opener, STRETCH, self._confirm))
        self._add_up()

    @property
    def first_field(self) -> QWidget:
        blank = (field for field in self._fields.values() if field.value is None)
        return next(blank, None) or self._confirm

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not enter_moves_on(event, list(self._fields.values()), self._confirm):
            super().keyPressEvent(event)

    def _chips(self) -> dict[int, int]:
        return {player: field.chips for player, field in self._fields.items() if field.value}

    def _add_up(self) -> None:
        event, total = self._session.state, sum(self._chips().values())
        if len(event.floor.tables) == 1 and total != event.chips_in_play:
            say(self._total, _OFF(total=total, chips=event.chips_in_play), "warning")
        else:
            say(self._total, tr("That makes {total}.", total=total), "muted")

    def _submit(self) -> None:
        command = ConfirmStacks(self._table, self._chips(), self._opener.chosen)
        if tables := ask_before(self._session.state, command):
            asking = CardsDialog(self, self._session, tables, command)
            asking.accepted.connect(self.done)
            asking.open()
            return
        try:
            self._session.do_or_raise(command)
        except Refusal as refusal:
            say(self._total, str(refusal), "error")
        else:
            self.done.emit()


def _age(event: Event, player: int) -> str:
    stack = event.players[player].stack
    if stack is None or exact_stack(event, player):
        return ""
    return tr("counted {time} ago", time=clock_time(event.clock.second - stack.second))
