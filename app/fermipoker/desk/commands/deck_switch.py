"""What becomes of the decks when the tables go over from their own to one for all, or back."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import DeckChosen
from fermipoker.tournament.play.card_steps import has_begun
from fermipoker.tournament.settings import Settings
from fermipoker_words.messages import tr


def why_decks_stay(event: Event, new: Settings) -> Iterator[str]:
    """A room can always go on together from the big screen, as when its Wi-Fi has failed."""
    if new.own_decks == event.settings.own_decks or not has_begun(event):
        return
    if new.own_decks and new.decks is not event.settings.decks:
        yield tr("The tables have begun on the same questions, so they must keep to them.")
    elif event.decks[1:] and not new.own_decks and (new.pace is Pace.OWN or new.cue_cards):
        yield tr(
            "The tables have begun on questions of their own. Only the big screen can unite them."
        )


def switching_decks(event: Event, new: Settings) -> Iterator[Outcome]:
    """Once play has begun, each table keeps its deck until it is `joining_the_room`."""
    if new.own_decks == event.settings.own_decks:
        return
    if not has_begun(event):
        from fermipoker.desk.own_decks import gathered  # which opening an event does without

        yield from [gathered(event)] if event.table_decks else []
    elif lacking := replace(event, settings=new).without_decks(event.floor.tables):
        first = event.decks[0]
        yield DeckChosen(first.questions, first.practice, 0, tuple(lacking))


def joining_the_room(event: Event) -> list[DeckChosen]:
    """Where the room plays together, its next card takes every table over to its deck."""
    deck, number = event.deck, event.deck_number(ROOM)
    tables = sorted(table for table in event.floor.tables if event.deck_number(table) != number)
    if not tables or event.settings.pace is not Pace.TOGETHER:
        return []
    return [DeckChosen(deck.questions, deck.practice, number, tuple(tables))]
