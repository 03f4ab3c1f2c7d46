"""A table whose chips the program keeps: its stacks, and the card that it plays next."""

from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.guess_window import shown_first
from fermipoker.tournament.play.hands import dealt_hand, dealt_in, hands_at

FRESH_SECONDS = 300  # any later, it may have played from paper cards without telling anybody


def exact_stack(event: Event, player: int) -> int | None:
    """A stack that the program keeps, once it is confirmed. In the practice, the starting one."""
    if event.phase is Phase.BEFORE:
        return event.settings.stack
    stack = event.players[player].stack
    kept = event.keeps_chips(event.floor.seats[player].table)
    return stack.chips if kept and stack and stack.chips else None


def kept_stacks(event: Event) -> dict[int, int]:
    """Every stack that is known. In a hand, that is what the player has not put at stake."""
    stacks = dict.fromkeys((*event.round.broke, *event.exits), 0)
    for table in event.kept_tables:
        stacks |= {p: n for p in event.floor.players_at(table) if (n := exact_stack(event, p))}
        if hand := dealt_hand(event, table):
            stacks |= zip(hand.players, hand.kept.betting().behind, strict=True)
    return stacks


def unconfirmed(event: Event, table: int) -> list[int]:
    return [p for p in with_chips(event, table) if exact_stack(event, p) is None]


def with_chips(event: Event, table: int) -> list[int]:
    """The players at the table, without those who have run out of chips in Rounds."""
    return [player for player in event.floor.players_at(table) if player not in event.round.broke]


def likely_stacks(event: Event, table: int) -> dict[int, int]:
    """What to offer for confirming. A player is left out where there is no telling."""
    players = [event.players[player] for player in with_chips(event, table)]
    likely = {p.id: p.stack.chips for p in players if p.stack and p.stack.chips}
    unknown = [p for p in players if p.id not in likely]
    rest = event.chips_in_play - sum(likely.values())
    if len(unknown) == 1 and len(event.floor.tables) == 1 and rest > 0:
        return likely | {unknown[0].id: rest}
    deck, first = event.deck_at(table), event.cards_before(table) + 1
    progress = deck.progress(table)
    begun = (deck.opened(table), progress.step if progress else 0) > (first, Step.QUESTION)
    gone = event.round.broke or any(one.round == event.round.number for one in event.exits.values())
    if event.keeps_chips(table):  # those who have never played anywhere arrived late
        fresh = [p for p in unknown if not p.moves and p.id not in event.last_dealt_at]
    else:
        fresh = [] if begun or gone else unknown
    return likely | {p.id: event.settings.stack for p in fresh}


def is_fresh(event: Event, table: int) -> bool:
    """Whether a table with real chips has played nothing yet, and so has no stacks to confirm."""
    return (
        event.phase is Phase.PLAY
        and event.clock.second < FRESH_SECONDS
        and not event.keeps_chips(table)
        and not follows_the_room(event)
        and likely_stacks(event, table)
        == dict.fromkeys(event.floor.players_at(table), event.settings.stack)
    )


def follows_the_room(event: Event) -> bool:
    """Whether other tables wait for the same steps, so that one table must not hurry them on."""
    together = event.phase is Phase.BEFORE or event.settings.pace is Pace.TOGETHER
    return together and len(event.floor.tables) > 1


def shown_to(event: Event, table: int, card: int | None = None) -> int:
    """Who a card is revealed to: this table, or the room and with it the big screen."""
    own = event.deck_at(table).shown.get(table)
    if own and own.card == card:
        return table
    return ROOM if follows_the_room(event) or len(event.floor.tables) == 1 else table


def step_shown(event: Event, hand: Hand) -> Step:
    """How far its card is shown. One that the table left behind in mid-hand counts as in full."""
    deck = event.deck_at(hand.table)
    if deck.opened(hand.table) > hand.card and not (hand.bets and hand.bets.after):
        return Step.ANSWER
    return deck.step_reached(hand.table, hand.card)


def to_act(event: Event, hand: Hand) -> int | None:
    """The player whose turn it is. None while a part of the card has to be shown first."""
    turn = hand.kept.betting().turn
    if turn is None or step_shown(event, hand) < hand.kept.step_due:
        return None
    return hand.players[turn]


def waiting_card(event: Event, table: int) -> int | None:
    """A card that has been begun, but that is still good for a new hand."""
    deck, progress = event.deck_at(table), card_in_play(event, table)
    if progress is None or progress != deck.progress(table) or progress.step > Step.QUESTION:
        return None
    card, room, players = progress.card, deck.shown.get(ROOM), event.floor.players_at(table)
    if card == PRACTICE or (follows_the_room(event) and (room is None or room.card != card)):
        return None  # begun at the table's own pace, so the room will never be shown it
    for other in {table, *(event.last_dealt_at.get(player, table) for player in players)}:
        hand = hands_at(event, other).hands.get(card) if event.deck_at(other) is deck else None
        if hand and hand.bets and hand.bets.after and not set(hand.players).isdisjoint(players):
            return None
    late = (player for player in players if event.players[player].joined_at_card >= card)
    with_the_room = progress == room and event.plays_as_one
    return None if not with_the_room and event.is_spoiled(table, card, late) else card


def lacks_its_hand(event: Event, table: int) -> bool:
    """Whether the card in play could be dealt here, and has not been."""
    progress, kept = card_in_play(event, table), event.keeps_chips(table)
    hand = hands_at(event, table).hands.get(progress.card) if progress else None
    if not (progress and kept) or (hand and hand.bets):
        return False
    if event.phase is Phase.BEFORE:
        good = (progress.card, progress.step) == (PRACTICE, Step.QUESTION)
    else:
        unread = progress.step is Step.ANTES and not follows_the_room(event)
        good = event.phase is Phase.PLAY and (unread or progress.card == waiting_card(event, table))
    return good and len(dealt_in(event, table, progress.card)) > 1 and not unconfirmed(event, table)


def may_take_back(event: Event, table: int) -> int | None:
    """The player whose last action is still theirs to take back."""
    hand, deck = hands_at(event, table).latest, event.deck_at(table)
    if hand is None or hand.bets is None or hand.round != event.round.number:
        return None
    moved_on = deck.opened(table) > hand.card or event.phase is Phase.FINISHED
    if moved_on or hand.bets.may_take_back is not deck.step_reached(table, hand.card):
        return None
    if shown_first(event, hand):
        return None
    stacks = (event.table_of(p) == table and exact_stack(event, p) for p in hand.players)
    if hand.bets.after and hand.card != PRACTICE and tuple(stacks) != hand.bets.after:
        return None  # a fold ended the hand, and somebody has moved or left since
    return hand.players[hand.bets.actions[-1].seat]
