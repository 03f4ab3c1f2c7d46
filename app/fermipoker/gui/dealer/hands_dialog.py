"""Looks back at the hands that were dealt on the screen, and exports them."""

from PySide6.QtWidgets import QAbstractItemView, QWidget

from fermipoker.gui.dealer import story
from fermipoker.gui.judge.verdict_view import VerdictView
from fermipoker.gui.link import Link
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.dialog import Dialog, file_to_save
from fermipoker.gui.widgets.layout import STRETCH, column, row, scrolling
from fermipoker.gui.widgets.table import Table
from fermipoker.gui.widgets.text import label, say
from fermipoker.phrases import counted
from fermipoker.refusal import Refusal
from fermipoker.tournament.dealing import PlayedHand
from fermipoker.tournament.event import Event


class HandsDialog(Dialog):
    def __init__(self, parent: QWidget, link: Link) -> None:
        super().__init__(parent, "Hands so far")
        self._link = link
        event = link.state
        self._hands = event.hands[::-1]
        self._list = Table("Hands", {"Question": 80, "Table": 60, "Pot": 80, "Gained": 0})
        self._list.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self._list.text.show_rows([_summary(event, played) for played in self._hands])
        self._list.selectionModel().selectionChanged.connect(self._look_back)
        self._question, self._story = label(role="strong", wrap=True), label(wrap=True)
        self._verdict = VerdictView(link)
        self._verdict.wait("No hand has been played on the screen yet.")
        told = scrolling(column(self._question, self._story, STRETCH))
        export = button("Export…", self._export, picture="export")
        export.setEnabled(bool(self._hands))
        sides = row((column((self._list, 1), (told, 1)), 1), (self._verdict, 1), gap=16)
        self.fill((sides, 1), extras=(export,))
        self.resize(1080, 620)
        self._list.selectRow(0)

    def _look_back(self) -> None:
        for index in self._list.selected_rows():
            event, played = self._link.state, self._hands[index]
            deal, result = played.deal, played.result
            question = event.deck.question(deal.card)
            self._question.setText(f"{story.title(deal)}\n{question.text if question else ''}")
            stacks = ", ".join(
                f"{event.name(player)} {before:,} → {after:,}"
                for player, before, after in zip(
                    deal.players, deal.stacks, result.stacks, strict=True
                )
            )
            self._story.setText(f"{story.betting(event, deal)}\n\nStacks: {stacks}.".strip())
            if result.answer is None:
                self._verdict.wait(story.win_by_folds(event, deal), "heading")
            else:
                showdown = story.showdown_of(event, deal, result.written, result.variants)
                self._verdict.display(showdown, deal.players)

    def _export(self) -> None:
        from fermipoker.exchange.played_hands import write_hands

        event = self._link.state
        name = f"{event.settings.title} hands.jsonl"
        if path := file_to_save(self, "Export the hands", name, "Hands (*.jsonl)"):
            try:
                write_hands(path, event)
            except Refusal as refusal:
                say(self.problem, str(refusal), "error")
            else:
                saved = f"Saved {counted(len(event.hands), 'hand')} as {path.name}."
                say(self.problem, saved, "good")


def _summary(event: Event, played: PlayedHand) -> list[str]:
    deal = played.deal
    ends = zip(deal.players, deal.stacks, played.result.stacks, strict=True)
    gained = event.names(player for player, before, after in ends if after > before)
    return [str(deal.card), str(played.table), f"{deal.hand().pot:,}", gained or "Nobody"]
