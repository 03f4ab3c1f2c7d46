"""What both imports share: taking a drop or a paste, and naming the sheet or the encoding."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from fermipoker.exchange.reading import NOT_UNICODE, Source
from fermipoker.gui.widgets.controls import DropDown
from fermipoker.gui.widgets.layout import form
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker_words.messages import Message, tr

_ENCODINGS = {
    "": Message("As guessed"),
    "cp1252": Message("Western European"),
    "cp1250": Message("Central European"),
    "iso8859_2": Message("Central European (ISO)"),
    "cp1251": Message("Cyrillic"),
    "koi8_r": Message("Cyrillic (KOI8)"),
    "cp1257": Message("Baltic"),
    "cp1253": Message("Greek"),
    "cp1254": Message("Turkish"),
    "cp1255": Message("Hebrew"),
    "cp1256": Message("Arabic"),
    "cp874": Message("Thai"),
    "cp1258": Message("Vietnamese"),
    "gb18030": Message("Chinese, simplified"),
    "cp950": Message("Chinese, traditional"),
    "cp932": Message("Japanese"),
    "cp949": Message("Korean"),
    "mac_roman": Message("Western (Macintosh)"),
    "cp850": Message("Western (MS-DOS)"),
}


def source_in(data: QMimeData | None) -> Source:
    if data and data.hasUrls() and data.urls()[0].isLocalFile():
        return Path(data.urls()[0].toLocalFile())
    return data.text() if data else ""


class ImportingPage(LiveWidget):
    """Once it accepts drops, it gives each file or text to `take`."""

    def take(self, source: Source) -> None:
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(source_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(source_in(event.mimeData()))


class FileChoices(QWidget):
    """It stays hidden until a file needs one of the two. Either is empty until it is chosen."""

    changed = Signal()

    def __init__(self, any_sheet: str) -> None:
        """`any_sheet` says what is read while no sheet is chosen."""
        super().__init__()
        self._any_sheet = {"": any_sheet}
        self.sheet, self.encoding = DropDown(self._any_sheet), DropDown(_ENCODINGS)
        sheet = tr("Sheet", context="of a workbook")
        self._form = form((sheet, self.sheet), (tr("Encoding"), self.encoding))
        self.setLayout(self._form)
        for choice in (self.sheet, self.encoding):
            self._form.setRowVisible(choice, False)
            choice.currentIndexChanged.connect(self.changed)
        self.hide()

    @property
    def chosen(self) -> tuple[str, str]:
        return self.sheet.chosen, self.encoding.chosen

    def offer(self, sheets: Sequence[str], notes: Sequence[str]) -> None:
        """Takes what a reader has found in the file, and said of it."""
        if len(sheets) > 1:
            self.sheet.offer(self._any_sheet | {name: name for name in sheets}, self.sheet.chosen)
            self._reveal(self.sheet)
        if NOT_UNICODE() in notes:
            self._reveal(self.encoding)

    def offer_encodings_for(self, refused: Source) -> None:
        """In the wrong encoding, not even a file's headings may be known."""
        if isinstance(refused, Path) and refused.suffix.lower() not in (".xlsx", ".ods"):
            self._reveal(self.encoding)

    def _reveal(self, choice: QWidget) -> None:
        self._form.setRowVisible(choice, True)
        self.show()
