"""Planning the chips and the antes, and colouring up, through the real widgets."""

from datetime import datetime

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.chips import ChangeBox
from fermipoker.desk.commands.clock import SetClock, SkipLevel
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.schedule import ChangeSchedule
from fermipoker.desk.forecast_inputs import forecast_inputs
from fermipoker.desk.saved_presets import read_presets
from fermipoker.gui.pages.play.side_list import SideList
from fermipoker.gui.shared.chip_planning import pace
from fermipoker.gui.shared.chip_planning.levels import ANTE, BREAK, LENGTH
from fermipoker.gui.threads import Job
from fermipoker.planning.forecasting import forecast, schedule_builder
from fermipoker.rules.variants import Variants
from fermipoker.tournament.chips import USUAL_SET, Colour, stack_worth
from fermipoker.tournament.schedule import Level, Rise, Schedule, usual_schedule
from support.driving import choose, dialog, field, find_button, press, shown, type_in
from support.events import configure, start


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_RUNS", 12)
    monkeypatch.setattr(schedule_builder, "TRIAL_RUNS", 7)
    monkeypatch.setattr(schedule_builder, "TRIAL_HANDS", 50)
    monkeypatch.setattr("fermipoker.planning.forecasting.pace.HANDS_A_FACTOR", 10)
    monkeypatch.setattr(pace, "SETTLE_MS", 0)


@pytest.fixture
def see(qtbot):
    return lambda root, text: qtbot.waitUntil(lambda: text in shown(root), timeout=30_000)


@pytest.fixture
def page(workspace, see):
    page = workspace.show_page("chips")
    see(page, "Each player gets")
    return page


@pytest.fixture
def tasks(workspace):
    return workspace.show_page("play").findChild(SideList)


def rows(root, name):
    return field(root, name).text.rows


def type_over(page, level, column, text):
    table = field(page, "Levels")
    table.setFocus()
    table.setCurrentIndex(table.model().index(level, column))
    QTest.keyClick(table, text[0])
    QTest.keyClicks(table.focusWidget(), text[1:])
    QTest.keyClick(table.focusWidget(), Qt.Key.Key_Return)
    QApplication.processEvents()


def test_the_page_opens_on_the_usual_stack(page):
    stack = field(page, "Starting stack").accessibleDescription()
    assert stack == "6 White (25), 7 Red (50) and 5 Blue (100)"


def test_three_entries_plan_an_evening(page, workspace, desk, see):
    press(page, "Say how many you expect")
    players = field(workspace, "Players expected")
    QTest.keyClicks(players, "22")
    QTest.keyClick(players, Qt.Key.Key_Return)
    type_in(field(workspace, "We begin at"), "7 pm", enter=True)
    type_in(field(workspace, "Time to be done by"), "21:00", enter=True)
    press(workspace, "Chips and antes")
    find_button(page, "For 22 players and 2 hours")
    press(page, "Choose a set")
    choose(page, "500 chips, five")
    assert desk.event.settings.begins == 19 * 60
    see(page, "Each player gets 16 chips")
    assert rows(page, "Colours")[0] == ("White", "25", "150", "132", "18")
    page.tabs.setCurrentIndex(2)
    see(page, "12 simulated evenings")
    assert "questions. Expect to finish by chip count." in shown(page)
    assert f"questions will do; you have {desk.event.settings.cards_dealt}" in shown(page)


def test_a_box_that_is_too_small_says_what_would_fit_here_and_in_play(page, workspace, desk, see):
    desk.do(ChangeBox(USUAL_SET))
    configure(desk, expected_players=60)
    see(page, "This box serves 50 players, not 60")
    play = workspace.show_page("play")
    press(play, "The chips won't go round")
    see(play, "40 more chips")


def test_own_chips_are_entered_and_remembered(page, desk):
    press(page, "Enter my chips")
    box = dialog(page)
    press(box, "Remove Black")
    press(box, "Add a colour")
    type_in(field(box, "Name of Black"), "purple")
    type_in(field(box, "Number of purple"), "75")
    type_in(field(box, "Remember as"), "R&D <b>case")
    press(box, "Use these chips")
    mine = desk.event.bank.box
    assert mine[-1] == Colour("purple", "#7a48b0", 75)
    desk.undo()
    press(page, "Choose a set")
    choose(page, "R&&D <b>case")
    assert desk.event.bank.box == mine
    press(page, "Choose a set")
    choose(page, "100 chips")
    assert read_presets().sets == {"R&D <b>case": mine}


def test_two_printed_values_on_one_colour_are_flagged_until_they_are_ignored(page, desk):
    press(page, "Enter my chips")
    box = dialog(page)
    type_in(field(box, "Value printed on Red"), "5")
    field(box, "Name of Red").setFocus()
    press(box, "Add a whole set")
    choose(box, "500 chips, printed")
    press(box, "Use these chips")
    assert "Red chips are printed 5 and 50" in shown(box)
    press(box, "Chips are worth")
    press(box, "Use these chips")
    assert [(c.count, c.printed) for c in desk.event.bank.box[:2]] == [(300, None)] * 2


