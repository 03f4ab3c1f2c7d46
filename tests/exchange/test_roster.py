"""Sign-up lists from other programs, from spreadsheets and from the keyboard."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fermipoker.exchange.newcomers import not_yet_added
from fermipoker.exchange.reading import NOT_UNICODE
from fermipoker.exchange.roster import (
    SignUp,
    read_roster,
    sign_up_table,
)
from fermipoker.exchange.roster_columns import Choice
from fermipoker.refusal import Refusal
from support.workbooks import xlsx


def read(text, choice=None):
    return read_roster(sign_up_table(text), choice)


def names(roster):
    assert not roster.unclear
    return [player.name for player in roster.players]


def skipped(roster):
    return [(row.row, row.reason) for row in roster.skipped]


def test_luma_gives_approved_guests_and_makes_up_for_an_empty_name():
    roster = read(
        "\ufeffapi_id,name,first_name,last_name,email,approval_status,ticket_name,Any needs?\r\n"
        'g1,Ada L.,Ada,Lovelace,a@example.org,approved,Free,"None,\r\nthanks"\r\n'
        "g2,,Ben,Okri,b@example.org,approved,Free,\r\n"
        "g3,Cleo,,,c@example.org,pending_approval,Free,\r\n"
        "g4,,,,d@example.org,approved,Free,\r\n"
    )
    assert names(roster) == ["Ada L.", "Ben Okri"]
    assert skipped(roster) == [(4, "Not approved: “pending_approval”."), (5, "No name.")]


def test_meetup_gives_those_who_said_yes_with_their_guests():
    roster = read(
        "Name\tUser ID\tTitle\tEvent Host\tRSVP\tGuests\tRSVPed on\n"
        "Ada\tuser 1\tOrganizer\tYes\tYes\t2\tMarch 1, 2026\n"
        "Ben\tuser 2\t\tNo\tWaitlist\t1\nSam\tuser 3\t\tNo\tYes\nSam\tuser 4\t\tNo\tYes\n"
        "Sam\tuser 4\t\tNo\tYes\nDev\tuser 5\t\tNo\tNo\n"
    )
    assert names(roster) == ["Ada", "Guest of Ada", "Guest 2 of Ada", "Sam", "Sam"]
    assert [row for row, _ in skipped(roster)] == [3, 6, 7]


def test_a_count_of_guests_that_cannot_be_read_is_pointed_out():
    roster = read("Name,Guests\nAda,1.0E+00\nBen,#REF!\nCleo,no")
    assert names(roster) == ["Ada", "Guest of Ada", "Ben", "Cleo"]
    assert [doubt.rows for doubt in roster.doubts] == [[3]]


@pytest.mark.parametrize("name", ["First Name,Surname", "Attendee first name,Attendee last name"])
def test_eventbrite_gives_the_attendees_and_not_the_buyer(name):
    roster = read(
        f"Order #,Event name,Buyer first name,Buyer last name,{name},Email,Attendee Status\n"
        "1,Quiz,Pat,Payer,Ada,Lovelace,p@example.org,Attending\n"
        "1,Quiz,Pat,Payer,Ben,Okri,p@example.org,Checked In\n"
        "1,Quiz,Pat,Payer,Cleo,King,p@example.org,Not Attending\n"
    )
    assert names(roster) == ["Ada Lovelace", "Ben Okri"]


@pytest.mark.parametrize(
    "asked", ["What's your name?", "Your full name", "Name for the badge", "Who is playing?"]
)
def test_google_forms_finds_the_question_that_asks_for_the_name(asked):
    roster = read(
        f"Timestamp,Username,Parent's name,{asked},Which class are you in?,Snacks\n"
        "2026/03/01 9:00,ada@example.org,Pat Payer,Ada Lovelace,7B,Nuts;Figs\n"
        "2026/03/01 9:05,ben@example.org,Lee Payer,Ben Okri,8A,Figs;Tea\n"
        "2026/03/01 9:09,ADA@example.org,Pat Payer,ada  lovelace,7B,Nuts;Tea\n"
    )
    assert roster.players == (("Ada Lovelace", "7B"), ("Ben Okri", "8A"))
    assert skipped(roster) == [(4, "ada lovelace has signed up already, in row 2.")]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nBen Okri",
        "Ada Lovelace, Ben Okri",
        "Tonight: Ada Lovelace; Ben Okri",
        "1. Ada Lovelace\n2) Ben Okri\n3.",
        "1 Ada Lovelace\n2 Ben Okri",
        "1.\tAda Lovelace\n2.\tBen Okri",
        "Friday night\n• Ada Lovelace\n- Ben Okri",
        "Who is in:\n\nAda Lovelace\nBen Okri\nTotal: 2",
        "Sign-up list\n\nAda Lovelace\nBen Okri",
        "Ada Lovelace <ada@example.org>, Ben Okri <ben@example.org>",
        "Ada Lovelace - 07700 900123\nBen Okri (+44 7700 900456)",
        "Ada Lovelace,ada@example.org\nBen Okri,ben@example.org",
        "ada@example.org;Ada Lovelace;7B\nben@example.org;Ben Okri;8A",
        "Ada Lovelace\0\n\x1b[32mBen Okri\x1b[0m\n",
        "```md\n| Name | Class |\n|:---|---|\n| Ada Lovelace | 7B |\n| Ben Okri | 8A |\n```",
        "Class:,7B,Date:,1 March\nName\nAda Lovelace\nBen Okri",
        "Ada\tLovelace\nBen\tOkri",
        "Players\nName\nAda Lovelace\nName\nBen Okri",
        "Name list, spring\n\n;Nr;Name;Class\n;1;Ada Lovelace;7B\n\n;2;Ben Okri;8A\n;Total;2",
        "Name;Vorname;Klasse\nLovelace;Ada;7b\nOkri;Ben;8a",
        "Nom;Prénom\nLovelace;Ada\nOkri;Ben",
        "Nombre,Apellidos\nAda,Lovelace\nBen,Okri",
        "Name,Last name\nAda Lovelace,Lovelace\nBen,Okri",
        "Ad soyad,Eposta\nAda Lovelace,a@example.org\nBen Okri,b@example.org",
        "ID,Email,Name,Your name\n1,anonymous,,Ada Lovelace\n2,anonymous,,Ben Okri",
        "Teilnehmerliste Mathe-AG\nAda Lovelace\nBen Okri",
        "Alumno/a;Unidad\nAda Lovelace;\nBen Okri;",
        "Name;Bist du dabei?\nAda Lovelace;Ja klar\nCleo;Leider nicht\nBen Okri;Ja",
        "Nom;Serez-vous présent(e) ?\nAda Lovelace;Oui\nCleo;Non désolé\nBen Okri;Oui",
        "Name,Are you coming?\nAda Lovelace,I can't wait\nCleo,I can't\nBen Okri,Yes!",
    ],
)
def test_lists_as_people_write_them_give_the_same_two_players(text):
    assert (names(read(text)), read(text).doubts) == (["Ada Lovelace", "Ben Okri"], ())


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_surname_and_given_name_stay_together(heading):
    lines = ["Lovelace, Ada", "van Dijk, Ben", "Lovelace, Cleo", "Lovelace, Dev"]
    assert names(read(heading + "\n".join(lines))) == lines


@pytest.mark.parametrize("given", ["Ada", "Ada Mary", "A"])
def test_given_names_that_repeat_are_not_taken_for_groups(given):
    lines = [f"Lovelace, {given}", f"Okri, {given}"]
    assert names(read("\n".join(lines))) == lines


def test_one_semicolon_under_a_single_heading_cuts_no_name():
    assert names(read("Name\nAda\nBen; the elder\nCleo")) == ["Ada", "Ben; the elder", "Cleo"]


@pytest.mark.parametrize("joint", ["and", "und", "y", "et"])
def test_one_typed_line_is_several_names_and_says_so(joint):
    roster = read(f"Ada, Ben, Cleo, Dev {joint} Eli")
    assert names(roster) == ["Ada", "Ben", "Cleo", "Dev", "Eli"]
    assert roster.notes == ("The line was taken for several names.",)
    assert names(read("Lovelace, Ada", Choice((0, 1)))) == ["Lovelace, Ada"]


def test_unusual_names_stay_as_typed_and_namesakes_stay_two():
    typed = ["R&D", "<b>Bo", "Łucja", "王芳", "=1+1", "-Al", "@sam", "50 Cent", "Nan", "Sam", "Sam"]
    assert names(read("\n".join(typed))) == typed


def test_a_typed_plus_one_is_a_guest_and_an_email_alone_is_nobody():
    roster = read("Ada +1\nben@example.org\n" + "x" * 101)
    assert names(roster) == ["Ada", "Guest of Ada"]
    assert skipped(roster) == [(2, "No name."), (3, "The name is longer than 100 characters.")]


def test_an_ambiguous_list_names_the_columns_and_a_choice_settles_it():
    text = "Timestamp,Captain,Partner\n1,Ada Lovelace,Ben Okri\n2,Cleo King,Dev Patel"
    assert "“Captain” or “Partner”" in read(text).unclear
    assert [column.label for column in read(text).columns] == ["Timestamp", "Captain", "Partner"]
    assert names(read(text, Choice((2,)))) == ["Ben Okri", "Dev Patel"]
    assert read("Timestamp,Username\n2026/03/01,ada99").unclear.startswith("No names")
    assert read("Ada, Ben, Cleo\nDev, Eli").unclear
    assert "“8a” or “8b”" in read("8a\t8b\nAda\tBen\nCleo\tDev").unclear
    assert len(names(read("Ada, Ben, Cleo\nDev, Eli", Choice(every_cell=True)))) == 5


def test_the_sheet_with_the_names_is_found_whatever_the_file_is_called(tmp_path):
    path = tmp_path / "list.csv"
    path.write_bytes(xlsx(Cover=[["Welcome"]], List=[["Name", "Year"], ["Ada", 9]]))
    assert read_roster(sign_up_table(path)).players == (("Ada", "9"),)


def test_a_first_row_with_words_of_headings_in_it_is_a_player():
    roster = read("Ada Lovelace;Class 7;Vegetarian;a1\nBen Okri;Class 8;Vegan;a2", Choice((0,)))
    assert names(roster) == ["Ada Lovelace", "Ben Okri"]


def test_too_many_players_are_refused():
    with pytest.raises(Refusal, match="more than 5,000 players"):
        read("Ada +20\n" * 300)


def test_only_newcomers_are_added():
    listed = [SignUp("Sam", "7B"), SignUp("Sam", "8A"), SignUp("Sam", "8A"), SignUp("Ada", "7B")]
    present = [("sam", "8A"), ("Sam", "9C"), ("Ada", "")]
    assert not_yet_added(listed, present) == [("Sam", "7B"), ("Sam", "8A")]


SIGN_UPS = st.lists(st.builds(SignUp, st.sampled_from("AaB"), st.sampled_from(["", "7", "8"])))


@given(SIGN_UPS, SIGN_UPS)
def test_importing_again_adds_nobody(listed, present):
    assert not_yet_added(listed, present + not_yet_added(listed, present)) == []


def test_an_eventbrite_ticket_in_nobodys_name_adds_nobody():
    roster = read("First Name,Last Name\nAda,Lovelace\nInfo Requested,Info Requested\n")
    assert (names(roster), skipped(roster)) == (["Ada Lovelace"], [(3, "No name.")])


def test_two_columns_of_a_wider_table_are_joined_without_a_comma():
    roster = read("Ada,Lovelace,a@example.org\nBen,Okri,b@example.org\n")
    assert names(roster) == ["Ada Lovelace", "Ben Okri"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Иван Петров", "cp1251"), ("Łucja Żak", "cp1250"), ("王芳", "gbk"), ("Jörg", "mac_roman")],
)
def test_a_list_in_an_old_encoding_gets_a_note_until_that_is_named(tmp_path, name, encoding):
    path = tmp_path / "list.csv"
    path.write_bytes(f"Name,Class\r\n{name},7B\r\n".encode(encoding))
    assert read_roster(sign_up_table(path)).notes == (NOT_UNICODE(),)
    named = read_roster(sign_up_table(path, encoding=encoding))
    assert (named.players, named.notes) == (((name, "7B"),), ())
