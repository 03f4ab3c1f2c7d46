"""Signing up, checking in, and keeping the list of players right."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice

from fermipoker import limits
from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import took_part
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.floor import Seated
from fermipoker.tournament.outcomes.players import (
    CheckedIn,
    Entrant,
    Marked,
    Removed,
    Renamed,
    SignedUp,
)
from fermipoker.tournament.players import Status, tidy
from fermipoker.tournament.seating import Seat, seat_arrivals, seat_for_good
from fermipoker_words.messages import tr


class AddPlayers(Command, frozen=True):
    """People are (name, group). One who is `here` and was signed up is checked in, not doubled."""

    people: tuple[tuple[str, str], ...]
    here: bool = True

    def objections(self, event: Event) -> Iterator[str]:
        if not self.people:
            yield tr("No names were given.")
        if too_many := list(room_for(event, len(self.people))):
            yield from too_many
            return
        yield from dict.fromkeys(r for person in self.people for r in name_faults(*person))
        if self.here:
            yield from door_open(event)

    def decide(self, event: Event) -> Change:
        awaited: dict[str, list[int]] = defaultdict(list)
        for player in event.players.having(Status.EXPECTED) if self.here else ():
            awaited[player.name.casefold()].append(player.id)
        ids, entrants = [], list[Entrant]()
        for name, group in ((tidy(name), tidy(group)) for name, group in self.people):
            same = awaited[name.casefold()]
            match = next((p for p in same if group in ("", event.players[p].group)), None)
            if match is None:
                match = event.next_id + len(entrants)
                entrants.append(Entrant(match, name, group))
            else:
                same.remove(match)
            ids.append(match)
        outcomes: list[Outcome] = [SignedUp(tuple(entrants))] if entrants else []
        if not self.here:
            return Change(named("sign_up"), outcomes, ids)
        return _arrive("add", event, ids, outcomes)


class AddTickets(Command, frozen=True):
    """Numbered players, for when there is no time for names."""

    how_many: int

    def objections(self, event: Event) -> Iterator[str]:
        if self.how_many < 1:
            yield tr("Give at least one ticket.")
        yield from room_for(event, self.how_many)
        yield from door_open(event)

    def decide(self, event: Event) -> Change:
        taken = {player.name for player in event.players}
        free = (name for number in count(1) if (name := f"Ticket {number}") not in taken)
        people = tuple((name, "") for name in islice(free, self.how_many))
        outcomes = AddPlayers(people).decide(event).outcomes
        return Change(named("tickets", count=self.how_many), outcomes)


class CheckIn(Command, frozen=True):
    players: tuple[int, ...]

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.known(event, self.players)
        if not self._awaited(event):
            yield tr("Nobody there is waiting to be checked in.")
        yield from door_open(event)

    def decide(self, event: Event) -> Change:
        return _arrive("check_in", event, self._awaited(event))

    def _awaited(self, event: Event) -> list[int]:
        chosen = set(self.players)
        return [p.id for p in event.players.having(Status.EXPECTED) if p.id in chosen]


class MarkNotHere(Command, frozen=True):
    players: tuple[int, ...]

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.some_players(event, self.players)
        if event.phase is not Phase.BEFORE:
            yield tr("After the start, a player who goes is marked as leaving early.")

    def decide(self, event: Event) -> Change:
        return Change(named("not_here"), [CheckedIn(self.players, False)], self.players)


class RemovePlayers(Command, frozen=True):
    players: tuple[int, ...]

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.some_players(event, self.players)
        played = sorted(set(self.players).intersection(took_part(event)))
        if played and format_of(event).keeps_its_players(event):
            yield tr(
                "{names} took part, and must stay in the results.",
                names=event.names(played, most=3),
            )

    def decide(self, event: Event) -> Change:
        players = tuple(dict.fromkeys(self.players))
        return Change(named("remove", count=len(players)), [Removed(players)])


class Rename(Command, frozen=True):
    player: int
    name: str
    group: str = ""

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.known(event, [self.player])
        yield from name_faults(self.name, self.group)

    def decide(self, event: Event) -> Change:
        player = event.players[self.player]
        entrant = Entrant(player.id, tidy(self.name), tidy(self.group))
        if entrant == (player.id, player.name, player.group):
            return NO_CHANGE
        return Change(named("rename"), [Renamed(entrant)], [player.id])


class SetGroup(Command, frozen=True):
    players: tuple[int, ...]
    group: str

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.some_players(event, self.players)
        if len(tidy(self.group)) > limits.NAME_LENGTH:
            yield tr("A group's name has at most {most} characters.", most=limits.NAME_LENGTH)

    def decide(self, event: Event) -> Change:
        group, people = tidy(self.group), (event.players[p] for p in dict.fromkeys(self.players))
        moved = [Renamed(Entrant(p.id, p.name, group)) for p in people if p.group != group]
        return Change(named("group"), moved, self.players) if moved else NO_CHANGE


class SetAway(Command, frozen=True):
    """Somebody who is away keeps their seat and their chips, and is dealt out.

    In a hand whose bets the program keeps, they fold when their turn comes.
    """

    player: int
    away: bool

    def objections(self, event: Event) -> Iterator[str]:
        check = checks.seated if format_of(event).needs_seats else checks.known
        yield from check(event, [self.player])

    def decide(self, event: Event) -> Change:
        label = named("away" if self.away else "back")
        return Change(label, [Marked(self.player, away=self.away)], [self.player])


class SetMirrorSpent(Command, frozen=True):
    player: int
    spent: bool

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.seated(event, [self.player])
        if not event.settings.variants.mirror:
            yield tr("Mirror cards are not used in this event.")

    def decide(self, event: Event) -> Change:
        label = named("spend_mirror" if self.spent else "return_mirror")
        return Change(label, [Marked(self.player, mirror_spent=self.spent)], [self.player])


def door_open(event: Event) -> Iterator[str]:
    yield from checks.only_in(event, Phase.BEFORE, Phase.PLAY)
    cut_off = event.settings.late_minutes
    if event.phase is Phase.PLAY and cut_off is not None and event.seconds_played >= 60 * cut_off:
        yield tr(
            "Entry closed at minute {minute}. The cut-off can be moved in the settings.",
            minute=cut_off,
        )
    elif event.round.number > 1 and format_of(event).eliminates:
        yield tr("Nobody can join a shootout after its first round.")


def _arrive(
    key: str, event: Event, players: Sequence[int], first: Sequence[Outcome] = ()
) -> Change:
    label, outcomes = named(key), [*first, CheckedIn(tuple(players))]
    if event.floor.tables:
        seats = _seats_for(event, players)
        outcomes.append(Seated(seats))
        if len(players) == 1:
            seat = seats[players[0]]
            label = named(f"{key}_at", table=seat.table, seat=seat.number)
    return Change(label, outcomes, players)


def _seats_for(event: Event, players: Sequence[int]) -> dict[int, Seat]:
    """Where no merge will follow, nobody may be seated alone or at a table that is decided."""
    tables, options, rules = event.floor.tables, event.settings.floor, format_of(event)
    if event.settings.format.merges or not event.clock.started:
        return seat_arrivals(tables, players, options)
    playing = {t: seats for t, seats in tables.items() if not rules.is_decided(event, t)}
    last = max([*tables, *(gone.seat.table for gone in event.exits.values())])
    return seat_for_good(playing or tables, players, options, last + 1)


def room_for(event: Event, more: int) -> Iterator[str]:
    if len(event.players) + more > limits.PLAYERS:
        yield tr("An event can hold {most} players at most.", most=limits.PLAYERS)


def name_faults(name: str, group: str) -> Iterator[str]:
    if max(len(name), len(group)) > limits.NAME_LENGTH:
        yield tr("A name or group can have {most} characters at most.", most=limits.NAME_LENGTH)
    elif not tidy(name):
        yield tr("A name can't be empty.")
