"""Scenes that list people, and turn their own pages: seats, moves and the side leaderboard."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fermipoker.gui.big_screen.marks import Backdrop, Caption, Ink, Mark, Rect, Text, text_width
from fermipoker.gui.big_screen.scenes.parts import Frame, Part, heading, phone_code, statement
from fermipoker.gui.widgets.painting import LEFT
from fermipoker.tournament.event import Event
from fermipoker.tournament.results.side_game import side_places
from fermipoker.tournament.seating import Seat
from fermipoker.views.directions import cards_to_skip, moves_title
from fermipoker.views.names import by_name
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import ordinal

PAGE_SECONDS = 8
_LOWEST_ROW, _HIGHEST_ROW, _GAP = 52, 112, 24
_SKIPS_ACROSS = 12
_TYPE_SHARE = 0.6  # of a row's height
_LEAST_TYPE, _HEADING_TYPE, _HEADING_HEIGHT = 29, 26, 36


class ListRow(NamedTuple):
    name: str
    main: str
    minor: str


_SEATS = (Message("Table"), Message("Seat"))  # the columns' headings
_SCORES = (Message("Points"), Message("Place", context="rank"))


def seats_scene(frame: Frame) -> Iterator[Part]:
    event, body = frame.event, frame.body
    yield from heading(frame, tr("Find your seat"))
    if not event.floor.seats:
        yield from statement(body, tr("Welcome"), tr("The seats have not been drawn yet."))
        return
    if frame.content.public_url:
        body, side = body.split_right(190, _GAP)
        yield from phone_code(frame, side)
    yield from _pages(body, _SEATS, _seat_rows(event, event.floor.seats))


def moves_scene(frame: Frame) -> Iterator[Part]:
    event, selector, body = frame.event, frame.content.selector, frame.body
    plan = selector.proposed(event)
    moves = {move.player: move.to for move in (*selector.confirmed(event), *plan.moves)}
    yield from heading(frame, moves_title(plan) if plan.moves else tr("New seats"))
    if not moves:
        yield from statement(body, tr("Nobody has to move"))
        return
    tables = sorted({seat.table for seat in moves.values()})
    if skips := {table: cards.stop for table in tables if (cards := cards_to_skip(event, table))}:
        bands = -(-len(skips) // _SKIPS_ACROSS)
        body, foot = body.split_bottom(min(330, 130 * bands), 12)
        yield from _skips(foot, list(skips.items()), bands)
    yield from _pages(body, _SEATS, _seat_rows(event, moves))


def leaderboard_scene(frame: Frame) -> Iterator[Part]:
    yield from heading(frame, tr("Side leaderboard"))
    scores, names = side_places(frame.event), frame.event.public_names()
    if not scores:
        detail = tr("Players who are out can go on guessing for points.")
        yield from statement(frame.body, tr("No points yet"), detail)
        return
    rows = [ListRow(names[one], figure(points), ordinal(place)) for place, one, points in scores]
    yield from _pages(frame.body, _SCORES, rows)


def _skips(box: Rect, skips: Sequence[tuple[int, int]], bands: int) -> Iterator[Mark]:
    """A strip of table numbers, each above the question that it must skip to."""
    height, across = box.height / bands, -(-len(skips) // bands)
    for index, band in enumerate(box.rows(bands)):
        area, own = band.inset(0, 3), skips[index * across :][:across]
        titles, numbers = area.split_right(area.width - 560)
        yield Backdrop(area, Ink.SURFACE, 12)
        cells = zip(numbers.columns(max(6, across), 4), own, strict=False)
        for cell, (table, card) in ((titles, (tr("Table"), tr("Skip to question"))), *cells):
            top, bottom = cell.rows(2)
            yield Text(top, str(table), 0.36 * height)
            yield Text(bottom, str(card), 0.36 * height, Ink.WARNING)


def _seat_rows(event: Event, seats: dict[int, Seat]) -> list[ListRow]:
    names = event.public_names()
    return [
        ListRow(names[player], str(seats[player].table), str(seats[player].number))
        for player in by_name(seats, names)
    ]


def _pages(box: Rect, titles: Sequence[Message], rows: Sequence[ListRow]) -> Iterator[Part]:
    """Takes as few columns, and so as large a type, as will hold everybody on one page."""
    box, foot = box.split_top(_HEADING_HEIGHT)[1].split_bottom(36, 4)
    most_down = int(box.height // _LOWEST_ROW)
    across = min(-(-len(rows) // max(1, most_down - 3)), _most_columns(box, rows))
    count = -(-len(rows) // (most_down * across))
    down = -(-len(rows) // (count * across))
    pages = [rows[at : at + down * across] for at in range(0, len(rows), down * across)]
    width = box.width if across > 1 else min(box.width, 1200)
    box = box.middle(width, min(box.height, down * _HIGHEST_ROW))
    drawn: dict[int, list[Mark]] = {}

    def page_in_view(event: Event) -> list[Mark]:
        page = int(event.clock.now // PAGE_SECONDS) % len(pages)
        if page not in drawn:
            drawn.clear()
            drawn[page] = list(_page(box, titles, pages[page], across, down))
            if len(pages) > 1:
                words = tr("Page {page} of {pages}", page=page + 1, pages=len(pages))
                drawn[page].append(Text(foot, words, 30, Ink.MUTED))
        return drawn[page]

    yield page_in_view


def _most_columns(box: Rect, rows: Sequence[ListRow]) -> int:
    return max(1, int((box.width + _GAP) // (_usual_width(rows, _LEAST_TYPE) + _GAP)))


def _usual_width(rows: Sequence[ListRow], size: float) -> float:
    """The width of a row with a longish name. The few that are longer take two lines."""
    name = sorted((row.name for row in rows), key=len)[len(rows) * 4 // 5]
    return text_width(name[:24], size) + 2 * _figure_width(rows, size) + size


def _figure_width(rows: Sequence[ListRow], size: float) -> float:
    longest = max((figure for row in rows for figure in (row.main, row.minor)), key=len)
    return max(text_width(longest, size) + size / 2, 2.4 * size)


def _page(
    box: Rect, titles: Sequence[Message], rows: Sequence[ListRow], across: int, down: int
) -> Iterator[Mark]:
    columns, height = box.columns(across, _GAP), box.height / down
    widest_type = _LEAST_TYPE * columns[0].width / _usual_width(rows, _LEAST_TYPE)
    size = int(min(height * _TYPE_SHARE, widest_type))
    figure = _figure_width(rows, size)

    def cells(line: Rect) -> tuple[Rect, Rect, Rect]:
        rest, minor = line.inset(size * 0.4).split_right(figure)
        return *rest.split_right(figure), minor

    for column in columns[: -(-len(rows) // down)]:
        _, main, minor = cells(column.band(-_HEADING_HEIGHT, _HEADING_HEIGHT))
        yield Text(main, titles[0](), _HEADING_TYPE, Ink.BRIGHT)
        yield Caption(minor, titles[1](), _HEADING_TYPE)
    for index, row in enumerate(rows):
        line = columns[index // down].band(index % down * height, height).inset(0, height * 0.05)
        name, main, minor = cells(line)
        long = text_width(row.name, size) > 1.5 * name.width  # or it is merely set smaller
        yield Backdrop(line, Ink.SURFACE, 12)
        yield Text(name, row.name, size, align=LEFT, wrap=long)
        yield Text(main, row.main, size, Ink.BRIGHT)
        yield Caption(minor, row.minor, size)
