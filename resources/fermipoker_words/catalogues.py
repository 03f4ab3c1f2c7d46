"""Loads the compiled gettext catalogues, each when it is first needed."""

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from fermipoker_words.locales import PSEUDO, Locale

COMPILED = Path(__file__).parent / "compiled"

_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_WORDS = r"\{\w+\}|<[^>]*>|\]\([^)]*\)|\*\.\w+|&\w|([^\W\d_]+)"


def catalogue(locale: Locale, domain: str = "messages") -> NullTranslations:
    """For what it lacks, that of the messages gives the English, and any other gives nothing."""
    return _load("pseudo" if locale.region == PSEUDO.region else locale.language, domain)


@cache
def _load(language: str, domain: str) -> NullTranslations:
    if language == "pseudo":
        return _Pseudo()
    found = NullTranslations()
    if (path := COMPILED / language / f"{domain}.mo").exists():
        with path.open("rb") as file:
            found = GNUTranslations(file)
    if language != "en" and domain != "messages":
        found.add_fallback(_Nothing())
    return found


class _Nothing(NullTranslations):
    def pgettext(self, context: str, message: str) -> str:
        return ""


def _stretched(found: re.Match[str]) -> str:
    """Placeholders, tags, links and file endings stay as they are."""
    if not (word := found[1]):
        return found[0]
    return (word + word[len(word) // 2 :].lower()).translate(_ACCENTS)


class _Pseudo(NullTranslations):
    def gettext(self, message: str) -> str:
        return re.sub(_WORDS, _stretched, message)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self.ngettext(msgid1, msgid2, n)
