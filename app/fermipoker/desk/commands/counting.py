"""Counting stacks, and ending the event by chip count."""

from collections.abc import Iterator

from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import Change, Command
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import final_counts
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.chips import StacksCounted
from fermipoker.tournament.outcomes.clock import Finished, PlayStopped
from fermipoker.tournament.outcomes.dealing import HandCalledOff
from fermipoker.tournament.outcomes.ending import MiscountAccepted
from fermipoker.tournament.play.hands import dealt_hand, is_void
from fermipoker.tournament.results.tally import miscounts, uncounted
from fermipoker.views.count import miscount_sentence
from fermipoker_words.messages import tr


class CountStacks(Command, frozen=True):
    """Where a table of Rounds keeps a slip, the count takes the slip's totals."""

    chips: dict[int, int]

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_with_chips(event)
        yield from checks.only_in(event, Phase.PLAY, Phase.COUNT)
        yield from checks.anybody(self.chips)
        gone = self.chips.keys() & event.exits.keys() if event.phase is Phase.COUNT else set()
        counts = format_of(event).counts(event) if gone else []
        on_slips = {player for count in counts for player in count.players} & gone
        yield from checks.free_to_go(
            event, [player for player in self.chips if player not in on_slips]
        )
        yield from checks.chip_amounts(self.chips.values())

    def decide(self, event: Event) -> Change:
        return Change(named("count"), [StacksCounted(self.chips)], list(self.chips))


class StopPlay(Command, frozen=True):
    """The clock stops, and each table counts once it has finished its hand."""

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.PLAY)

    def decide(self, event: Event) -> Change:
        rules = format_of(event)
        last = rules.is_last_round(event)
        label = named("stop") if last else named("stop_round", round=event.round.number)
        counted = StacksCounted(rules.known_stacks(event))
        return Change(label, [*called_off(event), PlayStopped(), counted])


class FinishByCount(Command, frozen=True):
    """With `anyway`, a count that does not add up is accepted, and the results say so."""

    anyway: bool = False

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, *format_of(event).finishes_from)
        yield from format_of(event).why_no_finish(event)
        if event.phase is Phase.COUNT:
            yield from list(checks.hands_over(event)) or count_in_order(event, anyway=self.anyway)

    def decide(self, event: Event) -> Change:
        label = named("finish" if final_counts(event) else "finish_on_points")
        return Change(label, [*accepted(event), Finished()])


def count_in_order(event: Event, *, anyway: bool) -> Iterator[str]:
    """What must hold before a count decides anything. With `anyway`, it need not add up."""
    figures = final_counts(event)
    if missing := uncounted(event):
        yield tr("The count is missing for {names}.", names=event.names(missing, most=4))
    elif figures and not any(figures.values()):
        yield tr("Every count is 0, but somebody holds the chips.")
    elif not anyway:
        yield from map(miscount_sentence, miscounts(event))


def accepted(event: Event) -> list[MiscountAccepted]:
    """The record of a count that is used although it does not add up."""
    wrong = miscounts(event) if event.phase is Phase.COUNT else []
    return [MiscountAccepted(tuple(wrong))] if wrong else []


def called_off(event: Event) -> list[HandCalledOff]:
    """As a round ends, the void hands, whose next question will never come."""
    hands = filter(None, (dealt_hand(event, table) for table in event.kept_tables))
    return [HandCalledOff(hand.table) for hand in hands if is_void(event, hand)]
