"""Windows and macOS have fonts of their own for some widgets. The offscreen platform has none."""

import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QLabel

from fermipoker.gui import theme
from fermipoker.gui.widgets.text import label
from support.events import start

FONTS_IN_USE = """
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QMenuBar, QTableView
from fermipoker.gui import theme
from fermipoker.gui.application import qt_arguments

app = QApplication(qt_arguments())
for scheme in ("light", "dark"):
    theme.apply(app, scheme)
    table = QTableView()
    for widget in (table, table.findChild(QHeaderView), QMenu(), QMenuBar()):
        widget.ensurePolished()
        print(widget.font().family())
"""


@pytest.mark.skipif(sys.platform == "linux", reason="needs Windows or macOS")
def test_tables_and_menus_have_the_programs_font_on_the_systems_own_platform():
    variables = {key: value for key, value in os.environ.items() if not key.startswith("QT_")}
    families = subprocess.check_output([sys.executable, "-c", FONTS_IN_USE], env=variables)
    assert families.split() == [b"Lato"] * 8


def test_the_clocks_own_background_follows_a_change_of_theme(workspace, desk, qapp):
    start(desk, 5)
    page = workspace.show_page("play")
    (time,) = (one for one in page.findChildren(QLabel) if one.text() == "20:00")
    for scheme in ("dark", "light"):
        theme.apply(qapp, scheme)
        qapp.processEvents()
        corner = time.mapTo(page, time.rect().topRight())
        assert page.grab().toImage().pixelColor(corner).name() == theme.colours().surface


@pytest.mark.parametrize("role", ["strong", "large", "heading", "title"])
def test_a_label_has_room_for_the_accents_on_capitals(qapp, qtbot, role):
    theme.apply(qapp, "light")
    qtbot.addWidget(name := label("ÖZIL", role))
    name.adjustSize()
    ink = -name.fontMetrics().tightBoundingRect("ÖZIL").top()
    assert name.contentsRect().top() + name.fontMetrics().ascent() >= ink
