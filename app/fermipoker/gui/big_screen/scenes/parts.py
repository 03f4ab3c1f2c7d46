"""What scenes are given, and the parts that several of them share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from fermipoker.desk.end_time import wall_time
from fermipoker.gui.big_screen.content import ScreenContent
from fermipoker.gui.big_screen.marks import (
    Backdrop,
    Caption,
    Digit,
    Ink,
    Mark,
    Prose,
    QrCode,
    Rect,
    Text,
    text_width,
)
from fermipoker.gui.widgets.painting import CENTRE, LEFT, RIGHT, Align
from fermipoker.prompts.chimes import WARNING_SECONDS
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.title import title_of
from fermipoker.views.clock import is_paused, timer
from fermipoker.views.clock_words import alert, back_at
from fermipoker.views.estimates_words import progress
from fermipoker.views.stakes import stake_if_any
from fermipoker_words.messages import tr
from fermipoker_words.phrases import clock_time

# A part that changes with time is a function, which is asked again every second.
Live = Callable[[Event], Iterable[Mark]]
Part = Mark | Live

_DIGIT_WIDTH, _COLON_WIDTH, _DIGIT_HEIGHT = 0.59, 0.28, 0.9  # of the font's size


@dataclass(frozen=True)
class Frame:
    event: Event
    content: ScreenContent
    head: Rect
    body: Rect


def countdown(box: Rect, seconds: float, colour: str, align: Align = CENTRE) -> list[Mark]:
    """A time's digits, as large as the box allows. They don't grow at 9:59."""
    time = clock_time(ceil(seconds))
    return [_digit(box, len(time), at, words, colour, align) for at, words in enumerate(time)]


def running_clock(box: Rect, align: Align = CENTRE) -> Live:
    def digits(event: Event) -> list[Mark]:
        clock = timer(event)
        colour = time_colour(clock.seconds) if clock.counts_down else Ink.TEXT
        seconds = clock.seconds if clock.counts_down else int(clock.seconds)
        return countdown(box, seconds, Ink.MUTED if is_paused(event) else colour, align)

    return digits


def countdown_size(box: Rect) -> float:
    return min(box.height / _DIGIT_HEIGHT, box.width / (4 * _DIGIT_WIDTH + _COLON_WIDTH))


def time_colour(seconds: float, urgent: float = WARNING_SECONDS) -> str:
    return Ink.WARNING if seconds <= urgent else Ink.TEXT


def heading(frame: Frame, title: str, ante: int | None = None) -> Iterator[Part]:
    """The scene's title, and during play the clock in small."""
    event = frame.event
    if event.phase is not Phase.PLAY:
        left, right = frame.head.split_right(frame.head.width * 0.4, 24)
        yield Text(left, title, 52, align=LEFT)
        yield Text(right, title_of(event.settings), 34, Ink.MUTED, RIGHT)
        return
    warning, paid = alert(event) or back_at(event, wall_time), stake_if_any(event, ante)
    stakes = paid.heading if paid else progress(event)
    words = f"{warning}  ·  {stakes}" if warning else stakes
    left, strip = frame.head.split_right(min(text_width(words, 44), 460) + 230, 24)
    yield Text(left, title, 52, align=LEFT)
    if (clock := timer(event)).counts_down:
        strip, corner = strip.split_right(180, 40)
        caption, time = corner.split_top(28)
        yield Caption(caption, clock.caption, 24, align=RIGHT)
        yield running_clock(time, RIGHT)
    yield Text(strip, words, 44, Ink.WARNING if warning else Ink.BRIGHT, RIGHT)


def statement(box: Rect, headline: str, detail: str = "") -> Iterator[Mark]:
    """A few large words, with a smaller line beneath."""
    top, bottom = box.middle(box.width, 340).split_bottom(120, 10)
    yield Text(top if detail else box, headline, 150)
    yield Prose(bottom, detail, 52, Ink.MUTED)


def phone_code(frame: Frame, box: Rect) -> Iterator[Mark]:
    """With the address, for a device that can't scan."""
    (code, caption), url = box.split_top(box.width, 4), frame.content.public_url
    yield QrCode(code, url)
    yield Text(caption.band(0, 34), url.removeprefix("http://").rstrip("/"), 26, Ink.MUTED)


def ranked_line(box: Rect, place: str, name: str, score: str, fill: str) -> Iterator[Mark]:
    left, rest = box.inset(32, 8).split_left(160, 20)
    middle, right = rest.split_right(220, 20)
    yield Backdrop(box, fill)
    yield Text(left, place, 64, Ink.BRIGHT, LEFT)
    yield Text(middle, name, 72, align=LEFT)
    yield Text(right, score, 68, align=RIGHT)


def worked_estimate(box: Rect, steps: Sequence[str], answer: str) -> Iterator[Mark]:
    lines, foot = box.split_bottom(120, 14)
    for number, (step, line) in enumerate(zip(steps, lines.rows(len(steps), 12, 150), strict=True)):
        left, right = line.inset(28, 6).split_left(60, 12)
        yield Backdrop(line)
        yield Text(left, str(number + 1), 52, Ink.BRIGHT, LEFT)
        yield Prose(right, step, 50, align=LEFT)
    yield Backdrop(foot, Ink.ACCENT)
    yield Text(foot.inset(32, 12), tr("The answer: {answer}", answer=answer), 72, "white")


@lru_cache(maxsize=128)
def _digit(box: Rect, places: int, at: int, words: str, colour: str, align: Align) -> Digit:
    widths = [_DIGIT_WIDTH if (places - place) % 3 else _COLON_WIDTH for place in range(places)]
    size = min(countdown_size(box), box.width / sum(widths))
    spare = box.width - size * sum(widths)
    x = box.x + (spare if align == RIGHT else spare / 2) + size * sum(widths[:at])
    line = box.middle(box.width, size * _DIGIT_HEIGHT)
    return Digit(Rect(x, line.y, size * widths[at], line.height), words, size, colour)
