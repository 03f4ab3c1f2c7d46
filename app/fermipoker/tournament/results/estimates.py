"""Every guess that counts, whether it was shown, sealed or typed in from a sheet."""

from collections.abc import Iterator

from fermipoker.rules.ranges import Range
from fermipoker.rules.scoring import points
from fermipoker.tournament.deck import PRACTICE_CARD, Card, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.hand import Stage
from fermipoker.tournament.play.hands import hands_at, stage_of
from fermipoker.tournament.play.room_guesses import two_guesses
from fermipoker.tournament.records import Guess
from fermipoker.tournament.written_guesses import Written


def all_guesses(event: Event) -> list[Guess]:
    """Every guess, secret ones too, for totals. What may be seen is for `views.secrecy`."""
    return [guess for player in event.players for guess in guesses_of(event, player.id)]


def guesses_of(event: Event, player: int) -> list[Guess]:
    """A player's guesses in card order. One shown at a showdown replaces what was written."""
    shown = event.guesses_of.get(player, [])
    cards = {guess.card for guess in shown}
    written = [
        guess
        for card, by_player in event.written.by_card.items()
        if player in by_player and card.number and card not in cards
        for guess in _counted(event, card, player, by_player[player])
    ]
    # A showdown whose answer was typed in has no card, but its guess is the one that was written.
    kept = [g for g in shown if g.card or not any(map(g.same_question, written))]
    return sorted(
        kept + written, key=lambda guess: (guess.card is None, guess.card or PRACTICE_CARD)
    )


def scored_guesses(event: Event, player: int) -> list[Guess]:
    """For how often ranges held. In Estimates the last guesses count too, as for the points."""
    last = [
        guess
        for card in event.estimates.points
        if (both := two_guesses(event, card, player))
        for guess in _counted(event, card, player, both.last)
    ]
    return guesses_of(event, player) + last


def guesses_at(event: Event, card: Card) -> list[Guess]:
    """Every guess at a card, secret ones too. It may be the practice question."""
    question = event.question(card)
    if question is None:
        return []
    found = {
        player: guess
        for player, written in event.written.on(card).items()
        for guess in _counted(event, card, player, written)
    }
    return [
        guess
        for guess in (found | recorded_at(event, card)).values()
        if guess.player in event.players
    ]


def guess_at(event: Event, card: Card, player: int) -> Guess | None:
    """The one that the program holds for them, whether or not it was shown."""
    written = event.written.on(card).get(player)
    return next(_counted(event, card, player, written), None) if written else None


def recorded_at(event: Event, card: Card) -> dict[int, Guess]:
    """Player → their guess as a showdown recorded it, under this card or under its answer."""
    question = event.question(card)
    if question is None or card == PRACTICE_CARD:
        return {}
    return {
        guess.player: guess
        for guess in event.guesses
        if guess.card == card or (guess.card is None and guess.answer == question.answer)
    }


def held(guess: Guess) -> bool:
    return guess.low <= guess.answer <= guess.high


def points_for(guess: Guess) -> int | None:
    """None at a question whose answer is zero or below."""
    exact = points(Range(guess.low, guess.high), guess.answer)
    return None if exact is None else round(exact)


def _counted(event: Event, card: Card, player: int, written: Written) -> Iterator[Guess]:
    question, guess = event.question(card), written.guess
    if (
        question
        and guess
        and (written.on_paper or not _was_skipped(event, written.table, card.number))
    ):
        yield Guess(player, guess.low, guess.high, question.answer, card, written.on_the_side)


def _was_skipped(event: Event, table: int, card: int) -> bool:
    """The table went on without a bet or a hint, as it does with a question that is spoiled."""
    deck = event.deck_at(table)
    if deck.step_reached(table, card) > Step.QUESTION or card >= deck.opened(table):
        return False
    hand = hands_at(event, table).hands.get(card)
    return hand is None or stage_of(hand, Step.QUESTION) is Stage.WRITING
