"""A test sheet that shows how a printer turns the paper over and how far it shifts the back."""

from functools import partial

from fermipoker_printables.content import LARGEST_OFFSET_MM, Duplex
from fermipoker_printables.documents.double_cards import behind
from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, INK, LABEL, MM, SMALL
from fermipoker_printables.kit import Part
from fermipoker_words.messages import figure, tr

_SCALE = 22 * MM  # from the centre to each scale


class AlignmentPage(Part):
    """One double-sided sheet that shows which flip edge and offset a printer needs."""

    def pages(self, paper: Paper) -> list[Page]:
        duplex = paper.duplex or Duplex()
        return [partial(_front, paper, duplex), partial(_back, paper, duplex)]

    def has_backs(self, duplex: Duplex | None) -> bool:
        return True


def _dot(paper: Paper) -> Box:
    return Box(paper.width / 2 - 72 * MM, paper.height / 2 - 36 * MM, 12 * MM, 12 * MM)


def _front(paper: Paper, duplex: Duplex, pen: Pen) -> None:
    paper.frame(pen, tr("Alignment page"))
    body = paper.body
    right, down = (figure(mm, int(mm % 1 > 0)) for mm in (duplex.right_mm, duplex.down_mm))
    steps = (
        tr("Print this sheet on both sides at actual size, flipping on the long edge.")
        if duplex.flip == "long"
        else tr("Print this sheet on both sides at actual size, flipping on the short edge."),
        tr("Turn it over and hold it up to the light, with the words on the back upright."),
        tr("The black dot should show inside the ring. If it is elsewhere, choose the other edge."),
        tr(
            "Read where the cross cuts the two scales. Add those numbers to the offsets, which "
            "are now {right} mm right and {down} mm down.",
            right=right,
            down=down,
        ),
        tr("Print again to check. Within 2 mm of zero is good enough."),
    )
    blocks = flow.numbered(steps, BODY, body.width, 6)
    flow.draw_down(pen, blocks, body.x, body.y + 6)
    x, y, reach = paper.width / 2, paper.height / 2, _SCALE + 8 * MM
    pen.line((x - reach, y), (x + reach, y), INK, 1.2)
    pen.line((x, y - reach), (x, y + reach), INK, 1.2)
    dot = _dot(paper)
    pen.disc(dot.centre, dot.middle, dot.width / 2, INK)


def _back(paper: Paper, duplex: Duplex, pen: Pen) -> None:
    ring, sheet = (behind(box, paper, duplex) for box in (_dot(paper), paper.whole))
    pen.disc(ring.centre, ring.middle, ring.width, stroke=ACCENT, weight=2)
    x, y = sheet.centre, sheet.middle
    for step in range(-LARGEST_OFFSET_MM, LARGEST_OFFSET_MM + 1):
        along, length = step * MM, 5 if step % 5 else 10
        pen.line((x + along, y - _SCALE), (x + along, y - _SCALE + length), INK, 0.4)
        pen.line((x + _SCALE, y + along), (x + _SCALE - length, y + along), INK, 0.4)
        if step % 5 == 0:
            number = str(step).replace("-", "−")
            pen.write(number, x + along, y - _SCALE - 7, SMALL.sized(7), "centre")
            pen.write(number, x + _SCALE + 4, y + along, SMALL.sized(7))
    pen.write(tr("Add to “right”, in mm"), x, y - _SCALE - 11 * MM, LABEL, "centre")
    pen.write(tr("Add to “down”, in mm"), x + _SCALE + 10 * MM, y, LABEL, room=60 * MM)
