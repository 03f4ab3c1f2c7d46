"""The two keys that run the room, wherever they are pressed: reveal, and pause."""

from math import inf
from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from fermipoker.desk.commands.cards import CoverStep
from fermipoker.desk.commands.clock import Pause, Resume, Start
from fermipoker.gui.session import EventSession
from fermipoker.gui.slides import Slides
from fermipoker.prompts.room_reveal import coming_press, next_press, review_press, why_nothing_comes
from fermipoker.tournament.event import Phase

QUIET_SECONDS = 0.9


class RemoteControl(QObject):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._session = session
        self._slides = session.shared(Slides)
        self._last_press = -inf

    @property
    def next_words(self) -> str:
        """What the reveal key would do now. Empty if nothing."""
        return self._slides.next_press if self._slides.current else next_press(self._session.state)

    def reveal(self) -> None:
        """One step for a burst of presses, however long: some clickers repeat while held."""
        event = self._session.state
        quiet, self._last_press = abs(event.clock.now - self._last_press), event.clock.now
        if self._slides.current:
            self._slides.forward()
        elif quiet < QUIET_SECONDS:
            return
        elif press := coming_press(event):
            # Late, as it loads the planner.
            from fermipoker.gui.card_check import do_after_asking

            do_after_asking(cast(QWidget, self._session.parent()), self._session, press.command)
        else:
            self._session.refused.emit(why_nothing_comes(event))

    def back(self) -> None:
        """A slide, or a step of the room's question."""
        if self._slides.current:
            self._slides.back()
        else:
            self._session.do(CoverStep())

    def review(self) -> None:
        if press := review_press(self._session.state):
            self._session.do(press.command)

    def toggle_pause(self) -> None:
        """Before the start, it starts the clock. After the end, it announces the places."""
        event = self._session.state
        if event.phase is Phase.BEFORE:
            self._session.do(Start())
        elif event.phase is Phase.FINISHED:
            self.reveal()
        else:
            stopped = event.phase is Phase.PLAY and not event.clock.running
            self._session.do(Resume() if stopped else Pause())
