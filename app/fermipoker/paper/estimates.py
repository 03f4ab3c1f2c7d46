"""The paper of Estimates: the rules, the checklist and the players' own sheets."""

from fractions import Fraction

from fermipoker.rules.ranges import Range
from fermipoker.rules.scoring import points, scoring_rule
from fermipoker.rules.variants import GuessKind
from fermipoker.tournament.event import Event
from fermipoker.tournament.settings import Settings
from fermipoker.views.estimates_words import MEAN, STEPS
from fermipoker_printables.announcement import ESTIMATES
from fermipoker_printables.content import Course
from fermipoker_printables.documents.handout import Handout, Section
from fermipoker_printables.documents.score_sheets import ScoreSheets
from fermipoker_words.messages import Message, tr

_FACTORS = (1, 2, 3, 5, 10, 30, 100, 1000)
_WRITE = {
    GuessKind.RANGE: Message(
        "Guess a low number and a high one. A narrow range that holds the answer scores best, "
        "and a miss costs more than a wide range does."
    ),
    GuessKind.SINGLE: Message("Guess one number. The nearer it is, the more it scores."),
    GuessKind.POWER: Message(
        "Guess a power of ten, such as 100 or 1,000. The nearest scores most."
    ),
}
_AGAIN = Message(
    "After both hints you may guess once more. If you don't, your first guess counts twice."
)
_FAIR = Message("No calculators and no searching. Two can play as one team.")


def estimates_course(event: Event, end: str) -> Course:
    settings = event.settings
    length = tr("We play {count} question.", "We play {count} questions.", count=settings.questions)
    rules = (
        (tr("Your guess."), _WRITE[settings.variants.guess]()),
        (tr("The hints."), _AGAIN()),
        (tr("Points."), scoring_rule()),
        (tr("Winning."), f"{length} {MEAN}"),
        (tr("Fair play."), _FAIR()),
    )
    if settings.guess_on_phones:
        duties = (
            tr("Put every device on the same Wi-Fi as the laptop"),
            tr("Show the code for signing in, and untick “Players can sign in” once all have"),
            tr("Go on from each guess when Play says that enough have written"),
        )
    else:
        duties = (
            tr("Hand out a guess sheet and a pen to each player or team"),
            tr("After each answer, give them a minute to score themselves"),
            tr("At the end, collect the sheets and type in their totals"),
        )
    return Course(rules, tuple(rule for _, rule in rules), duties, ESTIMATES)


def rule_sheet(course: Course) -> Handout:
    steps = tuple(
        (f"{number}. {name}.", f"{what}.") for number, (name, what) in enumerate(STEPS, 1)
    )
    sections = Section(tr("Each question"), steps), Section(tr("Rules"), course.points)
    return Handout(tr("How to play Estimates"), sections)


def checklist(course: Course) -> Handout:
    duties = (
        tr("Bring the laptop and its charger, a projector and its cable"),
        tr("Open the big screen, and check it from the back of the room"),
        *course.duties,
        tr("Announce the places, with the key that led through the questions"),
    )
    return Handout(tr("Host’s checklist"), (Section("", duties),), to_tick=True)


def score_sheets(settings: Settings) -> ScoreSheets:
    """A single number has no width, so its table has one row."""
    widths = _FACTORS if settings.variants.guess is GuessKind.RANGE else _FACTORS[:1]
    table = tuple(
        tuple(
            round(points(Range(Fraction(1), Fraction(width)), Fraction(width * miss)) or 0)
            for miss in _FACTORS
        )
        for width in widths
    )
    return ScoreSheets(settings.questions, _FACTORS, table)
