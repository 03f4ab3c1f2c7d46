"""From the real window to a phone in Chromium, worked by touch, and back."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.gui.shared.phone_server.controller import PhoneController
from support.browser import PHONE, launched_chromium
from support.driving import press, shown
from support.events import add
from support.laptop import marked_card
from support.touch import hold, tap


@pytest.fixture
def phone_at(host, desk, elsewhere):
    """Seven players at two tables, whose phones have been turned on in the window."""
    desk.do(ChooseDeck(tuple(marked_card(n) for n in range(1, 9))))
    add(desk, 7)
    host.press("Draw seats")
    press(host.window.workspace.show_page("settings"), "A phone a table")
    host.press("Phones")
    host.press("Turn phones on")
    host.press("Play")
    host.press("Start")
    opened = ExitStack()
    chromium = elsewhere(opened.enter_context, launched_chromium())

    def phone_at(table):
        page = elsewhere(chromium.new_page, **PHONE)
        elsewhere(page.goto, host.session.shared(PhoneController).table_urls()[table])
        return page

    yield phone_at
    elsewhere(opened.close)


def play_a_question(phone):
    tap(phone, "Begin question 1")
    tap(phone, "All paid")
    tap(phone, "All have written")
    hold(phone, "Hold for hint 1", until="first-hint-1.")
    hold(phone, "Hold for hint 2", until="second-hint-1.")
    hold(phone, "Hold for the answer", until="7,771 km")
    tap(phone, "Bets are level")
    tap(phone, "We judged it ourselves")


def test_an_exit_goes_to_the_window_and_the_move_and_its_undoing_come_back(
    host, phone_at, elsewhere
):
    def reads(phone, part, text):
        elsewhere(lambda: expect(phone.locator(part)).to_contain_text(text))

    floor = host.event.floor
    small, large = sorted(floor.tables, key=lambda table: len(floor.players_at(table)))
    gone, mover = map(host.event.name, floor.players_at(small)[:2])
    phone, other = phone_at(small), phone_at(large)
    elsewhere(tap, other, "Begin question 1")
    elsewhere(play_a_question, phone)
    elsewhere(lambda: phone.get_by_label(gone, exact=True).first.tap())
    elsewhere(tap, phone, "Tell the organizer")
    reads(phone, "#sent", "Waiting for the organizer.")
    assert f"{gone} is out" in shown(host.window)
    assert host.event.playing == 7

    host.press("Confirm")
    reads(phone, "#sent", "Confirmed")
    host.press("Confirm the moves")
    assert host.sizes() == [6]
    reads(other, "#news", mover)
    reads(other, "#prompt", "Question 2 is shown once the antes are in")

    host.session.undo()
    assert host.sizes() == [2, 4]
    reads(other, "#news", f"The move is taken back: {mover} returns to table {small}")
