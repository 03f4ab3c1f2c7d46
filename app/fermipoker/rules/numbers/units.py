"""What may stand after a number without changing it."""

import re
import unicodedata

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.numerals import NUMERAL
from fermipoker.rules.numbers.words import PLAIN_SCALES, SCALES, is_number_word, scale_meant_by
from fermipoker_words.messages import Message, tr

_CHANGES_THE_NUMBER = re.compile(
    r"(?:squared|cubed|halves|factorial|et demie?|y medi[oa]|e mezzo|e meio"
    r"|halbe|drittel|viertel|zehntel|tercios?|cuartos?|tiers|quarts? d\w?|terços?"
    r"|komma|coma|virgule|paar|par de|dizaines?|decenas?|mios)\b",
    re.I,
)
_RATE = re.compile(  # the 100,000 in "per 100,000" belongs to the unit
    rf"(?:\bper\b|/(?= ?[^\W\d])|(?<=[^\W\d])/) ?(?:{NUMERAL})?(?: ?(?:{'|'.join(SCALES)})\b)*",
    re.I,
)
_POWER = re.compile(r"(?<=[^\W\d])(?:\^|\*\*)-?[0-9]\b|(?<=[^\W\d])(?<![xX])[234](?![0-9])")


def checked_unit(text: str) -> str:
    """The unit, unless it hides something that would change the number."""
    unit = text.strip(" .,")
    if re.match(r"[.,]?[oO]+\b(?!')", text):
        raise Refusal(tr("There is a letter O where a nought should be."))
    counted_thing = _POWER.sub("", _RATE.sub(" per ", unit))
    words = re.findall(r"[^\W\d]+", counted_thing.lower())
    for word in (*words, *counted_thing.lower().split()[:1]):  # vowel signs are not \w
        scale = None if is_number_word(word) else scale_meant_by(word)
        if scale:
            why = Message("“{word}” is not a scale: did you mean “{scale}”?")
            raise Refusal(why(word=word, scale=scale))
        if scale is not None:
            raise Refusal(tr("“{word}” is not a clear scale, so write the number out.", word=word))
    if re.search(r"[0-9]", counted_thing) or any(map(is_number_word, words)):
        raise Refusal(tr("That is more than one number or range."))
    is_unit = all(map(_fits_a_unit, counted_thing)) and not unit.startswith(("-", "("))
    if not is_unit or _CHANGES_THE_NUMBER.match(unit):
        raise Refusal(tr("“{unit}” is neither a scale nor a unit.", unit=unit))
    if unit.lower() == "e" or {"to", "or", "and"} & {*words[:1], *words[-1:]}:
        raise Refusal(tr("Something is missing after “{unit}”.", unit=unit))
    if words[1:] and words[1] in ("k", *PLAIN_SCALES):
        raise Refusal(tr("Put “{word}” straight after the number.", word=words[1]))
    return unit


def _fits_a_unit(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind[0] in "LM" or kind in ("Sc", "No") or character in " %‰°'\"′″.-()⁻×"
