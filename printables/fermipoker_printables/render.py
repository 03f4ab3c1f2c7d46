"""Counts the pages of a kit and makes one PDF of it. Safe to call from any thread."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from fermipoker_printables.documents.catalogue import DOCUMENTS
from fermipoker_printables.drawing import fonts
from fermipoker_printables.drawing.paper import Page, Paper, blank
from fermipoker_printables.drawing.pen import Pen
from fermipoker_printables.errors import Cancelled, PrintError
from fermipoker_printables.kit import Kit, Part


@dataclass(frozen=True)
class Count:
    title: str
    pages: int  # in the PDF, blank backs included
    sheets: int  # of paper


def count(kit: Kit) -> list[Count]:
    """One count for each part, without drawing anything. May raise PrintError."""
    return [_count(kit, part, _pages(kit, part)) for part in kit.parts]


def render(
    kit: Kit,
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> bytes:
    """`progress` is told the pages done and their total; `cancelled` is asked as often."""
    planned = []
    for part in kit.parts:
        _stop_if(cancelled)
        planned.append((part, _pages(kit, part)))
    total = sum(len(pages) for _, pages in planned)
    if not total:
        raise PrintError("There is nothing to print.")
    pdf = BytesIO()
    canvas = _canvas(kit, pdf)
    pen = Pen(canvas)
    height = Paper.of(kit).height
    for part, pages in planned:
        if pages:
            pen.bookmark(_title(part), level=0)
        for page in pages:
            _stop_if(cancelled)
            canvas.translate(0, height)
            page(pen)
            canvas.showPage()
            progress(canvas.getPageNumber() - 1, total)
    with fonts.LOCK:
        canvas.save()
    _stop_if(cancelled)
    return pdf.getvalue()


def _stop_if(cancelled: Callable[[], bool]) -> None:
    if cancelled():
        raise Cancelled


def _title(part: Part) -> str:
    return DOCUMENTS[type(part)][0]


def _count(kit: Kit, part: Part, pages: list[Page]) -> Count:
    return Count(_title(part), len(pages), len(pages) // (2 if kit.double_sided else 1))


def _pages(kit: Kit, part: Part) -> list[Page]:
    pages = DOCUMENTS[type(part)][1](part, Paper.of(kit))
    if kit.double_sided and not kit.has_backs(part):
        # These are pinned up, cut or handed out singly, so each keeps a sheet to itself.
        return [side for page in pages for side in (page, blank)]
    return pages


def _canvas(kit: Kit, pdf: BytesIO) -> Canvas:
    paper = Paper.of(kit)
    # Left to itself, ReportLab starts in Helvetica, which it does not embed.
    first_font = fonts.load(fonts.REGULAR).name
    canvas = Canvas(pdf, (paper.width, paper.height), initialFontName=first_font, lang="en-GB")  # type: ignore[arg-type]
    subject = _title(kit.parts[0]) if len(kit.parts) == 1 else "Print kit"
    canvas.setTitle(f"{paper.event}: {subject}")
    canvas.setAuthor("")
    canvas.setSubject(subject)
    canvas.setCreator("Fermi Poker")
    canvas.setViewerPreference("PrintScaling", "None")
    flip = f"DuplexFlip{paper.duplex.flip.title()}Edge" if paper.duplex else "DuplexFlipLongEdge"
    canvas.setViewerPreference("Duplex", flip if kit.double_sided else "Simplex")
    return canvas
