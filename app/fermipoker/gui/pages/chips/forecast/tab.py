"""The Forecast tab: the plain sentence, three figures, the band, and the assumptions."""

from collections.abc import Iterator
from functools import partial
from math import inf

from PySide6.QtWidgets import QProgressBar

from fermipoker.desk.forecast_inputs import moment
from fermipoker.desk.own_decks import can_grow
from fermipoker.desk.printed_paper import is_open_ended, questions_on_paper
from fermipoker.gui.pages.chips.forecast.assumptions import AssumptionsPanel
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.chip_planning.forecaster import Forecaster
from fermipoker.gui.widgets.chart import Chart, ChartData, players_over_time, stepped
from fermipoker.gui.widgets.controls import button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, panel, row, tab
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.text import ElidedLabel, label, say
from fermipoker.planning.forecasting.forecast import Forecast
from fermipoker.planning.forecasting.scenario import Scenario
from fermipoker.tournament.event import Event, Phase
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import percent


class ForecastTab(LiveWidget):
    def __init__(self, session: EventSession, forecaster: Forecaster) -> None:
        super().__init__(session)
        self._forecaster = forecaster
        forecaster.news.connect(self._show)
        self._assumptions = AssumptionsPanel(session)
        self._assumptions.setFixedWidth(330)
        self._assumptions.hide()
        self._assumptions.changed.connect(self.refresh)
        self.setLayout(tab((self._main_card(), 1), self._assumptions))

    def refresh(self) -> None:
        self._assumptions.refresh()
        self._forecaster.follow()

    def _main_card(self) -> Panel:
        self._sentence, self._pace = label(role="heading", wrap=True), ElidedLabel(role="muted")
        self._figures = [(label(role="title"), ElidedLabel(role="small")) for _ in range(3)]
        to_questions = partial(self.session.page_wanted.emit, "questions")
        figures = [(column(*pair, gap=0), 1) for pair in self._figures]
        self._chart = Chart(tr("Chart of the players likely to be left over time"))
        self._details = panel(
            column(
                row(*figures, button(tr("Go to Questions"), to_questions)), (self._chart, 1), gap=14
            )
        )
        self._details.setContentsMargins(0, 6, 0, 0)
        self._state = ElidedLabel(role="small")
        self._progress = QProgressBar(maximum=100, textVisible=False)
        self._progress.setAccessibleName(tr("Forecast"))
        self._progress.setFixedWidth(110)
        self._toggle = button("", self._stop_or_run, role="quiet")
        assumptions = button(tr("Assumptions"), self._toggle_assumptions, role="quiet")
        foot = row(self._state, STRETCH, self._progress, self._toggle, assumptions)
        return Panel(self._sentence, self._pace, (self._details, 100), STRETCH, foot)

    def _show(self) -> None:
        event, forecaster = self.session.state, self._forecaster
        ahead, forecast = forecaster.inputs, forecaster.forecast
        self._sentence.setText(forecaster.sentence)
        say(self._pace, ahead.pace if ahead and event.phase is Phase.PLAY else "")
        self._details.setVisible(ahead is not None)
        self._toggle.setVisible(ahead is not None)
        retitle(
            self._toggle,
            tr("Stop", context="the simulation") if forecaster.running else tr("Run again"),
        )
        self._progress.setVisible(forecaster.running)
        self._progress.setValue(round(100 * forecast.progress) if forecast else 0)
        self._chart.show_data(_band(event, forecast) if forecast else None)
        texts = _figures(event, ahead.scenario, forecast) if ahead and forecast else [("–", "")] * 3
        for (number, meaning), (value, words) in zip(self._figures, texts, strict=True):
            number.setText(value)
            meaning.setText(words)
        runs = Message(
            "Players left in {count} simulated evening. The band holds eight in ten.",
            "Players left in {count} simulated evenings. The band holds eight in ten.",
        )
        say(self._state, runs(count=forecast.runs) if forecast else "")

    def _toggle_assumptions(self) -> None:
        self._assumptions.setVisible(self._assumptions.isHidden())

    def _stop_or_run(self) -> None:
        if self._forecaster.running:
            self._forecaster.stop()
        else:
            self._forecaster.run_again()


def _band(event: Event, forecast: Forecast) -> ChartData:
    low, median, high = ([(at, spread[n]) for at, spread in forecast.band] for n in range(3))
    began, now = event.round.seconds_before, median[0][0]
    changes = (((second - began) / 60, left) for second, left in event.field_over_time)
    past = [(minute, left) for minute, left in changes if 0 <= minute <= now]
    return players_over_time(median, high + low[::-1], stepped([*past, median[0]]))


def _ending(event: Event, scenario: Scenario, forecast: Forecast) -> Iterator[tuple[str, str]]:
    """Two figures about the end of the evening, each with its meaning."""
    times = (moment(event, minute) for minute in forecast.finish)
    _, median, high = (time[:1].upper() + time[1:] for time in times)
    by_table = scenario.structure.rules.places_by_table
    if scenario.structure.rules.fixed_length:
        yield median, tr("the count, typically", context="under a figure")
        yield (
            figure(forecast.most_idle),
            tr("guess along by a round's end", context="under a figure"),
        )
    elif scenario.end_minute is not None:
        one = tr("chance of one winner in time", context="under a figure")
        each = tr("chance that all end in time", context="under a figure")
        yield percent(forecast.winner_chance), each if by_table else one
        yield (
            figure(forecast.left_at_end),
            tr("left at the end, typically", context="under a figure"),
        )
    elif forecast.finish.median == inf:
        later = scenario.situation.minute + 120
        _, left = min(forecast.band, key=lambda point: abs(point[0] - later))
        yield median, tr("until a winner", context="under a figure")
        yield figure(left.median), tr("left after two hours", context="under a figure")
    else:
        last = tr("the last winner, typically", context="under a figure")
        yield median, last if by_table else tr("a winner, typically", context="under a figure")
        beyond = tr("on one evening in ten", context="under a figure")
        within = tr("on nine evenings in ten", context="under a figure")
        yield high, beyond if forecast.finish.high == inf else within


def _deck_grows(event: Event) -> bool:
    return is_open_ended(event) and not questions_on_paper(event.settings) and can_grow(event, 0)


def _figures(event: Event, scenario: Scenario, forecast: Forecast) -> list[tuple[str, str]]:
    cards = len(event.deck.questions) - event.deck.furthest
    enough = Message("more questions will do; you have {cards}", context="under a figure")
    if _deck_grows(event):
        enough = Message("questions will do; they are dealt as needed", context="under a figure")
    elif event.phase is Phase.BEFORE:
        enough = Message("questions will do; you have {cards}", context="under a figure")
    return [
        *_ending(event, scenario, forecast),
        (figure(forecast.cards_needed), enough(cards=cards)),
    ]
