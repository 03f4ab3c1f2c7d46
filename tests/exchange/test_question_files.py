"""Question files come in with their problems named by row, and go out without loss."""

import json
from dataclasses import replace
from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fermipoker.exchange.question_checks import faults, warnings
from fermipoker.exchange.question_export import write_questions
from fermipoker.exchange.question_import import read_questions
from fermipoker.refusal import Refusal
from fermipoker.tournament.question import Question
from support.workbooks import xlsx

HEADER = ["question", "hint 1", "hint 2", "answer"]
MOON = Question(
    "=How far,\nin “km”, is the <b>Moon</b>?",
    ("-It is far; very.", "'@10⁹ is too much, _x0041_ 王芳."),
    Fraction(384_400),
    unit="km",
    title="+Moon",
    source="NASA",
    theme="Space",
    difficulty="easy",
    topics=("moon", "distances"),
    working=("-Light takes 1.3 s; no more.", "So 1.3 × 300,000 km."),
    sensitive=True,
    author="Łucja",
)


def with_answers(separator, *answers, **options):
    rows = [HEADER, *([f"Q{'x' * n}?", "A.", "B.", f'"{text}"'] for n, text in enumerate(answers))]
    return read_questions("\n".join(map(separator.join, rows)), **options)


def values(found):
    return [str(float(question.answer)).removesuffix(".0") for question in found.questions]


def read_saved(tmp_path, data):
    (tmp_path / "questions").write_bytes(data)
    return read_questions(tmp_path / "questions")


@pytest.mark.parametrize(
    ("separator", "answers", "expected"),
    [
        (",", ["384,400", "42.195", "3 million"], ["384400", "42.195", "3000000"]),
        (";", ["384.400", "42,195", "1,5 Mio."], ["384400", "42.195", "1500000"]),
        ("\t", ["1.234", "2.000.000"], ["1234", "2000000"]),
        (";", ["1,234", "0.5"], ["1234", "0.5"]),
        (",", ["1.234", "0,5"], ["1234", "0.5"]),
    ],
)
def test_the_whole_file_shows_its_decimal_mark(separator, answers, expected):
    found = with_answers(separator, *answers)
    assert (values(found), found.problems) == (expected, ())


@pytest.mark.parametrize(
    ("separator", "answers"),
    [(";", ["1.234"]), ("\t", ["1,234"]), (",", ["1,234", "0,5", "0.5"]), (",", ["384.400"])],
)
def test_an_answer_that_reads_both_ways_waits_for_the_mark(separator, answers):
    found = with_answers(separator, *answers)
    assert [(problem.row, problem.quote) for problem in found.problems] == [(2, answers[0])]
    assert found.needs_decimal_mark
    assert with_answers(separator, *answers, decimal_mark=",").problems == ()


def test_problems_come_by_row_and_their_reasons_give_nothing_away():
    found = read_questions(
        "My quiz\n\nAnswer,Question,Hint1,HINT_2,Unit,Difficulty\n"
        "777 km,Secret one?,Secret a,Secret b,,Leicht\n"
        "777,Secret two?,Secret a,\n"
        "777,SECRET  one?,Secret a,Secret b\n"
        "777 milion,Secret three?,Secret a,Secret b\n"
        "700-777,Secret four?,Secret a,Secret b\n"
        "777k,Secret five?,Secret a,Secret 0.777 million,,secret\n"
        "777m,Secret six?,Secret a,Secret b,metres\n"
        "7,777,Secret seven?,Secret a,Secret b\n"
    )
    assert [(q.answer, q.unit, q.difficulty) for q in found.questions] == [
        (777, "km", "easy"),
        (777_000, "", ""),
    ]
    causes = [
        "Hint 2 is missing",
        "of row 4",
        "a number",
        "range",
        "Hint 2 contains",
        "unit",
        "comma",
    ]
    for row, (problem, cause) in enumerate(zip(found.problems, causes, strict=True), 5):
        assert (problem.row, problem.kept) == (row, row == 9)
        assert cause in problem.reason
        assert not any(secret in problem.reason.lower() for secret in ("secret", "777", "milion"))


