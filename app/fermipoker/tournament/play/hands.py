"""The hands that the tables are playing: who is in each, who acts first, and whether it is over."""

from fermipoker.rules.mirrors import Mirror, must_show
from fermipoker.rules.ranges import Range
from fermipoker.rules.rotation import Order, next_order, order_from
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import Hand, Stage, TableHands
from fermipoker.tournament.play.waiting_reports import reported_out, waiting_reports

UNDER_WAY = (Stage.WRITING, Stage.BETTING, Stage.SHOWDOWN)


def hands_at(event: Event, table: int) -> TableHands:
    return event.table_hands.get(table) or TableHands()


def dealt_hand(event: Event, table: int) -> Hand | None:
    """The hand in progress, where the program keeps its bets."""
    hand = hands_at(event, table).latest
    return hand if hand and hand.bets and not hand.bets.after else None


def hand_in_progress(event: Event, table: int) -> Hand:
    """`dealt_hand`, for a caller that has made sure that there is one."""
    hand = dealt_hand(event, table)
    assert hand is not None
    return hand


def paid_hand(event: Event, table: int) -> Hand | None:
    """The last hand that the program has paid out there, until the next one or the next round."""
    hand = hands_at(event, table).latest
    paid = hand and hand.bets and hand.bets.after and hand.round == event.round.number
    return hand if paid and event.keeps_chips(table) else None


def played_hands(event: Event) -> list[Hand]:
    """All that the program has paid out, oldest first."""
    hands = (hand for table in event.table_hands.values() for hand in table.hands.values())
    paid = (hand for hand in hands if hand.bets and hand.bets.after and hand.card != PRACTICE)
    return sorted(paid, key=lambda hand: hand.began_at)


def hand_under_way(event: Event, table: int) -> Hand | None:
    """The hand that nothing may break. With real chips, any sign that it is over will do."""
    hands, deck = hands_at(event, table), event.deck_at(table)
    hand = hands.latest
    if hand is None or hand.card == PRACTICE or event.phase not in (Phase.PLAY, Phase.COUNT):
        return None
    if hand.bets:
        return None if hand.bets.after else hand
    left_behind = hand.card < deck.opened(table) or hand.round != event.round.number
    left_behind |= any(event.last_dealt_at.get(p, table) != table for p in hand.players)
    judged = hand.card in hands.showdowns and hand.stage is not Stage.SHOWDOWN
    if hand.stage not in UNDER_WAY or left_behind or judged or table not in event.floor.tables:
        return None
    may_be_over = event.phase is Phase.COUNT or deck.step_reached(table, hand.card) is Step.ANSWER
    return None if may_be_over and _has_had_results(event, hand) else hand


def may_have_ended(event: Event, hand: Hand) -> bool:
    """Whether its answer has been shown, and no phone is following it to tell of the showdown."""
    step = event.deck_at(hand.table).step_reached(hand.table, hand.card)
    return step is Step.ANSWER and hand.stage is Stage.WRITING and not hand.bets


def tables_in_a_hand(event: Event) -> list[int]:
    """The tables whose hand the organizer has to wait for."""
    hands = (hand_under_way(event, table) for table in sorted(event.floor.tables))
    return [h.table for h in hands if h and not (may_have_ended(event, h) or is_void(event, h))]


def is_void(event: Event, hand: Hand) -> bool:
    """Whether it has lost its question, and waits with its antes for the room's next one."""
    return hand.card > event.deck_at(hand.table).opened(hand.table)


def room_is_playing(event: Event) -> bool:
    """Whether cards are shown now: once play has stopped, only until every hand is over."""
    return event.phase in (Phase.BEFORE, Phase.PLAY) or bool(tables_in_a_hand(event))


def at_last_showdown(event: Event) -> bool:
    """Whether the room has played its question out since play stopped, and nobody has counted."""
    shown = event.deck.shown.get(ROOM)
    if event.phase is not Phase.COUNT or not (shown and event.ending.stopped_in_a_hand):
        return False
    seated = (player for t in event.tables_with_chips for player in event.floor.players_at(t))
    stacks = (event.players[player].stack for player in seated)
    if shown.card < event.deck.furthest or any(s and s.final and s.chips for s in stacks):
        return False
    return shown.step is Step.ANSWER or all_are_paid_out(event)


def card_is_in_view(event: Event) -> bool:
    """Whether the room's screens show its card."""
    return room_is_playing(event) or at_last_showdown(event)


def all_are_paid_out(event: Event) -> bool:
    """Whether the program keeps all the chips, and no pot is or can be on the room's card."""
    tables, card = event.kept_tables, event.deck.opened(ROOM)
    if not tables or event.tables_with_chips or any(dealt_hand(event, table) for table in tables):
        return False
    paid = any((hand := paid_hand(event, table)) and hand.card == card for table in tables)
    return paid or event.deck.step_reached(ROOM, card) > Step.QUESTION


