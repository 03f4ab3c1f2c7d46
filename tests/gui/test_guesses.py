"""Everybody's guesses in the window: passed round, typed from sheets, and looked back on."""

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.estimates import SignIn
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.showdown import JudgeShowdown
from fermipoker.gui.shared.guesses.dialog import GuessesDialog
from fermipoker.gui.shared.guesses.grid_model import GuessModel
from fermipoker.gui.shared.phone_server.players import PlayersPhonesDialog
from fermipoker.paper.documents import Document
from fermipoker.paper.order import PrintOrder, kit_for
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.tournament.choices import Gathering, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.results.estimates import all_guesses
from fermipoker.views.showdown_form import TypedHand
from fermipoker_words.locales import Locale
from support.driving import choose, dialog, keys, press, shown
from support.events import configure, start
from support.guessing import WORKING, known_deck, seal, show
from support.lesson import make_lesson
from support.pdfs import text_of


@pytest.fixture
def desk(desk):
    known_deck(desk)
    return desk


def focus_on(qtbot, widget):
    with qtbot.waitActive(widget):
        widget.activateWindow()
    return widget


def everything_in(widget):
    return shown(widget) + "".join(line.text() for line in widget.findChildren(QLineEdit))


def test_friends_pass_the_laptop_round_and_the_showdown_needs_no_typing(desk, window, qtbot):
    configure(desk, real_chips=False, gathering=Gathering.DEVICE)
    start(desk, 3)
    workspace = window.show_event(desk)
    keys("  ")
    passing, order = focus_on(qtbot, dialog(window)), dealt_hand(desk.event, 1).players
    keys("11-4321\n")
    assert f"{desk.event.name(order[1])}: type your guess" in shown(passing)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert "4321" not in everything_in(window).replace(",", "")
    keys("5 bananas\n")
    assert shown(passing).count("“bananas”") == 1
    passing.findChild(QLineEdit).clear()
    keys("500-700\n599-601\n")
    assert "All guesses are sealed" in shown(workspace)
    focus_on(qtbot, window)
    keys("ccf cc cc cc")
    assert "599" not in everything_in(window)
    assert [desk.event.players[p].stack.chips for p in order] == [975, 1050, 975]


def test_a_lone_number_asks_and_a_sealed_guess_outlasts_its_locale(desk, window, qtbot):
    configure(desk, real_chips=False, gathering=Gathering.DEVICE, locale=Locale("de", "DE"))
    start(desk, 2)
    window.show_event(desk)
    keys("  ")
    passing, order = focus_on(qtbot, dialog(window)), dealt_hand(desk.event, 1).players
    keys("100 200\n")
    assert "one number, not a range" in passing.problem.text()
    assert not desk.event.written.by_card
    keys("\n599,5 bis 1.000\n")
    sealed = desk.event.written.on(desk.event.card(1, 1))
    assert [sealed[player].guess.high for player in order] == [100_200, 1000]
    configure(desk, locale=Locale())
    focus_on(qtbot, window)
    keys("cc cc cc cc")
    assert [desk.event.players[p].stack.chips for p in order] == [975, 1025]


def test_with_real_chips_the_judge_only_asks_who_folded(desk, workspace):
    configure(desk, gathering=Gathering.DEVICE)
    start(desk, 3)
    show(desk, Step.QUESTION)
    seal(desk, {1: "599-601", 2: "500-700", 3: "1-9000"})
    show(desk, Step.ANSWER)
    press(workspace.show_page("play"), "Judge")
    judge = dialog(workspace)
    assert "500" not in everything_in(judge)
    press(judge, "Ada folded")
    press(judge, "Open the guesses")
    assert "Ben wins" in shown(judge) and "599" not in everything_in(judge)


def test_the_room_sees_its_ranges_without_names_and_then_the_working(desk, workspace, time):
    configure(desk, gathering=Gathering.PHONES, pace=Pace.TOGETHER)
    start(desk, 12)
    play, projector = workspace.show_page("play"), workspace.projector
    show(desk, Step.QUESTION)
    seal(desk, {player: f"{50 * player}-{100 * player}" for player in range(1, 13)})
    assert "12 of 12 have written" in shown(play)
    show(desk, Step.ANSWER)
    press(play, "Show how the room guessed")
    words = projector.window.words
    assert "7 of 12 ranges held the answer." in words and "The room's middle: 420 metres" in words
    assert "Ada" not in words and WORKING[0] not in words
    time.sleep(1)
    press(play, "Show how to estimate it")
    assert WORKING[0] in projector.window.words
    time.sleep(1)
    press(play, "Call the antes for question 2")
    assert "Everybody pays before" in projector.window.words


def test_undo_after_an_early_reveal_takes_the_screen_back_and_not_the_seats(desk, workspace, time):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 12)
    play, seats = workspace.show_page("play"), dict(desk.event.floor.seats)
    workspace.projector.toggle()
    show(desk, Step.HINT_1)
    press(workspace, "Undo: Back one step")
    assert "Tall." not in workspace.projector.window.words + shown(play)
    assert desk.event.floor.seats == seats and desk.event.clock.running
    assert desk.event.deck.step_reached(ROOM, 1) is Step.HINT_1
    press(play, "Show the step again")
    assert "Tall." in workspace.projector.window.words and "Very." not in shown(play)


@pytest.fixture
def grid(desk, workspace, qtbot):
    desk.do(AddPlayers((("Ada", "7a"), ("=Ben", "7b"), ("Cleo", "7b"))), Start())
    for _ in range(2):
        show(desk, Step.ANSWER)
    desk.do(MarkOut((2, 3)))
    press(workspace.show_page("results"), "Guesses…")
    return focus_on(qtbot, dialog(workspace))


