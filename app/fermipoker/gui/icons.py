"""The line icons, sharp at any pixel density."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from fermipoker_resources import ICONS

_GREY = "#75827f"  # as drawn: it stands out on light and on dark


@cache
def icon(name: str, colour: str = _GREY) -> QIcon:
    if colour == _GREY:
        return QIcon(str(ICONS / f"{name}.svg"))
    drawing = (ICONS / f"{name}.svg").read_text(encoding="utf-8").replace(_GREY, colour)
    renderer, result = QSvgRenderer(drawing.encode()), QIcon()
    for size in (18, 36, 72):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        result.addPixmap(pixmap)
        result.addPixmap(icon(name).pixmap(size, QIcon.Mode.Disabled), QIcon.Mode.Disabled)
    return result
