"""The measures that players write, with their exact sizes. The tests hold them against Pint."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from fermipoker.rules.numbers.languages import without_accents


class Measure(Struct, frozen=True):
    """So many of a base measure to a power: a litre is 1/1000 of a metre cubed."""

    name: str
    size: Fraction
    base: str  # for money, the currency's code
    power: int

    @property
    def is_money(self) -> bool:
        return self.base.isupper()


_PREFIXES = {
    "p": ("pico", -12),
    "n": ("nano", -9),
    "μ": ("micro", -6),
    "m": ("milli", -3),
    "c": ("centi", -2),
    "d": ("deci", -1),
    "h": ("hecto", 2),
    "k": ("kilo", 3),
    "M": ("mega", 6),
    "G": ("giga", 9),
    "T": ("tera", 12),
    "P": ("peta", 15),
    "E": ("exa", 18),
}
# Each has its symbol, the prefixes in everyday use, its size unless it is a base, and its names.
_METRIC = (
    ("m", "nμmcdk", "", "meter, metre, metern, metro"),
    ("g", "nμmk", "", "gram, gramme, gramm, gramo"),
    ("t", "kMG", "1000 kilogram", "tonne, tonnen, tonelada"),
    ("s", "nμm", "", "second, sekunde, sekunden, segundo, seconde"),
    ("bit", "kMGTP", "", "bit"),
    ("B", "kMGTPE", "8 bit", "byte, octet"),
    ("l", "μmcdhG", "1000 centimeter 3", "liter, litre, litern, litro"),
    ("W", "mkMGT", "", "watt, vatio"),
    ("J", "pmkMGTPE", "", "joule, julio"),
    ("Wh", "mkMGTP", "3600 joule", "watt_hour, wattstunde, wattstunden, wattheure"),
    ("Hz", "mkMG", "", "hertz"),
    ("Pa", "mhkMG", "", "pascal"),
    ("bar", "m", "100000 pascal", "bar"),
    ("N", "k", "", "newton"),
    ("V", "mkM", "", "volt, voltio"),
    ("A", "mkM", "", "ampere, amp"),
    ("Ah", "m", "", "ampere_hour, amp hour"),
)
_POUND_FORCE = Fraction("0.45359237") * Fraction("9.80665")
# The size, unless it is a base or metric, and the spellings. One that stands beside several
# names, such as "gallon", could be any of them.
_SPELLED = {
    "meter": ("", "mts"),
    "micrometer": ("", "micron"),
    "nanometer": ("", "NM"),
    "millimeter": ("", "Mm, milimetro"),
    "megameter": ("1000 kilometer", "Mm"),
    "inch": ("0.0254 meter", "inch, in, zoll, pulgada, pouce"),
    "foot": ("12 inch", "foot, ft"),
    "yard": ("3 foot", "yard, yd"),
    "mile": ("1760 yard", "mile, mi, meile, meilen, milla"),
    "nautical_mile": ("1852 meter", "nautical mile, nmi, NM, seemeile, seemeilen"),
    "astronomical_unit": ("149597870700 meter", "astronomical unit, au"),
    "light_year": (
        "9460730472580800 meter",
        "light year, lightyear, ly, lichtjahr, lichtjahre, año luz, année lumière",
    ),
    "hectare": ("10000 meter 2", "hectare, ha, hektar, hectárea"),
    "acre": ("4840 yard 2", "acre"),
    "liter": ("", "L"),
    "milliliter": ("", "mL, ML, mililitro"),
    "megaliter": ("1000000 liter", "ML"),
    "cubic_centimeter": ("1 milliliter", "cc"),
    "US_liquid_gallon": ("231 inch 3", "US gallon, US gal, gallon, gal"),
    "imperial_gallon": ("4.54609 liter", "imperial gallon, UK gallon, UK gal, gallon, gal"),
    "US_pint": ("1/8 US_liquid_gallon", "US pint, pint"),
    "imperial_pint": ("1/8 imperial_gallon", "imperial pint, UK pint, pint"),
    "US_fluid_ounce": ("1/16 US_pint", "US fluid ounce, US fl oz, fluid ounce, fl oz"),
    "imperial_fluid_ounce": (
        "1/20 imperial_pint",
        "imperial fluid ounce, UK fl oz, fluid ounce, fl oz",
    ),
    "milligram": ("", "Mg, miligramo"),
    "gram": ("", "gr"),
    "kilogram": ("", "kilo"),
    "megagram": ("1 tonne", "Mg"),
    "tonne": ("", "metric ton, metric tonne, ton"),
    "pound": ("453.59237 gram", "pound, lb"),
    "ounce": ("1/16 pound", "ounce, oz"),
    "troy_ounce": ("480/7000 pound", "troy ounce"),
    "stone": ("14 pound", "stone"),
    "short_ton": ("2000 pound", "short ton, US ton, ton"),
    "long_ton": ("2240 pound", "long ton, imperial ton, UK ton, ton"),
    "second": ("", "sec, sek, seg"),
    "minute": ("60 second", "minute, min, minuten, minuto"),
    "hour": ("60 minute", "hour, hr, h, stunde, stunden, std, hora, heure"),
    "day": ("24 hour", "day, d, j, tag, tage, tagen, día, jour"),
    "week": ("7 day", "week, wk, woche, wochen, semana, semaine"),
    "fortnight": ("2 week", "fortnight"),
    # Months and years hold no fixed number of days, so they have a base of their own.
    "month": ("", "month, mo, monat, monate, monaten, mes, meses, mois"),
    "year": ("12 month", "year, yr, y, annum, jahr, jahre, jahren, año, an, année"),
    "decayear": ("10 year", "decade"),
    "century": ("100 year", "century, jahrhundert, jahrhunderte, siglo, siècle"),
    "millennium": ("1000 year", "millennium"),
    "kelvin": ("", "kelvin, K, °K, degree kelvin"),
    "degC": (
        "1 kelvin",
        "°C, C, celsius, centigrade, degree celsius, degree centigrade, degree C, deg C, "
        "grad celsius, grado celsius, grado centígrado, degré celsius",
    ),
    "degF": ("5/9 kelvin", "°F, F, fahrenheit, degree fahrenheit, degree F, deg F"),
    "kilobyte": ("", "KB, ko"),
    "megabyte": ("", "Mo"),
    "gigabyte": ("", "Go"),
    "terabyte": ("", "To"),
    **{_PREFIXES[letter][0] + "bit": ("", f"{letter}b") for letter in "kMGTP"},
    "calorie": ("4.184 joule", "calorie, cal, kalorien, caloría"),
    "kilocalorie": (
        "1000 calorie",
        "kilocalorie, kcal, kilokalorien, calorie, cal, kalorien, caloría",
    ),
    "horsepower": (f"{550 * Fraction('0.3048') * _POUND_FORCE} watt", "horsepower, hp"),
    "metric_horsepower": ("735.49875 watt", "metric horsepower, horsepower, hp, PS"),
    "atmosphere": ("101325 pascal", "atmosphere, atm"),
    "psi": (f"{_POUND_FORCE / Fraction('0.0254') ** 2} pascal", "psi"),
    "USD": ("", "USD, US$, US dollar, American dollar, dollar, $, buck, dólar, dólares"),
    "CAD": ("", "CAD, C$, CA$, Canadian dollar, dollar, $"),
    "AUD": ("", "AUD, A$, AU$, Australian dollar, dollar, $"),
    "MXN": ("", "MXN, MX$, peso, $"),
    "EUR": ("", "EUR, euro, €"),
    "GBP": ("", "GBP, pound sterling, British pound, pound, quid, £"),
    "CHF": ("", "CHF, Swiss franc, franc, franken"),
    "JPY": ("", "JPY, yen, ¥"),
    "CNY": ("", "CNY, yuan, ¥"),
    "INR": ("", "INR, Indian rupee, rupee, Rs, ₹"),
    "US_cent": ("1/100 USD", "US cent, cent, ¢"),
    "euro_cent": ("1/100 EUR", "euro cent, cent, ct, centime, céntimo"),
    "penny": ("1/100 GBP", "pence"),
}
_IRREGULAR = {
    "people": "person",
    "children": "child",
    "men": "man",
    "women": "woman",
    "mice": "mouse",
    "feet": "foot",
    "teeth": "tooth",
    "geese": "goose",
    "millennia": "millennium",
    "leaves": "leaf",
    "lives": "life",
    "loaves": "loaf",
    "wolves": "wolf",
    "x": "times",
}
_CASE_MATTERS = ("Mt", "Mo", "Go", "To", "PS")  # "mt" is also a metric ton, and a metre
MOST_WORDS = 3  # in the spelling of one measure


def stem(word: str) -> str:
    """The same for a noun's singular and plural: "lorry" and "lorries", "bus" and "buses"."""
    word = without_accents(word)
    word = _IRREGULAR.get(word, word)
    if len(word) < 3:
        return word
    trimmed = word.rstrip("es")
    return (trimmed if len(trimmed) > 1 else word.removesuffix("s")).replace("y", "i")


