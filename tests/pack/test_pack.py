"""The built-in pack is big enough, varied, fits on cards and loads as the program needs it."""

import re
from collections import Counter, defaultdict

import pytest

from fermipoker.exchange import pack
from fermipoker.tournament.question import DIFFICULTIES

SCORED = pack.built_in_questions()
UNSCORED = (*pack.practice_questions(), *pack.casual_questions(), pack.worked_example().question)
EVERY = SCORED + UNSCORED
MOST_REPEATS = 3
PHRASE_WORDS = 6
GRAMMAR_WORDS = """
    a about all an and are as at by did do does each every for from had has have how if in into is
    it its many much of often on one per that the there to was were what which with would you your
"""
GRAMMAR = set(GRAMMAR_WORDS.split())


def words(text):
    return re.findall(r"[\w’]+", text.casefold())


def sentences(question):
    for text in (question.text, *question.hints):
        yield from re.split(r"(?<=[.!?]) (?=[A-Z“])", text)


def phrases(question):
    """Each run of words in the question and its hints, with all numbers alike."""
    for sentence in sentences(question):
        run = words(re.sub(r"\d[\d,.]*(?: \w+illion)?", "0", sentence))
        yield from zip(*(run[start:] for start in range(PHRASE_WORDS)), strict=False)


def skeleton(sentence):
    """The sentence with a gap for each run of words that carry its subject."""
    gapped = " ".join(word if word in GRAMMAR else "_" for word in words(sentence))
    return re.sub(r"_( _)+", "_", gapped)


def overused(patterns):
    return {pattern: count for pattern, count in Counter(patterns).items() if count > MOST_REPEATS}


def themes():
    grouped = defaultdict(list)
    for question in SCORED:
        grouped[question.theme].append(question)
    return grouped


def test_there_are_enough_questions_of_each_kind():
    assert len(SCORED) >= 252
    assert len(themes()) >= 12
    assert {"Literature", "Astronomy", "Aid and charity"} <= set(themes())
    assert len(pack.practice_questions()) == 4
    assert len(pack.casual_questions()) == 16


@pytest.mark.parametrize("theme", themes())
def test_a_theme_fills_a_deck_of_twelve_with_no_topic_twice(theme):
    deck, taken = [], set()
    for question in sorted(themes()[theme], key=lambda question: len(question.topics)):
        if taken.isdisjoint(question.topics):
            deck.append(question)
            taken.update(question.topics)
    assert len(deck) >= 12


@pytest.mark.parametrize("theme", themes())
def test_a_theme_has_every_difficulty(theme):
    assert {question.difficulty for question in themes()[theme]} == set(DIFFICULTIES)


def test_every_topic_keeps_questions_apart():
    counts = Counter(topic for question in SCORED for topic in question.topics)
    assert [topic for topic, count in counts.items() if count < 2] == []


def test_no_question_or_title_comes_twice_even_outside_scored_play():
    assert len({question.key for question in EVERY}) == len(EVERY)
    assert len({question.title for question in EVERY}) == len(EVERY)


def test_everything_fits_on_a_card():
    assert [q.title for q in EVERY if not 2 <= len(q.title.split()) <= 4] == []
    assert [q.title for q in EVERY if len(q.text) > 220] == []
    assert [q.title for q in EVERY if max(map(len, q.hints)) > 180] == []
    assert [q.title for q in EVERY if len(q.source) > 100] == []


def test_every_answer_can_be_judged_on_a_log_scale_and_has_a_unit_and_a_source():
    assert [q.title for q in EVERY if not (q.answer > 0 and q.unit and q.source)] == []


def test_a_source_gives_its_year_or_says_that_it_has_none():
    publishers = [part for question in EVERY for part in question.source.split("; ")]
    assert [part for part in publishers if not re.search(r"(\d{4}|undated)$", part)] == []


def test_no_opening_is_overused():
    assert overused(" ".join(words(question.text)[:3]) for question in EVERY) == {}


def test_no_sentence_pattern_is_overused():
    assert overused(skeleton(question.text) for question in EVERY) == {}
    assert overused(skeleton(each) for question in EVERY for each in sentences(question)) == {}


def test_no_phrase_is_overused():
    assert overused(phrase for question in EVERY for phrase in set(phrases(question))) == {}


def test_the_same_pattern_about_another_subject_has_the_same_skeleton():
    assert skeleton("How many cows live in Peru?") == skeleton("How many red cars rust in Chad?")


def test_the_worked_example_calls_its_guess_a_guess():
    assert any("Guess:" in step for step in pack.worked_example().steps)
