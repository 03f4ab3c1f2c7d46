"""Counts the pages of a kit and makes one PDF of it. Safe to call from any thread."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from math import ceil

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from fermipoker_printables.drawing import fonts
from fermipoker_printables.drawing.paper import Page, blank
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.errors import Cancelled, PrintError
from fermipoker_printables.kit import Kit, Part
from fermipoker_words.active import speaking
from fermipoker_words.locales import ENGLISH
from fermipoker_words.messages import Message, tr

rl_config.useA85 = 0  # writing streams as ASCII takes a quarter of the time, and of the file
_COPIES_DRAWN = 2  # a page that comes more often is stored once


@dataclass(frozen=True)
class Count:
    title: Message
    pages: int  # in the PDF
    sheets: int  # of paper
    cuts: int = 0
    folds: int = 0


def count(kit: Kit) -> list[Count]:
    """One count for each part, without drawing anything. May raise PrintError."""
    with speaking(kit.locale):
        return [_count(kit, part, pages) for part, pages in _planned(kit)]


def render(
    kit: Kit,
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> bytes:
    """`progress` is told the pages done and their total; `cancelled` is asked as often."""
    with speaking(kit.locale):
        return _render(kit, progress, cancelled)


def _render(
    kit: Kit, progress: Callable[[int, int], object], cancelled: Callable[[], bool]
) -> bytes:
    planned = []
    for each in _planned(kit):
        _stop_if(cancelled)
        planned.append(each)
    total = sum(len(pages) for _, pages in planned)
    if not total:
        raise PrintError(tr("There is nothing to print."))
    pdf = BytesIO()
    canvas = _canvas(kit, pdf)
    pen = Pen(canvas)
    whole = kit.sheet.whole
    for part, pages in planned:
        if pages:
            pen.bookmark(part.title(), level=0)
        copies = Counter(pages)
        for page in pages:
            _stop_if(cancelled)
            canvas.translate(0, whole.height)
            if copies[page] > _COPIES_DRAWN:
                pen.stamp(page, whole, partial(_on_whole_sheet, page))
            else:
                page(pen)
            canvas.showPage()
            progress(canvas.getPageNumber() - 1, total)
    with fonts.LOCK:
        canvas.save()
    _stop_if(cancelled)
    return pdf.getvalue()


def _on_whole_sheet(page: Page, pen: Pen, _: Box) -> None:
    page(pen)


def _stop_if(cancelled: Callable[[], bool]) -> None:
    if cancelled():
        raise Cancelled


def _count(kit: Kit, part: Part, pages: list[Page]) -> Count:
    sheets = ceil(len(pages) / (2 if kit.double_sided else 1))
    cuts, folds = part.cuts_and_folds(kit.sheet)
    return Count(part.title, len(pages), sheets, cuts * part.copies, folds * part.copies)


def _planned(kit: Kit) -> Iterator[tuple[Part, list[Page]]]:
    """Each part with the pages of all its copies."""
    for number, part in enumerate(kit.parts, 1):
        pages = part.pages(kit.sheet)
        if kit.double_sided and not part.has_backs(kit.duplex):
            pages = _with_backs(kit, part, pages)
        pages = pages * part.copies
        if number == len(kit.parts) and pages[-1:] == [blank]:
            pages.pop()
        yield part, pages


def _with_backs(kit: Kit, part: Part, pages: list[Page]) -> list[Page]:
    """One copy on whole sheets. What is cut, stood up or pinned up gets blank backs."""
    if not part.for_reading:
        return [side for page in pages for side in (page, blank)]
    if len(pages) % 2 == 0:
        return pages
    return [*pages, kit.back.pages(kit.sheet)[0] if kit.back else blank]


def _canvas(kit: Kit, pdf: BytesIO) -> Canvas:
    paper = kit.sheet
    # Left to itself, ReportLab starts in Helvetica, which it does not embed.
    first_font = fonts.load(fonts.REGULAR).name
    size, tag = (paper.width, paper.height), "en-GB" if kit.locale == ENGLISH else str(kit.locale)
    canvas = Canvas(pdf, size, initialFontName=first_font, lang=tag)  # type: ignore[arg-type]
    subject = kit.title()
    canvas.setTitle(f"{paper.event}: {subject}")
    canvas.setAuthor("")
    canvas.setSubject(subject)
    canvas.setCreator("Fermi Poker")
    canvas.setViewerPreference("PrintScaling", "None")
    flip = f"DuplexFlip{paper.duplex.flip.title()}Edge" if paper.duplex else "DuplexFlipLongEdge"
    canvas.setViewerPreference("Duplex", flip if kit.double_sided else "Simplex")
    return canvas
