"""The rules of this event on exactly one page: what a newcomer needs, then the fine points."""

from dataclasses import replace
from functools import partial
from itertools import product
from math import ceil

from fermipoker_printables.content import PrintedChip, Rules
from fermipoker_printables.documents import rule_text, wording
from fermipoker_printables.documents.showdown_figure import showdown_figure
from fermipoker_printables.drawing import art, flow, text
from fermipoker_printables.drawing.flow import Block
from fermipoker_printables.drawing.paper import CREDIT, Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    BODY,
    HEADING,
    INK,
    LABEL,
    SMALL,
    TINT,
    WHITE,
    Style,
)
from fermipoker_printables.errors import PrintError
from fermipoker_printables.kit import GamePart
from fermipoker_words.messages import figure, tr

# Type sizes to try in turn: of what a newcomer needs, and of the fine points.
_SIZES = ((13, 8.5), (12, 8.5), (12, 8), (11.5, 8), (11, 8), (10, 8))
_LAST_SIZES = ((9.5, 7.5), (9, 7))  # for many variants at once, in a language that runs long
_SMALLEST_HEADED = 11.5
_COLUMNS, _GUTTER = 3, 12
_MOST_ANTE_ROWS = (3, 2, 1)
_SECTION_GAP = 7
_ANTE_ROW = 28
_TITLES = 68  # width of the titles beside the antes


class RuleSheet(GamePart):
    for_reading = True

    def pages(self, paper: Paper) -> list[Page]:
        blocks = _fitted(self, paper)
        ours = tr("* This program’s ruling, where the original rules are silent.")

        def page(pen: Pen) -> None:
            paper.frame(pen, tr("How to play Fermi Poker"), CREDIT(), ours)
            flow.draw_down(pen, blocks, paper.body.x, paper.body.y - 2)

        return [page]


def _fitted(part: RuleSheet, paper: Paper) -> list[Block]:
    """The largest type that fits. Crowded, it loses its headings, some antes, then its picture."""
    width = paper.body.width
    usual = product((True, False), _MOST_ANTE_ROWS, _SIZES)
    for pictured, rows, (large, fine) in (*usual, *product([False], [1], _LAST_SIZES)):
        blocks = [
            *_essentials(part.rules, width, large, pictured=pictured),
            *_antes(part, width, rows),
            *_chips(part, width),
            _fine_points(part.rules, width, fine),
        ]
        if (spare := paper.body.height - flow.height_of(blocks)) >= 0:
            return _aired(blocks, spare)
    raise PrintError(
        tr("The names of the chip colours are too long for the rule sheet. Shorten them.")
    )


def _aired(blocks: list[Block], spare: float) -> list[Block]:
    """Shares the room that is left among the gaps between sections."""
    gaps = [block for block in blocks[1:] if block.above >= _SECTION_GAP]
    extra = min(12, spare / len(gaps))
    return [replace(each, above=each.above + extra) if each in gaps else each for each in blocks]


def _essentials(rules: Rules, width: float, size: float, *, pictured: bool) -> list[Block]:
    """All that a newcomer needs to play the first question."""
    style = Style(BODY.font, size, spacing=1.22)

    steps = [partial(_step, number, *step) for number, step in enumerate(rule_text.steps(rules), 1)]

    def section(title: str, words: str) -> list[Block]:
        if size < _SMALLEST_HEADED or not pictured:
            return [flow.paragraph(words, style, width, _SECTION_GAP, f"{title}.")]
        heading = flow.heading(title, width, HEADING.sized(size + 2.5), _SECTION_GAP)
        return [heading, flow.paragraph(words, style, width, 0)]

    return [
        flow.paragraph(rule_text.summary(rules), style, width),
        flow.across(steps, width, 36, gap=4, above=_SECTION_GAP),
        *section(tr("On your turn"), rule_text.turn_order(rules)),
        _actions(rules, width, size),
        *section(tr("Who wins the chips"), rule_text.who_wins(rules)),
        *([showdown_figure(rules, width)] if pictured else []),
        *(
            flow.paragraph(rule, style, width, _SECTION_GAP, lead)
            for lead, rule in rules.course.points[:1]
        ),
    ]


def _step(number: int, name: str, action: str, pen: Pen, box: Box) -> None:
    pen.box(box, TINT, radius=5)
    pen.disc(box.x + 12, box.y + 12, 6.5, ACCENT)
    pen.write(str(number), box.x + 12, box.y + 12, LABEL.inked(WHITE), "centre")
    pen.write(name, box.x + 22, box.y + 12, BODY.bold().sized(11), room=box.width - 25)
    pen.write(action, box.x + 6, box.y + 27, BODY.sized(10), room=box.width - 10)


