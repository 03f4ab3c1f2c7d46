"""Nothing that the organizer does breaks a hand, and what happened in one keeps its order."""

from dataclasses import replace
from fractions import Fraction

import pytest

from fermipoker.desk.commands.betting import Act, TakeBackAction
from fermipoker.desk.commands.cards import Reveal, next_reveal, skip_question
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.exits import LeaveEarly, MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves, EndHand, MovePlayer
from fermipoker.desk.commands.offers import AcceptOffers, OfferQuestion
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.reports import ConfirmReport, ReportCounts, ReportExits
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.desk.commands.table_play import ReachStage, TurnCard
from fermipoker.prompts.agenda import agenda
from fermipoker.refusal import Refusal
from fermipoker.rules.actions import Action, ActionKind
from fermipoker.tournament.choices import Format, Gathering, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Stage
from fermipoker.tournament.log.actors import table_actor
from fermipoker.tournament.play.hands import dealt_hand, hand_under_way
from fermipoker.tournament.play.table_play import moment_at
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.question import Question
from fermipoker.tournament.results.standings import places
from fermipoker.tournament.seating import Seat
from fermipoker.views.count import count_view
from support.dealing import play, stacks
from support.events import add, configure, ids, sizes, start
from support.guessing import show


def tap(desk, command):
    desk.do(command, actor=table_actor(command.table))


def turn(desk, table, steps=1):
    for _ in range(steps):
        step = next_reveal(desk.event, table)
        tap(desk, TurnCard(table, step.card, step.step))


def at(desk, table):
    return desk.event.floor.players_at(table)


def confirm(desk):
    desk.do(*(ConfirmReport(report.number) for report in waiting_reports(desk.event)))


def told(desk):
    return " ".join(line for task in agenda(desk) for line in (task.title, *task.lines))


@pytest.fixture
def merging(desk):
    """Two tables have each reported an exit, and are at hint 1 when they are merged."""
    start(desk, 8)
    for table in (1, 2):
        tap(desk, ReportExits(table, (at(desk, table)[0],)))
        turn(desk, table, 3)
    confirm(desk)
    desk.do(ConfirmMoves())
    (closing,) = {desk.event.table_of(player) for player in desk.event.floor.waiting}
    return desk, closing


def test_a_table_closes_only_once_its_hand_is_over(merging):
    desk, closing = merging
    assert sizes(desk) == [3, 3] and f"Table {closing} must finish its hand" in told(desk)
    loser = at(desk, closing)[0]
    turn(desk, closing, 2)
    tap(desk, ReachStage(closing, 1, Stage.SHOWDOWN))
    assert sizes(desk) == [3, 3]
    tap(desk, ReachStage(closing, 1, Stage.SETTLING))
    assert sizes(desk) == [6] and len(hand_under_way(desk.event, 3 - closing).players) == 3
    tap(desk, ReportExits(closing, (loser,)))
    confirm(desk)
    assert places(desk.event)[loser] == 6


def test_the_organizer_can_end_the_wait_and_undo_the_moves(merging):
    desk, closing = merging
    desk.do(EndHand(closing))
    assert sizes(desk) == [6]
    desk.undo()
    assert sizes(desk) == [3, 3] and not desk.event.floor.waiting


def test_a_player_whose_move_is_undone_in_mid_hand_is_not_dealt_in_twice(desk):
    start(desk, 8)
    mover = at(desk, 1)[0]
    desk.do(MovePlayer(mover, Seat(2, 5)))
    turn(desk, 2, 2)
    desk.undo()
    turn(desk, 1, 2)
    assert [mover in hand_under_way(desk.event, table).players for table in (1, 2)] == [False, True]
    assert not desk.objections(ReportExits(2, (mover,)))


def test_a_move_in_a_room_that_plays_together_waits_for_the_next_antes(desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 8)
    desk.do(Reveal(ROOM, 1, Step.ANTES), Reveal(ROOM, 1, Step.QUESTION))
    desk.do(MovePlayer(at(desk, 1)[0], Seat(2, 5)))
    for _ in range(4):
        assert sizes(desk) == [4, 4]
        desk.do(next_reveal(desk.event, ROOM))
    assert sizes(desk) == [5, 3]


