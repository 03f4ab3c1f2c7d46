"""What a player's own page says once the program has taken their last chip."""

from fermipoker.tournament.choices import Gathering, Pace
from support.phone_bets import act, own_view, reveal_to_the_room, seal, without_chips


def test_whoever_goes_out_while_the_room_plays_together_is_shown_why(laptop):
    without_chips(laptop, 3, Gathering.PHONES, pace=Pace.TOGETHER)
    for _ in range(2):
        reveal_to_the_room(laptop)
    order = [seat["id"] for seat in laptop.view(1)["players"]]
    seal(laptop, order)
    act(laptop, "all-in", "call", "fold")
    for _ in range(3):
        reveal_to_the_room(laptop)
    (out,) = laptop.desk.event.exits
    own, table = own_view(laptop, out), laptop.view(1)
    assert table["bets"]["verdict"] and own["bets"]["verdict"] == table["bets"]["verdict"]
    assert own["title"] == table["guide"]["title"]
