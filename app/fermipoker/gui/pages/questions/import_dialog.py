"""Shows how a question file was read, and its problems by row, before anything is added."""

from functools import partial

from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from fermipoker.exchange.question_import import Problem, QuestionFile, read_questions
from fermipoker.exchange.reading import Source
from fermipoker.gui.pages.questions.deck_editor import EARLY_CARDS, DeckEditor
from fermipoker.gui.pages.questions.library_rows import THEME_WIDTH, difficulty_name, one_line
from fermipoker.gui.pages.questions.library_session import LibrarySession
from fermipoker.gui.pages.questions.preview import FACE_DOWN
from fermipoker.gui.session import EventSession
from fermipoker.gui.threads import Job
from fermipoker.gui.widgets.controls import DropDown, retitle, tick_box
from fermipoker.gui.widgets.dialog import Dialog, file_to_open
from fermipoker.gui.widgets.file_choices import FileChoices, source_in
from fermipoker.gui.widgets.layout import STRETCH, form, panel, row
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label, say
from fermipoker.rules.numbers.spelling import with_unit
from fermipoker.tournament.event import Phase
from fermipoker.tournament.question import Question
from fermipoker_words.messages import Message, tr

_KINDS = Message("Question files (*.csv *.tsv *.txt *.xlsx *.ods *.json);;All files (*)")
_MARKS = {
    None: Message("As the file shows"),
    ".": Message("Point: 1,234 is over a thousand"),
    ",": Message("Comma: 1.234 is over a thousand"),
}
# Translators: the headings of question files stay in English.
_COLUMNS = Message("A table needs the columns question, hint 1, hint 2 and answer.")
_AMBIGUOUS = Message("Some answers can be read in two ways. Choose the decimal mark.")
_NOTHING = QuestionFile((), ())


def import_file(parent: QWidget, session: EventSession, as_deck: bool = False) -> None:
    if path := file_to_open(parent, tr("Choose a question file"), _KINDS()):
        import_questions(parent, session, path, as_deck)


def import_copied(parent: QWidget, session: EventSession, as_deck: bool = False) -> None:
    """Without a text field, which would show the questions to the host."""
    import_questions(parent, session, source_in(QApplication.clipboard().mimeData()), as_deck)


def import_questions(parent: QWidget, session: EventSession, source: Source, as_deck: bool) -> None:
    if str(source).strip():
        QuestionImportDialog(parent, session, source, as_deck=as_deck).open()
    else:
        session.refused.emit(f"{tr('Copy the rows in your spreadsheet first.')} {_COLUMNS()}")


