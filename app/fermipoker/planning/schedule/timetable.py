"""How the time in the room divides into play and everything else."""

from dataclasses import astuple, dataclass

from fermipoker import limits
from fermipoker.planning.schedule.durations import PACK_UP_MINUTES, PRACTICE_MINUTES, RULES_MINUTES
from fermipoker.refusal import Refusal
from fermipoker_words.messages import tr

LEAST_PLAY = 10


@dataclass(frozen=True)
class Timetable:
    """All in minutes, but for the number of `breaks`."""

    minutes: int  # from the first word of the rules until the room must be empty
    rules: int = RULES_MINUTES
    practice: int = PRACTICE_MINUTES
    breaks: int = 0
    break_minutes: int = 10
    count: int = 7  # the last question's overrun and the counting of chips

    def __post_init__(self) -> None:
        if not all(0 <= number <= limits.CLOCK_MINUTES for number in astuple(self)):
            raise Refusal(tr("Times must be from 0 to {most} minutes.", most=limits.CLOCK_MINUTES))
        if self.playing_minutes < LEAST_PLAY * (self.breaks + 1):
            raise Refusal(
                tr(
                    "The rules, practice, breaks, count and packing up take {count} minute of "
                    "the {minutes}, which leaves too little time to play.",
                    "The rules, practice, breaks, count and packing up take {count} minutes of "
                    "the {minutes}, which leaves too little time to play.",
                    count=self.minutes - self.playing_minutes,
                    minutes=self.minutes,
                )
            )

    @property
    def overhead(self) -> int:
        """The minutes in the room before the clock starts and after play ends."""
        return self.rules + self.practice + self.count + PACK_UP_MINUTES

    @property
    def end_minute(self) -> int:
        """Where the clock stands when play must end. It runs through breaks."""
        return self.minutes - self.overhead

    @property
    def playing_minutes(self) -> int:
        return self.end_minute - self.breaks * self.break_minutes
