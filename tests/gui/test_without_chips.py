"""A room without chips, from the form on."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.links import TakeName
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.remote import RemoteControl
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.slides import Slide, Slides
from fermipoker.tournament.choices import Delivery, Gathering
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.views.count import count_view
from fermipoker.views.dealt.table_view import table_view
from fermipoker.views.end_time import last_question_at
from support.dealing import play
from support.driving import dialog, field, find_button, keys, press, shown, type_in
from support.events import add, configure, names, start
from support.guessing import known_deck

FRIENDS = ["Elif", "Ada", "Dev", "Cleo", "Ben"]
REAL_CHIPS = re.compile(r"colour|\bbank\b|hand out|give everybody|who is out", re.IGNORECASE)


def sit_down(window, people):
    press(window, "None: bet on a screen")
    press(window, "New event")
    type_in(window.focusWidget(), "\n".join(people))
    press(window, "Start now")
    return window.workspace.session


@pytest.fixture
def friends(desk, window):
    known_deck(desk)
    configure(desk, real_chips=False, gathering=Gathering.DEVICE, delivery=Delivery.SCREEN)
    start(desk, 3)
    return desk


def hand_with_guesses(desk, *texts):
    play(desk)
    hand = dealt_hand(desk.event, 1)
    for player, text in zip([*hand.players, *desk.event.exits], texts, strict=True):
        desk.do(SealGuess(player, hand.card, text))
    return hand.players


def test_five_friends_reach_the_first_question_in_five_actions_as_they_sit(window):
    session = sit_down(window, FRIENDS)
    keys("  ")
    event = session.state
    assert event.deck.questions[0].text in shown(dialog(window))
    assert [event.name(player) for player in dealt_hand(event, 1).players] == FRIENDS


def test_the_practice_hand_is_offered_and_counts_for_nothing(window):
    session = sit_down(window, FRIENDS[:2])
    assert find_button(window, "Play a practice hand first").isEnabled()
    keys("g ")
    dialog(window).reject()
    window.activateWindow()
    QApplication.processEvents()
    keys("g")
    press(window, "Fold")
    assert "That was practice" in shown(window) and session.state.phase is Phase.BEFORE
    keys(" ")
    assert dealt_hand(session.state, 1).kept.stacks == (1000, 1000)


def test_the_table_turns_the_slides_and_deals_nothing_until_they_end(window):
    session = sit_down(window, FRIENDS)
    slides = session.shared(Slides)
    press(window, "Teach the game")
    window.activateWindow()
    QApplication.processEvents()
    keys(" ")
    press(window, "Next slide: Break it down")
    assert slides.current is Slide.ESTIMATE and session.state.phase is Phase.BEFORE
    keys("g")
    assert slides.current is None and dealt_hand(session.state, 1)


def test_starting_the_clock_ends_the_slides(window):
    session = sit_down(window, FRIENDS)
    press(window, "Teach the game")
    press(window, "Start")
    assert session.shared(Slides).current is None


def test_stacks_that_were_kept_need_no_walk_through_the_count(window):
    session = sit_down(window, FRIENDS)
    press(window, "Start")
    session.do(StopPlay())
    assert window.focusWidget() is find_button(window, "Finish")


def test_the_form_offers_only_what_can_be_played(window):
    type_in(field(window, "Players expected"), "28", enter=False)
    field(window, "Title").setFocus()
    assert not find_button(window, "Pass a device round").isEnabled()
    press(window, "None: bet on a screen")
    assert not find_button(window, "Paper").isEnabled()
    assert not find_button(window, "Pen and paper").isEnabled()
    assert find_button(window, "Big screen").isChecked()


def test_a_class_is_sent_to_its_phones_and_hears_nothing_of_real_chips(window):
    session = sit_down(window, names(28))
    assert "Turn the phones on" in shown(window) and find_button(window, "Phones")
    for page in ("play", "players", "chips", "results"):
        assert not REAL_CHIPS.findall(shown(window.workspace.show_page(page))), page
    assert session.state.bank.box == ()


def test_a_player_peeks_at_their_own_guess_only_while_the_key_is_held(friends, window):
    hand_with_guesses(friends, "111-222", "333-444", "555-666")
    window.show_event(friends)
    QApplication.processEvents()
    QTest.keyPress(QApplication.focusWidget(), Qt.Key.Key_P)
    assert "111 to 222" in shown(window) and "333" not in shown(window)
    QTest.keyRelease(QApplication.focusWidget(), Qt.Key.Key_P)
    assert "111" not in shown(window)


def test_all_in_guesses_lie_open_before_the_hints(friends, window):
    hand_with_guesses(friends, "111-222", "333-444", "555-666")
    window.show_event(friends)
    keys("fac")
    table = field(window, "The table").accessibleDescription()
    assert friends.event.deck.progress(ROOM).step is Step.QUESTION
    assert "333 to 444" in table and "555 to 666" in table and "111" not in table


def test_the_working_and_those_who_guess_along_follow_the_showdown(friends, window):
    _, out, _ = hand_with_guesses(friends, "1-2", "3-4", "500-700")
    play(friends, "fold", "all-in", "call")
    hand_with_guesses(friends, "1-2", "3-4", "1-9999")
    play(friends, *["check"] * 8)
    window.show_event(friends)
    assert f"{friends.event.name(out)}, guessing along: Held" in shown(window)
    assert friends.event.deck.questions[1].working[0] in shown(window)


def test_the_reveal_key_deals_a_hand_and_waits_for_its_betting(friends):
    friends.do(next_reveal(friends.event, ROOM))
    friends.do(next_reveal(friends.event, ROOM))
    assert dealt_hand(friends.event, 1).card == 1
    assert friends.objections(next_reveal(friends.event, ROOM)) == [
        "Table 1 is still guessing or betting."
    ]


def test_an_unreadable_guess_is_refused_once(window):
    sit_down(window, FRIENDS)
    keys("  ")
    guess = field(dialog(window), "Your guess")
    type_in(guess, "lots", enter=True)
    assert shown(dialog(window)).count(guess.accessibleDescription()) == 1


def test_a_latecomer_is_drawn_as_out_of_the_hand(friends):
    play(friends)
    add(friends, ["Zoe"])
    assert [seat.name for seat in table_view(friends.event, 1).seats if seat.resting] == ["Zoe"]


def test_no_time_is_set_aside_for_a_count(friends, time):
    configure(friends, hard_stop=time.wall + 3600)
    assert last_question_at(friends.event) == time.wall + 3600 - 11 * 60


def test_the_last_answer_can_be_shown_and_space_leads_on_to_the_winner(window):
    session = sit_down(window, FRIENDS[:2])
    configure(session.desk, hard_stop=session.state.clock.now + 300)
    keys("  ")
    dialog(window).reject()
    window.activateWindow()
    QApplication.processEvents()
    keys("g")
    press(window, "Fold")
    assert "That was the last question" in shown(window)
    keys("g")
    assert session.state.deck.questions[0].hints[1] in shown(window)
    assert "count the chips" not in shown(window)
    keys(" ")
    assert count_view(session.state).call[0] == "Play has stopped"
    press(window, "Finish")
    press(window, "Announce")
    session.shared(RemoteControl).toggle_pause()
    assert "Ada wins" in shown(window)


def test_the_host_is_told_who_has_no_page_and_can_go_on_without_them(desk, window, workspace):
    configure(desk, real_chips=False, gathering=Gathering.PHONES, delivery=Delivery.SCREEN)
    add(desk, 8)
    desk.do(DrawSeats(seed=1))
    workspace.session.shared(PhoneController).turn_on("127.0.0.1")
    workspace.session.page_wanted.emit("play")
    assert "0 of 8 have their own page" in shown(window)
    workspace.session.shared(RemoteControl).reveal()
    assert "Nobody has their page yet" in shown(window) and not desk.event.deck.shown
    workspace.session.do(*map(TakeName, range(1, 8)))
    assert "Still missing: Hugo" in shown(window)
    press(window, "Not here")
    assert desk.event.playing == 7 and "own page" not in shown(window)


def test_the_clock_waits_while_a_room_has_yet_to_open_its_pages(desk, window, workspace, qtbot):
    configure(desk, real_chips=False, gathering=Gathering.PHONES, delivery=Delivery.SCREEN)
    add(desk, 8)
    press(workspace.show_page("players"), "Start now")
    assert desk.event.phase is Phase.BEFORE and len(desk.event.floor.tables) == 2
    press(window, "Turn the phones on")
    qtbot.waitUntil(lambda: "0 of 8" in shown(window))
    workspace.session.shared(Projector).toggle()
    press(window, "Pass a device round instead")
    assert find_button(window, "Show the practice question").isEnabled()


@pytest.mark.parametrize("players", [5, 12])
def test_the_right_arrow_turns_slides_and_never_a_card(desk, workspace, players):
    configure(desk, real_chips=False, gathering=Gathering.DEVICE, delivery=Delivery.SCREEN)
    start(desk, players)
    workspace.session.page_wanted.emit("play")
    slides = workspace.session.shared(Slides)
    slides.begin()
    QApplication.processEvents()
    QTest.keyClick(workspace.focusWidget(), Qt.Key.Key_Right)
    assert slides.current is Slide.PROBLEM
    slides.end()
    QTest.keyClick(workspace.focusWidget(), Qt.Key.Key_Right)
    assert not desk.event.deck.shown and slides.current is None
