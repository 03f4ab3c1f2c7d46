"""Questions by the players and by the host, workings, and the library's marks."""

from fractions import Fraction

import pytest

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.offers import OfferQuestion
from fermipoker.gui.widgets.table import TextTable
from fermipoker.storage.library import Library
from fermipoker.tournament.choices import Delivery, Format, Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.question import HOST, Question
from support.driving import choose, dialog, field, press, shown, type_in
from support.events import add, configure, start


def offer(desk, *texts):
    for text in texts:
        desk.do(OfferQuestion(2, Question(text, ("A.", "B."), Fraction(5))))


def everything_on(page):
    return shown(page) + str([table.text.rows for table in page.findChildren(TextTable)])


def test_a_playing_host_accepts_questions_unseen_and_the_room_hears_who_sits_out(desk, workspace):
    start(desk, 3)
    page = workspace.show_page("questions")
    press(page, "By the players")
    choose(page, "Open a form")
    offer(desk, "How many secret bees?")
    press(page, "Accept unseen")
    assert "By Ben" in everything_on(page) and "secret bees" not in everything_on(page)
    desk.do(next_reveal(desk.event, ROOM))
    assert "Ben wrote this question, sits it out" in shown(workspace.show_page("play"))


def test_a_host_who_does_not_play_reads_them_one_by_one(desk, workspace):
    configure(desk, host_plays=False, question_form=True)
    add(desk, 3)
    offer(desk, "Rude?", "Good?")
    press(workspace.show_page("questions"), "Read them…")
    press(dialog(workspace), "Decline")
    assert "Good?" in shown(dialog(workspace))
    press(dialog(workspace), "Accept")
    assert desk.event.deck.question(1).text == "Good?" and not desk.event.offered.waiting


def test_a_playing_host_edits_their_own_question_and_is_shown_no_other(workspace):
    Library().add(Question("Somebody else's?", ("A.", "B."), Fraction(5)))
    Library().add(Question("My own?", ("A.", "B."), Fraction(5), author=HOST))
    page = workspace.show_page("questions")
    page.tabs.setCurrentWidget(page.library)
    assert "My own?" in everything_on(page) and "else's" not in everything_on(page)
    press(page, "Edit")
    type_in(field(dialog(page), "Working"), "Two and two.\nAbout four.")
    press(dialog(page), "Save")
    own = next(question for question in Library().questions() if question.author)
    assert own.working == ("Two and two.", "About four.")


def test_the_host_can_ask_for_what_a_teacher_might_not_want(desk, workspace):
    page = workspace.show_page("questions")
    press(page, "New deck")
    choose(page, "By theme")
    press(dialog(page), "Also draw what a teacher")
    field(dialog(page), "Questions to play").setValue(1000)
    press(dialog(page), "Use ")
    assert any(question.sensitive for question in desk.event.deck.questions)
    assert desk.event.settings.draw_sensitive


def test_a_question_is_marked_unused(desk, workspace):
    configure(desk, host_plays=False)
    Library().add(mine := Question("Mine?", ("A.", "B."), Fraction(5)))
    Library().record_use("earlier", "Earlier", [mine.key], 1e9)
    page = workspace.show_page("questions")
    page.tabs.setCurrentWidget(page.library)
    press(page, "Mark")
    choose(page, "As unused")
    assert mine.key not in Library().uses()


@pytest.mark.parametrize("kind", [Format.FREEZEOUT, Format.ESTIMATES])
def test_play_tells_of_a_question_that_waits_and_leads_to_it(window, desk, kind):
    configure(desk, format=kind, question_form=True, delivery=Delivery.SCREEN, pace=Pace.TOGETHER)
    add(desk, 3)
    desk.do(Start(), OfferQuestion(1, Question("How many?", ("Some.", "More."), Fraction(5))))
    window.show_event(desk)
    press(window, "Go to Questions" if kind.has_chips else "1 question from the players")
    press(window, "Accept unseen")
    assert "from the players" not in shown(window.workspace.show_page("play"))
    assert desk.event.deck.questions[0].text == "How many?"
