"""Who may write a guess at which card, and until when."""

from collections.abc import Iterator
from math import inf

from msgspec import Struct

from fermipoker.refusal import Refusal
from fermipoker.rules.mirrors import lay_mirror
from fermipoker.rules.ranges import Range
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import ROOM, Card, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import Hand, Stage
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.hands import (
    dealt_in,
    hand_of,
    hand_under_way,
    hands_at,
    must_write,
    stage_of,
)
from fermipoker.tournament.play.room_guesses import in_the_room
from fermipoker.tournament.players import Status
from fermipoker.tournament.written_guesses import Written
from fermipoker_words.messages import Message, tr

NO_QUESTION = Message("No question is open for guesses now.")
CLOSED = Message("The guesses have closed: the betting has started.")
BETWEEN_GUESSES = Message(
    "Guesses are open when the question is shown, and again after the second hint."
)


class Slot(Struct, frozen=True):
    """The card that is in front of a player."""

    table: int  # whose card it is; ROOM for somebody without a seat who follows the room
    card: int
    for_chips: bool
    closed: str  # why they can't write now; empty if they can


def slot_of(event: Event, player: int) -> Slot | None:
    """The card in front of a player, or None unless the program is showing them a question."""
    table = table_followed(event, player)
    card = question_in_play(event, table)
    if card is None or event.players[player].status is Status.EXPECTED:
        return None
    for_chips = not event.settings.format.has_chips or player in writers_at(event, table, card)
    return Slot(table, card, for_chips, _why_closed(event, player, table, card, for_chips))


def table_followed(event: Event, player: int) -> int:
    """The table whose card they guess at: their hand's, their own, or the one that they watch."""
    if not event.settings.format.has_chips:
        return ROOM
    if seat := event.floor.seats.get(player):
        moved = event.last_dealt_at.get(player, seat.table) != seat.table
        return hand.table if moved and (hand := hand_of(event, player)) else seat.table
    if event.settings.pace is Pace.TOGETHER or player not in event.exits:
        return ROOM
    return table_watched(event, player)


def table_shown(event: Event, player: int) -> int:
    """Whose betting their page shows. Those who are out go on watching theirs, at any pace."""
    gone = player in event.exits and player not in event.floor.seats
    return table_watched(event, player) if gone else table_followed(event, player)


def table_watched(event: Event, player: int) -> int:
    last = event.exits[player].seat.table
    return last if last in event.floor.tables else min(event.floor.tables, default=ROOM)


def question_in_play(event: Event, table: int) -> int | None:
    """The card whose question the program has shown this table, until it goes on to another."""
    progress = card_in_play(event, table)
    if progress is None or progress.step is Step.ANTES:
        return None
    if event.phase is Phase.COUNT and hand_under_way(event, table):
        return progress.card
    return progress.card if event.phase is (Phase.PLAY if progress.card else Phase.BEFORE) else None


def writers_at(event: Event, table: int, card: int) -> tuple[int, ...]:
    """Those who play this card for chips there, from the first to act where that is known."""
    if not event.settings.format.has_chips and table == ROOM:
        return in_the_room(event, card)
    hand = hands_at(event, table).hands.get(card)
    return hand.players if hand else tuple(dealt_in(event, table, card).values())


def writing_is_open(event: Event, table: int, card: int) -> bool:
    """Whether guesses are taken: until the betting starts, or hint 1 if that isn't reported."""
    step = event.deck_at(table).step_reached(table, card)
    open_steps = (
        (Step.QUESTION,) if event.settings.format.has_chips else (Step.QUESTION, Step.HINT_2)
    )
    if question_in_play(event, table) != card or step not in open_steps:
        return False
    hand = hands_at(event, table).hands.get(card)
    return hand is None or stage_of(hand, step) is Stage.WRITING


def card_to_seal(event: Event, table: int) -> int | None:
    """The card at which this table can seal guesses now."""
    card = question_in_play(event, table) if event.settings.seals_guesses else None
    if card is None or not writing_is_open(event, table, card):
        return None
    return card if writers_at(event, table, card) else None


def too_late(event: Event) -> str:
    return CLOSED() if event.settings.format.has_chips else BETWEEN_GUESSES()


def is_revising(event: Event, card: Card) -> bool:
    """Whether a guess at this card would now be a second one."""
    step = event.decks[card.deck].step_reached(ROOM, card.number)
    return not event.settings.format.has_chips and step >= Step.HINT_2


def being_written(event: Event, card: Card) -> dict[int, Written]:
    """The guesses that a new one joins or replaces, in any format."""
    if is_revising(event, card):
        return event.estimates.after_hints.get(card, {})
    return event.written.on(card)


def who_has_written(event: Event, table: int, card: int) -> dict[int, bool]:
    """Each who plays for chips → whether they have sealed a guess or laid a Mirror card.

    Nobody waits for a player who has been marked away since the hand began.
    """
    written, writers = being_written(event, event.card(table, card)), writers_at(event, table, card)
    away = {p for p in writers if p in event.players and event.players[p].away}
    return {p: p in written for p in writers if p in written or p not in away}


def written_in_the_room(event: Event, card: int) -> list[bool]:
    """For each of whom a guess at the room's card is expected, whether it has come."""
    tables = event.floor.tables if event.settings.format.has_chips else (ROOM,)
    return [done for table in tables for done in who_has_written(event, table, card).values()]


def still_writing(event: Event, hand: Hand) -> list[int]:
    """Those whom the first bet would leave without a sealed guess."""
    if not (event.settings.seals_guesses and writing_is_open(event, hand.table, hand.card)):
        return []
    return [p for p, done in who_has_written(event, hand.table, hand.card).items() if not done]