def paste(text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def test_a_sheet_is_typed_along_its_row_and_what_is_unreadable_stays(desk, grid):
    keys("1-2\n0.5-1 km\n3 days\n")
    assert [(g.card.number, g.low, g.high) for g in all_guesses(desk.event)] == [
        (1, 1, 2),
        (2, 500, 1000),
    ]
    assert "1 guess in red: not saved" in shown(grid)
    assert list(grid.grid.model.unread.values()) == ["3 days"]


def test_a_pasted_cell_of_any_length_is_refused_like_any_unreadable_one(desk, grid):
    paste("9" * 200_000 + "\t1-2")
    assert "1 guess in red: not saved" in shown(grid) and len(all_guesses(desk.event)) == 1


def test_pasted_cells_are_one_step_and_never_run_off_the_grid(desk, grid):
    paste("1\t2\t3\n")
    assert "would run off the grid" in shown(dialog(grid)) and not all_guesses(desk.event)
    dialog(grid).reject()
    grid.grid.table._paste("1\t2\r\n\t4\r\n5\t6\r\n")
    assert len(all_guesses(desk.event)) == 5
    desk.undo()
    assert not all_guesses(desk.event)


def test_a_sealed_guess_is_hidden_until_the_end_and_a_misread_one_is_corrected(
    desk, workspace, qtbot
):
    configure(desk, gathering=Gathering.PHONES)
    start(desk, ["Ada", "Ben", "Cleo"])
    show(desk, Step.QUESTION)
    seal(desk, {1: "100 200", 2: "1-2", 3: "5-6"})
    grid = GuessesDialog(workspace, workspace.session)
    grid.show()
    model = focus_on(qtbot, grid).grid.model

    def column():
        return [model.index(line, 0).data() for line in range(3)]

    paste("7\n8\n9\n")
    assert column() == ["sealed"] * 3 and model.index(0, 0).data(Qt.ItemDataRole.EditRole) == ""
    show(desk, Step.ANSWER)
    hands = tuple(TypedHand(player, folded=player == 3) for player in (1, 2, 3))
    desk.do(JudgeShowdown(1, hands, 1))
    qtbot.waitUntil(lambda: column() == ["100,200 metres", "1 to 2 metres", "sealed"])
    keys("100-200\n")
    desk.do(MarkOut((2, 3)))
    qtbot.waitUntil(lambda: column() == ["100 to 200 metres", "1 to 2 metres", "5-6"])
    grid.grid.table._paste("\n50-60\n")
    assert [(g.low, g.high) for g in all_guesses(desk.event)] == [(100, 200), (1, 2), (50, 60)]


def test_what_comes_of_the_guesses(desk, grid, workspace, tmp_path, monkeypatch):
    paste("1-2\t1-2\n500-700\t590-610\n1-900\t700-800\n")
    grid.reject()
    projector = workspace.projector
    while "Ada is the best estimator" not in shown(workspace):
        press(workspace, "Announce")
    assert "The best estimator" in projector.window.words
    assert "Ada is the best estimator. With 2 guesses, luck plays a large part" in shown(workspace)
    for entry, name in (("All guesses", "g.xlsx"), ("Picture for the chat", "r.png")):
        monkeypatch.setattr(
            QFileDialog, "getSaveFileName", lambda *_, n=name: (str(tmp_path / n), "")
        )
        press(workspace, "Export")
        choose(workspace, entry)
    rows = list(load_workbook(tmp_path / "g.xlsx").active.values)
    assert len(rows) == 7 and rows[3][0] == "=Ben"
    assert rows[1][4:] == (500, 700, 600, "metres", "held", 99, "yes")
    assert QImage(str(tmp_path / "r.png")).width() == 1080
    order = PrintOrder({Document.LESSON: 1, Document.CERTIFICATES: 1})
    paper = " ".join(text_of(pdf_of(kit_for(desk.event, order))).split())
    for words in ("was the best estimator", "7b 4 25% 50% 25%", WORKING[1], "2 of 3 ranges held"):
        assert words in paper


def test_the_host_shows_one_player_a_code_for_their_name(desk, workspace):
    configure(desk, gathering=Gathering.PHONES)
    start(desk, 3)
    old, players = (
        desk.event.links.player_secret(2),
        PlayersPhonesDialog(workspace, workspace.session),
    )
    players.open()
    QTest.keyClicks(players.findChild(QLineEdit), "Ben")
    QTest.keyClick(players.findChild(QLineEdit), Qt.Key.Key_Return)
    code = desk.event.links.player_code(2)
    assert f"Ben: {code[:3]} {code[3:]}" in shown(dialog(players))
    assert desk.event.links.taken == {2} and desk.event.links.player_secret(2) != old


def test_in_estimates_a_lost_page_is_helped_from_play(desk, window):
    make_lesson(desk)
    desk.do(SignIn("Ben"))
    window.show_event(desk)
    press(window, "Show the code")
    press(window, "Players' phones")
    press(dialog(window), "Show a new code")
    code = desk.event.links.player_code(1)
    assert f"Ben: {code[:3]} {code[3:]}" in shown(dialog(window))


def test_a_question_whose_antes_were_only_called_has_no_column(desk, workspace):
    start(desk, 3)
    show(desk, Step.ANSWER)
    show(desk, Step.ANTES)
    desk.do(MarkOut((2, 3)))
    press(workspace.show_page("results"), "Guesses…")
    assert dialog(workspace).findChild(GuessModel).columnCount() == 1
