"""A freezeout at several tables: antes that can end it, and each table's own count."""

from datetime import time as time_of_day

import pytest

from fermipoker.desk.arrangements import arrangements_of
from fermipoker.desk.commands.arranging import Arrange
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import CountStacks, StopPlay
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves
from fermipoker.desk.opening import read_event
from fermipoker.desk.printed_paper import rule_sheet_faults
from fermipoker.prompts.chip_agenda import antes_too_low
from fermipoker.tournament.choices import Delivery
from fermipoker.views.count import count_view
from support.events import add, configure, start
from support.paper import print_ticked

USUAL = [25, 50, 75, 100, 150, 200, 300]


def antes(event):
    return [level.ante for level in event.schedule.levels]


@pytest.mark.parametrize(("players", "more"), [(20, []), (24, [600, 1200, 2400])])
def test_the_antes_of_a_crowd_go_on_and_are_fixed_by_the_start(desk, players, more):
    add(desk, players)
    assert antes(desk.event) == USUAL + more
    desk.do(Start())
    add(desk, ["Zoe", "Yan"])
    assert antes(read_event(desk.file.path)) == USUAL + more


def test_they_come_back_when_an_end_time_is_taken_away(desk):
    add(desk, 120)
    open_end = arrangements_of(desk.event.settings)._replace(begins=time_of_day(19))
    desk.do(Arrange(open_end._replace(ends=time_of_day(21))))
    assert antes(desk.event)[-1] <= 1000
    desk.do(Arrange(open_end))
    assert antes(desk.event)[-1] == 19200 and not antes_too_low(desk.event)


def test_more_players_leave_the_printed_antes_as_they_are(desk):
    configure(desk, delivery=Delivery.SCREEN, expected_players=18)
    print_ticked(desk)
    add(desk, 22)
    assert antes(desk.event) == USUAL and not list(rule_sheet_faults(desk.event))


def test_a_table_that_nobody_left_or_joined_is_checked_by_itself(desk):
    start(desk, 24)
    desk.do(MarkOut(tuple(desk.event.floor.players_at(4)[:2])))
    (move,) = desk.event.proposed_moves().moves
    desk.do(ConfirmMoves(), StopPlay())
    known = {t.count.table: t.count.expected for t in count_view(desk.event).tables}
    assert known == dict.fromkeys((1, 2, 3), 6000) | dict.fromkeys((move.origin.table, 4))
    table = min(table for table in known if known[table])
    desk.do(CountStacks(dict.fromkeys(desk.event.floor.players_at(table), 900)))
    assert count_view(desk.event).problems == [
        f"Table {table} adds up to 5,400, but must have 6,000: 600 too few."
    ]
