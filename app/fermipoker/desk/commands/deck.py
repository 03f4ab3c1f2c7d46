"""Choosing the event's questions."""

from collections.abc import Iterator
from random import Random

from fermipoker import limits
from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.phrases import counted
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.cards import DeckChosen, DeckFixed, DeckPrinted
from fermipoker.tournament.question import Question


class ChooseDeck(Command, frozen=True):
    """Cards can always be added at the end. `reprint` allows changing those that are on paper."""

    questions: tuple[Question, ...]
    practice: Question | None = None  # None keeps the present one
    reprint: bool = False

    def objections(self, event: Event) -> Iterator[str]:
        deck = event.deck
        if not 1 <= len(self.questions) <= limits.QUESTIONS:
            yield f"A deck holds from 1 to {limits.QUESTIONS:,} cards."
        elif len({question.key for question in self.questions}) < len(self.questions):
            yield "A question is in the deck twice."
        if self.questions[: deck.furthest] != deck.questions[: deck.furthest]:
            yield f"The cards up to {deck.furthest} have been opened, and must stay as they are."
        on_paper = deck.printed and not self.reprint
        if on_paper and self.questions[: len(deck.questions)] != deck.questions:
            yield "The deck has been printed, so its order is frozen."

    def decide(self, event: Event, rng: Random) -> Change:
        deck, practice = event.deck, self.practice or event.deck.practice
        if (self.questions, practice) == (deck.questions, deck.practice):
            return NO_CHANGE
        chosen = DeckFixed if deck.shown else DeckChosen
        label = f"Choose a deck of {counted(len(self.questions), 'card')}"
        return Change(label, [chosen(self.questions, practice)])


class MarkDeckPrinted(Command, frozen=True):
    def decide(self, event: Event, rng: Random) -> Change:
        fingerprint = event.deck.fingerprint
        if fingerprint == event.deck.printed:
            return NO_CHANGE
        return Change("Print the cards", [DeckPrinted(fingerprint, len(event.deck.questions))])
