"""Numbers are read and written as the event's language and region have them."""

import subprocess
import sys
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.amounts import read_chips
from fermipoker.rules.numbers.answers import read_answer
from fermipoker.rules.numbers.locales import read_locale
from fermipoker.rules.numbers.readings import Reading, read_against, reading_in_words
from fermipoker.rules.numbers.spelling import as_exact_text, range_in_words, with_unit
from fermipoker.rules.ranges import Range
from fermipoker_words.locales import Locale

# What is typed, any unit of the question after a bar, and the ends.
READ = {
    "en": "42,195=42195; 1,5=1.5; 1 billion=1e9; 5 mil=5e6; 20 kg|Kilogramm=20; 1.496E+08=1.496e8",
    "de-DE": "42,195=42.195; 1.500=1500; 1,5=1.5; 1.5=1.5; 1.250 bis 1.750=1250 1750; "
    "1 Billion=1e12; 4 Bio.=4e12; zwischen 2 und 4 Mrd=2e9 4e9; etwa 40=40; 2,5 Mio.=2.5e6; "
    "von 3 Mio. bis 4 Mio. Menschen=3e6 4e6; eine halbe Million=5e5; anderthalb Milliarden=1.5e9; "
    "zweihundertfünfzigtausend=250000; dreiundvierzig=43; zweieinhalb Millionen=2.5e6; "
    "tausendundeins=1001; eine Million hunderttausend=1.1e6; zwei bis drei Tausend=2000 3000; "
    "2-3 Tage|Stunden=48 72; 500 g bis 2 kg|Kilogramm=0.5 2; 5 t|Tonnen=5; 5k=5000; "
    "80-120 m|Meter=80 120; 3 km²|Quadratkilometer=3; 10 Prozent|%=10; 2 Mio.-3 Mio.=2e6 3e6; "
    "1 Liter pro Stunde|Liter pro Tag=24; 20 Grad|°C=20; ca. 5 Einwohner=5; 3 million=3e6; "
    "mindestens 2, höchstens 5=2 5; minus 5 bis minus 2=-5 -2; 1.496e8=1.496e8; 5 Tsd=5000; "
    "1.234.567,5=1234567.5; 2 Mio bis 1 Mrd=2e6 1e9; 5 Achterbahnen=5; 2 to 3=2 3; 5 Mio €=5e6",
    "de-AT": "2 Komma 5 Mio=2.5e6; 3 mal 10 hoch 6=3e6; 500.000,-=5e5; fuenfzig=50; 20 ca.=20; "
    "zw. 5 und 10=5 10; 50 ct|Euro=0.5; 1 Quintillion=1e30",
    "es": "5 tn|toneladas=5; 5 mil tn|kg=5e6; 1'5 millones=1.5e6; 42'195=42.195; 2'500.000=2.5e6; "
    "3'000'000=3e6; 2 coma 5=2.5; 10 elevado a 6=1e6; más o menos 500=500; $5 mil|pesos=5000",
    "fr-BE": "90 mn|heures=1.5; 5 Mn|habitants=5e6; 2 virgule 5=2.5; 10 puissance 6=1e6; "
    "env. 500=500; 2 j|heures=48; 50 centimes|euros=0.5; deux cents|euros=200",
    "de-CH": "42.195=42.195; 1’500=1500; 1,5=1.5; 2 Mia.=2e9",
    "es-ES": "42,195=42.195; 5 mil=5000; medio millón=5e5; 1 billón=1e12; 3 mil millones=3e9; "
    "un millón y medio=1.5e6; entre 2 y 4 millones de personas|personas=2e6 4e6; mil cien=1100; "
    "de 200 a 600=200 600; doscientos treinta y cinco mil=235000; "
    "dos mil quinientos millones=2.5e9; entre 1000 y medio millón=1000 5e5; "
    "entre veinte y treinta=20 30; unos 40=40; 2 o 3 días|horas=48 72; "
    "500 mil a 2 millones=5e5 2e6; 5 mil-10 mil=5000 1e4; "
    "1.500 millones=1.5e9; 5 km2|kilómetros cuadrados=5; 10 por ciento|%=10; cien mil=1e5; "
    "2 a 3 mil millones=2e9 3e9; 18 meses|años=1.5; 8 miles de millones=8e9; 5 millas|km=8.04672",
    "es-MX": "42,195=42195; 1.5=1.5; 5 mil=5000; 1 billón=1e12",
    "fr": "42,195=42.195; 1.500=1500; 12 700=12700; 2,5 Md=2.5e9; 1 billion=1e12; 35 mille=35000; "
    "2 millions et demi=2.5e6; entre 2 et 4 milliards=2e9 4e9; de 200 à 600=200 600; "
    "quatre-vingt-dix-sept=97; deux cent mille=2e5; un demi-million=5e5; vingt et un=21; "
    "3 millions d’habitants|habitants=3e6; environ 12 700 km|kilomètres=12700; 2 Go|Mo=2000; "
    "soixante-quinze=75; mille milliards=1e12; 2 ans|mois=24; deux-cents=200; 10 pour cent|%=10; "
    "1 m3|mètres cubes=1; 2 millions-3 millions=2e6 3e6; 5 par jour|litres par semaine=35",
    "pt-BR": "42,195=42.195; 1.500=1500; 2 billion=2e9",
}
REFUSED = {
    "en": "1.500; 4 Bio.; 20 m|metri; 20m|метров; 5t|tonnellate; a half|per cent; 1/3|%",
    "de": "250,000; 5 B; 2T; 5 mil; mehr als 5; 5 oder mehr; bis 5; zwischen 5; 2 3; zwei drei; "
    "ein paar tausend; zwei Komma fünf; 5 gute Tausend",
    "de-CH": "42,195",
    "es": "más de 5; miles de millones; 5 de cada 100; 5 MM; 2 millones 500",
    "fr": "au moins 5; 5b; une dizaine; 50 cents|dollars; 1 million 5; 200/600",
    "pt-BR": "5 mil",
}
LOCALES = st.sampled_from([Locale.parse(tag) for tag in READ])


