"""50 tables bet on their phones, 100 actions a second, with all 300 players' pages open."""

import asyncio
import json
import re
from multiprocessing.connection import Connection
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import Any

from fermipoker.tournament.choices import Delivery, Gathering
from fermipoker.tournament.play.hands import played_hands
from fermipoker.tournament.settings import Settings
from figures import COMMIT, Figure
from guesses import post, run_clients, serving
from phones import subscribe

SECONDS, EACH_SECOND = 20, 100
_TURN = re.compile(rb'"turn":(\d+)}')


def measure() -> list[Figure]:
    settings = Settings(real_chips=False, delivery=Delivery.PHONES, gathering=Gathering.PHONES)
    with serving(settings) as (session, service, commit):
        own, floor = service.player_urls(), session.state.floor
        links = [
            (url, {player: own[player] for player in floor.players_at(table)})
            for table, url in service.table_urls().items()
        ]
        delays, pause = run_clients(_clients, links)
        note = f"{len(played_hands(session.state))} hands were paid out meanwhile."
    slow, due = 1000 * quantiles(delays, n=20)[-1], SECONDS * EACH_SECOND
    reach = "An action reaches all of its table's pages, 95th percentile"
    return [
        Figure("Actions in time", len(delays), "those due", due, "actions", None, 0.99, note),
        Figure(reach, slow, COMMIT, commit, "ms", 25),
        Figure("The window's longest pause", 1000 * pause, COMMIT, commit, "ms", 30),
    ]


class _Table:
    """Its device and its players' phones. Cards are shown and guesses sealed between actions."""

    def __init__(self, url: str, players: dict[int, str]) -> None:
        self._url, self._players, self._rng = url, players, Random(min(players))
        self._view: dict[str, Any] = {}
        self._turns = dict.fromkeys((url, *players.values()), 0)
        self._news = asyncio.Event()
        self._pages: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        for url in self._turns:
            self._pages.append(asyncio.create_task(self._follow(url, *await subscribe(url))))
        await self._press({"do": "reveal", "card": 1, "step": 0})
        await self._get_to_a_turn()

    async def play(self, instants: list[float], until: float) -> list[float]:
        """The seconds from each action's request until the last page has the turn after it."""
        delays = []
        for instant in instants:
            await asyncio.sleep(instant - perf_counter())
            if (began := perf_counter()) > until:
                break
            controls, turn = self._view["bets"]["controls"], self._view["turn"]
            options = [{"action": controls["choices"][n]["action"]} for n in (0, 1, 1, 1, 1)]
            if amounts := controls["amounts"]:
                options.append({"action": amounts["action"], "to": amounts["least"]})
            own = self._players[controls["player"]]
            assert await post(own, do="act", turn=turn, **self._rng.choice(options))
            while min(self._turns.values()) <= turn:
                await self._next_view()
            delays.append(perf_counter() - began)
            await self._get_to_a_turn()
        return delays

    async def _get_to_a_turn(self) -> None:
        while not self._view["bets"]["controls"]:
            if waiting := [one["id"] for one in self._view["writers"] if not one["written"]]:
                guess = {"card": self._view["card"]["number"], "text": f"{waiting[0]}-9000"}
                await self._press({"do": "guess", "player": waiting[0], **guess})
            else:
                await self._press(self._view["guide"]["actions"][0]["request"])

    async def _press(self, request: dict[str, object]) -> None:
        before = self._view
        assert await post(self._url, **request)
        while all(self._view.get(key) == before.get(key) for key in ("guide", "writers")):
            await self._next_view()

    async def _next_view(self) -> None:
        self._news.clear()
        await self._news.wait()

    async def _follow(self, url: str, reader: asyncio.StreamReader, _: object) -> None:
        while frame := await reader.readuntil(b"\n\n"):
            if turn := _TURN.search(frame):
                self._turns[url] = int(turn[1])
                if url == self._url:
                    self._view = json.loads(frame[frame.index(b"{") :])
                self._news.set()


def _clients(links: list[tuple[str, dict[int, str]]], pipe: Connection) -> None:
    """In a process of their own, as phones are."""

    async def main() -> None:
        tables = [_Table(*link) for link in links]
        await asyncio.gather(*(table.open() for table in tables))
        pipe.send(len(tables))
        await asyncio.to_thread(pipe.recv)
        began = perf_counter()
        due = [began + n / EACH_SECOND for n in range(SECONDS * EACH_SECOND)]
        until = began + SECONDS + 0.5
        plays = (table.play(due[n :: len(tables)], until) for n, table in enumerate(tables))
        pipe.send([delay for delays in await asyncio.gather(*plays) for delay in delays])
        await asyncio.Event().wait()

    asyncio.run(main())
