"""Typing in the guesses that were written on paper."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.guesses import read_guess
from fermipoker.tournament.deck import PRACTICE_CARD, ROOM, Card
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import table_of
from fermipoker.tournament.formats.estimates import rescored
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import GuessesRecorded, GuessesWithdrawn
from fermipoker.tournament.outcomes.guesses import GuessesCopied
from fermipoker.tournament.play.guess_window import being_written, showdown_is_over, table_followed
from fermipoker.tournament.players import Status
from fermipoker.tournament.results.estimates import recorded_at
from fermipoker.tournament.written_guesses import Written
from fermipoker_words.messages import tr


class CopyGuesses(Command, frozen=True):
    """Player → what their sheet says for this card. An empty text strikes a copied guess out.

    It also corrects a sealed or shown guess that was misread. That changes points, and no pot.
    In Estimates it is the last guess that is corrected, or else the `first`.
    """

    card: Card
    texts: dict[int, str]
    first: bool = False

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY, Phase.COUNT, Phase.FINISHED)
        if self.card == PRACTICE_CARD:
            yield tr("The practice question counts for nothing.")
        elif event.question(self.card) is None:
            yield tr("The deck has no question {number}.", number=self.card.number)
        elif strangers := list(checks.known(event, self.texts)):
            yield from strangers
        else:
            yield from self._guess_objections(event)

    def decide(self, event: Event) -> Change:
        old = {**event.written.on(self.card), **sealed_at(event, self.card, first=self.first)}
        shown = recorded_at(event, self.card)
        fixed, new = known_already(event, self.card, first=self.first), dict[int, Written | None]()
        outcomes: list[Outcome] = []
        for player, text in self.texts.items():
            written = self._written(event, player)
            if player in shown and written and written.guess:
                right = replace(shown[player], low=written.guess.low, high=written.guess.high)
                outcomes += [GuessesWithdrawn((shown[player],)), GuessesRecorded((right,))]
            if player in fixed and player in old and written:
                new[player] = replace(old[player], text=written.text, guess=written.guess)
            elif player not in fixed and text.strip() != (
                old[player].text if player in old else ""
            ):
                new[player] = written
        if not (changed := new.keys() | (shown.keys() & self.texts.keys())):
            return NO_CHANGE
        label = named("guesses", count=len(changed))
        points = rescored(event, self.card, new, first=self.first) or None
        copied = GuessesCopied(self.card, new, points, self.first)
        return Change(label, [copied, *outcomes], sorted(changed))

    def _guess_objections(self, event: Event) -> Iterator[str]:
        fixed = known_already(event, self.card, first=self.first)
        for player in self.texts:
            name = event.name(player)
            if event.players[player].status is Status.EXPECTED:
                yield tr("{name} has not been checked in.", name=name)
            elif player in fixed and not self.texts[player].strip():
                yield tr(
                    "{name}'s guess was sealed or shown. It can be corrected, but must stay.",
                    name=name,
                )
            elif player in fixed and is_in_play(event, self.card, player):
                yield tr(
                    "{name}'s guess is sealed, and can be corrected once the showdown is over.",
                    name=name,
                )
            else:
                try:
                    self._written(event, player)
                except Refusal as refusal:
                    yield tr("{name}'s guess cannot be read. {why}", name=name, why=str(refusal))

    def _written(self, event: Event, player: int) -> Written | None:
        text, question = self.texts[player].strip(), event.question(self.card)
        if not (text and question):
            return None
        settings = event.settings
        guess = read_guess(text, settings.variants.guess, settings.locale, unit=question.unit)
        side = _was_out(event, player, self.card)
        return Written(text, guess, table_followed(event, player), on_the_side=side, on_paper=True)


def own_card(event: Event, player: int, number: int) -> Card:
    """The card of that number at the table where they sit, or sat last."""
    return event.card(table_of(event, player) or ROOM, number)


def sealed_at(event: Event, card: Card, *, first: bool) -> dict[int, Written]:
    revised = {} if first else event.estimates.after_hints.get(card, {})
    return {**event.written.sealed(card), **revised}


def known_already(event: Event, card: Card, *, first: bool) -> set[int]:
    """The players whose guess at this card was sealed or shown."""
    return sealed_at(event, card, first=first).keys() | recorded_at(event, card).keys()


def is_in_play(event: Event, card: Card, player: int) -> bool:
    """Whether they have sealed a guess that may yet decide a pot."""
    sealed = being_written(event, card).get(player) or event.written.on(card).get(player)
    return (
        sealed is not None
        and not sealed.on_paper
        and not showdown_is_over(event, sealed.table, card.number)
    )


def _was_out(event: Event, player: int, card: Card) -> bool:
    """Where nobody noted their last card, a guess typed in during play is taken to be later."""
    if player not in event.exits:
        return False
    gone, question = event.exits[player], event.question(card)
    if gone.question:
        return card.number > gone.question
    seen = event.seen.get(player)
    return question is not None and question.id not in seen if seen else event.phase is Phase.PLAY
