"""The Play page of Estimates: the question, the one button that leads on, and who has written."""

from PySide6.QtWidgets import QCheckBox

from fermipoker.desk.commands.cards import Reveal
from fermipoker.desk.commands.clock import Resume
from fermipoker.gui.big_screen.projector import BLANK, CHECK_THE_CABLE, UNPLUGGED, Projector
from fermipoker.gui.pages.estimates.room_list import RoomList
from fermipoker.gui.pages.estimates.totals import TotalsEntry
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.phone_server.code import QrCodeWidget
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.shared.phone_server.networks import THIS_COMPUTER
from fermipoker.gui.shared.phone_server.players import PlayersPhonesDialog
from fermipoker.gui.shared.question_panel import QuestionPanel, RevealButton
from fermipoker.gui.widgets.controls import button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, page, row, scrolling
from fermipoker.gui.widgets.live import LiveWidget, allow
from fermipoker.gui.widgets.text import label, say, set_role
from fermipoker.prompts.round_flow import end_of_estimates
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.room_guesses import questions_left
from fermipoker.views.clock_words import alert
from fermipoker.views.decks import offers_waiting
from fermipoker.views.estimates_words import lack_of_time, progress
from fermipoker.views.format_words import expectation
from fermipoker_words.messages import tr

_PRACTICE = Reveal(ROOM, PRACTICE, Step.QUESTION)


class EstimatesPage(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._phones, self._projector = session.shared(PhoneController), session.shared(Projector)
        self._phones.updated.connect(self._on_change)
        self._projector.switched.connect(self._on_change)
        self._progress, self._advice = label(role="muted"), label(role="large", wrap=True)
        self._problem = label(role="warning", wrap=True)
        self._screen = button("", self._projector.toggle, picture="screen", tip="F5")
        self._teach = button(tr("Teach estimating"), self._projector.teach, role="quiet")
        self._practice = button(
            tr("Practice question"), lambda: session.do(_PRACTICE), role="quiet"
        )
        self._sheets = button(tr("Print the sheets"), self._print_sheets, picture="print")
        self._end = button(tr("End early"), self._end_early, role="quiet")
        self._resume = button(
            tr("Back to the questions"), lambda: session.do(Resume()), role="quiet"
        )
        self._code = QrCodeWidget(tr("The code for signing in"), 132)
        self._address = label(wrap=True)
        self._sign_in = QCheckBox(tr("Players can sign in"))
        self._sign_in.clicked.connect(self._allow_signing_in)
        lost = button(tr("Players' phones"), lambda: PlayersPhonesDialog(self, session).open())
        beside = column(STRETCH, self._address, self._sign_in, row(lost, STRETCH), STRETCH)
        self._door = Panel(row(self._code, (beside, 1), gap=12), margin=10)
        self.room = RoomList(session)
        self.totals = TotalsEntry(session)
        self.room.chosen.connect(self.totals.ask_for)
        self._offers = button("", lambda: session.page_wanted.emit("questions"), picture="question")
        parts = (self._problem, self._offers, self._advice, self.totals)
        middle = scrolling(column(*parts, QuestionPanel(session, alone=True), STRETCH, gap=12))
        left = column((middle, 1), RevealButton(session, alone=True))
        right = column(self._door, (self.room, 1), gap=12)
        tools = (self._teach, self._practice, self._sheets, self._resume, self._end, self._screen)
        body = row((left, 3), (right, 2), gap=16)
        self.setLayout(
            page(tr("Play", context="page"), (self._progress, STRETCH, *tools), (body, 1))
        )

    def refresh(self) -> None:
        event, service = self.session.state, self._phones.service
        settings, before = event.settings, event.phase is Phase.BEFORE
        self.tick()
        say(self._advice, _advice(event))
        say(self._problem, self._what_is_wrong())
        retitle(self._offers, sent_in := offers_waiting(event))
        self._offers.setVisible(bool(sent_in))
        retitle(self._screen, self._projector.toggle_words)
        self._teach.setVisible(not event.deck.furthest)
        can_guess = service is not None or not settings.guess_on_phones
        self._practice.setVisible(can_guess and not self.session.desk.objections(_PRACTICE))
        self._sheets.setVisible(not event.deck.furthest and not settings.seals_guesses)
        self._end.setVisible(event.phase is Phase.PLAY)
        allow(
            self._end,
            self.session,
            end_of_estimates(event).command,
            tr("With the questions played so far"),
        )
        self._resume.setVisible(event.phase is Phase.COUNT and questions_left(event) > 0)
        is_open = settings.guess_on_phones and (before or event.phase is Phase.PLAY)
        self._door.setVisible(is_open and service is not None)
        self._code.show_url(f"{service.url}#me" if service else "")
        self._address.setText(service.url if service else "")
        self._sign_in.setChecked(settings.sign_in)
        typing = event.phase is Phase.COUNT
        self.setFocusProxy(self.totals if typing else self.room)
        if typing == self.totals.isHidden():
            self.totals.setVisible(typing)
            self.setFocus()

    def tick(self) -> None:
        event = self.session.state
        warning = (alert(event) if event.phase is Phase.PLAY else "") or lack_of_time(event)
        self._progress.setText(" · ".join(filter(None, (warning, progress(event)))))
        set_role(self._progress, "warning" if warning else "muted")

    def _what_is_wrong(self) -> str:
        event, phones = self.session.state, self._phones
        if self._projector.is_unplugged:
            return f"{UNPLUGGED}. {CHECK_THE_CABLE}"
        if self._projector.is_open and self._projector.is_blank:
            return BLANK()
        if event.phase in (Phase.COUNT, Phase.FINISHED):
            return ""
        shown = event.deck.furthest
        if len(event.deck.questions) - shown < questions_left(event) - bool(shown):
            return tr("The deck has too few questions left. Add more under Questions.")
        if phones.problem or not event.settings.guess_on_phones:
            return phones.problem
        if not phones.is_on:
            off = tr("No device can send a guess until Phones is on.")
            return off if event.clock.started else ""
        if phones.host == THIS_COMPUTER:
            return tr(
                "No device can reach this computer. Join a Wi-Fi, and choose it under Phones."
            )
        nobody = tr("No device has got through yet. Phones lists the usual causes.")
        return nobody if phones.nobody_came else ""

    def _allow_signing_in(self, on: bool) -> None:
        self.session.change_settings("open_sign_in" if on else "close_sign_in", sign_in=on)

    def _end_early(self) -> None:
        self.session.do(end_of_estimates(self.session.state).command)

    def _print_sheets(self) -> None:
        self.session.print_wanted.emit("guess-sheets")


def _advice(event: Event) -> str:
    if event.phase is Phase.FINISHED:
        return tr("The same key announces the places. Results has them all, and the certificates.")
    if event.phase is Phase.COUNT or event.deck.shown:
        return ""
    if event.settings.guess_on_phones:
        how = tr("No list is needed: players type their own names, and two can share a device.")
    else:
        how = tr("Hand out the sheets. Players score themselves, and you type in only the totals.")
    key = tr("The button below, Page Down or a clicker leads through it all.")
    return "\n\n".join((expectation(event.settings.format_plan), how, key))
