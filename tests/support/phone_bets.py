"""Tables that keep their chips on a phone, played through the routes as a script would."""

import json

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import ROOM
from fermipoker.web.pages import Pages
from support.laptop import fetch, post


def without_chips(laptop, players, gathering=Gathering.DEVICE, **settings):
    laptop.configure(real_chips=False, gathering=gathering, **settings)
    laptop.start(players)


def own_view(laptop, player):
    return fetch(f"{laptop.player(player)}/view").json


def own_ask(laptop, player, /, do, **fields):
    return post(laptop.player(player), do, **fields).json


def reveal_to_the_room(laptop):
    laptop.do(laptop.run(lambda: next_reveal(laptop.desk.event, ROOM)))


def press(laptop, table, label):
    (action,) = (one for one in laptop.view(table)["guide"]["actions"] if label in one["label"])
    assert laptop.ask(table, **action["request"]) == {"ok": True}


def begin_hand(laptop, table=1):
    """Shows the question, and gives the players from the first to act."""
    press(laptop, table, "question")
    press(laptop, table, "Show the question")
    return [writer["id"] for writer in laptop.view(table)["writers"] if writer["forChips"]]


def seal(laptop, best_first, table=1):
    """Each guess holds a marked card's answer, and is wider than the one before."""
    card = laptop.view(table)["card"]["number"]
    for place, player in enumerate(best_first):
        text = f"{6111 - 1000 * place}-9333"
        assert laptop.ask(table, "guess", player=player, card=card, text=text)["ok"]


def act(laptop, *actions, table=1):
    """An action is its name, or the total of a bet or raise."""
    for action in actions:
        fields = (
            {"action": action} if isinstance(action, str) else {"action": "raise", "to": action}
        )
        view = laptop.view(table)
        reply = laptop.ask(table, "act", player=view["hand"]["to_act"], turn=view["turn"], **fields)
        assert reply == {"ok": True}


def stale_pages(laptop):
    """The pages that differ from what building all of them anew would give."""

    def compare():
        laptop.service.publish()
        return Pages(laptop.desk).update()

    fresh = laptop.run(compare)
    laptop.view()  # the server has taken in what was published before it answers
    served, stale = laptop.service._server._broadcaster.views, []
    for secret, view in fresh.views.items():
        new, old = json.loads(view), json.loads(served[secret])
        keys = [key for key in new if new[key] != old[key]]
        stale += [(fresh.owners[secret], key, old[key], new[key]) for key in keys]
    return stale
