"""Recorded guesses, the side game's points, and which answers the organizer may see."""

from fractions import Fraction

from fermipoker.desk.commands.cards import NoteCards, next_reveal
from fermipoker.tournament.choices import DeckSharing
from fermipoker.tournament.deck import ROOM, Card
from fermipoker.tournament.play.spoilers import answered_numbers
from fermipoker.tournament.records import Guess
from fermipoker.tournament.results.side_game import leaderboard
from support.events import configure, start
from support.guesses import KeepGuesses


def guess(player, low, high, card=1, side=True):
    return Guess(player, Fraction(low), Fraction(high), Fraction(600), card and Card(0, card), side)


def test_points_on_the_side_add_up(desk):
    start(desk, 4)
    desk.do(KeepGuesses((guess(1, 1, 900), guess(2, 500, 700), guess(3, 1, 2))))
    desk.do(KeepGuesses((guess(1, 1, 5, card=2), guess(4, 600, 600, card=2, side=False))))
    assert leaderboard(desk.event) == [(2, 99), (1, 80), (3, -2)]


def test_a_second_guess_replaces_the_first_only_at_the_same_question(desk):
    start(desk, 2)
    for one in (guess(1, 1, 2, card=None), guess(1, 3, 4), guess(1, 5, 6, card=2)):
        desk.do(KeepGuesses((one,)))
    assert [(one.low, one.card.number) for one in desk.event.guesses] == [(3, 1), (5, 2)]


def test_a_playing_host_is_offered_a_card_only_once_its_answer_is_out(desk):
    start(desk, 3)
    offered = []
    for _ in range(6):
        desk.do(next_reveal(desk.event, ROOM))
        offered.append(answered_numbers(desk.event, ROOM))
    assert offered == [[], [], [], [], [1], [1]]


def test_a_playing_host_waits_for_the_slowest_table_and_another_host_does_not(desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 8)
    desk.do(NoteCards({1: 5, 2: 3}))
    assert answered_numbers(desk.event, ROOM) == [2, 1]
    configure(desk, host_plays=False)
    assert answered_numbers(desk.event, ROOM)[:7] == [5, 4, 3, 2, 1, 6, 7]
