"""What is drawn at each seat of the dealer's table, and in its middle."""

from dataclasses import dataclass, replace

from msgspec import Struct

from fermipoker.rules.betting import Betting
from fermipoker.rules.numbers.spelling import range_with_unit
from fermipoker.rules.pots import pots
from fermipoker.tournament.event import Event
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.guess_window import shown_first
from fermipoker.tournament.play.hands import dealt_hand, mirrors_in, paid_hand
from fermipoker.tournament.play.kept_chips import exact_stack, is_fresh, to_act
from fermipoker.views.dealt import hand_text
from fermipoker.views.guesses.figures import signed
from fermipoker.views.names import Name
from fermipoker.views.stakes import stake
from fermipoker_words.messages import figure, tr


@dataclass(frozen=True)
class SeatView:
    player: int
    name: str
    chips: int | None  # None: not known
    note: str = ""
    bet: int = 0
    lit: bool = False  # it is their turn, or they have just won
    resting: bool = False  # folded, not dealt in, away or out
    opens: bool = False


class TableView(Struct, frozen=True):
    seats: tuple[SeatView, ...] = ()  # clockwise
    pot: str = ""
    stage: str = ""  # the round of betting, or between hands the stake
    side_pots: str = ""


def table_view(event: Event, table: int, name: Name | None = None) -> TableView:
    name = name or event.name
    seated = {
        event.floor.seats[player].number: _waiting(event, name, player)
        for player in event.floor.players_at(table)
    }
    if hand := dealt_hand(event, table):
        seated = {number: replace(one, resting=True) for number, one in seated.items()}
        seated |= _in_hand(event, name, hand)
        return TableView(_clockwise(seated), *_middle(hand.kept.betting()))
    if hand := paid_hand(event, table):
        ends = zip(hand.order.seats, hand.players, hand.kept.stacks, hand.kept.after, strict=True)
        for seat, player, before, after in ends:
            if event.floor.seats.get(player) == (table, seat):
                seated[seat] = _waiting(event, name, player, after - before)
            elif not after:
                out = tr("out", context="under a player's name")
                seated.setdefault(seat, SeatView(player, name(player), 0, out, resting=True))
    return TableView(_clockwise(seated), stage=stake(event).heading)


def _clockwise(seated: dict[int, SeatView]) -> tuple[SeatView, ...]:
    return tuple(seated[number] for number in sorted(seated))


def _waiting(event: Event, name: Name, player: int, gain: int = 0) -> SeatView:
    away, table = event.players[player].away, event.floor.seats[player].table
    stack = 0 if player in event.round.broke else exact_stack(event, player)
    return SeatView(
        player,
        name(player),
        event.settings.stack if is_fresh(event, table) else stack,
        tr("away", context="under a player's name") if away else signed(gain) if gain else "",
        lit=gain > 0,
        resting=away,
        opens=dealt_hand(event, table) is None and event.floor.openers.get(table) == player,
    )


def _in_hand(event: Event, name: Name, hand: Hand) -> dict[int, SeatView]:
    betting, mirrors, shown = hand.kept.betting(), mirrors_in(event, hand), shown_first(event, hand)
    stacks = betting.behind
    told = (one for one in hand_text.actions_told(hand.kept) if one.round == betting.round)
    last = {one.seat: hand_text.VERBS[one.label.key]() for one in told}
    if turn := to_act(event, hand):
        last[hand.players.index(turn)] = tr("to act", context="under a player's name")
    seats = {}
    for seat, (number, player) in enumerate(zip(hand.order.seats, hand.players, strict=True)):
        stack = stacks[seat]
        state = "" if stack else tr("all-in")
        if betting.folded[seat]:
            state = tr("folded", context="under a player's name")
        notes = [tr("Mirror") if player in mirrors else "", state or last.get(seat, "")]
        if player in shown:
            notes = [range_with_unit(shown[player], "", locale=event.settings.locale)]
        seats[number] = SeatView(
            player,
            name(player),
            stack,
            ", ".join(filter(None, notes)),
            bet=0 if betting.turn is None else betting.bets[seat],
            lit=player == turn,
            resting=betting.folded[seat],
            opens=seat == 0,
        )
    return seats


def _middle(betting: Betting) -> tuple[str, str, str]:
    over = betting.turn is None
    stage = tr("The betting is over") if over else tr("Round {round} of 4", round=betting.round)
    level = over or not betting.highest  # or a bet not yet called would look like a pot
    split = pots(betting.paid, betting.folded)
    sides = " + ".join(figure(pot.amount) for pot in split[1:])
    side_pots = ""
    if level and sides:
        side_pots = tr(
            "Main {main}, side {sides}", context="pots", main=split[0].amount, sides=sides
        )
    return tr("Pot {chips}", chips=betting.at_stake), stage, side_pots
