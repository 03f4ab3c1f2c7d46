"""Tables in mid-question, when the room goes over to the big screen."""

from fermipoker.gui.remote import RemoteControl
from fermipoker.tournament.choices import Delivery, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.play.card_steps import card_in_play
from support.driving import press
from support.events import configure, start
from support.guessing import show


def test_the_key_waits_for_a_hand_until_the_host_says_that_it_is_over(desk, workspace, time):
    configure(desk, delivery=Delivery.PHONES, pace=Pace.OWN)
    start(desk, 12)
    show(desk, Step.HINT_1, table=2)
    configure(desk, delivery=Delivery.SCREEN, pace=Pace.TOGETHER)
    play = workspace.show_page("play")
    workspace.session.shared(RemoteControl).reveal()
    assert card_in_play(desk.event, 2).step is Step.HINT_1
    press(play, "They have finished")
    time.sleep(2)
    press(play, "Call the antes")
    assert card_in_play(desk.event, ROOM).step is Step.ANTES
