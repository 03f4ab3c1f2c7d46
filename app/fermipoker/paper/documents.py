"""The documents that can be printed, and which of them an event needs."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from fermipoker.desk.chip_plan import chip_plan
from fermipoker.desk.printed_paper import (
    outdated_decks,
    questions_on_paper,
    rule_sheet_faults,
    tables_without_codes,
    tables_without_numbers,
    tables_without_packs,
)
from fermipoker.refusal import Refusal
from fermipoker.tournament.deck import Card, Deck
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.cards_played import cards_read
from fermipoker.tournament.print_choices import Layout
from fermipoker.tournament.results.estimates import all_guesses
from fermipoker.views.results import PODIUM_PLACES, podium_steps
from fermipoker_words.messages import tr

_BLANK_QUESTIONS = 3
_PLAYERS_A_GUESS_ALONG = 9  # of whom six may be out with time left to guess
_FEW = 6  # among so many, whoever is out just guesses along
_A_CLASS = 30
_TABLES_A_CHART = 5
_TELLING_GUESSES = 3  # fewer say nothing about anybody's calibration
_TABLES_IN_SIGHT = 5  # up to this many are found by the numbers on their covers


class Document(StrEnum):
    """In the order of printing, which keeps questions away from the top of the pile."""

    CHECKLIST = "checklist"
    SCRIPT = "script"
    RULES = "rules"
    CHART = "chart"
    TABLE_NUMBERS = "table-numbers"
    ROUND_SLIPS = "round-slips"
    MARKERS = "markers"
    MIRROR_CARDS = "mirror-cards"
    GUESS_SHEETS = "guess-sheets"
    GUESS_ALONG = "guess-along"
    SEATS_BY_NAME = "seats-by-name"
    SEATS_BY_TABLE = "seats-by-table"
    TICKETS = "tickets"
    QUESTION_SLIPS = "question-slips"
    QUESTION_SHEETS = "question-sheets"
    CASUAL_SHEETS = "casual-sheets"
    CARDS = "cards"
    CASUAL_CARDS = "casual-cards"
    BLANK_CARDS = "blank-cards"
    ALIGNMENT = "alignment"
    ANSWER_KEY = "answer-key"
    ANNOUNCEMENT = "announcement"
    RESULTS = "results"
    CERTIFICATES = "certificates"
    CALIBRATION = "calibration"
    LESSON = "lesson"


THE_DECK = {Document.QUESTION_SHEETS, Document.CARDS}  # printing either freezes it
WITH_SECRETS = {*THE_DECK, Document.CASUAL_SHEETS, Document.CASUAL_CARDS, Document.ANSWER_KEY}
WITH_PLACES = (Document.RESULTS, Document.CERTIFICATES, Document.CALIBRATION)
_AFTER_THE_FINISH = (Document.CERTIFICATES, Document.CALIBRATION, Document.LESSON)
_ALWAYS = (Document.CHECKLIST, Document.SCRIPT, Document.RULES)
_WITHOUT_CHIPS = {
    *(*_ALWAYS, *WITH_PLACES, Document.LESSON, Document.GUESS_SHEETS, Document.ANSWER_KEY),
    *(Document.ANNOUNCEMENT, Document.SEATS_BY_NAME, Document.SEATS_BY_TABLE),
}
_ONE_A_TABLE = {
    *THE_DECK,
    Document.RULES,
    Document.ROUND_SLIPS,
    Document.TABLE_NUMBERS,
    Document.MARKERS,
}
_SHEETS = {Document.QUESTION_SHEETS, Document.CASUAL_SHEETS}
_CARDS = {Document.CARDS, Document.CASUAL_CARDS, Document.BLANK_CARDS}


def deck_document(event: Event) -> Document:
    return Document.QUESTION_SHEETS if as_sheets(event) else Document.CARDS


def casual_document(event: Event) -> Document:
    return Document.CASUAL_SHEETS if as_sheets(event) else Document.CASUAL_CARDS


def offered(event: Event) -> list[Document]:
    """The documents to list: those that suit this event's layout and way of playing."""
    settings = event.settings
    if not settings.format.has_chips:
        return [document for document in Document if document in _WITHOUT_CHIPS]
    left_out = {Document.ALIGNMENT, *(_CARDS if as_sheets(event) else _SHEETS)}
    left_out |= set() if settings.variants.mirror else {Document.MIRROR_CARDS}
    left_out |= set() if _has_slips(event) else {Document.ROUND_SLIPS}
    left_out |= set() if format_of(event).eliminates else {Document.GUESS_ALONG}
    left_out |= set() if settings.real_chips else {Document.MARKERS}
    return [document for document in Document if document not in left_out]


