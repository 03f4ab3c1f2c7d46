"""Betting by touch in Chromium, on a small phone and on a tablet."""

import pytest
from playwright.sync_api import expect

from fermipoker.tournament.choices import Gathering
from support.browser import PHONE
from support.phone_bets import act, begin_hand, seal, without_chips
from support.touch import button, tap, type_on_keypad

SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}
TABLET = PHONE | {"viewport": {"width": 1024, "height": 768}}
NAMES = ["Ada", "Ben", "Cy", "Maximiliane", "Łucja", "<b>Bo"]


def turn_of(page, laptop, player):
    expect(page.locator("#prompt h2")).to_have_text(f"{laptop.event.name(player)} to act")


def fits(page):
    """Nothing sticks out at the side, and every button of the betting is on the screen."""
    return page.evaluate(
        """() => [...document.querySelectorAll("#stacks li, #controls button")].every((one) => {
          const { left, right, bottom } = one.getBoundingClientRect();
          return left >= 0 && right <= innerWidth && bottom <= innerHeight;
        })"""
    )


@pytest.mark.parametrize("device", [SMALL, TABLET], ids=["320 px", "tablet"])
def test_a_table_plays_a_hand_on_its_device(laptop, browse, device):
    without_chips(laptop, NAMES)
    page = browse(laptop.table(1), **device)
    tap(page, "Begin question 1")
    expect(page.locator("#stacks")).to_contain_text("Pot 150")
    tap(page, "Show the question")
    expect(page.locator(".writers button")).to_have_count(6)
    order = [writer["id"] for writer in laptop.view(1)["writers"]]
    seal(laptop, order[1:])
    expect(button(page, "Hold to go on with no guess")).to_be_visible()
    expect(button(page, "Check")).to_have_count(0)
    page.locator(".writers button").first.tap()
    page.locator("#sheet input").first.fill("7000-8000")
    tap(page, "Seal")
    tap(page, "Fold")
    tap(page, "Take back")
    turn_of(page, laptop, order[0])
    tap(page, "Bet…")
    tap(page, "Half pot")
    page.get_by_role("button", name="More", exact=True).tap()
    assert fits(page)
    tap(page, "Bet 100")
    turn_of(page, laptop, order[1])
    assert fits(page)
    tap(page, "Raise…")
    tap(page, "All-in")
    tap(page, "Raise to 975")
    turn_of(page, laptop, order[2])
    act(laptop, "fold", "fold", "fold", "fold")
    tap(page, "Call 875, all-in")
    expect(page.locator("#stacks")).to_contain_text("7,000")
    for part in ("hint 1", "hint 2", "the answer"):
        tap(page, f"Show {part}")
    expect(page.locator("#verdict")).to_contain_text(f"{laptop.event.name(order[0])} takes 2,100")
    expect(page.locator("#prompt h2")).to_have_text(f"{laptop.event.name(order[1])} is out")
    tap(page, "Menu")
    expect(page.locator("#sheet")).not_to_contain_text("chip")


def test_a_player_acts_on_their_own_phone_once_all_have_written(laptop, browse):
    without_chips(laptop, NAMES, Gathering.PHONES)
    first, *others = begin_hand(laptop)
    page = browse(laptop.player(first), **SMALL)
    type_on_keypad(page, "7", "to", "9")
    tap(page, "Seal")
    expect(page.locator("#stacks")).to_contain_text("Pot 150")
    expect(button(page, "Check")).to_have_count(0)
    seal(laptop, others)
    tap(page, "Check")
    turn_of(page, laptop, others[0])
    act(laptop, 50, "fold", "fold", "fold", "fold")
    expect(page.locator("#prompt h2")).to_have_text("Your turn")
    assert fits(page)
    tap(page, "Fold")
    expect(page.locator("#prompt h2")).to_contain_text("wins 150")


def test_a_check_that_turns_into_a_call_under_the_finger_moves_no_chips(laptop, browse):
    without_chips(laptop, 3)
    order = begin_hand(laptop)
    seal(laptop, order)
    page = browse(laptop.table(1), **SMALL)
    act(laptop, "check")
    turn_of(page, laptop, order[1])
    expect(button(page, "Check")).to_be_enabled()
    box, screen = button(page, "Check").bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    act(laptop, 900)
    expect(button(page, "Call 900")).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(button(page, "Call 900")).to_be_enabled()
    assert laptop.view(1)["hand"] == {"pot": 975, "to_act": order[2]}
    tap(page, "Call 900")
    turn_of(page, laptop, order[0])
