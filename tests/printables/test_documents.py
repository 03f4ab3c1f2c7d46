"""What each of the other documents says, and that none runs off the page or over itself."""

import re
from dataclasses import replace

import pypdfium2
import pytest
import segno

from fermipoker_printables.announcement import default_text
from fermipoker_printables.content import Antes, PrintedLevel, PrintedSeat, PrintedTable, Rules
from fermipoker_printables.documents.answer_key import AnswerKey
from fermipoker_printables.documents.chart import Chart
from fermipoker_printables.documents.guess_sheets import GuessSheets
from fermipoker_printables.documents.poster import Announcement
from fermipoker_printables.documents.question_slips import QuestionSlips
from fermipoker_printables.documents.results import Certificates, PrintedStanding, Results
from fermipoker_printables.documents.seating import SeatsByName, SeatsByTable, Tickets
from fermipoker_printables.documents.table_pieces import (
    FirstToActMarkers,
    MirrorCards,
    TableNumbers,
)
from fermipoker_printables.errors import PrintError
from support.kits import (
    ANTES,
    CHIPS,
    DETAILS,
    MM,
    card,
    cards,
    collisions,
    every_part,
    ink,
    inside,
    pdf_bytes,
    printed,
    words_on,
)

LONGEST = ("Maximiliana Wolfeschlegelsteinhausen-Bergerdorff of the " * 2)[:97]


def says(part):
    return words_on(*printed(part))


@pytest.mark.parametrize(("paper", "names"), [("a4", ("Ada",)), ("letter", (LONGEST, "王芳" * 10))])
def test_all_text_stays_8_mm_from_the_edge_and_clear_of_other_text(paper, names):
    parts = every_part(5, Rules(mirror=True, blinds=True), names)[1:]
    for page in printed(*parts, paper=paper, event=names[0], date="Friday 9 October 2026"):
        reach = (8 * MM, 8 * MM, page.width - 8 * MM, page.height - 8 * MM)
        assert all(inside(char, *reach) for char in ink(page)), page.page_number
        assert not collisions(page), page.page_number


def test_120_players_each_appear_once_in_every_list():
    seats = tuple(PrintedSeat(n // 6 + 1, n % 6 + 1, f"P{n:03}") for n in range(120))
    standings = tuple(PrintedStanding(seat.name, n + 1) for n, seat in enumerate(seats))
    for part in (
        SeatsByName(seats),
        SeatsByTable(seats[::-1]),
        Tickets(seats),
        Results(standings[::-1]),
    ):
        assert re.findall(r"P\d{3}", says(part)) == [seat.name for seat in seats]


def test_each_table_of_the_results_repeats_its_own_titles():
    groups = tuple((str(n), f"Class {n}", "2", "50%") for n in range(40))
    standings = tuple(PrintedStanding(f"P{n}", n + 1, 100) for n in range(80))
    _, second, *_, last = map(words_on, printed(Results(standings, groups)))
    assert second.index("Place Group Players Score") < second.index("Class 39")
    assert second.count("Place Player Chips") == last.count("Place Player Chips") == 1


def test_a_ticket_without_a_name_has_room_for_one():
    assert says(Tickets((PrintedSeat(3, 4),))) == "Table 3 Seat 4 Fermi Poker Your name"


def test_the_qr_code_holds_the_url_and_the_text_does_not():
    url = "http://127.0.0.1:8000/t/secret"
    part = TableNumbers((PrintedTable(7, url),))
    (page,) = printed(part)
    assert "secret" not in words_on(page)
    squares = [rect for rect in page.rects if rect["top"] > page.height / 2]
    left, top = min(rect["x0"] for rect in squares), min(rect["top"] for rect in squares)
    matrix = segno.make_qr(url, error="m").matrix
    cell = (max(rect["x1"] for rect in squares) - left) / len(matrix)
    picture = pypdfium2.PdfDocument(pdf_bytes(part))[0].render(scale=2).to_pil().convert("L")
    for row, cells in enumerate(matrix):
        for column, dark in enumerate(cells):
            centre = (2 * (left + (column + 0.5) * cell), 2 * (top + (row + 0.5) * cell))
            assert (picture.getpixel(centre) < 128) == bool(dark)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_chart_names_chips_breaks_and_colour_ups_on_one_page(paper):
    (page,) = printed(Chart(Rules(), ANTES, CHIPS), paper=paper)
    assert "25 White 6 each" in words_on(page)
    assert "40 75 60 Break, 10 minutes 70 100 Colour up White (25)" in words_on(page)


def test_a_long_chart_repeats_its_heading():
    pages = printed(
        Chart(Rules(), Antes(tuple(PrintedLevel(20 * n, 25 * (n + 1)) for n in range(60))), CHIPS)
    )
    assert len(pages) > 1 and all("From minute" in words_on(page) for page in pages)
    assert "1,180 1,500" in words_on(pages[-1])


def test_guess_sheets_follow_the_kind_of_guess_and_the_length_of_the_deck():
    first, _ = printed(GuessSheets(Rules(), questions=22))
    assert words_on(first).count("Working Low High Held it") == 10
    assert "fold its row back" in words_on(first)
    assert "Working Guess Close" in says(GuessSheets(Rules("single")))


def test_slips_ask_for_all_that_a_question_needs():
    words = says(QuestionSlips(3))
    for field in ("Your name", "Hint 1", "Hint 2", "Answer", "Source", "sit out your own"):
        assert words.count(field) == 4


def test_as_many_pieces_are_printed_as_were_asked_for():
    assert says(MirrorCards(10)).count("Once in the game") == 10
    assert says(FirstToActMarkers(13)).count("First to act") == 13


def test_the_announcement_prints_its_text_or_says_that_it_is_too_long():
    text = default_text("R&D night", "Friday", "19:00")
    assert "When: Friday, 19:00" in text and "Where" not in text
    assert says(Announcement(text)).startswith(" ".join(text.split()))
    poster = says(Announcement(default_text("R&D night", *DETAILS), *DETAILS))
    assert "Date Friday 9 October 2026 Time 19:00 to 21:00 Place The library" in poster
    assert "When:" not in poster and poster.count("example.org/f") == 1
    with pytest.raises(PrintError, match="The announcement is too long"):
        pdf_bytes(Announcement(text * 20))


def test_a_long_name_in_a_list_gets_smaller_type_rather_than_a_broken_word():
    name = "Maximiliane von Hohenzollern-Sigmaringen"
    assert name in says(Results((PrintedStanding(name, 1),)))


def test_the_answer_key_has_every_answer_with_its_source():
    words = says(AnswerKey(cards(30), replace(card(0), working=("Ten by ten", "So 100."))))
    assert "Working: Ten by ten. So 100." in words
    assert re.findall(r"A(\d+)a litres a day", words) == [str(n) for n in range(31)]
    assert words.count("Source: Sample Almanac, 2020") == 31


def test_shared_and_missing_places_are_shown_as_such():
    standings = (
        PrintedStanding("Cy", None),
        PrintedStanding("Ada", 1, 900),
        PrintedStanding("Ben", 1, 900),
        PrintedStanding("Di", 12),
    )
    assert "1st = Ada 900 1st = Ben 900 12th Di – Cy" in says(Results(standings))
    words = says(Certificates(standings, 4))
    for deed in ("Cy took part", "Ada shared 1st place among 4 players", "Di took 12th place"):
        assert deed in words
