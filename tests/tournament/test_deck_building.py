"""Decks are fresh, varied and free of questions that give each other away."""

from fractions import Fraction
from itertools import pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from fermipoker.tournament.deck_building import build_deck, shortfall
from fermipoker.tournament.question import DIFFICULTIES, Question

POOL = [
    Question(
        f"How many of number {n}?",
        ("One.", "Two."),
        Fraction(n),
        theme=("Space", "Books", "Food", "Sport")[n % 4],
        difficulty=DIFFICULTIES[n % 3],
        topics=(f"topic {n // 2}",),
    )
    for n in range(60)
]
SEEDS = st.integers(0, 10_000)


@given(SEEDS, st.integers(1, 24))
def test_a_deck_opens_easy_varies_its_themes_and_repeats_no_topic(seed, length):
    deck = build_deck(POOL + POOL, length, Random(seed), spares=2)
    assert len({card.topics for card in deck}) == len(deck) == length + 2
    assert deck[0].difficulty == "easy"
    assert all(one.theme != other.theme for one, other in pairwise(deck))


def test_the_seed_decides_the_deck():
    assert build_deck(POOL, 9, Random(1)) == build_deck(POOL, 9, Random(1))
    assert build_deck(POOL, 9, Random(1)) != build_deck(POOL, 9, Random(2))


def test_only_the_chosen_themes_and_difficulties_are_dealt():
    deck = build_deck(POOL, 30, Random(1), themes={"Space"}, difficulties={"hard"})
    assert [(card.theme, card.difficulty) for card in deck] == [("Space", "hard")] * 5


@given(SEEDS)
def test_unused_questions_come_first_and_then_those_used_longest_ago(seed):
    last_used = {card.key: 100.0 if n < 10 else 200.0 for n, card in enumerate(POOL) if n >= 6}
    deck = build_deck(POOL, 6, Random(seed), last_used=last_used)
    assert [last_used.get(card.key) for card in deck] == [None] * 3 + [100.0] * 2 + [200.0]


@given(SEEDS)
def test_an_extended_deck_keeps_its_cards_and_avoids_what_is_kept_out(seed):
    first = build_deck(POOL[20:], 5, Random(seed))
    deck = build_deck(POOL, 40, Random(seed), existing=first, keep_out=POOL[:20:2])
    assert deck[:5] == first
    assert len({card.topics for card in deck}) == len(deck) == 20
    assert not set(deck) & set(POOL[:20])


def test_a_short_deck_is_explained():
    deck = build_deck(POOL, 40, Random(1))
    assert shortfall(deck, 40).startswith("There are questions for 30 cards, not 40.")
    assert shortfall(deck, 30) == ""
    assert build_deck([], 5, Random(1)) == build_deck(POOL, 0, Random(1)) == ()
