"""No chips or betting: the room guesses together, before and after the hints, for points."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from math import inf
from statistics import median_low
from typing import Any

from fermipoker.rules.ranges import Range
from fermipoker.rules.scoring import points
from fermipoker.tournament.choices import Delivery, Gathering, Pace
from fermipoker.tournament.deck import ROOM, Card
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import (
    PointsFormat,
    TableCount,
    took_part,
)
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.estimates import QuestionScored
from fermipoker.tournament.play.room_guesses import TwoGuesses, everybodys_guesses, in_the_room
from fermipoker.tournament.settings import Settings
from fermipoker.tournament.written_guesses import Written
from fermipoker_words.messages import tr


class Estimates(PointsFormat):
    needs_seats = False
    guesses_twice = True
    finishes_from = (Phase.PLAY, Phase.COUNT)  # with nothing to count, play need not stop first

    names_leaders_only = True

    def fitted(self, settings: Settings) -> Settings:
        return replace(
            settings,
            pace=Pace.TOGETHER,
            delivery=Delivery.SCREEN,
            cue_cards=False,
            gathering=Gathering.PHONES if settings.seals_guesses else Gathering.PAPER,
            variants=replace(settings.variants, mirror=False, blinds=False),
        )

    def questions_in_all(self, settings: Settings) -> int:
        return settings.questions

    def question_number(self, event: Event, card: int) -> int:
        """Skipped cards are not counted, so that the numbers match the rows of a guess sheet."""
        return event.deck.begun(ROOM, 0, card)

    def keeps_its_players(self, event: Event) -> bool:
        return event.phase is Phase.FINISHED

    def counts(self, event: Event) -> list[TableCount]:
        return []

    def points(self, event: Event) -> dict[int, int]:
        typed = event.estimates.totals
        return {player: typed.get(player, given) for player, given in points_given(event).items()}

    def after_answer(self, event: Event, card: Card) -> list[Outcome]:
        if not card.number:
            return []
        guesses, here = everybodys_guesses(event, card), in_the_room(event, card.number)
        return [QuestionScored(card, _question_points(event, card, guesses, here))]

    def play_off_rank(self, event: Event, guess: Range | None, answer: Fraction) -> tuple[Any, ...]:
        if answer <= 0:  # which gives no points
            return super().play_off_rank(event, guess, answer)
        return (-(points(guess, answer) or 0) if guess else inf,)

    def why_no_finish(self, event: Event) -> Iterator[str]:
        if event.playing < 2:
            yield tr("Results need at least two players.")
        elif event.estimates.totals and (missing := without_points(event)):
            who = event.names(missing, most=3)
            yield tr(
                "There is no total for {names}. Type it in, or remove whoever did not play.",
                names=who,
            )


def points_given(event: Event, questions: int | None = None) -> dict[int, int]:
    """Player → the points that the program gave over the first so many questions, or all."""
    scored = list(event.estimates.points.values())[:questions]
    return {player: sum(one.get(player, 0) for one in scored) for player in took_part(event)}


def without_points(event: Event) -> list[int]:
    """Those for whom the program has neither scored a question nor been given a total."""
    known = set(event.estimates.totals).union(*event.estimates.points.values())
    return [player for player in took_part(event) if player not in known]


def rescored(
    event: Event, card: Card, new: dict[int, Written | None], *, first: bool
) -> dict[int, int]:
    """The points of a question, with these as the first or last guesses. Empty if it gave none."""
    guesses, revised = everybodys_guesses(event, card), event.estimates.after_hints.get(card, {})
    for player, one in new.items():
        before = guesses.pop(player, None)
        if first and player in revised:
            guesses[player] = TwoGuesses(one, revised[player])
        elif one:
            guesses[player] = TwoGuesses(before.first if before and player in revised else one, one)
    scored = event.estimates.points.get(card, {})
    here = scored.keys() - event.authors_of(ROOM, card.number)
    return _question_points(event, card, guesses, here) if scored else {}


def _question_points(
    event: Event, card: Card, guesses: dict[int, TwoGuesses], here: Collection[int]
) -> dict[int, int]:
    """The mean of the first guess and the last. A blank is the worst guess, so it never pays."""
    question = event.question(card)
    if question is None or question.answer <= 0 or not guesses:
        return {}

    def worth(written: Written | None) -> float | None:
        return points(written.guess, question.answer) if written and written.guess else None

    pairs = {player: [worth(one) for one in both] for player, both in guesses.items()}
    worst = min(one for pair in pairs.values() for one in pair if one is not None)
    found = dict.fromkeys(here, round(worst))
    for player, pair in pairs.items():
        found[player] = round(sum(worst if one is None else one for one in pair) / 2)
    # Writing a question for the room must cost its author nothing.
    return found | dict.fromkeys(event.authors_of(ROOM, card.number), median_low(found.values()))
