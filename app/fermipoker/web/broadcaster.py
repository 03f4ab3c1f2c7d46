"""Hands the latest views to every listening browser. Lives on the server's thread."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from fermipoker.desk.timekeeper import steady_seconds
from fermipoker.views.audience import Audience, AudienceKind
from fermipoker_words.locales import ENGLISH, Locale

PUBLIC = ""  # in place of a secret: the public page
PRESENT_SECONDS = 15
_BACKLOG = 16  # each view is whole, so a browser that is further behind loses nothing


class Update(Struct, frozen=True):
    views: dict[str, bytes]  # secret → JSON, for those that may have changed
    owners: dict[str, Audience] | None = None  # of every secret that works, if that has changed
    locale: Locale = ENGLISH  # for reading what is being typed


class Presence(Struct, frozen=True):
    tables: frozenset[int] = frozenset()
    watchers: int = 0  # of the public page
    reached: bool = False  # by any device but the laptop itself, at any time


class Listener:
    """One browser's own queue, so that nobody waits for a slow one."""

    def __init__(self) -> None:
        self.frames: deque[bytes] = deque(maxlen=_BACKLOG)
        self._ready = asyncio.Event()
        self._closed = False

    def send(self, frame: bytes) -> None:
        self.frames.append(frame)
        self._ready.set()

    def close(self) -> None:
        self._closed = True
        self._ready.set()

    async def take(self) -> bytes:
        """Waits for frames. Empty once it has been closed."""
        await self._ready.wait()
        if self._closed:
            return b""
        self._ready.clear()
        frames = b"".join(self.frames)
        self.frames.clear()
        return frames


class Broadcaster:
    def __init__(self, first: Update, now: float) -> None:
        self.views: dict[str, bytes] = {}
        self._owners: dict[str, Audience] = {}
        self._listeners: dict[str, set[Listener]] = defaultdict(set)
        self._heard: dict[str, float] = {}
        self._ahead = now - steady_seconds()
        self.publish(first)

    def publish(self, update: Update) -> None:
        """Only the views that have changed are sent. A revoked secret's streams end."""
        self.locale = update.locale
        if update.owners is not None:
            self._owners = update.owners
            for secret in self.views.keys() - update.owners.keys():
                del self.views[secret]
                for listener in self._listeners.get(secret, ()):
                    listener.close()
        for secret, view in update.views.items():
            if view != self.views.get(secret):
                self.views[secret], frame = view, _frame(b"view", view)
                for listener in self._listeners.get(secret, ()):
                    listener.send(frame)

    def role_of(self, secret: str) -> AudienceKind | None:
        """None for a secret that does not work."""
        return owner.role if (owner := self._owners.get(secret)) else None

    def set_time(self, now: float) -> bool:
        """Tells whether the desk's time has jumped."""
        before, self._ahead = self._ahead, now - steady_seconds()
        return abs(self._ahead - before) > 1

    def pulse(self) -> None:
        """Gives browsers the time. One that hears nothing knows that it is out of date."""
        frame = self._time_frame()
        for listeners in self._listeners.values():
            for listener in listeners:
                if not listener.frames:
                    listener.send(frame)

    @contextmanager
    def listening(self, secret: str) -> Iterator[Listener]:
        listener = Listener()
        listener.send(self._time_frame() + _frame(b"view", self.views[secret]))
        self._listeners[secret].add(listener)
        self.hear(secret)
        try:
            yield listener
        finally:
            self._listeners[secret].discard(listener)

    def hear(self, secret: str) -> None:
        """A phone that has walked out of range keeps its connection, but stops answering."""
        self._heard[secret] = steady_seconds()

    def presence(self, *, reached: bool) -> Presence:
        since = steady_seconds() - PRESENT_SECONDS
        tables = (
            owner.number
            for secret, owner in self._owners.items()
            if owner.role is AudienceKind.TABLE
            and self._listeners.get(secret)
            and self._heard[secret] > since
        )
        return Presence(frozenset(tables), len(self._listeners[PUBLIC]), reached)

    def _time_frame(self) -> bytes:
        return _frame(b"now", b"%.3f" % (steady_seconds() + self._ahead))


def _frame(name: bytes, data: bytes) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name, data)
