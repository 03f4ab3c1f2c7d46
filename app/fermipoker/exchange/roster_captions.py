"""Finds the lines of a sign-up list that may be headings, by how they differ from the rest."""

import re
from collections.abc import Sequence

from fermipoker.exchange.names import CLASS_CODE, could_be_name, without_bullet
from fermipoker.exchange.table import Row

_FRAMED_OR_A_CLASS = re.compile(r"[-=*_#~]{2}.*|\[.*]|\*.*\*|\d\d? ?[^\W\d]")


def possible_captions(rows: Sequence[Row], at_top: bool) -> dict[int, bool]:
    """By row number, whether each is taken for a heading. None is that could be a person.

    An empty row or cell is no sign by itself, since people leave them anywhere.
    """
    lines = [without_bullet(row.cells[0], False) for row in rows]
    framed = [bool(_FRAMED_OR_A_CLASS.fullmatch(line)) for line in lines]
    numbered = _if_rare([bool(CLASS_CODE.fullmatch(line)) for line in lines])
    bare = _if_rare([without_bullet(row.cells[0], True) == row.cells[0] for row in rows])
    odd = [any(signs) for signs in zip(framed, numbered, bare, strict=True)]
    if at_top and len(rows) > 2:
        first, *others = (" " in line for line in lines)
        stands_apart = not first or rows[1].number > rows[0].number + 1
        odd[0] |= stands_apart and first not in others
    return {
        row.number: framed[place]
        for place, row in enumerate(rows[:-1])
        if odd[place] and len(row.cells) == 1 and could_be_name(row.cells[0])
    }


def _if_rare(shown: list[bool]) -> list[bool]:
    """What half of the rows show is the list's habit, and no sign."""
    return shown if 2 * sum(shown) < len(shown) else [False] * len(shown)
