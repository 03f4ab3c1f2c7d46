"""Reads one line of `fermipoker run`, and checks its fields against the function that it names."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any

import msgspec

from fermipoker.exchange.json_lines import object_in
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import DeckSharing, Format, Pace
from fermipoker_words.phrases import listed

_TEXT, _NUMBER, _SWITCH = (str, "text"), (int, "a whole number"), (bool, "true or false")
SETTINGS: dict[str, tuple[Any, str]] = {  # each field's type, and that type in words
    **dict.fromkeys(("title", "date", "venue", "announcement", "locale"), _TEXT),
    **dict.fromkeys(("advance", "round_minutes", "rounds", "round_questions"), _NUMBER),
    **dict.fromkeys(("real_chips", "guess_on_phones"), _SWITCH),
    "questions": _NUMBER,
    "format": (Format, listed(Format, "or")),
    "pace": (Pace, listed(Pace, "or")),
    "decks": (DeckSharing, listed(DeckSharing, "or")),
    "guess_clock": (GuessClock | int, listed([*GuessClock, "a number of seconds"], "or")),
}
_FIELDS = SETTINGS | {
    **dict.fromkeys(("host", "name", "text"), _TEXT),
    **dict.fromkeys(("seed", "table", "number", "card", "points", "port"), _NUMBER),
    "anyway": _SWITCH,
    "minute": (float, "a number"),
    "names": (list[str], "a list of names"),
    "chips": (dict[str, int], "an object that gives each name a whole number"),
}


def read_line(line: str, verbs: Mapping[str, Callable[..., object]]) -> tuple[str, dict[str, Any]]:
    """The verb, and the arguments for its function. A null counts as a field left out."""
    given = object_in(line)
    if not isinstance(verb := given.pop("do", None), str) or verb not in verbs:
        raise Refusal(f'"do" must be {listed(verbs, "or")}.')
    parameters = {} if verb == "set" else signature(verbs[verb]).parameters
    known = SETTINGS if verb == "set" else parameters
    if stray := [f'"{name[:40]}"' for name in given if name not in known]:
        has = listed(f'"{name}"' for name in ("do", *known))
        raise Refusal(f'"{verb}" has no field {listed(stray, "or", most=5)}. It has {has}.')
    fields = {name: _typed(name, value) for name, value in given.items() if value is not None}
    for name, parameter in parameters.items():
        if name not in fields and parameter.default is parameter.empty:
            raise Refusal(f'This request needs "{name}".')
    return verb, fields


def _typed(field: str, value: object) -> Any:
    kind, in_words = _FIELDS[field]
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise Refusal(f'"{field}" must be {in_words}.') from error
