"""Builds a deck by theme, difficulty and length, and says first how it will come out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from fermipoker import limits
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.deck_length import length_to_offer
from fermipoker.desk.decks import catalogue_for
from fermipoker.desk.rng import rng
from fermipoker.gui.pages.questions.deck_editor import DeckEditor
from fermipoker.gui.pages.questions.library_rows import LEVELS, NO_THEME, ORIGINS
from fermipoker.gui.pages.questions.library_session import LibrarySession
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.containers import grid
from fermipoker.gui.widgets.controls import DropDown, SpinBox, retitle, tick_box
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, column, form, row, scrolling
from fermipoker.gui.widgets.text import caption, label, say
from fermipoker.tournament.deck_building import build_deck, shortfall
from fermipoker.tournament.question import DIFFICULTIES, Question, theme_name
from fermipoker.tournament.settings import Settings
from fermipoker.views.end_time import QUESTION_SECONDS
from fermipoker_words.messages import Message, figure, tr

_COLUMNS, _LONGEST_NAME, _MOST_THEMES = 3, 32, 150
_SENSITIVE = Message("Also draw what a teacher might not want: death, war and swearing")


class BuildDialog(Dialog):
    def __init__(self, parent: QWidget, session: EventSession, *, own: bool | None = None) -> None:
        super().__init__(parent, tr("Build a new deck"), tr("Build"))
        self._editor = session.shared(DeckEditor)
        self._catalogue = session.shared(LibrarySession).catalogue
        self._cards: tuple[Question, ...] = ()
        self._settings = session.state.settings
        self._sensitive = tick_box(_SENSITIVE(), self._settings.draw_sensitive)
        self._origin = DropDown(ORIGINS, own, name=tr("From", context="whose questions"))
        length, spares = length_to_offer(session.state)
        most = limits.QUESTIONS // 2
        self._length = SpinBox(1, most, length, name=tr("Questions to play"), width=90)
        self._spares = SpinBox(0, most, spares, name=tr("Spares"), width=90)
        self._levels = {level: QCheckBox() for level in DIFFICULTIES}
        sizes = Counter(question.theme for question in self._catalogue.playable)
        largest = sorted(dict(sizes.most_common(_MOST_THEMES)), key=str.casefold)
        self._themes = {theme: QCheckBox() for theme in largest}
        self._time, self._outcome = label(role="muted"), label(wrap=True)
        for number in (self._length, self._spares):
            number.setKeyboardTracking(True)
            number.valueChanged.connect(self._draw)
        for box in (self._sensitive, *self._levels.values(), *self._themes.values()):
            box.toggled.connect(self._draw)
        self._origin.currentIndexChanged.connect(self._draw)
        spare = label(tr("For cards that are skipped or overheard"), "muted")
        self.fill(
            form(
                (tr("From", context="whose questions"), row(self._origin, STRETCH)),
                (tr("Questions to play"), row(self._length, self._time, STRETCH)),
                (tr("Spares"), row(self._spares, spare, STRETCH)),
            ),
            _part(tr("Difficulty")),
            row(*self._levels.values(), STRETCH, gap=24),
            self._sensitive,
            _part(tr("Themes")),
            (scrolling(column(grid(self._themes.values(), _COLUMNS), STRETCH)), 1),
            self._outcome,
        )
        self.resize(820, 580)
        self._draw()

    def apply(self) -> None:
        self._editor.use(self._cards, ChangeSettings(self._wanted()))

    def _wanted(self) -> Settings:
        return replace(self._settings, draw_sensitive=self._sensitive.isChecked())

    def _count(self, pool: Sequence[Question]) -> int:
        """Puts on each box how many it offers, given the other choices. Gives the total."""
        themes, levels = _ticked(self._themes), _ticked(self._levels)
        by_theme = Counter(one.theme for one in pool if not levels or one.difficulty in levels)
        by_level = Counter(one.difficulty for one in pool if not themes or one.theme in themes)
        for theme, box in self._themes.items():
            box.setText(f"{_short(theme_name(theme) or NO_THEME())} ({figure(by_theme[theme])})")
        for level, box in self._levels.items():
            box.setText(f"{LEVELS[level]()} ({figure(by_level[level])})")
        return sum(count for theme, count in by_theme.items() if theme in (themes or by_theme))

    def _draw(self) -> None:
        opened, practice = self._editor.opened, self._editor.deck.practice
        others = [] if self._editor.replaces_all else self._editor.others
        length, spares = self._length.value(), self._spares.value()
        catalogue = catalogue_for(self._wanted(), self._catalogue)
        last_used = self._catalogue.last_used
        pool = [entry.question for entry in catalogue.search(own=self._origin.chosen)]
        matching = self._count(pool)
        self._cards = cards = build_deck(
            pool,
            len(opened) + length,
            rng,
            spares=spares,
            themes=_ticked(self._themes),
            difficulties=_ticked(self._levels),
            last_used=last_used,
            keep_out=[*filter(None, [practice]), *others],
            existing=opened,
        )[len(opened) :]
        minutes = length * QUESTION_SECONDS // 60
        self._time.setText(tr("About {count} minute", "About {count} minutes", count=minutes))
        used = sum(card.key in last_used for card in cards)
        short = shortfall(cards, length + spares)
        news = [tr("Questions to draw from: {count}.", count=matching), short]
        news.append(tr("Cards that have been used before: {count}.", count=used) if used else "")
        if cards and not used:
            news.append(tr("No card has been used before."))
        if opened:
            news.append(
                tr(
                    "They follow the {count} card already opened.",
                    "They follow the {count} cards already opened.",
                    count=len(opened),
                )
            )
        say(self._outcome, " ".join(filter(None, news)), "warning" if short else "good")
        retitle(self.confirm, tr("Use {count} card", "Use {count} cards", count=len(cards)))
        self.confirm.setEnabled(bool(cards))


def _part(name: str) -> QHBoxLayout:
    return row(label(name, "strong"), label(tr("Tick none for a mix of all"), "muted"), STRETCH)


def _short(name: str) -> str:
    return caption(name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")


def _ticked(boxes: Mapping[str, QCheckBox]) -> set[str]:
    return {name for name, box in boxes.items() if box.isChecked()}
