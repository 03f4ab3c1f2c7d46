"""The variants of the game. They combine freely."""

from dataclasses import dataclass
from enum import StrEnum


class GuessKind(StrEnum):
    RANGE = "range"
    SINGLE = "single"
    POWER = "power"


class Scale(StrEnum):
    LINEAR = "linear"
    LOG = "log"


class GuessClock(StrEnum):
    OFF = "off"
    AFTER_HALF = "after-half"  # starts once half the table has written
    FIXED = "fixed"  # starts when the question is shown


@dataclass(frozen=True)
class Variants:
    guess: GuessKind = GuessKind.RANGE
    scale: Scale = Scale.LINEAR
    mirror: bool = False
    blinds: bool = False
    guess_clock: GuessClock = GuessClock.OFF
    guess_seconds: int = 60
