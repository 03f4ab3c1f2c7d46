"""A round of a shootout or of Rounds ends, and the next begins."""

from dataclasses import replace

from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.floor import stand_up
from fermipoker.tournament.players import PlayerId, Stack, Status
from fermipoker.tournament.records import Exit
from fermipoker.tournament.reports import ReportStatus
from fermipoker.tournament.rounds import Round, Score


class RanOut(Outcome, frozen=True):
    """In Rounds. They keep their seats, and guess along until the next round."""

    players: tuple[PlayerId, ...]
    truly: bool = True  # False takes it back

    def apply(self, event: Event) -> None:
        broke = event.round.broke
        (broke.update if self.truly else broke.difference_update)(self.players)
        for player in self.players:
            table, final = event.floor.seats[player].table, event.phase is Phase.COUNT
            nothing = Stack(0, event.clock.second, event.deck_at(table).last_read(table), final)
            event.players[player].stack = nothing if self.truly else None

    def rests_on(self, event: Event) -> object:
        return event.clock.started, event.round.number, [*map(event.table_of, self.players)]


class PointsNoted(Outcome, frozen=True):
    scores: dict[PlayerId, Score]

    def apply(self, event: Event) -> None:
        event.scores.update(self.scores)


class RoundsPassed(Outcome, frozen=True):
    """At the count, it turns out that the tables have come as far as this round."""

    number: int

    def apply(self, event: Event) -> None:
        between = self.number - event.round.number - 1
        for player in event.floor.seats:
            score = event.scores[player]
            event.scores[player] = replace(score, rounds=score.rounds + between)
        for player in event.round.broke:
            event.players[player].stack = None
        event.round = replace(event.round, number=self.number, broke=set())


class Qualified(Outcome, frozen=True):
    """In a shootout. `places` are those at their tables, of all who do not go `through`."""

    through: tuple[PlayerId, ...]
    places: dict[PlayerId, int]

    def apply(self, event: Event) -> None:
        event.waves += 1
        for player in self.through:
            if gone := event.exits.pop(player, None):  # they make up the number
                person = event.players[player]
                person.status, person.casual = Status.PLAYING, False
                event.note_seen(player, event.deck_at(gone.seat.table).read_at(gone.seat.table))
        for player, place in self.places.items():
            if seat := event.floor.seats.get(player):
                stand_up(event, player)
                event.exits[player] = Exit(
                    event.waves, seat, event.seconds_played, round=event.round.number
                )
                person = event.players[player]
                person.status, person.stack, person.away = Status.OUT, None, False
            event.exits[player] = replace(event.exits[player], place=place)
        for player in event.floor.seats:
            event.players[player].pinned = False


class RoundBegan(Outcome, frozen=True):
    """Equal stacks, the first ante, and every chip back in play."""

    def apply(self, event: Event) -> None:
        clock, bank, stack = event.clock, event.bank, event.settings.stack
        event.round.broke.clear()  # they count towards which card can be played next
        tables = {ROOM, *(table for deck in event.decks for table in (*deck.shown, *deck.noted))}
        before = {table: event.deck_at(table).opened(table) for table in tables}
        before |= {table: event.last_card(table) for table in (ROOM, *event.floor.tables)}
        event.round = Round(event.round.number + 1, before, event.seconds_played)
        event.phase = Phase.PLAY
        clock.set(0.0)
        clock.running, clock.break_ends = True, None
        event.levels_skipped = event.breaks_passed = event.raised_ante = 0
        bank.retired, bank.after_colour_up, bank.late_stacks, bank.added = (), (), (), 0
        bank.leeway = (0, 0)
        bank.returned += event.chips_in_play - stack * event.playing
        for number in tuple(event.reports.unsettled):
            if event.reports.filed[number].report.players:  # their chips were the last round's
                event.reports.settle(number, ReportStatus.OVERTAKEN)
        for player in event.players:
            seat = event.floor.seats.get(player.id)
            kept = seat is not None and event.keeps_chips(seat.table)
            player.stack = Stack(stack, 0.0, 0) if kept else None
        event.field_over_time.append((event.seconds_played, event.playing))
