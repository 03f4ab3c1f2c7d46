"""Connects the desk to Qt: runs a change, says how it went, and tells the views."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any, TypeVar, cast

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.cards import CoverStep, UncoverStep
from fermipoker.desk.desk import Desk
from fermipoker.refusal import Refusal
from fermipoker.storage.sqlite import StorageFault
from fermipoker.tournament.event import Event
from fermipoker.tournament.log.actors import Role
from fermipoker.tournament.log.labels import named
from fermipoker_words.messages import tr

Shared = TypeVar("Shared", bound=QObject)
_CROWD_MS = 400  # hundreds of players may send at once, and the window redraws once for them all
_LULL_SECONDS = 0.1
_MOST_PUT_OFF = 8


class EventSession(QObject):
    """Connect its signals to methods of QObjects, so that they end with their receiver."""

    changed = Signal()
    ticked = Signal()  # as each second on the clock passes
    told = Signal(str)
    refused = Signal(str)
    faulted = Signal(str)  # the event's file can no longer be written
    page_wanted = Signal(str)
    end_time_wanted = Signal()  # the Settings page, at that field
    print_wanted = Signal(str)  # the Print page, with these documents chosen
    next_event_wanted = Signal()
    season_wanted = Signal()
    season_changed = Signal()  # the event may have joined or left one
    closing = Signal()
    # A showdown for the big screen, as a function of (QPainter, QRectF, Colours); None ends it.
    showdown_shown = Signal(object)
    _posted = Signal(object)

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self._shared: dict[object, QObject] = {}
        self._running_posted = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._waiting: deque[Callable[[], None]] = deque()
        self._turn = QTimer(self, singleShot=True)
        self._turn.timeout.connect(self._run_one)
        self._posted.connect(self._queue, Qt.ConnectionType.QueuedConnection)
        self._later = QTimer(self, singleShot=True, interval=_CROWD_MS)
        self._later.timeout.connect(self._redraw_after_the_crowd)
        self._put_off, self._last_change = 0, 0.0
        desk.subscribe(self._announce)
        self._timer.start(0)

    @property
    def state(self) -> Event:
        """The event as of now. (Every QObject already has a method called `event`.)"""
        return self.desk.event

    def shared(self, kind: Callable[["EventSession"], Shared]) -> Shared:
        """The event's one object of this kind, such as its big screen, made on first use."""
        if kind not in self._shared:
            self._shared[kind] = kind(self)
        return cast(Shared, self._shared[kind])

    def do(self, *commands: Command) -> bool:
        """A refusal is shown in the window."""
        return self.attempt(lambda: self.desk.do(*commands))

    def change_settings(self, label: str, **changes: Any) -> bool:
        """`label` is the key of the step's name."""
        from fermipoker.desk.commands.settings import ChangeSettings  # which loads the planners

        return self.do(ChangeSettings(replace(self.state.settings, **changes), named(label)))

    def do_or_raise(self, *commands: Command) -> None:
        """A refusal is raised, for a dialog to show beside its fields."""
        self._report(lambda: self.desk.do(*commands))

    def attempt(self, work: Callable[[], str | None]) -> bool:
        """Shows what `work` returns, or else its refusal."""
        try:
            self._report(work)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    @property
    def undo_covers(self) -> bool:
        """Whether undo would take the room's screen back a step, and leave the log's alone."""
        return not self.desk.objections(CoverStep()) and self.desk.history.revealed_last

    @property
    def redo_uncovers(self) -> bool:
        return not (self.desk.history.to_redo or self.desk.objections(UncoverStep()))

    def undo(self) -> None:
        if self.undo_covers:
            self.do(CoverStep())
        else:
            self.attempt(lambda: tr("Undone: {change}", change=self.desk.undo()))

    def redo(self) -> None:
        if self.redo_uncovers:
            self.do(UncoverStep())
        else:
            self.attempt(lambda: tr("Redone: {change}", change=self.desk.redo()))

    def post(self, work: Callable[[], None]) -> None:
        """From any thread: has `work` run on the window's thread."""
        self._posted.emit(work)

    def tick(self) -> None:
        self._wait_for_next_second()
        self.desk.tick()
        self.ticked.emit()

    def close(self) -> None:
        self.closing.emit()
        self._timer.stop()
        self.blockSignals(True)
        self.desk.unsubscribe(self._announce)
        with suppress(StorageFault):  # the window has warned of it
            self.desk.close()
        self.desk.file.close()

    def _report(self, work: Callable[[], str | None]) -> None:
        try:
            if done := work():
                self.told.emit(done)
        except StorageFault as fault:
            self.faulted.emit(str(fault))
            raise

    def _announce(self) -> None:
        self._last_change = monotonic()
        self._wait_for_next_second()
        actor = self.desk.history.entries[-1].actor
        betting = actor.role is Role.TABLE and self.state.keeps_chips(actor.number)
        if not (self._running_posted and (actor.role is Role.PLAYER or betting)):
            self._later.stop()
            self.changed.emit()
        elif not self._later.isActive():
            self._later.start()

    def _redraw_after_the_crowd(self) -> None:
        """Players who are waiting for their answer come first, for a few seconds."""
        crowded = monotonic() - self._last_change < _LULL_SECONDS
        self._put_off = self._put_off + 1 if crowded and self._put_off < _MOST_PUT_OFF else 0
        if self._put_off:
            self._later.start()
        else:
            self.changed.emit()

    def _wait_for_next_second(self) -> None:
        clock = self.state.clock
        self._timer.start(1005 - int(1000 * (clock.second if clock.running else clock.now) % 1000))

    def _queue(self, work: Callable[[], None]) -> None:
        self._waiting.append(work)
        if not self._turn.isActive():
            self._turn.start(0)

    def _run_one(self) -> None:
        """The window gets a turn between any two pieces of work, however many are waiting."""
        work = self._waiting.popleft()
        if self._waiting:
            self._turn.start(0)
        if not self.signalsBlocked():
            self._running_posted = True
            try:
                work()
            finally:
                self._running_posted = False
