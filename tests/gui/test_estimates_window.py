"""A lesson of Estimates through the real window and the big screen."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QTableView,
    QTabWidget,
    QTextBrowser,
)

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import FinishByCount
from fermipoker.desk.commands.estimates import SignIn
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.shared.seating.player_menu import player_menu
from fermipoker.gui.shell.pages import PAGES
from fermipoker.gui.widgets.table import TextTable
from fermipoker.tournament.choices import Format, Gathering
from fermipoker.tournament.results.standings import places
from fermipoker.views.scene_selector import Scene
from support.driving import dialog, field, find_button, keys, press, shown, type_in, words
from support.events import names
from support.host import Host
from support.laptop import post
from support.lesson import make_lesson, play, poker_words, write


@pytest.fixture(autouse=True)
def quick_keys(monkeypatch):
    monkeypatch.setattr("fermipoker.gui.remote.QUIET_SECONDS", 0)


def all_words(window):
    """Labels, buttons, tips, lists and menus."""
    found = [shown(window)]
    for kind in (QAbstractButton, QComboBox, QTableView):
        for one in filter(kind.isVisible, window.findChildren(kind)):
            if kind is QAbstractButton:
                found += words(one), one.toolTip()
            elif kind is QComboBox:
                found += map(one.itemText, range(one.count()))
            elif hasattr(one, "text"):
                found += (cell for row in one.text.rows for cell in row)
    menus = (entry.menu() for entry in window.menuBar().actions())
    return "\n".join([*found, *(a.text() for m in menus for a in m.actions() if a.isVisible())])


def test_five_actions_lead_from_launch_to_the_first_question(window, time, elsewhere):
    host = Host(window, time)
    press(window, "Estimates")
    assert poker_words(shown(window.centralWidget().new_event)) == []
    press(window, "New event")
    press(window, "Show the code")
    assert "Signed in: 0" in host.big_screen
    url = host.session.shared(PhoneController).service.url.rstrip("/")
    assert elsewhere(post, url, "sign-in", name="<b>Bo").json["ok"]
    press(window, "Start, and")
    assert "How it goes" in host.big_screen
    press(window, "Show question 1")
    assert " ".join(host.event.deck.questions[0].text.split()) in host.big_screen
    assert "0 of 1 have written." in shown(window)
    assert field(window, "Players").text.rows == [("<b>Bo", "", "")]


def test_the_form_suggests_it_for_a_short_lesson_without_chips(window):
    for name, text in {"We begin at": "10:00", "Time to be done by": "10:45"}.items():
        type_in(field(window, name), text)
    field(window, "Title").setFocus()
    press(window, "None")
    assert find_button(window, "Freezeout").isChecked()
    assert "Suggested for a class: Estimates." in shown(window)
    type_in(field(window, "Players expected"), "28")
    field(window, "Title").setFocus()
    assert find_button(window, "Estimates").isChecked() and find_button(window, "Real chips")
    press(window, "New event")
    settings = window.workspace.session.state.settings
    assert (settings.format, settings.questions) == (Format.ESTIMATES, 7)
    assert settings.takes_sign_ins


def test_one_key_leads_through_it_all_and_nothing_speaks_of_poker(window, desk, time):
    make_lesson(desk)
    desk.do(*(SignIn(name) for name in names(12)))
    space, host, presses, seen = window.show_event(desk), Host(window, time), [], []

    def look_everywhere():
        for page in PAGES:
            space.show_page(page)
            seen.append(all_words(window))
        seen.extend(entry.text() for entry in player_menu(space, space.session, 1).actions())
        for scene in (*set(Scene) - {Scene.SHOWDOWN, Scene.AUTOMATIC}, Scene.AUTOMATIC):
            space.projector.show_scene(scene)
            seen.append(host.big_screen)
        space.show_page("play")

    while coming := space.remote.next_words:
        space.remote.reveal()
        presses.append(coming)
        if coming.startswith("Show question"):
            write(desk, {player: f"{10 * player}-{50 * player**2}" for player in range(1, 13)})
        seen += host.big_screen, all_words(window)
        if coming in ("Show the code for signing in", "Show who leads", "Finish"):
            look_everywhere()
        if coming == "Show who leads":
            last = desk.event.public_names()[1]
            assert "In the lead" in host.big_screen and last not in host.big_screen
    question = ["Show hint 1", "Show hint 2", "Show the answer", "Show how the room guessed"]
    question.append("Show how to estimate it")
    assert presses[2:16] == [
        *("Show question 1", *question, "Show who leads"),
        *("Show question 2", *question, "Finish"),
    ]
    assert presses[-1] == "Announce the winner"
    space.projector.teach()
    while space.projector.slides.current:
        seen.append(host.big_screen)
        space.remote.reveal()
    assert sorted(set(poker_words("\n".join(seen)))) == []


def test_neither_the_guesses_nor_a_play_off_speak_of_poker(window, desk):
    make_lesson(desk)
    desk.do(SignIn("Ada"), SignIn("Ben"), Start())
    play(desk, {1: "900", 2: "900"})
    space = window.show_event(desk)
    press(space.show_page("results"), "Guesses")
    seen = [all_words(window), *(t.empty_text for t in window.findChildren(TextTable))]
    dialog(window).close()
    desk.do(FinishByCount())
    press(window, "Show me first")
    press(window, "Play off")
    press(dialog(window), "Show the question")
    space.projector.toggle()
    for line in dialog(window).findChildren(QLineEdit):
        type_in(line, "1-2000")
    seen += all_words(window), space.projector.window.words
    assert poker_words("\n".join(seen)) == []


def test_the_host_renames_and_removes_in_mid_lesson_and_closes_signing_in(window, desk):
    make_lesson(desk)
    window.show_event(desk)
    for text in ("Show the code", "Start, and", "Show question 1"):
        press(window, text)
    desk.do(SignIn("Rude"), SignIn("Twice"))
    field(window, "Players").selectRow(1)
    desk.do(SignIn("Ada"))  # which moves the rows
    press(window, "Remove")
    field(window, "Players").selectRow(1)
    press(window, "Rename")
    type_in(field(dialog(window), "Name"), "Rudi", enter=True)
    press(window, "Players can sign in")
    assert [player.name for player in desk.event.players] == ["Rudi", "Ada"]
    assert desk.objections(SignIn("Late"))


def test_on_paper_only_names_and_totals_are_typed(window, desk):
    make_lesson(desk, questions=1, gathering=Gathering.PAPER)
    space = window.show_event(desk)
    while space.remote.next_words:
        space.remote.reveal()
    assert "Add up your points" in space.projector.window.words
    space.projector.toggle()
    window.activateWindow()
    keys("Ada\n71\nBen\n-5\nCy\nlots\n")
    assert "whole number" in shown(window)
    type_in(field(window, "Total"), "90", enter=True)
    keys("ada\n12\n")
    assert "ada has a total already" in shown(window)
    press(window, "Finish")
    assert places(desk.event) == {3: 1, 1: 2, 2: 3}


def test_the_host_is_told_like_the_room_that_time_is_up(window, desk, time):
    make_lesson(desk, hard_stop=time.wall + 30 * 60)
    desk.do(SignIn("Ada"))
    window.show_event(desk)
    for text in ("Show the code", "Start, and", "Show question 1"):
        press(window, text)
    assert "Time is up" not in shown(window)
    Host(window, time).wait(31)
    assert "Time is up · 1 of 2" in shown(window)


def test_the_guesses_are_shown_before_and_after_the_hints_and_not_ranked_again(desk, workspace):
    make_lesson(desk)
    desk.do(SignIn("Ada"), SignIn("Ben"), Start())
    play(desk, {1: "10", 2: "100"}, {1: "1000"})
    desk.do(FinishByCount())
    press(workspace.show_page("results"), "Guesses…")
    tabs = dialog(workspace).findChild(QTabWidget)
    cells = {tabs.tabText(n): tabs.widget(n).findChild(QTableView).model() for n in (1, 0)}
    tabs.setCurrentIndex(0)
    assert {title: model.index(0, 0).data() for title, model in cells.items()} == {
        "Before the hints": "10",
        "After the hints": "1000",
    }
    cells["Before the hints"].setData(cells["Before the hints"].index(0, 0), "1000")
    assert list(desk.event.estimates.points.values()) == [{1: 100, 2: 60}]


def test_print_has_no_heading_without_documents(window):
    press(window, "Estimates")
    press(window, "New event")
    listed = shown(window.workspace.show_page("printing"))
    assert "For the host" in listed and "More questions" not in listed


def test_the_practice_is_offered_once_devices_can_guess_and_the_help_is_the_lessons(window, desk):
    make_lesson(desk)
    window.show_event(desk)
    assert "Practice question" not in all_words(window)
    press(window, "Show the code")
    press(window, "Practice question")
    assert "How many in jar 0?" in shown(window) and find_button(window, "Show hint 1")
    next(a for a in window.findChildren(QAction) if a.shortcut() == "F1").trigger()
    guide = dialog(window).findChild(QTextBrowser).toPlainText()
    assert "guesses for points" in guide and poker_words(guide) == []


def test_the_deck_says_how_many_are_played_and_not_how_long_poker_would_take(window):
    press(window, "Estimates")
    press(window, "New event")
    window.workspace.show_page("questions")
    assert "6 to be played in all" in shown(window) and "enough for" not in shown(window)
