"""The library: find, write, import, export, hide and delete questions."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from fermipoker.desk.catalogue import CatalogueEntry
from fermipoker.gui.pages.questions import library_rows as rows
from fermipoker.gui.pages.questions.deck_editor import DeckEditor
from fermipoker.gui.pages.questions.editor import QuestionEditor
from fermipoker.gui.pages.questions.import_dialog import import_copied, import_file
from fermipoker.gui.pages.questions.library_filters import LibraryFilters
from fermipoker.gui.pages.questions.library_session import LibrarySession
from fermipoker.gui.pages.questions.preview import NO_PEEKING, QuestionPreview, use_note
from fermipoker.gui.pages.questions.share_dialog import ShareDialog
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.containers import Notice
from fermipoker.gui.widgets.controls import action, button, menu_button, retitle
from fermipoker.gui.widgets.layout import STRETCH, column, row
from fermipoker.gui.widgets.live import LiveWidget, attempting, enable_unless
from fermipoker.gui.widgets.system_keys import remove_by_key
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label
from fermipoker.tournament.question import HOST, Question
from fermipoker_words.messages import Message, tr

_CHOOSE = Message("Choose one question first.")


class LibraryTab(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._library, self._editor = session.shared(LibrarySession), session.shared(DeckEditor)
        self._library.changed.connect(self._on_change)
        self._filters, self._preview = LibraryFilters(), QuestionPreview()
        self._filters.changed.connect(self._filter)
        self._piles: list[list[CatalogueEntry]] = []  # what each row stands for
        self._questions = TextTable(tr("Library"), rows.QUESTION_COLUMNS, optional=[4])
        self._themes = TextTable(tr("Library by theme"), rows.PILE_COLUMNS)
        self._make_buttons()
        for table in (self._questions, self._themes):
            table.empty_text = tr("Nothing here. Try other filters, or write or import a question.")
            table.picked.connect(self._show_chosen)
            table.activated.connect(self._edit.click)
            remove_by_key(table, self._delete.click)
        self._count = label(role="muted")
        take_back = attempting(session, tr("Take back"), self._library.take_back, "undo")
        self._way_back = Notice(take_back, role="accent")
        tools = row(self._write, self._import, self._paste, self._export, STRETCH, self._count)
        on_rows = row(self._add, self._edit, self._hide, self._delete, self._marks, STRETCH, gap=6)
        listing = column((self._questions, 1), (self._themes, 1), self._way_back, on_rows)
        self.setLayout(
            column(10, tools, self._filters, (row((listing, 1), self._preview, gap=14), 1))
        )
        action(self, tr("Find"), self._filters.search.setFocus, "Ctrl+F")
        self.setFocusProxy(self._filters.search)

    def refresh(self) -> None:
        playing, steps = self._playing, self._library.steps
        before = max(0, self._table.currentIndex().row())
        found = self._filters.apply(self._library.catalogue, playing)
        self._piles = rows.piles(found) if playing else [[entry] for entry in found]
        self._themes.show_rows([rows.pile_row(pile) for pile in self._piles if playing])
        self._questions.show_rows([] if playing else list(map(rows.question_row, found)))
        self._themes.setVisible(playing)
        self._questions.setHidden(playing)
        self._count.setText(tr("{count} question", "{count} questions", count=len(found)))
        self._way_back.say(steps[-1].done if steps else "")
        if self._piles and not self._table.chosen:
            self._table.choose(min(before, len(self._piles) - 1))
        self._show_chosen()

    def event(self, event: QEvent) -> bool:
        """Here the undo key takes back the library's last step before any of the event's."""
        pressed = event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if not (pressed and undo and self._library.steps):
            return super().event(event)
        if event.type() is QEvent.Type.KeyPress:
            self.session.attempt(self._library.take_back)
        event.accept()
        return True

    @property
    def _playing(self) -> bool:
        return self.session.state.settings.host_plays

    @property
    def _table(self) -> TextTable:
        return self._themes if self._playing else self._questions

    @property
    def _chosen(self) -> list[CatalogueEntry]:
        places = (place for place in self._table.chosen if place < len(self._piles))
        return [entry for place in places for entry in self._piles[place]]

    def _filter(self) -> None:
        self._table.selectionModel().clear()
        self.refresh()

    def _make_buttons(self) -> None:
        session = self.session
        self._write = button(
            tr("Write a question"), self._write_new, role="primary", picture="plus"
        )
        self._import = button(
            tr("Import a file…"),
            partial(import_file, self, session),
            picture="import",
            tip=tr("CSV, xlsx, ods or JSON. You can also drop a file on this page."),
        )
        self._paste = button(
            tr("Paste"),
            partial(import_copied, self, session),
            picture="copy",
            tip=tr("Rows copied from a spreadsheet: question, hint 1, hint 2, answer"),
        )
        self._export = button(tr("Export…"), self._share, picture="export")
        self._add = attempting(session, tr("Add to the deck"), self._add_to_deck, "plus")
        self._edit = button(tr("Edit"), self._edit_chosen, picture="edit")
        self._hide = attempting(session, tr("Hide"), self._toggle_hidden, "eye-off")
        self._delete = attempting(session, tr("Delete"), self._delete_chosen, "trash")

        self._marks = menu_button(
            tr("Mark", context="opens “As unused” and the like"), self._offer_marks, "flag"
        )

    def _offer_marks(self, menu: QMenu) -> None:
        attempt, library = self.session.attempt, self._library
        used = [entry for entry in self._chosen if entry.uses]
        unsigned = [entry for entry in self._chosen if entry.own and not entry.question.author]
        unused = action(menu, tr("As unused"), lambda: attempt(lambda: library.mark_unused(used)))
        mine = action(
            menu, tr("As written by me"), lambda: attempt(lambda: library.claim(unsigned))
        )
        practice = action(menu, tr("As the practice question"), lambda: attempt(self._practise))
        practice.setEnabled(len(self._table.chosen) == 1)
        unused.setEnabled(bool(used))
        mine.setEnabled(bool(unsigned))

    def _practise(self) -> None:
        """A host who is playing chooses a pile, and gets one of it unseen."""
        pile = [entry.question for entry in self._chosen]
        self._editor.practise_with(self._editor.one_of(pile) if self._playing else pile[0])

    def _is_face_up(self, chosen: list[CatalogueEntry]) -> bool:
        return not self._playing or [entry.question.author for entry in chosen] == [HOST]

    def _show_chosen(self) -> None:
        chosen, playing = self._chosen, self._playing
        cards = {one.key: card for card, one in enumerate(self._editor.deck.questions, 1)}
        places = [cards[key] for entry in chosen if (key := entry.question.key) in cards]
        used = use_note(use for entry in chosen for use in entry.uses)
        if len(chosen) == 1 and self._is_face_up(chosen):
            place = tr("Card {card} of this deck.", card=places[0]) if places else ""
            note = f"{place} {used or tr('Not used yet.')}".strip()
            self._preview.show_faces(
                chosen[0].question, self.session.state.settings.locale, note=note
            )
        else:
            why = tr("Face down, because you are playing.") if playing else ""
            there = tr("{count} in this deck.", count=len(places))
            note = f"{why} {there} {used or tr('None used yet.')}".strip()
            heading = tr("{count} question", "{count} questions", count=len(chosen))
            self._preview.show_back(heading, note if chosen else "")
        self._enable(chosen, len(places))

    def _enable(self, chosen: list[CatalogueEntry], in_deck: int) -> None:
        playing, none = self._playing, "" if chosen else _CHOOSE()
        own = sum(entry.own for entry in chosen)
        retitle(self._add, tr("Add one to the deck") if playing else tr("Add to the deck"))
        there = tr("Already in the deck.") if in_deck == len(chosen) else ""
        enable_unless(self._add, none or there)
        retitle(self._edit, tr("Edit") if own or not chosen else tr("Copy and edit"))
        one = "" if len(chosen) == 1 else _CHOOSE()
        enable_unless(self._edit, one if self._is_face_up(chosen) else NO_PEEKING())
        retitle(self._hide, tr("Bring back") if chosen and chosen[0].hidden else tr("Hide"))
        only_own = tr("Only built-in questions can be hidden.") if own == len(chosen) else ""
        enable_unless(self._hide, none or only_own, tr("Hidden questions stay out of new decks"))
        retitle(self._delete, tr("Delete {count}", count=own) if own > 1 else tr("Delete"))
        enable_unless(self._delete, "" if own else none or tr("Only your own can be deleted."))

    def _add_to_deck(self) -> None:
        add = self._editor.add_one_of if self._playing else self._editor.add
        add([entry.question for entry in self._chosen])

    def _toggle_hidden(self) -> None:
        built_in = [entry for entry in self._chosen if not entry.own]
        self._library.set_hidden(built_in, not built_in[0].hidden)

    def _delete_chosen(self) -> None:
        self._library.delete([entry for entry in self._chosen if entry.own])

    def _write_new(self) -> None:
        title, taken = tr("Write a question"), self._library.catalogue.by_key
        QuestionEditor(self, self.session, title, self._save_new, taken, author=HOST).open()

    def _save_new(self, question: Question) -> None:
        self._library.write(question)
        self._select(question)

    def _edit_chosen(self) -> None:
        (entry,), catalogue = self._chosen, self._library.catalogue
        title = tr("Edit the question") if entry.own else tr("Edit your own copy")
        save = partial(self._save_edit, entry)
        QuestionEditor(self, self.session, title, save, catalogue.by_key, entry.question).open()

    def _save_edit(self, entry: CatalogueEntry, new: Question) -> None:
        """Saves an edit, also to the deck's copy unless that has been opened or printed."""
        old, cards = entry.question, self._editor.deck.questions
        if entry.own:
            self._library.edit(old, new)
        else:
            self._library.write(new)
        self._select(new)
        if old in cards and old != new and (entry.own or old.key == new.key):
            card = cards.index(old) + 1
            if why := self._editor.why_fixed(card):
                kept = tr("Saved in the library, but card {card} is as before.", card=card)
                self.session.refused.emit(f"{kept} {why}")
            else:
                self.session.attempt(lambda: self._editor.rewrite(card, new))

    def _select(self, question: Question) -> None:
        for place, pile in enumerate(self._piles):
            if any(entry.question == question for entry in pile):
                self._table.choose(place)

    def _share(self) -> None:
        offers = {
            tr("My own questions"): self._library.catalogue.search(own=True),
            tr("All that are listed"): [entry for pile in self._piles for entry in pile],
            tr("Those selected"): self._chosen,
        }
        questions = {name: [entry.question for entry in some] for name, some in offers.items()}
        deck = [question for each in self.session.state.decks for question in each.questions]
        ShareDialog(self, self._library, questions | {tr("This event’s deck"): deck}).open()
