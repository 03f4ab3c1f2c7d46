"""Lets only so many connections in, and shows stalled ones out."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

MOST_CONNECTIONS = 2_000
MOST_FROM_ONE_ADDRESS = 500
STALLED_SECONDS = 30


@dataclass
class _Guest:
    address: str
    unsent: int = 0
    stalled: int = 0  # seconds for which it has taken none of what is waiting for it


class Door:
    def __init__(self, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self._make_handler = make_handler
        self._guests: dict[asyncio.Transport, _Guest] = {}
        _allow_enough_files()

    def protocol(self) -> asyncio.Protocol:
        return _Knock(self._admit)

    def sweep(self) -> None:
        """Call it once a second."""
        self._forget_the_gone()
        for transport, guest in self._guests.items():
            unsent = transport.get_write_buffer_size()
            guest.stalled = guest.stalled + 1 if unsent and unsent >= guest.unsent else 0
            guest.unsent = unsent
            if guest.stalled > STALLED_SECONDS:
                transport.abort()

    def show_all_out(self) -> None:
        self._forget_the_gone()
        for transport in self._guests:
            transport.abort()

    def _admit(self, transport: asyncio.Transport) -> None:
        address = (transport.get_extra_info("peername") or ("",))[0]
        if self._is_full(address):
            self._forget_the_gone()
            if self._is_full(address):
                transport.abort()
                return
        self._guests[transport] = _Guest(address)
        handler = self._make_handler()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def _is_full(self, address: str) -> bool:
        same = sum(guest.address == address for guest in self._guests.values())
        return len(self._guests) >= MOST_CONNECTIONS or same >= MOST_FROM_ONE_ADDRESS

    def _forget_the_gone(self) -> None:
        self._guests = {
            transport: guest
            for transport, guest in self._guests.items()
            if not transport.is_closing() or transport.get_write_buffer_size()
        }


class _Knock(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admit(cast(asyncio.Transport, transport))


def _allow_enough_files() -> None:
    """Each connection counts as an open file, and the event's own file must still open."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 2 * MOST_CONNECTIONS:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (2 * MOST_CONNECTIONS, hard))
