"""What isn't sure about a sign-up list is a doubt, and a clean list raises none."""

from pathlib import Path

import pytest

from fermipoker.exchange.roster import read_roster, sign_up_table
from support.workbooks import xlsx

CASES = Path(__file__).parent / "cases"
THREE = ["Nora Quill", "Omar Vance", "Pia Brandt"]


def outcomes(table):
    """The rows of each doubt, the names as assumed, and the names with each doubt overruled."""
    roster = read_roster(table)
    overruled = read_roster(table, overruled={doubt.reason for doubt in roster.doubts})
    names = ([player.name for player in each.players] for each in (roster, overruled))
    return [doubt.rows for doubt in roster.doubts], *names


def case(name):
    return outcomes(sign_up_table(CASES / f"{name}.csv"))


def test_a_gradebook_has_rows_that_are_no_pupils():
    rows, _, overruled = case("canvas-gradebook")
    assert (rows, overruled) == ([[3], [7]], ["Quill, Nora", "Vance, Omar", "Brandt, Pia"])


def test_a_meeting_report_lists_its_people_twice():
    assert case("teams-attendance")[:2] == ([[17, 18, 19, 20]], THREE)


def test_a_form_has_several_names_in_a_cell():
    rows, assumed, overruled = case("forms-several-names")
    assert (rows, assumed) == ([[2], [3]], [*THREE, "Ravi Stone", "Tess Marlow"])
    assert overruled[1] == "Pia Brandt and Ravi Stone"


def test_a_spanish_no_is_a_no():
    assert case("confirmacion-no")[:2] == ([], THREE)


@pytest.mark.parametrize(
    ("text", "rows", "assumed", "overruled"),
    [
        ("Name,RSVP\nAl,Yes\nBo,Later\nCy,LATER\nDi,", [[3, 4], [5]], "Al|Bo|Cy|Di", "Al"),
        ("Name,RSVP\nAl,Yes\nBo,Yes if I can", [[3]], "Al|Bo", "Al"),
        ("Name,Ticket status\nAl,Active\nBo,Void\nCy,Cancelled", [[3], [4]], "Al|Bo|Cy", "Al"),
        ("Imię;Obecność\nAl;tak\nBo;nie", [[3]], "Al|Bo", "Al"),
        ("name,approval_status\nAl,approved\nBo,shortlisted", [[3]], "Al", "Al|Bo"),
        ("Name,Guests\nAl,my sister", [[2]], "Al", "Al|Guest of Al"),
        (
            "Name,ID,Age\nAl,1,9\nBo,2,9\nCy,3,8\nBring pens",
            [[5]],
            "Al|Bo|Cy|Bring pens",
            "Al|Bo|Cy",
        ),
        ("Al\nBo\nClass 8\nCy", [[3]], "Al|Bo|Class 8|Cy", "Al|Bo|Cy"),
        ("Name,Class\nAl,7B\nOkri, Bo,7B", [[3]], "Al|Okri", "Al"),
        ("Name,Class\nAl,7B\n\nLate\nClass,Name,Age\n8A,Bo,9", [[6]], "Al|Bo", "Al"),
        ("Name,Age\nAl,9\n\nWaiting list\nName,Age\nBo,9", [[6]], "Al", "Al|Bo"),
        ("Name\nAl\n\nCancelled\nName\nBo", [[6]], "Al", "Al|Bo"),
        ("Name\nAl & Bo\nCy", [[2]], "Al & Bo|Cy", "Al|Bo|Cy"),
        (
            'Name,Age\n"Al Li, Bo Wu and Cy Ng",9',
            [[2]],
            "Al Li|Bo Wu|Cy Ng",
            "Al Li, Bo Wu and Cy Ng",
        ),
        (
            "First name,Middle name,Surname\nAl,Jo,Li\nBo,,Wu",
            [[2, 3]],
            "Al Li|Bo Wu",
            "Al Jo Li|Bo Wu",
        ),
        ("Nachname,Zweiter Vorname,Vorname\nLi,Jo,Al", [[2]], "Al Li", "Al Jo Li"),
        ("Last,First,Middle name (if any)\nLi,Al,J.", [[2]], "Al Li", "Al J. Li"),
        ("Name,Middle name\nAl Jo Li,Jo", [], "Al Jo Li", "Al Jo Li"),
        ("Name,Kommt\nAl,WAHR\nBo,FALSCH", [[3]], "Al|Bo", "Al"),
        ("Name,First name,Surname\nali1,Al,Li\nb.wu,Bo,Wu", [[2, 3]], "Al Li|Bo Wu", "ali1|b.wu"),
    ],
)
def test_each_doubt_names_its_rows_and_can_be_overruled(text, rows, assumed, overruled):
    assert outcomes(sign_up_table(text)) == (rows, assumed.split("|"), overruled.split("|"))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Vegetarian?,Confirmation number\nAl,Yes,10\nBo,No,11\nCy,No,12",
        "Name,Email,Phone,Notes\nAl,a@example.org,1,Late\nBo,b@example.org,,\nCy,c@example.org,3,",
        "Name,Role\nAl,Student\nBo,Attendee\n\nCy,Member",
        "Name,Class\nAl,7B\nName,Class\nBo,7B",
        "Name;Joined Group on;How did you hear of us?\nAl;May 2, 2020;Ben\nBo;May 2, 2020;Radio",
        'Name,Class\n"García López, Ana María",7B\n"Okri, Ben",7B',
        "Al\n\nBo\n\nCy\n\nDi",
        "Al Li\nBo\nCy Ng\nDi\nTom Waits\nEd Su",
        "Name,Email\nAl Li,a@example.org\nBo Wu,\nCy Ng,c@example.org",
        "José Ortega y Gasset\nAnne-Marie O'Neil\nSam 2",
    ],
)
def test_a_clean_list_raises_none(text):
    assert read_roster(sign_up_table(text)).doubts == ()