def test_xlsx_numbers_and_percentages_are_exact_and_dates_are_problems(tmp_path):
    answers = [1.234, (0.18, "0%"), "2,5", date(2026, 5, 1)]
    rows = [[f"Q{'x' * n}?", "A.", 1969, answer] for n, answer in enumerate(answers)]
    found = read_saved(tmp_path, xlsx(Notes=[["Read me"]], Quiz=[HEADER, *rows]))
    assert values(found) == ["1.234", "18", "2.5"]
    assert found.questions[1].unit == "%"
    assert [(problem.row, "date" in problem.reason) for problem in found.problems] == [(5, True)]


def test_four_columns_need_no_headings_and_known_questions_are_left_out():
    (question,) = read_questions("Q?\tA.\tB.\t12").questions
    assert question == Question("Q?", ("A.", "B."), Fraction(12))
    assert read_questions("Q?\tA.\tB.\t12", known_keys={question.key}).questions == ()


def test_json_entries_are_judged_one_by_one(tmp_path):
    good = {"text": "Q?", "hints": ["A.", "B."], "answer": 1.234, "unit": None}
    entries = [good, 7, good | {"hints": ["A."], "text": "R?"}, good | {"answer": True}]
    found = read_saved(tmp_path, json.dumps(entries).encode("utf-16"))
    assert values(found) == ["1.234"]
    assert [problem.row for problem in found.problems] == [2, 3, 4]


def test_json_copied_from_a_chat_is_read(tmp_path):
    entry = '{"Question": "Q?", "hint_1": "A.", "hint_2": "B.", "answer": "2k"}'
    assert values(read_saved(tmp_path, f"```json\n// My quiz\n[{entry}]\n```".encode())) == ["2000"]


REFUSED = {
    "is empty": "",
    "needs a row of headings": "Name,Email\nAda,a@example.org",
    "headed “hint 2”": "question,hint 1,answer",
    "Columns D and E": "question,hint 1,hint 2,answer,Answer",
    "more than 10,000 questions": "question,hint 1,hint 2,answer\n" + "q\n" * 10_001,
    "line 2": '{"questions":\n[',
    "nested too deeply": "[" * 100_000,
    "too large": "[" + "[]," * 600_000,
    "no list": '{"players": []}',
    "newer": '{"format": "fermipoker-questions", "version": 2, "questions": []}',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_is_wrong_as_a_whole_is_refused(tmp_path, cause):
    with pytest.raises(Refusal, match=cause):
        read_saved(tmp_path, REFUSED[cause].encode())


ANSWERS = st.one_of(
    st.decimals(-(10**25), 10**25, places=3).map(Fraction), st.fractions(-99, 99, max_denominator=9)
)


@pytest.mark.parametrize("name", ["pack.json", "pack.csv", "pack.XLSX"])
@settings(max_examples=15)
@given(st.lists(ANSWERS, max_size=6))
def test_an_export_reads_back_the_same(tmp_path, name, answers):
    answers = [Fraction("1.234"), Fraction(10) ** -30, *answers]
    questions = [replace(MOON, text=MOON.text + "?" * n, answer=a) for n, a in enumerate(answers)]
    write_questions(tmp_path / name, questions)
    assert list(read_questions(tmp_path / name).questions) == questions


@pytest.mark.parametrize(
    ("hint", "gives_it_away"),
    [
        ("It is 384,400 km.", True),
        ("Etwa 384.400km.", True),
        ("Some 384.4 thousand.", True),
        ("Try 3.844 × 10⁵.", True),
        ("Not 1,384,400 or 384,4001.", False),
        ("Less than 384,400 million.", False),
    ],
)
def test_a_hint_that_contains_the_answer_is_noticed_in_any_spelling(hint, gives_it_away):
    expected = ["Hint 1 contains the answer."] if gives_it_away else []
    assert warnings(replace(MOON, hints=(hint, "B."))) == expected


def test_the_editor_learns_every_fault_at_once():
    assert faults(MOON) == []
    assert faults(replace(MOON, hints=(" ", "x" * 2_001)), {MOON.key}) == [
        "Hint 1 is missing.",
        "Hint 2 is longer than 2,000 characters.",
        "This is a duplicate of a question that is there already.",
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("#VALUE!\tOne\tTwo\t5", "error in place of “question”"),
        ("How many?\tErr:509\tTwo\t5", "error in place of “hint 1”"),
        ("How many?\tOne\tTwo\t1\t500", "split a cell"),
    ],
)
def test_a_row_that_a_spreadsheet_has_mangled_is_left_out(row, cause):
    found = read_questions(f"question\thint 1\thint 2\tanswer\n{row}")
    assert not found.questions
    assert cause in found.problems[0].reason


