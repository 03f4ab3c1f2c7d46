"""The clock across the top of the Play page, and its controls."""

from functools import partial
from math import ceil

from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QWidget

from fermipoker.desk.commands.clock import Pause, Resume, Start
from fermipoker.desk.end_time import wall_time
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.pages.play.clock_menu import fill_clock_menu
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import button, menu_button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, row
from fermipoker.gui.widgets.live import LiveWidget, allow
from fermipoker.gui.widgets.text import label, tooltip
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.schedule import Rise
from fermipoker.views.clock import is_paused, next_rise, timer
from fermipoker.views.end_time import last_question_at
from fermipoker.views.stakes import next_stake, stake
from fermipoker_words.messages import Message, figure, tr

_START = Message("Start", context="button of the clock")
_PAUSE = Message("Pause", context="button of the clock")
_RESUME = Message("Resume", context="button of the clock")


class _Figure(QWidget):
    def __init__(self, role: str, width: int = 0) -> None:
        super().__init__()
        self.caption, self.value = label(role="small"), label(role=role)
        self.value.setFixedHeight(46)
        if width:  # then a passing second lays nothing out again, and repaints nothing behind it
            self.value.setFixedWidth(width)
            self.value.setBackgroundRole(QPalette.ColorRole.Base)
            self.value.setAutoFillBackground(True)
        self.setLayout(column(self.caption, self.value, gap=0))

    def tell(self, caption: str, value: str) -> None:
        self.caption.setText(caption)
        self.value.setText(value)


class ClockBar(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._ante, self._time = _Figure("display"), _Figure("display", 160)
        self._next, self._players, self._average, self._stop = (_Figure("title") for _ in range(4))
        start, pause, resume = (partial(session.do, one) for one in (Start(), Pause(), Resume()))
        self._start = button(_START(), start, role="primary", picture="play")
        self._pause = button(_PAUSE(), pause, picture="pause", tip="Ctrl+K")
        self._resume = button(_RESUME(), resume, role="primary", picture="play")
        self._menu = menu_button(tr("Clock"), partial(fill_clock_menu, self, session), "clock")
        self._projector = session.shared(Projector)
        self._screen = button("", self._projector.toggle, picture="screen")
        self._projector.switched.connect(self.refresh)
        figures = (self._ante, self._time, self._next, self._players, self._average, self._stop)
        self._figures, self._buttons = figures, (self._start, self._pause, self._resume, self._menu)
        controls = row(*self._buttons, self._screen)
        self.setLayout(column(Panel(row(6, *figures, STRETCH, controls, gap=24), margin=10)))
        self.setMinimumWidth(780)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window, the figures that matter least make room."""
        self._average.setVisible(self.width() >= 1080)
        self._next.setVisible(self.width() >= 980)
        self._stop.setVisible(self.width() >= 890)
        self._word_screen_button()

    def refresh(self) -> None:
        event = self.session.state
        shrinking = event.clock.started and format_of(event).eliminates
        self._players.tell(
            tr("Players left") if shrinking else tr("Players"), figure(event.playing)
        )
        self._average.tell(*_average_or_round(event))
        self._start.setVisible(event.phase is Phase.BEFORE)
        self._pause.setVisible(event.clock.running)
        self._resume.setVisible(event.phase is Phase.PLAY and not event.clock.running)
        allow(self._start, self.session, Start())
        self._show_stakes(event)
        self._stop.tell(*_end(event))
        self.tick()
        self._word_screen_button()

    def moment(self) -> object:
        event = self.session.state
        return event.clock.second // 60, _end(event)  # levels begin on the minute

    def tick(self) -> None:
        event = self.session.state
        clock, paused = timer(event), f"{tr('Paused')}  ·  " if is_paused(event) else ""
        self._time.tell(paused + clock.caption, clock.figure)

    def _word_screen_button(self) -> None:
        """Labels the big screen's button, or leaves only its icon where words don't fit."""
        words = self._projector.toggle_words
        taken = sum(one.sizeHint().width() + 24 for one in self._figures if not one.isHidden())
        taken += sum(one.sizeHint().width() + 8 for one in self._buttons if not one.isHidden())
        fits = taken + self.fontMetrics().horizontalAdvance(words) + 80 <= self.width()
        retitle(self._screen, words if fits else "")
        self._screen.setAccessibleName(words)
        self._screen.setToolTip(tooltip("F5" if fits else f"{words}  ·  F5"))

    def _show_stakes(self, event: Event) -> None:
        now, coming = stake(event), next_stake(event)
        level = Message("Level {level} blinds") if now.blinds else Message("Level {level} ante")
        self._ante.tell(level(level=event.position.index + 1), now.amount)
        by_question = coming and event.schedule.rise is Rise.QUESTIONS
        when = (
            tr("From question {number}", number=next_rise(event)) if by_question else now.next_title
        )
        self._next.tell(*((when, coming.amount) if coming else ("", "")))


def _average_or_round(event: Event) -> tuple[str, str]:
    """Where every round begins with equal stacks and nobody goes out, the average never changes."""
    if format_of(event).fixed_length:
        now = tr("{number} of {total}", number=event.round.number, total=event.settings.rounds)
        return tr("Round", context="above “1 of 2”"), now
    return tr("Average stack"), figure(event.average_stack or event.settings.stack)


def _end(event: Event) -> tuple[str, str]:
    stop, last = event.settings.hard_stop, last_question_at(event)
    if stop is None or last is None:
        return "", ""
    if event.phase is Phase.PLAY and (left := last - event.clock.now) > 0:
        return tr("Last question in"), tr("{minutes} min", minutes=ceil(left / 60))
    return tr("Done by", context="before a time of day"), wall_time(stop)