def workbook(tmp_path, sheets, sheet=""):
    (tmp_path / "classes.xlsx").write_bytes(xlsx(**sheets))
    return read_roster(sign_up_table(tmp_path / "classes.xlsx", sheet))


@pytest.mark.parametrize(
    ("tabs", "top"), [(["7a", "Year 8"], []), (["Oak", "Elm"], [["Register"], ["Name"]])]
)
def test_each_tab_is_a_class(tmp_path, tabs, top):
    one, other = tabs
    sheets = {one: [*top, ["Al"], ["Sam"]], other: [*top, ["Bo"], ["Sam"]]}
    roster = workbook(tmp_path, sheets)
    assert roster.players == (("Al", one), ("Sam", one), ("Bo", other), ("Sam", other))
    assert (roster.doubts, roster.notes) == ((), ())
    assert workbook(tmp_path, sheets, other).players == (("Bo", ""), ("Sam", ""))


def test_tabs_that_are_no_classes_are_left_out_and_named(tmp_path):
    sheets = {
        "Staff": [["Name"], ["Mr Wu"]],
        "Everybody": [["Name"], ["Al"], ["Bo"]],
        "Cover": [["Welcome"]],
        "7a": [["Name"], ["Al"]],
        "7b": [["Name"], ["Bo"]],
        "Waiting list": [["Name"], ["Cy"]],
    }
    roster = workbook(tmp_path, sheets)
    assert roster.players == (("Al", "7a"), ("Bo", "7b"))
    assert [doubt.sheet for doubt in roster.doubts] == ["Everybody", "Staff", "Waiting list"]
    assert roster.notes == ("Nothing was read from the sheet “Cover”.",)


@pytest.mark.parametrize(
    ("name", "rows", "assumed"),
    [
        ("plus-one-row.csv", [], "Mara Quist|Guest of Mara Quist|Tom Okafor"),
        ("no-is-coming.csv", [[4]], "Mara Quist|Tom Okafor|Lena Brandt"),
        ("date-poll.csv", [[4]], "Mara Quist|Tom Okafor|Ravi Menon"),
        ("ticket-buyer.csv", [[4]], "Mara Quist|Tom Okafor"),
        ("dropped-flag.csv", [[3]], "Nora Vance|Petra Holm"),
        ("reserves.txt", [[6], [9]], "Nora Vance|Idris Kane|Petra Holm"),
        ("waitlist-line.txt", [[5]], "Nora Vance|Idris Kane|Petra Holm"),
        ("dutch-names.csv", [[2, 3, 4]], "Fenna van der Heide|Joris Kuiper|Mees de Ruiter"),
        ("two-surnames.csv", [], "Inés Rojas Vidal|Inés Rojas Pardo|Bruno Cano Leiva"),
        ("preferred-name.csv", [[2, 3, 4]], "Nora Vance|Idris Kane|Petra Holm"),
        ("nom-d-usage.csv", [[2, 3, 4]] * 2, "Maëlle VASSEUR|Anatole ROCHE|Lison GUERIN"),
        ("login-as-name.csv", [[2, 3, 4]], "Petra Holm|Idris Kane|Greta Moss"),
    ],
)
def test_every_column_and_row_is_accounted_for(name, rows, assumed):
    assert outcomes(sign_up_table(CASES / name))[:2] == (rows, assumed.split("|"))


