"""What the room reads in each scene, and which scene it gets."""

from fractions import Fraction

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.clock import Resume, SetClock, Start, TakeBreak
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.ending import AnnouncePlace, ReopenCount
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves
from fermipoker.gui.big_screen.marks import Pile, QrCode
from fermipoker.gui.remote import RemoteControl
from fermipoker.gui.slides import Slide
from fermipoker.prompts.chip_agenda import chip_agenda
from fermipoker.rules.variants import GuessClock, GuessKind, Variants
from fermipoker.tournament.chips import Colour
from fermipoker.tournament.choices import DeckSharing, Delivery
from fermipoker.tournament.outcomes.cards import DeckChosen
from fermipoker.tournament.outcomes.chips import BoxChanged, ColouredUp
from fermipoker.tournament.outcomes.setup import ScheduleChanged
from fermipoker.tournament.records import Guess
from fermipoker.tournament.schedule import Level, Rise, Schedule
from fermipoker.views.announcements import next_announcement
from fermipoker.views.clock_words import share_played
from fermipoker.views.scene_selector import Scene
from support.dealing import award, play, take_over
from support.events import add, configure, ids, start
from support.guesses import KeepGuesses
from support.screens import Enact, reveal


def use_schedule(desk, *levels, rise=Rise.CLOCK):
    desk.do(Enact((ScheduleChanged(Schedule(levels, rise)),)))


def unbalance(desk):
    """Of three tables of six, leaves 6, 6 and 3."""
    desk.do(MarkOut(tuple(desk.event.floor.players_at(3)[:3])))


def test_the_clock_gives_the_state_of_play(stage, session, desk, time):
    start(desk, 18)
    desk.do(MarkOut(ids(desk, "Ada")))
    time.run(75, session.tick)
    for fact in (
        "Ante\n25\nNext level in\n18:45",
        "Next ante\n50",
        "Players left\n17 of 18",
        "Average stack\n1,059",
        "25\nWhite\n50\nRed\n100\nBlue",
    ):
        assert fact in stage.words


def test_after_a_sleep_it_shows_the_right_level_and_a_cue_for_a_while(stage, session, desk, time):
    start(desk, 5)
    time.run(300, session.tick)
    time.sleep(45 * 60)
    session.tick()
    assert "Level 3\nAnte\n75\nNext level in\n10:00" in stage.words
    assert "From the next question: ante 75" in stage.words
    time.run(10, session.tick)
    assert "From the next question" not in stage.words


def test_a_change_of_the_system_clock_does_not_move_the_time_left(stage, session, desk, time):
    start(desk, 5)
    time.wall -= 3600
    time.run(5, session.tick)
    assert "19:55" in stage.words


def test_the_last_level_counts_up_and_shows_blinds(stage, desk):
    configure(desk, variants=Variants(blinds=True))
    start(desk, 5)
    desk.do(SetClock(7325))
    assert "Last level\nBlinds\n300/600\nTime played\n2:02:05" in stage.words
    assert "Next blinds" not in stage.words


def test_antes_by_question_say_when_they_rise(stage, desk):
    use_schedule(desk, Level(25), Level(50, questions=3), Level(100), rise=Rise.QUESTIONS)
    start(desk, 5)
    desk.do(NoteCards({1: 4}))
    assert "Ante\n50\nQuestion\n4" in stage.words
    assert "From question 6\n100" in stage.words


def test_antes_by_question_follow_the_furthest_table_in_any_deck(stage, desk):
    use_schedule(desk, Level(25), Level(50, questions=3), Level(100), rise=Rise.QUESTIONS)
    start(desk, 12)
    own = DeckChosen(desk.event.deck.questions[::-1], None, deck=1, tables=(2,))
    desk.do(Enact((own,)), NoteCards({1: 1, 2: 5}))
    assert len(desk.event.decks) == 2 and "Ante\n50\nQuestion\n5" in stage.words
    assert share_played(desk.event) == 1
    desk.do(TakeBreak(5))
    assert "Next: ante 100" in stage.words


def test_a_colour_up_is_announced_until_it_is_done(stage, desk):
    start(desk, 18)
    assert "Colour up" not in stage.words
    desk.do(SetClock(2400))
    assert "After this level, White (25) will be swapped" in stage.words
    desk.do(SetClock(3600))
    assert "Colour up now: swap White (25) for larger chips" in stage.words
    desk.do(Enact((ColouredUp(25),)))
    assert "White" not in stage.words


def test_breaks_are_announced_and_counted_down(stage, session, desk, time):
    use_schedule(desk, Level(25, 10, break_minutes=5), Level(50))
    start(desk, 5)
    time.run(90, session.tick)
    assert "Next break\nin 9 min" in stage.words
    time.run(540, session.tick)
    assert "Break\n4:30" in stage.words
    assert "Next: ante 50" in stage.words
    time.run(270, session.tick)
    desk.do(TakeBreak(1))
    time.run(60, session.tick)
    assert "Back to your seats" in stage.words
    desk.do(Resume())
    assert "Ante\n50" in stage.words


