"""The results of an event as text to paste, and as rows for a spreadsheet."""

from pathlib import Path

from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.players import Status
from fermipoker.tournament.results.standings import (
    Standing,
    final_chips,
    group_standings,
    standings,
)
from fermipoker.tournament.title import title_of
from fermipoker.views.results import GROUP_RULE, ending_text, group_rows, place_text, result_notes
from fermipoker_words.messages import Message, tr

_FINAL = Message("{title}: results, {count} player", "{title}: results, {count} players")
_SO_FAR = Message(
    "{title}: results so far, {count} player", "{title}: results so far, {count} players"
)


def results_text(event: Event) -> str:
    heading = _FINAL if event.phase is Phase.FINISHED else _SO_FAR
    lines = [heading(title=title_of(event.settings), count=event.entrants), ""]
    for standing in standings(event):
        name, ending = event.name(standing.player.id), ending_text(event, standing)
        lines.append(f"{place_text(standing)} {name}, {ending}".strip().removesuffix(","))
    if groups := group_rows(event):
        lines += ["", tr("By group"), *(f"{at} {name}, {score}" for at, name, _, score in groups)]
        lines.append(GROUP_RULE())
    if notes := _notes(event):
        lines += ["", *notes]
    return "\n".join(lines)


def write_results(event: Event, path: Path) -> None:
    """Columns that only some events have come after those that all have."""
    from fermipoker.exchange.writing import Cell, write_table

    rows = standings(event)
    players = [row.player for row in rows]
    columns: dict[str, list[Cell]] = {
        tr("Place"): [row.place for row in rows],
        tr("Name"): [event.name(player.id) for player in players],
        tr("Group"): [player.group for player in players],
    }
    if event.settings.format.has_chips:
        exits = (event.exits.get(player.id) for player in players)
        columns[tr("Result")] = [_result(event, row) for row in rows]
        columns[tr("Chips")] = [final_chips(event, player) for player in players]
        columns[tr("Minute out")] = [int(gone.second // 60) if gone else None for gone in exits]
    by_name = {group.name.casefold(): group for group in group_standings(event)}
    groups = [by_name.get(player.group.casefold()) for player in players]
    optional: dict[str, list[Cell]] = {
        tr("Table"): [row.table for row in rows],
        tr("Points"): [row.points for row in rows],
        tr("Group's place"): [group.place if group else None for group in groups],
        tr("Group's score (%)"): [group.score if group else None for group in groups],
        tr("Note"): [" ".join(_notes(event)) or None, *[None] * (len(rows) - 1)],
    }
    columns |= {title: cells for title, cells in optional.items() if set(cells) - {None}}
    write_table(path, list(columns), zip(*columns.values(), strict=False))


def write_group_results(event: Event, path: Path) -> None:
    from fermipoker.exchange.writing import write_table

    rows = [(one.place, one.name, one.players, one.score) for one in group_standings(event)]
    header = (tr("Place"), tr("Group"), tr("Players"), tr("Rivals beaten (%)"))
    write_table(path, header, rows, tr("Groups"))


def _result(event: Event, standing: Standing) -> str:
    if standing.player.id not in event.exits:
        return tr("finished", context="a player's result") if standing.place else tr("still in")
    return tr("left", context="went home") if standing.player.status is Status.LEFT else tr("out")


def _notes(event: Event) -> list[str]:
    return result_notes(event, event.full_names())
