"""A strip with the pot, the stacks and the turn at a table that is dealt on the screen."""

from collections.abc import Iterator

from fermipoker.gui.big_screen.marks import Backdrop, Caption, Ink, Mark, Rect, Text
from fermipoker.gui.big_screen.scenes.parts import Frame
from fermipoker.tournament.event import Event
from fermipoker.tournament.play.hands import card_is_in_view, hands_at
from fermipoker.views.dealt.table_view import SeatView, table_view
from fermipoker_words.messages import figure, tr


def table_to_show(event: Event) -> int | None:
    """The one table that is dealt on the screen, if there is just one."""
    tables = event.kept_tables if card_is_in_view(event) else []
    playing = event.clock.started or any(hands_at(event, table).latest for table in tables)
    return tables[0] if len(tables) == 1 and playing else None


def dealt_strip(frame: Frame, box: Rect, table: int) -> Iterator[Mark]:
    event = frame.event
    view, names = table_view(event, table), event.public_names()
    middle, seats = box.split_left(box.width * 0.19, 12)
    title = tr("Table {table}", table=table) if len(event.floor.tables) > 1 or not view.pot else ""
    lines = (title, view.pot, view.stage)
    yield Backdrop(middle, Ink.FELT, 14)
    yield from _three_lines(middle, lines, "white", "white")
    for seat, cell in zip(view.seats, seats.columns(len(view.seats), 8), strict=True):
        yield from _plate(cell, names.get(seat.player, seat.name), seat)


def _plate(box: Rect, name: str, seat: SeatView) -> Iterator[Mark]:
    ink, soft = Ink.MUTED if seat.resting else Ink.TEXT, Ink.MUTED
    if seat.lit:
        ink = soft = Ink.BACKGROUND
    bet = tr("{chips} in", context="put into the pot", chips=seat.bet) if seat.bet else ""
    note = ", ".join(filter(None, (seat.note, bet))) if seat.lit or not bet else bet
    yield Backdrop(box, Ink.WARNING if seat.lit else Ink.SURFACE, 14)
    chips = "" if seat.chips is None else figure(seat.chips)
    yield from _three_lines(box, (name, chips, note), ink, soft)


def _three_lines(box: Rect, lines: tuple[str, str, str], ink: str, soft: str) -> Iterator[Mark]:
    box = box.inset(8, 6)
    top, rest = box.split_top(box.height * 0.32)
    middle, bottom = rest.split_top(box.height * 0.41)
    yield Text(top, lines[0], 32, ink)
    yield Text(middle, lines[1], 44, ink)
    yield Caption(bottom, lines[2], 26, soft)
