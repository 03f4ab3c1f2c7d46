"""Under the table: what to say now, and the buttons that go with it."""

from math import inf

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.remote import QUIET_SECONDS
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.dealer.bet_bar import BetBar, with_key
from fermipoker.gui.slides import Slides
from fermipoker.gui.widgets.controls import button, retitle
from fermipoker.gui.widgets.layout import STRETCH, column, row
from fermipoker.gui.widgets.text import label
from fermipoker.prompts.dealer_table.next_step import NextStep, next_step
from fermipoker.prompts.task import Button, Errand
from fermipoker.tournament.event import Phase
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.play.kept_chips import is_fresh
from fermipoker_words.messages import tr


class DealerBar(QWidget):
    correction_wanted = Signal()
    sealing_wanted = Signal()
    leaving_wanted = Signal()

    def __init__(self, session: EventSession, table: int) -> None:
        super().__init__()
        self._session, self._table = session, table
        self._next = NextStep("")
        self._offered_at = -inf
        self._not_waiting_at: int | None = None  # the card whose missing guesses are done without
        self._prompt = label(role="heading", wrap=True)
        self._prompt.setMinimumHeight(40)
        self._bets = BetBar(session, table)
        self._step = button("", lambda: self._click(self._next.step), role="primary")
        self._aside = button("", lambda: self._click(self._next.aside))
        self._correct = button(
            tr("Change the stacks or who acts first"), self.correction_wanted.emit
        )
        self._typing_tip = label(tr("For another amount, type it and press Enter."), "small")
        self._results = button(
            tr("See the results"), lambda: session.page_wanted.emit("results"), role="primary"
        )
        self._teach = button("", self._go_on_teaching, picture="screen")
        self._slides = session.shared(Slides)
        self._slides.changed.connect(self.refresh)
        buttons = row(self._bets, self._step, self._teach, self._correct, self._results, STRETCH)
        buttons.addStrut(36)  # so that the table above stays still
        words = row((self._prompt, 1), self._typing_tip, self._aside)
        self.setLayout(column(words, buttons, gap=4))

    def refresh(self) -> None:
        event = self._session.state
        hand = dealt_hand(event, self._table)
        bet_anyway = hand is not None and hand.card == self._not_waiting_at
        step = next_step(event, self._table, bet_anyway=bet_anyway)
        if step != self._next:
            self._next, self._offered_at = step, event.clock.now
        self._correct.setVisible(is_fresh(event, self._table) and not self._slides.current)
        teaching, space = self._slides.current is not None, tr("Space", context="key")
        self._teach.setVisible(teaching or not (event.deck.furthest or hand))
        turn = with_key(self._slides.next_press, space)
        retitle(self._teach, turn if teaching else tr("Teach the game"))
        self._prompt.setText(step.prompt)
        self._step.setVisible(step.step is not None)
        self._aside.setVisible(step.aside is not None)
        self._results.setVisible(event.phase is Phase.FINISHED)
        self._bets.setVisible(step.betting)
        if step.step:
            retitle(self._step, step.step.words if teaching else with_key(step.step.words, space))
        if step.aside:
            retitle(self._aside, with_key(step.aside.words, "G"))
        may_bet = False
        if hand and (choices := (betting := hand.kept.betting()).choices()):
            self._bets.display(betting, choices)
            may_bet = step.betting and choices.min_to is not None
        self._typing_tip.setVisible(may_bet and step.aside is None)

    def take_key(self, event: QKeyEvent) -> bool:
        onward = event.key() in (Qt.Key.Key_Space, Qt.Key.Key_PageDown)
        onward |= event.key() == Qt.Key.Key_Right and self._slides.current is not None
        if not onward and event.text().lower() != "g":
            return self._next.betting and self._bets.take_key(event)
        if event.isAutoRepeat():
            return True
        if onward and self._slides.current:
            self._slides.forward()
        else:
            self._take(self._next.step if onward else self._next.aside)
        return True

    def _go_on_teaching(self) -> None:
        if self._slides.current:
            self._slides.forward()
        else:
            self._session.shared(Projector).teach()

    def _click(self, offer: Button | None) -> None:
        """Takes a click, unless the button is so new that it is the rest of a double click."""
        if abs(self._session.state.clock.now - self._offered_at) >= QUIET_SECONDS:
            self._take(offer)

    def _take(self, offer: Button | None) -> None:
        if not offer:
            return
        self._slides.end()
        if offer.errand is Errand.SEAL:
            self.sealing_wanted.emit()
        elif offer.errand is Errand.LEAVE:
            self.leaving_wanted.emit()
        elif offer.errand and (hand := dealt_hand(self._session.state, self._table)):
            self._not_waiting_at = hand.card
            self.refresh()
        else:
            self._session.do(*offer.commands)
