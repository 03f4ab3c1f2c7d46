"""The bank, colour-ups and odd chips."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker.planning.chips.checklists import pile_advice, table_visit
from fermipoker.planning.chips.colour_up import Departure, Trade, departures, plan_colour_up
from fermipoker.planning.chips.ledger import late_stack, opening_ledger
from fermipoker.planning.chips.odd_chips import OddChips, settle
from fermipoker.planning.chips.piles import worth
from fermipoker.planning.chips.tracking import current_ledger, made_up_stacks
from fermipoker.planning.chips.values import pooled, value_chips
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import USUAL_SET, Bank
from fermipoker.tournament.schedule import Level, Schedule, usual_schedule

PLAN = value_chips(USUAL_SET, 20)
FULL = opening_ledger(PLAN, 20)


def test_twenty_players_leave_the_bank_without_hundreds():
    assert FULL.bank == ((25, 30), (50, 10), (500, 50), (1000, 50))
    with pytest.raises(Refusal, match=r"105 Blue \(100\), with only 100 in the bank"):
        opening_ledger(PLAN, 21)


@pytest.mark.parametrize("blinds", [False, True])
def test_the_25s_leave_at_minute_60_and_the_50s_at_minute_100(blinds):
    assert departures(PLAN, usual_schedule(blinds=blinds), blinds=blinds) == [
        Departure(3, (25,), 50),
        Departure(5, (50,), 100),
    ]


def test_values_that_are_freed_together_leave_together():
    schedule = Schedule((Level(25), Level(100), Level(200)))
    assert departures(PLAN, schedule) == [Departure(1, (25, 50), 100)]
    assert departures(PLAN, Schedule((Level(100), Level(125)))) == []


def test_a_thin_bank_buys_back_with_chips_that_it_has_on_the_same_visit():
    colour_up = plan_colour_up(FULL, 50, players=20)
    assert colour_up.buy_backs == (Trade(((50, 60),), 500),)
    assert table_visit(colour_up, OddChips.ROUND_UP, {1: 6}).steps == (
        "The bank is short of Red, so buy some from the biggest piles: 10 Red for 1 Green.",
        "Change 2 White for 1 Red.",
        "Whoever has any White left over gets 1 Red for it.",
    )


def test_two_colours_that_leave_together_each_get_their_rate():
    colour_up = plan_colour_up(opening_ledger(PLAN, 5), 100, players=5)
    change, _ = table_visit(colour_up, OddChips.ROUND_UP, {1: 5}).steps
    assert change == "Change 4 White for 1 Blue and 2 Red for 1 Blue."


def test_a_full_bank_just_changes_the_chips():
    colour_up = plan_colour_up(opening_ledger(PLAN, 5), 50, players=5)
    assert colour_up.buy_backs == ()
    assert colour_up.after(50).in_play == ((50, 51), (100, 25))
    with pytest.raises(Refusal, match="not a whole number"):
        colour_up.after(25)


@pytest.mark.parametrize(("sets", "players"), [*((1, n) for n in range(2, 31)), (4, 120)])
def test_the_bank_can_pay_every_colour_up_even_if_everybody_rounds_up(sets, players):
    plan = value_chips(pooled(*[USUAL_SET] * sets), players)
    ledger, total = opening_ledger(plan, players), 1000 * players
    leaving = departures(plan, usual_schedule())
    assert leaving[-1].smallest == 100
    for departure in leaving:
        colour_up = plan_colour_up(ledger, departure.smallest, players)
        ledger, total = colour_up.after(colour_up.most_added), total + colour_up.most_added
        assert worth(ledger.in_play) == total
        assert ledger.in_play[0][0] == ledger.smallest == departure.smallest


def test_a_bank_with_nothing_larger_says_so():
    with pytest.raises(Refusal, match="cannot buy them back"):
        plan_colour_up(opening_ledger(PLAN[:3], 20), 50, players=20)


def test_tables_share_the_buy_backs_by_head():
    visit = table_visit(plan_colour_up(FULL, 50, 20), OddChips.RACE, {1: 6, 4: 3, 5: 0})
    assert visit.tables == {1: "4 Green", 4: "2 Green"}


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(1, 40), min_size=1, max_size=10), st.sampled_from(OddChips))
def test_odd_chips_put_nobody_out_and_the_added_value_is_exact(quarters, method):
    stacks = {player: 25 * count for player, count in enumerate(quarters)}
    settlement = settle(stacks, 100, method, Random(1))
    assert sum(settlement.stacks.values()) == sum(stacks.values()) + settlement.added
    for player, stack in settlement.stacks.items():
        assert stack > 0
        assert stack % 100 == 0
        assert (0 if method is OddChips.ROUND_UP else -75) <= stack - stacks[player] <= 75


def test_a_race_adds_next_to_nothing_and_favours_more_odd_chips():
    races = [settle({"a": 175, "b": 125}, 100, OddChips.RACE, Random(n)) for n in range(400)]
    assert {race.added for race in races} == {0}
    assert 270 < sum(race.stacks["a"] == 200 for race in races) < 330


def test_a_late_arrival_gets_what_the_bank_has():
    assert late_stack(opening_ledger(PLAN, 19), 1000) == ((25, 6), (50, 7), (100, 5))
    stack = late_stack(FULL, 1000)
    assert [stack] == made_up_stacks(PLAN, 21) == [((25, 6), (50, 7), (500, 1))]
    assert late_stack(FULL.after(paid_out=((25, 30), (50, 10))), 1000) == ((500, 2),)
    assert worth(stack) == 1000
    assert worth(FULL.after(paid_out=stack).in_play) == 21_000


def test_the_ledger_follows_the_record_of_an_event():
    assert current_ledger(Bank(PLAN), 20_000) == FULL
    assert worth(current_ledger(Bank(PLAN, returned=700), 12_300).in_play) == 12_300
    later = current_ledger(
        Bank(PLAN, retired=(25,), after_colour_up=((50, 105), (500, 30))), 21_250
    )
    assert (worth(later.in_play), later.smallest, later.in_play[0][0]) == (21_250, 50, 50)


def test_a_pile_over_two_hundred_chips_gets_advice():
    assert pile_advice(FULL, 12) is None
    assert pile_advice(FULL, 2) == (
        "The leader probably has about 270 chips. Offer 5 Green (500) for 50 Red (50)."
    )
    assert "nothing larger" in pile_advice(replace(FULL, plan=PLAN[:3]), 2)
