"""Instants that go on through sleep and do not jump with the system clock."""

import datetime
import sys
import time
from collections.abc import Callable

JUMP_SECONDS = 2.0


def steady_seconds() -> float:
    """Counts time asleep, which time.monotonic does only on Windows."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505  (mypy skips other systems' branches)
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    else:
        return time.monotonic()


def next_time_of_day(when: datetime.time, now: float) -> float:
    """The coming instant at which clocks show this time, or one that has only just passed."""
    recently = datetime.datetime.fromtimestamp(now) - datetime.timedelta(hours=1)
    found = datetime.datetime.combine(recently.date(), when)
    return (found if found >= recently else found + datetime.timedelta(days=1)).timestamp()


class Timekeeper:
    def __init__(
        self, wall: Callable[[], float] = time.time, steady: Callable[[], float] = steady_seconds
    ) -> None:
        self._wall, self._steady = wall, steady
        self._origin = wall() - steady()

    def now(self) -> float:
        return self._origin + self._steady()

    def follow_jump(self) -> float:
        """If the system clock has been changed, goes with it and tells by how many seconds."""
        jump = self._wall() - self.now()
        if abs(jump) < JUMP_SECONDS:
            return 0.0
        self._origin += jump
        return jump
