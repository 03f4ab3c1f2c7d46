"""Whole evenings without chips, in which the tables press only what their pages offer."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import FinishByCount, StopPlay
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats
from fermipoker.desk.commands.links import TakeName
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.prompts.room_reveal import coming_press
from fermipoker.prompts.round_flow import in_place_of_a_question
from fermipoker.refusal import Refusal
from fermipoker.tournament.choices import Format, Gathering, Pace
from fermipoker.tournament.event import Phase
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.play.kept_chips import kept_stacks
from fermipoker.tournament.results.standings import winners
from support.laptop import marked_card
from support.phone_bets import own_ask, own_view, stale_pages

REAL_CHIPS = re.compile(r"your chips|the chips as|Count |being counted|Hand over|Everybody pays")
NAMES = ["Ada", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]


def table_moves(laptop, table, rng):
    """Does one thing that the table's page offers. Tells whether there was any."""
    view = laptop.view(table)
    assert not REAL_CHIPS.search(json.dumps([view["guide"], view["clock"]]))
    assert not (view["showdowns"] or view["mayBeOut"] or view["reports"])
    assert "Surname" not in json.dumps(view)
    bets = view["bets"]
    if waiting := [one["id"] for one in view["writers"] if one["forChips"] and not one["written"]]:
        text = f"{rng.randrange(9000)}-{rng.randrange(9000)}"
        request = {
            "do": "guess",
            "player": waiting[0],
            "card": view["card"]["number"],
            "text": text,
        }
    elif bets["takeBack"] and rng.random() < 0.08:
        request = {"do": "take-back", "player": bets["takeBack"]["player"], "turn": view["turn"]}
    elif controls := bets["controls"]:
        assert controls["player"] == view["hand"]["to_act"]
        options = [{"action": one["action"]} for one in controls["choices"]]
        options += options[1:] * 3
        if amounts := controls["amounts"]:
            options += [{"action": amounts["action"], "to": to} for _, to in amounts["usual"]]
        request = {"do": "act", "player": controls["player"], "turn": view["turn"]}
        request |= rng.choice(options)
    elif actions := [one for one in view["guide"]["actions"] if one.get("look") == "primary"]:
        request = actions[0]["request"]
    else:
        return False
    if laptop.event.settings.guess_on_phones and "player" in request and rng.random() < 0.5:
        player = request.pop("player")
        own = own_view(laptop, player)
        assert (own["hand"], own["turn"]) == (view["hand"], view["turn"])
        assert request["do"] != "act" or own["bets"]["controls"] == controls
        assert not REAL_CHIPS.search(json.dumps([own["title"], own["detail"], own["move"]]))
        assert own_ask(laptop, player, **request)["ok"], request
    else:
        assert laptop.ask(table, **request) == {"ok": True}, request
    return True


def organizer_moves(desk):
    """One click, with nothing typed. Tells whether there was any to make."""
    event = desk.event
    presses = [coming_press(event), in_place_of_a_question(event)]
    commands = [ConfirmMoves()] if event.proposed_moves().moves else []
    if event.phase is not Phase.PLAY or event.settings.pace is Pace.TOGETHER or presses[1]:
        commands += [press.command for press in presses if press]
    commands += {Phase.BEFORE: [Start()], Phase.COUNT: [NextRound(), FinishByCount()]}.get(
        event.phase, []
    )
    allowed = [command for command in commands if not desk.objections(command)]
    return bool(allowed) and desk.do(allowed[0]) is not None


def chips_on_the_tables(event):
    hands = filter(None, (dealt_hand(event, table) for table in event.floor.tables))
    return sum(kept_stacks(event).values()) + sum(hand.kept.betting().at_stake for hand in hands)


@pytest.mark.parametrize("trouble", [False, True], ids=["calm", "stop-undo-restart"])
@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize(
    "format", [Format.FREEZEOUT, Format.TABLES, Format.SHOOTOUT, Format.ROUNDS]
)
def test_an_evening_is_played_to_its_end(laptop, format, pace, trouble):
    rng = Random(f"{format}{pace}{trouble}")
    gathering = Gathering.PHONES if trouble or format.merges else Gathering.DEVICE
    laptop.configure(
        real_chips=False,
        gathering=gathering,
        format=format,
        pace=pace,
        stack=200,
        rounds=2,
        round_questions=2,
    )
    laptop.vary(blinds=trouble, mirror=trouble)
    laptop.do(ChooseDeck(tuple(map(marked_card, range(1, 100))), laptop.event.deck.practice))
    laptop.do(AddPlayers(tuple((f"{name} Surname", "") for name in NAMES)), DrawSeats(1))
    if gathering is Gathering.PHONES:
        laptop.do(TakeName(1))  # the first question waits for somebody's page
    stop_at = rng.randrange(150, 220) if trouble else None
    for step in range(3000):
        event, tables = laptop.event, sorted(laptop.event.floor.tables)
        if event.phase is Phase.FINISHED:
            break
        laptop.time.sleep(2)
        if trouble and rng.random() < 0.05 and event.questions_begun:
            with suppress(Refusal):
                laptop.run(laptop.desk.undo)
        elif trouble and step % 70 == 69:
            laptop.switch_off()
            laptop.switch_on()
        elif step == stop_at and not laptop.run(laptop.desk.objections, StopPlay()):
            laptop.do(StopPlay())
        elif not (event.proposed_moves().moves and laptop.run(organizer_moves, laptop.desk)):
            rng.shuffle(tables)
            played = any(table_moves(laptop, table, rng) for table in tables)
            guides = (laptop.view(table)["guide"] for table in tables)
            assert played or laptop.run(organizer_moves, laptop.desk), list(guides)
        assert stale_pages(laptop) == []
        if laptop.event.round.number == 1:
            assert chips_on_the_tables(laptop.event) == 200 * len(NAMES)
    assert laptop.event.phase is Phase.FINISHED and winners(laptop.event)
