"""In Estimates: who guesses at the room's question, and what they wrote before and after hints."""

from typing import NamedTuple

from fermipoker.tournament.deck import ROOM, Card
from fermipoker.tournament.event import Event
from fermipoker.tournament.players import Status
from fermipoker.tournament.written_guesses import Written


class TwoGuesses(NamedTuple):
    first: Written | None  # None: they wrote only after the hints
    last: Written  # the first again, if they let it stand


def in_the_room(event: Event, card: int) -> tuple[int, ...]:
    """Those of whom a guess is expected."""
    authors, here = event.authors_of(ROOM, card), event.players.having(Status.PLAYING)
    return tuple(player.id for player in here if not player.away and player.id not in authors)


def two_guesses(event: Event, card: Card, player: int) -> TwoGuesses | None:
    first = event.written.on(card).get(player)
    last = event.estimates.after_hints.get(card, {}).get(player, first)
    return TwoGuesses(first, last) if last else None


def everybodys_guesses(event: Event, card: Card) -> dict[int, TwoGuesses]:
    return {p.id: both for p in event.players if (both := two_guesses(event, card, p.id))}


def questions_left(event: Event) -> int:
    """How many are still to be scored, the present one included and skipped ones not."""
    return max(0, event.settings.questions - len(event.estimates.points))


def all_are_scored(event: Event) -> bool:
    """Never, in a format that scores no questions."""
    return bool(event.estimates.points) and not questions_left(event)
