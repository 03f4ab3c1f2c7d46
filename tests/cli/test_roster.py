"""`fermipoker roster` shows whom an import would add."""

import json

import pytest

from fermipoker.cli.main import main

AMBIGUOUS = "Timestamp,Captain,Partner\n1,Ada Lovelace,Ben Okri\n2,Cleo King,Dev Patel"


@pytest.fixture
def roster(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return main(["roster", str(tmp_path / "list.csv"), *options]), *capsys.readouterr()

    return run


def test_it_prints_for_scripts_and_for_people(roster):
    text = "Name,Class,RSVP\nŁucja,7B,Yes\nBen,7B,No"
    assert json.loads(roster(text, "--json")[1]) == {
        "players": ["Łucja"],
        "groups": ["7B"],
        "skipped": [{"row": 3, "reason": "Not coming: “No”."}],
        "doubts": [],
    }
    assert roster(text) == (
        0,
        "1 player\n  Łucja (7B)\n1 row skipped\n  Row 3: Not coming: “No”.\n",
        "",
    )


@pytest.mark.parametrize("column", ["partner", "C", "3"])
def test_a_column_is_chosen_by_heading_letter_or_number(roster, column):
    shown = json.loads(roster(AMBIGUOUS, "--column", column, "--group", "A", "--json")[1])
    assert (shown["players"], shown["groups"]) == (["Ben Okri", "Dev Patel"], ["1", "2"])


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [(AMBIGUOUS, [], "--column"), (AMBIGUOUS, ["--column", "Z"], "“Captain”"), ("\n", [], "empty")],
)
def test_it_refuses_rather_than_guesses(roster, text, options, cause):
    code, out, err = roster(text, *options)
    assert (code, out) == (1, "")
    assert cause in err


def test_it_follows_the_locale(roster):
    lines = roster("Name,RSVP\nAda +1,Yes\nBen,No", "--locale", "de")[1].splitlines()
    assert lines[:4] == ["2 Spieler", "  Ada", "  Gast von Ada", "1 Zeile übersprungen"]


def test_a_doubt_names_each_of_its_rows(roster):
    text = "Name,RSVP\nAda,Yes\nBen,Later\nCleo,later"
    assert json.loads(roster(text, "--json")[1])["doubts"] == [
        {"row": row, "reason": "“RSVP” says “Later”.", "assumed": "Coming"} for row in (3, 4)
    ]
    assert roster(text)[1].endswith("1 doubt\n  Rows 3 and 4: “RSVP” says “Later”. [Coming]\n")


def test_an_encoding_is_asked_for_and_can_be_named(tmp_path, capsys):
    path = tmp_path / "list.csv"
    path.write_bytes("Name\nŁucja Żak\n".encode("cp1250"))
    main(["roster", str(path)])
    assert "--encoding" in capsys.readouterr().err
    main(["roster", str(path), "--encoding", "windows-1250"])
    assert capsys.readouterr() == ("1 player\n  Łucja Żak\n", "")
