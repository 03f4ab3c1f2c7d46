"""What a forecast starts from: the game, where it stands, and what is assumed of the players."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from msgspec import Struct

from fermipoker import limits
from fermipoker.planning.schedule.check import schedule_problems
from fermipoker.planning.schedule.durations import QUESTION_MINUTES
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import Variants
from fermipoker.tournament.choices import Format
from fermipoker.tournament.formats.base import FormatRules
from fermipoker.tournament.formats.choice import FORMATS
from fermipoker.tournament.schedule import Schedule
from fermipoker.tournament.seating import FloorOptions
from fermipoker_words.active import figure_locale
from fermipoker_words.messages import Message, tr


def _assumed(default: float, label: Message, least: float, most: float) -> Any:
    return field(default=default, metadata={"label": label, "least": least, "most": most})


@dataclass(frozen=True)
class Assumptions:
    """Guesses, fitted to no recorded event. Each field's metadata has its label and range."""

    minutes_per_question: float = _assumed(QUESTION_MINUTES, Message("Minutes a question"), 1, 30)
    pace_spread: float = _assumed(0.15, Message("How much the pace varies"), 0, 0.5)
    looseness: float = _assumed(1, Message("How loosely people bet (0.5 tight, 2 loose)"), 0.25, 4)
    bluffing: float = _assumed(0.05, Message("Share of weak guesses that are bet on"), 0, 0.5)
    error_factor: float = _assumed(
        3, Message("The factor by which an estimate is typically off"), 1.1, 100
    )
    skill_spread: float = _assumed(0.3, Message("How much players differ"), 0, 1)

    def __post_init__(self) -> None:
        for assumed in fields(self):
            label, least, most = (assumed.metadata[key] for key in ("label", "least", "most"))
            if not least <= getattr(self, assumed.name) <= most:
                wrong = Message("“{label}” must be from {least} to {most}.")
                least, most = (figure_locale().with_marks(f"{end:g}") for end in (least, most))
                raise Refusal(wrong(label=label, least=least, most=most))


class TableNow(NamedTuple):
    players: int  # who have chips
    chips: int
    entrants: int  # who began the round there


class Structure(Struct, frozen=True):
    """The format, and what is still to come of it."""

    format: Format = Format.FREEZEOUT
    stack: int = 1000
    advance: int = 1
    round_minutes: int | None = None
    rounds_left: int = 1  # with the present one
    round_questions: int = 4

    @property
    def rules(self) -> FormatRules:
        return FORMATS[self.format]


@dataclass(frozen=True)
class Situation:
    """Where the tournament stands. The defaults are its start."""

    players: int
    chips: int  # their worth, all together
    minute: float = 0  # on the clock
    questions: int = 0  # finished by a typical table
    level: int = 0  # index
    skipped: float = 0  # minutes by which the clock was set forward
    known_stacks: tuple[int, ...] = ()  # the other players share the rest at random
    tables: tuple[TableNow, ...] = ()  # where nobody moves, once play has begun


@dataclass(frozen=True)
class Scenario:
    schedule: Schedule
    situation: Situation
    end_minute: float | None = None  # on the clock; no question starts after it
    smallest_chip: int = 25
    variants: Variants = field(default_factory=Variants)
    floor: FloorOptions = field(default_factory=FloorOptions)
    assumptions: Assumptions = field(default_factory=Assumptions)
    structure: Structure = field(default_factory=Structure)

    def __post_init__(self) -> None:
        now, blinds = self.situation, self.variants.blinds
        if not 2 <= now.players <= limits.PLAYERS:
            raise Refusal(tr("A forecast needs 2 to {most} players.", most=limits.PLAYERS))
        if not 1 <= self.smallest_chip <= now.chips // now.players:
            raise Refusal(tr("There are too few chips for every player to have one."))
        if self.end_minute is not None and not 0 <= self.end_minute <= limits.CLOCK_MINUTES:
            raise Refusal(
                tr("The end must be within {most} minutes of the start.", most=limits.CLOCK_MINUTES)
            )
        problems = schedule_problems(
            self.schedule, self.smallest_chip, blinds=blinds, from_level=now.level
        )
        if problems:
            raise Refusal(*(problem for _, problem in problems))
