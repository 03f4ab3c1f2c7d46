"""The box, colour-ups, the schedule and the forecast, through the desk."""

from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker.desk.chip_plan import chip_plan, values_are_fixed
from fermipoker.desk.commands.cards import NoteCards, Reveal
from fermipoker.desk.commands.chips import ChangeBox, ColourUpTo
from fermipoker.desk.commands.clock import RaiseAnte, SetClock, SkipLevel, Start
from fermipoker.desk.commands.counting import CountStacks, StopPlay
from fermipoker.desk.commands.dealing import CallOffHand, ConfirmStacks, DealHand
from fermipoker.desk.commands.exits import LeaveEarly
from fermipoker.desk.commands.schedule import ChangeSchedule, PassBreak
from fermipoker.desk.forecast_inputs import forecast_inputs, room_minutes
from fermipoker.desk.opening import open_event
from fermipoker.desk.saved_presets import SavedPresets, Template, read_presets, write_presets
from fermipoker.planning.chips.odd_chips import OddChips
from fermipoker.planning.chips.piles import starting_stack, worth
from fermipoker.planning.chips.tracking import current_ledger
from fermipoker.planning.schedule.antes import preset_schedules
from fermipoker.prompts.chip_agenda import chip_agenda, next_colour_up
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import Variants
from fermipoker.tournament.chips import USUAL_SET, stack_worth
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.schedule import Level, Rise, Schedule, usual_schedule
from fermipoker.tournament.settings import Settings
from fermipoker.views.colour_up import colour_up_view
from fermipoker.views.count import count_view
from support.events import add, configure, start


def titles(desk):
    return [task.title for task in chip_agenda(desk.event)]


def antes(desk):
    return [level.ante for level in desk.event.schedule.levels]


def ledger(desk):
    return current_ledger(desk.event.bank, desk.event.chips_in_play)


def test_values_follow_the_head_count_until_the_start(desk):
    configure(desk, expected_players=20)
    assert starting_stack(chip_plan(desk.event)) == ((25, 6), (50, 7), (100, 5))
    configure(desk, reserve=2)
    for_22 = chip_plan(desk.event)
    assert all(22 * colour.each <= colour.count for colour in for_22)
    start(desk, 5)
    assert desk.event.bank.box == for_22


def test_a_box_too_small_for_those_expected_serves_those_who_came(desk):
    desk.do(ChangeBox(USUAL_SET))
    configure(desk, expected_players=80)
    with pytest.raises(Refusal, match="serves 50 players, not 80"):
        chip_plan(desk.event)
    start(desk, 18)
    assert stack_worth(desk.event.bank.box) == 1000


def test_a_box_that_is_made_up_after_the_start_gets_its_values(desk):
    desk.do(ChangeBox(tuple(replace(colour, count=5) for colour in USUAL_SET)))
    start(desk, 12)
    assert not values_are_fixed(desk.event)
    desk.do(ChangeBox(USUAL_SET))
    assert values_are_fixed(desk.event)


def test_fixed_values_warn_once_they_no_longer_go_round(desk):
    desk.do(ChangeBox(chip_plan(desk.event)))
    configure(desk, expected_players=24)
    [task] = chip_agenda(desk.event)
    assert task.text.endswith("24 stacks would take 120 Blue chips, and the box has 100.")


@settings(max_examples=20)
@given(st.integers(2, 400), st.booleans())
def test_the_usual_schedule_suits_any_stack(fifties, blinds):
    event = Event(Settings(stack=50 * fifties, variants=Variants(blinds=blinds)))
    smallest = starting_stack(chip_plan(event))[0][0]
    share = 2 if blinds else 1
    assert 40 <= event.settings.stack / (event.ante / share) < 100
    assert not any(level.ante % (share * smallest) for level in event.schedule.levels)


def test_chips_and_a_preset_follow_a_new_stack_and_own_antes_follow_the_blinds(desk):
    desk.do(ChangeBox(chip_plan(desk.event)))
    desk.do(ChangeSchedule(preset_schedules()["Quick: every 10 minutes"]))
    configure(desk, stack=10_000)
    assert (antes(desk)[:2], desk.event.schedule.levels[0].minutes) == ([250, 500], 10)
    assert stack_worth(chip_plan(desk.event)) == 10_000
    desk.do(ChangeSchedule(Schedule((Level(100), Level(125)))))
    assert starting_stack(chip_plan(desk.event))[0][0] == 25
    configure(desk, variants=Variants(blinds=True))
    assert antes(desk) == [200, 250]


