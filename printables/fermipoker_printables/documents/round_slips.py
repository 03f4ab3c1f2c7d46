"""A table's slip for Rounds: each stack after each round, and the totals for the host.

It has the table's number and code as well, and so saves the sheet that they would take.
"""

from dataclasses import dataclass
from functools import partial

from fermipoker_printables.content import PrintedTable
from fermipoker_printables.documents.table_pieces import table_code
from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.flow import Block, Column
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import BODY, DISPLAY, LEAD, SMALL
from fermipoker_printables.kit import Part
from fermipoker_words.messages import Message, tr

_ROUNDS_A_SHEET = 7
_SPARE_ROWS = 1  # for somebody who comes late
_NAME_WIDTH, _ROW_HEIGHT = 130, 52
_SIGN_HEIGHT, _CODE_SIZE = 140, 100


@dataclass(frozen=True)
class RoundSlips(Part):
    """A sheet for each table, on which it notes the stacks after every round."""

    tables: tuple[PrintedTable, ...]
    rounds: int
    questions: int  # in a round
    stack: int
    seats: int

    def pages(self, paper: Paper) -> list[Page]:
        rounds = range(1, self.rounds + 1)
        return [
            partial(_sheet, self, table, rounds[first : first + _ROUNDS_A_SHEET], paper)
            for table in self.tables
            for first in range(0, self.rounds, _ROUNDS_A_SHEET)
        ]


def _sheet(part: RoundSlips, table: PrintedTable, rounds: range, paper: Paper, pen: Pen) -> None:
    paper.frame(pen, tr("Points"), tr("Only the totals go to the host, at the end."))
    _sign(pen, table, paper.body.band(0, _SIGN_HEIGHT))
    body, chips = paper.body.band(_SIGN_HEIGHT, paper.body.height - _SIGN_HEIGHT), part.stack
    steps = (
        tr(
            "When a round ends, everybody counts their chips. Write each stack in that round's "
            "column."
        ),
        tr(
            "Add up the column: it must come to {chips} for each player. If not, count again.",
            chips=chips,
        ),
        tr("Share the chips out again, so that everybody has {chips}.", chips=chips),
        tr("After the last round, add up each row and bring this sheet to the host."),
    )
    how = flow.numbered(steps, BODY, body.width, 6)
    grid = _grid(part, table, rounds, body.width, body.height - flow.height_of(how) - 8)
    flow.draw_down(pen, [*how, *grid], body.x, body.y)


def _grid(
    part: RoundSlips, table: PrintedTable, rounds: range, width: float, room: float
) -> list[Block]:
    """A row for each player, and one for the sums with what they must come to."""
    # The title of each column, and how many stacks make up a cell.
    sums = [(tr("Round {number}", number=n), _questions(part, n), 1) for n in rounds]
    if rounds[-1] == part.rounds:
        sums.append((tr("Total"), "", part.rounds))
    each, players = (width - _NAME_WIDTH) / len(sums), len(table.names)
    columns = [Column("\n".join((tr("Name"), tr("in seat order"))), _NAME_WIDTH, LEAD)]
    columns += (Column(f"{title}\n{note}", each, SMALL, "centre") for title, note, _ in sums)
    due = Message("{count} player: {chips}", "{count} players: {chips}")
    dues = [
        due(count=players, chips=stacks * part.stack * players) for *_, stacks in sums if players
    ]
    names = [*table.names, *[""] * max(_SPARE_ROWS, part.seats - players)]
    names.append(tr("Together", context="the sum of a column"))
    header, foot = flow.header(columns), [flow.row(columns, ["", *dues])] if dues else []
    height = min(_ROW_HEIGHT, (room - flow.height_of([header, *foot])) / len(names))
    return flow.table(header, [*(flow.boxes(columns, [name], height) for name in names), *foot])


def _sign(pen: Pen, table: PrintedTable, box: Box) -> None:
    pen.write(
        tr("Table {table}", table=table.number),
        box.x,
        box.y + 56,
        DISPLAY.sized(84),
        room=box.width - _CODE_SIZE - 30,
    )
    if table.url:
        code = Box(box.right - _CODE_SIZE - 10, box.y, _CODE_SIZE, _CODE_SIZE)
        table_code(pen, code, table.url, SMALL, 6)


def _questions(part: RoundSlips, number: int) -> str:
    first, last = (number - 1) * part.questions + 1, number * part.questions
    return (
        tr("question {number}", number=last)
        if first == last
        else tr("questions {first}–{last}", first=first, last=last)
    )
