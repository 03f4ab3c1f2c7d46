"""`fermipoker print`: makes a PDF for an event, for a question file, or on the defaults."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from fermipoker import limits
from fermipoker.cli.options import add_locale
from fermipoker.desk.catalogue import built_in_catalogue
from fermipoker.desk.commands.printing import MarkPrinted
from fermipoker.desk.decks import built_in_deck, catalogue_for
from fermipoker.desk.own_decks import with_decks
from fermipoker.desk.print_receipts import leave_receipt
from fermipoker.desk.rewording import rewording
from fermipoker.exchange.answers import DECIMAL_MARKS
from fermipoker.exchange.question_import import read_questions
from fermipoker.exchange.writing import write_whole
from fermipoker.paper.documents import Document, cautions, usual_copies, whole_kit
from fermipoker.paper.order import PrintOrder, kit_for, record_of
from fermipoker.paper.packs import packs_in, plan_decks
from fermipoker.paper.pdf_job import effort_of, pdf_of, protect
from fermipoker.paper.ticks import choosing
from fermipoker.refusal import Refusal
from fermipoker.tournament.choices import DeckSharing
from fermipoker.tournament.deck import Deck
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.cards import DeckChosen
from fermipoker.tournament.print_choices import Layout, Printer
from fermipoker.tournament.question import Question
from fermipoker.tournament.settings import Settings
from fermipoker_printables.content import LARGEST_OFFSET_MM, Duplex
from fermipoker_words.active import speaking
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

_KIT = "kit"
_KIT_PLAYERS = 12
_ROWS_NAMED = 20
_FIGURES = ("sheets", "cuts", "folds", "minutes", "unprintable")


def add_arguments(parser: ArgumentParser) -> None:
    names = [_KIT, *(document.value for document in Document)]
    add = parser.add_argument
    add("what", choices=names, metavar="WHAT", help=f"one of: {', '.join(names)}")
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf", help="the file to make")
    add("--event", type=Path, metavar="F", help="an event; without one, the defaults")
    add("--questions", type=Path, metavar="FILE", help="a question file, to be the deck")
    add("--decimal-mark", choices=DECIMAL_MARKS, help="for answers such as 1,234")
    add("--paper", choices=("a4", "letter"), type=str.lower, help="default: the event's, or a4")
    add("--players", type=int, metavar="N", help="how many are expected")
    add("--copies", type=int, metavar="N", help="of a single document")
    add("--date", default="", metavar="TEXT", help="to print in place of the event's date")
    add("--double-sided", choices=("long", "short"), help="cards on both sides, by flip edge")
    add("--offset", type=float, nargs=2, metavar=("RIGHT", "DOWN"), help="moves the backs, in mm")
    add("--playing", action="store_true", help="no answer key, whatever the event says")
    add("--json", action="store_true", help="print JSON")
    add_locale(parser, None)


def run(arguments: Namespace) -> int:
    _check(arguments)
    event = _event(arguments)
    is_its_own = arguments.locale in (None, event.settings.locale)
    if not is_its_own:
        event.settings = replace(event.settings, locale=arguments.locale)
        for outcome in list(rewording(event, Random(0))):
            outcome.apply(event)
    with speaking(event.settings.locale):
        return _print(event, arguments, is_its_own)


def _print(event: Event, arguments: Namespace, is_its_own: bool) -> int:
    """An event is told only of paper in its own language."""
    order = _order(event, arguments)
    dealt = _deal(event, order, arguments)
    event = with_decks(event, dealt)
    kit = kit_for(event, order)
    effort = effort_of(kit)
    write_whole(arguments.output, pdf_of(kit))
    record = record_of(event, order, dealt)
    if arguments.event and is_its_own and not arguments.questions:
        _note(arguments.event, record, _layout(order))
    for outcome in record.decide(event).outcomes:
        outcome.apply(event)
    for caution in filter(None, (*cautions(event), effort.caution)):
        print(caution, file=sys.stderr)
    if arguments.json:
        figures = {key: getattr(effort, key) for key in _FIGURES}
        print(json.dumps({"documents": order.copies, **figures}))
    else:
        sheets = tr("{count} sheet", "{count} sheets", count=effort.sheets)
        how = tr("Print on one side, at actual size.")
        if kit.double_sided:
            how = tr("Print on both sides, at actual size.")
        print(f"{arguments.output}: {sheets}, {effort.handwork}. {how}")
    return 0


def _order(event: Event, arguments: Namespace) -> PrintOrder:
    """The options come before what the event has stored."""
    choices = event.settings.printing
    printer, duplex = choices.printer or Printer(), None
    if arguments.double_sided:
        duplex = Duplex(arguments.double_sided, *arguments.offset or ())
    elif choices.layout is Layout.TWO_SIDED_CARDS:
        duplex = Duplex(printer.flip, printer.right_mm, printer.down_mm)
    paper = arguments.paper or printer.paper
    return PrintOrder(_copies(event, arguments), paper, duplex, arguments.date)


def _deal(event: Event, order: PrintOrder, arguments: Namespace) -> tuple[DeckChosen, ...]:
    """Without an event the library plays no part, so that every printing is the same."""
    if arguments.questions or not (packs := packs_in(order.copies)):
        return ()
    if arguments.event:
        return plan_decks(event, packs, None).dealt
    built_in = catalogue_for(event.settings, built_in_catalogue(event.settings.locale))
    return plan_decks(event, packs, built_in).dealt


def _check(arguments: Namespace) -> None:
    protect(filter(None, (arguments.event, arguments.questions)), arguments.output)
    for option, least in (("players", 2), ("copies", 1)):
        number = getattr(arguments, option)
        if number is not None and not least <= number <= limits.PLAYERS:
            raise Refusal(f"--{option} must be from {least} to {limits.PLAYERS:,}.")
    if arguments.copies and arguments.what == _KIT:
        raise Refusal("--copies is for a single document; give a kit its size with --players.")
    if arguments.offset and not arguments.double_sided:
        raise Refusal("--offset moves the backs of the cards, so it needs --double-sided.")
    if not all(abs(offset) <= LARGEST_OFFSET_MM for offset in arguments.offset or ()):
        raise Refusal(f"The backs can be moved by at most {LARGEST_OFFSET_MM} mm each way.")


def _event(arguments: Namespace) -> Event:
    """A copy for printing only, which the options may change."""
    if arguments.event:
        from fermipoker.desk.opening import read_event

        event = read_event(arguments.event)
    else:
        players = _KIT_PLAYERS if arguments.what == _KIT else 0
        # One fixed seed, so that a reprint matches the cards that are already on the tables.
        locale = arguments.locale or ENGLISH
        deck = Deck(*built_in_deck(Random(0), locale))
        event = Event(Settings(locale=locale, expected_players=players), decks=[deck])
    if arguments.questions:
        mark, locale = DECIMAL_MARKS.get(arguments.decimal_mark), event.settings.locale
        deck = Deck(_whole_file(arguments.questions, mark, arguments.locale or locale))
        event.decks, event.table_decks = [deck], {}
        event.settings = replace(event.settings, decks=DeckSharing.SHARED)
    choices = event.settings.printing
    if arguments.double_sided:
        choices = replace(choices, layout=Layout.TWO_SIDED_CARDS)
    event.settings = replace(
        event.settings,
        printing=choices,
        expected_players=arguments.players or event.settings.expected_players,
        host_plays=arguments.playing or event.settings.host_plays,
    )
    return event


def _whole_file(path: Path, decimal_mark: str | None, locale: Locale) -> tuple[Question, ...]:
    found = read_questions(path, decimal_mark=decimal_mark, locale=locale)
    if faulty := [problem for problem in found.problems if not problem.kept]:
        rows = listed((str(problem.row) for problem in faulty), most=_ROWS_NAMED)
        spoilt = Message(
            "Nothing was printed, because row {rows} of “{file}” can't be used.",
            "Nothing was printed, because rows {rows} of “{file}” can't be used.",
        )
        first = tr("Row {row}: {reason}", row=faulty[0].row, reason=faulty[0].reason)
        advice = [tr("Give --decimal-mark point or comma.")] if found.needs_decimal_mark else []
        raise Refusal(spoilt(count=len(faulty), rows=rows, file=path.name), first, *advice)
    if not found.questions:
        raise Refusal(tr("“{file}” has no questions.", file=path.name))
    for note in found.notes:
        print(note, file=sys.stderr)
    return found.questions


def _copies(event: Event, arguments: Namespace) -> dict[Document, int]:
    if arguments.what != _KIT:
        document = Document(arguments.what)
        usual = 1 if document is Document.RULES else usual_copies(event, document)
        return {document: arguments.copies or usual}
    documents = whole_kit(event)
    return {each: usual_copies(event, each) for each in Document if each in documents}


def _layout(order: PrintOrder) -> Layout:
    if Document.QUESTION_SHEETS in order.copies:
        return Layout.SHEETS
    return Layout.TWO_SIDED_CARDS if order.duplex else Layout.FOLDED_CARDS


def _note(path: Path, record: MarkPrinted, layout: Layout) -> None:
    """The event learns the layout too, since a skip is worded for the paper on the tables."""
    from fermipoker.desk.opening import open_event

    if record.is_empty:
        return
    try:
        desk = open_event(path)
    except Refusal:  # it is open elsewhere, or can't be written to now
        leave_receipt(path, record)
        return
    with closing(desk):
        choices = replace(desk.event.settings.printing, layout=layout)
        desk.do(*[choosing(desk.event, choices)] * bool(record.decks), record)
