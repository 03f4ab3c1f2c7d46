"""Short rounds from equal stacks, in which nobody goes out. Stacks are noted as points."""

from collections.abc import Iterable, Iterator

from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import (
    PointsFormat,
    TableCount,
    chips_at,
    final_counts,
    round_tables,
    took_part,
)
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.rounds import PointsNoted
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.reports import ReportKind
from fermipoker.tournament.rounds import Score
from fermipoker.tournament.settings import Settings
from fermipoker_words.messages import tr

FRESH_COUNT_SECONDS = 10 * 60  # after these, a table on paper has probably played on


class Rounds(PointsFormat):
    """A round that is not counted is left to the table's slip, whose totals are counted later."""

    has_rounds = True
    fixed_length = True
    keeps_slips = True

    def questions_in_all(self, settings: Settings) -> int:
        return settings.rounds * settings.round_questions

    def counts(self, event: Event) -> list[TableCount]:
        """A table counts its stacks, or its slip, which holds the points of those who left too."""
        found = []
        for table, players in round_tables(event, since=1).items():
            if _on_slip(event, players):
                stacks = sum(_rounds_played(event, player) for player in players)
                expected = event.settings.stack * stacks
                found.append(TableCount(table, tuple(players), expected, from_slip=True))
            elif seated := event.floor.players_at(table):
                here = (player for player in players if _in_this_round(event, player))
                found.append(TableCount(table, tuple(seated), chips_at(event, here)))
        return found

    def is_last_round(self, event: Event) -> bool:
        return event.round.number >= event.settings.rounds

    def why_no_next_round(self, event: Event) -> Iterator[str]:
        if event.phase is Phase.COUNT:
            return
        if sent := [one.table for one in waiting_reports(event) if one.kind is ReportKind.COUNT]:
            yield tr(
                "First confirm or dismiss the count that table {table} has sent.", table=sent[0]
            )
        stacks = self._exact_stacks(event)
        for count in self.counts(event):
            total = sum(stacks.get(player, 0) for player in count.players)
            if stacks.keys() >= set(count.players) and count.expected and total != count.expected:
                yield (
                    tr(
                        "The stacks at table {table} add up to {total}, not {expected}. End the "
                        "round and count them.",
                        table=count.table,
                        total=total,
                        expected=count.expected,
                    )
                )

    def end_round(self, event: Event) -> list[Outcome]:
        figures = final_counts(event) if event.phase is Phase.COUNT else self._exact_stacks(event)
        return [PointsNoted(self.scores(event, figures))]

    def is_decided(self, event: Event, table: int) -> bool:
        with_chips = set(event.floor.players_at(table)) - event.round.broke
        return event.clock.started and len(with_chips) < 2

    def points(self, event: Event) -> dict[int, int]:
        scores = self.scores(event, final_counts(event))
        return {player: scores.get(player, Score()).points for player in took_part(event)}

    def known_stacks(self, event: Event) -> dict[int, int]:
        stacks = super().known_stacks(event) | dict.fromkeys(event.round.broke, 0)
        counted = (count for count in self.counts(event) if not count.from_slip)
        return {p: stacks[p] for count in counted for p in count.players if p in stacks}

    def scores(self, event: Event, figures: dict[int, int]) -> dict[int, Score]:
        """Each score with this round's `figures` added. Without a figure, it stays on the slip."""
        found = {}
        for players in round_tables(event, since=1).values():
            totals = _on_slip(event, players)
            for player in players:
                before, gone = event.scores.get(player, Score()), event.exits.get(player)
                rounds = _rounds_played(event, player)
                if player in figures and (totals or not gone):
                    earlier = 0 if totals else before.points
                    found[player] = Score(earlier + figures[player], rounds)
                elif gone and not totals:
                    handed_in = gone.handed_in if _in_this_round(event, player) else 0
                    found[player] = Score(before.points + handed_in, rounds)
                else:
                    found[player] = Score(before.points, rounds, on_slip=True)
        return found

    def _exact_stacks(self, event: Event) -> dict[int, int]:
        """The stacks at those tables where every stack is known."""
        known, stacks = self.known_stacks(event) | _counted_lately(event), dict[int, int]()
        for count in self.counts(event):
            if not count.from_slip and known.keys() >= set(count.players):
                stacks |= {player: known[player] for player in count.players}
        return stacks


def _counted_lately(event: Event) -> dict[int, int]:
    """The stacks that were counted after their table's last question."""
    return {
        player: stack.chips
        for player, seat in event.floor.seats.items()
        if (stack := event.players[player].stack)
        and stack.question >= event.deck_at(seat.table).last_read(seat.table)
        and event.clock.second - stack.second < FRESH_COUNT_SECONDS
    }


def _on_slip(event: Event, players: Iterable[int]) -> bool:
    return any(event.scores.get(player, Score()).on_slip for player in players)


def _in_this_round(event: Event, player: int) -> bool:
    return player not in event.exits or event.exits[player].round == event.round.number


def _rounds_played(event: Event, player: int) -> int:
    return event.scores.get(player, Score()).rounds + _in_this_round(event, player)
