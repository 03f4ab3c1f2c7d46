"""The guide, the list of shortcuts and the About box."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from fermipoker import __version__
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker_resources import HELP


def show_guide(parent: QWidget) -> None:
    _show(parent, "How an evening goes", "guide")


def show_shortcuts(parent: QWidget) -> None:
    _show(parent, "Keyboard shortcuts", "shortcuts")


def show_about(parent: QWidget) -> None:
    _show(parent, f"Fermi Poker {__version__}", "about")


def _show(parent: QWidget, title: str, page: str) -> None:
    text = QTextBrowser(openExternalLinks=True)
    text.setAccessibleName(title)
    text.document().setDocumentMargin(16)
    text.setMarkdown((HELP / f"{page}.md").read_text(encoding="utf-8"))
    dialog = Dialog(parent, title)
    dialog.fill((text, 1))
    dialog.resize(680, 620)
    dialog.open()
