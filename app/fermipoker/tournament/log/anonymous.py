"""The same log without names, and with ids that don't tell the order of signing up."""

import dataclasses
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from random import Random
from types import NoneType
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from fermipoker.rules.rotation import Order
from fermipoker.tournament.log.actors import ORGANIZER, Actor, Role
from fermipoker.tournament.log.entry import Entry
from fermipoker.tournament.log.history import History
from fermipoker.tournament.outcomes.links import LinksIssued
from fermipoker.tournament.outcomes.players import (
    CheckedIn,
    Entrant,
    Marked,
    Removed,
    Renamed,
    SignedUp,
)
from fermipoker.tournament.players import PlayerId
from fermipoker.tournament.question import Question
from fermipoker.tournament.settings import Settings
from fermipoker_words.messages import Message

NAMELESS = Message("Player {number}")
NewIds = Mapping[int, int]
_ABOUT_THE_LIST = (SignedUp, Renamed, CheckedIn, Marked, Removed)


def anonymous(entries: Sequence[Entry], rng: Random) -> list[Entry]:
    """Shuffles the ids, which hides the order within any one step.

    Names may also have been typed in or called out one at a time. So after the steps that only
    make the list, players whom nothing tells apart yet are shuffled once more.
    """
    outcomes = (outcome for entry in entries for outcome in entry.outcomes)
    everybody = [one.id for o in outcomes if isinstance(o, SignedUp) for one in o.entrants]
    first, listed = _shuffled(everybody, rng), _steps_of_listing(entries)
    alike = defaultdict(list)
    for player in History(entries[:listed]).replay().players:
        nameless = dataclasses.replace(player, id=0, name="", group="", listed_as=("", ""))
        alike[dataclasses.astuple(nameless)].append(player.id)
    later = dict(first)
    for players in alike.values():
        later |= {old: first[new] for old, new in _shuffled(players, rng).items()}
    return [_entry(entry, first if at < listed else later) for at, entry in enumerate(entries)]


def _shuffled(ids: Sequence[int], rng: Random) -> dict[int, int]:
    different = sorted(set(ids))  # older files gave an id out again after an undo
    return dict(zip(different, rng.sample(different, len(different)), strict=True))


def _steps_of_listing(entries: Sequence[Entry]) -> int:
    """How many come before anything else concerns a player. No later undo reaches among them."""
    mentioned: dict[int, int] = defaultdict(int)  # gains each id that is looked up in it
    count = 0
    for entry in entries:
        for outcome in entry.outcomes:
            if not isinstance(outcome, _ABOUT_THE_LIST):
                _anonymous(outcome, None, mentioned)
        if mentioned or entry.actor != ORGANIZER:
            break
        count += 1
    for turn, step in reversed(History(entries).turned.items()):
        if step < count <= turn:
            count = step
    return count


def _entry(entry: Entry, ids: NewIds) -> Entry:
    outcomes = [_anonymous(outcome, None, ids) for outcome in entry.outcomes]
    if all(isinstance(outcome, Marked | Renamed) for outcome in outcomes):  # one for each player
        outcomes.sort(key=repr)
    role, number = entry.actor
    return replace(
        entry,
        players=tuple(sorted(ids.get(player, player) for player in entry.players)),
        outcomes=tuple(outcomes),
        actor=Actor(role, ids.get(number, number)) if role is Role.PLAYER else entry.actor,
    )


def _anonymous(value: Any, hint: Any, ids: NewIds) -> Any:
    """`hint` is the value's annotation, in which each id of a player must be a `PlayerId`."""
    if NoneType in get_args(hint):
        hint = get_args(hint)[0]
    match value:
        case int() if hint == PlayerId:
            return ids[value]
        case Entrant():
            return Entrant(ids[value.id], NAMELESS(number=str(ids[value.id])))
        case Order():
            return Order(value.seats, tuple(ids[player] for player in value.players))
        case Question():
            return dataclasses.replace(value, author="")
        case Settings():
            return dataclasses.replace(value, announcement="")
        case LinksIssued():  # or a player's link would lead to the one who now has their id
            return replace(value, key=sha256(value.key).digest())
        case _ if fields := _fields(value.__class__):
            new = {name: _anonymous(getattr(value, name), of, ids) for name, of in fields.items()}
            return type(value)(**new)
        case dict():
            key, item = get_args(hint)
            found = {
                _anonymous(k, key, ids): _anonymous(one, item, ids) for k, one in value.items()
            }
            return dict(sorted(found.items())) if key == PlayerId else found
        case tuple():
            item = get_args(hint)[0]
            items = [_anonymous(one, item, ids) for one in value]
            return tuple(sorted(items) if item in (PlayerId, Entrant) else items)
    return value


@cache
def _fields(kind: Any) -> dict[str, Any]:
    """Those of a dataclass, Struct or NamedTuple, with their annotations. Empty for the rest."""
    names = getattr(kind, "__match_args__", ())
    return {name: get_type_hints(kind, include_extras=True)[name] for name in names}
