"""The documents that can be printed, and which of them an event needs."""

from collections.abc import Iterator
from enum import StrEnum

from fermipoker.desk.chip_plan import chip_plan
from fermipoker.refusal import Refusal
from fermipoker.tournament.deck import Deck
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.settings import Pace
from fermipoker.tournament.standings import places

_PODIUM = 3
_BLANK_QUESTIONS = 3
_TABLES_A_CHART = 5
_CROWD = 30  # more players than this would queue at a seat list


class Document(StrEnum):
    """In the order of printing, which keeps answers well away from the first pages."""

    CHECKLIST = "checklist"
    ANNOUNCEMENT = "announcement"
    SCRIPT = "script"
    RULES = "rules"
    CHART = "chart"
    TABLE_NUMBERS = "table-numbers"
    MARKERS = "markers"
    MIRROR_CARDS = "mirror-cards"
    GUESS_SHEETS = "guess-sheets"
    SEATS_BY_NAME = "seats-by-name"
    SEATS_BY_TABLE = "seats-by-table"
    TICKETS = "tickets"
    CARDS = "cards"
    CASUAL_CARDS = "casual-cards"
    BLANK_CARDS = "blank-cards"
    ALIGNMENT = "alignment"
    ANSWER_KEY = "answer-key"
    RESULTS = "results"
    CERTIFICATES = "certificates"
    CALIBRATION = "calibration"


WITH_SECRETS = {Document.CARDS, Document.CASUAL_CARDS, Document.ANSWER_KEY}


def players_to_print_for(event: Event) -> int:
    """One full table, until there is a head count."""
    return event.head_count if event.head_count > 1 else event.settings.floor.seats


def tables_to_print_for(event: Event) -> list[int]:
    if event.phase is not Phase.BEFORE and event.floor.tables:
        return sorted(event.floor.tables)
    planned = range(1, event.settings.floor.tables_for(players_to_print_for(event)) + 1)
    return sorted({*event.floor.tables, *planned})


def needed(event: Event, *, phones: bool = False) -> set[Document]:
    """What one click prints."""
    if event.phase is Phase.FINISHED:
        after = (Document.RESULTS, Document.CERTIFICATES, Document.CALIBRATION)
        return {document for document in after if not obstacle(event, document)}
    settings, several = event.settings, len(tables_to_print_for(event)) > 1
    before, seated = event.phase is Phase.BEFORE, bool(event.floor.seats)
    on_screen = settings.pace is Pace.TOGETHER and not settings.cue_cards
    on_paper = event.deck.printed == event.deck.fingerprint
    wanted = {
        Document.CHECKLIST: before,
        Document.ANNOUNCEMENT: before and not event.playing,
        Document.SCRIPT: before,
        Document.RULES: before,
        Document.CHART: before,
        Document.TABLE_NUMBERS: before and (several or phones),
        Document.MARKERS: before,
        Document.MIRROR_CARDS: before and settings.variants.mirror,
        Document.GUESS_SHEETS: before,
        Document.SEATS_BY_NAME: several and seated,
        Document.SEATS_BY_TABLE: several and seated,
        Document.TICKETS: before and seated and event.playing > _CROWD,
        Document.CARDS: not on_screen and (before or not on_paper),
        Document.ANSWER_KEY: before and not settings.host_plays,
    }
    return {document for document, is_wanted in wanted.items() if is_wanted}


def usual_copies(event: Event, document: Document) -> int:
    """Certificates count down the places, and blank cards count in questions."""
    players, tables = players_to_print_for(event), len(tables_to_print_for(event))
    match document:
        case Document.RULES | Document.CARDS | Document.TABLE_NUMBERS | Document.MARKERS:
            return tables
        case Document.GUESS_SHEETS | Document.MIRROR_CARDS:
            return players
        case Document.CHART:
            return -(-tables // _TABLES_A_CHART)
        case Document.BLANK_CARDS:
            return _BLANK_QUESTIONS
        case Document.CERTIFICATES:
            return sum(place <= _PODIUM for place in places(event).values()) or _PODIUM
    return 1


def obstacle(event: Event, document: Document) -> str:
    """Why this document can't be made yet; empty if it can."""
    match document:
        case Document.SEATS_BY_NAME | Document.SEATS_BY_TABLE if not event.floor.seats:
            return "The seats have not been drawn."
        case Document.RESULTS if event.phase is Phase.BEFORE:
            return "The tournament has not started yet."
        case Document.CERTIFICATES | Document.CALIBRATION if event.phase is not Phase.FINISHED:
            return "The tournament has not finished yet."
        case Document.CALIBRATION if not event.guesses:
            return "No guesses were recorded."
    return ""


def cards_to_keep(deck: Deck) -> int:
    """How many printed cards are still right, when all that has changed is that more follow."""
    start = Deck(deck.questions[: deck.printed_cards], deck.practice)
    return deck.printed_cards if deck.paper_outdated and start.fingerprint == deck.printed else 0


def cautions(event: Event) -> Iterator[str]:
    """What the organizer should know before printing."""
    deck = event.deck
    if kept := cards_to_keep(deck):
        yield f"The printed cards are out of date: they end at {kept:,} of {len(deck.questions):,}."
    elif deck.paper_outdated:
        yield "The printed cards are out of date: the deck has changed since. Print them again."
    try:
        chip_plan(event)
    except Refusal as refusal:
        yield f"The chip values are left off the paper. {refusal}"
