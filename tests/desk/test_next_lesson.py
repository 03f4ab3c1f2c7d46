"""The papers for the lesson after: the teacher's pages, the worksheet and each pupil's report."""

import pytest

from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.paper.documents import Document, whole_kit
from fermipoker.paper.facts import casual_deck
from fermipoker.paper.order import PrintOrder, kit_for
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.tournament.choices import Format, Gathering, Pace
from fermipoker.tournament.deck import Step
from support.events import configure, start
from support.guessing import known_deck, seal, show
from support.pdfs import pages_of


@pytest.fixture
def printed(desk):
    known_deck(desk)
    configure(desk, gathering=Gathering.DEVICE)
    start(desk, 2)
    show(desk, Step.QUESTION)
    seal(desk, {1: "500-700", 2: "1-9"})
    show(desk, Step.ANSWER)
    desk.do(MarkOut((2,)))

    def pages(document, copies=1):
        pdf = pdf_of(kit_for(desk.event, PrintOrder({document: copies})))
        return [" ".join(page.split()) for page in pages_of(pdf)]

    return pages


def test_a_report_has_the_question_the_guess_and_the_answer(printed):
    ada, ben = printed(Document.CALIBRATION, 2)
    for words in ("How tall is tower 1?", "You wrote: 500 to 700 metres", "answer: 600 metres"):
        assert words in ada
    assert "You wrote: 1 to 9 metres" in ben and "500" not in ben


def test_the_lesson_has_the_hints(printed):
    assert "Hint 1: Tall. Hint 2: Very." in printed(Document.LESSON)[0]


def test_the_worksheet_is_one_page_whose_hints_and_answers_only_the_teacher_has(desk, printed):
    *teacher, sheet = printed(Document.LESSON)
    assert "Name:" in sheet and "Answer:" not in sheet
    asked = [question for question in casual_deck(desk.event) if question.text in sheet]
    assert len(asked) == 2
    for question in asked:
        assert question.hints[0] in " ".join(teacher) and question.hints[0] not in sheet


def test_it_is_ticked_after_rounds_played_with_pen_and_paper(desk):
    configure(desk, format=Format.ROUNDS, pace=Pace.TOGETHER)
    start(desk, 3)
    show(desk, Step.ANSWER)
    desk.do(StopPlay())
    desk.do(CountStacks({1: 1500, 2: 1000, 3: 500}))
    desk.do(FinishByCount())
    assert Document.LESSON in whole_kit(desk.event)
