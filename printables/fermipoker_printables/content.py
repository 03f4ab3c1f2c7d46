"""The facts that documents are made from. All text is plain and prints as typed."""

from dataclasses import dataclass
from typing import Literal

from fermipoker_printables.announcement import POKER
from fermipoker_words.messages import Message, figure, tr

LARGEST_OFFSET_MM = 10


@dataclass(frozen=True)
class Course:
    """How the evening goes and ends, which depends on its format."""

    # For the rule sheet: a few words in bold, then the rule. The first point is in large type.
    # A * after a sentence marks it as this program's ruling.
    points: tuple[tuple[str, str], ...] = ()
    speech: tuple[str, ...] = ()  # paragraphs of the script, in the host's voice
    duties: tuple[str, ...] = ()  # the checklist's lines for during play
    invitation: tuple[Message, ...] = POKER  # paragraphs of the announcement


@dataclass(frozen=True)
class Rules:
    guess: Literal["range", "single", "power"] = "range"
    log_scale: bool = False
    mirror: bool = False
    blinds: bool = False
    guess_clock: Literal["off", "after-half", "fixed"] = "off"
    guess_seconds: int = 60
    first_to_act: Literal["youngest", "random", "picked"] = "youngest"
    course: Course = Course()
    stack: int = 1000


@dataclass(frozen=True)
class PrintedChip:
    """A colour that has a value."""

    name: str
    rgb: str  # "#rrggbb"
    value: int
    each: int = 0  # chips in a starting stack


@dataclass(frozen=True)
class PrintedLevel:
    """One ante (with blinds, the big blind), and the break that follows it, if any."""

    start: int  # the minute or question at which it begins, or else its number
    ante: int
    break_minutes: int = 0
    colour_up: tuple[PrintedChip, ...] = ()  # these leave play as the level begins
    written: str = ""  # the stake, where it is more than the ante's figure: "25/50"

    @property
    def stake(self) -> str:
        return self.written or figure(self.ante)


@dataclass(frozen=True)
class Antes:
    """The last level never ends."""

    levels: tuple[PrintedLevel, ...]
    rise: Literal["clock", "questions", "hand"] = "clock"


@dataclass(frozen=True)
class Card:
    """A question. Its number is its place in the deck."""

    question: str
    hints: tuple[str, str]
    answer: str  # as it is to be read: "3,400,000"
    unit: str = ""
    source: str = ""
    title: str = ""
    working: tuple[str, ...] = ()  # lines that get near the answer from everyday knowledge
    author: str = ""  # the player who wrote it, and sits it out
    after_answer: str | None = None  # the rest of the unit, where the answer holds its sign
    names_unit: bool = False  # the question's own words say what the unit is

    @property
    def answer_unit(self) -> str:
        return self.unit if self.after_answer is None else self.after_answer

    @property
    def credit(self) -> str:
        return self.source and tr("Source: {source}", source=self.source)

    def hint(self, number: int) -> str:
        return self.hints[number - 1] or tr("No hint.")


@dataclass(frozen=True)
class PrintedTable:
    number: int
    url: str = ""  # the table's private page, printed as a QR code only
    names: tuple[str, ...] = ()  # by seat; none before the draw


@dataclass(frozen=True)
class PrintedSeat:
    table: int
    seat: int
    name: str = ""  # empty: a ticket gets a line to write on, and lists leave the seat out


@dataclass(frozen=True)
class Duplex:
    """How the printer turns a sheet over, and how far to move the backs to make up for it."""

    flip: Literal["long", "short"] = "long"
    right_mm: float = 0
    down_mm: float = 0
