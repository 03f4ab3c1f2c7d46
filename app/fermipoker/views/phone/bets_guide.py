"""What a table does now where the program keeps its chips, and what its players are told."""

from fermipoker.tournament.deck import PRACTICE, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import Hand, Stage
from fermipoker.tournament.play.guess_window import still_writing, writing_is_open
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.play.kept_chips import (
    lacks_its_hand,
    to_act,
)
from fermipoker.tournament.play.table_play import Moment
from fermipoker.views.dealt import hand_text
from fermipoker.views.phone.bets import hand_just_paid
from fermipoker.views.phone.common import RoomFacts
from fermipoker.views.phone.guide import (
    SHOWDOWN_PLACE,
    Guide,
    GuideAction,
    Offers,
    between_questions,
    guide_for,
    reveal_button,
    track,
    waiting,
)
from fermipoker.views.round_progress import table_notice, why_no_new_question
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed


def stopped() -> tuple[str, str]:
    return tr("Play has stopped"), tr("Every stack is known, so there is nothing to count.")


def bets_guide(
    event: Event, table: int, moment: Moment | None, offers: Offers, facts: RoomFacts
) -> Guide:
    hand = dealt_hand(event, table)
    if hand is None:
        return _between_hands(event, table, offers, facts)
    if writing_is_open(event, table, hand.card):
        guide = guide_for(event, table, moment, offers, facts)
        guide.actions[:1] = closing = _close_the_guesses(event, hand, facts)
        if not closing and event.settings.seals_guesses:
            guide.title, guide.detail = (
                hand_text.state(event, hand, facts.name)[0],
                tr("All guesses are sealed."),
            )
        return guide
    step = hand_text.step_to_draw(event, hand)
    guide = Guide(
        "betting" if step else "antes", *hand_text.state(event, hand, facts.name), card=hand.card
    )
    guide.place, guide.track = step, track(event)
    if step < hand.kept.step_due and offers.next:
        guide.actions = [reveal_button(hand_text.SHOW[offers.next.step](), offers.next, "primary")]
    elif step < hand.kept.step_due:
        guide.detail = hand_text.WAITING_FOR[Step(step + 1)]()
    elif hand.kept.betting().turn is None and event.settings.seals_guesses:
        guide.actions = [GuideAction(tr("Pay the pot"), {"do": "pay"}, "primary")]
    return guide


def own_prompt(event: Event, table: int, player: int, facts: RoomFacts) -> tuple[str, str] | None:
    """A title and a detail for a player's own page. None where the betting has nothing to say."""
    hand, paid = dealt_hand(event, table), hand_just_paid(event, table)
    if hand is None:
        if event.phase is Phase.COUNT and event.keeps_chips(table):
            return stopped()
        return _ending(event, paid, facts) if paid and event.phase is not Phase.FINISHED else None
    if not writing_is_open(event, table, hand.card):
        title, detail = hand_text.state(event, hand, facts.name)
        return (tr("Your turn") if to_act(event, hand) == player else title), detail
    missing = still_writing(event, hand)
    if to_act(event, hand) != player or player in missing:
        return None
    if missing:
        names = listed(map(facts.name, missing), most=3)
        return tr("Your guess is sealed"), tr("Still to write: {names}", names=names)
    return tr("Your turn"), tr("You act first, and that closes the guesses.")


def _close_the_guesses(event: Event, hand: Hand, facts: RoomFacts) -> list[GuideAction]:
    """Once all have written, the first action does it. There is no way back."""
    request: dict[str, int | str] = {"do": "stage", "card": hand.card, "stage": Stage.BETTING}
    if missing := still_writing(event, hand):
        names = listed(map(facts.name, missing), most=3)
        label = tr("Hold to go on with no guess from {names}", names=names)
        return [GuideAction(label, request, hold=True)]
    return [] if to_act(event, hand) else [GuideAction(tr("All have written"), request, "primary")]


def _between_hands(event: Event, table: int, offers: Offers, facts: RoomFacts) -> Guide:
    if event.phase is Phase.COUNT and table in event.floor.tables:
        return waiting(*stopped())
    paid, notice = hand_just_paid(event, table), table_notice(event, table, facts.names)
    onward, why = offers.next_question, notice or offers.why
    if not notice and lacks_its_hand(event, table):
        deal = GuideAction(tr("Deal it"), {"do": "deal"}, "primary")
        return Guide("ready", tr("No hand has been dealt for this question"), actions=[deal])
    if not notice and why_no_new_question(event, table):
        why = tr("Round {number} is over here. Wait for the organizer.", number=event.round.number)
    if paid is None or event.phase is Phase.FINISHED or table not in event.floor.tables:
        return between_questions(event, table, Offers(onward, why=why), facts)
    title, detail = _ending(event, paid, facts)
    guide = Guide("over", title, card=paid.card, place=SHOWDOWN_PLACE, track=track(event))
    if onward:
        guide.actions.append(reveal_button(tr("Next question"), onward, "primary"))
    if offers.next and offers.next.card == paid.card:
        guide.actions.append(reveal_button(hand_text.SHOW[offers.next.step](), offers.next))
    guide.detail = detail or ("" if onward else why)
    return guide


def _ending(event: Event, paid: Hand, facts: RoomFacts) -> tuple[str, str]:
    title = hand_text.ending(event, paid, facts.name).removesuffix(".") or tr("The pot is paid")
    return title, hand_text.PRACTICE_IS_FREE() if paid.card == PRACTICE else ""