CASES = {
    "long-scale": [(2 * 10**16, ""), (6 * 10**21, ""), (24 * 10**42, "")],
    "kelvin-molar": [(5772, "kelvin"), (Fraction("0.015"), "M")],
    "scale-twice": [(335_000_000, ""), (150_000_000, "km")],
    "currency-lost": [(700_000_000, "$ annually"), (12, "£ per person")],
    "loesung": [(214, "")],
    "unit-power": [(4100, "m**3")],
}


def read_case(name, **options):
    return read_questions(Path(__file__).parent / "cases" / f"{name}.csv", **options)


@pytest.mark.parametrize("name", CASES)
def test_no_scale_or_currency_is_dropped_or_taken_from_a_unit(name):
    assert [(one.answer, one.unit) for one in read_case(name).questions] == CASES[name]


def test_an_answer_in_a_sentence_is_to_stand_alone():
    found = read_case("sentence-answer")
    assert ["number alone" in problem.reason for problem in found.problems] == [True, True]


def test_where_the_signs_of_the_decimal_mark_disagree_the_rows_are_listed():
    found = read_case("mixed-marks")
    assert (values(found), [problem.row for problem in found.problems]) == (["61.5"], [3, 4])
    assert values(read_case("mixed-marks", decimal_mark=",")) == ["61.5", "150000", "2700"]


@pytest.mark.parametrize(("decimal", "round_one"), [("61.5", "150.000"), ("61,5", "150,000")])
def test_a_round_thousand_among_many_decimals_is_listed_alone(decimal, round_one):
    found = with_answers("\t", *[decimal] * 9, decimal + "25", round_one)
    assert (values(found)[-1], [problem.row for problem in found.problems]) == ("61.525", [12])


def test_a_letter_that_the_question_may_mean_as_a_unit_is_not_taken_for_a_scale():
    found = read_questions("How hot is it?\tA.\tB.\t5772K\nHow many are there?\tA.\tB.\t5772K")
    assert (values(found), [problem.row for problem in found.problems]) == (["5772000"], [1])


def test_a_pack_keeps_its_decimals_whatever_its_hints_write(tmp_path):
    question = Question("Wie hoch?", ("Über 0,5.", "Unter 2.000.000."), Fraction("1.234"))
    write_questions(tmp_path / "pack.json", [question])
    assert read_questions(tmp_path / "pack.json").questions == (question,)


@pytest.mark.parametrize(
    ("cell", "sensitive"),
    [("yes", True), ("✓", True), ("war", True), ("-", False), ("Non", False), ("FALSCH", False)],
)
def test_a_question_is_sensitive_unless_its_cell_is_blank_or_says_no(cell, sensitive):
    found = read_questions(f"{';'.join(HEADER)};sensitive\nHow many?;A.;B.;7;{cell}")
    assert found.questions[0].sensitive == sensitive
