import pytest

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.tournament.choices import Gathering, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.views.audience import THE_ORGANIZER, THE_ROOM, a_table
from fermipoker.views.card import card_for
from fermipoker.views.phone.common import RoomFacts
from fermipoker.views.phone.player import player_page
from support.events import configure, start


def reveal(desk, table, step):
    for _ in range(step + 1):
        desk.do(next_reveal(desk.event, table))


@pytest.mark.parametrize("step", Step)
def test_a_card_holds_what_has_been_revealed_and_no_more(desk, step):
    start(desk, 4)
    reveal(desk, ROOM, step)
    card, question = card_for(desk.event, THE_ROOM), desk.event.deck.question(1)
    assert card.heading == "Question 1  ·  ante 25"
    assert (card.text == question.text) == (step >= Step.QUESTION)
    assert card.hints == question.hints[: max(0, step - 1)]
    assert bool(card.answer) == bool(card.credit) == (step is Step.ANSWER)


def test_a_tables_card_is_seen_by_its_own_players_alone(desk):
    configure(desk, gathering=Gathering.PHONES)
    start(desk, 12)
    reveal(desk, 1, Step.QUESTION)
    event = desk.event
    players = (event.floor.players_at(table)[0] for table in (1, 2))
    here, there = (player_page(event, one, None, RoomFacts(event)).card for one in players)
    assert here.text == card_for(event, a_table(1)).text != "" and there is None
    for audience in (a_table(2), THE_ROOM, THE_ORGANIZER):
        assert card_for(event, audience) is None


def test_with_cue_cards_the_room_is_told_only_what_to_open(desk):
    configure(desk, cue_cards=True, pace=Pace.TOGETHER)
    start(desk, 12)
    reveal(desk, ROOM, Step.HINT_1)
    card = card_for(desk.event, THE_ROOM)
    assert (card.cue, card.text, card.hints) == ("Open hint 1", "", ())
    assert len(card_for(desk.event, a_table(1)).hints) == 1
