"""The Players page: names in, check-in at the door, and the draw."""

from PySide6.QtGui import QHideEvent

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.exchange.reading import Source
from fermipoker.gui.pages.players.entry import NameEntry
from fermipoker.gui.pages.players.player_list import PlayerList
from fermipoker.gui.pages.players.regulars import RegularsOffer
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.controls import button, retitle
from fermipoker.gui.widgets.file_choices import ImportingPage
from fermipoker.gui.widgets.layout import STRETCH, page, row
from fermipoker.gui.widgets.live import allow
from fermipoker.gui.widgets.text import label, say
from fermipoker.prompts.chip_agenda import arrival
from fermipoker.prompts.dealer_table.fresh_start import getting_started
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.players import Status
from fermipoker_words.messages import Message, tr

_SEAT = Message("{name}: table {table}, seat {seat}.")
_MOST_SEATS = 12


class PlayersPage(ImportingPage):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self.entry = NameEntry(session)
        self.players = PlayerList(session)
        self._summary, self._chips = label(role="muted"), label(role="warning", wrap=True)
        self._present: set[int] | None = None  # when the page was last refreshed
        self._late: list[int] = []  # the last to have come together
        self._seats = label(role="strong", wrap=True)
        self._draw = button(tr("Draw seats"), lambda: self._go(start=False), picture="shuffle")
        self._start = button(
            tr("Start now"), lambda: self._go(start=True), role="primary", picture="play"
        )
        self.entry.names.textChanged.connect(self.refresh)
        beside = (self._summary, STRETCH, RegularsOffer(session), self._draw, self._start)
        both = row(self.entry, (self.players, 1), gap=14)
        self.setLayout(page(tr("Players"), beside, (both, 1), self._seats, self._chips))
        self.setAcceptDrops(True)
        self.setFocusProxy(self.entry.names)

    def refresh(self) -> None:
        event = self.session.state
        self._summary.setText(_summary(event))
        self._announce_seats(event)
        late = next(arrival(event), None)
        say(self._chips, tr("{label}: {text}", label=late.title, text=late.text) if late else "")
        retitle(
            self._draw,
            tr("Draw again", context="seats") if event.floor.tables else tr("Draw seats"),
        )
        allow(self._draw, self.session, DrawSeats(), tr("Seats everybody who is here"))
        allow(
            self._start, self.session, Start(), tr("Draws seats if need be, and starts the clock")
        )
        for control in (self._draw, self._start):
            control.setVisible(event.phase is Phase.BEFORE)
            if self.entry.has_names:
                control.setEnabled(True)
        awaited = event.players.having(Status.EXPECTED)
        self.setFocusProxy(self.players.search if awaited else self.entry.names)

    def hideEvent(self, event: QHideEvent) -> None:
        self._present, self._late = None, []

    def _announce_seats(self, event: Event) -> None:
        """Says where those sit who have come after the draw, while the page was on show."""
        present = {player.id for player in event.players if player.status is not Status.EXPECTED}
        if self._present is not None and present - self._present:
            self._late = sorted((present - self._present) & event.floor.seats.keys())
        self._present = present
        # Latecomers who call for a new table are not sent to a seat that they must leave at once.
        moves = {m.player: m.to for m in event.proposed_moves().moves} if self._late else {}
        lines = [
            _SEAT(name=event.name(player), table=seat.table, seat=seat.number)
            for player in self._late
            if (seat := moves.get(player) or event.floor.seats.get(player))
        ]
        if len(lines) > _MOST_SEATS:
            lines[_MOST_SEATS:] = [tr("The list has the others' seats.")]
        if lines and moves:
            lines.append(tr("Confirm the moves on Play."))
        say(self._seats, "   ".join(lines))

    def take(self, source: Source) -> None:
        if isinstance(source, str):
            self.entry.names.appendPlainText(source)
        else:
            self.entry.import_file(source)

    def _go(self, *, start: bool) -> None:
        """Names that are typed but not yet added come along."""
        if self.entry.has_names and not self.entry.add():
            return
        commands = getting_started(self.session.state) if start else [DrawSeats()]
        if not commands or self.session.do(*commands):
            self.session.page_wanted.emit("play")


def _summary(event: Event) -> str:
    if not len(event.players):
        return ""
    playing = (
        Message("{count} here", "{count} here")
        if event.phase is Phase.BEFORE
        else Message("{count} still in", "{count} still in")
    )
    parts = [playing(count=event.playing)]
    if awaited := len(event.players.having(Status.EXPECTED)):
        parts.append(tr("{count} not here yet", "{count} not here yet", count=awaited))
    if event.exits:
        parts.append(tr("{count} out", "{count} out", count=len(event.exits)))
    if tables := len(event.floor.tables) or event.settings.floor.tables_for(event.playing):
        parts.append(tr("{count} table", "{count} tables", count=tables))
    return "  ·  ".join(parts)
