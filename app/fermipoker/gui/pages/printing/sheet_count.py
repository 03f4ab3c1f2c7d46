"""How much paper and work an order takes, worked out in the background."""

from collections import Counter

from PySide6.QtCore import Signal

from fermipoker.gui.paper_size import PAPERS
from fermipoker.gui.threads import Job
from fermipoker.gui.widgets.text import ElidedLabel, set_role, tooltip
from fermipoker.paper.pdf_job import Effort, effort_of
from fermipoker_printables.kit import Kit
from fermipoker_words.messages import Message, tr

_ON_BOTH_SIDES = Message(
    "{count} sheet of {paper} on both sides: {work}",
    "{count} sheets of {paper} on both sides: {work}",
)
_ON_ONE_SIDE = Message(
    "{count} sheet of {paper} on one side: {work}", "{count} sheets of {paper} on one side: {work}"
)


class SheetCount(ElidedLabel):
    counted = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Counting the sheets…"), "muted")
        self.caution = ""  # about names that can't be printed in full
        self.sheets = Counter[Message]()  # by the title of the document
        self._kit: Kit | None = None
        self._job = Job(self, lambda result: self._show(*result), self._refuse)

    def count(self, kit: Kit) -> None:
        if kit != self._kit:
            self._kit = kit
            self._job.start(lambda: (kit, effort_of(kit)))

    def _show(self, kit: Kit, effort: Effort) -> None:
        self.sheets, self.caution = effort.sheets_by_title, effort.caution
        self.counted.emit()
        if not kit.parts:
            self._say(tr("Tick what you want to print."), "muted")
            return
        total = _ON_BOTH_SIDES if kit.double_sided else _ON_ONE_SIDE
        self._say(
            total(count=effort.sheets, paper=PAPERS[kit.paper], work=effort.handwork), "heading"
        )

    def _refuse(self, reason: str) -> None:
        self.sheets, self.caution = Counter(), ""
        self.counted.emit()
        self._say(reason, "error")

    def _say(self, text: str, role: str) -> None:
        self.setText(text)
        self.setToolTip(tooltip(text) if role == "error" else "")
        set_role(self, role)
