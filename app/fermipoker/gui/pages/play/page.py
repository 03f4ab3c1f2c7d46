"""The Play page: the clock on top, the room, and beside it what needs doing."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QStackedWidget, QWidget

from fermipoker.gui.pages.play.clock_bar import ClockBar
from fermipoker.gui.pages.play.floor_view import FloorView
from fermipoker.gui.pages.play.side_list import USUAL_WIDTH, SideList
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.count.panel import CountPanel
from fermipoker.gui.widgets.controls import action, button, drop_down, popup_menu, retitle
from fermipoker.gui.widgets.layout import column, panel, row
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.prompts.dealer_table.fresh_start import table_for_the_laptop
from fermipoker.tournament.event import Phase
from fermipoker.tournament.play.hands import room_is_playing, tables_in_a_hand
from fermipoker_words.messages import tr


class PlayPage(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self.floor = FloorView(session)
        self.floor.judge_wanted.connect(self._judge)
        self.floor.dealer_wanted.connect(self._deal)
        self._count: CountPanel | None = None
        self._dealer: QWidget | None = None
        self._middle = QStackedWidget()
        self._middle.addWidget(self.floor)
        tool, tip = partial(button, role="quiet"), tr("Do one table's betting on this screen")
        self._deal_button = tool(tr("Bet on screen"), self._choose_table, picture="deal", tip=tip)
        tip = tr("For those who are out")
        self._side_game = tool(tr("Side game"), self._open_side_game, picture="chart", tip=tip)
        tip = tr("Who wins a showdown? Ctrl+J")
        self._judge_button = tool(tr("Judge"), self._judge, picture="judge", tip=tip)
        tools = self._judge_button, self._deal_button, self._side_game
        if sum(one.sizeHint().width() for one in tools) > USUAL_WIDTH:  # as in German and Spanish
            for one in tools:
                one.setIconSize(QSize(0, 0))
        self._side = SideList(session, row(*tools, gap=0))
        self._room = panel(row((self._middle, 1), self._side, gap=12))
        self._layout = column(ClockBar(session), (self._room, 1), gap=12)
        self._layout.setContentsMargins(16, 14, 16, 6)
        self.setLayout(self._layout)
        self.setFocusProxy(self.floor)
        self._opened_dealer: int | None = None
        self._was_stopped = False

    def refresh(self) -> None:
        event = self.session.state
        counting = event.phase is Phase.COUNT and not tables_in_a_hand(event)
        if counting and not self._was_stopped:  # a hand played out after the stop stays in view
            self._leave_dealer()
        self._was_stopped = event.phase is Phase.COUNT
        if counting and self._count is None:
            self._count = CountPanel(self.session)
            self._middle.addWidget(self._count)
        wanted = self._count if self._count and counting else self.floor
        if wanted is not self._middle.currentWidget():
            self._middle.setCurrentWidget(wanted)
            self._focus_on(self._dealer or wanted)
        one_table = len(event.floor.tables) == 1 and event.phase in (Phase.BEFORE, Phase.PLAY)
        self._side.setVisible(not counting)
        no_chips = one_table and not event.kept_tables
        retitle(
            self._deal_button, tr("No chips? Bet on screen") if no_chips else tr("Bet on screen")
        )
        self._deal_button.setEnabled(room_is_playing(event) and bool(event.floor.tables))
        self._judge_button.setVisible(event.settings.real_chips)
        self._side_game.setVisible(bool(event.exits))
        table = table_for_the_laptop(event)
        if table and not (self._opened_dealer or self._dealer):
            self._deal(table)
        self._opened_dealer = table

    def _judge(self, table: int | None = None) -> None:
        from fermipoker.gui.shared.judge.dialog import JudgeDialog

        JudgeDialog(self, self.session, table).open()

    def _open_side_game(self) -> None:
        from fermipoker.gui.shared.side_game.dialog import SideGameDialog

        SideGameDialog(self, self.session).open()

    def _choose_table(self) -> None:
        tables = sorted(self.session.state.floor.tables)
        if len(tables) == 1:
            self._deal(tables[0])
            return
        menu = popup_menu(self)
        for table in tables:
            action(menu, tr("Table {table}", table=table), partial(self._deal, table))
        drop_down(self._deal_button, menu)

    def _deal(self, table: int) -> None:
        from fermipoker.gui.shared.dealer.table import DealerTable

        self._leave_dealer()
        self._dealer = dealer = DealerTable(self.session, table)
        dealer.closed.connect(self._leave_dealer)
        self._room.hide()
        self._layout.addWidget(dealer, 1)
        dealer.show()  # at once, or it could not take the focus
        self._focus_on(dealer)

    def _leave_dealer(self) -> None:
        if dealer := self._dealer:
            self._dealer = None
            dealer.hide()
            dealer.deleteLater()
            self._room.show()
            self._focus_on(self._middle.currentWidget() or self.floor)

    def _focus_on(self, widget: QWidget) -> None:
        self.setFocusProxy(widget)
        widget.setFocus()
