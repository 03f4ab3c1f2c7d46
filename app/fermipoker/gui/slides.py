"""How far the host has come in teaching the game from the big screen."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from fermipoker.gui.session import EventSession
from fermipoker.views.stakes import stake_if_any
from fermipoker_words.messages import Message, tr


class Slide(Enum):
    FERMI = Message("Who Fermi was")
    PROBLEM = Message("A question")
    ESTIMATE = Message("Break it down")
    STEPS = Message("How a question goes")
    TURN = Message("On your turn")
    ANTES = Message("A sample hand")
    BET = Message("The first bet")
    RAISE = Message("A hint, and a raise")
    ANSWER = Message("The answer")
    SHOWDOWN = Message("The showdown")
    STACK = Message("Your chips")


_ORDER = list(Slide)


class Slides(QObject):
    """Got from `session.shared`. While one is up, the reveal key turns slides and not cards."""

    changed = Signal()

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._session = session
        self.current: Slide | None = None

    @property
    def next_press(self) -> str:
        coming = self._beside(1)
        return tr("Next slide: {title}", title=coming.value) if coming else tr("End the slides")

    def begin(self) -> None:
        self._show(_ORDER[0])

    def end(self) -> None:
        self._show(None)

    def forward(self) -> None:
        self._show(self._beside(1))

    def back(self) -> None:
        self._show(self._beside(-1) or self.current)

    def _beside(self, by: int) -> Slide | None:
        index = _ORDER.index(self.current) + by if self.current else -1
        last = _ORDER[-1] if stake_if_any(self._session.state) else Slide.STEPS  # betting follows
        return _ORDER[index] if 0 <= index <= _ORDER.index(last) else None

    def _show(self, slide: Slide | None) -> None:
        if slide is not self.current:
            self.current = slide
            self.changed.emit()