def hand_of(event: Event, player: int) -> Hand | None:
    """The hand under way that they are in. After an undone move it may be another table's."""
    table = event.last_dealt_at.get(player)
    hand = hand_under_way(event, table) if table else None
    return hand if hand and player in hand.players else None


def has_chips_in_pot(event: Event, player: int) -> bool:
    """Whether they are in a hand whose bets the program keeps, the practice hand included."""
    hand = dealt_hand(event, event.last_dealt_at.get(player, 0))
    return hand is not None and player in hand.players


def dealt_in(event: Event, table: int, card: int) -> dict[int, int]:
    """Seat number → player, for a hand on this card that begins now."""
    gone = reported_out(event, table) | event.authors_of(table, card)
    return {
        seat: player
        for seat, player in enumerate(event.floor.tables.get(table, ()), 1)
        if player is not None and player not in gone and _is_ready(event, table, player)
    }


def coming_hand(event: Event, table: int, card: int, *, skipping: bool = False) -> Hand | None:
    """The hand that would begin now. None with fewer than two to play it.

    In place of a question that is skipped, the antes and the first to act stay as they are.
    """
    playing, last = dealt_in(event, table, card), hands_at(event, table).last_order
    if len(playing) < 2 or not event.settings.format.has_chips:
        return None
    opener = event.floor.openers.get(table)
    if last and skipping:
        order = order_from(last.seats[0], playing)
    elif last:
        order = next_order(last, playing, blinds=event.settings.variants.blinds)
    else:
        order = order_from(event.floor.seats[opener].number if opener else 1, playing)
    known = bool(last or opener) or event.keeps_chips(table)
    return Hand(table, card, order, known, event.clock.now, event.round.number)


def hand_on(event: Event, table: int, card: int) -> Hand | None:
    """The hand on this card. Where none was begun, those who sit there now would play it.

    Not if one of them has played it at another table, or came after its first hint.
    """
    if hand := hands_at(event, table).hands.get(card):
        return hand
    deck, hand = event.deck_at(table), coming_hand(event, table, card)
    hinted = card != PRACTICE and deck.step_reached(table, card) > Step.QUESTION
    for player in hand.players if hand else ():
        last = event.last_dealt_at.get(player, table)
        there = hands_at(event, last).hands.get(card) if event.deck_at(last) is deck else None
        if (there and player in there.players) or (
            hinted and player not in deck.asked.get(card, ())
        ):
            return None
    return hand


def stage_of(hand: Hand, step: Step) -> Stage:
    """The hand's stage at this step. A bet or a hint ends the writing, even if nobody said so."""
    if hand.bets and not hand.bets.after and step is Step.ANSWER:
        return Stage.SHOWDOWN if hand.bets.betting().at_showdown else Stage.BETTING
    begun = step > Step.QUESTION or (hand.bets and hand.bets.actions)
    return Stage.BETTING if hand.stage is Stage.WRITING and begun else hand.stage


def led_by(order: Order, player: int) -> Order:
    playing = dict(zip(order.seats, order.players, strict=True))
    return order_from(order.seats[order.players.index(player)], playing)


def mirrors_in(event: Event, hand: Hand) -> dict[int, int]:
    """Player → the player whom their Mirror card names."""
    card = event.card(hand.table, hand.card)
    named = ((player, event.written.mirror(card, player)) for player in hand.players)
    return {player: other for player, other in named if other and other in hand.players}


def held_by_seat(
    event: Event, hand: Hand, guesses: dict[int, Range]
) -> list[Range | Mirror | None]:
    """These guesses in the hand's order, with the Mirror cards in their places."""
    mirrors = mirrors_in(event, hand)
    return [
        Mirror(hand.players.index(mirrors[player])) if player in mirrors else guesses.get(player)
        for player in hand.players
    ]


def must_write(event: Event, hand: Hand) -> list[int]:
    """The players whose own guesses the showdown of a dealt hand needs."""
    held = held_by_seat(event, hand, {})
    shown = must_show(held, hand.kept.betting().folded)
    return [hand.players[seat] for seat in shown if held[seat] is None]


def _is_ready(event: Event, table: int, player: int) -> bool:
    person = event.players[player]
    if person.away or player in event.round.broke or (person.stack and not person.stack.chips):
        return False
    return event.last_dealt_at.get(player, table) == table or not hand_of(event, player)


def _has_had_results(event: Event, hand: Hand) -> bool:
    """Whether one of its players has been marked out, reported or counted since it began."""
    reports = waiting_reports(event, hand.table)
    reported = {player for report in reports for player in report.players}
    for player in hand.players:
        gone = event.exits.get(player)
        stack = event.players[player].stack if player in event.players else None
        counted = stack and (stack.final or stack.question >= hand.card)
        if counted or player in reported or (gone and not gone.handed_in):
            return True
    return False
