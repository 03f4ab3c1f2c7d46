"""Which format suits an evening. The welcome screen loads this."""

from fermipoker import limits
from fermipoker.planning.schedule.durations import (
    CHANGEOVER_MINUTES,
    ESTIMATE_MINUTES,
    PACK_UP_MINUTES,
    PRACTICE_MINUTES,
    QUESTION_MINUTES,
    RULES_MINUTES,
    counting_minutes,
    lesson_minutes,
)
from fermipoker.tournament.choices import USUAL_PLAN, USUAL_SEATS, Format, FormatPlan, tables_needed
from fermipoker.views.format_words import FORMAT_WORDS

OTHER_MINUTES = 18  # the rules, the practice question and the count
SLOW_PACE = 1.1  # rounds are planned for a room that is this much slower than usual
MOST_FOR_A_FREEZEOUT = 24
MINUTES_FOR_KNOCKOUTS, MINUTES_FOR_A_FINAL = 100, 150  # in the room


def suggest_format(
    players: int, minutes: int | None, chosen: Format | None = None, real_chips: bool = True
) -> FormatPlan:
    """For so many players and minutes in the room. With `chosen`, only its settings are fitted."""
    rounds, questions = rounds_that_fit(players, minutes)
    kind = chosen or _best_format(players, minutes, real_chips)
    # A shootout's rounds share the time equally, with the final's share left over.
    stages, field = 1, players
    while field > USUAL_SEATS:
        stages, field = stages + 1, tables_needed(field)
    limit = None if minutes is None else max(10, (minutes - OTHER_MINUTES) // stages // 5 * 5)
    timed = "round_minutes" in FORMAT_WORDS[kind].fields
    return FormatPlan(
        kind,
        round_minutes=limit if timed else None,
        rounds=rounds,
        round_questions=questions,
        questions=_estimates_that_fit(minutes),
    )


def _estimates_that_fit(minutes: int | None) -> int:
    if minutes is None:
        return USUAL_PLAN.questions
    return max(2, min((minutes - lesson_minutes(0)) // ESTIMATE_MINUTES, 12))


def rounds_that_fit(players: int, minutes: int | None) -> tuple[int, int]:
    """The number of rounds, and of questions in each."""
    if minutes is None:
        return USUAL_PLAN.rounds, USUAL_PLAN.round_questions
    pace = SLOW_PACE * QUESTION_MINUTES
    counting = counting_minutes(tables_needed(players)) + PACK_UP_MINUTES
    # The last question may run on, but must be half played when the count should begin.
    playing = minutes - RULES_MINUTES - PRACTICE_MINUTES - counting + pace / 2
    questions = max(2, int(playing // pace))
    lengths = {each: each * pace + CHANGEOVER_MINUTES for each in (4, 3, 5, 2)}
    available = playing + CHANGEOVER_MINUTES  # none follows the last round
    shapes = [(min(int(available // one), limits.ROUNDS), each) for each, one in lengths.items()]
    several = [(rounds, each) for rounds, each in shapes if rounds > 1 and (each > 2 or rounds < 3)]
    return max(several, key=lambda shape: shape[0] * shape[1], default=(1, questions))


def is_short(minutes: int | None) -> bool:
    return minutes is not None and minutes <= 60


def _best_format(players: int, minutes: int | None, real_chips: bool) -> Format:
    if is_short(minutes) and players > USUAL_SEATS:
        return Format.ROUNDS if real_chips else Format.ESTIMATES
    if players <= MOST_FOR_A_FREEZEOUT:
        return Format.FREEZEOUT
    if minutes is None or minutes >= MINUTES_FOR_A_FINAL:
        return Format.SHOOTOUT
    return Format.TABLES if minutes >= MINUTES_FOR_KNOCKOUTS else Format.ROUNDS
