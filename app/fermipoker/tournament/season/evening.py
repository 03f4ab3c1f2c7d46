"""What a season keeps of one event."""

import re
from fractions import Fraction
from itertools import product

from msgspec import Struct

from fermipoker.rules.variants import GuessKind
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.log.anonymous import NAMELESS
from fermipoker.tournament.results.estimates import held as holds
from fermipoker.tournament.results.estimates import scored_guesses
from fermipoker.tournament.results.standings import rivals_beaten, standings
from fermipoker.tournament.title import title_of
from fermipoker_words.active import speaking
from fermipoker_words.locales import ENGLISH, LANGUAGES, Locale

# An evening's key and a player's id there. It says who is meant without a name.
Reference = tuple[str, int]


class Appearance(Struct, frozen=True):
    """One player at one evening."""

    evening: str
    player: int
    name: str
    group: str
    place: int
    shared: bool
    rivals: int  # where places are given within each table, those at the table
    beaten: Fraction  # of them; one who shares the place counts as half
    guesses: int
    held: int

    @property
    def reference(self) -> Reference:
        return self.evening, self.player


class Evening(Struct, frozen=True):
    """Tickets and removed names count among its players, but have no appearance."""

    key: str
    title: str
    date: str  # as in 2027-01-14
    phase: Phase
    players: int
    appearances: tuple[Appearance, ...]  # best first; none until it is finished
    with_ranges: bool
    guesses: int
    held: int
    locale: Locale = ENGLISH


def evening_of(event: Event, key: str, date: str) -> Evening:
    rows = standings(event) if event.phase is Phase.FINISHED else []
    beaten, appearances = rivals_beaten(rows), []
    held = {row.player.id: list(map(holds, scored_guesses(event, row.player.id))) for row in rows}
    for row in rows:
        player = row.player
        if row.place and not _is_nobody(player.name):
            count, rivals = beaten[player.id]
            appearances.append(
                Appearance(
                    key,
                    player.id,
                    player.name,
                    player.group,
                    row.place,
                    row.shared,
                    rivals,
                    count,
                    guesses=len(held[player.id]),
                    held=sum(held[player.id]),
                )
            )
    return Evening(
        key,
        title_of(event.settings),
        date,
        event.phase,
        len(rows) or event.entrants,
        tuple(appearances),
        with_ranges=event.settings.variants.guess is GuessKind.RANGE,
        guesses=sum(map(len, held.values())),
        held=sum(map(sum, held.values())),
        locale=event.settings.locale,
    )


def _is_nobody(name: str) -> bool:
    """Whether it is a numbered ticket's, or stands for a removed name in any language."""
    for number, language in product(re.findall("[0-9]+", name), LANGUAGES):
        with speaking(Locale(language)):
            if name in (f"Ticket {number}", NAMELESS(number=number)):
                return True
    return False
