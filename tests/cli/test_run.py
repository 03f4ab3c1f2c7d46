import json
import subprocess
import sys
from contextlib import closing

import pytest

from fermipoker.desk.opening import open_event, read_event
from fermipoker.tournament.deck import Step
from support.events import names
from support.guessing import show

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


def test_a_field_that_a_request_lacks_is_refused_by_name_even_beside_a_good_one(run):
    misspelt, misplaced, state = run(
        {"do": "set", "format": "rounds", "round_question": 3},
        {"do": "add", "names": ["Ada"], "table": 2},
        STATE,
    )
    assert misspelt["reason"].startswith('"set" has no field "round_question".')
    assert misplaced["reason"] == '"add" has no field "table". It has "do" and "names".'
    assert (state["format"], state["players"]) == ("freezeout", [])


def test_an_event_cut_to_nothing_is_refused_and_its_backup_named(run, tmp_path):
    run({"do": "add", "names": ["Ada"]})
    (path := tmp_path / "e.fermi").write_bytes(b"")
    done = subprocess.run([*COMMAND, path], input="", capture_output=True, text=True)
    assert (bool(done.returncode), path.read_bytes()) == (True, b"")
    assert "e.fermi is empty. Its latest backup is" in done.stderr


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


def table_names(state):
    return [list(filter(None, table["seats"])) for table in state["tables"]]


def begun(run, players, **settings):
    steps = [{"do": "set", **settings}, {"do": "add", "names": names(players)}, {"do": "start"}]
    *replies, state = run(*steps, STATE)
    assert all(reply["ok"] for reply in replies)
    return table_names(state)


def test_a_reveal_breaks_a_tables_own_hand_only_anyway(run, tmp_path):
    begun(run, 12, pace="own")
    with closing(open_event(tmp_path / "e.fermi")) as desk:
        show(desk, Step.HINT_1, table=2)
    reveal = {"do": "reveal"}
    _, refused, forced = run({"do": "set", "pace": "together"}, reveal, reveal | {"anyway": True})
    assert refused == {"ok": False, "reason": "Table 2 must finish its hand first."}
    assert forced["ok"] and forced["step"] == 0


def test_a_count_that_is_off_ends_the_event_only_anyway(run):
    begun(run, 2, title="Club", date="2027-01-14")
    count = {"do": "count", "chips": {"Ada": 16250, "Ben": 375}}
    *_, refused, finished, state = run(
        {"do": "stop"}, count, {"do": "finish"}, {"do": "finish", "anyway": True}, STATE
    )
    assert not refused["ok"] and finished["ok"] and state["winners"] == ["Ada"]


def test_the_room_is_revealed_to_and_a_guess_is_copied_from_paper(run):
    begun(run, 8, pace="together", guess_on_phones=True)
    guess = {"do": "guess", "name": "Ada", "card": 1}
    *steps, good, bad, served = run(
        *[{"do": "reveal"}] * 6, guess | {"text": "1-2"}, guess | {"text": "?"}, {"do": "serve"}
    )
    assert [(s["card"], s["step"]) for s in steps] == [*((1, n) for n in range(5)), (2, 0)]
    assert good["ok"] and not bad["ok"] and set(served["players"]) == set(names(8))


@pytest.mark.parametrize("played", ["freezeout", "estimates"])
def test_a_guess_that_may_be_two_numbers_needs_anyway(run, played):
    begun(run, 4, format=played, pace="together")
    guess = {"do": "guess", "card": 1}
    doubtful = [guess | {"name": "Ada", "text": text} for text in ("100 200", "10 000 200 000")]
    clear = zip(names(4)[1:], ("100 000", "100 200 - 300 400", "1 500"), strict=True)
    reveals = [{"do": "reveal"}] * (1 if played == "estimates" else 2)
    replies = run(
        *reveals,
        *doubtful,
        doubtful[0] | {"anyway": True},
        *(guess | {"name": name, "text": text} for name, text in clear),
    )[len(reveals) :]
    assert [reply["ok"] for reply in replies] == [False] * 2 + [True] * 4
    assert "“100 200” may be a range" in replies[0]["reason"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_requests_saved_on_windows_are_read(run, encoding):
    (reply,) = run('{"do": "add", "names": ["Zoë"]}\r\n'.encode(encoding))
    assert reply == {"ok": True, "done": "Add Zoë"}


def test_the_locale_is_kept_and_a_wrong_one_refused_by_name(run, tmp_path):
    good, bad = run({"do": "set", "locale": "de_CH"}, {"do": "set", "locale": "Swiss"})
    assert good["ok"] and "„Swiss“ ist keine Sprache" in bad["reason"]
    assert str(read_event(tmp_path / "e.fermi").settings.locale) == "de-CH"


def test_separate_tables_never_merge_and_each_has_its_winner(run):
    first, second = begun(run, 8, format="tables")
    (*_, midway), (*_, end) = (
        run(*({"do": "out", "names": [name]} for name in table[1:]), STATE)
        for table in (first, second)
    )
    assert not midway["moves"] and not midway["finished"]
    assert end["finished"] and end["winners"] == [first[0], second[0]]
    assert sorted(end["places"].values()) == [1, 1, 2, 2, 3, 3, 4, 4]


def test_a_shootout_sends_the_tables_winners_to_a_final_with_fresh_stacks(run):
    tables = begun(run, 9, format="shootout", advance=2)
    outs = ({"do": "out", "names": [name]} for table in tables for name in table[2:])
    *_, final = run({"do": "seek", "minute": 50}, *outs, {"do": "next-round"}, STATE)
    (finalists,) = table_names(final)
    assert (final["round"], final["ante"]) == (2, 25)
    assert set(finalists) == {name for table in tables for name in table[:2]}
    *_, end = run(*({"do": "out", "names": [name]} for name in finalists[1:]), STATE)
    assert end["winners"] == finalists[:1]
    assert [end["places"][table[-1]] for table in tables] == [5, 5]


def test_rounds_add_up_the_stacks_and_nobody_goes_out(run):
    begun(run, 3, format="rounds", rounds=2)

    def count(*chips):
        return {"do": "stop"}, {"do": "count", "chips": dict(zip(names(3), chips, strict=True))}

    *_, wrong = run(*count(3000, 0, 25), {"do": "next-round"})
    assert not wrong["ok"]
    *replies, end = run(
        count(3000, 0, 0)[1], {"do": "next-round"}, *count(0, 2000, 1000), {"do": "finish"}, STATE
    )
    assert all(reply["ok"] for reply in replies)
    assert end["scores"] == {"Ada": 3000, "Ben": 2000, "Cleo": 1000} and end["winners"] == ["Ada"]
    *_, undone = run(*[{"do": "undo"}] * 4, STATE)
    assert undone["round"] == 1 and not undone["finished"]


def test_the_places_are_announced_one_by_one(run):
    outs = [{"do": "out", "names": [name]} for name in ("Cleo", "Ben")]
    begin, announce = (
        [{"do": "add", "names": ["Ada", "Ben", "Cleo"]}, {"do": "start"}],
        {"do": "announce"},
    )
    replies = run(*begin, announce, *outs, *[announce] * 4)
    assert [reply.get("left") for reply in replies[5:]] == [2, 1, 0, None]
    assert not replies[2]["ok"] and not replies[-1]["ok"]
