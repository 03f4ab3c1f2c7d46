"""Which players have taken their name on a phone, and helping one back to their page."""

from PySide6.QtWidgets import QWidget

from fermipoker.desk.commands.links import FreeName, RenewCode
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import button, search_field
from fermipoker.gui.widgets.dialog import Dialog, inform
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label
from fermipoker.views.names import by_name
from fermipoker_words.messages import tr


class PlayersPhonesDialog(Dialog):
    def __init__(self, parent: QWidget, session: EventSession) -> None:
        super().__init__(parent, tr("Players' phones"))
        self._session = session
        self._search = search_field(tr("Find a player"))
        self._search.textChanged.connect(self._refresh)
        self._list = TextTable(
            tr("Players' phones"), {tr("Name"): 0, tr("Phone"): 150}, single=True
        )
        self._list.picked.connect(self._enable)
        self._free = button(tr("Free the name"), self._free_name)
        self._code = button(tr("Show a new code"), self._show_code, picture="phone")
        how = tr(
            "Either button ends the player's link. Their guesses count, but no phone can read them."
        )
        buttons = (self._code, self._free)
        self.fill(label(how, "muted", wrap=True), self._search, (self._list, 1), extras=buttons)
        self._code.setDefault(True)
        self.resize(520, 560)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        event = self._session.state
        found = (player.id for player in event.players.matching(self._search.text(), event.players))
        players, taken = by_name(found, event.full_names()), event.links.taken
        rows = {p: (event.name(p), tr("● Taken") if p in taken else "–") for p in players}
        self._list.show_rows(rows)
        if len(players) == 1:
            self._list.choose(*players)
        self._enable()

    def _enable(self) -> None:
        for control in (self._code, self._free):
            control.setEnabled(bool(self._list.chosen))

    def _free_name(self) -> None:
        self._session.do(FreeName(self._list.chosen[0]))

    def _show_code(self) -> None:
        player = self._list.chosen[0]
        if self._session.do(RenewCode(player)):
            event = self._session.state
            code = event.links.player_code(player)
            how = tr("For their eyes alone. They choose their name on the public page and type it.")
            inform(self, f"{event.name(player)}: {code[:3]} {code[3:]}", how)
