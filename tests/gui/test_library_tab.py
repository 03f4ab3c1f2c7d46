"""The organizer finds, writes, imports and shares questions, and is never spoiled by them."""

import sqlite3
from dataclasses import replace
from fractions import Fraction

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QFileDialog

from fermipoker.desk.commands.cards import NoteCards, next_reveal
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.exchange import pack
from fermipoker.exchange.question_export import write_questions
from fermipoker.exchange.question_import import read_questions
from fermipoker.storage.library import Library
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.question import Question
from fermipoker_words.active import speaking
from fermipoker_words.locales import LANGUAGES, Locale
from support.driving import choose, dialog, field, find_button, press, shown, type_in
from support.events import configure, start
from support.paper import one_pack_printed
from support.questions import everything_in, pick, read_import, rows_of, secret

OWN = (secret(1), secret(2), replace(secret(3, "R&D <b>"), answer=Fraction(1, 3)))
AWKWARD_ROWS = (
    "question;hint 1;hint 2;answer\n"
    "How far is secret4x?;secret4x a;secret4x b;7.704\n"
    "How big is secret5x?;secret5x a;;5\n"
    "How tall is secret6x?;secret6x is 776;secret6x b;776 km\n"
    "How old is secret7x?;secret7x a;secret7x b;lots of secret7x\n"
)


@pytest.fixture
def page(workspace, desk):
    Library().add_new(OWN)
    configure(desk, host_plays=False)
    page = workspace.show_page("questions")
    press(page, "Add from the library")
    return page


def find(page, words):
    type_in(field(page, "Search the library"), words)
    return [row[0] for row in rows_of(page, "Library")]


def paste(page, qtbot, qapp, text):
    qapp.clipboard().setText(text)
    press(page, "Paste")
    return read_import(qtbot, page)


def drop(page, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))


def test_search_and_filters_narrow_the_list_and_the_preview_names_the_events(page, desk, workspace):
    assert find(page, "SECOND secret2x") == [OWN[1].text]
    press(page, "Add to the deck")
    card = desk.event.deck.questions.index(OWN[1]) + 1
    assert card <= 10 and f"Card {card} of this deck. Not used yet." in shown(page)
    workspace.show_page("players")
    start(desk, 4)
    desk.do(NoteCards({1: 25}))
    workspace.show_page("questions")
    assert "Used at Fermi Poker (15 Jan 2027)" in shown(page)
    pick(page, "From", "My own")
    pick(page, "Use", "Unused")
    assert find(page, "") == [OWN[0].text, OWN[2].text]
    pick(page, "Theme", "R&D")
    assert find(page, "") == [OWN[2].text]


def test_writing_shows_the_cards_and_the_checks_and_keeps_what_is_refused(page):
    press(page, "Write a question")
    editor = dialog(page)
    type_in(field(editor, "Question"), "how many SECRET1X?")
    type_in(field(editor, "Hint 1"), "It is 1,500,000.")
    type_in(field(editor, "Answer"), "1.5 million kg")
    for news in ("Hint 2 is missing", "duplicate", "Hint 1 contains the answer", "Answer in: kg"):
        assert news in shown(editor)
    press(editor, "Save")
    assert "Hint 2 is missing" in editor.problem.text()
    typed = {"Question": "Is x<y and y>z?", "Hint 1": "CO₂", "Hint 2": "王芳"}
    for name, text in typed.items():
        type_in(field(editor, name), text)
    type_in(field(editor, "Hint 1"), "Très long. " * 150)
    assert "Hint 1 is too long to print" in shown(editor)
    type_in(field(editor, "Hint 1"), typed["Hint 1"])
    assert "Ready to play" in shown(editor)
    press(editor, "Save")
    saved = Library().questions()[-1]
    assert (saved.text, *saved.hints) == tuple(typed.values())
    assert (saved.answer, saved.unit) == (1_500_000, "kg")
    assert saved.text in shown(page)


def test_an_edit_changes_only_what_was_typed_and_reaches_the_deck(page, desk):
    desk.do(ChooseDeck(OWN))
    find(page, "secret3x")
    press(page, "Edit")
    type_in(field(dialog(page), "Hint 2"), "Better.")
    press(dialog(page), "Save")
    better = replace(OWN[2], hints=(OWN[2].hints[0], "Better."))
    assert Library().questions()[2] == desk.event.deck.questions[2] == better
    press(page, "Take back")
    assert Library().questions() == OWN


