"""What an event needs on paper, and what that paper says."""

import subprocess
import sys
from dataclasses import replace
from datetime import datetime
from fractions import Fraction

import pytest

from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.exits import MarkOut, SetCasual
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.exchange.pack import built_in_questions, casual_questions, practice_questions
from fermipoker.paper import facts
from fermipoker.paper.documents import (
    Document,
    cards_to_keep,
    cautions,
    needed,
    usual_copies,
    whole_kit,
)
from fermipoker.paper.order import PrintOrder, kit_for
from fermipoker.paper.pdf_job import effort_of, pdf_of
from fermipoker.paper.ticks import ticked
from fermipoker.rules.variants import GuessClock, GuessKind, Scale, Variants
from fermipoker.tournament.chips import USUAL_SET, Colour
from fermipoker.tournament.choices import Delivery, Format, Gathering, Pace
from fermipoker.tournament.deck import Deck
from fermipoker.tournament.event import Event
from fermipoker.tournament.question import Question
from fermipoker.tournament.records import Guess
from fermipoker.tournament.settings import Settings
from fermipoker_printables.content import Duplex
from fermipoker_words.locales import Locale
from support.events import AWKWARD, add, configure, ids, start
from support.guesses import KeepGuesses
from support.paper import one_pack_printed, print_ticked
from support.pdfs import pages_of, text_of

EXTRA = Question("How many extras?", ("Some.", "More."), Fraction(7))


def says(event, document, copies=None, **options):
    order = PrintOrder({document: copies or usual_copies(event, document)}, **options)
    return text_of(pdf_of(kit_for(event, order)))


@pytest.mark.parametrize(("players", "tables"), [(0, 1), (5, 1), (18, 3), (120, 20)])
def test_copies_follow_the_expected_head_count(players, tables):
    event = Event(Settings(expected_players=players))
    packs = tables + (players > 0)  # one is spare
    assert usual_copies(event, Document.CARDS) == usual_copies(event, Document.RULES) == packs
    assert usual_copies(event, Document.GUESS_SHEETS) == (players or 6)
    assert (Document.TABLE_NUMBERS in needed(event)) == (tables > 5)
    assert len(set(facts.seats(event))) == (players or 6)


@pytest.mark.parametrize("kind", [kind for kind in Format if kind.has_chips])
@pytest.mark.parametrize("delivery", [Delivery.SCREEN, Delivery.PHONES])
def test_without_questions_on_paper_a_table_takes_two_sheets_and_one_has_its_number(kind, delivery):
    event = Event(
        Settings(expected_players=120, format=kind, delivery=delivery, pace=Pace.TOGETHER)
    )
    copies = {document: usual_copies(event, document) for document in needed(event)}
    pdf = pdf_of(kit_for(event, PrintOrder(copies)))
    assert len(pages_of(pdf)) <= 2 * 20 + 4  # and the poster, the checklist and the script
    assert "Table 20" in " ".join(text_of(pdf).split())


def test_the_ticks_follow_the_settings():
    usual = needed(Event())
    other = Settings(variants=Variants(mirror=True), host_plays=False, pace=Pace.TOGETHER)
    assert needed(Event(other)) - usual == {Document.MIRROR_CARDS}
    assert usual - needed(Event(other)) == {Document.QUESTION_SHEETS}
    cued = needed(Event(replace(other, cue_cards=True)))
    assert {Document.QUESTION_SHEETS, Document.ANSWER_KEY} < cued


@pytest.mark.parametrize("delivery", [Delivery.SCREEN, Delivery.PHONES])
def test_without_paper_questions_a_table_gets_two_sheets(desk, delivery):
    configure(desk, delivery=delivery)
    add(desk, 120)
    desk.do(DrawSeats(seed=1))
    effort = effort_of(kit_for(desk.event, PrintOrder(ticked(desk.event))))
    assert effort.sheets <= 2 * 20 + 6 and effort.cuts == 0


def test_the_checklist_follows_the_way_of_playing():
    usual = says(Event(), Document.CHECKLIST)
    assert "question sheets" in usual and "Poker chips" in usual and "projector" not in usual
    bare = says(Event(Settings(delivery=Delivery.SCREEN, real_chips=False)), Document.CHECKLIST)
    assert "projector" in bare and "question sheets" not in bare and "Poker chips" not in bare


