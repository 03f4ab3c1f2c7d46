"""The count, table by table, with everything that doesn't add up listed beneath."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QMenu

from fermipoker.desk.commands.clock import Resume
from fermipoker.desk.commands.reports import ConfirmReport
from fermipoker.desk.commands.rounds import CountRounds
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.count.conclusion import Conclusion
from fermipoker.gui.shared.count.table_card import TableCard, card_width
from fermipoker.gui.widgets.containers import Notice
from fermipoker.gui.widgets.controls import action, button, menu_button, retitle
from fermipoker.gui.widgets.keyboard import is_enter
from fermipoker.gui.widgets.layout import STRETCH, Panel, clear, column, row, scrolling
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.text import label, say
from fermipoker.tournament.chips import Colour, by_value
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.reports import Report, ReportKind
from fermipoker.views.audience import THE_ORGANIZER
from fermipoker.views.card import card_for
from fermipoker.views.count import CountView, count_view
from fermipoker.views.reports import for_organizer
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed

_GAP, _WIDEST = 10, 1.5  # a card may grow to this much of its least width
_PROBLEMS_HEIGHT = 110
_MOST_NAMED = 4  # of the reports that phones have sent


class CountPanel(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._cards: list[TableCard] = []
        self._laid_out_for: object = None
        self._across, self._card_width = 0, card_width([])
        self._title, self._how = label(role="heading"), label(role="muted", wrap=True)
        self._by_colour = QCheckBox(tr("Count by colour"))
        self._by_colour.toggled.connect(self.refresh)
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self._area = scrolling(column(row((self._grid, 1000), STRETCH, gap=0), STRETCH))
        self._problems, self._progress = label(role="strong", wrap=True), label()
        self._problem_list = scrolling(column(self._problems, STRETCH, gap=0))
        self._problem_panel = Panel(self._problem_list, role="notice", margin=10)
        self._conclusion = Conclusion(session)
        self._more_rounds = menu_button(tr("The slips hold more rounds"), self._offer_rounds)
        self._take = button("", self._take_sent, role="primary", picture="check")
        self._sent = Notice(self._take, role="accent")
        self._answer = label(wrap=True)
        top = row(self._title, 8, (self._how, 1), self._more_rounds, self._by_colour)
        back = button(tr("Back to play"), lambda: session.do(Resume()))
        foot = row(self._progress, STRETCH, back, self._conclusion)
        self.setLayout(
            column(top, self._answer, self._sent, (self._area, 1), self._problem_panel, foot)
        )

    def refresh(self) -> None:
        event = self.session.state
        if event.phase is not Phase.COUNT:
            return
        view = count_view(event)
        self._title.setText(view.title)
        self._how.setText(" ".join((view.instruction, tr("Enter goes on to the next."))))
        say(self._answer, _last_answer(event))
        real = event.settings.real_chips and event.tables_with_chips and event.bank.values_in_play
        self._by_colour.setVisible(bool(real) and not view.from_slips)
        all_rounds = CountRounds(event.settings.rounds)
        self._more_rounds.setVisible(not self.session.desk.objections(all_rounds))
        sent = [for_organizer(event, report)[0] for report in _sent_by_phones(event)]
        self._sent.say(f"{listed(sent, most=_MOST_NAMED)}." if sent else "")
        retitle(self._take, tr("Confirm all") if sent[1:] else tr("Confirm"))
        shape = (
            [tally.count.players for tally in view.tables],
            self._colours(view),
            event.round.number,
        )
        is_new = shape != self._laid_out_for
        if is_new:
            self._laid_out_for = shape
            self._make_cards(view)
        for card, tally in zip(self._cards, view.tables, strict=True):
            card.show_tally(tally, view.suspects)
        self._problems.setText("\n".join(view.problems))
        self._problem_panel.setVisible(bool(view.problems))
        lines = len(view.problems) * self._problems.fontMetrics().lineSpacing()
        self._problem_list.setFixedHeight(min(lines + 4, _PROBLEMS_HEIGHT))
        role = "muted" if view.missing else "good" if view.adds_up else "error"
        say(self._progress, view.progress, role)
        if is_new and (fields := self._fields()):
            first = fields[0] if event.settings.real_chips else self._conclusion
            self.setFocusProxy(next((field for field in fields if not field.text()), first))
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """After the last field, Enter goes to the first doubted figure, or else to the button."""
        fields, here = self._fields(), self.focusWidget()
        onward = is_enter(event) or event.key() == Qt.Key.Key_Down
        if not (isinstance(here, QLineEdit) and (onward or event.key() == Qt.Key.Key_Up)):
            super().keyPressEvent(event)
        elif is_enter(event) and here.isModified():  # the figure was refused
            here.selectAll()
        elif here in fields and (index := fields.index(here) + (1 if onward else -1)) < len(fields):
            self._go_to(fields[max(0, index)])
        elif doubted := self._first_doubted():
            self._go_to(doubted)
        else:
            self._conclusion.setFocus()

    def _take_sent(self) -> None:
        """Confirms all that the phones have sent. A figure can still be typed over."""
        self.session.do(*(ConfirmReport(one.number) for one in _sent_by_phones(self.session.state)))

    def _offer_rounds(self, menu: QMenu) -> None:
        """Offers to count several rounds at once, if the tables went on by themselves."""
        event = self.session.state
        for rounds in range(event.settings.rounds, event.round.number, -1):
            words = tr("{count} round", "{count} rounds", count=rounds)
            action(menu, words, partial(self.session.do, CountRounds(rounds)))

    def _first_doubted(self) -> QLineEdit | None:
        suspects = count_view(self.session.state).suspects
        return next((f for p in suspects for card in self._cards if (f := card.field_of(p))), None)

    def _go_to(self, field: QLineEdit) -> None:
        field.setFocus()
        field.selectAll()
        self._area.ensureWidgetVisible(field.parentWidget() or field, 0, 0)
        self._area.ensureWidgetVisible(field, 0, 0)

    def _fields(self) -> list[QLineEdit]:
        return [field for card in self._cards for field in card.fields]

    def _colours(self, view: CountView) -> list[Colour]:
        bank = self.session.state.bank
        if view.from_slips or not self._by_colour.isChecked():
            return []
        return [colour for colour in by_value(bank.box) if colour.value not in bank.retired]

    def _make_cards(self, view: CountView) -> None:
        self.setFocusProxy(self._conclusion)
        clear(self._grid)
        colours = self._colours(view)
        self._cards = [TableCard(self.session, tally.count, colours) for tally in view.tables]
        self._card_width, self._across = card_width(colours), 0
        for field in self._fields():
            field.textEdited.connect(self._conclusion.expect_a_figure)
        for card in self._cards:
            card.setMaximumWidth(int(_WIDEST * self._card_width))
        self._arrange()
        for card in self._cards:
            card.show()

    def _arrange(self) -> None:
        across = (
            max(1, (self.width() - 2 * _GAP) // (self._card_width + _GAP)) if self._cards else 0
        )
        if across != self._across:
            self._across = across
            for index, card in enumerate(self._cards):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, index // across, index % across)


def _last_answer(event: Event) -> str:
    """The count takes the question's place just as its answer is shown, so it is repeated here."""
    card = card_for(event, THE_ORGANIZER)
    if not (card and card.answer):
        return ""
    return f"{card.text}\n{tr('The answer is {answer}', answer=card.answer)}"


def _sent_by_phones(event: Event) -> list[Report]:
    return [report for report in waiting_reports(event) if report.kind is not ReportKind.RACING]
