"""What goes wrong only when two things happen in one evening."""

from dataclasses import replace
from fractions import Fraction

import pytest

from fermipoker.desk.commands.cards import NoteCards, Reveal, StartGuessClock, next_reveal
from fermipoker.desk.commands.clock import CountAsPause, SetClock, SkipLevel, Start
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.dealing import CallOffHand, DealHand, UseRealChips, VoidQuestion
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.ending import BeginPlayOff
from fermipoker.desk.commands.exits import LeaveEarly, MarkOut, ReEnter, Reinstate
from fermipoker.desk.commands.floor import DrawSeats, MovePlayer
from fermipoker.desk.commands.players import MarkNotHere, RemovePlayers
from fermipoker.desk.commands.schedule import ChangeSchedule
from fermipoker.prompts.agenda import agenda
from fermipoker.prompts.card_check import ask_before
from fermipoker.prompts.chip_agenda import chip_agenda
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import Variants
from fermipoker.tournament.choices import DeckSharing, Pace
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.base import final_counts
from fermipoker.tournament.play.hands import dealt_hand, paid_hand
from fermipoker.tournament.play.kept_chips import step_shown
from fermipoker.tournament.question import Question
from fermipoker.tournament.results.standings import places
from fermipoker.tournament.schedule import Level, Rise
from fermipoker.tournament.seating import FloorOptions, Seat
from support.dealing import deal_of, play, take_over
from support.events import add, configure, start

EXTRA = Question("How many more?", ("Some.", "Many."), Fraction(7))


def by_questions(desk):
    desk.do(ChangeSchedule(replace(desk.event.schedule, rise=Rise.QUESTIONS)))


def test_a_change_to_the_deck_can_be_undone_until_the_next_card_is_shown(desk):
    start(desk, 4)
    desk.do(Reveal(ROOM, 1, Step.ANTES))
    cards = desk.event.deck.questions
    desk.do(ChooseDeck((*cards, EXTRA)))
    assert desk.undo() == "Choose a deck of 25 cards"
    assert desk.event.deck.questions == cards
    desk.redo()
    desk.do(Reveal(ROOM, 2, Step.ANTES))
    assert desk.undo() == "Start the game"
    assert desk.event.deck.questions == (*cards, EXTRA)


def test_a_deck_is_not_offered_for_redo_once_another_has_been_shown(desk):
    start(desk, 4)
    desk.do(ChooseDeck((*desk.event.deck.questions, EXTRA)))
    desk.do(NoteCards({1: 25}))
    desk.undo()
    desk.undo()
    desk.do(Reveal(ROOM, 1, Step.ANTES))
    assert desk.history.to_redo is None


def test_a_step_that_also_chose_the_deck_is_undone_without_the_deck(desk):
    add(desk, 4)
    desk.do(ChooseDeck((EXTRA,)), Start())
    desk.do(Reveal(ROOM, 1, Step.ANTES))
    desk.undo()
    assert (desk.event.phase, desk.event.deck.questions) == (Phase.BEFORE, (EXTRA,))


def test_a_guess_clock_started_at_a_table_ends_with_the_practice(desk):
    add(desk, 8)
    desk.do(DrawSeats(1), Reveal(ROOM, PRACTICE, Step.QUESTION), StartGuessClock(1), Start())
    assert next_reveal(desk.event, 1) == Reveal(1, 1, Step.ANTES)


def test_the_practice_is_not_dealt_again_after_real_cards(desk):
    start(desk, 4)
    desk.do(Reveal(ROOM, 1, Step.ANTES))
    assert desk.undo() == "Start the game"
    assert "before the first real one" in " ".join(desk.objections(DealHand(1)))


def test_the_practice_hand_leaves_the_table_with_a_removed_player(desk):
    add(desk, 3)
    desk.do(DrawSeats(1))
    play(desk, "fold", "fold")
    desk.do(RemovePlayers((1,)))
    assert paid_hand(desk.event, 1) is None