def own_phone_may_act_from(event: Event, hand: Hand, player: int) -> float:
    """The instant at which no neighbour is writing any more, as far as that is known."""
    if not set(still_writing(event, hand)) - {player}:
        return 0
    progress = card_in_play(event, hand.table)
    return (progress and progress.guesses_due) or inf


def not_sealed(event: Event, table: int, card: int) -> list[int]:
    """The players who have yet to seal. Empty where nobody has, as that table is using paper."""
    if not any(one.guess for one in event.written.sealed(event.card(table, card)).values()):
        return []
    written = who_has_written(event, table, card)
    return [p for p, done in written.items() if not done] if any(written.values()) else []


def mirror_spent_elsewhere(event: Event, card: Card | None, player: int) -> bool:
    """Whether their Mirror card is gone, and does not merely lie on this card."""
    return event.players[player].mirror_spent and not event.written.mirror(card, player)


def may_mirror(event: Event, table: int, card: int, player: int) -> tuple[int, ...]:
    """Whom their Mirror card could name. Nobody, if they have none to lay."""
    if not event.settings.variants.mirror:
        return ()
    playing = writers_at(event, table, card)
    spent = mirror_spent_elsewhere(event, event.card(table, card), player)
    return () if spent or player not in playing else tuple(p for p in playing if p != player)


def mirror_objections(
    event: Event, table: int, card: int, player: int, named: int | None
) -> Iterator[str]:
    playing = writers_at(event, table, card)
    if player not in playing:
        yield tr("A Mirror card can only be played for chips.")
    elif named == player or named not in playing:
        yield tr("A Mirror card names another player in this hand.")
    else:
        spent = mirror_spent_elsewhere(event, event.card(table, card), player)
        try:
            lay_mirror(event.public_names()[player], 0, event.settings.variants, spent=spent)
        except Refusal as refusal:
            yield from refusal.reasons


def betting_is_over(event: Event, table: int, card: int) -> bool:
    """Whether all bets on this card are made. With real chips, only if somebody has said so."""
    hands = hands_at(event, table)
    hand = hands.hands.get(card)
    if hand and hand.bets:
        return bool(hand.bets.after)  # until then, even its last bet can be undone
    if not event.settings.format.has_chips:
        return event.deck.is_answered(ROOM, card)
    if event.phase is Phase.FINISHED or event.card(table, card) in event.written.reviewed:
        return True
    if card < event.deck_at(table).opened(table) or 0 < card <= event.cards_before(table):
        return True
    return card in hands.showdowns or (hand is not None and hand.stage in _AFTER_BETTING)


def shown_first(event: Event, hand: Hand) -> dict[int, Range]:
    """The sealed guesses that lie open before the rest is read, since nobody can bet any more."""
    if not hand.kept.betting().at_showdown or writing_is_open(event, hand.table, hand.card):
        return {}
    sealed = event.written.sealed(event.card(hand.table, hand.card))
    return {p: guess for p in must_write(event, hand) if p in sealed and (guess := sealed[p].guess)}


def showdown_is_over(event: Event, table: int, card: int) -> bool:
    hand = hands_at(event, table).hands.get(card)
    return betting_is_over(event, table, card) and not (hand and hand.stage is Stage.SHOWDOWN)


def guessing_along(event: Event, table: int) -> list[int]:
    """Those at this table with no chips at stake: out of them for this round, or for good."""
    broke = [player for player in event.floor.players_at(table) if player in event.round.broke]
    return broke + [p for p in watching(event, table) if event.players[p].status is Status.OUT]


def watching(event: Event, table: int) -> list[int]:
    """Those who have gone out or left, and whose phones follow this table."""
    tables = event.floor.tables
    first = min(tables, default=ROOM)  # as in `table_watched`, but found once for all
    last = ((player, gone.seat.table) for player, gone in event.exits.items())
    return [player for player, at in last if (at if at in tables else first) == table]


def tables_with_card(event: Event, card: Card) -> list[int]:
    """The open tables whose deck holds it."""
    return [table for table in event.floor.tables if event.card(table, card.number) == card]


def tables_still_betting(event: Event, card: Card) -> list[int]:
    """Those that are playing this card, or have yet to."""
    return [t for t in tables_with_card(event, card) if not betting_is_over(event, t, card.number)]


_AFTER_BETTING = (Stage.SHOWDOWN, Stage.SETTLING, Stage.OVER)


def _why_closed(event: Event, player: int, table: int, card: int, for_chips: bool) -> str:
    if player in event.authors_of(table, card):
        return tr("Its author sits this question out.")
    if not writing_is_open(event, table, card):
        return too_late(event)
    if not for_chips and _met_elsewhere(event, player, table, card):
        return tr("This question was already played at another table.")
    return ""


def _met_elsewhere(event: Event, player: int, table: int, card: int) -> bool:
    deck, gone = event.deck_at(table), event.exits.get(player)
    if (room := deck.shown.get(ROOM)) and room.card == card:
        return False  # nobody is ahead of the room
    if (written := event.written.on(event.card(table, card)).get(player)) and not written.on_paper:
        return written.table != table
    if gone and gone.seat.table != table and event.deck_at(gone.seat.table) is deck:
        return card <= deck.opened(gone.seat.table) or event.is_spoiled(table, card, [player])
    came_later = gone is None and event.players[player].joined_at_card >= card
    was_there = gone is not None and gone.seat.table == table and gone.card == card
    return (came_later or bool(gone and not was_there)) and event.is_spoiled(table, card, [player])
