"""Makes the keyboard behave alike in every window."""

from collections.abc import Iterator

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QWidget,
)


def move_focus(within: QWidget, forward: bool) -> bool:
    """Tab follows the layout. Qt's own order is that of creation, and loops at focus proxies."""
    stops = list(_stops(within))
    if not stops:
        return False
    here: QWidget | None = within.window().focusWidget()
    while here is not None and here not in stops:
        here = here.parentWidget()
    index = stops.index(here) if here else -1 if forward else 0
    reason = QtCore.Qt.FocusReason
    target = stops[(index + (1 if forward else -1)) % len(stops)]
    target.setFocus(reason.TabFocusReason if forward else reason.BacktabFocusReason)
    return True


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (QtCore.Qt.Key.Key_Return, QtCore.Qt.Key.Key_Enter)


def finish_typing(within: QWidget) -> None:
    """Makes the field that has the focus save its text, which a click on a button does not."""
    if focused := within.focusWidget():
        focused.clearFocus()
        focused.setFocus()


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    if isinstance(widget, QTabWidget):
        parts: list[QWidget | None] = [widget.tabBar(), widget.currentWidget()]
    elif widget.focusPolicy() & QtCore.Qt.FocusPolicy.TabFocus and not widget.isWindow():
        if not _passed_over(widget):
            yield widget
        return
    elif isinstance(widget, QScrollArea):
        parts = [widget.widget()]
    else:
        parts = list(_laid_out(widget.layout()))
    for part in filter(None, parts):
        yield from _stops(part)


def _passed_over(widget: QWidget) -> bool:
    """A group of buttons is one stop, within which the arrow keys move."""
    group = widget.group() if isinstance(widget, QAbstractButton) else None
    return bool(group and group.checkedButton() not in (None, widget) and not widget.hasFocus())


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for item in map(layout.itemAt, range(layout.count())) if layout else ():
        if item and (widget := item.widget()):
            yield widget
        elif item:
            yield from _laid_out(item.layout())


class PageKeys(QObject):
    """Watches the widget that has the focus in the main window."""

    def follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self.parent():
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.ShortcutOverride:
            # With nothing typed to take back, undo is the event's.
            key = QtGui.QKeySequence.StandardKey
            return any(map(event.matches, (key.Undo, key.Redo))) and not _is_being_typed_in(watched)
        entered = event.type() is QEvent.Type.KeyPress and event.text() == "\r"
        if entered and isinstance(watched, QPushButton):
            if not event.isAutoRepeat():
                watched.click()
            return True
        return False


def _is_being_typed_in(widget: QObject) -> bool:
    if isinstance(widget, QPlainTextEdit):
        return widget.document().isUndoAvailable() and not widget.document().isEmpty()
    return isinstance(widget, QLineEdit) and widget.isModified() and bool(widget.text())
