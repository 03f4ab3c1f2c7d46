"""Opens and closes an event's big screen, and sounds its chimes."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from fermipoker.gui.big_screen.content import ScreenContent
from fermipoker.gui.big_screen.keep_awake import KeepAwake
from fermipoker.gui.big_screen.placement import distinct_screens
from fermipoker.gui.preferences import preference, set_preference
from fermipoker.gui.session import EventSession
from fermipoker.prompts.chimes import Chimes, chime_words
from fermipoker.tournament.event import Event
from fermipoker.views.scene_selector import Scene
from fermipoker_words.active import speaking
from fermipoker_words.messages import Message, tr

if TYPE_CHECKING:
    from fermipoker.gui.big_screen.window import ScreenWindow
    from fermipoker.gui.sound import SoundPlayer

UNPLUGGED = Message("The projector is disconnected")
CHECK_THE_CABLE = Message(
    "The room sees nothing. Check the cable: the picture comes back by itself."
)
BLANK = Message("The big screen is blank")
_LEFT_OPEN = "screen/open"  # the event that is on a second screen; only a crash leaves it set


class Projector(ScreenContent):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self.window: ScreenWindow | None = None
        self._chimes = Chimes(session.state)
        self._announced = session.state.ending.announced
        self._begun = _steps_begun(session.state)
        self._started = session.state.clock.started
        self._keep_awake = KeepAwake()
        # A platform that draws on no display has no room to chime for and nothing to keep awake.
        self._on_desktop = QGuiApplication.platformName() not in ("offscreen", "minimal")
        self.close_wanted.connect(self._close)
        session.changed.connect(self._note_change)
        session.ticked.connect(self._keep_watch)
        session.showdown_shown.connect(self._show_showdown)
        session.closing.connect(self._shut_down)
        if preference(_LEFT_OPEN) == self._event_path and len(distinct_screens()) > 1:
            QTimer.singleShot(0, self, self._open)  # once the main window has its place

    @property
    def is_open(self) -> bool:
        return self.window is not None

    @property
    def is_unplugged(self) -> bool:
        return self.window is not None and self.window.placement.unplugged

    @property
    def toggle_words(self) -> str:
        return tr("Close big screen") if self.is_open else tr("Open big screen")

    @property
    def main_window(self) -> QWidget:
        owner = self.session.parent()
        assert isinstance(owner, QWidget)
        return owner.window()

    @property
    def sound_on(self) -> bool:
        return preference("sound") != "off"

    @cached_property
    def speaker(self) -> "SoundPlayer":
        from fermipoker.gui.sound import SoundPlayer

        return SoundPlayer(self)

    def toggle(self) -> None:
        if self.window:
            self.window.close()
        else:
            self._open()

    def teach(self) -> None:
        self.show_scene(Scene.RULES)
        self._open()

    def set_sound(self, on: bool) -> None:
        set_preference("sound", "on" if on else "off")

    @property
    def _event_path(self) -> str:
        return str(self.session.desk.file.path.absolute())

    def _open(self) -> None:
        if self.window:
            return
        from fermipoker.gui.big_screen.window import ScreenWindow

        self.window = ScreenWindow(self, self.main_window)
        self.window.closed.connect(self._forget_window)
        self.window.placement.settled.connect(self._note_place)
        self.window.placement.place()

    def _close(self) -> None:
        if self.window:
            self.window.close()

    def _note_place(self) -> None:
        self.covers_main_window = self.window is not None and self.window.placement.shares_screen
        apart = self.is_open and not self.covers_main_window
        set_preference(_LEFT_OPEN, self._event_path if apart or self.is_unplugged else "")
        self.switched.emit()

    def _show_showdown(self, paint: Callable[..., object] | None) -> None:
        self.selector.showdown_painter = paint
        if paint:
            self.is_blank = False
            self._open()
        self.switched.emit()

    def _note_change(self) -> None:
        before = self.selector.review
        self.selector.note_change(self.session.state)
        announced = self.session.state.ending.announced
        if self.selector.review not in (None, before) or announced > self._announced:
            self._open()
        if (begun := _steps_begun(self.session.state)) > self._begun:
            self._open()
        if (started := self.session.state.clock.started) and not self._started:
            self.slides.end()
        self._announced, self._begun, self._started = announced, begun, started
        self._keep_watch()

    def _keep_watch(self) -> None:
        event = self.session.state
        self.selector.note_time(event)
        if self.selector.chosen is not Scene.RULES:
            self.slides.end()
        in_use = event.clock.running or event.clock.break_ends is not None or self.is_open
        self._keep_awake.keep(self._on_desktop and in_use)
        if chime := self._chimes.due(event):
            with speaking(event.settings.locale):
                words = chime_words(chime, event)
            self.show_cue(words)
            self.session.told.emit(chime_words(chime, event))
            if self._on_desktop and self.sound_on:
                self.speaker.play(chime)

    def _forget_window(self) -> None:
        self.window, self.is_blank = None, False
        self.slides.end()
        self._note_place()

    def _shut_down(self) -> None:
        self._close()
        self._keep_awake.keep(False)
        self.speaker.stop()


def _steps_begun(event: Event) -> int:
    """Estimates can't be played without the big screen, which opens to sign in and to start."""
    return 0 if event.settings.format.has_chips else event.links.wanted + event.clock.started
