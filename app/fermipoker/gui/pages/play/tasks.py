"""The tasks of the room's agenda, each with the buttons that do it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.clock import CountAsPause, Resume
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.printed_paper import ends_with_its_paper, outdated_decks, tables_without_packs
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.pages.play.task_card import TaskButton, TaskView
from fermipoker.gui.shared.seating.card_check import move_players
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.prompts.agenda import (
    Task,
    TaskKind,
    agenda,
    ending_of_hands,
    just_started,
    seating_to_paper,
)
from fermipoker.prompts.low_cards import low_packs, more_to_print
from fermipoker.prompts.room_reveal import main_press
from fermipoker.prompts.round_flow import end_of_round, stop_and_count
from fermipoker.views.directions import discard_notice
from fermipoker.views.end_time import last_question_at
from fermipoker.views.round_progress import round_is_up, round_opening
from fermipoker_words.messages import tr

Offers = dict[str, Callable[[], object]]  # a card's buttons, the main one first

_WARNINGS = (
    TaskKind.GAP,
    TaskKind.NOTICE,
    TaskKind.NO_PACKS,
    TaskKind.REPRINT,
    TaskKind.SKIP_CARDS,
    TaskKind.LOW_DECK,
    TaskKind.LOW_PAPER,
    TaskKind.LAST_QUESTION,
)
_PLAIN_FROM_THE_TITLE = (TaskKind.BREAK_OVER, TaskKind.LAST_QUESTION)
_READ_ALOUD = (TaskKind.MOVES, TaskKind.NEW_TABLE, TaskKind.ROUND_OPENING)
_MOST_LINES = 200


class FloorTasks:
    def __init__(self, owner: LiveWidget) -> None:
        self._owner, self.session = owner, owner.session

    def now(self) -> Iterator[TaskView]:
        offers, main = self._offers(), main_press(self.session.state)
        for task in _with_new_table_in_its_moves(agenda(self.session.desk)):
            own = offers.get(task.kind, {})
            own.pop(main, None)  # a card does not repeat the main button
            yield _view(task, own)

    def moment(self) -> object:
        """All that can change them while nobody does anything."""
        desk, event = self.session.desk, self.session.state
        deadlines = (event.clock.break_ends, last_question_at(event), event.settings.hard_stop)
        passed = [due is not None and event.clock.now >= due for due in deadlines]
        in_round = round_is_up(event), round_opening(event)
        return desk.gap, desk.backup_fault, just_started(desk), passed, in_round, low_packs(event)

    def confirm_moves(self) -> None:
        move_players(self._owner, self.session, ConfirmMoves())

    def _offers(self) -> dict[TaskKind, Offers]:
        session, go = self.session, self.session.page_wanted.emit
        ending, stop = end_of_round(session.state), stop_and_count(session.state)
        end_round: Offers = {
            ending.words: partial(move_players, self._owner, session, ending.command)
        }
        ended = ending_of_hands(session.state)
        finished: Offers = {tr("They have finished"): partial(session.do, *ended)} if ended else {}
        moves: Offers = {tr("Confirm the moves"): self.confirm_moves}
        chairs: Offers = {tr("Add chairs instead"): self._add_chairs}
        no_pack = tables_without_packs(session.state)
        again: Offers = {tr("Go to Print"): partial(session.print_wanted.emit, "again")}
        squeeze = seating_to_paper(session.state)
        fewer: Offers = {tr("Add chairs instead"): partial(session.do, *squeeze)} if squeeze else {}
        count = end_round if ends_with_its_paper(session.state) else {}
        return {
            TaskKind.NO_PACKS: fewer | again,
            TaskKind.REPRINT: again,
            TaskKind.GAP: {
                tr("Count it as a pause"): self._count_gap,
                tr("Play went on"): self._forget_gap,
            },
            TaskKind.ADD_PLAYERS: {tr("Go to Players"): partial(go, "players")},
            TaskKind.DRAW: {tr("Draw seats"): partial(session.do, DrawSeats())},
            TaskKind.START: {tr("Teach the game"): session.shared(Projector).teach},
            TaskKind.MOVES: moves,
            TaskKind.NEW_TABLE: chairs | moves | again if no_pack else moves | chairs,
            TaskKind.MOVES_WAIT: finished,
            TaskKind.HANDS_WAIT: finished,
            TaskKind.SKIP_CARDS: {
                tr("They have", context="confirms that tables skipped cards"): self._note_discards
            },
            TaskKind.BREAK_OVER: {tr("Resume the clock"): partial(session.do, Resume())},
            TaskKind.LAST_QUESTION: {stop.words: partial(session.do, stop.command)},
            TaskKind.ROUND: end_round,
            TaskKind.ROUND_OVER: end_round,
            TaskKind.LOW_DECK: {tr("Go to Questions"): partial(go, "questions")},
            TaskKind.LOW_PAPER: {tr("Print more"): self._print_more} | count,
            TaskKind.PHONES: {tr("Go to Phones"): partial(go, "phones")},
            TaskKind.RESULTS: {tr("See the results"): partial(go, "results")},
        }

    def _add_chairs(self) -> None:
        event = self.session.state
        floor = replace(event.settings.floor, most_tables=len(event.floor.tables) - 1)
        self.session.do(ChangeSettings(replace(event.settings, floor=floor)), ConfirmMoves())

    def _print_more(self) -> None:
        """A deck of the host's own, or one that the library can't add to, is left to them."""
        if more := more_to_print(self.session.state):
            self.session.do(*more)
        if outdated_decks(self.session.state):
            self.session.print_wanted.emit("again")
        else:
            self.session.page_wanted.emit("questions")

    def _note_discards(self) -> None:
        event = self.session.state
        tables = [table for table in event.floor.tables if discard_notice(event, table)]
        self.session.do(NoteCards({table: event.last_card(table) for table in tables}))

    def _count_gap(self) -> None:
        if self.session.do(CountAsPause(self.session.desk.gap)):
            self._forget_gap()

    def _forget_gap(self) -> None:
        self.session.desk.forget_gap()
        self._owner.refresh()


def _view(task: Task, offers: Offers) -> TaskView:
    lines = list(task.lines[:_MOST_LINES])
    if more := len(task.lines) - len(lines):
        lines.append(tr("And {count} more, which the big screen shows.", count=more))
    can_wait = task.kind is TaskKind.START  # whose button only teaches the game
    buttons = tuple(
        TaskButton(words, pressed, "" if index or can_wait else "primary")
        for index, (words, pressed) in enumerate(offers.items())
    )
    return TaskView(
        task.title,
        "\n".join(lines),
        buttons,
        is_warning=task.kind in _WARNINGS,
        is_read_aloud=task.kind in _READ_ALOUD,
        can_wait=can_wait,
        has_shortcut=bool(buttons) and task.kind in _PLAIN_FROM_THE_TITLE,
    )


def _with_new_table_in_its_moves(tasks: list[Task]) -> list[Task]:
    """Joins a new table and the moves that fill it into one task, as they are one choice."""
    by_kind = {task.kind: task for task in tasks}
    if TaskKind.NEW_TABLE not in by_kind:
        return tasks
    moves, table = by_kind[TaskKind.MOVES], by_kind[TaskKind.NEW_TABLE]
    both = replace(table, lines=(*moves.lines, *table.lines))
    return [both if task is table else task for task in tasks if task is not moves]
