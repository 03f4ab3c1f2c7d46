"""The library as the window holds it: what is in it, changes to it, and the way back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from fermipoker.desk.catalogue import (
    Catalogue,
    CatalogueEntry,
    built_in_catalogue,
    load_catalogue,
    stored_under,
)
from fermipoker.exchange.pack import record_key
from fermipoker.gui.session import EventSession
from fermipoker.gui.threads import Job
from fermipoker.refusal import Refusal
from fermipoker.storage.library import Library
from fermipoker.tournament.question import HOST, Question
from fermipoker_words.messages import Message, tr

Result = TypeVar("Result")

_ADDED = Message(
    "Added {count} question to the library.", "Added {count} questions to the library."
)
_HID = Message("Hid {count} question from new decks.", "Hid {count} questions from new decks.")
_BROUGHT_BACK = Message("Brought back {count} question.", "Brought back {count} questions.")
_UNUSED = Message("Marked {count} question as unused.", "Marked {count} questions as unused.")
_CLAIMED = Message(
    "Marked {count} question as written by you.", "Marked {count} questions as written by you."
)
_SAVED = Message("Saved {count} question as {name}", "Saved {count} questions as {name}")


@dataclass(frozen=True)
class LibraryChange:
    done: str
    take_back: Callable[[], object]


class LibrarySession(QObject):
    """The library belongs to no event, so its steps are not among the event's undo steps."""

    changed = Signal()

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._session, self._library = session, Library()
        self.catalogue = Catalogue(())
        self.fault = ""  # why only the built-in questions are here
        self.steps: list[LibraryChange] = []
        self._locale = session.state.settings.locale
        session.changed.connect(self._follow_the_language)

    def reload(self) -> None:
        self._locale = locale = self._session.state.settings.locale
        try:
            self.catalogue, self.fault = load_catalogue(self._library, locale=locale), ""
        except Refusal as refusal:
            self.catalogue, self.fault = built_in_catalogue(locale), str(refusal)
        self.changed.emit()

    def write(self, question: Question) -> None:
        done, library = tr("Saved a question of your own."), self._library
        self._step(done, partial(library.add, question), partial(library.remove, [question.key]))

    def add(self, questions: Sequence[Question]) -> None:
        own = {key for key, entry in self.catalogue.by_key.items() if entry.own}
        new = {question.key: question for question in questions if question.key not in own}
        add, remove = partial(self._library.add_new, new.values()), self._library.remove
        self._step(_ADDED(count=len(new)), add, partial(remove, new))

    def edit(self, old: Question, new: Question) -> None:
        done, edit = tr("Changed a question."), self._library.edit
        self._step(done, partial(edit, old.key, new), partial(edit, new.key, old))

    def delete(self, entries: Sequence[CatalogueEntry]) -> None:
        gone, library = {entry.question.key: entry.question for entry in entries}, self._library
        done = tr("Deleted {count} question.", "Deleted {count} questions.", count=len(gone))
        self._step(done, partial(library.remove, gone), partial(library.add_new, gone.values()))

    def set_hidden(self, entries: Sequence[CatalogueEntry], hidden: bool) -> None:
        keys = [record_key(entry.question) for entry in entries]
        if not hidden:
            keys = stored_under(self._change(self._library.hidden_keys), entries)
        done, hide = _HID if hidden else _BROUGHT_BACK, partial(self._library.set_hidden, keys)
        self._step(done(count=len(entries)), partial(hide, hidden), partial(hide, not hidden))

    def mark_unused(self, entries: Sequence[CatalogueEntry]) -> None:
        uses, put = self._change(self._library.uses), self._library.set_uses
        before = {key: uses[key] for key in stored_under(uses, entries)}
        done = _UNUSED(count=len(entries))
        self._step(done, partial(put, dict.fromkeys(before, ())), partial(put, before))

    def claim(self, entries: Sequence[CatalogueEntry]) -> None:
        """Marks questions that have no author as written by the host."""
        sign = partial(self._library.set_author, [entry.question.key for entry in entries])
        self._step(_CLAIMED(count=len(entries)), partial(sign, HOST), partial(sign, ""))

    def take_back(self) -> None:
        self._change(self.steps[-1].take_back)
        self.steps.pop()
        self.reload()

    def export(self, path: Path, questions: Sequence[Question]) -> None:
        """Writes them in the background, as a large workbook takes seconds."""
        from fermipoker.exchange.question_export import write_questions

        def write() -> str:
            write_questions(path, questions)
            return _SAVED(count=len(questions), name=path.name)

        Job(self, self._session.told.emit, self._session.refused.emit).start(write)

    def _follow_the_language(self) -> None:
        if self._locale != self._session.state.settings.locale:
            self.reload()

    def _change(self, work: Callable[[], Result]) -> Result:
        """Runs work on the library. A StorageFault would be taken for one of the event's file."""
        try:
            return work()
        except Refusal as refusal:
            raise Refusal(tr("The library was not changed."), *refusal.reasons) from None

    def _step(self, done: str, work: Callable[[], object], back: Callable[[], object]) -> None:
        self._change(work)
        self.steps.append(LibraryChange(done, back))
        self.reload()
