"""Sample parts for a print kit, and the pages of the PDF that they make."""

from io import BytesIO
from math import inf
from unittest.mock import patch

import pdfplumber
from pdfminer.pdfinterp import PDFPageInterpreter

from fermipoker.paper.checklist import checklist
from fermipoker.paper.script import script
from fermipoker.tournament.event import Event
from fermipoker_printables.announcement import default_text
from fermipoker_printables.content import (
    Antes,
    Card,
    PrintedChip,
    PrintedLevel,
    PrintedSeat,
    PrintedTable,
    Rules,
)
from fermipoker_printables.documents.answer_key import AnswerKey
from fermipoker_printables.documents.calibration import CalibrationReports, Guesser, PrintedGuess
from fermipoker_printables.documents.chart import Chart
from fermipoker_printables.documents.decks import Decks
from fermipoker_printables.documents.guess_sheets import GuessSheets
from fermipoker_printables.documents.poster import Announcement
from fermipoker_printables.documents.question_sheets import QuestionSheets
from fermipoker_printables.documents.question_slips import QuestionSlips
from fermipoker_printables.documents.results import Certificates, PrintedStanding, Results
from fermipoker_printables.documents.rule_sheet import RuleSheet
from fermipoker_printables.documents.seating import SeatsByName, SeatsByTable, Tickets
from fermipoker_printables.documents.table_pieces import (
    FirstToActMarkers,
    MirrorCards,
    TableNumbers,
)
from fermipoker_printables.kit import Kit
from fermipoker_printables.render import render

MM = 72 / 25.4
CHIPS = (
    PrintedChip("White", "#f4f1e8", 25, 6),
    PrintedChip("Red", "#d23b3b", 50, 7),
    PrintedChip("Blue", "#2f62c9", 100, 5),
    PrintedChip("Green", "#2e9457", 500),
    PrintedChip("Black", "#25272b", 1000),
)
ANTES = Antes(
    (
        PrintedLevel(0, 25),
        PrintedLevel(20, 50),
        PrintedLevel(40, 75, break_minutes=10),
        PrintedLevel(70, 100, colour_up=CHIPS[:1]),
        PrintedLevel(90, 150),
        PrintedLevel(110, 200, colour_up=CHIPS[1:2]),
        PrintedLevel(130, 300),
    )
)
DETAILS = ("Friday 9 October 2026", "19:00 to 21:00", "The library", "https://example.org/f")
NAMES = ("Ada Okafor", "Ben Carter", "Łucja Nowak", "王芳", "Émile Roux", "Zoë Marsh", "<b>Bo")


def card(number):
    """Each step holds a word of its own: Q7q, H7h, G7g and A7a."""
    return Card(
        f"Q{number}q How many litres of water flow out of the river on an average day?",
        (
            f"H{number}h The river drains an area about the size of a large country.",
            f"G{number}g About two metres of rain fall there in a year, and half of it runs off.",
        ),
        f"A{number}a",
        "litres a day",
        "Sample Almanac, 2020",
        "A great river",
    )


def cards(count):
    return tuple(card(number) for number in range(1, count + 1))


def every_part(players=7, rules=Rules(), names=NAMES):  # noqa: B008
    named = [f"{names[i % len(names)]} {i // len(names) or ''}".strip() for i in range(players)]
    tables = -(-players // 6)
    seats = tuple(
        PrintedSeat(i % tables + 1, i // tables + 1, name) for i, name in enumerate(named)
    )
    standings = tuple(
        PrintedStanding(
            name, i + 1, 900 - i if i < 3 else None, "" if i < 3 else "Out on question 7"
        )
        for i, name in enumerate(named)
    )
    ends = ((-0.3, 0.3), (-1, -0.4), (0.5, 5), (-inf, -0.2), (1, 1), None)
    lines = (("You wrote:", "50 to 200 km"),)
    guesses = tuple(PrintedGuess("A great river", one, False, "too low", lines) for one in ends)
    return (
        RuleSheet(rules, ANTES, CHIPS),
        Decks(cards(1), practice=card(0), blanks=1, edition="4F2A"),
        QuestionSheets(cards(4), practice=card(0), edition="4F2A"),
        QuestionSlips(2),
        TableNumbers((PrintedTable(1), PrintedTable(12, "http://127.0.0.1:8000/t/secret"))),
        SeatsByName(seats),
        SeatsByTable(seats),
        Tickets((*seats[:7], PrintedSeat(9, 1))),
        Chart(rules, ANTES, CHIPS),
        GuessSheets(rules),
        MirrorCards(4),
        FirstToActMarkers(4),
        checklist(Event(), CHIPS),
        Announcement(default_text("Autumn Fermi night", *DETAILS), *DETAILS),
        script(Event()),
        AnswerKey(cards(8), card(0)),
        Results(standings),
        Certificates(standings, 1),
        CalibrationReports((Guesser(named[0], guesses, (("Held", "50%", "3 of 6"),) * 3),)),
    )


def pdf_bytes(*parts, **options):
    return render(Kit(parts, **options))


def printed(*parts, **options):
    """The pages, without the patterns, which take pdfplumber seconds to read."""
    draw_form = PDFPageInterpreter.do_Do

    def unless_pattern(interpreter, name):
        form = interpreter.xobjmap[name.name].resolve().get_data()
        if form.count(b" c") < 400:
            draw_form(interpreter, name)

    pages = pdfplumber.open(BytesIO(pdf_bytes(*parts, **options))).pages
    with patch.object(PDFPageInterpreter, "do_Do", unless_pattern):
        for page in pages:
            assert page.layout is not None
    return pages


def words_on(*pages):
    """In the order of drawing, which keeps columns apart, and with single spaces."""
    found = (page.extract_words(use_text_flow=True, x_tolerance=1.2) for page in pages)
    return " ".join(word["text"] for words in found for word in words)


def ink(page):
    return [char for char in page.chars if char["text"].strip()]


def inside(thing, left, top, right, bottom):
    across = left <= thing["x0"] and thing["x1"] <= right
    return across and top <= thing["top"] and thing["bottom"] <= bottom


def collisions(page):
    """Pairs of characters that are printed over each other."""
    found, open_chars = [], []
    for char in sorted(ink(page), key=lambda char: char["top"]):
        open_chars = [c for c in open_chars if c["bottom"] - char["top"] > 0.3 * c["height"]]
        found += [
            (other["text"], char["text"])
            for other in open_chars
            if min(other["x1"], char["x1"]) - max(other["x0"], char["x0"]) > 1
        ]
        open_chars.append(char)
    return found
