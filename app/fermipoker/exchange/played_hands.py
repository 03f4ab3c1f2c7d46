"""Saves the hands of the dealer's tables in the form that `fermipoker hands` reads."""

from pathlib import Path

from fermipoker.exchange.hand_records import hand_line
from fermipoker.exchange.writing import write_whole
from fermipoker.tournament.dealing import PlayedHand
from fermipoker.tournament.event import Event


def write_hands(path: Path, event: Event) -> None:
    write_whole(path, "".join(f"{_line(event, played)}\n" for played in event.hands).encode())


def _line(event: Event, played: PlayedHand) -> str:
    deal, result = played.deal, played.result
    return hand_line(
        f"table-{played.table}-question-{deal.card}",
        deal.hand([event.name(player) for player in deal.players]),
        deal.guesses(result.written),
        result.answer,
        result.variants,
    )
