"""Betting through the routes, at tables whose chips the program keeps."""

import pytest

from fermipoker.desk.commands.betting import Act
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.refusal import Refusal
from fermipoker.rules.actions import Action, ActionKind
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import Gathering, Pace
from fermipoker.web.pages import Pages
from fermipoker.web.requests import SendAction
from support.laptop import post
from support.phone_bets import (
    act,
    begin_hand,
    own_ask,
    own_view,
    press,
    reveal_to_the_room,
    seal,
    without_chips,
)


@pytest.fixture
def order(laptop):
    """Three players with phones of their own, who have been shown the first question."""
    without_chips(laptop, ["Ada Ash", "Ben Birch", "Cy Cedar"], Gathering.PHONES)
    return begin_hand(laptop)


def labels(view):
    controls = view["bets"]["controls"]
    return controls and [choice["label"] for choice in controls["choices"]]


def stacks(view):
    return {seat["player"]: seat["chips"] for seat in view["bets"]["table"]["seats"]}


def test_a_hand_is_dealt_bet_and_paid_out(laptop):
    without_chips(laptop, 3)
    assert laptop.view(1)["hand"] is None
    assert laptop.ask(1, "reveal", card=1, step=0)["ok"]
    assert laptop.view(1)["hand"] == {"pot": 75, "to_act": None}
    assert laptop.ask(1, "reveal", card=1, step=1)["ok"]
    first, second, third = (writer["id"] for writer in laptop.view(1)["writers"])
    seal(laptop, [second, first, third])
    act(laptop, 50, 150, "fold")
    view = laptop.view(1)
    assert view["hand"] == {"pot": 275, "to_act": first}
    assert labels(view) == ["Fold", "Call 100"]
    usual = [["Least", 250], ["Half pot", 325], ["Pot", 525], ["All-in", 975]]
    assert view["bets"]["controls"]["amounts"]["usual"] == usual
    assert not laptop.ask(1, "reveal", card=1, step=2)["ok"]
    act(laptop, "call")
    for part in ("hint 1", "hint 2", "the answer"):
        assert laptop.view(1)["hand"] == {"pot": 375, "to_act": None}
        press(laptop, 1, part)
        act(laptop, "check", "check")
    view = laptop.view(1)
    assert view["hand"] is None and stacks(view) == {first: 825, second: 1200, third: 975}
    assert len(view["bets"]["verdict"]["guesses"]) == 2 and "4,111" not in str(view)
    assert laptop.waiting == []


def test_what_is_illegal_or_out_of_turn_is_refused_with_the_choices(laptop, order):
    first, second, _ = order
    for fields, reason in (
        ({"player": second, "action": "check"}, "out of turn"),
        ({"player": first, "action": "call"}, "no bet to call"),
        ({"player": first, "action": "bet"}, "less than the least"),
        ({"player": first, "action": "bet", "to": 60}, "chips of 25"),
        ({"player": first, "action": "bet", "to": 10**18}, "more than the stack"),
        ({"player": 99, "action": "fold"}, "not in this hand"),
        ({"action": "fold"}, '"player"'),
    ):
        reply = post(laptop.table(1), "act", **fields)
        assert reply.status == 409 and reason in reply.json["reason"]
        assert not any(surname in reply.text for surname in ("Ash", "Birch", "Cedar"))
    assert not own_ask(laptop, second, "act", player=first, action="fold")["ok"]
    assert laptop.view(1)["hand"] == {"pot": 75, "to_act": first}


def test_a_raise_that_is_tapped_twice_counts_once_though_somebody_raised_between(laptop, order):
    seal(laptop, order)
    tap = {"player": order[0], "action": "raise", "to": 400, "turn": laptop.view(1)["turn"]}
    act(laptop, 50, 100, "fold")
    assert "passed" in laptop.ask(1, "act", **tap)["reason"]
    assert laptop.view(1)["hand"] == {"pot": 225, "to_act": order[0]}


def test_taps_that_share_a_commit_see_each_others_turns(laptop, order):
    secret, turn = laptop.table(1).rsplit("/", 1)[1], laptop.view(1)["turn"]
    taps = [
        (secret, SendAction(ActionKind.CHECK, player=player, turn=turn)) for player in order[:2]
    ]

    def both():
        with laptop.desk.one_commit():
            laptop.service.answer(*taps[0])
            with pytest.raises(Refusal, match="passed"):
                laptop.service.answer(*taps[1])

    laptop.run(both)


def test_no_turn_is_given_out_twice(laptop, order):
    def restart():
        laptop.switch_off()
        laptop.switch_on()

    seen = [laptop.view(1)["turn"]]
    for change in (
        lambda: act(laptop, "check"),
        lambda: laptop.ask(1, "take-back", player=order[0]),
        lambda: laptop.do(Act(1, Action(0, ActionKind.CHECK))),
        lambda: laptop.run(laptop.desk.undo),
        lambda: laptop.run(laptop.desk.redo),
        lambda: (restart(), act(laptop, "check")),
    ):
        change()
        assert laptop.view(1)["turn"] not in seen
        seen.append(laptop.view(1)["turn"])
    laptop.configure(title="Something else")
    laptop.run(laptop.desk.undo)
    assert laptop.view(1)["turn"] == seen[-1]


