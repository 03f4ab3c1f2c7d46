"""Once paper exists, the program keeps to it, or says what to print again."""

import datetime
from dataclasses import replace

import pytest

from fermipoker.desk.arrangements import Arrangements
from fermipoker.desk.chip_plan import chip_plan
from fermipoker.desk.commands.arranging import Arrange
from fermipoker.desk.commands.chips import ChangeBox
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats
from fermipoker.desk.commands.links import SwitchPhones
from fermipoker.desk.forecast_inputs import forecast_inputs
from fermipoker.desk.opening import read_event
from fermipoker.desk.printed_paper import tables_without_packs
from fermipoker.desk.saved_presets import read_presets
from fermipoker.paper.documents import Document, usual_copies
from fermipoker.paper.order import PrintOrder, record_of
from fermipoker.paper.packs import plan_decks
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.paper.ticks import ticked
from fermipoker.planning.chips.piles import worth
from fermipoker.planning.chips.tracking import current_ledger
from fermipoker.prompts.agenda import agenda
from fermipoker.prompts.chip_agenda import chip_agenda
from fermipoker.prompts.low_cards import low_packs
from fermipoker.tournament.chips import unvalued
from fermipoker.tournament.choices import Delivery, Format
from fermipoker.tournament.play.cards_played import likely_card
from support.events import add, configure, start
from support.paper import print_ticked
from support.pdfs import text_of
from support.tasks import buttons


def tasks(desk):
    return {task.title: " ".join(task.lines) for task in agenda(desk)}


@pytest.fixture
def for_18(desk):
    configure(desk, expected_players=18)
    print_ticked(desk)
    return desk


def test_the_spare_pack_serves_two_more_than_were_expected(for_18):
    add(for_18, 20)
    for_18.do(DrawSeats())
    assert len(for_18.event.floor.tables) == 4 and list(tasks(for_18)) == ["Ready to start"]


def test_a_lone_table_has_a_spare_pack_too(desk):
    configure(desk, expected_players=5)
    assert "Table 2 (spare)" in text_of(pdf_of(print_ticked(desk)))
    add(desk, 7)
    desk.do(DrawSeats())
    assert len(desk.event.floor.tables) == 2 and not tables_without_packs(desk.event)


def test_a_table_without_a_pack_is_named_and_only_its_paper_is_printed(for_18):
    add(for_18, 25)
    assert "Table 5 has no questions" in tasks(for_18)
    for_18.do(DrawSeats())
    assert "Ready to start" not in tasks(for_18)
    assert ticked(for_18.event) == {Document.RULES: 1, Document.QUESTION_SHEETS: 1}
    text = text_of(pdf_of(print_ticked(for_18)))
    assert "Table 5" in text and "Table 1" not in text
    assert "Table 5 has no questions" not in tasks(for_18)


def test_everybody_can_be_seated_at_the_tables_that_have_packs(for_18):
    add(for_18, 25)
    for_18.do(*buttons(for_18)["Add chairs instead"])
    assert len(for_18.event.floor.tables) == 4 and not tables_without_packs(for_18.event)


def test_walk_ins_leave_the_printed_values_alone_and_the_bank_makes_up_a_stack(for_18):
    printed = chip_plan(for_18.event)
    add(for_18, 21)
    for_18.do(DrawSeats())
    assert chip_plan(read_event(for_18.file.path)) == printed and not any(chip_agenda(for_18.event))
    made_up = "One player gets 6 White (25), 7 Red (50) and 1 Green (500) instead."
    assert made_up in tasks(for_18)["Ready to start"]
    for_18.do(Start())
    in_play = current_ledger(for_18.event.bank, 21_000).in_play
    assert in_play == ((25, 126), (50, 147), (100, 100), (500, 1)) and worth(in_play) == 21_000


def test_where_the_box_cannot_serve_the_host_chooses_and_is_told_what_to_print(for_18):
    add(for_18, 24)
    assert [task.buttons[0].words for task in chip_agenda(for_18.event)] == ["Take new values"]
    for_18.do(ChangeBox(unvalued(for_18.event.bank.box)))
    assert "The chips have changed" in tasks(for_18)["Print the rule sheets again"]
    assert ticked(for_18.event).keys() == {Document.RULES, Document.SCRIPT}
    print_ticked(for_18)
    assert "Print the rule sheets again" not in tasks(for_18)


def test_undoing_what_came_before_the_printing_is_noticed(desk):
    configure(desk, expected_players=6)
    configure(desk, stack=2000, variants=replace(desk.event.settings.variants, mirror=True))
    print_ticked(desk)
    desk.undo()
    assert sum(colour.value * colour.each for colour in chip_plan(desk.event)) == 1000
    faults = tasks(desk)["Print the rule sheets again"]
    assert "chips have changed" in faults and "variants have changed" in faults


def test_table_numbers_without_codes_are_asked_for_again_once_phones_are_on(desk):
    configure(desk, expected_players=12, delivery=Delivery.PHONES)
    print_ticked(desk)
    desk.do(SwitchPhones(on=True))
    assert "Print the table numbers again" in tasks(desk)
    assert ticked(desk.event) == {Document.TABLE_NUMBERS: 2}
    print_ticked(desk, table_urls={1: "http://127.0.0.1/t/a", 2: "http://127.0.0.1/t/b"})
    assert "Print the table numbers again" not in tasks(desk)


