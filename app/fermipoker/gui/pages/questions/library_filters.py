"""The search field and the filters above the library."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fermipoker.desk.catalogue import Catalogue, CatalogueEntry
from fermipoker.gui.pages.questions.library_rows import LEVELS, ORIGINS, THEME_WIDTH
from fermipoker.gui.widgets.controls import DropDown, search_field
from fermipoker.gui.widgets.layout import row
from fermipoker.tournament.question import theme_name
from fermipoker_words.messages import Message, tr

_LEVELS = {"": Message("Any difficulty")} | LEVELS
# Whether used, and whether hidden.
_STATES: dict[tuple[bool | None, bool], Message] = {
    (None, False): Message("Used or not"),
    (False, False): Message("Unused"),
    (True, False): Message("Used"),
    (None, True): Message("Hidden from decks"),
}


class LibraryFilters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = search_field(tr("Search the library"))
        self.search.textChanged.connect(self.changed)
        self._theme = DropDown({"": tr("Any theme")}, name=tr("Theme"))
        self._theme.setFixedWidth(THEME_WIDTH + 30)
        self._level = DropDown(_LEVELS, name=tr("Difficulty"))
        self._origin = DropDown(ORIGINS, name=tr("From", context="whose questions"))
        self._state = DropDown(_STATES, name=tr("Use", context="whether questions were used"))
        choices = (self._theme, self._level, self._origin, self._state)
        for choice in choices:
            choice.activated.connect(self.changed)
        self.setLayout(row((self.search, 1), *choices))

    def apply(self, catalogue: Catalogue, playing: bool) -> list[CatalogueEntry]:
        themes = {"": tr("Any theme")} | {theme: theme_name(theme) for theme in catalogue.themes}
        self._theme.offer(themes, self._theme.chosen if self._theme.chosen in themes else "")
        self.search.setPlaceholderText(
            tr("Search the themes") if playing else tr("Search the library")
        )
        used, hidden = self._state.chosen
        return catalogue.search(
            self.search.text(),
            themes=[self._theme.chosen] if self._theme.chosen else [],
            difficulties=[self._level.chosen] if self._level.chosen else [],
            own=self._origin.chosen,
            used=used,
            hidden=hidden,
            playing=playing,
        )
