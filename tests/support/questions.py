"""Questions whose every secret part is easy to spot, and a search of the window for them."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QComboBox, QTableView, QWidget

from fermipoker.tournament.question import Question
from support.driving import dialog, field, shown

_PROPERTIES = (
    "text plainText toolTip statusTip whatsThis windowTitle placeholderText "
    "accessibleName accessibleDescription"
)


def secret(number, theme="Club"):
    mark = f"secret{number}x"
    return Question(
        f"How many {mark}?",
        (f"First {mark}.", f"Second {mark}."),
        Fraction(770 + number),
        unit=f"unit {mark}",
        title=f"Title {mark}",
        source=f"Source {mark}",
        theme=theme,
        topics=(mark,),
    )


def everything_in(window):
    """Every word that any widget holds, whether it is visible or not."""
    QApplication.processEvents()
    found = []
    for part in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        found += [part.property(name) for name in _PROPERTIES.split()]
        if isinstance(part, QTableView | QComboBox):
            model = part.model()
            columns = model.columnCount() if isinstance(part, QTableView) else 1
            roles = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
            found += [
                model.index(row, column).data(role)
                for row in range(model.rowCount())
                for column in range(columns)
                for role in roles
            ]
    return "\n".join(text for text in found if isinstance(text, str))


def rows_of(root, name):
    return list(field(root, name).text.rows)


def pick(root, name, text):
    """Chooses from a drop-down list."""
    choice = field(root, name)
    index = choice.findText(text, Qt.MatchFlag.MatchStartsWith)
    assert index >= 0, text
    choice.setCurrentIndex(index)
    choice.activated.emit(index)


def read_import(qtbot, root):
    """The import dialog, once it has read its file."""
    preview = dialog(root)
    qtbot.waitUntil(lambda: "Reading…" not in shown(preview), timeout=20_000)
    return preview
