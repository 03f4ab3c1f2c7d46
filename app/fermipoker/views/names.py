"""The ways in which a view is told what to call the players."""

from collections.abc import Callable, Iterable, Mapping

from fermipoker.tournament.names import sort_key

Name = Callable[[int], str]
Names = Mapping[int, str]


def by_name(players: Iterable[int], names: Names) -> list[int]:
    return sorted(players, key=lambda player: sort_key(names[player]))
