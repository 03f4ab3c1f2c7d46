"""A player's own page in Estimates: their two guesses, and their own points alone."""

from msgspec import UNSET
from msgspec.structs import replace

from fermipoker.tournament.deck import PRACTICE_CARD, ROOM, Card, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.guess_window import being_written
from fermipoker.tournament.play.room_guesses import two_guesses
from fermipoker.tournament.players import Status
from fermipoker.views.estimates_words import BLANK
from fermipoker.views.guesses.figures import points_text
from fermipoker.views.guesses.hints import revision
from fermipoker.views.guesses.own import outcome_of
from fermipoker.views.phone.common import ClockPart, RoomFacts
from fermipoker.views.phone.player import ELSEWHERE, TYPE, PlayerPage, player_page
from fermipoker_words.messages import tr


def estimates_page(event: Event, player: int, clock: ClockPart, facts: RoomFacts) -> PlayerPage:
    """The clock, the card and their name are as in any format."""
    page = player_page(event, player, clock, facts)
    page = replace(page, move=None, bets=UNSET, result="")
    if (writing := page.writing) is None or page.card is None:
        title, detail = _between_questions(event, player, page)
        return replace(page, title=title, detail=detail)
    card, step, reading = event.card(ROOM, writing.card), page.card.step, writing.reading
    first, last = two_guesses(event, card, player) or (None, None)
    writing.sealed = player in being_written(event, card) if writing.open else last is not None
    if first and reading and writing.open and not writing.sealed:
        writing.keep = first.text
    if step is Step.ANSWER:
        title, detail = _scored(event, player, card, reading)
        writing.reading = ""  # it now stands in the detail
    elif player in event.authors_of(ROOM, card.number):
        return page
    elif step is Step.HINT_1:
        title, detail = tr("One more hint is coming"), tr("Then you can guess once more.")
        if not first:
            detail = tr("No first guess came from you. You can still guess after that hint.")
    elif writing.sealed:
        until = tr("You can change it until the answer.")
        if step is Step.QUESTION:
            until = tr("You can change it until the first hint.")
        title, detail = tr("Your guess is in"), until if writing.open else ""
    elif first:
        title = tr("Guess again, or keep it")
        detail = tr("Your first guess: {guess}", guess=reading) if reading else ELSEWHERE()
    else:
        title, detail = TYPE[event.settings.variants.guess](), ""
    return replace(page, title=title, detail=detail)


def _scored(event: Event, player: int, card: Card, reading: str) -> tuple[str, str]:
    """`reading` is empty unless this device may be shown their last guess."""
    points, own = event.estimates.points.get(card, {}).get(player), revision(event, card, player)
    wrote = tr("Your guess: {guess}.", guess=reading) + f" {own.verdict}" if own and reading else ""
    if card == PRACTICE_CARD:
        outcome = outcome_of(own.last) if own and reading else tr("Practice question")
        return outcome, f"{wrote} {tr('The practice does not count.')}".strip()
    if points is None:
        return tr("No points this time"), ""
    title = tr("Points for this question: {points}", points=points_text(points))
    if player in event.authors_of(ROOM, card.number):
        return title, tr("As its author, you get the room's middle score.")
    return title, wrote if own else BLANK()


def _between_questions(event: Event, player: int, page: PlayerPage) -> tuple[str, str]:
    if event.phase is Phase.FINISHED or event.players[player].status is Status.EXPECTED:
        return page.title, page.detail
    if event.phase is Phase.COUNT:
        return tr("That was the last question"), tr("The results are coming.")
    title = tr("You are in", context="signed in")
    return title, tr("The question will appear here. No searching, no calculator.")
