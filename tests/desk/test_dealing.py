"""A table that is dealt on the screen, and how it fits into the tournament."""

from dataclasses import replace

import pytest

from fermipoker.desk.commands.betting import Act, AwardPots, LayMirror
from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.chips import ColourUpTo
from fermipoker.desk.commands.clock import RaiseAnte, SetClock, Start
from fermipoker.desk.commands.counting import CountStacks, StopPlay
from fermipoker.desk.commands.dealing import (
    CallOffHand,
    ConfirmStacks,
    DealHand,
    UseRealChips,
    VoidQuestion,
)
from fermipoker.desk.commands.exits import MarkOut, Reinstate
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats, MovePlayer, PickOpener
from fermipoker.desk.commands.players import RemovePlayers, SetAway
from fermipoker.exchange.hand_records import play_line
from fermipoker.exchange.played_hands import write_hands
from fermipoker.refusal import Refusal
from fermipoker.rules.actions import Action, ActionKind
from fermipoker.rules.variants import Variants
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.base import final_counts
from fermipoker.tournament.play.hands import mirrors_in, must_write, played_hands
from fermipoker.tournament.play.kept_chips import likely_stacks, unconfirmed
from fermipoker.tournament.results.standings import places
from fermipoker.tournament.seating import Seat
from support.dealing import award, deal_of, play, stacks, take_over
from support.events import add, configure, ids, start


def refusal(desk, command):
    return " ".join(desk.objections(command))


def test_side_pots_stacks_and_places_flow_into_the_tournament(desk):
    start(desk, 4)
    a, b, c, d = take_over(desk, 200, 500, 1300, 2000)
    play(desk, "all-in", "all-in", "call", "fold")
    award(desk, c, a, b)
    assert stacks(desk, [a, b, c, d]) == [None, None, 2025, 1975]
    assert places(desk.event) == {b: 3, a: 4}
    assert {guess.player for guess in desk.event.guesses} == {a, b, c}
    play(desk, "all-in", "call")
    award(desk, c, d)
    assert desk.event.phase is Phase.FINISHED
    assert places(desk.event) == {c: 1, d: 2, b: 3, a: 4}


def test_betting_waits_for_the_card_and_the_card_for_the_betting(desk):
    start(desk, 2)
    take_over(desk)
    desk.do(DealHand(1))
    assert "has not been shown" in refusal(desk, Act(1, Action(0, ActionKind.CHECK)))
    play(desk, "check")
    assert desk.event.deck.shown[ROOM].step is Step.QUESTION
    assert "still guessing or betting" in refusal(desk, next_reveal(desk.event, ROOM))
    assert refusal(desk, AwardPots(1, {})) == "The betting is not over."
    assert "may fold, check, bet between 25 and 975" in refusal(
        desk, Act(1, Action(1, ActionKind.BET, 10))
    )


def test_undo_takes_back_one_action_and_unsees_nothing(desk):
    start(desk, 2)
    take_over(desk)
    play(desk, 100, "call")
    assert desk.undo().endswith("calls 100")
    assert deal_of(desk).kept.actions == (Action(0, ActionKind.BET, 100),)
    assert desk.event.deck.shown[ROOM].step is Step.HINT_1
    desk.undo()
    desk.undo()
    desk.do(DealHand(1))
    assert deal_of(desk).card == 2


def test_a_card_is_dealt_again_only_while_nothing_has_come_of_it(desk):
    start(desk, 2)
    take_over(desk)
    play(desk)
    desk.undo()
    play(desk, "fold")
    play(desk)
    assert [played_hands(desk.event)[0].card, deal_of(desk).card] == [1, 2]


def test_a_void_question_keeps_the_antes_and_gives_back_bets_and_mirror_cards(desk):
    configure(desk, variants=Variants(mirror=True))
    start(desk, 3)
    a, b, c = take_over(desk)
    play(desk, 200, "fold")
    desk.do(LayMirror(1, c, a), RaiseAnte(100))
    desk.do(VoidQuestion(1))
    deal = deal_of(desk)
    assert (deal.card, deal.kept.betting().stacks, mirrors_in(desk.event, deal)) == (
        2,
        [975] * 3,
        {},
    )
    assert desk.event.deck.shown[ROOM].card == 2
    desk.do(CallOffHand(1))
    assert stacks(desk, [a, b, c]) == [1000] * 3


def test_a_mirror_card_makes_a_folded_player_show_and_is_spent(desk):
    configure(desk, variants=Variants(mirror=True))
    start(desk, 3)
    a, b, c = take_over(desk)
    play(desk, "fold", "all-in", "call")
    assert must_write(desk.event, deal_of(desk)) == [b, c]
    desk.do(LayMirror(1, b, a))
    assert must_write(desk.event, deal_of(desk)) == [a, c]
    award(desk, a, c)
    assert stacks(desk, [a, b, c]) == [975, 2025, None]
    play(desk)
    assert "already used" in refusal(desk, LayMirror(1, b, a))


def test_the_first_to_act_moves_on_past_whoever_is_away_unless_one_is_picked(desk):
    start(desk, 4)
    a, b, c, d = take_over(desk)
    play(desk, "fold", "fold", "fold")
    assert desk.event.floor.openers == {1: b}
    desk.do(SetAway(b, True))
    play(desk)
    assert deal_of(desk).players == (c, d, a)
    play(desk, "fold", "fold")
    assert stacks(desk, [b]) == [975]
    desk.do(PickOpener(c))
    play(desk)
    assert deal_of(desk).players[0] == c


