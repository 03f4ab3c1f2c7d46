"""The line icons, sharp at any pixel density."""

from functools import cache

from PySide6.QtGui import QIcon, QPixmap

from fermipoker_resources import ICONS

_GREY = "#75827f"  # as drawn: it stands out on light and on dark


@cache
def icon(name: str, colour: str = _GREY) -> QIcon:
    path = ICONS / f"{name}.svg"
    if colour == _GREY:
        return QIcon(str(path))
    drawing, result = path.read_text(encoding="utf-8"), QIcon()
    for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, "#8a9592")):
        for size in (18, 36, 72):
            sized = drawing.replace("<svg", f'<svg width="{size}" height="{size}"')
            pixmap = QPixmap()
            pixmap.loadFromData(sized.replace(_GREY, ink).encode(), "svg")
            result.addPixmap(pixmap, mode)
    return result
