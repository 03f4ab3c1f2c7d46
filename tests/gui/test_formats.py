"""Each format, from the start to the announced winner, through the window's widgets."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from fermipoker.desk.commands.counting import CountStacks, StopPlay
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.reports import ReportCounts
from fermipoker.desk.opening import open_event
from fermipoker.gui.big_screen.placement import SETTLE_MILLISECONDS
from fermipoker.gui.pages.results.page import ResultsPage
from fermipoker.tournament.choices import Delivery, Format, Pace
from fermipoker.tournament.deck import Step
from fermipoker.tournament.log.actors import table_actor
from fermipoker.views.card import card_view
from support.driving import choose, dialog, field, find_button, press, shown, type_in, words
from support.events import configure, names
from support.room import enter_figures


def begin(host, players, kind, **settings):
    desk = host.session.desk
    configure(desk, format=kind, delivery=Delivery.SCREEN, pace=Pace.TOGETHER, **settings)
    pupils = tuple((name, "7a" if n % 3 else "7b") for n, name in enumerate(names(players)))
    desk.do(AddPlayers(pupils))
    host.press("Start now")
    host.press("Open big screen")
    QTest.qWait(2 * SETTLE_MILLISECONDS)  # on a single screen, it asks for the focus twice
    host.window.activateWindow()
    assert QTest.qWaitForWindowActive(host.window)


def at_table(host, table):
    return [host.event.name(player) for player in host.event.floor.players_at(table)]


def test_rounds_are_counted_once_from_the_slips_and_a_slip_of_the_finger_is_caught(host, window):
    begin(host, 18, Format.ROUNDS, rounds=2, round_questions=1)
    host.show_a_question()
    host.press("Begin round 2")
    assert host.event.playing == 18 and "Round\n2 of 2" in shown(window)
    assert "Write each stack on your slip, under round 1." in host.big_screen
    host.show_a_question()
    host.press("Stop play and count")
    best = at_table(host, 2)[0]
    enter_figures(16250, 2375, *[2000] * 4, 4000, 0, *[2000] * 4, *[2000] * 6)
    assert f"⚠ {at_table(host, 1)[0]}" in shown(window)
    assert "The count does not add up." in shown(window)
    enter_figures(1625)  # Enter has gone to the doubted figure
    host.press("Finish")
    assert host.places()[0] == ("1st", best)
    assert {row[1] for row in field(window, "Groups").text.rows} == {"7a", "7b"}
    assert best not in host.big_screen
    while best not in host.big_screen:
        host.press("Announce")
    host.announce_the_places()
    assert "Results by group" in host.big_screen


def test_a_wrong_total_takes_a_step_of_its_own_and_is_recorded(host, window):
    begin(host, 3, Format.FREEZEOUT)
    host.press("Clock")
    choose(window, "Stop play")
    enter_figures(1500, 1000, 400)
    host.press("Finish")
    assert not host.event.ending.miscounts and "100 too few" in shown(dialog(window))
    press(dialog(window), "Finish anyway")
    assert host.places()[0][0] == "1st"
    assert "2,900" in shown(window)


def test_nothing_tells_a_mirrored_room_which_places_are_shared(host, window):
    def in_sight():
        text, buttons = shown(window.findChild(ResultsPage)), window.findChildren(QAbstractButton)
        return text, host.big_screen, [(words(b), b.isEnabled()) for b in buttons if b.isVisible()]

    begin(host, 4, Format.FREEZEOUT)
    host.session.do(StopPlay())
    sights = []
    for stacks in ((2000, 1000, 600, 400), (1000,) * 4, (1500, 1500, 600, 400)):
        host.session.do(CountStacks(dict(enumerate(stacks, 1))))
        host.press("Finish")
        sights.append(in_sight())
        host.press("Correct the count")
    assert sights[0] == sights[1] == sights[2]
    host.press("Finish")
    host.announce_the_places()
    assert find_button(window, "Play off for 1st")


def test_the_answer_that_follows_stop_play_is_seen_until_the_count_begins(host, window):
    begin(host, 3, Format.FREEZEOUT)
    host.press("Call the antes")
    host.press("Show question")
    host.session.do(StopPlay())
    for step in ("Show hint", "Show hint", "Show the answer"):
        host.press(step)
    answer = card_view(host.event, host.event.card(1, 1), Step.ANSWER).answer
    assert " ".join(answer.split()) in host.big_screen and answer in shown(window)
    assert "Then count your chips." in host.big_screen
    enter_figures(1500)
    assert "1 of 3 players counted" in host.big_screen


def test_a_play_off_breaks_a_tie_for_first_place(host, window):
    begin(host, 3, Format.FREEZEOUT)
    first, second, _ = at_table(host, 1)
    host.press("Clock")
    choose(window, "Stop play")
    enter_figures(1500, 1500, 0)
    host.press("Finish")
    host.press("Show me first")
    host.press("Play off for 1st")
    press(dialog(window), "Cancel")
    assert not host.event.ending.questions_used
    host.press("Break a tie")
    press(dialog(window), "Show the question")
    question = host.event.ending.open_play_off.question
    assert question.text in host.big_screen
    type_in(field(dialog(window), f"Guess of {first}"), "0 to 900 trillion")
    type_in(field(dialog(window), f"Guess of {second}"), str(float(question.answer)))
    assert "play-off question was" not in host.big_screen + shown(window)
    press(dialog(window), "Judge")
    told = host.big_screen
    assert "The answer to the play-off question was" in told and "beat" not in told
    assert host.places()[:2] == [("1st", second), ("2nd", first)]


def test_separate_tables_never_merge_and_each_has_its_winner(host, window):
    begin(host, 8, Format.TABLES)
    one, two = at_table(host, 1), at_table(host, 2)
    host.show_a_question()
    host.mark_out(*one[1:], *two[2:])
    assert host.event.proposed_moves().moves == ()
    host.show_a_question()
    host.mark_out(two[1])
    host.press("See the results")
    assert {("1st at table 1", one[0]), ("1st at table 2", two[0])} < set(host.places())


def test_in_a_shootout_the_tables_winners_meet_with_fresh_stacks(host, window):
    begin(host, 8, Format.SHOOTOUT)
    one, two = at_table(host, 1), at_table(host, 2)
    host.show_a_question()
    host.mark_out(*one[1:], *two[1:])
    host.press("Begin round 2")
    assert sorted(host.seated()) == sorted([one[0], two[0]])
    assert host.sizes() == [2]
    host.session.undo()
    assert host.event.round.number == 1
    host.session.redo()
    host.show_a_question()
    host.mark_out(one[0])
    host.press("See the results")
    assert host.places()[:2] == [("1st", two[0]), ("2nd", one[0])]


def test_counts_from_the_tables_phones_are_taken_with_one_click(host, window):
    begin(host, 8, Format.FREEZEOUT)
    host.press("Clock")
    choose(window, "Stop play")
    for table in (1, 2):
        chips = dict.fromkeys(host.event.floor.players_at(table), 1000)
        host.session.desk.do(ReportCounts(table, chips), actor=table_actor(table))
    assert "Table 2 has counted 4,000 chips" in shown(window)
    host.press("Confirm all")
    assert "Everything adds up." in shown(window)
    host.session.undo()
    path = host.session.desk.file.path
    window.show_welcome()
    window.show_event(open_event(path, host.time.keeper()))
    assert "8 figures still to type." in shown(window)
    host.press("Confirm all")
    assert "Everything adds up." in shown(window)


def test_a_corrected_figure_needs_no_enter_and_announcing_opens_the_big_screen(host, window):
    begin(host, 3, Format.FREEZEOUT)
    host.press("Close big screen")
    host.press("Clock")
    choose(window, "Stop play")
    enter_figures(5100, 1000, 500)
    type_in(field(window, f"Count of {at_table(host, 1)[0]}"), "1500")
    host.press("Finish")
    assert not host.event.ending.miscounts
    assert window.focusWidget() is find_button(window, "Announce the next place")
    host.press("Announce the next place")
    assert at_table(host, 1)[2] in host.big_screen
    host.press("Announce")
    host.press("Announce")
    host.press("Announce the groups")
    assert window.focusWidget() is field(window, "Places")


def test_the_count_leads_to_the_end_when_no_time_is_left_for_the_next_round(host, window, time):
    begin(host, 8, Format.ROUNDS, real_chips=False, rounds=3, hard_stop=time.wall + 60)
    host.session.do(StopPlay())
    assert window.focusWidget() is find_button(window, "Finish the event here")
