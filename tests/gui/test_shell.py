import builtins
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QTextBrowser

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.opening import create_event, read_event
from fermipoker.gui.shell.error_reporter import ErrorReporter
from support.driving import dialog, field, find_button, press, shown, type_in
from support.events import start
from support.windows import movable


def test_a_new_event_is_offered_again_among_the_recent_ones(window, home):
    type_in(field(window, "Title"), "Class 7/b?", enter=True)
    window.show_welcome()
    press(window, "Class 7 b")
    assert window.windowTitle() == "Class 7/b?"
    assert window.workspace.session.desk.file.path == home / "events" / "Class 7 b.fermi"


def test_an_event_left_in_mid_play_is_one_enter_away(window, workspace, desk):
    start(desk, 4)
    window.show_welcome()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert window.workspace.session.state.playing == 4


def test_new_event_asks_for_its_title_though_another_is_under_way(window, workspace, desk):
    start(desk, 4)
    next(one for one in window.findChildren(QAction) if one.text() == "New event").trigger()
    type_in(window.focusWidget(), "Second sitting", enter=True)
    assert window.windowTitle() == "Second sitting"


def test_the_menus_and_their_keys_belong_to_the_event_that_is_open(window, workspace, desk):
    def titles():
        return [entry.text().replace("&", "") for entry in window.menuBar().actions()]

    start(desk, 4)
    QTest.keyClick(window, Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    assert titles() == ["Event", "View", "Help"]
    window.open_demo()
    assert titles() == ["Event", "Edit", "Room", "View", "Help"]
    was_running = window.workspace.session.state.clock.running
    QTest.keyClick(window, Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    assert window.workspace.session.state.clock.running != was_running
    assert desk.event.clock.running


def opened_menu(window, title):
    menu = next(one.menu() for one in window.menuBar().actions() if one.iconText() == title)
    menu.aboutToShow.emit()
    return menu.actions()


def test_the_edit_menu_names_the_step(window, workspace, desk):
    desk.do(AddPlayers((("Ada", ""),)))
    assert [entry.text() for entry in opened_menu(window, "Edit")] == ["Undo: Add Ada", "Redo"]


def test_the_host_can_tell_that_the_big_screen_is_blank(window, workspace, desk):
    start(desk, 4)
    page = workspace.show_page("play")
    opened_menu(window, "Room")[-1].trigger()
    workspace.projector.toggle()
    assert "The big screen is blank" in shown(page)
    press(page, "Show again")
    assert not workspace.projector.is_blank and not opened_menu(window, "Room")[-1].isChecked()


def test_the_sample_event_is_in_mid_play_each_time(window):
    for _ in range(2):
        window.open_demo()
        assert "Players left\n17" in shown(window)
        press(window, "Confirm the moves")


def test_a_damaged_file_comes_with_its_latest_backup(window, desk):
    start(desk, 7)
    desk.close()
    desk.file.path.write_bytes(desk.file.path.read_bytes()[:5000])
    window.open_event(desk.file.path)
    assert "damaged or cut off" in shown(dialog(window))
    press(dialog(window), "Open the backup")
    assert window.workspace.session.state.playing == 7


def test_an_event_that_is_open_elsewhere_says_so(window, desk):
    window.open_event(desk.file.path)
    assert "already open" in shown(dialog(window))


def test_a_pulled_stick_offers_to_carry_on_elsewhere(window, tmp_path, home):
    (tmp_path / "stick").mkdir()
    desk = create_event(tmp_path / "stick" / "club.fermi")
    start(desk, 7)
    window.show_event(desk)
    shutil.rmtree(movable(desk).parent)
    press(window, "Pause")
    assert "is not there" in shown(dialog(window))
    assert desk.event.clock.running
    press(dialog(window), "Cancel")
    press(window, "Carry on elsewhere")
    press(dialog(window), "Carry on in a new file")
    press(window, "Pause")
    saved = read_event(home / "events" / "club.fermi")
    assert (saved.playing, saved.clock.running) == (7, False)


def test_an_unexpected_exception_is_logged_and_shown_once_while_the_clock_runs(
    window, workspace, desk, time, home
):
    start(desk, 4)
    workspace.show_page("play")
    reporter = ErrorReporter(window)
    for divisor in (0, 0, "x"):
        try:
            1 / divisor
        except (ZeroDivisionError, TypeError) as error:
            reporter.catch(type(error), error, error.__traceback__)
    time.run(60, workspace.session.tick)
    assert "ZeroDivisionError" in shown(dialog(window))
    assert len(window.findChildren(QDialog)) == 1
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert "19:00" in shown(workspace)


@pytest.mark.parametrize(
    ("entry", "says"),
    [("How an evening", "Draw seats"), ("Keyboard", "Ctrl+Z"), ("About", "fermi.org")],
)
def test_the_help_pages_open(window, entry, says):
    menu = window.menuBar().actions()[-1].menu()
    next(action for action in menu.actions() if action.text().startswith(entry)).trigger()
    assert says in dialog(window).findChild(QTextBrowser).toPlainText()


def test_pyside_leaves_imports_to_python(workspace):
    assert builtins.__import__.__name__ == "__import__"


def test_a_narrow_window_leaves_its_room_to_the_page_and_the_names(window, workspace, desk):
    desk.do(AddPlayers((("Ada", "10A"), ("Ben", "10B"))), Start())
    page = workspace.show_page("players")
    window.resize(1024, 728)
    QApplication.processEvents()
    QApplication.processEvents()
    assert page.width() > 940 and field(page, "Players").columnWidth(0) >= 160
    field(workspace, "Chips and antes").click()
    assert "Chips and antes" in shown(workspace)
    window.resize(1366, 728)
    assert find_button(workspace, "Chips and antes").isChecked()
