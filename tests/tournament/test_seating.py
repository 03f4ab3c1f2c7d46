from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fermipoker.tournament.balancing import plan_moves
from fermipoker.tournament.seating import FloorOptions, Seat, draw, occupants, seat_arrivals

USUAL = FloorOptions()


def room(*sizes):
    """Player 203 sits at table 2, seat 3."""
    return {t: [100 * t + s for s in range(1, size + 1)] for t, size in enumerate(sizes, 1)}


def after(tables, plan):
    seats = {p: Seat(t, s + 1) for t, table in tables.items() for s, p in enumerate(table) if p}
    seats |= {move.player: move.to for move in plan.moves}
    assert len(set(seats.values())) == len(seats)
    return seats


def sizes(seats):
    return sorted(Counter(seat.table for seat in seats.values()).values(), reverse=True)


@pytest.mark.parametrize(
    ("players", "expected"),
    [(2, [2]), (6, [6]), (7, [4, 3]), (13, [5, 4, 4]), (19, [5, 5, 5, 4]), (120, [6] * 20)],
)
def test_the_draw_uses_as_few_tables_as_hold_everybody(players, expected):
    assert sizes(draw(dict.fromkeys(range(players), ""), {}, USUAL, Random(1))) == expected


@given(
    st.lists(st.sampled_from("abcd"), min_size=2, max_size=60), st.integers(2, 10), st.integers()
)
def test_the_draw_spreads_each_group_evenly(groups, seats, seed):
    options = FloorOptions(seats=seats)
    drawn = draw(dict(enumerate(groups)), {}, options, Random(seed))
    assert len(set(drawn.values())) == len(groups)
    assert max(seat.number for seat in drawn.values()) <= seats
    for group in set(groups):
        at = Counter(drawn[player].table for player, own in enumerate(groups) if own == group)
        counts = [at[table] for table in range(1, options.tables_for(len(groups)) + 1)]
        assert max(counts) - min(counts) <= 1


def test_the_draw_keeps_a_pinned_seat():
    drawn = draw(dict.fromkeys(range(12), ""), {5: Seat(2, 4)}, USUAL, Random(3))
    assert drawn[5] == Seat(2, 4)
    assert len(set(drawn.values())) == 12


@pytest.mark.parametrize(
    ("before", "expected", "moves"), [((5, 4, 3), [6, 6], 3), ((6, 6, 3), [5, 5, 5], 2)]
)
def test_known_rooms(before, expected, moves):
    plan = plan_moves(room(*before), USUAL)
    assert (sizes(after(room(*before), plan)), len(plan.moves)) == (expected, moves)


@given(st.data(), st.integers(2, 7), st.integers(1, 3))
def test_no_plan_has_fewer_moves(data, seats, slack):
    before = data.draw(st.lists(st.integers(1, seats), min_size=1, max_size=4))
    options, players = FloorOptions(seats=seats, slack=slack), sum(before)
    wanted = options.tables_for(players)

    def allowed(counts):
        used = [count for count in counts if count]
        alone = min(used) < 2 <= players // wanted
        return len(used) == wanted and max(used) - min(used) <= slack and not alone

    fewest = min(
        sum(max(0, old - new) for old, new in zip(before, counts, strict=True))
        for counts in product(range(seats + 1), repeat=len(before))
        if sum(counts) == players and allowed(counts)
    )
    plan = plan_moves(room(*before), options)
    assert len(plan.moves) == fewest
    assert allowed(sizes(after(room(*before), plan)))


def test_those_moved_least_go_first():
    moved = dict.fromkeys(room(6)[1], 2) | {103: 1}
    assert [move.player for move in plan_moves(room(6, 4), USUAL, moved).moves] == [103]


def test_a_fixed_closing_order_wins_over_fewest_moves():
    assert plan_moves(room(5, 4, 3), FloorOptions(closing_order=(1,))).closing == (1,)


def test_a_pinned_player_keeps_their_table_open():
    assert plan_moves(room(5, 4, 3), USUAL, pinned={301}).closing == (2,)


def test_pins_that_prevent_a_merge_are_named():
    plan = plan_moves(room(3, 3), USUAL, pinned={101, 201})
    assert not plan.moves
    assert "Pinned seats" in plan.conflicts[0]


def test_a_cap_on_tables_overfills_them_and_says_so():
    options = FloorOptions(most_tables=2)
    plan = plan_moves(room(5, 5, 5), options)
    assert sizes(after(room(5, 5, 5), plan)) == [8, 7]
    assert "tables seat up to 8" in plan.conflicts[0]


def test_fewer_seats_open_another_table():
    assert sizes(after(room(6, 6), plan_moves(room(6, 6), FloorOptions(seats=4)))) == [4, 4, 4]


def test_the_final_table_is_redrawn_the_same_way_each_time_it_is_proposed():
    options = FloorOptions(redraw_final=True)
    plan = plan_moves(room(3, 3), options)
    assert plan == plan_moves(room(3, 3), options)
    assert sizes(after(room(3, 3), plan)) == [6]
    assert any(move.origin.table == move.to.table for move in plan.moves)


def test_arrivals_fill_the_emptiest_table_before_a_new_one_opens():
    tables = room(6, 5)
    assert seat_arrivals(tables, [1, 2], USUAL) == {1: Seat(2, 6), 2: Seat(3, 1)}
    assert len(occupants(tables[2])) == 5
