"""Puts a number that is written in German, Spanish or French into the reader's English."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from fermipoker.rules.numbers.numerals import NUMERAL
from fermipoker.rules.numbers.words import ILLIONS, SCALES

# Each table gives the English, and its spellings without accents. A space stands for any hyphen.
_SCALES = {
    "de": {
        "dozen": "dutzend",
        "hundred": "hundert",
        "thousand": "tausend, tausende, tsd",
        "million": "mio, mill",
        "billion": "mrd, mia, md",
        "trillion": "bio, bill",
        "quadrillion": "brd",
    },
    "es": {
        "dozen": "docena, docenas",
        "hundred": "cien, ciento, cientos",
        "thousand": "mil, millar, millares",
        "million": "mill",
        "billions": "miles de millones",
        "septillion": "cuatrillon, cuatrillones",
    },
    "fr": {
        "dozen": "douzaine, douzaines",
        "hundred": "cent, cents, centaine, centaines",
        "thousand": "mille, mil, millier, milliers",
        "million": "mio",
        "billion": "md, mds, mrd, mrds",
    },
}
# All three count on the long scale. These are its endings, for a million and a thousand million.
_ENDINGS = {
    "de": ("illion illionen illions", "illiarde illiarden"),
    "es": ("illon illones illion illions", "illardo illardos"),
    "fr": ("illion illions", "illiard illiards"),
}
# What may stand before a number, or make up part of it.
_WORDS = {
    "de": {
        "about": "etwa, ungefahr, rund, zirka, knapp, gut, fast, vielleicht, so, um die, genau",
        "between": "zwischen, zw",
        "from": "von",
        "at least": "mindestens, mehr als, uber, ab",
        "at most": "hochstens, maximal, weniger als, unter, bis zu",
        "1": "ein, eine, ne, einer, einem, einen",
        "1 1/2": "anderthalb",
        "1/2": "eine halbe, einer halben, ein halbes, ein halber, einhalb, halbe",
        "1/4": "eine viertel, einer viertel, ein viertel, viertel",
        "3/4": "eine dreiviertel, dreiviertel, drei viertel",
        "1/3": "ein drittel",
    },
    "es": {
        "about": "unos, unas, aproximadamente, aprox, alrededor de, cerca de, casi, como, sobre, "
        "mas o menos",
        "between": "entre",
        "from": "de, desde",
        "minus": "menos",
        "at least": "al menos, por lo menos, mas de, minimo",
        "at most": "como mucho, menos de, maximo",
        "1": "un, una",
        "21": "veintiun, veintiuna",
        "1/2": "medio, media",
        "1/4": "un cuarto, un cuarto de",
        "3/4": "tres cuartos, tres cuartos de",
        "1/3": "un tercio",
    },
    "fr": {
        "about": "environ, env, a peu pres, pres de, autour de, vers, presque, quelque, dans les",
        "between": "entre",
        "from": "de",
        "minus": "moins",
        "at least": "au moins, plus de",
        "at most": "au plus, moins de",
        "1": "une",
        "80": "quatre vingt",
        "1/2": "un demi, une demi, demi",
        "1/4": "un quart, un quart de",
        "3/4": "trois quarts, trois quarts de",
        "1/3": "un tiers",
    },
}
# What may follow a number.
_AFTER = {
    "de": {"and a half": "einhalb, und einhalb", "or more": "oder mehr", "": "ca, etwa, ungefahr"},
    "es": {"and a half": "y medio, y media", "or more": "o mas", "": "mas o menos, aprox"},
    "fr": {"and a half": "et demi, et demie", "or more": "ou plus", "": "environ, env"},
}
# What may stand between two numbers.
_JOINTS = {
    "de": {"to": "bis, bis zu", "and": "und", "or": "oder", "±": "plus minus, plusminus"},
    "es": {"to": "a, hasta", "and": "y", "or": "o", "±": "mas menos"},
    "fr": {"to": "a, jusqu'a", "and": "et", "or": "ou", "±": "plus ou moins"},
}
# Habits of writing, as patterns with what takes their place.
_HABITS = {
    "de": {
        r"(?<=\d) komma (?=\d)": ",",
        r"(?<=\d),-(?! ?\d)": "",
        r" hoch (?=-?\d)": "^",
        " mal (?=10)": "×",
        r"(?-i:\bT(?=€|EUR\b))": "Tsd ",
    },
    "es": {
        r"(?<=\d)'(?=\d{3}([.,])\d{3})": r"\1",  # 2'500.000 in Latin America
        r"(?<=\d)(?: coma (?=\d)|'(?=\d))": ",",  # 1'5 in Spain
        " elevado a (?:la )?": "^",
        r"(?<![^\W\d])tn\b": "t",
    },
    "fr": {
        r"(?<=\d) virgule (?=\d)": ",",
        r" puissance (?=-?\d)": "^",
        r"(?<![^\W\d])(?-i:mn)\b": "min",
    },
}
_COUNTING = {
    "de": "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn "
    "funfzehn sechzehn siebzehn achtzehn neunzehn",
    "es": "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce "
    "quince dieciseis diecisiete dieciocho diecinueve",
    "fr": "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze "
    "quinze seize dix-sept dix-huit dix-neuf",
}
_TENS = {
    "de": "zwanzig dreißig vierzig funfzig sechzig siebzig achtzig neunzig",
    "es": "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
    "fr": "vingt trente quarante cinquante soixante septante huitante nonante",
}
_SPANISH_HUNDREDS = (
    "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient"
)
_OF = re.compile(r" (?:de |d')")  # as in "3 millions d'habitants"
_HYPHEN = re.compile("-[a-z]")
_OTHER = re.compile(rf"(?P<number>{NUMERAL})|[^\W\d]+|.", re.DOTALL)


class _Phrases(Struct, frozen=True):
    english: dict[str, str]
    pattern: re.Pattern[str]

    def at(self, text: str, place: int) -> tuple[str, int] | None:
        """The English for the phrase that starts there, and where it ends."""
        found = self.pattern.match(text, place)
        return found and (self.english[re.sub(r"[- .]", "", found[0])], found.end())


def in_english(text: str, language: str) -> str:
    """Translates all but the unit: "etwa 4 Mrd. Bäume" becomes "about 4 billion Bäume"."""
    if language == "en":
        return text
    text = _without_habits(text, language)
    (words, after, joints), plain = _phrases(language), without_accents(text)
    english, place, last = "", 0, ""  # `last` is "", "number", "unit", or the scale just read
    while place < len(text):
        ending, joint = after.at(plain, place), joints.at(plain, place)
        # "y medio" ends a number, but in "entre 1000 y medio millón" it begins one.
        if last and ending and not (joint and _starts_number(plain, ending[1], words)):
            word, end = ending
        elif last and joint and _starts_number(plain, joint[1], words):
            word, end, last = *joint, ""
        elif last in SCALES and (of := _OF.match(plain, place)):
            word, end, last = "", of.end(), "number"
        elif (found := words.at(plain, place)) and _may_follow(found[0], last):
            word, end = found
            if last in SCALES and SCALES.get(word, SCALES[last]) < SCALES[last]:
                english += " 1"  # "mil cien" is not a thousand hundred
            last = word.split()[-1]
            last = "number" if last[-1].isdigit() else last if last in SCALES else ""
            end += language == "fr" and bool(_HYPHEN.match(plain, end))  # deux-cents
        else:
            other = _OTHER.match(text, place)
            assert other is not None  # it takes any character
            english, place = english + other[0], other.end()
            if other["number"]:
                last = "number"
            elif other[0] in ("-", "~", ";", "±") and _starts_number(plain, place, words):
                last = ""
            elif last and other[0].isalpha():
                last = "unit"
            continue
        english, place = f"{english} {word} ", end
    return " ".join(english.split())


def unit_in_english(unit: str, language: str) -> str:
    """Translates the scale in a unit such as "miles de millones de euros"."""
    if language == "en":
        return unit
    unit = _without_habits(unit, language)
    thousands = re.sub(r"(?i)^(?:en )?miles\b(?! de millones)", "mil", unit)
    text = re.sub(r"(?i)^(?:en|in) ", "", thousands if language == "es" else unit)
    first = _phrases(language)[0].at(without_accents(text), 0)
    is_scale = first and SCALES.get(first[0], 0) >= 1000
    return in_english(text, language) if is_scale else unit


def without_accents(text: str) -> str:
    """The text in plain lower case, letter for letter, so that places in it stay the same."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", letter.lower())[0] for letter in text)


