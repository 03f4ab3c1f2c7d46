"""A season: each player's points evening by evening, and the evenings themselves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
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
    PALE,
    SMALL,
    TINT,
    WHITE,
    Style,
)
from fermipoker_printables.kit import Part
from fermipoker_words.messages import figure, tr
from fermipoker_words.phrases import ordinal, percent

_PLACE, _NAME = 44, 130
_NARROWEST_CELL, _WIDEST_CELL = 34, 56
_PODIUM = 3
_BAR = 60


@dataclass(frozen=True)
class SeasonEvening:
    date: str
    day: str  # short enough to head a column
    title: str
    players: int
    winners: str
    held: int
    ranges: int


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
    name: str
    points: int
    held: str  # of all their ranges, in words
    results: tuple[SeasonResult | None, ...]  # one for each evening; None: not there


@dataclass(frozen=True)
class SeasonTable(Part):
    evenings: tuple[SeasonEvening, ...]  # oldest first
    players: tuple[SeasonPlayer, ...]  # best first
    rule: str  # how points are given
    on_ranges: str  # how to read the share that held

    def pages(self, paper: Paper) -> list[Page]:
        width, count = paper.body.width, len(self.evenings)
        with_ranges = any(evening.ranges for evening in self.evenings)
        key = tr("A win is marked dark. Points in brackets don’t count.")
        if with_ranges:
            key = " ".join((key, tr("3/5 means that three of five ranges held the answer.")))
        blocks = [
            flow.paragraph(self.rule, BODY.inked(GREY), width),
            *_standings(self.players, width, with_ranges),
            flow.heading(tr("The evenings"), width, above=22),
            *_evenings(self.evenings, width, with_ranges),
            *[flow.paragraph(self.on_ranges, SMALL, width)] * with_ranges,
        ]
        tables = ceil(count / ((width - _PLACE - _NAME) // _NARROWEST_CELL))
        for number in range(tables if count > 1 else 0):
            blocks.append(flow.heading(tr("Evening by evening"), width, above=22))
            blocks.append(replace(flow.paragraph(key, SMALL, width, 2), keep=True))
            blocks += _grid(
                self, range(count * number // tables, count * (number + 1) // tables), width
            )
        return flow.flow(paper, tr("The season"), blocks)


def _standings(players: tuple[SeasonPlayer, ...], width: float, with_ranges: bool) -> list[Block]:
    def columns(style: Style) -> list[Column]:
        figures = [Column(tr("Points"), 60, style.bold(), "right")]
        figures += (Column(title, 56, BODY, "right") for title in (tr("Evenings"), tr("Wins")))
        figures += [Column(tr("Ranges that held"), 110, BODY, "right")] * with_ranges
        name = width - _PLACE - 6 - sum(column.width for column in figures)
        place = Column(tr("Place", context="rank"), _PLACE + 6, style.bold().inked(ACCENT))
        return [place, Column(tr("Player"), name, style), *figures]

    def row(player: SeasonPlayer) -> Block:
        own = list(filter(None, player.results))
        figures = (player.points, len(own), sum(result.won for result in own))
        cells = [ordinal(player.place), player.name, *map(figure, figures)]
        style, pad = (LEAD.bold(), 6) if player.place <= _PODIUM else (BODY, 3)
        return flow.row(columns(style), cells + [player.held] * with_ranges, pad)

    return flow.table(flow.header(columns(BODY)), map(row, players))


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
        line = flow.row(columns, (ordinal(player.place), player.name, ""), 7 if two_lines else 3)
        return with_cells(line, (partial(_result, player.results[n]) for n in span))

    days = (partial(day, part.evenings[n].day) for n in span)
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


def _evenings(evenings: tuple[SeasonEvening, ...], width: float, with_ranges: bool) -> list[Block]:
    held = _BAR + 50 if with_ranges else 12
    rest = (width - 76 - 56 - held) / 2
    columns = (
        Column(tr("Date"), 76),
        Column(tr("Event"), rest),
        Column(tr("Won by"), rest),
        Column(tr("Players"), 56, BODY, "right"),
        Column(tr("Ranges that held") if with_ranges else "", held, BODY, "right"),
    )
    return flow.table(flow.header(columns), (_evening(one, columns, width) for one in evenings))


def _evening(evening: SeasonEvening, columns: tuple[Column, ...], width: float) -> Block:
    share = evening.held / evening.ranges if evening.ranges else None
    cells = (evening.date, evening.title, evening.winners, figure(evening.players))
    line = flow.row(columns, (*cells, "" if share is None else percent(share)))

    return line if share is None else flow.overlaid(line, width, partial(_bar, share))


def _bar(share: float, pen: Pen, line: Box) -> None:
    bar = Box(line.right - _BAR - 36, line.middle - 4, _BAR, 8)
    pen.box(bar, TINT, PALE, 0.4)
    pen.box(replace(bar, width=_BAR * share), ACCENT)
