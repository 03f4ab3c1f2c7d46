"""A sample hand for the slides: three players, with chips that move to the pot."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from fermipoker.gui.big_screen.marks import Backdrop, Ink, Mark, Pile, Rect, Text
from fermipoker.gui.big_screen.scenes.parts import Frame
from fermipoker.gui.slides import Slide
from fermipoker.gui.widgets.painting import LEFT, RIGHT
from fermipoker.paper.facts import rules as rules_of
from fermipoker.views.axis import Axis
from fermipoker.views.dealt.hand_text import VERBS
from fermipoker.views.stakes import stake
from fermipoker_printables.documents import rule_text
from fermipoker_printables.documents.teaching_text import ANSWER, GUESSES, NAMES, QUESTION
from fermipoker_words.messages import Message, figure, tr

_STACK = 12  # chips, each worth the first ante
_CHIP = "#d99a2b"  # no colour of the usual set, whose red is worth more than an ante
_PAYS, _BETS = Message("pays {chips}"), Message("bets {chips}")
_RAISES = Message("raises to {chips}")


@dataclass(frozen=True)
class _Slide:
    news: str
    paid: tuple[int, ...]  # each player's chips in the pot
    deeds: tuple[str, str, str]
    lesson: str


def hand_slide(frame: Frame, slide: Slide) -> Iterator[Mark]:
    ante = frame.event.schedule.levels[0].ante
    moment = _moments(frame, ante)[slide]
    news, rest = frame.body.split_top(110, 16)
    table, lesson = rest.split_bottom(90, 12)
    yield Text(news, moment.news, 68)
    *seats, pot = table.columns(len(NAMES) + 1, 16)
    for seat, name, paid, deed in zip(seats, NAMES, moment.paid, moment.deeds, strict=True):
        yield Backdrop(seat)
        yield from _pile(seat, name(), _STACK - paid, ante, deed)
    yield Backdrop(pot, Ink.FELT)
    yield from _pile(pot, tr("The pot"), sum(moment.paid), ante, "", "white")
    yield Text(lesson, moment.lesson, 48, Ink.BRIGHT)


def showdown_slide(frame: Frame) -> Iterator[Mark]:
    """Three guesses against the answer, as in the rule sheet's example."""
    variants = frame.event.settings.variants
    guesses = GUESSES[variants.guess.value]
    axis = Axis([Fraction(end) for guess in guesses for end in guess[:2]], variants.scale)
    top, rest = frame.body.split_top(70, 8)
    rows, rule = rest.split_bottom(130, 12)
    field = rows.split_left(rows.width * 0.68)[0].split_left(220)[1].inset(50)

    def across(number: int) -> float:
        return field.x + field.width * axis.place(Fraction(number))

    for index, band in enumerate(rows.rows(len(NAMES), 12)):
        name, (low, high, verdict) = NAMES[index](), guesses[index]
        colour, middle = Ink.MUTED if index else Ink.BRIGHT, band.y + band.height / 2
        yield Backdrop(band, Ink.SURFACE if index else Ink.SOFT)
        yield Text(band.inset(28).split_left(180)[0], name, 60, align=LEFT)
        bar = Rect(across(low) - 14, middle - 14, across(high) - across(low) + 28, 28)
        yield Backdrop(bar, colour)
        yield Text(Rect(bar.x - 90, middle - 30, 84, 60), str(low), 44, colour, RIGHT)
        if high != low:
            yield Text(
                Rect(bar.x + bar.width + 6, middle - 30, 90, 60), str(high), 44, colour, LEFT
            )
        words = band.split_right(band.width * 0.27)[1].inset(16, 10)
        yield Text(words, verdict(), 42, colour, LEFT, wrap=True)
    yield Backdrop(Rect(across(ANSWER) - 3, rows.y - 8, 6, rows.height + 8), Ink.WARNING, 0)
    flag = Rect(across(ANSWER) - 250, top.y, 500, top.height)
    yield Text(flag, tr("The answer is {answer}", answer=ANSWER), 52, Ink.WARNING)
    yield Text(rule, rule_text.who_wins(rules_of(frame.event)), 46, wrap=True)


def _moments(frame: Frame, ante: int) -> dict[Slide, _Slide]:
    paying, calls = (_PAYS(chips=ante),) * 3, VERBS["calls"]()
    first = _Slide(tr("Before the question"), (1, 1, 1), paying, stake(frame.event, ante).who_pays)
    paid = 1
    if frame.event.settings.variants.blinds:
        deeds = (tr("acts first"), _PAYS(chips=ante // 2), _PAYS(chips=ante))
        first, paid = _Slide(tr("Before the question"), (0, 1, 1), deeds, first.lesson), 0
    opening = ((_BETS if paid else _RAISES)(chips=2 * ante), calls, calls)
    return {
        Slide.ANTES: first,
        Slide.BET: _Slide(
            QUESTION(),
            (paid + 2,) * 3,
            opening,
            tr("All write a secret guess. Then they bet on it."),
        ),
        Slide.RAISE: _Slide(
            tr("Hint: the jar is as tall as a hand."),
            (paid + 5,) * 3,
            (tr("bets {chips}, calls", chips=ante), _RAISES(chips=3 * ante), calls),
            tr("Your guess can't change, but your bet can. You may bluff, or fold."),
        ),
        Slide.ANSWER: _Slide(
            tr("After hint 2 comes the answer: {answer}", answer=ANSWER),
            (paid + 5,) * 3,
            (VERBS["checks"](),) * 3,
            tr("One last round: you know how good your guess is, and they don't."),
        ),
    }


def _pile(box: Rect, name: str, chips: int, ante: int, deed: str, ink: str = "") -> Iterator[Mark]:
    title, rest = box.inset(16, 16).split_top(70, 8)
    pile, foot = rest.split_bottom(84, 8)
    yield Text(title, name, 60, ink or Ink.TEXT)
    yield Pile(pile.inset(pile.width * 0.2), _CHIP, chips, 18)
    yield Text(foot, deed or figure(chips * ante), 52, ink or Ink.BRIGHT)