def each(table):
    return [(tag, case) for tag, cases in table.items() for case in cases.split("; ")]


def read(tag, typed):
    text, _, unit = typed.partition("|")
    return read_against(text, unit, locale=Locale.parse(tag))


@pytest.mark.parametrize(("tag", "case"), each(READ))
def test_a_guess_is_read_as_it_is_meant(tag, case):
    typed, ends = case.split("=")
    ends = [Fraction(end) for end in ends.split()]
    assert read(tag, typed).range == Range(ends[0], ends[-1])


@pytest.mark.parametrize(("tag", "typed"), each(REFUSED))
def test_what_could_be_meant_two_ways_is_refused(tag, typed):
    with pytest.raises(Refusal):
        read(tag, typed)


@pytest.mark.parametrize(
    ("tag", "typed", "words"),
    [
        ("en", "42,195|km", "42195 km"),
        ("en", "42.195|km", "42.1950 km"),
        ("de", "42,195|km", "42,1950 km"),
        ("de", "1.250 bis 42.195", "1250 bis 42\u202f195"),
        ("en", "100 200", "100200"),
        ("en", "500k", "500\u202f000"),
    ],
)
def test_a_reading_cannot_be_taken_both_ways(tag, typed, words):
    assert reading_in_words(read(tag, typed)) == words


@pytest.mark.parametrize(
    ("tag", "text", "unit", "written"),
    [
        ("de", "1", "Mrd. Euro", "1 Milliarde Euro"),
        ("de", "3 Billionen Bäume", "", "3 Billionen Bäume"),
        ("de", "18,5%", "", "18,5 %"),
        ("de-CH", "1234567.5", "", "1’234’567.5"),
        ("es", "8", "miles de millones", "8000 millones"),
        ("es", "40", "miles de personas", "40.000 personas"),
        ("es", "1 millón de litros al día", "", "1 millón de litros al día"),
        ("fr", "1,5 million d'habitants", "", "1,5 million d’habitants"),
        ("fr", "12700", "km", "12\u202f700 km"),
        ("en-DE", "1234,5", "$", "$1.234,5"),
    ],
)
def test_an_answer_is_written_for_its_readers(tag, text, unit, written):
    locale = Locale.parse(tag)
    answer = read_answer(text, unit, locale=locale)
    assert with_unit(answer.value, answer.unit, locale).replace("'", "’") == written


def test_a_refusal_suggests_only_what_would_be_read_as_meant():
    with pytest.raises(Refusal, match="did you mean “milliarden”"):
        read("de", "5 Miliarden")
    with pytest.raises(Refusal, match=r"short for 3 Milliarden\. .* 3 bis 2000000000"):
        read("de", "3-2 Mrd")


NUMBERS = st.builds(
    lambda digits, exponent: digits * Fraction(10) ** exponent,
    st.integers(-999, 99_999),
    st.integers(-9, 16),
)


@settings(max_examples=300, deadline=None)
@given(NUMBERS, NUMBERS, LOCALES)
def test_what_is_written_reads_back_the_same(one, other, locale):
    guess = Range(min(one, other), max(one, other))
    said = reading_in_words(Reading(guess, "", None, locale)).partition(". Check")[0]
    for text in (range_in_words(guess, locale), as_exact_text(guess, locale), said):
        try:
            assert read_against(text, locale=locale).range == guess
        except Refusal as refusal:
            assert "could be short for" in str(refusal)


PIECES = "1 25 000 , . - de d' a y et und bis mil cent ein halb Mio. million zwei un € İ ß _ ' km"


@settings(max_examples=400, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), *" " * 9])).map("".join) | st.text(), LOCALES)
def test_any_text_gives_a_reading_or_a_refusal(text, locale):
    with suppress(Refusal):
        assert reading_in_words(read_against(text, locale=locale))
    with suppress(Refusal):
        read_answer("5", text, locale=locale)


@given(LOCALES, st.sampled_from(["2.750", "2,750", "2 750", "2750", "2,75k"]))
def test_chips_are_whole_whatever_the_marks(locale, text):
    assert read_chips(text, locale) == 2750


def test_a_tag_is_tidied_or_refused_by_name():
    tags = ["de_de", "FR", "es-419", "nl", "zh-Hans-CN", "de-JP"]
    parsed = [str(Locale.parse(tag)) for tag in tags]
    assert parsed == ["de-DE", "fr", "es-419", "en-NL", "en-CN", "de-JP"]
    for tag in ("", "german", "xx", "de-XY"):
        with pytest.raises(Refusal, match=f"“{tag}” is not"):
            read_locale(tag)


def test_english_loads_no_library():
    script = (
        "import sys; from fermipoker.rules.numbers.readings import *;"
        "reading_in_words(read_against('5 miles', 'km', locale=Locale.parse('en-GB')));"
        "print({'babel', 'pint'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"


@pytest.mark.parametrize("text", ["1000,2000", "500,1500", "5000,10000"])
def test_a_comma_between_two_round_numbers_is_no_decimal_mark_in_english(text):
    with pytest.raises(Refusal, match="not clear"):
        read_against(text, "")
    assert read_against(text, "", locale=Locale.parse("de")).range.low == Fraction(
        text.replace(",", ".")
    )
