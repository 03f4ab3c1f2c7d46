"""The ante clock, computed from instants and never by counting ticks."""

from dataclasses import dataclass


@dataclass
class Clock:
    """`ran` is time that has really passed, which no undo takes back. `offset` is the rest."""

    now: float = 0.0
    ran: float = 0.0
    offset: float = 0.0
    started: bool = False
    running: bool = False
    break_ends: float | None = None  # the instant at which a break called by hand is over

    @property
    def second(self) -> float:
        """What the clock shows, in seconds since the start."""
        return max(0.0, self.offset + (self.ran if self.started else 0.0))

    def advance(self, now: float) -> None:
        if self.running:
            self.ran += max(0.0, now - self.now)
        self.now = now

    def set(self, second: float) -> None:
        self.offset = second - (self.ran if self.started else 0.0)