def _without_habits(text: str, language: str) -> str:
    for habit, plain in _HABITS[language].items():
        text = re.sub(habit, plain, text, flags=re.I)
    return text


def _may_follow(word: str, last: str) -> bool:
    """Whether to translate a word after `last`: the "de" of "5 de cada 100" is not "from"."""
    is_number = (word[0].isdigit() and "/" not in word) or word in SCALES
    return not last or word in ("at least", "at most") or (is_number and last != "unit")


def _starts_number(plain: str, place: int, words: _Phrases) -> bool:
    rest = plain[place:].lstrip(" -+$€£")
    return rest[:1].isdigit() or words.at(rest, 0) is not None


@cache
def _phrases(language: str) -> tuple[_Phrases, ...]:
    words = [*_spelled(_SCALES[language]), *_spelled(_WORDS[language]), *_counted(language)]
    for step, english in enumerate(ILLIONS):
        for ending in _ENDINGS[language][step % 2].split():
            words.append((ILLIONS[step // 2] + ending, f"{english}illion"))
    joints, after = (list(_spelled(table[language])) for table in (_JOINTS, _AFTER))
    # German writes a whole number as one word, so there another of its parts may follow.
    parts = "|".join(word for word, english in words if english in SCALES or english[0].isdigit())
    goes_on = f"|(?={parts}|und)" if language == "de" else ""
    return tuple(
        _Phrases(
            {re.sub("[- ]", "", word): english for word, english in table},
            re.compile(rf"(?:{_any_of(table)})(?:\.(?![.0-9])|(?![^\W\d]|'){goes_on})"),
        )
        for table in (words, after, joints)
    )


def _any_of(table: list[tuple[str, str]]) -> str:
    longest_first = sorted((word for word, _ in table), key=len, reverse=True)
    return re.sub("[- ]", "[- ]", "|".join(longest_first))


def _spelled(table: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((word, english) for english, words in table.items() for word in words.split(", "))


def _counted(language: str) -> Iterator[tuple[str, str]]:
    """The words for 0 to 99, and for Spanish hundreds."""
    small = _COUNTING[language].split()
    named = {word: value for value, word in enumerate(small)}
    for step, tens in enumerate(_TENS[language].split(), start=2):
        named[tens] = 10 * step
        for value, word in enumerate(small[1:10], start=1):
            spellings = {
                "de": [f"{'ein' if value == 1 else word}und{tens}"],
                "es": [f"veinti{word}" if step == 2 else f"{tens} y {word}"],
                "fr": [f"{tens} {word}", *[f"{tens} et {word}"] * (value == 1)],
            }
            named |= dict.fromkeys(spellings[language], 10 * step + value)
    if language == "de":
        for letters, typed in (("ß", "ss"), ("funf", "fuenf"), ("zwolf", "zwoelf")):
            named |= {word.replace(letters, typed): value for word, value in named.items()}
    elif language == "fr":
        named |= {f"soixante {word}": 60 + value for value, word in enumerate(small) if value > 9}
        named |= {f"quatre vingt {word}": 80 + value for value, word in enumerate(small) if value}
        named |= {"soixante et onze": 71, "quatre vingts": 80}
    else:
        for hundreds, stem in enumerate(_SPANISH_HUNDREDS.split(), start=2):
            yield from ((stem + ending, f"{hundreds} hundred") for ending in ("os", "as"))
    yield from ((word, str(value)) for word, value in named.items())
