"""In Rounds, a table goes on with somebody who has no chips left."""

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.reports import ReportExits
from fermipoker.tournament.choices import Format
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.views.reports import for_organizer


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
