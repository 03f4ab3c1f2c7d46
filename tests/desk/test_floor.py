from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker import limits
from fermipoker.desk.commands.cards import NoteCards, Reveal, next_question, next_reveal
from fermipoker.desk.commands.clock import Resume, SetClock, Start
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.exits import LeaveEarly, MarkOut, ReEnter, Reinstate
from fermipoker.desk.commands.floor import ConfirmMoves, MovePlayer, PickOpener
from fermipoker.desk.commands.players import AddPlayers, AddTickets, Rename
from fermipoker.desk.opening import create_event
from fermipoker.prompts.card_check import ask_before
from fermipoker.refusal import Refusal
from fermipoker.tournament.choices import DeckSharing, Format, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.players import Status
from fermipoker.tournament.print_choices import Layout, PrintChoices
from fermipoker.tournament.results.standings import places, winners
from fermipoker.tournament.seating import Opener, Seat
from fermipoker.views.directions import discard_notice
from support.events import add, configure, ids, sizes, start
from support.tasks import buttons


def at(desk, table):
    return tuple(desk.event.floor.players_at(table))


def test_a_leaver_and_a_latecomer(desk):
    start(desk, 12)
    (ada,) = ids(desk, "Ada")
    desk.do(LeaveEarly(ada, 700))
    add(desk, ["Zed"])
    assert (desk.event.chips_in_play, desk.event.playing) == (12_300, 12)
    assert places(desk.event) == {ada: 13}
    desk.do(Reinstate(ada))
    assert desk.event.chips_in_play == 13_000


def test_one_namesake_goes_out_and_the_other_plays_on(desk):
    start(desk, ["Sam", "Sam", "Ada"])
    assert desk.do(MarkOut(ids(desk, "Sam (2)"))) == "Mark Sam (2) out"
    assert ids(desk, "Sam (1)")[0] in desk.event.floor.seats


def test_reinstating_keeps_the_moves_that_were_walked(desk):
    start(desk, 13)
    wrong = at(desk, 1)[0]
    desk.do(MarkOut((wrong,)))
    desk.do(ConfirmMoves())
    walked = dict(desk.event.floor.seats)
    desk.do(Reinstate(wrong))
    assert desk.event.floor.seats.items() > walked.items()
    assert not places(desk.event)


def test_reinstating_the_runner_up_reopens_the_tournament(desk):
    start(desk, 2)
    desk.do(MarkOut((1,)))
    assert winners(desk.event) == [2]
    desk.do(Reinstate(1))
    assert (desk.event.phase, desk.event.clock.running) == (Phase.PLAY, True)


def test_stacks_break_a_tie_at_one_table_only(desk):
    start(desk, 12)
    (a, b, c, *_), (d, *_) = at(desk, 1), at(desk, 2)
    desk.do(MarkOut((a, b, c, d), {a: 300, b: 100, c: 100, d: 50}))
    assert places(desk.event) == {a: 9, d: 9, b: 11, c: 11}


def test_those_out_on_one_question_of_the_room_s_share_a_place_whenever_they_are_marked(desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 12)
    for players, steps in (((1,), 5), ((2,), 0), ((3,), 1), ((4,), 4)):
        for _ in range(steps):
            desk.do(next_reveal(desk.event, ROOM))
        desk.do(MarkOut(players))
    desk.do(MarkOut((5,), question=1))
    assert places(desk.event) == {4: 8, 1: 9, 2: 9, 3: 9, 5: 9}


def test_old_counts_name_no_winner_and_a_missing_one_is_not_zero(desk):
    start(desk, 3)
    desk.do(NoteCards({1: 4}), CountStacks({1: 2000}))
    desk.do(NoteCards({1: 8}), CountStacks({2: 900}))
    desk.do(StopPlay())
    with pytest.raises(Refusal, match="missing for"):
        desk.do(FinishByCount())
    assert (places(desk.event), desk.event.players[3].stack) == ({}, None)
    desk.do(CountStacks({1: 1200, 2: 1200, 3: 600}), FinishByCount())
    assert places(desk.event) == {1: 1, 2: 1, 3: 3}


def test_playing_on_after_a_count_needs_a_new_count(desk):
    start(desk, 2)
    desk.do(StopPlay(), CountStacks({1: 500, 2: 1500}), Resume(), StopPlay())
    assert desk.objections(FinishByCount())


def test_the_first_to_act_passes_the_role_clockwise(desk):
    start(desk, 5)
    first, *_, last = at(desk, 1)
    desk.do(PickOpener(last), MarkOut((last,)))
    assert desk.event.floor.openers == {1: first}


def test_openers_can_be_drawn_at_random(desk):
    configure(desk, floor=replace(desk.event.settings.floor, opener=Opener.RANDOM))
    start(desk, 18)
    floor = desk.event.floor
    assert [floor.seats[floor.openers[table]].table for table in (1, 2, 3)] == [1, 2, 3]


def test_signed_up_is_not_present(desk):
    desk.do(AddPlayers((("Ada", ""), ("Ben", ""), ("Cleo", "")), here=False))
    assert desk.objections(Start()) == ["At least two players must be checked in."]
    start(desk, ["ada", "Ben"])
    assert [player.status for player in desk.event.players] == [
        *[Status.PLAYING] * 2,
        Status.EXPECTED,
    ]


def test_entry_and_re_entry_close_at_the_cut_off(desk):
    configure(desk, late_minutes=30, re_entries=1)
    start(desk, 4)
    desk.do(MarkOut((1, 2)), ReEnter(1))
    assert desk.event.chips_in_play == 5000
    desk.do(MarkOut((1,)))
    assert "no re-entry left" in desk.objections(ReEnter(1))[0]
    desk.do(SetClock(1800))
    assert "closed at minute 30" in desk.objections(ReEnter(2))[0]
    assert "closed at minute 30" in desk.objections(AddTickets(1))[0]


