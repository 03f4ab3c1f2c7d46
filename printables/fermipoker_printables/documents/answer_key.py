"""Every question with its hints, answer, working and source, for the host."""

from dataclasses import dataclass

from fermipoker_printables.content import Card
from fermipoker_printables.documents.card_faces import PRACTICE, card_name, numbered
from fermipoker_printables.drawing import flow
from fermipoker_printables.drawing.flow import Block
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import ACCENT, BODY, HEADING, Style
from fermipoker_printables.errors import UnprintableCharacter
from fermipoker_printables.kit import Part
from fermipoker_words.messages import tr

_INDENT = 22


@dataclass(frozen=True)
class AnswerKey(Part):
    for_reading = True

    cards: tuple[Card, ...]
    practice: Card | None = None
    deck: str = ""  # its name, where there are several

    def pages(self, paper: Paper) -> list[Page]:
        """The type is made smaller only where that saves a page."""
        return min((_pages(self, paper, size) for size in (10, 9)), key=len)


def _pages(part: AnswerKey, paper: Paper, size: float) -> list[Page]:
    width = flow.column_width(paper, 2) - _INDENT
    blocks = []
    for number, card in numbered(part.cards, part.practice):
        try:
            short = tr("P", context="one letter for the practice question")
            blocks += _entry(short if number == PRACTICE else number, card, width, size)
        except UnprintableCharacter as error:
            raise UnprintableCharacter(error.character, card_name(number)) from None
    foot = tr("For the host only. Keep it face down.")
    title = tr("Answer key: {deck}", deck=part.deck) if part.deck else tr("Answer key")
    return flow.flow(paper, title, blocks, columns=2, foot=foot)


def _entry(number: str, card: Card, width: float, size: float) -> list[Block]:
    def margin(pen: Pen, box: Box) -> None:
        pen.write(
            number, box.x - _INDENT, box.y + 6.5, HEADING if len(number) < 3 else HEADING.sized(8.5)
        )

    large, small = Style(BODY.font, size, spacing=1.2), Style(BODY.font, size - 1, spacing=1.18)
    question = flow.overlaid(flow.paragraph(card.question, large, width, 9), width, margin)
    answer = f"{card.answer} {card.answer_unit}"
    below = [flow.paragraph(answer, large.bold().inked(ACCENT), width, 1)]
    notes = (
        *((tr("Hint {number}:", number=n), hint) for n, hint in enumerate(card.hints, 1)),
        (
            tr("Working:"),
            " ".join(line if line[-1:] in ".?!" else f"{line}." for line in card.working),
        ),
        (tr("Source:"), card.source),
        (tr("Written by", context="before a name"), card.author),
    )
    below += [flow.paragraph(s, small, width, 1, lead) for lead, s in notes if s]
    return flow.together([flow.indented(block, _INDENT) for block in (question, *below)])
