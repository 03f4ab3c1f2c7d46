"""The list of what needs doing now, each with the button that does it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton

from fermipoker.desk.agenda import Kind, Task, agenda, just_started
from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.clock import CountAsPause, Resume
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.directions import discard_notice, last_card
from fermipoker.desk.end_time import last_question_at
from fermipoker.gui.link import Link
from fermipoker.gui.play.card_check import move_players
from fermipoker.gui.widgets.controls import action, button
from fermipoker.gui.widgets.layout import Card, column
from fermipoker.gui.widgets.live import View
from fermipoker.gui.widgets.task_cards import TaskCards, task_card

_WARNINGS = (
    Kind.GAP,
    Kind.NOTICE,
    Kind.NEW_TABLE,
    Kind.SKIP_CARDS,
    Kind.LOW_DECK,
    Kind.LAST_QUESTION,
)
_ASIDES = (Kind.NEW_TABLE, Kind.SKIP_CARDS)  # whose buttons are not the thing to press
_MOST_LINES = 200


class Tasks(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._cards = TaskCards(self._card)
        self._refreshed_at: object = None
        action(self, "Confirm the moves", self._confirm_moves, "Ctrl+M")
        self.setLayout(column(self._cards))

    def refresh(self) -> None:
        self._refreshed_at = self._moment()
        self._cards.show_tasks(agenda(self.link.desk))

    def tick(self) -> None:
        if self._moment() != self._refreshed_at:
            self.refresh()

    def _moment(self) -> object:
        """All that can change the list while nobody does anything."""
        desk, event = self.link.desk, self.link.state
        deadlines = (event.clock.break_ends, last_question_at(event), event.settings.hard_stop)
        passed = [due is not None and event.clock.now >= due for due in deadlines]
        return desk.gap, desk.backup_fault, just_started(desk), passed

    def _card(self, task: Task) -> Card:
        lines = list(task.lines[:_MOST_LINES])
        if more := len(task.lines) - len(lines):
            lines.append(f"And {more:,} more, which the big screen shows.")
        buttons, warning = self._buttons(task.kind), task.kind in _WARNINGS
        return task_card(task.title, "\n".join(lines), buttons, warning=warning)

    def _buttons(self, kind: Kind) -> list[QPushButton]:
        link, go = self.link, self.link.page_wanted.emit
        offers: dict[Kind, dict[str, Callable[[], object]]] = {
            Kind.GAP: {"Count it as a pause": self._count_gap, "Play went on": self._forget_gap},
            Kind.ADD_PLAYERS: {"Go to Players": partial(go, "players")},
            Kind.DRAW: {"Draw seats": partial(link.do, DrawSeats())},
            Kind.MOVES: {"Confirm the moves": self._confirm_moves},
            Kind.NEW_TABLE: {"Add chairs to the others instead": self._add_chairs},
            Kind.SKIP_CARDS: {"They have": self._note_discards},
            Kind.BREAK_OVER: {"Resume the clock": partial(link.do, Resume())},
            Kind.LAST_QUESTION: {"Stop play and count": partial(link.do, StopPlay())},
            Kind.LOW_DECK: {"Go to Questions": partial(go, "questions")},
            Kind.RESULTS: {"See the results": partial(go, "results")},
        }
        return [
            button(text, work, role="" if index or kind in _ASIDES else "primary")
            for index, (text, work) in enumerate(offers.get(kind, {}).items())
        ]

    def _confirm_moves(self) -> None:
        move_players(self, self.link, ConfirmMoves())

    def _add_chairs(self) -> None:
        event = self.link.state
        floor = replace(event.settings.floor, most_tables=len(event.floor.tables) - 1)
        self.link.do(ChangeSettings(replace(event.settings, floor=floor)), ConfirmMoves())

    def _note_discards(self) -> None:
        event = self.link.state
        tables = [table for table in event.floor.tables if discard_notice(event, table)]
        self.link.do(NoteCards({table: last_card(event, table) for table in tables}))

    def _count_gap(self) -> None:
        if self.link.do(CountAsPause(self.link.desk.gap)):
            self._forget_gap()

    def _forget_gap(self) -> None:
        self.link.desk.forget_gap()
        self.refresh()
