"""The announcement as a one-page poster."""

from fermipoker_printables.drawing import art, text
from fermipoker_printables.drawing.paper import CREDIT, Page, Paper
from fermipoker_printables.drawing.pen import Pen
from fermipoker_printables.drawing.style import ACCENT, DISPLAY, LEAD, SMALL, SUBTITLE
from fermipoker_printables.kit import Announcement


def pages(part: Announcement, paper: Paper) -> list[Page]:
    if not part.text.strip():
        return []
    first, *rest = part.text.strip().splitlines()
    box = paper.inside.inset(36, 0)
    top, below = box.band(170, 100), box.band(310, box.height - 340)
    if text.width(first, DISPLAY) > top.width:
        first = first.replace(", ", ",\n", 1)  # rather than in the middle of a date
    headline = text.fit(first, DISPLAY, top.width, top.height, "The announcement’s first line")
    style = LEAD.sized(SUBTITLE.size)
    body = text.fit("\n".join(rest), style, below.width, below.height, "The announcement")

    def page(pen: Pen) -> None:
        art.mark(pen, box.centre, box.y + 90, 68)
        pen.place(headline, top, "centre")
        art.bracket(pen, box.centre - 70, box.centre + 70, top.bottom + 12, 2, ACCENT)
        pen.disc(box.centre, top.bottom + 12, 4, ACCENT)
        pen.lines(body, below.x, below.y, "centre")
        pen.write(CREDIT, box.centre, box.bottom, SMALL, "centre")

    return [page]
