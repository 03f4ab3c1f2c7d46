"""The menu bar, which also holds the shortcuts that work on every page."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Protocol, cast

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from fermipoker import __version__
from fermipoker.gui import language, theme
from fermipoker.gui.preferences import preference, set_preference
from fermipoker.gui.shell.pages import PAGES, layout_of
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
)
_HELP = (
    (Message("How an evening goes"), "guide", "F1"),
    (Message("Keyboard shortcuts"), "shortcuts", "Ctrl+/"),
    (Message("About Fermi Poker {version}"), "about", ""),
)


class MenuTarget(Protocol):
    """What the menus ask of the main window."""

    workspace: "Workspace | None"

    def show_welcome(self, *, for_new_event: bool = False) -> None: ...
    def next_event(self) -> None: ...
    def show_season(self) -> None: ...
    def browse(self) -> None: ...
    def open_demo(self) -> None: ...
    def judge(self) -> None: ...
    def speak(self, code: str) -> None: ...
    def close(self) -> bool: ...


def fill_menu_bar(window: QMainWindow) -> None:
    """Builds it anew for the welcome screen, or for the event that has just been opened."""
    bar, target = window.menuBar(), cast(MenuTarget, window)
    bar.clear()
    for old in bar.findChildren(QMenu):
        old.deleteLater()
    judge = _event_menu(bar.addMenu(tr("&Event")), target)
    if space := target.workspace:
        _edit_menu(bar.addMenu(tr("E&dit")), space)
        _room_menu(bar.addMenu(tr("&Room")), space)
    view = bar.addMenu(tr("&View"))
    if space:
        _follow_format({"judge": judge, **_page_entries(view, space)}, space)
    _look_and_language(view, target)
    offer_to_minimize(view, window)
    _help_menu(bar.addMenu(tr("&Help")), window)


def _event_menu(menu: QMenu, window: MenuTarget) -> QAction:
    """Gives the entry for judging, which not every format has."""
    action(menu, tr("New event"), lambda: window.show_welcome(for_new_event=True), "Ctrl+N")
    if space := window.workspace:
        action(menu, tr("Next event…"), window.next_event)
    action(menu, tr("Open…"), window.browse, "Ctrl+O")
    action(menu, tr("Try a sample event"), window.open_demo)
    menu.addSeparator()
    if space:
        action(menu, tr("Save a copy…"), space.save_copy)
        action(menu, tr("Show in folder"), space.show_in_folder)
        menu.addSeparator()
    action(menu, tr("Season…"), window.show_season)
    judge = action(menu, tr("Judge a showdown…"), window.judge, "Ctrl+J")
    menu.addSeparator()
    action(menu, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
    return judge


def _edit_menu(menu: QMenu, space: "Workspace") -> None:
    def name_the_steps() -> None:
        undo.setText(space.status.undo.text().strip())
        redo.setText(space.status.redo.text().strip())

    undo = action(menu, tr("Undo"), space.session.undo, "Ctrl+Z")
    redo = action(menu, tr("Redo"), space.session.redo, "Ctrl+Shift+Z; Ctrl+Y")
    menu.aboutToShow.connect(name_the_steps)


def _room_menu(menu: QMenu, space: "Workspace") -> None:
    for text, work, shortcut in _ROOM:
        action(menu, text(), partial(work, space), shortcut)
    blank = action(
        menu, tr("Blank the big screen"), lambda: space.projector.toggle_blank(), "Ctrl+B"
    )
    blank.setCheckable(True)
    menu.aboutToShow.connect(lambda: blank.setChecked(space.projector.is_blank))


def _page_entries(menu: QMenu, space: "Workspace") -> dict[str, QAction]:
    entries = {
        key: action(menu, step.title(), partial(space.show_page, key), f"Ctrl+{number}")
        for number, (key, step) in enumerate(PAGES.items(), 1)
    }
    menu.addSeparator()
    return entries


def _look_and_language(menu: QMenu, window: MenuTarget) -> None:
    _choices(menu, SCHEMES, preference("theme", "system"), _use_scheme)
    languages = menu.addMenu(tr("Language"))
    languages.menuAction().setMenuRole(QAction.MenuRole.NoRole)
    names = {"": tr("The system's language"), **LANGUAGES}
    _choices(languages, names, preference(language.CHOICE), window.speak)


def _choices(
    menu: QMenu, names: Mapping[str, str | Message], chosen: str, choose: Callable[[str], None]
) -> None:
    group = QActionGroup(menu)
    for key, name in names.items():
        choice = group.addAction(action(menu, str(name), partial(choose, key)))
        choice.setCheckable(True)
        choice.setChecked(key == chosen)


def _help_menu(menu: QMenu, window: QMainWindow) -> None:
    def show(title: str, page: str) -> None:
        from fermipoker.gui.shell.help import show_help

        if page == "guide" and (space := cast(MenuTarget, window).workspace):
            page = layout_of(space.session.state.settings.format).guide
        show_help(window, title, page)

    for message, page, shortcut in _HELP:
        title = message(version=__version__)
        entry = action(menu, title, partial(show, title, page), shortcut)
        if page == "about":
            entry.setMenuRole(QAction.MenuRole.AboutRole)


def _follow_format(entries: Mapping[str, QAction], space: "Workspace") -> None:
    def fit() -> None:
        lacks = layout_of(session.state.settings.format).lacks
        for key, entry in entries.items():
            entry.setVisible(key not in lacks)

    session = space.session
    session.changed.connect(fit)
    fit()


def _use_scheme(scheme: str) -> None:
    set_preference("theme", scheme)
    if isinstance(app := QApplication.instance(), QApplication):
        theme.apply(app, scheme)
