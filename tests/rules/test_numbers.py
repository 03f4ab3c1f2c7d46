"""Numbers and ranges as people write them."""

import json
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.answers import read_answer
from fermipoker.rules.numbers.numerals import decimal_mark_in
from fermipoker.rules.numbers.parsing import is_ambiguous, read_number, read_range
from fermipoker.rules.numbers.spelling import as_decimal, as_exact_text, in_words, range_in_words
from fermipoker.rules.ranges import Range

CASES = json.loads((Path(__file__).parents[1] / "cases/numbers.json").read_text(encoding="utf-8"))

NUMBERS = {
    "200000": [
        "two hundred thousand",
        "2 lakh",
        "2,00,000",
        "20万",
        "200 grand",
        "200_000",
        "200K",
    ],
    "12": ["a dozen", "Twelve", "١٢", "１２", "१२", "12.", "+12", "\u200e12", "c. 12", "12 mice"],
    "1.5": ["1 1/2", "1½", "3/2", "one and a half", "one point five", "1·5", "1٫5", "1,50"],
    "25": ["twenty-five", "twenty five", "25 per 100,000", "25 ppm", "25 parts per million"],
    "1500000": ["a million and a half", "1½ million", "one and a half million", "1 500 k"],
    "750000": ["three quarters of a million", "three-quarters of a million", "¾ million"],
    "250000": ["a quarter of a million", "quarter million", "a quarter-million"],
    "2305000": ["two million, three hundred and five thousand", "2 million 305 thousand"],
    "2e9": ["2 milliard", "2 Mrd.", "200 crore", "two thousand million", "US$2bn", "2·10^9"],
    "5e6": ["5m", "5 M", "$5 m", "5MM", "5m people", "5 mil", "5 million m", "5 million a year"],
    "5": [
        *("5 m", "5m²", "5 m²", "5m2", "5 m^3", "5m/s", "5 m tall", "5m tall", "5 mm", "5mm"),
        *("5 t", "5 millimetres", "5 billiard balls", "5 millionaires", "5 milliseconds"),
        *("5 missions", "5 mills", "5 bills", "5 light-years", "5 °C", "5 kg CO2", "5 €"),
        *("5 millennia", "5 lakes", "5 cores", "5 tonnes of CO₂", "5 km/h", "5x", "5 hunters"),
        *("5 kg·m", "5 grand pianos", "5 litres/100 km", "5 per 100k", "5 µm", "5 min"),
    ],
    "-0.5": ["-½", "minus a half", "–0,5", "-$0.50", "$-0.5", "negative 0.5", "-5e-1"],
    "1024": ["2^10", "2¹⁰", "2**10", "2^(10)", "one thousand and twenty-four"],
    "1e6": ["1e3k", "10^6 K", "1 million K", "10⁶m", "ten hundred K"],
    "6": ["half a dozen", "6?", "6-ish", "6 or so", "6oz", "6 o'clocks"],
    "3e6": [
        *("3-million", "3.10^6", "3 times 10 to the 6", "3 x 10 to the power of 6", "3百万"),
        *("3 times 10 to the 6th power", "300만", "3 miljoen", "3 millones", "3.000 million"),
    ],
}
RANGES = {
    ("450", "550"): ["500 ± 50", "500+-50", "500 +/- 10%", "500 km give or take 50 km"],
    ("4e6", "6e6"): [
        *("5 ± 1 million", "5M ± 1M", "4 to 6 million", "four to six million", "4m-6m"),
        *("4–6 Mio", "4-6e6", "from 4M to 6M", "about 4-6 million people", "6M—4M", "4~6M"),
        *("£4m - £6m", "4 million ... 6 million", "4 million…6 million", "[4M, 6M]"),
    ],
    ("2", "5"): ["2 kg to 5 kg", "2kg-5kg", "2 kg to 5 kilograms", "2-5 m", "2%-5%"],
    ("200000", "300000"): ["two to three hundred thousand", "200.000-300.000,0"],
    ("500000", "1e6"): ["500.000-1.000.000", "half a million to a million"],
    ("250", "300"): ["between two hundred and fifty and three hundred"],
    ("0.0001", "0.005"): ["0.0001 to 5e-3", "10^-4 to 5 × 10^-3", "0.1-5 × 10⁻³"],
    ("-1234567", "-1e6"): ["-1,234,567 to -1 million"],
    ("20", "30"): ["twenty-thirty", "20--30", "20->30", "20 bis 30", "(20-30)", "[20 - 30] km"],
    ("2e5", "3e5"): ["two hundred to three hundred thousand", "(2-3)x10^5", "2-3 × 10 to the 5"],
    ("200", "3000"): ["two hundred to three thousand"],
    ("1", "1e6"): ["1 to 10^6", "1-1e6", "1-1M"],
    ("-40", "-10"): ["-40--10", "-40 - -10", "−10 to −40 °C"],
    ("-5000", "10000"): ["-5 to 10k"],
}
REFUSED = {
    "did you mean": [
        *("5 milion", "5 thousnd", "5 bilion", "5 trilion", "5 hundered", "5 millon", "5 mllion"),
        *("5 bilion to 6 billion", "5-6 milion", "5 million milion", "5 zillion", "5 milions"),
        *("5 nillion km", "5 thousend people", "5 dozn", "5 km/h to ten milion"),
    ],
    "not a clear scale": ["5 млн", "5 tys", "5 biljoen", "5 milhões", "5 giga"],
    "a scale of its own": ["1 million 5", "2 million 500"],
    "one number or two": ["200/600", "10/20"],
    "open at one end": [
        *("500+", "<5", "≥ 5", "at least 5", "over 9000", "up to 5", "5 or more", "5 and up"),
        *("under a million", "5 million plus", "5 max", "less than 3", "5 at most"),
    ],
    "different units": ["2 kg to 5 tonnes", "$5 to €8", "5 min - 2 hours", "500 m to 2 km"],
    "more than one": [
        "5 million 3 million",
        "5 6",
        "5" + " a-b" * 49,
        "3 x 4",
        "5 feet 10",
        "5 k 3 k",
        "1 2 3",
    ],
    "grouped": ["1,23,4", "1.2.3", "1,234,56"],
    "beyond": ["1e151", "1e-151", "9^999", "googol googol", "0^0"],
    "metres or million": ["5 m people", "500m-2km", "50 cm to 2m"],
    "letter O": ["1OO", "5oo km", "1,OOO", "10-2O"],
    "write one of those": ["1.000", "250.000 km", "500-1.500", "1.000-2.000"],
    "neither a scale nor a unit": ["5 squared", "2 cubed"],
    "in full": ["1990-95"],
    "zero": ["1/0"],
    "at most 200": ["1" * 1_000_000, "5" + "㌖" * 100],
    "Nothing": ["", " \n"],
    "missing": ["5 to", "3e"],
    "both its ends": ["between 5"],
}


