"""The buttons that let a count decide. A wrong total takes a step of its own."""

from functools import partial

from fermipoker.desk.commands.counting import FinishByCount
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.gui.card_check import do_after_asking
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import button, retitle
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.keyboard import finish_typing
from fermipoker.gui.widgets.layout import row
from fermipoker.gui.widgets.live import LiveWidget, allow
from fermipoker.gui.widgets.text import set_role
from fermipoker.prompts.round_flow import no_round_follows
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.views.count import count_view
from fermipoker_words.messages import Message, tr

_RECORDED = Message(
    "The places will rest on these figures, and the results will say that they were off."
)
_MOST_PROBLEMS = 12


class Conclusion(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._finish = button(tr("Finish"), partial(self._conclude, FinishByCount))
        self._next = button(tr("Next round"), partial(self._conclude, NextRound))
        for control in (self._finish, self._next):
            control.setAutoDefault(True)  # Enter presses it
        self.setLayout(row(self._finish, self._next))

    def refresh(self) -> None:
        event = self.session.state
        last, ends = format_of(event).is_last_round(event), no_round_follows(event)
        retitle(self._finish, tr("Finish") if last else tr("Finish the event here"))
        retitle(self._next, tr("Begin round {round}", round=event.round.number + 1))
        set_role(self._finish, "primary" if ends else "")
        set_role(self._next, "" if ends else "primary")
        allow(self._finish, self.session, FinishByCount(anyway=True))
        allow(self._next, self.session, NextRound(anyway=True))
        self._next.setVisible(not last)
        self.setFocusProxy(self._finish if ends else self._next)

    def expect_a_figure(self) -> None:
        """Enables the buttons while a figure is typed, since a click saves it first."""
        for control in (self._finish, self._next):
            control.setEnabled(True)

    def _conclude(self, command: type[FinishByCount | NextRound]) -> None:
        def go_on(anyway: bool) -> None:
            do_after_asking(window, session, command(anyway))
            if session.state.phase is Phase.FINISHED:
                session.page_wanted.emit("results")

        finish_typing(window := self.window())
        session, view = self.session, count_view(self.session.state)
        if view.missing or view.adds_up:
            go_on(anyway=False)
            return
        confirm = tr("Finish anyway") if command is FinishByCount else tr("Go on anyway")
        prompt = Dialog(window, tr("The count does not add up"), confirm, tr("Count again"))
        problems = "\n".join(view.problems[:_MOST_PROBLEMS])
        prompt.warn(partial(go_on, anyway=True), problems, _RECORDED())
