"""`fermipoker questions` checks a file, or lists the built-in pack."""

import json

import pytest

from fermipoker.cli.main import main
from fermipoker.exchange.pack import built_in_questions
from fermipoker.exchange.question_import import read_questions


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "quiz.csv"
    path.write_text("question;hint 1;hint 2;answer\nSecret?;A.;B.;1.234\nHidden?;A.;B.;3 million")
    return str(path)


def test_the_built_in_pack_as_json_reads_back_the_same(tmp_path, capsys):
    assert main(["questions", "--json"]) == 0
    (tmp_path / "pack.json").write_text(capsys.readouterr().out)
    assert read_questions(tmp_path / "pack.json").questions == built_in_questions()


def test_an_ambiguous_answer_is_a_problem_until_the_mark_is_given(file, capsys):
    main(["questions", file, "--json"])
    out, err = capsys.readouterr()
    assert [problem["row"] for problem in json.loads(out)["problems"]] == [2]
    assert "--decimal-mark" in err
    main(["questions", file, "--json", "--decimal-mark", "comma"])
    questions = json.loads(capsys.readouterr().out)["questions"]
    assert [question["answer"] for question in questions] == ["1234", "3000000"]


def test_a_host_who_is_playing_sees_only_counts_and_reasons(file, capsys):
    main(["questions", file])
    assert capsys.readouterr().out.startswith("Hidden?\n  3 million\n1 question, 1 problem\n")
    main(["questions", file, "--playing"])
    out = capsys.readouterr().out
    assert "Row 2, left out" in out
    assert not any(secret in out for secret in ("Secret", "Hidden", "1.234", "million"))


def test_it_converts_a_file_but_never_onto_itself(file, tmp_path):
    assert main(["questions", file, "-o", str(tmp_path / "quiz.xlsx")]) == 0
    assert [q.text for q in read_questions(tmp_path / "quiz.xlsx").questions] == ["Hidden?"]
    assert main(["questions", file, "-o", file]) == 1
