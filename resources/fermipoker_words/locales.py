"""A language and a region, which settle how numbers are read and written."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}

# English is written alike in these regions, which spares most launches the loading of Babel.
_PLAIN_ENGLISH = ("", "US", "GB", "IE", "CA", "AU", "NZ", "IN", "SG", "HK", "PH", "NG", "KE", "XA")
_TAG = r"(?ai)([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|[0-9]{3}))?"


@dataclass(frozen=True)
class Locale:
    language: str = "en"  # one of LANGUAGES
    region: str = ""  # as in "CH"; without one, the language's usual

    @classmethod
    def parse(cls, tag: str) -> "Locale":
        """As in "de-DE" or "fr". One such as "pt-BR" is English with that region's numbers."""
        if found := re.fullmatch(_TAG, tag.strip()):
            language, region = found[1].lower(), (found[2] or "").upper()
            if language not in LANGUAGES and (usual := _usual_locale(language)):
                language, region = "en", region or usual.rpartition("_")[2]
            if language in LANGUAGES and _marks(language, region):
                return cls(language, region)
        raise ValueError(tag)

    def __str__(self) -> str:
        return f"{self.language}-{self.region}".rstrip("-")

    @property
    def decimal_mark(self) -> str:
        return (_marks(self.language, self.region) or ".,")[0]

    @property
    def group_mark(self) -> str:
        return (_marks(self.language, self.region) or ".,")[1]

    @property
    def is_plain_english(self) -> bool:
        return self.language == "en" and self.decimal_mark + self.group_mark == ".,"

    def with_marks(self, figure: str) -> str:
        """Turns Python's "52,300.5" into "52.300,5" and the like."""
        return figure.translate({ord("."): self.decimal_mark, ord(","): self.group_mark})

    def with_own_figures(self, text: str) -> str:
        """For text whose figures have the language's usual marks, which the region's may not be."""
        usual = Locale(self.language)
        decimal, group = usual.decimal_mark, usual.group_mark
        if (decimal, group) == (self.decimal_mark, self.group_mark):
            return text
        marks = str.maketrans({decimal: self.decimal_mark, group: self.group_mark})
        inside = rf"(?<=\d)(?:{re.escape(group)}(?=\d{{3}}(?!\d))|{re.escape(decimal)}(?=\d))"
        return re.sub(inside, lambda mark: mark[0].translate(marks), text)


ENGLISH = Locale()
PSEUDO = Locale("en", "XA")  # accented and 40% longer, to find what is unmarked or clipped


@cache
def _marks(language: str, region: str) -> str:
    """The decimal mark and the grouping mark; nothing for a region that doesn't exist."""
    if language == "en" and region in _PLAIN_ENGLISH:
        return ".,"
    from babel import UnknownLocaleError, localedata, numbers

    name = f"{language}_{region}".rstrip("_")
    if not localedata.exists(name):  # English in Brazil has the numbers of Portuguese there
        if region not in localedata.load("en")["territories"]:
            return ""
        name = _usual_locale(f"und_{region}") or "en"
    with suppress(UnknownLocaleError):  # Babel has no data for some small regions' languages
        return numbers.get_decimal_symbol(name) + numbers.get_group_symbol(name)
    return ".,"


def babel_name(locale: Locale) -> str:
    """Of the locale whose lists and dates this one has."""
    from babel import localedata

    name = f"{locale.language}_{locale.region}"
    return name if localedata.exists(name) else locale.language


def _usual_locale(name: str) -> str:
    """As in "pt_Latn_BR", for "pt" and for "und_BR"."""
    from babel.core import get_global

    return str(get_global("likely_subtags").get(name, ""))
