"""From the setting to the rules."""

from fermipoker.tournament.choices import Format
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.base import FormatRules
from fermipoker.tournament.formats.estimates import Estimates
from fermipoker.tournament.formats.freezeout import Freezeout
from fermipoker.tournament.formats.rounds import Rounds
from fermipoker.tournament.formats.shootout import Shootout
from fermipoker.tournament.formats.tables import SeparateTables

FORMATS: dict[Format, FormatRules] = {
    Format.FREEZEOUT: Freezeout(),
    Format.TABLES: SeparateTables(),
    Format.SHOOTOUT: Shootout(),
    Format.ROUNDS: Rounds(),
    Format.ESTIMATES: Estimates(),
}


def format_of(event: Event) -> FormatRules:
    return FORMATS[event.settings.format]