@pytest.mark.parametrize("players", [5, 20, 22, 30, 120])
def test_every_colour_up_of_an_evening_keeps_the_count_exact(desk, players):
    start(desk, players)
    for minute, level, smallest in ((60, 4, 50), (100, 6, 100)):
        assert next_colour_up(desk.event).endswith(f"at level {level}.")
        desk.do(SetClock(60 * minute))
        assert colour_up_view(desk.event).smallest == smallest
        desk.do(ColourUpTo(smallest))
        assert desk.event.smallest_chip == ledger(desk).in_play[0][0] == smallest
        assert worth(ledger(desk).in_play) == desk.event.chips_in_play
    assert desk.event.chips_in_play == 1000 * players


def test_a_colour_up_survives_a_restart_and_can_be_undone(desk, time):
    start(desk, 20)
    desk.do(LeaveEarly(1, 675), SetClock(6000))
    assert desk.do(ColourUpTo(100)) == "Colour up the 25s and 50s"
    bank = desk.event.bank
    desk.close()
    again = open_event(desk.file.path, time.keeper())
    assert again.event.bank == bank
    again.undo()
    assert (again.event.smallest_chip, again.event.bank.added) == (25, 0)
    again.close()


def test_chips_that_an_ante_needs_cannot_leave(desk):
    start(desk, 6)
    assert desk.objections(ColourUpTo(50)) == ["The small chips are still needed for 25."]
    desk.do(SetClock(3600), RaiseAnte(125))
    assert desk.objections(ColourUpTo(50)) == ["The small chips are still needed for 125."]
    assert not titles(desk)


def test_going_back_to_an_ante_whose_chips_have_left_is_pointed_out(desk):
    start(desk, 6)
    desk.do(SetClock(3600), ColourUpTo(50), SkipLevel(-1))
    assert titles(desk) == ["75 can't be paid"]


@pytest.mark.parametrize("method", OddChips)
def test_stacks_on_the_screen_are_settled_between_hands(desk, method):
    start(desk, 3)
    desk.do(SetClock(3600), ConfirmStacks(1, {1: 25, 2: 1475, 3: 1500}), DealHand(1))
    assert desk.objections(ColourUpTo(50)) == ["Table 1 must finish its hand first."]
    desk.do(CallOffHand(1), ColourUpTo(50, method=method), DealHand(1))
    deal = dealt_hand(desk.event, 1)
    assert deal.kept.stakes.smallest_chip == min(deal.kept.stacks) == 50
    assert sum(deal.kept.stacks) == desk.event.chips_in_play


def test_the_task_for_a_late_arrival_names_even_the_usual_stack(desk):
    start(desk, 8)
    add(desk, ["Zoe"])
    assert (
        next(chip_agenda(desk.event)).text == "Hand over 6 White (25), 7 Red (50) and 5 Blue (100)."
    )


def test_two_who_come_together_are_each_told_what_the_bank_still_has(desk):
    start(desk, 18)
    add(desk, ["Xia", "Yan", "Zoe"])
    assert next(chip_agenda(desk.event)).text == (
        "Xia and Yan each get 6 White (25), 7 Red (50) and 5 Blue (100). "
        "Zoe gets 6 White (25), 7 Red (50) and 1 Green (500)."
    )


def test_no_colour_up_is_announced_where_every_table_is_on_the_screen(desk):
    start(desk, 2)
    desk.do(ConfirmStacks(1, {1: 1000, 2: 1000}))
    assert not next_colour_up(desk.event)
    desk.do(SetClock(3600))
    assert not titles(desk)


def test_a_late_arrival_gets_no_chips_that_have_left(desk, time):
    start(desk, 8)
    desk.do(SetClock(3600), ColourUpTo(50))
    add(desk, ["Zoe"])
    assert next(chip_agenda(desk.event)).text == "Hand over 8 Red (50) and 6 Blue (100)."
    time.run(360, desk.tick)
    assert not titles(desk)


def test_an_edit_in_play_leaves_the_past_alone_and_must_be_payable(desk):
    start(desk, 6)
    desk.do(SetClock(3700), ColourUpTo(50))

    def objection(index, **change):
        levels = list(desk.event.schedule.levels)
        levels[index] = replace(levels[index], **change)
        return " ".join(desk.objections(ChangeSchedule(Schedule(tuple(levels)))))

    assert objection(1, minutes=5) == "Level 2 is over and cannot change."
    assert "already passed" in objection(3, minutes=1)
    assert "try 150 or 200" in objection(4, ante=175)
    assert not objection(3, minutes=5) + objection(5, ante=250)


