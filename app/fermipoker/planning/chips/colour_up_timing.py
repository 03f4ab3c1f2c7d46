"""Whether an event's small chips can leave now: no ante may need them, and the bank must pay."""

from collections import Counter
from dataclasses import replace

from fermipoker.planning.chips.colour_up import ColourUp, Departure, departures, plan_colour_up
from fermipoker.planning.chips.piles import as_pile
from fermipoker.planning.chips.tracking import current_ledger
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import Box, stack_worth
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker_words.messages import tr


def coming_departures(event: Event, plan: Box) -> list[Departure]:
    if not (event.settings.real_chips and format_of(event).colours_up):
        return []
    found = departures(plan, event.schedule, blinds=event.settings.variants.blinds)
    return [step for step in found if step.values[-1] not in event.bank.retired]


def exchange_for(event: Event, smallest: int) -> ColourUp:
    """The colour-up that makes this the smallest chip. Refuses if the bank can't pay it."""
    if not stack_worth(event.bank.box):
        raise Refusal(tr("The chips have no values yet."))
    ledger = current_ledger(event.bank, event.chips_in_play)
    if event.bank.returned:
        had_they_stayed = current_ledger(event.bank, event.chips_in_play + event.bank.returned)
        assumed = Counter(dict(ledger.bank)) - Counter(dict(had_they_stayed.bank))
        ledger = replace(ledger, assumed=as_pile(assumed))
    return plan_colour_up(ledger, smallest, event.playing)


def ante_in_the_way(event: Event, smallest: int) -> int | None:
    """The first ante from now on that could not be paid without smaller chips."""
    unit = smallest * (2 if event.settings.variants.blinds else 1)
    coming = event.schedule.levels[event.position.index + event.position.on_break :]
    antes = (max(level.ante, event.raised_ante) for level in coming)
    return next((ante for ante in antes if ante % unit), None)
