"""An open event: the rail of the evening's steps, the page in hand, and the status line."""

import gc
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QPixmapCache, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QStackedWidget, QWidget

from fermipoker.desk.desk import Desk
from fermipoker.desk.usage import SAMPLE
from fermipoker.folders import events_folder
from fermipoker.gui import theme
from fermipoker.gui.icons import logo
from fermipoker.gui.preferences import remember_event
from fermipoker.gui.session import EventSession
from fermipoker.gui.shell.pages import EVENING, EXTRAS, PAGES, layout_of
from fermipoker.gui.shell.status_line import StatusLine
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.dialog import file_to_save
from fermipoker.gui.widgets.keyboard import move_focus
from fermipoker.gui.widgets.layout import STRETCH, column, hold_width, row
from fermipoker.gui.widgets.text import caption, label, tooltip
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Phase
from fermipoker.views.arrangements import stakes_title
from fermipoker_words.messages import tr

if TYPE_CHECKING:
    from fermipoker.gui.big_screen.projector import Projector
    from fermipoker.gui.pages.printing.page import PrintPage
    from fermipoker.gui.remote import RemoteControl

SETTLE_MS = 300  # until an event's first page is surely up

_LEAST_WITH_WORDS = 1200  # pixels; in a narrower window the rail has only its icons


class Workspace(QWidget):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = EventSession(desk, self)
        self.session.page_wanted.connect(self.show_page)
        self.session.faulted.connect(self._offer_another_file)
        self.session.print_wanted.connect(self._print)
        self.session.end_time_wanted.connect(self._ask_end_time)
        self.session.changed.connect(self._remember)
        self._remembered: object = None
        self._remember()
        soon = QTimer(self, singleShot=True)
        soon.timeout.connect(self._finish_opening)
        self.session.closing.connect(soon.stop)
        self.session.closing.connect(gc.unfreeze)  # or its log would be kept for good
        soon.start(SETTLE_MS)
        self.status = StatusLine(self.session)
        self._pages: dict[str, QWidget] = {}
        self._layout = layout_of(desk.event.settings.format)
        self._stack = QStackedWidget()
        self._buttons = {key: self._page_button(key) for key in PAGES}
        self.setLayout(row(self._rail(), column((self._stack, 1), self.status, gap=0), gap=0))
        self.session.changed.connect(self._fit_rail)
        first = {Phase.BEFORE: self._layout.first_page, Phase.FINISHED: "results"}
        self.show_page(first.get(desk.event.phase, "play"))

    @property
    def remote(self) -> "RemoteControl":
        from fermipoker.gui.remote import RemoteControl

        return self.session.shared(RemoteControl)

    @property
    def projector(self) -> "Projector":
        from fermipoker.gui.big_screen.projector import Projector

        return self.session.shared(Projector)

    @property
    def folder(self) -> Path:
        """That of the event's season. The sample has none of its own."""
        file = self.session.desk.file
        return events_folder() if SAMPLE in file.notes else file.path.absolute().parent

    def save_copy(self) -> None:
        desk = self.session.desk
        name = f"{tr('{name} copy', context='file name', name=desk.file.path.stem)}.fermi"
        if path := file_to_save(self, tr("Save a copy"), name, tr("Events (*.fermi)")):
            try:  # a fault in writing the copy is none of the event's own file
                desk.save_copy(path)
                self.session.told.emit(tr("Saved a copy as {name}", name=path.name))
            except Refusal as refusal:
                self.session.refused.emit(str(refusal))

    def show_in_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.session.desk.file.path.absolute().parent))

    def show_page(self, key: str) -> QWidget:
        layout = layout_of(self.session.state.settings.format)
        key = "play" if key in layout.lacks else key
        folder, name = layout.play if key == "play" else (key, PAGES[key].page)
        if folder not in self._pages:
            module = import_module(f"fermipoker.gui.pages.{folder}.page")
            self._pages[folder] = getattr(module, name)(self.session)
            self._stack.addWidget(self._pages[folder])
        page = self._pages[folder]
        self._buttons[key].setChecked(True)
        self._fit_rail()
        self._stack.setCurrentWidget(page)
        self.setFocusProxy(page)
        page.setFocus()
        if page.hasFocus() and not page.focusProxy():
            move_focus(page, forward=True)
        return page

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_rail()

    def _finish_opening(self) -> None:
        """What can wait until the first page is up."""
        from fermipoker.gui.big_screen.projector import Projector
        from fermipoker.gui.shared.phone_server.controller import PhoneController

        self.session.shared(Projector)  # these come back on by themselves if they were on
        self.session.shared(PhoneController)
        theme.load_fallback_fonts()
        QPixmapCache.clear()  # of what was drawn without them
        self.update()

    def _fit_rail(self) -> None:
        """The page of the phones stays in the View menu, and on the rail once it has been used."""
        settings = self.session.state.settings
        by_phone = self.session.state.needs_phones or self.session.state.links.wanted
        self._buttons["phones"].setVisible(by_phone or "phones" in self._pages)
        wide = self.window().width() >= _LEAST_WITH_WORDS
        self._brand.setVisible(wide)
        for key, step in self._buttons.items():
            title = stakes_title(settings.real_chips) if key == "chips" else PAGES[key].title()
            step.setText(caption(f"  {title}") if wide else "")
            step.setAccessibleName(title)
            step.setToolTip(tooltip(f"{title} (Ctrl+{list(PAGES).index(key) + 1})"))
        before, self._layout = self._layout, layout_of(settings.format)
        self._buttons["chips"].setVisible("chips" not in self._layout.lacks)
        outdated = ("play", *self._layout.lacks) if before != self._layout else ()
        if any(key in outdated and step.isChecked() for key, step in self._buttons.items()):
            self.show_page("play")  # an undo can change the format on any page

    def _print(self, documents: str) -> None:
        cast("PrintPage", self.show_page("printing")).choose(documents)

    def _ask_end_time(self) -> None:
        from fermipoker.gui.widgets.arrangements_form import ArrangementsForm

        cast(ArrangementsForm, self.show_page("settings").findChild(ArrangementsForm)).focus_end()

    def _remember(self) -> None:
        path, phase = self.session.desk.file.path, self.session.state.phase
        if (path, phase) != self._remembered and SAMPLE not in self.session.desk.file.notes:
            self._remembered = path, phase
            remember_event(path, under_way=phase in (Phase.PLAY, Phase.COUNT))

    def _offer_another_file(self, why: str) -> None:
        from fermipoker.gui.shell.recovery import CarryOnDialog

        if not any(dialog.isVisible() for dialog in self.findChildren(CarryOnDialog)):
            CarryOnDialog(self, self.session, why).open()

    def _page_button(self, key: str) -> QPushButton:
        result = button("", partial(self.show_page, key), role="step", picture=PAGES[key].picture)
        result.setCheckable(True)
        return result

    def _rail(self) -> QFrame:
        group = QButtonGroup(self)
        for step in self._buttons.values():
            group.addButton(step)
        rail = QFrame()
        rail.setProperty("role", "rail")
        hold_width(rail, 0)
        self._brand = label("Fermi Poker", "heading")
        self._brand.setMinimumWidth(114)
        brand = row(6, logo(28), self._brand, STRETCH)
        evening, extras = ([self._buttons[key] for key in part] for part in (EVENING, EXTRAS))
        rail.setLayout(column(8, brand, 16, *evening, STRETCH, *extras, gap=2, margin=10))
        return rail
