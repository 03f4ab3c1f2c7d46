"""The Print page, worked as an organizer would, down to the text of what comes out."""

from datetime import datetime
from fractions import Fraction

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QFileDialog, QTabWidget

from fermipoker import limits
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.ending import AnnouncePlace
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.opening import read_event
from fermipoker.gui.pages.printing.deck_fit import DeckFit
from fermipoker.gui.paper_size import local_paper
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.paper.documents import Document
from fermipoker.paper.ticks import ticked
from fermipoker.paper.titles import file_name
from fermipoker.tournament.print_choices import Layout, PrintChoices, Printer
from fermipoker.tournament.question import Question
from support.driving import field, find_button, press, shown, type_in
from support.events import add, configure, ids, start
from support.pdfs import pages_of, paper_of, text_of
from support.print_page import ZEBRAS, tick_only

APES = Question("How many apes?", ("One.", "Two."), Fraction(7))


def open_tab(page, title):
    tabs = page.findChild(QTabWidget)
    tabs.setCurrentIndex([tabs.tabText(index) for index in range(tabs.count())].index(title))


def previewed(page):
    pdf = page.preview.pdf
    return " ".join(" ".join(pdf.getAllText(n).text().split()) for n in range(pdf.pageCount()))


def test_one_click_saves_the_kit_that_was_counted_and_freezes_the_deck(page, desk, save, wait):
    type_in(field(page, "Players expected"), "18", enter=True)
    wait(lambda: "4 copies" in field(page, "Rule sheet: how many").text())
    pages = pages_of(save())
    wait(lambda: f"{len(pages)} sheets of A4 on one side: no cuts, no folds, about" in shown(page))
    text = " ".join(pages)
    assert text.count("How many zebras?") == text.count("How to play") == 4
    assert "Guess sheet" not in text and "Answer key" not in text
    assert desk.event.deck.printed == desk.event.deck.fingerprint


def test_own_ticks_and_copies_outlast_a_change_and_only_cards_freeze(page, desk, save):
    tick_only(page, "Rule sheet")
    type_in(field(page, "Rule sheet: how many"), "4", enter=True)
    configure(desk, expected_players=60)
    assert len(pages_of(save())) == 4 and not desk.event.deck.printed
    press(page, "Rule sheet")
    assert not find_button(page, "Print…").isEnabled()
    press(page, "Tick what is needed")
    assert find_button(page, "Question sheets").isChecked()


@pytest.mark.parametrize("title", ["Question sheets", "Answer key"])
def test_a_playing_host_sees_stand_ins(page, desk, wait, title):
    configure(desk, host_plays=False)
    field(page, "Document to preview").setCurrentText(title)
    wait(lambda: "4,242" in previewed(page))
    configure(desk, host_plays=True)
    assert "4,242" not in previewed(page)
    wait(lambda: "will be printed here" in previewed(page))
    secrets = ("zebras", "Striped", "Hoofed", "4,242", desk.event.deck.practice.text[:30])
    assert not any(secret in previewed(page) for secret in secrets)
    assert "You are playing" in shown(page)


def test_after_cards_are_added_it_warns_and_prints_only_the_new_ones(page, desk, save):
    tick_only(page, "Question sheets")
    save()
    desk.do(ChooseDeck((ZEBRAS, APES)))
    assert "out of date" in shown(page) and find_button(page, "Print only the new").isChecked()
    text = text_of(save())
    assert "How many apes?" in text and "Question 2" in text and "zebras" not in text
    assert "out of date" not in shown(page)


def test_a_deck_that_changes_during_the_job_is_not_taken_for_printed(page, desk, out, wait):
    press(page, "Save as PDF")
    desk.do(ChooseDeck((APES,)))
    wait(lambda: "The deck changed" in shown(page))
    assert not desk.event.deck.printed


def test_a_long_job_shows_progress_and_cancelling_keeps_the_old_file(page, desk, out, wait):
    configure(desk, expected_players=2000)
    out.write_text("earlier")
    press(page, "Save as PDF")
    wait(lambda: "Making page" in shown(page))
    press(page, "Cancel")
    assert find_button(page, "Print…").isEnabled()
    assert out.read_text() == "earlier" and not desk.event.deck.printed


def test_a_card_that_cannot_be_printed_is_named_and_not_quoted(page, desk, save):
    desk.do(ChooseDeck((ZEBRAS, Question("Secret?", ("Secret \u0378", "B."), Fraction(1)))))
    assert not save().exists()
    assert "in Card 2 (Hint 1) cannot be printed" in shown(page) and "Secret" not in shown(page)


def test_the_events_own_file_is_never_written_over(page, desk, monkeypatch, qtbot):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(desk.file.path), ""))
    press(page, "Save as PDF")
    qtbot.waitUntil(desk.file.path.with_suffix(".fermi.pdf").exists, timeout=60_000)
    assert desk.file.path.read_bytes().startswith(b"SQLite")


def test_paper_and_layout_are_used_and_remembered(page, desk, save):
    open_tab(page, "Paper and layout")
    field(page, "Paper size").setCurrentText("Letter")
    field(page, "Questions as").setCurrentText("Two-sided cards")
    field(page, "Flip on the").setCurrentText("Short edge")
    field(page, "Move backs down").setValue(-1.5)
    file = save("Save it as PDF")
    assert len(pages_of(file)) == 2 and paper_of(file) == {(612, 792)}
    stored, printer = (
        read_event(desk.file.path).settings.printing,
        Printer("letter", "short", 0, -1.5),
    )
    assert (stored.layout, stored.printer) == (Layout.TWO_SIDED_CARDS, printer)
    configure(desk, printing=PrintChoices())  # as in a new event
    assert page.options.printer == printer and page.options.duplex is None


