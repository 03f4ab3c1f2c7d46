"""Estimates at the desk: its steps, its points, signing in, totals from paper, and its paper."""

from contextlib import closing
from dataclasses import replace
from fractions import Fraction

import pytest

from fermipoker import limits
from fermipoker.cli.requests import Requests
from fermipoker.desk.commands.cards import CoverStep, next_reveal, skip_question
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.dealing import DealHand
from fermipoker.desk.commands.ending import AnnouncePlace, BeginPlayOff, JudgePlayOff
from fermipoker.desk.commands.estimates import SignIn, TypeTotal
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.guess_sheets import CopyGuesses
from fermipoker.desk.commands.links import SwitchPhones
from fermipoker.desk.commands.players import AddPlayers, RemovePlayers, SetAway
from fermipoker.desk.commands.review import ShowReview
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.opening import open_event
from fermipoker.exchange.results import results_text, write_results
from fermipoker.paper.documents import Document, obstacle, offered
from fermipoker.paper.order import PrintOrder, kit_for
from fermipoker.prompts.room_reveal import coming_press
from fermipoker.refusal import Refusal
from fermipoker.rules.ranges import Range
from fermipoker.tournament.choices import Format, Gathering, Pace
from fermipoker.tournament.deck import PRACTICE_CARD, ROOM, Card
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.results.standings import group_standings, places
from fermipoker.tournament.season.evening import evening_of
from fermipoker.views.audience import THE_ROOM
from fermipoker.views.card import card_for, what_to_do
from fermipoker.views.decks import title_with_deck
from fermipoker.views.estimates_words import lack_of_time, progress
from fermipoker.views.format_words import expectation
from fermipoker.views.formats import suggest_format
from fermipoker.views.guesses.calibration import calibration_by_group
from fermipoker.views.guesses.hints import before_and_after
from fermipoker.views.results import podium_steps
from fermipoker.views.secrecy import known_standings
from fermipoker_printables.render import render
from support.events import add, configure
from support.lesson import make_lesson, play, poker_words, step, write
from support.pdfs import pages_of, text_of

EXACT, WIDE, OFF, FAR_OFF = "1000", "100-10000", "100", "10"  # 100, 80, 60 and 20 points


@pytest.fixture
def lesson(desk):
    make_lesson(desk)
    desk.do(AddPlayers(tuple((name, "AB"[n % 2]) for n, name in enumerate("UVWXYZ"))), Start())
    return desk


def points(desk):
    return list(format_of(desk.event).points(desk.event).values())


def ranked(desk):
    return [row.player.name for row in known_standings(desk.event) if row.place or row.points]


def printed(desk, document):
    return render(kit_for(desk.event, PrintOrder({document: 1})))


def test_correcting_a_last_guess_scores_the_question_again(lesson):
    play(lesson, {1: EXACT, 2: FAR_OFF, 3: OFF}, {3: FAR_OFF})
    lesson.do(FinishByCount())
    assert points(lesson) == [100, 20, 40, 20, 20, 20]
    lesson.do(CopyGuesses(Card(0, 1), {2: WIDE, 3: EXACT}))
    assert points(lesson) == [100, 80, 80, 60, 60, 60]
    lesson.undo()
    assert points(lesson) == [100, 20, 40, 20, 20, 20]


def test_a_first_guess_that_was_revised_can_be_corrected_too(lesson):
    play(lesson, {1: FAR_OFF, 2: OFF}, {1: EXACT, 3: EXACT})
    lesson.do(FinishByCount())
    assert points(lesson)[:3] == [60, 60, 60]
    lesson.do(CopyGuesses(Card(0, 1), {1: EXACT, 3: OFF}, first=True))
    assert points(lesson)[:3] == [100, 60, 80]
    lesson.do(CopyGuesses(Card(0, 1), {1: OFF}))
    assert points(lesson)[:3] == [80, 60, 80]


