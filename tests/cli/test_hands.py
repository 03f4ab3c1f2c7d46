"""`fermipoker hands`, and the export that it reads."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from fermipoker import limits
from fermipoker.cli.main import main
from fermipoker.exchange.hand_records import hand_line
from fermipoker.rules.actions import Action, ActionKind, Stakes
from fermipoker.rules.betting import Betting
from fermipoker.rules.mirrors import Mirror
from fermipoker.rules.numbers.parsing import read_range
from fermipoker.rules.variants import Scale, Variants

CASES = Path(__file__).parents[1] / "cases"
ADA = {"name": "Ada", "stack": 100, "guess": "400-600"}
BEN = {"name": "Ben", "stack": 200, "guess": "1-1000"}
ADA_WINS = {"Ada": 200, "Ben": 100}


def line(**changes):
    actions = [["Ada", "all-in"], ["Ben", "call"]]
    hand = {"id": "h", "rules": {"ante": 25}, "answer": "500", "players": [ADA, BEN]}
    return json.dumps({**hand, "actions": actions, **changes})


@pytest.fixture
def play(tmp_path, capsys):
    def played(content):
        file = tmp_path / "hands.jsonl"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        assert main(["hands", str(file)]) == 0
        return [json.loads(answer) for answer in capsys.readouterr().out.splitlines()]

    return played


@pytest.mark.parametrize("name", ["hands.jsonl", "rulings.jsonl"])
def test_every_recorded_case_comes_out_as_expected(play, name):
    content = (CASES / name).read_bytes()
    for case, result in zip(map(json.loads, content.splitlines()), play(content), strict=True):
        expected = {"id": case["id"], **case["expect"]}
        assert {key: result.get(key) for key in expected} == expected
        assert ("reason" in result) == ("refused" in expected)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_saved_on_windows_plays_the_same(play, encoding):
    (result,) = play(f"{line()}\r\n\r\n".encode(encoding))
    assert result["stacks"] == ADA_WINS


def test_a_locale_words_the_rulings_and_leaves_the_numbers(tmp_path, capsys):
    (path := tmp_path / "hands.jsonl").write_text(line(answer="500.125"))
    assert main(["hands", str(path), "--locale", "de"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["stacks"] == ADA_WINS and "beide 500,125" in result["pots"][0]["ruling"]


def test_a_file_that_is_cut_off_in_mid_character_is_refused(tmp_path, capsys):
    (tmp_path / "cut.jsonl").write_bytes(f"{line()}\n".encode("utf-16")[:-1])
    main(["hands", str(tmp_path / "cut.jsonl")])
    assert "cut off" in json.loads(capsys.readouterr().out)["error"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"", "blank"),
        (b"{oops", "not JSON"),
        (b"[1]", "JSON object"),
        (b'{"id": "Zo\xeb"}', "UTF-8"),
        (b"[" * 100_000, "not JSON"),
        (b"x" * (2 * limits.LINE_BYTES + 5), "at most"),
        (line(rules={}), "ante"),
        (line(rules={"ante": 25, "scale": "cubic"}), "scale"),
        (line(players=[ADA]), "two players"),
        (line(players=[ADA, ADA]), "same name"),
        (line(players=[ADA, {**BEN, "stack": -5}]), "stack"),
        (line(answer="lots"), "answer cannot be read"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_line_gets_an_error_and_the_next_is_played(play, bad, cause):
    first, second = play(
        b"\n".join([bad if isinstance(bad, bytes) else bad.encode(), line().encode()])
    )
    assert cause in first["error"]
    assert second["stacks"] == ADA_WINS


@pytest.mark.parametrize(
    "action",
    [["Ada", "dance"], ["Zoe", "check"], ["Ada", "bet"], ["Ada", "bet", 25.5], "check", [[], 1]],
)
def test_an_action_that_makes_no_sense_is_refused_by_its_index(play, action):
    (result,) = play(line(actions=[action]))
    assert (result["refused"], bool(result["reason"])) == (0, True)


@pytest.mark.parametrize("written", [{"guess": "5 milion"}, {"guess": None}, {"mirror": "Ben"}])
def test_an_unreadable_guess_is_invalid_and_says_why(play, written):
    (result,) = play(line(players=[{**ADA, **written}, BEN]))
    assert result["stacks"] == {"Ada": 0, "Ben": 300}
    assert list(result["invalid"]) == ["Ada"]


def test_bare_numbers_are_read_exactly(play):
    (result,) = play(line(answer=0.2, players=[{**ADA, "guess": 0.1}, {**BEN, "guess": 0.3}]))
    assert result["stacks"] == {"Ada": 100, "Ben": 200}


def test_a_missing_file_is_refused_in_a_sentence(tmp_path, capsys):
    assert main(["hands", str(tmp_path / "none.jsonl")]) == 1
    assert "none.jsonl does not exist" in capsys.readouterr().err


def test_an_exported_hand_plays_back(play):
    actions = [
        Action(0, ActionKind.RAISE, 150),
        Action(1, ActionKind.ALL_IN),
        Action(2, ActionKind.CALL),
    ]
    names = ["Łucja", "Bo", "Bo (2)"]
    hand = Betting(Stakes(50, blinds=True), [150, 300, 300], names, actions)
    guesses = [Mirror(2), read_range("0.3-0.7"), read_range("1/3 to 2/3")]
    variants = Variants(scale=Scale.LOG, mirror=True, blinds=True)
    (result,) = play(hand_line("table 1, question 4", hand, guesses, Fraction(1, 3), variants))
    assert result["id"] == "table 1, question 4"
    assert result["stacks"] == {"Łucja": 225, "Bo": 0, "Bo (2)": 525}


def test_a_point_in_a_record_is_always_decimal(play):
    (reply,) = play(line(answer="1.500", players=[{**ADA, "guess": "1.400-1.600"}, BEN]))
    assert reply["stacks"] == ADA_WINS
