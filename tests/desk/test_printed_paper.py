"""Once paper exists, the program keeps to it, or says what to print again."""

from dataclasses import replace

import pytest

from fermipoker.desk.chip_plan import chip_plan
from fermipoker.desk.commands.chips import ChangeBox
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.links import SwitchPhones
from fermipoker.desk.opening import read_event
from fermipoker.desk.printed_paper import tables_without_packs
from fermipoker.paper.documents import Document
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.paper.ticks import ticked
from fermipoker.planning.chips.piles import worth
from fermipoker.planning.chips.tracking import current_ledger
from fermipoker.prompts.agenda import agenda, seating_to_paper
from fermipoker.prompts.chip_agenda import Need, chip_agenda
from fermipoker.tournament.chips import unvalued
from fermipoker.tournament.choices import Delivery
from support.events import add, configure
from support.paper import print_ticked
from support.pdfs import text_of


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
    for_18.do(*seating_to_paper(for_18.event))
    assert len(for_18.event.floor.tables) == 4 and not tables_without_packs(for_18.event)


def test_walk_ins_leave_the_printed_values_alone_and_the_bank_makes_up_a_stack(for_18):
    printed = chip_plan(for_18.event)
    add(for_18, 21)
    for_18.do(DrawSeats())
    assert chip_plan(read_event(for_18.file.path)) == printed and not chip_agenda(for_18.event)
    made_up = "One player gets 6 White (25), 7 Red (50) and 1 Green (500) instead."
    assert made_up in tasks(for_18)["Ready to start"]
    for_18.do(Start())
    in_play = current_ledger(for_18.event.bank, 21_000).in_play
    assert in_play == ((25, 126), (50, 147), (100, 100), (500, 1)) and worth(in_play) == 21_000


def test_where_the_box_cannot_serve_the_host_chooses_and_is_told_what_to_print(for_18):
    add(for_18, 24)
    assert [task.need for task in chip_agenda(for_18.event)] == [Need.NEW_VALUES]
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
