"""The real command up to its first window, which loads only what that window needs."""

import subprocess
import sys

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.opening import create_event
from fermipoker.gui.preferences import remember_event
from fermipoker.storage.library import Library
from fermipoker.tournament.deck import ROOM
from support.events import start

LAUNCH = """
import sys
from PySide6 import QtCore
from PySide6.QtWidgets import QApplication
from fermipoker.cli.main import main

def report(*_):
    (window,) = (one for one in QApplication.topLevelWidgets() if one.inherits("QMainWindow"))
    window.grab()  # paints it, and lets no timer fire
    print(type(window.centralWidget()).__name__, bool(qApp.styleSheet()))
    print(*sys.modules, *(f"QtCore.{name}" for name in vars(QtCore)))
    return 0

QApplication.exec = report
main(sys.argv[1:])
"""


def launched(*words):
    done = subprocess.run(
        [sys.executable, "-c", LAUNCH, *words], capture_output=True, text=True, check=True
    )
    shown, loaded = done.stdout.splitlines()
    return shown, set(loaded.split())


def test_the_welcome_screen_loads_nothing_slow(tmp_path):
    remember_event(tmp_path / f"{'A long title ' * 9}.fermi", under_way=True)
    shown, loaded = launched()
    assert shown == "Welcome True"
    assert not loaded & {"sqlalchemy", "msgspec", "reportlab", "aiohttp", "QtCore.Qt"}
    assert "fermipoker.tournament.settings" not in loaded


def test_an_event_opens_before_what_writes_prints_or_serves_is_loaded(tmp_path):
    desk = create_event(tmp_path / "finished.fermi")  # by the real clock, as the launch will be
    start(desk, 2)
    desk.do(next_reveal(desk.event, ROOM))
    desk.do(next_reveal(desk.event, ROOM), MarkOut((1,)))
    desk.close()
    shown, loaded = launched(str(desk.file.path))
    assert shown == "Workspace True"
    assert {"sqlite3", "QtCore.Qt"} <= loaded
    assert not loaded & {"sqlalchemy", "reportlab", "aiohttp", "fermipoker.gui.shell.welcome"}


def test_a_file_that_is_no_event_leaves_the_welcome_screen(tmp_path):
    (broken := tmp_path / "notes.fermi").write_text("Ada, Ben")
    assert launched(str(broken))[0] == "Welcome True"


def test_the_library_hears_of_an_event_from_elsewhere_once_it_is_up(
    desk, window, qtbot, tmp_path, monkeypatch
):
    start(desk, 2)
    for _ in range(2):
        desk.do(next_reveal(desk.event, ROOM))
    desk.save_copy(copy := tmp_path / "copy.fermi")
    monkeypatch.setenv("FERMIPOKER_HOME", str(tmp_path / "another laptop"))
    window.open_event(copy)
    assert window.workspace and not Library().uses()
    qtbot.waitUntil(lambda: desk.event.deck.question(1).id in Library().uses(), timeout=30_000)
