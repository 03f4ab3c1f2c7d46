"""In Rounds, a table goes on with somebody who has no chips left."""

from playwright.sync_api import expect

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.reports import ReportExits
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.tournament.choices import Format, Gathering, Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.views.reports import for_organizer
from support.laptop import fetch, post
from support.touch import button, tap


def test_the_call_for_antes_says_who_only_guesses_along(laptop):
    laptop.configure(format=Format.ROUNDS)
    laptop.do(AddPlayers((("Ada", ""), ("Ben", ""), ("Cy", ""))), Start(), MarkOut((2,)))
    laptop.do(next_reveal(laptop.event, ROOM))
    assert laptop.view(1)["guide"]["remarks"] == ["Ben will guess along until the round ends."]


def test_a_report_calls_nobody_out(laptop):
    laptop.configure(format=Format.ROUNDS)
    laptop.do(AddPlayers((("Ada", ""), ("Ben", ""), ("Cy", ""))), Start(), ReportExits(1, (2,)))
    (report,) = waiting_reports(laptop.event)
    assert for_organizer(laptop.event, report)[0] == "Table 1: Ben has no chips left"
    assert laptop.view(1)["reports"][0]["text"] == "Ben will guess along until the round ends."


def test_a_table_is_not_asked_for_stacks_to_rank_them_by(laptop, browse):
    laptop.configure(format=Format.ROUNDS)
    laptop.do(AddPlayers((("Ada", ""), ("Ben", ""), ("Cy", ""))), Start())
    phone = browse(laptop.table(1))
    tap(phone, "Menu")
    tap(phone, "Somebody has no chips left")
    for name in ("Ada", "Ben"):
        phone.get_by_label(name, exact=True).first.tap()
    expect(button(phone, "Tell the organizer")).to_be_visible()
    expect(phone.get_by_text("More ranks higher")).to_be_hidden()


def test_pages_show_no_chips_as_0_promise_no_lone_showdown_and_tell_own_points(laptop):
    def page(player):
        return fetch(f"{laptop.player(player)}/view").json

    def show(steps):
        for _ in range(steps):
            laptop.do(next_reveal(laptop.event, ROOM))

    laptop.configure(
        format=Format.ROUNDS, real_chips=False, gathering=Gathering.PHONES, pace=Pace.TOGETHER
    )
    laptop.do(AddPlayers(tuple((name, "") for name in "ABCDEFG")), Start())
    (winner, *losers), others = map(laptop.event.floor.players_at, (1, 2))
    show(2)
    for player in (winner, *losers, *others):
        post(laptop.player(player), "guess", card=1, text="7,771" if player == winner else "1")
    for table, action in ((1, "all-in"), (2, "fold")):
        while hand := laptop.view(table)["hand"]:
            if not post(laptop.table(table), "act", player=hand["to_act"], action=action).json[
                "ok"
            ]:
                break
    show(3)
    stacks = {seat["player"]: seat["chips"] for seat in page(winner)["bets"]["table"]["seats"]}
    assert stacks == {winner: 1000 * len(stacks)} | dict.fromkeys(losers, 0)
    assert page(winner)["standing"] == ""
    show(2)
    assert page(winner)["detail"] == "You guess along for points, with no chips at stake."
    for player in others:
        post(laptop.player(player), "guess", card=2, text="1")
    while hand := laptop.view(2)["hand"]:
        assert post(laptop.table(2), "act", player=hand["to_act"], action="fold").json["ok"]
    laptop.do(NextRound())
    assert page(winner)["standing"] == f"Your points so far: {stacks[winner]:,}."
