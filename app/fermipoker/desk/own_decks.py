"""Deals each table a deck of its own, like the event's first."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import zip_longest
from random import Random

from fermipoker.desk.catalogue import Catalogue
from fermipoker.desk.deck_length import questions_by_table
from fermipoker.desk.decks import (
    alike,
    event_catalogue,
    length_as_dealt,
    more_cards,
)
from fermipoker.exchange.pack import built_in_questions, casual_questions, record_key
from fermipoker.planning.forecasting.forecast import SPARE_QUESTIONS
from fermipoker.refusal import Refusal
from fermipoker.tournament.deck_sharing import Cards, apart, decks_like, fitting_lengths
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.cards import DeckChosen
from fermipoker.tournament.question import HOST, Question

_USUAL_EVENING = 15  # questions
_TOP_UP = 10  # cards


def deal_decks(
    event: Event, tables: Collection[int], *, thrifty: bool, catalogue: Catalogue | None = None
) -> list[DeckChosen]:
    """Decks for those tables that have none. The same event and library give the same decks.

    Tables that will close early get shorter ones if `thrifty`, or if that avoids some sharing.
    """
    lacking, first = event.without_decks(tables), event.decks[0]
    if not (lacking and first.questions):
        return []
    decks, count = [deck.questions for deck in event.decks], max(lacking)
    is_fresh = not (event.table_decks or first.furthest or first.printed == first.fingerprint)
    if not _is_hand_made(decks):
        pool, used = _pool(event, catalogue or event_catalogue(event.settings))
        needs = [len(first.questions)] * count
        if thrifty or len(lacking) * needs[0] > len(pool):
            needs = questions_by_table(event, count)
        if event.table_decks:
            lengths = _while_they_last([needs[table - 1] for table in lacking], len(pool))
        else:
            merging = event.settings.format.merges
            lengths = fitting_lengths(needs, needs[0] + len(pool), merging=merging)[1:]
        decks += decks_like(first.questions, lengths, pool, used)
        decks = _with_authors_spread(decks) if is_fresh else decks
    elif is_fresh:
        need = max(1, event.settings.cards_dealt - SPARE_QUESTIONS)
        need = need if event.settings.cards_dealt else _USUAL_EVENING
        parts = max(1, min(count, len(first.questions) // need))
        decks = [first.questions[part::parts] for part in range(parts)]
    new = dict(zip(lacking, range(len(event.decks), len(decks)), strict=False))
    playing = defaultdict(list)
    for table in lacking:
        playing[new.get(table, (table - 1) % len(decks))].append(table)
    return [
        DeckChosen(cards, first.practice, number, tuple(playing[number]))
        for number, cards in enumerate(decks)
        if playing[number] or (number == 0 and cards != first.questions)
    ]


def can_grow(event: Event, number: int) -> bool:
    """Not if the host wrote the deck, or chose a short one. Printing may cut it short too."""
    decks = [deck.questions for deck in event.decks]
    is_short = len(decks[0]) < length_as_dealt(event.settings) and not event.decks[number].printed
    return not (is_short or _is_hand_made(decks))


def topped_up(event: Event, number: int) -> list[DeckChosen]:
    """The deck with more cards on its themes, if it can grow."""
    if not can_grow(event, number):
        return []
    deck = event.decks[number]
    catalogue, rng = event_catalogue(event.settings), Random(deck.fingerprint)
    *on_theme, _ = alike(catalogue, deck.questions)
    try:
        more = more_cards(catalogue, deck, _TOP_UP, rng, on_theme, event.all_questions)
    except Refusal:  # the library has run out, of which Play warns
        return []
    return [DeckChosen(deck.questions + more, deck.practice, number)]


def gathered(event: Event) -> DeckChosen:
    """One deck for all again. What the host or the players wrote stays in it."""
    decks = [deck.questions for deck in event.decks]
    cards = tuple(card for cards in zip_longest(*decks) for card in cards if card)
    if not _is_hand_made(decks):
        cards = (*(card for deck in decks[1:] for card in deck if card.author), *decks[0])
    return DeckChosen(cards, event.deck.practice, alone=True)


def _is_hand_made(decks: Sequence[Cards]) -> bool:
    """Whether most cards are the host's own. No others are then drawn to go with them."""
    built_in = {record_key(question) for question in built_in_questions()}
    cards = [record_key(card) for deck in decks for card in deck]
    return 2 * sum(key in built_in for key in cards) < len(cards)


def _pool(event: Event, catalogue: Catalogue) -> tuple[list[Question], dict[str, float]]:
    """The questions to deal from, and when each was last used.

    They keep to the first deck's difficulties, and to its themes if those were a choice.
    """
    first, pool = event.decks[0], catalogue.playable
    themes = {card.theme for card in first.questions}
    if 2 * len(themes) <= min(len(first.questions), len(catalogue.themes)):
        pool = tuple(question for question in pool if question.theme in themes)
    levels = {card.difficulty for card in first.questions}
    taken = [*catalogue.in_any_wording(event.all_questions), *casual_questions()]
    like = (question for question in pool if question.difficulty in levels)
    return apart(like, taken, Random(first.fingerprint), catalogue.last_used), catalogue.last_used


def _while_they_last(lengths: Sequence[int], questions: int) -> list[int]:
    return [length for at, length in enumerate(lengths, 1) if sum(lengths[:at]) <= questions]


def _with_authors_spread(decks: Sequence[Cards]) -> list[Cards]:
    """Players' questions change places with cards of the other decks, in turn."""
    rows = [list(deck) for deck in decks]
    places = (at for at, card in enumerate(decks[0]) if card.author not in ("", HOST))
    for turn, at in enumerate(places):
        other, to = rows[turn % len(rows)], turn // len(rows)
        if turn % len(rows) and to < len(other):
            rows[0][at], other[to] = other[to], rows[0][at]
    return [tuple(row) for row in rows]


def with_decks(event: Event, chosen: Sequence[DeckChosen]) -> Event:
    """The event as it would be, for looking at only."""
    if not chosen:
        return event
    after = replace(
        event,
        decks=[replace(deck) for deck in event.decks],
        table_decks=dict(event.table_decks),
        authors=dict(event.authors),
    )
    for outcome in chosen:
        outcome.lay_out(after)
    return after
