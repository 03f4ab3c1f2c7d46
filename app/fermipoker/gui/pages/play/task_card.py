"""The card that shows a task in full."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton

from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.layout import STRETCH, Panel, row
from fermipoker.gui.widgets.text import label
from fermipoker.prompts.task import Button, Errand, Task
from fermipoker_words.messages import tr

_LINES_IN_A_COLUMN = 17  # as many as fit beside the room on a small laptop
_MOST_LINES = 200


def is_wide(task: Task) -> bool:
    return len(task.lines) > _LINES_IN_A_COLUMN


class TaskCard(Panel):
    pressed = Signal(object, object)  # the task, and its button

    def __init__(self, task: Task) -> None:
        role = "notice" if task.is_warning else "accent"
        super().__init__(label(task.title, "heading", wrap=True), role=role, margin=12)
        self.task, lines = task, list(task.lines[:_MOST_LINES])
        if more := len(task.lines) - len(lines):
            lines.append(tr("And {count} more, which the big screen shows.", count=more))
        if lines:
            half = -(-len(lines) // 2)
            parts = [lines[:half], lines[half:]] if is_wide(task) else [lines]
            labels = [label("\n".join(part), wrap=True) for part in parts]
            for part in labels:
                part.setAlignment(Qt.AlignmentFlag.AlignTop)
            self.body.addLayout(row(*((part, 1) for part in labels), gap=16))
        if buttons := list(map(self._button, task.buttons)):
            # Above a long list, the buttons stay in sight.
            self.body.insertLayout(1 if len(lines) > 6 else -1, row(*buttons, STRETCH))

    def _button(self, offered: Button) -> QPushButton:
        task, press = self.task, partial(self.pressed.emit, self.task, offered)
        leads = offered is task.buttons[0] and offered.errand is not Errand.PUT_OFF
        role = "primary" if leads and not task.can_wait else ""
        result = button(offered.words, press, role=role, tip=offered.why_not)
        result.setAccessibleName(f"{offered.words}: {task.title}")
        result.setEnabled(not offered.why_not)
        return result
