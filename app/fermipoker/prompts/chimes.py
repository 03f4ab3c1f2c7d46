"""Decides when the room should hear a chime, and what it means."""

from enum import StrEnum

from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.schedule import Rise
from fermipoker.views.clock import break_left, guess_time_left, is_past_hard_stop, is_paused
from fermipoker.views.round_progress import last_question_is_called
from fermipoker.views.stakes import stake, stake_if_any
from fermipoker_words.messages import tr

WARNING_SECONDS = 60


class Chime(StrEnum):
    """Most important first. Each is also the name of its sound."""

    HARD_STOP = "hard-stop"
    LAST_QUESTION = "last-question"
    BREAK = "break"
    BREAK_OVER = "break-over"
    LEVEL = "level"
    GUESSES_DUE = "guesses-due"
    WARNING = "warning"


_COUNTDOWNS = {Chime.WARNING, Chime.GUESSES_DUE}


class Chimes:
    """Compares the event with how it last stood, so a long sleep ends in a single chime."""

    def __init__(self, event: Event) -> None:
        self._holding, self._level = _conditions(event), _level(event)

    def due(self, event: Event) -> Chime | None:
        now, level = _conditions(event), _level(event)
        if is_paused(event):
            # What still matters after the pause is chimed then; countdowns are not.
            self._holding = (self._holding - _COUNTDOWNS) | (now & _COUNTDOWNS)
            return None
        new = now - self._holding
        if level > self._level and event.clock.started and Chime.LAST_QUESTION not in now:
            new.add(Chime.LEVEL)
        self._holding, self._level = now, level
        if event.phase in (Phase.COUNT, Phase.FINISHED):
            return None
        return next((chime for chime in Chime if chime in new), None)


def chime_words(chime: Chime, event: Event) -> str:
    """For those who can't hear it."""
    if chime is Chime.HARD_STOP and not event.settings.has_real_chips:
        return tr("Time is up")
    if chime is Chime.BREAK_OVER and not stake_if_any(event):
        return tr("The break is over")
    stakes = stake(event).phrase
    warning = tr("One minute left in this level")
    if break_left(event):
        warning = tr("One minute of the break left")
    level = tr("From the next question: {stakes}", stakes=stakes)
    if event.schedule.rise is Rise.QUESTIONS:  # it comes with the question that it applies to
        level = tr("From this question: {stakes}", stakes=stakes)
    return {
        Chime.HARD_STOP: tr("Time is up: finish this question and count your chips"),
        Chime.LAST_QUESTION: tr("Last question"),
        Chime.BREAK: tr("Time for a break"),
        Chime.BREAK_OVER: tr("The break is over: {stakes}", stakes=stakes),
        Chime.LEVEL: level,
        Chime.GUESSES_DUE: tr("Pens down"),
        Chime.WARNING: warning,
    }[chime]


def _level(event: Event) -> tuple[int, int]:
    return event.position.index, event.ante


def _conditions(event: Event) -> set[Chime]:
    """Each of these chimes sounds at the moment that its condition begins to hold."""
    resting = break_left(event)
    left = event.position.seconds_left if resting is None else resting
    ending = last_question_is_called(event)  # after which no level matters
    holds = {
        Chime.HARD_STOP: is_past_hard_stop(event),
        Chime.LAST_QUESTION: ending,
        Chime.BREAK: bool(resting),
        Chime.BREAK_OVER: not resting,
        Chime.GUESSES_DUE: guess_time_left(event) == 0,
        Chime.WARNING: event.clock.started and not ending and 0 < (left or 0) <= WARNING_SECONDS,
    }
    return {chime for chime in holds if holds[chime]}
