"""The public page. Nothing here is secret from anybody in the room."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.floor import MoveNotice
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.names import search_text, sort_key
from fermipoker.tournament.players import Stack
from fermipoker.tournament.results.standings import Standing, final_chips
from fermipoker.views.audience import THE_ROOM
from fermipoker.views.card import card_for
from fermipoker.views.phone.common import (
    CardPart,
    ClockPart,
    NamedPlayer,
    Part,
    RoomFacts,
    card_part,
)
from fermipoker.views.results import place_text
from fermipoker.views.secrecy import known_standings
from fermipoker_words.messages import figure, tr

# A move is news until the next question at its table, but within these bounds.
LEAST_MOVE_SECONDS, MOST_MOVE_SECONDS = 30, 180


class RulesPart(Part):
    summary: str
    steps: Sequence[tuple[str, str]]
    sections: Sequence[tuple[str, Sequence[tuple[str, str]]]]
    footnote: str


class ListedPlayer(NamedPlayer, omit_defaults=True):
    words: str  # that a search for this player may match
    seat: str = ""
    place: str = ""
    amount: str = ""  # of chips or points
    age: str = ""  # of that count
    taken: bool = False  # by a phone


class RoomPage(Part):
    field: str
    players: list[ListedPlayer]  # as in the standings
    by_name: list[int]  # indexes of `players`
    guess_on_phones: bool
    question_form: bool
    rules: RulesPart
    sign_in: bool
    leaders_only: bool  # the others are listed, but not ranked
    clock: ClockPart | None = None
    card: CardPart | None = None
    moves: Sequence[tuple[str, str]] = ()  # name and seat


def room_lists(event: Event, rules: RulesPart, facts: RoomFacts) -> RoomPage:
    """The part of the page that takes a walk through all players."""
    rows, settings = _players(event, facts), event.settings
    order = sorted(range(len(rows)), key=lambda index: sort_key(rows[index].name))
    signing_in = settings.takes_sign_ins and event.phase in (Phase.BEFORE, Phase.PLAY)
    return RoomPage(
        _field(event),
        rows,
        order,
        settings.guess_on_phones,
        event.takes_questions,
        rules,
        signing_in,
        format_of(event).names_leaders_only,
    )


def room_page(event: Event, lists: RoomPage, clock: ClockPart, facts: RoomFacts) -> RoomPage:
    """`lists` with what time and a table's steps can change. It is cheap, however many play."""
    card = card_for(event, THE_ROOM)
    moves = [(facts.name(move.player), str(move.to)) for move in _fresh_moves(event)]
    reviewed = card is not None and event.card(ROOM, card.number) in event.written.reviewed
    shown = card_part(event, card, with_working=reviewed) if card else None
    return replace(lists, clock=clock, card=shown, moves=moves[::-1])


def _fresh_moves(event: Event) -> Iterator[MoveNotice]:
    """The latest first."""
    for move, at in reversed(event.moves.latest.values()) if event.phase is Phase.PLAY else ():
        if (age := event.clock.now - at) >= MOST_MOVE_SECONDS:
            return
        table = event.table_hands.get(move.to.table)
        played_on = table and table.latest and table.latest.began_at > at
        still_holds = event.floor.seats.get(move.player) == move.to
        if still_holds and (age < LEAST_MOVE_SECONDS or not played_on):
            yield move


def _field(event: Event) -> str:
    if event.phase is Phase.BEFORE:
        return tr("{count} player checked in", "{count} players checked in", count=event.playing)
    if event.phase is Phase.FINISHED or not format_of(event).eliminates:
        return tr("{count} player", "{count} players", count=event.entrants)
    return tr(
        "{playing} of {entrants} in · average stack {chips}",
        playing=event.playing,
        entrants=event.entrants,
        chips=event.average_stack,
    )


def _players(event: Event, facts: RoomFacts) -> list[ListedPlayer]:
    """Those with no place yet come first, by what is known of their stacks and then by name."""
    seats = {} if facts.held else event.floor.seats
    rows = sorted(
        known_standings(event),
        key=lambda row: (
            row.table or 0,
            row.place or 0,
            -(row.points or 0),
            -stack.chips if (stack := _known_stack(event, row)) else 1,
            sort_key(facts.name(row.player.id)),
            row.player.id,
        ),
    )
    return [
        ListedPlayer(
            row.player.id,
            facts.name(row.player.id),
            search_text(facts.name(row.player.id)),
            str(seats.get(row.player.id) or ""),
            place_text(row, tell_shared=False),
            *_stack(event, row),
            taken=row.player.id in event.links.taken,
        )
        for row in rows
    ]


def _known_stack(event: Event, row: Standing) -> Stack | None:
    playing = event.phase is Phase.PLAY and not format_of(event).names_leaders_only
    return row.player.stack if playing else None


def _stack(event: Event, row: Standing) -> tuple[str, str]:
    """A count from the middle of the game says nothing about somebody who has a place."""
    if row.points is not None:
        return tr("{count} point", "{count} points", count=row.points), ""
    if row.place:
        chips = final_chips(event, row.player)
        return "" if chips is None else figure(chips), ""
    if not (stack := _known_stack(event, row)):
        return "", ""
    return figure(stack.chips), tr("at minute {minute}", minute=int(stack.second // 60))
