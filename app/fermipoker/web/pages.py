"""Keeps each link's page up to date, building only those that a change can have touched."""

from itertools import product

import msgspec
from msgspec.structs import replace

from fermipoker.desk.commands.table_play import offers_to
from fermipoker.desk.desk import Desk
from fermipoker.paper.documents import tables_to_pack
from fermipoker.paper.rules_page import rules_page
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import ROOM, Progress
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.guess_window import table_shown
from fermipoker.views.affected_audiences import affected_audiences
from fermipoker.views.audience import THE_ROOM, Audience, AudienceKind, a_player, a_table
from fermipoker.views.phone.bets import TableBets
from fermipoker.views.phone.common import ClockPart, Part, RoomFacts, clock_part
from fermipoker.views.phone.estimates import estimates_page
from fermipoker.views.phone.player import PlayerPage, player_page
from fermipoker.views.phone.room import RoomPage, room_lists, room_page
from fermipoker.views.phone.table import TablePage, table_page
from fermipoker.web.broadcaster import PUBLIC, Update
from fermipoker.web.turns import Turns
from fermipoker_words.active import speaking

_MOST_READ_AGAIN = 500  # entries; further back, an undo touches nearly everybody


class Pages:
    """Lives on the desk's thread. Each entry of the log is read once."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._event: Event | None = None  # an undo replaces it
        self._read = self._waiting = self._taken = 0
        self._clock: ClockPart | None = None
        self._card: Progress | None = None
        self._room: RoomPage | None = None
        self._bets: dict[int, TableBets] = {}  # of this update
        self._put_off: set[Audience] = set()
        self.facts = RoomFacts(desk.event)
        self.turns = Turns(desk)
        self.secrets: dict[Audience, str] = {THE_ROOM: PUBLIC}
        self.owners: dict[str, Audience] = {}

    def update(self, *, tables_can_wait: bool = False) -> Update:
        """What the log and the passing of time have changed since the last call.

        Where `tables_can_wait`, their pages are put off until a call without it.
        """
        with speaking(self._desk.event.settings.locale):
            return self._update(tables_can_wait)

    def _update(self, tables_can_wait: bool) -> Update:
        event, touched = self._desk.event, self._touched()
        if touched is None or THE_ROOM in touched:
            self.facts = RoomFacts(event)
        clock, lists = clock_part(event, self.facts), self._room
        if lists is None or touched is None or THE_ROOM in touched:
            lists = room_lists(event, rules_page(event), self.facts)
        elif len(taken := event.links.taken) != self._taken:  # as hundreds are, all at once
            rows = [replace(row, taken=row.id in taken) for row in lists.players]
            lists = replace(lists, players=rows)
        self._taken = len(event.links.taken)
        room = room_page(event, lists, clock, self.facts)
        owners = self._issue_links(event) if touched is None else None
        # Playing together, one table's step can decide which card the whole room is at.
        card = card_in_play(event, ROOM) if event.settings.pace is Pace.TOGETHER else None
        if touched is None or clock != self._clock or card != self._card:
            touched = set(self.secrets)
        elif room != self._room:
            touched.add(THE_ROOM)
        self._clock, self._card, self._room, self._bets = clock, card, room, {}
        touched, self._put_off = (touched | self._put_off) & self.secrets.keys(), set()
        if tables_can_wait and owners is None:
            self._put_off = {who for who in touched if who.role is AudienceKind.TABLE}
        views = {
            self.secrets[who]: _encode(room if who == THE_ROOM else self._page(event, who, clock))
            for who in touched - self._put_off
        }
        return Update(views, owners, event.settings.locale)

    def _touched(self) -> set[Audience] | None:
        """None: everybody. An undo touches what its step and all later ones do, in either state."""
        event, old, history = self._desk.event, self._event, self._desk.history
        new = range(self._read, len(history.entries))
        first = min((history.turned.get(index, index) for index in new), default=new.start)
        self._event, self._read = event, new.stop
        waiting, self._waiting = self._waiting, len(event.floor.waiting)
        if old is None or waiting != self._waiting:  # any outcome may let a waiting move happen
            return None
        if event is not old and not 0 < new.start - first < _MOST_READ_AGAIN:
            return None
        states, touched = ([event], set()) if event is old else ([old, event], {THE_ROOM})
        for entry in history.entries[first:]:
            for state, outcome in product(states, entry.outcomes):
                try:
                    audiences = affected_audiences(state, outcome)
                except LookupError:  # it names something that is in only one of the two
                    return None
                if audiences is None:
                    return None
                touched |= audiences
        return touched

    def _issue_links(self, event: Event) -> dict[str, Audience]:
        """A table that has closed keeps its page, which tells its players where to go."""
        once_open = range(1, event.settings.floor.tables_for(event.head_count) + 1)
        known = (who.number for who in self.secrets if who.role is AudienceKind.TABLE)
        tables = {*once_open, *tables_to_pack(event), *known}
        self.secrets = {THE_ROOM: PUBLIC}
        if format_of(event).needs_seats:
            self.secrets |= {a_table(n): event.links.secret(n) for n in tables}
        if event.settings.has_player_pages:
            self.secrets |= {a_player(p.id): event.links.player_secret(p.id) for p in event.players}
        self.owners = {secret: audience for audience, secret in self.secrets.items()}
        return self.owners

    def _page(self, event: Event, who: Audience, clock: ClockPart) -> Part:
        if who.role is AudienceKind.PLAYER and not event.settings.format.has_chips:
            return estimates_page(event, who.number, clock, self.facts)
        table, player = table_of(event, who), None
        if who.role is AudienceKind.PLAYER:
            player = who.number
            page: PlayerPage | TablePage = player_page(event, player, clock, self.facts)
        else:
            page = table_page(event, table, offers_to(event, table), clock, self.facts)
        if event.keeps_chips(table) and (player is None or event.settings.guess_on_phones):
            if table not in self._bets:
                self._bets[table] = TableBets(event, table, self.facts)
            bets = self._bets[table]
            page.hand, page.bets, page.turn = bets.hand, bets.part(player), self.turns.at(table)
        return page


def table_of(event: Event, who: Audience) -> int:
    """The table whose hand a page shows."""
    return table_shown(event, who.number) if who.role is AudienceKind.PLAYER else who.number


_encode = msgspec.json.Encoder().encode
