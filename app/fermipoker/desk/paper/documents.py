"""The documents that can be printed, and which of them an event needs."""

from collections import Counter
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
_TELLING_GUESSES = 3  # fewer say nothing about anybody's calibration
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
_AFTERWARDS = (Document.RESULTS, Document.CERTIFICATES, Document.CALIBRATION)
_ALWAYS = (
    Document.CHECKLIST,
    Document.SCRIPT,
    Document.RULES,
    Document.CHART,
    Document.MARKERS,
    Document.GUESS_SHEETS,
)


def players_to_print_for(event: Event, *, spares: bool = True) -> int:
    """One full table, until there is a head count. Each spare stack may bring a player."""
    heads = event.playing if event.phase is Phase.PLAY else event.head_count
    late = event.settings.reserve if spares and event.phase is Phase.BEFORE else 0
    return (heads if heads > 1 else event.settings.floor.seats) + late


def tables_to_print_for(event: Event, *, spares: bool = True) -> list[int]:
    if event.phase is not Phase.BEFORE and event.floor.tables:
        return sorted(event.floor.tables)
    planned = event.settings.floor.tables_for(players_to_print_for(event, spares=spares))
    return sorted({*event.floor.tables, *range(1, planned + 1)})


def whole_kit(event: Event, *, phones: bool = False) -> set[Document]:
    """All that the evening takes, or once it is over, all that comes of it."""
    settings, several = event.settings, len(tables_to_print_for(event, spares=False)) > 1
    wanted = dict.fromkeys(_ALWAYS, True) | {
        Document.ANNOUNCEMENT: not event.playing,
        Document.TABLE_NUMBERS: len(tables_to_print_for(event)) > 1 or phones,
        Document.MIRROR_CARDS: settings.variants.mirror,
        Document.SEATS_BY_NAME: several,
        Document.SEATS_BY_TABLE: several,
        Document.TICKETS: len(event.floor.seats) > _CROWD,
        Document.CARDS: settings.pace is Pace.OWN or settings.cue_cards,
        Document.CASUAL_CARDS: any(player.casual for player in event.players),
        Document.ANSWER_KEY: not settings.host_plays,
    }
    if event.phase is Phase.FINISHED:
        wanted = dict.fromkeys(_AFTERWARDS, True) | {Document.CALIBRATION: _well_known(event) > 0}
    return {each for each, is_wanted in wanted.items() if is_wanted and not obstacle(event, each)}


def needed(event: Event, *, phones: bool = False) -> set[Document]:
    """What one click prints. During play, most of the kit is on the tables already."""
    kit = whole_kit(event, phones=phones)
    if event.phase is Phase.FINISHED:
        return kit
    if cards_to_keep(event.deck):
        return {Document.CARDS}
    if event.phase is Phase.BEFORE:
        return kit
    missing = {
        Document.CARDS: event.deck.printed != event.deck.fingerprint,
        Document.CASUAL_CARDS: True,
        Document.TABLE_NUMBERS: phones,
    }
    return {each for each in kit if missing.get(each)}


def usual_copies(event: Event, document: Document) -> int:
    """Certificates count down the places, and calibration from the most guesses to the fewest."""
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
        case Document.CALIBRATION:
            return _well_known(event) or len({guess.player for guess in event.guesses}) or 1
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


def _well_known(event: Event) -> int:
    """How many players have enough guesses on record for a calibration report."""
    guesses = Counter(guess.player for guess in event.guesses if guess.player in event.players)
    return sum(count >= _TELLING_GUESSES for count in guesses.values())
