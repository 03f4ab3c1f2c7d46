"""Undo, reopening and a table's step, once 20 questions have been played at every table."""

import gc
import json
import socket
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from fractions import Fraction
from functools import partial
from pathlib import Path
from statistics import median
from time import time
from urllib.parse import urlsplit

from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.betting import Act
from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import Pause, Start
from fermipoker.desk.commands.dealing import DealHand
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.floor import SetPinned
from fermipoker.desk.commands.links import IssueLinks
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import create_event, open_event
from fermipoker.desk.timekeeper import Timekeeper
from fermipoker.rules.actions import Action, ActionKind
from fermipoker.storage.event_file import EventFile
from fermipoker.tournament.choices import Delivery, Gathering
from fermipoker.tournament.deck import Step
from fermipoker.tournament.hand import Stage
from fermipoker.tournament.log.actors import Actor, Role
from fermipoker.tournament.log.entry import Entry
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.play.kept_chips import step_shown
from fermipoker.tournament.question import Question
from fermipoker.tournament.settings import Settings
from fermipoker.views.phone.common import RoomFacts
from fermipoker.views.showdown_form import TypedHand
from fermipoker.web import requests
from fermipoker.web.service import Organizer, PhoneService
from fermipoker.web.table_requests import TableRequests
from figures import COMMIT, Figure, bare_commit_ms, median_seconds, own_home, without_collecting

CARDS, OPEN_PAGES, UNDOS = 20, 300, 9


class _Scribe(EventFile):
    """Keeps the evening in memory while it is played, so that preparing it takes no commits."""

    def append(self, entry: Entry) -> None:
        pass

    def back_up(self, label: str) -> None:
        pass


def measure() -> list[Figure]:
    with own_home() as folder, without_collecting():
        return list(_figures(folder))


def _figures(folder: Path) -> Iterator[Figure]:
    commit = bare_commit_ms(folder)
    dealt, judged = ([_evening(folder, n, real) for n in (300, 3000)] for real in (False, True))
    for work, timed, paths, most, growth in (
        ("undo, all dealt", partial(_undo, SetPinned(1, True)), dealt, 20, 12),
        ("undo, all judged", partial(_undo, SetPinned(1, True)), judged, 20, 12),
        ("undo of a pause, which every page shows", partial(_undo, Pause()), judged, None, 12),
        ("a table's step, saved and published", _step, judged, 5, 2),
    ):
        small, large = (_served(path, timed) for path in paths)
        yield Figure(f"{work}, 300 players", small, COMMIT, commit, "ms", most)
        yield Figure("the same with 3,000 players", large, "300", small, "ms", growth)
    small, large = map(_reopening, judged)
    bare = 1000 * median_seconds(lambda: _bare_read(judged[0]))
    yield Figure("reopening, 300 players", small, "the log through json.loads", bare, "ms", 3)
    yield Figure("the same with 3,000 players", large, "300", small, "ms", 12)


def _evening(folder: Path, players: int, real_chips: bool) -> Path:
    """Every guess is sealed on its player's phone."""
    path, now = folder / f"{players} {real_chips}.fermi", [time() - 3 * 3600]
    keeper = Timekeeper(lambda: now[0], lambda: now[0])
    settings = Settings(
        delivery=Delivery.PHONES,
        gathering=Gathering.PHONES,
        real_chips=real_chips,
        cards_dealt=2 * CARDS,
    )
    with closing(create_event(path, settings, timekeeper=keeper)) as made:
        history = made.history
    desk = Desk(_Scribe(path), history, keeper)
    cards = (Question(f"How many {n}?", ("A.", "B."), Fraction(5000)) for n in range(25 * CARDS))
    desk.do(ChooseDeck(tuple(cards)), IssueLinks("127.0.0.1", 0, b"key"))
    desk.do(AddPlayers(tuple((f"Pupil Number{n}", "") for n in range(players))), Start())
    for card in range(1, CARDS + 1):
        now[0] += 150
        for table in sorted(desk.event.floor.tables):
            with desk.one_commit():
                (_judge if real_chips else _deal)(desk, table, card)
    notes = desk.file.notes
    desk.file.close()
    EventFile.create(path, history.entries, notes).close()
    return path


def _judge(desk: Desk, table: int, card: int) -> None:
    """Every request that a table's page sends in the course of a question."""
    phone = TableRequests(desk, table, RoomFacts(desk.event), lambda _: None)
    players = desk.event.floor.players_at(table)
    for step in Step:
        phone.answer(requests.RevealStep(card, step))
        if step is Step.QUESTION:
            for player in players:
                _seal(desk, player, card, f"{100 * (1 + player % 60)}-{7000 + 100 * card}")
            phone.answer(requests.GoToStage(card, Stage.BETTING))
    phone.answer(requests.GoToStage(card, Stage.SHOWDOWN))
    phone.answer(requests.SendShowdown(tuple(map(TypedHand, players)), card))


def _deal(desk: Desk, table: int, card: int) -> None:
    """All check, and all write the same, so that nobody goes out."""
    desk.do(DealHand(table))
    while (hand := dealt_hand(desk.event, table)) is not None:
        if (shown := step_shown(desk.event, hand)) < hand.kept.step_due:
            desk.do(*filter(None, [next_reveal(desk.event, table)]))
            for player in hand.players if shown is Step.ANTES else ():
                _seal(desk, player, card, "1-9000")
        elif choices := hand.kept.betting().choices():
            desk.do(Act(table, Action(choices.seat, ActionKind.CHECK)))
        else:
            raise RuntimeError("The pot was not paid out.")


def _seal(desk: Desk, player: int, card: int, text: str) -> None:
    desk.do(SealGuess(player, card, text, own_phone=True), actor=Actor(Role.PLAYER, player))


def _served(path: Path, timed: Callable[[Desk, PhoneService], list[float]]) -> float:
    """Median milliseconds, with players' pages open."""
    gc.collect()  # the last desk, with its log
    with closing(open_event(path)) as desk, ExitStack() as stack:
        service = PhoneService(desk, Organizer(lambda _: None), "127.0.0.1")
        stack.callback(service.close)
        for url in map(urlsplit, list(service.player_urls().values())[:OPEN_PAGES]):
            page = stack.enter_context(socket.create_connection(("127.0.0.1", url.port), 30))
            page.sendall(f"GET {url.path}/events HTTP/1.1\r\nHost: {url.netloc}\r\n\r\n".encode())
            assert b" 200 " in page.recv(100)
        return 1000 * median(timed(desk, service))


def _undo(command: Command, desk: Desk, _: PhoneService) -> list[float]:
    def once() -> float:
        desk.do(command)
        return median_seconds(desk.undo, repeats=1)

    return [once() for _ in range(UNDOS)]


def _step(desk: Desk, service: PhoneService) -> list[float]:
    def once(secret: str, step: Step) -> float:
        return median_seconds(
            lambda: service.answer(secret, requests.RevealStep(CARDS + 1, step)), 1
        )

    secrets = map(desk.event.links.secret, range(1, 41))
    return [(once(secret, Step.ANTES) + once(secret, Step.QUESTION)) / 2 for secret in secrets]


def _reopening(path: Path) -> float:
    def once() -> float:
        gc.collect()
        return median_seconds(lambda: open_event(path).close(), 1)

    return 1000 * median(once() for _ in range(5))


def _bare_read(path: Path) -> object:
    with closing(sqlite3.connect(path)) as database:
        return [json.loads(entry) for (entry,) in database.execute("SELECT entry FROM log")]
