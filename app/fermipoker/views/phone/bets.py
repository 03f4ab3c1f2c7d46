"""A hand whose chips the program keeps, as a table's page and its players' pages show it."""

from math import inf

from msgspec import Struct, UnsetType
from msgspec.structs import replace

from fermipoker.rules.actions import ActionKind, Choices
from fermipoker.rules.betting import Betting
from fermipoker.tournament.event import Event
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.guess_window import own_phone_may_act_from, still_writing
from fermipoker.tournament.play.hands import dealt_hand, hands_at, paid_hand
from fermipoker.tournament.play.kept_chips import may_take_back, to_act
from fermipoker.views.dealt import hand_text
from fermipoker.views.dealt.table_view import TableView, table_view
from fermipoker.views.phone.common import Part, RoomFacts
from fermipoker.views.phone.showdown import VerdictPart, verdict_part
from fermipoker.views.secrecy import may_see_verdict
from fermipoker_words.messages import tr


class HandPart(Struct):
    """Scripts rely on these names."""

    pot: int
    to_act: int | None


class Choice(Part):
    action: ActionKind
    label: str


class Amounts(Part):
    """What a bet or a raise may come to."""

    action: ActionKind
    label: str  # of the button that asks for the amount
    confirm: str  # with `{chips}` in place of the amount
    least: int
    most: int
    step: int
    usual: list[tuple[str, int]]


class Controls(Part):
    player: int
    choices: list[Choice]
    amounts: Amounts | None
    opens: float = 0  # the instant from which they may be used


class TakeBack(Part):
    player: int
    label: str


class BetsPart(Part):
    table: TableView
    controls: Controls | None
    take_back: TakeBack | None
    verdict: VerdictPart | None


class PageWithBets(Part, kw_only=True):
    """The server fills these in, where the program keeps the chips."""

    hand: HandPart | None = None
    bets: BetsPart | UnsetType | None = None  # left out in a format that has none
    turn: int | None = None


class TableBets:
    """Worked out once for a table's page and for those of its players."""

    def __init__(self, event: Event, table: int, facts: RoomFacts) -> None:
        self._event, self._dealt = event, (hand := dealt_hand(event, table))
        paid, slipped = hand_just_paid(event, table), may_take_back(event, table)
        showdown = hand_text.showdown_of(event, paid, name=facts.name) if paid else None
        self._table = TableView() if facts.held else table_view(event, table, facts.name)
        self._verdict = verdict_part(showdown)
        self._paid, self._held = paid, facts.held
        self._take_back: TakeBack | None = None
        self._controls: Controls | None = None
        self.hand: HandPart | None = None
        if slipped and (last := hands_at(event, table).latest):
            label = tr("Take back: {action}", action=hand_text.last_action(last, facts.name))
            self._take_back = TakeBack(slipped, label)
        if hand:
            player, betting = to_act(event, hand), hand.kept.betting()
            self.hand = HandPart(betting.at_stake, player)
            self._controls = _controls(betting, player) if player else None

    def part(self, own: int | None) -> BetsPart:
        """The table's device has everybody's controls, and a player has their `own`."""
        back, verdict = self._take_back, self._verdict
        if back and own not in (None, back.player):
            back = None
        if own and self._paid and not may_see_verdict(self._paid, own, results_held=self._held):
            verdict = None
        return BetsPart(self._table, self._controls_of(own), back, verdict)

    def _controls_of(self, own: int | None) -> Controls | None:
        hand, controls = self._dealt, self._controls
        if hand is None or controls is None or own not in (None, controls.player):
            return None
        if own is None:
            return None if still_writing(self._event, hand) else controls
        opens = own_phone_may_act_from(self._event, hand, own)
        return None if opens == inf else replace(controls, opens=opens)


def hand_just_paid(event: Event, table: int) -> Hand | None:
    """Until the table is shown another card."""
    hand, progress = paid_hand(event, table), card_in_play(event, table)
    return hand if hand and progress and progress.card == hand.card else None


def _controls(betting: Betting, player: int) -> Controls:
    choices = betting.choices()
    assert choices is not None
    words = hand_text.choices_in_words(betting, choices)
    amounts = _amounts(betting, choices)
    shoves = choices.min_to is not None and amounts is None
    moves = (*choices.moves[:2], ActionKind.ALL_IN) if shoves else choices.moves[:2]
    return Controls(player, [Choice(move, words[move]) for move in moves], amounts)


def _amounts(betting: Betting, choices: Choices) -> Amounts | None:
    """None where there is no amount to choose."""
    least, most, chip = choices.min_to, choices.max_to, betting.stakes.smallest_chip
    if least is None or most is None or least == most:
        return None
    pot = betting.pot + choices.call
    sizes = ((tr("Half pot"), pot // 2), (tr("Pot"), pot))
    totals = ((label, betting.highest + size - size % chip) for label, size in sizes)
    usual = [
        (tr("Least", context="the smallest bet"), least),
        *(one for one in totals if least < one[1] < most),
        (tr("All-in"), most),
    ]
    move = ActionKind.RAISE if betting.highest else ActionKind.BET
    label = tr("Raise…") if betting.highest else tr("Bet…")
    confirm = hand_text.AMOUNT_WORDS[move](chips="{chips}")
    return Amounts(move, label, confirm, least, most, chip, usual)
