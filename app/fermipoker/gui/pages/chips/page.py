"""The Chips and antes page: the facts of the evening, and the plan that follows from them."""

from functools import partial

from PySide6.QtGui import QHideEvent

from fermipoker import limits
from fermipoker.desk.arrangements import arrangements_of
from fermipoker.desk.chip_plan import values_are_fixed
from fermipoker.gui.pages.chips.antes.tab import AntesTab
from fermipoker.gui.pages.chips.forecast.tab import ForecastTab
from fermipoker.gui.pages.chips.values.tab import ValuesTab
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.chip_planning.forecaster import Forecaster
from fermipoker.gui.shared.chip_planning.planner import Planner
from fermipoker.gui.widgets.containers import tabs
from fermipoker.gui.widgets.controls import SpinBox, button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Panel, page, row
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.setting_fields import SettingFields, captioned
from fermipoker.gui.widgets.text import ElidedLabel, label, say, tooltip
from fermipoker.planning.chips.stacks import LEAST_CHIPS
from fermipoker.prompts.chip_agenda import antes_too_low, fixed_value_problems
from fermipoker.tournament.event import Phase
from fermipoker.views.arrangements import planned_for, stakes_title
from fermipoker_words.messages import Message, tr

_ALL_WELL = Message("Everything here works as it stands. Change only what is different.")
_FIXED = Message("The stacks have been handed out, so their number and size are fixed.")


class ChipsPage(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._forecaster = Forecaster(session, self)
        antes, forecast = (
            AntesTab(session, self._forecaster),
            ForecastTab(session, self._forecaster),
        )
        contents = {tr("Chips"): ValuesTab(session), tr("Antes"): antes, tr("Forecast"): forecast}
        self.tabs = tabs(tr("Parts of the plan"), contents)
        self._planner = session.shared(Planner)
        self._planner.found.connect(self._on_change)
        self._hint = ElidedLabel()
        self._fit = button(tr("Fit them to the time…"), antes.open_fitting)
        beside = ((self._hint, 1), self._fit)
        self._title = label(role="title")
        self.setLayout(page(self._title, beside, self._facts(), (self.tabs, 1)))

    def refresh(self) -> None:
        event = self.session.state
        before = event.phase is Phase.BEFORE
        self._fields.refresh()
        for number in self._numbers:
            number.setEnabled(before)
            number.setToolTip(tooltip("" if before else _FIXED()))
        retitle(self._link, planned_for(event.head_count, arrangements_of(event.settings).minutes))
        self.tabs.setTabVisible(0, event.settings.real_chips)
        self._title.setText(stakes_title(event.settings.real_chips))
        self.tabs.setTabText(1, tr("Blinds") if event.settings.variants.blinds else tr("Antes"))
        too_low = antes_too_low(event)
        self._fit.setVisible(bool(too_low))
        if not before:
            say(self._hint, _FIXED(), "muted")
        elif warning := too_low or self._shortage():
            say(self._hint, warning, "warning")
        else:
            say(self._hint, _ALL_WELL(), "muted")

    def hideEvent(self, event: QHideEvent) -> None:
        self._forecaster.abandon()
        super().hideEvent(event)

    def _facts(self) -> Panel:
        """The size and the number of the stacks, which the plan follows from."""
        self._fields = fields = SettingFields(self.session)
        stack = fields.number("stack", SpinBox(LEAST_CHIPS, limits.CHIP_AMOUNT))
        stack.setSingleStep(500)
        none = tr("None", context="spare stacks")
        reserve = fields.number("reserve", SpinBox(0, limits.PLAYERS, lowest=none))
        reserve.setToolTip(tooltip(tr("Stacks that are kept back for late arrivals")))
        self._numbers = (
            captioned(tr("Stack"), stack, 96),
            captioned(tr("Spare stacks"), reserve, 78),
        )
        go = partial(self.session.page_wanted.emit, "settings")
        self._link = button("", go, role="link", tip=tr("Change this under Settings"))
        return Panel(row(*self._numbers, STRETCH, self._link, gap=14), margin=12)

    def _shortage(self) -> str:
        event = self.session.state
        if not event.settings.real_chips:
            return ""
        short = fixed_value_problems(event) if values_are_fixed(event) else self._planner.refusal
        return tr("The chips won't go round.") if short else ""