def test_values_are_checked_as_they_are_typed(page, desk):
    press(page, "Edit the values")
    values = dialog(page)
    type_in(field(values, "Stack's number of White"), "8")
    assert "1,050, which is 50 over 1,000" in shown(values)
    press(values, "Use these values")
    assert not desk.event.bank.box
    type_in(field(values, "Stack's number of Red"), "6")
    press(values, "Use these values")
    assert [colour.each for colour in desk.event.bank.box] == [8, 6, 5, 0, 0]


def test_a_chosen_stack_stays_and_warns_until_it_is_let_go(page, desk, see):
    press(page, "8 × 25 + 8 × 100")
    configure(desk, expected_players=22)
    assert "22 stacks would take 176 White chips" in shown(page)
    press(page, "Follow the head count")
    assert not stack_worth(desk.event.bank.box)


def test_more_chips_can_be_fetched_in_play_and_the_values_stay(page, desk):
    start(desk, 20)
    press(page, "Enter my chips")
    type_in(field(dialog(page), "Number of Blue"), "200")
    press(dialog(page), "Use these chips")
    assert rows(page, "Colours")[2] == ("Blue", "100", "200", "100", "100")


def test_levels_are_typed_over_added_and_removed(page, desk):
    page.tabs.setCurrentIndex(1)
    assert rows(page, "Levels")[3][-2:] == ("minute 60", "Colour up White (25)")
    type_over(page, 1, ANTE, "60")
    assert "try 50 or 75" in shown(page)
    type_over(page, 1, LENGTH, "15")
    type_over(page, 1, BREAK, "10")
    assert desk.event.schedule.levels[1] == Level(50, 15, 2, 10)
    type_over(page, 6, ANTE, "400")
    press(page, "Add a level")
    assert [level.ante for level in desk.event.schedule.levels[-2:]] == [400, 600]
    press(page, "Remove")
    assert len(desk.event.schedule.levels) == 7


def test_a_level_can_follow_a_last_one_that_has_long_been_running(page, desk):
    start(desk, 4)
    desk.do(SetClock(60 * 200))
    page.tabs.setCurrentIndex(1)
    model = field(page, "Levels").model()
    assert not model.flags(model.index(6, ANTE)) & Qt.ItemFlag.ItemIsEditable
    press(page, "Add a level")
    assert (desk.event.ante, desk.event.next_ante) == (300, 400)


def test_a_saved_schedule_also_serves_with_blinds(page, desk):
    page.tabs.setCurrentIndex(1)
    press(page, "Ready-made")
    choose(page, "Every question")
    press(page, "Ready-made")
    choose(page, "Save this")
    type_in(field(dialog(page), "Name"), "Ours", enter=True)
    desk.undo()
    configure(desk, variants=Variants(blinds=True))
    press(page, "Ready-made")
    choose(page, "Ours")
    assert rows(page, "Levels")[1][1:5] == ("50/100", "1 question", "–", "question 2")


def test_a_schedule_is_built_from_the_time_and_applied_only_when_taken(page, desk, qtbot):
    configure(desk, expected_players=5)
    page.tabs.setCurrentIndex(1)
    press(page, "Fit to the time")
    fit = dialog(page)
    field(fit, "Time in the room").setValue(25)
    assert "too little time to play" in shown(fit)
    field(fit, "Time in the room").setValue(90)
    field(fit, "Breaks").setValue(1)
    qtbot.waitUntil(fit.confirm.isEnabled, timeout=30_000)
    assert desk.event.own_schedule is None
    press(fit, "Use this schedule")
    assert sum(level.break_minutes for level in desk.event.schedule.levels) == 10


def test_the_forecast_can_be_stopped_and_follows_the_assumptions(page, desk, see, monkeypatch):
    page.tabs.setCurrentIndex(2)
    assert "Say how many players" in shown(page)
    monkeypatch.setattr(forecast, "MOST_RUNS", 400)
    configure(desk, expected_players=5)
    press(page, "Stop")
    assert find_button(page, "Run again")
    press(page, "Assumptions")
    type_in(field(page, "Share of weak guesses that are bet on"), "20", enter=True)
    assert read_presets().assumptions.bluffing == 0.2
    see(page, "Expect a single winner")
    page.session.page_wanted.emit("players")
    assert not any(job.running for job in page.findChildren(Job))


