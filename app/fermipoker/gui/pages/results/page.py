"""The Results page: the places, the chart, and what comes after."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QMenu

from fermipoker.desk.end_time import wall_time
from fermipoker.exchange.results import results_text, write_group_results, write_results
from fermipoker.gui.pages.results.banner import ResultsBanner, break_tie
from fermipoker.gui.pages.results.cards_played import HOW_FAR, ask_cards_played
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.chart import Chart, players_over_time, stepped
from fermipoker.gui.widgets.containers import Notice
from fermipoker.gui.widgets.controls import action, button, menu_button
from fermipoker.gui.widgets.dialog import Dialog, file_to_save
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, page, panel, row
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.cards_played import untold
from fermipoker.tournament.play.hands import played_hands
from fermipoker.tournament.results.standings import Standing, standings, tie_to_break
from fermipoker.views.results import GROUP_RULE, ending_text, group_rows, place_text
from fermipoker.views.secrecy import guesses_by_name, known_standings
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed


class ResultsPage(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        columns = {tr("Place"): 170, tr("Name"): 0, tr("Group"): 70, tr("Result"): 180}
        self.places = TextTable(tr("Places"), columns, optional=[2])
        self.places.empty_text = tr("The places appear here as they become known.")
        self._export = menu_button(tr("Export"), self._export_menu, "export")
        self._certificates = button(
            tr("Certificates"), partial(session.print_wanted.emit, "certificates"), picture="print"
        )
        self._copy_button = button(tr("Copy as text"), self._copy, picture="copy")
        self._tie = button(
            tr("Break a tie…"), self._break_tie, tip=tr("Choose a row with a shared place")
        )
        self._erase = button(
            tr("Remove all names…"), self._ask_to_erase, role="danger", picture="trash"
        )
        self.places.picked.connect(self._enable)
        self.places.activated.connect(self._tie.click)
        self._guesses = button(tr("Guesses…"), self._open_guesses, picture="chart")
        tools = (self._guesses, self._copy_button, self._export, self._certificates)
        afterwards = row(
            self._tie,
            button(tr("Next event…"), session.next_event_wanted.emit, picture="plus"),
            button(tr("Season…"), session.season_wanted.emit, picture="results"),
            STRETCH,
            self._erase,
        )
        columns = {tr("Place"): 70, tr("Group"): 0, tr("Players"): 80, tr("Score"): 80}
        self.groups = TextTable(tr("Groups"), columns, numbers=(2, 3))
        rule = label(GROUP_RULE(), "small", wrap=True)
        self._by_group = Panel(label(tr("By group"), "heading"), (self.groups, 1), rule)
        empty = tr("The chart begins when the clock starts.")
        self._field = Chart(tr("Chart of the players left over time"), empty)
        self._chart = Panel(label(tr("Players left"), "heading"), (self._field, 1))
        note = button(tr("Note the last questions…"), partial(ask_cards_played, self, session))
        self._banner, self._played = ResultsBanner(session), Notice(note)
        self._banner.looked.connect(self.refresh)
        self._banner.announced.connect(self.places.setFocus)  # where one more press does nothing
        left = column(self._banner, self._played, (self.places, 1), gap=14)
        self._side = panel(column((self._by_group, 3), (self._chart, 2), gap=14))
        body = row((left, 3), (self._side, 2), gap=14)
        self.setLayout(page(tr("Results"), (STRETCH, *tools), (body, 1), afterwards))

    def refresh(self) -> None:
        event = self.session.state
        unannounced = event.phase is Phase.FINISHED and not event.ending.announced
        self.setFocusProxy(self._banner if unannounced else self._copy_button)
        held = self._banner.holds_back
        groups = [] if held else group_rows(event)
        self.groups.show_rows(groups)
        self._by_group.setVisible(bool(groups))
        self._chart.setVisible(format_of(event).eliminates and not groups)
        self._played.say(HOW_FAR() if untold(event) else "")
        self._plot(event)
        rows = standings(event) if event.clock.started else []
        if held:
            rows = [row for row in known_standings(event) if row.place]
        self.places.show_rows({standing.player.id: _row(event, standing) for standing in rows})
        self._side.setVisible(bool(groups) or format_of(event).eliminates)
        self._enable()

    def _plot(self, event: Event) -> None:
        changes, latest = [], 0.0
        for second, players in [*event.field_over_time, (event.seconds_played, event.playing)]:
            latest = max(latest, second / 60)  # the clock may have been set back
            changes.append((latest, players))
        line = stepped(changes)
        data = players_over_time(line, [(changes[0][0], 0), *line, (latest, 0)])
        self._field.show_data(data if event.field_over_time else None)

    def _enable(self) -> None:
        event = self.session.state
        for control in (self._guesses, self._copy_button, self._export):
            control.setEnabled(event.clock.started)
        self._certificates.setEnabled(event.phase is Phase.FINISHED)
        self._erase.setEnabled(self.session.desk.history.entries[1:] != [])
        self._tie.setEnabled(bool(self._tied()))

    def _tied(self) -> tuple[int, ...]:
        """While the results are held, only a tie that has been chosen from the known places."""
        chosen = set(self.places.chosen)
        secret = self._banner.holds_back and not chosen
        return () if secret else tie_to_break(self.session.state, chosen)

    def _break_tie(self) -> None:
        break_tie(self, self.session, self._tied())

    def _copy(self) -> None:
        QApplication.clipboard().setText(results_text(self.session.state))
        self.session.told.emit(tr("The results are ready to paste."))

    def _export_menu(self, menu: QMenu) -> None:
        def offer_file(text: str, write: Callable[[Event, Path], None], name: str) -> None:
            action(menu, text, partial(self._save, write, name))

        event, results = self.session.state, tr("results", context="file name")
        groups, guesses = tr("groups", context="file name"), tr("guesses", context="file name")
        offer_file(tr("Spreadsheet (xlsx)…"), write_results, f"{results}.xlsx")
        offer_file("CSV…", write_results, f"{results}.csv")
        if group_rows(event):
            offer_file(tr("Groups (xlsx)…"), write_group_results, f"{groups}.xlsx")
        if guesses_by_name(event):
            offer_file(tr("All guesses (xlsx)…"), _write_guesses, f"{guesses}.xlsx")
        if event.phase is Phase.FINISHED:
            offer_file(tr("Picture for the chat…"), _write_picture, f"{results}.png")
            lesson = partial(self.session.print_wanted.emit, "lesson")
            action(menu, tr("For the next lesson: print or save…"), lesson)
        if played_hands(event):
            action(menu, tr("Hands dealt on the screen…"), self._show_hands)
        action(menu, tr("All that happened…"), self._show_log)

    def _show_log(self) -> None:
        event, entries = self.session.state, reversed(self.session.desk.history.in_force())
        log = TextTable(tr("Log"), {tr("Time"): 64, tr("What happened"): 0})
        log.show_rows([(wall_time(entry.at), entry.describe(event)) for entry in entries])
        dialog = Dialog(self, tr("All that happened"))
        dialog.fill((log, 1))
        dialog.resize(640, 520)
        dialog.open()

    def _show_hands(self) -> None:
        from fermipoker.gui.shared.dealer.hands_dialog import HandsDialog

        HandsDialog(self, self.session).open()

    def _open_guesses(self) -> None:
        from fermipoker.gui.shared.guesses.dialog import GuessesDialog

        GuessesDialog(self, self.session).open()

    def _save(self, write: Callable[[Event, Path], None], what: str) -> None:
        name = f"{self.session.desk.file.path.stem} {what}"
        kinds = f"{tr('Results')} (*{Path(what).suffix})"
        path = file_to_save(self, tr("Export the results"), name, kinds)
        if path and self.session.attempt(lambda: write(self.session.state, path)):
            self.session.told.emit(tr("Saved {name}", name=path.name))

    def _ask_to_erase(self) -> None:
        from fermipoker.desk.erasing import left_behind

        what = tr(
            "Every name becomes a number, as in “Player 7”, and groups are dropped, in this "
            "event's file and its whole history. Its players are no longer authors in the "
            "library, and its backups are deleted. This can't be undone."
        )
        rest = tr("Exports, printouts and copies of the file that you have made are not touched.")
        desk = self.session.desk
        if earlier := left_behind(desk.file, desk.history.entries):
            files = listed(str(path) for path in earlier)
            also = tr(
                "Its earlier files lose their names too, or are deleted if damaged: {files}.",
                files=files,
            )
            what = f"{what}\n\n{also}"
        prompt = Dialog(self, tr("Remove all names for good?"), tr("Remove all names"))
        prompt.warn(desk.erase_names, what, rest)


def _write_guesses(event: Event, path: Path) -> None:
    from fermipoker.exchange.guesses import write_guesses

    write_guesses(event, path)


def _write_picture(event: Event, path: Path) -> None:
    """Saves the results as a picture, and puts it on the clipboard too."""
    from fermipoker.exchange.writing import write_whole
    from fermipoker.gui.pages.results.picture import as_png, results_picture

    picture = results_picture(event)
    write_whole(path, as_png(picture))
    QApplication.clipboard().setImage(picture)


def _row(event: Event, standing: Standing) -> tuple[str, ...]:
    player = standing.player
    return place_text(standing), event.name(player.id), player.group, ending_text(event, standing)
