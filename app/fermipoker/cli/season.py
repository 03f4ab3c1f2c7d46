"""`fermipoker season`: points, attendance, wins and calibration over several events."""

import json
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from fermipoker import limits
from fermipoker.cli.options import add_locale, aligned
from fermipoker.desk.season.files import event_files, read_files
from fermipoker.desk.season.reading import SeasonFolder, read_season
from fermipoker.exchange.writing import write_whole
from fermipoker.paper.pdf_job import effort_of, pdf_of, protect
from fermipoker.paper.season import season_kit
from fermipoker.refusal import Refusal
from fermipoker.tournament.season.points import Scoring
from fermipoker.tournament.season.table import Season
from fermipoker.views.season import HEADINGS, scoring_rule, summary, table_row
from fermipoker_words.active import speaking
from fermipoker_words.messages import Message, tr


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help="an event, or a folder of them")
    add("--points", choices=[one.value for one in Scoring], help="default: the season's, or share")
    add("--best", type=int, metavar="N", help="count each player's best N evenings; 0 for all")
    add("-o", "--output", type=Path, metavar="OUT.pdf", help="also make a PDF")
    add("--paper", choices=("a4", "letter"), type=str.lower, default="a4", help="default: a4")
    add("--json", action="store_true", help="print JSON")
    add_locale(parser, None)


def run(arguments: Namespace) -> int:
    if arguments.best is not None and not 0 <= arguments.best <= limits.SEASON_FILES:
        raise Refusal(f"--best must be from 0 to {limits.SEASON_FILES}.")
    folder = _read(arguments.files)
    with speaking(arguments.locale or folder.season.locale):
        return _report(folder, arguments)


def _report(folder: SeasonFolder, arguments: Namespace) -> int:
    choices = folder.season.choices
    choices = replace(
        choices,
        scoring=Scoring(arguments.points or choices.scoring),
        best=choices.best if arguments.best is None else arguments.best,
    )
    season, notes = replace(folder.season, choices=choices), [*folder.problems]
    for key, file in folder.files.items():
        if key not in season.counted:
            why = Message("{file} is not finished, and does not count.")
            if key in choices.left_out:
                why = Message("{file} is left out of the season, and does not count.")
            notes.append(why(file=file.path.name))
    if arguments.output:
        protect(arguments.files, arguments.output)
        kit = season_kit(season, folder.name, arguments.paper, arguments.locale)
        write_whole(arguments.output, pdf_of(kit))
        notes.append(effort_of(kit).caution)
    print(json.dumps(_for_scripts(season)) if arguments.json else _for_people(season))
    for note in filter(None, notes):
        print(note, file=sys.stderr)
    return 0


def _read(given: list[Path]) -> SeasonFolder:
    """A file that is named must be readable. The choices are those kept beside the first."""
    folders = [path for path in given if path.is_dir()]
    named = [path for path in given if path not in folders]
    if problems := read_files(named)[1]:
        raise Refusal(*problems)
    paths = named + [path for folder in folders for path in event_files(folder)]
    if not paths:
        raise Refusal(tr("There is no event file in {folder}.", folder=given[0]))
    return read_season(given[0] if given[0] in folders else given[0].parent, paths)


def _for_scripts(season: Season) -> dict[str, object]:
    events = [
        {"title": one.title, "date": one.date, "players": one.players}
        for one in season.counted.values()
    ]
    players = [
        {
            "name": row.name,
            "place": row.place,
            "events": len(row.results),
            "wins": row.wins,
            "points": row.points,
            "guesses": row.guesses,
            "held": row.held,
        }
        for row in season.rows
    ]
    return {"events": events, "players": players}


def _for_people(season: Season) -> str:
    if not season.rows:
        return summary(season)
    rows = [tuple(map(str, HEADINGS)), *(table_row(season, row) for row in season.rows)]
    return "\n".join((summary(season), aligned(rows, left=2), scoring_rule(season)))
