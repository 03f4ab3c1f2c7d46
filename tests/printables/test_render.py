"""A kit as a whole: counts, bookmarks, fonts, duplex and progress."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest

from fermipoker.paper.script import script
from fermipoker.tournament.event import Event
from fermipoker_printables.content import Duplex, PrintedSeat, PrintedTable, Rules
from fermipoker_printables.documents.chart import Chart
from fermipoker_printables.documents.decks import Decks
from fermipoker_printables.documents.rule_sheet import RuleSheet
from fermipoker_printables.documents.seating import SeatsByName
from fermipoker_printables.documents.table_pieces import MirrorCards, TableNumbers
from fermipoker_printables.errors import Cancelled, PrintError
from fermipoker_printables.kit import Kit
from fermipoker_printables.render import Count, count, render
from fermipoker_words.messages import Message
from support.kits import ANTES, CHIPS, cards, every_part, pdf_bytes, printed, words_on
from support.pdfs import pages_of

RULES = RuleSheet(Rules(), ANTES, CHIPS, copies=3)


@pytest.mark.parametrize("duplex", [None, Duplex("short")])
def test_the_count_the_bookmarks_and_the_progress_agree_with_the_file(duplex):
    parts = tuple(replace(part, title=Message(f"Part {n}")) for n, part in enumerate(every_part()))
    kit, steps = Kit(parts, duplex=duplex), []
    counts = count(kit)
    pdf = pypdfium2.PdfDocument(render(kit, lambda *step: steps.append(step)))
    total = sum(each.pages for each in counts)
    assert len(pdf) == total
    assert sum(each.sheets for each in counts) == ((total + 1) // 2 if duplex else total)
    assert steps == [(done, total) for done in range(1, total + 1)]
    marks = [(m.get_title(), m.get_dest().get_index()) for m in pdf.get_toc() if m.level == 0]
    assert marks == [
        (f"Part {index}", sum(before.pages for before in counts[:index]))
        for index in range(len(counts))
    ]


def test_every_font_is_embedded():
    pdf = pdf_bytes(*every_part())
    assert b"Helvetica" not in pdf
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 3


def test_a_two_sided_kit_puts_its_backs_to_use_and_starts_each_copy_on_a_new_sheet():
    speech, back = script(Event()), Chart(Rules(), ANTES, CHIPS)
    pages = pages_of(pdf_bytes(speech, RULES, Decks(cards(1)), duplex=Duplex(), back=back))
    assert len(pages) == 12 and all(pages)
    assert [page[:9] for page in pages[2:8]] == ["How to pl", "Chips and"] * 3
    assert "Q1q" in pages[11]


def test_cuts_and_folds_are_counted_sheet_by_sheet():
    parts = (Decks(cards(3), ("A", "B")), MirrorCards(10), TableNumbers((PrintedTable(1),)), RULES)
    work = [(each.cuts, each.folds) for each in count(Kit(parts))]
    assert work == [(4 * 7, 4), (8 + 4, 0), (0, 1), (0, 0)]
    (cards_on_both_sides,) = count(Kit(parts[:1], duplex=Duplex()))
    assert (cards_on_both_sides.cuts, cards_on_both_sides.folds) == (4 * 8, 0)


def test_without_cards_a_duplex_setting_adds_no_blank_pages():
    assert count(Kit((RULES,), duplex=Duplex())) == [Count(RULES.title, 3, 3)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_have_the_size_of_the_paper(paper, size):
    assert {(round(p.width), round(p.height)) for p in printed(RULES, paper=paper)} == {size}


def test_cancelling_stops_at_once():
    done = []
    with pytest.raises(Cancelled):
        render(Kit((Decks(cards(50)),)), lambda page, _: done.append(page), lambda: len(done) > 1)
    assert done == [1, 2]


def test_an_empty_kit_is_refused():
    with pytest.raises(PrintError, match="nothing to print"):
        pdf_bytes(Decks(()), SeatsByName(()))


def test_threads_can_render_at_the_same_time():
    names = ["Łucja 王", "Zoë 芳", "Ада 李", "Åsa 明"]
    with ThreadPoolExecutor(4) as pool:
        files = list(
            pool.map(lambda name: pdf_bytes(SeatsByName((PrintedSeat(1, 1, name),))), names)
        )
    for name, file in zip(names, files, strict=True):
        with pdfplumber.open(BytesIO(file)) as pdf:
            assert name in words_on(*pdf.pages)