def test_a_break_by_questions_is_due_once_the_answer_is_out(desk):
    levels = (Level(25, questions=1, break_minutes=10), Level(50))
    desk.do(ChangeSchedule(Schedule(levels, Rise.QUESTIONS)))
    start(desk, 4)
    for step in Step:
        assert not titles(desk)
        desk.do(Reveal(ROOM, 1, step))
    assert titles(desk) == ["A break of 10 minutes is due"]
    desk.do(PassBreak())
    assert (titles(desk), desk.event.clock.break_ends - desk.event.clock.now) == ([], 600)


def test_the_pace_leaves_out_time_that_was_skipped(desk, time):
    start(desk, 6)
    time.run(600, desk.tick)
    desk.do(SkipLevel())
    time.run(600, desk.tick)
    assert "assumed" in forecast_inputs(desk.event, SavedPresets()).pace
    desk.do(NoteCards({1: 2}))
    assert (
        "estimated 8.0 minutes a question, from 2 "
        in forecast_inputs(desk.event, SavedPresets()).pace
    )


def test_the_pace_counts_time_that_passed_before_the_clock_was_started(desk):
    start(desk, 6)
    desk.do(SetClock(30 * 60), NoteCards({1: 5}))
    assert (
        "estimated 6.0 minutes a question, from 5 "
        in forecast_inputs(desk.event, SavedPresets()).pace
    )


def test_an_evening_may_run_past_midnight(desk):
    add(desk, 4)
    configure(desk, begins=22 * 60 + 30, hard_stop=datetime(2027, 1, 20, 0, 30).timestamp())
    assert room_minutes(desk.event) == 120
    assert forecast_inputs(desk.event, SavedPresets()).scenario.end_minute == 95


def test_a_revision_after_a_raise_by_hand_is_one_that_the_desk_takes(desk, time):
    add(desk, 4)
    configure(desk, hard_stop=time.wall + 3600)
    desk.do(Start(), RaiseAnte(100))
    proposal = next(forecast_inputs(desk.event, SavedPresets()).revisions())
    desk.do(ChangeSchedule(proposal.schedule))
    assert antes(desk)[0] == 25
    assert antes(desk)[1] >= 100


def test_the_shelf_is_read_back_and_an_unreadable_one_is_put_aside(home):
    (home / "planning.json").write_text('{"assumptions": {"looseness": 99}}')
    assert read_presets() == SavedPresets()
    presets = SavedPresets(
        {"Łucja’s": USUAL_SET}, {"Ours": Template(usual_schedule(), blinds=False)}
    )
    write_presets(presets)
    assert read_presets() == presets
    assert "99" in (home / "planning.unreadable").read_text()


def test_a_colour_up_does_not_count_on_the_colours_that_a_leaver_handed_in(desk):
    start(desk, 14)
    sure = ColourUpTo(100).exchange(desk.event).before.bank
    desk.do(LeaveEarly(1, 2000), SetClock(6000))
    plan = ColourUpTo(100).exchange(desk.event)
    needed = plan.exchange.chips + plan.most_added // 100
    bought_back = sum(dict(trade.taken_in).get(100, 0) for trade in plan.buy_backs)
    assert dict(plan.before.bank)[100] > dict(sure)[100]
    assert needed <= dict(sure)[100] + bought_back


@pytest.mark.parametrize(("excess", "fine"), [(0, True), (150, True), (200, False), (-50, False)])
def test_a_count_is_right_if_rounding_up_can_explain_it(desk, excess, fine):
    start(desk, 6)
    desk.do(SetClock(3600), ColourUpTo(50), StopPlay())
    first, *others = desk.event.floor.seats
    desk.do(CountStacks({first: 1000 + excess} | dict.fromkeys(others, 1000)))
    view = count_view(desk.event)
    assert view.adds_up == fine and ("+150 from rounding" in view.progress) == (excess == 150)


@pytest.mark.parametrize("typed", [5000, 50])
def test_a_zero_too_many_or_too_few_is_found_although_odd_chips_were_rounded_up(desk, typed):
    start(desk, 6)
    desk.do(SetClock(3600), ColourUpTo(50), StopPlay())
    seats = list(desk.event.floor.seats)
    desk.do(CountStacks(dict(zip(seats, [typed, 1200, *[1100] * 4], strict=True))))
    ((suspect, why),) = count_view(desk.event).suspects.items()
    assert suspect == seats[0] and why.endswith("meant as 500?")


@pytest.mark.parametrize(("minutes_left", "called"), [(28, False), (35, True)])
def test_no_colour_up_is_called_shortly_before_the_last_question(desk, minutes_left, called):
    start(desk, 6)
    configure(desk, hard_stop=desk.event.clock.now + 60 * minutes_left)
    desk.do(SetClock(3600))
    assert any(task.title.startswith("Colour up") for task in chip_agenda(desk.event)) == called
