"""What the dealer is to say now, and the step that moves the table on."""

from msgspec import Struct

from fermipoker.desk.commands.cards import Reveal, StartGuessClock, next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.dealing import DealHand
from fermipoker.prompts.dealer_table.fresh_start import starting_stacks
from fermipoker.prompts.room_reveal import coming_press, next_press, review_press
from fermipoker.prompts.round_flow import in_place_of_a_question
from fermipoker.prompts.task import Button, Errand
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.guess_window import card_to_seal, who_has_written
from fermipoker.tournament.play.hands import coming_hand, dealt_hand, hands_at, paid_hand
from fermipoker.tournament.play.kept_chips import (
    follows_the_room,
    is_fresh,
    shown_to,
    step_shown,
    to_act,
    unconfirmed,
    waiting_card,
)
from fermipoker.tournament.results.standings import victory
from fermipoker.views.dealt import hand_text
from fermipoker.views.results import HELD
from fermipoker.views.round_progress import last_question_was_played, table_is_through, table_notice
from fermipoker.views.secrecy import results_are_held
from fermipoker_words.messages import tr


class NextStep(Struct, frozen=True):
    prompt: str
    step: Button | None = None  # on the space bar
    aside: Button | None = None
    betting: bool = False


def next_step(event: Event, table: int, *, bet_anyway: bool = False) -> NextStep:
    """While the laptop goes round, bets are offered only with `bet_anyway`: one ends guessing."""
    if event.phase is Phase.FINISHED:
        return NextStep(f"{HELD if results_are_held(event) else victory(event)}.")
    if is_fresh(event, table):
        return _first_hand(event, table)
    hand = dealt_hand(event, table)
    if hand is None:
        return _between_hands(event, table)
    shown, turn = step_shown(event, hand), to_act(event, hand)
    state = f"{hand_text.state(event, hand, event.name)[0]}."
    if shown < hand.kept.step_due:
        return _to_reveal(event, table, hand, state)
    if turn is None or hand.kept.actions:
        return NextStep(state, betting=turn is not None)
    name = event.name(turn)
    prompt = tr("Everybody writes a guess. Then {name} acts first.", name=name)
    if event.settings.seals_guesses:
        waiting = [p for p, done in who_has_written(event, table, hand.card).items() if not done]
        prompt = tr("All guesses are sealed. {name} acts first.", name=name)
        if waiting:
            prompt = tr("Waiting for the guess of {names}.", names=event.names(waiting, most=4))
            passing = event.settings.gathering is Gathering.DEVICE and not bet_anyway
            if passing and card_to_seal(event, table) is not None:
                seal = Button(tr("Pass the laptop round"), errand=Errand.SEAL)
                bet = Button(tr("Bet without waiting"), errand=Errand.BET_ANYWAY)
                return NextStep(prompt, seal, _guess_clock(event, table, hand) or bet)
    return NextStep(prompt, aside=_guess_clock(event, table, hand), betting=True)


def showdown_is_due(event: Event, hand: Hand) -> bool:
    return step_shown(event, hand) is Step.ANSWER and hand.kept.betting().at_showdown


def stacks_are_in_doubt(event: Event, table: int) -> bool:
    return bool(unconfirmed(event, table)) and not is_fresh(event, table)


def _first_hand(event: Event, table: int) -> NextStep:
    prompt = tr("Everybody has {stack}.", stack=event.settings.stack)
    if hand := coming_hand(event, table, PRACTICE):
        prompt = " ".join([prompt, tr("{name} acts first.", name=event.name(hand.players[0]))])
    stacks = [starting_stacks(event, table)] if is_fresh(event, table) else []
    return NextStep(prompt, Button(tr("Begin the first question"), (*stacks, DealHand(table))))


def _between_hands(event: Event, table: int) -> NextStep:
    played = paid_hand(event, table)
    said = [hand_text.ending(event, played, event.name)] if played else []
    if event.phase is Phase.BEFORE:
        said.append(hand_text.PRACTICE_IS_FREE())
    if event.phase is Phase.BEFORE and event.is_round_the_laptop:
        return _before_the_start(event, table, played)
    rest = _rest_of_card(event, played) if played else None
    if ending := _end_of_play(event, table):
        return NextStep(" ".join([*said, ending.prompt]).strip(), ending.step, rest)
    if reasons := list(DealHand(table).objections(event)):
        return NextStep(" ".join([*said, reasons[0]]).strip(), aside=_for_the_room(event))
    if event.phase is Phase.PLAY and not hands_at(event, table).hands:
        return _first_hand(event, table)
    before = event.phase is Phase.BEFORE
    title = tr("Begin the practice question") if before else tr("Begin the next question")
    step = Button(title, (DealHand(table),))
    prompt = " ".join(said).strip() or tr("Ready for the next question.")
    return NextStep(prompt, step, rest or review_press(event))


def _before_the_start(event: Event, table: int, played: Hand | None) -> NextStep:
    start = Button(tr("Begin the first question"), (Start(), DealHand(table)))
    if played:
        ending = hand_text.ending(event, played, event.name)
        prompt = " ".join([ending, tr("That was practice: all chips go back.")]).strip()
        return NextStep(prompt, start, _rest_of_card(event, played))
    practice = Button(tr("Play a practice hand first"), (DealHand(table),))
    fresh = not event.deck.practising and not any(DealHand(table).objections(event))
    return NextStep(
        tr("Everybody has {stack}.", stack=event.settings.stack), start, practice if fresh else None
    )


def _end_of_play(event: Event, table: int) -> NextStep | None:
    """Where no further question is to be begun at this table, for now or for good."""
    notice, number = table_notice(event, table, event.full_names()), event.round.number
    if event.phase is Phase.COUNT:
        return NextStep("", Button(tr("Go to the count"), errand=Errand.LEAVE))
    if press := in_place_of_a_question(event):
        words = tr("Round {number} is over.", number=number)
        if last_question_was_played(event):
            words = tr("That was the last question.")
        return NextStep(words, press)
    if notice or (table_is_through(event, table) and not waiting_card(event, table)):
        return NextStep(notice or tr("This table has finished round {number}.", number=number))
    return None


def _to_reveal(event: Event, table: int, hand: Hand, state: str) -> NextStep:
    if follows_the_room(event):
        prompt = hand_text.WAITING_FOR[Step(step_shown(event, hand) + 1)]()
        return NextStep(prompt, aside=_for_the_room(event))
    reveal = next_reveal(event, shown_to(event, table, hand.card))
    step = Button(hand_text.SHOW[reveal.step](), (reveal,)) if reveal else None
    return NextStep(state, step, None if hand.kept.actions else _guess_clock(event, table, hand))


def _for_the_room(event: Event) -> Button | None:
    press = coming_press(event) if follows_the_room(event) and next_press(event) else None
    if not (press and next_reveal(event, ROOM)):
        return None
    return Button(tr("{action} (every table)", action=press.words), press.commands)


def _guess_clock(event: Event, table: int, hand: Hand) -> Button | None:
    start = StartGuessClock(shown_to(event, table, hand.card))
    if event.settings.variants.guess_clock is GuessClock.OFF or any(start.objections(event)):
        return None
    return Button(tr("Half have written: start the guess clock"), (start,))


def _rest_of_card(event: Event, played: Hand) -> Button | None:
    """After a win by folds, the table may still want to know."""
    table, card = played.table, played.card
    shown, audience = step_shown(event, played), shown_to(event, table, card)
    rest = tuple(Reveal(audience, card, step) for step in Step if step > shown)
    if not rest or follows_the_room(event) or any(rest[0].objections(event)):
        return None
    return Button(tr("Show the answer"), rest)
