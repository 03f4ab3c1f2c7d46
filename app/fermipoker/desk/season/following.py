"""The next event of a season, and who can be expected at it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from fermipoker.desk.arrangements import Arrangements
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import carried_over, create_event
from fermipoker.desk.season.reading import SeasonFolder, read_season
from fermipoker.desk.usage import tell_library
from fermipoker.exchange.pack import record_key
from fermipoker.refusal import Refusal
from fermipoker.storage.file_names import unused_path
from fermipoker.tournament.event import Event
from fermipoker.tournament.question import Question

_FADING = 0.8  # what is left of the memory of a question after one more evening
_UNKNOWN_PLAYERS = 0.01  # orders the evenings that no regular is known to have come to


@dataclass(frozen=True)
class SeasonSoFar:
    """What the next event needs to know of those before it."""

    folder: Path
    season: str | None = None  # None: the next event begins one
    dates: tuple[date, ...] = ()
    seen: Mapping[Question, float] = field(default_factory=dict)  # how well it is remembered

    def fresh(self, questions: Iterable[Question]) -> int:
        """How many of these the season has not played."""
        played = {record_key(question) for question in self.seen}
        return sum(record_key(question) not in played for question in questions)


def season_so_far(folder: Path, event: Path) -> SeasonSoFar:
    """Also tells the library what was played on other laptops. On any thread."""
    found = _season_of(folder, event)
    files = found.members.values()
    with suppress(Refusal):  # the Questions page says what is wrong with the library
        tell_library(*((file.event_id, file.evening.title, file.used) for file in files))
    dates = tuple(date.fromisoformat(file.evening.date) for file in files)
    return SeasonSoFar(folder, found.chosen, dates, _seen(found))


def following_event(last: Event, so_far: SeasonSoFar, arrangements: Arrangements) -> Desk:
    """In the season's folder, with the last event's box and antes, and with fresh questions."""
    return create_event(
        unused_path(arrangements.full_title, so_far.folder),
        carried_over(last.settings),
        like=last,
        arrangements=arrangements,
        seen=so_far.seen,
        season=so_far.season,
    )


def regulars(event: Path) -> tuple[tuple[str, str], ...]:
    """The name and group of each regular of this event's season. It may run on any thread."""
    rows = _season_of(event.parent, event).season.regulars()
    return tuple((row.person.name, row.person.group) for row in rows)


def _seen(found: SeasonFolder) -> dict[Question, float]:
    """Each question counts by the regulars who were there, and fades evening by evening."""
    regulars = found.season.regulars()
    there = Counter(one.appearance.evening for row in regulars for one in row.results)
    seen: defaultdict[Question, float] = defaultdict(float)
    for ago, (key, file) in enumerate(reversed(found.members.items())):
        for question in filter(None, (*file.used.cards, file.used.practice)):
            seen[question] += (there[key] + _UNKNOWN_PLAYERS) * _FADING**ago
    return seen


def _season_of(folder: Path, event: Path) -> SeasonFolder:
    """An event that is not among the folder's, such as the sample, has none."""
    found = read_season(folder)
    return SeasonFolder(folder) if found.evening_in(event) is None else found.around(event)
