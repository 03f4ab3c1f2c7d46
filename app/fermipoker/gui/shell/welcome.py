"""The first screen: make an event, or go back to one. It loads nothing heavy."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fermipoker.desk.arrangements import Arrangements
from fermipoker.gui.icons import logo
from fermipoker.gui.language import computer_locale
from fermipoker.gui.preferences import preference, recent_events
from fermipoker.gui.widgets.arrangements_form import ArrangementsForm
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.keyboard import finish_typing, is_enter
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, hold_width, panel, row, scrolling
from fermipoker.gui.widgets.text import label, say
from fermipoker.views.format_words import expectation
from fermipoker_words.messages import Message, tr

_MOTTO = Message("Poker betting on estimation questions, for five friends or a school.")


class NewEventPanel(Panel):
    """Enter makes the event, from any field."""

    wanted = Signal(object)  # its Arrangements

    def __init__(self) -> None:
        self._form, self._problem = ArrangementsForm(), label(role="error", wrap=True)
        create = button(tr("New event"), self._create, role="primary", picture="plus")
        later = label(tr("All of this can be changed later, under Settings."), "muted")
        super().__init__(
            label(tr("Host an evening"), "heading"),
            self._form,
            self._problem,
            row(later, STRETCH, create),
            gap=12,
            margin=20,
        )
        self._form.edited.connect(self.fill_in)
        self._form.refused.connect(self._refuse)
        self.setFocusProxy(self._form)
        self.fill_in(Arrangements(date=date.today(), locale=computer_locale()))

    def fill_in(self, answers: Arrangements) -> None:
        self._answers, self._just_refused = answers, False
        self._form.show_answers(answers, expectation(answers.fitted_format()))
        say(self._problem, "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._create()

    def _refuse(self, why: str) -> None:
        self._just_refused = True
        say(self._problem, why)

    def _create(self) -> None:
        """What is still being typed counts too, and holds the event up once if it is unreadable."""
        finish_typing(self)
        if self._just_refused:
            self._just_refused = False
        else:
            self.wanted.emit(self._answers)


class Welcome(QWidget):
    event_chosen = Signal(Path)
    browse_wanted = Signal()
    demo_wanted = Signal()
    judge_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.new_event = NewEventPanel()
        hold_width(self.new_event, 640)
        self.setFocusProxy(self.new_event)
        self._beside = self._side()
        both = row(STRETCH, self._beside, column(STRETCH, self.new_event), STRETCH, gap=28)
        self.setLayout(column(scrolling(column(STRETCH, both, STRETCH, margin=8))))

    def showEvent(self, event: QShowEvent) -> None:
        """A form that loses rows keeps its foot, or "New event" would come under the pointer."""
        full = self.new_event.heightForWidth(self.new_event.minimumWidth())
        self._beside.setMinimumHeight(max(full, self._beside.minimumHeight()))

    def _recent(self) -> list[QWidget]:
        """An event that was left in mid-play is one press of Enter away."""
        entries = []
        for path in recent_events():
            live = str(path) == preference("under way")
            name = self._shortened(path.stem, 130 if live else 225)
            text = f"{name}  ·  {tr('under way', context='an event')}" if live else name
            chosen, role = partial(self.event_chosen.emit, path), "primary" if live else "entry"
            entries.append(button(text, chosen, role=role, picture="clock", tip=str(path)))
            if live:
                self.setFocusProxy(entries[-1])
        return [label(tr("Carry on"), "heading"), panel(column(*entries, gap=2))] if entries else []

    def _shortened(self, name: str, width: int) -> str:
        while self.fontMetrics().horizontalAdvance(name) > width:
            name = f"{name[:-2]}…"
        return name

    def _side(self) -> QWidget:
        others = column(
            button(tr("Open a file…"), self.browse_wanted.emit, role="entry", picture="folder"),
            button(tr("Try a sample event"), self.demo_wanted.emit, role="entry", picture="play"),
            button(tr("Judge a showdown"), self.judge_wanted.emit, role="entry", picture="judge"),
            gap=2,
        )
        brand = row(logo(52), label("Fermi Poker", "title"), STRETCH, gap=14)
        motto = label(_MOTTO(), "muted", wrap=True)
        side = panel(column(8, brand, motto, 10, *self._recent(), STRETCH, others, 8, gap=10))
        hold_width(side, 290)
        return side
