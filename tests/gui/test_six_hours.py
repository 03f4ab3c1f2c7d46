"""A long event leaves nothing behind that piles up."""

import gc
import weakref

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QApplication

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.exits import MarkOut, Reinstate
from fermipoker.desk.commands.floor import ConfirmMoves
from fermipoker.gui import garbage
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import ROOM
from support.events import configure, start


class Circle:
    """Garbage that only the collector can free."""

    def __init__(self):
        self.itself = self


def tidy_up():
    """Lets the event loop catch up, and the collector's timer run out."""
    if garbage.collector().isActive():
        garbage.collector().timeout.emit()
    QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_six_hours_with_the_big_screen_open_add_no_widgets_and_only_the_log(workspace, desk, time):
    configure(desk, pace=Pace.TOGETHER)
    start(desk, 61)
    workspace.show_page("play")
    workspace.session.shared(Projector).toggle()
    counts = []
    for _hour in range(6):
        litter = [weakref.ref(Circle()) for _ in range(5000)]
        for _step in range(10):
            desk.do(next_reveal(desk.event, ROOM))
            for command in (MarkOut((1,)), ConfirmMoves(), Reinstate(1), ConfirmMoves()):
                workspace.session.do(command)
                for _ in range(3):
                    time.run(30, workspace.session.tick)
                    tidy_up()
        assert not gc.isenabled()
        assert not any(circle() for circle in litter)
        gc.unfreeze()
        gc.collect()  # the oldest generation too, so that the hours can be compared
        qt_objects = len(QApplication.allWidgets()), len(workspace.findChildren(QObject))
        counts.append((qt_objects, len(gc.get_objects()), len(desk.history.entries)))
    (qt_before, before, entries_before), (qt_after, after, entries_after) = counts[2], counts[-1]
    assert desk.event.clock.second == 6 * 3600
    assert qt_after == qt_before
    checkpoint = 600  # one copy of the event, of the few that undo keeps
    assert after - before < 10 * (entries_after - entries_before) + checkpoint
