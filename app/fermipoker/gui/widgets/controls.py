"""Buttons, menu entries and small input fields."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QAction, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QMenu,
    QPushButton,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from fermipoker.gui.icons import icon
from fermipoker.gui.widgets.text import caption, tooltip
from fermipoker_words.messages import Message

T = TypeVar("T")


def button(
    text: str,
    pressed: Callable[[], object] | None = None,
    *,
    role: str = "",
    picture: str = "",
    tip: str = "",
) -> QPushButton:
    """Roles: primary, quiet, link, danger, fatal, step, entry. With no text, the tip names it."""
    result = QPushButton(caption(text), autoDefault=False)
    result.setProperty("role", role)
    result.setProperty("focusPolicy", "TabFocus")  # a click leaves the focus where the typing is
    if picture:
        on_dark = role in ("primary", "step")
        result.setIcon(icon(picture, "#ffffff") if on_dark else icon(picture))
        result.setIconSize(QSize(18, 18))
        result.setText(f" {result.text()}" if text else "")
    result.setToolTip(tooltip(tip))
    if not text:
        result.setAccessibleName(tip)
    if pressed:
        result.clicked.connect(lambda: pressed())
    return result


def retitle(target: QPushButton, text: str) -> None:
    target.setText(caption(text if target.icon().isNull() else f" {text}"))
    if text:
        target.setAccessibleName("")  # or one that began without words would still go by its tip


def action(
    parent: QObject, text: str, triggered: Callable[[], object], shortcut: str = ""
) -> QAction:
    """An action, which is added to `parent` if that is a widget or a menu."""
    result = QAction(caption(text), parent, autoRepeat=False)
    result.setMenuRole(QAction.MenuRole.NoRole)  # on a Mac, Qt would move "Settings" by its text
    if ";" in shortcut:
        result.setShortcuts(QtGui.QKeySequence.listFromString(shortcut))
    else:  # which spares the welcome screen the loading of QKeySequence
        result.setProperty("shortcut", shortcut)
    result.triggered.connect(lambda: triggered())
    if isinstance(parent, QWidget):
        parent.addAction(result)
    return result


def popup_menu(parent: QWidget) -> QMenu:
    """A menu for one use, which cleans up after itself."""
    menu = QMenu(parent, toolTipsVisible=True)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def drop_down(anchor: QWidget, menu: QMenu) -> None:
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))
    if anchor.hasFocus():  # opened by keyboard
        menu.setActiveAction(
            next((one for one in menu.actions() if one.isEnabled()), menu.menuAction())
        )


def menu_button(
    text: str, fill: Callable[[QMenu], object], picture: str = "down", role: str = ""
) -> QPushButton:
    """A button that drops a menu down. `fill` adds the entries each time that it opens."""

    def pressed() -> None:
        fill(menu := popup_menu(result))
        drop_down(result, menu)

    result = button(text, pressed, role=role, picture=picture)
    return result


def tick_box(text: str, ticked: bool) -> QCheckBox:
    box = QCheckBox(caption(text))
    box.setChecked(ticked)
    return box


def search_field(placeholder: str) -> QLineEdit:
    field = QLineEdit(placeholderText=placeholder, clearButtonEnabled=True)
    field.setAccessibleName(placeholder)
    field.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    return field


class LineField(QLineEdit):
    """A line of text that its owner keeps up to date, except while the user is typing in it."""

    typed = Signal(str)  # on Enter or on leaving, if the user has changed it

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self.editingFinished.connect(self._finish)

    def show_text(self, text: str) -> None:
        if not (self.hasFocus() and self.isModified()):
            self.setText(text)

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.typed.emit(self.text().strip())


class SpinBox(QSpinBox):
    """`lowest` is shown in place of the least value, as in "No limit". `name` is read aloud."""

    def __init__(
        self,
        least: int,
        most: int,
        value: int = 0,
        *,
        suffix: str = "",
        lowest: str = "",
        name: str = "",
        width: int = 0,
    ) -> None:
        super().__init__(minimum=least, maximum=most, suffix=suffix)
        self.setSpecialValueText(lowest)
        self.setAccessibleName(name)
        if width:
            self.setFixedWidth(width)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.setGroupSeparatorShown(True)
        self.setProperty("focusPolicy", "StrongFocus")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdigit() and self.text() == self.specialValueText():
            self.selectAll()  # a digit replaces the words, wherever the cursor stands in them
        super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change its numbers


class DropDown(QComboBox, Generic[T]):
    """A drop-down list of values of any type. `activated` fires only for the user's choices."""

    def __init__(
        self, options: Mapping[T, str | Message], chosen: T | None = None, name: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # its own ignores the style sheet
        self._values = list(options)
        self.addItems(list(map(str, options.values())))
        self.setProperty("focusPolicy", "StrongFocus")
        if chosen in self._values:
            self.setCurrentIndex(self._values.index(chosen))

    @property
    def chosen(self) -> T:
        return self._values[self.currentIndex()]

    def offer(self, options: Mapping[T, str | Message], chosen: T) -> None:
        """Other options in place of the present ones."""
        shown = [(value, self.itemText(n)) for n, value in enumerate(self._values)]
        if [(value, str(text)) for value, text in options.items()] != shown:
            with QtCore.QSignalBlocker(self):
                self.clear()
                self._values = list(options)
                self.addItems(list(map(str, options.values())))
        self.choose(chosen)

    def choose(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
