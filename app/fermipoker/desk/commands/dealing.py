"""Taking a table onto the screen, and beginning its hands."""

from collections.abc import Iterator
from math import gcd

from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import Change, Command
from fermipoker.desk.commands.cards import DECK_IS_OUT, PRACTICE_COMES_FIRST, why_no_deal
from fermipoker.rules.actions import Stakes
from fermipoker.rules.rotation import order_from
from fermipoker.tournament.deck import PRACTICE, ROOM, Progress, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import AntesCalled
from fermipoker.tournament.outcomes.chips import StacksCounted
from fermipoker.tournament.outcomes.dealing import (
    DealingBegan,
    DealingEnded,
    HandCalledOff,
    HandDealt,
)
from fermipoker.tournament.outcomes.floor import OpenersChosen
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.guess_window import writing_is_open
from fermipoker.tournament.play.hands import (
    coming_hand,
    dealt_hand,
    hand_in_progress,
    hand_under_way,
    is_void,
    may_have_ended,
)
from fermipoker.tournament.play.kept_chips import (
    exact_stack,
    follows_the_room,
    shown_to,
    waiting_card,
    with_chips,
)
from fermipoker.views.directions import must_finish
from fermipoker.views.end_time import is_last_question
from fermipoker_words.messages import Message, tr

NO_HAND = Message("No hand is being played at this table.")


class ConfirmStacks(Command, frozen=True):
    """Puts the table on the screen, if it is not there yet, with everybody's chips."""

    table: int
    chips: dict[int, int]
    opener: int | None = None  # None leaves the first to act as it is

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_with_chips(event)
        yield from checks.only_in(event, Phase.PLAY)
        yield from checks.open_table(event, self.table)
        yield from _between_hands(event, self.table)
        hand = hand_under_way(event, self.table)
        betting = hand and not hand.bets and not writing_is_open(event, hand.table, hand.card)
        if hand and betting and not may_have_ended(event, hand):
            yield must_finish([self.table])
        players = with_chips(event, self.table)
        if missing := [player for player in players if player not in self.chips]:
            yield tr("The stack is missing for {names}.", names=event.names(missing, most=4))
        if not self.chips.keys() <= set(players) or self.opener not in (None, *players):
            yield tr("Only those who sit at table {table} can be dealt in.", table=self.table)
            return
        if broke := [player for player, chips in self.chips.items() if not chips]:
            yield tr(
                "A stack can't be 0. First note that {names} lost every chip.",
                names=event.names(broke, most=4),
            )
        yield from checks.chip_amounts(self.chips.values())
        unit = event.smallest_chip
        if odd := [player for player, chips in self.chips.items() if chips % unit]:
            yield tr(
                "Chips of {unit} can't make the stack of {names}.",
                unit=unit,
                names=event.names(odd, most=4),
            )

    def decide(self, event: Event) -> Change:
        outcomes: list[Outcome] = [DealingBegan(self.table)] if event.settings.real_chips else []
        outcomes.append(StacksCounted(self.chips))
        if self.opener is not None and self.opener != event.floor.openers.get(self.table):
            outcomes.append(OpenersChosen({self.table: self.opener}))
        return Change(named("confirm_stacks", table=self.table), outcomes)


class UseRealChips(Command, frozen=True):
    table: int

    def objections(self, event: Event) -> Iterator[str]:
        if not event.settings.real_chips:
            yield tr("This event is played without chips.")
        elif self.table not in event.dealt:
            yield tr("Table {table} already plays with real chips.", table=self.table)
        yield from _between_hands(event, self.table)

    def decide(self, event: Event) -> Change:
        return Change(named("real_chips", table=self.table), [DealingEnded(self.table)])


