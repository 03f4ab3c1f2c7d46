"""Translates whole sentences and fills them in. docs/languages.md has the conventions."""

import re
from typing import Protocol

from fermipoker_words.active import figure_locale, word_locale
from fermipoker_words.catalogues import catalogue

_VOWELS = frozenset("aàâeéèêiîïoôœuAÀÂEÉÈÊIÎÏOÔŒU")


def tr(text: str, plural: str = "", /, *, context: str = "", **values: "Value") -> str:
    """The sentence in the language being spoken, with its `{placeholders}` filled in.

    `text`, `plural` and `context` must be literals, so that they can be extracted. The value
    `count` chooses between `text` and `plural`, and `context` tells apart two meanings of one
    text. Whole numbers get the locale's grouping marks, and no value is read as a format.
    """
    if plural:
        count, known = values["count"], catalogue(word_locale())
        assert isinstance(count, int)
        if context:
            text = known.npgettext(context, text, plural, abs(count))
        else:
            text = known.ngettext(text, plural, abs(count))
    else:
        text = looked_up(text, context)
    if not values:
        return text.format()
    written = {name: _written(value) for name, value in values.items()}
    for name, value in written.items():
        if value.endswith("."):  # "Sam St." ends the sentence itself
            text = text.replace(f"{{{name}}}.", f"{{{name}}}")
        if value[:1] in _VOWELS and word_locale().language == "fr":  # "d'Ada", "qu'Émile"
            text = re.sub(rf"\b([Dd]|[Qq]u)e (?=\{{{name}\}})", r"\1'", text)
    return text.format_map(written)


class Message:
    """A `tr` for later, in a constant or a table. Call it with its values when it is shown.

    It equals only itself, so one that serves as a key must be a constant.
    """

    def __init__(self, text: str, plural: str = "", *, context: str = "") -> None:
        self.text, self.plural, self.context = text, plural, context

    def __call__(self, **values: "Value") -> str:
        return tr(self.text, self.plural, context=self.context, **values)

    def __str__(self) -> str:
        return self()


class _Path(Protocol):
    def __fspath__(self) -> str: ...


Value = str | int | Message | _Path


def looked_up(text: str, context: str = "") -> str:
    """For text that is extracted from data, such as a theme. Any other comes back as it is."""
    if not text:  # the catalogue's header
        return ""
    known = catalogue(word_locale())
    return known.pgettext(context, text) if context else known.gettext(text)


def figure(number: float, places: int = 0) -> str:
    """With the locale's marks, as in "52,300" and "52.300,5"."""
    digits = f"{number:,}" if isinstance(number, int) and not places else f"{number:,.{places}f}"
    return digits if digits.isdigit() else figure_locale().with_marks(digits)


def _written(value: Value) -> str:
    return figure(value) if isinstance(value, int) else str(value)
