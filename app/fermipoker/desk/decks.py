"""Decks for events, drawn from the question library."""

from collections.abc import Iterable
from random import Random

from fermipoker.exchange.pack import built_in_questions, practice_questions
from fermipoker.tournament.deck_building import build_deck
from fermipoker.tournament.question import Question

DEFAULT_CARDS = 24


def default_deck(
    rng: Random, keep_out: Iterable[Question] = ()
) -> tuple[tuple[Question, ...], Question]:
    """The cards and the practice question of a new event."""
    practice = rng.choice(practice_questions())
    cards = build_deck(built_in_questions(), DEFAULT_CARDS, rng, keep_out=[practice, *keep_out])
    return cards, practice
