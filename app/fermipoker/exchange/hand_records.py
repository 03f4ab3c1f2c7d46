"""A hand as one line of JSON: written by the dealer's table, played by `fermipoker hands`."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

import msgspec

from fermipoker import limits
from fermipoker.exchange.json_lines import object_in
from fermipoker.refusal import Refusal
from fermipoker.rules.actions import Action, ActionKind, Stakes
from fermipoker.rules.betting import Betting
from fermipoker.rules.judge import judge_hand, stacks_after
from fermipoker.rules.mirrors import Guess, Mirror, lay_mirror, must_show
from fermipoker.rules.numbers.parsing import read_number
from fermipoker.rules.numbers.readings import read_against
from fermipoker.rules.numbers.spelling import as_exact_text
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import GuessKind, Scale, Variants
from fermipoker_words.messages import tr

_MOST_PLAYERS = 200

_Chips = Annotated[int, msgspec.Meta(gt=0, le=limits.CHIP_AMOUNT)]
_MOVES = {move.value.replace("-", ""): move for move in ActionKind}


class _Rules(msgspec.Struct):
    ante: _Chips
    blinds: bool = False
    guess: GuessKind = GuessKind.RANGE
    scale: Scale = Scale.LINEAR
    mirror: bool = False
    smallest_chip: _Chips = 25


class _Player(msgspec.Struct, omit_defaults=True):
    name: Annotated[str, msgspec.Meta(min_length=1)]
    stack: _Chips
    guess: Any = None
    mirror: str | None = None


class _Record(msgspec.Struct, kw_only=True):
    id: Any = None
    rules: _Rules
    answer: Any = None
    players: Annotated[list[_Player], msgspec.Meta(max_length=_MOST_PLAYERS)]
    actions: list[Any] = []


def hand_line(
    hand_id: str,
    hand: Betting,
    guesses: Sequence[Guess],
    answer: Fraction | None,
    variants: Variants,
) -> str:
    """The hand as `play_line` reads it, given that no two players have the same name.

    A guess or answer that was never shown may be None.
    """
    names, stakes = hand.names, hand.stakes
    record = _Record(
        id=hand_id,
        rules=_Rules(
            ante=stakes.ante,
            blinds=stakes.blinds,
            guess=variants.guess,
            scale=variants.scale,
            mirror=variants.mirror,
            smallest_chip=stakes.smallest_chip,
        ),
        answer=None if answer is None else as_exact_text(Range(answer, answer)),
        players=[
            _written_player(name, stack, guess, names)
            for name, stack, guess in zip(names, hand.starting_stacks, guesses, strict=True)
        ],
        actions=[_written_action(action, names) for action in hand.actions],
    )
    return msgspec.json.encode(record).decode()


def play_line(line: str) -> dict[str, Any]:
    """The hand's id with its stacks, its next turn, its refused action, or an error."""
    hand_id = None
    try:
        fields = object_in(line)
        if isinstance(fields.get("id"), list | dict):
            raise Refusal("A hand's id is a text or a number.")
        hand_id = fields.get("id")
        return {"id": hand_id, **_played(msgspec.convert(fields, _Record))}
    except msgspec.ValidationError as fault:
        return {"id": hand_id, "error": f"That is not a hand. {fault}."}
    except Refusal as refusal:
        return {"id": hand_id, "error": str(refusal)}


def _written_player(name: str, stack: int, guess: Guess, names: Sequence[str]) -> _Player:
    if isinstance(guess, Mirror):
        return _Player(name, stack, mirror=names[guess.seat])
    return _Player(name, stack, guess=as_exact_text(guess) if guess else "")


def _written_action(action: Action, names: Sequence[str]) -> list[str | int]:
    amount = [action.to] if action.move in (ActionKind.BET, ActionKind.RAISE) else []
    return [names[action.seat], action.move.value, *amount]


def _played(record: _Record) -> dict[str, Any]:
    names, rules = [player.name for player in record.players], record.rules
    if len(set(names)) < len(names):
        raise Refusal("Two players have the same name, so their actions cannot be told apart.")
    stakes = Stakes(rules.ante, rules.smallest_chip, rules.blinds)
    hand = Betting(stakes, [player.stack for player in record.players], names)
    for index, action in enumerate(record.actions):
        try:
            hand.play(_action(action, names))
        except Refusal as refusal:
            return {"refused": index, "reason": str(refusal)}
    choices = hand.choices()
    if choices is None:
        return _settled(record, hand)
    amounts = {"call": choices.call, "min_to": choices.min_to, "max_to": choices.max_to}
    return {"next": {"player": names[choices.seat], "round": hand.round, **amounts}}


def _action(written: Any, names: Sequence[str]) -> Action:
    if not isinstance(written, list) or len(written) not in (2, 3):
        raise Refusal('An action is written like ["Ada", "check"] or ["Ada", "bet", 100].')
    name, word, *amount = written
    move = _MOVES.get("".join(filter(str.isalpha, word.lower())) if isinstance(word, str) else "")
    if move is None:
        raise Refusal(f"An action is one of {', '.join(ActionKind)}.")
    if move not in (ActionKind.BET, ActionKind.RAISE):
        return Action(_seat(name, names), move)
    try:
        (total,) = msgspec.convert(amount, tuple[_Chips])
    except msgspec.ValidationError:
        raise Refusal(f"A {move} needs its total for the round, in whole chips.") from None
    return Action(_seat(name, names), move, total)


def _seat(name: Any, names: Sequence[str]) -> int:
    if name not in names:
        who = f"“{name}”" if isinstance(name, str) else "that"
        raise Refusal(f"Nobody at this table is called {who}.")
    return names.index(name)


def _settled(record: _Record, hand: Betting) -> dict[str, Any]:
    rules, names = record.rules, hand.names
    variants = Variants(rules.guess, rules.scale, rules.mirror, rules.blinds)
    guesses: list[Guess] = []
    faults = {}
    for seat, player in enumerate(record.players):
        try:
            guesses.append(_guess(player, names, variants))
        except Refusal as refusal:
            guesses.append(None)
            faults[seat] = str(refusal)
    try:
        answer = read_number(_text(record.answer), ".") if hand.at_showdown else Fraction(0)
    except Refusal as refusal:
        raise Refusal(tr("The answer cannot be read."), *refusal.reasons) from None
    verdict = judge_hand(hand, guesses, answer, variants)
    shown = must_show(guesses, hand.folded)
    return {
        "stacks": dict(zip(names, stacks_after(hand, verdict), strict=True)),
        "pots": [
            {
                "amount": pot.amount,
                "winners": dict(
                    zip([names[seat] for seat in pot.winners], pot.shares, strict=True)
                ),
                "ruling": pot.sentence,
            }
            for pot in verdict.rulings
        ],
        "invalid": {names[seat]: faults[seat] for seat in shown if seat in faults},
    }


def _guess(player: _Player, names: Sequence[str], variants: Variants) -> Guess:
    if player.mirror is None:
        return read_against(_text(player.guess), "", variants.guess, decimal_mark=".").range
    return lay_mirror(player.name, _seat(player.mirror, names), variants, spent=False)


def _text(value: Any) -> str:
    """Numbers belong in strings, but a bare one is clear enough."""
    return str(value) if isinstance(value, str | int | Decimal) else ""
