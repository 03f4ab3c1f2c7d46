"""The question library keeps what it is given, and leaves alone a file it can't read."""

import re
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.storage.library import Library, Use
from fermipoker.storage.sqlite import Unreadable
from fermipoker.tournament.question import Question
from support.windows import QUESTION_MARK

FORMAT_1 = Path(__file__).with_name("library-format-1.sqlite")
ODD = Question(
    "How many '); DROP TABLE 王芳?",
    ("10⁹", "CO₂"),
    Fraction(10**30, 3),
    unit="kg",
    title="Odd",
    source="Nobody",
    theme="Tests",
    difficulty="hard",
    topics=("one", "two; three"),
)
PLAIN = Question("How many?", ("A.", "B."), Fraction(5))


def test_questions_are_added_edited_and_removed_for_good(home):
    Library().add(ODD)
    Library().add(PLAIN)
    reworded = replace(ODD, text="How much?")
    Library().edit(ODD.key, reworded)
    assert Library(home / "library.sqlite").questions() == (reworded, PLAIN)
    Library().remove([reworded.key])
    assert Library().questions() == (PLAIN,)
    with pytest.raises(Refusal, match="no longer"):
        Library().edit(ODD.key, ODD)


def test_no_way_in_makes_a_duplicate():
    library = Library()
    assert library.add_new([ODD, PLAIN, replace(PLAIN, text="HOW  many?")]) == 2
    assert library.add_new([ODD]) == library.add_new([]) == 0
    with pytest.raises(Refusal, match="already"):
        library.add(PLAIN)
    with pytest.raises(Refusal, match="already"):
        library.edit(ODD.key, PLAIN)
    assert library.questions() == (ODD, PLAIN)


def test_an_import_beyond_the_limit_adds_nothing(monkeypatch):
    monkeypatch.setattr(limits, "QUESTIONS", 1)
    with pytest.raises(Refusal, match="at most 1 "):
        Library().add_new([ODD, PLAIN])
    assert Library().questions() == ()


def test_hiding_can_be_taken_back():
    Library().set_hidden(["a", "b", "b"], True)
    Library().set_hidden(["a"], False)
    assert Library().hidden_keys() == {"b"}


def test_an_event_replaces_its_own_record_of_use_only():
    library = Library()
    library.record_use("1", "Spring", ["a", "b"], 10.0)
    library.record_use("2", "Autumn", ["a", "c"], 20.0)
    library.record_use("2", "Autumn", ["a"], 30.0)
    spring = Use("1", "Spring", 10.0)
    assert library.uses() == {"a": (Use("2", "Autumn", 30.0), spring), "b": (spring,)}


def test_a_reworded_question_is_still_used():
    library = Library()
    library.add(PLAIN)
    library.record_use("1", "Spring", [PLAIN.key], 10.0)
    library.edit(PLAIN.key, ODD)
    assert library.uses()[ODD.key] == (Use("1", "Spring", 10.0),)


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(FORMAT_1, tmp_path / f"what{QUESTION_MARK} 100%.sqlite"))


def test_a_library_of_format_1_opens(path):
    library = Library(path)
    assert library.questions() == (ODD, PLAIN)
    assert library.hidden_keys() == {"0123456789abcdef"}
    assert library.uses() == {PLAIN.key: (Use("1", "Spring", 10.0),)}
    assert library.practised() == {}


@pytest.mark.parametrize("old", [True, False])
def test_the_working_the_mark_and_the_author_are_kept(path, old):
    library = Library(path if old else None)
    full = replace(PLAIN, text="Why?", working=("Two.", "So 4."), sensitive=True, author="Łucja")
    library.add(full)
    library.record_practice("a", 1.0)
    library.record_practice("a", 2.0)
    assert (library.questions()[-1], library.practised()) == (full, {"a": 2.0})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 4", "newer"),
        ("PRAGMA application_id = 7", "not a question library"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:4096] + b"\xff" * 4096 + data[8192:], "damaged"),
        (lambda _: b"Not a database at all. " * 9, "damaged"),
    ],
)
def test_a_newer_foreign_or_damaged_file_is_refused_untouched(path, change, cause):
    if callable(change):
        path.write_bytes(change(path.read_bytes()))
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(change)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=cause):
        Library(path).set_hidden(["a"], True)
    assert path.read_bytes() == before


@pytest.fixture
def second(tmp_path):
    return Path(shutil.copy(FORMAT_1.with_name("library-format-2.sqlite"), tmp_path))


def contents(library):
    return library.questions(), library.hidden_keys(), [*library.uses()], [*library.practised()]


def test_a_library_of_format_2_opens(second):
    full = replace(PLAIN, working=("Two.",), sensitive=True, author="Łucja")
    assert contents(Library(second)) == ((ODD, full), {"0123456789abcdef"}, [PLAIN.key], ["a"])


def test_a_changed_byte_in_a_question_or_a_key_is_harmless_or_refused(second):
    library = Library(second)
    whole, raw = contents(library), second.read_bytes()
    for text in (str(ODD.answer), PLAIN.hints[0], PLAIN.key, "Łucja", "0123456789abcdef"):
        for found in re.finditer(re.escape(text.encode()), raw):
            at = found.end() - 1
            second.write_bytes(raw[:at] + bytes([raw[at] ^ 1]) + raw[at + 1 :])
            with suppress(Unreadable):
                assert contents(library) == whole


def test_a_forgotten_author_leaves_no_trace(second):
    Library(second).forget_authors(["łucja"])
    assert [one.author for one in Library(second).questions()] == ["", ""]
    assert "Łucja".encode() not in second.read_bytes()


def test_calls_in_one_transaction_are_kept_or_lost_together():
    library = Library()
    with pytest.raises(Refusal, match="already"), library.transaction():
        library.add(PLAIN)
        library.add(PLAIN)
    assert library.questions() == ()
