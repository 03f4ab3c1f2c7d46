"""Who sits where: lists for the door, and tickets to hand out or draw from a hat."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from fermipoker_printables.content import PrintedSeat
from fermipoker_printables.drawing import art, flow
from fermipoker_printables.drawing.flow import Block, Column
from fermipoker_printables.drawing.paper import Page, Paper, cut_outs, cuts_for
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    BODY,
    GREY,
    HEADING,
    LABEL,
    LEAD,
    MM,
    SMALL,
    TINT,
    TITLE,
)
from fermipoker_printables.kit import Part
from fermipoker_words.messages import tr

_TICKET_GRID = (2, 6, 88 * MM, 42 * MM)
_FEW = 24  # up to this many, one column of larger type


@dataclass(frozen=True)
class SeatsByName(Part):
    """In the order given, as are `Tickets`."""

    for_reading = True

    seats: tuple[PrintedSeat, ...]

    def pages(self, paper: Paper) -> list[Page]:
        seats = [seat for seat in self.seats if seat.name]
        across, style, pad = (1, LEAD, 4.5) if len(seats) <= _FEW else (2, BODY, 3.2)
        columns = (
            Column(tr("Name"), flow.column_width(paper, across) - 80, style),
            Column(tr("Table"), 42, style.bold(), "right"),
            Column(tr("Seat"), 38, style, "right"),
        )
        rows = [
            flow.row(columns, (seat.name, str(seat.table), str(seat.seat)), pad) for seat in seats
        ]
        blocks = flow.table(flow.header(columns), rows)
        return flow.flow(paper, tr("Find your seat"), blocks, columns=across)


@dataclass(frozen=True)
class SeatsByTable(Part):
    for_reading = True

    seats: tuple[PrintedSeat, ...]

    def pages(self, paper: Paper) -> list[Page]:
        seats = sorted((s for s in self.seats if s.name), key=lambda seat: (seat.table, seat.seat))
        across, style, pad = (2, LEAD, 5) if len(seats) <= _FEW else (3, BODY, 2.5)
        width = flow.column_width(paper, across)
        columns = (Column("", 28, style.inked(GREY), "right"), Column("", width - 28, style))
        blocks: list[Block] = []
        for table, seated in groupby(seats, lambda seat: seat.table):
            title = flow.row(
                (Column("", width, HEADING),), (tr("Table {table}", table=table),), pad, shaded=True
            )
            rows = [flow.row(columns, (str(seat.seat), seat.name), pad) for seat in seated]
            blocks += flow.together([replace(title, above=12), *rows])
        return flow.flow(paper, tr("Tables"), blocks, columns=across)


@dataclass(frozen=True)
class Tickets(Part):
    seats: tuple[PrintedSeat, ...]

    def pages(self, paper: Paper) -> list[Page]:
        tickets = [partial(_ticket, paper, seat) for seat in self.seats]
        return cut_outs(tickets, paper.grid(*_TICKET_GRID))

    def cuts_and_folds(self, paper: Paper) -> tuple[int, int]:
        return cuts_for(len(self.seats), paper.grid(*_TICKET_GRID)), 0


def _ticket(paper: Paper, seat: PrintedSeat, pen: Pen, cell: Box) -> None:
    box = cell.inset(4 * MM, 4 * MM)
    stub = Box(box.right - 62, box.y, 62, box.height)
    pen.box(stub, TINT, radius=6)
    for top, title, number in ((12, tr("Table"), seat.table), (58, tr("Seat"), seat.seat)):
        pen.write(title, stub.centre, stub.y + top, LABEL, "centre", stub.width - 4)
        pen.fill(str(number), stub.band(top + 4, 31), TITLE, "centre")
    left = Box(box.x, box.y, box.width - 70, box.height)
    art.mark(pen, left.x + 11, left.y + 15, 11)
    pen.fill(paper.event, Box(left.x + 27, left.y - 2, left.width - 27, 34), LABEL)
    if seat.name:
        pen.fill(seat.name, left.band(34, 46), LEAD.bold().sized(18))
    else:
        pen.rule(left.x, left.y + 74, left.width, GREY)
    pen.fill(paper.date if seat.name else tr("Your name"), left.band(78, 22), SMALL)
