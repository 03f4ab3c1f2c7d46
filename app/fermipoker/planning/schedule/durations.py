"""How long the parts of play usually take."""

RULES_MINUTES = 5
PRACTICE_MINUTES = 8
QUESTION_MINUTES = 6
CHANGEOVER_MINUTES = 2  # between two rounds
PACK_UP_MINUTES = 5


def counting_minutes(tables: int) -> float:
    return 4 + tables / 2
