"""The cover of a table's question sheets: it hides them, and says how to use them."""

from functools import partial
from math import cos, pi, sin

from fermipoker_printables.documents.card_faces import Packs
from fermipoker_printables.drawing import art, flow
from fermipoker_printables.drawing.paper import Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, DISPLAY, HEADING, INK, LEAD, MM, WHITE
from fermipoker_words.active import cache_by_locale
from fermipoker_words.messages import Message, tr

# As near to the edge as most printers reach, for the next step waits just under it.
_EDGE = 4.5 * MM
_ON_WHITE, _ON_DARK = "#6fb0aa", "#06403b"
_WIDTH, _SMALL = 360, BODY.bold().inked(WHITE)  # of the panel
_STEPS = (
    Message("Leave this cover lying on the pack, and hold it down lightly."),
    Message(
        "Slide sheet 1 out at the top, as far as the next black line. Read aloud, and do what "
        "the stop sign says. Stripes mean that you have pulled too far."
    ),
    Message("After the showdown, slide on: under the answer is a way to work it out."),
    Message(
        "Told to skip? Slide on, without reading, to the shaded bar with that question’s number."
    ),
)
_ORDER = Message(
    "Sheet 1 is under this cover, or else at the very bottom. The top edges name the sheets’ "
    "table: if it is another, swap the covers."
)
_HOST = Message(
    "Host: lift only the top edge of the pile, and part it above each dark bar. This table gets "
    "{count} sheet under its cover. One cover is left over.",
    "Host: lift only the top edge of the pile, and part it above each dark bar. This table gets "
    "{count} sheets under its cover. One cover is left over.",
)


def draw(part: Packs, paper: Paper, name: str, sheets: int, pen: Pen) -> None:
    """Draws a cover. It is patterned all over, since type shows through any flat colour."""
    area = paper.whole.inset(_EDGE, _EDGE)
    art.scramble(pen, area, _ON_WHITE)
    bar = area.band(0, 12 * MM)
    _dark(pen, bar)
    white = HEADING.inked(WHITE)
    slide = tr("Slide the sheets out here")
    pen.write(f"↑  {slide}  ↑", bar.centre, bar.middle + 1, white, "centre", bar.width - 300)
    pen.fill(name, Box(bar.x + 16, bar.y + 2, 130, bar.height - 2), white)
    _panel(part, paper, name, sheets, pen)


def stop_sign(pen: Pen, box: Box) -> None:
    turns = (pi / 8 + side * pi / 4 for side in range(8))
    radius = box.width / 2
    pen.polygon([(radius + radius * cos(t), radius + radius * sin(t)) for t in turns], INK)
    pen.rule(radius * 0.45, radius, radius * 1.1, WHITE, radius * 0.36)


def _dark(pen: Pen, box: Box) -> None:
    pen.box(box, ACCENT)
    art.scramble(pen, box, _ON_DARK)


def _panel(part: Packs, paper: Paper, name: str, sheets: int, pen: Pen) -> None:
    blocks = _instructions(sheets)
    panel = Box((paper.width - _WIDTH) / 2 - 20, 230, _WIDTH + 40, flow.height_of(blocks) + 122)
    pen.stamp(("cover", sheets), panel, partial(_plate, blocks))
    title = Box(panel.x + 90, panel.y + 12, _WIDTH - 70, 50)
    pen.fill(name, title, DISPLAY.inked(WHITE))
    about = " · ".join(filter(None, (part.span, part.edition_text)))
    pen.fill(about, title.band(46, 22), _SMALL)


@cache_by_locale
def _instructions(sheets: int) -> list[flow.Block]:
    lead, notes = LEAD.bold().inked(WHITE), (_ORDER(), _HOST(count=sheets))
    blocks = flow.numbered(_STEPS, lead, _WIDTH, 6)
    return blocks + [flow.paragraph(note, _SMALL, _WIDTH, 7) for note in notes]


def _plate(blocks: list[flow.Block], pen: Pen, panel: Box) -> None:
    _dark(pen, panel)
    inside = panel.inset(20, 16)
    pen.disc(inside.x + 27, inside.y + 29, 29, WHITE)
    art.mark(pen, inside.x + 27, inside.y + 29, 27)
    pen.rule(inside.x, inside.y + 74, _WIDTH, WHITE, 0.8)
    flow.draw_down(pen, blocks, inside.x, inside.y + 86)
