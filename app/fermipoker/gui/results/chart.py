"""A chart of how many players were left as the evening went on."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF

from fermipoker.gui import theme
from fermipoker.gui.link import Link
from fermipoker.gui.widgets.live import View

_STEPS = (1, 2, 5, 10, 15, 20, 30, 60, 100, 200, 500, 1000, 2000, 5000)


class FieldChart(View):
    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.setAccessibleName("Chart of the players left over time")
        self.setMinimumHeight(170)
        self._points: list[tuple[float, int]] = []

    def refresh(self) -> None:
        event, latest = self.link.state, 0.0
        self._points = []
        if event.field_over_time:
            for second, players in [*event.field_over_time, (event.clock.second, event.playing)]:
                latest = max(latest, second / 60)  # the clock may have been set back
                self._points.append((latest, players))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(theme.SMALL))
            painter.setPen(QColor(theme.colours().muted))
            if self._points:
                self._paint(painter, QRectF(self.rect()).adjusted(38, 10, -26, -24))
            else:
                empty = "The chart begins when the clock starts."
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, empty)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours()
        minutes, most = max(5.0, self._points[-1][0]), max(count for _, count in self._points)

        def at(minute: float, players: float) -> QPointF:
            x, y = area.width() * minute / minutes, area.height() * players / most
            return QPointF(area.left() + x, area.bottom() - y)

        for players in _ticks(most):
            painter.setPen(QColor(colours.sunken))
            painter.drawLine(at(0, players), at(minutes, players))
            painter.setPen(QColor(colours.muted))
            place = QRectF(0, at(0, players).y() - 10, area.left() - 8, 20)
            painter.drawText(
                place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, str(players)
            )
        for mark in _ticks(minutes):
            place = QRectF(at(mark, 0).x() - 30, area.bottom() + 4, 60, 20)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, f"{mark} min")
        line = [at(*self._points[0])]
        for (_, before), (minute, players) in pairwise(self._points):
            line += [at(minute, before), at(minute, players)]
        shade = QColor(colours.accent)
        shade.setAlpha(50)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawPolygon(
            QPolygonF([at(self._points[0][0], 0), *line, at(self._points[-1][0], 0)])
        )
        painter.setPen(QPen(QColor(colours.accent_text), 2))
        painter.drawPolyline(QPolygonF(line))


def _ticks(most: float) -> range:
    step = next((step for step in _STEPS if most / step <= 5), _STEPS[-1])
    return range(0, int(most) + 1, step)
