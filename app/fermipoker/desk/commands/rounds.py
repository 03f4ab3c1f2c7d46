"""Ending a round of a shootout or of Rounds, and beginning the next."""

from collections.abc import Iterator

from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import Change, Command
from fermipoker.desk.commands.counting import accepted, called_off, count_in_order
from fermipoker.desk.commands.floor import random_openers
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.formats.rounds import Rounds
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.floor import Seated
from fermipoker.tournament.outcomes.rounds import PointsNoted, RoundBegan, RoundsPassed
from fermipoker.tournament.seating import Opener
from fermipoker_words.messages import tr


class NextRound(Command, frozen=True):
    """After a count, the count decides. In Rounds with no count, the tables' slips keep the points.

    With `anyway`, a count that does not add up is accepted, and the results say so.
    """

    anyway: bool = False

    def objections(self, event: Event) -> Iterator[str]:
        rules = format_of(event)
        if not rules.has_rounds:
            yield tr("Only a shootout and Rounds have a next round.")
        elif not_now := list(checks.only_in(event, Phase.PLAY, Phase.COUNT)):
            yield from not_now
        elif rules.is_last_round(event):
            yield tr("This is the last round. It ends with a winner, or by a count.")
        elif playing := list(checks.hands_over(event)):
            yield from playing
        elif event.phase is Phase.COUNT and (wrong := [*count_in_order(event, anyway=self.anyway)]):
            yield from wrong
        else:
            yield from rules.why_no_next_round(event)

    def decide(self, event: Event) -> Change:
        outcomes = [*called_off(event), *accepted(event), *format_of(event).end_round(event)]
        if event.settings.floor.opener is Opener.RANDOM:
            outcomes += [random_openers(o.seats) for o in outcomes if isinstance(o, Seated)]
        label = named("next_round", round=event.round.number + 1)
        return Change(label, [*outcomes, RoundBegan()])


class CountRounds(Command, frozen=True):
    """The slips hold this many rounds, which the tables began without telling the program."""

    rounds: int

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.COUNT)
        if not format_of(event).keeps_slips:
            yield tr("Only Rounds is scored on slips.")
        elif event.kept_tables:
            yield tr("A table that is dealt on the screen has played no rounds unknown to it.")
        elif not event.round.number < self.rounds <= event.settings.rounds:
            number, most = event.round.number, event.settings.rounds
            yield tr(
                "This is round {number} of {most}. Give a later one, and no later than the last.",
                number=number,
                most=most,
            )

    def decide(self, event: Event) -> Change:
        noted = PointsNoted(Rounds().scores(event, {}))
        return Change(named("count_rounds", rounds=self.rounds), [noted, RoundsPassed(self.rounds)])
