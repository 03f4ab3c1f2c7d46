"""The few facts that the whole plan follows from: how many, how much, and how long."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QTime
from PySide6.QtWidgets import QTimeEdit, QWidget

from fermipoker import limits
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.outlook import begins
from fermipoker.gui.link import Link
from fermipoker.gui.settings.fields import SettingFields
from fermipoker.gui.settings.hard_stop import HardStopField
from fermipoker.gui.widgets.controls import Number
from fermipoker.gui.widgets.layout import STRETCH, Card, column, panel, row
from fermipoker.gui.widgets.live import View
from fermipoker.gui.widgets.text import label, tooltip
from fermipoker.planning.stacks import LEAST_CHIPS
from fermipoker.tournament.event import Phase


class EveningFacts(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._fields = fields = SettingFields(link)
        players = fields.number("expected_players", Number(0, limits.PLAYERS, lowest="As listed"))
        reserve = fields.number("reserve", Number(0, limits.PLAYERS, lowest="None"))
        reserve.setToolTip(tooltip("Stacks that are kept back for late arrivals"))
        stack = fields.number("stack", Number(LEAST_CHIPS, limits.CHIP_AMOUNT))
        stack.setSingleStep(500)
        stack.setGroupSeparatorShown(True)
        self._begins = QTimeEdit()
        self._begins.setDisplayFormat("HH:mm")
        self._begins.setKeyboardTracking(False)
        self._begins.timeChanged.connect(self._save_beginning)
        self._beginning = _captioned("We begin at", self._begins, 84)
        self._numbers = (
            _captioned("Players expected", players, 104),
            _captioned("Spare stacks", reserve, 84),
            _captioned("Stack", stack, 104),
        )
        facts = row(*self._numbers, STRETCH, self._beginning, HardStopField(link), gap=20)
        self.setLayout(column(Card(facts, margin=12)))
        self.setFocusProxy(players)

    def refresh(self) -> None:
        event = self.link.state
        self._fields.refresh()
        for number in self._numbers:
            number.setEnabled(event.phase is Phase.BEFORE)
        self._beginning.setVisible(event.phase is Phase.BEFORE)
        with QSignalBlocker(self._begins):
            self._begins.setTime(QTime(*divmod(begins(event), 60)))

    def _save_beginning(self, time: QTime) -> None:
        settings = replace(self.link.state.settings, begins=60 * time.hour() + time.minute())
        self.link.do(ChangeSettings(settings, "Change when we begin"))


def _captioned(caption: str, field: QWidget, width: int) -> QWidget:
    field.setAccessibleName(caption)
    field.setFixedWidth(width)
    return panel(row(label(caption), field))