def test_the_lesson_ends_with_the_question_at_which_time_ran_out(lesson, time):
    configure(lesson, questions=5, hard_stop=time.wall + 60)
    play(lesson, {1: EXACT, 2: OFF})
    time.run(90, lesson.tick)
    while isinstance((press := coming_press(lesson.event)).command, ShowReview):
        lesson.do(press.command)
    assert press.words == "Finish"
    lesson.do(press.command)
    assert progress(lesson.event) == "1 question"


def test_a_question_scores_the_mean_and_a_blank_the_worst_guess(lesson):
    lesson.do(SetAway(6, True))
    play(lesson, {1: EXACT, 2: FAR_OFF, 3: EXACT}, {2: EXACT, 3: OFF, 4: WIDE})
    assert points(lesson) == [100, 60, 80, 50, 20, 0]


def test_guesses_are_open_at_the_question_and_after_the_second_hint_alone(lesson):
    for is_open in (True, False, True, False):
        step(lesson)
        if is_open:
            write(lesson, {1: OFF})
        else:
            with pytest.raises(Refusal, match="again after the second hint"):
                write(lesson, {1: EXACT})
    assert points(lesson)[0] == 60


def test_a_skipped_question_counts_for_nothing_and_no_more_come_than_were_set(lesson):
    step(lesson)
    write(lesson, {1: EXACT})
    lesson.do(skip_question(lesson.event, ROOM))
    write(lesson, {1: OFF})
    for _ in range(3):
        step(lesson)
    play(lesson, {1: OFF})
    assert (points(lesson)[0], next_reveal(lesson.event, ROOM)) == (120, None)


@pytest.mark.parametrize("real_chips", [True, False])
def test_there_are_no_chips_whichever_way_that_setting_stands_and_even_at_tables(desk, real_chips):
    make_lesson(desk, real_chips=real_chips)
    add(desk, 8)
    desk.do(DrawSeats(), Start())
    play(desk, {1: EXACT})
    assert not (desk.event.table_hands or desk.event.kept_tables or desk.event.ante)
    own_pace = ChangeSettings(replace(desk.event.settings, pace=Pace.OWN))
    for command in (MarkOut((1,)), CountStacks({1: 5}), DealHand(1), own_pace):
        assert "Estimates" in desk.objections(command)[0]


def test_the_room_sees_only_the_upper_half_and_not_the_last_question_until_announced(lesson):
    play(lesson, {1: EXACT, 2: WIDE, 3: OFF, 4: OFF, 5: FAR_OFF})
    assert ranked(lesson) == ["U", "V"]
    play(lesson, {1: FAR_OFF, 2: EXACT, 3: EXACT, 4: WIDE})
    assert ranked(lesson) == ["U", "V"]
    lesson.do(FinishByCount())
    assert ranked(lesson) == []
    lesson.do(*[AnnouncePlace()] * len(podium_steps(lesson.event)))
    assert ranked(lesson) == ["V", "W", "X"]


def test_a_removal_can_be_undone_and_all_outlasts_a_restart_into_groups_and_seasons(lesson, time):
    play(lesson, {1: OFF, 2: WIDE}, {1: EXACT, 3: EXACT})
    before = points(lesson)
    lesson.do(RemovePlayers((1,)))
    assert points(lesson) == before[1:]
    lesson.undo()
    lesson.do(FinishByCount())
    lesson.close()
    with closing(open_event(lesson.file.path, time.keeper())) as again:
        assert points(again) == before == [80, 80, 80, 60, 60, 60]
        assert [group.name for group in group_standings(again.event)] == ["A", "B"]
        assert len(evening_of(again.event, "key", "2027-01-14").appearances) == 6


def test_signing_in_takes_a_listed_name_once_and_keeps_a_teams_two_names(desk):
    make_lesson(desk)
    desk.do(AddPlayers((("Ada Byron", ""),), here=False))
    desk.do(SignIn("ada byron"), SignIn("Ben Ito", "Cy Young"))
    assert list(desk.event.public_names().values()) == ["Ada", "Ben & Cy"]
    assert desk.event.playing == 2
    assert "Somebody has that name" in desk.objections(SignIn("Ada Byron"))[0]


