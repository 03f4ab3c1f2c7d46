"""When a table's phone may open sealed guesses, and when it may not change them."""

import pytest

from fermipoker.desk.commands.showdown import JudgeShowdown
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import Step
from fermipoker.views.showdown_form import TypedHand
from support.laptop import fetch, post


@pytest.fixture(autouse=True)
def three_of_four_have_sealed(laptop):
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(["Ada", "Ben", "Cleo", "Dev"])
    laptop.play(1, card=1, until=Step.QUESTION)
    for player in (1, 2, 3):
        post(laptop.player(player), "guess", card=1, text=f"{player}-9000")


def judge(laptop, *still_in, do="judge"):
    hands = [{"player": player, "folded": player not in still_in} for player in (1, 2, 3, 4)]
    return laptop.ask(1, do, card=1, hands=hands)


def go(laptop, stage):
    return laptop.ask(1, "stage", card=1, stage=stage)["ok"]


@pytest.mark.parametrize(("seconds", "was_a_slip"), [(5, True), (60, False)])
def test_a_hand_won_by_folds_has_no_showdown(laptop, seconds, was_a_slip):
    laptop.play(1, card=1)
    assert go(laptop, "over") and not go(laptop, "showdown")
    assert [form["card"] for form in laptop.view(1)["showdowns"]] == [None]
    assert "no showdown" in judge(laptop, 1, 2)["reason"]
    laptop.time.sleep(seconds)
    assert go(laptop, "betting") and judge(laptop, 1, 2)["ok"] is was_a_slip


def test_a_correction_that_opens_another_guess_needs_its_owner_or_the_organizer(laptop):
    laptop.play(1, card=1)
    assert judge(laptop, 1, 2, do="who-shows")["confirm"] == "Open the guesses of Ada and Ben"
    assert judge(laptop, 1, 2)["ok"] and go(laptop, "showdown")
    assert "Cleo" in judge(laptop, 1, 2, 3)["reason"]
    assert [p for p in (1, 2, 3) if fetch(f"{laptop.player(p)}/view").json["mayRelease"]] == [3]
    assert post(laptop.player(3), "show").status == 200 and judge(laptop, 2, 3)["ok"]
    laptop.do(JudgeShowdown(1, (TypedHand(1), TypedHand(2)), 1))
    assert {guess.player for guess in laptop.event.guesses} == {1, 2}


def test_a_table_that_has_gone_on_without_a_word_opens_no_guess(laptop):
    laptop.play(1, card=1)
    laptop.play(1, card=2, until=Step.QUESTION)
    assert "would open what Ada and Ben sealed" in judge(laptop, 1, 2)["reason"]
    laptop.do(JudgeShowdown(1, (TypedHand(1), TypedHand(2)), 1))
    assert {guess.player for guess in laptop.event.guesses} == {1, 2}


def test_going_back_to_the_writing_lets_in_only_those_who_have_not_written(laptop):
    assert go(laptop, "betting") and go(laptop, "writing")
    assert "is fixed" in post(laptop.player(1), "guess", card=1, text="5").json["reason"]
    assert laptop.ask(1, "guess", card=1, player=4, text="5")["ok"]
    assert all(writer["locked"] for writer in laptop.view(1)["writers"])
