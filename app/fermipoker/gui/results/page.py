"""The Results page: the places, the chart, the log, and what comes after."""

from functools import partial

from PySide6.QtWidgets import QApplication

from fermipoker.desk.agenda import wall_time
from fermipoker.exchange.results import ending_of, place_of, results_text, write_results
from fermipoker.gui.link import Link
from fermipoker.gui.results.chart import FieldChart
from fermipoker.gui.widgets.controls import action, button, drop_down, popup_menu
from fermipoker.gui.widgets.dialog import Prompt, file_to_save
from fermipoker.gui.widgets.layout import STRETCH, Card, column, page, row
from fermipoker.gui.widgets.live import View
from fermipoker.gui.widgets.table import Table
from fermipoker.gui.widgets.text import label
from fermipoker.phrases import counted
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.standings import standings, victory


class ResultsPage(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._headline, self._summary = label(role="title", wrap=True), label(role="muted")
        self.places = Table("Places", {"Place": 120, "Name": 0, "Group": 90, "Result": 150})
        self.places.empty_text = "The places appear here as players go out."
        self.log = Table("Log", {"Time": 64, "What happened": 0})
        self._export = button("Export", self._export_menu, picture="export")
        tools = (
            button("Copy as text", self._copy, picture="copy"),
            self._export,
            button("Certificates", partial(link.page_wanted.emit, "printing"), picture="print"),
        )
        afterwards = row(
            button("Same settings again", link.again_wanted.emit, picture="plus"),
            STRETCH,
            button("Remove all names…", self._ask_to_erase, role="danger", picture="trash"),
        )
        banner = Card(self._headline, self._summary, role="accent", gap=2)
        chart = Card(label("Players left", "heading"), (FieldChart(link), 1))
        left, right = (
            column(banner, (self.places, 1), gap=14),
            column((chart, 1), (self.log, 1), gap=14),
        )
        self.setLayout(
            page("Results", (STRETCH, *tools), (row((left, 5), (right, 4), gap=14), 1), afterwards)
        )
        self.setFocusProxy(self.places)

    def refresh(self) -> None:
        event = self.link.state
        self._headline.setText(_headline(event))
        minutes = counted(int(event.clock.second // 60), "minute")
        self._summary.setText(
            f"{event.settings.title}  ·  {counted(event.entrants, 'player')}  ·  {minutes}"
        )
        self.places.text.show_rows(
            [
                (
                    place_of(one),
                    event.name(one.player.id),
                    one.player.group,
                    ending_of(event, one.player),
                )
                for one in (standings(event) if event.clock.started else ())
            ]
        )
        entries = reversed(self.link.desk.history.in_force())
        self.log.text.show_rows([(wall_time(entry.at), entry.describe(event)) for entry in entries])

    def _copy(self) -> None:
        QApplication.clipboard().setText(results_text(self.link.state))
        self.link.told.emit("The results are ready to paste.")

    def _export_menu(self) -> None:
        menu = popup_menu(self)
        action(menu, "Spreadsheet (xlsx)…", partial(self._save, "xlsx"))
        action(menu, "CSV…", partial(self._save, "csv"))
        if self.link.state.hands:
            action(menu, "Hands dealt on the screen…", self._show_hands)
        drop_down(self._export, menu)

    def _show_hands(self) -> None:
        from fermipoker.gui.dealer.hands_dialog import HandsDialog

        HandsDialog(self, self.link).open()

    def _save(self, ending: str) -> None:
        name = f"{self.link.desk.file.path.stem} results.{ending}"
        path = file_to_save(self, "Export the results", name, f"Results (*.{ending})")
        if path and self.link.attempt(lambda: write_results(self.link.state, path)):
            self.link.told.emit(f"Saved {path.name}")

    def _ask_to_erase(self) -> None:
        what = (
            "Every name becomes “Player 1”, “Player 2” and so on, and groups are dropped, in this "
            "event's file and its whole history. Its backups are deleted. This can't be undone."
        )
        rest = "Exports, printouts and copies of the file that you have made are not touched."
        prompt = Prompt(
            self,
            "Remove all names for good?",
            "Remove all names",
            self.link.desk.erase_names,
            label(what, wrap=True),
            label(rest, "muted", wrap=True),
        )
        prompt.cancel.setDefault(True)
        prompt.open()


def _headline(event: Event) -> str:
    if event.phase is Phase.FINISHED:
        return victory(event)
    if event.phase is Phase.BEFORE:
        return "Not started yet"
    return (
        "The chips are being counted"
        if event.phase is Phase.COUNT
        else f"{event.playing:,} still in"
    )
