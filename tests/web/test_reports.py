"""Exits, counts, calls and showdowns, as tables send them."""

from fractions import Fraction

import pytest

from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import MovePlayer
from fermipoker.desk.commands.reports import ConfirmReport
from fermipoker.rules.variants import GuessKind
from fermipoker.storage.codec import encode
from fermipoker.storage.sqlite import StorageFault
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.reports import Report, ReportKind
from fermipoker.tournament.seating import Seat
from support.laptop import fetch, post
from support.screens import reveal


@pytest.fixture
def players(laptop):
    laptop.start()
    return laptop.seated(1)


def hands(players, *guesses, **more):
    return [{"player": p, "guess": g, **more} for p, g in zip(players, guesses, strict=False)]


def test_a_report_waits_once_and_survives_a_restart_without_names(laptop, players):
    for _ in range(2):
        assert laptop.ask(1, "out", players=players[:1]) == {"ok": True, "accepted": False}
        assert laptop.ask(1, "call")["ok"]
    laptop.switch_off()
    laptop.switch_on()
    assert laptop.waiting == [
        Report(1, ReportKind.OUT, 1, (players[0],), wave=1),
        Report(2, ReportKind.CALL, 1),
    ]
    assert not laptop.event.exits
    name = laptop.event.name(players[0])
    assert laptop.view(1)["reports"][-1]["text"] == f"{name} is out."
    assert laptop.view(2)["reports"] == []
    assert name.encode() not in b"".join(map(encode, laptop.desk.history.entries[-2:]))


def test_a_later_report_amends_the_earlier(laptop, players):
    a, b = sorted(players[:2])
    laptop.ask(1, "out", players=[a])
    laptop.ask(1, "count", chips={a: "100", b: "200"})
    laptop.ask(1, "out", players=[a, b], began_with={a: "50", b: "75"})
    laptop.ask(1, "count", chips={b: "1.250"})
    assert [(r.players, r.chips) for r in laptop.waiting] == [
        ((a, b), {a: 50, b: 75}),
        ((a, b), {a: 100, b: 1250}),
    ]


def test_reports_that_the_event_overtakes_are_dropped(laptop, players):
    laptop.ask(1, "out", players=players[:2])
    laptop.ask(1, "count", chips={players[2]: "900"})
    laptop.do(MarkOut((players[0],)), StopPlay())
    assert laptop.waiting == [Report(1, ReportKind.OUT, 1, (players[1],), wave=1)]


def test_accepted_reports_apply_once_and_their_table_can_take_them_back(laptop, players):
    laptop.configure(accept_reports=True)
    written = len(laptop.desk.history.entries)
    for phone in "ab":
        assert laptop.ask(1, "count", id=f"{phone}1", chips={players[1]: "2,000"})["accepted"]
    for phone in "ab":
        assert laptop.ask(1, "out", id=f"{phone}2", players=players[:1])["accepted"]
    assert len(laptop.desk.history.entries) == written + 2
    assert laptop.told[-1] == f"From table 1: Mark {laptop.event.name(players[0])} out"
    assert laptop.ask(1, "withdraw", report=laptop.view(1)["reports"][0]["number"])["ok"]
    laptop.ask(1, "out", id="a2", players=players[:1])  # a retry that arrives afterwards
    assert not laptop.event.exits


def test_no_field_reaches_another_table(laptop, players):
    laptop.configure(accept_reports=True)
    laptop.vary(mirror=True)
    laptop.play(1, card=1)
    own, other, url = players[0], laptop.seated(2)[0], laptop.table(1)
    written = len(laptop.desk.history.entries)
    replies = [
        post(url, "out", players=[other]),
        post(url, "out", players=[own, other]),
        post(url, "out", players=[own], began_with={other: "25"}),
        post(url, "out", players=[10**30]),
        post(url, "count", chips={own: "100", other: "0"}),
        post(url, "judge", card=1, hands=hands([own, other], "1", "2")),
        post(url, "judge", card=1, hands=[{"player": own, "mirror": other}]),
        post(url, "reveal", table=2, card=1, step=0),
        post(url, "call", table=2),
    ]
    assert [reply.status for reply in replies] == [409] * 7 + [400] * 2
    assert not any(laptop.event.name(other) in reply.text for reply in replies)
    assert len(laptop.desk.history.entries) == written
    assert not laptop.waiting


@pytest.mark.parametrize("typed", ["12.5", "-25", "1,25", "lots", "999999"])
def test_a_count_that_cannot_be_right_is_refused(laptop, players, typed):
    assert "chips" in laptop.ask(1, "count", chips={players[0]: typed})["reason"]
    assert not laptop.waiting


def test_a_full_disk_is_not_reported_as_done(laptop, players, monkeypatch):
    def fail(*_):
        raise StorageFault("/somewhere/private is full.")

    with monkeypatch.context() as patch:
        patch.setattr(laptop.desk.file, "_write", fail)
        refused = laptop.ask(1, "call", id="a")
    assert refused["reason"] == "The laptop could not save that. Tell the organizer."
    assert not laptop.view(1)["calling"]
    assert laptop.ask(1, "call", id="a")["ok"]
    assert len(laptop.waiting) == 1