class QuestionImportDialog(Dialog):
    """Adds to the library, or with `as_deck` puts the questions in the deck in their own order."""

    def __init__(
        self, parent: QWidget, session: EventSession, source: Source, *, as_deck: bool
    ) -> None:
        super().__init__(
            parent, tr("Import a deck") if as_deck else tr("Import questions"), tr("Add")
        )
        self._session, self._source, self._as_deck = session, source, as_deck
        self._library = session.shared(LibrarySession)
        self._playing = session.state.settings.host_plays
        self._locale, self._found = session.state.settings.locale, _NOTHING
        self._job = Job(self, self._show, self._refuse)
        self._file, self._mark = FileChoices(tr("The one that fits best")), DropDown(_MARKS)
        self._file.changed.connect(self._read)
        self._mark.currentIndexChanged.connect(self._read)
        self._marks = panel(form((tr("Decimal mark"), self._mark)))
        self._marks.hide()
        self._summary, self._notes = label(role="muted"), label(role="warning", wrap=True)
        self._busy = QProgressBar(maximum=0, textVisible=False)
        self._busy.setAccessibleName(tr("Reading"))
        self._make_tables()
        self._keep = tick_box(tr("Also keep them in the library"), not self._library.fault)
        self._tonight = tick_box(tr("Also use them in this event, among its next cards"), False)
        self._turn_up = tick_box(tr("Show this file’s text"), not self._playing)
        self._turn_up.clicked.connect(self._show_rows)
        self.fill(
            self._summary,
            self._busy,
            self._notes,
            row(self._file, self._marks, STRETCH, gap=16),
            (self._questions, 3),
            (self._problems, 2),
            extras=(self._keep, self._tonight, 12, self._turn_up),
        )
        self._keep.setVisible(as_deck)
        self._tonight.setVisible(not as_deck and session.state.phase in (Phase.BEFORE, Phase.PLAY))
        self._turn_up.setVisible(self._playing)
        self.resize(980, 620)
        self._read()

    def apply(self) -> None:
        questions = self._found.questions
        if not self._as_deck:
            if self._tonight.isVisible() and self._tonight.isChecked():
                self._session.shared(DeckEditor).add(questions)
            self._library.add(questions)
            return
        self._session.shared(DeckEditor).use(questions)
        new = [one for one in questions if one.key not in self._library.catalogue.by_key]
        if new and self._keep.isChecked():
            self._session.attempt(lambda: self._library.add(new))

    def _make_tables(self) -> None:
        columns = {
            tr("Question"): 0,
            tr("Answer, as read"): 210,
            tr("Theme"): THEME_WIDTH,
            tr("Difficulty"): 90,
        }
        self._questions = TextTable(tr("Questions read"), columns)
        outcome = tr("Is", context="heads “Kept” or “Left out”")
        columns = {tr("Row"): 56, outcome: 80, tr("Because"): 0, tr("It says"): 190}
        self._problems = TextTable(tr("Problems"), columns, optional=[3])

    def _read(self) -> None:
        sheet, encoding = self._file.chosen
        read = partial(
            read_questions,
            self._source,
            decimal_mark=self._mark.chosen,
            sheet=sheet,
            known_keys=() if self._as_deck else self._library.catalogue.by_key,
            encoding=encoding,
            locale=self._locale,
        )
        self._show(_NOTHING)
        self._summary.setText(tr("Reading…"))
        self._busy.show()
        self._job.start(read)

    def _refuse(self, why: str) -> None:
        self._show(_NOTHING)
        self._summary.setText(_COLUMNS())
        say(self.problem, why)
        self._file.offer_encodings_for(self._source)

    def _show(self, found: QuestionFile) -> None:
        self._found = found
        self._busy.hide()
        self._tonight.setChecked(0 < len(found.questions) <= EARLY_CARDS)
        self._file.offer(found.sheets, found.notes)
        if found.needs_decimal_mark:
            self._marks.show()
        self._show_rows()

    def _show_rows(self) -> None:
        found, hidden = self._found, not self._turn_up.isChecked()
        self._questions.show_rows([self._row(question, hidden) for question in found.questions])
        self._problems.show_rows([_problem_row(problem, hidden) for problem in found.problems])
        self._problems.setVisible(bool(found.problems))
        self._sum_up(found)

    def _row(self, question: Question, hidden: bool) -> tuple[str, ...]:
        text = one_line(question.text), with_unit(question.answer, question.unit, self._locale)
        kind = question.shown_theme, difficulty_name(question.difficulty)
        return (FACE_DOWN(), "", *kind) if hidden else (*text, *kind)

    def _sum_up(self, found: QuestionFile) -> None:
        count = len(found.questions)
        left_out = sum(not problem.kept for problem in found.problems)
        read = (
            Message("{count} question read.", "{count} questions read.")
            if self._turn_up.isChecked()
            else Message(
                "{count} question read, face down because you are playing.",
                "{count} questions read, face down because you are playing.",
            )
        )
        rest = tr("{count} row left out.", "{count} rows left out.", count=left_out)
        self._summary.setText(f"{read(count=count)} {rest}")
        ask = [_AMBIGUOUS()] if found.needs_decimal_mark else []
        say(self._notes, " ".join([*ask, *found.notes]))
        say(self.problem, "")
        retitle(
            self.confirm,
            tr("Use {count} question", "Use {count} questions", count=count)
            if self._as_deck
            else tr("Add {count} question", "Add {count} questions", count=count),
        )
        self.confirm.setEnabled(bool(found.questions))


def _problem_row(problem: Problem, hidden: bool) -> tuple[str, ...]:
    outcome = tr("Kept") if problem.kept else tr("Left out")
    return str(problem.row), outcome, problem.reason, "" if hidden else one_line(problem.quote)
