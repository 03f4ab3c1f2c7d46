"""A player's own guesses, in words."""

from msgspec import Struct

from fermipoker.rules.numbers.spelling import range_with_unit, with_unit
from fermipoker.rules.ranges import Range
from fermipoker.tournament.deck import Card
from fermipoker.tournament.event import Event
from fermipoker.tournament.play.room_guesses import two_guesses
from fermipoker.tournament.records import Guess
from fermipoker.tournament.results.estimates import held, points_for
from fermipoker.views.decks import title_with_deck
from fermipoker.views.secrecy import (
    is_own_phones,
)
from fermipoker_words.messages import Message, tr

_VERDICTS = {  # for a spreadsheet's cell, and to begin a line
    -1: (Message("too low"), Message("Too low")),
    0: (
        Message("held", context="a range held the answer"),
        Message("Held", context="a range held the answer"),
    ),
    1: (Message("too high"), Message("Too high")),
}


def own_reading(event: Event, player: int, card: Card) -> str:
    """Their latest guess as it was read. Empty unless the phone that has their name sealed it."""
    both, question = two_guesses(event, card, player), event.question(card)
    written = both.last if both else None
    if not (question and written and written.guess and is_own_phones(event, player, written)):
        return ""
    return range_with_unit(written.guess, question.unit, event.settings.locale)


class GuessLine(Struct, frozen=True):
    guess: Guess
    title: str  # as in "Question 3"
    question: str  # empty where the answer was typed in
    guess_text: str
    answer_text: str
    side: int  # -1 for too low, 0 if it held and 1 for too high
    points: int | None

    @property
    def verdict(self) -> str:
        return _VERDICTS[self.side][0]()


def outcome_of(guess: Guess) -> str:
    """As in "Too low · 74 points"."""
    verdict, earned = _VERDICTS[_side(guess)][1](), points_for(guess)
    if earned is None:
        return verdict
    points = tr("{count} point", "{count} points", count=earned)
    return f"{verdict} · " + points.replace("-", "\N{MINUS SIGN}")


def _side(guess: Guess) -> int:
    return 0 if held(guess) else -1 if guess.high < guess.answer else 1


def guess_line(event: Event, guess: Guess) -> GuessLine:
    question = event.question(guess.card) if guess.card else None
    unit = question.unit if question else ""
    return GuessLine(
        guess,
        title_with_deck(event, guess.card) if guess.card else tr("A question from paper"),
        question.text if question else "",
        range_with_unit(Range(guess.low, guess.high), unit, event.settings.locale),
        with_unit(guess.answer, unit, event.settings.locale),
        _side(guess),
        points_for(guess),
    )