def test_a_showdown_is_judged_and_its_guesses_are_kept_once(laptop, players):
    laptop.play(1, card=1)
    shown = hands(players, "7k to 8k", "1,000-9,000", "")
    verdict = laptop.ask(1, "judge", card=1, hands=shown)["verdict"]
    written = len(laptop.desk.history.entries)
    assert verdict["pots"][0]["winners"] == [f"{laptop.event.name(players[0])} wins"]
    assert laptop.ask(1, "judge", card=1, hands=shown)["verdict"] == verdict
    assert len(laptop.desk.history.entries) == written
    assert [(g.player, g.low, g.high, g.answer, g.card.number) for g in laptop.event.guesses] == [
        (players[0], 7000, 8000, 7771, 1),
        (players[1], 1000, 9000, 7771, 1),
    ]


def test_side_pots_are_worked_out_for_a_paper_card(laptop, players):
    shown = hands(players, "0.4 to 0.6", "0 to 1", "5", paid="300")
    shown[0]["paid"] = "100"
    pots = laptop.ask(1, "judge", answer="0.5", hands=shown)["verdict"]["pots"]
    a, b = map(laptop.event.name, players[:2])
    assert [(pot["title"], pot["winners"]) for pot in pots] == [
        ("Main pot of 300", [f"{a} takes 300"]),
        ("Side pot 1, worth 400", [f"{b} takes 400"]),
    ]
    assert laptop.event.guesses[0].answer == Fraction(1, 2)


def test_a_mirror_card_serves_for_one_showdown(laptop, players):
    laptop.vary(mirror=True)
    shown = [*hands(players, "7771"), {"player": players[1], "mirror": players[0]}]
    laptop.play(1, card=1)
    for _ in range(2):
        assert (
            len(laptop.ask(1, "judge", card=1, hands=shown)["verdict"]["pots"][0]["winners"]) == 2
        )
    laptop.play(1, card=2)
    assert "already used" in laptop.ask(1, "judge", card=2, hands=shown)["reason"]


def test_an_unreadable_guess_is_named_and_never_judged(laptop, players):
    laptop.vary(guess=GuessKind.POWER)
    reason = laptop.ask(1, "judge", answer="5", hands=hands(players, "10", "30"))["reason"]
    assert reason.startswith(f"{laptop.event.name(players[1])}: 30 is not a power of ten")
    assert fetch(f"{laptop.table(1)}/read?text=2M-3M").json == {"reading": "2 million to 3 million"}
    assert "problem" in fetch(f"{laptop.table(1)}/read?text={'9' * 5000}").json


def test_in_metres_a_bare_m_is_neither_read_nor_judged(laptop, players):
    reply = laptop.ask(1, "judge", answer="60 metres", hands=hands(players, "55m-65m", "1-100"))
    assert "could be metres or million" in reply["reason"]
    assert "problem" in fetch(f"{laptop.table(1)}/read?text=55m&unit=metres").json


def test_an_exit_that_is_confirmed_late_keeps_the_question_it_was_sent_on(laptop, players):
    laptop.configure(pace=Pace.TOGETHER)
    laptop.run(reveal, laptop.desk, 5)
    laptop.ask(1, "out", players=players[:1])
    laptop.run(reveal, laptop.desk, 5)
    laptop.do(ConfirmReport(laptop.waiting[0].number))
    assert laptop.event.exits[players[0]].question == 1


def test_the_tables_last_word_on_a_count_is_the_one_that_holds(laptop, players):
    laptop.ask(1, "count", chips={players[0]: "1250"})
    laptop.do(ConfirmReport(1))
    for typed in ("1520", "1.25k"):
        laptop.ask(1, "count", chips={players[0]: typed})
    assert not laptop.waiting and laptop.event.players[players[0]].stack.chips == 1250


def test_a_whole_table_cannot_be_out_and_a_wrong_exit_is_withdrawn(laptop, players):
    assert "must have won" in laptop.ask(1, "out", players=players)["reason"]
    laptop.ask(1, "out", players=players[:1])
    assert not laptop.ask(2, "withdraw", report=1)["ok"]
    laptop.ask(1, "withdraw", report=1)
    assert not laptop.waiting and laptop.view(1)["reports"][0]["fateText"] == "Taken back."


def test_undo_and_redo_of_the_stop_keep_the_waiting_counts(laptop, players):
    laptop.do(StopPlay())
    laptop.ask(1, "count", chips={players[0]: "900"})
    laptop.run(laptop.desk.undo)
    laptop.run(laptop.desk.redo)
    assert [report.chips for report in laptop.waiting] == [{players[0]: 900}]


def test_a_hand_keeps_a_player_who_is_moved_during_its_showdown(laptop):
    laptop.start(10)
    players = laptop.seated(1)
    laptop.play(1, card=1)
    laptop.do(MovePlayer(players[0], Seat(2, 6)))
    assert players[0] in [one["id"] for one in laptop.view(1)["showdowns"][0]["players"]]
    verdict = laptop.ask(1, "judge", card=1, hands=hands(players, "7771", "1-2"))["verdict"]
    assert verdict["pots"][0]["winners"] == [f"{laptop.event.name(players[0])} wins"]


def test_judging_again_with_a_corrected_answer_keeps_each_guess_once(laptop, players):
    for answer in ("50", "500"):
        laptop.ask(1, "judge", answer=answer, hands=hands(players, "1-100", "400-600"))
    assert [guess.answer for guess in laptop.event.guesses] == [500, 500]
