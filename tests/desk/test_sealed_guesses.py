"""Sealed guesses: who may write, until when, and the showdown that opens them."""

from dataclasses import replace

import pytest

from fermipoker.desk.commands.cards import next_question
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.guess_sheets import CopyGuesses
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.commands.showdown import JudgeShowdown
from fermipoker.desk.opening import open_event
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import GuessClock, Variants
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import ROOM, Card, Step
from fermipoker.tournament.play.guess_window import who_has_written
from fermipoker.tournament.results.estimates import all_guesses
from fermipoker.tournament.results.side_game import leaderboard
from fermipoker.views.guesses.own import guess_line, own_reading
from fermipoker.views.secrecy import guesses_by_name, guesses_for_phone
from fermipoker.views.showdown_form import TypedHand
from support.dealing import play, stacks, take_over
from support.events import configure, start
from support.guessing import known_deck, seal, show


@pytest.fixture
def desk(desk):
    known_deck(desk)
    return desk


def judging(*folded):
    return JudgeShowdown(1, tuple(TypedHand(p, folded=p in folded) for p in (1, 2, 3, 4)), 1)


def test_a_guess_can_be_changed_until_hint_1(desk):
    start(desk, 3)
    show(desk, Step.ANTES)
    with pytest.raises(Refusal, match="No question is open"):
        seal(desk, {1: "5"})
    show(desk, Step.QUESTION)
    seal(desk, {1: "5"})
    seal(desk, {1: "0.5-1 km"})
    assert own_reading(desk.event, 1, desk.event.card(1, 1)) == "500 to 1,000 metres"
    assert who_has_written(desk.event, 1, 1) == {1: True, 2: False, 3: False}
    with pytest.raises(Refusal, match="bananas"):
        seal(desk, {1: "5 bananas"})
    show(desk, Step.HINT_1)
    with pytest.raises(Refusal, match="have closed"):
        seal(desk, {1: "600"})


def test_at_the_dealers_table_the_first_bet_closes_them_and_a_restart_keeps_them(desk, time):
    start(desk, 3)
    first, second, third = take_over(desk)
    play(desk)
    seal(desk, {first: "600", second: "500-700", third: "1-2"})
    play(desk, "fold")
    with pytest.raises(Refusal, match="have closed"):
        seal(desk, {third: "600"})
    play(desk, *["check"] * 7)
    desk.close()
    again = open_event(desk.file.path, timekeeper=time.keeper())
    play(again, "check")
    assert stacks(again, (first, second, third)) == [975, 1050, 975]
    assert {guess.player for guess in guesses_by_name(again.event)} == {second, third}
    assert len(all_guesses(again.event)) == 3
    again.close()


def test_the_guess_clock_starts_when_half_have_written(desk):
    configure(desk, variants=Variants(guess_clock=GuessClock.AFTER_HALF), pace=Pace.TOGETHER)
    start(desk, 8)
    show(desk, Step.QUESTION)
    first, second, *_ = desk.event.floor.players_at(2)
    seal(desk, {first: "1"})
    assert desk.event.deck.progress(2).guesses_due is None
    seal(desk, {second: "1"})
    assert desk.event.deck.progress(2).guesses_due == desk.event.clock.now + 60
    assert desk.event.deck.progress(1).guesses_due is None


def test_a_showdown_opens_a_folded_guess_only_if_a_mirror_card_leads_to_it(desk):
    configure(desk, variants=Variants(mirror=True))
    start(desk, 4)
    show(desk, Step.QUESTION)
    seal(desk, {1: "590-610", 2: "599-601", 3: "100-900"})
    desk.do(SealGuess(4, 1, mirror=1))
    with pytest.raises(Refusal, match="not been revealed"):
        desk.do(judging())
    show(desk, Step.ANSWER)
    desk.do(judging(1, 2))
    shown = {one.player: one for one in desk.event.table_hands[1].showdowns[1].shown}
    assert (shown[1].text, shown[2].text, shown[2].guess) == ("590-610", "", None)
    show(desk, Step.QUESTION)
    with pytest.raises(Refusal, match="already used their Mirror card"):
        desk.do(SealGuess(4, 2, mirror=1))


def test_a_mirror_card_comes_back_when_a_guess_replaces_it(desk):
    configure(desk, variants=replace(Variants(), mirror=True))
    start(desk, 3)
    show(desk, Step.QUESTION)
    desk.do(SealGuess(1, 1, mirror=2))
    desk.do(SealGuess(1, 1, mirror=3))
    assert desk.event.players[1].mirror_spent
    seal(desk, {1: "5"}, own_phone=False)
    assert not desk.event.players[1].mirror_spent


def test_those_who_are_out_guess_on_and_score_once_the_answer_is_shown(desk):
    start(desk, 4)
    show(desk, Step.ANSWER)
    desk.do(MarkOut((1,)))
    desk.do(MarkOut((2,)))
    show(desk, Step.QUESTION)
    seal(desk, {1: "1 to 1 billion", 2: "500-550", 3: "600"})
    assert leaderboard(desk.event) == [] and guesses_for_phone(desk.event, 2) == []
    show(desk, Step.ANSWER)
    assert leaderboard(desk.event) == [(2, 98), (1, 10)]
    (line,) = (guess_line(desk.event, guess) for guess in guesses_for_phone(desk.event, 2))
    assert (line.verdict, line.answer_text) == ("too low", "600 metres")


def test_a_question_that_is_skipped_counts_for_nobody(desk):
    start(desk, 3)
    show(desk, Step.QUESTION)
    seal(desk, {1: "600"})
    desk.do(next_question(desk.event, ROOM))
    assert all_guesses(desk.event) == []


def test_a_sheet_is_copied_corrected_and_undone_but_replaces_no_sealed_guess(desk):
    start(desk, 3)
    show(desk, Step.QUESTION)
    seal(desk, {1: "600"})
    desk.do(CopyGuesses(Card(0, 1), {2: "1-2", 3: "3-4"}))
    desk.do(CopyGuesses(Card(0, 1), {2: "", 3: "5-6"}))
    assert [(g.player, g.low) for g in all_guesses(desk.event)] == [(1, 600), (3, 5)]
    desk.undo()
    desk.undo()
    assert [guess.player for guess in all_guesses(desk.event)] == [1]
    with pytest.raises(Refusal, match="once the showdown is over"):
        desk.do(CopyGuesses(Card(0, 1), {1: "5"}))


def test_the_last_one_in_shows_nothing(desk):
    start(desk, 4)
    show(desk, Step.QUESTION)
    seal(desk, dict.fromkeys((1, 2, 3, 4), "5-9"))
    show(desk, Step.ANSWER)
    desk.do(judging(1, 2, 3))
    assert not desk.event.guesses


def test_the_host_corrects_misread_guesses_after_the_showdown_and_no_chip_moves(desk):
    start(desk, 3)
    folder, winner, third = take_over(desk)
    play(desk)
    seal(desk, {folder: "6", winner: "500-700", third: "1-2"})
    play(desk, "fold", *["check"] * 8)
    before = stacks(desk, (folder, winner, third))
    desk.do(CopyGuesses(Card(0, 1), {folder: "600", third: "599-601"}))
    lows = {guess.player: guess.low for guess in all_guesses(desk.event)}
    assert lows == {folder: 600, winner: 500, third: 599}
    assert {guess.player for guess in guesses_by_name(desk.event)} == {winner, third}
    assert stacks(desk, (folder, winner, third)) == before
    desk.undo()
    assert sorted(guess.low for guess in all_guesses(desk.event)) == [1, 6, 500]
