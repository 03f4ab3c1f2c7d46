"""Whatever the bytes, an importer gives a sound result or a refusal."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker import limits
from fermipoker.exchange.question_checks import faults
from fermipoker.exchange.question_import import read_question_file
from fermipoker.exchange.roster import read_roster, sign_up_file
from fermipoker.exchange.roster_columns import Choice
from fermipoker.refusal import Refusal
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


@settings(max_examples=250)
@given(FILES, st.sampled_from([None, None, Choice((1, 0), 2), Choice(every_cell=True)]))
def test_any_file_gives_proper_names_or_a_refusal(tmp_path, data, choice):
    (tmp_path / "file").write_bytes(data)
    with suppress(Refusal):
        for name, group in read_roster(sign_up_file(tmp_path / "file"), choice).players:
            assert 0 < len(name) <= limits.NAME_LENGTH
            assert name == " ".join(name.split())
            assert "a@example.org" not in name + group


@settings(max_examples=250)
@given(FILES)
def test_any_file_gives_playable_questions_or_a_refusal(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with suppress(Refusal):
        assert not any(map(faults, read_question_file(tmp_path / "file").questions))
