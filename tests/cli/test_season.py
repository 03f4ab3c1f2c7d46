"""`fermipoker season` adds up event files, for a person, a script or a printer."""

import json

import pytest

from fermipoker.cli.main import main
from support.events import AWKWARD
from support.pdfs import pages_of, text_of
from support.seasons import play


@pytest.fixture
def files(tmp_path):
    club = tmp_path / "club"
    return [
        str(play(club, "2027-02-11", ["Ben", "Cleo", "Ada"], held={"Ben": [True]})),
        str(play(club, "2027-01-14", ["Ada", "Ben"], held={"Ben": [True, False]})),
    ]


def test_the_promised_keys_best_first(files, capsys):
    assert main(["season", *files, files[0], "--json"]) == 0
    reply = json.loads(capsys.readouterr().out)
    assert [(one["title"], one["date"]) for one in reply["events"]] == [
        ("Meetup 2027-01-14", "2027-01-14"),
        ("Meetup 2027-02-11", "2027-02-11"),
    ]
    keys = ("name", "events", "wins", "points", "guesses", "held")
    assert [tuple(one[key] for key in keys) for one in reply["players"]] == [
        ("Ada", 2, 1, 110, 0, 0),
        ("Ben", 2, 1, 110, 3, 2),
        ("Cleo", 1, 0, 55, 0, 0),
    ]


def test_a_folder_as_a_table_with_a_word_on_what_does_not_count(files, tmp_path, capsys):
    play(tmp_path / "club", "2027-03-11", ["Dev", "Ada"], finish=False)
    assert main(["season", str(tmp_path / "club"), "--points", "places", "--best", "1"]) == 0
    out, err = capsys.readouterr()
    assert "1st Ben 10 2 1 2 of 3 · 67%" in " ".join(out.split())
    assert "Only your best evening counts." in out
    assert err == "2027-03-11.fermi is not finished, and does not count.\n"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nowhere.fermi"], "does not exist"),
        (["--best", "-1"], "--best must be from 0"),
        (["-o", "x.fermi"], "is no place for a PDF"),
    ],
)
def test_refusals(files, words, message, capsys):
    assert main(["season", *files, *words]) == 1
    out, err = capsys.readouterr()
    assert message in err
    assert not out


def test_the_pdf_has_the_table_the_evenings_and_each_players_course(files, tmp_path):
    assert main(["season", *files, "--best", "1", "-o", str(tmp_path / "s.pdf")]) == 0
    (page,) = pages_of(tmp_path / "s.pdf")
    assert "club · 2 evenings · 3 players · 14 Jan 2027 to 11 Feb 2027" in page
    assert "1st Ben 100 2 1 2 of 3 · 67%" in page
    assert "14 Jan 2027 Meetup 2027-01-14 Ada 2 1 of 2 · 50%" in page
    assert "1st Ben (10) 1/2 100 1/1" in page


def test_a_long_season_with_awkward_names_prints_whole(tmp_path, capsys, qapp):
    for day in range(10, 23):
        play(tmp_path, f"2027-01-{day}", [*AWKWARD, "Zoë \u0378"])
    assert main(["season", str(tmp_path), "-o", str(tmp_path / "s.pdf")]) == 0
    text = text_of(tmp_path / "s.pdf")
    assert all(f"{day} Jan" in text.split("Evening by evening", 1)[1] for day in range(10, 23))
    assert text.count("<b>Bo") == 3
    assert "No font here can print all of “Zoë" in capsys.readouterr().err
