"""A part that scrolls up and down is never cut off at the side."""

from fermipoker.gui.widgets.layout import Panel, column, hold_width, panel, row, scrolling
from fermipoker.gui.widgets.text import label


def test_a_panel_of_fixed_width_follows_what_scrolls_in_it_up_to_a_limit(qtbot):
    words = label("Short")
    area = scrolling(column(words))
    side = Panel(area)
    hold_width(side, 200)
    qtbot.addWidget(whole := panel(row(side)))
    whole.show()
    words.setText("Longer words " * 5)
    qtbot.waitUntil(lambda: area.viewport().width() >= words.sizeHint().width() > 200)
    words.setText("Endless" * 100)
    qtbot.waitUntil(lambda: 700 <= side.width() < 800)
    words.setText("Short")
    qtbot.waitUntil(lambda: side.width() == 200)
