"""What ends the present round, or the evening, and when that is due."""

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import FinishByCount, StopPlay
from fermipoker.desk.commands.links import SwitchPhones
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.prompts.task import Button
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.formats.estimates import without_points
from fermipoker.tournament.play.card_steps import next_step
from fermipoker.tournament.play.hands import tables_in_a_hand
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.views.clock import is_past_hard_stop
from fermipoker.views.end_time import last_question_at
from fermipoker.views.guesses.review import next_part
from fermipoker.views.round_progress import all_decided, last_question_was_played, round_is_over
from fermipoker_words.messages import tr

MOST_TABLES_TO_COUNT = 2  # after every round; more than these keep slips


def stop_and_count(event: Event) -> Button:
    words = tr("Stop play and count") if event.tables_with_chips else tr("Stop play")
    return Button(words, (StopPlay(),))


def end_of_round(event: Event) -> Button:
    """The usual way for this event to end its round."""
    number, rules = event.round.number, format_of(event)
    if rules.is_last_round(event):
        return stop_and_count(event)
    known = all_decided(event) if rules.eliminates else _needs_no_count(event)
    if known and (waiting_reports(event) or not any(rules.why_no_next_round(event))):
        return Button(tr("Begin round {number}", number=number + 1), (NextRound(),))
    return Button(tr("End round {number} and count", number=number), (StopPlay(),))


def in_place_of_a_question(event: Event) -> Button | None:
    """What is due between two questions, if the evening or the round has had its last."""
    if last_question_was_played(event):
        return stop_and_count(event)
    return end_of_round(event) if round_is_over(event) else None


def no_round_follows(event: Event) -> bool:
    """Whether this round is the last, or there is no time for another."""
    due = last_question_at(event)
    return format_of(event).is_last_round(event) or (due is not None and event.clock.now >= due)


def in_place_of_a_count(event: Event) -> Button | None:
    """Where the program has every stack, the key goes on to the podium without showing them."""
    known = event.phase is Phase.COUNT and not event.settings.real_chips
    return _finish() if known and not tables_in_a_hand(event) and no_round_follows(event) else None


def _needs_no_count(event: Event) -> bool:
    """Stacks on the screen are known, and a large room notes its own on slips."""
    on_slips = any(score.on_slip for score in event.scores.values())
    return on_slips or not 0 < len(event.tables_with_chips) <= MOST_TABLES_TO_COUNT


def outside_the_questions(event: Event) -> Button | None:
    """In Estimates, what opens or ends the lesson. None while a question has a step to come."""
    if event.phase is Phase.BEFORE:
        if event.settings.guess_on_phones and not event.links.wanted:
            return Button(tr("Show the code for signing in"), (SwitchPhones(on=True),))
        more = event.deck.covered or next_step(event, ROOM) or next_part(event)
        start = Button(tr("Start, and show how it goes"), (Start(),))
        return None if event.deck.practising and more else start
    if event.phase is Phase.COUNT:
        return _finish() if event.estimates.totals or not without_points(event) else None
    if event.phase is Phase.FINISHED or event.deck.covered:
        return None
    step, time_is_up = next_step(event, ROOM), event.estimates.points and is_past_hard_stop(event)
    goes_on = step and not (time_is_up and step.step is Step.QUESTION)
    return None if goes_on or next_part(event) else end_of_estimates(event)


def end_of_estimates(event: Event) -> Button:
    """Where no device has sent a guess, the points are on the players' sheets."""
    scored = any(event.estimates.points.values())
    return _finish() if scored else Button(tr("Type in totals"), (StopPlay(),))


def _finish() -> Button:
    return Button(tr("Finish"), (FinishByCount(),))
