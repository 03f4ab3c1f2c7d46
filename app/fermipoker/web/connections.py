"""Lets only so many connections in, and closes stalled ones."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

MOST_CONNECTIONS = 4_000
MOST_FROM_ONE_ADDRESS = 2_000  # 300 phones behind one router, with six connections each
STALLED_SECONDS = 30
_ACCEPT_PAUSE_SECONDS = 0.05


class Connections:
    """In place of asyncio's own server, which on Windows closes after one failed accept."""

    def __init__(self) -> None:
        self.reached = False  # by any device but the laptop itself, at any time
        self._addresses: dict[socket.socket, str] = {}
        # → the bytes that wait to be sent, and the seconds for which it has taken none of them
        self._backlogs: dict[asyncio.Transport, tuple[int, int]] = {}
        _allow_enough_files()

    async def serve(self, listener: socket.socket, handler: Callable[[], asyncio.Protocol]) -> None:
        """Runs until it is cancelled, and then closes them all."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._close_stalled())
                while True:
                    try:
                        sock, (address, *_) = await asyncio.get_running_loop().sock_accept(listener)
                    except OSError:
                        await asyncio.sleep(_ACCEPT_PAUSE_SECONDS)
                        continue
                    if self._has_room(address):
                        self._addresses[sock] = address
                        tasks.create_task(self._connect(sock, address, handler))
                    else:
                        sock.close()
        finally:
            listener.close()
            self._forget_closed()
            for transport in self._backlogs:
                transport.abort()

    async def _connect(
        self, sock: socket.socket, address: str, handler: Callable[[], asyncio.Protocol]
    ) -> None:
        try:
            self.reached |= address != sock.getsockname()[0]
            transport, _ = await asyncio.get_running_loop().connect_accepted_socket(handler, sock)
            self._backlogs[transport] = (0, 0)
        except OSError:
            sock.close()

    async def _close_stalled(self) -> None:
        while True:
            await asyncio.sleep(1)
            self._forget_closed()
            for transport, (before, stalled) in self._backlogs.items():
                unsent = transport.get_write_buffer_size()
                stalled = stalled + 1 if unsent and unsent >= before else 0
                self._backlogs[transport] = (unsent, stalled)
                if stalled > STALLED_SECONDS:
                    transport.abort()

    def _has_room(self, address: str) -> bool:
        if len(self._addresses) < min(MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS):
            return True  # without a walk through all of them for each newcomer
        self._forget_closed()
        same = list(self._addresses.values()).count(address)
        return len(self._addresses) < MOST_CONNECTIONS and same < MOST_FROM_ONE_ADDRESS

    def _forget_closed(self) -> None:
        self._addresses = {sock: at for sock, at in self._addresses.items() if sock.fileno() >= 0}
        self._backlogs = {
            transport: backlog
            for transport, backlog in self._backlogs.items()
            if not transport.is_closing() or transport.get_write_buffer_size()
        }


def _allow_enough_files() -> None:
    """Each connection counts as an open file, and the event's own file must still open."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 2 * MOST_CONNECTIONS:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (2 * MOST_CONNECTIONS, hard))