def test_signing_in_has_limits_and_ends_when_the_host_says(desk):
    assert "closed" in desk.objections(SignIn("Ada"))[0]
    make_lesson(desk)
    assert "40 characters" in desk.objections(SignIn("A" * 41))[0]
    assert desk.objections(SignIn(" \u200b")) == ["Type your name."]
    add(desk, limits.SIGN_INS)
    assert "300" in desk.objections(SignIn("One more"))[0]
    configure(desk, sign_in=False)
    assert "closed" in desk.objections(SignIn("One more"))[0]


def test_on_paper_a_total_must_be_possible_and_a_missing_one_is_not_zero(desk):
    make_lesson(desk, gathering=Gathering.PAPER)
    desk.do(AddPlayers((("Ada", ""),)), Start())
    play(desk, {})
    desk.do(StopPlay(), TypeTotal("Ben", -15))
    assert "from -100 to 100" in desk.objections(TypeTotal(1, 880))[0]
    assert "no total for Ada" in desk.objections(FinishByCount())[0]
    desk.do(TypeTotal(1, 88), FinishByCount())
    assert places(desk.event) == {1: 1, 2: 2}


def test_the_sheet_is_one_page_whose_table_scores_as_the_program_does(desk):
    make_lesson(desk, questions=12)
    (page,) = pages_of(printed(desk, Document.GUESS_SHEETS))
    assert "100 80 68 61 52 40 21 0 −40" in page


def test_the_report_and_the_lesson_say_what_the_hints_did(lesson):
    play(lesson, {1: FAR_OFF, 2: EXACT, 3: OFF}, {1: EXACT, 2: WIDE})
    lesson.do(FinishByCount())
    report = text_of(printed(lesson, Document.CALIBRATION))
    assert "1 better, 0 worse" in report and "First guess:" in report
    assert "The change gained 80 points." in report
    assert "1 better, 1 worse, 1 the same. Change in points a guess: +20." in text_of(
        printed(lesson, Document.LESSON)
    )


def test_no_paper_export_or_step_of_the_log_speaks_of_poker(lesson, tmp_path):
    play(lesson, {1: EXACT, 2: OFF})
    lesson.do(FinishByCount())
    event = lesson.event
    write_results(event, tmp_path / "results.csv")
    texts = [text_of(printed(lesson, d)) for d in offered(event) if not obstacle(event, d)]
    texts += [results_text(event), (tmp_path / "results.csv").read_text("utf-8")]
    texts += [entry.describe(event) for entry in lesson.history.in_force()]
    assert len(texts) > 12
    assert poker_words("\n".join(texts)) == []
    assert obstacle(event, Document.CHART)


@pytest.mark.parametrize(
    ("players", "minutes", "real_chips", "suggested"),
    [
        (28, 45, False, True),
        (28, 45, True, False),
        (28, 90, False, False),
        (5, 45, False, False),
        (0, 45, False, False),
    ],
)
def test_it_is_suggested_for_a_short_lesson_without_chips(players, minutes, real_chips, suggested):
    kind = suggest_format(players, minutes, real_chips=real_chips).format
    assert (kind is Format.ESTIMATES) == suggested


def test_a_script_plays_it_with_no_count(desk):
    def run(line):
        return Requests(desk, print).answer(line.replace("'", '"').encode())

    run("{'do':'set','format':'estimates','questions':1}")
    run("{'do':'add','names':['Ada','Ben']}")
    run("{'do':'start'}")
    answer = float(desk.event.deck.questions[0].answer)
    for number, guess in enumerate((answer * 10, None, answer, None), 1):
        assert run("{'do':'reveal'}")["step"] == number
        if guess:
            run(f"{{'do':'guess','name':'Ada','card':1,'text':'{guess}'}}")
    with pytest.raises(Refusal, match="last question"):
        run("{'do':'reveal'}")
    run("{'do':'finish'}")
    state = run("{'do':'state'}")
    assert (state["scores"], state["winners"]) == ({"Ada": 80, "Ben": 60}, ["Ada"])


