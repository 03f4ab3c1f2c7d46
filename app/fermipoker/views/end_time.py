"""When the last question must be called, for the room to be done in time."""

from fermipoker.planning.schedule.durations import (
    PACK_UP_MINUTES,
    QUESTION_MINUTES,
    counting_minutes,
)
from fermipoker.tournament.event import Event, Phase

QUESTION_SECONDS = 60 * QUESTION_MINUTES


def last_question_at(event: Event) -> float | None:
    """The instant that leaves time for one more question, the count and packing up."""
    stop = event.settings.hard_stop if event.ante else None  # it is called with the antes
    counting = counting_minutes(len(event.floor.tables)) if event.settings.real_chips else 0
    count_seconds = 60 * (counting + PACK_UP_MINUTES)
    finished = event.deck.furthest - 1
    measured = event.seconds_played / finished if finished > 2 else 0
    question_seconds = min(max(measured, QUESTION_SECONDS), 2 * QUESTION_SECONDS)
    return None if stop is None else stop - question_seconds - count_seconds


def is_last_question(event: Event) -> bool:
    due = last_question_at(event)
    return event.phase is Phase.PLAY and due is not None and event.clock.now >= due
