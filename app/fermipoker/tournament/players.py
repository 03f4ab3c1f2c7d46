"""The players of an event, and the labels that tell equal names apart."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import count, pairwise, takewhile
from typing import Annotated

from fermipoker.tournament.names import search

# In an outcome, every id of a player must be marked as one, or removing names would miss it.
PlayerId = Annotated[int, "player"]
TEAM = " & "  # between the names of two who play as one


class Status(StrEnum):
    EXPECTED = "expected"  # signed up, not here yet
    PLAYING = "playing"
    OUT = "out"
    LEFT = "left"


@dataclass(frozen=True)
class Stack:
    """A player's chips, and when they were counted."""

    chips: int
    second: float
    question: int
    final: bool = False


@dataclass(slots=True)
class Player:
    id: int
    name: str
    group: str = ""
    listed_as: tuple[str, str] = ("", "")  # the name and group that they signed up with
    status: Status = Status.EXPECTED
    away: bool = False
    pinned: bool = False
    casual: bool = False  # out, and playing on at the casual table
    moves: int = 0
    re_entries: int = 0
    re_entry_chips: int = 0  # the new stacks, less what they had handed in before each
    mirror_spent: bool = False
    stack: Stack | None = None
    joined_at_card: int = 0  # the present table's last card when they sat down
    knows_poker: bool = False  # the draw spreads these players over the tables
    sits_at: int = 0  # the table at which the draw leaves them; 0: any


def tidy(name: str) -> str:
    """One line of text, without the control characters that pasting brings along."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs") and c not in _HIDDEN)
    return "".join(kept).strip()


_HIDDEN = "\ufeff\u200b\u202a\u202b\u202c\u202d\u202e\ufffe\uffff"


class Players:
    def __init__(self, players: Iterable[Player] = ()) -> None:
        self._players = {player.id: player for player in players}
        self._labels: dict[int, str] = {}
        self._first_names: dict[int, str] = {}

    def __iter__(self) -> Iterator[Player]:
        return iter(self._players.values())

    def __len__(self) -> int:
        return len(self._players)

    def __contains__(self, player: object) -> bool:
        return player in self._players

    def __getitem__(self, player: int) -> Player:
        return self._players[player]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Players) and self._players == other._players

    def put(self, player: Player) -> None:
        self._players[player.id] = player
        self._labels, self._first_names = {}, {}

    def remove(self, player: int) -> None:
        del self._players[player]
        self._labels, self._first_names = {}, {}

    def having(self, status: Status) -> list[Player]:
        return [player for player in self if player.status is status]

    def known_as(self) -> list[tuple[str, str]]:
        """Every (name, group) by which a sign-up list may know somebody who is in the event."""
        return [alias for p in self for alias in dict.fromkeys([(p.name, p.group), p.listed_as])]

    def label(self, player: int) -> str:
        """The name, with a tag if somebody else has it too. No two labels are equal."""
        if not self._labels:
            self._labels = labels(self)
        return self._labels[player]

    def first_names(self) -> dict[int, str]:
        if not self._first_names:
            self._first_names = first_names(self)
        return self._first_names

    def matching(self, typed: str, among: Iterable[Player]) -> list[Player]:
        """Those whose label or group holds every word typed, best match first."""
        texts = {player.id: f"{self.label(player.id)} {player.group}" for player in among}
        return [self[player] for player in search(typed, texts)]


def labels(players: Iterable[Player]) -> dict[int, str]:
    """Namesakes are tagged with their group where that is enough, and otherwise numbered."""
    namesakes: dict[str, list[Player]] = defaultdict(list)
    for player in players:
        namesakes[player.name.casefold()].append(player)
    taken, found = set(namesakes), {}
    for sharing in namesakes.values():
        if len(sharing) == 1:
            found[sharing[0].id] = sharing[0].name
            continue
        by_group = len({player.group.casefold() for player in sharing}) == len(sharing)
        numbers = count(1)
        for player in sharing:
            tag = player.group if by_group and player.group else next(numbers)
            while (label := f"{player.name} ({tag})").casefold() in taken:
                tag = next(numbers)
            taken.add(label.casefold())
            found[player.id] = label
    return found


def first_names(players: Iterable[Player]) -> dict[int, str]:
    """Given names, with as much of the surname as tells people apart: "Sam Sm.", "Sam St."."""
    sharing: dict[str, list[tuple[Player, str, str]]] = defaultdict(list)
    for player in players:
        given, rest = _given_name(player.name)
        sharing[given.casefold()].append((player, given, rest))
    short = []
    for namesakes in sharing.values():
        rests = {rest.lower() for *_, rest in namesakes}
        # Middle names count only where the surnames alone would not do.
        middle = len({rest.rpartition(" ")[2] for rest in rests}) < len(rests)
        surnames = sorted(rest if middle else rest.rpartition(" ")[2] for rest in rests)
        shared: dict[str, int] = defaultdict(int)  # letters in common with the nearest other
        for pair in pairwise(surnames):
            alike = sum(takewhile(bool, map(str.__eq__, *pair)))
            shared |= {one: max(shared[one], alike) for one in pair}
        for player, given, rest in namesakes:
            surname = rest if middle else rest.rpartition(" ")[2]
            part = _start_of(surname, shared[surname.lower()]) if rests - {rest.lower()} else ""
            name = f"{given} {part}{'' if part == surname else '.'}" if part else given
            short.append(Player(player.id, name, player.group))
    return labels(short)


def _start_of(surname: str, shared: int) -> str:
    """Up to the first letter after the `shared` ones: "O'B", and "Ko" for a register's KOWALSKI."""
    ends = (at + 1 for at in range(shared, len(surname)) if surname[at].isalnum())
    part = surname[: next(ends, None)]
    return part.title() if part != surname and surname.isupper() else part


def _given_name(name: str) -> tuple[str, str]:
    """The given name and the rest. A ticket stays whole, and a title or initial is no name."""
    if TEAM in name:
        return TEAM.join(_given_name(one)[0] for one in name.split(TEAM)), ""
    surname, _, given = name.partition(",")
    words = [*given.split(), *surname.split()] or [name]
    titled = words[0].endswith(".") or words[0].lower() in _TITLES
    kept = len(words) if words[-1].isdigit() else 1 + titled
    return " ".join(words[:kept]), " ".join(words[kept:])


_TITLES = ("mr", "mrs", "ms", "miss", "dr", "prof", "frau", "herr", "mme", "sr", "sra")
