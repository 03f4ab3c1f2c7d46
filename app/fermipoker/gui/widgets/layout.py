"""Rows, columns, cards and forms, with the program's spacing."""

from typing import TypeVar

from PySide6 import QtCore
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from fermipoker.gui.widgets.text import label

STRETCH = None
# A pair gives the item a share of the spare room. A number is a gap in pixels.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
_SCROLL_BAR = 14  # pixels
_WIDEST_SCROLLED = 700  # so that a very long name can't push the window off a small screen
_Box = TypeVar("_Box", bound=QBoxLayout)


def row(*items: Item, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def page(title: str | QLabel, beside: tuple[Item, ...], *items: Item) -> QVBoxLayout:
    """A page's title, what stands beside it, and its contents."""
    heading = label(title, "title") if isinstance(title, str) else title
    heading.setMinimumHeight(38)  # whether or not buttons stand beside it
    layout = column(row(heading, 8, *beside), *items, gap=14)
    layout.setContentsMargins(20, 16, 20, 6)
    return layout


def tab(*items: Item, gap: int = 14) -> QHBoxLayout:
    """The contents of a tab, side by side and clear of the tab bar."""
    layout = row(*items, gap=gap)
    layout.setContentsMargins(0, 14, 0, 0)
    return layout


def panel(layout: QLayout) -> QWidget:
    """A layout as a widget, to be hidden or scrolled as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Panel(QFrame):
    """Roles: card, accent, notice."""

    def __init__(self, *items: Item, role: str = "card", gap: int = 8, margin: int = 14) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.body = column(*items, gap=gap, margin=margin)
        self.setLayout(self.body)


def form(*fields: tuple[str, QWidget | QLayout], indent: int = 0) -> QFormLayout:
    """Each caption also becomes its field's accessible name. `indent` lines forms up."""
    layout = QFormLayout()
    layout.setHorizontalSpacing(16)
    layout.setVerticalSpacing(8)
    layout.setProperty("labelAlignment", "AlignLeft|AlignVCenter")
    for name, field in fields:
        if isinstance(field, QWidget):
            field.setAccessibleName(field.accessibleName() or name)
        caption = label(name)
        caption.setMinimumWidth(indent and max(indent, caption.sizeHint().width()))
        caption.setFixedHeight(33)  # level with the first line of its field
        layout.addRow(caption, field)
    return layout


class _Scrolling(QScrollArea):
    """It scrolls only up and down, so it asks for the width that its content needs."""

    def minimumSizeHint(self) -> QtCore.QSize:
        least, inner = super().minimumSizeHint(), self.widget()
        if inner:
            least.setWidth(min(inner.minimumSizeHint().width() + _SCROLL_BAR, _WIDEST_SCROLLED))
        return least

    def viewportEvent(self, event: QtCore.QEvent) -> bool:
        if event.type() == event.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = _Scrolling(widgetResizable=True)
    area.setProperty("horizontalScrollBarPolicy", "ScrollBarAlwaysOff")
    area.setProperty("focusPolicy", "NoFocus")
    area.setViewport(QWidget())  # asking for Qt's own makes PySide load every class of widget
    area.setWidget(inner := content if isinstance(content, QWidget) else QWidget())
    if isinstance(content, QLayout):  # only now, or Qt would lay it all out before its time
        inner.setLayout(content)
    inner.setAutoFillBackground(False)
    return area


def hold_width(widget: QWidget, usual: int) -> None:
    """Fixes its width, which grows only where longer words would be cut off."""
    widget.setFixedWidth(usual)
    _Widener(widget, usual)


class _Widener(QtCore.QObject):
    def __init__(self, widget: QWidget, usual: int) -> None:
        super().__init__(widget)
        self._usual = usual
        widget.installEventFilter(self)

    def eventFilter(self, widget: QtCore.QObject, event: QtCore.QEvent) -> bool:
        if event.type() in (event.Type.Show, event.Type.LayoutRequest):
            assert isinstance(widget, QWidget)
            widget.setFixedWidth(max(self._usual, widget.minimumSizeHint().width()))
        return False


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def _filled(box: _Box, items: tuple[Item, ...], gap: int, margin: int) -> _Box:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)
    return box
