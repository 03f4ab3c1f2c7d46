"""A lesson of Estimates on the players' own devices."""

from playwright.sync_api import expect

from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import FinishByCount
from fermipoker.desk.commands.estimates import SignIn
from fermipoker.desk.commands.links import RenewCode
from support.laptop import fetch, post
from support.lesson import make_lesson, play, poker_words, step, write
from support.touch import tap, type_on_keypad


def test_a_team_signs_in_keeps_its_guess_and_reads_nothing_of_poker(laptop, browse):
    laptop.run(make_lesson, laptop.desk)
    page, public, seen = browse(f"{laptop.url}#me"), browse(laptop.url), []

    def then_expect(title):
        expect(page.locator("#prompt")).to_contain_text(title)
        seen.extend(one.locator("body").text_content() for one in (page, public))
        seen.extend(fetch(f"{url}/view").text for url in (laptop.player(1), laptop.url[:-1]))

    page.get_by_label("Your name").first.fill("<b>Bo")
    page.get_by_label("Sharing this device").fill("Łucja")
    tap(page, "Sign in")
    then_expect("You are in")
    expect(page.locator("#title")).to_have_text("<b>Bo & Łucja")
    laptop.do(SignIn("Cy"), Start())
    laptop.run(step, laptop.desk)
    then_expect("Type your range")
    type_on_keypad(page, "1", "0", "0", "to", "1", "thousand")
    tap(page, "Seal it")
    then_expect("Your guess is in")
    for title in ("One more hint", "Guess again, or keep it"):
        laptop.run(step, laptop.desk)
        then_expect(title)
    tap(page, "Keep my first guess")
    then_expect("Your guess is in")
    laptop.run(step, laptop.desk)
    then_expect("Points for this question: 90")
    laptop.do(FinishByCount())
    then_expect("The results are coming")
    assert poker_words("\n".join(seen)) == []
    assert laptop.run(laptop.service.table_urls) == {}


def test_a_page_that_wakes_reads_what_was_typed_while_it_was_offline(laptop, browse):
    laptop.run(make_lesson, laptop.desk)
    laptop.do(SignIn("Ada"), Start())
    laptop.run(step, laptop.desk)
    page = browse(laptop.player(1))
    expect(page.locator("#prompt")).to_contain_text("Type your range")
    page.context.set_offline(True)
    type_on_keypad(page, "1", "to", "2")
    tap(page, "Seal it")
    expect(page.get_by_text("The laptop did not answer")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Read as 1 to 2")).to_be_visible()
    expect(page.get_by_text("The laptop did not answer")).to_be_hidden()


def test_a_device_that_takes_a_name_over_may_guess_again_but_not_read_the_first_guess(laptop):
    laptop.run(make_lesson, laptop.desk)
    laptop.do(SignIn("Ada"), Start())
    laptop.run(step, laptop.desk)
    laptop.run(write, laptop.desk, {1: "777"})
    laptop.do(RenewCode(1))
    laptop.run(step, laptop.desk)
    laptop.run(step, laptop.desk)
    view = fetch(f"{laptop.player(1)}/view").json
    assert "777" not in str({**view, "code": None})
    assert post(laptop.player(1), "guess", card=1, text="900").json["reading"] == "900"


def test_my_evening_lists_a_blank_with_its_points(laptop):
    laptop.run(make_lesson, laptop.desk)
    laptop.do(SignIn("Ada"), SignIn("Ben"), Start())
    laptop.run(play, laptop.desk, {1: "100"})
    (line,) = post(laptop.player(2), "evening").json["evening"]["lines"]
    assert line[2:] == ["", "1,000", "Left blank, which scores 60"]


def test_a_pupil_notes_the_code_and_is_told_what_a_practice_guess_would_score(laptop, browse):
    laptop.run(make_lesson, laptop.desk)
    page = browse(laptop.url)
    page.get_by_role("link", name="Sign in").tap()
    expect(page.locator("#own-names")).to_have_text("Nobody has checked in yet.")
    page.get_by_label("Your name").first.fill("Ada")
    tap(page, "Sign in")
    tap(page, "Note my code")
    expect(page.locator(".sealed")).to_contain_text(laptop.desk.event.links.player_code(1)[:3])
    tap(page, "Close")
    for words in ("Type your range", "No first guess came from you", "Hint 2"):
        laptop.run(step, laptop.desk)
        expect(page.locator("#flow")).to_contain_text(words)
    type_on_keypad(page, "1", "0", "0")
    type_on_keypad(page, "to", "1", "thousand")
    tap(page, "Seal it")
    expect(page.locator("#prompt")).to_contain_text("Your guess is in")
    laptop.run(step, laptop.desk)
    for words in ("Held · 90 points", "Your guess: 100 to 1,000.", "The practice does not count."):
        expect(page.locator("#prompt")).to_contain_text(words)