def test_the_checklist_counts_for_this_event_on_one_page():
    words = says(
        Event(Settings(expected_players=18, variants=Variants(mirror=True))), Document.CHECKLIST
    )
    assert "108 White, 126 Red, 90 Blue" in words and "18 Mirror cards" in words
    assert "timer" not in words
    most = Variants(mirror=True, guess_clock=GuessClock.FIXED)
    longest = says(
        Event(Settings(expected_players=120, variants=most)), Document.CHECKLIST, paper="letter"
    )
    assert "20 timers" in longest and "Page 1" not in longest


def test_the_script_takes_about_five_minutes_and_follows_the_variants():
    variants = Variants(
        guess=GuessKind.SINGLE,
        scale=Scale.LOG,
        mirror=True,
        blinds=True,
        guess_clock=GuessClock.FIXED,
        guess_seconds=45,
    )
    plain, varied = (
        says(Event(one), Document.SCRIPT) for one in (Settings(), Settings(variants=variants))
    )
    assert all(550 < len(words.split()) < 850 for words in (plain, varied))
    assert "And the answer is 108,000 beats" in plain and "narrowest" in plain
    assert "As tables empty" not in plain  # there is one
    for phrase in ("Mirror", "big blind", "45 seconds", "by ratio"):
        assert phrase in varied and phrase not in plain


@pytest.mark.parametrize("kind", [kind for kind in Format if kind.has_chips])
def test_without_real_chips_no_sheet_has_anybody_handle_them(kind):
    ways = {"delivery": Delivery.SCREEN, "pace": Pace.TOGETHER, "gathering": Gathering.DEVICE}
    event = Event(Settings(expected_players=18, format=kind, real_chips=False, hard_stop=0, **ways))
    words = " ".join(says(event, each, 1) for each in needed(event))
    for phrase in ("slip", "hand out", "put all chips", "type each", "Hold up", "come and tell"):
        assert phrase not in words
    assert "A phone for each table" in words and "projector" in words


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("questions", [1, 12, 15])
def test_a_lessons_guess_sheet_is_one_sheet_of_letter(language, questions):
    settings = Settings(locale=Locale(language), format=Format.ESTIMATES, questions=questions)
    order = PrintOrder({Document.GUESS_SHEETS: 1}, "letter")
    assert effort_of(kit_for(Event(settings), order)).sheets == 1


def test_a_name_that_no_font_has_leaves_a_gap_and_is_named(desk, qapp):
    odd = ["Ada \U0001fae0", "\U0001e290\U0001e291 Lee"]  # an emoji, and the Toto script
    add(desk, [*odd, "Ben"])
    desk.do(DrawSeats(seed=1))
    kit = kit_for(desk.event, PrintOrder({Document.RULES: 1, Document.SEATS_BY_NAME: 1}))
    assert set(effort_of(kit).unprintable) == set(odd) and odd[0] in effort_of(kit).caution
    _, seats = pages_of(pdf_of(kit))
    assert "Ada 1" in seats and "Ben 1" in seats and "______ Lee" in seats


def test_the_events_date_and_venue_are_on_the_paper_unless_another_date_is_given():
    event = Event(Settings(date="2027-01-14", venue="Room 4", hard_stop=0))
    assert "Thursday 14 January 2027 · Room 4" in says(event, Document.RULES)
    assert "Date Thursday 14 January 2027" in says(event, Document.ANNOUNCEMENT)
    assert "Date Soon" in says(event, Document.ANNOUNCEMENT, date="Soon")


def test_the_script_and_rule_sheet_name_the_stack_where_there_are_no_chips():
    event = Event(Settings(real_chips=False))
    for document in (Document.SCRIPT, Document.RULES):
        assert "with 1,000" in says(event, document) and "White" not in says(event, document)


