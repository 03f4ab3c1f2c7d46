"""Seeded random actions through the real window, with the big screen and the phones on.

An exception in a slot, a warning from Qt or a line in the error log fails the run.
"""

import os
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QTabBar,
)

from fermipoker.desk.opening import read_event
from fermipoker.gui.pages.play.room_widget import RoomWidget
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.shell.pages import PAGES
from fermipoker.tournament.choices import Format
from fermipoker.tournament.log.actors import ORGANIZER
from support.any_command import actor_of, any_command, any_evening, topics_for
from support.driving import press, type_in, words
from support.events import AWKWARD, summary
from support.laptop import fetch
from support.room import click_seat

ACTIONS = int(os.environ.get("RANDOM_ACTIONS", "150"))
TYPED = ["", "0", "3", "25", "1000", "2k", "90-110", "1e99", "21:00", "Ada", *AWKWARD]
LEFT_ALONE = ("Next event", "Season", "Remove all names")  # they leave or rewrite the event


class Monkey:
    def __init__(self, workspace, time, rng, elsewhere):
        self.workspace, self.session = workspace, workspace.session
        self.time, self.rng, self.elsewhere = time, rng, elsewhere

    def act(self):
        menus = [menu for menu in self.workspace.window().findChildren(QMenu) if menu.isVisible()]
        if menus:
            self.pick(menus[-1])
        else:
            weights = {
                self.press: 14,
                self.type: 3,
                self.select: 2,
                self.click_seat: 2,
                self.turn_page: 3,
                self.shortcut: 4,
                self.somebody_else: 6,
                self.look_at_a_phone: 1,
                self.wait: 1,
            }
            self.rng.choices(list(weights), list(weights.values()))[0]()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def front(self):
        dialogs = [one for one in self.workspace.window().findChildren(QDialog) if one.isVisible()]
        return dialogs[-1] if dialogs else self.workspace

    def some(self, kind):
        """One that can be worked now, or none."""
        found = [w for w in self.front.findChildren(kind) if w.isVisible() and w.isEnabled()]
        found = [w for w in found if w.property("role") != "step"]  # the rail
        return self.rng.sample(found, min(1, len(found)))

    def pick(self, menu):
        entries = [entry for entry in menu.actions() if entry.isEnabled() and entry.text()]
        menu.hide()
        if entries:
            self.rng.choice(entries).trigger()

    def press(self):
        for button in self.some(QAbstractButton):
            if not words(button).startswith(LEFT_ALONE):
                button.click()

    def type(self):
        for line in self.some(QLineEdit):
            type_in(line, self.rng.choice(TYPED), enter=self.rng.random() < 0.7)

    def select(self):
        for control in self.some(self.rng.choice([QComboBox, QTabBar])):
            control.setCurrentIndex(self.rng.randrange(max(1, control.count())))
        for view in self.some(QAbstractItemView):
            row = self.rng.randrange(max(1, view.model().rowCount()))
            view.setCurrentIndex(view.model().index(row, 0))

    def click_seat(self):
        if self.front is self.workspace and (seats := self.session.state.floor.seats):
            self.workspace.show_page("play")
            if self.some(RoomWidget):
                click_seat(self.workspace, self.rng.choice(list(seats.values())))

    def turn_page(self):
        if self.front is self.workspace:
            self.workspace.show_page(self.rng.choice([*PAGES, "play", "play", "play"]))
        else:
            QTest.keyClick(self.front, Qt.Key.Key_Escape)

    def shortcut(self):
        session, remote = self.session, self.workspace.remote
        if self.front is self.workspace:
            steps = [session.undo, session.undo, session.redo, remote.reveal, remote.reveal]
            self.rng.choice([*steps, remote.toggle_pause, self.workspace.window().judge])()

    def somebody_else(self):
        """A dialog may be open meanwhile, so only phones act then."""
        desk = self.session.desk
        topic = self.rng.choice(topics_for(desk.event.settings.format))
        command = any_command(desk.event, self.rng, topic)
        is_possible = command and not desk.objections(command)
        if is_possible and (self.front is self.workspace or actor_of(command) != ORGANIZER):
            desk.do(command, actor=actor_of(command))

    def look_at_a_phone(self):
        if service := self.session.shared(PhoneController).service:
            links = [*service.table_urls().values(), *service.player_urls().values()]
            url = self.rng.choice([service.url.rstrip("/"), *links])
            assert self.elsewhere(fetch, f"{url}/view").status == 200

    def wait(self):
        self.time.run(self.rng.choice([5, 60, 600]), self.session.tick)


@pytest.fixture
def no_other_programs(monkeypatch):
    """The system's dialogs are cancelled, and no printer is reached."""
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: ("", ""))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    monkeypatch.setattr("fermipoker.gui.pages.printing.output.has_no_dialog", lambda: True)


@pytest.mark.usefixtures("no_other_programs")
@pytest.mark.parametrize("kind", Format)
def test_no_run_of_actions_logs_an_error(window, tmp_path, time, home, elsewhere, kind):
    rng = Random(f"{kind} {os.environ.get('TEST_SEED')}")
    desk = any_evening(tmp_path / "evening.fermi", time, rng, kind, issue_links=False)
    workspace = window.show_event(desk)
    press(workspace.show_page("phones"), "Turn phones on")
    workspace.projector.toggle()
    monkey, before = Monkey(workspace, time, rng, elsewhere), len(desk.history.entries)
    for _ in range(ACTIONS):
        monkey.act()
    assert len(desk.history.entries) > before
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
    played = summary(desk.event)
    window.show_welcome()
    assert summary(read_event(desk.file.path)) == played
