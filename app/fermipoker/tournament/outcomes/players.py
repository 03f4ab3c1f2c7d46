"""Players sign up, arrive, go out and come back."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.authors import recognize_authors
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.chips import give_stacks
from fermipoker.tournament.outcomes.floor import drop_broken_hands, sit_down, stand_up
from fermipoker.tournament.players import Player, PlayerId, Status
from fermipoker.tournament.records import Exit
from fermipoker.tournament.seating import Seat


class Entrant(NamedTuple):
    id: PlayerId
    name: str
    group: str = ""


class SignedUp(Outcome, frozen=True):
    entrants: tuple[Entrant, ...]

    def apply(self, event: Event) -> None:
        seen_before: dict[str, frozenset[str]] = defaultdict(frozenset)  # by name
        for earlier, name in event.struck_off.items():
            seen_before[name.casefold()] |= event.seen.get(earlier, frozenset())
        for entrant in self.entrants:
            event.players.put(Player(*entrant, listed_as=entrant[1:]))
            event.next_id = max(event.next_id, entrant.id + 1)
            event.struck_off.pop(entrant.id, None)
            event.note_seen(entrant.id, seen_before[entrant.name.casefold()])
        recognize_authors(event, (entrant.id for entrant in self.entrants))

    def apply_undone(self, event: Event) -> None:
        """Their ids are never given out again, and they keep what they saw if they come back."""
        event.next_id = max(event.next_id, self.entrants[-1].id + 1)
        event.struck_off.update((entrant.id, entrant.name) for entrant in self.entrants)


class Renamed(Outcome, frozen=True):
    entrant: Entrant

    def apply(self, event: Event) -> None:
        player, name, group = self.entrant
        event.players.put(replace(event.players[player], name=name, group=group))
        recognize_authors(event, [player])


class Removed(Outcome, frozen=True):
    players: tuple[PlayerId, ...]

    def apply(self, event: Event) -> None:
        for player in self.players:
            stand_up(event, player)
            event.players.remove(player)
        drop_broken_hands(event)


class CheckedIn(Outcome, frozen=True):
    players: tuple[PlayerId, ...]
    here: bool = True

    def apply(self, event: Event) -> None:
        for player in self.players:
            event.players[player].status = Status.PLAYING if self.here else Status.EXPECTED
            stand_up(event, player)
        drop_broken_hands(event)
        if event.clock.started:
            event.bank.note_late(self.players, event.clock.second)
            give_stacks(event, self.players, event.settings.stack)


class Marked(Outcome, frozen=True):
    """None leaves a mark as it is."""

    player: PlayerId
    away: bool | None = None
    pinned: bool | None = None
    casual: bool | None = None
    mirror_spent: bool | None = None
    knows_poker: bool | None = None
    sits_at: int | None = None

    def apply(self, event: Event) -> None:
        for mark in ("away", "pinned", "casual", "mirror_spent", "knows_poker", "sits_at"):
            if (value := getattr(self, mark)) is not None:
                setattr(event.players[self.player], mark, value)


class WentOut(Outcome, frozen=True):
    """Players go out on one question. Player → the chips that they began it with, if known."""

    began_with: dict[PlayerId, int | None]
    question: int | None = None  # the room's, where it has one
    wave: int | None = None  # that of others on the same question, or the one that a report holds

    def apply(self, event: Event) -> None:
        event.waves = max(event.waves, self.wave or event.waves + 1)
        for player, chips in self.began_with.items():
            seat, wave = event.floor.seats[player], self.wave or event.waves
            gone = Exit(wave, seat, event.seconds_played, chips, question=self.question)
            _end_game(event, player, Status.OUT, gone)

    def rests_on(self, event: Event) -> object:
        tables = [event.table_of(player) for player in self.began_with]
        return event.clock.started, event.round.number, tables, event.playing - len(tables) > 1


class TieBroken(Outcome, frozen=True):
    began_with: dict[PlayerId, int | None]

    def apply(self, event: Event) -> None:
        for player, chips in self.began_with.items():
            event.exits[player] = replace(event.exits[player], began_with=chips)


class ExitSwapped(Outcome, frozen=True):
    """It was `right` who went out, and `wrong` has been playing on, in `seat` or else in theirs."""

    wrong: PlayerId
    right: PlayerId
    seat: Seat | None = None

    def apply(self, event: Event) -> None:
        gone, seat = event.exits.pop(self.wrong), event.floor.seats[self.right]
        back, out = event.players[self.wrong], event.players[self.right]
        back.status, back.casual, back.stack = Status.PLAYING, False, out.stack
        if self.seat is None:
            event.note_seen(self.wrong, event.seen.get(self.right, frozenset()))
            back.joined_at_card = out.joined_at_card
        elif self.seat.table != seat.table and event.phase is not Phase.FINISHED:
            back.stack = None
        stand_up(event, self.right)
        sit_down(event, self.wrong, self.seat or seat)
        event.exits[self.right] = gone if self.seat is None else replace(gone, seat=seat)
        drop_broken_hands(event)
        event.reports.forget(self.wrong)
        out.status, out.stack, out.away, out.pinned = Status.OUT, None, False, False


class Left(Outcome, frozen=True):
    player: PlayerId
    chips: int

    def apply(self, event: Event) -> None:
        event.waves += 1
        event.bank.returned += self.chips
        seat, second = event.floor.seats[self.player], event.seconds_played
        gone = Exit(event.waves, seat, second, handed_in=self.chips)
        _end_game(event, self.player, Status.LEFT, gone)


class Returned(Outcome, frozen=True):
    """Back in play: with a new stack on re-entry, or else as if they had never gone."""

    player: PlayerId
    re_entry: bool = False

    def apply(self, event: Event) -> None:
        player, gone = event.players[self.player], event.exits.pop(self.player)
        player.status, player.casual, player.stack = Status.PLAYING, False, None
        event.reports.forget(self.player)
        # Somebody who is out tends to stay and guess along.
        guessed = (card for card, by in event.written.by_card.items() if self.player in by)
        along = frozenset(question.id for card in guessed if (question := event.question(card)))
        event.note_seen(
            self.player, along | event.deck_at(gone.seat.table).read_at(gone.seat.table)
        )
        give_stacks(event, [self.player], event.settings.stack if self.re_entry else gone.handed_in)
        if self.re_entry:
            player.re_entries += 1
            player.re_entry_chips += event.settings.stack - gone.handed_in
            event.bank.note_late((self.player,), event.clock.second)
        else:
            event.bank.returned -= gone.handed_in
        if event.phase is Phase.FINISHED:
            event.phase = Phase.COUNT
            event.ending.reopen(event.round.number)


def _end_game(event: Event, player: int, status: Status, gone: Exit) -> None:
    card = event.deck_at(gone.seat.table).last_read(gone.seat.table)
    event.exits[player] = replace(gone, round=event.round.number, card=card)
    event.round.broke.discard(player)
    stand_up(event, player)
    drop_broken_hands(event)
    person = event.players[player]
    person.status, person.stack, person.away, person.pinned = status, None, False, False
    event.field_over_time.append((gone.second, len(event.floor.seats)))
