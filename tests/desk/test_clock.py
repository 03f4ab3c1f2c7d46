from datetime import datetime

import pytest

from fermipoker.desk.commands.cards import NoteCards, next_reveal
from fermipoker.desk.commands.clock import (
    CountAsPause,
    Pause,
    RaiseAnte,
    Resume,
    SetClock,
    SkipLevel,
    Start,
    TakeBreak,
)
from fermipoker.desk.commands.schedule import ChangeSchedule
from fermipoker.desk.opening import open_event
from fermipoker.refusal import Refusal
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.schedule import Level, Rise, Schedule
from support.events import add, configure, start
from support.tasks import buttons


@pytest.fixture(autouse=True)
def players(desk):
    add(desk, 8)


@pytest.mark.parametrize(
    ("minute", "ante"), [(0, 25), (19.99, 25), (20, 50), (59, 75), (100, 200), (900, 300)]
)
def test_the_usual_schedule(desk, minute, ante):
    desk.do(Start(), SetClock(60 * minute))
    assert desk.event.ante == ante


def test_a_paused_clock_stands_still(desk, time):
    desk.do(Start())
    time.run(100, desk.tick)
    desk.do(Pause())
    time.sleep(5000)
    desk.do(Resume())
    time.run(20, desk.tick)
    assert (desk.event.clock.second, desk.gap) == (120, 0)


def test_sleep_counts_and_can_be_given_back(desk, time):
    desk.do(Start())
    time.run(5 * 60, desk.tick)
    time.sleep(45 * 60)
    desk.tick()
    assert (desk.event.position.index, desk.event.position.seconds_left) == (2, 600)
    assert "Count it as a pause" in buttons(desk)
    desk.do(CountAsPause(desk.gap))
    assert desk.event.clock.second == 5 * 60


@pytest.mark.parametrize("jump", [3600, -3600])
def test_a_change_of_the_system_clock_moves_nothing_even_after_a_restart(desk, time, jump):
    desk.do(Start())
    time.run(300, desk.tick)
    time.wall += jump
    time.run(60, desk.tick)
    assert (desk.event.clock.second, desk.gap) == (360, 0)
    desk.close()
    again = open_event(desk.file.path, time.keeper())
    assert again.event.clock.second == 360
    again.close()


@pytest.mark.parametrize(("jump", "second", "gap"), [(600, 900, 600), (-7200, 300, 0)])
def test_time_while_closed_is_offered_as_a_pause_and_never_runs_back(desk, time, jump, second, gap):
    desk.do(Start())
    time.run(300, desk.tick)
    desk.close()
    time.wall += jump
    again = open_event(desk.file.path, time.keeper())
    again.tick()
    assert (again.event.clock.second, again.gap) == (second, gap)
    again.close()


def test_a_gap_is_offered_until_it_is_answered(desk, time):
    desk.do(Start())
    time.sleep(600)
    desk.tick()
    desk.close()
    for gap in (600, 0):
        again = open_event(desk.file.path, time.keeper())
        again.tick()
        assert again.gap == gap
        again.forget_gap()
        again.close()


def test_undo_corrects_a_mistyped_time_but_keeps_time_that_has_passed(desk, time):
    desk.do(Start())
    time.run(60, desk.tick)
    desk.do(SetClock(5000))
    time.run(30, desk.tick)
    assert desk.undo() == "Set the clock to 1:23:20"
    assert desk.event.clock.second == 90


def test_undoing_a_pause_or_a_resume_never_makes_the_clock_jump(desk, time):
    desk.do(Start())
    desk.do(Pause())
    time.run(60, desk.tick)
    desk.do(Resume())
    time.run(30, desk.tick)
    desk.undo()
    assert (desk.event.clock.running, desk.event.clock.second) == (False, 30)
    time.run(60, desk.tick)
    desk.undo()
    assert (desk.event.clock.running, desk.event.clock.second) == (True, 30)


def test_a_second_start_begins_at_zero(desk, time):
    desk.do(Start())
    time.run(60, desk.tick)
    desk.undo()
    desk.do(Start())
    assert desk.event.clock.second == 0


def test_antes_by_question(desk):
    levels = (Level(25, questions=2), Level(50, questions=3), Level(100))
    desk.do(ChangeSchedule(Schedule(levels, Rise.QUESTIONS)), Start())
    desk.do(NoteCards({1: 4}))
    assert desk.event.ante == 50
    desk.do(NoteCards({1: 8}))
    assert desk.event.ante == 100


def test_a_question_finishes_at_the_ante_that_it_began_with(desk):
    desk.do(Start())
    desk.do(next_reveal(desk.event, ROOM))
    desk.do(SkipLevel())
    desk.do(next_reveal(desk.event, ROOM))
    assert (desk.event.deck.progress(ROOM).ante, desk.event.ante) == (25, 50)


def test_an_ante_raised_by_hand_holds_until_the_schedule_overtakes_it(desk):
    desk.do(Start(), RaiseAnte(75), SkipLevel())
    assert desk.event.ante == 75
    desk.do(SetClock(3600))
    assert desk.event.ante == 100
    with pytest.raises(Refusal, match="multiple of 25"):
        desk.do(RaiseAnte(110))


def test_a_break_ends_on_time_whatever_the_system_clock_does(desk, time):
    desk.do(Start(), TakeBreak(10))
    time.wall += 3600
    time.run(599, desk.tick)
    assert "Resume the clock" not in buttons(desk)
    time.run(1, desk.tick)
    assert "Resume the clock" in buttons(desk)


def test_the_last_question_is_called_in_time_to_play_it_count_and_pack_up(desk, time):
    configure(desk, hard_stop=time.wall + 3600)
    desk.do(Start())
    time.run(43 * 60, desk.tick)
    assert "Stop play and count" not in buttons(desk)
    time.run(2 * 60, desk.tick)
    assert "Stop play and count" in buttons(desk)


def test_an_end_time_set_days_before_holds_on_the_day(desk, time):
    stop = time.wall + 7200
    configure(desk, hard_stop=stop)
    time.sleep(3 * 86400)
    start(desk, 2)
    today = desk.event.settings.hard_stop
    assert datetime.fromtimestamp(today).time() == datetime.fromtimestamp(stop).time()
    assert 0 < today - time.wall < 86400