def test_stopping_lets_a_hand_finish_and_counts_its_pot(desk):
    configure(desk, real_chips=False, gathering=Gathering.DEVICE)
    start(desk, 2)
    play(desk, "check", "check")
    desk.do(StopPlay())
    assert desk.objections(FinishByCount()) == ["Table 1 must finish its hand first."]
    play(desk, "check", "check", 100, "fold")
    assert desk.objections(next_reveal(desk.event, 1))
    desk.do(FinishByCount())
    assert (stacks(desk, (1, 2)), places(desk.event)) == ([1025, 975], {1: 1, 2: 2})


def test_a_new_round_waits_and_keeps_the_stacks_that_the_tables_sent(desk):
    configure(desk, format=Format.ROUNDS)
    start(desk, 8)
    turn(desk, 2, 3)
    assert desk.objections(NextRound()) == ["Table 2 must finish its hand first."]
    turn(desk, 2, 2)
    for table in (1, 2):
        tap(
            desk, ReportCounts(table, dict(zip(at(desk, table), (0, 500, 1500, 2000), strict=True)))
        )
    assert "First confirm" in desk.objections(NextRound())[0]
    confirm(desk)
    desk.do(NextRound())
    points = format_of(desk.event).points(desk.event)
    assert [points[player] for player in at(desk, 2)] == [0, 500, 1500, 2000]


def test_in_rounds_a_table_says_who_ran_out_and_they_pay_no_more(desk):
    configure(desk, format=Format.ROUNDS)
    start(desk, 4)
    tap(desk, ReportExits(1, (1,)))
    desk.do(ConfirmReport(1), CountStacks({2: 0}))
    turn(desk, 1, 2)
    assert sorted(hand_under_way(desk.event, 1).players) == [3, 4]


def test_the_count_tells_of_chips_that_left_with_a_player(desk):
    configure(desk, format=Format.ROUNDS)
    start(desk, 4)
    desk.do(NextRound(), LeaveEarly(1, 1400), StopPlay())
    assert "Ada left table 1 in round 2 with 1,400" in count_view(desk.event).problems[0]


def test_a_wrong_total_ends_nothing_unless_it_is_accepted(desk):
    start(desk, 2)
    desk.do(StopPlay(), CountStacks({1: 1000, 2: 600}))
    assert "400 too few" in desk.objections(FinishByCount())[0]
    desk.do(FinishByCount(anyway=True))
    assert desk.event.phase is Phase.FINISHED


@pytest.mark.parametrize("order", [(1, 2, 3), (3, 2, 1), (2, 3, 1)])
def test_places_follow_from_when_people_went_out(desk, order):
    start(desk, 12)
    gone = [at(desk, 1)[0], at(desk, 2)[0], at(desk, 1)[1]]
    for player in gone:
        tap(desk, ReportExits(desk.event.table_of(player), (player,)))
    by_hand = at(desk, 2)[1]
    desk.do(MarkOut((by_hand,)))
    for number in order:
        desk.do(ConfirmReport(number))
    assert [places(desk.event)[player] for player in (*gone, by_hand)] == [12, 11, 10, 9]


def test_authors_sit_out_without_an_ante_and_a_later_namesake_plays(desk):
    configure(desk, real_chips=False, question_form=True)
    add(desk, ["Ada", "Ben", "Cleo"])
    question = Question("How many?", ("Some.", "Many."), Fraction(7))
    desk.do(OfferQuestion(1, question), OfferQuestion(2, question), AcceptOffers((1,)))
    start(desk, ["Ada"])
    play(desk)
    assert dealt_hand(desk.event, 1).players == (3, 4)


def test_a_signed_question_finds_its_author_once(desk):
    first, *rest = desk.event.deck.questions
    desk.do(ChooseDeck((replace(first, author="ada"), *rest)))
    add(desk, ["Ada", "Ben"])
    add(desk, ["Ada"])
    assert desk.event.authors_of(1, 1) == {1}


def test_a_latecomer_whose_arrival_is_undone_keeps_what_they_saw_and_gets_a_new_id(desk):
    start(desk, 8)
    desk.do(AddPlayers((("Zoe", ""),)))
    (before,) = ids(desk, "Zoe")
    table = desk.event.table_of(before)
    turn(desk, table, 15)
    desk.undo()
    desk.do(AddPlayers((("Zoe", ""),)))
    (after,) = ids(desk, "Zoe")
    assert after != before
    assert desk.event.seen_by(after) == desk.event.deck_at(table).read_at(table) != set()


