"""Words that are both a scale and a unit, such as m, t and mn, settled by the question's unit."""

import re

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.unit_parts import terms_of
from fermipoker.rules.numbers.words import SCALES
from fermipoker_words.messages import Message, tr

METRES_OR_MILLION = Message("Here “m” could be metres or million, so write the word out.")

_SCALE_NAMES = {
    10**3: Message("thousand"),
    10**6: Message("million"),
    10**9: Message("billion", context="10⁹"),
    10**12: Message("trillion", context="10¹²"),
}
# In these tables, a word begins with a space if it stands apart from its number.
# At a question with this base measure, these are the unit to everybody.
_SYMBOLS = {"meter": " m| ?mm", "gram": " ?t", "kelvin": " K"}
# These could be a unit there, or a scale.
_RIVALS: dict[str, dict[str, Message | str]] = {
    "meter": {"m": Message("metres"), "(?i) ?mm": Message("millimetres")},
    "meter3": {" ?mil": "ml"},
    "second": {" ?mn?| Mn": Message("minutes")},
    "month": {" m": Message("months")},
    "gram": {"(?i) ?tn?": Message("tonnes")},
    "kelvin": {"K": "kelvin"},
    "bit": {"(?i) ?b": "bytes", "(?i) ?k": "kB", "(?i) ?m": "MB", "(?i) ?t": "TB"},
}
# How the words begin that a letter may be short for, in any language: metri, minuti, tonnellate.
_SHORTENED = {
    "m": "met(?:r|er)|minut|migl|mil$|mij?l[hj]|mesi|month|maand",
    "t": "t[ou]n",
    "b": "barr[ei]l|bit$",
}
_WORD_FOLLOWS = re.compile(r" (?!(?:per|of|an?|to|or|and)\b)[^\W\d]", re.I)
_UNIT_GOES_ON = re.compile(
    r"[²³/^×*]|[23]\b| (?:tall|high|long|wide|deep|thick|across|away|above|below|squared)\b", re.I
)


def is_scale(written: str, rest: str, unit: str) -> bool:
    """Whether a word of SCALES multiplies the number before it. Refuses one that could be either.

    At a question about people "5m" is five million. At one in km, "5 m" is five metres.
    """
    word, word_follows = written.lstrip(), _WORD_FOLLOWS.match(rest)
    if word in ("m", "mm", "t") and _UNIT_GOES_ON.match(rest):
        return False
    if not unit:
        if written == " m" and word_follows:
            raise Refusal(METRES_OR_MILLION())
        if word in ("Mm", "mM"):
            raise _could_be(word, Message("millimetres"))
        return written != " m" and word not in ("mm", "t")
    top = terms_of(unit)[0]
    if word_follows and (terms_of(rest)[0].measures or not top.measures):  # 5M metres, 5 m trees
        return True
    bases = {one.base if one.power == 1 else f"{one.base}{one.power}" for one in top.measures}
    names = {measure.name for measure in top.measures}
    # At bytes, 5M is five million either way. At miles, m is no more metres than it is miles.
    is_plain = names & {"bit", "byte"} or ("mile" in names and word.lower() == "m")
    for base in () if is_plain else bases:
        if re.fullmatch(_SYMBOLS.get(base, ""), written):
            return False
        for shape, meaning in _RIVALS.get(base, {}).items():
            if re.fullmatch(shape, written):
                raise _could_be(word, meaning)
    if _may_be_short_for(unit, written):
        raise _could_be(word, tr("short for “{unit}”", unit=unit))
    return True


def _may_be_short_for(unit: str, written: str) -> bool:
    """As M may be for MW, and mil for millilitres. Only 5k is a thousand at any kilo."""
    top, letters = terms_of(unit)[0], written.lstrip().lower()
    if top.measures:
        names = (measure.name.lower() for measure in top.measures)
        is_kilo = written in ("k", "K") and "kelvin" not in top.bases
        return not is_kilo and any(name.startswith(letters) for name in names)
    if any(re.match(_SHORTENED.get(letters, "$"), word) for word in top.words):
        return True
    # A unit that isn't known may be metres or tonnes, in a language that isn't either.
    is_unlike_a_scale = written[0] == " " or re.match(r"[^\x00-\u024f]", unit)
    return bool(
        written.lstrip() in ("m", "mm", "t") and is_unlike_a_scale and top.words - {"person"}
    )


def _could_be(word: str, meaning: Message | str) -> Refusal:
    why = Message("Here “{letter}” could be {meaning} or {scale}, so write the word out.")
    return Refusal(why(letter=word, meaning=meaning, scale=_SCALE_NAMES[SCALES[word.lower()]]))
