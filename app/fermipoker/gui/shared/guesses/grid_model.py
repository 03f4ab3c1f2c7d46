"""The guess sheets as a table: a row for each player, and a column for each question."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor

from fermipoker.desk.commands.guess_sheets import (
    CopyGuesses,
    is_in_play,
    known_already,
    own_card,
    sealed_at,
)
from fermipoker.gui import theme
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.table import TOP, Index, Role
from fermipoker.rules.numbers.readings import Reading, reading_in_words
from fermipoker.rules.numbers.spelling import range_with_unit
from fermipoker.rules.ranges import Range
from fermipoker.tournament.choices import Delivery
from fermipoker.tournament.deck import Card
from fermipoker.tournament.results.estimates import recorded_at
from fermipoker.views.decks import question_title
from fermipoker.views.secrecy import all_guesses_are_open, was_shown
from fermipoker.views.typed_showdown import ShowdownReading, reading_of
from fermipoker_words.messages import tr

Cell = tuple[int, int]  # a player and a card
_ANSWERED = (Role.DisplayRole, Role.EditRole, Role.ForegroundRole)


class GuessModel(QAbstractTableModel):
    """Text that can't be read stays in its cell, in red, until it is corrected."""

    def __init__(self, session: EventSession, parent: QObject, *, first: bool) -> None:
        super().__init__(parent)
        self._session, self._first = session, first
        self.players: Sequence[int] = ()
        self.unread: dict[Cell, str] = {}
        self._cards = 0
        self.deck: int | None = None  # None: that of the table where each player sat last
        self._known: dict[Card, dict[int, str]] = {}  # see `_known_at`

    def show_players(self, players: Sequence[int]) -> None:
        event, self._known = self._session.state, {}
        paper = event.settings.delivery is Delivery.PAPER
        decks = event.decks if self.deck is None else [event.decks[self.deck]]
        cards = max(len(d.questions) if paper and not d.shown else d.furthest_read for d in decks)
        if (players, cards) != (self.players, self._cards):
            self.beginResetModel()
            self.players, self._cards = players, cards
            self.endResetModel()
        elif players and cards:
            self.dataChanged.emit(self.index(0, 0), self.index(len(players) - 1, cards - 1))

    def cell(self, index: Index) -> Cell:
        return self.players[index.row()], index.column() + 1

    def reading(self, cell: Cell, text: str) -> ShowdownReading:
        event = self._session.state
        card, settings = self._card(*cell), event.settings
        question, written = event.question(card), event.written.on(card).get(cell[0])
        unit = question.unit if question else ""
        if written and written.guess and written.text == text.strip():  # perhaps in another locale
            words = reading_in_words(Reading(written.guess, unit, locale=settings.locale))
            return ShowdownReading(written.guess, words=words)
        return reading_of(text, settings.variants.guess, unit, settings.locale)

    def enter(self, texts: Mapping[Cell, str]) -> None:
        """Saves the texts that can be read, as one step of undo, and keeps the rest in red."""
        by_card: dict[Card, dict[int, str]] = {}
        for (player, card), text in texts.items():
            self.unread.pop((player, card), None)
            known = self._known_at(self._card(player, card)).get(player)
            if known is not None and (self._is_fixed(player, card) or text.strip() in ("", known)):
                continue
            if self.reading((player, card), text).problem:
                self.unread[player, card] = text
            else:
                by_card.setdefault(self._card(player, card), {})[player] = text
        if not self._session.do(
            *(CopyGuesses(card, typed, self._first) for card, typed in by_card.items())
        ):
            self.unread |= texts
        self.show_players(self.players)

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.players)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else self._cards

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags, editable = (
            super().flags(index),
            index.isValid() and not self._is_fixed(*self.cell(index)),
        )
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid() or role not in _ANSWERED:
            return None
        cell = player, card = self.cell(index)
        known, colours = self._known_at(self._card(player, card)).get(player), theme.colours()
        if role == Role.ForegroundRole:
            usual = colours.text if known is None else colours.muted
            return QColor(colours.danger if cell in self.unread else usual)
        if cell in self.unread:
            return self.unread[cell]
        if known is not None:
            return known if known or role == Role.EditRole else tr("sealed")
        written = self._session.state.written.on(self._card(player, card)).get(player)
        return written.text if written else ""

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role == Role.EditRole and index.isValid():
            self.enter({self.cell(index): str(value)})
        return role == Role.EditRole and index.isValid()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if role != Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return question_title(self._session.state, section + 1)
        return self._session.state.name(self.players[section])

    def _card(self, player: int, number: int) -> Card:
        if self.deck is None:
            return own_card(self._session.state, player, number)
        return Card(self.deck, number)

    def _is_fixed(self, player: int, number: int) -> bool:
        event, card = self._session.state, self._card(player, number)
        return is_in_play(event, card, player) or event.written.mirror(card, player) is not None

    def _known_at(self, card: Card) -> dict[int, str]:
        """Player → their sealed or shown guess, which is empty until the organizer may see it."""
        if card not in self._known:
            event = self._session.state
            known = self._known[card] = dict.fromkeys(
                known_already(event, card, first=self._first), ""
            )
            over, question = all_guesses_are_open(event), event.question(card)
            if over:
                sealed = sealed_at(event, card, first=self._first)
                known |= {player: one.text for player, one in sealed.items()}
            for player, guess in recorded_at(event, card).items():
                if question and (over or was_shown(guess)):
                    shown = Range(guess.low, guess.high)
                    known[player] = range_with_unit(shown, question.unit, event.settings.locale)
        return self._known[card]