@pytest.mark.parametrize(
    ("text", "assumed", "overruled"),
    [
        ("Name,Sloinne\nAl,Li\nBo,Wu", "Al|Bo", "Al Li|Bo Wu"),
        ("Name,Nickname\nAl Li,Ace\nBo Wu,", "Al Li|Bo Wu", "Ace Li|Bo Wu"),
        ("Nom,Nom d'usage,Prénom\nLi,Li-Wu,Al", "Al Li", "Al Li-Wu"),
        ("Al\nLate:\nBo", "Al|Bo", "Al"),
        ("Reserves:\nAl", "", "Al"),
        *(
            (f"Al\n\n{heading}\nBo", "Al", "Al|Bo")
            for heading in ("Maybe", "Not coming (1)", "Absagen", "Liste d’attente", "Suplentes")
        ),
        ("Al\nBo ❌", "Al|Bo ❌", "Al"),
        ("Al y Bo\nCy", "Al y Bo|Cy", "Al|Bo|Cy"),
        ("Mesa 1\nAl\nBo\nMesa 2\nCy", "Mesa 1|Al|Bo|Mesa 2|Cy", "Al|Bo|Cy"),
        ("Al\nBo (cancelled)", "Al|Bo (cancelled)", "Al"),
    ],
)
def test_what_is_left_over_is_asked_about(text, assumed, overruled):
    assert ["|".join(each) for each in outcomes(sign_up_table(text))[1:]] == [assumed, overruled]


@pytest.mark.parametrize(
    ("text", "line", "assumed"),
    [
        ("1. Al\n2. Bo\nFrom the office\n3. Cy", "From the office", "A player"),
        ("Al\nBo\nMesa 2\nCy", "Mesa 2", "A player"),
        ("Al\nBo\n--- Später ---\nCy", "--- Später ---", "A heading"),
        ("Mitspielende\nAl Li\nBo Wu\nCy Ng", "Mitspielende", "A player"),
        ("Noche de juegos\n\nAl\nBo", "Noche de juegos", "A player"),
    ],
)
def test_a_line_that_has_the_shape_of_a_heading_is_asked_about(text, line, assumed):
    roster = read_roster(sign_up_table(text))
    doubt = roster.doubts[0]
    assert (doubt.reason, doubt.options[0]) == (f"“{line}” may be a heading.", assumed)
    overruled = read_roster(sign_up_table(text), overruled={doubt.reason})
    as_player, as_heading = (roster, overruled)[:: 1 if assumed == "A player" else -1]
    assert dict(as_player.players).keys() - dict(as_heading.players).keys() == {line}


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("Name,Groups\nAl,7a\nBo,7b", 0),
        ("7a:\nAl\n7b:\nBo", 0),
        ("Name,Luokka\nAl,7a\nBo,7b", 1),
        ("7a\nAl\n7b\nBo", 2),
    ],
)
def test_no_group_is_lost(text, doubts):
    roster = read_roster(sign_up_table(text))
    assert (roster.players, len(roster.doubts)) == ((("Al", "7a"), ("Bo", "7b")), doubts)


@pytest.mark.parametrize(
    "lines",
    [
        ["Ada", "Ben", "Cleo", "DEVON", "Eve"],
        ["Ada Lovelace", "Ben Ito", "Cher", "Dev Patel", "Eve Ng"],
        ["Name,Class", "Ada Lovelace,7a", "Ben Ito,7a", "Cher,", "Dev Patel,7b", "Eve Ng,7b"],
    ],
)
def test_an_empty_row_anywhere_makes_nobody_a_heading(lines):
    for at in range(len(lines) + 1):
        roster = read_roster(sign_up_table("\n".join([*lines[:at], "", *lines[at:]])))
        assert (len(roster.players), roster.doubts) == (5, ())
