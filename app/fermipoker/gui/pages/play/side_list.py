"""Beside the room: one task in full, a line for each other, and the question above its button.

The task in hand and the question both stand open while both fit. Otherwise the newer one does,
except that nothing folds a question away while it is being played.
"""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from fermipoker.desk.commands.floor import ConfirmMoves
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.card_check import do_after_asking
from fermipoker.gui.pages.play.chip_notes import ChipNotes
from fermipoker.gui.pages.play.folded_tasks import FoldedLine, FoldedTasks
from fermipoker.gui.pages.play.task_card import TaskCard, is_wide
from fermipoker.gui.pages.play.tasks import Tasks
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.chip_planning.planner import Planner
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.shared.question_panel import QuestionPanel, RevealButton, card_led_from_here
from fermipoker.gui.widgets.controls import action
from fermipoker.gui.widgets.layout import STRETCH, clear, column, panel, scrolling
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.system_keys import confirm_moves_keys
from fermipoker.prompts.task import Task
from fermipoker.tournament.deck import Step
from fermipoker.views.card import CardView
from fermipoker_words.messages import tr

USUAL_WIDTH, _WIDTH_FOR_ONE_TABLE, _WIDTH_FOR_TWO_COLUMNS = 344, 500, 660
_LEAST_ROOM = 440  # the width that is left to the drawing of the room
# A bar that is left to itself narrows the text, which then needs the bar.
_SCROLL_BAR = {
    True: Qt.ScrollBarPolicy.ScrollBarAlwaysOn,
    False: Qt.ScrollBarPolicy.ScrollBarAlwaysOff,
}
_GAP, _NOTES_HEIGHT = 8, 56


class SideList(LiveWidget):
    def __init__(self, session: EventSession, tools: QLayout) -> None:
        super().__init__(session)
        self._source = Tasks(self)
        self._card, self._question = TaskCard(Task("")), QuestionPanel(session)
        self._card_place = column(self._card)
        self._task_area, self._question_area = (
            scrolling(self._card_place),
            scrolling(self._question),
        )
        self._folded, self._folded_question = FoldedTasks(), FoldedLine()
        self._notes = ChipNotes(session)
        self._foot = panel(column(RevealButton(session), tools, gap=_GAP))
        parts = self._task_area, self._folded, self._notes, STRETCH, self._folded_question
        layout = column(*parts, self._question_area, self._foot, gap=_GAP)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self._step: tuple[int, Step] | None = None
        self._tasks: list[Task] = []
        self._known: list[Task] = []  # as they were last arranged
        self._passed: list[Task] = []  # the question went on while these were waiting
        self._chosen: Task | None = None
        self._question_leads = False
        self._arranging = QTimer(self, singleShot=True)
        self._arranging.timeout.connect(self._arrange)
        session.shared(Projector).switched.connect(self._on_change)
        session.shared(PhoneController).updated.connect(self._on_change)
        session.shared(Planner).found.connect(self._on_change)
        confirm = partial(do_after_asking, self, session, ConfirmMoves())
        action(self, tr("Confirm the moves"), confirm, confirm_moves_keys())
        self._folded.pressed.connect(self._source.press)
        self._question.installEventFilter(self)
        self._folded.chosen.connect(self._open_task)
        self._folded_question.clicked.connect(self._open_question)
        self._question_area.verticalScrollBar().rangeChanged.connect(self._show_latest_step)

    def refresh(self) -> None:
        if not self._question.isVisible():  # it is measured while it is folded, too
            self._question.refresh()
        self._tasks = list(self._source.now())
        self._arrange_soon()  # once the question has heard of the change too

    def moment(self) -> object:
        return self._source.moment()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_soon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self._arrange_soon()
        return False

    def _open_task(self, task: Task) -> None:
        self._chosen, self._question_leads = task, False
        self._arrange()

    def _open_question(self) -> None:
        self._question_leads = True
        self._arrange()

    def _arrange_soon(self) -> None:
        if not self._arranging.isActive():  # on Windows, each new start puts it off by a turn
            self._arranging.start()

    def _arrange(self) -> None:
        question = card_led_from_here(self.session.state)
        task = self._task_in_hand(question)
        self._folded_question.set_title(question.heading if question else tr("Questions"))
        self._show(task)
        needed = self._height_of(self._question)
        crowded = task is not None and needed > self._spare() - self._height_of(self._card)
        if crowded and self._question_leads:
            self._show(task := None)
        folded = crowded and task is not None and needed > 0
        self._folded_question.setVisible(folded)
        spare = self._spare() - folded * (self._folded_question.sizeHint().height() + _GAP)
        for area, wanted in (
            (self._task_area, self._height_of(self._card) if task else 0),
            (self._question_area, 0 if folded else needed),
        ):
            area.setFixedHeight(max(0, min(wanted, spare)))
            area.setVerticalScrollBarPolicy(_SCROLL_BAR[wanted > spare])
            spare -= area.height()
        self._question_area.setVisible(needed > 0 and not folded)
        self._notes.setVisible(spare > _NOTES_HEIGHT)

    def _task_in_hand(self, question: CardView | None) -> Task | None:
        """Picks the task to show in full, and notes whether the question goes before it."""
        step = (question.number, question.step) if question else None
        playing = question is not None and Step.ANTES < question.step < Step.ANSWER
        if step != self._step:
            self._step, self._chosen = step, None
            self._passed = self._tasks if playing else []
            self._question_leads = question is not None and question.step is not Step.ANTES
        # A task that was done and is needed again counts as new.
        self._passed = [task for task in self._passed if task in self._tasks]
        self._chosen = self._chosen if self._chosen in self._tasks else None
        waiting = [task for task in self._tasks if task not in self._passed]
        task = self._chosen or max(waiting, key=lambda task: task.urgency, default=None)
        if task is not None and task not in self._known and not playing:
            self._question_leads = False
        self._known = self._tasks
        return task

    def _show(self, task: Task | None) -> None:
        """Shows this task in full and folds the rest. An unchanged card keeps the focus."""
        if task and task != self._card.task:
            clear(self._card_place)
            self._card = TaskCard(task)
            self._card.pressed.connect(self._source.press)
            self._card_place.addWidget(self._card)
        self._card.setVisible(task is not None)
        self._folded.show_tasks([other for other in self._tasks if other != task])
        one_table = len(self.session.state.floor.tables) == 1
        width = _WIDTH_FOR_ONE_TABLE if one_table else USUAL_WIDTH
        if task and is_wide(task) and (page := self.parentWidget()):
            width = max(width, min(_WIDTH_FOR_TWO_COLUMNS, page.width() - _LEAST_ROOM))
        self.setFixedWidth(width)

    def _spare(self) -> int:
        """The height that the task in hand and the question can share."""
        lines = 0 if self._folded.isHidden() else self._folded.sizeHint().height() + _GAP
        return self.height() - self._foot.sizeHint().height() - lines - 2 * _GAP

    def _height_of(self, widget: QWidget) -> int:
        return max(0, widget.heightForWidth(self.maximumWidth()))

    def _show_latest_step(self, _least: int, most: int) -> None:
        self._question_area.verticalScrollBar().setValue(most)
