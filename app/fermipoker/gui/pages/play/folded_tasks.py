"""One line for each task that waits behind the one in hand. A click opens it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from fermipoker.gui.icons import icon
from fermipoker.gui.widgets.controls import action, button, drop_down, popup_menu, retitle
from fermipoker.gui.widgets.layout import clear, column, panel, row
from fermipoker.prompts.task import Task
from fermipoker_words.messages import tr

_MOST_LINES = 3


class FoldedLine(QPushButton):
    """A folded task's title, as a button. It ends in an ellipsis where it doesn't fit."""

    def __init__(self, title: str = "", *, warning: bool = False) -> None:
        super().__init__(autoDefault=False)
        self.setProperty("role", "folded")
        self.setProperty("warning", warning)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setIcon(icon("down"))
        self.set_title(title)

    def set_title(self, title: str) -> None:
        room = self.width() - 48
        retitle(self, self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room))
        self.setAccessibleName(title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_title(self.accessibleName())


class FoldedTasks(QWidget):
    chosen = Signal(object)  # a task
    pressed = Signal(object, object)  # a task, and its button

    def __init__(self) -> None:
        super().__init__()
        self._tasks: Sequence[Task] = ()
        self._lines = column(gap=4)
        self.setLayout(self._lines)
        self.hide()

    def show_tasks(self, tasks: Sequence[Task]) -> None:
        """Shows a few lines and a menu of the rest. Tasks with a shortcut come first."""
        tasks = sorted(tasks, key=lambda task: not (task.has_shortcut and task.buttons))
        if tasks == self._tasks:
            return
        self._tasks = tasks
        clear(self._lines)
        count = len(tasks) if len(tasks) <= _MOST_LINES else _MOST_LINES - 1
        lines = [self._line(task) for task in tasks[:count]]
        if rest := tasks[count:]:
            lines.append(self._line_for_the_rest(rest))
        for line in lines:
            self._lines.addWidget(line)
            line.show()  # at once, so that it can be measured
        self.setVisible(bool(tasks))

    def _line(self, task: Task) -> QWidget:
        title = FoldedLine(task.title, warning=task.is_warning)
        title.clicked.connect(lambda: self.chosen.emit(task))
        line = row((title, 1), gap=4)
        for first in task.buttons[:1] if task.has_shortcut else ():
            line.addWidget(button(first.words, partial(self.pressed.emit, task, first)))
        return panel(line)

    def _line_for_the_rest(self, rest: Sequence[Task]) -> QWidget:
        def offer_them() -> None:
            menu = popup_menu(self)
            for task in rest:
                action(menu, task.title, partial(self.chosen.emit, task))
            drop_down(line, menu)

        line = FoldedLine(tr("{count} more", context="tasks", count=len(rest)))
        line.clicked.connect(offer_them)
        return line
