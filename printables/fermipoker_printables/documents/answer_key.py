"""Every question with its hints, answer and source, for the host."""

from dataclasses import replace

from fermipoker_printables.content import Card
from fermipoker_printables.documents.card_faces import PRACTICE, numbered
from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.flow import Block
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, HEADING, INK, SMALL
from fermipoker_printables.errors import UnprintableCharacter
from fermipoker_printables.kit import AnswerKey

_INDENT = 26


def pages(part: AnswerKey, paper: Paper) -> list[Page]:
    width = flow.column_width(paper, 2) - _INDENT
    blocks = []
    for number, card in numbered(part.cards, part.practice):
        try:
            blocks += _entry("P" if number == PRACTICE else number, card, width)
        except UnprintableCharacter as error:
            place = "the practice card" if number == PRACTICE else f"card {number}"
            raise UnprintableCharacter(error.character, place) from None
    foot = "For the host only. Keep it face down."
    return flow.flow(paper, "Answer key", blocks, columns=2, foot=foot)


def _entry(number: str, card: Card, width: float) -> list[Block]:
    def margin(pen: Pen, x: float, y: float) -> None:
        pen.write(number, x, y + 6.5, HEADING if len(number) < 3 else HEADING.sized(8.5))

    question = flow.indented(flow.paragraph(card.question, BODY, width, 13), _INDENT, margin)
    below = [flow.paragraph(f"{card.answer} {card.unit}", BODY.bold().inked(ACCENT), width, 2)]
    notes = (("Hint 1.", card.hints[0]), ("Hint 2.", card.hints[1]), ("Source:", card.source))
    below += [flow.paragraph(s, SMALL.inked(INK), width, 2, lead) for lead, s in notes if s]
    blocks = [question, *(flow.indented(block, _INDENT, lambda *_: None) for block in below)]
    return [*(replace(block, keep=True) for block in blocks[:-1]), blocks[-1]]
