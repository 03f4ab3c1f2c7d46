"""Before a move, asks the tables involved which card they have reached."""

from PySide6.QtWidgets import QLayout, QWidget

from fermipoker.desk.commands.arranging import Arrange
from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.cards import NoteCards, Reveal
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.containers import named_fields
from fermipoker.gui.widgets.controls import SpinBox
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, form, row
from fermipoker.gui.widgets.text import label
from fermipoker.prompts.card_check import ask_before
from fermipoker.refusal import Refusal
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed


def do_after_asking(parent: QWidget, session: EventSession, command: Command) -> None:
    """Does any command, after asking the tables whose last card matters to it."""
    if tables := ask_before(session.state, command):
        CardsDialog(parent, session, tables, command).open()
    else:
        session.do(command)


class CardsDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: EventSession, tables: list[int], then: Command | None = None
    ) -> None:
        super().__init__(parent, tr("Which question did they open last?"), tr("Go on"))
        self._session, self._then = session, then
        event, across = session.state, min(4, len(tables))
        self._cards: dict[int, SpinBox] = {}
        for table in tables:
            most, name = len(event.deck_at(table).questions), tr("Table {table}", table=table)
            self._cards[table] = SpinBox(0, most, event.last_card(table), name=name)
        why = tr("Nobody may play a question twice, so a table may have to skip some.")
        fields = named_fields(list(self._cards.values()), across)
        shortcut = [self._all_at_once()] if len(tables) > across else []
        self._warned_of: list[int] = []
        self.fill(label(why, "muted", wrap=True), *shortcut, fields)
        self.setMinimumWidth(max(420, 170 * across))

    def _all_at_once(self) -> QLayout:
        """A field that sets every table's number, but none below what it is known to be."""
        known = {card: card.value() for card in self._cards.values()}

        def spread(number: int) -> None:
            for card, opened in known.items():
                card.setValue(max(number, opened))

        most = SpinBox(0, max(card.maximum() for card in known), min(known.values()))
        most.valueChanged.connect(spread)
        then = label(tr("Then correct those that differ."), "muted")
        name = tr("Most tables", context="label of the number that most of them have")
        return row(form((name, most)), then, STRETCH, gap=12)

    def apply(self) -> None:
        unopened = [table for table, card in self._cards.items() if not card.value()]
        moves_players = self._then and not isinstance(self._then, Arrange)
        if moves_players and unopened and unopened != self._warned_of:
            self._warned_of = unopened
            raise Refusal(
                tr(
                    "So no question has been opened at table {tables}? "
                    "Type its last number, or press “Go on” again if that is so.",
                    "So no question has been opened at tables {tables}? "
                    "Type their last numbers, or press “Go on” again if that is so.",
                    count=len(unopened),
                    tables=listed(map(str, unopened)),
                )
            )
        note = NoteCards({table: card.value() for table, card in self._cards.items()})
        goes_on = self._then and not isinstance(self._then, Reveal)  # which named another card
        self._session.do_or_raise(note, *filter(None, [self._then] if goes_on else []))
