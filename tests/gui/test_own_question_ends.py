"""Tables in mid-question, when the room goes over to the big screen."""

from fermipoker.gui.remote import RemoteControl
from fermipoker.tournament.choices import Delivery, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.play.card_steps import card_in_play
from support.driving import dialog, press, shown
from support.events import configure, start
from support.guessing import show


def test_the_key_asks_before_it_ends_a_hand(desk, workspace):
    configure(desk, delivery=Delivery.PHONES, pace=Pace.OWN)
    start(desk, 12)
    show(desk, Step.HINT_1, table=2)
    configure(desk, delivery=Delivery.SCREEN, pace=Pace.TOGETHER)
    workspace.session.shared(RemoteControl).reveal()
    assert "Table 2 must finish" in shown(dialog(workspace))
    assert card_in_play(desk.event, 2).step is Step.HINT_1
    press(dialog(workspace), "Go on anyway")
    assert card_in_play(desk.event, ROOM).step is Step.ANTES
