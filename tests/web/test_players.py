"""Players' own links: taking a name, sealing a guess, and sending in a question."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from fermipoker.desk.commands.cards import Reveal
from fermipoker.desk.commands.clock import SetClock
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import MovePlayer
from fermipoker.desk.commands.links import FreeName
from fermipoker.desk.commands.offers import AcceptOffers
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.storage.whole_file import read_whole
from fermipoker.tournament.choices import Format, Gathering
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.question import Question
from fermipoker.tournament.seating import Seat
from fermipoker.views.audience import a_player, a_table
from fermipoker.web import service
from fermipoker.web.pages import Pages
from fermipoker.web.requests import SendGuess
from support.laptop import Stream, eventually, fetch, marks, post

SECRET = "4321 to 8765"
QUESTION = {"text": "How many <b>?", "hints": ["One.", "Two."], "answer": "3 million km"}


@pytest.fixture
def players(laptop):
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(10)
    return laptop.seated(1)


def guess(laptop, player, text, card=1):
    return post(laptop.player(player), "guess", card=card, text=text)


def own(laptop, player):
    return fetch(f"{laptop.player(player)}/view").json


def test_requests_that_wait_together_share_a_commit_and_get_their_own_replies(
    laptop, players, monkeypatch
):
    monkeypatch.setattr(service, "_BATCH_SECONDS", 60)
    public, heard = laptop.url.rstrip("/"), []
    laptop.desk.subscribe(lambda: heard.append(len(read_whole(laptop.desk.file.path).entries)))
    wanted, before = [*players, 999], len(laptop.desk.history.entries)
    with ThreadPoolExecutor(len(wanted)) as phones:

        def keep_the_desk_busy():
            sent = [phones.submit(post, public, "name", player=one) for one in wanted]
            eventually(lambda: len(laptop.service._server._waiting) == len(wanted))
            return sent

        replies = [one.result() for one in laptop.run(keep_the_desk_busy)]
    assert [reply.status for reply in replies] == [200] * len(players) + [409]
    assert [public + one.json["path"] for one in replies[:-1]] == list(map(laptop.player, players))
    assert len(heard) <= 2  # the first to come was handed over without the others
    assert heard[-1] == before + len(players)


def test_a_name_is_taken_once_until_the_organizer_frees_it(laptop, players):
    public = laptop.url.rstrip("/")
    link = public + post(public, "name", player=players[0]).json["path"]
    assert fetch(f"{link}/view").json["name"] == laptop.event.name(players[0])
    assert "ask the organizer" in post(public, "name", player=players[0]).json["reason"]
    laptop.switch_off()
    laptop.switch_on()
    assert fetch(link).status == 200 and fetch(link.replace("/p/", "/t/")).status == 404
    laptop.do(FreeName(players[0]))
    assert fetch(link).status == 404
    assert post(public, "name", player=players[0]).json["ok"]


def test_there_are_no_private_links_unless_the_event_wants_them(laptop):
    laptop.start(4)
    assert post(laptop.url.rstrip("/"), "name", player=1).status == 409
    assert fetch(f"{laptop.url}p/{laptop.event.links.player_secret(1)}/view").status == 404


def test_guesses_close_with_the_betting_and_an_unreadable_one_is_refused(laptop, players):
    assert guess(laptop, players[0], "5").status == 409
    laptop.play(1, card=1, until=Step.QUESTION)
    assert guess(laptop, players[0], "2-3 million").json["reading"] == "2 million to 3 million km"
    assert "nb" in guess(laptop, players[0], "1.5bn to 4nb").json["reason"]
    laptop.ask(1, "stage", card=1, stage="betting")
    assert "have closed" in guess(laptop, players[1], "5").json["reason"]
    assert not own(laptop, players[0])["writing"]["open"]


def test_no_reply_to_anybody_else_holds_a_guess_that_was_folded(laptop, players):
    def everybody_else_gets():
        links = [laptop.url.rstrip("/"), laptop.table(1), laptop.table(2)]
        links += [laptop.player(p.id) for p in laptop.event.players if p.id != players[0]]
        replies = [fetch(f"{link}/view") for link in links] + [post(x, "evening") for x in links]
        return "".join(reply.text for reply in replies).replace(",", "")

    laptop.play(1, card=1, until=Step.QUESTION)
    for player, text in zip(players, (SECRET, "1-9000", "2-3"), strict=False):
        guess(laptop, player, text)
    assert [one["written"] for one in laptop.view(1)["writers"]] == [True] * 3 + [False] * 2
    sent = everybody_else_gets()
    laptop.play(1, card=1)
    hands = [{"player": p, "folded": p not in players[1:3]} for p in players]
    verdict = laptop.ask(1, "judge", card=1, hands=hands)["verdict"]
    assert verdict["pots"][0]["winners"] == [f"{laptop.event.name(players[1])} wins"]
    sent += json.dumps(verdict).replace(",", "") + everybody_else_gets()
    assert "1 to 9000" in sent and "4321 to" not in sent
    evening = post(laptop.player(players[0]), "evening").json["evening"]
    assert evening["lines"][0][2:] == ["4,321 to 8,765 km", "7,771 km", "Held · 97 points"]


def test_my_evening_lists_a_blank_and_gives_its_points_once_the_event_is_over(laptop, players):
    def evening():
        return post(laptop.player(players[0]), "evening").json["evening"]

    for card, writers in ((1, players[:2]), (2, players[1:2])):
        laptop.play(1, card=card, until=Step.QUESTION)
        for player in writers:
            guess(laptop, player, "7771" if card == 1 else "0.001", card)
        assert len(evening()["lines"]) == card - 1
        laptop.play(1, card=card)
    assert evening()["lines"][1][2:] == ["", "7,772 km", "Left blank"]
    laptop.do(MarkOut(tuple(p.id for p in laptop.event.players if p.id != players[0])))
    assert evening()["lines"][1][4] == "Left blank, which scores \N{MINUS SIGN}100"
    assert evening()["summary"].endswith("your average is 0.")


def test_a_guess_wakes_only_its_owners_page_and_their_tables(laptop, players):
    laptop.play(1, card=1, until=Step.QUESTION)
    pages = laptop.run(Pages, laptop.desk)
    laptop.run(pages.update)
    guess(laptop, players[0], "1")
    laptop.run(pages.update)
    guess(laptop, players[0], SECRET)
    woken = {pages.owners[secret] for secret in laptop.run(pages.update).views}
    assert woken == {a_player(players[0]), a_table(1)}


def test_a_link_speaks_for_its_owner_alone(laptop, players):
    laptop.play(1, card=1, until=Step.QUESTION)
    link = laptop.player(players[0])
    post(laptop.url.rstrip("/"), "name", player=players[0])
    guess(laptop, players[0], SECRET)
    refused = [
        post(link, "guess", card=1, text="1", player=players[1]),
        post(link, "reveal", card=1, step=2),
        post(laptop.url.rstrip("/"), "guess", card=1, text="1", player=players[1]),
        post(laptop.table(1), "guess", card=1, text="1", player=players[0]),
        post(laptop.table(2), "guess", card=1, text="1", player=players[1]),
    ]
    assert [reply.status for reply in refused] == [409] * 5
    assert laptop.ask(1, "guess", card=1, text="1", player=players[1]) == {"ok": True}
    assert marks(str(own(laptop, laptop.seated(2)[0]))) == set()


def test_a_latecomer_is_told_where_to_sit_and_not_to_move(laptop, players):
    laptop.do(AddPlayers((("Zoë Late", ""),)))
    late = max(player.id for player in laptop.event.players)
    seat = laptop.event.floor.seats[late]
    with Stream(laptop.player(late)) as stream:
        told = stream.next_view()["move"]["text"]
    assert told == f"You sit at table {seat.table}, seat {seat.number}."


def test_a_page_follows_its_player_through_a_move_and_out_of_the_game(laptop, players):
    with Stream(laptop.player(players[0])) as stream:
        assert stream.next_view()["move"] is None
        laptop.do(MovePlayer(players[0], Seat(2, 6)))
        assert stream.next_view()["move"]["text"] == "Take your chips to table 2, seat 6."
    laptop.do(MarkOut((players[0],)))
    laptop.play(2, card=1, until=Step.QUESTION)
    assert "guess along" in own(laptop, players[0])["detail"]
    assert guess(laptop, players[0], "7000-8000").status == 200
    laptop.play(2, card=1)
    assert own(laptop, players[0])["result"] == "Held · 99 points"


def test_a_question_is_sent_in_only_while_the_form_is_open_and_within_limits(laptop, players):
    def send(**changes):
        return post(laptop.player(players[0]), "question", **QUESTION | changes).json

    assert "not taking questions" in send()["reason"]
    laptop.configure(question_form=True)
    assert "300 characters" in send(text="?" * 301)["reason"]
    assert "one number" in send(answer="3-4")["reason"]
    assert [send()["ok"] for _ in range(6)] == [True] * 5 + [False]
    assert "<b>" not in str(laptop.view())
    for link in (laptop.url.rstrip("/"), laptop.player(players[1])):
        assert post(link, "question", player=players[2], **QUESTION).status == 409


def test_the_author_of_an_accepted_question_sits_it_out(laptop, players):
    laptop.configure(question_form=True)
    post(laptop.player(players[0]), "question", **QUESTION)
    laptop.do(AcceptOffers((1,)), Reveal(ROOM, 1, Step.ANTES), Reveal(ROOM, 1, Step.QUESTION))
    name = laptop.event.name(players[0])
    assert laptop.event.deck.question(1) == Question(
        "How many <b>?", ("One.", "Two."), 3_000_000, "km", author=name
    )
    assert laptop.view(1)["guide"]["remarks"] == [
        f"{name} wrote this question, sits it out and pays no ante."
    ]
    assert laptop.view(2)["guide"]["remarks"] == []
    assert "author" in guess(laptop, players[0], "3M").json["reason"]
    laptop.run(laptop.desk.erase_names)
    assert name.encode() not in laptop.desk.file.path.read_bytes()


def test_a_table_is_told_who_has_not_sealed_and_whose_guess_came_after_the_answer(laptop, players):
    *prompt, late = players
    laptop.play(1, card=1, until=Step.QUESTION)
    for player in prompt:
        guess(laptop, player, "1-2")
    name, (onward, *_) = laptop.event.name(late), laptop.view(1)["guide"]["actions"]
    assert onward["label"] == f"Bet with no guess from {name}"
    laptop.play(1, card=1)
    form = laptop.view(1)["showdowns"][0]
    assert [one["id"] for one in form["players"] if one["late"]] == [late]
    hands = [*({"player": player} for player in prompt), {"player": late, "guess": "7771"}]
    laptop.ask(1, "judge", card=1, hands=hands)
    assert laptop.view(1)["verdict"]["warnings"][-1].endswith(f"answer: the guess of {name}.")


def test_a_phone_stops_at_the_end_of_a_round_and_says_how_the_next_begins(laptop):
    laptop.configure(format=Format.ROUNDS, round_questions=1)
    laptop.start(18)
    laptop.play(1, card=1)
    laptop.ask(1, "stage", card=1, stage="over")
    assert laptop.next_step(1) is None
    assert laptop.view(1)["guide"]["detail"].startswith("Round 1 is over here.")
    assert not laptop.ask(1, "reveal", card=2, step=0)["ok"]
    assert laptop.next_step(2) == (1, 0)
    laptop.do(NextRound())
    guide = laptop.view(1)["guide"]
    assert guide["title"] == "Round 2 of 3"
    assert "Everybody begins again with 1,000" in guide["detail"]
    assert guide["actions"][0]["label"] == "Begin question 2"


def test_a_phone_begins_no_question_after_a_shootout_s_limit(laptop):
    laptop.configure(format=Format.SHOOTOUT, round_minutes=10)
    laptop.start(12)
    assert laptop.ask(1, "reveal", card=1, step=0)["ok"]
    laptop.do(SetClock(601))
    assert laptop.ask(1, "reveal", card=1, step=1)["ok"]
    assert laptop.ask(2, "reveal", card=1, step=0)["reason"].startswith("Round 1 is over here.")


def test_a_tables_page_catches_up_with_a_rush_of_guesses_when_it_ends(laptop, monkeypatch):
    monkeypatch.setattr(service, "_BATCH_SECONDS", -1)  # one request for each commit
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(4)
    laptop.play(1, 1, Step.QUESTION)
    asks = [(laptop.player(p).rpartition("/")[2], SendGuess(1, "1-2")) for p in range(1, 5)]

    def rush():
        for answered in range(4):
            assert laptop.service.answer_all(asks[answered:]) == [{"reading": "1 to 2 km"}]
            yield len(laptop.service._pages._put_off)

    assert laptop.run(list, rush()) == [1, 1, 1, 0]
    assert [writer["written"] for writer in laptop.view(1)["writers"]] == [True] * 4
