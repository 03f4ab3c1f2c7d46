"""The evening's guesses: who estimated best, and the grid for the guess sheets."""

from PySide6.QtWidgets import QWidget

from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.guesses.grid import GuessGrid
from fermipoker.gui.widgets.containers import tabs
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import column, panel
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label, say
from fermipoker.rules.scoring import scoring_rule
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.base import took_part
from fermipoker.tournament.formats.choice import format_of
from fermipoker.views.guesses.calibration import best_estimator, estimators
from fermipoker.views.guesses.figures import points_text
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import ordinal

_LATER = Message(
    "The estimators are ranked once the event is over, so that the guesses stay secret."
)


class GuessesDialog(Dialog):
    def __init__(self, parent: QWidget, session: EventSession) -> None:
        super().__init__(parent, tr("Guesses"))
        self.grid = GuessGrid(session, took_part)
        typing = panel(column(10, self.grid))
        twice = format_of(session.state).guesses_twice
        if not twice:
            self.estimators = _Estimators(session)
            pages = {tr("Estimators"): self.estimators, tr("Type in guess sheets"): typing}
        else:  # where the results themselves rank the estimators
            first = panel(column(10, GuessGrid(session, took_part, first=True)))
            pages = {tr("Before the hints"): first, tr("After the hints"): typing}
        both = tabs(tr("Guesses"), pages)
        both.setCurrentIndex(0 if not twice and estimators(session.state) else 1)
        self.fill((both, 1))
        self.cancel.setDefault(False)
        self.resize(1100, 620)
        (self.grid if both.currentIndex() else self.cancel).setFocus()


class _Estimators(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        columns = {
            tr("Place", context="rank"): 70,
            tr("Name"): 0,
            tr("Average"): 90,
            tr("Guesses"): 90,
            tr("Held", context="the range held the answer"): 90,
            tr("Blank", context="guesses not made"): 90,
        }
        self.table = TextTable(tr("Estimators"), columns, numbers=range(2, 6))
        self._caution = label(role="muted", wrap=True)
        self.setLayout(column(10, (self.table, 1), label(scoring_rule(), wrap=True), self._caution))

    def refresh(self) -> None:
        event, best = self.session.state, best_estimator(self.session.state)
        self.table.empty_text = (
            tr("No guess is on record.") if event.phase is Phase.FINISHED else _LATER()
        )
        self.table.show_rows(
            [
                (
                    ordinal(one.place) if one.place else "–",
                    event.name(one.player),
                    points_text(one.points),
                    figure(one.record.guesses),
                    figure(one.record.held),
                    figure(one.blanks),
                )
                for one in estimators(event)
            ]
        )
        say(self._caution, best.caution if best else "")
