"""300 players, each with their page open, send their guesses at once from one address."""

import asyncio
import gc
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from fractions import Fraction
from itertools import pairwise
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, TypeVar
from urllib.parse import urlsplit

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import create_event, read_event
from fermipoker.gui import theme
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.shell.window import MainWindow
from fermipoker.tournament.choices import Gathering, Pace
from fermipoker.tournament.deck import ROOM, Card
from fermipoker.tournament.question import Question
from fermipoker.tournament.settings import Settings
from fermipoker.web.service import PhoneService
from figures import COMMIT, Figure, bare_commit_ms, own_home
from phones import LOOPBACK, subscribe

PLAYERS = 300
MOST_SECONDS = 60
T = TypeVar("T")
RELEASE = "f5bfd06"
_PARTS = ("app", "printables", "resources", "benchmarks")


def measure() -> list[Figure]:
    """Needs the repository's history, from which the last release runs its own benchmark."""
    released, figures = _released_ms(), _figures()
    each = figures[2]
    return [*figures, Figure(each.work, each.measured, "release 1.0.0", released, "ms", 0.5)]


def _released_ms() -> float:
    with TemporaryDirectory() as name:
        archive, root = Path(name) / "release.zip", Path(__file__).parents[1]
        subprocess.run(["git", "archive", "-o", archive, RELEASE, *_PARTS], cwd=root, check=True)
        shutil.unpack_archive(archive, name)
        paths = os.pathsep.join(str(Path(name) / part) for part in _PARTS)
        command = [sys.executable, "-c", "import guesses; print(guesses.measure()[2].measured)"]
        return float(
            subprocess.check_output(command, cwd=name, env=os.environ | {"PYTHONPATH": paths})
        )


@contextmanager
def serving(settings: Settings) -> Iterator[tuple[EventSession, PhoneService, float]]:
    """The window with 300 players and its phones on, and the milliseconds of a commit."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([])
    assert isinstance(app, QApplication)
    theme.apply(app, "light")
    with own_home() as folder, closing(MainWindow()) as window:
        commit = bare_commit_ms(folder)
        window.resize(1366, 728)
        window.show()
        session = window.show_event(_event(folder / "evening.fermi", settings)).session
        phones = session.shared(PhoneController)
        phones.turn_on(LOOPBACK)
        assert phones.service is not None, phones.problem
        yield session, phones.service, commit


def _figures() -> list[Figure]:
    settings = Settings(pace=Pace.TOGETHER, gathering=Gathering.PHONES)
    with serving(settings) as (session, service, commit):
        for _ in range(2):
            session.do_or_raise(*filter(None, [next_reveal(session.state, ROOM)]))
        (seconds, acknowledged), pause = run_clients(_clients, list(service.player_urls().values()))
        saved = len(read_event(session.desk.file.path).written.on(Card(0, 1)))
    return [
        Figure("Guesses acknowledged", acknowledged, "those sent", PLAYERS, "guesses", at_least=1),
        Figure("Guesses on disk", saved, "those sent", PLAYERS, "guesses", at_least=1),
        Figure("All 300, for each guess", 1000 * seconds / PLAYERS, COMMIT, commit, "ms", 5),
        Figure("The window's longest pause", 1000 * pause, COMMIT, commit, "ms", 30),
    ]


def _event(path: Path, settings: Settings) -> Desk:
    desk = create_event(path, settings)
    cards = (Question(f"How far {n}?", ("A.", "B."), Fraction(5000), "km") for n in range(20))
    people = tuple((f"Pupil Number{n}", "") for n in range(PLAYERS))
    desk.do(ChooseDeck(tuple(cards)), AddPlayers(people), Start())
    return desk


def run_clients(work: Callable[[T, Connection], None], urls: T) -> tuple[Any, float]:
    """What the clients found, and the window's longest pause meanwhile."""
    gc.collect()  # what setting up left, which an idle window would have collected long since
    context = get_context("spawn")
    pipe, theirs = context.Pipe()
    clients = context.Process(target=work, args=(urls, theirs), daemon=True)
    clients.start()
    try:
        _wait_for(pipe)
        pipe.recv()
        pipe.send("go")
        pause = _wait_for(pipe)
        found = pipe.recv()
    finally:
        clients.kill()
        clients.join()
    return found, pause


def _wait_for(pipe: Connection) -> float:
    """Runs the window until the clients have spoken, and half a second more."""
    loop, beats = QEventLoop(), [perf_counter()]

    def beat() -> None:
        beats.append(perf_counter())
        if pipe.poll():
            QTimer.singleShot(500, loop, loop.quit)

    timer = QTimer(loop, interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(beat)
    timer.start()
    QTimer.singleShot(1000 * MOST_SECONDS, loop, loop.quit)
    loop.exec()
    timer.stop()
    if not pipe.poll():
        raise TimeoutError("The clients did not answer.")
    return max(later - earlier for earlier, later in pairwise(beats))


async def post(url: str, **request: object) -> bool:
    """Tells whether it was acknowledged."""
    parts, body = urlsplit(url), json.dumps(request)
    reader, writer = await asyncio.open_connection(LOOPBACK, parts.port)
    head = f"POST {parts.path}/do HTTP/1.1\r\nHost: {parts.netloc}\r\nContent-Length: {len(body)}"
    writer.write(f"{head}\r\nContent-Type: application/json\r\n\r\n{body}".encode())
    with closing(writer):
        return b" 200 " in await reader.readline()


def _clients(urls: list[str], pipe: Connection) -> None:
    """In a process of their own, as phones are."""

    async def main() -> None:
        pages = [await subscribe(url) for url in urls]
        pipe.send(len(pages))
        await asyncio.to_thread(pipe.recv)
        began = perf_counter()
        replies = await asyncio.gather(
            *(post(url, do="guess", card=1, text=f"{n}-9000") for n, url in enumerate(urls))
        )
        pipe.send((perf_counter() - began, sum(replies)))
        await asyncio.Event().wait()

    asyncio.run(main())
