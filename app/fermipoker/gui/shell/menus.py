"""The menu bar, which also holds the shortcuts that work on every page."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol, cast

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from fermipoker import __version__
from fermipoker.gui import language, theme
from fermipoker.gui.preferences import preference, set_preference
from fermipoker.gui.shell.pages import PAGES
from fermipoker.gui.widgets.controls import action
from fermipoker.gui.widgets.system_keys import offer_to_minimize
from fermipoker_words.locales import LANGUAGES
from fermipoker_words.messages import Message, tr

if TYPE_CHECKING:
    from fermipoker.gui.shell.workspace import Workspace

SCHEMES = {
    "system": Message("The system's theme"),
    "light": Message("Light theme"),
    "dark": Message("Dark theme"),
}
_ROOM: tuple[tuple[Message, Callable[["Workspace"], object], str], ...] = (
    (
        Message("Start, pause or resume the clock"),
        lambda space: space.remote.toggle_pause(),
        "Ctrl+K",
    ),
    (Message("Reveal the next step"), lambda space: space.remote.reveal(), "Ctrl+R"),
    (Message("Teach the game"), lambda space: space.projector.teach(), ""),
    (Message("Open or close the big screen"), lambda space: space.projector.toggle(), "F5"),
    (Message("Blank the big screen"), lambda space: space.projector.toggle_blank(), "Ctrl+B"),
)
_HELP = (
    (Message("How an evening goes"), "guide", "F1"),
    (Message("Keyboard shortcuts"), "shortcuts", "Ctrl+/"),
    (Message("About Fermi Poker {version}"), "about", ""),
)


class MenuTarget(Protocol):
    """What the menus ask of the main window."""

    workspace: "Workspace | None"
    event_switched: SignalInstance

    def show_welcome(self, *, for_new_event: bool = False) -> None: ...
    def next_event(self) -> None: ...
    def show_season(self) -> None: ...
    def browse(self) -> None: ...
    def open_demo(self) -> None: ...
    def judge(self) -> None: ...
    def speak(self, code: str) -> None: ...


class Menus(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window, self._target = window, cast(MenuTarget, window)
        self._need_event: list[QAction] = []
        self._need_chips: list[QAction] = []
        bar = window.menuBar()
        self._event_menu(bar.addMenu(tr("&Event")))
        self._edit_menu(bar.addMenu(tr("E&dit")))
        self._room_menu(bar.addMenu(tr("&Room")))
        self._view_menu(bar.addMenu(tr("&View")))
        self._help_menu(bar.addMenu(tr("&Help")))
        self._target.event_switched.connect(self._enable)
        self._enable()

    def remove(self) -> None:
        bar = self._window.menuBar()
        self._target.event_switched.disconnect(self._enable)
        bar.clear()
        for part in (*bar.findChildren(QMenu), self):
            part.deleteLater()

    def _event_menu(self, menu: QMenu) -> None:
        window = self._target
        action(menu, tr("New event"), lambda: window.show_welcome(for_new_event=True), "Ctrl+N")
        self._add(menu, tr("Next event…"), lambda _: window.next_event())
        action(menu, tr("Open…"), window.browse, "Ctrl+O")
        action(menu, tr("Try a sample event"), window.open_demo)
        menu.addSeparator()
        self._add(menu, tr("Save a copy…"), lambda space: space.save_copy())
        self._add(menu, tr("Show in folder"), lambda space: space.show_in_folder())
        menu.addSeparator()
        action(menu, tr("Season…"), window.show_season)
        self._need_chips.append(action(menu, tr("Judge a showdown…"), window.judge, "Ctrl+J"))
        menu.addSeparator()
        action(menu, tr("Quit"), self._window.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _edit_menu(self, menu: QMenu) -> None:
        self._add(menu, tr("Undo"), lambda space: space.session.undo(), "Ctrl+Z")
        self._add(menu, tr("Redo"), lambda space: space.session.redo(), "Ctrl+Shift+Z; Ctrl+Y")

    def _room_menu(self, menu: QMenu) -> None:
        for text, work, shortcut in _ROOM:
            self._add(menu, text(), work, shortcut)

    def _view_menu(self, menu: QMenu) -> None:
        for number, (key, step) in enumerate(PAGES.items(), 1):
            self._add(menu, step.title(), partial(_show_page, key), f"Ctrl+{number}")
            self._need_chips += self._need_event[-1:] if key == "chips" else []
        menu.addSeparator()
        group, chosen = QActionGroup(self), preference("theme", "system")
        for scheme, title in SCHEMES.items():
            choice = group.addAction(action(menu, title(), partial(_use_scheme, scheme)))
            choice.setCheckable(True)
            choice.setChecked(scheme == chosen)
        self._language_menu(menu.addMenu(tr("Language")))
        offer_to_minimize(menu, self._window)

    def _language_menu(self, menu: QMenu) -> None:
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        group, chosen = QActionGroup(self), preference(language.CHOICE)
        for code, name in {"": tr("The system's language"), **LANGUAGES}.items():
            choice = group.addAction(action(menu, name, partial(self._target.speak, code)))
            choice.setCheckable(True)
            choice.setChecked(code == chosen)

    def _help_menu(self, menu: QMenu) -> None:
        for message, page, shortcut in _HELP:
            title = message(version=__version__)
            entry = action(menu, title, partial(self._show_help, title, page), shortcut)
            if page == "about":
                entry.setMenuRole(QAction.MenuRole.AboutRole)

    def _show_help(self, title: str, page: str) -> None:
        from fermipoker.gui.shell.help import show_help

        show_help(self._window, title, page)

    def _add(
        self, menu: QMenu, text: str, work: Callable[["Workspace"], object], shortcut: str = ""
    ) -> None:
        def triggered() -> None:
            if self._target.workspace:
                work(self._target.workspace)

        self._need_event.append(action(menu, text, triggered, shortcut))

    def _enable(self) -> None:
        for entry in self._need_event:
            entry.setEnabled(self._target.workspace is not None)
        if space := self._target.workspace:
            space.session.changed.connect(self._fit_format)
        self._fit_format()

    def _fit_format(self) -> None:
        space = self._target.workspace
        for entry in self._need_chips:
            entry.setVisible(space is None or space.session.state.settings.format.has_chips)


def _show_page(key: str, workspace: "Workspace") -> None:
    workspace.show_page(key)


def _use_scheme(scheme: str) -> None:
    set_preference("theme", scheme)
    if isinstance(app := QApplication.instance(), QApplication):
        theme.apply(app, scheme)