def test_a_slip_is_taken_back_until_the_next_player_acts_or_something_is_shown(desk):
    configure(desk, real_chips=False, gathering=Gathering.DEVICE)
    start(desk, 2)
    play(desk, 100, "fold")
    assert desk.objections(TakeBackAction(1, 1))
    desk.do(TakeBackAction(1, 2))
    assert stacks(desk, (1, 2)) == [1000, 1000] and desk.objections(TakeBackAction(1, 1))
    desk.do(Act(1, Action(1, ActionKind.CALL)))
    assert not desk.objections(TakeBackAction(1, 2))
    desk.do(next_reveal(desk.event, ROOM))
    assert desk.objections(TakeBackAction(1, 2))


def test_the_room_skips_a_question_and_every_table_keeps_its_antes(desk):
    configure(desk, real_chips=False, pace=Pace.TOGETHER)
    start(desk, 8)
    desk.do(Reveal(ROOM, 1, Step.ANTES), Reveal(ROOM, 1, Step.QUESTION))
    play(desk, 100)
    desk.do(skip_question(desk.event, ROOM))
    hands = [dealt_hand(desk.event, table) for table in (1, 2)]
    assert [(hand.card, hand.kept.betting().pot) for hand in hands] == [(2, 100)] * 2


def test_redo_moves_nobody_out_of_a_hand_that_has_begun_since(desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 8)
    mover = at(desk, 1)[0]
    desk.do(MovePlayer(mover, Seat(2, 5)))
    desk.undo()
    for _ in range(2):
        desk.do(next_reveal(desk.event, ROOM))
    assert mover in hand_under_way(desk.event, 1).players
    with pytest.raises(Refusal, match="would no longer fit"):
        desk.redo()
    desk.do(MovePlayer(mover, Seat(2, 5)))
    assert desk.event.table_of(mover) == 1 and mover in desk.event.floor.waiting


def test_a_table_that_opens_in_mid_question_is_led_through_no_hand(desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 6)
    show(desk, Step.HINT_2)
    add(desk, ["Xia", "Yves", "Zed"])
    assert len(at(desk, 2)) == 3 and moment_at(desk.event, 2).hand is None
    assert desk.objections(ReachStage(2, 1, Stage.SHOWDOWN))


def test_who_has_played_a_question_at_one_table_begins_it_at_no_other(desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 6)
    show(desk, Step.QUESTION)
    add(desk, ["Zed"])
    tap(desk, ReachStage(1, 1, Stage.OVER))
    desk.do(ConfirmMoves())
    assert len(at(desk, 2)) == 3 and moment_at(desk.event, 2).hand is None


def test_a_lone_table_finishes_the_hand_that_it_had_dealt_before_the_pace_changed(desk):
    configure(desk, real_chips=False)
    start(desk, 3)
    turn(desk, 1)
    configure(desk, pace=Pace.TOGETHER)
    turn(desk, 1)
    play(desk, "fold", "fold")
    assert dealt_hand(desk.event, 1) is None


def test_going_back_into_a_hand_puts_nobody_into_two(desk):
    start(desk, 8)
    turn(desk, 1, 2)
    tap(desk, ReachStage(1, 1, Stage.OVER))
    desk.do(MovePlayer(mover := at(desk, 1)[0], Seat(2, 5)))
    turn(desk, 2, 2)
    tap(desk, ReachStage(1, 1, Stage.BETTING))
    assert mover in hand_under_way(desk.event, 2).players and not hand_under_way(desk.event, 1)


def test_the_room_waits_for_a_showdown_on_a_card_of_the_tables_own_deck(desk):
    start(desk, 8)
    turn(desk, 2, 5)
    tap(desk, ReachStage(2, 1, Stage.SHOWDOWN))
    configure(desk, pace=Pace.TOGETHER)
    assert desk.objections(next_reveal(desk.event, ROOM)) == ["Table 2 must finish its hand first."]
    tap(desk, ReachStage(2, 1, Stage.SETTLING))
    assert not desk.objections(next_reveal(desk.event, ROOM))


def test_an_exit_ranks_by_its_own_question_when_the_phone_showed_that_answer(desk):
    start(desk, 4)
    show(desk, Step.ANSWER)
    desk.do(MarkOut((1,)))
    show(desk, Step.HINT_1)
    turn(desk, 1, 2)
    desk.do(MarkOut((2,)))
    assert places(desk.event) == {1: 4, 2: 3}
