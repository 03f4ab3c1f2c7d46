"""The `serve` request of `fermipoker run`, in a process of its own."""

import json
import subprocess
import sys
from contextlib import contextmanager

from support.events import names
from support.laptop import fetch, post


@contextmanager
def running(path):
    command = [sys.executable, "-m", "fermipoker", "run", str(path)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:

        def send(do, **fields):
            print(json.dumps({"do": do, **fields}), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield send, process


def test_links_and_reports_outlive_a_crash(tmp_path):
    with running(tmp_path / "evening.fermi") as (send, process):
        send("add", names=names(8))
        send("start")
        assert "0 to 65535" in send("serve", port=70_000)["reason"]
        assert "IP address" in send("serve", host="the hall")["reason"]
        served = send("serve", host="127.0.0.1", port=0)
        assert list(served["tables"]) == ["1", "2"]
        assert send("serve") == served
        table = served["tables"]["2"]
        player = fetch(f"{table}/view").json["players"][0]
        assert post(table, "reveal", card=1, step=0).json["ok"]
        assert post(table, "out", players=[player["id"]]).json["ok"]
        assert post(table, "call").json["ok"]
        process.kill()
    with running(tmp_path / "evening.fermi") as (send, process):
        assert send("serve", host="127.0.0.1", port=0) == served
        assert fetch(f"{table}/view").json["card"]["number"] == 1
        assert send("reports")["reports"] == [
            f"Table 2: {player['name']} is out",
            "Table 2 calls you",
        ]
        assert not send("confirm", number=3)["ok"]
        assert send("dismiss", number=2)["ok"]
        assert send("confirm", number=1)["reports"] == []
        state = send("state")
        assert state["places"] == {player["name"]: 8}
        assert [table["next_card"] for table in state["tables"]] == [1, 2]
        assert process.communicate(timeout=20) == ("", "")
        assert process.returncode == 0