def test_the_end_of_the_evening_from_last_question_to_a_shared_podium(stage, session, desk, time):
    configure(desk, hard_stop=time.wall + 900)
    start(desk, 4)
    time.run(300, session.tick)
    time.run(30, session.tick)
    assert "Last question\n9:30" in stage.words and "Next" not in stage.words
    time.run(600, session.tick)
    assert "Time is up" in stage.words and share_played(desk.event) == 1
    ada, ben, cleo, dev = ids(desk, "Ada", "Ben", "Cleo", "Dev")
    desk.do(StopPlay(), CountStacks({ada: 1500, ben: 1500, cleo: 700}))
    assert "3 of 4 players counted" in stage.words
    desk.do(CountStacks({dev: 300}), FinishByCount())
    while next_announcement(desk.event):
        desk.do(AnnouncePlace())
    assert "1st\nshared\nAda\nBen\n3rd\nCleo\n4th\xa0Dev" in stage.words


def test_the_question_holds_only_what_has_been_revealed(stage, desk):
    start(desk, 5)
    texts = ["How many in jar 1?", "First clue 1.", "Second clue 1.", "4,321 beans"]
    for count in range(5):
        reveal(desk)
        held = repr(stage.marks) + stage.accessibleDescription()
        assert [text for text in texts if text in held] == texts[:count]
    assert "Source: Us" in stage.words


def test_a_question_keeps_its_ante_and_runs_its_guess_clock(stage, session, desk, time):
    configure(desk, variants=Variants(guess_clock=GuessClock.FIXED))
    start(desk, 5)
    desk.do(SetClock(1190))
    reveal(desk, 2)
    time.run(45, session.tick)
    assert "19:25\nAnte 25\nWrite down your range\n0:15" in stage.words
    time.run(20, session.tick)
    assert "Pens down. Betting round 1\n0:00" in stage.words


def test_moves_show_while_proposed_and_for_a_while_after(stage, session, desk, time):
    start(desk, 18)
    unbalance(desk)
    move = desk.event.proposed_moves().moves[0]
    line = f"{desk.event.name(move.player)}\n3\n{move.to.number}"
    assert line in stage.words
    desk.do(ConfirmMoves())
    time.run(30, session.tick)
    assert "New seats" in stage.words and line in stage.words
    time.run(60, session.tick)
    assert "Next level in" in stage.words


def test_the_next_proposal_joins_those_who_are_still_walking(stage, desk):
    start(desk, 18)
    unbalance(desk)
    walker = desk.event.proposed_moves().moves[0].player
    desk.do(ConfirmMoves())
    desk.do(MarkOut(tuple(desk.event.floor.players_at(1)[:3])))
    assert "Close table" in stage.words and "New seats" not in stage.words
    for player in (walker, *(move.player for move in desk.event.proposed_moves().moves)):
        assert desk.event.name(player) in stage.words


def test_a_question_that_is_over_is_not_called_the_last(stage, session, desk, time):
    configure(desk, hard_stop=time.wall + 1000)
    start(desk, 4)
    reveal(desk, 5)
    time.run(100, session.tick)
    assert "4,321" in stage.words and "Last question" not in stage.words
    reveal(desk)
    assert "Last question" in stage.words


def test_moves_that_are_undone_leave_the_screen(stage, desk):
    start(desk, 18)
    unbalance(desk)
    desk.do(ConfirmMoves())
    desk.undo()
    desk.undo()
    assert "Next level in" in stage.words


def test_undoing_the_last_exit_just_after_moves_shows_the_room_again(stage, desk):
    start(desk, 7)
    desk.do(MarkOut((desk.event.floor.players_at(1)[0],)))
    moved = {move.player for move in desk.event.proposed_moves().moves}
    desk.do(ConfirmMoves())
    winner = min(desk.event.floor.seats.keys() - moved)
    desk.do(MarkOut(tuple(desk.event.floor.seats.keys() - {winner})))
    desk.undo()
    assert "New seats" in stage.words


def test_the_room_is_not_told_to_colour_up_while_the_bank_cannot_pay(stage, desk):
    whites = Colour("White", "#f4f1e8", 200, value=25, each=40)
    desk.do(Enact((BoxChanged((whites, Colour("Red", "#d23b3b", 2, value=50))),)))
    start(desk, 5)
    for second in (2400, 3600):
        desk.do(SetClock(second))
        assert "Colour up" not in stage.words
    assert "The small chips must stay" in [task.title for task in chip_agenda(desk.event)]


def test_moves_wait_for_the_question_and_never_hide_a_reveal(stage, session, desk, time):
    start(desk, 18)
    reveal(desk, 3)
    unbalance(desk)
    assert "First clue 1." in stage.words
    reveal(desk, 2)
    assert "4,321" in stage.words
    desk.do(ConfirmMoves())
    assert "New seats" in stage.words
    time.run(300, session.tick)
    assert "Next level in" in stage.words


