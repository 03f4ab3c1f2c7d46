"""Chips get their values, are counted, and leave play."""

from collections.abc import Iterable

from fermipoker.tournament.chips import Box
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.players import PlayerId, Stack


class BoxChanged(Outcome, frozen=True):
    box: Box

    def apply(self, event: Event) -> None:
        event.bank.box = self.box


class ColouredUp(Outcome, frozen=True):
    """Every value up to this one leaves play."""

    value: int
    added: int = 0
    in_play: tuple[tuple[int, int], ...] = ()  # afterwards, as value and number of chips
    leeway: tuple[int, int] = (0, 0)  # see `Bank`

    def apply(self, event: Event) -> None:
        bank = event.bank
        bank.retired += tuple(value for value in bank.values_in_play if value <= self.value)
        bank.added += self.added
        bank.leeway = (bank.leeway[0] + self.leeway[0], bank.leeway[1] + self.leeway[1])
        bank.after_colour_up = self.in_play


class StacksCounted(Outcome, frozen=True):
    """Only what is counted after play has stopped decides the places."""

    chips: dict[PlayerId, int]

    def apply(self, event: Event) -> None:
        final = event.phase is Phase.COUNT
        for player, chips in self.chips.items():
            seat = event.floor.seats.get(player) or event.exits[player].seat  # on a slip
            card = event.deck_at(seat.table).opened(seat.table)
            if chips and not final:
                event.round.broke.discard(player)
            event.players[player].stack = Stack(chips, event.clock.second, card, final)

    def rests_on(self, event: Event) -> object:
        return event.clock.started, [event.table_of(player) for player in self.chips]


def give_stacks(event: Event, players: Iterable[int], chips: int) -> None:
    """Where there are no real chips, every stack is known from the moment that it is given."""
    final = event.phase in (Phase.COUNT, Phase.FINISHED)
    for player in () if event.settings.real_chips else players:
        event.players[player].stack = Stack(chips, event.clock.second, 0, final)
