"""Deals the cards of a deck on to sheets, so that the cut piles stack in order."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from fermipoker_printables.content import Card, Duplex
from fermipoker_printables.documents import double_cards, folded_cards
from fermipoker_printables.documents.card_faces import (
    STEPS,
    Face,
    Packs,
    faces,
    numbered,
    problems,
    refusal,
)
from fermipoker_printables.drawing import art, flow
from fermipoker_printables.drawing.paper import Page, Paper, cuts_for
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    ACCENT,
    BODY,
    DISPLAY,
    GREY,
    HEADING,
    LEAD,
    PALE,
    TINT,
)
from fermipoker_printables.errors import PrintError
from fermipoker_printables.kit import Kit
from fermipoker_words.messages import tr


@dataclass(frozen=True)
class Decks(Packs):
    """Cards to cut out: folded, or double-sided in a kit with `duplex`."""

    blanks: int = 0  # questions to write by hand, four blank cards each
    cover: bool = True

    def pages(self, paper: Paper) -> list[Page]:
        pile = _pile(self)
        sheets = ceil(len(pile) / len(_cells(paper)))
        backs = (False, True) if paper.duplex else (False,)
        found: list[Page] = []
        for deck in self.names if pile else ():
            own: list[Page] = [partial(_cover, self, paper, deck, sheets)] if self.cover else []
            own += [partial(_cover_back, paper, deck)] if self.cover and paper.duplex else []
            own += [
                partial(_side, paper, deck, pile, slice(sheet, None, sheets), back)
                for sheet in range(sheets)
                for back in backs
            ]
            found += [partial(_bookmarked, deck, own[0]), *own[1:]]
        return found

    def cuts_and_folds(self, paper: Paper) -> tuple[int, int]:
        cells = _cells(paper)
        sheets = ceil(len(_pile(self)) / len(cells)) * len(self.names)
        if paper.duplex:
            return cuts_for(sheets * len(cells), cells), 0
        return sheets * (len(cells) + 1), sheets

    def has_backs(self, duplex: Duplex | None) -> bool:
        return duplex is not None


def card_problems(card: Card) -> list[str]:
    """Why this question could not be printed on some paper or in some layout."""
    pile = faces("", card)
    kits = (Kit((), paper="a4"), Kit((), paper="letter"), Kit((), duplex=Duplex()))
    found = (problem for kit in kits for problem in problems(pile, _text_area(kit.sheet)))
    return list(dict.fromkeys(found))


def _pile(part: Decks) -> list[Face]:
    questions = numbered(part.cards, part.practice, part.first)
    pile = [face for number, card in questions for face in faces(number, card)]
    return pile + [Face(None, "", step) for step in STEPS] * part.blanks


def _cells(paper: Paper) -> list[Box]:
    return double_cards.cells(paper) if paper.duplex else folded_cards.cells(paper)


def _bookmarked(deck: str, page: Page, pen: Pen) -> None:
    pen.bookmark(deck, level=1)
    page(pen)


def _side(paper: Paper, deck: str, pile: list[Face], dealt: slice, back: bool, pen: Pen) -> None:
    # One place on the sheet holds consecutive cards, sheet after sheet.
    placed = list(zip(_cells(paper), pile[dealt], strict=False))
    try:
        if not paper.duplex:
            folded_cards.draw_sheet(pen, paper, deck, placed)
        elif back:
            double_cards.draw_back(pen, paper, paper.duplex, placed)
        else:
            double_cards.draw_front(pen, paper, paper.duplex, deck, placed)
    except PrintError as error:
        raise PrintError(refusal(problems(pile, _text_area(paper))) or str(error)) from None


def _text_area(paper: Paper) -> Box:
    area = double_cards.text_area if paper.duplex else folded_cards.text_area
    return area(_cells(paper)[0])


def _cover(part: Decks, paper: Paper, deck: str, sheets: int, pen: Pen) -> None:
    body = paper.body
    paper.frame(pen, tr("Question cards"), folio=part.edition_text)
    pen.fill(deck, body.band(24, 60), DISPLAY, "centre")
    contents = (
        part.span,
        tr("a practice question") if part.practice else "",
        tr("{count} blank question", "{count} blank questions", count=part.blanks)
        if part.blanks
        else "",
    )
    summary = " · ".join(
        filter(None, (*contents, tr("{count} sheet", "{count} sheets", count=sheets)))
    )
    pen.write(summary, body.centre, body.y + 98, LEAD.inked(GREY), "centre", body.width)
    warning = tr("Playing too? The answers are under this sheet. Ask someone else to do step 1.")
    if paper.duplex:
        warning = tr("Playing too? The text is on the undersides. Keep the labels facing up.")
    pen.write(warning, body.centre, body.y + 122, BODY.bold(), "centre", body.width)

    steps = double_cards.INSTRUCTIONS if paper.duplex else folded_cards.INSTRUCTIONS
    box = body.inset(30, 0)
    blocks = [flow.heading(tr("Making the deck"), box.width)]
    blocks += flow.numbered(steps, LEAD, box.width, 7)
    use = tr(
        "Take one card at a time from the top, read it aloud and leave it open for all to see."
    )
    blocks += [flow.heading(tr("At the table"), box.width), flow.paragraph(use, LEAD, box.width, 7)]
    top = min(body.y + 424, body.bottom - flow.height_of(blocks))
    flow.draw_down(pen, blocks, box.x, top)
    height = top - body.y - 176  # what the words leave
    width = height * paper.width / paper.height
    _diagram(pen, paper, Box(body.centre - width / 2, body.y + 152, width, height))


def _cover_back(paper: Paper, deck: str, pen: Pen) -> None:
    """What a host sees who has picked the pile up the wrong way round."""
    paper.frame(pen, tr("Question cards"))
    pen.fill(deck, paper.body.band(24, 60), DISPLAY, "centre")
    turn = tr("This side of the pile has the questions. Turn it over before you go on.")
    pen.fill(turn, paper.body.band(90, 40), LEAD, "centre")


def _diagram(pen: Pen, paper: Paper, sheet: Box) -> None:
    """A sheet in small, with its piles numbered in the order of stacking."""
    scale = sheet.width / paper.width
    for number, cell in enumerate(_cells(paper), 1):
        x, y = sheet.x + cell.x * scale, sheet.y + cell.y * scale
        small = Box(x, y, cell.width * scale, cell.height * scale)
        pen.box(small, TINT, PALE)
        centre = small.centre if paper.duplex else x + folded_cards.TAB * scale / 2
        pen.write(str(number), centre, small.middle, HEADING, "centre")
    if not paper.duplex:
        tab, fold = (sheet.x + x * scale for x in (folded_cards.TAB, folded_cards.fold(paper)))
        flap = Box(fold, sheet.y, sheet.right - fold, sheet.height)
        art.veil(pen, flap.inset(3, 12), heavy=False)
        pen.line((tab, sheet.y), (tab, sheet.bottom), ACCENT, 1.5)
        pen.line((fold, sheet.y - 8), (fold, sheet.bottom + 8), GREY, 1, (4, 3))
        beside = Box(sheet.right + 8, sheet.y, paper.body.right - sheet.right - 8, sheet.height)
        pen.fill(tr("← fold this edge to the line"), beside, BODY.inked(GREY))
    pen.box(sheet, stroke=GREY)
