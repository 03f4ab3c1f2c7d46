"""Widgets that follow the event."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from fermipoker.desk.commands.base import Command
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import action, button
from fermipoker.gui.widgets.text import tooltip


class LiveWidget(QWidget):
    """Refreshed when it is shown and after each change while it is visible.

    One that has nothing to show hides its contents and not itself, or it would never come back.
    """

    def __init__(self, session: EventSession) -> None:
        super().__init__()
        self.session = session
        self.only_for_poker: list[QWidget] = []  # parts that are hidden where there are no chips
        self._moment: object = None
        session.changed.connect(self._on_change)
        session.ticked.connect(self._on_tick)

    def refresh(self) -> None:
        raise NotImplementedError

    def moment(self) -> object:
        """Everything that time alone can change in it. It is refreshed when that changes."""
        return None

    def tick(self) -> None:
        """Called every second while it is visible, unless it is refreshed instead."""

    def showEvent(self, event: QShowEvent) -> None:
        self._on_change()
        super().showEvent(event)

    def _on_change(self) -> None:
        if self.isVisible():
            self._moment = self.moment()
            for part in self.only_for_poker:
                part.setVisible(self.session.state.settings.format.has_chips)
            self.refresh()

    def _on_tick(self) -> None:
        if not self.isVisible():
            return
        if self.moment() == self._moment:
            self.tick()
        else:
            self._on_change()


def attempting(
    session: EventSession, text: str, work: Callable[[], None], picture: str
) -> QPushButton:
    """A button whose refusal is shown in the window."""
    return button(text, lambda: session.attempt(work), picture=picture)


def enable_unless(control: QPushButton | QAction, objection: str, tip: str = "") -> None:
    control.setEnabled(not objection)
    control.setToolTip(tooltip(objection or tip))


def allow(
    control: QPushButton | QAction, session: EventSession, command: Command, tip: str = ""
) -> None:
    """Enables a control by the check that guards its command, and says why it is disabled."""
    enable_unless(control, " ".join(session.desk.objections(command)[:3]), tip)


def offer(
    menu: QMenu,
    session: EventSession,
    text: str,
    command: Command,
    ask: Callable[[], object] | None = None,
) -> None:
    """A menu entry that does the command, or `ask`s for its details first."""
    allow(action(menu, text, ask or (lambda: session.do(command))), session, command)
