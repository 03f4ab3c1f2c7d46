"""The few facts that the whole plan follows from: how many, how much, and how long."""

from dataclasses import replace
from datetime import time

from PySide6.QtWidgets import QWidget

from fermipoker import limits
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.outlook import begins
from fermipoker.gui.link import Link
from fermipoker.gui.settings.fields import SettingFields
from fermipoker.gui.settings.hard_stop import HardStopField
from fermipoker.gui.widgets.controls import Number
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, Card, column, panel, row
from fermipoker.gui.widgets.live import View
from fermipoker.gui.widgets.text import label, tooltip
from fermipoker.gui.widgets.time_field import TimeField
from fermipoker.planning.stacks import LEAST_CHIPS
from fermipoker.tournament.event import Phase

FIXED_BY_START = "The stacks have been handed out, so their number and size are fixed."


class EveningFacts(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._fields = fields = SettingFields(link)
        reserve = fields.number("reserve", Number(0, limits.PLAYERS, lowest="None"))
        reserve.setToolTip(tooltip("Stacks that are kept back for late arrivals"))
        stack = fields.number("stack", Number(LEAST_CHIPS, limits.CHIP_AMOUNT))
        stack.setSingleStep(500)
        self._begins = TimeField("We begin at", begins(link.state))
        self._begins.entered.connect(self._save_beginning)
        self._begins.refused.connect(link.refused)
        self._beginning = panel(row(label("We begin at"), self._begins))
        self._numbers = (
            expected_players(fields),
            _captioned("Spare stacks", reserve, 78),
            _captioned("Stack", stack, 96),
        )
        facts = row(*self._numbers, STRETCH, self._beginning, HardStopField(link), gap=14)
        self.setLayout(column(Card(facts, margin=12)))

    def refresh(self) -> None:
        before = self.link.state.phase is Phase.BEFORE
        self._fields.refresh()
        for number in self._numbers:
            number.setEnabled(before)
            number.setToolTip(tooltip("" if before else FIXED_BY_START))
        self._beginning.setVisible(before)
        self._begins.show_time(begins(self.link.state))

    def _save_beginning(self, when: time) -> None:
        settings = replace(self.link.state.settings, begins=60 * when.hour + when.minute)
        self.link.do(ChangeSettings(settings, "Change when we begin"))


def expected_players(fields: SettingFields) -> QWidget:
    number = fields.number("expected_players", Number(0, limits.PLAYERS, lowest="As listed"))
    return _captioned("Players expected", number, 100)


def ask_end_time(parent: QWidget, link: Link) -> None:
    dialog = Dialog(parent, "Set an end time")
    how = "The last question is called in good time, and the most chips wins."
    dialog.fill(label(how, wrap=True), HardStopField(link))
    dialog.open()


def _captioned(caption: str, field: QWidget, width: int) -> QWidget:
    field.setAccessibleName(caption)
    field.setFixedWidth(width)
    return panel(row(label(caption), field))
