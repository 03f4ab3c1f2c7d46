"""How far each deck has really been played, which on paper only the tables know."""

from math import ceil

from fermipoker.tournament.deck import ROOM, Deck
from fermipoker.tournament.event import Event, Phase

_USUAL_SECONDS = 6 * 60  # of a question


def cards_read(event: Event) -> list[int]:
    """The last card of each deck that the program has shown or been told of."""
    told = event.ending.cards_played
    return [
        max(told.get(number, 0), *map(deck.last_read, {ROOM, *deck.shown, *deck.noted}))
        for number, deck in enumerate(event.decks)
    ]


def likely_card(event: Event, table: int) -> int:
    """The last card that a table has opened on paper, reckoned from the time that it has played."""
    deck, seconds = event.deck_at(table), event.floor.seconds_open(table, event.seconds_played)
    reckoned = 0 if _on_screens(deck, table) else ceil(seconds / _USUAL_SECONDS)
    return max(deck.last_read(table), min(reckoned, deck.printed_cards))


def seconds_until(card: int) -> float:
    """The time from which a table is reckoned to be halfway through this card."""
    return max(0, card - 0.5) * _USUAL_SECONDS


def untold(event: Event) -> dict[int, int]:
    """Deck → its likely last card, for the printed decks to ask about after the finish."""
    if event.phase is not Phase.FINISHED or event.ending.cards_played:
        return {}
    likely, floor = cards_read(event), event.floor
    tables = {
        *floor.tables,
        *(t for t in floor.timed if floor.seconds_open(t, event.seconds_played)),
    }
    for table in tables:
        number = event.deck_number(table)
        likely[number] = max(likely[number], likely_card(event, table))
    on_paper = {event.deck_number(t) for t in tables if not _on_screens(event.deck_at(t), t)}
    in_use = set(map(event.deck_number, tables))
    return {
        number: likely[number]
        for number, deck in enumerate(event.decks)
        if deck.printed and on_paper and (number in on_paper or number not in in_use)
    }


def _on_screens(deck: Deck, table: int) -> bool:
    """Whether the table's last card was shown or called by the program."""
    progress = deck.progress(table)
    return progress is not None and 0 < progress.card == deck.opened(table)
