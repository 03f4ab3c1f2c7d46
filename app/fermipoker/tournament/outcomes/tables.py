"""A table's hands, its showdowns, and the moves that it is told of.

All but a showdown last, whatever is undone. A table corrects one by saying something else.
"""

from msgspec.structs import replace

from fermipoker.rules.rotation import Order
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.floor import MoveNotice
from fermipoker.tournament.hand import Hand, Stage, TableHands, TableShowdown
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.play.hands import coming_hand, dealt_hand, has_chips_in_pot
from fermipoker.tournament.players import PlayerId


class HandBegun(Outcome, frozen=True):
    """Beginning a hand again corrects its order."""

    lasting = bars_only_redo = True
    table: int
    card: int
    order: Order
    first_known: bool

    def apply(self, event: Event) -> None:
        hands = _hands(event, self.table)
        if hand := hands.hands.get(self.card):
            if hand.bets:
                return  # it was dealt while an undo had put the real chips back, or the reverse
            hands.hands[self.card] = replace(hand, order=self.order, first_known=self.first_known)
        elif not dealt_hand(event, self.table):
            now = event.clock.now, event.round.number
            begin_hand(event, Hand(self.table, self.card, self.order, self.first_known, *now))
        if self.first_known and self.card != PRACTICE:
            hands.last_order = self.order

    def rests_on(self, event: Event) -> object:
        """A move that is redone takes effect in its old place, and would not wait for this hand."""
        return [event.floor.seats.get(player) for player in self.order.players]


class FirstToActNamed(Outcome, frozen=True):
    """Names who acts first in the table's next hand."""

    lasting = True
    table: int
    player: PlayerId

    def apply(self, event: Event) -> None:
        if self.player in event.floor.players_at(self.table):
            event.floor.openers[self.table] = self.player
            _hands(event, self.table).last_order = None


class StageReached(Outcome, frozen=True):
    lasting = True
    table: int
    card: int
    stage: Stage

    def apply(self, event: Event) -> None:
        hands = _hands(event, self.table).hands
        if (hand := hands.get(self.card)) and not (hand.bets and hand.bets.after):
            hands[self.card] = hand.at_stage(self.stage, event.clock.now)


class ShowdownJudged(Outcome, frozen=True):
    table: int
    showdown: TableShowdown
    corrects_latest: bool = False  # which may have been recorded under another card, or none

    def apply(self, event: Event) -> None:
        showdowns = _hands(event, self.table).showdowns
        if self.corrects_latest and showdowns:
            showdowns.popitem()
        showdowns.pop(self.showdown.card, None)
        showdowns[self.showdown.card] = self.showdown

    def rests_on(self, event: Event) -> object:
        if self.showdown.card == PRACTICE:
            return None
        return [event.table_of(one.player) for one in self.showdown.shown]


class MovesAnnounced(Outcome, frozen=True):
    """Tells the phones of the moves that an undo or a redo has brought about."""

    lasting = True
    notices: tuple[MoveNotice, ...]

    def apply(self, event: Event) -> None:
        for notice in self.notices:
            event.moves.post(notice, event.clock.now)


class MovesAcknowledged(Outcome, frozen=True):
    lasting = True
    table: int
    players: tuple[PlayerId, ...]

    def apply(self, event: Event) -> None:
        for player in self.players:
            event.moves.unread.get(self.table, {}).pop(player, None)


def begin_hand(event: Event, hand: Hand) -> None:
    hands = _hands(event, hand.table).hands
    hands.pop(hand.card, None)
    hands[hand.card] = hand
    # An undo can bring back a dealt hand of theirs at another table, which then holds them.
    free = (player for player in hand.players if not has_chips_in_pot(event, player))
    event.last_dealt_at.update(dict.fromkeys(free, hand.table))


def hands_begun(event: Event, where: int, card: int) -> list[Outcome]:
    """The hands with real chips that begin as this question is shown to a table or the room."""
    begun: list[Outcome] = []
    for table in event.floor.tables if where == ROOM else [where]:
        before = event.deck_at(table).progress(table)
        skipping = before is not None and before.step is not Step.ANTES
        hand = not event.keeps_chips(table) and coming_hand(event, table, card, skipping=skipping)
        if hand:
            begun.append(HandBegun(table, card, hand.order, hand.first_known))
    return begun


def moves_between(before: Event, after: Event, *, undone: bool) -> tuple[Outcome, ...]:
    """What the phones must be told when an undo or a redo changes who sits where."""
    if not (after.links.issued and after.clock.started):
        return ()
    notices = tuple(
        MoveNotice(player, old.table, seat, undone)
        for player, seat in after.floor.seats.items()
        if (old := before.floor.seats.get(player, seat)) != seat
    )
    return (MovesAnnounced(notices),) if notices else ()


def _hands(event: Event, table: int) -> TableHands:
    if table not in event.table_hands:
        event.table_hands[table] = TableHands()
    return event.table_hands[table]
