"""What the rest of the program asks of a format."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from fermipoker.rules.ranges import Range
from fermipoker.rules.showdown import rank
from fermipoker.tournament.deck import Card
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.players import Status
from fermipoker.tournament.settings import Settings

Rank = tuple[int, ...]  # the lower is the better


@dataclass(frozen=True)
class TableCount:
    """What one table has to count."""

    table: int
    players: tuple[int, ...]
    expected: int | None  # None: players have come and gone, so only the room's total is known
    leeway: int = 0  # what colouring up may have added here, or taken away
    from_slip: bool = False  # the figures are not stacks, but the totals of all rounds so far
    optional: bool = False  # nothing depends on it


class FormatRules:
    eliminates: ClassVar[bool] = True  # whoever loses their last chip is out
    colours_up: ClassVar[bool] = True
    has_rounds: ClassVar[bool] = False
    places_by_table: ClassVar[bool] = False
    fixed_length: ClassVar[bool] = False  # a set number of questions, whoever wins them
    keeps_slips: ClassVar[bool] = False  # tables may note their rounds on paper, for one count
    needs_seats: ClassVar[bool] = True
    guesses_twice: ClassVar[bool] = False  # before the hints and after them, with no showdown
    finishes_from: ClassVar[tuple[Phase, ...]] = (Phase.COUNT,)

    names_leaders_only: ClassVar[bool] = False  # the room never sees the lower half ranked

    def fitted(self, settings: Settings) -> Settings:
        """The settings without the ways of playing that this format rules out."""
        return settings

    def questions_in_all(self, settings: Settings) -> int | None:
        """None where the play decides how many there are."""
        return None

    def question_number(self, event: Event, card: int) -> int:
        """What the room calls this card's question."""
        return card

    def keeps_its_players(self, event: Event) -> bool:
        """Whether those who took part must stay in the results, here since they got chips."""
        return event.clock.started

    def after_answer(self, event: Event, card: Card) -> list[Outcome]:
        """What follows from showing this card's answer."""
        return []

    def why_no_finish(self, event: Event) -> Iterator[str]:
        """The format's own reasons, besides those of the count."""
        yield from ()

    def places(self, event: Event) -> dict[int, int]:
        """Player → place, for those who have one."""
        raise NotImplementedError

    def counts(self, event: Event) -> list[TableCount]:
        """What is counted when play stops."""
        raise NotImplementedError

    def ends_without(self, event: Event, going: Collection[int]) -> bool:
        """Whether the event is over once these players have gone."""
        return event.playing - len(going) == 1

    def is_last_round(self, event: Event) -> bool:
        return True

    def round_limit(self, settings: Settings) -> int | None:
        """The minutes that a round may last, the final excepted."""
        return None

    def why_no_next_round(self, event: Event) -> Iterator[str]:
        """The format's own reasons why this round can't end yet."""
        yield from ()

    def end_round(self, event: Event) -> list[Outcome]:
        """What is carried from this round into the next."""
        return []

    def play_off_rank(self, event: Event, guess: Range | None, answer: Fraction) -> tuple[Any, ...]:
        """How a guess at a play-off compares: the lower is the better."""
        return rank(guess, answer, event.settings.variants.scale)

    def is_decided(self, event: Event, table: int) -> bool:
        """Whether this table has nothing left to play for, while others may go on."""
        return False

    def points(self, event: Event) -> dict[int, int] | None:
        """Player → points so far, where the format has any."""
        return None

    def known_stacks(self, event: Event) -> dict[int, int]:
        """Player → chips, for the stacks that need no counting when play stops."""
        return {
            player: stack.chips
            for table in event.kept_tables
            for player in event.floor.players_at(table)
            if (stack := event.players[player].stack)
        }


