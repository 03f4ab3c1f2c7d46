"""The Settings page: the event, the variants of the game, and the tables."""

from functools import partial

from fermipoker import limits
from fermipoker.gui.pages.settings.event_panel import EventPanel
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import SpinBox
from fermipoker.gui.widgets.layout import STRETCH, Panel, column, form, page, row, scrolling
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.setting_fields import SettingFields
from fermipoker.gui.widgets.text import label, say
from fermipoker.rules.variants import GuessClock, GuessKind, Scale
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.seating import LEAST_SEATS, MOST_SEATS, Opener
from fermipoker_words.messages import Message, tr

_GUESSES = {
    GuessKind.RANGE: Message("A range"),
    GuessKind.SINGLE: Message("A single number"),
    GuessKind.POWER: Message("A power of ten"),
}
_SCALES = {
    Scale.LINEAR: Message("By difference (high − low)"),
    Scale.LOG: Message("By ratio (log scale)"),
}
_CLOCKS = {
    GuessClock.OFF: Message("None", context="guess clock"),
    GuessClock.AFTER_HALF: Message("Once half the table has written"),
    GuessClock.FIXED: Message("From when the question is shown"),
}
_OPENERS = {
    Opener.YOUNGEST: Message("The youngest (the table settles it)"),
    Opener.RANDOM: Message("Drawn at random"),
}


_form = partial(form, indent=140)


class SettingsPage(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._fields = SettingFields(session)
        self._conflicts = label(role="warning", wrap=True)
        self.only_for_poker.append(tables := self._tables())
        left = column(self._game(), self._arrivals(), STRETCH, gap=14)
        right = column(tables, STRETCH, gap=14)
        note = label(tr("Each change is saved at once, and can be undone."), "muted")
        body = scrolling(column(EventPanel(session), row((left, 1), (right, 1), gap=14), gap=14))
        self.setLayout(page(tr("Settings"), (note, STRETCH), (body, 1)))

    def refresh(self) -> None:
        event = self.session.state
        self._fields.refresh()
        merges = event.settings.format.merges
        for field in self._for_merging:
            self._table_rows.setRowVisible(field, merges)
        self._redraw.setVisible(merges)
        self._arrival_rows.setRowVisible(self._re_entries, format_of(event).eliminates)
        say(self._conflicts, " ".join(event.settings.floor.conflicts(event.playing)))

    def _arrivals(self) -> Panel:
        minutes = f" {tr('minutes in', context='after a number: since the start')}"
        late = SpinBox(0, limits.CLOCK_MINUTES, lowest=tr("The end"), suffix=minutes)
        each = f" {tr('for each player', context='after a number')}"
        self._re_entries = SpinBox(0, 99, lowest=tr("None", context="re-entries"), suffix=each)
        self._arrival_rows = _form(
            (tr("Players can join until"), self._fields.number("late_minutes", late, zero=None)),
            (tr("Re-entries"), self._fields.number("re_entries", self._re_entries)),
        )
        return Panel(label(tr("Coming late"), "heading"), self._arrival_rows)

    def _game(self) -> Panel:
        fields = self._fields
        clock = fields.choice("variants.guess_clock", _CLOCKS)
        seconds = fields.number("variants.guess_seconds", SpinBox(5, 3600, suffix=" s"))
        clock.setAccessibleName(tr("Guess clock"))
        seconds.setAccessibleName(tr("Seconds to guess"))
        scale = fields.choice("variants.scale", _SCALES)
        rows = _form(
            (tr("A guess is"), fields.choice("variants.guess", _GUESSES)),
            (tr("Guesses compare"), scale),
            (tr("Guess clock"), row((clock, 1), seconds)),
        )
        ticks = (
            fields.tick_box(
                "variants.mirror", tr("Mirror cards: copy another player's guess, once")
            ),
            fields.tick_box("variants.blinds", tr("Blinds in place of antes")),
        )
        self.only_for_poker += rows.labelForField(scale), scale, *ticks
        return Panel(label(tr("Variants"), "heading"), rows, *ticks)

    def _tables(self) -> Panel:
        fields = self._fields
        most = SpinBox(0, limits.PLAYERS, lowest=tr("As many as it takes"))
        order = fields.table_numbers("floor.closing_order", tr("Whichever takes fewest moves"))
        slack = fields.number("floor.slack", SpinBox(1, MOST_SEATS))
        self._for_merging = (slack, order)
        self._redraw = fields.tick_box(
            "floor.redraw_final", tr("Draw new seats for the final table")
        )
        self._table_rows = _form(
            (
                tr("Seats at a table"),
                fields.number("floor.seats", SpinBox(LEAST_SEATS, MOST_SEATS)),
            ),
            (tr("Tables in the room"), fields.number("floor.most_tables", most, zero=None)),
            (tr("Sizes may differ by"), slack),
            (tr("Tables to close first"), order),
            (tr("First to act"), fields.choice("floor.opener", _OPENERS)),
        )
        return Panel(
            label(tr("Tables"), "heading"),
            self._table_rows,
            fields.tick_box(
                "floor.spread_groups", tr("Spread each group over the tables in the draw")
            ),
            self._redraw,
            self._conflicts,
        )
