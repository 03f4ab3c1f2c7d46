"""During play, in one line: when the room should finish, and what to do if that is too late."""

from functools import partial

from PySide6.QtCore import QTimer

from fermipoker.desk.forecast_inputs import moment, questions_played
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.chip_planning.fitting import open_fitting
from fermipoker.gui.shared.chip_planning.forecaster import Forecaster
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.layout import STRETCH, column, panel, row
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.text import ElidedLabel, say, tooltip
from fermipoker.planning.forecasting.forecast import Forecast
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.views.end_time import is_last_question
from fermipoker_words.messages import tr

THOROUGHNESS = 0.1  # a rough forecast will do, and spares the battery
SETTLE_MS = 3000  # players go out in bunches
OFF_COURSE_MINUTES = 15
TOO_LONG_MINUTES = 180


class PaceNote(LiveWidget):
    """It simulates after the evening has moved on or when asked, never as time passes."""

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._forecaster = Forecaster(session, self, THOROUGHNESS)
        self._forecaster.news.connect(self._show_forecast)
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settled.timeout.connect(self._forecaster.follow)
        session.closing.connect(self._settled.stop)
        self._stage = self._stage_now()
        self._finish = ElidedLabel(role="small")
        self._ask = button(tr("When will we finish?"), self._forecaster.run_again, role="link")
        self._revise = button(tr("Revise…"), partial(open_fitting, self, session), role="link")
        self._end = button(tr("Set an end time…"), session.end_time_wanted.emit, role="link")
        for part in (self._finish, self._revise, self._end):
            part.hide()
        self._line = panel(row(self._finish, self._ask, self._revise, self._end, STRETCH, gap=4))
        self._line.setContentsMargins(12, 0, 4, 6)
        self.setLayout(column(self._line))

    def refresh(self) -> None:
        playing = self.session.state.phase is Phase.PLAY and not is_last_question(
            self.session.state
        )
        self._line.setVisible(playing)
        if not playing:
            self._settled.stop()
            return
        if self._stage != self._stage_now():
            self._stage = self._stage_now()
            self._settled.start()

    def moment(self) -> object:
        return is_last_question(self.session.state)

    def _stage_now(self) -> object:
        event = self.session.state
        antes = (event.schedule, event.raised_ante, event.levels_skipped, round(event.clock.offset))
        return event.playing, questions_played(event), event.settings.hard_stop, antes

    def _show_forecast(self) -> None:
        forecaster = self._forecaster
        ahead, forecast = forecaster.inputs, forecaster.forecast
        self._ask.setEnabled(not forecaster.running)
        if forecaster.running or ahead is None or forecast is None:
            return
        end, now = ahead.scenario.end_minute, ahead.scenario.situation.minute
        self._ask.hide()
        self._line.setToolTip(tooltip(ahead.pace))
        say(self._finish, self._expectation(forecast, end))
        self._end.setVisible(end is None and forecast.finish.median - now > TOO_LONG_MINUTES)
        off_course = end is not None and abs(forecast.finish.median - end) > OFF_COURSE_MINUTES
        off_course &= not ahead.scenario.structure.rules.fixed_length
        self._revise.setVisible(off_course and (end or 0) - now > OFF_COURSE_MINUTES)

    def _expectation(self, forecast: Forecast, end: float | None) -> str:
        """How the evening should end, in times of day, which stay true while it is shown."""
        finish = forecast.finish.median
        event = self.session.state
        if format_of(event).fixed_length:
            late = forecast.winner_chance < 0.5 or finish == float("inf")
            return (
                tr("Time is short.")
                if late
                else tr("Expect the count at {time}.", time=moment(event, finish))
            )
        if end is not None and forecast.winner_chance < 0.5:
            return tr(
                "Expect about {count} player at the count.",
                "Expect about {count} players at the count.",
                count=forecast.left_at_end,
            )
        if finish == float("inf"):
            return tr("No winner in sight.")
        return tr("Expect a winner by about {time}.", time=moment(event, finish))
