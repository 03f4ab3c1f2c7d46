"""Guesses read against the question's unit, and answers read with theirs."""

import json
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pint
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers import measures
from fermipoker.rules.numbers.answers import read_answer
from fermipoker.rules.numbers.conversion import conversion
from fermipoker.rules.numbers.readings import read_against, reading_in_words
from fermipoker.rules.numbers.spelling import with_unit
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import GuessKind

CASES = json.loads((Path(__file__).parents[1] / "cases/guesses.json").read_text(encoding="utf-8"))

# Under each unit, what is typed and its ends.
READ = {
    "hours": {"30 mins to 1 day": "1/2 24", "2 HRS": "2", "1 week ± 1 day": "144 192", "5M": "5e6"},
    "years": {"18 months": "1.5", "2-3 centuries": "200 300", "4 decades": "40", "65m": "65e6"},
    "year": {"1990 AD": "1990"},
    "km": {"500 m": "0.5", "5k": "5000", "5M km": "5e6", "3 Kms": "3", "1 million m": "1000"},
    "metres": {"6 feet": "1.8288", "12 inches": "0.3048", "5mm": "0.005", "2km": "2000"},
    "m": {"800-1.2 km": "800 1200", "3-2 km": "2000 3000", "6'": "1.8288", "5k ± 1": "4e3 6e3"},
    "square km": {"100 hectares": "1", "5 km²": "5", "5 km2": "5", "1 sq mi": "2.589988110336"},
    "square metres": {"1 acre": "4046.8564224", "5m²": "5", "5 m^2": "5"},
    "litres": {"2 m³": "2000", "500ml": "0.5", "1 US gallon": "3.785411784", "5L": "5"},
    "US gallons": {"5 gallons": "5"},
    "kg": {"5t": "5000", "1 lb": "0.45359237", "2 pounds": "0.90718474", "5 m": "5e6"},
    "tonnes of CO₂": {"5 tonnes": "5", "500 kg CO2": "0.5", "2 Gt": "2e9"},
    "million tonnes": {"5": "5", "2-3 million": "2 3", "2bn tonnes": "2000", "4 Gt": "4000"},
    "millions": {"335": "335", "300-400 million": "300 400", "1.2 billion people": "1200"},
    "km per hour": {"10 m/s": "36", "10 mph": "16.09344", "80kph": "80", "1 knot": "1.852"},
    "litres a day": {"5 litres": "5", "1 litre per hour": "24", "14 per week": "2"},
    "deaths per 100,000": {"5 per 1,000": "500", "1%": "1000", "5 deaths": "5"},
    "per cent": {"10-15%": "10 15", "5 percent": "5", "5‰": "0.5", "50 ± 5%": "45 55"},
    "°C": {"32-212 °F": "0 100", "300 K": "26.85", "20 degrees": "20", "5k": "5000", "20C": "20"},
    "degrees Fahrenheit": {"-40 °C": "-40", "10 °C ± 9 °F": "41 59"},
    "kcal": {"2000 calories": "2000", "4184 kJ": "1000"},
    "GB": {"2 TB": "2000", "8 Gb": "1", "5 Tb": "625", "500 megabytes": "0.5"},
    "MW": {"5 GW": "5000", "5 mW": "5e-9"},
    "Wh": {"500 mWh": "0.5", "2 KWH": "2000"},
    "US dollars": {"5 dollars": "5", "50 cents": "0.5", "US$2bn": "2e9", "5 m": "5e6"},
    "US cents": {"$1-2": "100 200"},
    "pounds": {"£5": "5"},
    "$ a year": {"$5k": "5000", "$1-2 a month": "12 24"},
    "people": {"1 person": "1", "2-3 m": "2e6 3e6", "5 m people": "5e6", "500b-2t": "5e11 2e12"},
    "lorries": {"1 lorry": "1", "60lorries": "60"},
    "swimming pools": {"5 pools": "5"},
    "times as large": {"5x": "5", "5 times": "5"},
    "Earth days": {"5 days": "5"},
    "bullions": {"5 bullions": "5"},
    "": {
        "at least 2k, at most 5k": "2000 5000",
        "max 600 min 200": "200 600",
        "600 ≥ n ≥ 200": "200 600",
        "2 million, 3 million": "2e6 3e6",
        "2; 5": "2 5",
        "3 to 4000000": "3 4e6",
        "1-1,000,000": "1 1e6",
        "5kg": "5",
        "5人": "5",
        "2 Billionen": "2e12",
    },
}
# Under each unit, what is typed and what the refusal says.
REFUSED = {
    "days": {"2 months": "vary in length", "1 year": "vary in length", "5 dyas": "“dyas”"},
    "years": {"400 days": "vary in length", "2 light years": "“light years”", "300 BC": "“BC”"},
    "hours": {"90m": "minutes or million", "90 min - 2": "Only one end"},
    "km": {
        "400 NM": "times 10⁻¹² or 1.85",
        "500m": "metres or million",
        "5 km²": "“km²”",
        "5 kg": "“kg”",
        "5 km/h": "“km/h”",
    },
    "miles": {"5 m": "short for “miles” or million"},
    "Wh": {"500 mwh": "times 0.001 or 1 million"},
    "per cent": {"a half": "50% or 0.5%"},
    "litres": {
        "2 ML": "times 0.001 or 1 million",
        "5 gallons": "more than one conversion",
        "2 pints": "more than one conversion",
    },
    "tonnes": {"5 tons": "more than one conversion", "5 mt": "“mt”"},
    "kg": {"5T": "tonnes or trillion", "£5": "“£”"},
    "GB": {"5B": "bytes or billion", "5 mb": "more than one conversion"},
    "°C": {"300K": "kelvin or thousand"},
    "°C warmer": {"9 °F": "“°F”"},
    "million tonnes": {"5,000,000": "two ways", "2k": "two ways", "5 tonnes": "two ways"},
    "US dollars": {"5 euros": "“euros”", "€5 dollars": "“€”", "$5-€8": "“€”", "CA$5": "“CA$”"},
    "people": {"5%": "“%”", "5 books": "“books”", "5 a day": "“a day”", "5 milion": "did you"},
    "litres per person": {"5%": "“%”"},
    "dog years": {"24 months": "“months”"},
    "books": {"5 g": "“g”"},
    "": {
        "1.5bn to 4 nb": "“nb”",
        "50L-1Cr": "“L”",
        "5 mW to 9 MW": "different units",
        "5G": "“G”",
        "5к": "“к”",
        "5 लाख": "not a clear scale",
        "5 miliardi": "not a clear scale",
        "2 millions et demi": "“et demi”",
        "200-600,000": "short for 200,000",
        "5-2k": "short for 5,000",
        "5k-10": "short for 10,000",
        "2 million to 3": "short for 3 million",
        "12, 500": "one number or two",
        "200, 000": "one number or two",
    },
}


