"""Who is in the room and who has written. The laptop may be mirrored, so it ranks nobody."""

from PySide6.QtCore import Signal

from fermipoker.desk.commands.players import RemovePlayers, SetAway
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.seating.player_menu import ask_new_name
from fermipoker.gui.widgets.controls import button, retitle
from fermipoker.gui.widgets.layout import STRETCH, column, row
from fermipoker.gui.widgets.live import LiveWidget, allow
from fermipoker.gui.widgets.table import TextTable
from fermipoker.gui.widgets.text import label, say
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import took_part
from fermipoker.tournament.play.guess_window import being_written, question_in_play, writing_is_open
from fermipoker.tournament.play.room_guesses import everybodys_guesses
from fermipoker.views.card import written_so_far
from fermipoker.views.guesses.figures import points_text
from fermipoker.views.names import by_name
from fermipoker_words.messages import tr

_MOST_AWAITED = 5


class RoomList(LiveWidget):
    chosen = Signal(int)  # a player

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._count, self._awaited = label(role="heading"), label(role="muted", wrap=True)
        columns = {tr("Name"): 0, tr("Group"): 80, "": 110}
        self.table = TextTable(tr("Players"), columns, optional=[1], single=True)
        self.table.empty_text = tr("Nobody yet.")
        self.table.picked.connect(self._enable)
        self.table.clicked.connect(lambda: self.chosen.emit(self._player))
        self._rename = button(tr("Rename…"), self._ask_name, picture="edit")
        self._remove = button(tr("Remove"), lambda: session.do(self._removal()), picture="trash")
        self._away = button(
            tr("Is away"), self._toggle_away, tip=tr("Their blanks don't count meanwhile")
        )
        self.table.activated.connect(self._rename.click)
        tools = row(self._rename, self._remove, self._away, STRETCH)
        self.setLayout(column(self._count, (self.table, 1), self._awaited, tools))
        self.setFocusProxy(self._count)

    def refresh(self) -> None:
        event = self.session.state
        names, notes = event.full_names(), _notes(event)
        players, written = by_name(took_part(event), names), written_so_far(event)
        rows = {p: (names[p], event.players[p].group, notes.get(p, "")) for p in players}
        self.table.show_rows(rows)
        self._count.setText(written or tr("{count} player", "{count} players", count=len(rows)))
        awaited = [player for player in players if written and player not in notes]
        few = 0 < len(awaited) <= _MOST_AWAITED
        say(self._awaited, tr("Still to write: {names}", names=event.names(awaited)) if few else "")
        self._enable()

    @property
    def _player(self) -> int:
        """The chosen player, or 0."""
        return next(iter(self.table.chosen), 0)

    def _enable(self) -> None:
        players, player = self.session.state.players, self._player
        allow(self._remove, self.session, self._removal())
        for control in (self._rename, self._away):
            control.setEnabled(player in players)
        is_away = player in players and players[player].away
        retitle(self._away, tr("Is back") if is_away else tr("Is away"))

    def _removal(self) -> RemovePlayers:
        return RemovePlayers(tuple(self.table.chosen))

    def _ask_name(self) -> None:
        ask_new_name(self, self.session, self._player)

    def _toggle_away(self) -> None:
        self.session.do(SetAway(self._player, not self.session.state.players[self._player].away))


def _notes(event: Event) -> dict[int, str]:
    if event.phase is Phase.COUNT:
        return {player: points_text(total) for player, total in event.estimates.totals.items()}
    if (card := question_in_play(event, ROOM)) is None:
        notes = dict.fromkeys(event.links.taken, tr("Signed in"))
    else:
        written = being_written if writing_is_open(event, ROOM, card) else everybodys_guesses
        notes = dict.fromkeys(written(event, event.card(ROOM, card)), tr("✓ Written"))
    return notes | {player.id: tr("Away") for player in event.players if player.away}
