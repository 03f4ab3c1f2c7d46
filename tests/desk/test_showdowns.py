"""A showdown is recorded once, however often it is judged."""

from fractions import Fraction

import pytest

from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.showdown import JudgeShowdown
from fermipoker.desk.opening import open_event
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import Variants
from fermipoker.tournament.question import Question
from fermipoker.views.showdown_form import TypedHand
from support.events import configure, start

ADA, BEN, CLEO = 1, 2, 3


@pytest.fixture(autouse=True)
def three_players(desk):
    configure(desk, variants=Variants(mirror=True))
    desk.do(ChooseDeck((Question("How many?", ("Few.", "Not many."), Fraction(6)),)))
    start(desk, 3)


def judge(desk, answer, *shown, card=None, again=None):
    desk.do(JudgeShowdown(1, shown, card or str(answer), again))


def wrote(player, text, folded=False):
    return TypedHand(player, text, folded=folded)


def kept(desk):
    return sorted((guess.player, guess.low, guess.answer) for guess in desk.event.guesses)


def test_a_corrected_answer_replaces_the_record_and_undo_brings_it_back(desk):
    hands = wrote(ADA, "5-9"), wrote(BEN, "6-7")
    judge(desk, 60, *hands)
    judge(desk, 6, *hands)
    assert kept(desk) == [(ADA, 5, 6), (BEN, 6, 6)]
    desk.undo()
    assert kept(desk) == [(ADA, 5, 60), (BEN, 6, 60)]


def test_the_next_hand_adds_to_the_record(desk):
    judge(desk, 6, wrote(ADA, "5-9"), wrote(BEN, "6-7"))
    judge(desk, 80, wrote(ADA, "50-90"), wrote(BEN, "6-7"))
    judge(desk, 99, wrote(ADA, "50-90"), wrote(BEN, "6-7"), again=False)
    assert len(kept(desk)) == 6


def test_a_correction_can_change_the_answer_and_who_showed(desk):
    judge(desk, 60, wrote(ADA, "5-9"), wrote(BEN, "6-7"))
    judge(desk, 6, wrote(ADA, "4-9"), wrote(CLEO, "6-7"), again=True)
    assert kept(desk) == [(ADA, 4, 6), (CLEO, 6, 6)]


def test_a_card_picked_in_place_of_a_mistyped_answer_replaces_it(desk):
    hands = wrote(ADA, "5-9"), wrote(BEN, "6-7")
    judge(desk, 60, *hands)
    judge(desk, 6, *hands, card=1)
    judge(desk, 6, wrote(ADA, "4-9"), hands[1])
    assert [(guess.low, guess.card.number) for guess in desk.event.guesses] == [(4, 1), (6, 1)]


def test_a_folded_guess_is_kept_only_when_a_mirror_card_shows_it(desk):
    ada, cleo = wrote(ADA, "5-9", folded=True), wrote(CLEO, "1-2")
    judge(desk, 6, ada, TypedHand(BEN, mirror=ADA), cleo)
    assert kept(desk) == [(ADA, 5, 6), (CLEO, 1, 6)]
    assert desk.event.players[BEN].mirror_spent
    judge(desk, 6, ada, wrote(BEN, "3-4"), cleo)
    assert kept(desk) == [(BEN, 3, 6), (CLEO, 1, 6)]
    assert not desk.event.players[BEN].mirror_spent


def test_after_a_restart_a_mirror_card_serves_the_same_hand_and_no_other(desk, time):
    hands = wrote(ADA, "5-9"), TypedHand(BEN, mirror=ADA)
    judge(desk, 60, *hands)
    desk.close()
    reopened = open_event(desk.file.path, timekeeper=time.keeper())
    try:
        judge(reopened, 6, *hands)
        assert kept(reopened) == [(ADA, 5, 6)]
        with pytest.raises(Refusal, match="Ben has already used their Mirror card"):
            judge(reopened, 70, wrote(ADA, "50-90"), hands[1])
    finally:
        reopened.close()
