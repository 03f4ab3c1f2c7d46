"""One document at a time, as it will look on paper."""

from PySide6.QtCore import QEvent, QMargins, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from fermipoker.gui import theme
from fermipoker.gui.pages.printing.pdf_file import PdfFile
from fermipoker.gui.threads import Job
from fermipoker.gui.widgets.controls import DropDown, button
from fermipoker.gui.widgets.layout import STRETCH, column, row
from fermipoker.gui.widgets.text import label, say
from fermipoker.paper.documents import Document
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.paper.titles import TITLES
from fermipoker.refusal import Refusal
from fermipoker_printables.kit import Kit
from fermipoker_words.messages import tr


class _Pages(QPdfView):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own view does not show when it has the focus."""
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(QColor(theme.colours().accent_text), 4))
                painter.drawRect(self.viewport().rect())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.viewport().update()
        return super().event(event)


class PdfPreview(QWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._kit: Kit | None = None
        self._secret = False
        self._offered = [Document.RULES]
        self._chooser = DropDown({Document.RULES: ""}, name=tr("Document to preview"))
        self._chooser.setMaxVisibleItems(len(TITLES))
        self._chooser.setMinimumWidth(220)
        self._chooser.currentIndexChanged.connect(self.chosen)
        self._zoom = button(tr("Zoom in"), self._fit, role="quiet", picture="search")
        self._zoom.setCheckable(True)
        self._note = label(role="muted", wrap=True)
        self._message = label(role="muted", wrap=True)
        self._message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._view = _Pages(pageMode=QPdfView.PageMode.MultiPage, pageSpacing=20)
        self._view.setAccessibleName(tr("Preview"))
        self._view.setFrameShape(QFrame.Shape.NoFrame)
        self._view.setDocumentMargins(QMargins(10, 10, 10, 0))
        self.pdf = PdfFile(self)
        self._view.setDocument(self.pdf)
        self._stack = QStackedWidget()
        self._stack.addWidget(self._message)
        self._stack.addWidget(self._view)
        self._job = Job(self, self._show, self._tell)
        top = row(label(tr("Preview"), "strong"), self._chooser, STRETCH, self._zoom)
        self.setLayout(column(top, self._note, (self._stack, 1)))
        self._fit()

    @property
    def document(self) -> Document:
        return self._chooser.chosen

    def offer(self, documents: list[Document]) -> None:
        self._offered = documents
        chosen = self.document if self.document in documents else documents[0]
        with QSignalBlocker(self._chooser):
            self._chooser.offer({document: TITLES[document] for document in documents}, chosen)

    def choose(self, document: Document | None) -> None:
        if document and document in self._offered:
            with QSignalBlocker(self._chooser):
                self._chooser.choose(document)

    def keep_secrets(self, secret: bool) -> None:
        """Clears the preview as soon as the host starts playing, since it may show answers."""
        if secret and not self._secret:
            self.clear()
        self._secret = secret

    def show_kit(self, kit: Kit, note: str) -> None:
        say(self._note, note)
        if kit != self._kit:
            self._tell(tr("Making the preview…"))
            self._kit = kit
            self._job.watch(lambda _, cancelled: pdf_of(kit, cancelled=cancelled))

    def clear(self, why: str = "") -> None:
        self._job.cancel()
        self._kit = None
        say(self._note, "")
        self._tell(why)

    def _show(self, pdf: bytes) -> None:
        try:
            self.pdf.hold(pdf)
        except Refusal as refusal:
            self._tell(str(refusal))
        else:
            backdrop = QPalette()
            backdrop.setColor(QPalette.ColorRole.Dark, QColor(theme.colours().line))
            self._view.setPalette(backdrop)
            self._view.verticalScrollBar().setValue(0)
            self._stack.setCurrentWidget(self._view)

    def _tell(self, text: str) -> None:
        self._message.setText(text)
        self._stack.setCurrentWidget(self._message)
        self.pdf.discard()

    def _fit(self) -> None:
        mode = QPdfView.ZoomMode
        self._view.setZoomMode(mode.FitToWidth if self._zoom.isChecked() else mode.FitInView)
