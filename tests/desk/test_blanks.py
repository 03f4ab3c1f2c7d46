"""Leaving a question blank never pays, and costs nothing to somebody who was not there."""

from fermipoker.desk.commands.cards import skip_question
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.guess_sheets import CopyGuesses
from fermipoker.desk.commands.players import AddPlayers, SetAway
from fermipoker.tournament.choices import Delivery, Gathering
from fermipoker.tournament.deck import ROOM, Card, Step
from fermipoker.tournament.results.side_game import leaderboard
from fermipoker.views.guesses.calibration import best_estimator, calibration_by_group, estimators
from support.events import configure, start
from support.guessing import known_deck, seal, show

EXACT, WIDE, OFF, WILD = "600", "60-6000", "6", "6 million"  # 100, 80, 20 and -60 points


def begin(desk, gathering=Gathering.DEVICE):
    known_deck(desk)
    configure(desk, gathering=gathering)
    start(desk, 3)


def play(desk, *questions):
    for texts in questions:
        show(desk, Step.QUESTION)
        seal(desk, texts)
        show(desk, Step.ANSWER)


def finish(desk):
    desk.do(MarkOut(tuple(desk.event.floor.seats)[1:]))
    return {one.player: one.scores for one in estimators(desk.event)}


def test_sealing_two_of_four_does_not_win(desk):
    begin(desk)
    play(desk, *[{1: EXACT, 2: WIDE, 3: OFF}] * 2, *[{2: WIDE, 3: OFF}] * 2)
    assert finish(desk)[1] == (100, 100, 20, 20)
    assert best_estimator(desk.event).players == (2,)


def test_nor_does_it_on_guess_sheets(desk):
    begin(desk, Gathering.PAPER)
    for card in (1, 2, 3):
        desk.do(CopyGuesses(Card(0, card), {2: WIDE, 3: OFF} | ({1: EXACT} if card == 2 else {})))
    assert finish(desk)[1] == (100, 20, 20)


def test_being_away_or_late_is_no_blank_and_nor_is_a_skipped_question(desk):
    begin(desk)
    desk.do(SetAway(1, True))
    play(desk, {2: WIDE, 3: OFF})
    desk.do(SetAway(1, False), AddPlayers((("Late", ""),)))
    show(desk, Step.QUESTION)
    seal(desk, {3: WILD})
    desk.do(skip_question(desk.event, ROOM))
    seal(desk, {1: EXACT, 2: WIDE, 3: OFF, 4: WIDE})
    show(desk, Step.ANSWER)
    assert finish(desk) == {1: (100,), 2: (80, 80), 3: (20, 20), 4: (80,)}


def test_on_the_side_a_blank_counts_until_the_players_last_guess(desk):
    known_deck(desk)
    configure(desk, gathering=Gathering.DEVICE)
    start(desk, 4)
    play(desk, {3: WIDE})
    desk.do(MarkOut((1, 2)))
    play(desk, {2: WILD}, {1: EXACT, 2: EXACT}, {2: WILD})
    assert leaderboard(desk.event) == [(1, -60 + 100), (2, -60 + 100 - 60)]


def test_where_tables_have_their_own_decks_only_ones_own_questions_count(desk):
    configure(desk, gathering=Gathering.PHONES, delivery=Delivery.PHONES)
    start(desk, 12)
    for table in (1, 2):
        for sealing in (slice(None), slice(1, None)):
            show(desk, Step.QUESTION, table)
            seal(desk, dict.fromkeys(desk.event.floor.players_at(table)[sealing], WIDE))
            show(desk, Step.ANSWER, table)
    assert {len(scores) for scores in finish(desk).values()} == {2}
    assert (len(desk.event.decks), sum(one.blanks for one in estimators(desk.event))) == (2, 2)


def test_a_group_named_everybody_is_not_the_total(desk):
    known_deck(desk)
    configure(desk, gathering=Gathering.DEVICE)
    desk.do(AddPlayers((("Ada", "Everybody"), ("Ben", "7b"), ("Cleo", "7b"))), Start())
    play(desk, {1: EXACT, 2: WIDE, 3: OFF})
    finish(desk)
    assert sorted(calibration_by_group(desk.event)) == ["7b", "Everybody", "“Everybody”"]
