"""Everybody in the event, with check-in by typing and the host's wishes for the draw."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from fermipoker.desk.commands.draw_wishes import KeepAtTable, SetKnowsPoker
from fermipoker.desk.commands.players import AddPlayers, CheckIn, RemovePlayers, SetGroup
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.seating.player_menu import ask_new_name, player_menu
from fermipoker.gui.widgets.controls import (
    SpinBox,
    action,
    button,
    drop_down,
    menu_button,
    retitle,
    search_field,
)
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, column, form, panel, row
from fermipoker.gui.widgets.live import LiveWidget, allow, offer
from fermipoker.gui.widgets.system_keys import remove_by_key
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import tooltip
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.names import sort_key
from fermipoker.tournament.players import Player, Status
from fermipoker.tournament.results.standings import places
from fermipoker.views.secrecy import known_standings, results_are_held
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import ordinal

_GONE = {
    Status.OUT: Message("Out, {place}", context="a player who is gone, and their place"),
    Status.LEFT: Message("Left, {place}", context="a player who is gone, and their place"),
}


class PlayerList(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._shown: list[int] = []  # from the top
        self.search = search_field(tr("Type a few letters, then Enter to check in"))
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._check_in_found)
        columns = {tr("Name"): 0, tr("Group"): 130, tr("Status"): 190, tr("Seat"): 170}
        self.table = TextTable(tr("Players"), columns, optional=[1])
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._menu_at)
        self.table.activated.connect(self._activate)
        self.table.picked.connect(self._enable)
        self._all_here = button(
            tr("All here"), lambda: session.do(self._everybody()), picture="check"
        )
        self._check_in = button(tr("Check in"), lambda: session.do(CheckIn(self._chosen())))
        self._rename = button(tr("Rename…"), self._ask_name, picture="edit")
        self._remove = button(
            tr("Remove"), lambda: session.do(RemovePlayers(self._chosen())), picture="trash"
        )
        self._more = button(tr("More"), self._menu_at_button, picture="more")
        self._wishes = menu_button(tr("Seating"), self._offer_wishes, "shuffle")
        self._wishes.setToolTip(
            tooltip(tr("Spread those who know poker, or keep friends at their table"))
        )
        header = self.table.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self.refresh)
        action(self, tr("Find"), self.search.setFocus, "Ctrl+F")
        action(self, tr("Rename"), self._rename.click, "F2")
        remove_by_key(self.table, self._remove.click)
        self.only_for_poker.append(seating := panel(row(self._wishes)))
        tools = row(self._check_in, self._rename, self._remove, seating, self._more, STRETCH)
        self.setLayout(column(row((self.search, 1), self._all_here), (self.table, 1), tools))

    def refresh(self) -> None:
        event, typed = self.session.state, self.search.text()
        if typed.strip():
            players = event.players.matching(typed, event.players)
            self.table.empty_text = tr(
                "No match. Enter adds “{typed}” and checks them in.", typed=typed.strip()
            )
        else:
            self.table.empty_text = tr("Nobody yet. Type the names on the left, or import a list.")
            players = sorted(event.players, key=lambda player: sort_key(event.name(player.id)))
        found, header = places(event), self.table.horizontalHeader()
        if results_are_held(event):  # the laptop may be mirrored
            found = {row.player.id: row.place for row in known_standings(event) if row.place}
        rows = {player.id: _row(event, player, found.get(player.id)) for player in players}
        self._shown = list(rows)
        if not typed.strip():  # matches come best first
            by, backwards = header.sortIndicatorSection(), header.sortIndicatorOrder().value
            self._shown.sort(key=lambda player: sort_key(rows[player][by]), reverse=bool(backwards))
        self.table.show_rows({player: rows[player] for player in self._shown})
        allow(self._all_here, self.session, self._everybody())
        self._enable()

    def _narrow(self) -> None:
        self.refresh()
        players = self.session.state.players
        awaited = [player for player in self._shown if players[player].status is Status.EXPECTED]
        best = (awaited or self._shown)[:1] if self.search.text().strip() else []
        self.table.choose(*best)

    def _chosen(self) -> tuple[int, ...]:
        return tuple(self.table.chosen)

    def _everybody(self) -> CheckIn:
        return CheckIn(tuple(player.id for player in self.session.state.players))

    def _enable(self) -> None:
        chosen, event = self._chosen(), self.session.state
        allow(self._check_in, self.session, CheckIn(chosen))
        allow(self._remove, self.session, RemovePlayers(chosen))
        self._rename.setEnabled(bool(chosen))
        retitle(self._rename, tr("Group…") if chosen[1:] else tr("Rename…"))
        has_come = len(chosen) == 1 and event.players[chosen[0]].status is not Status.EXPECTED
        self._more.setEnabled(has_come)
        self._wishes.setEnabled(bool(chosen))
        self._wishes.setVisible(event.phase is Phase.BEFORE)

    def _check_in_found(self) -> None:
        chosen, event = self._chosen(), self.session.state
        if not chosen:
            name = self.search.text().strip()
            if name and not self._shown and self.session.do(AddPlayers(((name, ""),))):
                self.search.clear()
        elif event.players[chosen[0]].status is not Status.EXPECTED:
            self.session.told.emit(tr("{name} is already checked in.", name=event.name(chosen[0])))
            self.search.selectAll()
        elif self.session.do(CheckIn(chosen)):
            self.search.clear()

    def _activate(self) -> None:
        if self._check_in.isEnabled():
            self._check_in.click()
        else:
            self._rename.click()

    def _ask_name(self) -> None:
        chosen = self._chosen()
        if len(chosen) == 1:
            ask_new_name(self, self.session, chosen[0])
            return
        group = QLineEdit(placeholderText=tr("A class, say", context="an example of a group"))
        title = tr("The group of {names}", names=self.session.state.names(chosen, most=3))
        prompt, fields = Dialog(self, title, tr("Set the group")), form((tr("Group"), group))
        prompt.ask(lambda: self.session.do_or_raise(SetGroup(chosen, group.text())), "", fields)

    def _menu_at(self, point: QPoint) -> None:
        if (clicked := self.table.rowAt(point.y())) >= 0:
            self.table.selectRow(clicked)
            menu = player_menu(self, self.session, self._shown[clicked])
            menu.popup(self.table.viewport().mapToGlobal(point))

    def _offer_wishes(self, menu: QMenu) -> None:
        session, players = self.session, self._chosen()
        people = [session.state.players[player] for player in players]
        if all(person.knows_poker for person in people):
            offer(menu, session, tr("New to poker after all"), SetKnowsPoker(players, knows=False))
        else:
            offer(menu, session, tr("Knows poker: one to each table"), SetKnowsPoker(players))
        action(menu, tr("Already sitting at a table…"), partial(_ask_table, self, session, players))
        if any(person.sits_at for person in people):
            offer(menu, session, tr("Let the draw choose the table"), KeepAtTable(players, 0))

    def _menu_at_button(self) -> None:
        drop_down(self._more, player_menu(self, self.session, self._chosen()[0], whole=False))


def _row(event: Event, player: Player, place: int | None) -> tuple[str, ...]:
    status, seat = _status(event, player, place), event.floor.seats.get(player.id)
    where = tr("Casual table") if player.casual else ""
    if seat:
        where = tr("Table {table}, seat {seat}", table=seat.table, seat=seat.number)
    if event.phase is Phase.BEFORE:
        if player.knows_poker:
            status = tr("{status}, knows poker", status=status)
        if player.sits_at and not (seat and seat.table == player.sits_at):
            where = tr("Will stay at table {table}", table=player.sits_at)
    return event.name(player.id), player.group, status, where


def _status(event: Event, player: Player, place: int | None) -> str:
    if player.status is Status.EXPECTED:
        return tr("Not here yet")
    if place:
        gone = _GONE.get(player.status)
        return gone(place=ordinal(place)) if gone else ordinal(place)
    if event.phase is Phase.FINISHED:
        return ""  # their place is still to be announced
    if player.away:
        return tr("Away")
    return tr("✓ Here") if event.phase is Phase.BEFORE else tr("✓ Still in")


def _ask_table(parent: QWidget, session: EventSession, players: tuple[int, ...]) -> None:
    event = session.state
    tables = range(1, max(1, event.settings.floor.tables_for(event.head_count)) + 1)
    taken = {player.sits_at for player in event.players}
    table = SpinBox(1, tables[-1], next((number for number in tables if number not in taken), 1))
    title = tr(
        "Where does {names} sit?",
        "Where do {names} sit?",
        count=len(players),
        names=event.names(players, most=3),
    )
    why = tr("The next draw leaves them there, and seats the others round them.")
    prompt, fields = Dialog(parent, title, tr("Keep them there")), form((tr("Table"), table))
    prompt.ask(lambda: session.do_or_raise(KeepAtTable(players, table.value())), why, fields)
