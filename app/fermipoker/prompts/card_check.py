"""Which tables must say how far they have come in their deck, before they are mixed."""

from collections import Counter

from fermipoker.desk.commands.arranging import Arrange
from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.cards import Reveal
from fermipoker.desk.commands.dealing import ConfirmStacks
from fermipoker.desk.commands.exits import ReEnter, Reinstate, seat_on_return
from fermipoker.desk.commands.floor import ConfirmMoves, MovePlayer
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.views.end_time import QUESTION_SECONDS


def ask_before(event: Event, command: Command) -> list[int]:
    """Those that alone know their last card, where the command could make one come twice."""
    if event.phase is not Phase.PLAY or event.settings.pace is Pace.TOGETHER:
        return []
    if isinstance(command, Reveal | ConfirmStacks):  # a table goes from its paper to the screen
        table = command.table or min(event.floor.tables)
        deck, begun = event.deck_at(table), event.clock.second > QUESTION_SECONDS / 2
        return [table] if deck.printed and begun and not deck.opened(table) else []
    touched = set() if any(command.objections(event)) else _touched(event, command)
    # A twin counts wherever it is, and closed too: its players may come here by another table.
    ever = {1, *event.table_decks, *event.floor.tables, *touched}
    copies = Counter(map(event.deck_number, ever))
    uniting = isinstance(command, Arrange)
    twins = (table for table in touched if uniting or copies[event.deck_number(table)] > 1)
    if len(touched) < 2 and not uniting:
        return []
    return sorted(t for t in twins if t in event.floor.tables and plays_from_paper(event, t))


def _touched(event: Event, command: Command) -> set[int]:
    match command:
        case NextRound() if format_of(event).eliminates:
            return set(event.floor.tables)
        case Arrange(arrangements=new) if new.plays_together:
            # The room can go on together only from a question that no table has reached.
            return set(event.floor.tables) if event.clock.second > QUESTION_SECONDS / 2 else set()
        case ConfirmMoves():
            return {
                s.table for move in event.proposed_moves().moves for s in (move.origin, move.to)
            }
        case MovePlayer(player=player, to=to):
            return {event.floor.seats[player].table, to.table}
        case Reinstate(player=player) | ReEnter(player=player) if player in event.exits:
            return {event.exits[player].seat.table, seat_on_return(event, player).table}
    return set()


def plays_from_paper(event: Event, table: int) -> bool:
    deck = event.deck_at(table)
    on_screen = table in deck.shown and deck.shown[table].card > deck.noted.get(table, 0)
    return not (on_screen or event.keeps_chips(table))
