"""The hand's card as far as it may be seen, the guess clock, and the betting so far."""

from math import ceil

from fermipoker.desk.dealer import step_shown
from fermipoker.gui.dealer import story
from fermipoker.gui.link import Link
from fermipoker.gui.play.question_panel import revealed_parts
from fermipoker.gui.widgets.layout import STRETCH, Card, column, scrolling
from fermipoker.gui.widgets.text import label, say
from fermipoker.phrases import clock_time
from fermipoker.tournament.dealing import Deal
from fermipoker.tournament.deck import Progress, Step

_HOW = (
    "Space deals a question and shows each part of its card. F folds, C checks or calls, "
    "R bets or raises, and A goes all-in. Type digits for another amount. "
    "Ctrl+Z takes back one action."
)


class CardPanel(Card):
    def __init__(self, link: Link, table: int) -> None:
        self._title = label(role="muted")
        self._parts = [
            label(role=role, wrap=True) for role in ("heading", "", "", "title", "small")
        ]
        self._clock = label(role="display")
        self._note = label(role="warning", wrap=True)
        self._betting = label(role="muted", wrap=True)
        words = column(*self._parts, self._clock, self._note, STRETCH, self._betting, gap=10)
        super().__init__(self._title, (scrolling(words), 1))
        self._link, self._table = link, table
        self._guessing = False

    def display(self, deal: Deal | None, *, over: bool = False) -> None:
        event = self._link.state
        shown = step_shown(event, self._table, deal.card) if deal else Step.ANTES
        if deal and not over:
            shown = min(shown, deal.step_due)
        progress = Progress(deal.card, shown, deal.stakes.ante) if deal else None
        for part, text in zip(self._parts, revealed_parts(event, progress), strict=True):
            say(part, text)
        self._title.setText(story.title(deal) if deal else "How it goes")
        if deal is None:
            say(self._parts[1], _HOW)
        elif shown is Step.ANTES:
            paid = "blinds" if deal.stakes.blinds else "antes"
            say(self._parts[1], f"The {paid} are in. The question is still hidden.")
        passed = deal and not over and event.deck.opened(self._table) > deal.card
        say(self._note, "A later card has been opened since this hand began." if passed else "")
        say(self._betting, story.betting(event, deal) if deal else "")
        self._guessing = deal is not None and not passed and not deal.actions
        self.tick()

    def tick(self) -> None:
        event = self._link.state
        progress = event.deck.progress(self._table)
        if not self._guessing or progress is None or progress.guesses_due is None:
            say(self._clock, "")
            return
        left = ceil(progress.guesses_due - event.clock.now)
        say(self._clock, f"{clock_time(left)} to guess" if left > 0 else "Pens down")