def test_a_colour_up_comes_due_by_the_clock_and_is_recorded(tasks, desk, time):
    start(desk, 20)
    assert "Next colour-up: White (25), at level 4." in shown(tasks)
    time.run(3600, tasks.session.tick)
    press(tasks, "Colour up")
    steps = dialog(tasks)
    assert "10 Red for 1 Green" in shown(steps) and "Change 2 White for 1 Red" in shown(steps)
    press(steps, "Table 1: sell 2 Green")
    press(steps, "Close")
    press(tasks, "Colour up")
    steps = dialog(tasks)
    assert find_button(steps, "Table 1: sell 2 Green").isChecked()
    field(steps, "Odd chips").setCurrentIndex(1)
    assert "draw for those" in shown(steps)
    press(steps, "All tables are done")
    assert (desk.event.smallest_chip, desk.event.bank.leeway) == (50, (100, 500))
    assert shown(tasks).startswith("Next colour-up: Red (50), at level 6.")


def test_what_is_put_off_comes_back_at_the_next_level(tasks, desk):
    start(desk, 6)
    desk.do(SetClock(3600))
    press(tasks, "Not now")
    assert not shown(tasks)
    desk.do(SkipLevel())
    assert "Colour up White (25)" in shown(tasks)


def test_a_break_is_offered_when_the_ante_is_raised_by_hand(tasks, desk):
    desk.do(ChangeSchedule(Schedule((Level(25, break_minutes=5), Level(75)), Rise.HAND)))
    start(desk, 4)
    desk.do(SkipLevel())
    press(tasks, "Skip it")
    assert desk.event.clock.running
    desk.undo()
    press(tasks, "Take the break")
    assert desk.event.clock.break_ends


def test_the_pace_is_learned_and_a_revision_is_only_offered(tasks, desk, time, see, qtbot):
    configure(desk, hard_stop=time.wall + 80 * 60)
    start(desk, 12)
    time.run(30 * 60, tasks.session.tick)
    desk.do(NoteCards({1: 3, 2: 3}))
    assert (
        "estimated 8.4 minutes a question, from 3"
        in forecast_inputs(desk.event, read_presets()).pace
    )
    time.run(120, tasks.session.tick)
    QApplication.processEvents()
    assert not any(job.running for job in tasks.findChildren(Job))
    desk.do(MarkOut((1,)))
    see(tasks, "at the count.")
    press(tasks, "Revise")
    offer = dialog(tasks)
    qtbot.waitUntil(offer.confirm.isEnabled, timeout=30_000)
    qtbot.waitUntil(lambda: "Still searching" not in shown(offer), timeout=30_000)
    before = desk.event.schedule
    assert desk.event.own_schedule is None
    press(offer, "Use this schedule")
    assert desk.event.schedule.levels[:2] == before.levels[:2]
    assert desk.event.schedule.levels[2].minutes < before.levels[2].minutes


def test_a_crowd_on_antes_that_stop_is_warned_and_led_to_a_chip_count(page, workspace, desk, see):
    configure(desk, expected_players=122)
    assert "works as it stands" in shown(page)
    desk.do(ChangeSchedule(usual_schedule()))
    assert "The antes stop at 300, so 122 players could play all night." in shown(page)
    assert "works as it stands" not in shown(page)
    play = workspace.show_page("play")
    press(play, "A single winner is out of reach")
    configure(desk, begins=20 * 60, hard_stop=datetime(2027, 1, 15, 21).timestamp())
    workspace.show_page("chips").tabs.setCurrentIndex(1)
    press(page, "Fit to the time")
    fit = dialog(page)
    see(fit, "therefore rise gently")
    press(fit, "Use this schedule")
    assert "out of reach" not in shown(workspace.show_page("play"))


def test_with_no_winner_in_sight_an_end_time_is_one_click_away(tasks, desk, see):
    desk.do(ChangeSchedule(Schedule((Level(25),))))
    start(desk, 30)
    desk.do(MarkOut((1,)))
    press(tasks, "When will we finish?")
    see(tasks, "No winner in sight.")
    press(tasks, "Set an end time")
    type_in(field(tasks.window(), "Time to be done by"), "11 pm", enter=True)
    assert desk.event.settings.hard_stop


def test_a_set_is_multiplied_by_its_number(page, desk):
    press(page, "Choose a set")
    choose(page, "300 chips")
    for sets in (4, 3):
        type_in(field(page, "Number of sets"), str(sets), enter=True)
        assert [colour.count for colour in desk.event.bank.box[:2]] == [100 * sets, 50 * sets]
    desk.undo()
    assert field(page, "Number of sets").value() == 4


def test_the_levels_begin_on_an_ante_and_fixed_numbers_say_why(page, desk):
    start(desk, 4)
    page.tabs.setCurrentIndex(1)
    table = field(page, "Levels")
    QApplication.sendEvent(table, QFocusEvent(QEvent.Type.FocusIn))
    assert (table.currentIndex().row(), table.currentIndex().column()) == (1, ANTE)
    assert "handed out" in shown(page) and not field(page, "Stack").isEnabled()
