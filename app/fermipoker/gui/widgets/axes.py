"""The grid of a chart of players against minutes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from fermipoker.gui import theme

_STEPS = (1, 2, 5, 10, 15, 20, 30, 60, 100, 200, 500, 1000, 2000, 5000)


class Axes:
    def __init__(self, room: QRectF, minutes: float, players: float) -> None:
        self._area = room.adjusted(38, 10, -26, -24)
        self._minutes, self._players = minutes, players

    def at(self, minute: float, players: float) -> QPointF:
        area = self._area
        x, y = area.width() * minute / self._minutes, area.height() * players / self._players
        return QPointF(area.left() + x, area.bottom() - y)

    def paint(self, painter: QPainter) -> None:
        colours, align = theme.colours(), Qt.AlignmentFlag
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(theme.SMALL))
        for players in _ticks(self._players):
            painter.setPen(QColor(colours.sunken))
            painter.drawLine(self.at(0, players), self.at(self._minutes, players))
            painter.setPen(QColor(colours.muted))
            place = QRectF(0, self.at(0, players).y() - 10, self._area.left() - 8, 20)
            painter.drawText(place, align.AlignRight | align.AlignVCenter, str(players))
        for minute in _ticks(self._minutes):
            place = QRectF(self.at(minute, 0).x() - 30, self._area.bottom() + 4, 60, 20)
            painter.drawText(place, align.AlignCenter, f"{minute} min")


def _ticks(most: float) -> range:
    step = next((step for step in _STEPS if most / step <= 5), _STEPS[-1])
    return range(0, int(most) + 1, step)
