"""A kit is a list of parts, which `render.render` turns into one PDF."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Literal

from fermipoker_printables.content import Antes, Duplex, PrintedChip, Rules
from fermipoker_printables.drawing import text
from fermipoker_printables.drawing.paper import GAME, SIZES, Page, Paper
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import Message

_WHOLE_KIT = Message("Print kit")


@dataclass(frozen=True)
class Part(ABC):
    """A document: its facts, and how to lay them out. Each kind is in `documents/`."""

    for_reading: ClassVar[bool] = False  # held in the hand, so that it may run on to the back

    _: KW_ONLY
    title: Message = _WHOLE_KIT  # of its bookmark
    copies: int = 1

    @abstractmethod
    def pages(self, paper: Paper) -> list[Page]:
        """The pages of one copy."""

    def cuts_and_folds(self, paper: Paper) -> tuple[int, int]:
        """The straight cuts and the folds that one copy takes after printing."""
        return 0, 0

    def has_backs(self, duplex: Duplex | None) -> bool:
        """Whether its pages are fronts and backs in turn."""
        return False


@dataclass(frozen=True)
class GamePart(Part):
    """A document that states the rules and the stakes."""

    rules: Rules
    antes: Antes
    chips: tuple[PrintedChip, ...]


@dataclass(frozen=True)
class Kit:
    parts: tuple[Part, ...]
    event: str = ""
    date: str = ""  # as it is to be read
    paper: Literal["a4", "letter"] = "a4"
    duplex: Duplex | None = None
    venue: str = ""
    back: Part | None = None  # for the backs that a two-sided kit would otherwise leave empty
    locale: Locale = ENGLISH  # that of its parts' own words too

    @property
    def title(self) -> Message:
        first, *others = {part.title for part in self.parts}
        return _WHOLE_KIT if others else first

    @property
    def double_sided(self) -> bool:
        """Whether the whole file is to be printed on both sides."""
        return any(part.has_backs(self.duplex) for part in self.parts)

    @property
    def sheet(self) -> Paper:
        """The paper, with the occasion that heads its pages."""
        event = text.clean(self.event) or GAME
        date = "" if self.date in event else self.date
        return Paper(*SIZES[self.paper], event, date, self.duplex, self.venue)