def players_to_print_for(event: Event, *, spares: bool = True) -> int:
    """The head count, or failing that a table or a class. `spares` adds one a spare stack."""
    heads = event.playing if event.phase is Phase.PLAY else event.head_count
    late = event.settings.reserve if spares and event.phase is Phase.BEFORE else 0
    usual = event.settings.floor.seats if event.settings.format.has_chips else _A_CLASS
    return (heads if heads > 1 else usual) + late


def tables_to_print_for(event: Event, *, spares: bool = True) -> list[int]:
    if event.phase is not Phase.BEFORE and event.floor.tables:
        return sorted(event.floor.tables)
    planned = event.settings.floor.tables_for(players_to_print_for(event, spares=spares))
    return sorted({*event.floor.tables, *range(1, planned + 1)})


def spare_table(event: Event) -> int | None:
    """The number of the table that gets the spare pack, once there is a head count."""
    if event.phase is not Phase.BEFORE or event.head_count < 2:
        return None
    if not questions_on_paper(event.settings):
        return None
    spare = tables_to_print_for(event, spares=False)[-1] + 1
    return spare if spare <= (event.settings.floor.most_tables or spare) else None


def tables_to_pack(event: Event) -> list[int]:
    return sorted({*tables_to_print_for(event), *filter(None, [spare_table(event)])})


def whole_kit(event: Event, *, phones: bool = False) -> set[Document]:
    """All that the evening takes, or once it is over, all that comes of it.

    Nothing in it has to be cut, unless the host has chosen cards or the Mirror variant.
    """
    settings, tables = event.settings, len(tables_to_print_for(event))
    on_paper = questions_on_paper(event.settings)
    some_go_out = on_paper and format_of(event).eliminates and players_to_print_for(event) > _FEW
    with_codes = phones or event.needs_phones
    numbered = with_codes or tables > (_TABLES_IN_SIGHT if on_paper else 1)
    slips = _has_slips(event)  # they bear the numbers too
    wanted = dict.fromkeys(_ALWAYS, True) | {
        Document.ANNOUNCEMENT: not event.playing,
        Document.TABLE_NUMBERS: numbered and not (slips and event.phase is Phase.BEFORE),
        Document.ROUND_SLIPS: slips,
        Document.MIRROR_CARDS: settings.variants.mirror,
        Document.SEATS_BY_NAME: len(tables_to_print_for(event, spares=False)) > 1,
        deck_document(event): on_paper,
        Document.GUESS_ALONG: some_go_out,
        casual_document(event): (some_go_out and as_sheets(event))
        or any(player.casual for player in event.players),
        Document.ANSWER_KEY: on_paper and not settings.host_plays,
    }
    if not settings.format.has_chips:
        wanted = dict.fromkeys(_ALWAYS, True) | {Document.GUESS_SHEETS: not settings.seals_guesses}
    if event.phase is Phase.FINISHED:
        wanted = dict.fromkeys(WITH_PLACES, True) | {Document.CALIBRATION: _calibrated(event) > 0}
        wanted[Document.LESSON] = settings.seals_guesses or not format_of(event).eliminates
    return {each for each, is_wanted in wanted.items() if is_wanted and not obstacle(event, each)}


def needed(event: Event, *, phones: bool = False) -> set[Document]:
    """What one click prints. During play, most of the kit is on the tables already."""
    kit = whole_kit(event, phones=phones)
    if event.phase is Phase.FINISHED:
        return kit
    again = set(to_print_again(event))
    if event.phase is Phase.BEFORE:
        return again or kit
    missing = {
        deck_document(event): not event.deck.printed,
        casual_document(event): any(player.casual for player in event.players),
        Document.TABLE_NUMBERS: phones,
    }
    return again | {each for each in kit if missing.get(each)}


