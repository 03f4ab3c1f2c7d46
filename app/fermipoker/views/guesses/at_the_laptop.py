"""What a table that shares the organizer's screen is shown of its own guesses."""

from fermipoker.rules.numbers.spelling import range_with_unit
from fermipoker.tournament.deck import Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.play.kept_chips import step_shown
from fermipoker.tournament.results.estimates import guesses_at
from fermipoker.views.card import card_view
from fermipoker.views.guesses.own import outcome_of
from fermipoker_words.messages import tr


def peek(event: Event, table: int) -> str:
    """The guess of the player who has the laptop in order to act, if it was sealed on it."""
    hand = dealt_hand(event, table) if event.is_round_the_laptop else None
    if hand is None or (turn := hand.kept.betting().turn) is None:
        return ""
    player, card = hand.players[turn], event.card(table, hand.card)
    written, question = event.written.sealed(card).get(player), event.question(card)
    if not (written and written.guess and question) or written.on_own_phone:
        return ""
    guess = range_with_unit(written.guess, question.unit, locale=event.settings.locale)
    return tr("{name} wrote {guess}.", name=event.name(player), guess=guess)


def afterword(event: Event, hand: Hand) -> tuple[str, ...]:
    """Once the pot is paid and the answer known: the working, and how those who are out did."""
    if not hand.kept.after or step_shown(event, hand) is not Step.ANSWER:
        return ()
    card = event.card(hand.table, hand.card)
    written = event.written.sealed(card)
    along = (
        tr(
            "{name}, guessing along: {outcome}",
            name=event.name(guess.player),
            outcome=outcome_of(guess),
        )
        for guess in guesses_at(event, card)
        if guess.on_the_side
        and guess.player in written
        and written[guess.player].table == hand.table
    )
    return *card_view(event, card, Step.ANSWER).working, *along