def test_during_play_only_what_is_missing_is_ticked(desk):
    start(desk, 8)
    assert needed(desk.event) == {Document.QUESTION_SHEETS}
    print_ticked(desk)
    desk.do(MarkOut(ids(desk, "Ada")), SetCasual(*ids(desk, "Ada"), True))
    assert needed(desk.event, phones=True) == {Document.CASUAL_SHEETS, Document.TABLE_NUMBERS}
    assert {Document.RULES, Document.QUESTION_SHEETS, Document.SEATS_BY_NAME} < whole_kit(
        desk.event
    )


def test_the_chart_has_the_events_chips_and_colour_ups():
    chart = says(Event(Settings(expected_players=18)), Document.CHART)
    assert "60 100 Colour up White (25)" in chart and "100 200 Colour up Red (50)" in chart


def test_the_paper_lists_no_level_and_no_colour_up_after_the_end():
    stop = datetime(2027, 1, 14, 20, 35).timestamp()
    event = Event(Settings(expected_players=18, begins=19 * 60, hard_stop=stop))
    assert "0 25 20 50 40 75 60 100 Chips" in says(event, Document.RULES, 1)
    assert "Colour up White" not in says(event, Document.CHART)


def test_those_who_go_out_get_questions_and_a_sheet_to_score_themselves():
    event = Event(Settings(expected_players=18))
    assert {Document.CASUAL_SHEETS, Document.GUESS_ALONG} < needed(event)
    assert "A miss: take off 12 19 28 40" in says(event, Document.GUESS_ALONG)


def test_a_box_that_cannot_serve_is_left_off_and_said_so():
    event = Event(Settings(expected_players=18))
    event.bank.box = (Colour("Mauve", "#aa66aa", 3),)
    assert "chip values are left off" in next(cautions(event))
    for document in (Document.RULES, Document.CHART, Document.SCRIPT, Document.CHECKLIST):
        assert "Mauve" not in says(event, document, 1)


@pytest.mark.parametrize("kind", GuessKind)
def test_the_worked_example_ends_in_this_events_kind_of_guess(kind):
    script = says(Event(Settings(variants=Variants(guess=kind))), Document.SCRIPT)
    assert ("80,000 to 120,000" in script) == (kind is GuessKind.RANGE)
    assert ("So write 100,000." in script) == (kind is not GuessKind.RANGE)


@pytest.mark.parametrize(
    ("text", "unit", "is_added"),
    [
        ("How many kilometres is it to Sydney?", "km", False),
        ("How many square kilometres is Peru?", "km²", False),
        ("Combien d’heures dure le vol ?", "h", False),
        ("How far is Sydney (km)?", "km", False),
        ("In litres a day, how much does it drink?", "litres a day", False),
        ("How far is Sydney?", "km", True),
        ("How many dollars is it?", "US dollars", True),
        ("Walking 8 hours a day, how long does it take?", "hours", True),
    ],
)
def test_a_sheet_adds_the_unit_unless_the_question_says_it(text, unit, is_added):
    event = Event(decks=[Deck((replace(EXTRA, text=text, unit=unit),))])
    assert (f"? ({unit})" in says(event, Document.QUESTION_SHEETS)) == is_added


def test_the_casual_deck_shares_nothing_with_the_tournaments():
    first, second, *_ = casual_questions()
    event = Event(decks=[Deck((first, replace(EXTRA, topics=second.topics)))])
    casual = facts.casual_deck(event)
    assert len(casual) > 5 and first not in casual
    assert not any(set(second.topics) & set(question.topics) for question in casual)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("duplex", [None, Duplex()])
def test_every_question_that_comes_with_the_program_fits_its_cards(paper, duplex):
    questions = (*built_in_questions(), *casual_questions(), *practice_questions())
    order = PrintOrder({Document.CARDS: 1}, paper, duplex)
    assert pdf_of(kit_for(Event(decks=[Deck(questions)]), order)).startswith(b"%PDF")


def test_added_cards_can_be_printed_alone_until_the_others_change(desk):
    old = desk.event.deck.questions
    desk.do(one_pack_printed(desk.event))
    desk.do(ChooseDeck((*old, EXTRA)))
    text = says(desk.event, Document.CARDS, only_new_cards=True)
    assert f"{len(old) + 1} · Question How many extras?" in text and "to follow the others" in text
    assert text.count(" · Answer") == 1 and needed(desk.event) == {Document.QUESTION_SHEETS}
    desk.do(ChooseDeck((EXTRA, *old), reprint=True))
    assert cards_to_keep(desk.event.deck) == 0
    assert "Print them again" in next(cautions(desk.event))


