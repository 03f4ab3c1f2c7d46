"""Runs aiohttp on a thread of its own, which never touches the desk."""

import asyncio
import logging
import socket
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import count
from threading import Thread
from typing import Protocol, TypeVar

from aiohttp import web

from fermipoker.web.broadcaster import Broadcaster, Presence, Update
from fermipoker.web.connections import Connections
from fermipoker.web.requests import PhoneRequest, Reply
from fermipoker.web.routes import application

PULSE_SECONDS = 4
IDLE_SECONDS = 10  # for a connection that asks for nothing, or asks too slowly


Post = Callable[[Callable[[], None]], None]
T = TypeVar("T")

# What aiohttp would log is strangers' malformed requests, and addresses with secrets in them.
_SILENT = logging.Logger("fermipoker.web", logging.CRITICAL + 1)


class Source(Protocol):
    """What the server needs of the desk's thread."""

    def answer_all(self, asks: Sequence[tuple[str, PhoneRequest]]) -> list[Reply | Exception]: ...

    def beat(self, presence: Presence) -> float: ...


class Server:
    def __init__(
        self, sock: socket.socket, broadcaster: Broadcaster, source: Source, post: Post
    ) -> None:
        self._socket, self._broadcaster, self._source, self._post = sock, broadcaster, source, post
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._connections = Connections()
        self._waiting: deque[tuple[str, PhoneRequest, asyncio.Future[Reply]]] = deque()
        self._asked = asyncio.Event()
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def publish(self, update: Update) -> None:
        self._loop.call_soon_threadsafe(self._broadcaster.publish, update)

    def stop(self) -> None:
        """The port is free again when this returns."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(timeout=5)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        runner = web.AppRunner(
            application(self._broadcaster, self._answer),
            access_log=None,
            logger=_SILENT,
            auto_decompress=False,
            handler_cancellation=True,
            keepalive_timeout=IDLE_SECONDS,
            shutdown_timeout=0.2,
        )
        await runner.setup()
        assert runner.server is not None
        serving = self._connections.serve(self._socket, runner.server)
        work = serving, self._follow_desk(), self._pass_on()
        chores = [asyncio.create_task(chore) for chore in work]
        await self._stopping.wait()
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await runner.cleanup()

    async def _follow_desk(self) -> None:
        """Pulses wait for the desk, so phones also notice a laptop that has frozen."""
        for second in count():
            presence = self._broadcaster.presence(reached=self._connections.reached)
            now = await self._at_desk(partial(self._source.beat, presence))
            if self._broadcaster.set_time(now) or second % PULSE_SECONDS == 0:
                self._broadcaster.pulse()
            await asyncio.sleep(1)

    async def _answer(self, secret: str, ask: PhoneRequest) -> Reply:
        reply: asyncio.Future[Reply] = self._loop.create_future()
        self._waiting.append((secret, ask, reply))
        self._asked.set()
        return await reply

    async def _pass_on(self) -> None:
        """Hands the desk all that wait. It answers as many from the front as it has time for."""
        while await self._asked.wait():
            self._waiting = waiting = deque(one for one in self._waiting if not one[2].cancelled())
            asks = [(secret, ask) for secret, ask, _ in waiting]
            try:
                answers = await self._at_desk(partial(self._source.answer_all, asks))
            except Exception as error:  # the guard logs it, and later requests are still answered
                answers = [error] * len(asks)
            for answer in answers:
                if (reply := waiting.popleft()[2]).cancelled():
                    continue
                if isinstance(answer, Exception):
                    reply.set_exception(answer)
                else:
                    reply.set_result(answer)
            if not waiting:
                self._asked.clear()

    async def _at_desk(self, work: Callable[[], T]) -> T:
        future: Future[T] = Future()

        def run() -> None:
            if not self._stopping.is_set() and future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)

        self._post(run)
        return await asyncio.wrap_future(future)
