"""The main window: the welcome screen, or the one event that is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from fermipoker.folders import events_folder
from fermipoker.gui import garbage, language
from fermipoker.gui.preferences import set_preference
from fermipoker.gui.shell.menus import fill_menu_bar
from fermipoker.gui.widgets.keyboard import PageKeys, move_focus
from fermipoker.refusal import Refusal
from fermipoker.tournament.title import title_of
from fermipoker_words.messages import tr

# The desk and SQLAlchemy take longer to load than the welcome screen does to appear, so
# everything that needs them is imported when an event is first opened.
if TYPE_CHECKING:
    from fermipoker.desk.arrangements import Arrangements
    from fermipoker.desk.desk import Desk
    from fermipoker.gui.shell.workspace import Workspace


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        garbage.collector()
        self.workspace: Workspace | None = None
        self._warned_of: object = None  # the file of an event that could be saved nowhere
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(PageKeys(self).follow)
        self.setMinimumSize(1000, 600)  # tight for some pages, but never off a projector's edge
        self.resize(self.screen().availableSize().boundedTo(QSize(1366, 820)) - QSize(0, 40))
        self._retitle()

    def new_event(self, arrangements: "Arrangements") -> None:
        from fermipoker.desk.opening import arranged_event

        self._try(lambda: arranged_event(arrangements))

    def next_event(self) -> None:
        from fermipoker.gui.shared.season.next_event import NextEventDialog

        if self.workspace:
            session, folder = self.workspace.session, self.workspace.folder
            path = session.desk.file.path.absolute()
            NextEventDialog(self, session.state, path, folder, self._show_next).open()

    def show_season(self) -> None:
        from fermipoker.gui.shared.season.dialog import SeasonDialog

        if space := self.workspace:
            dialog = SeasonDialog(self, space.folder, space.session.desk.file.path.absolute())
            dialog.finished.connect(space.session.season_changed)
        else:
            dialog = SeasonDialog(self, events_folder())
        dialog.event_chosen.connect(self.open_event)
        dialog.open()

    def open_demo(self) -> None:
        from fermipoker.desk.demo import demo_event

        if self.workspace:  # it may be the last sample, whose file is about to be replaced
            self.show_welcome()
        self._try(demo_event)

    def browse(self) -> None:
        from fermipoker.gui.widgets.dialog import file_to_open

        if path := file_to_open(self, tr("Open an event"), tr("Events (*.fermi)"), events_folder()):
            self.open_event(path)

    def open_event(self, path: Path) -> None:
        from fermipoker.desk.opening import open_event
        from fermipoker.gui.shell.recovery import offer_backup, warn_if_behind
        from fermipoker.gui.shell.workspace import SETTLE_MS
        from fermipoker.storage.sqlite import Unreadable

        if self.workspace and path.absolute() == self.workspace.session.desk.file.path.absolute():
            return
        try:
            later = partial(QTimer.singleShot, SETTLE_MS, self)
            self.show_event(desk := open_event(path, schedule=later))
            warn_if_behind(self, desk, self.show_event)
        except Unreadable as refusal:
            offer_backup(self, path, str(refusal), self.show_event)
        except Refusal as refusal:
            self._inform(tr("The event can't be opened"), str(refusal))

    def show_event(self, desk: "Desk") -> "Workspace":
        from fermipoker.gui.shell.workspace import Workspace

        if not self._let_go():
            desk.close()
            raise Refusal(tr("The event that is open has to be saved first."))
        language.follow_figures(self, desk.event.settings.locale)
        desk.subscribe(
            lambda: language.follow_figures(self, desk.event.settings.locale), first=True
        )
        self.workspace = workspace = Workspace(desk, self)
        workspace.session.changed.connect(self._retitle)
        workspace.session.next_event_wanted.connect(self.next_event)
        workspace.session.season_wanted.connect(self.show_season)
        self.setCentralWidget(workspace)
        workspace.show()
        workspace.setFocus()
        self._retitle()
        fill_menu_bar(self)
        return workspace

    def show_welcome(self, *, for_new_event: bool = False) -> None:
        from fermipoker.gui.shell.welcome import Welcome

        if not self._let_go():
            return
        welcome = Welcome()
        welcome.new_event.wanted.connect(self.new_event)
        welcome.event_chosen.connect(self.open_event)
        welcome.browse_wanted.connect(self.browse)
        welcome.demo_wanted.connect(self.open_demo)
        welcome.judge_wanted.connect(self.judge)
        self.setCentralWidget(welcome)
        if self.isVisible():  # or it would be laid out before the launch has styled it
            welcome.show()
        (welcome.new_event if for_new_event else welcome).setFocus()
        self._retitle()
        fill_menu_bar(self)

    def judge(self) -> None:
        from fermipoker.gui.shared.judge.dialog import JudgeDialog

        session = self.workspace.session if self.workspace else None
        JudgeDialog(self.workspace or self, session).open()

    def speak(self, code: str) -> None:
        """Builds the window anew in this language, unless that would hold up a room."""
        set_preference(language.CHOICE, code)
        space = self.workspace
        on_screen = space is not None and space.projector.is_open
        if space and space.session.state.clock.running:
            later = tr("To change the language now, pause the clock and choose it again.")
            space.session.told.emit(later)
        elif self._let_go() and (app := QApplication.instance()):
            language.apply_language(app)
            self.show_welcome()
            if space:
                self.open_event(space.session.desk.file.path)
            if on_screen and self.workspace:
                self.workspace.projector.toggle()

    def focusNextPrevChild(self, forward: bool) -> bool:
        shown = self.centralWidget()
        return shown is not None and move_focus(shown, forward)

    def closeEvent(self, event: QCloseEvent) -> None:
        """An event that had to be rescued stays open, so that the news of it is read."""
        file = self.workspace and self.workspace.session.desk.file
        secured = self._secure() and file is (self.workspace and self.workspace.session.desk.file)
        event.setAccepted(secured and self._let_go())

    def _show_next(self, desk: "Desk", news: str) -> None:
        session = self.show_event(desk).session
        if news:
            session.told.emit(news)

    def _secure(self) -> bool:
        """Whether the open event may be left: once it is on disk, or else at a second try."""
        if not self.workspace or (session := self.workspace.session).desk.file is self._warned_of:
            return True
        try:
            if news := session.desk.secure():
                self._inform(tr("The event is in a new file"), news)
        except Refusal as refusal:
            self._warned_of = session.desk.file
            warning = tr("If you close it again, its last changes may be lost.")
            session.faulted.emit(f"{refusal} {warning}")
            return False
        return True

    def _let_go(self) -> bool:
        if not self._secure():
            return False
        if self.workspace:
            self.workspace.session.close()
            self.workspace = None
            language.follow_figures(self, None)
        if shown := self.takeCentralWidget():
            shown.setParent(self)  # deleted on this thread, and not while it is handling a click
            shown.deleteLater()
        return True

    def _try(self, make: Callable[[], "Desk"]) -> None:
        try:
            self.show_event(make())
        except Refusal as refusal:
            self._inform(tr("The event can't be made"), str(refusal))

    def _inform(self, title: str, text: str) -> None:
        from fermipoker.gui.widgets.dialog import inform

        inform(self, title, text)

    def _retitle(self) -> None:
        title = title_of(self.workspace.session.state.settings) if self.workspace else "Fermi Poker"
        self.setWindowTitle(title.replace("[*]", "[*][*]"))