def test_a_slow_table_pays_the_first_ante_after_going_back_a_level(desk):
    by_questions(desk)
    start(desk, 8)
    desk.do(NoteCards({1: 5}), SkipLevel(-1))
    assert (desk.event.ante, desk.event.ante_for(1, 1)) == (50, 25)
    desk.do(NoteCards({1: 1}))
    assert desk.event.ante == 25


def test_adding_levels_does_not_make_the_ante_jump(desk):
    by_questions(desk)
    start(desk, 4)
    desk.do(SkipLevel(6), NoteCards({1: 3}))
    schedule = desk.event.schedule
    longer = replace(schedule, levels=(*schedule.levels, Level(1000)))
    assert desk.objections(ChangeSchedule(longer)) == [
        "Level 7 cannot end at a point that has already passed."
    ]


def test_a_card_played_at_one_dealt_table_is_not_played_again_at_another(desk):
    configure(desk, pace=Pace.TOGETHER, floor=FloorOptions(seats=3))
    start(desk, 4)
    mover, _ = take_over(desk)
    take_over(desk, table=2)
    desk.do(Reveal(ROOM, 1, Step.ANTES))
    play(desk, "fold")
    desk.do(CallOffHand(2), MovePlayer(mover, Seat(2, 3)))
    assert "waits for the room's next question" in desk.objections(DealHand(2))[0]


def test_a_noted_card_never_gives_away_the_answer_of_a_hand(desk):
    start(desk, 4)
    take_over(desk)
    play(desk)
    assert desk.objections(NoteCards({1: 2})) == ["Table 1 is playing card 1 on the screen."]
    assert not desk.objections(NoteCards({1: 1}))


def test_the_card_that_a_hand_waits_for_stays_in_the_deck(desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 8)
    take_over(desk)
    desk.do(Reveal(ROOM, 1, Step.ANTES), VoidQuestion(1))
    shorter = ChooseDeck(desk.event.deck.questions[:1])
    assert desk.objections(shorter) == ["Table 1 is waiting for card 2."]


def test_only_a_new_stack_asks_for_chips_from_the_bank(desk):
    def titles():
        return [task.title for task in chip_agenda(desk.event) if "late arrival" in task.title]

    configure(desk, re_entries=1)
    start(desk, 20)
    desk.do(MarkOut((1, 2)), ReEnter(2))
    assert len(titles()) == 1
    desk.do(SetClock(600), Reinstate(1))
    assert titles() == []


def test_a_wrong_exit_during_the_count_is_taken_back_into_the_count(desk):
    start(desk, 2)
    desk.do(StopPlay(), CountStacks({1: 1500}), MarkOut((2,)), Reinstate(2))
    assert (desk.event.phase, final_counts(desk.event)) == (Phase.COUNT, {1: 1500})


def test_nobody_wins_a_count_without_chips(desk):
    start(desk, 2)
    desk.do(StopPlay(), CountStacks({1: 0, 2: 0}))
    assert desk.objections(FinishByCount()) == ["Every count is 0, but somebody holds the chips."]


@pytest.mark.parametrize(
    "command",
    [NoteCards({}), CountStacks({}), CountAsPause(float("inf")), CountAsPause(-5.0)],
)
def test_nothing_and_nonsense_make_no_step(desk, command):
    start(desk, 2)
    with pytest.raises(Refusal):
        desk.do(command)


def test_marking_nobody_as_not_here_makes_no_step(desk):
    assert desk.objections(MarkNotHere(())) == ["Nobody is chosen."]


@pytest.mark.parametrize(
    "change",
    [
        {"floor": FloorOptions(most_tables=-1)},
        {"expected_players": 10**12},
        {"reserve": -1},
        {"hard_stop": 1e30},
        {"hard_stop": float("nan")},
        {"begins": 24 * 60},
        {"variants": Variants(guess_seconds=10**400)},
    ],
)
def test_settings_beyond_all_reason_are_refused(desk, change):
    with pytest.raises(Refusal, match="must be"):
        configure(desk, **change)