class DealHand(Command, frozen=True):
    """Takes the antes. The question itself is revealed as a step of its own."""

    table: int

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_with_chips(event)
        if not_now := list(checks.only_in(event, Phase.BEFORE, Phase.PLAY)):
            yield from not_now
            return
        yield from _between_hands(event, self.table)
        yield from checks.open_table(event, self.table)
        yield from why_no_deal(event, self.table, _card_to_deal(event, self.table) or PRACTICE)
        if event.phase is Phase.BEFORE:
            if event.deck.practice is None:
                yield tr("There is no practice question.")
            elif event.deck.furthest:
                yield PRACTICE_COMES_FIRST()
        elif waiting_card(event, self.table) is None:
            if _unseen_card(event, self.table) is None:
                yield DECK_IS_OUT()
            elif follows_the_room(event):
                yield tr(
                    "The tables play together, so this one waits for the room's next question."
                )

    def decide(self, event: Event) -> Change:
        table, card = self.table, _card_to_deal(event, self.table)
        assert card is not None
        begun, progress = card in (PRACTICE, waiting_card(event, table)), card_in_play(event, table)
        ante = progress.ante if progress and begun and card else event.ante_for(table, card)
        label = named("deal_practice" if card == PRACTICE else "deal", card=card, table=table)
        opening = [] if begun else [_call_for_antes(event, table, card)]
        return Change(label, [*opening, _deal(event, table, card, ante)])


class VoidQuestion(Command, frozen=True):
    """The next card replaces it. Antes and blinds stay in; bets and Mirror cards go back."""

    table: int

    def objections(self, event: Event) -> Iterator[str]:
        hand = dealt_hand(event, self.table)
        if hand is None:
            yield NO_HAND()
        elif hand.card == PRACTICE:
            yield tr("There is only one practice question.")
        elif event.phase is not Phase.PLAY:
            yield tr("Play has stopped. Finish the hand, or call it off.")
        elif is_void(event, hand):
            yield tr("The question has been voided already: wait for the room's next one.")
        elif (card := self._replacement(event, hand)) is None:
            yield DECK_IS_OUT()
        elif len(set(hand.players) - event.authors_of(self.table, card)) < 2:
            yield tr("Too few of its players could play the next question. Call the hand off.")

    def decide(self, event: Event) -> Change:
        table, hand = self.table, hand_in_progress(event, self.table)
        card = self._replacement(event, hand)
        assert card is not None
        waits = follows_the_room(event) or card <= event.deck_at(table).opened(table)
        opening = [] if waits else [_call_for_antes(event, table, card)]
        seats = zip(hand.order.seats, hand.players, strict=True)
        playing = {seat: p for seat, p in seats if p not in event.authors_of(table, card)}
        order = order_from(hand.order.seats[0], playing)
        stacks = tuple(hand.kept.stacks[hand.players.index(player)] for player in order.players)
        afresh = HandDealt(table, card, order, hand.kept.stakes, stacks)
        return Change(named("void", card=hand.card, table=table), [*opening, afresh])

    def _replacement(self, event: Event, hand: Hand) -> int | None:
        waiting = waiting_card(event, self.table)
        return waiting if waiting and waiting > hand.card else _unseen_card(event, self.table)


class CallOffHand(Command, frozen=True):
    """Every chip goes back, the antes too."""

    table: int

    def objections(self, event: Event) -> Iterator[str]:
        if dealt_hand(event, self.table) is None:
            yield NO_HAND()

    def decide(self, event: Event) -> Change:
        return Change(named("call_off", table=self.table), [HandCalledOff(self.table)])


def _between_hands(event: Event, table: int) -> Iterator[str]:
    if dealt_hand(event, table):
        yield tr("A hand is being played. Finish it or call it off first.")


def _card_to_deal(event: Event, table: int) -> int | None:
    if event.phase is Phase.BEFORE:
        return PRACTICE
    return waiting_card(event, table) or _unseen_card(event, table)


def _unseen_card(event: Event, table: int) -> int | None:
    return event.next_card(shown_to(event, table))


def _call_for_antes(event: Event, table: int, card: int) -> Outcome:
    where = shown_to(event, table)
    last = where == ROOM and is_last_question(event)
    progress = Progress(card, Step.ANTES, event.ante_for(where, card), last=last)
    return AntesCalled(where, progress, (), event.deck_number(table))


def _deal(event: Event, table: int, card: int, ante: int) -> HandDealt:
    hand = coming_hand(event, table, card)
    assert hand is not None
    stacks = tuple(exact_stack(event, player) or 0 for player in hand.players)
    return HandDealt(table, card, hand.order, _stakes(event, ante, stacks), stacks)


def _stakes(event: Event, ante: int, stacks: tuple[int, ...]) -> Stakes:
    """An ante that was called before a colour-up, or an odd count, must still be payable."""
    blinds = event.settings.variants.blinds
    return Stakes(ante, gcd(event.smallest_chip, ante // 2 if blinds else ante, *stacks), blinds)
