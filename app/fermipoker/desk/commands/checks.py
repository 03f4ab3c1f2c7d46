"""Objections that many commands share. Each gives its reasons, or nothing if all is well."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.hands import has_chips_in_pot, tables_in_a_hand
from fermipoker.views.directions import must_finish
from fermipoker_words.messages import Message, tr

_NOT_NOW = {
    Phase.BEFORE: Message("The game has not started yet."),
    Phase.PLAY: Message("The game is under way."),
    Phase.COUNT: Message("Play has stopped for the final count."),
    Phase.FINISHED: Message("The game is over."),
}


def only_in(event: Event, *phases: Phase) -> Iterator[str]:
    if event.phase not in phases:
        yield _NOT_NOW[event.phase]()


def only_with_chips(event: Event) -> Iterator[str]:
    if not event.settings.format.has_chips:
        yield tr("That is no part of Estimates, in which the whole room guesses for points.")


def only_without_chips(event: Event) -> Iterator[str]:
    if event.settings.format.has_chips:
        yield tr("Totals of points are typed in only in Estimates.")


def anybody(players: Collection[int]) -> Iterator[str]:
    if not players:
        yield tr("Nobody is chosen.")


def known(event: Event, players: Iterable[int]) -> Iterator[str]:
    if any(player not in event.players for player in players):
        yield tr("That player is no longer in this event.")


def some_players(event: Event, players: Collection[int]) -> Iterator[str]:
    yield from anybody(players)
    yield from known(event, players)


def seated(event: Event, players: Collection[int]) -> Iterator[str]:
    yield from known(event, players)
    for player in players:
        if player in event.exits:
            yield tr("{name} is already out.", name=event.name(player))
        elif player in event.players and player not in event.floor.seats:
            yield tr("{name} has no seat.", name=event.name(player))


def free_to_go(event: Event, players: Sequence[int]) -> Iterator[str]:
    yield from seated(event, players)
    for player in players:
        if has_chips_in_pot(event, player):
            yield tr(
                "{name} is in a hand. Wait for its end, or call it off.", name=event.name(player)
            )


def open_table(event: Event, table: int) -> Iterator[str]:
    if table not in event.floor.tables:
        yield tr("Nobody sits at table {table}.", table=table)


def chip_amount(chips: int, least: int = 0) -> Iterator[str]:
    if not least <= chips <= limits.CHIP_AMOUNT:
        yield tr(
            "An amount of chips must be from {least} to {most}.",
            least=least,
            most=limits.CHIP_AMOUNT,
        )


def chip_amounts(amounts: Iterable[int], least: int = 0) -> Iterator[str]:
    yield from dict.fromkeys(why for chips in amounts for why in chip_amount(chips, least))


def hands_over(event: Event) -> Iterator[str]:
    if tables := tables_in_a_hand(event):
        yield must_finish(tables)


def refusal_of(attempt: Callable[[], object]) -> Iterator[str]:
    """For a rule that raises its reasons. The attempt must change nothing."""
    try:
        attempt()
    except Refusal as refusal:
        yield from refusal.reasons
