"""The results, filled in on the host's cue: the podium or the tables' winners, and the groups."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from fermipoker.gui.big_screen.marks import Backdrop, Caption, Ink, Mark, Prose, Rect, Text
from fermipoker.gui.big_screen.scenes.parts import Frame, Part, heading, ranked_line, statement
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.rounds import PlayOff
from fermipoker.views.announcements import announced_estimator
from fermipoker.views.results import (
    PLAY_OFF_RULE,
    PodiumStep,
    group_rows,
    play_off_answer,
    podium_steps,
)
from fermipoker.views.secrecy import known_standings
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed, ordinal

# Place → the height of its step, and its metal.
_STEPS = {1: (330, "#e9bd4c"), 2: (240, "#c3cbd0"), 3: (170, "#d29a68")}
_ENGRAVING = "#17211f"
_MOST_ON_A_STEP, _LAST_MENTIONED = 8, 6
_MOST_TABLES, _MOST_GROUPS = 24, 8


def podium_scene(frame: Frame) -> Iterator[Part]:
    event, body = frame.event, frame.body
    steps, shown = podium_steps(event), event.ending.announced
    if play_off := event.ending.open_play_off:
        yield from heading(frame, tr("Play-off"))
        yield from _play_off(frame, play_off)
    elif best := announced_estimator(event):
        yield from heading(frame, tr("The best estimator"))
        names = event.public_names()
        yield from statement(body, listed((names[p] for p in best.players), most=3), best.basis)
    elif shown > len(steps) and (groups := group_rows(event)):
        yield from heading(frame, tr("Results by group"))
        yield from _groups(body, groups[:_MOST_GROUPS])
    elif event.phase is not Phase.FINISHED:
        yield from heading(frame, tr("Results"))
        yield from statement(body, tr("Still to be decided"))
    elif len({row.table for step in steps for row in step.rows}) > 1:
        yield from heading(frame, tr("The tables' winners"))
        yield from _table_winners(frame, steps, shown)
    else:
        yield from heading(frame, tr("Results"))
        yield from _podium(frame, steps, shown)


def _play_off(frame: Frame, play_off: PlayOff) -> Iterator[Mark]:
    names = frame.event.public_names()
    who, rest = frame.body.split_top(90, 10)
    question, rule = rest.split_bottom(80, 10)
    yield Text(who, listed((names[p] for p in play_off.players), most=6), 64, Ink.BRIGHT)
    yield Text(question, play_off.question.text, 100, wrap=True)
    yield Caption(rule, PLAY_OFF_RULE(), 40)


def _groups(box: Rect, rows: Sequence[tuple[str, ...]]) -> Iterator[Mark]:
    box, foot = box.split_bottom(60, 8)
    box = box.middle(min(box.width, 1200), min(box.height, 130 * len(rows)))
    for index, line in enumerate(box.rows(len(rows), 10)):
        place, name, _, score = rows[index]
        yield from ranked_line(line, place, name, score, Ink.SURFACE if index else Ink.SOFT)
    yield Caption(foot, tr("The share of their rivals that its players beat"), 38)


def _table_winners(frame: Frame, steps: list[PodiumStep], shown: int) -> Iterator[Mark]:
    """A tile for each table, filled as it is announced. A large room takes several screens."""
    names, first = frame.event.public_names(), max(0, shown - 1) // _MOST_TABLES * _MOST_TABLES
    steps = steps[first : first + _MOST_TABLES]
    across = 4 if len(steps) > 12 else 3 if len(steps) > 4 else 2
    down = -(-len(steps) // across)
    box = frame.body.middle(frame.body.width, min(frame.body.height, 260 * down))
    for number, (step, tile) in enumerate(
        zip(steps, box.cells(across, down, 10), strict=False), first + 1
    ):
        title, winner = tile.inset(12, 4).split_top(tile.height * 0.3)
        yield Backdrop(tile, Ink.SOFT if number == shown else Ink.SURFACE)
        yield Caption(title, step.title, 40)
        if number <= shown:
            words = listed((names[row.player.id] for row in step.rows), most=2)
            yield Text(winner, words, 80, wrap=True)


def _podium(frame: Frame, steps: list[PodiumStep], shown: int) -> Iterator[Mark]:
    """Each step that may yet be filled stands empty, since a gap would tell of a shared place."""
    names = frame.event.public_names()
    holders = {step.place: [names[row.player.id] for row in step.rows] for step in steps[:shown]}
    to_come = min(holders, default=min(frame.event.entrants, len(_STEPS)) + 1)
    holders |= {place: [] for place in range(1, to_come)}
    body, foot = frame.body.split_bottom(100, 16)
    places = [place for place in (2, 1, 3) if place in holders]
    body = body.middle(min(body.width, 500 * len(places)), body.height)
    for box, place in zip(body.columns(len(places), 20), places, strict=True):
        yield from _step(box, place, holders[place])
    lines = [play_off_answer(frame.event), _runners_up(frame.event) if shown >= len(steps) else ""]
    if any(lines):
        yield Prose(foot, "\n".join(filter(None, lines)), 40, Ink.MUTED)


def _runners_up(event: Event) -> str:
    names, holders = event.public_names(), defaultdict(list)
    for row in known_standings(event):
        if row.place and len(_STEPS) < row.place <= _LAST_MENTIONED:
            holders[row.place].append(names[row.player.id])
    return "   ·   ".join(
        f"{ordinal(place)}\N{NO-BREAK SPACE}{listed(who, most=3)}" for place, who in holders.items()
    )


def _step(box: Rect, place: int, names: list[str]) -> Iterator[Mark]:
    height, metal = _STEPS[place]
    above, step = box.split_bottom(height, 16)
    yield Backdrop(step, metal)
    number, note = step.middle(step.width, 160).split_top(120)
    yield Text(number if len(names) > 1 else step, ordinal(place), 110, _ENGRAVING)
    if len(names) > 1:
        yield Caption(note, tr("shared", context="of a place in the results"), 34, _ENGRAVING)
    if not names:
        return
    if len(names) > _MOST_ON_A_STEP:
        named = names[: _MOST_ON_A_STEP - 1]
        names = [*named, tr("and {count} more", count=len(names) - len(named))]
    size = 104 if place == 1 else 72
    # A name that stands alone may take two lines, but an initial gets none of its own.
    long = len(names) == 1 and len(names[0]) > 10 and not names[0].endswith(".")
    lines = names[0].rsplit(" ", 1) if long else names
    line = min(size * 1.2, above.height / len(lines))
    for index, words in enumerate(lines):
        top = above.height - (len(lines) - index) * line
        yield Text(above.band(top, line), words, size)
