"""A dealt hand in words: its title, its betting and how it ended."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from fermipoker.rules.actions import Action, ActionKind, Choices
from fermipoker.rules.betting import Betting
from fermipoker.rules.judge import Contestant
from fermipoker.rules.ranges import Range
from fermipoker.tournament.deck import PRACTICE, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Bets, Hand
from fermipoker.tournament.log.labels import Label, named
from fermipoker.tournament.play.hands import hands_at, held_by_seat
from fermipoker.tournament.play.kept_chips import step_shown, to_act
from fermipoker.views.card import CardView, card_title
from fermipoker.views.names import Name
from fermipoker.views.showdown import Showdown
from fermipoker.views.stakes import Stake
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

PRACTICE_IS_FREE = Message("The practice counts for nothing: all chips go back.")
AMOUNT_WORDS = {
    ActionKind.BET: Message("Bet {chips}"),
    ActionKind.RAISE: Message("Raise to {chips}"),
}
SHOW = {
    Step.ANTES: Message("Show the next card"),
    Step.QUESTION: Message("Show the question"),
    Step.HINT_1: Message("Show hint 1"),
    Step.HINT_2: Message("Show hint 2"),
    Step.ANSWER: Message("Show the answer"),
}
WAITING_FOR = {
    Step.QUESTION: Message("Waiting for the room to be shown the question."),
    Step.HINT_1: Message("Waiting for the room to be shown hint 1."),
    Step.HINT_2: Message("Waiting for the room to be shown hint 2."),
    Step.ANSWER: Message("Waiting for the room to be shown the answer."),
}
VERBS = {  # by the key of the action's label
    "folds": Message("folds", context="under a player's name"),
    "checks": Message("checks", context="under a player's name"),
    "calls": Message("calls", context="under a player's name"),
    "bets": Message("bets", context="under a player's name"),
    "raises": Message("raises", context="under a player's name"),
    "all_in": Message("all-in"),
}
_ANTES_IN, _BLINDS_IN = Message("The antes are in the pot."), Message("The blinds are in the pot.")
_ARE_OUT = Message("{names} is out.", "{names} are out.")
GUESS_ALONG = Message(
    "{names} will guess along until the round ends.",
    "{names} will guess along until the round ends.",
)


class ActionText(NamedTuple):
    round: int
    seat: int
    label: Label


def title(hand: Hand) -> str:
    played_for = Stake(hand.kept.stakes.ante, hand.kept.stakes.blinds)
    return CardView(hand.card, Step.ANTES, stake=played_for).heading


def action_label(hand: Betting, action: Action) -> Label:
    """For the action that is next in this hand."""
    seat, move = action.seat, action.move
    if move is ActionKind.CALL:
        return named("calls", chips=min(hand.highest - hand.bets[seat], hand.stacks[seat]))
    if move is ActionKind.ALL_IN:
        return named("all_in", chips=hand.bets[seat] + hand.stacks[seat])
    if move in (ActionKind.BET, ActionKind.RAISE):
        return named("raises" if hand.highest else "bets", chips=action.to)
    return named("checks" if move is ActionKind.CHECK else "folds")


def actions_told(bets: Bets) -> Iterator[ActionText]:
    betting = Betting(bets.stakes, bets.stacks, [""] * len(bets.stacks))
    for action in bets.actions:
        yield ActionText(betting.round, action.seat, action_label(betting, action))
        betting.play(action)


def betting_lines(event: Event, hand: Hand) -> str:
    """One line for each round."""
    names = [event.name(player) for player in hand.players]
    return "\n".join(
        tr(
            "Round {number}: {actions}.",
            number=number,
            actions=", ".join(told.label.words(names[told.seat]) for told in actions),
        )
        for number, actions in groupby(actions_told(hand.kept), lambda told: told.round)
    )


def last_action(hand: Hand, name: Name) -> str:
    """As in "Ada calls 50"."""
    betting, action = hand.kept.before_last.betting(), hand.kept.actions[-1]
    return action_label(betting, action).words(name(hand.players[action.seat]))


def choices_in_words(betting: Betting, choices: Choices) -> dict[ActionKind, str]:
    """The buttons that need no amount."""
    stack = betting.stacks[choices.seat]
    call = tr("Call {chips}", context="betting", chips=choices.call)
    return {
        ActionKind.FOLD: tr("Fold", context="betting"),
        ActionKind.CHECK: tr("Check", context="betting"),
        ActionKind.CALL: tr("Call {chips}, all-in", chips=stack) if choices.call == stack else call,
        ActionKind.ALL_IN: tr("All-in {chips}", chips=betting.bets[choices.seat] + stack),
    }


def state(event: Event, hand: Hand, name: Name) -> tuple[str, str]:
    """Where a hand in progress stands, as a title, and the sentence that goes with it."""
    betting, shown = hand.kept.betting(), step_shown(event, hand)
    last = f"{last_action(hand, name)}." if hand.kept.actions else ""
    if player := to_act(event, hand):
        same_round = hand.kept.before_last.betting().round == betting.round
        return tr("{name} to act", name=name(player)), last if same_round else ""
    if shown is Step.ANTES:
        paid = _BLINDS_IN if betting.stakes.blinds else _ANTES_IN
        return tr("{question} is next", question=card_title(hand.card)), paid()
    if shown >= hand.kept.step_due:
        how = "" if event.settings.seals_guesses else tr("Type the guesses on the laptop.")
        return tr("Showdown"), how
    if betting.turn is None:
        return tr("No more bets can be made"), last
    return tr("Betting round {round} is over", round=betting.round - 1), last


def step_to_draw(event: Event, hand: Hand) -> Step:
    """While the betting goes on, a hint that the room has been shown waits for its round."""
    shown = step_shown(event, hand)
    return shown if hand.kept.after else min(shown, hand.kept.step_due)


def ending(event: Event, played: Hand, name: Name) -> str:
    """Who is out, or who won by folds. Empty where the verdict says all."""
    out = [name(p) for p, chips in zip(played.players, played.kept.after, strict=True) if not chips]
    if not out or played.card == PRACTICE:
        return win_by_folds(played, name) if played.kept.betting().won_by_folds else ""
    return without_chips(event, out)


def without_chips(event: Event, names: list[str]) -> str:
    """What becomes of those who have lost their last chip."""
    words = _ARE_OUT if format_of(event).eliminates else GUESS_ALONG
    return words(names=listed(names, most=6), count=len(names))


def win_by_folds(hand: Hand, name: Name) -> str:
    betting = hand.kept.betting()
    winner = name(hand.players[betting.folded.index(False)])
    return tr(
        "{winner} wins {chips}: everybody else folded.", winner=winner, chips=betting.at_stake
    )


def showdown_of(
    event: Event, hand: Hand, typed: dict[int, Range] | None = None, name: Name | None = None
) -> Showdown | None:
    """As it was judged, or with the `typed` guesses as it would be. None after a win by folds."""
    judged = hands_at(event, hand.table).showdowns.get(hand.card) if typed is None else None
    betting, question = hand.kept.betting(), event.deck_at(hand.table).question(hand.card)
    if question is None or not betting.at_showdown:
        return None
    guesses = {one.player: one.guess for one in judged.shown if one.guess} if judged else typed
    held = held_by_seat(event, hand, guesses or {})
    seats = zip(
        map(name or event.name, hand.players), held, betting.paid, betting.folded, strict=True
    )
    entries = tuple(Contestant(*seat) for seat in seats)
    variants = judged.variants if judged else event.settings.variants
    chip, locale = betting.stakes.smallest_chip, event.settings.locale
    return Showdown(entries, question.answer, variants, chip, question, locale)
