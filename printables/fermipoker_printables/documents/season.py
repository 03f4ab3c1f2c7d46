"""A season: each player's points evening by evening, and the evenings themselves."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from math import ceil

from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.flow import Block, Column
from fermipoker_printables.drawing.paper import Page, Paper, Piece
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    BODY,
    GREY,
    LABEL,
    LEAD,
    SMALL,
    WHITE,
    Style,
)
from fermipoker_printables.kit import Part
from fermipoker_words.messages import figure, tr

_PLACE, _NAME = 44, 130
_NARROWEST_CELL, _WIDEST_CELL = 34, 56
_PODIUM = 3


@dataclass(frozen=True)
class SeasonResult:
    points: int
    counts: bool
    won: bool
    held: int
    ranges: int


@dataclass(frozen=True)
class SeasonPlayer:
    place: int
    cells: tuple[str, ...]  # place, name, points, evenings, wins and ranges held
    results: tuple[SeasonResult | None, ...]  # one for each evening; None: not there


@dataclass(frozen=True)
class SeasonTable(Part):
    evenings: tuple[
        tuple[str, ...], ...
    ]  # oldest first: date, title, winners, players, ranges held
    days: tuple[str, ...]  # short enough to head a column
    players: tuple[SeasonPlayer, ...]  # best first
    rule: str  # how points are given
    on_ranges: str  # how to read the share that held; empty without ranges

    def pages(self, paper: Paper) -> list[Page]:
        width, count, with_ranges = paper.body.width, len(self.days), bool(self.on_ranges)
        key = tr("A win is marked dark. Points in brackets don’t count.")
        if with_ranges:
            key = " ".join((key, tr("3/5 means that three of five ranges held the answer.")))
        held = [Column(tr("Ranges that held"), 110, BODY, "right")] * with_ranges
        blocks = [
            flow.paragraph(self.rule, BODY.inked(GREY), width),
            *_standings(self.players, width, held),
            flow.heading(tr("The evenings"), width, above=22),
            *_evenings(self.evenings, width, held),
            flow.paragraph(self.on_ranges, SMALL, width),
        ]
        tables = ceil(count / ((width - _PLACE - _NAME) // _NARROWEST_CELL))
        for number in range(tables if count > 1 else 0):
            blocks.append(flow.heading(tr("Evening by evening"), width, above=22))
            blocks.append(flow.heading(key, width, SMALL, above=2))
            span = range(count * number // tables, count * (number + 1) // tables)
            blocks += _grid(self, span, width)
        return flow.flow(paper, tr("The season"), blocks)


def _standings(players: tuple[SeasonPlayer, ...], width: float, held: list[Column]) -> list[Block]:
    def columns(style: Style) -> list[Column]:
        figures = [Column(tr("Points"), 60, style.bold(), "right")]
        figures += (Column(title, 56, BODY, "right") for title in (tr("Evenings"), tr("Wins")))
        name = width - _PLACE - 6 - sum(column.width for column in figures + held)
        place = Column(tr("Place", context="rank"), _PLACE + 6, style.bold().inked(ACCENT))
        return [place, Column(tr("Player"), name, style), *figures, *held]

    def row(player: SeasonPlayer) -> Block:
        style, pad = (LEAD.bold(), 6) if player.place <= _PODIUM else (BODY, 3)
        return flow.row(columns(style), player.cells, pad)

    return flow.table(flow.header(columns(BODY)), map(row, players))


def _evenings(rows: tuple[tuple[str, ...], ...], width: float, held: list[Column]) -> list[Block]:
    players = Column(tr("Players"), 56, BODY, "right")
    rest = (width - 76 - sum(column.width for column in (players, *held))) / 2
    named = (Column(tr("Date"), 76), Column(tr("Event"), rest), Column(tr("Won by"), rest))
    columns = (*named, players, *held)
    return flow.table(flow.header(columns), (flow.row(columns, cells) for cells in rows))


def _grid(part: SeasonTable, span: range, width: float) -> list[Block]:
    cell = min(_WIDEST_CELL, (width - _PLACE - _NAME) / len(span))
    left = width - cell * len(span)
    named = (
        Column(tr("Place", context="rank"), _PLACE, BODY.bold().inked(ACCENT)),
        Column(tr("Player"), left - _PLACE),
    )
    columns = (*named, Column("", width - left))

    def with_cells(line: Block, pieces: Iterable[Piece]) -> Block:
        cells = flow.across(list(pieces), width - left, line.height, gap=0, above=0)
        return flow.overlaid(line, width, lambda pen, box: cells.draw(pen, box.x + left, box.y))

    def day(words: str, pen: Pen, box: Box) -> None:
        pen.write(words, box.centre, box.middle, LABEL.sized(8), "centre", cell - 2)

    def row(player: SeasonPlayer) -> Block:
        two_lines = any(result and result.ranges for result in player.results)
        line = flow.row(columns, (*player.cells[:2], ""), 7 if two_lines else 3)
        return with_cells(line, (partial(_result, player.results[n]) for n in span))

    days = (partial(day, part.days[n]) for n in span)
    return flow.table(with_cells(flow.header(columns), days), map(row, part.players))


def _result(result: SeasonResult | None, pen: Pen, cell: Box) -> None:
    if result is None:
        pen.write("·", cell.centre, cell.middle, SMALL, "centre")
        return
    y, style = cell.middle - (5 if result.ranges else 0), BODY.sized(9.5)
    if result.won:
        pen.box(Box(cell.centre - 15, y - 6.5, 30, 13), ACCENT, radius=6.5)
        style = style.bold().inked(WHITE)
    elif not result.counts:
        style = style.inked(GREY)
    points = figure(result.points)
    pen.write(points if result.counts else f"({points})", cell.centre, y, style, "centre")
    if result.ranges:
        pen.write(f"{result.held}/{result.ranges}", cell.centre, y + 12, SMALL.sized(8), "centre")