def test_a_late_arrival_is_confirmed_with_the_starting_stack(desk):
    start(desk, 2)
    take_over(desk)
    play(desk, "fold")
    add(desk, ["Yara", "Zoe"])
    assert "Confirm the stack of Yara and Zoe" in refusal(desk, DealHand(1))
    assert sorted(likely_stacks(desk.event, 1).values()) == [975, 1000, 1000, 1025]


def test_somebody_reinstated_has_no_stack_until_it_is_confirmed(desk):
    start(desk, 3)
    a, b, _ = take_over(desk)
    play(desk, "all-in", "call", "fold")
    award(desk, a, b)
    desk.do(Reinstate(b))
    assert unconfirmed(desk.event, 1) == [b]
    assert b not in likely_stacks(desk.event, 1)


def test_an_old_count_of_real_chips_is_not_trusted_at_a_dealt_table(desk):
    start(desk, 8)
    dealt = take_over(desk)
    newcomer = desk.event.floor.players_at(2)[0]
    desk.do(CountStacks({newcomer: 700}), MovePlayer(newcomer, Seat(1, 5)), StopPlay())
    assert final_counts(desk.event) == dict.fromkeys(dealt, 1000)


def test_a_table_that_closes_is_dealt_no_longer(desk):
    configure(desk, floor=replace(desk.event.settings.floor, closing_order=(1,)))
    start(desk, 7)
    take_over(desk)
    play(desk)
    desk.do(MarkOut((desk.event.floor.players_at(2)[0],)))
    desk.do(ConfirmMoves())
    assert desk.event.dealt == {1}
    desk.do(CallOffHand(1))
    assert (desk.event.dealt, list(desk.event.floor.tables)) == (set(), [2])


def test_dealing_goes_on_in_larger_chips_after_a_colour_up(desk):
    start(desk, 2)
    a, b = take_over(desk, 975, 1025)
    desk.do(SetClock(3600), ColourUpTo(50))
    play(desk, "all-in", "call")
    assert deal_of(desk).kept.stakes.smallest_chip == 50
    award(desk, a, b)
    assert stacks(desk, [a, b]) == [2000, 50]
    assert desk.event.chips_in_play == 2050


@pytest.mark.parametrize(
    ("chips", "why"),
    [
        ([1000], "missing"),
        ([0, 2000], "can't be 0"),
        ([1003, 997], "Chips of 25"),
        ([-25, 25], "from 0"),
    ],
)
def test_stacks_that_cannot_be_right_are_refused(desk, chips, why):
    start(desk, 2)
    with pytest.raises(Refusal, match=why):
        desk.do(ConfirmStacks(1, dict(zip(desk.event.floor.players_at(1), chips, strict=False))))


def test_at_its_own_pace_a_table_sees_its_card_alone(desk):
    start(desk, 8)
    take_over(desk)
    play(desk)
    assert list(desk.event.deck.shown) == [1]


def test_tables_that_play_together_wait_for_the_room_even_after_a_void(desk):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 8)
    take_over(desk)
    assert "waits for the room" in refusal(desk, DealHand(1))
    desk.do(next_reveal(desk.event, ROOM))
    play(desk, 50)
    desk.do(VoidQuestion(1))
    assert (deal_of(desk).card, desk.event.deck.shown[ROOM].card) == (2, 1)
    assert "voided already" in refusal(desk, VoidQuestion(1))


def test_a_table_goes_back_to_real_chips_between_hands(desk):
    start(desk, 2)
    players = take_over(desk)
    play(desk)
    assert "Finish it" in refusal(desk, UseRealChips(1))
    play(desk, "fold")
    desk.do(UseRealChips(1))
    assert (desk.event.dealt, stacks(desk, players)) == (set(), [975, 1025])
    assert unconfirmed(desk.event, 1) == players
    assert len(played_hands(desk.event)) == 1


def test_the_practice_counts_for_nothing(desk):
    add(desk, 3)
    desk.do(DrawSeats(seed=1))
    play(desk, "all-in", "call", "call")
    award(desk, *deal_of(desk).players)
    play(desk, 50)
    desk.do(RemovePlayers(ids(desk, "Ada")))
    assert deal_of(desk) is None
    play(desk, 50)
    desk.do(Start())
    event = desk.event
    assert (event.dealt, played_hands(event), event.guesses, event.exits) == (set(), [], [], {})
    assert stacks(desk, event.floor.seats) == [None, None]


def test_a_mirror_card_is_picked_up_when_the_practice_is_dealt_again(desk):
    configure(desk, variants=Variants(mirror=True))
    add(desk, 3)
    desk.do(DrawSeats(1), DealHand(1), LayMirror(1, 1, 2))
    play(desk, "fold", "fold")
    desk.do(DealHand(1))
    assert mirrors_in(desk.event, deal_of(desk)) == {}


def test_exported_hands_play_out_to_the_same_stacks_and_spoil_no_answer(desk, tmp_path):
    start(desk, ["R&D", "王芳", "{who}"])
    a, b, c = take_over(desk, 300, 1200, 1500)
    play(desk, "fold", "fold")
    play(desk, "all-in", "call", "call")
    award(desk, a, b, c)
    write_hands(tmp_path / "hands.jsonl", desk.event)
    lines = (tmp_path / "hands.jsonl").read_text(encoding="utf-8").splitlines()
    assert '"answer":null' in lines[0]
    assert [tuple(play_line(line)["stacks"].values()) for line in lines] == [
        hand.kept.after for hand in played_hands(desk.event)
    ]
