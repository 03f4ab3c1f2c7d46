"""Turns the logo into the icon files of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from environment import LOGO

_SIZE = 1024


def draw_icons(folder: Path) -> None:
    """Writes fermipoker.ico and fermipoker.icns, each with every size that its system asks for."""
    drawn = QImage(_SIZE, _SIZE, QImage.Format.Format_RGBA8888)
    drawn.fill(Qt.GlobalColor.transparent)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(LOGO)).render(painter)
    picture = Image.frombytes("RGBA", (_SIZE, _SIZE), bytes(drawn.constBits()))
    folder.mkdir(parents=True, exist_ok=True)
    picture.save(folder / "fermipoker.ico")
    picture.save(folder / "fermipoker.icns")
