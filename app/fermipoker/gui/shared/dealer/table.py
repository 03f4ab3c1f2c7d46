"""The dealer's table: one table's stacks, betting and showdowns, all on the screen."""

from collections import defaultdict

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from fermipoker.desk.commands.betting import LayMirror
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.dealing import CallOffHand, UseRealChips, VoidQuestion
from fermipoker.gui.big_screen.projector import UNPLUGGED, Projector
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.dealer.bet_bar import with_key
from fermipoker.gui.shared.dealer.card_panel import CardPanel
from fermipoker.gui.shared.dealer.dealer_bar import DealerBar
from fermipoker.gui.shared.dealer.hands_dialog import HandsDialog
from fermipoker.gui.shared.dealer.showdown_form import DealtShowdownForm
from fermipoker.gui.shared.dealer.stacks_form import StacksForm
from fermipoker.gui.shared.dealer.table_widget import TableWidget
from fermipoker.gui.shared.guesses.pass_round import PassRoundDialog
from fermipoker.gui.shared.judge.verdict_view import VerdictView
from fermipoker.gui.widgets.controls import action, button, drop_down, menu_button, popup_menu
from fermipoker.gui.widgets.dialog import inform
from fermipoker.gui.widgets.layout import column, panel, row
from fermipoker.gui.widgets.live import LiveWidget, allow, offer
from fermipoker.gui.widgets.text import ElidedLabel, caption, label, say
from fermipoker.prompts.agenda import agenda
from fermipoker.prompts.dealer_table.next_step import showdown_is_due, stacks_are_in_doubt
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.guess_window import card_to_seal
from fermipoker.tournament.play.hands import dealt_hand, mirrors_in, paid_hand
from fermipoker.tournament.play.kept_chips import exact_stack
from fermipoker.views.dealt import hand_text
from fermipoker.views.dealt.table_view import table_view
from fermipoker.views.guesses.at_the_laptop import afterword, peek
from fermipoker_words.messages import Message, figure, tr