def test_the_spare_table_has_a_number_and_a_marker_like_the_others(desk):
    configure(desk, expected_players=36)
    assert usual_copies(desk.event, Document.MARKERS) == 7
    assert ticked(desk.event)[Document.TABLE_NUMBERS] == 7
    print_ticked(desk)
    add(desk, 38)
    desk.do(DrawSeats())
    assert list(tasks(desk)) == ["Ready to start"] and 7 in desk.event.printed.codes


@pytest.mark.parametrize(
    ("changes", "task", "documents"),
    [
        ({}, "questions", {Document.TABLE_NUMBERS, Document.QUESTION_SHEETS}),
        ({"format": Format.ROUNDS}, "questions", {Document.ROUND_SLIPS, Document.QUESTION_SHEETS}),
        ({"delivery": Delivery.SCREEN, "most": 42}, "number", {Document.TABLE_NUMBERS}),
    ],
)
def test_a_table_beyond_the_paper_gets_all_that_the_others_have(desk, changes, task, documents):
    changes = dict(changes)
    configure(desk, expected_players=changes.pop("most", 36), **changes)
    print_ticked(desk)
    add(desk, 43)
    desk.do(DrawSeats())
    assert f"Table 8 has no {task}" in tasks(desk)
    assert ticked(desk.event) == dict.fromkeys({Document.RULES, *documents}, 1)
    print_ticked(desk)
    assert 8 in desk.event.printed.codes and f"Table 8 has no {task}" not in tasks(desk)


def test_other_rounds_or_another_end_outdate_the_sheets_that_state_them(desk, time):
    configure(desk, expected_players=12, format=Format.ROUNDS)
    print_ticked(desk)
    configure(desk, advance=2)  # which Rounds has no use for
    assert "Print the rule sheets again" not in tasks(desk)
    for change in ({"rounds": 2}, {"hard_stop": time.wall + 7200}):
        configure(desk, **change)
        assert "The format or the end time" in tasks(desk)["Print the rule sheets again"]
        assert ticked(desk.event).keys() == {Document.RULES, Document.SCRIPT, Document.ROUND_SLIPS}
        print_ticked(desk)


def test_a_table_is_reckoned_to_play_only_while_it_is_open(for_18, time):
    start(for_18, 12)
    time.run(720, for_18.tick)
    add(for_18, ["Late"])
    for_18.do(ConfirmMoves())
    time.run(720, for_18.tick)
    for_18.do(MarkOut((for_18.event.floor.players_at(3)[0],)))
    for_18.do(MarkOut((for_18.event.floor.players_at(3)[0],)))
    for_18.do(MarkOut((for_18.event.floor.players_at(3)[0],)))
    for_18.do(ConfirmMoves())
    time.run(1080, for_18.tick)
    for event in (for_18.event, for_18.history.replay()):
        assert sorted(event.floor.tables) == [1, 2] and likely_card(event, 3) == 2
    assert likely_card(for_18.event, 1) == 7


@pytest.mark.parametrize(("expected", "come", "end"), [(0, 9, 22), (18, 18, 21)])
def test_the_deck_that_was_fitted_to_an_evening_satisfies_its_forecast(desk, expected, come, end):
    hours = {"begins": datetime.time(19), "ends": datetime.time(end)}
    desk.do(Arrange(Arrangements(expected_players=expected, **hours)))
    add(desk, come)
    *_, forecast = forecast_inputs(desk.event, read_presets()).forecasts()
    printed = plan_decks(desk.event, 1).fitting_length
    assert forecast.cards_needed <= printed <= len(desk.event.deck.questions)


def test_the_sheets_stop_after_the_practice_and_send_word_before_they_run_out(desk):
    configure(desk, expected_players=5)
    text = " ".join(text_of(pdf_of(print_ticked(desk))).split())
    assert text.count("Put the chips back as they were, and wait for the start.") == 2
    assert text.count("Tell the host that only") == 2


def test_a_new_chart_does_not_make_old_rule_sheets_right(for_18):
    configure(for_18, stack=2000)
    for_18.do(record_of(for_18.event, PrintOrder({Document.CHART: 1})))
    assert "Print the rule sheets again" in tasks(for_18)


def test_a_number_beyond_the_tables_that_had_links_is_asked_for_once_it_is_needed(desk):
    configure(desk, expected_players=6, delivery=Delivery.PHONES)
    desk.do(SwitchPhones(on=True))
    order = PrintOrder({Document.TABLE_NUMBERS: 2}, table_urls={1: "http://127.0.0.1/t/a"})
    desk.do(record_of(desk.event, order))
    assert "Print the table numbers again" not in tasks(desk)
    add(desk, 8)
    assert "Print the table numbers again" in tasks(desk)


def test_a_table_that_is_decided_needs_no_more_questions(desk, time):
    configure(desk, expected_players=12, format=Format.SHOOTOUT, advance=2)
    print_ticked(desk)
    start(desk, 12)
    for player in desk.event.floor.players_at(2)[2:]:
        desk.do(MarkOut((player,)))
    time.run(3 * 3600, desk.tick)
    assert low_packs(desk.event) == {1: 0}
