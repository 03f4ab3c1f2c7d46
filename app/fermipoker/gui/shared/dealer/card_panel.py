"""The hand's card as far as it may be seen, the guess clock, and the betting so far."""

from fermipoker.gui import theme
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, scrolling
from fermipoker.gui.widgets.text import label, say
from fermipoker.tournament.deck import Step
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.guess_window import writing_is_open
from fermipoker.views.card import NO_PARTS, WHO_WINS, card_view, sits_out
from fermipoker.views.clock import guess_clock_text
from fermipoker.views.dealt import hand_text
from fermipoker_words.messages import Message, tr

_GAME = Message(
    "Everybody guesses in secret, and bets after the question, each hint and the answer."
)
_HOW = Message(
    "Space begins a question and shows each part of its card.\n\nF folds, C checks or calls, B "
    "bets, R raises and A goes all-in. For another amount, type it and press Enter.\n\nCtrl+Z "
    "takes back one action."
)
_HINT_SIZE = 18  # it is read by people who sit round a laptop


class CardPanel(Panel):
    def __init__(self, session: EventSession, table: int) -> None:
        self._title = label(role="muted")
        self._parts = [
            label(role=role, wrap=True) for role in ("title", "", "", "display", "muted")
        ]
        for hint in self._parts[1:3]:
            hint.setFont(theme.font(_HINT_SIZE))
        self._clock = label(role="display")
        self._note = label(role="warning", wrap=True)
        self._betting = label(role="muted", wrap=True)
        words = column(*self._parts, self._clock, self._note, STRETCH, self._betting, gap=10)
        self._scroller = scrolling(words)
        super().__init__(self._title, (self._scroller, 1))
        self._scroller.verticalScrollBar().rangeChanged.connect(self._show_newest)
        self._session, self._table = session, table
        self._guessing = False

    def display(self, hand: Hand | None) -> None:
        event, table = self._session.state, self._table
        shown = hand_text.step_to_draw(event, hand) if hand else Step.ANTES
        texts = card_view(event, event.card(table, hand.card), shown).parts if hand else NO_PARTS
        for part, text in zip(self._parts, texts, strict=True):
            say(part, text)
        self._title.setText(hand_text.title(hand) if hand else tr("How it goes"))
        if hand is None:
            say(self._parts[1], f"{_GAME} {WHO_WINS[event.settings.variants.guess]}\n\n{_HOW}")
        elif shown is Step.ANTES:
            say(self._parts[1], hand_text.state(event, hand, event.name)[1])
        say(self._note, sits_out(event, table, hand.card) if hand and shown < Step.ANSWER else "")
        say(self._betting, hand_text.betting_lines(event, hand) if hand else "")
        self._guessing = hand is not None and writing_is_open(event, table, hand.card)
        self.tick()

    def tick(self) -> None:
        event = self._session.state
        progress = event.deck_at(self._table).progress(self._table)
        due = progress.guesses_due if progress and self._guessing else None
        say(self._clock, "" if due is None else guess_clock_text(event, due))

    def _show_newest(self) -> None:
        if revealed := [part for part in self._parts if part.text()]:
            self._scroller.ensureWidgetVisible(revealed[-1], 0, 0)
