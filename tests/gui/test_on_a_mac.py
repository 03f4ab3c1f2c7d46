"""What differs on a Mac, as far as it shows with another system's Qt."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from fermipoker.desk.commands.exits import MarkOut
from fermipoker.gui import application
from fermipoker.gui.widgets import system_keys
from fermipoker.tournament.choices import Pace
from support.driving import field, find_button
from support.events import add, configure, start

COMMAND, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture(autouse=True)
def on_a_mac(monkeypatch):
    monkeypatch.setattr(system_keys, "ON_A_MAC", True)


def test_qt_is_told_every_word_of_the_real_command_line(monkeypatch):
    started = ["python", "-m", "fermipoker", "demo"]
    mac = SimpleNamespace(platform="darwin", orig_argv=started, argv=[sys.argv[0], "demo"])
    monkeypatch.setattr(application, "sys", mac)
    assert set(started[1:]) <= set(application.qt_arguments())


def test_only_quit_and_about_leave_their_menus(window, workspace):
    entries = [entry for menu in window.menuBar().actions() for entry in menu.menu().actions()]
    roles = {entry.text().split()[0]: entry.menuRole() for entry in entries if entry.text()}
    assert roles.pop("Quit") is QAction.MenuRole.QuitRole
    assert roles.pop("About") is QAction.MenuRole.AboutRole
    assert "Settings" in roles and set(roles.values()) == {QAction.MenuRole.NoRole}


def test_the_delete_key_removes_a_player_and_a_card(workspace, desk):
    add(desk, ["Ada", "Ben"])
    page = workspace.show_page("players")
    table = next(table for table in page.findChildren(QTableView) if table.isVisible())
    table.setFocus()
    table.selectRow(0)
    QTest.keyClick(table, Qt.Key.Key_Backspace)
    assert [player.name for player in desk.event.players] == ["Ben"]
    deck = field(workspace.show_page("questions"), "Deck")
    before = desk.event.deck.questions
    deck.setFocus()
    deck.selectRow(1)
    QTest.keyClick(deck, Qt.Key.Key_Backspace)
    assert desk.event.deck.questions == before[1:]


def test_command_m_minimizes_and_with_shift_confirms_the_moves(window, workspace, desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 7)
    desk.do(MarkOut(tuple(desk.event.floor.players_at(1)[:2])))
    assert find_button(workspace.show_page("play"), "Confirm the moves").isEnabled()
    seats = dict(desk.event.floor.seats)
    QTest.keyClick(window, Qt.Key.Key_M, COMMAND | SHIFT)
    assert desk.event.floor.seats != seats
    desk.undo()
    QTest.keyClick(window, Qt.Key.Key_M, COMMAND)
    assert window.isMinimized() and desk.event.floor.seats == seats
