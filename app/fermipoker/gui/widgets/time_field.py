"""A field for a time of day, typed in any usual way."""

import re
from datetime import time

from PySide6.QtCore import Signal

from fermipoker.gui.widgets.controls import LineField
from fermipoker_words.messages import tr

_TIME = r"([0-9]{1,2}?)(?:[:.h ]?([0-5][0-9]))?h? ?(?:([ap])\.?m?\.?)?"


def read_time(text: str) -> time | None:
    """Reads a time such as 21:00, 21.00, 2100, 21h or 9 pm."""
    found = re.fullmatch(_TIME, text.strip().lower())
    if not found:
        return None
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if hour > (12 if half else 24):
        return None
    return time(hour % 12 + 12 * (half == "p") if half else hour % 24, minute)


class TimeField(LineField):
    """It may be left empty, which `blank` puts in a word. What can't be read springs back."""

    entered = Signal(object)  # a datetime.time that the user has typed, or None
    refused = Signal(str)

    def __init__(self, name: str, blank: str) -> None:
        super().__init__(blank)
        self.setAccessibleName(name)
        self.setFixedWidth(max(66, self.fontMetrics().horizontalAdvance(blank) + 26))
        self.typed.connect(self._read)
        self._value: time | None = None

    def show_time(self, value: time | None) -> None:
        self._value = value
        self.show_text("" if value is None else f"{value:%H:%M}")

    def _read(self, typed: str) -> None:
        value = read_time(typed)
        if typed and value is None:
            self.show_time(self._value)
            # Translators: keep the form 21:00. Only the English am and pm are understood.
            self.refused.emit(
                tr("“{typed}” is not a time of day. Write 21:00 or 9 pm.", typed=typed[:20])
            )
        else:
            self.show_time(value)
            self.entered.emit(value)
