"""Moves and card skips in words that can be read out."""

from collections.abc import Mapping, Sequence

from fermipoker.tournament.balancing import Move, Plan
from fermipoker.tournament.choices import Delivery, Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event
from fermipoker.tournament.log.labels import Label, named
from fermipoker.tournament.print_choices import Layout
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

_DISCARD = Message(
    "Table {table}: discard card {numbers} unread and go on at {next}.",
    "Table {table}: discard cards {numbers} unread and go on at {next}.",
)
_SLIDE_PAST = Message(
    "Table {table}: slide past question {numbers} without reading, and stop at the bar for "
    "question {next}.",
    "Table {table}: slide past questions {numbers} without reading, and stop at the bar for "
    "question {next}.",
)
_SKIP = Message(
    "Table {table}: skip question {numbers} and go on at {next}.",
    "Table {table}: skip questions {numbers} and go on at {next}.",
)


def moves_title(plan: Plan) -> str:
    closes = plan.final_table or plan.closing
    return closing_label(plan).words() if closes else tr("Even out the tables")


def closing_label(plan: Plan) -> Label:
    if plan.final_table:
        return named("final_table")
    if len(plan.closing) > 3:
        return named("close_many", count=len(plan.closing))
    return named("close_tables", count=len(plan.closing), tables=tuple(plan.closing))


def move_lines(event: Event, plan: Plan, names: Mapping[int, str] | None = None) -> list[str]:
    return [_way(m, names[m.player] if names else event.name(m.player)) for m in plan.moves]


def cards_to_skip(event: Event, table: int) -> range:
    """Those that a newcomer has seen, or that too few could play. It goes on at the `stop`."""
    if event.keeps_chips(table) or event.settings.pace is Pace.TOGETHER:
        return range(0)  # the program picks its next card
    deck, card = event.deck_at(table), event.next_card(table)
    first = deck.opened(table) + 1
    if card is None or card == first or deck.opened(ROOM) >= card - 1:
        return range(0)
    return range(first, card)


def discard_notice(event: Event, table: int) -> str:
    """Empty if the table has nothing to skip."""
    if not (skipped := cards_to_skip(event, table)):
        return ""
    numbers = listed(map(str, skipped[:2]))
    if len(skipped) > 2:
        numbers = tr("{first} to {last}", first=skipped[0], last=skipped[-1])
    words = _SKIP
    if event.settings.delivery is Delivery.PAPER:
        words = _SLIDE_PAST if event.settings.printing.layout is Layout.SHEETS else _DISCARD
    return words(table=table, count=len(skipped), numbers=numbers, next=skipped.stop)


def _way(move: Move, name: str) -> str:
    origin, to = move.origin, move.to
    if origin.table == to.table:
        return tr("{name}: seat {old} to seat {new}.", name=name, old=origin.number, new=to.number)
    return tr(
        "{name}: table {old} to table {new}, seat {seat}.",
        name=name,
        old=origin.table,
        new=to.table,
        seat=to.number,
    )


def must_finish(tables: Sequence[int]) -> str:
    return tr(
        "Table {tables} must finish its hand first.",
        "Tables {tables} must finish their hands first.",
        count=len(tables),
        tables=listed(map(str, tables), most=8),
    )


def still_betting(tables: Sequence[int]) -> str:
    return tr(
        "Table {tables} is still guessing or betting.",
        "Tables {tables} are still guessing or betting.",
        count=len(tables),
        tables=listed(map(str, tables), most=8),
    )
