"""The time of day by which the room must be done."""

from dataclasses import replace
from datetime import datetime, time

from PySide6.QtCore import QSignalBlocker, QTime
from PySide6.QtWidgets import QCheckBox, QTimeEdit

from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.timekeeper import next_time_of_day
from fermipoker.gui.link import Link
from fermipoker.gui.widgets.layout import STRETCH, row
from fermipoker.gui.widgets.live import View


class HardStopField(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._on = QCheckBox("We must be done by")
        self._time = QTimeEdit(
            QTime((datetime.fromtimestamp(link.state.clock.now).hour + 3) % 24, 0)
        )
        self._time.setDisplayFormat("HH:mm")
        self._time.setKeyboardTracking(False)
        self._time.setAccessibleName("Time to be done by")
        self._on.clicked.connect(lambda on: self._save(on))
        self._time.timeChanged.connect(lambda: self._save(True))
        self.setLayout(row(self._on, self._time, STRETCH))

    def refresh(self) -> None:
        stop = self.link.state.settings.hard_stop
        self._on.setChecked(stop is not None)
        if stop is not None:
            when = datetime.fromtimestamp(stop)
            with QSignalBlocker(self._time):
                self._time.setTime(QTime(when.hour, when.minute))

    def _save(self, on: bool) -> None:
        event, chosen = self.link.state, self._time.time()
        stop = next_time_of_day(time(chosen.hour(), chosen.minute()), event.clock.now)
        settings = replace(event.settings, hard_stop=stop if on else None)
        self.link.do(ChangeSettings(settings, "Change the end time"))
