"""In Estimates: the few at the top, who are the only players that the room sees ranked."""

from collections import Counter

from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import numbered
from fermipoker.tournament.formats.estimates import points_given
from fermipoker.tournament.names import sort_key
from fermipoker.tournament.results.standings import Standing, standings

MOST_LEADERS = 5


def leaders(event: Event) -> list[Standing]:
    """During play they leave out the last question, which would give the winner away."""
    if event.phase is Phase.FINISHED:
        return _upper_rows(standings(event))
    points = points_given(event, event.settings.questions - 1)
    places = numbered({player: (-total,) for player, total in points.items()})
    order = sorted(places, key=lambda player: (places[player], sort_key(event.name(player))))
    rows = [Standing(event.players[p], places[p], points=points[p]) for p in order]
    return _upper_rows(rows) if len(set(places.values())) > 1 else []


def _upper_rows(rows: list[Standing]) -> list[Standing]:
    """The first few places, unless they are shared with somebody in the lower half."""
    holders, half = Counter(row.place for row in rows), (len(rows) + 1) // 2
    return [
        row
        for row in rows
        if (place := row.place)
        and (place == 1 or (place <= MOST_LEADERS and place + holders[place] - 1 <= half))
    ]
