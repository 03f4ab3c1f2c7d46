"""The guide, the list of shortcuts and the About box."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from fermipoker.gui.widgets.dialog import Dialog
from fermipoker_resources import HELP


def show_help(parent: QWidget, title: str, page: str) -> None:
    text = QTextBrowser(openExternalLinks=True)
    text.setAccessibleName(title)
    text.document().setDocumentMargin(16)
    text.setMarkdown((HELP / f"{page}.md").read_text(encoding="utf-8"))
    dialog = Dialog(parent, title)
    dialog.fill((text, 1))
    dialog.resize(680, 620)
    dialog.open()
