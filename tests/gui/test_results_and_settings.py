import csv

import pytest
from openpyxl import load_workbook
from PySide6.QtWidgets import QApplication, QFileDialog

from fermipoker.desk.commands.exits import MarkOut
from fermipoker.rules.variants import Scale
from support.driving import choose, dialog, field, press, shown, type_in
from support.events import configure, start


@pytest.fixture
def results(workspace, desk):
    configure(desk, re_entries=2)
    start(desk, ["<b>Bo", "=1+1", "@Cleo"])
    desk.do(MarkOut((2, 3)))
    workspace.show_page("results")
    return workspace


def export(results, monkeypatch, entry, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    press(results, "Export")
    choose(results, entry)


def test_the_results_as_text(results):
    assert "<b>Bo wins" in shown(results)
    press(results, "Copy as text")
    assert QApplication.clipboard().text().splitlines()[2:] == [
        "1st <b>Bo, 3,000 chips",
        "2nd (shared) =1+1, out at minute 0",
        "2nd (shared) @Cleo, out at minute 0",
    ]


def test_names_stay_text_in_both_exports(results, monkeypatch, tmp_path):
    export(results, monkeypatch, "Spreadsheet", tmp_path / "r")
    cell = load_workbook(tmp_path / "r.xlsx").active["B3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    export(results, monkeypatch, "CSV", tmp_path / "r.csv")
    rows = list(csv.reader((tmp_path / "r.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:2] for row in rows[1:]] == [["1", "<b>Bo"], ["2", "'=1+1"], ["2", "'@Cleo"]]


def test_removing_names_asks_first(results):
    press(results, "Remove all names")
    press(dialog(results), "Cancel")
    assert "<b>Bo" in shown(results)
    press(results, "Remove all names")
    press(dialog(results), "Remove all names")
    assert "Player 1 wins" in shown(results)


def test_same_settings_again_has_no_players_and_fresh_questions(results, window, desk):
    played = set(desk.event.deck.questions)
    press(results, "Same settings again")
    event = window.workspace.link.state
    assert (event.settings.re_entries, len(event.players)) == (2, 0)
    assert not played & set(event.deck.questions)


def test_settings_are_saved_at_once_and_undone(workspace, desk):
    page = workspace.show_page("settings")
    field(page, "Guesses compare").setCurrentIndex(1)
    type_in(field(page, "Tables to close first"), "3, 1", enter=True)
    type_in(field(page, "Seats at a table"), "4", enter=True)
    settings = desk.event.settings
    assert settings.variants.scale is Scale.LOG
    assert (settings.floor.closing_order, settings.floor.seats) == ((3, 1), 4)
    press(workspace, "Undo")
    assert field(page, "Seats at a table").value() == 6


def test_a_refused_setting_springs_back_with_the_reason(workspace, desk):
    start(desk, 2)
    page = workspace.show_page("settings")
    press(page, "Blinds in place of antes")
    assert "after the start" in workspace.status.message.text()
    assert not desk.event.settings.variants.blinds
