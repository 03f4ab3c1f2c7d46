"""A thing that needs doing, and the buttons that do it."""

from enum import Enum, auto

from msgspec import Struct

from fermipoker.desk.commands.base import Command


class Errand(Enum):
    """What a button asks of the window, as it changes nothing in the event."""

    PUT_OFF = auto()  # until the task's title or number changes
    FORGET_GAP = auto()
    TEACH = auto()
    TOGGLE_SCREEN = auto()
    TOGGLE_BLANK = auto()
    DISMISS_PHONES = auto()
    PRINT_AGAIN = auto()
    PRINT_MORE = auto()
    COLOUR_UP = auto()
    FIT_ANTES = auto()
    # At the dealer's table
    SEAL = auto()
    BET_ANYWAY = auto()
    LEAVE = auto()


class Button(Struct, frozen=True):
    """Its commands are one step of undo. The errand, or the way to a page, follows them."""

    words: str
    commands: tuple[Command, ...] = ()
    errand: Errand | None = None
    page: str = ""
    why_not: str = ""  # why it is disabled

    @property
    def command(self) -> Command:
        """Of a button that has just one, as those of the reveal key do."""
        (only,) = self.commands
        return only


class Task(Struct, frozen=True):
    title: str
    lines: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()  # the main one first
    is_warning: bool = False
    is_pressing: bool = False  # then it is named at the dealer's table, which hides the list
    is_read_aloud: bool = False  # then no other task takes its place
    can_wait: bool = False  # for any other task that has a button
    has_shortcut: bool = False  # its first button stays at hand while it is folded
    number: int = 0  # tells apart tasks that read alike

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def urgency(self) -> tuple[bool, bool]:
        return self.is_read_aloud, bool(self.buttons) and not self.can_wait