def each(table):
    return [(text, value) for value, texts in table.items() for text in texts]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_the_listed_spellings_have_their_values(case):
    if case.get("refused"):
        with pytest.raises(Refusal):
            read_range(case["text"])
    else:
        assert read_range(case["text"]) == Range(Fraction(case["low"]), Fraction(case["high"]))


@pytest.mark.parametrize(("text", "value"), each(NUMBERS))
def test_a_number_is_read(text, value):
    assert read_number(text) == Fraction(value)


@pytest.mark.parametrize(("text", "ends"), each(RANGES))
def test_a_range_is_read(text, ends):
    assert read_range(text) == Range(*map(Fraction, ends))


@pytest.mark.parametrize(("text", "cause"), each(REFUSED), ids=lambda text: text[:30])
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_range(text)


def test_a_range_is_not_a_number():
    with pytest.raises(Refusal, match="one number"):
        read_number("2-3")


def test_a_decimal_mark_settles_only_what_is_ambiguous():
    texts = ["1.234", "1,234", "1.5", "1,234,567", "0,125", "lots"]
    assert [is_ambiguous(text) for text in texts] == [True, True, False, False, False, False]
    assert [decimal_mark_in(text) for text in texts] == [None, None, ".", ".", ",", None]
    read = [as_decimal(read_number(text, ",")) for text in texts[:-1]]
    assert read == ["1234", "1.234", "1.5", "1234567", "0.125"]


def test_the_unit_is_kept_as_written():
    texts = ["4.2 million km²", "6 Earth days", "18%", "$5M", "3m", "3 m"]
    assert [read_answer(text).unit for text in texts] == ["km²", "Earth days", "%", "$", "", "m"]


@pytest.mark.parametrize(
    "words",
    [
        "0",
        "52,300",
        "1.5 billion",
        "1,234,567",
        "-2 million",
        "0.001",
        "6.02 × 10²³",
        "10⁻⁹",
        "1/3",
    ],
)
def test_numbers_are_spelled_for_people(words):
    assert in_words(read_number(words)) == words


def test_a_range_is_spelled_with_both_scales():
    assert range_in_words(read_range("1-1.5bn")) == "1 billion to 1.5 billion"


EXACT = st.builds(
    lambda digits, exponent: digits * Fraction(10) ** exponent,
    st.integers(-999, 999) | st.integers(-(10**20), 10**20),
    st.integers(-12, 24),
) | st.fractions(-1000, 1000, max_denominator=50)


@settings(max_examples=500)
@given(EXACT, EXACT)
def test_what_is_shown_reads_back_as_the_same_range(one, other):
    guess = Range(min(one, other), max(one, other))
    assert read_range(range_in_words(guess)) == guess
    assert read_range(as_exact_text(guess)) == guess


PIECES = "0 1 25 999 000 , . - + ± e ^ / × 10 k m million half a and to between ² ½ % $ ( ) ſ İ K"


@settings(max_examples=1000)
@given(st.text() | st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "])).map("".join))
def test_any_text_gives_a_reading_or_a_refusal(text):
    with suppress(Refusal):
        reading = read_range(text)
        assert reading.low <= reading.high
        assert range_in_words(reading)
