"""Sends the pages of a PDF to a printer, at their actual size."""

from collections.abc import Callable

from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from fermipoker.gui.printing.pdf_file import PdfFile
from fermipoker.refusal import Refusal
from fermipoker_printables.kit import Kit

_DOTS_A_POINT = 300 / 72
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_FLIPS = {"long": QPrinter.DuplexMode.DuplexLongSide, "short": QPrinter.DuplexMode.DuplexShortSide}


def printer_for(kit: Kit) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(kit.event)
    printer.setPageSize(QPageSize(_SIZES[kit.paper]))
    printer.setPageMargins(QMarginsF())
    flip = _FLIPS[kit.duplex.flip if kit.duplex else "long"]
    printer.setDuplex(flip if kit.double_sided else QPrinter.DuplexMode.DuplexNone)
    return printer


def print_pages(
    printer: QPrinter,
    pdf: bytes,
    progress: Callable[[int, int], object],
    cancelled: Callable[[], bool],
) -> None:
    """On any thread. The pages are those that the print dialog has left in `printer`."""
    file, painter = PdfFile(), QPainter()
    try:
        file.hold(pdf)
        _check_paper(printer, file.pagePointSize(0))
        pages = _chosen_pages(printer, file.pageCount())
        printer.setFullPage(True)
        if not painter.begin(printer):
            raise Refusal("The printer did not take the job. Check it, or use Save as PDF.")
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for done, page in enumerate(pages):
            if cancelled():
                printer.abort()
                return
            if done and not printer.newPage():
                raise Refusal(f"The printer stopped at page {page + 1:,}.")
            _draw(painter, file, page, printer.resolution() / 72)
            progress(done + 1, len(pages))
    finally:
        if painter.isActive():
            painter.end()
        file.discard()


def _check_paper(printer: QPrinter, size: QSizeF) -> None:
    """Other paper would cut the pages off, and put the backs of the cards out of line."""
    loaded = printer.pageLayout().fullRectPoints()
    if abs(loaded.width() - size.width()) + abs(loaded.height() - size.height()) > 6:
        wanted = QPageSize(size, QPageSize.Unit.Point).name()
        raise Refusal(
            f"Nothing was printed: the pages are made for upright {wanted}, and the printer is "
            "set to other paper. Change one of the two."
        )


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if not pages:
        raise Refusal(f"Nothing was printed: the last page is {count:,}.")
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def _draw(painter: QPainter, pdf: QPdfDocument, page: int, scale: float) -> None:
    size = pdf.pagePointSize(page)
    # On white, because transparency makes printers slow.
    picture = QImage((size * _DOTS_A_POINT).toSize(), QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as sheet:
        sheet.drawImage(0, 0, pdf.render(page, picture.size()))
    painter.drawImage(QRectF(0, 0, size.width() * scale, size.height() * scale), picture)
