"""The guesses that are shown at the end of a dealt hand."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from fermipoker.desk.commands.betting import AwardPots
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Panel, form, row, scrolling
from fermipoker.gui.widgets.number_field import NumberField, enter_moves_on
from fermipoker.gui.widgets.text import ElidedLabel, label
from fermipoker.rules.ranges import Range
from fermipoker.tournament.hand import Hand
from fermipoker.tournament.play.hands import must_write
from fermipoker.views.dealt import hand_text
from fermipoker.views.showdown import Showdown
from fermipoker.views.typed_showdown import counts_as_invalid, still_meaning
from fermipoker_words.messages import Message, tr

_HOW = Message(
    "What did each write? Enter goes on to the next, and the verdict follows as you type."
)


class DealtShowdownForm(Panel):
    """`typed` (player → text) outlives it, so that an undo does not lose the typing."""

    changed = Signal()

    def __init__(
        self, session: EventSession, table: int, hand: Hand, typed: dict[int, str]
    ) -> None:
        super().__init__()
        self._session, self._table, self._hand, self._typed = session, table, hand, typed
        event = session.state
        question = event.deck_at(table).question(hand.card)
        assert question is not None
        self._sealed = event.written.sealed(event.card(table, hand.card))
        unit, locale = question.unit, event.settings.locale
        sealed = {
            player: still_meaning(one.text, one.guess, unit, locale)
            for player, one in self._sealed.items()
            if one.guess
        }
        names = {player: event.name(player) for player in must_write(event, hand)}
        folded = dict(zip(hand.players, hand.kept.betting().folded, strict=True))
        self._fields: dict[int, NumberField] = {}
        rows = form()
        for player, name in names.items():
            self._fields[player] = field = NumberField(tr("Guess of {name}", name=name), locale)
            field.set_kind(event.settings.variants.guess, unit)
            field.setEnabled(player not in sealed)
            field.edit.setText(sealed.get(player) or typed.get(player, ""))
            field.changed.connect(self._note)
            title = ElidedLabel(
                tr("{name} (mirrored)", name=name) if folded[player] else name, "strong"
            )
            title.setFixedSize(150, 32)
            rows.addRow(title, field)
        self._award = button(tr("Award the pot"), self._submit, role="primary")
        answer, pot = self.showdown.answer_in_words, hand.kept.betting().at_stake
        self.body.addWidget(label(tr("The answer is {answer}", answer=answer), "title", wrap=True))
        how = _HOW() if self._fields.keys() - sealed.keys() else tr("The sealed guesses are open.")
        self.body.addWidget(label(how, "muted", wrap=True))
        self.body.addWidget(scrolling(rows), 1)
        self.body.addLayout(
            row(label(tr("Pot {chips}", chips=pot), "heading"), STRETCH, self._award)
        )
        self._note()

    @property
    def showdown(self) -> Showdown:
        guesses = self._guesses()
        guesses |= {p: w.guess for p, w in self._sealed.items() if w.guess and p in self._fields}
        showdown = hand_text.showdown_of(self._session.state, self._hand, guesses)
        assert showdown is not None
        return showdown

    @property
    def untouched(self) -> bool:
        return bool(self._fields) and not any(f.edit.text() for f in self._fields.values())

    def faults(self) -> list[str]:
        return [
            counts_as_invalid(self._session.state.name(player), field.fault)
            for player, field in self._fields.items()
            if field.fault
        ]

    @property
    def first_field(self) -> QWidget:
        blank = (field for field in self._fields.values() if not field.edit.text())
        return next(blank, None) or self._award

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not enter_moves_on(event, list(self._fields.values()), self._award):
            super().keyPressEvent(event)

    def _note(self) -> None:
        self._typed.update({player: field.edit.text() for player, field in self._fields.items()})
        invalid = sum(field.value is None for field in self._fields.values())
        despite = tr(
            "Award the pot with {count} guess invalid",
            "Award the pot with {count} guesses invalid",
            count=invalid,
        )
        retitle(self._award, despite if invalid and not self.untouched else tr("Award the pot"))
        self.changed.emit()

    def _guesses(self) -> dict[int, Range]:
        return {player: field.value for player, field in self._fields.items() if field.value}

    def _submit(self) -> None:
        self._session.do(AwardPots(self._table, self._guesses()))