@pytest.mark.parametrize("slip", ["fold", "void"])
def test_undoing_the_next_deal_gives_a_hand_its_unread_hints_back(desk, slip):
    start(desk, 2)
    take_over(desk)
    if slip == "fold":
        play(desk, "fold")
        desk.do(DealHand(1))
        desk.undo()
    else:
        play(desk)
        desk.do(VoidQuestion(1))
    desk.undo()
    assert step_shown(desk.event, dealt_hand(desk.event, 1)) is Step.QUESTION
    play(desk, "check", "check")
    assert step_shown(desk.event, dealt_hand(desk.event, 1)) is Step.HINT_1


def test_a_table_that_is_back_on_paper_is_asked_for_its_card_at_a_move(desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 7)
    take_over(desk)
    play(desk, "fold", "fold", "fold")
    move = MovePlayer(desk.event.floor.players_at(1)[0], Seat(2, 1))
    assert ask_before(desk.event, move) == [2]
    desk.do(UseRealChips(1))
    assert ask_before(desk.event, move) == [1, 2]
    desk.do(Reveal(1, 2, Step.ANTES))
    assert ask_before(desk.event, move) == [2]


def test_a_deal_that_is_redone_after_the_last_answer_gets_its_own_card(desk):
    start(desk, 7)
    take_over(desk)
    play(desk, "fold", "fold", "fold")
    desk.do(DealHand(1))
    desk.undo()
    desk.do(*(Reveal(1, 1, step) for step in (Step.HINT_1, Step.HINT_2, Step.ANSWER)))
    desk.redo()
    assert next_reveal(desk.event, 1) == Reveal(1, 2, Step.ANTES)


def test_the_pace_stays_until_a_dealt_hand_has_had_its_card(desk):
    start(desk, 7)
    take_over(desk)
    play(desk)
    with pytest.raises(Refusal, match="pace can't change during a hand"):
        configure(desk, pace=Pace.TOGETHER)
    play(desk, "fold", "fold", "fold")
    configure(desk, pace=Pace.TOGETHER)


def test_a_table_that_now_follows_the_room_is_not_dealt_a_card_of_its_own(desk):
    start(desk, 7)
    take_over(desk)
    desk.do(Reveal(1, 1, Step.ANTES), CallOffHand(1))
    configure(desk, pace=Pace.TOGETHER)
    assert "waits for the room's next question" in desk.objections(DealHand(1))[0]


def test_a_play_off_is_never_on_a_question_that_one_of_its_players_wrote(desk):
    start(desk, ["Ada", "Ben"])
    *cards, last = desk.event.deck.questions
    desk.do(ChooseDeck((*cards, replace(last, author="Ben"))))
    desk.do(StopPlay(), CountStacks({1: 1000, 2: 1000}), FinishByCount(), BeginPlayOff((1, 2)))
    assert desk.event.ending.open_play_off.question == cards[-1]


def test_the_host_is_told_of_a_dealt_table_that_waits_for_a_latecomers_stack(desk):
    start(desk, 3)
    take_over(desk)
    add(desk, ["Zed"])
    assert ("Confirm the stack of Zed first.",) in [task.lines for task in agenda(desk)]


@pytest.mark.parametrize("where", [ROOM, 1])
def test_the_last_two_pass_over_a_question_that_one_of_them_wrote(desk, where):
    configure(desk, real_chips=False)
    first, *others = desk.event.deck.questions
    desk.do(ChooseDeck((replace(first, author="Ben"), *others)))
    start(desk, ["Ada", "Ben", "Cleo"])
    assert next_reveal(desk.event, where).card == 1
    desk.do(LeaveEarly(3, 0))
    assert "Questions to skip" not in [task.title for task in agenda(desk)]
    desk.do(next_reveal(desk.event, where))
    assert deal_of(desk).card == 2


def test_who_is_reinstated_during_the_count_of_kept_chips_needs_no_counting(desk):
    configure(desk, real_chips=False)
    start(desk, 3)
    desk.do(LeaveEarly(3, 0), StopPlay(), Reinstate(3))
    desk.do(FinishByCount())
    assert places(desk.event) == {1: 1, 2: 1, 3: 1}
