"""A file that is written in any of many ways reads back the same, and no bytes do any harm."""

import csv
import json
from contextlib import suppress
from fractions import Fraction
from html import escape
from io import StringIO

from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker import limits
from fermipoker.exchange.question_checks import faults
from fermipoker.exchange.question_import import read_questions
from fermipoker.exchange.roster import read_roster, sign_up_table
from fermipoker.exchange.roster_columns import Choice
from fermipoker.refusal import Refusal
from fermipoker.tournament.question import Question
from support.workbooks import ods, ods_cell, ods_row, unzipped, xlsx, zipped

WORDS = [
    *("Name", "First name", "Surname", "RSVP", "Guests", "Class", "Ada Lovelace", "7B", "No", ""),
    *("a@example.org", "1.", "- ", "+2", "1,234", "1e999", "-0.5", "3 million", '"', "\x00", "²"),
]
CELLS = st.one_of(st.sampled_from(WORDS), st.text(max_size=6))
TABLES = st.builds(
    lambda top, rows, separator, encoding: "\n".join(map(separator.join, [top, *rows])).encode(
        encoding, "replace"
    ),
    st.sampled_from([[], ["question", "hint 1", "hint 2", "answer", "difficulty"]]),
    st.lists(st.lists(CELLS, max_size=5), max_size=5),
    st.sampled_from(",;\t "),
    st.sampled_from(["utf-8", "utf-16-le", "cp1252"]),
)
VALUES = st.recursive(st.one_of(st.none(), st.floats(), CELLS), st.lists, max_leaves=3)
KEYS = st.sampled_from(["text", "hints", "answer", "topics", "difficulty", "unit"])
PACKS = st.lists(st.dictionaries(KEYS, VALUES), max_size=3).map(lambda x: json.dumps(x).encode())
WORKBOOKS = [
    xlsx(Sheet=[["question", "hint 1", "hint 2", "answer"], ["Q?", "A.", "B.", (0.5, "0%")]]),
    ods(ods_row(ods_cell("Ada"), ods_cell("5", 2, 'office:value-type="float" office:value="5"'))),
]


@st.composite
def damaged_workbooks(draw):
    def damage(data):
        at = draw(st.integers(0, len(data)))
        patch = draw(st.one_of(st.binary(max_size=3), st.sampled_from([b"9999", b"-1", b'"'])))
        return data[:at] + patch + data[at + len(patch) :]

    data = draw(st.sampled_from(WORKBOOKS))
    if draw(st.booleans()):
        return damage(data)
    parts = unzipped(data)
    name = draw(st.sampled_from(sorted(parts)))
    return zipped(parts | {name: damage(parts[name])})


FILES = st.one_of(TABLES, PACKS, damaged_workbooks(), st.binary())


@settings(max_examples=120)
@given(FILES, st.sampled_from([None, None, Choice((1, 0), 2), Choice(every_cell=True)]))
def test_any_bytes_give_a_sound_result_or_a_refusal(tmp_path, data, choice):
    (tmp_path / "file").write_bytes(data)
    with suppress(Refusal):
        for name, group in read_roster(sign_up_table(tmp_path / "file"), choice).players:
            assert 0 < len(name) <= limits.NAME_LENGTH
            assert name == " ".join(name.split())
            assert "a@example.org" not in name + group
    with suppress(Refusal):
        assert not any(map(faults, read_questions(tmp_path / "file").questions))


@st.composite
def saved(draw, header, rows):
    """The table with its columns in any order, untidy, and saved as some program would."""
    order = draw(st.permutations(range(len(header))))
    header = list(map(draw(st.sampled_from([str, str.upper, str.lower])), header))
    padded = draw(st.sampled_from(["{}", " {} ", "{}\xa0"])).format
    table = [[padded(row[column]) for column in order] for row in (header, *rows)]
    table.insert(draw(st.integers(1, len(table))), [])
    table[:0] = draw(st.sampled_from([[], [["Spring 2026"], []]]))
    kind = draw(st.sampled_from(["xlsx", "ods", ",", ";", "\t"]))
    if kind == "xlsx":
        return xlsx(Sheet=table)
    if kind == "ods":
        return ods("".join(ods_row(*(ods_cell(escape(cell)) for cell in row)) for row in table))
    text, ending = StringIO(), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    # The writer quotes a line break only if its own ending has that character.
    quoting = draw(st.sampled_from([csv.QUOTE_ALL, *[csv.QUOTE_MINIMAL] * (ending != "\r")]))
    csv.writer(text, delimiter=kind, lineterminator=ending, quoting=quoting).writerows(table)
    return text.getvalue().encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))


GIVEN = st.sampled_from(["Ada", "Zoë", "Łucja", "Иван", "芳", "Anne-Marie", 'Bo "B"', "<b>Al"])
FAMILY = st.sampled_from(["Okri", "O’Neil", "van Dijk", "Müller", "王", "Nguyễn"])
REPLIES = {"Yes": True, "going": True, "Sí": True, "No": False, "Waitlist": False, "nein": False}
PEOPLE = st.tuples(GIVEN, FAMILY, st.sampled_from(["7B", "Oak"]), st.sampled_from(list(REPLIES)))


@settings(max_examples=80)
@given(st.lists(PEOPLE, min_size=1, max_size=6), st.data())
def test_a_sign_up_list_reads_back_the_same_however_it_is_saved(tmp_path, people, data):
    rows = [(*person, f"p{number}@example.org") for number, person in enumerate(people)]
    header = ["First name", "Surname", "Class", "RSVP", "Email"]
    (tmp_path / "file").write_bytes(data.draw(saved(header, rows)))
    roster = read_roster(sign_up_table(tmp_path / "file"))
    coming = [(f"{given} {family}", group) for given, family, group, to in people if REPLIES[to]]
    assert (list(roster.players), roster.doubts, roster.unclear) == (coming, (), "")


HINTS = st.sampled_from(["A, b; c.", 'It is "big".', "Two\nlines", "x<y and y>z", "CO₂ in 王"])
SPELLINGS = {"{:d}": 1, "{:,d}.5": 1, "{:d} million": 10**6, "{:d}e3": 1000, "about {:d}": 1}
ANSWERS = st.tuples(st.integers(3, 10**9), st.sampled_from(list(SPELLINGS)))


@settings(max_examples=80)
@given(st.lists(st.tuples(HINTS, HINTS, ANSWERS), min_size=1, max_size=5), st.booleans(), st.data())
def test_a_question_file_reads_back_the_same_however_it_is_saved(tmp_path, cards, comma, data):
    rows, questions = [], []
    for number, (first, second, (count, spelling)) in enumerate(cards):
        text, written = f"How many of kind {number}?", spelling.format(count)
        answer = count * SPELLINGS[spelling] + Fraction(".5" in spelling, 2)
        written = written.translate(str.maketrans(".,", ",.")) if comma else written
        rows.append((text, first, second, written, "km"))
        questions.append(Question(text, (first, second), answer, "km"))
    header = ["Question", "Hint 1", "Hint 2", "Answer", "Unit"]
    (tmp_path / "file").write_bytes(data.draw(saved(header, rows)))
    assert list(read_questions(tmp_path / "file").questions) == questions
