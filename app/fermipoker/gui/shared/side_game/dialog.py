"""The side game: guesses for points by those who are out, and their casual table."""

from PySide6.QtWidgets import QWidget

from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.guesses.grid import GuessGrid
from fermipoker.gui.shared.side_game.casual import CasualTable
from fermipoker.gui.widgets.containers import tabs
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import column, tab
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label
from fermipoker.rules.scoring import scoring_rule
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.results.side_game import side_places
from fermipoker.views.guesses.figures import points_text
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import ordinal

_LATER = Message("You are playing, so a question scores once every table is known to be past it.")
_HOW = {
    Gathering.PAPER: Message("Those who are out guess on. Type in what they wrote."),
    Gathering.DEVICE: Message(
        "Those who are out guess on, on the device that goes round their table."
    ),
    Gathering.PHONES: Message("Those who are out guess on, on their own phones."),
}


class SideGameDialog(Dialog):
    def __init__(self, parent: QWidget, session: EventSession) -> None:
        super().__init__(parent, tr("Side game"))
        self._session = session
        guessing, casual = _Points(session), CasualTable(session)
        casual.cards_wanted.connect(self._go_to_printing)
        contents = {tr("Guess for points"): guessing, tr("Casual table"): casual}
        self.fill((tabs(tr("Side game"), contents), 1))
        self.cancel.setDefault(False)  # Enter ends a guess, and not the window
        self.resize(1000, 620)
        guessing.setFocus()

    def _go_to_printing(self) -> None:
        self.accept()
        self._session.print_wanted.emit("casual")


class _Points(LiveWidget):
    """The guesses of those who are out, beside their leaderboard."""

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self.grid = GuessGrid(session, lambda event: list(event.exits), by_question=True)
        self._how = label(role="muted", wrap=True)
        self._board = TextTable(
            tr("Leaderboard"), {tr("Place", context="rank"): 64, tr("Player"): 0, tr("Points"): 70}
        )
        right = column(
            label(tr("Leaderboard"), "heading"),
            (self._board, 1),
            label(scoring_rule(), "small", wrap=True),
        )
        self.setLayout(tab((column(self._how, (self.grid, 1)), 5), (right, 3), gap=20))
        self.setFocusProxy(self.grid)

    def refresh(self) -> None:
        event = self.session.state
        self._how.setText(_HOW[event.settings.gathering]())
        self._board.empty_text = (
            _LATER() if event.settings.host_plays else tr("Nobody has points yet.")
        )
        self._board.show_rows(
            [
                (ordinal(place), event.name(player), points_text(score))
                for place, player, score in side_places(event)
            ]
        )
