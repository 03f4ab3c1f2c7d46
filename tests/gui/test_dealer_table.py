"""The dealer's table, worked by keyboard in the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from fermipoker.desk.commands.betting import LayMirror
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.opening import create_event, open_event
from fermipoker.exchange.hand_records import play_line
from fermipoker.gui.shared.dealer.table import DealerTable
from fermipoker.rules.variants import GuessClock, Variants
from fermipoker.tournament.choices import Delivery, Gathering, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.play.hands import mirrors_in, played_hands
from support.dealing import award, deal_of, play, stacks, take_over
from support.driving import choose, dialog, field, find_button, keys, press, shown, words
from support.events import add, configure, start
from support.screens import card, give_deck


def sit_down(workspace):
    page = workspace.show_page("play")
    page.floor.dealer_wanted.emit(1)
    QApplication.processEvents()
    return page.findChildren(DealerTable)[-1]


def undo():
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


def offered(table):
    buttons = [words(b) for b in table.findChildren(QPushButton) if b.isVisible()]
    return [text.split("  (")[0] for text in buttons if text.endswith(")") and "Esc" not in text]


def test_a_hand_is_played_to_the_end_of_the_tournament_by_keyboard(desk, workspace):
    start(desk, 2)
    table, question = sit_down(workspace), desk.event.deck.question(1)
    keys(" ")
    assert question.text not in shown(table)
    keys(" ")
    assert question.text in shown(table)
    assert offered(table) == ["Fold", "Check", "Bet 25", "All-in 975"]
    keys("150\n ")
    assert offered(table) == ["Fold", "Call 150", "Raise to 300", "All-in 975"]
    keys("c")
    assert question.hints[0] not in shown(table)
    keys(" a")
    assert question.hints[0] in shown(table) and question.hints[1] not in shown(table)
    assert offered(table) == ["Fold", "Call 825, all-in"]
    keys(f"a  {float(question.answer):f}\n-5\n")
    assert "wins the pot of 2,000" in shown(table)
    keys("\n")
    assert desk.event.phase is Phase.FINISHED
    assert "The results are coming" in shown(table)


def test_an_illegal_amount_is_refused_with_the_legal_choices(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("  10r")
    assert "10 is less than the least bet." in shown(workspace)
    assert deal_of(desk).kept.actions == ()
    keys("++-")
    assert "Bet 50" in offered(table)


def test_undo_goes_back_from_the_showdown_and_keeps_the_typing(desk, workspace):
    start(desk, 3)
    table = sit_down(workspace)
    keys("  acf   ")
    undo()
    assert len(deal_of(desk).kept.actions) == 2
    assert "The answer is" not in shown(table)
    keys("f1-2\n3-4\n\n")
    assert len(played_hands(desk.event)) == 1
    undo()
    assert "1 to 2" in shown(table) and "3 to 4" in shown(table)
    undo()
    assert len(deal_of(desk).kept.actions) == 2


def test_a_hand_goes_on_after_a_restart(tmp_path, time, window):
    desk = create_event(tmp_path / "cut.fermi", timekeeper=time.keeper())
    start(desk, 3)
    take_over(desk)
    play(desk, 100, "call")
    desk.close()
    table = sit_down(window.show_event(open_event(desk.file.path, timekeeper=time.keeper())))
    assert "Pot 275" in field(table, "The table").accessibleDescription()
    assert "Call 100" in offered(table)


def test_the_guess_clock_is_started_and_counts_down(desk, workspace, time):
    configure(desk, variants=Variants(guess_clock=GuessClock.AFTER_HALF))
    start(desk, 2)
    table = sit_down(workspace)
    keys("  g")
    time.run(20, workspace.session.tick)
    assert "0:40 to guess" in shown(table)
    time.run(40, workspace.session.tick)
    assert "Pens down" in shown(table)


def test_only_a_mirrored_player_is_asked_after_folding(desk, workspace):
    configure(desk, variants=Variants(mirror=True))
    start(desk, 3)
    a, b, _ = take_over(desk)
    play(desk, "fold", "all-in", "call")
    table, folded = sit_down(workspace), f"Guess of {desk.event.name(a)}"
    with pytest.raises(AssertionError):
        field(table, folded)
    desk.do(LayMirror(1, b, a))
    assert field(table, folded).hasFocus()


def test_a_mirror_card_is_laid_from_its_menu(desk, workspace):
    configure(desk, variants=Variants(mirror=True))
    start(desk, 2)
    table = sit_down(workspace)
    keys("  m")
    (named,) = QApplication.activePopupWidget().actions()[0].menu().actions()
    QApplication.activePopupWidget().hide()
    named.trigger()
    assert mirrors_in(desk.event, deal_of(desk)) == dict([deal_of(desk).players])
    assert "Mirror" in field(table, "The table").accessibleDescription()


def test_a_question_is_voided_from_the_menu(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("  r")
    press(table, "More")
    choose(table, "Void the question")
    assert "Question 2" in shown(table)
    assert "Pot 50" in field(table, "The table").accessibleDescription()


def test_a_newcomer_brings_back_the_stacks_and_real_chips_end_it(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("  f")
    add(desk, ["Zoe"])
    assert field(table, "Stack of Zoe").text() == "1,000"
    keys("\n")
    assert sorted(stacks(desk, desk.event.floor.seats)) == [975, 1000, 1025]
    press(table, "Switch to real chips")
    assert "Zoe: 1,000" in shown(dialog(workspace.window()))
    assert desk.event.dealt == set()


def test_with_the_room_the_space_bar_reveals_nothing(desk, workspace, time):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 8)
    table = sit_down(workspace)
    keys("\n   ")
    assert desk.event.deck.shown == {}
    time.sleep(1)
    press(table, "Call the antes for question 1 (every table)")
    keys("   ")
    assert "Waiting for the room to be shown the question." in shown(table)


def test_the_practice_needs_no_stacks(desk, workspace):
    add(desk, 2)
    desk.do(DrawSeats())
    table = sit_down(workspace)
    keys("  f")
    assert "counts for nothing" in shown(table)
    keys("g")
    assert desk.event.deck.practice.hints[1] in shown(table)


def test_hands_are_looked_back_at_and_exported(desk, workspace, tmp_path, monkeypatch):
    start(desk, 3)
    a, b, c = take_over(desk)
    play(desk, "all-in", "call", "fold")
    award(desk, a, b)
    table, path = sit_down(workspace), tmp_path / "hands.jsonl"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    press(table, "More")
    choose(table, "Hands so far")
    hands = dialog(table)
    assert f"{desk.event.name(c)} folds." in shown(hands)
    assert f"{desk.event.name(a)} wins the pot of 2,025" in shown(hands)
    press(hands, "Export")
    assert play_line(path.read_text())["stacks"][desk.event.name(a)] == 2025


def test_the_results_page_leads_to_the_hands(desk, workspace):
    start(desk, 2)
    take_over(desk)
    play(desk, "fold")
    page = workspace.show_page("results")
    press(page, "Export")
    choose(page, "Hands dealt")
    assert "wins 50: everybody else folded." in shown(dialog(page))


def test_the_second_click_of_a_double_click_reveals_nothing(desk, workspace, time):
    start(desk, 2)
    table = sit_down(workspace)
    keys("  b")
    press(table, "Call 25")
    time.sleep(0.3)
    press(table, "Show hint 1")
    assert desk.event.deck.shown[ROOM].step is Step.QUESTION
    time.sleep(1)
    press(table, "Show hint 1")
    assert desk.event.deck.shown[ROOM].step is Step.HINT_1


def test_an_unmatched_bet_goes_back_when_the_betting_ends(desk, workspace):
    start(desk, 2)
    rich, _ = take_over(desk, 1500, 500)
    play(desk, "all-in")
    felt = field(sit_down(workspace), "The table")
    assert "Pot 1,525" in felt.accessibleDescription()
    keys("c")
    assert f"Pot 1,000. {desk.event.name(rich)} 1,000" in felt.accessibleDescription()


def test_the_showdown_keeps_the_card_in_view_and_knows_its_unit(desk, workspace):
    give_deck(desk, replace(card(1), unit="metres", source="An atlas, undated"))
    start(desk, 2)
    table = sit_down(workspace)
    keys("  ac   ")
    assert {"4,321 metres", "An atlas", "Hint 2: Second clue 1."} <= set(shown(table).splitlines())
    keys("55m - 65m")
    assert "could be metres or million" in shown(table)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert table.isVisible()


def test_the_verdict_can_go_to_the_big_screen(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("  ac   1-2\n3-4")
    press(table, "Show on the big screen")
    assert workspace.projector.window.words.startswith("Showdown")


def test_escape_takes_back_the_typed_amount_and_then_leaves(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("  ")
    find_button(table, "Fold").setFocus()
    keys("75")
    assert find_button(table, "Bet 75  (Enter)") and table.hasFocus()
    for visible in (True, False):
        QTest.keyClick(table, Qt.Key.Key_Escape)
        assert table.isVisible() is visible


def test_tab_stops_only_at_buttons(desk, workspace):
    start(desk, 2)
    table, stops = sit_down(workspace), []
    keys("  ")
    for _ in range(20):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    assert table not in stops and find_button(table, "Fold") in stops


def test_stacks_are_asked_for_only_if_something_may_have_been_played(desk, workspace, time):
    start(desk, 3)
    table = sit_down(workspace)
    assert "Everybody has 1,000." in shown(table) and desk.event.dealt == set()
    press(table, "Change the stacks or who acts first")
    assert field(table, "First to act")
    press(table, "Back to the room")
    time.run(600, workspace.session.tick)
    assert "What does everybody have?" in shown(sit_down(workspace))


def test_a_hand_played_out_after_the_stop_shows_its_showdown_before_the_count(desk, workspace):
    configure(desk, real_chips=False, delivery=Delivery.SCREEN, gathering=Gathering.PAPER)
    start(desk, 2)
    table, question = sit_down(workspace), desk.event.deck.question(1)
    keys("  ")
    desk.do(StopPlay())
    keys(f"cc cc cc cc{float(question.answer):f}\n-5\n\n")
    assert table.isVisible() and "wins the pot of 50" in shown(table)
    keys(" ")
    assert "Final count" in shown(workspace)
    keys(" ")
    assert desk.event.phase is Phase.FINISHED


def test_after_the_stop_a_win_by_folds_offers_nothing_that_is_refused(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("  ")
    desk.do(StopPlay())
    keys("f")
    assert offered(table) == ["Go to the count"]


def test_no_stray_key_starts_the_betting_while_the_laptop_goes_round(desk, workspace):
    configure(desk, real_chips=False, delivery=Delivery.SCREEN, gathering=Gathering.DEVICE)
    start(desk, 2)
    table = sit_down(workspace)
    keys("  ")
    for again in (" ", "c50\n"):
        press(dialog(workspace.window()), "Close")
        workspace.window().activateWindow()
        assert QTest.qWaitForWindowActive(workspace.window())
        keys(again)
    assert not deal_of(desk, 1).kept.actions
    keys("gc")
    assert len(deal_of(desk, 1).kept.actions) == 1 and "Check" in offered(table)
