"""Walks the room through a colour-up, table by table, and records what odd chips added."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from fermipoker.desk.commands.chips import ColourUpTo
from fermipoker.gui.link import Link
from fermipoker.gui.widgets.controls import Choice, Number
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import STRETCH, column, panel, row
from fermipoker.gui.widgets.text import label, say
from fermipoker.phrases import listed
from fermipoker.planning.checklists import table_checklists
from fermipoker.planning.colour_up import ColourUp
from fermipoker.planning.odd_chips import OddChips

_METHODS = {OddChips.ROUND_UP: "Round them up", OddChips.RACE: "Hold a chip race"}
_ON_SCREEN = "The stacks at this table are on the screen, and are settled there for you."


class ColourUpDialog(Dialog):
    def __init__(self, parent: QWidget, link: Link, smallest: int) -> None:
        event = link.state
        self._plan = plan = ColourUpTo(smallest).exchange(event)
        leaving = listed(plan.before.name(v) for v in plan.before.values if v < smallest)
        super().__init__(parent, f"Colour up {leaving}", "Record the colour-up")
        self._link, self._smallest = link, smallest
        self._seated = {t: len(event.floor.players_at(t)) for t in sorted(event.floor.tables)}
        self._added = {table: 0 for table in self._seated if table not in event.dealt}
        self._ticked: dict[int, set[int]] = {table: set() for table in self._seated}
        self._build()
        self.fill(
            label(_overview(plan, len(self._seated)), wrap=True),
            row(label("Odd chips"), self._method, STRETCH),
            (row(self._tables, (column(self._steps, self._added_row), 1), gap=12), 1),
            self._total,
        )
        self._tables.setHidden(len(self._seated) == 1)
        self._tables.setCurrentRow(0)
        self.resize(760, 560)

    def apply(self) -> None:
        added = sum(self._added.values())
        self._link.insist(ColourUpTo(self._smallest, added, self._method.chosen))

    def _build(self) -> None:
        self._method = Choice(_METHODS)
        self._method.setAccessibleName("Odd chips")
        self._method.currentIndexChanged.connect(self._show_table)
        self._tables = QListWidget()
        self._tables.setAccessibleName("Tables")
        self._tables.setFixedWidth(170)
        self._tables.ensurePolished()  # or its rows are laid out without their padding
        self._tables.addItems([f"Table {table}" for table in self._seated])
        self._tables.currentRowChanged.connect(self._show_table)
        self._steps = QListWidget()
        self._steps.setWordWrap(True)
        self._steps.setAccessibleName("Steps")
        self._steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._steps.itemChanged.connect(self._tick)
        most = max(self._seated.values()) * self._smallest
        self._amount = Number(-most, most)
        self._amount.setSingleStep(self._plan.before.smallest)
        self._amount.setAccessibleName("Value added at this table")
        self._amount.valueChanged.connect(self._note_added)
        how = label("What the bank paid out, less what it took in.", "small")
        self._added_row = panel(row(label("Value added"), self._amount, how, STRETCH))
        self._total = label(wrap=True)

    @property
    def _table(self) -> int:
        return list(self._seated)[self._tables.currentRow()]

    def _show_table(self) -> None:
        table, real = self._table, self._table in self._added
        seated = {number: self._seated[number] for number in self._added}
        steps = table_checklists(self._plan, self._method.chosen, seated).get(table, [_ON_SCREEN])
        with QSignalBlocker(self._steps), QSignalBlocker(self._amount):
            self._steps.clear()
            for index, step in enumerate(steps):
                item, done = QListWidgetItem(step, self._steps), index in self._ticked[table]
                item.setCheckState(Qt.CheckState.Checked if done else Qt.CheckState.Unchecked)
            self._amount.setValue(self._added.get(table, 0))
        self._added_row.setVisible(real)
        self._show_total()

    def _tick(self, item: QListWidgetItem) -> None:
        ticked, steps = self._ticked[self._table], self._steps.count()
        ticked ^= {self._steps.row(item)}
        state = "done" if len(ticked) == steps else f"{len(ticked)} of {steps}"
        self._tables.currentItem().setText(f"Table {self._table} · {state}")

    def _note_added(self, amount: int) -> None:
        self._added[self._table] = amount
        self._show_total()

    def _show_total(self) -> None:
        event, added = self._link.state, sum(self._added.values())
        total = event.chips_in_play + added
        text = f"Added in all: {added:,}. That makes {total:,} in play"
        if not self._added:
            say(self._total, "")
        elif total % self._smallest and not event.dealt:
            say(self._total, f"{text}, which chips of {self._smallest:,} can't make.", "warning")
        else:
            say(self._total, f"{text}.", "muted")


def _overview(plan: ColourUp, tables: int) -> str:
    ledger = plan.before
    change = f"take in {ledger.spelled(plan.exchange.taken_in) or 'the small chips'}"
    change += f" for {ledger.name(plan.exchange.value)}"
    if not plan.buy_backs:
        return f"The bank has enough to {change}."
    steps = [
        f"buy back {ledger.spelled(trade.taken_in)} with {trade.chips:,} {ledger.name(trade.value)}"
        for trade in plan.buy_backs
    ]
    lines = [f"{n}.  {step[0].upper()}{step[1:]}." for n, step in enumerate([*steps, change], 1)]
    order = " Every table finishes a step before any starts the next." if tables > 1 else ""
    return "\n".join([f"The bank is thin, so the order matters.{order}", *lines])