_PEEK = Message("Shows the player whose turn it is their own guess. The others look away.")
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class DealerTable(LiveWidget):
    closed = Signal()

    def __init__(self, session: EventSession, table: int) -> None:
        super().__init__(session)
        self.table = table
        self._correcting = False
        self._form: StacksForm | DealtShowdownForm | None = None
        self._form_is_for: object = None
        self._typed: dict[int, dict[int, str]] = defaultdict(dict)  # by card, then by player
        self._table_widget, self._bar = TableWidget(), DealerBar(session, table)
        self._card, self._verdict = CardPanel(session, table), VerdictView(session)
        self._left, self._right = QStackedWidget(), QStackedWidget()
        self._left.addWidget(panel(column((self._table_widget, 1), self._bar, gap=0)))
        self._right.addWidget(self._card)
        self._right.addWidget(self._verdict)
        self._afterword = label(role="muted", wrap=True)
        self._peek = button(with_key(tr("Hold to peek"), "P"), picture="eye", tip=_PEEK())
        self._peek.pressed.connect(self._show_notice)
        self._peek.released.connect(self._show_notice)
        self._notice = ElidedLabel(role="warning")
        self._mirror = button(with_key(tr("Mirror card"), "M"), self._offer_mirrors)
        self._seal = button(with_key(tr("Seal guesses"), "S"), self._pass_round, picture="edit")
        self._passed_round: int | None = None  # the card at which the laptop last went round
        self._more = menu_button(tr("More"), self._offer_more, "more")
        self._real_chips = button(tr("Switch to real chips"), self._use_real_chips, picture="chips")
        leave = with_key(tr("Back to the room"), tr("Esc", context="key"))
        back = button(leave, self.closed.emit, picture="previous")
        title = label(tr("Table {table}", table=table), "heading")
        tools = (self._peek, self._seal, self._mirror, self._real_chips, self._more)
        header = row(back, 4, title, 4, (self._notice, 1), *tools)
        sides = row((self._left, 4), (column((self._right, 1), self._afterword), 3), gap=14)
        self.setLayout(column(header, (sides, 1), gap=10))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # its keys work from any of its buttons
        session.shared(Projector).switched.connect(self._show_notice)
        self._bar.correction_wanted.connect(lambda: self._correct(True))
        self._bar.sealing_wanted.connect(self._pass_round)
        self._bar.leaving_wanted.connect(self.closed)
        self.setAccessibleName(tr("Dealer's table {table}", table=table))

    def refresh(self) -> None:
        event = self.session.state
        if self.table not in event.floor.tables:
            self.closed.emit()
            return
        hand = dealt_hand(event, self.table)
        self._table_widget.display(table_view(event, self.table))
        if self._bar.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()  # or it would pass from a button that is hidden to any other
        self._bar.refresh()
        self._choose_form(event, hand)
        self._show_right_side()
        self._mirror.setVisible(event.settings.variants.mirror and hand is not None)
        tip = tr("The stacks stay as they are now")
        self._real_chips.setVisible(event.settings.real_chips)
        allow(self._real_chips, self.session, UseRealChips(self.table), tip)
        self._peek.setDown(False)  # the turn may have passed to somebody else
        self._peek.setVisible(bool(peek(event, self.table)))
        self._show_notice()
        card = card_to_seal(event, self.table) if hand else None
        self._seal.setVisible(card is not None)
        passing = event.settings.gathering is Gathering.DEVICE and card != self._passed_round
        if passing and card is not None and not event.written.on(event.card(self.table, card)):
            self._pass_round()

    def moment(self) -> object:
        return card_to_seal(self.session.state, self.table)  # the guess clock may run out

    def tick(self) -> None:
        self._card.tick()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & _COMMAND_KEYS:
            super().keyPressEvent(event)
        elif event.text().lower() == "m" and self._mirror.isVisible():
            self._offer_mirrors()
        elif event.text().lower() == "p" and self._peek.isVisible():
            self._hold_peek(event, down=True)
        elif event.text().lower() == "s" and self._seal.isVisible():
            self._pass_round()
        elif not self._form and self._bar.take_key(event):
            self.setFocus()  # so that Enter bets what was typed, and presses no button
        elif event.key() == Qt.Key.Key_Escape:
            self._step_back()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._hold_peek(event, down=False)

    def _hold_peek(self, event: QKeyEvent, *, down: bool) -> None:
        if event.key() == Qt.Key.Key_P and not event.isAutoRepeat():
            self._peek.setDown(down)
            self._show_notice()

    def _show_notice(self) -> None:
        if self._peek.isDown():
            self._notice.setText(peek(self.session.state, self.table))
            return
        pressing = [task.title for task in agenda(self.session.desk) if task.is_pressing]
        pressing += [UNPLUGGED()] if self.session.shared(Projector).is_unplugged else []
        self._notice.setText(tr("In the room: {task}", task=pressing[0]) if pressing else "")

    def _step_back(self) -> None:
        """Leaves the form or the table on Escape, unless typed guesses would be lost."""
        if self._correcting:
            self._correct(False)
        elif not isinstance(self._form, DealtShowdownForm) or self._form.untouched:
            self.closed.emit()

    def _choose_form(self, event: Event, hand: Hand | None) -> None:
        """A form is made anew only when what it asks about has changed."""
        wanted: Hand | list[int] | None = None
        if hand:
            self._correcting = False
            wanted = hand if showdown_is_due(event, hand) else None
        elif event.phase is Phase.PLAY:
            in_doubt = stacks_are_in_doubt(event, self.table)
            wanted = event.floor.players_at(self.table) if self._correcting or in_doubt else None
        subject = wanted and (wanted, hand and mirrors_in(event, hand))
        if subject == self._form_is_for:
            return
        old, self._form_is_for = self._form, subject
        self._form = self._new_form(wanted) if wanted else None
        self.setFocusProxy(self._form and self._form.first_field)  # type: ignore[arg-type]
        self._left.setCurrentIndex(self._left.addWidget(self._form) if self._form else 0)
        self.setFocus()
        if old:
            self._left.removeWidget(old)
            old.deleteLater()

    def _new_form(self, subject: Hand | list[int]) -> StacksForm | DealtShowdownForm:
        if isinstance(subject, Hand):
            guesses = DealtShowdownForm(
                self.session, self.table, subject, self._typed[subject.card]
            )
            guesses.changed.connect(self._show_right_side)
            return guesses
        stacks = StacksForm(self.session, self.table)
        stacks.done.connect(lambda: self._correct(False))
        return stacks

    def _show_right_side(self) -> None:
        event, form = self.session.state, self._form
        hand, paid = dealt_hand(event, self.table), paid_hand(event, self.table)
        self._card.display(hand or paid)
        say(self._afterword, "\n".join(afterword(event, paid)) if paid else "")
        if isinstance(form, DealtShowdownForm) and hand and not form.untouched:
            self._verdict.display(form.showdown, hand.players, form.faults())
        elif paid and (showdown := hand_text.showdown_of(event, paid)):
            self._verdict.display(showdown, paid.players)
        else:
            self._right.setCurrentWidget(self._card)
            return
        self._right.setCurrentWidget(self._verdict)

    def _correct(self, correcting: bool) -> None:
        self._correcting = correcting
        self.refresh()

    def _pass_round(self) -> None:
        self._passed_round = card = card_to_seal(self.session.state, self.table)
        if card is not None:
            PassRoundDialog(self, self.session, self.table, card).open()

    def _offer_mirrors(self) -> None:
        if hand := dealt_hand(self.session.state, self.table):
            drop_down(self._mirror, _mirror_menu(self, self.session, self.table, hand))

    def _offer_more(self, menu: QMenu) -> None:
        session, event = self.session, self.session.state
        if event.settings.variants.blinds:
            void = tr("Void the question: play on with a new one, the blinds stay in")
            call_off = tr("Call off the hand: stop, and give back even the blinds")
        else:
            void = tr("Void the question: play on with a new one, the antes stay in")
            call_off = tr("Call off the hand: stop, and give back even the antes")
        offer(menu, session, void, VoidQuestion(self.table))
        offer(menu, session, call_off, CallOffHand(self.table))
        correct = action(
            menu, tr("Correct the stacks or who acts first"), lambda: self._correct(True)
        )
        correct.setEnabled(event.phase is Phase.PLAY and not dealt_hand(event, self.table))
        menu.addSeparator()
        action(menu, tr("Hands so far…"), lambda: HandsDialog(self, session).open())
        offer(menu, session, tr("Stop play: the most chips wins"), StopPlay())

    def _use_real_chips(self) -> None:
        event = self.session.state
        stacks = [
            f"{event.name(player)}: {figure(chips)}"
            for player in event.floor.players_at(self.table)
            if (chips := exact_stack(event, player))
        ]
        if self.session.do(UseRealChips(self.table)):
            inform(self.window(), tr("Hand out these stacks"), "\n".join(stacks))
            self.closed.emit()


def _mirror_menu(parent: QWidget, session: EventSession, table: int, hand: Hand) -> QMenu:
    """The menu in which a player's Mirror card is laid on somebody else's guess."""
    menu, event = popup_menu(parent), session.state
    laid = mirrors_in(event, hand)
    for player in hand.players:
        spent = event.players[player].mirror_spent and player not in laid
        name = event.name(player)
        title = (
            tr("{name} has used theirs", context="Mirror card", name=name)
            if spent
            else tr("{name} mirrors", context="a menu of whom follows", name=name)
        )
        others = menu.addMenu(caption(title))
        others.setEnabled(not spent)
        for named in hand.players:
            if named != player:
                offer(others, session, event.name(named), LayMirror(table, player, named))
        if player in laid:
            others.addSeparator()
            offer(others, session, tr("Nobody after all"), LayMirror(table, player, None))
    return menu
