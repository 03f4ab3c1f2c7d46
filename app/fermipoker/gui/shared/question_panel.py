"""The room's question as far as it has been revealed, and the button that reveals more."""

from fermipoker.desk.commands.cards import EndPractice, StartGuessClock, skip_question
from fermipoker.gui.icons import icon
from fermipoker.gui.remote import RemoteControl
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.guesses.pass_round import PassRoundDialog
from fermipoker.gui.slides import Slides
from fermipoker.gui.widgets.controls import action, button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, row
from fermipoker.gui.widgets.live import LiveWidget, allow
from fermipoker.gui.widgets.text import label, say, set_role
from fermipoker.prompts.room_reveal import (
    coming_press,
    led_from_here,
    main_press,
    review_press,
    waiting_for,
)
from fermipoker.prompts.round_flow import in_place_of_a_question
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.guess_window import card_to_seal
from fermipoker.views.audience import THE_ORGANIZER
from fermipoker.views.card import NO_PARTS, CardView, card_for, what_to_do, written_so_far
from fermipoker.views.clock import guess_clock_text, is_past_hard_stop
from fermipoker_words.messages import tr

_ROLES = ("heading", "", "", "title", "small")
_ROLES_FOR_A_TABLE = ("title", "large", "large", "display", "small")  # who gather round the laptop


class QuestionPanel(LiveWidget):
    def __init__(self, session: EventSession, *, alone: bool = False) -> None:
        """It is `alone` on a page that has no tables to show."""
        super().__init__(session)
        self._alone = alone
        self._title, self._cue = label(role="good"), label(role="muted", wrap=True)
        self._parts = [label(wrap=True) for _ in _ROLES]
        self._guess_clock = button("", lambda: session.do(StartGuessClock(ROOM)), picture="clock")
        self._skip = button(
            tr("Skip"), self._skip_question, role="quiet", tip=tr("Somebody knows this one")
        )
        heading = row(self._title, STRETCH, self._skip)
        self._pass = button(tr("Pass the laptop round…"), self._pass_round, picture="edit")
        below = (self._cue, self._guess_clock, self._pass)
        self._card = Panel(heading, *self._parts, *below, margin=12)
        self.setLayout(column(self._card))

    def refresh(self) -> None:
        event = self.session.state
        card = card_led_from_here(event)
        self._card.setVisible(card is not None)
        self._title.setText(card.heading if card else "")
        roles = _ROLES_FOR_A_TABLE if self._alone or len(event.floor.tables) == 1 else _ROLES
        for part, text, role in zip(
            self._parts, card.parts if card else NO_PARTS, roles, strict=True
        ):
            say(part, text, role)
        cue = (what_to_do(event, card), written_so_far(event), waiting_for(event)) if card else ()
        say(self._cue, " ".join(filter(None, cue)))
        tables = [] if self._alone else list(event.floor.tables)
        self._pass.setVisible(len(tables) == 1 and card_to_seal(event, tables[0]) is not None)
        practising = card is not None and card.number == PRACTICE
        self._skip.setVisible(
            practising or (event.phase is Phase.PLAY and skip_question(event, ROOM) is not None)
        )
        retitle(self._skip, tr("Close") if practising else tr("Skip"))
        self.tick()

    def tick(self) -> None:
        event = self.session.state
        progress, variants = event.deck.progress(ROOM), event.settings.variants
        guessing = progress is not None and progress.step is Step.QUESTION and led_from_here(event)
        self._guess_clock.setVisible(guessing and variants.guess_clock is not GuessClock.OFF)
        if progress and guessing:
            due, start = progress.guesses_due, tr("Half have written: start the guess clock")
            retitle(self._guess_clock, start if due is None else guess_clock_text(event, due))
            self._guess_clock.setEnabled(due is None)

    def _pass_round(self) -> None:
        table = min(self.session.state.floor.tables)
        if (card := card_to_seal(self.session.state, table)) is not None:
            PassRoundDialog(self, self.session, table, card).open()

    def _skip_question(self) -> None:
        event = self.session.state
        if event.phase is Phase.BEFORE:
            self.session.do(EndPractice())
        elif reveal := skip_question(event, ROOM):
            self.session.do(reveal)


class RevealButton(LiveWidget):
    """Stays in one place, and says what the next press will do."""

    def __init__(self, session: EventSession, *, alone: bool = False) -> None:
        """`alone`, it is the page's main button outside play too."""
        super().__init__(session)
        self._alone = alone
        self._remote, self._slides = session.shared(RemoteControl), session.shared(Slides)
        self._slides.changed.connect(self._on_change)
        self._review = button("", self._remote.review, picture="chart")
        self._button = button("", self._remote.reveal, picture="eye")
        self._button.setProperty("large", True)
        action(self, tr("Reveal"), self._button.click, "PgDown")  # what a clicker sends
        action(self, tr("Back"), self._remote.back, "PgUp")
        self._arrows = (  # for slides only: at other times they move between seats
            action(self, tr("Reveal"), self._slides.forward, "Right"),
            action(self, tr("Back"), self._slides.back, "Left"),
        )
        self.setLayout(column(self._review, self._button))

    def moment(self) -> object:
        event = self.session.state
        return in_place_of_a_question(event), is_past_hard_stop(event)

    def refresh(self) -> None:
        event = self.session.state
        press, words = coming_press(event), main_press(event)
        review = None if self._slides.current else review_press(event)
        self._review.setVisible(review is not None and review.words != words)
        retitle(self._review, review.words if review else "")
        for arrow in self._arrows:
            arrow.setEnabled(self._slides.current is not None)
        self._button.setVisible(bool(words or self._slides.current))
        if self._slides.current:
            retitle(self._button, self._slides.next_press)
            self._button.setEnabled(True)
        elif press and words:
            retitle(self._button, words)
            allow(self._button, self.session, press.command, tr("Ctrl+R or Page Down"))
            leads = self._alone or event.phase is Phase.PLAY
            set_role(self._button, "primary" if leads else "")
            self._button.setIcon(icon("eye", "#ffffff") if leads else icon("eye"))


def card_led_from_here(event: Event) -> CardView | None:
    return card_for(event, THE_ORGANIZER) if led_from_here(event) else None
