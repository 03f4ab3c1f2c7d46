"""The big screen's own window, with the keys that work while it has the focus."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QMouseEvent

from fermipoker.gui.play.remote import Remote
from fermipoker.gui.screen.placement import Placement
from fermipoker.gui.screen.projector import Projector
from fermipoker.gui.screen.stage import Stage
from fermipoker.gui.widgets.controls import action


class ScreenWindow(Stage):
    """It has no parent, which could minimize it or block it with a dialog; closing deletes it."""

    closed = Signal()

    def __init__(self, projector: Projector) -> None:
        super().__init__(projector)
        self.placement = Placement(self, projector.main_window)
        self.setWindowTitle("Big screen")
        self.setAccessibleName("Big screen")
        self.setMinimumSize(320, 240)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        remote = self.link.shared(Remote)
        action(self, "Reveal the next step", remote.reveal, "Ctrl+R; PgDown; Right")
        action(self, "Pause or resume", remote.toggle_pause, "Ctrl+P; Space")
        action(self, "Blank", projector.toggle_blank, "Ctrl+B; B; .")
        action(self, "Close", self.close, "F5; Esc")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.placement.set_windowed(self.isFullScreen())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.placement.release()
        self.closed.emit()