class PointsFormat(FormatRules):
    """Nobody goes out, and the most points win."""

    eliminates = False
    colours_up = False

    def places(self, event: Event) -> dict[int, int]:
        if event.phase is not Phase.FINISHED:
            return {}
        ranks = {player: (-points,) for player, points in self.points(event).items()}
        return after_play_offs(event, numbered(ranks))

    def points(self, event: Event) -> dict[int, int]:
        raise NotImplementedError

    def ends_without(self, event: Event, going: Collection[int]) -> bool:
        return False


def final_counts(event: Event) -> dict[int, int]:
    return {p.id: p.stack.chips for p in event.players if p.stack and p.stack.final}


def numbered(ranks: Mapping[int, Rank], first: int = 1) -> dict[int, int]:
    """Player → place. Equal ranks share a place, and the next places are skipped."""
    place_of_rank: dict[Rank, int] = {}
    for place, one in enumerate(sorted(ranks.values()), first):
        place_of_rank.setdefault(one, place)
    return {player: place_of_rank[one] for player, one in ranks.items()}


def knockout_places(event: Event, players: Collection[int], *, counted: bool) -> dict[int, int]:
    """Among these players, later out is better. Once `counted`, those still in have places too."""
    ranks = _exit_ranks(event, (player for player in players if player in event.exits))
    left = [event.players[player] for player in players if player not in event.exits]
    if not counted:
        return numbered(ranks, first=len(left) + 1)
    for player in left:
        chips = player.stack.chips if player.stack and player.stack.final else 0
        ranks[player.id] = (-event.waves - 1, -chips)
    return numbered(ranks)


def after_play_offs(event: Event, places: dict[int, int]) -> dict[int, int]:
    """Breaks tied places by the play-offs, once the event is finished."""
    if event.phase is not Phase.FINISHED or not event.ending.play_offs:
        return places
    return numbered({p: (place, *event.ending.play_off_ranks(p)) for p, place in places.items()})


def took_part(event: Event) -> list[int]:
    return [player.id for player in event.players if player.status is not Status.EXPECTED]


def table_of(event: Event, player: int) -> int | None:
    """Where they sit, or sat last."""
    seat = event.exits[player].seat if player in event.exits else event.floor.seats.get(player)
    return seat.table if seat else None


def round_tables(event: Event, *, since: int | None = None) -> dict[int, list[int]]:
    """Table → all who have played there in this round, or `since` an earlier one, by seat.

    It is for formats in which nobody moves.
    """
    first = since or event.round.number
    seats = {p: gone.seat for p, gone in event.exits.items() if gone.round >= first}
    seats |= event.floor.seats
    tables: dict[int, list[int]] = defaultdict(list)
    for player in sorted(seats, key=seats.__getitem__):
        tables[seats[player].table].append(player)
    return dict(tables)


def chips_at(event: Event, players: Iterable[int]) -> int:
    """What these players were given in this round, less what they handed in."""
    chips = 0
    for player in players:
        chips += event.settings.stack
        chips += event.players[player].re_entry_chips if event.round.number == 1 else 0
        chips -= event.exits[player].handed_in if player in event.exits else 0
    return chips


def closed_count(event: Event, table: int, players: Collection[int]) -> TableCount:
    """For a table that holds the chips of these players and no others."""
    # A colour-up changes a stack by less than one chip, and only the room's sum is recorded.
    leeway = event.smallest_chip * len(event.bank.retired) * len(players)
    return TableCount(table, tuple(event.floor.players_at(table)), chips_at(event, players), leeway)


def _exit_ranks(event: Event, players: Iterable[int]) -> dict[int, Rank]:
    """Stacks break a tie only between players who went out at the same table."""
    exits = {player: event.exits[player] for player in players}
    stacks: dict[tuple[int, int], set[int]] = defaultdict(set)
    for gone in exits.values():
        if gone.began_with is not None:
            stacks[gone.wave, gone.seat.table].add(gone.began_with)
    ranks: dict[int, Rank] = {}
    for player, gone in exits.items():
        own, rivals = gone.began_with, stacks[gone.wave, gone.seat.table]
        ranks[player] = (-gone.wave, 0 if own is None else sum(rival > own for rival in rivals))
    return ranks
