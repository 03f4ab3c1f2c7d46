"""The words and figures that stand round the clock on the big screen."""

from collections.abc import Callable
from math import ceil

from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.schedule import Rise
from fermipoker.views.clock import (
    break_left,
    is_past_hard_stop,
    is_paused,
    next_rise,
    question_number,
    timer,
)
from fermipoker.views.end_time import is_last_question
from fermipoker.views.round_progress import last_question_is_called, round_title
from fermipoker.views.stakes import next_stake
from fermipoker_words.messages import figure, tr

WallTime = Callable[[float], str]  # words an instant as a time of day; views know no time zone


def alert(event: Event) -> str:
    """What everybody must know, whatever else is shown."""
    if is_paused(event):
        return tr("Paused")
    if is_past_hard_stop(event):
        return tr("Time is up")
    return tr("Last question") if last_question_is_called(event) else ""


def back_at(event: Event, wall_time: WallTime) -> str:
    """When the break ends. Empty outside one."""
    if (left := break_left(event)) is None:
        return ""
    if is_paused(event):
        return tr("Paused")
    return tr("Back at {time}", time=wall_time(event.clock.now + left + 0.5))


def time_caption(event: Event) -> str:
    if event.phase is Phase.BEFORE:
        return tr("Clock not started")
    if event.schedule.rise is Rise.QUESTIONS and question_number(event):
        return tr("Question")
    return timer(event).caption


def share_played(event: Event) -> float:
    """How much of the level has passed, or of the schedule where levels have no length."""
    if is_last_question(event):  # the clock above it no longer counts the level down
        return 1
    schedule, position = event.schedule, event.position
    level = schedule.levels[position.index]
    if position.seconds_left is not None:
        minutes = level.break_minutes if position.on_break else level.minutes
        return 1 - ceil(position.seconds_left / 60) / minutes
    if schedule.rise is Rise.QUESTIONS and event.next_ante is not None:
        return 1 - (next_rise(event) - question_number(event) - 1) / level.questions
    return (position.index + 1) / len(schedule.levels)


def level_words(event: Event, wall_time: WallTime) -> str:
    if event.phase not in (Phase.BEFORE, Phase.PLAY):
        return ""
    number, stop = event.position.index + 1, event.settings.hard_stop
    level = tr("Last level") if event.next_ante is None else tr("Level {number}", number=number)
    ends = "" if stop is None else tr("Ends by {time}", time=wall_time(stop))
    return "  ·  ".join(filter(None, (round_title(event), level, ends)))


def field_facts(event: Event) -> dict[str, str]:
    """Caption → figure."""
    facts, before = {}, event.phase is Phase.BEFORE
    if coming := next_stake(event):
        caption = coming.next_title
        if event.schedule.rise is Rise.QUESTIONS:
            caption = tr("From question {number}", number=next_rise(event))
        facts[caption] = coming.amount
    if before:
        facts[tr("Players")] = figure(event.playing)
        facts[tr("Starting stack")] = figure(event.settings.stack)
    elif not format_of(event).eliminates:
        facts[tr("Players")] = figure(event.playing)
        facts[tr("Questions a round")] = figure(event.settings.round_questions)
    else:
        left = tr("{number} of {total}", number=event.playing, total=event.entrants)
        facts[tr("Players left")] = left
        facts[tr("Average stack")] = figure(event.average_stack)
    if event.phase is Phase.COUNT and event.settings.format.merges:
        facts[tr("Chips in play")] = figure(event.chips_in_play)
    if coming and not before and (next_break := _next_break(event)):
        facts[tr("Next break")] = next_break
    return facts


def _next_break(event: Event) -> str:
    schedule, position = event.schedule, event.position
    for index in range(position.index + position.on_break, len(schedule.levels) - 1):
        if minutes := schedule.levels[index].break_minutes:
            if schedule.rise is not Rise.CLOCK:
                return tr("after level {number}", number=index + 1)
            begins = schedule.start_second(index + 1) - 60 * minutes
            return tr("in {minutes} min", minutes=ceil((begins - event.clock.second) / 60))
    return ""
