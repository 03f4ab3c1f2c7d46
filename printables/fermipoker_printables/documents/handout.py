"""Plain sections of text: a script to read aloud, a checklist, or rules that need no pictures."""

from collections.abc import Iterator
from dataclasses import dataclass

from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.paper import CREDIT, Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ASIDE, GREY, LEAD
from fermipoker_printables.kit import Part

_MARGIN = 20  # for the boxes to tick


@dataclass(frozen=True)
class Section:
    """Whatever is empty is left out."""

    title: str
    paragraphs: tuple[str | tuple[str, str], ...]  # a pair begins with a few words in bold
    aside: str = ""  # not to be read aloud


@dataclass(frozen=True)
class Handout(Part):
    for_reading = True

    heading: str
    sections: tuple[Section, ...]
    to_tick: bool = False

    def pages(self, paper: Paper) -> list[Page]:
        """The type is made smaller only where that saves a page."""
        width, foot = paper.body.width - _MARGIN, "" if self.to_tick else CREDIT()
        layouts = (list(self._blocks(width, size)) for size in (13, 12, 11))
        return min((flow.flow(paper, self.heading, one, foot=foot) for one in layouts), key=len)

    def _blocks(self, width: float, size: float) -> Iterator[flow.Block]:
        for section in self.sections:
            if section.title:
                yield flow.heading(section.title, width, above=size + 2)
            if section.aside:
                yield flow.heading(section.aside, width, ASIDE, above=2)
            for each in filter(None, section.paragraphs):
                lead, words = ("", each) if isinstance(each, str) else each
                block = flow.paragraph(words, LEAD.sized(size), width, size / 2, lead)
                yield (
                    flow.overlaid(flow.indented(block, _MARGIN), width, _tick_box)
                    if self.to_tick
                    else block
                )


def _tick_box(pen: Pen, line: Box) -> None:
    pen.box(Box(line.x + 1, line.y + 2.5, 10, 10), stroke=GREY, radius=2)
