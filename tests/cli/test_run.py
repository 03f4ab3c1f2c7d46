import json
import subprocess
import sys

import pytest

from support.events import names

COMMAND = [sys.executable, "-m", "fermipoker", "run"]
STATE = {"do": "state"}


@pytest.fixture
def run(tmp_path):
    def run(*requests):
        lines = [r if isinstance(r, bytes) else json.dumps(r).encode() for r in requests]
        command = [*COMMAND, tmp_path / "e.fermi"]
        done = subprocess.run(command, input=b"\n".join(lines), capture_output=True, check=True)
        assert not done.stderr
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        assert len(replies) == len(requests)
        return replies

    return run


def test_an_evening_down_to_a_winner(run):
    players = names(13)
    outs = [
        r for name in players[1:] for r in ({"do": "out", "names": [name]}, {"do": "rebalance"})
    ]
    replies = run(
        {"do": "add", "names": players},
        {"do": "draw", "seed": 4},
        {"do": "start"},
        {"do": "seek", "minute": 45},
        {"do": "card", "table": 2, "number": 6},
        {"do": "pause"},
        STATE,
        {"do": "resume"},
        *outs,
        STATE,
    )
    assert all(reply["ok"] for reply in replies)
    paused, end = replies[6], replies[-1]
    assert (paused["ante"], paused["running"], round(paused["minute"])) == (75, False, 45)
    assert [6 - table["seats"].count(None) for table in paused["tables"]] == [5, 4, 4]
    assert [table["next_card"] for table in paused["tables"]] == [1, 7, 1]
    assert end["finished"]
    assert end["places"] == {"Ada": 1} | {name: 13 - n for n, name in enumerate(players[1:])}


def test_bad_lines_are_refused_with_a_reason_and_change_nothing(run):
    bad = [
        b"not json",
        b"[]",
        b"\xff\xfe",
        b'{"do": "state", "x": ' + b"[" * 100_000,
        b"x" * 3_000_000,
        {"do": "dance"},
        {"do": "add"},
        {"do": "add", "names": "Ada"},
        {"do": "add", "names": ["Zed", ""]},
        {"do": "out", "names": ["Nobody"]},
        {"do": "out", "names": ["Sam"]},
        {"do": "seek", "minute": -1},
        {"do": "seek", "minute": 1e308},
        {"do": "card", "table": 9, "number": 1},
        {"do": "card", "table": 1, "number": 10**30},
        {"do": "redo"},
        {"do": "start"},
    ]
    setup = [{"do": "add", "names": ["Sam", "Sam", "Ada"]}, {"do": "start"}, {"do": "pause"}]
    *_, before = run(*setup, STATE)
    *refusals, after = run(*bad, STATE)
    assert all(not reply["ok"] and reply["reason"] for reply in refusals)
    assert refusals[7]["reason"] == '"names" must be a list of names.'
    assert refusals[10]["reason"] == "Sam could be Sam (1) or Sam (2)."
    assert after == before


def test_after_a_kill_the_event_and_its_undo_history_are_there(run, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, tmp_path / "e.fermi"], **pipes, text=True) as process:
        for request in (
            {"do": "add", "names": names(4)},
            {"do": "start"},
            {"do": "out", "names": ["Ben"]},
        ):
            print(json.dumps(request), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["ok"]
        process.kill()
    state, undone = run(STATE, {"do": "undo"})
    assert (state["places"], state["running"]) == ({"Ben": 4}, True)
    assert undone["undone"] == "Mark Ben out"
