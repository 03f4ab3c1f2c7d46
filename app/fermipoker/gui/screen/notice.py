"""Tells the organizer that the room has lost the big screen."""

from PySide6.QtWidgets import QWidget

from fermipoker.gui.link import Link
from fermipoker.gui.screen.projector import Projector
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.layout import column
from fermipoker.gui.widgets.live import View
from fermipoker.gui.widgets.task_cards import TaskCards, task_card

UNPLUGGED = "The projector is disconnected"


class ScreenNotice(View):
    """Takes no room while all is well."""

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._projector = link.shared(Projector)
        self._projector.switched.connect(self._on_change)
        self._cards = TaskCards(self._card)
        self.setLayout(column(self._cards))

    def refresh(self) -> None:
        self._cards.show_tasks([UNPLUGGED] if self._projector.is_unplugged else [])

    def _card(self, title: str) -> QWidget:
        text = "The room sees nothing. Check the cable: the picture comes back by itself."
        close = button("Close big screen", self._projector.toggle)
        return task_card(title, text, [close], warning=True)
