"""An order says what to print and how. With an event, it makes a kit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import groupby
from math import log10
from typing import TypeVar

from fermipoker.desk.commands.printing import MarkPrinted
from fermipoker.desk.printed_paper import rules_to_print
from fermipoker.paper import estimates, facts
from fermipoker.paper.afterwards import certificates, lesson, results_sheet
from fermipoker.paper.calibration import calibration_reports
from fermipoker.paper.checklist import checklist
from fermipoker.paper.documents import (
    THE_DECK,
    WITH_SECRETS,
    Document,
    cards_to_keep,
    obstacle,
    players_to_print_for,
    spare_table,
    usual_copies,
)
from fermipoker.paper.packs import numbered_tables, packed_tables
from fermipoker.paper.script import lesson_script, script
from fermipoker.paper.titles import TITLES
from fermipoker.refusal import Refusal
from fermipoker.rules.scoring import MISS_COST, WIDTH_COST, scoring_rule
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.outcomes.cards import DeckChosen, DeckPrinted
from fermipoker.tournament.print_choices import PaperSize
from fermipoker.tournament.printed import Printed
from fermipoker.tournament.question import Question
from fermipoker.views.decks import deck_name
from fermipoker_printables.content import Card, Duplex, PrintedTable
from fermipoker_printables.documents.alignment import AlignmentPage
from fermipoker_printables.documents.answer_key import AnswerKey
from fermipoker_printables.documents.card_faces import Packs
from fermipoker_printables.documents.chart import Chart
from fermipoker_printables.documents.decks import Decks
from fermipoker_printables.documents.guess_along import GuessAlong
from fermipoker_printables.documents.guess_sheets import GuessSheets
from fermipoker_printables.documents.question_sheets import QuestionSheets
from fermipoker_printables.documents.question_slips import QuestionSlips
from fermipoker_printables.documents.round_slips import RoundSlips
from fermipoker_printables.documents.rule_sheet import RuleSheet
from fermipoker_printables.documents.seating import SeatsByName, SeatsByTable, Tickets
from fermipoker_printables.documents.table_pieces import (
    FirstToActMarkers,
    MirrorCards,
    TableNumbers,
)
from fermipoker_printables.kit import Kit, Part
from fermipoker_words.active import speaking
from fermipoker_words.messages import tr

Kind = TypeVar("Kind", bound=Packs)

_CASUAL_AHEAD = 9  # questions
_COST_FACTORS = (2, 3, 5, 10, 30, 100, 1000)


@dataclass(frozen=True)
class PrintOrder:
    copies: Mapping[Document, int]
    paper: PaperSize = "a4"
    duplex: Duplex | None = None  # None: the cards are folded
    date: str = ""  # as it is to be read, in place of the event's
    only_new_cards: bool = False
    table_urls: Mapping[int, str] = field(default_factory=dict)
    stand_ins: bool = False  # in place of every question, hint and answer


def kit_for(event: Event, order: PrintOrder) -> Kit:
    """The kit for this order. It holds nothing of the event, so another thread may print it."""
    if reasons := [why for document in order.copies if (why := obstacle(event, document))]:
        raise Refusal(*dict.fromkeys(reasons))
    settings = event.settings
    with speaking(settings.locale):
        maker, day = _Parts(event, order), order.date or facts.day(event)
        parts = tuple(
            replace(part, title=TITLES[document])
            for document in Document
            if document in order.copies
            for part in maker.of(document, order.copies[document])
        )
        back = maker.of(Document.CHART, 1)[0] if order.duplex else None
    about = (settings.title, day, order.paper, order.duplex, settings.venue)
    return Kit(parts, *about, back, settings.locale)


def sample_of(event: Event, order: PrintOrder, document: Document) -> Kit:
    """One document to look at, without repeats, and without secrets for a host who is playing."""
    copies = order.copies.get(document) or usual_copies(event, document)
    once = {document: 1 if document in WITH_SECRETS else copies}
    kit = kit_for(event, replace(order, copies=once, stand_ins=event.settings.host_plays))
    return replace(kit, parts=tuple(replace(part, copies=1) for part in kit.parts))


def record_of(event: Event, order: PrintOrder, dealt: Sequence[DeckChosen] = ()) -> MarkPrinted:
    """The command that records this order as printed. `event` has the `dealt` decks already."""
    copies, editions = order.copies, [deck.fingerprint for deck in event.decks]
    packed = packed_tables(event, max(copies.get(each, 0) for each in THE_DECK))
    numbers = max(copies.get(each, 0) for each in (Document.TABLE_NUMBERS, Document.ROUND_SLIPS))
    # A chart fixes the chip values too, but makes no outdated rule sheet right again.
    states_rules = Document.RULES in copies or (
        Document.CHART in copies and not event.printed.rules
    )
    paper = Printed(
        {table: editions[event.deck_number(table)] for table in packed},
        {table: table in order.table_urls for table in numbered_tables(event, numbers)},
        rules_to_print(event) if states_rules else None,
    )
    if not event.settings.format.has_chips:
        paper = Printed()  # none of it fixes a chip value or a table
    decks = sorted(set(map(event.deck_number, packed)))
    printed = (DeckPrinted(editions[n], len(event.decks[n].questions), n) for n in decks)
    return MarkPrinted(paper, tuple(dealt), tuple(printed))


class _Parts:
    def __init__(self, event: Event, order: PrintOrder) -> None:
        self._event, self._order = event, order
        self._rules = facts.rules(event)
        self._antes, self._chips = facts.stakes(event)
        self._spare = spare_table(event) if not event.settings.reserve else None

    def of(self, document: Document, copies: int) -> list[Part]:
        match document:
            case Document.CARDS:
                return list(self._packs(Decks, copies))
            case Document.QUESTION_SHEETS:
                open_ended = format_of(self._event).eliminates
                sheets = partial(
                    QuestionSheets, blinds=self._rules.blinds, may_run_out=open_ended, last=False
                )
                *packs, last = self._packs(sheets, copies)
                ends_pile = Document.CASUAL_SHEETS not in self._order.copies
                return [*packs, replace(last, last=ends_pile)]
            case Document.ANSWER_KEY:
                return list[Part](self._answer_keys()) * copies
        return [self._counted(document, copies) or replace(self._repeated(document), copies=copies)]

    def _counted(self, document: Document, count: int) -> Part | None:
        """The documents whose copies differ from each other, or share their sheets."""
        event, settings = self._event, self._event.settings
        match document:
            case Document.QUESTION_SLIPS:
                return QuestionSlips(count)
            case Document.ROUND_SLIPS:
                seats = settings.floor.seats_for(players_to_print_for(event))
                tables = self._tables(count)
                return RoundSlips(
                    tables, settings.rounds, settings.round_questions, settings.stack, seats
                )
            case Document.TABLE_NUMBERS:
                return TableNumbers(self._tables(count))
            case Document.MARKERS:
                return FirstToActMarkers(count)
            case Document.MIRROR_CARDS:
                return MirrorCards(count)
            case Document.BLANK_CARDS:
                name = tr("Extra", context="name of a deck of blank cards")
                return Decks((), (name,), blanks=count, cover=False)
            case Document.CERTIFICATES:
                return certificates(event, count)
            case Document.CALIBRATION:
                return calibration_reports(event, count)
        return None

    def _repeated(self, document: Document) -> Part:
        """One copy of a document whose copies are all the same."""
        event, settings = self._event, self._event.settings
        rules, antes, chips = self._rules, self._antes, self._chips
        if not settings.format.has_chips:
            match document:
                case Document.RULES:
                    return estimates.rule_sheet(rules.course)
                case Document.SCRIPT:
                    return lesson_script(event)
                case Document.CHECKLIST:
                    return estimates.checklist(rules.course)
                case Document.GUESS_SHEETS:
                    return estimates.score_sheets(settings)
        match document:
            case Document.RULES:
                return RuleSheet(rules, antes, chips)
            case Document.CHART:
                return Chart(rules, antes, chips)
            case Document.SCRIPT:
                return script(event)
            case Document.GUESS_SHEETS:
                return GuessSheets(rules, len(event.deck.questions))
            case Document.GUESS_ALONG:
                return _guess_along()
            case Document.CHECKLIST:
                return checklist(event, chips)
            case Document.ANNOUNCEMENT:
                return facts.announcement(event, self._order.date)
            case Document.SEATS_BY_NAME:
                return SeatsByName(facts.seats(event))
            case Document.SEATS_BY_TABLE:
                return SeatsByTable(facts.seats(event))
            case Document.TICKETS:
                return Tickets(facts.seats(event))
            case Document.CASUAL_CARDS:
                return Decks(self._casual_cards(), (tr("Casual table"),))
            case Document.CASUAL_SHEETS:
                names = (tr("Casual table"),)
                return QuestionSheets(self._casual_cards(), names, blinds=rules.blinds)
            case Document.LESSON:
                return lesson(event, facts.casual_deck(event))
            case Document.RESULTS:
                return results_sheet(event)
        return AlignmentPage()

    def _tables(self, count: int) -> tuple[PrintedTable, ...]:
        event, urls = self._event, self._order.table_urls
        return tuple(
            PrintedTable(n, urls.get(n, ""), tuple(map(event.name, event.floor.players_at(n))))
            for n in numbered_tables(event, count)
        )

    def _packs(self, kind: Callable[..., Kind], copies: int) -> Iterator[Kind]:
        """A part for each run of tables that get the same cards, in the order of the tables."""
        event, packs = self._event, self._event.printed.packs
        editions = [deck.fingerprint[:4].upper() for deck in event.decks]
        cards = cache(lambda number: self._cards(event.decks[number].questions))
        kept = [cards_to_keep(deck) * self._order.only_new_cards for deck in event.decks]

        def deck_and_kept(table: int) -> tuple[int, int]:
            """The number of its deck, and how many of those cards it has on paper already."""
            number = event.deck_number(table)
            return number, kept[number] if table in packs or not packs else 0

        for (number, old), tables in groupby(packed_tables(event, copies), deck_and_kept):
            names, practice = tuple(map(self._pack_name, tables)), None if old else self._practice()
            yield kind(cards(number)[old:], names, practice, editions[number], old + 1)

    def _answer_keys(self) -> Iterator[AnswerKey]:
        event = self._event
        for number, deck in enumerate(event.decks):
            name = deck_name(event, number) if len(event.decks) > 1 else ""
            practice = None if number else self._practice()
            yield AnswerKey(self._cards(deck.questions), practice, name)

    def _casual_cards(self) -> tuple[Card, ...]:
        """Before the start only a few, since they may never be needed."""
        most = _CASUAL_AHEAD if self._event.phase is Phase.BEFORE else None
        return self._cards(facts.casual_deck(self._event)[:most])

    def _pack_name(self, table: int) -> str:
        if table == self._spare:
            return tr("Table {table} (spare)", table=table)
        return tr("Table {table}", table=table)

    def _cards(self, questions: tuple[Question, ...]) -> tuple[Card, ...]:
        if self._order.stand_ins:
            hints = (
                tr("The first hint will be printed here."),
                tr("The second hint will be printed here."),
            )
            hidden = Card(
                tr("The question will be printed here."),
                hints,
                tr("Hidden"),
                title=tr("Hidden, because you are playing"),
            )
            return tuple(replace(hidden, author=each.author) for each in questions)
        return tuple(facts.card(each, self._event.settings.locale) for each in questions)

    def _practice(self) -> Card | None:
        practice = self._event.deck.practice
        return self._cards((practice,))[0] if practice else None


def _guess_along() -> GuessAlong:
    costs = ((f, round(WIDTH_COST * log10(f)), round(MISS_COST * log10(f))) for f in _COST_FACTORS)
    return GuessAlong(scoring_rule(), tuple(costs))