def to_print_again(event: Event) -> dict[Document, int]:
    """What would make the paper fit the event again, with the copies of each."""
    deck, found = deck_document(event), {}
    unpacked, unnumbered = tables_without_packs(event), tables_without_numbers(event)
    if new := {*unpacked, *unnumbered} - event.printed.packs.keys():
        found[Document.RULES] = len(new)
    if unnumbered:
        found[Document.ROUND_SLIPS if _has_slips(event) else Document.TABLE_NUMBERS] = len(
            unnumbered
        )
    if unpacked:
        found[deck] = len(unpacked)
    elif event.deck.paper_outdated and questions_on_paper(event.settings):
        found[deck] = usual_copies(event, deck)
    if event.phase is Phase.BEFORE and any(rule_sheet_faults(event)):
        stating = [Document.RULES, Document.SCRIPT, *[Document.ROUND_SLIPS] * _has_slips(event)]
        found |= {each: usual_copies(event, each) for each in stating}
    if tables_without_codes(event):
        found[Document.TABLE_NUMBERS] = usual_copies(event, Document.TABLE_NUMBERS)
    return found


def usual_copies(event: Event, document: Document) -> int:
    """The default number of copies. Of certificates and calibration, it is how many players."""
    players, tables = players_to_print_for(event), len(tables_to_print_for(event))
    match document:
        case Document.RULES if not event.settings.format.has_chips:
            return 1
        case _ if document in _ONE_A_TABLE:
            return len(tables_to_pack(event))
        case Document.GUESS_ALONG:
            return -(-players // _PLAYERS_A_GUESS_ALONG)
        case Document.GUESS_SHEETS | Document.MIRROR_CARDS | Document.QUESTION_SLIPS:
            return players
        case Document.CHART:
            return -(-tables // _TABLES_A_CHART)
        case Document.BLANK_CARDS:
            return _BLANK_QUESTIONS
        case Document.CERTIFICATES:
            return sum(len(step.rows) for step in podium_steps(event)) or PODIUM_PLACES
        case Document.CALIBRATION:
            return _calibrated(event) or len({guess.player for guess in all_guesses(event)}) or 1
    return 1


def obstacle(event: Event, document: Document) -> str:
    """Why this document can't be made yet; empty if it can."""
    if not event.settings.format.has_chips and document not in _WITHOUT_CHIPS:
        return tr("Estimates has no use for that document.")
    match document:
        case Document.SEATS_BY_NAME | Document.SEATS_BY_TABLE if not event.floor.seats:
            return tr("The seats have not been drawn.")
        case Document.RESULTS if event.phase is Phase.BEFORE:
            return tr("The game has not started yet.")
        case _ if document in _AFTER_THE_FINISH and event.phase is not Phase.FINISHED:
            return tr("The game has not finished yet.")
        case Document.LESSON if not cards_played(event):
            return tr("The program knows of no question that was played. Note them under Results.")
        case Document.CALIBRATION if not all_guesses(event):
            return tr("No guesses were recorded.")
    return ""


def cards_played(event: Event) -> list[Card]:
    """The cards that the program has shown, has been told of, or has guesses at."""
    last = cards_read(event)
    for card in filter(None, (guess.card for guess in all_guesses(event))):
        last[card.deck] = max(last[card.deck], card.number)
    return [Card(deck, number + 1) for deck, cards in enumerate(last) for number in range(cards)]


def cards_to_keep(deck: Deck) -> int:
    """How many printed cards are still right, when all that has changed is that more follow."""
    start = Deck(deck.questions[: deck.printed_cards], deck.practice)
    return deck.printed_cards if deck.paper_outdated and start.fingerprint == deck.printed else 0


def cautions(event: Event) -> Iterator[str]:
    """What the organizer should know before printing."""
    outdated = [event.decks[number] for number in outdated_decks(event)]
    if not all(map(cards_to_keep, outdated)):
        yield tr("The printed cards are out of date: the deck has changed since. Print them again.")
    elif outdated:
        yield tr("The printed cards are out of date: more have been added.")
    if len(set(map(event.deck_number, event.table_decks)) - {0}) < len(event.table_decks):
        yield tr("There are too few questions for a deck each, so some tables share one.")
    if event.phase is Phase.BEFORE:
        yield from rule_sheet_faults(event)
    try:
        if event.settings.has_real_chips:
            chip_plan(event)
    except Refusal as refusal:
        yield " ".join((tr("The chip values are left off the paper."), str(refusal)))


def _has_slips(event: Event) -> bool:
    return event.settings.real_chips and not format_of(event).eliminates


def as_sheets(event: Event) -> bool:
    return event.settings.printing.layout is Layout.SHEETS


def _calibrated(event: Event) -> int:
    """How many players have enough on record for a calibration report."""
    guesses = Counter(guess.player for guess in all_guesses(event))
    return sum(count >= _TELLING_GUESSES for count in guesses.values())