def _actions(rules: Rules, width: float, size: float) -> Block:
    actions = rule_text.actions(rules)
    each, style = (width + 5) / len(actions), Style(BODY.font, min(size - 1, 10), spacing=1.2)
    title = HEADING.sized(size + 2).inked(INK)
    meanings = {name: text.wrap(meaning, style, each - 14) for name, meaning in actions}
    height = size + 14 + max(lines.height for lines in meanings.values())

    def draw(name: str, pen: Pen, box: Box) -> None:
        pen.box(box, stroke=ACCENT, weight=1, radius=5)
        pen.write(name, box.x + 6, box.y + size / 2 + 5, title, room=each - 16)
        pen.lines(meanings[name], box.x + 6, box.y + size + 9)

    return flow.across([partial(draw, name) for name in meanings], width, height, gap=5, above=5)


def _fine_points(rules: Rules, width: float, size: float) -> Block:
    each, style = (width + _GUTTER) / _COLUMNS, Style(BODY.font, size, spacing=1.16)
    blocks = [flow.heading(tr("Fine points, for when they come up"), each, HEADING.sized(size + 1))]
    blocks += [
        flow.paragraph(rule, style, each - _GUTTER, 2.5, lead)
        for lead, rule in rule_text.fine_points(rules)
    ]
    columns = flow.evenly(blocks, _COLUMNS)

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.rule(x, y, width, ACCENT, 1)
        for index, column in enumerate(columns):
            flow.draw_down(pen, column, x + index * each, y + 5)

    return Block(max(map(flow.height_of, columns)) + 5, draw, above=_SECTION_GAP)


def _caption(title: str, note: str, width: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        pen.write(title, x, y + 7, HEADING.sized(11), room=_TITLES - 4)
        pen.write(note, x + _TITLES, y + 7.5, SMALL.inked(INK), room=width - _TITLES)

    return Block(14, draw, above=_SECTION_GAP)


def _antes(part: RuleSheet, width: float, most_rows: int) -> list[Block]:
    antes, title = part.antes, wording.stake_title(part.rules)
    cells = [(figure(level.start), level.stake) for level in antes.levels]
    if not cells:
        return []
    widest = max(text.width(words, BODY.bold()) for cell in cells for words in cell) + 8
    across = int((width - _TITLES) // widest)
    rows = min(most_rows, ceil(len(cells) / across))
    across = min(across, ceil(len(cells) / rows))
    each = (width - _TITLES) / across
    breaks = antes.rise == "clock" and any(level.break_minutes for level in antes.levels)
    rises = wording.RISE[antes.rise]()
    if breaks:
        rises = tr("The level rises by the clock, breaks included.")
    notes = [rises if len(cells) > 1 else "", tr("A question that has begun keeps its level.")]
    if (more := len(cells) - rows * across) > 0:
        notes.append(tr("The chart has {count} more.", context="levels", count=more))

    def line(shown: list[tuple[str, str]]) -> Block:
        def draw(pen: Pen, x: float, y: float) -> None:
            pen.box(Box(x, y, width, 13), TINT)
            pen.rule(x, y + _ANTE_ROW, width)
            pen.write(wording.START_TITLE[antes.rise](), x + 4, y + 6.5, SMALL, room=_TITLES - 6)
            pen.write(title, x + 4, y + 20.5, SMALL)
            for index, (start, stake) in enumerate(shown):
                centre = x + _TITLES + (index + 0.5) * each
                pen.write(start, centre, y + 6.5, SMALL.inked(INK), "centre")
                pen.write(stake, centre, y + 20.5, BODY.bold(), "centre")

        return Block(_ANTE_ROW, draw, above=2)

    lines = [line(cells[row * across : (row + 1) * across]) for row in range(rows)]
    return [_caption(title, " ".join(notes), width), *lines]


def _chips(part: RuleSheet, width: float) -> list[Block]:
    chips, note = part.chips, tr("Everyone starts with {chips}.", chips=part.rules.stack)
    if not chips:
        return [_caption(tr("Chips"), note, width)]
    note = " ".join((note, tr("Bet in multiples of the smallest chip in play.")))
    across = ceil(len(chips) / ceil(len(chips) / 6))
    each = width / max(across, 4)

    def line(shown: tuple[PrintedChip, ...]) -> Block:
        def draw(pen: Pen, x: float, y: float) -> None:
            for index, chip in enumerate(shown):
                left = x + index * each
                art.chip(pen, left + 14, y + 14, 14, chip)
                flow.draw_down(pen, labels[index], left + 32, y + 2)

        labels = [_chip_label(chip, each - 34) for chip in shown]
        return Block(max(28, *(flow.height_of(label) + 2 for label in labels)), draw, above=3)

    lines = [line(chips[first : first + across]) for first in range(0, len(chips), across)]
    return [_caption(tr("Chips"), note, width), *lines]


def _chip_label(chip: PrintedChip, width: float) -> list[Block]:
    worth = f"{figure(chip.each)} × {figure(chip.value)}" if chip.each else figure(chip.value)
    return [
        flow.paragraph(chip.name, LABEL.inked(INK), width),
        flow.paragraph(worth, SMALL, width, above=0),
    ]
