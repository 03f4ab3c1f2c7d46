from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QMenu, QPushButton

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.clock import SetClock
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves
from fermipoker.gui.pages.play.room_plan import plan_room
from fermipoker.prompts.chip_agenda import arrival
from fermipoker.prompts.room_reveal import main_press
from fermipoker.tournament.choices import DeckSharing, Pace
from fermipoker.tournament.formats.base import final_counts
from fermipoker.tournament.results.standings import places
from fermipoker.tournament.seating import Seat
from support.driving import choose, dialog, field, find_button, press, shown, type_in
from support.events import add, configure, ids, sizes, start
from support.room import click_players, drag, enter_figures
from support.screens import reveal


@pytest.fixture
def play(workspace, desk):
    start(desk, 10)
    workspace.show_page("play")
    return workspace


def test_players_are_found_by_typing_and_go_out_together(play, desk):
    search = field(play, "Who is out?")
    for typed in ("gre", "ines", ""):
        type_in(search, typed, enter=True)
    assert places(desk.event) == dict.fromkeys(ids(desk, "Greta", "Inês"), 9)
    press(play, "Undo: Mark Greta and Inês out")
    assert desk.event.playing == 10


def test_the_room_works_by_keyboard(play, desk):
    room = field(play, "The room")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_Return):
        QTest.keyClick(room, key)
    assert [gone.seat for gone in desk.event.exits.values()] == [Seat(1, 2)]


def test_a_tie_is_broken_by_starting_stacks(play, desk):
    first, second = (desk.event.name(player) for player in desk.event.floor.players_at(1)[:2])
    click_players(play, first, second)
    press(play, "Rank by chips")
    type_in(field(dialog(play), first), "100")
    type_in(field(dialog(play), second), "300", enter=True)
    assert places(desk.event) == dict(zip(ids(desk, second, first), (9, 10), strict=True))


def test_a_drag_swaps_and_asks_only_across_tables(play, desk):
    configure(desk, decks=DeckSharing.SHARED)
    before = desk.event.floor.players_at(1)
    drag(play, Seat(1, 1), Seat(1, 2))
    assert desk.event.floor.players_at(1)[:2] == before[1::-1]
    drag(play, Seat(1, 1), Seat(2, 6))
    type_in(field(dialog(play), "Table 1"), "7")
    type_in(field(dialog(play), "Table 2"), "5", enter=True)
    press(play, "Questions to skip")
    assert "Table 2: slide past questions 6 and 7 without reading" in shown(play)
    press(play, "They have")
    assert ("discard" in shown(play), desk.event.next_card(2)) == (False, 8)


def test_a_wrong_name_is_mended_from_the_room_and_nobody_else_moves(play, desk):
    (wrong, right), others = ids(desk, "Greta", "Hugo"), ids(desk, "Ada", "Ben", "Cleo")
    desk.do(MarkOut((wrong, *others)), ConfirmMoves())
    seats, before = dict(desk.event.floor.seats), places(desk.event)
    type_in(field(play, "Who is out?"), "gre")
    assert "Greta is out. By mistake?" in shown(play)
    type_in(field(play, "Who is out?"), "gre", enter=True)
    field(dialog(play), "Who was out instead").choose(right)
    press(dialog(play), "Reinstate")
    assert desk.event.floor.seats == {wrong if p == right else p: s for p, s in seats.items()}
    assert places(desk.event) == {right if p == wrong else p: n for p, n in before.items()}


def test_one_card_number_serves_most_tables_of_a_large_merge(workspace, desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, [f"Pupil {n}" for n in range(120)])
    desk.do(NoteCards(dict.fromkeys(desk.event.floor.tables, 1) | {2: 6}))
    desk.do(MarkOut(tuple(desk.event.floor.players_at(t)[0] for t in range(1, 21))))
    workspace.show_page("play")
    press(workspace, "Confirm the moves")
    asked = dialog(workspace)
    type_in(field(asked, "Most tables"), "3")
    press(asked, "Go on")
    assert [desk.event.next_card(table) for table in (1, 2, 3)] == [4, 7, 4]


def test_a_name_called_twice_does_not_break_a_run_of_names(play, desk):
    desk.do(MarkOut(ids(desk, "Greta")))
    for typed in ("ada", "gre", "ben"):
        type_in(field(play, "Who is out?"), typed, enter=True)
    assert "Greta is already out." in shown(play)
    assert not [one for one in play.findChildren(QDialog) if one.isVisible()]
    press(play, "Mark 2 out")
    assert desk.event.exits.keys() == set(ids(desk, "Greta", "Ada", "Ben"))


