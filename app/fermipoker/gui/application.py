"""Starts the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from fermipoker.gui import theme
from fermipoker.gui.icons import icon
from fermipoker.gui.preferences import preference
from fermipoker.gui.shell.mishaps import Mishaps
from fermipoker.gui.shell.window import MainWindow


def launch(event: Path | None = None, *, demo: bool = False) -> int:
    app = QApplication(["fermipoker"])
    app.setApplicationName("Fermi Poker")
    app.setDesktopFileName("fermipoker")
    app.setWindowIcon(icon("logo"))

    def dress() -> None:
        theme.apply(app, preference("theme", "system"))

    dress()
    app.styleHints().colorSchemeChanged.connect(dress)
    window = MainWindow()
    Mishaps(window).install()
    if sys.platform == "darwin":
        app.installEventFilter(_Finder(window))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # nothing is ever unsaved
    if demo:
        window.open_demo()
    elif event:
        window.open_event(event)
    window.show()
    QTimer.singleShot(500, window, _settle)
    return app.exec()


def _settle() -> None:
    from fermipoker.gui.threads import collect_on_this_thread

    collect_on_this_thread()


class _Finder(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_event(Path(event.file()))
            return True
        return False
