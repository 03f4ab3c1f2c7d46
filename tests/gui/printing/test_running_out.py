"""An evening on paper without an end time, played to the end of its questions."""

import pytest

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.tournament.event import Phase
from support.driving import find_button, press, shown
from support.events import configure, start
from support.paper import print_ticked
from support.pdfs import text_of
from support.print_page import ZEBRAS

WARNING = "The printed questions are running out"


@pytest.fixture
def begin(desk, workspace):
    def begin(players):
        configure(desk, expected_players=players)
        print_ticked(desk)
        start(desk, players)
        workspace.show_page("play")
        return len(desk.event.deck.questions)

    return begin


def test_the_host_is_told_half_an_hour_ahead_and_prints_only_the_new_ones(
    begin, host, workspace, out, wait
):
    cards = begin(5)
    host.wait(6 * (cards - 6) - 1)
    assert WARNING not in shown(workspace)
    host.wait(2)
    assert WARNING in shown(workspace) and "Table 1 has about 5 left." in shown(workspace)
    press(workspace, "Print more")
    page = workspace.show_page("printing")
    press(page, "Save as PDF")
    wait(lambda: not page.output.busy)
    text = " ".join(text_of(out).split())
    assert f"Questions {cards + 1} to {cards + 10}, to follow the others" in text
    assert "Table 2" not in text and "How to play" not in text
    workspace.show_page("play")
    assert WARNING not in shown(workspace)


def test_without_a_printer_the_chips_are_counted_as_the_rule_sheet_says(begin, host, workspace):
    host.wait(6 * begin(5))
    assert "Table 1 has probably begun its last." in shown(workspace)
    press(workspace, "Stop play and count")
    assert host.event.phase is Phase.COUNT


def test_a_short_pack_is_named_and_the_tables_own_word_corrects_the_clock(
    begin, host, desk, workspace
):
    begin(18)
    host.wait(6 * (len(desk.event.deck_at(3).questions) - 2) - 1)
    assert "Table 3 has about 2 left." in shown(workspace)
    assert "Table 1 has" not in shown(workspace)
    desk.do(NoteCards({3: 4}))
    assert WARNING not in shown(workspace)


def test_a_deck_of_the_hosts_own_is_left_to_them_to_lengthen(begin, desk, workspace):
    desk.do(ChooseDeck((ZEBRAS,)))
    begin(5)
    press(workspace, "Print more")
    find_button(workspace, "Add from the library")
    assert desk.event.deck.questions == (ZEBRAS,)
