"""The announcement as a one-page poster, with when and where to be taken in at a glance."""

from dataclasses import dataclass
from functools import partial

from fermipoker_printables.announcement import details
from fermipoker_printables.drawing import art, text
from fermipoker_printables.drawing.paper import CREDIT, Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    BODY,
    DISPLAY,
    GREY,
    HEADING,
    LEAD,
    PALE,
    SMALL,
    TINT,
    TITLE,
)
from fermipoker_printables.drawing.text import Lines
from fermipoker_printables.kit import Part
from fermipoker_words.messages import tr

_CODE = 112
_FACT = 46
_LONGEST_HOOK = 160  # characters


@dataclass(frozen=True)
class Announcement(Part):
    """A poster. The text's first line is its headline; see `announcement.default_text`."""

    text: str
    day: str = ""
    hours: str = ""
    venue: str = ""
    link: str = ""  # printed as a QR code

    def pages(self, paper: Paper) -> list[Page]:
        if not self.text.strip():
            return []
        first, *rest = self.text.strip().splitlines()
        shown_apart = details(self.day, self.hours, self.venue, self.link)
        paragraphs = "\n".join(line for line in rest if line not in shown_apart).split("\n\n")
        hook, *others = [*filter(None, map(str.strip, paragraphs))] or [""]
        facts = [
            fact
            for fact in (
                (tr("Date"), self.day),
                (tr("Time", context="of day"), self.hours),
                (tr("Place", context="venue"), self.venue),
            )
            if fact[1]
        ]
        box = paper.inside.inset(14, 0)
        top = box.band(150, 120)
        height = max(len(facts) * _FACT + 24 * bool(facts), (_CODE + 66) * bool(self.link))
        glance = box.band(284, height)
        below = box.band(304 + height, box.height - 326 - height)
        if text.width(first, DISPLAY) > top.width:
            first = first.replace(", ", ",\n", 1)  # rather than in the middle of a date
        what = tr("The announcement")
        headline = text.fit(
            first, DISPLAY.sized(60), top.width, top.height, tr("The announcement’s first line")
        )
        large, small = _hook_and_body(hook, "\n\n".join(others), below, what)
        spare = (below.height - large.height - small.height) / 3

        def page(pen: Pen) -> None:
            _banner(pen, box.band(14, 124))
            pen.place(headline, top, "centre")
            if height:
                _at_a_glance(pen, glance, facts, self.link)
            pen.place(large, below.band(spare * 0.7, large.height), "centre")
            pen.place(small, below.band(spare * 1.7 + large.height, small.height), "centre")
            pen.write(CREDIT(), box.centre, box.bottom, SMALL, "centre")

        return [page]


def _hook_and_body(hook: str, rest: str, box: Box, what: str) -> tuple[Lines, Lines]:
    """A short first paragraph is what stops a passer-by, so it is set larger."""
    if len(hook) > _LONGEST_HOOK:
        hook, rest = "", f"{hook}\n\n{rest}".strip()
    large = text.fit(hook, TITLE.sized(22).inked(ACCENT), box.width, box.height * 0.35, what)
    return large, text.fit(rest, LEAD.sized(15), box.width, box.height - large.height - 24, what)


def _banner(pen: Pen, box: Box) -> None:
    """The mark as the answer, among guesses that hold it or miss."""
    for low, high, row, colour in (
        (0.0, 0.72, 0.22, PALE),
        (0.22, 0.8, 0.5, ACCENT),
        (0.3, 1.0, 0.78, PALE),
        (0.02, 0.17, 0.78, PALE),
        (0.84, 0.97, 0.22, PALE),
    ):
        left, right = (box.x + share * box.width for share in (low, high))
        art.bracket(pen, left, right, box.y + row * box.height, 3.5, colour)
    art.mark(pen, box.centre, box.middle, box.height / 2)


def _at_a_glance(pen: Pen, box: Box, facts: list[tuple[str, str]], link: str) -> None:
    pen.box(box, TINT, radius=12)
    width = box.width - 96 - (_CODE + 56 if link else 16)
    widest = max((text.width(value, TITLE) for _, value in facts), default=0) + 1
    style = TITLE.sized(max(17, TITLE.size * min(1, width / widest)))
    for index, (title, value) in enumerate(facts):
        line = Box(box.x + 88, box.middle + (index - len(facts) / 2) * _FACT, width, _FACT)
        pen.write(title, box.x + 24, line.middle + 2, HEADING.sized(15), room=60)
        pen.fill(value, line, style)
    if link:
        left = box.right - _CODE - 28 if facts else box.centre - _CODE / 2
        code = Box(left, box.y + 24, _CODE, _CODE)
        pen.box(code.inset(-14, -14), "#ffffff", radius=6)
        pen.stamp(link, code, partial(art.qr_code, url=link))
        address = link.partition("://")[2].rstrip("/") or link
        caption = address if len(address) <= 34 else tr("Scan to find out more")
        pen.fill(caption, code.inset(-24, 0).band(_CODE + 17, 22), BODY.inked(GREY), "centre")
