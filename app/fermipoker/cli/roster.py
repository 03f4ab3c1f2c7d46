"""`fermipoker roster`: shows whom a sign-up list would add."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from fermipoker.cli.options import add_encoding, add_locale, print_notes
from fermipoker.exchange.roster import Roster, place_of, read_roster, sign_up_table
from fermipoker.exchange.roster_columns import Choice
from fermipoker.exchange.roster_sections import RosterColumn
from fermipoker.exchange.table import Table, column_letter, plain_words
from fermipoker.refusal import Refusal
from fermipoker_words.messages import tr
from fermipoker_words.phrases import quoted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a CSV, TSV, text, xlsx or ods file")
    names = parser.add_mutually_exclusive_group()
    names.add_argument(
        "--column",
        action="append",
        help="the heading, letter or number of the names' column; repeat it to join columns",
    )
    names.add_argument("--every-cell", action="store_true", help="take each cell for a name")
    parser.add_argument("--group", help="the column of classes or teams")
    parser.add_argument("--sheet", default="", help="read only this sheet of a workbook")
    add_encoding(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_locale(parser)


def run(arguments: Namespace) -> int:
    table = sign_up_table(arguments.file, arguments.sheet, arguments.encoding)
    if not table.rows:
        raise Refusal(tr("The file is empty."))
    roster = _as_chosen(table, arguments)
    print(json.dumps(_for_scripts(roster)) if arguments.json else _for_people(roster))
    print_notes(roster.notes)
    return 0


def _as_chosen(table: Table, arguments: Namespace) -> Roster:
    roster = read_roster(table, Choice(every_cell=True) if arguments.every_cell else None)
    choice = roster.choice
    if arguments.column:
        name = tuple(_index(roster.columns, wanted) for wanted in arguments.column)
        choice = Choice(name, None if choice.group in name else choice.group)
    elif roster.unclear:
        raise Refusal(roster.unclear, tr("Choose with --column."))
    if arguments.group:
        choice = replace(choice, group=_index(roster.columns, arguments.group))
    return roster if choice == roster.choice else read_roster(table, choice)


def _index(columns: tuple[RosterColumn, ...], wanted: str) -> int:
    words = plain_words(wanted)
    by_label = (column for column in columns if plain_words(column.label) == words)
    by_place = (
        column
        for column in columns
        if wanted.upper() in (column_letter(column.index), str(column.index + 1))
    )
    for column in (*by_label, *by_place):
        return column.index
    labels = quoted((column.label for column in columns), most=20)
    raise Refusal(tr("There is no column “{wanted}”, only {labels}.", wanted=wanted, labels=labels))


def _for_scripts(roster: Roster) -> dict[str, object]:
    return {
        "players": [player.name for player in roster.players],
        "groups": [player.group for player in roster.players],
        "skipped": [_entry(one.row, one.reason, one.sheet) for one in roster.skipped],
        "doubts": [
            _entry(row, one.reason, one.sheet) | {"assumed": one.options[0]}
            for one in roster.doubts
            for row in dict.fromkeys(one.rows)
        ],
    }


def _entry(row: int, reason: str, sheet: str) -> dict[str, object]:
    return {"row": row, "reason": reason, **({"sheet": sheet} if sheet else {})}


def _for_people(roster: Roster) -> str:
    skipped, doubts = roster.skipped, roster.doubts
    lines = [tr("{count} player", "{count} players", count=len(roster.players))]
    lines += [f"  {name} ({group})" if group else f"  {name}" for name, group in roster.players]
    if skipped:
        lines.append(tr("{count} row skipped", "{count} rows skipped", count=len(skipped)))
        lines += [f"  {place_of([one.row], one.sheet)}: {one.reason}" for one in skipped]
    if doubts:
        lines.append(tr("{count} doubt", "{count} doubts", count=len(doubts)))
        lines += [f"  {one.place}: {one.reason} [{one.options[0]}]" for one in doubts]
    return "\n".join(lines)
