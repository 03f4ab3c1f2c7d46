"""The Questions page: this event's deck, the library, and whether the host may see them."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent

from fermipoker.exchange.reading import Source
from fermipoker.gui.pages.questions.deck_editor import DeckEditor
from fermipoker.gui.pages.questions.deck_tab import DeckTab
from fermipoker.gui.pages.questions.import_dialog import import_questions
from fermipoker.gui.pages.questions.library_session import LibrarySession
from fermipoker.gui.pages.questions.library_tab import LibraryTab
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.containers import Notice, tabs
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.file_choices import ImportingPage
from fermipoker.gui.widgets.layout import STRETCH, page
from fermipoker.gui.widgets.text import label
from fermipoker_words.messages import Message, tr

_FACE_DOWN = Message("You are playing, so questions stay face down.")
_FACE_UP = Message("You are not playing, so you can see every answer.")


class QuestionsPage(ImportingPage):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._library = session.shared(LibrarySession)
        self._library.changed.connect(self._on_change)
        self._meaning = label(role="muted")
        change = button(tr("Change…"), partial(session.page_wanted.emit, "settings"), role="link")
        self._trouble = Notice()
        self.deck, self.library = DeckTab(session, self._browse), LibraryTab(session)
        contents = {tr("This event’s deck"): self.deck, tr("Library"): self.library}
        self.tabs = tabs(tr("Deck or library"), contents)
        beside = (STRETCH, self._meaning, change)
        self.setLayout(page(tr("Questions"), beside, self._trouble, (self.tabs, 1)))
        self._hidden = session.state.settings.host_plays
        session.changed.connect(self._follow_switch)
        self.setAcceptDrops(True)
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        playing = self.session.state.settings.host_plays
        self._meaning.setText(_FACE_DOWN() if playing else _FACE_UP())
        self._trouble.say(self._library_trouble())

    def showEvent(self, event: QShowEvent) -> None:
        self._library.reload()  # cards have been opened meanwhile, here or in another window
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.session.shared(DeckEditor).reprint = False
            self.session.shared(DeckEditor).chosen = None

    def take(self, source: Source) -> None:
        import_questions(self, self.session, source, self.tabs.currentWidget() is self.deck)

    def _browse(self) -> None:
        self.tabs.setCurrentWidget(self.library)
        self.library.setFocus()

    def _follow_switch(self) -> None:
        """Turns the questions face down when the host starts playing, even on a hidden tab."""
        was_hidden, self._hidden = self._hidden, self.session.state.settings.host_plays
        if self._hidden and not was_hidden:
            self.deck.refresh()
            self.library.refresh()

    def _library_trouble(self) -> str:
        if why := self._library.fault:
            return tr(
                "Your library can't be opened. {reason} The event goes on with its own deck and "
                "the built-in questions.",
                reason=why,
            )
        if why := self.session.desk.library_fault:
            unnoted = tr("The library could not note which cards this event has used.")
            return f"{unnoted} {why}"
        return ""
