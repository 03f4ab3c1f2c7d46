"""The first to act moves on as players come and go."""

from hypothesis import given
from hypothesis import strategies as st

from fermipoker.rules.rotation import next_order, order_from

FULL = {1: 10, 2: 20, 3: 30, 5: 50}


def test_the_role_goes_round_the_table_clockwise():
    order, firsts = order_from(3, FULL), []
    for _ in range(4):
        order = next_order(order, FULL, blinds=False)
        firsts.append(order.seats[0])
    assert firsts == [5, 1, 2, 3]
    assert order.players == (30, 50, 10, 20)


def test_the_role_goes_on_when_its_holder_and_the_next_have_gone():
    assert next_order(order_from(1, FULL), {3: 30, 5: 50}, blinds=False).seats == (3, 5)


def test_the_big_blind_moves_on_by_one_player_when_three_become_two():
    three = order_from(1, {1: 10, 2: 20, 3: 30})
    assert next_order(three, {2: 20, 3: 30}, blinds=True).players == (30, 20)


def test_a_newcomer_left_of_the_big_blind_pays_it_next():
    assert next_order(order_from(5, FULL), {**FULL, 4: 40}, blinds=True).players[-1] == 40


SEATINGS = st.lists(st.integers(0, 5), min_size=2, unique=True).flatmap(
    lambda seats: st.permutations(range(6)).map(lambda who: {seat: who[seat] for seat in seats})
)


@given(SEATINGS, SEATINGS, st.integers(0, 5))
def test_nobody_pays_the_big_blind_twice_running(before, after, first_seat):
    last = order_from(first_seat, before)
    order = next_order(last, after, blinds=True)
    assert order.players[-1] != last.players[-1]
    assert sorted(order.seats) == sorted(after)
