"""What the tables' phones have reported, for the list of what needs doing."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from fermipoker.gui.link import Link
from fermipoker.gui.phones.service import Phones
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.layout import STRETCH, Card, clear, column, row
from fermipoker.gui.widgets.live import View, allow
from fermipoker.gui.widgets.text import label
from fermipoker.phrases import counted
from fermipoker.web.reports import Kind, Report

MOST_SHOWN = 4
_URGENCY = (Kind.CALL, Kind.OUT, Kind.RACING, Kind.COUNT)


class ReportsPanel(View):
    """Takes no room while nothing is waiting."""

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._phones = link.shared(Phones)
        self._phones.updated.connect(self.refresh)
        self._cards = column()
        self._showing: object = None
        self.setLayout(self._cards)

    def refresh(self) -> None:
        event, waiting, problem = self.link.state, self._phones.waiting, self._phones.problem
        # Exits stay in the order reported, which decides the places.
        first = sorted(waiting, key=lambda report: _URGENCY.index(report.kind))[:MOST_SHOWN]
        worded = [(r, r.wording(event), self._objections(r)) for r in first]
        # Tables turn cards all the time, and must not take a button from under the pointer.
        if (showing := (worded, len(waiting), problem)) == self._showing:
            return
        self._showing = showing
        clear(self._cards)
        if problem:
            self._cards.addWidget(self._problem_card(problem))
        for report, (title, detail), _ in worded:
            self._cards.addWidget(self._card(report, title, detail))
        if more := len(waiting) - len(first):
            self._cards.addWidget(label(f"{counted(more, 'more report')} waiting", "muted"))
        self.setMaximumHeight(16_000 if self._cards.count() else 0)

    def _objections(self, report: Report) -> list[str]:
        return self.link.desk.objections(report.command) if report.command else []

    def _problem_card(self, problem: str) -> QWidget:
        look = button("Go to Phones", partial(self.link.page_wanted.emit, "phones"))
        buttons = row(look, button("Dismiss", self._phones.dismiss_problem, role="quiet"), STRETCH)
        return Card(label(problem, wrap=True), buttons, role="notice", margin=12)

    def _card(self, report: Report, title: str, detail: str) -> QWidget:
        lines = [label(title, "strong", wrap=True)]
        if detail:
            lines.append(label(detail, wrap=True))
        buttons = self._buttons(report)
        for one in buttons:
            one.setAccessibleName(f"{one.text().strip()}: {title}")
        role = "accent" if report.command else "notice"
        return Card(*lines, row(*buttons, STRETCH), role=role, gap=6, margin=12)

    def _buttons(self, report: Report) -> list[QPushButton]:
        dismiss = partial(self._phones.dismiss, report)
        if report.command is None:
            return [button("On my way" if report.kind is Kind.CALL else "Dismiss", dismiss)]
        confirm = button("Confirm", partial(self._phones.confirm, report), picture="check")
        allow(confirm, self.link, report.command)
        return [confirm, button("Dismiss", dismiss, role="quiet")]
