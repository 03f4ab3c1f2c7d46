"""The form that the event began with, and the few settings of its format."""

from fermipoker import limits
from fermipoker.desk.arrangements import Arrangements, arrangements_of
from fermipoker.desk.commands.arranging import Arrange
from fermipoker.gui.card_check import do_after_asking
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.arrangements_form import INDENT, ArrangementsForm
from fermipoker.gui.widgets.controls import SpinBox
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, form, hold_width, row
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.setting_fields import SettingFields
from fermipoker.gui.widgets.text import label
from fermipoker.tournament.event import Phase
from fermipoker.views.format_words import FORMAT_WORDS, expectation
from fermipoker_words.messages import Message, tr

_TITLES = {
    "advance": Message("Going through", context="who reaches the next round"),
    "round_minutes": Message("Limit of a round"),
    "rounds": Message("Rounds"),
    "round_questions": Message("Questions in each"),
    "questions": Message("Questions"),
}
_ADVANCING = {1: Message("The winner of each table"), 2: Message("Two from each table")}


class EventPanel(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._form = ArrangementsForm(in_full=True)
        self._form.edited.connect(self._arrange)
        self._form.refused.connect(session.refused)
        self._fields = fields = SettingFields(session)
        limit = SpinBox(
            0,
            limits.CLOCK_MINUTES,
            lowest=tr("No limit"),
            suffix=f" {tr('minutes', context='after a number')}",
        )
        self._of_formats = {
            "advance": fields.choice("advance", _ADVANCING),
            "round_minutes": fields.number("round_minutes", limit, zero=None),
            "rounds": fields.number("rounds", SpinBox(1, limits.ROUNDS)),
            "round_questions": fields.number("round_questions", SpinBox(1, limits.ROUND_QUESTIONS)),
            "questions": fields.number("questions", SpinBox(1, limits.ESTIMATES_QUESTIONS)),
        }
        self._rows = form(
            *((_TITLES[n](), field) for n, field in self._of_formats.items()), indent=INDENT
        )
        hold_width(self._form, 720)
        parts = (
            label(tr("The event"), "heading"),
            row(self._form, STRETCH),
            row(self._rows, STRETCH),
        )
        self.setLayout(column(Panel(*parts)))

    def refresh(self) -> None:
        event = self.session.state
        self._form.show_answers(
            arrangements_of(event.settings),
            expectation(event.settings.format_plan),
            listed=len(event.players),
            begun=event.phase is not Phase.BEFORE,
        )
        self._fields.refresh()
        for name, field in self._of_formats.items():
            self._rows.setRowVisible(field, name in FORMAT_WORDS[event.settings.format].fields)

    def _arrange(self, new: Arrangements) -> None:
        do_after_asking(self, self.session, Arrange(new))
        self.refresh()
