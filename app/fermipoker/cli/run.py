"""`fermipoker run`: one JSON request a line in, one JSON reply a line out."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

from fermipoker.cli.requests import Requests
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import backup_ahead, create_event, open_event
from fermipoker.exchange.json_lines import lines_of
from fermipoker.refusal import Refusal
from fermipoker.storage import backups
from fermipoker.storage.sqlite import Unreadable
from fermipoker_words.active import speaking

# Work for the desk's thread, in the order that it came. None ends the run.
Inbox = Queue[Callable[[], None] | None]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("event", type=Path, metavar="EVENT.fermi", help="made if it is new")
    parser.add_argument("--json", action="store_true", help="always on for this command")


def run(arguments: Namespace) -> int:
    path: Path = arguments.event
    desk = _open(path) if path.exists() else create_event(path)
    # Bounded, so that a long input waits in its pipe and not in memory.
    inbox: Inbox = Queue(maxsize=1000)
    requests = Requests(desk, inbox.put)
    Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    try:
        _work(desk, inbox)
    finally:
        requests.close()
        if news := desk.close():
            print(news, file=sys.stderr)
    return 0


def _open(path: Path) -> Desk:
    try:
        desk = open_event(path)
    except Unreadable as refusal:
        if backup := backups.latest_backup(path):
            raise Refusal(str(refusal), f"Its latest backup is {backup}.") from refusal
        raise
    if backup := backup_ahead(desk):
        print(f"{path.name} lacks changes that its backup {backup} has.", file=sys.stderr)
    return desk


def _work(desk: Desk, inbox: Inbox) -> None:
    while True:
        try:
            job = inbox.get(timeout=1)
        except Empty:
            job = desk.tick
        if job is None:
            return
        with speaking(desk.event.settings.locale):
            job()


def _listen(requests: Requests, inbox: Inbox) -> None:
    try:
        # A reader of its own: Python can't exit while a thread waits on sys.stdin.
        stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
        for line in filter(str.strip, lines_of(stream)):
            inbox.put(partial(_reply, requests, line))
    finally:
        inbox.put(None)


def _reply(requests: Requests, line: str) -> None:
    try:
        reply = {"ok": True, **requests.answer(line)}
    except Refusal as refusal:
        reply = {"ok": False, "reason": str(refusal)}
    print(json.dumps(reply), flush=True)
