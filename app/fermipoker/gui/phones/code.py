"""A QR code on the screen."""

import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

_BORDER = 3  # cells


class Code(QWidget):
    """Black on white in either theme, which is what cameras read best."""

    def __init__(self, name: str, size: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedSize(size, size)
        self._url, self._image = "", QImage()

    def show_url(self, url: str) -> None:
        if url == self._url:
            return
        cells = [list(row) for row in segno.make_qr(url, error="m").matrix_iter(border=_BORDER)]
        self._url, self._image = url, QImage(len(cells), len(cells), QImage.Format.Format_RGB32)
        for y, row in enumerate(cells):
            for x, dark in enumerate(row):
                self._image.setPixelColor(x, y, QColor("black" if dark else "white"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        side = self.width() - self.width() % self._image.width()  # whole pixels to a cell
        margin = (self.width() - side) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            painter.drawImage(QRect(margin, margin, side, side), self._image)