def test_the_key_leads_through_a_practice_that_counts_for_nothing(desk):
    make_lesson(desk)
    desk.do(SwitchPhones(on=True), *map(SignIn, "UVWXYZ"))
    step(desk)
    write(desk, dict.fromkeys(range(1, 7), WIDE))
    presses = []
    while not desk.event.clock.started:
        presses.append((press := coming_press(desk.event)).words)
        if press.words == "Show how the room guessed":
            assert before_and_after(desk.event, PRACTICE_CARD).after.held == 6
        desk.do(press.command)
    assert presses == [
        *("Show hint 1", "Show hint 2", "Show the answer", "Show how the room guessed"),
        *("Show how to estimate it", "Start, and show how it goes"),
    ]
    assert points(desk) == [0] * 6 and coming_press(desk.event).words == "Show question 1"


def test_the_host_is_told_how_many_questions_fit_at_the_rooms_own_pace(desk, time):
    make_lesson(desk, questions=7, hard_stop=time.wall + 45 * 60)
    assert expectation(desk.event.settings).endswith("in about 45 minutes.")
    time.run(5 * 60, desk.tick)
    desk.do(SignIn("Ada"), Start())
    assert lack_of_time(desk.event) == ""
    for _ in range(2):
        time.run(9 * 60, desk.tick)
        play(desk, {1: EXACT})
    assert lack_of_time(desk.event) == "Time for about 4 questions in all"
    configure(desk, questions=4)
    assert lack_of_time(desk.event) == ""


def test_a_play_off_goes_by_points_so_a_near_miss_beats_a_vast_range(lesson):
    play(lesson, {1: EXACT, 2: EXACT, 3: EXACT, 4: OFF})
    lesson.do(FinishByCount(), BeginPlayOff((1, 2, 3)))
    vast, near = Range(Fraction(1), Fraction(10**6)), Range(Fraction(800), Fraction(900))
    lesson.do(JudgePlayOff({1: vast, 2: near}))
    assert [places(lesson.event)[player] for player in (2, 1, 3)] == [1, 2, 3]


def test_a_groups_record_counts_both_guesses_as_the_points_do(lesson):
    play(lesson, {1: OFF, 2: WIDE}, {1: EXACT})
    lesson.do(FinishByCount())
    records = calibration_by_group(lesson.event)
    assert [(records[g].held, records[g].guesses) for g in "AB"] == [(1, 2), (2, 2)]
    assert [records[group].points for group in "AB"] == points(lesson)[:2]
    evening = evening_of(lesson.event, "key", "2027-01-14")
    assert (evening.held, evening.guesses) == (3, 4)


def test_after_a_skip_the_questions_keep_the_numbers_of_the_sheets_rows(lesson):
    step(lesson)
    lesson.do(skip_question(lesson.event, ROOM))
    assert card_for(lesson.event, THE_ROOM).title == "Question 1"
    while not (press := coming_press(lesson.event)).words.startswith("Show question"):
        lesson.do(press.command)
    assert (press.words, press.command.card) == ("Show question 2", 3)
    titles = [title_with_deck(lesson.event, Card(0, card)) for card in (1, 2)]
    assert titles == ["Skipped question", "Question 1"]


def test_a_step_that_is_shown_again_does_not_call_for_guesses_that_are_closed(lesson):
    step(lesson)
    assert what_to_do(lesson.event, card_for(lesson.event, THE_ROOM)) == "Write down your range."
    step(lesson)
    lesson.do(CoverStep())
    assert what_to_do(lesson.event, card_for(lesson.event, THE_ROOM)) == ""
