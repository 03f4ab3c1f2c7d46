"""What an event remembers of its rounds, and of how it ended."""

from dataclasses import dataclass, field

from msgspec import Struct

from fermipoker.tournament.question import Question


@dataclass
class Round:
    """The round being played. A freezeout and separate tables have only the first."""

    number: int = 1
    cards_before: dict[int, int] = field(default_factory=dict)  # table → its last card till then
    seconds_before: float = 0.0  # played in earlier rounds; the clock starts afresh in each
    broke: set[int] = field(default_factory=set)  # in Rounds: guessing along until the next one


@dataclass(frozen=True)
class Score:
    """A player's finished rounds, in Rounds."""

    points: int = 0
    rounds: int = 0
    on_slip: bool = False  # `points` lacks a round that only the table's slip knows


class Miscount(Struct, frozen=True):
    """A count that did not add up, and that the organizer accepted."""

    table: int | None  # None: the whole room
    counted: int
    expected: int


@dataclass(frozen=True)
class PlayOff:
    """One more question, for players who share a place at the end."""

    players: tuple[int, ...]
    question: Question
    ranks: dict[int, int] | None = None  # player → how many guessed better; None until judged


@dataclass
class Ending:
    miscounts: dict[int, tuple[Miscount, ...]] = field(default_factory=dict)  # by round
    play_offs: list[PlayOff] = field(default_factory=list)
    questions_used: list[Question] = field(default_factory=list)  # by play-offs, undone or not
    cards_played: dict[int, int] = field(default_factory=dict)  # deck → its last, as typed in
    stopped_in_a_hand: bool = False  # which was then played to its end
    announced: int = 0  # how many of the announcements have been made

    @property
    def open_play_off(self) -> PlayOff | None:
        return next((play_off for play_off in self.play_offs if play_off.ranks is None), None)

    def reopen(self, round_number: int) -> None:
        """Forgets the miscounts, play-offs and announcements that rested on the final count."""
        self.miscounts.pop(round_number, None)
        self.play_offs, self.announced, self.stopped_in_a_hand = [], 0, False

    def play_off_ranks(self, player: int) -> tuple[int, ...]:
        judged = (play_off.ranks or {} for play_off in self.play_offs)
        return tuple(ranks[player] for ranks in judged if player in ranks)
