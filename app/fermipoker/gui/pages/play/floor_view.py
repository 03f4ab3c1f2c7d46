"""The room with its tools: choosing who is out, and the menus of players and tables."""

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QSizePolicy

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import MovePlayer
from fermipoker.gui.card_check import CardsDialog, do_after_asking
from fermipoker.gui.pages.play.room_widget import RoomWidget
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.seating.exit_dialogs import ask_stacks, ask_who_was_out
from fermipoker.gui.shared.seating.player_menu import player_menu
from fermipoker.gui.widgets.controls import (
    action,
    button,
    drop_down,
    popup_menu,
    retitle,
    search_field,
)
from fermipoker.gui.widgets.layout import Panel, column, row
from fermipoker.gui.widgets.live import LiveWidget, allow, offer
from fermipoker.gui.widgets.text import label, say, set_role
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.players import Status
from fermipoker.tournament.seating import Seat
from fermipoker_words.messages import tr


class FloorView(LiveWidget):
    judge_wanted = Signal(int)
    dealer_wanted = Signal(int)

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._chosen: dict[int, None] = {}  # in the order of choosing
        self.room = RoomWidget()
        self.room.clicked.connect(self._click)
        self.room.dragged.connect(self._drag)
        self.room.menu_wanted.connect(self._menu)
        self.room.typed.connect(self._begin_typing)
        self.room.entered.connect(self._mark_out)
        self.search = search_field(tr("Who is out?"))
        self.search.setFixedWidth(170)
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._take_found)
        self._hint = label(role="small", wrap=True)
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._hint.setMaximumHeight(36)
        self._more = button(
            "", self._more_menu, picture="more", tip=tr("More about the chosen player")
        )
        self._out = button(tr("Mark out"), self._mark_out, role="primary", picture="out")
        self._by_chips = button(
            tr("Rank by chips…"), self._ask_stacks, tip=tr("Or they share a place")
        )
        action(self, tr("More"), self._menu_by_key, "Menu; Shift+F10")
        action(self, tr("Find"), self.search.setFocus, "Ctrl+F")
        action(self, tr("Choose nobody"), self._clear, "Esc")
        tools = row(self.search, 4, (self._hint, 1), self._more, self._by_chips, self._out)
        self.setLayout(column(Panel((self.room, 1), tools, margin=10)))
        self.setFocusProxy(self.room)

    def refresh(self) -> None:
        event, found = self.session.state, self._found()
        self._chosen = {player: None for player in self._chosen if player in event.floor.seats}
        chosen = tuple(self._chosen)
        self.room.show_event(event, {*chosen, *found[:1]})
        if found:
            self.room.scroll_to(event.floor.seats[found[0]])
        emptied = [
            t for t in event.floor.tables if self._chosen.keys() >= {*event.floor.players_at(t)}
        ]
        if emptied and not found:
            say(
                self._hint,
                tr(
                    "That is all of table {table}, but somebody there won the pot.",
                    table=emptied[0],
                ),
                "warning",
            )
        else:
            self._hint.setText(self._advice(found))  # never hidden: it holds the tools in place
            set_role(self._hint, "small")
        eliminates = format_of(event).eliminates
        mark = tr("Mark {count} out", count=len(chosen)) if len(chosen) > 1 else tr("Mark out")
        retitle(self._out, mark if eliminates else tr("No chips left"))
        marks_out = eliminates and event.settings.real_chips
        self._out.setVisible(marks_out or (bool(chosen) and event.settings.real_chips))
        self.search.setPlaceholderText(tr("Who is out?") if marks_out else tr("Find a player"))
        tip = tr("Choose all who went out on the same question") if eliminates else ""
        allow(self._out, self.session, MarkOut(chosen), tip)
        self._more.setVisible(len(chosen) == 1)
        tables = {event.floor.seats[player].table for player in chosen}
        self._by_chips.setVisible(marks_out and len(tables) < len(chosen))

    def moment(self) -> object:
        return self.session.state.clock.second // 60  # counted stacks show their age

    def _advice(self, found: list[int]) -> str:
        event = self.session.state
        if found:
            name, seat = event.name(found[0]), str(event.floor.seats[found[0]])
            first = tr("Enter chooses {name}, {seat}", name=name, seat=seat)
            others = tr("(or {names})", names=event.names(found[1:], most=3))
            return f"{first}   {others}" if found[1:] else first
        if gone := self._found(Status.OUT):
            if self._chosen:
                return tr("{name} is already out.", name=event.name(gone[0]))
            return tr("{name} is out. By mistake? Press Enter.", name=event.name(gone[0]))
        if self.search.text().strip():
            return tr("Nobody has that name.")
        if self._chosen:
            return event.names(self._chosen, most=6)
        if event.phase is Phase.PLAY and not event.settings.real_chips:
            return tr("The program keeps the chips. Click a table to follow or to act for it.")
        if event.phase is Phase.PLAY and not format_of(event).eliminates:
            return tr("Nobody goes out: whoever has no chips left is back in the next round.")
        if event.phase is Phase.PLAY:
            return tr("Click or type all who went out. Drag to move, right-click for more.")
        drawn = event.phase is Phase.BEFORE and event.floor.tables
        return tr("Drag a player to move or swap, right-click for more.") if drawn else ""

    def _found(self, status: Status = Status.PLAYING) -> list[int]:
        event, typed = self.session.state, self.search.text()
        if not typed.strip() or not event.floor.tables:
            return []
        return [player.id for player in event.players.matching(typed, event.players.having(status))]

    def _begin_typing(self, text: str) -> None:
        self.search.setFocus()
        self.search.insert(text)

    def _take_found(self) -> None:
        if found := self._found():
            self._chosen[found[0]] = None
            self.search.clear()
        elif gone := self._found(Status.OUT):
            self.search.clear()
            if self._chosen:  # in a run of names, a dialog would take the next one that is typed
                self.session.told.emit(
                    tr("{name} is already out.", name=self.session.state.name(gone[0]))
                )
            else:
                ask_who_was_out(self, self.session, gone[0])
        elif not self.search.text().strip():
            self._mark_out()

    def _mark_out(self) -> None:
        if self._chosen:
            self.session.do(MarkOut(tuple(self._chosen), keep_moves=True))

    def _clear(self) -> None:
        self._chosen.clear()
        self.search.clear()
        self.refresh()

    def _click(self, seat: Seat) -> None:
        event = self.session.state
        if not (seat.number or event.settings.real_chips):
            self.dealer_wanted.emit(seat.table)
        elif not seat.number or event.phase is not Phase.PLAY:
            self._menu(seat, self.room.corner_of(seat))
        elif (player := event.floor.player_in(seat)) is not None:
            if player in self._chosen:
                del self._chosen[player]
            else:
                self._chosen[player] = None
            self.refresh()

    def _drag(self, origin: Seat, to: Seat) -> None:
        floor = self.session.state.floor
        if not to.number:  # dropped on the table itself
            to = Seat(to.table, [*floor.tables[to.table], None].index(None) + 1)
        if (player := floor.player_in(origin)) is not None:
            do_after_asking(self, self.session, MovePlayer(player, to))

    def _menu(self, seat: Seat, point: QPoint) -> None:
        player = self.session.state.floor.player_in(seat) if seat.number else None
        menu = player_menu(self, self.session, player) if player else self._table_menu(seat.table)
        menu.popup(point)

    def _table_menu(self, table: int) -> QMenu:
        menu, session = popup_menu(self), self.session
        action(menu, tr("Bet on screen"), partial(self.dealer_wanted.emit, table))
        if not session.state.settings.real_chips:
            return menu
        action(
            menu,
            tr("Judge a showdown at table {table}…", table=table),
            partial(self.judge_wanted.emit, table),
        )
        note = NoteCards({table: session.state.deck_at(table).opened(table)})
        offer(
            menu,
            session,
            tr("Note its last question…"),
            note,
            lambda: CardsDialog(self, session, [table]).open(),
        )
        return menu

    def _more_menu(self) -> None:
        if len(self._chosen) == 1:
            drop_down(self._more, player_menu(self, self.session, next(iter(self._chosen))))

    def _menu_by_key(self) -> None:
        if len(self._chosen) == 1:
            self._more_menu()
        else:
            self.room.ask_for_menu()

    def _ask_stacks(self) -> None:
        chosen = tuple(self._chosen)
        ask_stacks(
            self, self.session, chosen, tr("Mark out"), partial(MarkOut, chosen, keep_moves=True)
        )
