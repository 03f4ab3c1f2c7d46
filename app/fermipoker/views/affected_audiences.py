"""Whose views an outcome can change, so that nobody else's is built again."""

from collections.abc import Collection, Iterable

from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes import (
    cards,
    chips,
    dealing,
    floor,
    guesses,
    links,
    offers,
    players,
    reports,
    rounds,
    tables,
)
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.play.guess_window import table_watched, watching
from fermipoker.tournament.play.hands import dealt_hand, hands_at
from fermipoker.tournament.play.kept_chips import to_act
from fermipoker.views.audience import THE_ROOM, Audience, AudienceKind, a_player, a_table


def affected_audiences(event: Event, outcome: Outcome) -> set[Audience] | None:
    """Ask once it has been applied. None stands for everybody, and for any outcome not named here.

    The clock and the room's card, moves and taken names are left out: they are cheap to compare.
    """
    match outcome:
        case cards.Revealed(table=table) | cards.GuessClockStarted(table=table) if table != ROOM:
            return _all_at(event, table)
        case guesses.GuessSealed(player=player, written=written):
            return {
                a_table(written.table),
                *_tables_of(event, [player]),
                *_awaiting(event, written.table),
            }
        case guesses.GuessReleased(player=player) | links.NameTaken(player=player):
            return _tables_of(event, [player])
        case links.CodeMissed() | offers.QuestionOffered():
            return set()
        case tables.HandBegun(order=order) | dealing.HandDealt(order=order):
            # The table that they came from speaks for them no more.
            return _all_at(event, outcome.table) | _left_behind(event, order.players)
        case dealing.Acted() | dealing.MirrorsLaid() | dealing.OpenerMovedOn():
            return _all_at(event, outcome.table)
        case dealing.HandSettled() | dealing.ActionTakenBack():
            return {THE_ROOM, *_all_at(event, outcome.table)}
        case rounds.RanOut(players=broke):
            return {THE_ROOM, *_around(event, broke)}
        case tables.StageReached() | tables.ShowdownJudged() | tables.FirstToActNamed():
            return _all_at(event, outcome.table)
        case tables.MovesAcknowledged():
            return {a_table(outcome.table)}
        case cards.GuessesRecorded() | cards.GuessesWithdrawn() | floor.MovesReadOut():
            return set()
        case reports.ReportSent(report=report):
            return _all_at(event, report.table)
        case reports.ReportWithdrawn(number=number) | reports.ReportSettled(number=number):
            return _all_at(event, event.reports.filed[number].report.table)
        case players.Marked(player=player):
            return _around(event, [player])
        case players.WentOut(began_with=stacks):  # which can change the place of anybody who is out
            return {THE_ROOM, *_around(event, stacks), *map(a_player, event.exits)}
        case chips.StacksCounted(chips=stacks):
            return {THE_ROOM, *_around(event, stacks)}
        case cards.CardsNoted(cards=noted) | floor.OpenersChosen(openers=noted):
            return {audience for table in noted for audience in _all_at(event, table)}
    return None


def _all_at(event: Event, table: int) -> set[Audience]:
    """The table's phone, and the phones of all who follow its cards."""
    hands = list(hands_at(event, table).hands.values())[-2:]  # which keep those who are moved
    playing = [player for hand in hands for player in hand.players]
    found = {a_table(number) for number in (table, *map(event.table_of, playing)) if number}
    if event.settings.has_player_pages:
        found.update(
            map(a_player, (*event.floor.players_at(table), *playing, *watching(event, table)))
        )
    return found


def _left_behind(event: Event, people: Collection[int]) -> set[Audience]:
    """The tables whose last hand had one of these players in it."""
    hands = filter(None, (table.latest for table in event.table_hands.values()))
    wanted = set(people)
    return {a_table(hand.table) for hand in hands if not wanted.isdisjoint(hand.players)}


def _awaiting(event: Event, table: int) -> set[Audience]:
    """In a dealt hand, the first to act waits for the last guess, and all see a Mirror card."""
    hand = dealt_hand(event, table)
    if hand and event.settings.variants.mirror:
        return _all_at(event, table)
    return {a_player(player)} if hand and (player := to_act(event, hand)) else set()


def _last_dealt_in_at(event: Event, people: Iterable[int]) -> set[Audience]:
    """A hand keeps its players, wherever they have gone since."""
    return {a_table(event.last_dealt_at[p]) for p in people if p in event.last_dealt_at}


def _around(event: Event, people: Collection[int]) -> set[Audience]:
    found = _tables_of(event, people)
    return found.union(*(_all_at(event, a.number) for a in found if a.role is AudienceKind.TABLE))


def _tables_of(event: Event, people: Collection[int]) -> set[Audience]:
    """Their own pages, where they sit or sat last, and where they came from."""
    found = _last_dealt_in_at(event, people)
    for player in people:
        found.add(a_player(player))
        gone, move = event.exits.get(player), event.moves.latest.get(player)
        if seat := (gone.seat if gone else event.floor.seats.get(player)):
            found.add(a_table(table_watched(event, player) if gone else seat.table))
            found.add(a_table(seat.table))
        if move and move[0].origin:
            found.add(a_table(move[0].origin))
    return found
