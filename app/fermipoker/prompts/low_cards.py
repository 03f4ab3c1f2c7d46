"""Which tables are running out of questions, on a screen or on paper."""

from math import ceil

from fermipoker.desk.commands.deck import TopUpDeck
from fermipoker.desk.printed_paper import questions_on_paper
from fermipoker.prompts.card_check import plays_from_paper
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.cards_played import likely_card
from fermipoker.views.end_time import QUESTION_SECONDS, last_question_at

_IN_HAND = 6  # cards
_IN_HAND_OF_A_SHORT_DECK = 3  # whose table should close before it ends


def low_decks(event: Event) -> dict[int, int]:
    """Deck → the cards left, where they are too few and no paper is read from."""
    tables = {event.deck_number(t): t for t in event.floor.tables if not _has_pack(event, t)}
    lefts = {n: len(event.decks[n].questions) - event.decks[n].furthest for n in tables}
    return {
        n: lefts[n]
        for n, t in tables.items()
        if lefts[n] < _wanted(event, t, event.decks[n].opened(t))
    }


def low_packs(event: Event) -> dict[int, int]:
    """Table → the printed questions that it probably has left, where they are too few."""
    low = {}
    for table in sorted(event.floor.tables) if event.phase is Phase.PLAY else ():
        if _has_pack(event, table):
            card = likely_card(event, table)
            left = max(0, event.deck_at(table).printed_cards - card)
            if left < _wanted(event, table, card) and not format_of(event).is_decided(event, table):
                low[table] = left
    return low


def more_to_print(event: Event) -> list[TopUpDeck]:
    """Lengthens the decks whose paper is low, unless they have cards yet to be printed."""
    decks = {event.deck_number(table) for table in low_packs(event)}
    return [TopUpDeck(n) for n in sorted(decks) if not event.decks[n].paper_outdated]


def _has_pack(event: Event, table: int) -> bool:
    printed = event.deck_at(table).printed and questions_on_paper(event.settings)
    return bool(printed) and plays_from_paper(event, table)


def _wanted(event: Event, table: int, opened: int) -> int:
    """How many cards a table should have in hand, once it has opened so many."""
    settings, wanted, deck = event.settings, _IN_HAND, event.deck_at(table)
    if (last := last_question_at(event)) is not None:
        wanted = min(wanted, ceil((last - event.clock.now) / QUESTION_SECONDS) + 1)
    if format_of(event).fixed_length:
        rest = (settings.rounds - event.round.number + 1) * settings.round_questions
        wanted = min(wanted, rest - opened + event.cards_before(table))
    closes_early = len(event.floor.tables) > 1 and len(deck.questions) < len(event.deck.questions)
    return min(wanted, _IN_HAND_OF_A_SHORT_DECK) if closes_early else wanted
