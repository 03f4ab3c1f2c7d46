"""An open event: the rail of the evening's steps, the page in hand, and the status line."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QStackedWidget, QWidget

from fermipoker.desk.desk import Desk
from fermipoker.desk.usage import SAMPLE
from fermipoker.gui import theme
from fermipoker.gui.link import Link
from fermipoker.gui.preferences import remember_event
from fermipoker.gui.shell.status_line import StatusLine
from fermipoker.gui.shell.steps import EVENING, EXTRAS, STEPS
from fermipoker.gui.shell.welcome import logo
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.keyboard import move_focus
from fermipoker.gui.widgets.layout import STRETCH, column, row
from fermipoker.gui.widgets.text import label
from fermipoker.tournament.event import Phase

if TYPE_CHECKING:
    from fermipoker.gui.play.remote import Remote
    from fermipoker.gui.printing.page import PrintPage
    from fermipoker.gui.screen.projector import Projector

_FIRST_PAGE = {Phase.BEFORE: "players", Phase.FINISHED: "results"}


class Workspace(QWidget):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self.link = Link(desk, self)
        self.link.page_wanted.connect(self.show_page)
        self.link.faulted.connect(self._offer_another_file)
        self.link.print_wanted.connect(self._print)
        self.link.changed.connect(self._remember)
        self._remembered: object = None
        self._remember()
        soon = QTimer(self, singleShot=True)
        soon.timeout.connect(self._finish_opening)
        self.link.closing.connect(soon.stop)
        soon.start(300)
        self.status = StatusLine(self.link)
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._buttons = {key: self._step_button(key) for key in STEPS}
        self.setLayout(row(self._rail(), column((self._stack, 1), self.status, gap=0), gap=0))
        self.show_page(_FIRST_PAGE.get(desk.event.phase, "play"))

    @property
    def remote(self) -> "Remote":
        from fermipoker.gui.play.remote import Remote

        return self.link.shared(Remote)

    @property
    def projector(self) -> "Projector":
        from fermipoker.gui.screen.projector import Projector

        return self.link.shared(Projector)

    def show_page(self, key: str) -> QWidget:
        if key not in self._pages:
            module = import_module(f"fermipoker.gui.{key}.page")
            self._pages[key] = getattr(module, STEPS[key].page)(self.link)
            self._stack.addWidget(self._pages[key])
        page = self._pages[key]
        self._buttons[key].setChecked(True)
        self._stack.setCurrentWidget(page)
        self.setFocusProxy(page)
        page.setFocus()
        if page.hasFocus() and not page.focusProxy():
            move_focus(page, forward=True)
        return page

    def _finish_opening(self) -> None:
        """What can wait until the first page is up."""
        from fermipoker.gui.phones.service import Phones
        from fermipoker.gui.screen.projector import Projector

        for service in (Projector, Phones):  # they come back on by themselves if they were on
            self.link.shared(service)
        theme.load_fallback_fonts()
        QPixmapCache.clear()  # of what was drawn without them
        self.update()

    def _print(self, documents: str) -> None:
        cast("PrintPage", self.show_page("printing")).choose(documents)

    def _remember(self) -> None:
        path, phase = self.link.desk.file.path, self.link.state.phase
        if (path, phase) != self._remembered and SAMPLE not in self.link.desk.file.notes:
            self._remembered = path, phase
            remember_event(path, under_way=phase in (Phase.PLAY, Phase.COUNT))

    def _offer_another_file(self, why: str) -> None:
        from fermipoker.gui.shell.rescue import CarryOnDialog

        if not any(dialog.isVisible() for dialog in self.findChildren(CarryOnDialog)):
            CarryOnDialog(self, self.link, why).open()

    def _step_button(self, key: str) -> QPushButton:
        step, tip = STEPS[key], f"Ctrl+{list(STEPS).index(key) + 1}"
        pressed = partial(self.show_page, key)
        result = button(f" {step.title}", pressed, role="step", picture=step.picture, tip=tip)
        result.setCheckable(True)
        return result

    def _rail(self) -> QFrame:
        group = QButtonGroup(self)
        for step in self._buttons.values():
            group.addButton(step)
        rail = QFrame()
        rail.setProperty("role", "rail")
        rail.setFixedWidth(176)
        brand = row(6, logo(28), label("Fermi Poker", "heading"), STRETCH)
        evening, extras = ([self._buttons[key] for key in part] for part in (EVENING, EXTRAS))
        rail.setLayout(column(8, brand, 16, *evening, STRETCH, *extras, gap=2, margin=10))
        return rail
