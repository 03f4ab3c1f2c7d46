"""The Chips and antes page: the facts of the evening, and the plan that follows from them."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QTabWidget

from fermipoker.gui.chips.antes.tab import AntesTab
from fermipoker.gui.chips.evening import EveningFacts
from fermipoker.gui.chips.forecast.forecaster import Forecaster
from fermipoker.gui.chips.forecast.tab import ForecastTab
from fermipoker.gui.chips.values.tab import ValuesTab
from fermipoker.gui.link import Link
from fermipoker.gui.widgets.layout import STRETCH, page
from fermipoker.gui.widgets.live import View
from fermipoker.gui.widgets.text import label


class ChipsPage(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._forecaster = Forecaster(link, self)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Parts of the plan")
        self.tabs.addTab(ValuesTab(link), "Chips")
        self.tabs.addTab(AntesTab(link, self._forecaster), "Antes")
        self.tabs.addTab(ForecastTab(link, self._forecaster), "Forecast")
        facts = EveningFacts(link)
        hint = label("Everything here works as it stands. Change only what is different.", "muted")
        self.setLayout(page("Chips and antes", (hint, STRETCH), facts, (self.tabs, 1)))
        self.setFocusProxy(facts)

    def refresh(self) -> None:
        self.tabs.setTabText(1, "Blinds" if self.link.state.settings.variants.blinds else "Antes")

    def hideEvent(self, event: QHideEvent) -> None:
        self._forecaster.abandon()
        super().hideEvent(event)
