"""A picture of one showdown, for the rule sheet."""

from math import log10

from fermipoker_printables.content import Rules
from fermipoker_printables.drawing import art
from fermipoker_printables.drawing.flow import Block
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, GREY, INK, LABEL, SMALL, TINT

_HEIGHT = 76
_ANSWER = 60
# The first guess of each kind wins, on the linear and on the log scale alike.
_GUESSES = {
    "range": ((45, 80, "wins"), (20, 100, "wider"), (25, 35, "misses")),
    "single": ((75, 75, "wins"), (30, 30, "further"), (110, 110, "further")),
    "power": ((100, 100, "wins"), (10, 10, "further"), (1, 1, "further")),
}


def figure(rules: Rules, width: float) -> Block:
    guesses = _GUESSES[rules.guess]
    scale = log10 if rules.log_scale else float
    least = scale(min(low for low, _, _ in guesses))
    most = scale(max(high for _, high, _ in guesses))

    def draw(pen: Pen, x: float, y: float) -> None:
        def across(number: int) -> float:
            return x + 30 + (width - 104) * (scale(number) - least) / (most - least)

        pen.box(Box(x, y, width, _HEIGHT), TINT, radius=4)
        pen.write(f"Answer: {_ANSWER}", across(_ANSWER), y + 11, LABEL.inked(INK), "centre")
        pen.line((across(_ANSWER), y + 18), (across(_ANSWER), y + _HEIGHT - 5), INK, 0.8, (2, 2))
        for index, (low, high, verdict) in enumerate(guesses):
            row = y + 28 + index * 17
            style, colour = (SMALL, GREY) if index else (LABEL, ACCENT)
            pen.write(str(low), across(low) - 6, row, style, "right")
            if low == high:
                pen.disc(across(low), row, 3, colour)
            else:
                art.bracket(pen, across(low), across(high), row, 1.1 if index else 1.9, colour)
                pen.write(str(high), across(high) + 6, row, style)
            pen.write(verdict, x + width - 9, row, style, "right")

    return Block(_HEIGHT, draw, above=6)