def test_seats_drawn_by_the_start_are_shown_first(stage, session, desk, time):
    add(desk, 18)
    reveal(desk)
    assert "Practice question" in stage.words
    desk.do(Start())
    assert "Find your seat" in stage.words
    time.run(90, session.tick)
    assert "Next level in" in stage.words


def test_the_side_leaderboard(stage, projector, desk):
    start(desk, 5)
    ada, ben = ids(desk, "Ada", "Ben")
    desk.do(MarkOut((ada, ben)))
    guesses = [(ada, 1, 100), (ben, 40, 60)]
    desk.do(
        KeepGuesses(
            tuple(Guess(p, *map(Fraction, (*ends, 50)), on_the_side=True) for p, *ends in guesses)
        )
    )
    projector.show_scene(Scene.LEADERBOARD)
    assert "Points\nPlace\nBen\n98\n1st\nAda\n80\n2nd" in stage.words


def test_the_answer_stays_while_players_are_marked_out_and_old_moves_stay_away(stage, desk):
    start(desk, 18)
    reveal(desk, 5)
    unbalance(desk)
    assert "4,321" in stage.words
    desk.do(ConfirmMoves())
    assert "New seats" in stage.words
    reveal(desk, 5)
    desk.do(MarkOut(tuple(desk.event.floor.players_at(1)[:1])))
    assert "4,322" in stage.words


def test_a_break_replaces_whatever_was_shown(stage, projector, desk):
    start(desk, 18)
    unbalance(desk)
    desk.do(ConfirmMoves())
    projector.show_message("Pizza")
    desk.do(TakeBreak(10))
    assert "Break\n10:00\nBack at" in stage.words


def test_the_room_is_told_when_to_bet_and_that_the_practice_is_free(stage, desk):
    add(desk, 5)
    while "All chips go back" not in stage.words:
        reveal(desk)
    desk.do(Start())
    reveal(desk)
    for call in ("betting round 1", "round 2", "round 3", "round 4, then the showdown"):
        reveal(desk)
        assert call in stage.words and "chips go back" not in stage.words


def test_a_dealt_table_shows_its_pot_its_stacks_and_whose_turn_it_is(stage, desk):
    configure(desk, first_names_only=True)
    start(desk, ["Ada Byron", "Ben Carter"])
    first, second = (desk.event.public_names()[player] for player in take_over(desk))
    play(desk, 100)
    assert f"Pot 150\nRound 1 of 4\n{first}\n875\n100 in\n{second}\n975\nto act" in stage.words
    assert "Byron" not in stage.words


def test_a_dealt_hand_that_is_played_out_after_stop_play_shows_how_it_ended(stage, desk):
    start(desk, 3)
    players = take_over(desk)
    play(desk, *["check"] * 11)
    desk.do(StopPlay())
    play(desk, "check")
    award(desk, *players)
    assert "+50" in stage.words and "Question 1" in stage.words
    desk.do(FinishByCount(), ReopenCount())
    assert "Play has stopped" in stage.words


def test_the_slides_teach_this_events_game_and_end_with_the_stack(stage, projector, desk):
    add(desk, 18)
    configure(desk, variants=Variants(mirror=True, guess=GuessKind.SINGLE))
    projector.public_url = "http://127.0.0.1:8000/"
    projector.show_scene(Scene.RULES)
    said = stage.words
    for _ in list(Slide)[1:]:
        projector.session.shared(RemoteControl).reveal()
        said += stage.words
    assert not desk.event.deck.shown
    for words in (
        "Enrico Fermi",
        "1\nAnte",
        "Raise",
        "The pot\n225",
        "Closest: Ada",
        "Mirror card",
    ):
        assert words in said
    assert [mark.chips for mark in stage.marks if isinstance(mark, Pile)] == [6, 7, 5]
    assert any(isinstance(mark, QrCode) for mark in stage.marks)


def test_without_chips_the_last_slide_hands_none_out(stage, projector, desk):
    add(desk, 5)
    configure(desk, real_chips=False, delivery=Delivery.SCREEN)
    projector.show_scene(Scene.RULES)
    for _ in list(Slide)[1:]:
        projector.slides.forward()
    assert "Everybody starts with" in stage.words and "White" not in stage.words


def test_skips_reach_the_room_as_a_table_of_numbers(stage, desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 120)
    floor = desk.event.floor
    desk.do(NoteCards({table: 3 if table < 16 else 7 for table in floor.tables}))
    desk.do(MarkOut(tuple(p for t in range(1, 16) for p in floor.players_at(t)[:1])))
    desk.do(MarkOut(tuple(p for t in range(16, 21) for p in floor.players_at(t)[:3])))
    desk.do(ConfirmMoves())
    assert "Table\nSkip to question\n1\n8\n" in stage.words and "slide" not in stage.words
