"""The one short form of an event: on the welcome screen, and later under Settings."""

from datetime import date, datetime, timedelta
from typing import Any, cast

from PySide6.QtCore import QDate, QLocale, QSignalBlocker, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QDateEdit, QLayout, QWidget

from fermipoker import limits
from fermipoker.desk.arrangements import Arrangements, sharing_note
from fermipoker.gui.widgets.controls import LineField, SpinBox
from fermipoker.gui.widgets.layout import STRETCH, column, form, panel, row
from fermipoker.gui.widgets.locale_field import LocaleField
from fermipoker.gui.widgets.text import label, say
from fermipoker.gui.widgets.tiles import Tiles
from fermipoker.gui.widgets.time_field import TimeField
from fermipoker.tournament.choices import Delivery, Gathering
from fermipoker.tournament.title import dated_title
from fermipoker.views import arrangements as words
from fermipoker.views.format_words import FORMAT_WORDS
from fermipoker_words.active import word_locale
from fermipoker_words.messages import tr

INDENT = 116  # the width of the captions
_PICTURES = {Delivery.SCREEN: "screen", Delivery.PHONES: "phone", Delivery.PAPER: "print"}


class ArrangementsForm(QWidget):
    """It stores nothing: its owner hears of each edit, and then shows what holds.

    `in_full` adds the answers that hardly anybody needs at first.
    """

    edited = Signal(object)  # the Arrangements, with one answer changed
    refused = Signal(str)

    def __init__(self, *, in_full: bool = False) -> None:
        super().__init__()
        self._shown, self._in_full = Arrangements(), in_full
        self._texts = {
            "title": self._line("title", ""),
            "venue": self._line("venue", tr("For the poster")),
        }
        if in_full:
            self._texts["link"] = self._line("link", tr("A web address, for the poster's QR code"))
            self._texts["link"].setMaxLength(limits.TEXT_LENGTH)
        self._locale = LocaleField()
        self._locale.picked.connect(lambda locale: self._edit(locale=locale))
        self._date = _DateField()
        self._date.dateChanged.connect(lambda: self._edit(date=self._date.value))
        self._begins = TimeField(tr("We begin at"), tr("Now", context="when the event begins"))
        self._begins.entered.connect(lambda when: self._edit(begins=when))
        self._ends = TimeField(
            tr("Time to be done by"), tr("Open", context="no time to be done by")
        )
        self._ends.entered.connect(lambda when: self._edit(ends=when))
        for field in (self._begins, self._ends):
            field.refused.connect(self.refused)
        self._players = SpinBox(
            0, limits.PLAYERS, lowest=tr("As listed"), name=tr("Players expected")
        )
        self._players.valueChanged.connect(lambda count: self._edit(expected_players=count))
        self._host_plays = QCheckBox(tr("I am playing too: hide the answers"))
        self._host_plays.clicked.connect(lambda on: self._edit(host_plays=on))
        self._delivery = Tiles(
            {key: name() for key, name in words.DELIVERY_NAMES.items()}, _PICTURES
        )
        self._delivery.picked.connect(self._pick_delivery)
        self._together = QCheckBox(tr("All tables wait for me to call each step"))
        self._together.clicked.connect(lambda on: self._edit(together=on))
        self._shared = QCheckBox(tr("All tables play the same questions"))
        self._shared.clicked.connect(lambda on: self._edit(shared_deck=on))
        self._decks_note = label(role="small", wrap=True)
        self._chips = Tiles(
            {key: name() for key, name in words.CHIPS_NAMES.items()}, {True: "chips", False: "deal"}
        )
        self._chips.picked.connect(self._pick_chips)
        self._gathering = Tiles({key: name() for key, name in words.GATHERING_NAMES.items()})
        self._gathering.picked.connect(lambda: self._edit(gathering=self._gathering.chosen))
        self._gathering_note = label(role="small", wrap=True)
        self._format = Tiles({kind: each.name() for kind, each in FORMAT_WORDS.items()})
        self._format.picked.connect(lambda: self._edit(format=self._format.chosen))
        self._length = label(role="muted")
        self._delivery_note, self._sentence = (label(role="small", wrap=True) for _ in range(2))
        self._advice = label(role="warning", wrap=True)
        self.setLayout(self._rows())
        self.setFocusProxy(self._texts["title"])

    def show_answers(
        self, answers: Arrangements, sentence: str, *, listed: int = 0, begun: bool = False
    ) -> None:
        """`sentence` says what to expect of the format, and `listed` counts the names so far."""
        self._shown = answers
        for name, line in self._texts.items():
            line.show_text(getattr(answers, name))
        self._texts["title"].setPlaceholderText(dated_title(answers.date, answers.locale))
        with QSignalBlocker(self._date), QSignalBlocker(self._players):
            self._date.show_date(answers.date)
            self._players.setValue(answers.expected_players)
        self._locale.show_locale(answers.locale)
        self._begins.show_time(answers.begins)
        self._ends.show_time(answers.ends)
        self._length.setText(words.length_in_words(answers.minutes))
        self._host_plays.setChecked(answers.host_plays)
        self._delivery.choose(answers.delivery)
        bets_on_screen = answers.has_chips and not answers.real_chips
        self._delivery_note.setText(words.delivery_note(answers.delivery, not bets_on_screen))
        self._together.setVisible(self._in_full and answers.delivery is not Delivery.SCREEN)
        self._together.setChecked(answers.together)
        self._shared.setVisible(self._in_full and not answers.plays_together)
        self._shared.setChecked(answers.shared_deck)
        apart = not (begun or answers.plays_together or answers.shared_deck)
        say(self._decks_note, sharing_note(answers, listed) if apart else "")
        self._chips.choose(answers.real_chips)
        self._gathering.choose(answers.gathering)
        self._delivery.offer(answers.deliveries)
        self._gathering.offer(answers.gatherings)
        say(self._gathering_note, words.NEEDS_STEPS() if len(answers.gatherings) == 1 else "")
        self._format.choose(answers.fitted_format(listed).format)
        for about_tables in (self._asking, self._chips):  # a suggestion follows from them
            self._form.setRowVisible(about_tables, answers.has_chips or not answers.format)
        self._sentence.setText(sentence)
        players = 0 if begun else max(answers.expected_players, listed)
        say(
            self._advice,
            words.format_advice(answers.format, players, answers.minutes, answers.real_chips),
        )
        for fixed_by_the_start in (self._players, self._format, self._chips):
            fixed_by_the_start.setEnabled(not begun)

    def focus_date(self) -> None:
        self._date.setFocus()

    def focus_end(self) -> None:
        self._ends.setFocus()
        self._ends.selectAll()

    def _rows(self) -> QLayout:
        for field in (self._date, self._players):
            field.setFixedWidth(160)
        times = (
            label(tr("from", context="a time of day")),
            self._begins,
            label(tr("to", context="a time of day")),
            self._ends,
            self._length,
        )
        link = [(tr("Link"), self._texts["link"])] if self._in_full else []
        self._texts["venue"].setAccessibleName(tr("Venue"))
        about_questions = (self._delivery_note, self._decks_note, self._together, self._shared)
        self._asking = panel(column(self._delivery, *about_questions, gap=4))
        how: list[tuple[str, QWidget | QLayout]] = [
            (tr("Questions by", context="before paper, screen or phones"), self._asking),
            (tr("Chips"), self._chips),
            (tr("Guesses"), column(self._gathering, self._gathering_note, gap=4)),
        ]
        kind = (tr("Format"), column(self._format, self._sentence, self._advice, gap=4))
        self._form = rows = form(
            (tr("Title"), self._texts["title"]),
            (tr("Venue"), row((self._texts["venue"], 1), self._locale)),
            *link,
            (tr("When"), row(self._date, *times, STRETCH)),
            (tr("Players expected"), row(self._players, 4, self._host_plays, STRETCH)),
            # A format hides rows, so it stands at the end that stays put: the top, under Settings.
            *([kind, *how] if self._in_full else [*how, kind]),
            indent=INDENT,
        )
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setVerticalSpacing(10)
        return rows

    def _line(self, name: str, placeholder: str) -> LineField:
        line = LineField(placeholder)
        line.setMaxLength(limits.NAME_LENGTH)
        line.typed.connect(lambda text: self._edit(**{name: text}))
        return line

    def _pick_delivery(self) -> None:
        if self._delivery.chosen is not self._shown.delivery:
            self._edit(delivery=self._delivery.chosen, together=False)

    def _pick_chips(self) -> None:
        """A table that bets on the screen is best off guessing there too."""
        real, gathering = self._chips.chosen, self._shown.gathering
        passing = not real and gathering is Gathering.PAPER
        self._edit(real_chips=real, gathering=Gathering.DEVICE if passing else gathering)

    def _edit(self, **change: Any) -> None:
        answers = self._shown._replace(**change)
        if self._shown.has_chips and not answers.has_chips:  # as a lesson usually goes
            answers = answers._replace(gathering=Gathering.PHONES, host_plays=False)
        elif answers.has_chips and not self._shown.has_chips:  # or a host who plays is spoiled
            usual = Gathering.PAPER if answers.real_chips else Gathering.DEVICE
            answers = answers._replace(gathering=usual, host_plays=True)
        answers = answers.playable()
        if self._format.isEnabled():  # in mid-play, the beginning no longer matters
            answers = answers.with_beginning(datetime.now())
        self.edited.emit(answers)


class _DateField(QDateEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setCalendarPopup(True)
        self.setKeyboardTracking(False)
        self.setAccessibleName(tr("Date"))
        self.setLocale(QLocale(QLocale(word_locale().language).language(), QLocale().territory()))
        self.setDisplayFormat(
            "d. MMM yyyy" if "d. " in self.locale().dateFormat() else "d MMM yyyy"
        )
        self.setProperty("focusPolicy", "StrongFocus")

    @property
    def value(self) -> date:
        return cast(date, self.date().toPython())

    def show_date(self, day: date | None) -> None:
        """Yesterday stands for no date, so that the calendar opens on this month."""
        shown = day or date.today() - timedelta(days=1)
        self.setSpecialValueText("" if day else tr("No date"))
        self.setMinimumDate(QDate(2000, 1, 1) if day else QDate(shown.year, shown.month, shown.day))
        self.setDate(QDate(shown.year, shown.month, shown.day))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """One stop for Tab, within which the arrow keys move."""
        return QWidget.focusNextPrevChild(self, forward)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
