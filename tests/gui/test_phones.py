"""The Phones page and the panel of reports, with a real server on loopback."""

import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from PySide6.QtWidgets import QApplication

from fermipoker.desk.commands.players import Rename
from fermipoker.desk.opening import create_event
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.pages.play.side_list import SideList
from fermipoker.gui.pages.play.task_card import TaskCard
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.shared.phone_server.networks import networks as real_networks
from fermipoker.gui.shared.phone_server.players import PlayersPhonesDialog
from fermipoker.gui.widgets.layout import row
from support.driving import dialog, field, find_button, press, shown
from support.events import start
from support.laptop import Stream, fetch, post

LOOPBACK = {"127.0.0.1": "This computer only"}


@pytest.fixture
def phones(workspace, desk):
    start(desk, ["<b>Bo", "R&D", *"ABCDEF"])
    press(workspace.show_page("phones"), "Turn phones on")
    return workspace.session.shared(PhoneController)


@pytest.fixture
def panel(workspace, qtbot):
    """The list of tasks, beside the Phones page."""
    panel = SideList(workspace.session, row())
    qtbot.addWidget(panel)
    panel.resize(344, 600)
    panel.show()
    return panel


@pytest.fixture
def ask(phones, elsewhere):
    def ask(table, do, **fields):
        assert elsewhere(post, phones.table_urls()[table], do, **fields).json["ok"]

    return ask


def test_phones_are_off_until_they_are_turned_on(workspace):
    phones, text = workspace.session.shared(PhoneController), shown(workspace.show_page("phones"))
    assert not phones.is_on
    assert phones.table_urls() == {}
    assert "The Wi-Fi keeps devices apart" in text
    assert "No phone can reach this address" in text


def test_the_server_is_not_loaded_until_it_is_wanted():
    code = "import sys, fermipoker.gui.pages.play.page; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_switch_starts_and_stops_the_server(workspace, phones, qtbot):
    url = workspace.session.shared(Projector).public_url
    assert url in shown(workspace)
    assert fetch(url).status == 200
    with qtbot.waitSignal(phones.switched):
        press(workspace, "Turn phones off")
    assert workspace.session.shared(Projector).public_url == ""
    assert not phones.is_on
    assert workspace.window().width() == 1366


def test_the_page_shows_which_tables_are_connected_and_their_cards(workspace, phones, ask, qtbot):
    ask(2, "reveal", card=1, step=0)
    with Stream(phones.table_urls()[2]):
        qtbot.waitUntil(lambda: "1 of 2 tables connected" in shown(workspace))
        assert field(workspace, "Tables").text.rows[1][:3] == ("2", "● Connected", "1, Antes")
    qtbot.waitUntil(lambda: "0 of 2 tables connected" in shown(workspace))


def test_a_tables_link_is_copied_and_revoked(workspace, phones):
    old = phones.table_urls()
    field(workspace, "Tables").selectRow(1)
    press(workspace, "Show its code")
    code = field(dialog(workspace), "QR code of table 2")
    before = code.grab().toImage()
    press(dialog(workspace), "Revoke")
    press(dialog(workspace), "Copy the link")
    assert code.grab().toImage() != before
    urls = (old[1], old[2], QApplication.clipboard().text())
    assert [fetch(url).status for url in urls] == [200, 404, 200]


def test_one_click_confirms_a_report_and_undo_takes_it_back(workspace, desk, panel, ask):
    assert "is out" not in shown(panel)
    table = desk.event.floor.seats[1].table
    ask(table, "out", players=[1])
    assert f"Table {table}: <b>Bo is out" in shown(panel)
    press(panel, "Confirm")
    assert list(desk.event.exits) == [1]
    assert "is out" not in shown(panel)
    workspace.session.undo()
    assert not desk.event.exits


def test_calls_counts_and_racing_are_shown_and_dismissed(desk, phones, panel, ask):
    ask(1, "count", chips={desk.event.floor.players_at(1)[0]: "1500"})
    ask(2, "call")
    find_button(panel, "Table 1 has counted 1,500 chips")
    assert shown(panel.findChildren(TaskCard)[-1]) == "Table 2 calls you"
    press(panel, "On my way")
    press(panel, "Dismiss")
    assert not fetch(f"{phones.table_urls()[2]}/view").json["calling"]
    assert not any(player.stack for player in desk.event.players)
    for step in range(5):
        ask(1, "reveal", card=1, step=step)
    assert "Table 1 is racing through its cards" in shown(panel)


def test_reports_can_be_accepted_at_once(workspace, desk, ask):
    press(workspace, "Accept reports without confirming")
    ask(desk.event.floor.seats[2].table, "out", players=[2])
    assert list(desk.event.exits) == [2]
    assert "Mark R&D out" in shown(workspace)


def test_phones_come_back_with_the_event_once_its_network_is_there(
    window, tmp_path, present, qtbot
):
    path = tmp_path / "again.fermi"
    press(window.show_event(create_event(path)).show_page("phones"), "Turn phones on")
    urls = window.workspace.session.shared(PhoneController).table_urls()
    window.show_welcome()
    present.clear()
    window.open_event(path)
    phones = window.workspace.session.shared(PhoneController)
    qtbot.waitUntil(lambda: "back on its network" in phones.problem)
    present.update(LOOPBACK)
    qtbot.waitUntil(lambda: phones.is_on, timeout=10_000)
    assert fetch(urls[1]).status == 200
    assert find_button(window, "Phones").isCheckable()  # on the rail
    press(window.workspace.show_page("phones"), "Turn phones off")
    window.show_welcome()
    window.open_event(path)
    qtbot.wait(50)
    assert not window.workspace.session.shared(PhoneController).is_on


def test_the_organizer_is_told_when_another_program_has_taken_the_port(workspace, phones, panel):
    port = urlsplit(phones.service.url).port
    press(workspace, "Turn phones off")
    with socket.create_server(("127.0.0.1", port)):
        press(workspace, "Turn phones on")
    assert "printed codes no longer work" in shown(panel)
    press(panel, "Dismiss")
    assert phones.is_on
    assert "printed codes" not in shown(panel)


def test_the_systems_networks_end_with_this_computer():
    assert list(real_networks().items())[-1] == ("127.0.0.1", "This computer only")


def test_the_choice_among_the_players_phones_stays_with_its_player(workspace, desk):
    start(desk, ["Ada", "Ben", "Cleo"])
    phones = PlayersPhonesDialog(workspace, workspace.session)
    phones.open()
    table = field(phones, "Players' phones")
    table.selectRow(0)
    desk.do(Rename(1, "Zoe", ""))
    assert table.text.rows[table.currentIndex().row()][0] == "Zoe"
    assert table.chosen == [1]
