"""A letter that is both a scale and short for the question's unit."""

from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest

from fermipoker.exchange.pack import built_in_questions
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.conversion import conversion
from fermipoker.rules.numbers.guesses import read_guess
from fermipoker.rules.numbers.measures import measures_spelled
from fermipoker.rules.numbers.spelling import range_in_words
from fermipoker.rules.numbers.words import SCALES
from fermipoker.rules.variants import GuessKind


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("55m - 65m", "metres"),
        ("55 to 65M", "square metres"),
        ("between 55m and 65m", "60 m"),
        ("90m", "minutes"),
        ("20m", "miles per hour"),
        ("300K", "kelvin"),
        ("512 B", "bytes"),
        ("5T to 6T", "tonnes"),
        *((text, "km") for text in ("5 Mm", "5Mm", "5 mM", "5 MM", "5 k")),
        ("5 Mm", ""),
        ("5 tn", "kg"),
        ("90 mn", "hours"),
        ("5 m", "years"),
        ("5 mil", "litres"),
        ("5 mill", "millimetres"),
        ("500M", "GB"),
        ("2T", "TB"),
        ("5 M", "MW"),
        ("5M", "metri"),
    ],
)
def test_it_is_refused_where_it_could_be_the_unit(text, unit):
    with pytest.raises(Refusal, match="could be"):
        read_guess(text, GuessKind.RANGE, unit=unit)


@pytest.mark.parametrize(
    ("text", "unit", "reading"),
    [
        ("55 m to 65 m", "metres", "55 to 65"),
        ("5M metres", "metres", "5 million"),
        ("5 million", "metres", "5 million"),
        ("5k to 9k", "km", "5,000 to 9,000"),
        ("5m", "litres a minute", "5 million"),
        ("5m", "8m", "5 million"),
        ("5m", "people", "5 million"),
        ("150M", "km", "150 million"),
        *(("2-5 M", unit, "2 million to 5 million") for unit in ("km", "years", "hours")),
        ("5M", "bytes", "5 million"),
        ("5 t rice", "tonnes of rice", "5"),
        ("50 m high", "metres", "50"),
    ],
)
def test_it_is_read_where_it_is_clear(text, unit, reading):
    assert range_in_words(read_guess(text, GuessKind.RANGE, unit=unit)) == reading


def test_no_scale_that_spells_a_fitting_measure_is_taken_for_the_scale():
    cased = {form(word) for word in SCALES for form in (str.lower, str.upper, str.title)}
    rivals = [word for word in cased if measures_spelled([word])]
    assert {"m", "Mm", "MM", "t", "K", "B"} <= set(rivals)
    for word, unit in product(rivals, {one.unit for one in built_in_questions()} | {"GB", "K"}):
        with suppress(Refusal):
            meant = conversion(word, unit)(Fraction(5))
            assert read_guess(f"5 {word}", GuessKind.RANGE, unit=unit).low == meant, (word, unit)
