"""Simulated tournaments, and the forecasts and schedules that come of them."""

from dataclasses import replace
from itertools import islice, pairwise
from math import inf
from random import Random
from statistics import median

import pytest

from fermipoker.planning.forecasting import forecast, schedule_builder
from fermipoker.planning.forecasting.forecast import forecasts
from fermipoker.planning.forecasting.pace import learned, minutes_per_question
from fermipoker.planning.forecasting.scenario import Assumptions, Scenario, Situation
from fermipoker.planning.forecasting.schedule_builder import built_schedules, revised_schedules
from fermipoker.planning.forecasting.simulation import simulate
from fermipoker.planning.schedule.check import changes_to_past, schedule_problems
from fermipoker.planning.schedule.timetable import Timetable
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import GuessKind, Scale, Variants
from fermipoker.tournament.schedule import Level, Rise, Schedule, usual_schedule
from fermipoker.tournament.seating import FloorOptions

MEETUP = Scenario(usual_schedule(), Situation(18, 18_000), end_minute=65)
FRIENDS = Scenario(usual_schedule(), Situation(5, 5000))
STEADY = Assumptions(pace_spread=0)


@pytest.fixture(autouse=True)
def fewer_runs(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_HANDS", 1000)
    monkeypatch.setattr(schedule_builder, "TRIAL_HANDS", 600)


def last(results):
    return list(results)[-1]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"variants": Variants(blinds=True, scale=Scale.LOG)},
        {"variants": Variants(guess=GuessKind.SINGLE), "floor": FloorOptions(seats=2)},
        {"variants": Variants(guess=GuessKind.POWER), "floor": FloorOptions(most_tables=2)},
        {
            "floor": FloorOptions(redraw_final=True),
            "assumptions": Assumptions(1, 0.5, 4, 0.5, 100, 1),
        },
    ],
)
def test_a_tournament_is_played_down_to_one(changes):
    scenario = replace(MEETUP, schedule=usual_schedule(blinds=True), **changes)
    run = simulate(scenario, 10_000, Random(1))
    assert (run.left[0], run.left[-1]) == (18, 1)
    assert all(before >= after for before, after in pairwise(run.left))
    assert run == simulate(scenario, 10_000, Random(1))


