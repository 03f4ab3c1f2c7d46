"""The results of an event as text to paste, and as rows for a spreadsheet."""

from pathlib import Path

from fermipoker.phrases import counted, ordinal
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.players import Player, Status
from fermipoker.tournament.standings import Standing, final_chips, standings

_HEADER = ("Place", "Name", "Group", "Result", "Chips", "Minute out")


def place_of(standing: Standing) -> str:
    """As in "3rd", "3rd (shared)", or nothing while they are still in."""
    if standing.place is None:
        return ""
    return f"{ordinal(standing.place)}{' (shared)' * standing.shared}"


def ending_of(event: Event, player: Player) -> str:
    if gone := event.exits.get(player.id):
        verb = "left" if player.status is Status.LEFT else "out"
        if gone.question and verb == "out":  # which is why some of them share a place
            return f"out on question {gone.question:,}"
        return f"{verb} at minute {int(gone.second // 60)}"
    chips = final_chips(event, player)
    return "still in" if chips is None else counted(chips, "chip")


def results_text(event: Event) -> str:
    so_far = "" if event.phase is Phase.FINISHED else " so far"
    lines = [f"{event.settings.title}: results{so_far}, {counted(event.entrants, 'player')}", ""]
    for standing in standings(event):
        name, ending = event.name(standing.player.id), ending_of(event, standing.player)
        lines.append(f"{place_of(standing)} {name}, {ending}".lstrip())
    return "\n".join(lines)


def write_results(event: Event, path: Path) -> None:
    from fermipoker.exchange.writing import Cell, write_table

    rows: list[tuple[Cell, ...]] = []
    for standing in standings(event):
        player = standing.player
        gone = event.exits.get(player.id)
        minute, chips = int(gone.second // 60) if gone else None, final_chips(event, player)
        result = player.status.value if gone else "still in" if chips is None else "finished"
        rows.append((standing.place, event.name(player.id), player.group, result, chips, minute))
    write_table(path, _HEADER, rows)