def test_ticks_survive_closing_and_can_be_undone(page, desk):
    press(page.checklist, "Guess sheets")
    press(page.checklist, "Checklist")
    assert ticked(read_event(desk.file.path)) == page.checklist.copies
    assert Document.GUESS_SHEETS in page.checklist.copies
    assert Document.CHECKLIST not in page.checklist.copies
    desk.undo()
    assert find_button(page, "Checklist").isChecked()


def test_the_deck_is_fitted_to_the_forecast_only_as_it_is_printed(workspace, desk, out, wait):
    end = datetime(2027, 1, 14, 22).timestamp()
    configure(desk, expected_players=12, begins=19 * 60, hard_stop=end)
    page, dealt = workspace.show_page("printing"), desk.event.deck.questions
    fit = page.findChild(DeckFit)
    wait(fit.isVisible)
    assert fit.isChecked() and fit.text().endswith(f"questions, not {len(dealt)}")
    assert desk.event.deck.questions == dealt
    press(page, "Save as PDF")
    wait(lambda: desk.event.deck.printed)
    deck = desk.event.deck
    assert len(deck.questions) > len(dealt) and deck.questions[: len(dealt)] == dealt
    assert f"Question {len(deck.questions)} " in text_of(out) and not deck.paper_outdated


def test_the_usual_paper_depends_on_the_country():
    papers = [local_paper(QLocale(name)) for name in ("en_US", "fr_CA", "en_GB", "de_DE", "C")]
    assert papers == ["letter", "letter", "a4", "a4", "a4"]


def test_the_announcement_is_saved_copied_printed_and_reset(page, desk, save):
    tick_only(page, "Announcement")
    open_tab(page, "Announcement")
    editor = field(page, "Announcement")
    type_in(editor, "R&D <b>night\n\nRoom 4")
    press(page, "Copy as text")
    assert "R&D <b>night Room 4" in text_of(save())
    assert QApplication.clipboard().text() == desk.event.settings.announcement != ""
    type_in(editor, "é" * (limits.TEXT_LENGTH + 1))
    open_tab(page, "Documents")
    open_tab(page, "Announcement")
    assert "characters at most" in shown(page) and editor.toPlainText().startswith("éé")
    press(page, "Back to the usual text")
    assert "bring a friend" in editor.toPlainText()


def test_table_numbers_get_their_codes_once_phones_are_on(page, save):
    tick_only(page, "Table numbers")
    assert "Scan" not in text_of(save())
    page.session.shared(PhoneController).turn_on("127.0.0.1")
    assert "Scan for this table" in text_of(save())


def test_after_the_finish_it_prints_results_and_dated_certificates(page, desk, time, save):
    start(desk, ["Ada", "Ben"])
    time.run(60, desk.tick)
    desk.do(MarkOut(ids(desk, "Ben")))
    results, first, _ = pages_of(save())
    assert "1st Ada" in results and "took 1st place" in first and "January 2027" in first
    assert "No guesses were recorded" in shown(page)


def test_the_preview_names_no_winner_before_the_announcement(page, desk, wait):
    start(desk, ["Ada", "Ben"])
    desk.do(MarkOut(ids(desk, "Ben")))
    wait(lambda: "once they have been announced" in shown(page))
    assert page.preview.document is Document.RESULTS and not page.preview.pdf.pageCount()
    while not desk.objections(AnnouncePlace()):
        desk.do(AnnouncePlace())
    wait(page.preview.pdf.pageCount)


def test_previews_leave_no_file_behind(page, wait, scratch, window):
    for document in (Document.RULES, Document.CHECKLIST):
        page.preview.clear()
        page.preview.choose(document)
        page.preview.chosen.emit()
        wait(page.preview.pdf.pageCount)
    window.show_welcome()
    assert list(scratch.iterdir()) == []


def test_other_pages_can_ask_for_the_casual_deck_or_the_certificates(page, desk):
    start(desk, ["Ada", "Ben"])
    page.session.print_wanted.emit("casual")
    assert list(page.checklist.copies) == [page.preview.document] == [Document.CASUAL_SHEETS]
    page.session.page_wanted.emit("play")
    desk.do(MarkOut(ids(desk, "Ben")))
    page.session.print_wanted.emit("certificates")
    assert list(page.checklist.copies) == [Document.RESULTS, Document.CERTIFICATES]
    assert page.preview.document is Document.CERTIFICATES and "copies are for" not in shown(page)
    assert file_name(page.checklist.copies) == "results and certificates"


def test_many_sheets_of_cards_come_with_ways_to_save_paper(workspace, desk, wait):
    configure(desk, expected_players=18, printing=PrintChoices(Layout.FOLDED_CARDS))
    page = workspace.show_page("printing")
    wait(lambda: "Question sheets take far fewer" in shown(page))


def test_play_sends_the_host_to_print_the_one_pack_that_is_missing(workspace, page, desk, save):
    configure(desk, expected_players=6)
    tick_only(page, "Question sheets")
    save()
    add(desk, 13)
    play = workspace.show_page("play")
    assert "Table 3 has no questions" in shown(play)
    press(play, "Go to Print")
    text = text_of(save())
    assert "Table 3" in text and "Table 2" not in text and text.count("How to play") == 1
    assert "no questions" not in shown(workspace.show_page("play"))


def test_a_tasks_button_keeps_a_setting_that_was_changed_after_it_appeared(
    workspace, page, desk, save
):
    configure(desk, expected_players=6)
    tick_only(page, "Question sheets")
    save()
    add(desk, 13)
    play = workspace.show_page("play")
    find_button(play, "Add chairs instead")
    configure(desk, title="Spring cup")
    press(play, "Add chairs instead")
    assert (len(desk.event.floor.tables), desk.event.settings.title) == (2, "Spring cup")
