"""The chip values of an event: the organizer's own, or else the best that the box allows."""

from contextlib import suppress

from fermipoker.planning.chip_values import pooled, value_chips
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import USUAL_SET, Box, stack_worth
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.chips import BoxChanged

PLAYERS_A_SET = 30


def chip_plan(event: Event) -> Box:
    """Raises a Refusal that says what would fit, when the box can't serve."""
    if stack_worth(event.bank.box):
        return event.bank.box
    settings, players = event.settings, max(2, event.head_count)
    box = event.bank.box or pooled(*[USUAL_SET] * -(-players // PLAYERS_A_SET))
    ante = event.schedule.levels[0].ante // (2 if settings.variants.blinds else 1)
    return value_chips(box, players, settings.stack, ante, reserve=settings.reserve)


def values_to_start_with(event: Event) -> list[BoxChanged]:
    """Once the stacks are handed out, the values no longer follow the head count."""
    with suppress(Refusal):
        return [BoxChanged(chip_plan(event))]
    return []
