"""The room's question as far as it has been revealed, or only the cue to open a card."""

from collections.abc import Iterator

from fermipoker.gui.big_screen.marks import (
    Backdrop,
    Caption,
    Ink,
    Mark,
    Prose,
    Rect,
    Text,
    text_width,
)
from fermipoker.gui.big_screen.scenes.chips import colour_up_notice
from fermipoker.gui.big_screen.scenes.dealt import dealt_strip, table_to_show
from fermipoker.gui.big_screen.scenes.parts import (
    Frame,
    Part,
    countdown,
    heading,
    statement,
    time_colour,
)
from fermipoker.gui.widgets.painting import LEFT, RIGHT
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.play.card_steps import on_screen
from fermipoker.tournament.play.hands import dealt_hand, paid_hand
from fermipoker.views.card import (
    WRITE,
    CardView,
    card_at,
    moves_waiting,
    what_to_do,
    written_so_far,
)
from fermipoker.views.clock import guess_time_left
from fermipoker.views.format_words import FORMAT_WORDS
from fermipoker.views.stakes import stake
from fermipoker_words.messages import tr

_GAP, _LEAST_LINE = 16, 40


def question_scene(frame: Frame) -> Iterator[Part]:
    event, body = frame.event, frame.body
    progress = on_screen(event, event.deck.shown.get(ROOM))
    if not progress or not event.deck.question(progress.card):
        yield from heading(frame, tr("Question"))
        yield from statement(body, tr("Coming up"), tr("No question has been shown yet."))
        return
    card = card_at(event, ROOM, progress, cued=True)
    yield from heading(frame, card.title, progress.ante)
    if table := table_to_show(event):
        body, strip = body.split_bottom(124, _GAP)
        yield from dealt_strip(frame, strip, table)
    if card.step is Step.ANTES:
        yield from _call_for_antes(frame, body, card)
        return
    if card.guesses_due and not _betting_on_screen(event):
        body, foot = body.split_bottom(150, _GAP)
        yield from _guess_clock(frame, foot)
    elif not _betting_on_screen(event):
        body, foot = body.split_bottom(70 if card.step is Step.QUESTION else 58, _GAP)
        words = f"{what_to_do(event, card)}  {written_so_far(event)}".strip()
        yield Text(foot, words, 48, Ink.BRIGHT)
    if card.cue:
        yield from _cue(body, card)
    else:
        yield from _revealed(body, card)


def _call_for_antes(frame: Frame, box: Rect, card: CardView) -> Iterator[Mark]:
    stakes, (box, notice) = card.stake or stake(frame.event), box.split_bottom(72)
    if waiting := moves_waiting(frame.event):
        line, box = box.split_top(72)
        yield Text(line, waiting, 48, Ink.WARNING)
    top, bottom = box.middle(box.width, 450).split_bottom(90)
    yield from colour_up_notice(frame, notice)
    yield Text(top, stakes.heading, 300, Ink.BRIGHT)
    yield Caption(bottom, what_to_do(frame.event, card), 52)


def _guess_clock(frame: Frame, box: Rect) -> Iterator[Part]:
    write = WRITE[frame.event.settings.variants.guess]()
    over = FORMAT_WORDS[frame.event.settings.format].pens_down()
    words, time = box.inset(40, 16).split_right(360, 24)

    def guess_clock(event: Event) -> Iterator[Mark]:
        left = guess_time_left(event) or 0
        yield Text(words, write if left else over, 60, Ink.BRIGHT, LEFT)
        yield from countdown(time, left, time_colour(left, urgent=10), RIGHT)

    yield Backdrop(box)
    yield guess_clock


def _betting_on_screen(event: Event) -> bool:
    """Whether the only table has begun to bet, so that its strip says what happens next."""
    if len(event.floor.tables) > 1:
        return False
    hands = (dealt_hand(event, table) or paid_hand(event, table) for table in event.kept_tables)
    return any(hand and (hand.kept.actions or hand.kept.after) for hand in hands)


def _cue(box: Rect, card: CardView) -> Iterator[Mark]:
    top, bottom = box.middle(box.width, min(box.height, 480)).split_bottom(160)
    yield Text(top, card.title, 260, Ink.BRIGHT)
    yield Text(bottom, card.cue, 120)


def _revealed(box: Rect, card: CardView) -> Iterator[Mark]:
    hints, step = card.hints, card.step
    if step is Step.ANSWER:
        box, foot = box.split_bottom(min(270, box.height * 0.42), _GAP)
        yield from _answer(foot, card)
    # Room is shared by length, with more for the question and for the hint that is new.
    needs = [1 + text_width(text, 40) / box.width for text in (card.text, *hints)]
    if step is Step.ANSWER and sum(needs) * _LEAST_LINE > box.height:
        hints, needs = (), needs[:1]  # they have been read, and would only be small print now
    needs[0] *= 1.5
    if hints and step is not Step.ANSWER:
        needs[-1] *= 1.3
    unit = (box.height - _GAP * len(hints)) / sum(needs)
    top, box = box.split_top(unit * needs[0], _GAP)
    yield Text(top, card.text, 72 if hints else 104, wrap=True)
    for number, hint in enumerate(hints, 1):
        line, box = box.split_top(unit * needs[number], _GAP)
        newest = step == Step.QUESTION + number
        label, words = line.inset(32, 10).split_left(130, 20)
        yield Backdrop(line, Ink.SOFT if newest else Ink.SURFACE)
        yield Text(label, tr("Hint {number}", number=number), 40, Ink.BRIGHT, LEFT)
        yield Prose(words, hint, 58 if newest else 46, align=LEFT)


def _answer(box: Rect, card: CardView) -> Iterator[Mark]:
    figure = box.inset(32, 12)
    yield Backdrop(box, Ink.ACCENT)
    if card.credit:
        figure, source = figure.split_bottom(64)
        yield Prose(source, tr("Source: {source}", source=card.credit), 28, "white")
    yield Text(figure, card.answer, 150, "white")