def test_a_slip_is_taken_back_until_the_next_player_acts_or_a_hint_is_shown(laptop, order):
    first, second, third = order
    seal(laptop, order)
    act(laptop, "all-in")
    assert own_view(laptop, second)["bets"]["takeBack"] is None
    assert not own_ask(laptop, second, "take-back")["ok"]
    assert own_ask(laptop, first, "take-back")["ok"]
    assert not laptop.ask(1, "guess", player=first, card=1, text="1-2")["ok"]
    act(laptop, "check", "check")
    assert not own_ask(laptop, first, "take-back")["ok"]
    act(laptop, "check")
    assert laptop.view(1)["bets"]["takeBack"]["player"] == third
    press(laptop, 1, "hint 1")
    assert not laptop.ask(1, "take-back", player=third)["ok"]


def test_a_players_phone_waits_for_the_neighbours_guesses_and_the_tables_need_not(laptop, order):
    first, second, third = order
    seal(laptop, [first, second])
    assert labels(own_view(laptop, first)) is None
    assert "still writing" in own_ask(laptop, first, "act", action="check")["reason"]
    assert laptop.ask(1, "act", player=first, action="check")["ok"]
    assert not own_ask(laptop, third, "guess", card=1, text="1-2")["ok"]
    assert own_view(laptop, second)["title"] == "Your turn"
    assert own_ask(laptop, second, "act", action="check")["ok"]


def test_a_players_phone_waits_no_longer_than_the_guess_clock(laptop):
    laptop.vary(guess_clock=GuessClock.FIXED)
    without_chips(laptop, 3, Gathering.PHONES)
    first = begin_hand(laptop)[0]
    view = own_view(laptop, first)
    assert view["bets"]["controls"]["opens"] == view["card"]["due"]
    assert not own_ask(laptop, first, "act", action="check")["ok"]
    laptop.time.sleep(61)
    assert own_ask(laptop, first, "act", action="check")["ok"]


def test_all_in_guesses_are_shown_before_the_hints_and_the_loser_is_out(laptop, order):
    seal(laptop, order)
    act(laptop, "all-in", "call")
    assert "6,111" not in str(laptop.view(1))
    act(laptop, "fold")
    for view in (laptop.view(1), own_view(laptop, order[2])):
        assert "6,111" in str(view["bets"]) and "5,111" in str(view["bets"])
        assert "4,111" not in str(view["bets"]) and view["bets"]["takeBack"] is None
    for part in ("hint 1", "hint 2", "the answer"):
        press(laptop, 1, part)
    assert list(laptop.event.exits) == [order[1]]
    assert laptop.view(1)["guide"]["title"].endswith(" is out")


def test_a_stop_lets_the_hand_finish_and_asks_for_no_count(laptop, order):
    seal(laptop, order)
    laptop.do(StopPlay())
    act(laptop, "check", "check", "check")
    for part in ("hint 1", "hint 2", "the answer"):
        press(laptop, 1, part)
        act(laptop, "check", "check", "check")
    view = laptop.view(1)
    assert view["guide"]["title"] == "Play has stopped" and view["bets"]["verdict"]
    assert not laptop.ask(1, "count", chips={order[0]: "5"})["ok"]
    assert not laptop.ask(1, "out", players=[order[0]])["ok"]
    assert not laptop.ask(1, "reveal", card=2, step=0)["ok"]


def test_a_deal_and_a_payout_that_the_organizer_undid_can_be_made_from_the_phone(laptop):
    without_chips(laptop, 3, pace=Pace.TOGETHER)
    assert not laptop.ask(1, "deal")["ok"]
    reveal_to_the_room(laptop)
    reveal_to_the_room(laptop)
    laptop.run(laptop.desk.undo)
    press(laptop, 1, "Deal it")
    order = [writer["id"] for writer in laptop.view(1)["writers"]]
    seal(laptop, order)
    assert not laptop.ask(1, "pay")["ok"]
    act(laptop, "all-in", "call", "fold")
    for _ in range(3):
        reveal_to_the_room(laptop)
    laptop.run(laptop.desk.undo)
    press(laptop, 1, "Pay the pot")
    assert stacks(laptop.view(1))[order[0]] == 2025


@pytest.mark.parametrize("folds", [1, 2], ids=["cut short", "played out"])
def test_the_practice_hand_counts_for_nothing(laptop, folds):
    laptop.configure(real_chips=False, gathering=Gathering.DEVICE)
    laptop.do(AddPlayers((("Ada", ""), ("Ben", ""), ("Cy", ""))), DrawSeats(1))
    reveal_to_the_room(laptop)
    seal(laptop, laptop.seated(1))
    act(laptop, 100, *["fold"] * folds)
    assert ("counts for nothing" in laptop.view(1)["guide"]["detail"]) == (folds == 2)
    laptop.do(Start())
    view = laptop.view(1)
    assert view["hand"] is None and view["bets"]["takeBack"] is None
    assert {(seat["chips"], seat["note"]) for seat in view["bets"]["table"]["seats"]} == {
        (1000, "")
    }
    assert len(begin_hand(laptop)) == 3


def test_an_action_builds_only_the_pages_of_its_table(laptop):
    without_chips(laptop, 12, Gathering.PHONES)
    order = begin_hand(laptop)
    pages = Pages(laptop.desk)
    laptop.run(pages.update)
    act(laptop, "check")
    assert len(laptop.run(pages.update).views) == 1 + len(order)
