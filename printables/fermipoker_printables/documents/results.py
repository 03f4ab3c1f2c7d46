"""The places, as a list and as certificates."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from fermipoker_printables.drawing import art, flow
from fermipoker_printables.drawing.flow import Column
from fermipoker_printables.drawing.paper import CREDIT, GAME, Page, Paper
from fermipoker_printables.drawing.pen import Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    BODY,
    DISPLAY,
    GREY,
    HEADING,
    LEAD,
    SMALL,
    SUBTITLE,
    TITLE,
    Style,
)
from fermipoker_printables.kit import Part
from fermipoker_words.messages import figure, tr
from fermipoker_words.phrases import ordinal

_PODIUM = 3


@dataclass(frozen=True)
class PrintedStanding:
    name: str
    place: int | None  # equal places are shared; None: no place yet
    chips: int | None = None
    note: str = ""  # "out on question 7"
    table: int | None = None  # where places are given within each table


@dataclass(frozen=True)
class Results(Part):
    for_reading = True

    standings: tuple[PrintedStanding, ...]
    groups: tuple[tuple[str, str, str, str], ...] = ()  # place, group, players and score
    group_rule: str = ""
    notes: tuple[str, ...] = ()

    def pages(self, paper: Paper) -> list[Page]:
        standings = sorted(
            self.standings, key=lambda s: (s.table or 0, s.place is None, s.place or 0)
        )
        holders = Counter((standing.table, standing.place) for standing in standings)
        has_chips = any(standing.chips is not None for standing in standings)

        width, titles = paper.body.width, (tr("Player"), "", tr("Chips") if has_chips else "")
        rows, table = [], None
        for each in standings:
            if each.table != table:
                table = each.table
                rows.append(flow.heading(tr("Table {table}", table=table or 0), width, above=10))
            shared = holders[table, each.place] > 1
            place = f"{ordinal(each.place)}{' =' * shared}" if each.place else "–"
            cells = (place, each.name, each.note, "" if each.chips is None else figure(each.chips))
            leading = each.place is not None and each.place <= _PODIUM and table is None
            style, pad = (SUBTITLE, 8) if leading else (BODY, 4)
            rows.append(flow.row(_columns(titles, width, style), cells, pad))
        foot = tr("{count} player", "{count} players", count=len(standings))
        if any(place and sharing > 1 for (_, place), sharing in holders.items()):
            foot = " · ".join((foot, tr("A place marked = is shared.")))
        notes = [flow.paragraph(note, BODY, width) for note in self.notes]
        players = flow.table(flow.header(_columns(titles, width)), rows)
        blocks = [*notes, *_groups(self, width), *players] if rows else []
        return flow.flow(paper, tr("Results"), blocks, foot=foot)


@dataclass(frozen=True)
class Certificates(Part):
    """A page each for the `first` of the standings. Without a place it is for taking part."""

    standings: tuple[PrintedStanding, ...]
    first: int
    best_estimators: tuple[str, ...] = ()  # who get a page too

    def pages(self, paper: Paper) -> list[Page]:
        holders = Counter((standing.table, standing.place) for standing in self.standings)
        rivals = Counter(standing.table for standing in self.standings)
        best = sorted(self.standings, key=lambda each: (each.place is None, each.place or 0))
        honours = []
        for each in best[: self.first]:
            deed = _deed(each.place, shared=holders[each.table, each.place] > 1)
            honours.append((each.name, deed, _among(rivals[each.table], each.table)))
        among = _among(len(self.standings))
        honours += [
            (name, tr("was the best estimator", context="certificate, after a name"), among)
            for name in self.best_estimators
        ]
        return [partial(_certificate, paper, *honour) for honour in honours]


def _deed(place: int | None, shared: bool) -> str:
    if not place:
        return tr("took part", context="certificate, after a name")
    if shared:
        return tr("shared {place} place", context="certificate, after a name", place=ordinal(place))
    return tr("took {place} place", context="certificate, after a name", place=ordinal(place))


def _among(players: int, table: int | None = None) -> str:
    if table:
        return tr(
            "among the {count} player of table {table} at",
            "among the {count} players of table {table} at",
            context="certificate, before the event’s title",
            count=players,
            table=table,
        )
    return tr(
        "among {count} player at",
        "among {count} players at",
        context="certificate, before the event’s title",
        count=players,
    )


def _columns(titles: tuple[str, str, str], width: float, style: Style = BODY) -> list[Column]:
    """The place, then the name, a remark and a figure under these titles."""
    return [
        Column(tr("Place", context="rank"), 70, style.bold().inked(ACCENT)),
        Column(titles[0], width - 310, style),
        Column(titles[1], 150, BODY.inked(GREY)),
        Column(titles[2], 90, BODY, "right"),
    ]


def _groups(part: Results, width: float) -> list[flow.Block]:
    if not part.groups:
        return []
    columns = _columns((tr("Group"), tr("Players"), tr("Score")), width)
    return [
        flow.heading(tr("By group"), width),
        *flow.table(flow.header(columns), (flow.row(columns, cells) for cells in part.groups)),
        flow.paragraph(part.group_rule, SMALL, width),
        flow.heading(tr("By player"), width),
    ]


def _certificate(paper: Paper, name: str, deed: str, among: str, pen: Pen) -> None:
    border = paper.inside
    pen.box(border, stroke=ACCENT, weight=3, radius=14)
    pen.box(border.inset(7, 7), stroke=ACCENT, weight=0.8, radius=8)
    corners = border.inset(28, 28)
    for x in (corners.x, corners.right):
        for y in (corners.y, corners.bottom):
            art.mark(pen, x, y, 11)
    box = border.inset(50, (border.height - 610) / 2)
    art.mark(pen, box.centre, box.y + 52, 52)
    pen.write(GAME, box.centre, box.y + 130, HEADING.sized(18), "centre")
    # Translators: lines of a certificate: this, a name, "took 1st place", "among 9 players at".
    opening = tr("This is to certify that")
    pen.write(opening, box.centre, box.y + 196, LEAD.inked(GREY), "centre")
    pen.fill(name, box.band(210, 96), DISPLAY, "centre")
    art.bracket(pen, box.centre - 90, box.centre + 90, box.y + 316, 1.6, ACCENT)
    pen.disc(box.centre, box.y + 316, 3.5, ACCENT)
    pen.write(deed, box.centre, box.y + 362, TITLE.inked(ACCENT), "centre", box.width)
    pen.write(among, box.centre, box.y + 394, LEAD.inked(GREY), "centre")
    pen.fill(paper.event, box.band(406, 46), SUBTITLE, "centre")
    pen.fill(paper.date, box.band(452, 22), LEAD, "centre")
    pen.rule(box.centre - 90, box.y + 552, 180, GREY)
    pen.write(tr("Host"), box.centre, box.y + 564, SMALL, "centre")
    pen.write(CREDIT(), box.centre, box.bottom, SMALL, "centre")
