"""How long the parts of play usually take."""

RULES_MINUTES = 5
PRACTICE_MINUTES = 8
QUESTION_MINUTES = 6
CHANGEOVER_MINUTES = 2  # between two rounds
PACK_UP_MINUTES = 5
ESTIMATE_MINUTES = 5  # for a question of Estimates
LESSON_START_MINUTES = LESSON_END_MINUTES = 5  # there: signing in and the rules, and the results


def counting_minutes(tables: int) -> float:
    return 4 + tables / 2


def lesson_minutes(questions: int) -> int:
    return LESSON_START_MINUTES + questions * ESTIMATE_MINUTES + LESSON_END_MINUTES
