"""This event's cards in their order, and what can be done to them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from fermipoker.desk.commands.deck import FROZEN, DealDecks
from fermipoker.gui.pages.questions.build_dialog import BuildDialog
from fermipoker.gui.pages.questions.deck_editor import DeckEditor
from fermipoker.gui.pages.questions.deck_rows import COLUMNS, deck_rows, number_of
from fermipoker.gui.pages.questions.editor import QuestionEditor
from fermipoker.gui.pages.questions.import_dialog import import_copied, import_file
from fermipoker.gui.pages.questions.library_session import LibrarySession
from fermipoker.gui.pages.questions.offers import OffersNotice, set_form
from fermipoker.gui.pages.questions.preview import NO_PEEKING, QuestionPreview, use_note
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.containers import Notice
from fermipoker.gui.widgets.controls import DropDown, action, button, menu_button, retitle
from fermipoker.gui.widgets.layout import STRETCH, column, row
from fermipoker.gui.widgets.live import LiveWidget, attempting, enable_unless
from fermipoker.gui.widgets.system_keys import remove_by_key
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import ElidedLabel, set_role
from fermipoker.paper.documents import cards_to_keep, tables_to_pack, tables_to_print_for
from fermipoker.tournament.deck import PRACTICE, Deck
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker.views.decks import deck_name
from fermipoker.views.end_time import QUESTION_SECONDS
from fermipoker.views.secrecy import face_up
from fermipoker_words.messages import Message, tr

MORE_CARDS = 10
_ONE_CARD = Message("Choose one numbered card.")
_THAWED = Message("Unfrozen. If you change a card, print the deck again.")


class DeckTab(LiveWidget):
    """The practice question is the first row, so a row's index is its card's number."""

    def __init__(self, session: EventSession, browse: Callable[[], object]) -> None:
        super().__init__(session)
        self._library, self._editor = session.shared(LibrarySession), session.shared(DeckEditor)
        self._library.changed.connect(self._on_change)
        self._editor.switched.connect(self._on_change)
        self._table, self._preview = TextTable(tr("Deck"), COLUMNS), QuestionPreview()
        self._table.picked.connect(self._show_chosen)
        self._summary = ElidedLabel(role="muted")
        self._make_buttons()
        remove_by_key(self._table, self._remove.click)
        self._table.activated.connect(self._edit.click)
        add = button(tr("Add from the library"), browse, picture="search")
        by_players = menu_button(tr("By the players"), self._offer_ways, "players")
        adding = (self._new, self._more, add, by_players, self._deal)
        tools = row(self._decks, *adding, STRETCH, self._summary, gap=6)
        on_rows = row(self._swap, self._edit, self._remove, STRETCH, self._up, self._down)
        self._thaw = button("", lambda: self._editor.set_reprint(not self._editor.reprint))
        self._print = button(tr("Go to Print"), partial(session.page_wanted.emit, "printing"))
        self._paper = Notice(self._thaw, self._print)
        listing = column(self._paper, (self._table, 1), on_rows)
        self.setLayout(
            column(10, tools, OffersNotice(session), (row((listing, 1), self._preview, gap=14), 1))
        )
        action(self, tr("Move up"), self._up.click, "Alt+Up")
        action(self, tr("Move down"), self._down.click, "Alt+Down")
        self.setFocusProxy(self._table)

    def refresh(self) -> None:
        deck, before = self._editor.deck, self._table.currentIndex().row()
        event, number = self.session.state, self._editor.number
        self._table.show_rows(deck_rows(event, number, self._library.catalogue))
        self._decks.offer({n: deck_name(event, n) for n in range(len(event.decks))}, number)
        self._decks.setVisible(len(event.decks) > 1)
        self._deal.setVisible(bool(event.without_decks(tables_to_print_for(event))))
        if not self._table.chosen:
            wanted = before if before >= 0 else deck.furthest + 1
            self._table.choose(min(wanted, len(deck.questions)))
        left = len(deck.questions) - deck.furthest
        parts = (
            tr("{count} card", "{count} cards", count=len(deck.questions)),
            tr("{count} not opened", "{count} not opened", count=left) if deck.furthest else "",
            _reach(event, left),
        )
        self._summary.setText("  ·  ".join(filter(None, parts)))
        enable_unless(self._new, self._editor.why_fixed(deck.furthest + 1))
        self._show_paper(deck)
        self._show_chosen()

    def _show_paper(self, deck: Deck) -> None:
        """Says whether the deck is frozen, and whether the paper still matches it."""
        outdated, reprint = deck.paper_outdated, self._editor.reprint
        words = _outdated(deck) if outdated else _THAWED() if reprint else FROZEN()
        self._paper.say(words if deck.printed else "")
        set_role(self._paper, "notice" if outdated else "accent")
        retitle(self._thaw, tr("Freeze again") if reprint else tr("Unfreeze for a reprint"))
        self._print.setVisible(outdated)

    def _make_buttons(self) -> None:
        session, editor = self.session, self._editor
        self._new = menu_button(tr("New deck"), self._offer_decks, "shuffle", "primary")
        self._decks = DropDown[int]({}, name=tr("Whose deck"))
        self._decks.activated.connect(lambda: editor.look_at(self._decks.chosen))
        tip = tr("Each table gets a deck like this one. Printing or starting deals them too.")
        self._deal = button(tr("Deal the other tables"), self._deal_others, tip=tip)
        more = partial(editor.add_more, MORE_CARDS)
        self._more = attempting(
            session, tr("Add {count} more cards", count=MORE_CARDS), more, "plus"
        )
        self._swap = attempting(session, tr("Replace"), self._swap_chosen, "shuffle")
        self._edit = button(tr("Edit"), self._edit_chosen, picture="edit")
        self._remove = attempting(
            session, tr("Remove"), lambda: editor.remove(self._table.chosen), "minus"
        )
        self._up = attempting(
            session, tr("Earlier", context="move a card"), partial(self._move, -1), "up"
        )
        self._down = attempting(
            session, tr("Later", context="move a card"), partial(self._move, 1), "down"
        )

    def _deal_others(self) -> None:
        self.session.do(DealDecks(tuple(tables_to_pack(self.session.state))))

    def _offer_decks(self, menu: QMenu) -> None:
        session = self.session
        action(
            menu, tr("By theme, difficulty and length…"), lambda: BuildDialog(self, session).open()
        )
        own = action(
            menu, tr("Only my own questions…"), lambda: BuildDialog(self, session, own=True).open()
        )
        own.setEnabled(bool(self._library.catalogue.search(own=True)))
        action(menu, tr("From a file…"), partial(import_file, self, session, as_deck=True))
        paste = tr("From rows that I have copied…")
        action(menu, paste, partial(import_copied, self, session, as_deck=True))

    def _offer_ways(self, menu: QMenu) -> None:
        session = self.session
        action(menu, tr("Open a form on their phones"), partial(set_form, session, is_open=True))
        slips = partial(session.print_wanted.emit, "question-slips")
        action(menu, tr("Print slips to write on"), slips)
        action(menu, tr("Type in a slip…"), self._type_slip)

    def _type_slip(self) -> None:
        taken = {question.key for question in self.session.state.all_questions}
        title, add = tr("A player's question"), self._editor.add
        QuestionEditor(self, self.session, title, lambda question: add([question]), taken).open()

    def _show_chosen(self) -> None:
        event, cards = self.session.state, self._table.chosen
        question = self._editor.deck.question(cards[0]) if len(cards) == 1 else None
        hidden = question is not None and cards[0] not in face_up(event, self._editor.number)
        if question is None:
            self._preview.show_back(tr("{count} card", "{count} cards", count=len(cards)), "")
        else:
            entry = self._library.catalogue.by_key.get(question.key)
            number, used = number_of(cards[0]), use_note(entry.uses if entry else ())
            if hidden:
                card = tr("Card {card}", card=number)
                heading = f"{card}\n{question.shown_theme}".strip() if cards[0] else number
                why = tr(
                    "You are playing, so it stays face down until every table has had its answer."
                )
                self._preview.show_back(heading, f"{why} {used}".strip())
            else:
                self._preview.show_faces(question, event.settings.locale, number, used)
        self._enable(cards, hidden)

    def _enable(self, cards: list[int], hidden: bool) -> None:
        why_fixed, last = self._editor.why_fixed, len(self._editor.deck.questions)
        first = cards[0] if cards else PRACTICE
        fixed = why_fixed(first) if cards else tr("Choose a card first.")
        scored = fixed or (_ONE_CARD() if first == PRACTICE else "")
        single = scored or (_ONE_CARD() if len(cards) > 1 else "")
        practice = cards == [PRACTICE]
        retitle(self._swap, tr("Another practice question") if practice else tr("Replace"))
        enable_unless(self._swap, fixed if practice else scored, tr("With another of its kind"))
        retitle(self._edit, tr("Write your own") if practice else tr("Edit"))
        why_not = fixed if practice else NO_PEEKING() if hidden else single
        enable_unless(self._edit, why_not, tr("In this event only"))
        enable_unless(self._remove, scored)
        at_top = tr("This is the first card.") if first == 1 else why_fixed(first - 1)
        enable_unless(self._up, single or at_top, "Alt+Up")
        at_foot = tr("This is the last card.") if first == last else ""
        enable_unless(self._down, single or at_foot, "Alt+Down")

    def _swap_chosen(self) -> None:
        cards = self._table.chosen
        if cards == [PRACTICE]:
            self._editor.swap_practice()
        else:
            self._editor.swap(cards)

    def _move(self, by: int) -> None:
        (card,) = self._table.chosen
        self._editor.move(card, card + by)
        self._table.choose(card + by)

    def _edit_chosen(self) -> None:
        (card,), editor = self._table.chosen, self._editor
        taken = {question.key for question in editor.deck.questions}
        if card == PRACTICE:
            title = tr("A practice question")
            QuestionEditor(self, self.session, title, editor.practise_with, taken).open()
        else:
            title, save = tr("Edit card {card}", card=card), partial(editor.rewrite, card)
            QuestionEditor(
                self, self.session, title, save, taken, editor.deck.question(card)
            ).open()


def _outdated(deck: Deck) -> str:
    if kept := cards_to_keep(deck):
        return tr("The printed cards are out of date: they end at card {card}.", card=kept)
    return tr("The printed cards are out of date: the deck has changed since.")


def _reach(event: Event, left: int) -> str:
    """How far the cards go, or in a format of a set length how many it takes."""
    if planned := format_of(event).questions_in_all(event.settings):
        return tr("{count} to be played in all", "{count} to be played in all", count=planned)
    lasts = Message("enough for about {count} minute", "enough for about {count} minutes")
    return lasts(count=left * QUESTION_SECONDS // 60) if left else ""