def test_a_refusal_gives_all_its_reasons_and_changes_nothing(desk):
    start(desk, 3)
    desk.do(MarkOut((1,)))
    entries = len(desk.history.entries)
    with pytest.raises(Refusal) as refused:
        desk.do(Rename(2, "Benedict"), MarkOut((1, 2, 3)))
    assert len(refused.value.reasons) == 2
    assert (desk.event.name(2), len(desk.history.entries)) == ("Ben", entries)


@pytest.mark.parametrize(
    "command",
    [
        AddPlayers((("x" * (limits.NAME_LENGTH + 1), ""),)),
        AddPlayers(((" \u200b", ""),)),
        AddTickets(limits.PLAYERS + 1),
    ],
)
def test_names_and_numbers_beyond_the_limits_are_refused(desk, command):
    with pytest.raises(Refusal):
        desk.do(command)


def test_a_table_skips_what_a_newcomer_has_seen(desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 10)
    assert ask_before(desk.event, MovePlayer(desk.event.floor.players_at(1)[0], Seat(2, 1))) == [
        1,
        2,
    ]
    desk.do(NoteCards({1: 7, 2: 5}), MovePlayer(at(desk, 1)[0], Seat(2, 6)))
    assert discard_notice(desk.event, 2) == (
        "Table 2: slide past questions 6 and 7 without reading, and stop at the bar for question 8."
    )
    cards = replace(desk.event.settings, printing=PrintChoices(layout=Layout.FOLDED_CARDS))
    said = discard_notice(replace(desk.event, settings=cards), 2)
    assert said == "Table 2: discard cards 6 and 7 unread and go on at 8."
    assert sizes(desk) == [6, 4]


def test_a_player_who_returns_to_another_table_has_seen_the_old_table_s_cards(desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 10)
    gone = at(desk, 1)[0]
    desk.do(MarkOut((gone,)), MovePlayer(at(desk, 2)[0], Seat(1, 1)), NoteCards({1: 6, 2: 3}))
    assert desk.do(Reinstate(gone)).endswith("at table 2, seat 1")
    assert desk.event.next_card(2) == 7


def test_a_mistyped_card_number_can_be_corrected(desk):
    start(desk, 10)
    desk.do(NoteCards({1: 17}))
    desk.do(NoteCards({1: 7}))
    assert desk.event.next_card(1) == 8


def test_undo_leaves_a_revealed_card_seen_by_whoever_saw_it(desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 10)
    desk.do(MovePlayer(at(desk, 1)[0], Seat(2, 6)))
    desk.do(next_reveal(desk.event, 2))
    desk.do(next_reveal(desk.event, 2))
    assert desk.undo().startswith("Move")
    assert [desk.event.next_card(table) for table in (1, 2)] == [2, 2]


def test_undo_never_puts_another_question_under_a_revealed_number(desk):
    cards = desk.event.deck.questions[::-1]
    desk.do(ChooseDeck(cards))
    start(desk, 2)
    desk.do(next_reveal(desk.event, ROOM))
    while desk.history.to_undo:
        desk.undo()
    assert desk.event.deck.questions == cards


def test_a_step_is_revealed_once_and_in_order(desk):
    start(desk, 2)
    desk.do(Reveal(ROOM, 1, Step.ANTES))
    for step in (Step.ANTES, Step.ANSWER):
        assert desk.objections(Reveal(ROOM, 1, step)) == ["That is not the next step."]


def test_the_deck_warns_early_and_never_wraps_round(desk):
    start(desk, 2)
    size = len(desk.event.deck.questions)
    desk.do(NoteCards({1: size - 5}))
    assert "Go to Questions" in buttons(desk)
    desk.do(NoteCards({1: size}))
    assert next_question(desk.event, ROOM) is None


@given(st.integers(7, 60), st.randoms(use_true_random=False))
@settings(max_examples=40)
def test_moves_that_were_read_out_stay_and_the_room_still_comes_out_even(players, rng):
    with TemporaryDirectory() as folder, closing(create_event(Path(folder) / "e.fermi")) as desk:
        start(desk, players)
        while desk.event.playing > 2:
            told, gone = desk.event.proposed_moves(), rng.choice(sorted(desk.event.floor.seats))
            if desk.objections(MarkOut((gone,))):
                desk.do(ConfirmMoves())
                continue
            desk.do(MarkOut((gone,), keep_moves=True))
            plan, kept = desk.event.proposed_moves(), [m for m in told.moves if m.player != gone]
            if plan.closing == told.closing and len(plan.moves) <= len(kept):
                assert [m.player for m in plan.moves] == [m.player for m in kept][: len(plan.moves)]
            if rng.random() < 0.3:
                desk.do(ConfirmMoves())
                assert not desk.event.proposed_moves().moves
                assert sizes(desk)[0] - sizes(desk)[-1] <= 1
                assert sum(sizes(desk)) == desk.event.playing


def test_a_player_who_is_not_in_the_event_is_refused_once_in_a_whole_sentence(desk):
    start(desk, 4)
    assert desk.objections(MarkOut((8, 9))) == ["That player is no longer in this event."]


@pytest.mark.parametrize("kind", [Format.FREEZEOUT, Format.TABLES])
def test_what_was_handed_in_before_a_re_entry_is_not_expected_at_the_count(desk, kind):
    configure(desk, format=kind, re_entries=1)
    start(desk, 12)
    player = desk.event.floor.players_at(1)[0]
    desk.do(LeaveEarly(player, 300), ReEnter(player))
    assert [count.expected for count in format_of(desk.event).counts(desk.event)] == [6700, 6000]
