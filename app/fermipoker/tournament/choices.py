"""The ways of playing that the form offers. The welcome screen loads this, and not `Settings`."""

from enum import StrEnum
from typing import NamedTuple

UNTITLED = "Fermi Poker"
USUAL_SEATS = 6


class Pace(StrEnum):
    TOGETHER = "together"  # one question number for the whole room
    OWN = "own"  # each table works through its deck


class DeckSharing(StrEnum):
    """Whether tables that play at their own pace have the same questions."""

    OWN = "own"  # each table has questions of its own, as far as there are enough
    SHARED = "shared"


class Delivery(StrEnum):
    """How questions reach the tables."""

    SCREEN = "screen"
    PHONES = "phones"
    PAPER = "paper"


class Gathering(StrEnum):
    """How the program comes by everybody's guesses."""

    PAPER = "paper"  # from the guess sheets afterwards, if at all
    DEVICE = "device"  # on one device that is passed round
    PHONES = "phones"  # on the players' own phones


class Format(StrEnum):
    FREEZEOUT = "freezeout"
    TABLES = "tables"
    SHOOTOUT = "shootout"
    ROUNDS = "rounds"
    ESTIMATES = "estimates"

    @property
    def merges(self) -> bool:
        """Whether players change tables during a round."""
        return self is Format.FREEZEOUT

    @property
    def has_chips(self) -> bool:
        """Whether there are chips, real or kept by the program, and so antes, hands and bets."""
        return self is not Format.ESTIMATES


class FormatPlan(NamedTuple):
    """A format with the numbers that shape it. `Settings` says what each means."""

    format: Format = Format.FREEZEOUT
    advance: int = 1
    round_minutes: int | None = None
    rounds: int = 3
    round_questions: int = 4
    questions: int = 6


USUAL_PLAN = FormatPlan()


def tables_needed(players: int, seats: int = USUAL_SEATS) -> int:
    return -(-players // seats)
