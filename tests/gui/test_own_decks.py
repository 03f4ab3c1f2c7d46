"""The tables' own decks, as the host meets them in the window."""

from PySide6.QtWidgets import QSpinBox

from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.gui.remote import RemoteControl
from fermipoker.storage.library import Library
from fermipoker.tournament.choices import DeckSharing
from fermipoker.tournament.deck_building import clashes
from support.driving import dialog, field, press, shown, type_in
from support.events import configure, start
from support.paper import print_ticked


def pick(box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())


def test_each_tables_deck_can_be_seen_and_changed_before_it_is_printed(workspace, desk):
    configure(desk, expected_players=12, host_plays=False)
    page = workspace.show_page("questions")
    press(page, "Deal the other tables")
    pick(field(page, "Whose deck"), "Table 2")
    first, second, _ = (deck.questions for deck in desk.event.decks)
    assert field(page, "Deck").text.rows[1][1] == second[0].text
    press(page, "Add 10 more")
    assert [len(deck.questions) for deck in desk.event.decks[:2]] == [len(first), len(second) + 10]
    assert not clashes(desk.event.all_questions)


def test_the_form_says_when_decks_will_be_shared_and_lets_the_host_choose_so(workspace, desk):
    page = workspace.show_page("settings")
    assert "too few" not in shown(page)
    configure(desk, expected_players=240)
    assert "too few for 40 decks" in shown(page)
    press(page, "All tables play the same")
    assert desk.event.settings.decks is DeckSharing.SHARED and "too few" not in shown(page)


def test_after_the_finish_the_host_is_asked_once_how_far_the_paper_went(workspace, desk):
    configure(desk, expected_players=12)
    print_ticked(desk)
    start(desk, 12)
    desk.do(StopPlay(), CountStacks(dict.fromkeys(desk.event.floor.seats, 1000)), FinishByCount())
    page = workspace.show_page("results")
    press(page, "Note the last questions")
    for box, last in zip(dialog(workspace).findChildren(QSpinBox), (7, 4, 0), strict=True):
        box.setValue(last)
    press(dialog(workspace), "Note them")
    assert len(Library().uses()) == 11 and "How far" not in shown(page)


def test_a_final_table_that_leaves_its_paper_for_the_screen_says_where_it_is(workspace, desk, time):
    configure(desk, expected_players=7)
    print_ticked(desk)
    start(desk, 7)
    time.run(900, desk.tick)
    desk.do(MarkOut((1,)))
    press(workspace.show_page("play"), "Confirm the moves")
    assert len(desk.event.floor.tables) == 1
    workspace.session.shared(RemoteControl).reveal()
    dialog(workspace).findChild(QSpinBox).setValue(3)
    press(dialog(workspace), "Go on")
    assert "for question 4" in workspace.session.shared(RemoteControl).next_words


def test_a_table_that_goes_on_with_bets_on_the_screen_says_where_it_is(workspace, desk, time):
    print_ticked(desk)
    start(desk, 3)
    time.run(900, desk.tick)
    press(workspace.show_page("play"), "No chips? Bet on screen")
    for name in ("Ada", "Ben", "Cleo"):
        type_in(field(workspace.window(), f"Stack of {name}"), "1000")
    press(workspace.window(), "Confirm the stacks")
    dialog(workspace.window()).findChild(QSpinBox).setValue(2)
    press(dialog(workspace.window()), "Go on")
    assert desk.event.keeps_chips(1) and desk.event.next_card(1) == 3
