"""`fermipoker run`: one JSON request a line in, one JSON reply a line out."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

from fermipoker import limits
from fermipoker.cli.requests import Requests
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import create_event, open_event
from fermipoker.refusal import Refusal

# Work for the desk's thread, in the order that it came. None ends the run.
Inbox = Queue[Callable[[], None] | None]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("event", type=Path, metavar="EVENT.fermi", help="made if it is new")
    parser.add_argument("--json", action="store_true", help="always on for this command")


def run(arguments: Namespace) -> int:
    path: Path = arguments.event
    is_new = not path.exists() or (path.is_file() and not path.stat().st_size)
    desk = create_event(path) if is_new else open_event(path)
    # Bounded, so that a long input waits in its pipe and not in memory.
    inbox: Inbox = Queue(maxsize=1000)
    requests = Requests(desk, inbox.put)
    Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    try:
        _work(desk, inbox)
    finally:
        requests.close()
        desk.close()
    return 0


def _work(desk: Desk, inbox: Inbox) -> None:
    while True:
        try:
            job = inbox.get(timeout=1)
        except Empty:
            job = desk.tick
        if job is None:
            return
        job()


def _listen(requests: Requests, inbox: Inbox) -> None:
    try:
        for line in _lines():
            inbox.put(lambda line=line: _reply(requests, line))  # type: ignore[misc]
    finally:
        inbox.put(None)


def _lines() -> Iterator[bytes]:
    """An overlong line is cut just beyond the limit, and the rest of it is skipped."""
    # A reader of its own: Python can't exit while a thread waits on sys.stdin.
    stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    while line := stream.readline(limits.LINE_BYTES + 1):
        rest = line
        while len(rest) > limits.LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(limits.LINE_BYTES + 1)
        if line.strip():
            yield line


def _reply(requests: Requests, line: bytes) -> None:
    try:
        reply = {"ok": True, **requests.answer(line)}
    except Refusal as refusal:
        reply = {"ok": False, "reason": str(refusal)}
    print(json.dumps(reply), flush=True)
