"""The form that an event begins with, and what follows from its answers."""

from datetime import date, datetime

import pytest
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtTest import QTest

from fermipoker.desk.arrangements import likely_beginning
from fermipoker.gui.language import computer_locale
from fermipoker.paper.documents import Document
from fermipoker.paper.ticks import ticked
from fermipoker.tournament.choices import Delivery, Format, Gathering, Pace
from fermipoker.tournament.schedule import Rise
from fermipoker.tournament.title import title_of
from support.driving import choose, dialog, field, find_button, keys, press, shown, type_in
from support.events import names


def answer(window, players=None, begins=None, ends=None, *tiles):
    for name, text in (
        ("Players expected", players),
        ("We begin at", begins),
        ("Time to be done by", ends),
    ):
        if text:
            type_in(field(window, name), str(text))
    field(window, "Title").setFocus()
    for tile in tiles:
        press(window, tile)


def event_in(window):
    return window.workspace.session.state


def test_five_names_reach_the_first_question_in_five_actions(window, monkeypatch):
    monkeypatch.setattr("fermipoker.gui.remote.QUIET_SECONDS", 0)
    keys("\n")
    type_in(window.focusWidget(), "\n".join(names(5)))
    press(window, "Start now")
    press(window, "Call the antes")
    press(window, "Show question 1")
    assert event_in(window).deck.questions[0].text in shown(window)


def test_a_lesson_is_given_rounds_the_big_screen_and_no_deck_to_print(window):
    answer(window, 120, "10:00", "11:30", "Big screen")
    assert "Rounds: 2 with 4 questions each. Everybody plays to the end." in shown(window)
    press(window, "New event")
    event = event_in(window)
    assert (event.settings.format, event.settings.pace) == (Format.ROUNDS, Pace.TOGETHER)
    assert event.schedule.rise is Rise.QUESTIONS
    assert len(event.deck.questions) == 8 + 2
    assert Document.QUESTION_SHEETS not in ticked(event)


def test_a_format_that_was_chosen_stays_and_the_suggestion_is_named(window):
    answer(window, None, None, None, "Freezeout")
    answer(window, 120, "10:00", "11:30")
    assert "Suggested for 120 players: Rounds." in shown(window)
    press(window, "New event")
    assert event_in(window).settings.format is Format.FREEZEOUT


def test_the_answers_outlive_closing_and_undo(window):
    type_in(field(window, "Venue"), "The <b>Crown</b>")
    field(window, "Date").setDate(QDate(2031, 3, 14))
    answer(window, 18, "7 pm", "9 pm", "A phone a table", "I am playing too")
    press(window, "New event")
    assert not find_button(window, "Undo").isEnabled()
    window.show_welcome()
    press(window, "Fermi Poker, 14")
    settings = event_in(window).settings
    assert title_of(settings) == "Fermi Poker, 14 March 2031"
    assert (settings.title, settings.venue) == ("Fermi Poker", "The <b>Crown</b>")
    assert datetime.fromtimestamp(settings.hard_stop) == datetime(2031, 3, 14, 21)
    assert (settings.delivery, settings.host_plays) == (Delivery.PHONES, False)
    find_button(window, "Phones")


def test_an_unreadable_time_holds_the_event_up_and_says_why(window):
    type_in(field(window, "Time to be done by"), "late", enter=True)
    assert window.workspace is None and "not a time of day" in shown(window)


def test_a_longer_evening_gets_more_questions_in_one_step_of_undo(window):
    answer(window, 18, "19:00", "20:15")
    press(window, "New event")
    short = event_in(window).deck.questions
    press(window, "Settings")
    answer(window, None, None, "22:00")
    longer = event_in(window).deck.questions
    assert len(longer) > len(short) and longer[: len(short)] == short
    press(window, "Undo")
    assert event_in(window).deck.questions == short
    assert field(window, "Time to be done by").text() == "20:15"


def test_without_chips_there_is_no_box_to_plan(window):
    answer(window, None, None, None, "None: bet on a screen")
    press(window, "New event")
    press(window, "Antes")
    assert "Each player gets" not in shown(window)
    with pytest.raises(AssertionError):
        find_button(window, "Phones")


def test_a_detour_through_estimates_leaves_the_answers_hidden_from_the_host(window):
    answer(window, None, "20:00", "21:00", "None: bet on a screen", "Estimates", "Freezeout")
    press(window, "New event")
    settings = event_in(window).settings
    assert (settings.host_plays, settings.gathering) == (True, Gathering.DEVICE)


@pytest.mark.parametrize(("days", "here"), [(0, True), (30, False)])
def test_names_typed_before_the_day_are_only_expected(window, days, here):
    field(window, "Date").setDate(QDate.currentDate().addDays(days))
    press(window, "New event")
    assert find_button(window, "They are here now").isChecked() is here


def test_the_clock_leads_to_the_end_time_ready_to_be_typed_over(window):
    answer(window, None, "19:00", "21:00")
    press(window, "New event")
    press(window, "Play")
    press(window, "Clock")
    choose(window, "Be done by a fixed time")
    keys("22:15\n")
    assert datetime.fromtimestamp(event_in(window).settings.hard_stop).minute == 15


def test_the_next_event_keeps_the_hours_and_asks_for_its_date(window, qtbot):
    field(window, "Date").setDate(QDate(2020, 3, 14))
    answer(window, 18, "19:00", "21:00")
    press(window, "New event")
    window.next_event()
    assert field(dialog(window), "Date").value >= date.today()
    field(dialog(window), "Date").setDate(QDate(2040, 5, 4))
    last = window.workspace
    press(dialog(window), "Make the event")
    qtbot.waitUntil(lambda: window.workspace is not last)
    settings = event_in(window).settings
    assert (title_of(settings), settings.begins) == ("Fermi Poker, 4 May 2040", 19 * 60)
    assert settings.hard_stop == datetime(2040, 5, 4, 21).timestamp()


@pytest.mark.parametrize(("name", "tag"), [("de_CH", "de-CH"), ("pt_BR", "en-BR"), ("C", "en")])
def test_the_computers_language_and_region_are_suggested(name, tag):
    before = QLocale()
    QLocale.setDefault(QLocale(name))
    suggested = computer_locale()
    QLocale.setDefault(before)
    assert str(suggested) == tag


def test_a_language_brings_its_region_and_another_can_be_chosen(window):
    QTest.keyClicks(field(window, "Language"), "Es")
    assert field(window, "Region").currentText() == "Spain"
    field(window, "Region").setFocus(Qt.FocusReason.TabFocusReason)
    QTest.keyClicks(field(window, "Region"), "Mex")
    press(window, "New event")
    assert str(event_in(window).settings.locale) == "es-MX"


def test_a_format_with_fewer_rows_stays_under_the_pointer(window, qtbot):
    tile = find_button(window, "Estimates")
    qtbot.wait(20)
    pointer = tile.mapToGlobal(tile.rect().center())
    press(window, "Estimates")
    qtbot.wait(20)
    assert tile.rect().contains(tile.mapFromGlobal(pointer))


@pytest.mark.parametrize(("end", "beginning"), [(604, 602), (605, 602), (645, 605)])
def test_a_likely_beginning_is_never_rounded_up_to_the_end(end, beginning):
    assert likely_beginning(602, end, is_near=True) == beginning