def each(table):
    return [(text, unit, result) for unit, texts in table.items() for text, result in texts.items()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_a_listed_guess_is_read_rightly_or_refused(case):
    try:
        guess = read_against(case["text"], case.get("unit", "")).range
    except Refusal:
        assert case.get("refused") or case.get("or") == "refused"
    else:
        assert guess == Range(Fraction(case["low"]), Fraction(case["high"]))


@pytest.mark.parametrize(("text", "unit", "ends"), each(READ))
def test_a_guess_is_read_in_the_questions_unit(text, unit, ends):
    ends = [Fraction(end) for end in ends.split()]
    assert read_against(text, unit).range == Range(ends[0], ends[-1])


@pytest.mark.parametrize(("text", "unit", "cause"), each(REFUSED))
def test_a_refusal_names_the_cause(text, unit, cause):
    with pytest.raises(Refusal) as refusal:
        read_against(text, unit)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "unit", "words"),
    [
        ("2-3 days", "hours", "2 to 3 days = 48 to 72 hours"),
        ("500 g - 2 kg", "kg", "500 g to 2 kg = 0.5 to 2 kg"),
        ("70 °F", "°C", "70 °F = about 21.11 °C"),
        ("5-8 million", "$ a year", "$5 million to $8 million a year"),
        ("10-15", "%", "10 to 15%"),
        ("60 books", "", "60 books"),
        ("0 to 5 million", "", "0 to 5 million"),
        ("1 to 999", "", "1 to 999"),
        (
            "40 to 1.5bn",
            "reactors",
            "40 to 1\u202f500\u202f000\u202f000 reactors. "
            "Check both ends: they are a thousand times apart or more.",
        ),
    ],
)
def test_the_reading_shows_both_ends_and_any_conversion(text, unit, words):
    assert reading_in_words(read_against(text, unit)) == words


