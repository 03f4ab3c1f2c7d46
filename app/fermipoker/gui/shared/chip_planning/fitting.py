"""Offers a schedule that is built backwards from the end time, or revised in mid-event."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QRadioButton, QWidget

from fermipoker import limits
from fermipoker.desk.commands.schedule import ChangeSchedule
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.forecast_inputs import begins, forecast_inputs, room_minutes
from fermipoker.desk.saved_presets import change_presets, read_presets
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.chip_planning.levels import NOTE, LevelTable
from fermipoker.gui.threads import Job
from fermipoker.gui.widgets.controls import SpinBox
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, column, form, panel, row
from fermipoker.gui.widgets.text import label, say
from fermipoker.planning.forecasting.schedule_builder import ScheduleProposal, built_schedules
from fermipoker.planning.schedule.timetable import Timetable
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.labels import named
from fermipoker.views.format_words import expectation
from fermipoker.views.formats import rounds_that_fit
from fermipoker.views.stakes import stake
from fermipoker_words.dates import time_of_day
from fermipoker_words.messages import Message, tr

_GENTLE = Message("Rise gently, up to {amount}, and end by a chip count")
_STEEP = Message("Rise steeply, up to {amount}, and play it out")
_TIMES = {
    "minutes": Message("Time in the room"),
    "rules": Message("Explaining the rules"),
    "practice": Message("Practice question"),
    "breaks": Message("Breaks"),
    "break_minutes": Message("Each break"),
    "count": Message("The final count"),
}


def open_fitting(parent: QWidget, session: EventSession) -> Dialog:
    if format_of(session.state).fixed_length:
        return _offer_rounds(parent, session)
    before = session.state.phase is Phase.BEFORE
    dialog = _ProposalDialog(parent, session, _TimetableForm(session.state) if before else None)
    dialog.open()
    return dialog


def _offer_rounds(parent: QWidget, session: EventSession) -> Dialog:
    """Offers rounds that fit the time, for formats whose length the antes don't decide."""
    rounds, questions = rounds_that_fit(session.state.head_count, room_minutes(session.state))
    fitted = replace(session.state.settings, rounds=rounds, round_questions=questions)
    use = partial(session.do_or_raise, ChangeSettings(fitted, named("fit_rounds")))
    dialog = Dialog(parent, tr("Fit the rounds to the time"), tr("Use these rounds"))
    dialog.ask(use, "", label(expectation(fitted.format_plan), wrap=True))
    return dialog


class _TimetableForm(QWidget):
    """How the time in the room divides, which is asked only before the start."""

    changed = Signal()

    def __init__(self, event: Event) -> None:
        super().__init__()
        times, unit = read_presets().timetable, tr("min", context="short for minutes")
        self._fields = {
            name: SpinBox(0, limits.CLOCK_MINUTES, getattr(times, name), suffix=f" {unit}")
            for name in _TIMES
        }
        self._fields["breaks"].setSuffix("")
        note = tr("An end time can be given under Settings.")
        if (minutes := room_minutes(event)) is not None:
            start = time_of_day(begins(event))
            note = tr("The time in the room runs from {time} to the end.", time=start)
            self._fields["minutes"].setValue(minutes)
            self._fields["minutes"].setEnabled(False)
        for field in self._fields.values():
            field.valueChanged.connect(self.changed)
        fields = form(*((_TIMES[name](), field) for name, field in self._fields.items()))
        self.setLayout(column(fields, label(note, "small", wrap=True), STRETCH))

    @property
    def timetable(self) -> Timetable:
        return Timetable(**{name: field.value() for name, field in self._fields.items()})


class _ProposalDialog(Dialog):
    """Nothing changes until the organizer takes an offer, which need not be the last."""

    def __init__(
        self, parent: QWidget, session: EventSession, times: _TimetableForm | None
    ) -> None:
        title = (
            tr("Fit the schedule to the time") if times else tr("Revise the levels still to come")
        )
        super().__init__(parent, title, tr("Use this schedule"))
        self._session, self._times = session, times
        self._job = Job(self, self._show, self._refuse, progressed=self._show)
        self.finished.connect(self._job.cancel)
        self._table = LevelTable()
        self._table.setColumnHidden(NOTE, True)
        self._table.horizontalHeader().setStretchLastSection(True)
        self._progress = QProgressBar(maximum=100, textVisible=False)
        self._progress.setAccessibleName(tr("Search for a schedule"))
        self._sentence = label(wrap=True)
        self._found: ScheduleProposal | None = None
        self._steep, self._gentle = QRadioButton(), QRadioButton()
        self._ways = panel(column(self._gentle, self._steep, gap=4))
        self._gentle.toggled.connect(self._show_choice)
        body = row((column(self._ways, (self._table, 1)), 1), gap=20)
        if times:
            body.insertWidget(0, times)
            times.changed.connect(self._begin)
        self.fill((body, 1), self._progress, self._sentence)
        self.resize(900 if times else 620, 540)
        self._begin()

    def apply(self) -> None:
        if self._offer is None:
            raise Refusal(tr("The schedule is still being worked out."))
        self._session.do_or_raise(ChangeSchedule(self._offer.schedule, named("fit_antes")))
        if self._times:
            self._session.attempt(partial(change_presets, timetable=self._times.timetable))

    @property
    def _offer(self) -> ScheduleProposal | None:
        gentle = self._found and self._found.gentle
        return gentle if gentle and self._gentle.isChecked() else self._found

    def _search(self) -> Callable[[], Iterator[ScheduleProposal]]:
        event, presets = self._session.state, read_presets()
        if self._times is None:
            return forecast_inputs(event, presets).revisions
        timetable = self._times.timetable
        ahead = forecast_inputs(event, replace(presets, timetable=timetable))
        return partial(built_schedules, ahead.scenario, timetable, Random(ahead.starters))

    def _begin(self) -> None:
        self._job.cancel()
        self._found = None
        self._ways.hide()
        self.confirm.setEnabled(False)
        self._progress.setValue(0)
        self._progress.show()
        say(self.problem, "")
        say(self._sentence, tr("Playing simulated evenings…"), "muted")
        try:
            self._job.follow(self._search())
        except Refusal as refusal:
            self._refuse(str(refusal))

    def _show(self, proposal: ScheduleProposal) -> None:
        """Antes that would outgrow a starting stack are offered, but not chosen unasked."""
        event, self._found = self._session.state, proposal
        self._ways.setVisible(proposal.gentle is not None)
        if gentle := proposal.gentle:
            self._gentle.setText(_GENTLE(amount=stake(event, gentle.top_ante).amount))
            self._steep.setText(_STEEP(amount=stake(event, proposal.top_ante).amount))
            lottery = proposal.top_ante > event.settings.stack
            (self._gentle if lottery else self._steep).setChecked(True)
        self._show_choice()

    def _show_choice(self) -> None:
        if (proposal := self._offer) is None:
            return
        self._table.show_schedule(self._session.state, proposal.schedule, {})
        self._progress.setValue(round(100 * proposal.progress))
        self._progress.setVisible(self._job.running)
        self.confirm.setEnabled(True)
        role = "muted" if self._job.running else "good" if proposal.fits else "warning"
        say(self._sentence, proposal.sentence, role)

    def _refuse(self, why: str) -> None:
        self._progress.hide()
        self._table.show_rows([])
        say(self._sentence, why, "warning")
