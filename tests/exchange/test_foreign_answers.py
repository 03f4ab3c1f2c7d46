"""No scale of an imported answer is lost or misread, whatever its language."""

from pathlib import Path

import pytest

from fermipoker.exchange.pack import built_in_questions
from fermipoker.exchange.question_export import write_questions
from fermipoker.exchange.question_import import read_questions
from fermipoker_words.locales import Locale

CASES = Path(__file__).parent / "cases"


@pytest.mark.parametrize(
    ("name", "answers", "problems"),
    [
        ("mil", [(8000, "km"), (40_000, "")], 0),
        ("billion", [(10**12, "Bytes"), (3 * 10**12, "Bäume")], 0),
        ("miles-de-millones", [(8 * 10**9, ""), (86 * 10**9, "")], 0),
        ("foreign-answer", [(12_700, "km"), (35_000, "")], 0),
        ("scale-in-question", [(41_000_000, "")], 1),
        ("remark-in-unit", [(42.2, "km"), (6, "sides")], 0),
        ("exponent", [(149_600_000, "km"), (2850, "km")], 0),
        ("number-column", [(2850, "")], 0),
        ("scale-as-unit", [], 2),
        ("attached-m", [], 2),
    ],
)
def test_a_file_as_people_write_it(name, answers, problems):
    found = read_questions(CASES / f"{name}.csv")
    assert [(float(one.answer), one.unit) for one in found.questions] == answers
    assert len(found.problems) == problems


@pytest.mark.parametrize(
    ("tag", "question", "answer", "unit", "value"),
    [
        ("de-DE", "Marathon?", "42,195", "km", 42.195),
        ("de-DE", "Mond?", "384.400", "km", 384_400),
        ("es-MX", "Luna?", "384,400", "km", 384_400),
        ("de-DE", "Bytes?", "1 Billion", "", 1e12),
        ("de-DE", "How many people?", "8 billion", "", None),
        ("en", "Quantas pessoas?", "8 mil", "", None),
        ("en", "Quantas pessoas?", "8", "milhões", None),
        ("en", "How many people?", "8m", "", 8e6),
        ("en", "Population of Canada, in millions?", "41 million", "", 41e6),
        ("en", "How many million people?", "0.5", "millions", 5e5),
        ("en", "Wie viele Milliarden Menschen gibt es?", "8", "", 8e9),
        ("en", "How many million-dollar homes are there?", "8", "", 8),
        ("en", "How far is it, in miles?", "8", "", 8),
        ("en", "How many people?", "8 people (million)", "", None),
        ("de", "Wie viele?", "10 Mio. Hunde", "", 1e7),
        ("en", "How many eggs?", "2", "dosen", None),
        ("de", "Wie viel?", "3 Viertel", "", None),
    ],
)
def test_an_answer_is_read_in_its_locale_or_left_out(tag, question, answer, unit, value):
    text = f"question;hint 1;hint 2;answer;unit\n{question};A;B;{answer};{unit}"
    found = read_questions(text, locale=Locale.parse(tag))
    assert [float(one.answer) for one in found.questions] == ([] if value is None else [value])


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_pack_of_the_built_in_questions_comes_back_whole_in_every_language(language, tmp_path):
    questions = built_in_questions(Locale.parse(language))
    write_questions(path := tmp_path / "pack.json", questions)
    found = read_questions(path)
    assert [(q.answer, q.unit) for q in found.questions] == [(q.answer, q.unit) for q in questions]


@pytest.mark.parametrize(
    ("headings", "cells", "answer", "unit"),
    [
        ("Question;Hint (1);Hint (2);Answer (millions)", "34", 34e6, ""),
        ("Question;Hint 1;Hint 2;Answer [km]", "34", 34, "km"),
        ("Question;Hint 1;Hint 2;Answer (in numbers)", "34", 34, ""),
        ("Question;Hint 1;Hint 2;Answer (millions);Unit", "34;people", 34e6, "people"),
        ("Question;Hint 1;Hint 2;Answer (millions);Unit", "34;million km", 34e6, "km"),
        ("Schätzfrage;1. Hinweis;2. Hinweis;Richtige Antwort (in Mio.)", "34", 34e6, ""),
        ("Frage;Erster Tipp;Zweiter Tipp;Lösung;Einheit", "34;T€", 34e3, "€"),
        ("Pregunta;Primera pista;Pista nº 2;Solución (en miles)", "34", 34e3, ""),
        ("Pregunta;Pista 1;Pista 2;Respuesta correcta;Unidad", "34;tn", 34, "t"),
        ("Énoncé;1er indice;Indice n°2;Bonne réponse;Unité", "34;mn", 34, "min"),
        *(
            ("Question;Hint 1;Hint 2;Answer;Unit", f"34;{unit}", 34e3, "")
            for unit in ("000s", "'000", "in 1000s", "×10³", "thou")
        ),
    ],
)
def test_a_scale_counts_in_the_heading_and_in_the_unit(headings, cells, answer, unit):
    (question,) = read_questions(f"{headings}\nPeru?;a;b;{cells}").questions
    assert (question.hints, question.answer, question.unit) == (("a", "b"), answer, unit)
