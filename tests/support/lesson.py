"""A lesson of Estimates whose every answer is 1,000, and the words that must never reach it."""

import re
from dataclasses import replace
from fractions import Fraction

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.tournament.choices import Format, Gathering
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.formats.choice import FORMATS
from fermipoker.tournament.question import Question

_POKER = re.compile(
    r"\b(chips?|antes?|bets?|betting|blinds?|pots?|stacks?|fold(s|ed)?|showdowns?|bluff\w*)\b", re.I
)
QUESTIONS = tuple(
    Question(f"How many in jar {n}?", ("Big.", "Full."), Fraction(1000), working=("10 × 100.",))
    for n in range(9)
)


def poker_words(text):
    return [text[max(0, m.start() - 30) : m.end() + 30] for m in _POKER.finditer(text)]


def make_lesson(desk, questions=2, **changes):
    changes = {"gathering": Gathering.PHONES, "host_plays": False} | changes
    settings = replace(desk.event.settings, format=Format.ESTIMATES, questions=questions, **changes)
    desk.do(ChangeSettings(FORMATS[Format.ESTIMATES].fitted(settings)))
    desk.do(ChooseDeck(QUESTIONS[1:], QUESTIONS[0]))


def step(desk):
    desk.do(next_reveal(desk.event, ROOM))


def write(desk, guesses):
    for player, text in guesses.items():
        desk.do(SealGuess(player, desk.event.deck.furthest, text, own_phone=True))


def play(desk, first, last=None):
    """One question, to its answer."""
    step(desk)
    write(desk, first)
    step(desk)
    step(desk)
    write(desk, last or {})
    step(desk)
