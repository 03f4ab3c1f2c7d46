"""A field for a number or a range, which shows how it is read as it is typed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from fermipoker.gui.widgets.layout import column, row
from fermipoker.gui.widgets.text import Line, set_role, tooltip
from fermipoker.refusal import Refusal
from fermipoker.rules.guesses import read_guess
from fermipoker.rules.numbers import Range
from fermipoker.rules.spelling import range_in_words
from fermipoker.rules.variants import GuessKind

_EXAMPLES = {
    GuessKind.RANGE: "A range, such as 2 to 5 million",
    GuessKind.SINGLE: "A number, such as 3.5 million",
    GuessKind.POWER: "A power of ten, such as 1,000",
}


class NumberField(QWidget):
    """`value` is None while the field is blank or unreadable; `fault` says why it is unreadable.

    The reading stands under the text, or with `beside` to the right of it.
    """

    changed = Signal()

    def __init__(
        self, name: str, kind: GuessKind = GuessKind.SINGLE, *, beside: bool = False
    ) -> None:
        super().__init__()
        self.value: Range | None = None
        self.fault = ""
        self.edit = QLineEdit()
        self.edit.setAccessibleName(name)
        self.edit.textChanged.connect(self._read)
        self.reading = Line(role="good")
        self.setFocusProxy(self.edit)
        if beside:
            self.setLayout(row((self.edit, 1), (self.reading, 1)))
        else:
            self.setLayout(column(self.edit, self.reading, gap=2))
        self.set_kind(kind)

    def set_kind(self, kind: GuessKind) -> None:
        self._kind = kind
        self.edit.setPlaceholderText(_EXAMPLES[kind])
        self._read()

    def _read(self) -> None:
        text, self.value, self.fault = self.edit.text(), None, ""
        try:
            self.value = read_guess(text, self._kind) if text.strip() else None
        except Refusal as refusal:
            self.fault = str(refusal)
        reading = range_in_words(self.value) if self.value else self.fault
        self.reading.setText(reading)
        self.reading.setToolTip(tooltip(reading))
        self.edit.setAccessibleDescription(reading)
        set_role(self.reading, "error" if self.fault else "good")
        self.changed.emit()