def test_a_power_of_ten_is_one_in_the_questions_unit():
    assert read_against("60 min", "hours", GuessKind.POWER).range.low == 1
    with pytest.raises(Refusal, match="power of ten"):
        read_against("10 days", "hours", GuessKind.POWER)


@pytest.mark.parametrize(
    ("text", "unit", "printed"),
    [
        ("335", "millions", "335 million"),
        ("335", "people (in thousands)", "335,000 people"),
        ("2.5", "$bn", "$2.5 billion"),
        ("7", "1,000 tonnes", "7,000 tonnes"),
        ("150 million", "million km", "150 million km"),
        ("4", "parts per million", "4 parts per million"),
        ("4", "billion-dollar firms", "4 billion-dollar firms"),
        ("5772 K", "kelvin", "5,772 kelvin"),
        ("15e-3 M", "", "0.015 M"),
        ("20 Billiarden", "", "2 × 10¹⁶"),
        ("24 Septillionen", "", "2.4 × 10⁴³"),
        ("4100 m**3", "", "4,100 m**3"),
        ("$700 million annually", "", "$700 million annually"),
        ("£12", "per person", "£12 per person"),
        ("-$5", "", "-$5"),
        ("18%", "of adults", "18% of adults"),
        ("2 days", "hours", "48 hours"),
        ("8 million residents", "people", "8 million people"),
        ("5 tonnes of rice", "tonnes", "5 tonnes"),
    ],
)
def test_an_answer_keeps_its_scale_and_currency(text, unit, printed):
    answer = read_answer(text, unit)
    assert with_unit(answer.value, answer.unit) == printed


@pytest.mark.parametrize(
    ("text", "unit"),
    [("5 kg", "km"), ("€5", "US dollars"), ("850m", "metres"), ("150000000", "million km")],
)
def test_an_answer_at_odds_with_its_unit_is_refused(text, unit):
    with pytest.raises(Refusal):
        read_answer(text, unit)


def test_every_spelling_converts_there_and_back_exactly():
    spellings = [word for word, meant in measures._EXACTLY.items() if len(meant) == 1]
    bases = "m kg s year kelvin bit l ha W J Hz Pa N V A Ah USD EUR GBP CAD AUD CHF JPY CNY INR MXN"
    for spelling in spellings:
        back = []
        for base in bases.split():
            with suppress(Refusal):
                back.append(conversion(base, spelling)(conversion(spelling, base)(Fraction(7))))
        assert back == [7], spelling


def test_every_size_is_what_pint_says():
    registry = pint.UnitRegistry(non_int_type=Fraction)
    known = {one for meant in measures._EXACTLY.values() for one in meant}
    for name, size, base, power in (astuple(one) for one in known if not one.is_money):
        unit = {"acre": "4840 yard**2", "degC": "1 delta_degC", "degF": "1 delta_degF"}
        theirs = registry.Quantity(unit[name]) if name in unit else registry.Quantity(1, name)
        assert theirs.to(registry.Unit(base) ** power).magnitude == size, name


PIECES = "0 1 25 000 , - ± / ^ 2 k m K t million per a square km h °F °C % $ € cent day year ſ İ"
PHRASES = st.lists(st.sampled_from([*PIECES.split(), *" " * 9]), max_size=8).map("".join)


@settings(max_examples=500, deadline=None)
@given(PHRASES, PHRASES | st.text(max_size=12))
def test_any_text_in_any_unit_gives_a_reading_or_a_refusal(text, unit):
    with suppress(Refusal):
        reading = read_against(f"5{text}", unit)
        assert reading.range.low <= reading.range.high
        assert reading_in_words(reading)
    with suppress(Refusal):
        read_answer(f"5{text}", unit)
