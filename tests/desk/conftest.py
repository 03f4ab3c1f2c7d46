"""What the tests of the desk share."""

import pytest

from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.links import IssueLinks
from fermipoker.tournament.choices import Delivery, Gathering, Pace
from support.events import add, configure
from support.lesson import QUESTIONS


@pytest.fixture
def room(desk):
    """Two tables without chips that play together, with their phones on, before the start."""
    desk.do(ChooseDeck(QUESTIONS[1:], QUESTIONS[0]))
    how = {"gathering": Gathering.PHONES, "delivery": Delivery.SCREEN, "pace": Pace.TOGETHER}
    configure(desk, real_chips=False, **how)
    add(desk, 8)
    desk.do(DrawSeats(seed=1), IssueLinks("127.0.0.1", 8377, b"key"))
    return desk
