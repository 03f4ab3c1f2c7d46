"""Which question the room can look back on, and which part of that comes next."""

from fermipoker.tournament.deck import ROOM, Card, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.play.room_guesses import all_are_scored
from fermipoker.tournament.play.spoilers import tables_play_apart
from fermipoker.tournament.results.estimates import guesses_at
from fermipoker.tournament.written_guesses import Review, ReviewPart
from fermipoker.views.leaders import leaders
from fermipoker.views.secrecy import LEAST_CROWD, is_played_out
from fermipoker_words.messages import Message

LEAST_TO_SHOW = 3  # guesses
PART_WORDS = {
    ReviewPart.GUESSES: Message("Show how the room guessed"),
    ReviewPart.WORKING: Message("Show how to estimate it"),
    ReviewPart.LEADERS: Message("Show who leads"),
}


def room_step(event: Event) -> tuple[int, int] | None:
    progress = event.deck.shown.get(ROOM)
    return (progress.card, int(progress.step)) if progress else None


def card_to_review(event: Event) -> Card | None:
    """The room's card once it is answered, or the furthest that all who hold it have played."""
    if event.phase not in (Phase.BEFORE, Phase.PLAY) or event.deck.covered:
        return None
    if tables_play_apart(event):
        slowest: dict[int, int] = {}  # by deck
        for table in event.floor.tables:
            deck, opened = event.deck_number(table), event.deck_at(table).opened(table)
            slowest[deck] = min(opened, slowest.get(deck, opened))
        cards = (Card(deck, n) for deck, last in slowest.items() for n in (last, last - 1) if n > 0)
        played = (card for card in cards if is_played_out(event, card))
        return max(played, key=lambda card: card.number, default=None)
    progress = card_in_play(event, ROOM)
    if progress is None or progress.step is not Step.ANSWER:
        return None
    betting = any(dealt_hand(event, table) for table in event.kept_tables)
    return None if betting else event.card(ROOM, progress.card)


def review_on_show(event: Event) -> Review | None:
    review = event.written.review
    current = review is not None and review.during == room_step(event) and not event.deck.covered
    return review if current and event.phase in (Phase.BEFORE, Phase.PLAY) else None


def next_part(event: Event) -> tuple[Card, ReviewPart] | None:
    """The card, and the part of its review that the room has yet to be shown."""
    card = card_to_review(event)
    question = None if card is None else event.question(card)
    if card is None or question is None:
        return None
    last = event.written.review
    shown = last.part if last and last.card == card else 0
    if not last and card in event.written.reviewed:
        return None
    rules = format_of(event)
    least = LEAST_CROWD if rules.guesses_twice else LEAST_TO_SHOW
    if not shown and len(guesses_at(event, card)) >= least:
        return card, ReviewPart.GUESSES
    if question.working and shown < ReviewPart.WORKING:
        return card, ReviewPart.WORKING
    if not rules.names_leaders_only or shown is ReviewPart.LEADERS or all_are_scored(event):
        return None
    return (card, ReviewPart.LEADERS) if leaders(event) else None
