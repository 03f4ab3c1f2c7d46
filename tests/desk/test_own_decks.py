"""Each table has questions of its own, and shares them only where there are too few."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from fermipoker.desk.commands.cards import NoteCards, next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.deck import ChooseDeck, DealDecks, NoteCardsPlayed
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats, EndHand, MovePlayer
from fermipoker.desk.commands.printing import MarkPrinted
from fermipoker.desk.commands.schedule import ChangeSchedule, break_due
from fermipoker.desk.commands.table_play import TurnCard
from fermipoker.desk.opening import read_event
from fermipoker.desk.own_decks import deal_decks
from fermipoker.desk.print_receipts import leave_receipt
from fermipoker.exchange.pack import built_in_questions
from fermipoker.paper.documents import Document, cards_played, cautions
from fermipoker.paper.order import PrintOrder, kit_for
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.prompts.card_check import ask_before
from fermipoker.prompts.room_reveal import review_press
from fermipoker.refusal import Refusal
from fermipoker.storage.library import Library
from fermipoker.tournament.choices import DeckSharing, Delivery, Pace
from fermipoker.tournament.deck import ROOM, Card, Step
from fermipoker.tournament.deck_building import clashes
from fermipoker.tournament.deck_sharing import fitting_lengths
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.cards_played import untold
from fermipoker.tournament.play.hands import hand_under_way
from fermipoker.tournament.printed import Printed
from fermipoker.tournament.question import Question
from fermipoker.tournament.schedule import Level, Rise, Schedule
from fermipoker.tournament.seating import Seat
from fermipoker.views.directions import discard_notice
from fermipoker.views.guesses.review import card_to_review
from support.events import add, configure, start
from support.paper import print_ticked
from support.pdfs import pages_of, text_of
from support.tasks import buttons


def own_questions(count, **more):
    return tuple(Question(f"Own {n}?", ("A.", "B."), Fraction(n + 1), **more) for n in range(count))


def lengths(desk):
    return [len(deck.questions) for deck in desk.event.decks]


def play(desk, table, questions):
    for _ in range(5 * questions):
        desk.do(next_reveal(desk.event, table))


def finish(desk):
    desk.do(StopPlay(), CountStacks(dict.fromkeys(desk.event.floor.seats, 1000)), FinishByCount())


def test_the_start_deals_decks_that_are_alike_and_give_nothing_away(desk):
    start(desk, 18)
    event = read_event(desk.file.path)
    assert [event.deck_number(table) for table in (1, 2, 3)] == [0, 1, 2]
    assert not clashes(event.all_questions)
    first, *others = (Counter(q.difficulty for q in deck.questions) for deck in event.decks)
    assert others == [first, first]
    desk.undo()
    assert len(desk.event.decks) == 1


def test_a_move_needs_no_asking_and_no_skipping(desk):
    configure(desk, delivery=Delivery.PHONES)
    start(desk, 12)
    play(desk, 1, 3)
    move = MovePlayer(desk.event.floor.players_at(1)[0], Seat(2, 1))
    assert not ask_before(desk.event, move)
    desk.do(move)
    assert [desk.event.next_card(table) for table in (1, 2)] == [4, 1]


def test_on_paper_the_tables_with_short_packs_close_first_even_if_they_are_fuller(desk):
    configure(desk, expected_players=18)
    pages = pages_of(pdf_of(print_ticked(desk)))
    assert lengths(desk) == sorted(set(lengths(desk)), reverse=True) and len(lengths(desk)) == 4
    for table, deck in enumerate(desk.event.decks, 1):
        heads = [page for page in pages if " ".join(deck.questions[-1].hints[0].split()) in page]
        assert len(heads) == 1 and f"Table {table}" in heads[0]
    printed = lengths(desk)
    start(desk, 18)
    floor = desk.event.floor
    desk.do(MarkOut((*floor.players_at(1)[:4], *floor.players_at(2)[:2])))
    assert desk.event.proposed_moves().closing == (3,) and lengths(desk) == printed
    assert not ask_before(desk.event, ConfirmMoves())


def test_a_table_that_opens_late_gets_a_deck_too(desk):
    start(desk, 6)
    play(desk, ROOM, 2)
    add(desk, ["Yan", "Zoe"])
    desk.do(ConfirmMoves())
    assert [desk.event.next_card(table) for table in (1, 2)] == [3, 1]
    assert desk.event.deck_number(2) == 1 and not clashes(desk.event.all_questions)


@pytest.mark.parametrize("seed", range(20))
def test_twins_are_far_apart_and_every_table_has_enough(seed):
    rng = Random(seed)
    needs = sorted((rng.randint(8, 25) for _ in range(rng.randint(2, 30))), reverse=True)
    questions = rng.randint(25, 500)
    found = fitting_lengths(needs, questions, merging=True)
    assert sum(found) <= questions and found[0] == needs[0]
    assert (len(found) == len(needs)) == (sum(needs) <= questions)
    held = sorted((found[table % len(found)] for table in range(len(needs))), reverse=True)
    assert all(have >= need for have, need in zip(held, needs, strict=True))


def test_a_theme_that_is_too_small_is_shared_and_not_filled_up_with_others(desk):
    theme = built_in_questions()[0].theme
    desk.do(ChooseDeck(tuple(q for q in built_in_questions() if q.theme == theme)[:10]))
    start(desk, 120)
    assert {q.theme for deck in desk.event.decks for q in deck.questions} == {theme}
    assert any("share one" in caution for caution in cautions(desk.event))


@pytest.mark.parametrize(("written", "dealt"), [(12, [12]), (31, [16, 15]), (60, [20, 20, 20])])
def test_the_hosts_own_questions_are_split_as_far_as_they_go_and_come_back(desk, written, dealt):
    desk.do(ChooseDeck(own_questions(written)), DealDecks((1, 2, 3)))
    assert lengths(desk) == dealt
    configure(desk, decks=DeckSharing.SHARED)
    assert [deck.questions for deck in desk.event.decks] == [own_questions(written)]


def test_players_questions_are_spread_over_the_tables(desk):
    desk.do(ChooseDeck((*own_questions(6, author="Ada"), *desk.event.deck.questions)))
    start(desk, 18)
    assert [sum(bool(q.author) for q in deck.questions) for deck in desk.event.decks] == [2, 2, 2]


def test_what_was_seen_at_a_twin_is_skipped_even_after_a_stay_elsewhere(desk):
    desk.do(ChooseDeck(own_questions(30)))
    start(desk, 18)
    traveller = desk.event.floor.players_at(1)[0]
    away, on = MovePlayer(traveller, Seat(2, 1)), MovePlayer(traveller, Seat(3, 1))
    assert ask_before(desk.event, away) == [1]
    desk.do(NoteCards({1: 5}), away)
    assert ask_before(desk.event, on) == [3]
    desk.do(NoteCards({3: 2}), on)
    assert "slide past questions 3 to 5" in discard_notice(desk.event, 3)


def test_tables_that_have_begun_on_their_own_decks_can_go_on_from_the_big_screen(desk):
    start(desk, 12)
    configure(desk, pace=Pace.TOGETHER)
    assert len(desk.event.decks) == 1
    configure(desk, pace=Pace.OWN)
    play(desk, 1, 1)
    play(desk, 2, 3)
    with pytest.raises(Refusal, match="questions of their own"):
        configure(desk, decks=DeckSharing.SHARED)
    configure(desk, pace=Pace.TOGETHER)
    play(desk, ROOM, 1)
    event = desk.event
    assert event.card(1, 4) == event.card(2, 4) == Card(0, 4) and event.deck.furthest == 4
    assert desk.undo() == "Change the settings"
    assert desk.event.next_card(1) == desk.event.next_card(2) == 5


def test_a_table_finishes_its_own_question_before_it_goes_on_from_the_big_screen(desk):
    start(desk, 12)
    play(desk, 2, 1)
    for table in (1, 1, 2, 2):
        desk.do(next_reveal(desk.event, table))
    question = desk.event.deck_at(2).question(2)
    configure(desk, pace=Pace.TOGETHER)
    assert hand_under_way(desk.event, 2).card == 2
    desk.do(*(TurnCard(2, 2, step) for step in (Step.HINT_1, Step.HINT_2, Step.ANSWER)))
    assert desk.event.question(desk.event.card(2, 2)) == question
    assert desk.objections(TurnCard(2, 3, Step.ANTES))
    desk.do(EndHand(1), next_reveal(desk.event, ROOM))
    assert desk.event.card(2, 3) == Card(0, 3) and card_in_play(desk.event, 2).card == 3
    assert all(question.id in desk.event.seen_by(p) for p in desk.event.floor.players_at(2))


def test_it_does_so_too_if_the_room_has_called_a_later_card_of_another_deck(desk):
    start(desk, 12)
    desk.do(next_reveal(desk.event, 2))
    desk.do(next_reveal(desk.event, ROOM))
    desk.do(next_reveal(desk.event, 2))
    configure(desk, pace=Pace.TOGETHER)
    assert not desk.objections(TurnCard(2, 1, Step.HINT_1))


def test_a_change_of_pace_that_is_taken_back_leaves_each_table_its_deck(desk):
    start(desk, 12)
    play(desk, 2, 1)
    configure(desk, pace=Pace.TOGETHER)
    configure(desk, pace=Pace.OWN)
    assert (desk.event.deck_number(2), desk.event.next_card(2)) == (1, 2)


def test_cards_that_were_noted_before_the_start_stay_seen_after_another_draw(desk):
    configure(desk, decks=DeckSharing.SHARED)
    add(desk, 12)
    desk.do(DrawSeats(1), NoteCards({1: 2}), DrawSeats(2), Start())
    assert [desk.event.next_card(table) for table in (1, 2)] == [3, 3]


def test_a_break_that_follows_two_questions_counts_them_in_any_deck(desk):
    levels = (Level(25, questions=2, break_minutes=10), Level(50))
    desk.do(ChangeSchedule(Schedule(levels, Rise.QUESTIONS)))
    start(desk, 12)
    play(desk, 2, 1)
    assert break_due(desk.event) is None
    play(desk, 2, 1)
    assert break_due(desk.event) == 0


def test_decks_that_the_command_line_printed_reach_an_event_that_is_open(desk):
    add(desk, 12)
    dealt = tuple(deal_decks(desk.event, (1, 2), thrifty=True))
    leave_receipt(desk.file.path, MarkPrinted(Printed(), dealt))
    desk.tick()
    assert desk.event.deck_at(2).questions == dealt[-1].questions


def test_only_what_the_phones_showed_counts_as_used_and_comes_in_the_lesson(desk):
    start(desk, 12)
    play(desk, 1, 1)
    play(desk, 2, 2)
    assert card_to_review(desk.event) == Card(1, 1)  # both tables still bet on their last
    finish(desk)
    assert cards_played(desk.event) == [Card(0, 1), Card(1, 1), Card(1, 2)]
    assert len(Library().uses()) == 3 and not untold(desk.event)
    lesson = text_of(pdf_of(kit_for(desk.event, PrintOrder({Document.LESSON: 1}))))
    assert "Table 1 · Question 1" in lesson and "Table 2 · Question 2" in lesson


def test_on_paper_the_clock_stands_in_until_the_host_has_said_how_far_the_tables_got(desk, time):
    configure(desk, expected_players=12)
    print_ticked(desk)
    start(desk, 12)
    time.run(1800, desk.tick)
    finish(desk)
    assert untold(desk.event) == {0: 5, 1: 5, 2: 0} and len(Library().uses()) == 10
    desk.do(NoteCardsPlayed({0: 4, 1: 3, 2: 0}))
    assert not untold(desk.event) and len(Library().uses()) == len(cards_played(desk.event)) == 7


@pytest.mark.parametrize(("minutes", "warned"), [(30, False), (90, True)])
def test_five_cards_are_few_only_if_there_is_time_for_more(desk, time, minutes, warned):
    desk.do(ChooseDeck(own_questions(5)))
    configure(desk, hard_stop=time.wall + 60 * minutes)
    start(desk, 4)
    assert ("Go to Questions" in buttons(desk)) == warned


def test_looking_back_names_the_table_whose_question_it_is(desk):
    start(desk, 12)
    desk.do(NoteCards({2: 2}))
    assert review_press(desk.event).words == "Table 2 · Question 1\nShow how to estimate it"


@pytest.mark.parametrize("pace", Pace)
def test_an_evening_without_an_end_time_does_not_run_out_on_a_screen(desk, pace):
    configure(desk, delivery=Delivery.PHONES, pace=pace)
    start(desk, 12)
    table = ROOM if pace is Pace.TOGETHER else 2
    for _ in range(50):
        play(desk, table, 1)
        assert "Go to Questions" not in buttons(desk)
    cards = [card.key for deck in desk.event.decks for card in deck.questions]
    assert desk.event.deck_at(table).furthest == 50 and len(set(cards)) == len(cards)
    assert [len(deck.questions) for deck in read_event(desk.file.path).decks] == lengths(desk)


@pytest.mark.parametrize("own", [True, False])
def test_a_deck_that_the_host_wrote_or_cut_short_is_not_topped_up(desk, own):
    cards = own_questions(24) if own else desk.event.deck.questions[:10]
    desk.do(ChooseDeck(cards))
    start(desk, 4)
    play(desk, ROOM, len(cards))
    assert desk.event.deck.questions == cards


@pytest.mark.parametrize("document", [Document.RULES, Document.SCRIPT, Document.CHECKLIST])
@pytest.mark.parametrize("delivery", [Delivery.PAPER, Delivery.PHONES])
def test_paper_says_how_an_open_evening_ends_when_its_questions_do(desk, document, delivery):
    configure(desk, expected_players=18, delivery=delivery)
    text = " ".join(text_of(pdf_of(kit_for(desk.event, PrintOrder({document: 1})))).split())
    assert ("If the questions run out" in text) == (delivery is Delivery.PAPER)
