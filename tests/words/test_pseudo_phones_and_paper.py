"""The phones at 320 px and each PDF in the pseudo-locale: nothing is English or cut off."""

import gc
from contextlib import closing

import pypdfium2
import pytest

from fermipoker.paper.course import COURSES
from fermipoker.paper.documents import Document, obstacle
from fermipoker.paper.order import PrintOrder, kit_for
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.paper.season import season_kit
from fermipoker.tournament.choices import Format
from fermipoker.tournament.event import Event
from fermipoker.tournament.season.choices import SeasonChoices
from fermipoker.tournament.season.evening import evening_of
from fermipoker.tournament.season.table import Season
from fermipoker.tournament.settings import Settings
from fermipoker_printables.content import Rules
from fermipoker_printables.documents.rule_sheet import RuleSheet
from fermipoker_words.active import speaking
from fermipoker_words.locales import PSEUDO
from support.browser import PHONE, launched_chromium
from support.kits import ANTES, CHIPS, collisions, printed
from support.laptop import Laptop
from support.pdfs import pages_of
from support.pseudo import NAMES, assert_none, desks, evenings, moments, untranslated

TEXTS = """() => [document.title, ...[...document.body.querySelectorAll("*")].flatMap((one) => [
    ...[...one.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    one.ariaLabel ?? "", one.placeholder ?? "",
].filter(() => one.tagName !== "NOSCRIPT"))]"""
CLIPPED = """() => [...document.body.querySelectorAll("*")].filter((one) =>
    one.clientWidth > 2 && !one.children.length && one.textContent
    && !one.matches("[class*=icon], #title")
    && (one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > 321)
).map((one) => one.textContent)"""


def faults_at(page, url):
    page.goto(url)
    page.wait_for_function("() => document.querySelector('#title').textContent !== 'Fermi Poker'")
    faults = set()
    for tab in (None, *page.locator("nav a:visible, #menu:visible").all()):
        if tab:
            tab.dispatch_event("click")
        cut = (text for text in page.evaluate(CLIPPED) if not text.startswith(NAMES))
        faults |= {f"Clipped: {text}" for text in cut}
        faults |= untranslated(page.evaluate(TEXTS))
    return faults


@pytest.mark.parametrize("kind", ["public_page", "table_page", "player_page"])
def test_a_phone_page(tmp_path, time, request, kind):
    if gc.isenabled():  # or the server's thread could free a QObject that another test left
        gc.disable()
        request.addfinalizer(gc.enable)
    faults = set()
    with launched_chromium() as browser:
        page = browser.new_page(**PHONE | {"viewport": {"width": 320, "height": 568}})
        for number, settings in enumerate(evenings()):
            if kind == "table_page" and not settings.format.has_chips:
                continue
            with closing(Laptop(tmp_path / f"{number}.fermi", time, settings)) as laptop:
                evening = moments(laptop.desk, time)
                while laptop.run(next, evening, "over") != "over":
                    own = laptop.table if kind == "table_page" else laptop.player
                    faults |= faults_at(page, laptop.url if kind == "public_page" else own(1))
                page.goto("about:blank")
    assert_none(faults)


def faults_of(pdf):
    """A text that can't be made to fit has raised a Refusal already."""
    faults = set()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            text = page.get_textpage()
            faults |= untranslated(text.get_text_bounded().splitlines())
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                if min(left, bottom) < 0 or right > page.get_width() or top > page.get_height():
                    faults.add(f"Off the page: {text.get_text_bounded(left, bottom, right, top)}")
    return faults


@pytest.mark.parametrize("name", [document.value for document in Document])
def test_a_document(tmp_path, time, name):
    document, faults, made = Document(name), set(), 0
    for desk in desks(tmp_path, time):
        with closing(desk):
            list(moments(desk, time))
            if not obstacle(desk.event, document):
                pdf = pdf_of(kit_for(desk.event, PrintOrder({document: 1})))
                faults, made = faults | faults_of(pdf), made + 1
                if document is Document.RULES and len(pages_of(pdf)) > 1:
                    faults.add("The rule sheet has a second page")
    assert made
    assert_none(faults)


def test_the_season(tmp_path, time):
    with closing(next(desks(tmp_path, time))) as desk:
        list(moments(desk, time))
        season = Season((evening_of(desk.event, "one", "2027-01-14"),), SeasonChoices())
    assert_none(faults_of(pdf_of(season_kit(season, "2027"))))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rule_sheet_with_every_variant_at_once_is_one_page(paper):
    with speaking(PSEUDO):
        course = COURSES[Format.SHOOTOUT](Event(Settings(round_minutes=30)), "21:00")
    rules = Rules("range", True, True, True, "fixed", 45, "picked", course)
    (page,) = printed(RuleSheet(rules, ANTES, CHIPS), paper=paper, locale=PSEUDO)
    assert not collisions(page)
