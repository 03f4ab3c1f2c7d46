"""A season, in the plain form that its PDF is made from."""

from fermipoker.refusal import Refusal
from fermipoker.tournament.print_choices import PaperSize
from fermipoker.tournament.season.table import Season, SeasonRow
from fermipoker.views import season as words
from fermipoker_printables.documents.season import (
    SeasonPlayer,
    SeasonResult,
    SeasonTable,
)
from fermipoker_printables.kit import Kit
from fermipoker_words.active import speaking
from fermipoker_words.dates import day_and_month
from fermipoker_words.locales import Locale
from fermipoker_words.messages import Message, tr


def season_kit(
    season: Season, name: str, paper: PaperSize = "a4", locale: Locale | None = None
) -> Kit:
    if not season.counted:
        raise Refusal(tr("There is nothing to print until an event of the season has finished."))
    with speaking(locale := locale or season.locale):
        return Kit((_table(season),), name, words.summary(season), paper, locale=locale)


def _table(season: Season) -> SeasonTable:
    evenings = season.counted.values()
    return SeasonTable(
        tuple(map(words.evening_row, evenings)),
        tuple(day_and_month(evening.date) for evening in evenings),
        tuple(_player(season, row) for row in season.rows),
        words.scoring_rule(season),
        words.ON_RANGES() if any(words.room_held(evening)[1] for evening in evenings) else "",
        title=Message("Season"),
    )


def _player(season: Season, row: SeasonRow) -> SeasonPlayer:
    results = {
        result.appearance.evening: SeasonResult(
            result.points,
            result.counts,
            result.appearance.place == 1,
            *words.ranges_held(season, [result.appearance]),
        )
        for result in row.results
    }
    return SeasonPlayer(
        row.place, words.table_row(season, row), tuple(map(results.get, season.counted))
    )
