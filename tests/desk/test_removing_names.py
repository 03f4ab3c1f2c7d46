"""An event without its names is the same evening, and no longer tells who was who."""

from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args, get_type_hints

import pytest

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.ending import BeginPlayOff
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.links import IssueLinks
from fermipoker.desk.commands.players import AddPlayers, CheckIn, SetGroup
from fermipoker.desk.opening import read_event
from fermipoker.desk.rng import rng
from fermipoker.refusal import Refusal
from fermipoker.storage.codec import outcome_kinds
from fermipoker.storage.whole_file import read_whole
from fermipoker.tournament.choices import Format
from fermipoker.tournament.log.anonymous import anonymous
from fermipoker.tournament.log.history import History
from fermipoker.tournament.log.versions import continues
from fermipoker.tournament.players import PlayerId
from fermipoker.tournament.results.estimates import guesses_of
from fermipoker.tournament.results.standings import places
from support.any_command import actor_of, any_command, any_evening, topics_for
from support.events import add, names, start

STORED = sorted((Path(__file__).parents[1] / "storage" / "formats").glob("*.fermi"))
CLASS = sorted(names(30))


def stories(event):
    """What became of each player, in no order."""
    place = places(event)
    return sorted(
        repr(
            (
                replace(p, id=0, name="", group="", listed_as=()),
                (event.floor.seats.get(p.id), event.floor.waiting.get(p.id)),
                (event.exits.get(p.id), event.scores.get(p.id), place.get(p.id)),
                (p.id in event.links.taken, p.id in event.floor.openers.values()),
                sorted(event.seen_by(p.id)),
                [replace(guess, player=0) for guess in guesses_of(event, p.id)],
            )
        )
        for p in event.players
    )


def assert_same_evening(entries):
    erased = anonymous(entries, Random(1))
    assert continues(erased, entries)
    for length in (len(entries) // 2, len(entries)):
        was, now = (History(log[:length]).replay() for log in (entries, erased))
        assert stories(now) == stories(was)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_evening_stays_the_same(path):
    assert_same_evening(read_whole(path).entries)


@pytest.mark.parametrize("kind", Format)
def test_any_evening_stays_the_same(tmp_path, time, kind):
    for seed in range(3):
        with closing(any_evening(tmp_path / f"{seed}.fermi", time, rng, kind)) as desk:
            for _ in range(200):
                with suppress(Refusal):
                    if rng.random() < 0.1:
                        rng.choice([desk.undo, desk.undo, desk.redo])()
                    elif command := any_command(desk.event, rng, rng.choice(topics_for(kind))):
                        desk.do(command, actor=actor_of(command))
            assert_same_evening(desk.history.entries)


def test_every_field_that_is_named_after_players_is_marked():
    def fields(hint):
        for inner in get_args(hint):
            yield from fields(inner)
        if hasattr(hint, "__match_args__") and "rules" not in hint.__module__:
            for name, of in get_type_hints(hint, include_extras=True).items():
                yield f"{hint.__name__}.{name}", of
                yield from fields(of)

    found = {name: hint for kind in outcome_kinds() for name, hint in fields(kind)}
    about_players = [name for name in found if name.endswith((".player", ".players"))]
    assert len(about_players) > 20
    assert all(PlayerId in (found[name], *get_args(found[name])) for name in about_players)


def pasted(desk):
    add(desk, CLASS)


def typed(desk):
    for name in CLASS:
        add(desk, [name])


def called_out(desk):
    desk.do(AddPlayers(tuple((name, "") for name in CLASS), here=False))
    for player in range(1, 31):
        desk.do(CheckIn((player,)))


@pytest.mark.parametrize("listing", [pasted, typed, called_out])
def test_nothing_follows_the_order_of_an_alphabetical_list(desk, listing):
    listing(desk)
    desk.do(Start())
    desk.do(SetGroup(tuple(range(1, 31)), "7a"))
    seats = [desk.event.floor.seats[player] for player in range(1, 31)]
    desk.erase_names()
    event, entries = read_event(desk.file.path), desk.history.entries
    orders = [
        sorted(event.floor.seats),
        [player.id for player in event.players],
        [outcome.entrant.id for outcome in entries[-1].outcomes],
        entries[-1].players,
        [player for entry in entries[:-2] for player in entry.players][-30:],
    ]
    for order in orders:
        assert sum(event.floor.seats[p] == seat for p, seat in zip(order, seats, strict=True)) < 8


def test_an_undo_that_reaches_back_into_the_list_still_fits(desk):
    typed(desk)
    desk.do(DrawSeats())
    for _ in range(10):
        desk.undo()
    desk.do(Start(), MarkOut((1, 2)))
    assert_same_evening(desk.history.entries)


def test_no_old_link_leads_to_another_player(desk):
    desk.do(IssueLinks("127.0.0.1", 8000, b"key"))
    start(desk, 6)
    old = set(map(desk.event.links.player_secret, range(1, 7)))
    desk.erase_names()
    assert old.isdisjoint(map(desk.event.links.player_secret, range(1, 7)))


def test_the_author_of_a_play_off_question_is_removed(desk):
    *cards, last = desk.event.deck.questions
    desk.do(ChooseDeck((*cards, replace(last, author="Zebedee"))))
    start(desk, ["Zebedee", "Quillon", "Xan"])
    desk.do(StopPlay(), CountStacks({1: 0, 2: 1500, 3: 1500}), FinishByCount())
    desk.do(BeginPlayOff((2, 3)))
    assert desk.event.ending.open_play_off.question.author == "Zebedee"
    desk.erase_names()
    assert b"Zebedee" not in desk.file.path.read_bytes()
