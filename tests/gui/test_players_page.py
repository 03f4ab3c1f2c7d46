import pytest
from PySide6.QtCore import QItemSelectionModel, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.players import AddPlayers, Rename
from support.driving import choose, dialog, field, find_button, press, shown, type_in
from support.events import AWKWARD, add, configure, ids, names, start
from support.workbooks import xlsx

MEETUP = "Name\tClass\tRSVP\tEmail\nAda Lovelace\t7a\tYes\tada@example.org\nBen Bo\t7b\tNo\t\n"


def rows(workspace, name="Players"):
    return [tuple(row) for row in field(workspace, name).text.rows]


def drop(workspace, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    action, button = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton
    event = QDropEvent(QPointF(9, 9), action, data, button, Qt.KeyboardModifier.NoModifier)
    workspace.show_page("players").dropEvent(event)


@pytest.mark.parametrize(
    "text", ["Ada Lovelace\nBen\n\nCleo de la Cruz\n", "Ada Lovelace, Ben, Cleo de la Cruz"]
)
def test_pasted_names_are_not_split_at_spaces(workspace, text):
    type_in(field(workspace, "Names to add"), text)
    press(workspace, "Add")
    assert [row[0] for row in rows(workspace)] == ["Ada Lovelace", "Ben", "Cleo de la Cruz"]


def test_awkward_names_are_listed_as_typed(workspace, desk, qtmodeltester):
    add(desk, AWKWARD)
    assert {row[0] for row in rows(workspace)} == set(AWKWARD)
    qtmodeltester.check(field(workspace, "Players").model())


def test_a_dropped_list_is_previewed_and_a_second_import_adds_nobody(workspace, desk, tmp_path):
    path = tmp_path / "meetup.csv"
    path.write_text(MEETUP, encoding="utf-16")
    drop(workspace, path)
    assert rows(workspace, "Rows skipped") == [("3", "Not coming: “No”.")]
    press(dialog(workspace), "Add 1 player")
    assert rows(workspace) == [("Ada Lovelace", "7a", "Not here yet", "")]
    assert b"example.org" not in desk.file.path.read_bytes()
    desk.do(Rename(1, "Countess"))
    drop(workspace, path)
    assert rows(workspace, "Players to add") == []
    assert not dialog(workspace).confirm.isEnabled()


def test_another_column_can_be_chosen(workspace, tmp_path, qtbot):
    path = tmp_path / "list.csv"
    path.write_text("Name,Hero\nAda,Wonder\n")
    drop(workspace, path)
    qtbot.keyClick(field(dialog(workspace), "Name"), Qt.Key.Key_Down)
    assert rows(workspace, "Players to add") == [("Wonder", "")]


def test_a_name_is_built_from_columns_and_remembered_for_those_headings(workspace, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Name,Sloinne,Athair\nAda,Li,Bo\n")
    drop(workspace, path)
    assert "2 doubts" in shown(dialog(workspace))
    QTest.keyClick(field(dialog(workspace), "Name, part 2"), Qt.Key.Key_End)
    QTest.keyClick(field(dialog(workspace), "Name, part 3"), Qt.Key.Key_S)
    press(dialog(workspace), "Add 1 player")
    path.write_text("Name,Sloinne,Athair\nCleo,Wu,Di\n")
    drop(workspace, path)
    assert "doubt" not in shown(dialog(workspace))
    press(dialog(workspace), "Add 1 player")
    assert [row[0] for row in rows(workspace)] == ["Ada Bo Li", "Cleo Di Wu"]


def test_a_files_group_is_suggested_and_can_be_typed(workspace, tmp_path):
    path = tmp_path / "7a.csv"
    path.write_text("Name\nAda\n")
    drop(workspace, path)
    assert rows(workspace, "Players to add") == [("Ada", "7a")]
    type_in(field(dialog(workspace), "Group").lineEdit(), "Owls")
    press(dialog(workspace), "Add 1 player")
    assert rows(workspace)[0][:2] == ("Ada", "Owls")


def test_one_click_settles_a_doubt_for_every_row_with_that_reply(workspace, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Name,RSVP\nAda,Yes\nBen,Later\nCleo,later\n")
    drop(workspace, path)
    assert "Rows 3 and 4: “RSVP” says “Later”." in shown(dialog(workspace))
    press(dialog(workspace), "Not coming")
    assert "All doubts are settled." in shown(dialog(workspace))
    press(dialog(workspace), "Add 1 player")
    assert [row[0] for row in rows(workspace)] == ["Ada"]


def test_a_workbook_with_a_tab_for_each_class_is_added_in_one_go(workspace, tmp_path):
    path = tmp_path / "classes.xlsx"
    path.write_bytes(xlsx(**{"7a": [["Name"], ["Ada"]], "7b": [["Name"], ["Ben"]]}))
    drop(workspace, path)
    press(dialog(workspace), "Add 2 players")
    assert [row[:2] for row in rows(workspace)] == [("Ada", "7a"), ("Ben", "7b")]


@pytest.mark.parametrize(
    ("name", "encoding", "called"),
    [("Łucja Żak", "cp1250", "Central European"), ("Иван Петров", "cp1251", "Cyrillic")],
)
def test_an_encoding_can_be_named(workspace, tmp_path, name, encoding, called):
    path = tmp_path / "list.csv"
    path.write_text(f"Name\n{name}\n", encoding=encoding)
    drop(workspace, path)
    choice = field(dialog(workspace), "Encoding")
    while choice.currentText() != called:
        QTest.keyClick(choice, Qt.Key.Key_Down)
    assert rows(workspace, "Players to add") == [(name, "")]


def test_a_file_that_is_no_list_gets_a_message(workspace, tmp_path):
    path = tmp_path / "poster.pdf"
    path.write_bytes(b"%PDF-1.7\n")
    drop(workspace, path)
    assert "PDF" in shown(dialog(workspace))
    assert not dialog(workspace).confirm.isEnabled()


def test_a_name_typed_again_is_added_only_as_a_namesake(workspace, desk):
    add(desk, ["Sam"])
    type_in(field(workspace, "Names to add"), "Sam")
    press(workspace, "Add")
    press(dialog(workspace), "Names already in the event are other people")
    press(dialog(workspace), "Add 1 player")
    assert [row[0] for row in rows(workspace)] == ["Sam (1)", "Sam (2)"]


def test_check_in_by_typing_and_all_at_once(workspace, desk):
    desk.do(AddPlayers((("Łucja Nowak", ""), ("Lucy Hale", ""), ("Ben", "")), here=False))
    search = field(workspace, "Type a few letters, then Enter to check in")
    type_in(search, "now", enter=True)
    assert [row[2] for row in rows(workspace)] == ["Not here yet", "✓ Here", "Not here yet"]
    type_in(search, "Walter", enter=True)
    press(workspace, "All here")
    assert "4 here" in shown(workspace)


def test_tickets_can_be_renamed(workspace):
    press(workspace, "Numbered tickets")
    QTest.keyClicks(dialog(workspace).focusWidget(), "12")
    press(dialog(workspace), "Add tickets")
    field(workspace, "Players").selectRow(9)
    press(workspace, "Rename")
    type_in(field(dialog(workspace), "Name"), "", enter=True)
    assert "can't be empty" in shown(dialog(workspace))
    type_in(field(dialog(workspace), "Name"), "Zed", enter=True)
    assert [row[0] for row in rows(workspace)][8:] == ["Ticket 9", "Ticket 11", "Ticket 12", "Zed"]


def test_leaving_early_and_being_reinstated(workspace, desk):
    start(desk, 4)
    field(workspace, "Players").selectRow(0)
    press(workspace, "More")
    choose(workspace, "Leaves early")
    type_in(field(dialog(workspace), "Chips handed in"), "700", enter=True)
    assert (rows(workspace)[0][2], desk.event.chips_in_play) == ("Left, 4th", 3300)
    press(workspace, "More")
    choose(workspace, "Reinstate")
    press(dialog(workspace), "Reinstate")
    assert desk.event.playing == 4


def test_the_draw_spreads_poker_players_and_leaves_friends_at_their_table(workspace, desk):
    add(desk, 18)
    page = workspace.show_page("players")
    table = field(page, "Players")

    def select(*rows):
        whole_row = (
            QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
        )
        table.clearSelection()
        for row in rows:
            table.selectionModel().select(table.text.index(row, 0), whole_row)

    select(0, 1, 2)
    press(page, "Seating")
    choose(page, "Knows poker")
    select(3, 4, 5, 6)
    press(page, "Seating")
    choose(page, "Already sitting")
    type_in(field(dialog(page), "Table"), "2")
    press(dialog(page), "Keep them there")
    assert (table.text.rows[0][2], table.text.rows[3][3]) == (
        "✓ Here, knows poker",
        "Will stay at table 2",
    )
    for _ in range(5):
        press(workspace.show_page("players"), "Draw")
        tables = [desk.event.table_of(player) for player in ids(desk, *names(7))]
        assert (sorted(tables[:3]), tables[3:]) == ([1, 2, 3], [2] * 4)


def test_a_click_on_a_heading_sorts_and_the_menu_is_that_of_the_row_clicked(workspace, desk):
    configure(desk, re_entries=1)
    desk.do(AddPlayers((("Ada", "10b"), ("Ben", "7a"), ("Cleo", "9c"), ("Dev", "7a"))), Start())
    desk.do(MarkOut(ids(desk, "Ada", "Cleo")))
    page = workspace.show_page("players")
    table = field(page, "Players")
    header = table.horizontalHeader()
    for column, order in ((1, "Ben Dev Cleo Ada"), (1, "Ada Cleo Ben Dev")):
        point = QPoint(header.sectionViewportPosition(column) + 20, 10)
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=point)
        assert [row[0] for row in table.text.rows] == order.split()
    table.selectAll()
    table.customContextMenuRequested.emit(table.visualRect(table.text.index(1, 0)).center())
    choose(page, "Re-enter")
    assert list(desk.event.exits) == list(ids(desk, "Ada"))


def test_a_selection_of_players_is_given_a_group_in_one_step(workspace, desk):
    add(desk, ["Ada", "Ben"])
    field(workspace, "Players").selectAll()
    press(workspace, "Group")
    type_in(field(dialog(workspace), "Group"), "7a", enter=True)
    assert [row[:2] for row in rows(workspace)] == [("Ada", "7a"), ("Ben", "7a")]
    desk.undo()
    assert [row[1] for row in rows(workspace)] == ["", ""]


def test_a_latecomers_chips_are_named_where_they_are_added(workspace, desk):
    start(desk, 5)
    page = workspace.show_page("players")
    assert "Hand over" not in shown(page)
    type_in(field(page, "Names to add"), "Zoe")
    press(page, "Add")
    assert "Chips for the late arrival: Hand over" in shown(page)


def test_several_latecomers_are_each_told_their_seat(workspace, desk):
    start(desk, 8)
    page = workspace.show_page("players")
    assert ": table" not in shown(page)
    type_in(field(page, "Names to add"), "Yan\nZoe")
    press(page, "Add")
    for player in list(desk.event.players)[-2:]:
        seat = desk.event.floor.seats[player.id]
        assert f"{player.name}: table {seat.table}, seat {seat.number}." in shown(page)
    press(workspace.window(), "Undo")
    assert ": table" not in shown(page)


def test_latecomers_who_call_for_a_new_table_are_told_the_seats_that_they_keep(workspace, desk):
    start(desk, 16)
    page = workspace.show_page("players")
    type_in(field(page, "Names to add"), "Xia\nYan\nZoe")
    press(page, "Add")
    told = shown(page)
    assert "Confirm the moves on Play." in told
    press(workspace.show_page("play"), "Confirm the moves")
    for player in list(desk.event.players)[-3:]:
        seat = desk.event.floor.seats[player.id]
        assert f"{player.name}: table {seat.table}, seat {seat.number}." in told


def test_lines_that_may_hold_two_people_are_shown_before_they_are_added(workspace, desk):
    page = workspace.show_page("players")
    type_in(field(page, "Names to add"), "Ada, Ben\nCleo, Dev")
    press(page, "Add")
    assert "one name in two parts" in shown(dialog(workspace)) and not len(desk.event.players)


def test_redo_names_those_whose_sign_up_was_undone(desk, workspace):
    add(desk, ["Ada", "Ben"])
    press(workspace.window(), "Undo")
    assert "Ada and Ben" in find_button(workspace.window(), "Redo").toolTip()


def test_whoever_is_typed_after_the_start_gets_a_seat(desk, workspace):
    page = workspace.show_page("players")
    press(page, "They are here now")
    assert not find_button(page, "They are here now").isChecked()
    start(desk, 4)
    page.entry.names.setPlainText("Zoe")
    press(page, "Add")
    assert len(desk.event.floor.seats) == 5
