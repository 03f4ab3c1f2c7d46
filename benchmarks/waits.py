"""Jobs that could make a room wait, each for 500 players and for ten times as many."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import create_event, read_event
from fermipoker.tournament.choices import Gathering, Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.settings import Settings
from fermipoker.web.service import Organizer, PhoneService
from figures import COMMIT, Figure, bare_commit_ms, median_seconds, own_home, without_collecting

_FIRST_GUESS = """
from time import perf_counter
from fermipoker.rules.numbers.guesses import read_guess
from fermipoker.rules.variants import GuessKind
began = perf_counter()
read_guess("30 to 50 miles", GuessKind.RANGE, unit="km")
print(1000 * (perf_counter() - began))
"""


def measure() -> list[Figure]:
    with own_home() as folder, without_collecting():
        return list(_figures(folder))


def _figures(folder: Path) -> Iterator[Figure]:
    first = float(subprocess.check_output([sys.executable, "-c", _FIRST_GUESS]))
    yield Figure("the first guess with a unit", first, COMMIT, bare_commit_ms(folder), "ms", 30)
    jobs: dict[str, Callable[[Path, int], float]] = {
        "making and starting an event with own decks": _making,
        "a step for the room, with bets and a page for each player": _room_step,
        "reading an event whose players came one by one": _reading,
        "print kit": _kit,
        "roster --every-cell, 200 cells for each player": _every_cell,
    }
    for number, (work, seconds) in enumerate(jobs.items()):
        small, large = (seconds(folder / f"{number} {n}.fermi", n) for n in (500, 5000))
        yield Figure(f"{work}: 5,000 players", large, "500", small, "s", at_most=13)


def _start(desk: Desk, players: int) -> None:
    desk.do(AddPlayers(tuple((f"Pupil Number{n}", "") for n in range(players))), Start())


def _making(path: Path, players: int) -> float:
    def make() -> None:
        with closing(create_event(path)) as desk:
            _start(desk, players)

    return median_seconds(make, 1)


def _room_step(path: Path, players: int) -> float:
    settings = Settings(pace=Pace.TOGETHER, gathering=Gathering.PHONES, real_chips=False)
    with closing(create_event(path, settings)) as desk:
        _start(desk, players)
        with closing(PhoneService(desk, Organizer(lambda _: None), "127.0.0.1")):
            return median_seconds(
                lambda: desk.do(*filter(None, [next_reveal(desk.event, ROOM)])), 2
            )


def _reading(path: Path, players: int) -> float:
    """Each of them might be the author of a question."""
    with closing(create_event(path)) as desk, desk.one_commit():
        desk.do(ChooseDeck(tuple(replace(q, author="Ada") for q in desk.event.deck.questions)))
        for number in range(players):
            desk.do(AddPlayers(((f"Pupil Number{number}", ""),)))
    return median_seconds(lambda: read_event(path), 3)


def _kit(path: Path, players: int) -> float:
    return _command(0, "print", "kit", "--players", str(players), "-o", f"{path}.pdf")


def _every_cell(path: Path, players: int) -> float:
    """Both lists are too long, and are refused."""
    rows = (",".join(f"Pupil {row}x{cell}" for cell in range(200)) for row in range(players))
    (path := path.with_suffix(".csv")).write_text("\n".join(rows), encoding="utf-8")
    return _command(1, "roster", "--every-cell", str(path))


def _command(code: int, *words: str) -> float:
    def run() -> None:
        command = [sys.executable, "-m", "fermipoker", *words]
        done = subprocess.run(command, capture_output=True, check=False)
        assert done.returncode == code, done.stderr

    return median_seconds(run, 1)
