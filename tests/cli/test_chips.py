"""`fermipoker chips`."""

import json

import pytest

from fermipoker.cli.main import main

USUAL = ["--set", "150,150,100,50,50"]


def colours(capsys, *words):
    assert main(["chips", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)["colours"]


def test_colours_come_back_in_the_order_given(capsys):
    assert colours(capsys, "--set", "50, 100,150,150,50", "--players", "20") == [
        {"count": 50, "value": 500, "each": 0},
        {"count": 100, "value": 100, "each": 5},
        {"count": 150, "value": 25, "each": 6},
        {"count": 150, "value": 50, "each": 7},
        {"count": 50, "value": 1000, "each": 0},
    ]


def test_sets_pool_by_position(capsys):
    plan = colours(capsys, *USUAL * 4, "--set", "10,20", "--players", "120")
    assert [colour["count"] for colour in plan] == [610, 620, 400, 200, 200]
    assert sum(colour["value"] * colour["each"] for colour in plan) == 1000


def test_printed_values_are_kept_unless_ignored(capsys):
    words = ["--set", "200@100,100@25", "--players", "5"]
    assert [colour["value"] for colour in colours(capsys, *words)] == [100, 25]
    assert [colour["value"] for colour in colours(capsys, *words, "--ignore-printed")] == [25, 100]


def test_people_get_a_table(capsys):
    assert main(["chips", "--players", "20"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[3].split() == ["Blue", "100", "100", "5", "0"]
    assert lines[-1] == "Each player gets 18 chips, worth 1,000."


def test_the_table_follows_the_locale(capsys):
    assert main(["chips", "--players", "20", "--locale", "de"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[3].split()[0] == "Blau" and lines[-1].endswith("18 Chips im Wert von 1.000.")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*USUAL, "--players", "60"], "serves 50 players"),
        ([*USUAL, "--players", "0"], "number of players"),
        (["--set", "150,lots", "--players", "5"], "“lots” is not a number"),
        (["--set", "", "--players", "5"], "is not a number"),
        (["--set", "1,000,500", "--players", "5"], "without a comma"),
        (["--set", "9" * 9, "--players", "5"], "from 0 to 1,000,000"),
        (["--set", ",".join("9" * 13), "--players", "5"], "1 to 12 colours"),
        (["--set", "50@5", "--set", "50@25", "--players", "5"], "printed 5 and 25"),
    ],
)
def test_a_refusal_names_its_cause(capsys, words, cause):
    assert main(["chips", "--json", *words]) == 1
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out
