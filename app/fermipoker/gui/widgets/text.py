"""Labels and tooltips in which the user's text stays text."""

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QWidget


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: small, muted, strong, large, heading, title, display, good, warning, error."""
    result = QLabel(text, wordWrap=wrap)
    result.setProperty("textFormat", "PlainText")
    result.setProperty("role", role)
    return result


def narrow_label(role: str = "") -> QLabel:
    """A wrapping label that a long word does not widen."""
    result = label(role=role, wrap=True)
    policy = result.sizePolicy()
    policy.setHorizontalPolicy(policy.Policy.Ignored)
    result.setSizePolicy(policy)
    return result


class ElidedLabel(QLabel):
    """One line that ends in an ellipsis where it would otherwise widen the window."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, textFormat=QtCore.Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), QtCore.Qt.TextElideMode.ElideRight, self.width()
        )
        with QtGui.QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


def say(target: QLabel, text: str, role: str | None = None) -> None:
    """Sets a label that takes no room while it has nothing to say."""
    target.setText(text)
    target.setHidden(not text)
    if role is not None:
        set_role(target, role)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so ours always are, and are escaped."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")  # `html` is slow to load
    return f"<p style='white-space:pre-wrap'>{escaped}</p>" if text else ""


def caption(text: str) -> str:
    """Escapes text for buttons, tabs and menus, where a lone & would vanish."""
    return text.replace("&", "&&")
