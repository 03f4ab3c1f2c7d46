"""Which answers the organizer may be shown."""

from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import PRACTICE, PRACTICE_CARD, ROOM, Card, Deck, Step
from fermipoker.tournament.event import Event, Phase


def answered_cards(event: Event) -> list[Card]:
    """The cards whose answers the organizer may see, the latest first.

    A playing host could sit anywhere, so every table must be past them.
    """
    if event.phase is Phase.BEFORE:
        known = just_answered(event, ROOM) == PRACTICE or not event.settings.host_plays
        return [PRACTICE_CARD] if event.deck.practice and known else []
    numbers = (_answered_in(event, index) for index in range(len(event.decks)))
    return [Card(index, number) for index, own in enumerate(numbers) for number in own]


def answered_numbers(event: Event, table: int) -> list[int]:
    """Those of `answered_cards` that are in this table's deck."""
    return [card.number for card in answered_cards(event) if card == event.card(table, card.number)]


def tables_play_apart(event: Event) -> bool:
    """Whether one table's answer may be another table's next question."""
    apart = event.settings.pace is Pace.OWN and len(event.floor.tables) > 1
    return apart and event.phase is Phase.PLAY


def just_answered(event: Event, table: int) -> int | None:
    """The card whose answer is the last thing that this table was shown."""
    progress = event.deck_at(table).progress(table)
    return progress.card if progress and progress.step is Step.ANSWER else None


def _answered_in(event: Event, index: int) -> list[int]:
    deck = event.decks[index]
    if event.settings.host_plays:
        tables = [table for table in event.floor.tables if event.deck_number(table) == index]
        last = min((_last_finished(deck, table) for table in tables), default=deck.furthest)
        return list(range(last, 0, -1))
    # Tables that go at their own pace open paper cards without telling anybody.
    unheard_of = len(deck.questions) if tables_play_apart(event) else 0
    return [*range(deck.furthest, 0, -1), *range(deck.furthest + 1, unheard_of + 1)]


def _last_finished(deck: Deck, table: int) -> int:
    card, progress = deck.opened(table), deck.progress(table)
    return card if progress and (progress.card, progress.step) == (card, Step.ANSWER) else card - 1