def test_a_built_in_question_is_hidden_brought_back_and_copied(page):
    original = pack.built_in_questions()[0]
    find(page, original.text)
    press(page, "Hide")
    assert not rows_of(page, "Library")
    pick(page, "Use", "Hidden")
    press(page, "Bring back")
    pick(page, "Use", "Used or not")
    press(page, "Copy and edit")
    type_in(field(dialog(page), "Answer"), "42")
    press(dialog(page), "Save")
    assert Library().questions()[-1] == replace(original, answer=42)
    assert [row[3] for row in rows_of(page, "Library")] == ["My own"]


def test_deletions_are_taken_back_one_by_one_before_any_step_of_the_event(page, desk):
    table = field(page, "Library")
    table.setFocus()
    for _ in range(2):
        QTest.keyClick(table, Qt.Key.Key_Delete)
    assert Library().questions() == OWN[2:]
    press(page, "Take back")
    QTest.keyClick(table, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert set(Library().questions()) == set(OWN)
    assert not desk.event.settings.host_plays


def test_pasted_rows_show_their_problems_and_ask_for_the_decimal_mark(page, qtbot, qapp):
    preview = paste(page, qtbot, qapp, AWKWARD_ROWS)
    fates = [row[:2] for row in rows_of(preview, "Problems")]
    assert fates == [("2", "Left out"), ("3", "Left out"), ("4", "Kept"), ("5", "Left out")]
    pick(preview, "Decimal mark", "Comma")
    read_import(qtbot, page)
    assert [row[1] for row in rows_of(preview, "Questions read")] == ["7,704", "776 km"]
    press(preview, "Add 2 questions")
    assert [question.answer for question in Library().questions()[3:]] == [7704, 776]
    press(page, "Take back")
    assert Library().questions() == OWN


def test_a_pasted_pack_brings_neither_duplicates_nor_practice_questions(
    page, qtbot, qapp, tmp_path
):
    write_questions(tmp_path / "pack.json", [OWN[0], pack.practice_questions()[0], secret(8)])
    preview = paste(page, qtbot, qapp, (tmp_path / "pack.json").read_text(encoding="utf-8"))
    duplicate, practice = (row[2] for row in rows_of(preview, "Problems"))
    assert "duplicate" in duplicate
    assert "never scored" in practice
    press(preview, "Add 1 question")
    assert Library().questions() == (*OWN, secret(8))


def test_the_encoding_of_a_question_file_can_be_named(page, qtbot, tmp_path):
    (tmp_path / "quiz.csv").write_text("Ile żab?;Dużo.;Mało.;$5m", encoding="cp1250")
    drop(page, tmp_path / "quiz.csv")
    field(read_import(qtbot, page), "Encoding").setCurrentText("Central European")
    assert rows_of(read_import(qtbot, page), "Questions read")[0][:2] == ("Ile żab?", "$5 million")


def test_a_dropped_file_that_is_no_table_is_refused_by_name(page, qtbot, tmp_path):
    (tmp_path / "quiz.pdf").write_bytes(b"%PDF-1.7")
    drop(page, tmp_path / "quiz.pdf")
    preview = read_import(qtbot, page)
    assert "This is a PDF" in preview.problem.text()
    assert not preview.confirm.isEnabled()


@pytest.mark.parametrize("form", ["A pack", "A workbook", "A plain table"])
def test_an_export_reads_back_the_same(page, window, qtbot, tmp_path, monkeypatch, form):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (f"{tmp_path}/shared", ""))
    press(page, "Export")
    pick(dialog(page), "As", form)
    press(dialog(page), "Save")
    qtbot.waitUntil(lambda: "Saved 3 questions" in shown(window), timeout=20_000)
    (saved,) = tmp_path.glob("shared.*")
    assert read_questions(saved).questions == OWN


