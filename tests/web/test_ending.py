"""The count on a table's phone, and results that are held until they are announced."""

import pytest

from fermipoker.desk.commands.clock import SetClock
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.ending import AnnouncePlace
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.tournament.choices import Format, Gathering
from support.laptop import fetch
from support.phone_bets import act, begin_hand, seal, without_chips


def places(laptop):
    return {one["id"]: one["place"] for one in laptop.view()["players"] if "place" in one}


def own(laptop, player):
    return fetch(f"{laptop.player(player)}/view").json


def test_a_knockout_names_nobody_and_earlier_places_stay(laptop):
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(4)
    laptop.do(MarkOut((4,)))
    assert own(laptop, 4)["standing"] == "You are out. Your place: 4th."
    laptop.do(MarkOut((3,)))
    laptop.do(MarkOut((2,)))
    assert places(laptop) == {4: "4th", 3: "3rd"}
    assert [(own(laptop, p)["seat"], own(laptop, p)["standing"]) for p in (1, 2)] == [
        (None, "")
    ] * 2
    laptop.do(AnnouncePlace(), AnnouncePlace())
    assert 2 in places(laptop) and "wins" not in laptop.view()["clock"]["status"]
    laptop.do(AnnouncePlace())
    assert laptop.view()["clock"]["status"] == "Ada wins"


@pytest.mark.parametrize("kind", [Format.FREEZEOUT, Format.TABLES, Format.SHOOTOUT, Format.ROUNDS])
def test_the_public_page_does_not_depend_on_the_count(laptop, kind):
    laptop.configure(format=kind)
    laptop.start(4)
    laptop.do(StopPlay())
    seen = []
    for chips in ((100, 400, 1500, 2000), (2000, 1500, 400, 100)):
        laptop.do(CountStacks(dict(enumerate(chips, 1))))
        counting = laptop.view()
        laptop.do(FinishByCount())
        seen.append((counting, laptop.view()))
        laptop.run(laptop.desk.undo)
    assert seen[0] == seen[1]


def test_a_wrong_total_is_not_called_in(laptop):
    laptop.start(4)
    laptop.do(StopPlay())
    laptop.ask(1, "count", chips=dict.fromkeys(laptop.seated(1), "900"))
    guide = laptop.view(1)["guide"]
    assert (guide["stage"], guide["detail"]) == ("count", "Together 3,600 of 4,000: 400 too few.")
    total = fetch(f"{laptop.table(1)}/total?of=4000&chips=1.5k&chips=&chips=2,500").json
    assert total == {"reading": "Together 4,000."}
    laptop.ask(1, "count", chips={1: "1300"})
    assert laptop.view(1)["guide"]["title"] == "Your count is in"


def test_a_timed_round_counts_down_to_its_own_end(laptop):
    laptop.configure(format=Format.SHOOTOUT, round_minutes=10)
    laptop.start(12)
    laptop.do(SetClock(9 * 60))
    clock = laptop.view()["clock"]
    assert (clock["status"], round(clock["ends"] - laptop.event.clock.now)) == ("Round 1", 60)


def test_the_last_verdict_is_for_its_table_and_its_players_until_it_is_announced(laptop):
    without_chips(laptop, 3, Gathering.PHONES)
    for card in (1, 2):
        order = begin_hand(laptop)
        seal(laptop, sorted(order))
        bets = iter(("all-in", "call"))  # Cleo goes out, and then Ben
        act(laptop, *["fold" if (card, player) == (1, 2) else next(bets) for player in order])
        for step in (2, 3, 4):
            laptop.ask(1, "reveal", card=card, step=step)
    assert laptop.view()["clock"]["status"] == "The results are coming"
    assert all(view["bets"]["verdict"] for view in (laptop.view(1), own(laptop, 1), own(laptop, 2)))
    assert own(laptop, 3)["bets"]["verdict"] is None
    laptop.do(*[AnnouncePlace()] * 3)
    assert own(laptop, 3)["bets"]["verdict"]
