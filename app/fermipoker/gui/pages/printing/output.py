"""Makes a kit in the background, and saves it or sends it to a printer."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from fermipoker.desk.commands.printing import DECK_CHANGED, MarkPrinted
from fermipoker.exchange.writing import write_whole
from fermipoker.gui.pages.printing.printer import (
    PageImage,
    check_sides,
    draw_pages,
    has_no_dialog,
    printer_for,
    send_pages,
)
from fermipoker.gui.session import EventSession
from fermipoker.gui.threads import Job
from fermipoker.gui.widgets.controls import button
from fermipoker.gui.widgets.dialog import file_to_save
from fermipoker.gui.widgets.layout import row
from fermipoker.gui.widgets.text import label
from fermipoker.paper.pdf_job import pdf_of, protect
from fermipoker.refusal import Refusal
from fermipoker_printables.kit import Kit
from fermipoker_words.messages import Message, tr

Task = Callable[[Callable[[int, int], object], Callable[[], bool]], object]

_NO_PRINTER = Message(
    "No printer is installed on this computer. Press Save as PDF, and print the file elsewhere."
)
# What is being done: before the first page, and then page by page.
_MAKING = Message("Making the pages…"), Message("Making page {page} of {total}")
_DRAWING = Message("Drawing the pages…"), Message("Drawing page {page} of {total}")
_SENDING = Message("Sending the pages…"), Message("Sending page {page} of {total}")


class PrintJob(Struct, frozen=True):
    record: MarkPrinted
    stored: list[str]  # the fingerprints of the event's decks when the job began


class PrintOutput(QWidget):
    """Shows its progress, and only while it is at work."""

    switched = Signal()  # `busy` or `problem` has changed

    def __init__(self, session: EventSession) -> None:
        super().__init__()
        self._session = session
        self.busy, self.problem = False, ""
        self._doing = _MAKING[1]
        self._job = Job(self, self._finish, self._stop, self._progress)
        session.closing.connect(self._job.cancel)
        self._status, self._bar = label(role="muted"), QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setFixedWidth(220)
        self._way_out = button(tr("Cancel"), self._cancel)
        self.setLayout(row(self._status, self._bar, self._way_out, gap=12))
        self.hide()

    def save(self, kit: Kit, name: str, job: PrintJob) -> None:
        event = self._session.desk.file.path
        path = file_to_save(self, tr("Save as PDF"), f"{event.stem} {name}.pdf", "PDF (*.pdf)")
        if path and self._is_free(path):
            self._start(_MAKING, partial(pdf_of, kit), partial(self._write, path, kit, job))

    def print(self, kit: Kit, job: PrintJob) -> None:
        if has_no_dialog():
            self._stop(_NO_PRINTER())
            return
        self._start(_MAKING, partial(pdf_of, kit), partial(self._choose_printer, kit, job))

    def _write(self, path: Path, kit: Kit, job: PrintJob, pdf: bytes) -> None:
        if self._session.attempt(lambda: write_whole(path, pdf)):
            saved = (
                Message("Saved {name}. Print it on both sides, at actual size.")
                if kit.double_sided
                else Message("Saved {name}. Print it on one side, at actual size.")
            )
            self._done(job, saved(name=path.name))

    def _choose_printer(self, kit: Kit, job: PrintJob, pdf: bytes) -> None:
        printer = printer_for(kit)
        dialog = QPrintDialog(printer, self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintSelection, False)
        dialog.finished.connect(partial(self._draw, printer, kit, job, pdf))
        QDialog.open(dialog)  # its own `open` insists on a receiver and a slot

    def _draw(self, printer: QPrinter, kit: Kit, job: PrintJob, pdf: bytes, accepted: int) -> None:
        if not (accepted and self._is_free(Path(printer.outputFileName()))):
            return
        try:
            check_sides(printer, kit)
            if sys.platform == "darwin":
                # "Open in Preview" looks for its file as soon as this slot has returned.
                pages = draw_pages(printer, pdf, lambda *_: None, lambda: False)
                send_pages(printer, pages, lambda *_: None)
                self._done(job, tr("Sent to the printer."))
            else:
                task = partial(draw_pages, printer, pdf)
                self._start(_DRAWING, task, partial(self._send, printer, job))
        except Refusal as refusal:
            self._stop(str(refusal))

    def _send(self, printer: QPrinter, job: PrintJob, pages: list[PageImage]) -> None:
        self._start(
            _SENDING,
            lambda progress, _: send_pages(printer, pages, progress),
            lambda _: self._done(job, tr("Sent to the printer.")),
        )
        self._way_out.hide()

    def _is_free(self, path: Path) -> bool:
        return self._session.attempt(lambda: protect([self._session.desk.file.path], path))

    def _done(self, job: PrintJob, news: str) -> None:
        stored = [deck.fingerprint for deck in self._session.state.decks]
        if (job.record.decks or job.record.dealt) and job.stored != stored:
            self._stop(DECK_CHANGED())
        elif self._session.do(job.record):
            self._session.told.emit(news)

    def _start(
        self, doing: tuple[Message, Message], task: Task, then: Callable[[Any], None]
    ) -> None:
        beginning, self._doing = doing
        self._status.setText(beginning())
        self._bar.setRange(0, 0)
        self._way_out.show()
        self._job.watch(lambda report, stop: partial(then, task(lambda *at: report(at), stop)))
        self._switch(busy=True)

    def _progress(self, pages: tuple[int, int]) -> None:
        done, total = pages
        self._status.setText(self._doing(page=done, total=total))
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _finish(self, go_on: Callable[[], None]) -> None:
        self._stop()
        go_on()

    def _cancel(self) -> None:
        self._stop()
        self._session.told.emit(tr("Cancelled."))

    def _stop(self, problem: str = "") -> None:
        self._job.cancel()
        self._switch(busy=False, problem=problem)

    def _switch(self, *, busy: bool, problem: str = "") -> None:
        self.busy, self.problem = busy, problem
        self.setVisible(busy)
        self.switched.emit()
