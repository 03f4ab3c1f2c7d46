"""Players take seats and change them."""

from itertools import count

from fermipoker.tournament.balancing import Move
from fermipoker.tournament.deck import PRACTICE
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.floor import MoveNotice
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.guesses import lift_mirrors
from fermipoker.tournament.play.hands import hand_of
from fermipoker.tournament.play.waiting_reports import reported_out
from fermipoker.tournament.players import PlayerId
from fermipoker.tournament.seating import Seat


class Seated(Outcome, frozen=True):
    """Seats these players all at once, so that two can swap."""

    seats: dict[PlayerId, Seat]

    def apply(self, event: Event) -> None:
        event.moves_read_out = ()
        _seat(event, self.seats)


class MovesConfirmed(Outcome, frozen=True):
    """Each of these players moves as soon as their table is between hands."""

    seats: dict[PlayerId, Seat]

    def apply(self, event: Event) -> None:
        event.moves_read_out = ()
        event.floor.waiting.update(self.seats)


class MovesReadOut(Outcome, frozen=True):
    """Moves that are not yet confirmed. People may be walking, so later proposals keep them."""

    seats: dict[PlayerId, Seat]

    def apply(self, event: Event) -> None:
        sitting = event.floor.seats
        moves = (Move(p, sitting[p], to) for p, to in self.seats.items() if p in sitting)
        free = all(event.floor.player_in(to) in (None, *self.seats) for to in self.seats.values())
        event.moves_read_out = tuple(moves) if free else ()  # an undo may have refilled a chair


class OpenersChosen(Outcome, frozen=True):
    """Table → who acts first there."""

    openers: dict[int, PlayerId]

    def apply(self, event: Event) -> None:
        event.floor.openers.update(self.openers)
        for table in self.openers.keys() & event.table_hands.keys():
            event.table_hands[table].last_order = None


def make_waiting_moves(event: Event) -> None:
    """Follows every log entry. Whoever finds their new chair still taken gets another one."""
    floor = event.floor
    if not floor.waiting:
        return
    by_seat = sorted(floor.waiting, key=floor.seats.__getitem__)
    free = [player for player in by_seat if _is_free_to_move(event, player)]
    going: dict[int, Seat] = {}
    for player in free:
        to = floor.waiting[player]
        if floor.player_in(to) not in (None, *free) or to in going.values():
            promised = {*floor.waiting.values(), *going.values()}
            chairs = (Seat(to.table, number) for number in count(1))
            to = next(seat for seat in chairs if not (floor.player_in(seat) or seat in promised))
        going[player] = to
    if going:
        _seat(event, going)


def drop_broken_hands(event: Event) -> None:
    """A practice hand ends when a player leaves it, and a closed table is dealt no longer."""
    for table, hands in event.table_hands.items() if event.phase is Phase.BEFORE else ():
        hand = hands.hands.get(PRACTICE)
        if hand and hand.bets and not set(event.floor.players_at(table)).issuperset(hand.players):
            lift_mirrors(event, hands.hands.pop(PRACTICE))
    event.dealt.intersection_update(event.floor.tables)


def stand_up(event: Event, player: int) -> None:
    """A player who leaves a seat takes along the questions seen there."""
    if seat := event.floor.seats.get(player):
        event.note_seen(player, event.seen_by(player))
        event.floor.stand(player)
        event.floor.note_time(seat.table, event.seconds_played)


def sit_down(event: Event, player: int, seat: Seat) -> None:
    event.floor.sit(player, seat)
    event.floor.note_time(seat.table, event.seconds_played)


def _is_free_to_move(event: Event, player: int) -> bool:
    """Not if they have lost their last chip, and that is yet to be confirmed."""
    table, stack = event.floor.seats[player].table, event.players[player].stack
    going_out = (stack and not stack.chips) or player in reported_out(event, table)
    return not going_out and not hand_of(event, player)


def _seat(event: Event, seats: dict[int, Seat]) -> None:
    before = {player: event.floor.seats.get(player) for player in seats}
    for player in seats:
        stand_up(event, player)
    for player, seat in seats.items():
        sit_down(event, player, seat)
        person, origin = event.players[player], before[player]
        person.joined_at_card = event.deck_at(seat.table).last_read(seat.table)
        if event.clock.started and origin and origin.table != seat.table:
            person.moves += 1
        if event.clock.started and event.links.issued and seat != origin:
            notice = MoveNotice(player, origin.table if origin else None, seat)
            event.moves.post(notice, event.clock.now)
        from_real_chips = not (origin and origin.table in event.dealt)
        if event.settings.real_chips and seat.table in event.dealt and from_real_chips:
            person.stack = None  # a count of real chips may be out of date
    drop_broken_hands(event)
    if event.clock.started and None in before.values():
        event.field_over_time.append((event.seconds_played, len(event.floor.seats)))
