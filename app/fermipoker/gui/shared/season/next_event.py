"""The form for the next event of a season: the same answers, and a new date."""

from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from fermipoker.desk.arrangements import Arrangements, arrangements_of
from fermipoker.desk.decks import event_catalogue
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import open_event
from fermipoker.desk.season.following import SeasonSoFar, following_event, season_so_far
from fermipoker.desk.season.proposal import likely_date, likely_title
from fermipoker.gui.threads import Job
from fermipoker.gui.widgets.arrangements_form import ArrangementsForm
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.text import label, say
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.settings import Settings
from fermipoker.views.format_words import expectation
from fermipoker_words.messages import Message, tr

_PLENTY = 2  # decks' worth, since questions that share a topic can't share a deck
_JOINS = Message(
    "It joins this event's season. Questions that the season has yet to play: {count}."
)
_RUNNING_OUT = Message(
    "Questions that this season has yet to play: {count}. When they run out, the deck is filled "
    "with those seen longest ago, by the fewest regulars."
)
_REPEATS = Message("Cards in this deck that the season has played before: {count}.")


class NextEventDialog(Dialog):
    """The season is read while the form is filled in, and the event is made, in the background."""

    def __init__(
        self,
        parent: QWidget,
        last: Event,
        file: Path,
        folder: Path,
        made: Callable[[Desk, str], object],
    ) -> None:
        """`made` gets the new event, and what to say of its deck."""
        super().__init__(parent, tr("Next event"), tr("Make the event"))
        self._last, self._made = last, made
        self._so_far, self._is_waiting = SeasonSoFar(folder), False
        self._form = ArrangementsForm()
        self._form.edited.connect(self._edit)
        self._form.refused.connect(self._refuse)
        self._about = label(tr("Reading the season…"), "muted", wrap=True)
        self.fill(self._form, self._about)
        self.resize(680, self.sizeHint().height())
        self._old = old = arrangements_of(last.settings)
        self._last_day = old.date or date.today()
        self._proposed = likely_date([old.date] if old.date else [], date.today())
        came = old.expected_players if last.phase is Phase.BEFORE else last.entrants
        title = self._title_for(self._proposed)
        usual = old._replace(shared_deck=False)  # which an old event had no choice about
        self._show(usual._replace(date=self._proposed, title=title, expected_players=came))
        self._form.focus_date()
        self._reading = Job(self, self._take, self._refuse)
        self._making = Job(self, self._open, self._refuse)
        self._reading.start(partial(_read, folder, file, last.settings))

    def submit(self) -> None:
        """Pressed early, it goes ahead once the season has been read."""
        self.setFocus()  # what is still being typed counts too
        self._is_waiting = True
        for part in (self._form, self.confirm):
            part.setEnabled(False)
        if not self._reading.running:
            self._making.start(partial(_make, self._last, self._so_far, self._answers))

    def reject(self) -> None:
        if not self._making.running:
            self._reading.cancel()
            super().reject()

    def _take(self, found: tuple[SeasonSoFar, int]) -> None:
        self._so_far, fresh = found
        if fresh >= _PLENTY * len(self._last.all_questions):
            say(self._about, _JOINS(count=fresh), "muted")
        else:
            say(self._about, _RUNNING_OUT(count=fresh), "warning")
        if len(self._so_far.dates) > 1 and self._answers.date == self._proposed:
            self._edit(self._answers._replace(date=likely_date(self._so_far.dates, date.today())))
        if self._is_waiting:
            self.submit()

    def _open(self, path: Path) -> None:
        try:
            cards = (desk := open_event(path)).event.deck.questions
            repeats = len(cards) - self._so_far.fresh(cards)
            self._made(desk, _REPEATS(count=repeats) if repeats else "")
        except Refusal as refusal:
            self._refuse(str(refusal))
        else:
            self.accept()

    def _edit(self, answers: Arrangements) -> None:
        """A title that was proposed follows the date."""
        if answers.title == self._title_for(self._answers.date):
            answers = answers._replace(title=self._title_for(answers.date))
        self._show(answers)

    def _title_for(self, day: date | None) -> str:
        return likely_title(
            self._old.title, self._last_day, day or self._last_day, self._old.locale
        )

    def _show(self, answers: Arrangements) -> None:
        self._answers = answers
        self._form.show_answers(answers, expectation(answers.fitted_format()))
        say(self.problem, "")

    def _refuse(self, why: str) -> None:
        self._is_waiting = False
        for part in (self._form, self.confirm):
            part.setEnabled(True)
        say(self.problem, why)


def _read(folder: Path, file: Path, settings: Settings) -> tuple[SeasonSoFar, int]:
    so_far = season_so_far(folder, file)
    return so_far, so_far.fresh(event_catalogue(settings).playable)


def _make(last: Event, so_far: SeasonSoFar, answers: Arrangements) -> Path:
    with closing(following_event(last, so_far, answers)) as desk:
        return desk.file.path
