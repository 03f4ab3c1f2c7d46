"""What an event is called."""

from typing import TYPE_CHECKING

from fermipoker.tournament.choices import UNTITLED
from fermipoker_words.active import speaking
from fermipoker_words.dates import written_date
from fermipoker_words.locales import Locale

if TYPE_CHECKING:
    from fermipoker.tournament.settings import Settings


def title_of(settings: "Settings") -> str:
    """The event's own title, or else one made from its date, in its language."""
    if settings.title != UNTITLED:
        return settings.title
    return dated_title(settings.date, settings.locale)


def dated_title(day: object, locale: Locale) -> str:
    """`day` is a date or its ISO text, or else None or empty."""
    with speaking(locale):
        return f"{UNTITLED}, {written_date(str(day))}" if day else UNTITLED