def test_a_playing_host_finds_nothing_anywhere_until_it_is_revealed(
    page, window, desk, qtbot, qapp
):
    def sweep():
        held = everything_in(window)
        assert "secret" not in held
        assert not any(answer in held for answer in ("771", "772", "776", "704"))
        for question in (*pack.built_in_questions(), *pack.practice_questions()):
            assert question.text[:40] not in held
            assert question.hints[0] not in held
            assert f"\n{question.title}\n" not in held

    desk.do(ChooseDeck((*OWN, *pack.built_in_questions()[:2])))
    page.tabs.setCurrentWidget(page.deck)
    assert "secret1x" in everything_in(page.deck)
    assert "secret1x" in everything_in(page.library)
    press(page, "Change…")
    press(page.window(), "I am playing too")
    press(page.window(), "Questions")
    for card in range(6):
        field(page, "Deck").clearSelection()
        field(page, "Deck").selectRow(card)
        assert card == 0 or not find_button(page, "Edit").isEnabled()
        sweep()
    press(page, "New deck")
    choose(page, "By theme")
    sweep()
    dialog(page).reject()
    press(page, "Add from the library")
    assert rows_of(page, "Library by theme")[0][:4] == ("Club", "My own", "2", "2")
    type_in(field(page, "Search the library"), "how many")
    assert not rows_of(page, "Library by theme")
    type_in(field(page, "Search the library"), "astro")
    before = desk.event.deck.questions
    press(page, "Add one to the deck")
    assert [q.theme for q in desk.event.deck.questions if q not in before] == ["Astronomy"]
    desk.undo()  # the card may have been shuffled in before the one that is revealed below
    for text in (AWKWARD_ROWS, '[{"text": "secret9x", "answer": secret9x', "secret9x\tsecret9x"):
        preview = paste(page, qtbot, qapp, text)
        sweep()
        preview.reject()

    page.tabs.setCurrentWidget(page.deck)
    field(page, "Deck").selectRow(1)
    start(desk, 4)
    sweep()
    for _ in range(5):
        assert "771" not in everything_in(window)
        desk.do(next_reveal(desk.event, ROOM))
    assert "771" in shown(page)
    assert "secret2x" not in everything_in(window)


def test_a_damaged_library_is_explained_and_the_deck_still_works(workspace, desk):
    Library().path.write_bytes(b"not a database" * 100)
    page = workspace.show_page("questions")
    assert "Your library can't be opened. library.sqlite is damaged" in shown(page)
    press(page, "Add 10 more")
    assert len(desk.event.deck.questions) == 34


def test_a_read_only_library_is_explained_and_not_taken_for_the_events_file(
    page, window, desk, monkeypatch
):
    connect = sqlite3.connect

    def read_only(name, **options):  # file permissions would not stop a test that runs as root
        return connect(name.replace("library.sqlite?mode=rwc", "library.sqlite?mode=ro"), **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    press(page, "Delete")
    assert "The library was not changed. library.sqlite can't be written to" in shown(window)
    assert not window.findChildren(QDialog)
    start(desk, 4)
    desk.do(NoteCards({1: 1}))
    assert "could not note which cards" in shown(page)
    assert Library().questions() == OWN


def test_a_playing_host_can_check_their_own_file_and_play_it_early(page, desk, qtbot, qapp):
    configure(desk, host_plays=True)
    before = desk.event.deck.questions
    preview = paste(page, qtbot, qapp, "question,hint 1,hint 2,answer\nHow many?,A.,B.,3M")
    assert rows_of(preview, "Questions read")[0][:2] == ("Face down", "")
    press(preview, "Show this file")
    assert rows_of(preview, "Questions read")[0][:2] == ("How many?", "3 million")
    press(preview, "Add 1 question")
    cards = desk.event.deck.questions
    assert "How many?" in [card.text for card in cards[:10]]
    assert tuple(card for card in cards if card in before) == before


def test_an_added_question_leaves_opened_and_printed_cards_where_they_are(page, desk):
    start(desk, 4)
    desk.do(NoteCards({1: 12}))
    find(page, "secret1x")
    press(page, "Add to the deck")
    assert OWN[0] in desk.event.deck.questions[12:22]
    desk.do(one_pack_printed(desk.event))
    find(page, "secret2x")
    press(page, "Add to the deck")
    assert desk.event.deck.questions[-1] == OWN[1]


def test_the_delete_key_works_after_the_host_has_stopped_playing(workspace, desk):
    Library().add(Question("How many yaks?", ("One.", "Two."), Fraction(7)))
    configure(desk, host_plays=True)
    page = workspace.show_page("questions")
    press(page, "Add from the library")
    configure(desk, host_plays=False)
    type_in(field(page, "Search the library"), "many yaks")
    field(page, "Library").setFocus()
    QTest.keyClick(field(page, "Library"), Qt.Key.Key_Delete)
    assert "Deleted 1 question." in shown(page)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_built_in_theme_is_cut_off(page, language):
    with speaking(Locale(language)):
        themes = {question.shown_theme for question in pack.built_in_questions()}
    for name, column, tab in (("Library", 1, page.library), ("Deck", 2, page.deck)):
        page.tabs.setCurrentWidget(tab)
        table = field(tab, name)
        longest = max(map(table.fontMetrics().horizontalAdvance, themes))
        assert longest + 16 <= table.columnWidth(column)
