"""Before a move, asks the tables involved which card they have reached."""

from PySide6.QtWidgets import QGridLayout, QWidget

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.floor import ConfirmMoves, MovePlayer
from fermipoker.desk.directions import tables_to_ask
from fermipoker.gui.link import Link
from fermipoker.gui.widgets.controls import Number
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, column, form, scrolling
from fermipoker.gui.widgets.text import label


def move_players(parent: QWidget, link: Link, command: ConfirmMoves | MovePlayer) -> None:
    event = link.state
    if isinstance(command, MovePlayer):
        origin = event.floor.seats.get(command.player, command.to)
        touched = {origin.table, command.to.table}
    else:
        moves = event.proposed_moves().moves
        touched = {seat.table for move in moves for seat in (move.origin, move.to)}
    tables = tables_to_ask(event, touched)
    if tables and not link.desk.objections(command):
        CardsDialog(parent, link, tables, command).open()
    else:
        link.do(command)


class CardsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        link: Link,
        tables: list[int],
        then: ConfirmMoves | MovePlayer | None = None,
    ) -> None:
        super().__init__(parent, "Which card did they open last?", "Move" if then else "Note")
        self._link, self._then = link, then
        deck, grid = link.state.deck, QGridLayout()
        grid.setHorizontalSpacing(24)
        self._cards = {t: Number(0, len(deck.questions), deck.opened(t)) for t in tables}
        across = min(4, len(tables))
        for index, (table, card) in enumerate(self._cards.items()):
            grid.addLayout(form((f"Table {table}", card)), index // across, index % across)
        self._cards[tables[0]].selectAll()
        why = "Nobody may play a question twice, so a table may have to skip some cards."
        fields = scrolling(column(grid, STRETCH)) if len(tables) > 32 else grid
        self.fill(label(why, "muted", wrap=True), fields)
        self.setMinimumWidth(max(420, 170 * across))

    def apply(self) -> None:
        note = NoteCards({table: card.value() for table, card in self._cards.items()})
        self._link.insist(*([note, self._then] if self._then else [note]))