def test_seat_lists_and_tickets_have_the_names_as_typed_and_in_order(desk):
    add(desk, [*AWKWARD, "Ticket 10", "Ticket 9"])
    desk.do(DrawSeats(seed=1))
    for document in (Document.SEATS_BY_NAME, Document.TICKETS):
        text = says(desk.event, document)
        assert all(name in text for name in AWKWARD)
        assert text.index("Ticket 9") < text.index("Ticket 10")


def test_afterwards_come_results_certificates_and_calibration(desk):
    start(desk, ["Ada", "Ben", "Cleo", "Dev"])
    (ada,) = ids(desk, "Ada")
    desk.do(KeepGuesses((Guess(ada, Fraction(1), Fraction(9), Fraction(5)),)))
    for name in ("Dev", "Cleo", "Ben"):
        desk.do(MarkOut(ids(desk, name)))
    assert Document.CALIBRATION not in needed(desk.event)  # one guess says too little
    wanted = needed(desk.event) | {Document.CALIBRATION}
    order = PrintOrder({each: usual_copies(desk.event, each) for each in wanted})
    results, *certificates, calibration = pages_of(pdf_of(kit_for(desk.event, order)))
    assert "1st Ada 4,000 2nd Ben out at minute 0" in results
    assert len(certificates) == 3 and "Cleo took 3rd place among 4 players" in certificates[2]
    assert "Ada From 1 guess" in calibration and "100%" in calibration


def test_calibration_is_for_those_with_enough_guesses_and_certificates_have_no_tags(desk):
    start(desk, ["Sam Lee", "Sam Lee"])
    first, second = desk.event.floor.seats
    for player, answer in ((first, 2), (first, 3), (first, 50), (second, 4)):
        desk.do(KeepGuesses((Guess(player, Fraction(1), Fraction(9), Fraction(answer)),)))
    desk.do(MarkOut((second,)))
    assert Document.CALIBRATION in needed(desk.event)
    reports = says(desk.event, Document.CALIBRATION)
    assert "Leaned Unclear 1 too low, 0 too high" in reports and "From 1 guess" not in reports
    assert "From 1 guess" in says(desk.event, Document.CALIBRATION, 2)
    assert "Sam Lee (2)" in says(desk.event, Document.RESULTS)
    assert "Sam Lee (" not in says(desk.event, Document.CERTIFICATES)


def test_spare_stacks_bring_spare_decks_and_sheets_but_no_seats():
    event = Event(Settings(expected_players=18, reserve=4))
    assert usual_copies(event, Document.CARDS) == usual_copies(event, Document.RULES) == 4
    assert usual_copies(event, Document.GUESS_SHEETS) == 22
    assert max(seat.table for seat in facts.seats(event)) == 3


def test_the_hours_are_announced_and_a_dated_title_is_not_repeated():
    day, stop = "25 December 2026", datetime(2026, 12, 25, 13).timestamp()
    event = Event(Settings(f"Fermi Poker, {day}", begins=10 * 60 + 55, hard_stop=stop))
    assert f"Date {day} Time 10:55 to 13:00" in says(event, Document.ANNOUNCEMENT, date=day)
    rules = says(event, Document.RULES, 1, date=day)
    assert f"How to play Fermi Poker {day}" in rules and rules.count(day) == 1


def test_a_chip_name_that_no_font_has_is_mended_on_the_backs_too(qapp):
    event = Event(Settings(expected_players=6), decks=[Deck((EXTRA,))])
    event.bank.box = tuple(replace(one, name=f"{one.name} \U0001fae0") for one in USUAL_SET)
    order = PrintOrder({Document.RULES: 1, Document.CARDS: 1}, duplex=Duplex())
    assert "White 6 each" in pages_of(pdf_of(kit_for(event, order)))[1]


def test_an_order_is_made_without_loading_reportlab():
    program = "import sys, fermipoker.paper.order; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
