"""Who has won, and the button that tells the room, place by place."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fermipoker.desk.commands.ending import AnnouncePlace, BeginPlayOff, ReopenCount
from fermipoker.desk.commands.exits import BreakTie
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import action, button, retitle
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, row
from fermipoker.gui.widgets.live import LiveWidget, allow
from fermipoker.gui.widgets.text import label, say
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.results.standings import tie_for_first, victory
from fermipoker.tournament.title import title_of
from fermipoker.views.announcements import announced_estimator, next_announcement
from fermipoker.views.count import accepted_miscounts
from fermipoker.views.format_words import FORMAT_WORDS
from fermipoker.views.guesses.calibration import best_estimator
from fermipoker.views.results import HELD, play_off_answer, result_notes
from fermipoker.views.secrecy import results_are_held
from fermipoker_words.messages import tr
from fermipoker_words.phrases import ordinal

_MOST_NOTES = 4


class ResultsBanner(LiveWidget):
    """The laptop may be mirrored, so it holds the results back too, until the host looks."""

    looked = Signal()
    announced = Signal()  # the last place, by the button that had the focus

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._headline = label(role="title", wrap=True)
        self._summary = label(role="muted", wrap=True)
        self._notes = label(role="warning", wrap=True)
        self._estimator = label(wrap=True)
        self._announce = button(
            "", lambda: session.do(AnnouncePlace()), role="primary", picture="screen"
        )
        self._has_looked = False
        self._look = button(tr("Show me first"), self._show_me, tip=tr("In this window only"))
        self._play_off = button("", self._play_off_first, picture="question")
        self._reopen = button(tr("Correct the count"), self._correct, role="quiet")
        action(self, tr("Announce"), self._press_clicker, "PgDown")
        tools = row(self._announce, self._look, self._play_off, STRETCH, self._reopen)
        lines = (self._headline, self._summary, self._estimator, self._notes)
        self.setLayout(column(Panel(*lines, 4, tools, role="accent", gap=4)))
        self.setFocusProxy(self._announce)

    @property
    def holds_back(self) -> bool:
        return not self._has_looked and results_are_held(self.session.state)

    def refresh(self) -> None:
        event, session = self.session.state, self.session
        self._has_looked &= event.phase is Phase.FINISHED
        held = self.holds_back
        self._look.setVisible(held)
        self._headline.setText(HELD() if held else _headline(event))
        minutes = tr("{count} minute", "{count} minutes", count=int(event.seconds_played // 60))
        players = tr("{count} player", "{count} players", count=event.entrants)
        self._summary.setText(f"{title_of(event.settings)}  ·  {players}  ·  {minutes}")
        best = best_estimator(event) if self._has_looked or announced_estimator(event) else None
        say(self._estimator, f"{best.headline}. {best.caution}" if best else "")
        say(self._notes, "\n".join(_notes(event, held)))
        words = next_announcement(event)
        retitle(self._announce, words)
        if not words and self.window().focusWidget() is self._announce:
            self.announced.emit()
        self._announce.setVisible(bool(words))
        allow(
            self._announce, session, AnnouncePlace(), tr("On the big screen. Ctrl+R or Page Down")
        )
        begin, going_on = tr("Play off for {place}…", place=ordinal(1)), event.ending.open_play_off
        retitle(self._play_off, tr("Judge the play-off…") if going_on else begin)
        self._play_off.setVisible(bool(going_on or (not held and tie_for_first(event))))
        retitle(self._reopen, FORMAT_WORDS[event.settings.format].correct_count())
        self._reopen.setVisible(not session.desk.objections(ReopenCount()))

    def _press_clicker(self) -> None:
        from fermipoker.gui.remote import RemoteControl  # which loads all the steps of play

        self.session.shared(RemoteControl).reveal()

    def _show_me(self) -> None:
        self._has_looked = True
        self.refresh()
        self.looked.emit()

    def _play_off_first(self) -> None:
        break_tie(self, self.session, tie_for_first(self.session.state))

    def _correct(self) -> None:
        if self.session.do(ReopenCount()):
            self.session.page_wanted.emit("play")


def _notes(event: Event, held: bool) -> Sequence[str]:
    names = event.full_names()
    nameless = [*accepted_miscounts(event), *filter(None, [play_off_answer(event)])]
    notes = nameless if held else result_notes(event, names)
    more = len(notes) - _MOST_NOTES
    rest = tr(
        "The exports list {count} more note.", "The exports list {count} more notes.", count=more
    )
    return [*notes[:_MOST_NOTES], rest] if more > 0 else notes


def _headline(event: Event) -> str:
    if event.phase is Phase.FINISHED:
        return victory(event)
    if event.phase is Phase.BEFORE:
        return tr("Not started yet")
    if event.phase is Phase.COUNT:
        return FORMAT_WORDS[event.settings.format].counting()
    if not format_of(event).eliminates:
        return tr("The points so far")
    return tr("{count} still in", "{count} still in", count=event.playing)


def break_tie(parent: QWidget, session: EventSession, tied: tuple[int, ...]) -> None:
    """By a play-off among those still in, or by chips among those who went out.

    The dialogs are loaded late, since they bring the whole reader of numbers.
    """
    from fermipoker.gui.pages.results.play_off_dialog import PlayOffDialog
    from fermipoker.gui.shared.seating.exit_dialogs import ask_stacks

    def judge() -> None:
        if play_off := session.state.ending.open_play_off:
            PlayOffDialog(parent, session, play_off).open()

    if tied[0] in session.state.exits:
        ask_stacks(parent, session, tied, tr("Break the tie"), partial(BreakTie, tied))
    elif session.state.ending.open_play_off:
        judge()
    else:
        why = tr(
            "{names} guess at one more question. The room is shown it, so it is then used up.",
            names=session.state.names(tied, most=6),
        )
        prompt = Dialog(parent, tr("Play-off"), tr("Show the question"))
        prompt.accepted.connect(judge)
        prompt.ask(partial(session.do_or_raise, BeginPlayOff(tied)), why)
