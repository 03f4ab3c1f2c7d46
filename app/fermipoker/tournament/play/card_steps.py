"""Which card a table or the room is playing, and what it may be shown next.

Nobody is asked a question that they have seen. A call for antes shows nothing, so the card behind
it can still be spoiled, by a newcomer to the table or by another table that plays it first.
"""

from dataclasses import replace
from typing import NamedTuple

from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import PRACTICE, ROOM, Progress, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.hands import dealt_hand, tables_in_a_hand
from fermipoker.tournament.play.room_guesses import all_are_scored


class CardStep(NamedTuple):
    card: int
    step: Step


def card_in_play(event: Event, table: int) -> Progress | None:
    """None before the first card, and once play has gone on with cards that weren't shown here."""
    progress = _room_card(event) if table == ROOM else _table_card(event, table)
    return None if progress and 0 < progress.card <= event.cards_before(table) else progress


def on_screen(event: Event, progress: Progress | None) -> Progress | None:
    """The room's card, less the steps that were revealed too early and covered again."""
    if progress is None or not event.deck.covered:
        return progress
    step, first = progress.step - event.deck.covered, _first_step(event, progress.card)
    return replace(progress, step=Step(step)) if step >= first else None


def next_step(event: Event, table: int) -> CardStep | None:
    """What one more press would reveal, or None when nothing is left."""
    playing = card_in_play(event, table)
    if playing and playing.step < Step.ANSWER:
        return CardStep(playing.card, Step(playing.step + 1))
    return next_antes(event, table)


def next_antes(event: Event, table: int) -> CardStep | None:
    """The beginning of a new hand, on the first card that nobody there has seen."""
    if event.phase is Phase.BEFORE:
        return None if event.deck_at(table).progress(table) else CardStep(PRACTICE, Step.QUESTION)
    card, playing = event.next_card(table), card_in_play(event, table)
    if not card or (playing and playing.card == card):
        return None
    if all_are_scored(event):
        return None
    return CardStep(card, _first_step(event, card))


def replacement(event: Event, table: int) -> CardStep | None:
    """Another question for the same antes, when somebody knows the one that is being played."""
    playing, card = card_in_play(event, table), event.next_card(table)
    if card and playing and playing.card != PRACTICE and Step.ANTES < playing.step < Step.ANSWER:
        return CardStep(card, Step.QUESTION)
    return None


def finishing_alone(event: Event, table: int) -> bool:
    """Whether the room plays together, but this table is still in a question of its own."""
    own, room = event.deck_at(table).progress(table), card_in_play(event, ROOM)
    if event.settings.pace is not Pace.TOGETHER or own is None:
        return False
    if room and room.card >= own.card and event.deck_at(table) is event.deck:
        return False
    begun = own.step > Step.ANTES or dealt_hand(event, table) is not None
    return own is card_in_play(event, table) and begun and own.step < Step.ANSWER


def tables_finishing_alone(event: Event) -> list[int]:
    """Those whose hand the room's next question would break, or part from its deck."""
    joining = event.settings.pace is Pace.TOGETHER
    return [
        table
        for table in tables_in_a_hand(event)
        if finishing_alone(event, table) or (joining and event.deck_at(table) is not event.deck)
    ]


def _first_step(event: Event, card: int) -> Step:
    return Step.ANTES if card != PRACTICE and event.settings.format.has_chips else Step.QUESTION


def _spoiled(event: Event, table: int, card: int) -> bool:
    """Whether one who would play the card has seen it. In a dealt hand, only its players count."""
    hand = dealt_hand(event, table)
    players = hand.players if hand and hand.card == card else event.floor.players_at(table)
    return event.deck_at(table).last_read(table) >= card or event.is_spoiled(table, card, players)


def _table_card(event: Event, table: int) -> Progress | None:
    deck = event.deck_at(table)
    progress = deck.progress(table)
    if progress is None or progress.card < deck.opened(table):
        return None
    of_this_round = progress.card > event.cards_before(table)
    if progress.step is Step.ANTES and of_this_round and _spoiled(event, table, progress.card):
        card = event.next_card(table)  # the antes stay in for it
        return replace(progress, card=card) if card else None
    return progress


def _room_card(event: Event) -> Progress | None:
    deck = event.deck
    progress, furthest = deck.shown.get(ROOM), deck.furthest
    if progress and progress.card == furthest:
        unread = all(deck.last_read(table) < furthest for table in (*deck.shown, *deck.noted))
        if progress.step is not Step.ANTES or unread:
            return progress
    return _card_of_every_table(event)


def _card_of_every_table(event: Event) -> Progress | None:
    """The room takes over a question that all its tables are in the middle of."""
    tables = event.floor.tables
    if event.settings.pace is not Pace.TOGETHER and len(tables) != 1:
        return None
    if any(event.deck_at(table) is not event.deck for table in tables):
        return None
    cards = [card_in_play(event, table) for table in tables]
    furthest = event.deck.furthest
    begun = [at for at in cards if at and at.card == furthest and at.step]
    slowest = min(begun, key=lambda at: at.step, default=None)
    return slowest if slowest and len(begun) == len(cards) and slowest.step < Step.ANSWER else None


def has_begun(event: Event) -> bool:
    """Whether any deck's cards have been opened or guessed at, or may have been on paper."""
    guessed = (card.number for card, guesses in event.written.by_card.items() if guesses)
    dealt = (hands.hands.keys() - {PRACTICE} for hands in event.table_hands.values())
    opened = (deck.furthest or (deck.printed and event.clock.started) for deck in event.decks)
    return any(opened) or any(guessed) or any(dealt)
