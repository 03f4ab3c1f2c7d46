"""Whether the organizer reveals the room's cards, and what the next press would do."""

from fermipoker.desk.commands.betting import AwardPots
from fermipoker.desk.commands.cards import DECK_IS_OUT, UncoverStep, next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.ending import AnnouncePlace
from fermipoker.desk.commands.links import SwitchPhones
from fermipoker.desk.commands.review import ShowReview
from fermipoker.prompts.round_flow import (
    in_place_of_a_count,
    in_place_of_a_question,
    outside_the_questions,
)
from fermipoker.prompts.task import Button
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.guess_window import still_writing
from fermipoker.tournament.play.hands import dealt_hand, room_is_playing
from fermipoker.tournament.play.kept_chips import to_act
from fermipoker.tournament.play.room_guesses import all_are_scored
from fermipoker.views.announcements import next_announcement
from fermipoker.views.dealt.hand_text import SHOW
from fermipoker.views.decks import title_with_deck
from fermipoker.views.directions import still_betting
from fermipoker.views.guesses.review import PART_WORDS, next_part
from fermipoker_words.messages import Message, tr

OWN_PACE = Message(
    "Tables play at their own pace. To reveal from here, change that under Settings."
)
_MOST_NAMED = 3
_CALLS = {  # by whether there are blinds, and whether it is the practice
    (False, False): Message("Call the antes for question {card}"),
    (False, True): Message("Call the antes for the practice question"),
    (True, False): Message("Call the blinds for question {card}"),
    (True, True): Message("Call the blinds for the practice question"),
}


def led_from_here(event: Event) -> bool:
    """Whether the organizer reveals the questions, and not each table for itself."""
    return event.phase is Phase.BEFORE or (event.plays_as_one and room_is_playing(event))


def coming_press(event: Event) -> Button | None:
    """The room's next step: part of a card, the end of a round, or a place on the podium."""
    if announcement := next_announcement(event):
        return Button(announcement, (AnnouncePlace(),))
    return _poker_press(event) if event.settings.format.has_chips else _lesson_press(event)


def _lesson_press(event: Event) -> Button | None:
    if own := outside_the_questions(event):
        return own
    if event.phase in (Phase.COUNT, Phase.FINISHED):
        return None
    return _uncovering(event) or review_press(event) or _revealing(event)


def _poker_press(event: Event) -> Button | None:
    if not led_from_here(event):
        return in_place_of_a_count(event)
    if again := _uncovering(event):
        return again
    for table in event.kept_tables if event.settings.seals_guesses else ():
        if not any(AwardPots(table).objections(event)):  # its payout has been undone
            return Button(tr("Pay the pot at table {table}", table=table), (AwardPots(table),))
    if event.settings.seals_guesses and (review := review_press(event)):
        return review
    if ending := in_place_of_a_question(event):
        return ending
    if (step := _revealing(event)) is None:
        start = Button(tr("End the practice and start the clock"), (Start(),))
        return start if _practice_is_over(event) else None
    if _no_page_yet(event):  # the question would be spent with nobody able to guess
        on = Button(tr("Turn the phones on"), (SwitchPhones(on=True),))
        return None if event.links.wanted else on
    return step


def _uncovering(event: Event) -> Button | None:
    covered = event.deck.covered and card_in_play(event, ROOM)
    return Button(tr("Show the step again"), (UncoverStep(),)) if covered else None


def _revealing(event: Event) -> Button | None:
    if (step := next_reveal(event, ROOM)) is None:
        return None
    practice = step.card == PRACTICE
    words = SHOW[step.step]
    if step.step is Step.ANTES:
        words = _CALLS[event.settings.variants.blinds, practice]
    elif step.step is Step.QUESTION:
        words = (
            Message("Show the practice question") if practice else Message("Show question {card}")
        )
    return Button(words(card=format_of(event).question_number(event, step.card)), (step,))


def review_press(event: Event) -> Button | None:
    """It is among the room's steps where guesses are sealed, and otherwise offered beside them."""
    if (coming := next_part(event)) is None:
        return None
    card, part = coming
    words = PART_WORDS[part]()
    if not led_from_here(event):
        words = f"{title_with_deck(event, card)}\n{words}"
    return Button(words, (ShowReview(card, part),))


def next_press(event: Event) -> str:
    """What the reveal key would do now, as in "Show hint 1". Empty if nothing."""
    press = coming_press(event)
    return press.words if press and not any(press.command.objections(event)) else ""


def main_press(event: Event) -> str:
    """What the main button of Play says. A lone table without chips turns its own cards."""
    dealt_here = len(event.floor.tables) == 1 and event.kept_tables and event.clock.started
    return "" if dealt_here else next_press(event)


def why_nothing_comes(event: Event) -> str:
    """For a press of the reveal key that has nothing to do."""
    if _no_page_yet(event):
        return tr("Nobody has their page yet. Wait, or change how they guess under Settings.")
    if event.phase is Phase.BEFORE:
        return tr("The practice question is over. Start the clock to go on.")
    if event.phase is Phase.COUNT:
        to_count = format_of(event).counts(event)
        return tr("The chips are being counted.") if to_count else tr("Type in the totals first.")
    if event.phase is Phase.FINISHED:
        return tr("The event is over.")
    if all_are_scored(event):
        return tr("That was the last question.")
    return DECK_IS_OUT() if led_from_here(event) else OWN_PACE()


def waiting_for(event: Event) -> str:
    """Who holds up the room's next step: a few players by name, or else their tables."""
    hands = filter(None, (dealt_hand(event, table) for table in event.kept_tables))
    late = {hand.table: who for hand in hands if (who := _awaited_in(event, hand))}
    players = [player for who in late.values() for player in who]
    if len(players) > _MOST_NAMED:
        return still_betting(list(late))
    return tr("Waiting for {names}.", names=event.names(players)) if players else ""


def _awaited_in(event: Event, hand: Hand) -> list[int]:
    turn = to_act(event, hand)
    return still_writing(event, hand) or ([turn] if turn else [])


def _no_page_yet(event: Event) -> bool:
    """Before the first card. A lone table can pass the laptop round; Estimates has none."""
    first = event.phase in (Phase.BEFORE, Phase.PLAY) and not event.deck.shown
    needed = event.settings.guess_on_phones and len(event.floor.tables) > 1
    return first and needed and not event.links.taken


def _practice_is_over(event: Event) -> bool:
    """For a room with no step left to show: whether no practice pot is still to be paid out."""
    in_a_hand = any(dealt_hand(event, table) for table in event.floor.tables)
    return event.phase is Phase.BEFORE and event.deck.practising and not in_a_hand
