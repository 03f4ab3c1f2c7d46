"""The list of what needs doing now, each with the button that does it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from fermipoker.desk.agenda import Kind, Task, agenda
from fermipoker.desk.commands.clock import CountAsPause, Resume
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats
from fermipoker.gui.link import Link
from fermipoker.gui.play.card_check import move_players
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.layout import STRETCH, Card, column, row
from fermipoker.gui.widgets.live import View
from fermipoker.gui.widgets.text import label

_WARNINGS = (Kind.GAP, Kind.NOTICE, Kind.LOW_DECK, Kind.LAST_QUESTION)
_MOST_LINES = 200


class Tasks(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._cards: dict[Task, Card] = {}
        self._column = column(gap=0)
        self.setLayout(self._column)

    def refresh(self) -> None:
        """A card stays for as long as its task does, and so does the focus on it."""
        tasks = agenda(self.link.desk)
        for task in self._cards.keys() - tasks:
            card = self._cards.pop(task)
            card.hide()
            self._column.removeWidget(card)
            card.deleteLater()
        for index, task in enumerate(tasks):
            if task not in self._cards:
                self._cards[task] = self._card(task)
                self._column.insertWidget(index, self._cards[task])

    def tick(self) -> None:
        self.refresh()

    def _card(self, task: Task) -> Card:
        card = Card(
            label(task.title, "heading", wrap=True),
            role="notice" if task.kind in _WARNINGS else "accent",
            margin=12,
        )
        lines = list(task.lines[:_MOST_LINES])
        if more := len(task.lines) - len(lines):
            lines.append(f"And {more:,} more, which the big screen shows.")
        if lines:
            card.body.addWidget(label("\n".join(lines), wrap=True))
        if buttons := self._buttons(task.kind):
            # Above a long list, the button stays in sight.
            card.body.insertLayout(1 if len(lines) > 6 else -1, row(*buttons, STRETCH))
        return card

    def _buttons(self, kind: Kind) -> list[QPushButton]:
        link, go = self.link, self.link.page_wanted.emit
        offers: dict[Kind, dict[str, Callable[[], object]]] = {
            Kind.GAP: {"Count it as a pause": self._count_gap, "Play went on": self._forget_gap},
            Kind.ADD_PLAYERS: {"Go to Players": partial(go, "players")},
            Kind.DRAW: {"Draw seats": partial(link.do, DrawSeats())},
            Kind.MOVES: {"Confirm the moves": partial(move_players, self, link, ConfirmMoves())},
            Kind.BREAK_OVER: {"Resume the clock": partial(link.do, Resume())},
            Kind.LAST_QUESTION: {"Stop play and count": partial(link.do, StopPlay())},
            Kind.LOW_DECK: {"Go to Questions": partial(go, "questions")},
            Kind.RESULTS: {"See the results": partial(go, "results")},
        }
        return [
            button(text, work, role="" if index else "primary")
            for index, (text, work) in enumerate(offers.get(kind, {}).items())
        ]

    def _count_gap(self) -> None:
        if self.link.do(CountAsPause(self.link.desk.gap)):
            self._forget_gap()

    def _forget_gap(self) -> None:
        self.link.desk.gap = 0.0
        self.refresh()
