"""Chips get their values, are counted, and leave play."""

from fermipoker.tournament.chips import Box
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.players import Stack


class BoxChanged(Outcome, frozen=True):
    box: Box

    def apply(self, event: Event) -> None:
        event.bank.box = self.box


class ColouredUp(Outcome, frozen=True):
    value: int
    added: int = 0

    def apply(self, event: Event) -> None:
        event.bank.retired += (self.value,)
        event.bank.added += self.added


class StacksCounted(Outcome, frozen=True):
    """Only what is counted after play has stopped decides the places."""

    chips: dict[int, int]

    def apply(self, event: Event) -> None:
        final = event.phase is Phase.COUNT
        for player, chips in self.chips.items():
            card = event.deck.opened(event.floor.seats[player].table)
            event.players[player].stack = Stack(chips, event.clock.second, card, final)
