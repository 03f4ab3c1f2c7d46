"""The dealer's table, worked by keyboard in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from fermipoker.desk.commands.betting import LayMirror
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.opening import create_event, open_event
from fermipoker.exchange.hand_records import play_line
from fermipoker.gui.dealer.table import DealerTable
from fermipoker.rules.variants import GuessClock, Variants
from fermipoker.tournament.event import Phase
from fermipoker.tournament.settings import Pace
from support.dealing import award, deal_of, play, stacks, take_over
from support.driving import choose, dialog, field, keys, press, shown, words
from support.events import add, configure, start


def sit_down(workspace):
    page = workspace.show_page("play")
    page.floor.dealer_wanted.emit(1)
    QApplication.processEvents()
    return page.findChild(DealerTable)


def undo():
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


def offered(table):
    buttons = [words(b) for b in table.findChildren(QPushButton) if b.isVisible()]
    return [text.split("  (")[0] for text in buttons if text.endswith(")")]


def test_a_hand_is_played_to_the_end_of_the_tournament_by_keyboard(desk, workspace):
    start(desk, 2)
    table, question = sit_down(workspace), desk.event.deck.question(1)
    keys("\n ")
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
    assert offered(table) == ["Fold", "Call 825", "All-in 825"]
    keys(f"c  {float(question.answer):f}\n-5\n")
    assert "wins the pot of 2,000" in shown(table)
    keys("\n")
    assert desk.event.phase is Phase.FINISHED
    assert "The tournament goes to" in shown(table)


def test_an_illegal_amount_is_refused_with_the_legal_choices(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("\n  10r")
    assert "10 is less than the least bet." in shown(workspace)
    assert deal_of(desk).actions == ()
    keys("++-")
    assert "Bet 50" in offered(table)


def test_undo_goes_back_from_the_showdown_and_keeps_the_typing(desk, workspace):
    start(desk, 3)
    table = sit_down(workspace)
    keys("\n  acf   ")
    undo()
    assert len(deal_of(desk).actions) == 2
    assert "The answer is" not in shown(table)
    keys("f1-2\n3-4\n\n")
    assert len(desk.event.hands) == 1
    undo()
    assert "1 to 2" in shown(table) and "3 to 4" in shown(table)
    undo()
    assert len(deal_of(desk).actions) == 2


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
    keys("\n  g")
    time.run(20, workspace.link.tick)
    assert "0:40 to guess" in shown(table)
    time.run(40, workspace.link.tick)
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
    keys("\n  m")
    (named,) = QApplication.activePopupWidget().actions()[0].menu().actions()
    QApplication.activePopupWidget().hide()
    named.trigger()
    assert deal_of(desk).mirrors == {0: 1}
    assert "Mirror" in field(table, "The table").accessibleDescription()


def test_a_question_is_voided_from_the_menu(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("\n  r")
    press(table, "More")
    choose(table, "Void the question")
    assert "Question 2" in shown(table)
    assert "Pot 50" in field(table, "The table").accessibleDescription()


def test_a_newcomer_brings_back_the_stacks_and_real_chips_end_it(desk, workspace):
    start(desk, 2)
    table = sit_down(workspace)
    keys("\n  f")
    add(desk, ["Zoe"])
    assert field(table, "Stack of Zoe").text() == "1,000"
    keys("\n")
    assert sorted(stacks(desk, desk.event.floor.seats)) == [975, 1000, 1025]
    press(table, "Switch to real chips")
    assert "Zoe: 1,000" in shown(dialog(workspace.window()))
    assert desk.event.dealt == {}


def test_with_the_room_the_space_bar_reveals_nothing(desk, workspace):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 8)
    table = sit_down(workspace)
    keys("\n   ")
    assert desk.event.deck.shown == {}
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
