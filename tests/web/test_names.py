"""Taking a name, getting back to it, and what the phone that has it may do with a guess."""

import pytest

from fermipoker.desk.commands.links import FreeName, RenewCode
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import Card, Step
from support.laptop import fetch, post

ADA, SECRET = 1, "4321 to 8765"


@pytest.fixture
def public(laptop):
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(["Ada Lovelace", "Sam Smith", "Sam Stone"])
    laptop.play(1, card=1, until=Step.QUESTION)
    return laptop.url.rstrip("/")


def take(public, **code):
    return public + post(public, "name", player=ADA, **code).json["path"]


def view(link):
    return fetch(f"{link}/view").json


def test_a_refusal_names_people_as_the_pages_do(laptop, public):
    laptop.play(1, card=1)
    hands = [{"player": 1, "guess": "5"}, {"player": 2, "mirror": 2}, {"player": 3, "guess": "6"}]
    assert laptop.ask(1, "judge", card=1, hands=hands)["reason"].startswith("Sam Sm. must mirror")


def test_the_public_page_has_no_surnames(laptop, public):
    assert [one["name"] for one in view(public)["players"]] == ["Ada", "Sam Sm.", "Sam St."]
    assert not any(part in fetch(f"{public}/view").text.lower() for part in ("lovel", "smi", "sto"))


@pytest.mark.parametrize("sealed_on", ["the table's phone", "a phone whose name was freed"])
def test_whoever_takes_a_name_later_can_neither_read_nor_change_its_guess(
    laptop, public, sealed_on
):
    first = laptop.table(1) if sealed_on == "the table's phone" else take(public)
    assert post(first, "guess", card=1, player=ADA, text=SECRET).status == 200
    if first != laptop.table(1):
        laptop.do(FreeName(ADA))
    link = take(public)
    assert "another device" in post(link, "guess", card=1, text="1").json["reason"]
    assert view(link)["writing"]["sealed"] and not view(link)["writing"]["reading"]
    laptop.play(1, card=1)
    assert not view(link)["result"] and not post(link, "evening").json["evening"]["lines"]
    assert laptop.event.written.on(Card(0, 1))[ADA].text == SECRET


def test_a_phone_replaces_what_a_neighbour_typed_for_it_and_the_table_sees_that(laptop, public):
    link = take(public)
    assert [one["id"] for one in laptop.view(1)["writers"] if one["hasPhone"]] == [ADA]
    laptop.ask(1, "guess", card=1, player=ADA, text="1")
    assert post(link, "guess", card=1, text=SECRET).status == 200
    assert [one["id"] for one in laptop.view(1)["writers"] if one["changed"]] == [ADA]


def test_a_noted_code_leads_back_to_the_page_and_allows_five_tries(laptop, public):
    link = take(public)
    code = view(link)["code"]
    assert take(public, code=f"{code[:3]} {code[3:]}") == link
    wrong = str((int(code) + 1) % 10**6).zfill(6)
    for left in range(4, -1, -1):
        assert f"left: {left}" in post(public, "name", player=ADA, code=wrong).json["reason"]
    laptop.switch_off()
    laptop.switch_on()
    assert "Too many" in post(public, "name", player=ADA, code=code).json["reason"]
    laptop.do(RenewCode(ADA))
    assert fetch(link).status == 404 and post(public, "name", player=ADA).status == 409
    assert view(take(public, code=laptop.event.links.player_code(ADA)))["name"] == "Ada"


def test_giving_a_name_back_takes_the_guess_along(laptop, public):
    link = take(public)
    post(link, "guess", card=1, text="1")
    assert post(link, "leave").status == 200 and fetch(link).status == 404
    assert post(take(public), "guess", card=1, text=SECRET).status == 200


def test_no_guess_is_sealed_after_pens_down(laptop, public):
    laptop.vary(guess_clock=GuessClock.AFTER_HALF, guess_seconds=30)
    for player in (1, 2):
        assert laptop.ask(1, "guess", card=1, player=player, text="1")["ok"]
    laptop.time.sleep(31)
    assert "is up" in laptop.ask(1, "guess", card=1, player=3, text="1")["reason"]


def test_a_page_ends_a_sentence_once_after_a_short_name(public, browse):
    script = """async () => {
        const { tr } = await import("/static/dom.js");
        return ["Sam St.", "Ada"].map((name) => tr("{name} plays as {name}.", { name }));
    }"""
    assert browse(public).evaluate(script) == ["Sam St. plays as Sam St.", "Ada plays as Ada."]


def test_a_strangers_request_with_the_same_id_does_not_get_somebody_elses_link(laptop):
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(4)
    first, other, retry = (post(laptop.url[:-1], "name", id="1", player=p).json for p in (1, 2, 1))
    assert laptop.player(1).endswith(first["path"]) and retry == first
    assert laptop.player(2).endswith(other["path"])