def test_tables_merge_as_players_go_out():
    run = simulate(MEETUP, 10_000, Random(2))
    assert run.hands == sum(-(-players // 6) for players in run.left[:-1])


@pytest.mark.parametrize("rise", Rise)
def test_no_question_starts_in_a_break(rise):
    schedule = Schedule((Level(25, 12, 2, break_minutes=10), Level(50)), rise)
    run = simulate(replace(MEETUP, schedule=schedule, assumptions=STEADY), 30, Random(1))
    assert run.starts == (0, 6, 22, 28)


def test_the_forecast_starts_rough_and_says_it_plainly():
    steps = list(forecasts(replace(MEETUP, assumptions=STEADY), Random(1)))
    assert steps[0].runs == 1
    assert all(early.progress < late.progress for early, late in pairwise(steps))
    final = steps[-1]
    assert final.progress == 1
    assert final.sentence == "About 11 questions. Expect to finish by chip count."
    assert final.cards_needed == 11
    assert (final.band[0], final.band[-1][0]) == ((0, (18, 18, 18)), 65)
    assert all(left.low <= left.median <= left.high for _, left in final.band)


def test_looser_players_go_out_sooner():
    left = [
        last(forecasts(replace(MEETUP, assumptions=Assumptions(looseness=how)), Random(1)))
        for how in (0.5, 1, 2)
    ]
    assert left[0].left_at_end > left[1].left_at_end > left[2].left_at_end


def test_a_forecast_can_start_in_mid_event():
    now = Situation(2, 18_000, minute=130, questions=21, level=6, known_stacks=(17_900,))
    final = last(forecasts(Scenario(usual_schedule(), now, 190, smallest_chip=100), Random(1)))
    assert final.winner_chance > 0.8
    assert final.band[0] == (130, (2, 2, 2))
    assert "more question" in final.sentence
    late = next(forecasts(Scenario(usual_schedule(), now, 120), Random(1)))
    assert late.sentence == "Time is up; finish by chip count."


def test_what_cannot_be_simulated_is_refused():
    with pytest.raises(Refusal, match="Minutes a question"):
        Assumptions(minutes_per_question=0)
    with pytest.raises(Refusal, match="2 to 5,000 players"):
        replace(MEETUP, situation=Situation(1, 1000))
    with pytest.raises(Refusal, match="Level 1"):
        replace(MEETUP, smallest_chip=50)


@pytest.mark.parametrize(("rise", "blinds"), [(Rise.CLOCK, False), (Rise.QUESTIONS, True)])
def test_a_built_schedule_ends_near_the_time_on_fresh_seeds(rise, blinds):
    schedule = replace(usual_schedule(blinds=blinds), rise=rise)
    scenario = replace(FRIENDS, schedule=schedule, variants=Variants(blinds=blinds))
    built = last(built_schedules(scenario, Timetable(110, breaks=1), Random(1))).schedule
    assert (built.rise, built.levels[0].ante) == (rise, schedule.levels[0].ante)
    assert schedule_problems(built, 25, blinds=blinds) == []
    assert sum(level.break_minutes for level in built.levels[:-1]) == 10
    runs = [simulate(replace(scenario, schedule=built), 300, Random(n)) for n in range(100)]
    assert median(run.finish for run in runs) == pytest.approx(90, rel=0.15)


def test_where_nothing_ends_in_time_the_first_offer_is_mild_antes_and_a_chip_count():
    (proposal,) = built_schedules(MEETUP, Timetable(40), Random(1))
    assert not proposal.fits and "Expect to finish by chip count" in proposal.sentence
    assert all(level.minutes >= 10 and level.ante <= 1000 for level in proposal.schedule.levels)


def test_the_sentence_and_the_figure_name_the_same_minute():
    forecast = last(islice(forecasts(FRIENDS, Random(1)), 5))
    assert forecast.finish.median % 5 == 0
    assert f"in about {forecast.finish.median:.0f} minutes" in forecast.sentence


def test_the_builder_says_when_the_time_is_too_long():
    wild = replace(FRIENDS, assumptions=Assumptions(looseness=4))
    assert "Larger stacks" in last(built_schedules(wild, Timetable(300), Random(1))).sentence


@pytest.mark.parametrize("rise", Rise)
@pytest.mark.parametrize(("minute", "questions", "level"), [(45, 4, 2), (170, 28, 6)])
def test_a_revision_leaves_the_past_alone(rise, minute, questions, level):
    old = replace(usual_schedule(), rise=rise)
    scenario = Scenario(old, Situation(4, 18_000, minute, questions, level), minute + 60)
    for proposal in islice(revised_schedules(scenario, Random(1)), 2):
        new = proposal.schedule
        assert changes_to_past(old, new, level, 60 * minute, questions + 1) == []
        assert all(low.ante <= high.ante for low, high in pairwise(new.levels))
        assert proposal.finish < inf or not proposal.fits


def test_the_pace_is_learned_without_the_breaks():
    schedule = Schedule((Level(25, 20, break_minutes=10), Level(50)))
    scenario = Scenario(schedule, Situation(18, 18_000, minute=78, questions=8, level=1))
    assert minutes_per_question(scenario) == 8


def test_looseness_is_learned_from_the_players_out():
    def looseness(left):
        now = Situation(left, 18_000, minute=66, questions=11, level=3)
        scenario = replace(MEETUP, situation=now, smallest_chip=50)
        return learned(scenario, 18, Random(1)).assumptions.looseness

    assert looseness(18) < 0.8 < looseness(8) < 1.3 < looseness(2)