@pytest.mark.parametrize("players", [5, 120])
def test_a_host_who_starts_at_once_is_told_which_chips_to_hand_out(workspace, desk, players):
    add(desk, [f"Pupil {n}" for n in range(players)])
    workspace.show_page("players")
    press(workspace, "Start now")
    assert "Give everybody 1,000: " in shown(workspace)
    desk.do(MarkOut((1,)))
    assert "Hand out the chips" not in shown(workspace)


def test_a_room_that_was_seated_first_is_not_told_twice(play):
    assert "Hand out the chips" not in shown(play)


def test_choosing_a_whole_table_is_remarked_on(play, desk):
    click_players(play, *map(desk.event.name, desk.event.floor.players_at(2)))
    assert "That is all of table 2" in shown(play)


def test_a_latecomer_to_a_full_room_can_have_a_chair_in_place_of_a_table(play, desk):
    add(desk, ["Yan", "Zed"])
    add(desk, ["Walter"])
    assert "Table 3 is new" in shown(play)
    press(play, "Add chairs")
    assert sizes(desk) == [7, 6]


def test_undo_in_an_empty_search_field_is_the_event_s(play, desk):
    search = field(play, "Who is out?")
    for typed in ("gre", ""):
        type_in(search, typed, enter=True)
    QTest.keyClick(search, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (desk.event.playing, search.text()) == (10, "")


def test_enter_presses_the_button_that_has_the_focus(play, desk):
    pause = find_button(play, "Pause")
    pause.setFocus()
    QTest.keyClick(pause, Qt.Key.Key_Return)
    assert not desk.event.clock.running


def test_going_on_together_begins_beyond_the_furthest_table(play, workspace, time):
    time.run(1500, play.session.tick)
    press(workspace.show_page("settings"), "Big screen")
    type_in(field(dialog(workspace), "Table 2"), "4", enter=True)
    workspace.show_page("play")
    press(play, "Call the antes for question 5")
    assert "Question 5  ·  ante 50" in shown(play)


def test_the_clock_by_hand(play, desk):
    press(play, "Pause")
    press(play, "Clock")
    choose(play, "Set the time")
    type_in(field(dialog(play), "Time left in this level"), "soon", enter=True)
    assert "is not a time" in shown(dialog(play))
    type_in(field(dialog(play), "Time left in this level"), "2:30", enter=True)
    assert "\n2:30\n" in shown(play)
    press(play, "Clock")
    choose(play, "Skip to the next level")
    assert "Level 2 ante\n50" in shown(play)
    press(play, "Clock")
    choose(play, "Raise the ante")
    type_in(field(dialog(play), "Ante"), "125", enter=True)
    press(play, "Resume")
    assert (desk.event.ante, desk.event.clock.running) == (125, True)


def test_after_sleep_the_gap_is_offered_as_a_pause(play, desk, time):
    time.run(300, play.session.tick)
    time.sleep(45 * 60)
    play.session.tick()
    assert "Level 3 ante\n75\nNext level in\n10:00" in shown(play)
    press(play, "Count it as a pause")
    assert "Level 1 ante\n25\nNext level in\n15:00" in shown(play)
    assert "ran on" not in shown(play)


def test_counting_by_colour(play, desk):
    desk.do(StopPlay())
    press(play, "Count by colour")
    enter_figures(4, 2, 3, 1, 0, 8)
    first, second = desk.event.floor.players_at(1)[:2]
    assert final_counts(desk.event) == {first: 1000, second: 200}
    assert "8 figures still" in shown(play)


@given(st.integers(1, 50), st.integers(2, 10), st.integers(500, 2500), st.integers(300, 1400))
def test_every_seat_of_any_room_can_be_read_and_clicked(tables, chairs, width, height):
    plan = plan_room(dict.fromkeys(range(1, tables + 1), chairs), width, height)
    for table in (plan.tables[0], plan.tables[-1]):
        for seat, plate in table.seats.items():
            assert table.cell.contains(plate)
            assert plate.width() >= 68 and plate.height() >= 26.9
            assert plan.find(plate.center()) == seat
        assert not any(a.intersects(b) for a, b in combinations(table.seats.values(), 2))


def test_a_list_of_moves_stays_as_it_was_read_out_when_one_more_is_marked_out(workspace, desk):
    start(desk, 24)
    page, floor = workspace.show_page("play"), desk.event.floor
    desk.do(MarkOut((*floor.players_at(1)[:2], *floor.players_at(2)[:2], *floor.players_at(4)[:2])))
    told = desk.event.proposed_moves()
    staying = next(table for table in (1, 2, 4) if table not in told.closing)
    click_players(workspace, desk.event.name(floor.players_at(staying)[0]))
    press(page, "Mark out")
    assert desk.event.proposed_moves().moves[: len(told.moves)] == told.moves
    assert desk.event.proposed_moves().closing == told.closing


def test_a_question_number_left_at_0_is_asked_about_once(workspace, desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 7)
    desk.do(MarkOut((1,)))
    page = workspace.show_page("play")
    press(page, "Confirm the moves")
    type_in(field(dialog(page), "Table 1"), "3")
    press(dialog(page), "Go on")
    assert "So no question has been opened at table 2?" in shown(dialog(page))
    press(dialog(page), "Go on")
    assert sizes(desk) == [6]


def test_no_next_level_is_promised_once_the_last_question_is_due(play, desk, time):
    assert "Next level in" in shown(play) and "Next ante" in shown(play)
    configure(desk, hard_stop=time.wall + 300)
    assert "Time left\n5:00" in shown(play) and "Next ante" not in shown(play)
    configure(desk, hard_stop=None)
    desk.do(StopPlay())
    assert "Next ante" not in shown(play)


@pytest.fixture
def led(workspace, desk, time):
    """The host reveals the questions, and the last is due within five minutes."""
    configure(desk, pace=Pace.TOGETHER, hard_stop=time.wall + 20 * 60)
    start(desk, 10)
    workspace.show_page("play")
    return workspace


def test_the_question_in_play_when_the_last_falls_due_is_the_last(led, desk, time):
    reveal(desk, 2)
    time.run(300, led.session.tick)
    assert "Last question" in shown(led) and "Call the last" not in shown(led)
    assert not [b for b in led.findChildren(QPushButton) if b.isVisible() and "Stop" in b.text()]
    reveal(desk, 3)
    assert "That was the last question" in shown(led)
    assert main_press(desk.event) == "Stop play and count"


def test_between_questions_one_more_is_called_until_time_is_up(led, desk, time):
    reveal(desk, 5)
    time.run(300, led.session.tick)
    assert "Call the last question" in shown(led) and find_button(led, "Call the antes")
    time.run(900, led.session.tick)
    assert main_press(desk.event) == "Stop play and count" and find_button(led, "Stop play")


def test_a_covered_step_is_not_offered_again_once_play_has_stopped(led, desk):
    reveal(desk, 6)
    press(led, "Undo: Back one step")
    assert led.status.redo.isEnabled()
    desk.do(StopPlay())
    assert not led.status.redo.isEnabled()


def test_a_late_arrivals_chips_are_noted_once(play, desk, time):
    desk.do(SetClock(19 * 60))
    add(desk, ["Zoe"])
    press(play, "Noted")
    time.run(90, play.session.tick)
    assert "late arrival" not in shown(play) and any(arrival(desk.event))


def test_the_search_keeps_its_place_in_an_empty_room(workspace, desk, qtbot):
    search = field(workspace.show_page("play"), "Who is out?")
    qtbot.wait(10)
    left = search.x()
    start(desk, 4)
    qtbot.wait(10)
    assert search.x() == left


def test_the_keyboards_place_in_the_room_goes_with_a_table_that_closes(play, desk):
    room = field(play, "The room")
    desk.do(MarkOut(tuple(p for t in (1, 2) for p in desk.event.floor.players_at(t)[:2])))
    (closing,) = {move.origin.table for move in desk.event.proposed_moves().moves}
    for key in (Qt.Key.Key_Home if closing == 1 else Qt.Key.Key_End, Qt.Key.Key_Down):
        QTest.keyClick(room, key)
    QTest.keyClick(room, Qt.Key.Key_Left)
    assert room.accessibleDescription().startswith(f"Table {closing}")
    desk.do(ConfirmMoves())
    QTest.keyClick(room, Qt.Key.Key_Space)
    assert not any(menu.isVisible() for menu in play.findChildren(QMenu))
