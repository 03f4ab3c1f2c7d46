"""Finds the lines of a sign-up list that may be headings, by how they differ from the rest."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fermipoker.exchange.names import CLASS_CODE, could_be_name, is_caption, without_bullet
from fermipoker.exchange.table import Row

_FRAMED_OR_A_CLASS = re.compile(r"[-=*_#~]{2}.*|\[.*]|\*.*\*|\d\d? ?[^\W\d]")
_DOUBTFUL, _LIKELY = 2, 3  # a sign's weight says which of these it is by itself


def possible_captions(rows: Sequence[Row], at_top: bool) -> dict[int, bool]:
    """By row number, whether each is more likely a heading than a player."""
    weights = _weights(rows)
    spaced = _if_rare([False, *(row.number > above.number + 1 for above, row in pairwise(rows))])
    for place in range(1, len(rows)):
        if spaced[place] and weights[place - 1] < _DOUBTFUL:
            is_under_title = at_top and place == 1 and not is_caption(rows[1].cells[0])
            weights[place - is_under_title] += _DOUBTFUL
    if at_top and rows:  # "Table 1" is a heading, and so is "Table 2"
        first_words = [row.cells[0].partition(" ")[:2] for row in rows]
        kin = {place for place, word in enumerate(first_words) if word == first_words[0]}
        if weights[max(kin)] >= _DOUBTFUL:
            weights = [_LIKELY if place in kin else one for place, one in enumerate(weights)]
    return {
        row.number: weight >= _LIKELY
        for row, weight in zip(rows[:-1], weights, strict=False)
        if weight >= _DOUBTFUL and len(row.cells) == 1 and could_be_name(row.cells[0])
    }


def _weights(rows: Sequence[Row]) -> list[int]:
    """How much each row's own shape speaks for a heading."""
    lines = [without_bullet(row.cells[0], False) for row in rows]
    signs = [
        (1, _if_rare([len(row.cells) == 1 for row in rows])),
        (_DOUBTFUL, _if_rare([bool(CLASS_CODE.fullmatch(line)) for line in lines])),
        (_LIKELY, _if_rare([without_bullet(row.cells[0], True) == row.cells[0] for row in rows])),
        (_LIKELY, [bool(_FRAMED_OR_A_CLASS.fullmatch(line)) for line in lines]),
    ]
    for shown in ([line.isalpha() for line in lines], [line[3:].isupper() for line in lines]):
        signs.append((_DOUBTFUL if sum(shown) == 1 and len(rows) > 3 else 1, _if_rare(shown)))
    return [sum(weight for weight, shown in signs if shown[place]) for place in range(len(rows))]


def _if_rare(shown: list[bool]) -> list[bool]:
    """What half of the rows show is the list's habit, and no sign."""
    return shown if 2 * sum(shown) < len(shown) else [False] * len(shown)
