"""Chip values and the ante schedule, large enough to pin up."""

from collections.abc import Iterator
from functools import partial

from fermipoker_printables.content import Antes, PrintedChip
from fermipoker_printables.documents import wording
from fermipoker_printables.drawing import art, flow
from fermipoker_printables.drawing.flow import Block, Column
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import BODY, GREY, HEADING, LEAD, SUBTITLE, TITLE
from fermipoker_printables.kit import GamePart
from fermipoker_words.messages import figure, tr
from fermipoker_words.phrases import listed


class Chart(GamePart):
    """Chip values and antes, to pin up."""

    def pages(self, paper: Paper) -> list[Page]:
        width, antes = paper.body.width, self.antes
        short = len(antes.levels) <= 9
        lines = len(antes.levels) + sum(level.break_minutes > 0 for level in antes.levels) / 2
        pad = max(3, min(14, (paper.body.height - 230) / max(lines, 1) / 2 - 16))
        colour_ups = any(level.colour_up for level in antes.levels)
        columns = (
            Column(wording.START_TITLE[antes.rise](), 90, SUBTITLE.inked(GREY) if short else LEAD),
            Column(wording.stake_title(self.rules), 210, TITLE if short else LEAD.bold()),
            Column(
                tr("As the level begins") if colour_ups else "",
                width - 300,
                LEAD if short else BODY,
            ),
        )
        blocks = [
            *_chips(self.chips, self.rules.stack, width),
            flow.heading(wording.RISE[antes.rise](), width),
            *flow.table(flow.header(columns), _rows(antes, columns, pad)),
        ]
        title = tr("Chips and blinds") if self.rules.blinds else tr("Chips and antes")
        foot = tr(
            "The last level lasts to the end. To colour up is to trade small chips for larger ones."
        )
        return flow.flow(paper, title, blocks, foot=foot)


def _rows(antes: Antes, columns: tuple[Column, ...], pad: float) -> Iterator[Block]:
    """Each level, and between two levels any break."""
    rest = sum(column.width for column in columns[1:])
    of_break = (Column("", columns[0].width, LEAD), Column("", rest, HEADING))
    minutes = 0  # of the break after the level before
    for level in antes.levels:
        if minutes:
            start = figure(level.start - minutes) if antes.rise == "clock" else ""
            length = tr("Break, {count} minute", "Break, {count} minutes", count=minutes)
            yield flow.row(of_break, (start, length), 3, shaded=True)
        leaving = listed(f"{chip.name} ({figure(chip.value)})" for chip in level.colour_up)
        colour_up = leaving and tr("Colour up {colours}", colours=leaving)
        yield flow.row(columns, (figure(level.start), level.stake, colour_up), pad)
        minutes = level.break_minutes


def _chips(chips: tuple[PrintedChip, ...], stack: int, width: float) -> list[Block]:
    if not chips:
        return []
    across = min(len(chips), 6)
    pieces = [partial(_chip, chip) for chip in chips]
    rows = (pieces[first : first + across] for first in range(0, len(pieces), across))
    return [
        flow.heading(tr("Everyone starts with {chips}", chips=stack), width),
        *(flow.across(row, width * len(row) / across, 122, gap=6, above=8) for row in rows),
    ]


def _chip(chip: PrintedChip, pen: Pen, box: Box) -> None:
    art.chip(pen, box.centre, box.y + 38, 36, chip)
    pen.fill(chip.name, box.band(76, 32), LEAD.bold(), "centre")
    each = tr("{count} each", context="chips for each player", count=chip.each)
    share = each if chip.each else tr("from the bank")
    pen.write(share, box.centre, box.y + 111, BODY.inked(GREY), "centre", box.width)
