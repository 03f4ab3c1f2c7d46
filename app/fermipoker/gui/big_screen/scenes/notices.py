"""Scenes with one thing to say: a break, a message or a showdown."""

from collections.abc import Iterator

from fermipoker.desk.end_time import wall_time
from fermipoker.gui.big_screen.marks import Ink, Painting, Text
from fermipoker.gui.big_screen.scenes.chips import colour_up_notice
from fermipoker.gui.big_screen.scenes.parts import Frame, Part, heading, running_clock, statement
from fermipoker.tournament.title import title_of
from fermipoker.views.clock import ante_after_break, break_left
from fermipoker.views.clock_words import back_at
from fermipoker.views.stakes import stake_if_any
from fermipoker_words.messages import tr


def break_scene(frame: Frame) -> Iterator[Part]:
    event, left = frame.event, break_left(frame.event)
    yield Text(frame.head, title_of(event.settings), 40, Ink.MUTED)
    stakes = stake_if_any(event, ante_after_break(event))
    coming = tr("Next: {ante_or_blinds}", ante_or_blinds=stakes.phrase) if stakes else ""
    if not left:
        headline = tr("Break") if left is None else tr("Back to your seats")
        yield from statement(frame.body, headline, coming)
        return
    title, rest = frame.body.split_top(150, 24)
    time, foot = rest.split_bottom(170, 20)
    detail, notice = foot.split_top(90)
    yield Text(title, tr("Break"), 120, Ink.BRIGHT)
    yield running_clock(time)
    yield Text(
        detail, "  ·  ".join(filter(None, (back_at(event, wall_time), coming))), 60, Ink.MUTED
    )
    yield from colour_up_notice(frame, notice)


def message_scene(frame: Frame) -> Iterator[Part]:
    words = frame.content.message or title_of(frame.event.settings)
    yield from heading(frame, "")
    yield Text(frame.body.inset(20, 20), words, 150, wrap=True)


def showdown_scene(frame: Frame) -> Iterator[Part]:
    yield from heading(frame, tr("Showdown"))
    if painting := frame.content.selector.showdown_painter:
        yield Painting(frame.body, painting)