def measures_spelled(words: list[str]) -> frozenset[Measure]:
    """All that these words could mean. Letter case counts where it must: mW, MW; Mb, MB."""
    return _EXACTLY.get(" ".join(words)) or _LOOSELY.get(_loosely(words), frozenset())


def _loosely(words: list[str]) -> str:
    return " ".join(_IRREGULAR.get(word, word) for word in map(without_accents, words))


def _plurals(spelling: str) -> list[list[str]]:
    words = spelling.split()
    forms = [words]
    for place, word in enumerate(words):
        endings = [word + "s", word + "es" if word.endswith("ch") else word]
        endings += [word[:-1] + "ies"] if word.endswith("ury") else []
        forms += [[*words[:place], ending, *words[place + 1 :]] for ending in endings]
    return forms


def _spellings() -> Iterator[tuple[str, Measure]]:
    known: dict[str, Measure] = {}

    def defined(name: str, size: str) -> Measure:
        if size:
            count, other, power, *_ = *size.split(), "1"
            of, times = known[other], int(power)
            known[name] = Measure(name, Fraction(count) * of.size**times, of.base, of.power * times)
        return known.setdefault(name, Measure(name, Fraction(1), name, 1))

    for symbol, letters, size, names in _METRIC:
        own = defined(names.partition(",")[0], size).name
        for letter in ("", *letters):
            prefix, exponent = _PREFIXES.get(letter, ("", 0))
            measure = defined(prefix + own, f"1e{exponent} {own}")
            yield letter + symbol, measure
            yield from ((prefix + name.replace("_", " "), measure) for name in names.split(", "))
    for name, (size, spellings) in _SPELLED.items():
        measure = defined(name, size)
        yield from ((spelling, measure) for spelling in spellings.split(", "))


def _indexes() -> tuple[dict[str, frozenset[Measure]], dict[str, frozenset[Measure]]]:
    exactly: dict[str, frozenset[Measure]] = defaultdict(frozenset)
    loosely: dict[str, frozenset[Measure]] = defaultdict(frozenset)
    for spelling, measure in _spellings():
        exactly[spelling] |= {measure}
        if len(spelling) > 1 and spelling not in _CASE_MATTERS:
            for form in _plurals(spelling):
                loosely[_loosely(form)] |= {measure}
    return dict(exactly), dict(loosely)


_EXACTLY, _LOOSELY = _indexes()
