"""Simulated evenings in each format, and the choice that fitting to the time offers."""

from random import Random

import pytest

from fermipoker.planning.forecasting.forecast import forecasts
from fermipoker.planning.forecasting.scenario import Scenario, Situation, Structure, TableNow
from fermipoker.planning.forecasting.schedule_builder import built_schedules
from fermipoker.planning.forecasting.simulation import simulate
from fermipoker.planning.schedule.timetable import Timetable
from fermipoker.tournament.choices import Format
from fermipoker.tournament.schedule import usual_schedule


def scenario(kind, players=18, end=None, situation=None, **structure):
    situation = situation or Situation(players, 1000 * players)
    return Scenario(usual_schedule(), situation, end, structure=Structure(kind, **structure))


@pytest.mark.parametrize("seed", range(3))
def test_separate_tables_end_with_one_player_each(seed):
    run = simulate(scenario(Format.TABLES), 5000, Random(seed))
    assert run.over
    assert run.left[-1] == 3


def test_rounds_take_their_questions_and_bring_everybody_back():
    rounds = scenario(Format.ROUNDS, 120, rounds_left=3)
    run = simulate(rounds, 5000, Random(1))
    assert len(run.ends) == 12
    assert run.left[5] > run.left[4] < 120
    assert next(forecasts(rounds, Random(1))).sentence.startswith("About 12 questions. That takes")


def test_a_shootout_with_a_limit_reaches_its_final_table_in_time():
    run = simulate(scenario(Format.SHOOTOUT, advance=2, round_minutes=20), 5000, Random(2))
    assert run.left_at(19) > 6 >= run.left_at(45)
    assert run.left[-1] == 1


def test_in_play_each_table_keeps_its_own_players():
    tables = (TableNow(1, 6000, 6), TableNow(2, 6000, 6))
    now = Situation(3, 12_000, 60, 10, 3, tables=tables)
    run = simulate(scenario(Format.TABLES, situation=now), 5000, Random(0))
    assert (run.left[-1], run.hands) == (2, len(run.ends))


def test_a_steep_schedule_comes_with_a_gentle_one_and_a_count():
    *_, last = built_schedules(scenario(Format.FREEZEOUT, 12), Timetable(90), Random(1))
    assert last.gentle.top_ante <= 1000 < last.top_ante
    assert last.gentle.sentence.startswith("Expect to finish by chip count")
