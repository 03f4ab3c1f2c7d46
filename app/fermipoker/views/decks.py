"""The event's decks and cards by name."""

from fermipoker.tournament.deck import Card
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.views.card import card_title
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed


def deck_name(event: Event, deck: int) -> str:
    """After the tables that play it."""
    if len(event.decks) == 1:
        return tr("All tables")
    tables = [str(t) for t in sorted({1, *event.table_decks}) if event.deck_number(t) == deck]
    if not tables:  # they have gone on together
        return tr("Deck {number}", number=deck + 1)
    return tr("Table {tables}", "Tables {tables}", count=len(tables), tables=listed(tables, most=4))


def question_title(event: Event, card: int) -> str:
    """Where a skipped card's number has gone to the next, it has none."""
    number, following = (format_of(event).question_number(event, n) for n in (card, card + 1))
    return tr("Skipped question") if number == following else card_title(number)


def title_with_deck(event: Event, card: Card) -> str:
    """A card's title, for where those of several decks stand together."""
    title = question_title(event, card.number)
    return f"{deck_name(event, card.deck)} · {title}" if event.decks[1:] and card.number else title


def offers_waiting(event: Event) -> str:
    """The players' questions that will not be played unless the host takes them."""
    waiting = len(event.offered.waiting) if event.phase in (Phase.BEFORE, Phase.PLAY) else 0
    words = tr(
        "{count} question from the players.", "{count} questions from the players.", count=waiting
    )
    return words if waiting else ""
