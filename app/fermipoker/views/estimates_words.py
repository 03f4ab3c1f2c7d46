"""What the room is told in Estimates: how it goes, what to do now, and how far it has come."""

from fermipoker.planning.schedule.durations import ESTIMATE_MINUTES, LESSON_END_MINUTES
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.room_guesses import questions_left
from fermipoker_words.messages import Message, tr

STEPS = (
    (Message("Question"), Message("Make your first guess")),
    (Message("Two hints"), Message("Listen, and think again")),
    (Message("Last guess"), Message("Change it, or keep it")),
    (Message("Answer"), Message("Both guesses score")),
)
MEAN = Message("A question scores the mean of your first guess and your last. Most points wins.")
BLANK = Message("A blank scores as the worst guess in the room, so always write something.")
_ENOUGH_TO_TIME = 2  # questions, after which the room's own pace counts


def instruction(event: Event, step: Step, at_first: str) -> str:
    """What to do at this step. One that is only shown again opens no guesses."""
    if event.deck.covered:
        return ""
    if step is Step.QUESTION:
        return at_first
    if step is Step.HINT_1:
        return tr("The first guesses are fixed. One more hint is coming.")
    if step is Step.HINT_2:
        return tr("Guess once more, or keep your first guess.")
    if event.settings.seals_guesses:
        return ""
    return tr("Score both guesses with the table on your sheet.")


def progress(event: Event) -> str:
    """As in "3 of 7". It counts the questions played, which a skip sets apart from the cards."""
    if event.phase is not Phase.PLAY or (card := card_in_play(event, ROOM)) is None:
        played = len(event.estimates.points) if event.phase is Phase.FINISHED else 0
        return tr("{count} question", "{count} questions", count=played or event.settings.questions)
    number = len(event.estimates.points) + (card.step is not Step.ANSWER)
    total = max(number, len(event.estimates.points) + questions_left(event))
    return tr("{number} of {total}", number=number, total=total)


def lack_of_time(event: Event) -> str:
    """How many questions fit before the end time, at the room's pace. Empty if all do."""
    stop, played = event.settings.hard_stop, len(event.estimates.points)
    if stop is None or stop <= event.clock.now or event.phase not in (Phase.BEFORE, Phase.PLAY):
        return ""
    at = card_in_play(event, ROOM)
    begun = played + bool(at and at.card != PRACTICE and at.step is not Step.ANSWER)
    done = (played + begun) / 2  # the question under way counts as half played
    pace = event.seconds_played / done if played >= _ENOUGH_TO_TIME else 60 * ESTIMATE_MINUTES
    seconds = stop - event.clock.now - 60 * LESSON_END_MINUTES
    fit = max(begun, round(done + seconds / max(pace, 1)))
    if fit >= event.settings.questions:
        return ""
    return tr(
        "Time for about {count} question in all",
        "Time for about {count} questions in all",
        count=fit,
    )
