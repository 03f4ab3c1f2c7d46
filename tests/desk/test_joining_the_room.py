"""Tables with decks of their own go on together from the big screen."""

from fermipoker.desk.commands.cards import NoteCards, next_reveal
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.tournament.choices import Delivery, Gathering, Pace
from fermipoker.tournament.deck import ROOM, Card
from fermipoker.tournament.play.hands import dealt_hand, played_hands
from support.dealing import play
from support.events import configure, start


def test_the_last_table_skips_nothing_for_a_closed_one_that_was_further(desk):
    start(desk, 12)
    desk.do(NoteCards({1: 3, 2: 9}))
    desk.do(MarkOut(tuple(desk.event.floor.players_at(2))))
    configure(desk, pace=Pace.TOGETHER)
    assert next_reveal(desk.event, ROOM).card == 4


def test_tables_without_chips_are_all_dealt_the_rooms_next_card(desk):
    configure(desk, real_chips=False, delivery=Delivery.PHONES, gathering=Gathering.DEVICE)
    start(desk, 12)
    for _ in range(2):
        play(desk, *["fold"] * 5, table=2)
    configure(desk, pace=Pace.TOGETHER)
    desk.do(next_reveal(desk.event, ROOM))
    event = desk.event
    assert {event.card(table, dealt_hand(event, table).card) for table in (1, 2)} == {Card(0, 3)}
    assert len(played_hands(event)) == 2
