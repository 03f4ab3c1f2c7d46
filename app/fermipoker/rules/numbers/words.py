"""The words of numbers, and how to tell a unit from a mistyped one."""

import re
from fractions import Fraction
from functools import lru_cache

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ONES = {word: value for value, word in enumerate(_ONES.split())}
TENS = {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
PARTS = {
    "half": Fraction(1, 2),
    "third": Fraction(1, 3),
    "quarter": Fraction(1, 4),
    "fifth": Fraction(1, 5),
    "tenth": Fraction(1, 10),
    "hundredth": Fraction(1, 100),
    "thousandth": Fraction(1, 1000),
    "millionth": Fraction(1, 10**6),
    "billionth": Fraction(1, 10**9),
}
ILLIONS = ("m", "b", "tr", "quadr", "quint", "sext", "sept", "oct", "non", "dec")
_NAMED = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "lakh": 10**5,
    "crore": 10**7,
    "milliard": 10**9,
    "googol": 10**100,
    **{f"{stem}illion": 1000**step for step, stem in enumerate(ILLIONS, start=2)},
}
# German counts on the long scale, and its endings tell these from the English words.
_LONG_SCALE = {
    f"{stem}{ending}": 10 ** (6 * step + extra)
    for step, stem in enumerate(ILLIONS, start=1)
    for ending, extra in (("illionen", 0), ("illiarde", 3), ("illiarden", 3))
}
_IN_FULL = {**_NAMED, **{f"{word}s": value for word, value in _NAMED.items()}, **_LONG_SCALE}
# These are a scale wherever they stand, even in a question's unit.
PLAIN_SCALES = (
    *_IN_FULL,
    *("tausend", "tsd", "thou", "mio", "mln", "mn", "millones", "mrd", "bn", "bln", "tn", "trn"),
)
SCALES = {
    **_IN_FULL,
    **dict.fromkeys(("k", "thou", "tsd", "tausend", "grand", "千", "천"), 1000),
    **dict.fromkeys(("百", "백"), 100),
    **dict.fromkeys(("万", "萬", "만"), 10**4),
    **dict.fromkeys(("lac", "lacs"), 10**5),
    **dict.fromkeys(("m", "mm", "mn", "mln", "mil", "mill", "mio"), 10**6),
    **dict.fromkeys(("miljoen", "milione", "milioni", "millones"), 10**6),
    "cr": 10**7,
    **dict.fromkeys(("亿", "億", "억"), 10**8),
    **dict.fromkeys(("b", "bn", "bln", "bil", "bill", "mrd", "mld"), 10**9),
    **dict.fromkeys(("t", "tn", "trn", "tril", "trill"), 10**12),
}

# Scales of other languages, and short forms that aren't the same number everywhere.
_UNCLEAR = (
    "hund mille milles millier milliers mila duizend tusen tys тыс тысяч kk mega млн bio giga md "
    "mds млрд biljoen billones millones bilhão bilhões bilhoes 兆 трлн quad quadr qn "
    "लाख লাখ करोड़ करोड কোটি"
)
# The family of "million" in any European language: miliardi, biljoona, trilhões, миллиардов.
_LIKE_A_MILLION = re.compile(
    r"(?:m|b|tr|[a-z]+[dtnc]r?)il[lhj]?[ij]?(?:[oó]o?n|oen|ard|[aã]o|[oõ]e)[a-zóy]{0,3}"
    r"|.*ил+и(?:он|ард).*|.*ill?ion"
)
_REAL_WORDS = (
    "balloon billiard billing billionaire billow bullion chore core crone doyen dozer hindered "
    "hounded hundredweight hunted lake lash lath millibar millimol milling millionaire millirad "
    "minion mission mullion pavilion pillion trillium milla ballon billard hunde hunden "
    "milliardaire milliardär milliardäre millionär millionäre millionnaire"
)
_OFTEN_MISTYPED = ("hundred", "thousand", "million", "billion", "trillion", "quadrillion")
_MISTYPED = (*_OFTEN_MISTYPED, "dozen", "crore", "lakh", "milliard", "milliarden", "millionen")


def is_number_word(word: str) -> bool:
    return word in ONES or word in TENS or word.removesuffix("s") in _NAMED or word == "half"


@lru_cache(maxsize=4096)
def scale_meant_by(word: str) -> str | None:
    """The scale that this word, in lower case, is a slip for. "" if it is a scale, but which?

    It is the nearest in spelling, so that a German slip is not steered to an English billion.
    """
    if word in _UNCLEAR.split():
        return ""
    if (word := word.removesuffix("s")) in _REAL_WORDS.split():
        return None
    for scale in sorted(_MISTYPED, key=lambda scale: _slips(word, scale)):
        allowed = 2 if scale in _OFTEN_MISTYPED and word[:1] == scale[0] else 1
        if _slips(word, scale) <= allowed:
            return scale
    return "" if word.startswith(_MISTYPED) or _LIKE_A_MILLION.fullmatch(word) else None


def _slips(typed: str, meant: str, most: int = 3) -> int:
    """How many letters were dropped, added, changed or swapped, counting up to `most`."""
    while typed and meant and typed[0] == meant[0]:
        typed, meant = typed[1:], meant[1:]
    if not typed or not meant or most == 0 or abs(len(typed) - len(meant)) >= most:
        return min(most, max(len(typed), len(meant)))
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return 1 + min(_slips(*rest, most - 1) for rest in rests)
