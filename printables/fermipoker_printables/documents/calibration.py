"""A report for each player: how often their ranges held, how wide they were, how they leaned."""

from dataclasses import dataclass
from functools import partial

from fermipoker_printables.drawing import art, flow
from fermipoker_printables.drawing.flow import Block
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    BODY,
    GREY,
    INK,
    LABEL,
    RULE,
    SMALL,
    TINT,
    TITLE,
)
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, figure, tr

Tile = tuple[str, str, str]  # a title, a figure, and what it rests on

_DECADES = 3  # shown on each side of the answer
_LABELS = 200
_VERDICTS = 56
_ENOUGH = 10
_ADVICE = Message(
    "You are well calibrated if you are right about as often as you expect to be, which need not "
    "be always: the game rewards a bold guess. If your misses surprise you, allow for more "
    "doubt. If most fall on one side, move your next first guess the other way."
)


@dataclass(frozen=True)
class PrintedGuess:
    question: str
    # In factors of ten from the answer, and the same for a single number. None: there is no ratio.
    ends: tuple[float, float] | None
    held: bool
    verdict: str
    lines: tuple[tuple[str, str], ...]  # beside the plot, as in ("You wrote:", "2 to 5 km")


@dataclass(frozen=True)
class Guesser:
    name: str
    guesses: tuple[PrintedGuess, ...]
    tiles: tuple[Tile, ...]
    hints: str = ""  # what they did to these guesses, which are the last ones


@dataclass(frozen=True)
class CalibrationReports(Part):
    players: tuple[Guesser, ...]

    def pages(self, paper: Paper) -> list[Page]:
        return [page for player in self.players for page in _report(player, paper)]


def _report(player: Guesser, paper: Paper) -> list[Page]:
    width, guesses = paper.body.width, player.guesses
    basis = [tr("From {count} guess.", "From {count} guesses.", count=len(guesses))]
    if len(guesses) < _ENOUGH:
        basis.append(tr("With so few, luck plays a large part."))
    tiles = [partial(_tile, *tile) for tile in player.tiles]
    blocks = [
        flow.heading(player.name, width, TITLE.inked(ACCENT)),
        flow.paragraph(" ".join(basis), BODY.inked(GREY), width, 2),
        flow.across(tiles, width, 78, gap=10, above=12),
        *([flow.paragraph(player.hints, BODY, width, 10)] if player.hints else []),
        flow.heading(tr("Each guess beside its answer"), width),
        *flow.table(_axis(width), (_plotted(guess, width) for guess in guesses)),
        flow.paragraph(_ADVICE(), BODY, width, 10),
    ]
    foot = tr("Each step is a factor of ten. An arrow means that the guess runs off the scale.")
    return flow.flow(paper, tr("Calibration"), blocks, foot=foot)


def _tile(title: str, shown: str, basis: str, pen: Pen, box: Box) -> None:
    pen.box(box, TINT, radius=6)
    for words, down, style in ((title, 15, LABEL), (shown, 39, TITLE), (basis, 64, SMALL)):
        pen.write(words, box.centre, box.y + down, style, "centre", box.width - 8)


def _across(decades: float, width: float) -> float:
    half = (width - _LABELS - _VERDICTS) / 2 - 12
    return _LABELS + 12 + half * (1 + max(-_DECADES, min(_DECADES, decades)) / _DECADES)


def _axis(width: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        for step in range(-_DECADES, _DECADES + 1):
            label = (
                f"{'÷' if step < 0 else '×'} {figure(10 ** abs(step))}" if step else tr("Answer")
            )
            pen.write(label, x + _across(step, width), y + 7, SMALL if step else LABEL, "centre")
        pen.rule(x, y + 16, width)

    return Block(16, draw, keep=True, above=6)


def _plotted(guess: PrintedGuess, width: float) -> Block:
    question = flow.paragraph(guess.question, SMALL.inked(INK).bold(), width)
    lines = [
        flow.paragraph(words, SMALL.inked(INK), _LABELS - 6, 0, lead) for lead, words in guess.lines
    ]
    height = max(flow.height_of(lines), SMALL.leading)
    held = guess.held

    def draw(pen: Pen, x: float, y: float) -> None:
        question.draw(pen, x, y)
        y += question.height
        middle = y + height / 2
        flow.draw_down(pen, lines, x, y)
        pen.write(
            guess.verdict, x + width, middle, LABEL if held else SMALL, "right", _VERDICTS - 4
        )
        for step in range(-_DECADES, _DECADES + 1):
            across = x + _across(step, width)
            pen.line((across, y), (across, y + height), RULE if step else INK, 0.4 if step else 1)
        if guess.ends is None:
            pen.write(tr("no ratio to this answer"), x + _across(0.1, width), middle, SMALL)
            return
        low, high = guess.ends
        left, right = x + _across(low, width), x + _across(high, width)
        art.bracket(pen, left, right, middle, 2 if held else 1.2, ACCENT if held else GREY)
        if held or low == high:
            pen.disc(x + _across(0, width) if held else left, middle, 3.2, ACCENT if held else GREY)
        if low < -_DECADES:
            pen.write("←", left - 2, middle, SMALL, "right")
        if high > _DECADES:
            pen.write("→", right + 2, middle, SMALL)

    return Block(question.height + height, draw, above=4)
