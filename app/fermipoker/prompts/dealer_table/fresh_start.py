"""A table that has played nothing yet, and so has no stacks to confirm."""

from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.dealing import ConfirmStacks
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.hands import dealt_hand, room_is_playing


def starting_stacks(event: Event, table: int) -> ConfirmStacks:
    return ConfirmStacks(table, dict.fromkeys(event.floor.players_at(table), event.settings.stack))


def table_for_the_laptop(event: Event) -> int | None:
    """The table whose betting the window shows without being asked, also after a restart."""
    tables = event.kept_tables if room_is_playing(event) else []
    if not (event.is_round_the_laptop or event.dealt == event.floor.tables.keys()) or tables[1:]:
        tables = [table for table in tables if table in event.dealt and dealt_hand(event, table)]
    return min(tables, default=None)


def getting_started(event: Event) -> list[Command]:
    """Friends round the laptop only take their seats, since their table offers the practice.

    So does a room in which nobody has their page yet, or the clock would run while they scan.
    """
    scanning = event.settings.guess_on_phones and format_of(event).needs_seats
    if not (event.is_round_the_laptop or (scanning and not event.links.taken)):
        return [Start()]
    return [] if event.floor.tables else [DrawSeats()]
