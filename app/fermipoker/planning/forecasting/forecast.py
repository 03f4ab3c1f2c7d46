"""Forecasts of an evening, ever better as more tournaments are simulated."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, inf
from random import Random
from typing import NamedTuple, TypeVar

from msgspec import Struct

from fermipoker.planning.forecasting.scenario import Scenario
from fermipoker.planning.forecasting.simulation import Run, simulate
from fermipoker_words.messages import Message, figure, tr

Number = TypeVar("Number", int, float)

MOST_RUNS = 200
MOST_HANDS = 15_000
HANDS_BETWEEN_FORECASTS = 1_000
OPEN_END_MINUTES = 8 * 60
BAND_STEPS = 60
SPARE_QUESTIONS = 2  # for those that get spoiled or skipped


class ForecastRange(NamedTuple):
    """Eight evenings in ten lie between `low` and `high`."""

    low: float
    median: float
    high: float


class Forecast(Struct, frozen=True):
    runs: int
    hands: int
    progress: float  # 1 for the last forecast
    band: tuple[tuple[float, ForecastRange], ...]  # minute on the clock, players left
    finish: ForecastRange  # minute of a single winner, if play went on; infinite when out of sight
    winner_chance: float  # of a single winner by the end time
    left_at_end: int
    questions: int  # still to be played, typically
    # Enough for 19 evenings in 20, without spares, from the table that stays open longest.
    cards_by_table: tuple[int, ...]
    sentence: str
    most_idle: int = 0  # how many are without chips at the worst moment, typically

    @property
    def cards_needed(self) -> int:
        return self.cards_by_table[0]


def forecasts(scenario: Scenario, random: Random) -> Iterator[Forecast]:
    """Ever better forecasts, the first after a single run. To cancel, stop reading them."""
    now, end = scenario.situation.minute, scenario.end_minute
    horizon = now + (OPEN_END_MINUTES if end is None else max(2 * (end - now), 120))
    runs: list[Run] = []
    hands = hands_told = 0
    progress = 0.0
    while progress < 1:
        runs.append(simulate(scenario, horizon, random))
        hands += runs[-1].hands
        progress = min(1, max(len(runs) / MOST_RUNS, hands / MOST_HANDS))
        if progress == 1 or hands - hands_told >= min(hands_told, HANDS_BETWEEN_FORECASTS):
            hands_told = hands
            yield _summary(scenario, runs, horizon, progress)


def quantile(numbers: Iterable[Number], share: float) -> Number:
    ordered = sorted(numbers)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def _spread(numbers: Sequence[float]) -> ForecastRange:
    return ForecastRange(*(quantile(numbers, share) for share in (0.1, 0.5, 0.9)))


def _summary(scenario: Scenario, runs: Sequence[Run], horizon: float, progress: float) -> Forecast:
    now = scenario.situation
    end = inf if scenario.end_minute is None else scenario.end_minute
    begun = [run.begun_by(end) for run in runs]
    left = [run.left[questions] for run, questions in zip(runs, begun, strict=True)]
    finish = _spread([run.finish for run in runs])
    span = (end if now.minute < end < inf else min(finish.high, horizon)) - now.minute
    minutes = [now.minute + span * step / BAND_STEPS for step in range(BAND_STEPS + 1)]
    in_time = [run.over and n == len(run.ends) for run, n in zip(runs, begun, strict=True)]
    chance, questions = sum(in_time) / len(runs), quantile(begun, 0.5)
    everybody = max(now.players, sum(table.entrants for table in now.tables))
    fewest = (min(run.left[: n + 1]) for run, n in zip(runs, begun, strict=True))
    idle = everybody - quantile(fewest, 0.5)
    finish = ForecastRange(*(_rounded(minute, now.minute) for minute in finish))
    return Forecast(
        runs=len(runs),
        hands=sum(run.hands for run in runs),
        progress=progress,
        band=tuple((at, _spread([run.left_at(at) for run in runs])) for at in minutes),
        finish=finish,
        winner_chance=chance,
        left_at_end=quantile(left, 0.5),
        questions=questions,
        cards_by_table=_cards_by_table(runs, begun),
        sentence=_sentence(scenario, questions, chance, finish.median, idle),
        most_idle=idle,
    )


def _cards_by_table(runs: Sequence[Run], begun: Sequence[int]) -> tuple[int, ...]:
    played = [run.tables[:questions] for run, questions in zip(runs, begun, strict=True)]
    return tuple(
        quantile((sum(tables > others for tables in run) for run in played), 0.95)
        for others in range(max([1, *(run[0] for run in played if run)]))
    )


def _rounded(minute: float, now: float) -> float:
    """Rounds the time from now up to five minutes, once, so that all who quote it agree."""
    return minute if minute == inf else now + 5 * ceil((minute - now) / 5)


def _sentence(scenario: Scenario, questions: int, chance: float, finish: float, idle: int) -> str:
    now, rules, hours = scenario.situation, scenario.structure.rules, OPEN_END_MINUTES // 60
    if not questions:
        return tr("Time is up; finish by chip count.")
    if scenario.end_minute is None and finish == inf and not rules.fixed_length:
        if rules.places_by_table:
            return tr(
                "Some tables will have no winner within {hours} hours; set an end time.",
                hours=hours,
            )
        return tr("No single winner within {hours} hours; set an end time.", hours=hours)
    about = Message("About {count} question.", "About {count} questions.")
    if now.questions:
        about = Message("About {count} more question.", "About {count} more questions.")
    if rules.fixed_length and chance < 0.5:
        ending = Message("The time will be up before the last round ends.")
    elif rules.fixed_length:
        ending = Message(
            "That takes about {minutes} minutes. By the end of a round, about {players} will be "
            "guessing along."
        )
    elif scenario.end_minute is None or chance >= 0.7:
        ending = Message("Expect a single winner in about {minutes} minutes.")
        if rules.places_by_table:
            ending = Message("Expect a winner at every table in about {minutes} minutes.")
    elif chance <= 0.3:
        ending = Message("Expect to finish by chip count.")
    elif rules.places_by_table:
        ending = Message("{chances} chances in 10 of a winner at every table, else a chip count.")
    else:
        ending = Message("{chances} chances in 10 of a single winner, else a chip count.")
    then = ending(minutes=figure(finish - now.minute), players=idle, chances=round(10 * chance))
    return f"{about(count=questions)} {then}"
