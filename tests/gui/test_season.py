"""The Season window, worked as a host would."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QTabWidget

from fermipoker.desk.season_choices import read_choices, write_choices
from fermipoker.gui.shared.season.dialog import SeasonDialog
from fermipoker.tournament.season.choices import SeasonChoices
from support.driving import dialog, field, find_button, press, shown, type_in
from support.events import names
from support.pdfs import text_of
from support.seasons import play
from support.windows import MARKUP


@pytest.fixture
def club(tmp_path):
    club = tmp_path / "club"
    play(club, "2027-01-14", ["Ada", "Jon", "Sam"], held={"Ada": [True, False]})
    play(club, "2027-02-11", ["Sam", "Ada", "John"], held={"Ada": [True, True]})
    return club


@pytest.fixture
def season(window, club, qtbot):
    season = SeasonDialog(window, club)
    season.open()
    qtbot.waitUntil(lambda: not season.source.is_reading, timeout=30_000)
    return season


def points(season):
    return {row[1]: int(row[2]) for row in season.standings.table.text.rows}


def select(season, name):
    season.standings.table.selectRow(list(points(season)).index(name))


def test_the_table_and_a_players_evenings(season):
    assert season.standings.table.text.rows[0] == ("1st", "Ada", "155", "2", "1", "3 of 4 · 75%")
    assert season.standings.evenings.text.rows == [
        ("14 Jan 2027", "1st of 3", "100", "1 of 2 · 50%"),
        ("11 Feb 2027", "2nd of 3", "55", "2 of 2 · 100%"),
    ]


def test_the_best_evenings_are_kept_for_a_co_host_and_can_be_undone(season, club):
    type_in(field(season, "How many evenings count"), "1", enter=True)
    assert (points(season)["Ada"], read_choices(club).best) == (100, 1)
    press(season, "Undo")
    assert (points(season)["Ada"], read_choices(club).best) == (155, 0)


def test_an_event_is_left_out_without_undoing_what_a_co_host_chose_meanwhile(season, club):
    write_choices(club, SeasonChoices(best=5))
    season.findChild(QTabWidget).setCurrentIndex(1)
    table = field(season, "Events")
    table.setCurrentIndex(table.model().index(0, 0))
    QTest.keyClick(table, Qt.Key.Key_Space)
    assert points(season) == {"Sam": 100, "Ada": 55, "John": 10}
    assert read_choices(club).best == 5
    QTest.keyClick(table, Qt.Key.Key_Space)
    assert len(points(season)) == 4


@pytest.mark.parametrize(("answer", "players"), [("One person", 3), ("Two people", 4)])
def test_names_that_look_alike_are_asked_about_once(season, answer, players):
    assert "Are “Jon” and “John” the same player?" in shown(season)
    press(season, answer)
    assert len(points(season)) == players
    assert "the same player?" not in shown(season)


def test_any_two_can_be_joined_and_one_can_be_split(season):
    select(season, "Jon")
    press(season, "Same person as")
    press(dialog(season), "They are one person")
    assert points(season) == {"Ada": 155, "Sam": 110, "John": 65}
    select(season, "Sam")
    press(season, "Not one person")
    prompt = dialog(season)
    press(prompt, "They are two people")
    assert "Tick some of the evenings" in shown(prompt)
    press(prompt, "11 Feb 2027")
    press(prompt, "They are two people")
    assert points(season) == {"Ada": 155, "Sam (2)": 100, "John": 65, "Sam (1)": 10}


def test_the_pdf(season, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "s.pdf"), ""))
    press(season, "Save as PDF")
    assert "1st Ada 155 2 1" in text_of(tmp_path / "s.pdf")
    assert "Saved s.pdf" in shown(season)


def test_another_folder_with_nothing_to_count_says_why(season, tmp_path, monkeypatch, qtbot):
    (tmp_path / f"{MARKUP}bad.fermi").write_text("not an event")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    press(season, "Another folder")
    qtbot.waitUntil(lambda: not season.source.is_reading, timeout=30_000)
    assert f"{MARKUP}bad.fermi is not a Fermi Poker event" in shown(season)
    assert not points(season)
    assert not find_button(season, "Save as PDF").isEnabled()


def tick(season, row):
    season.findChild(QTabWidget).setCurrentIndex(1)
    table = field(season, "Events")
    table.setCurrentIndex(table.model().index(row, 0))
    QTest.keyClick(table, Qt.Key.Key_Space)


def test_a_game_among_friends_joins_the_season_only_by_choice(window, club, qtbot):
    friends = play(club, "2027-02-20", ["Xan", "Yan"], season=None)

    def season_around(path):
        window.open_event(path)
        window.show_season()
        qtbot.waitUntil(lambda: not dialog(window).source.is_reading, timeout=30_000)
        return dialog(window)

    season = season_around(friends)
    type_in(field(season, "How many evenings count"), "1", enter=True)
    assert list(points(season)) == ["Xan", "Yan"]
    tick(season, 0)
    assert (len(points(season)), points(season)["Ada"]) == (6, 155)
    press(season, "Undo")
    press(season, "Close")
    season = season_around(club / "2027-01-14.fermi")
    assert (len(points(season)), points(season)["Ada"]) == (4, 155)
    tick(season, 2)
    assert "Xan" in points(season)
    tick(season, 2)
    assert "Xan" not in points(season)


def test_the_next_event_of_a_fortnightly_club_expects_as_many_as_came(window, tmp_path, qtbot):
    play(tmp_path, "2090-01-05", names(18))
    last = play(tmp_path, "2090-01-19", names(21), title="January meetup", expected_players=18)
    window.open_event(last)
    window.next_event()
    before = window.workspace
    press(dialog(window), "Make the event")
    qtbot.waitUntil(lambda: window.workspace is not before, timeout=30_000)
    made = window.workspace.session.state.settings
    assert (made.date, made.title, made.expected_players) == ("2090-02-02", "February meetup", 21)
