"""The pages in real Chromium, at the size of a small phone and of a TV."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from fermipoker.desk.commands.cards import Reveal
from fermipoker.desk.commands.clock import Pause
from fermipoker.desk.commands.counting import StopPlay
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import MovePlayer
from fermipoker.desk.commands.links import RevokeLink
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.question import Question
from fermipoker.tournament.seating import Seat
from support.events import AWKWARD, names
from support.laptop import eventually
from support.touch import button, hold, tab, tap, type_on_keypad

TV = {"viewport": {"width": 1920, "height": 1080}}
OVERFLOWS = "(e) => e.scrollWidth > e.clientWidth"


def to_the_showdown(laptop, card=1):
    laptop.play(1, card)
    laptop.ask(1, "stage", card=card, stage="showdown")


def test_a_table_of_newcomers_is_led_from_the_antes_to_who_is_out(laptop, browse):
    laptop.vary(guess_clock=GuessClock.AFTER_HALF)
    laptop.start(3)
    ada, ben, cleo = map(laptop.event.name, laptop.seated(1))
    phone, second = browse(laptop.table(1)), browse(laptop.table(1))
    prompt = phone.locator("#prompt")
    tap(phone, "Begin question 1")
    expect(prompt).to_contain_text("Everybody pays 25")
    tap(phone, ben)
    tap(phone, "All paid")
    expect(prompt).to_contain_text("Write down your range")
    tap(phone, "Half have written")
    expect(second.locator("#prompt .due")).to_be_visible()
    tap(phone, "All have written")
    expect(prompt).to_contain_text(f"{ben} acts first")
    tap(phone, "What can I bet?")
    expect(phone.locator("#sheet")).to_contain_text("at least 25, in steps of 25")
    tap(phone, "Close")
    tap(phone, "Hold for hint 1")
    expect(phone.locator("#message")).to_have_text("Keep the button held down.")
    hold(phone, "Hold for hint 1", until="first-hint-1.")
    expect(button(second, "Hold for hint 2")).to_be_disabled()
    hold(second, "Hold for hint 2", until="second-hint-1.")
    hold(phone, "Hold for the answer", until="7,771 km", linger=900)
    phone.wait_for_timeout(200)
    expect(prompt).to_contain_text("Bet now: last round")

    tap(phone, "Bets are level")
    phone.get_by_label(f"Guess of {ada}").fill("5k to 9k")
    phone.get_by_label(f"Guess of {ada}").press("Enter")
    expect(phone.get_by_text("Read as 5000 to 9000")).to_be_visible()
    phone.reload()
    phone.get_by_label(f"{cleo} folded").tap()
    tap(phone, "Judge")
    expect(phone.get_by_text("Type the guess, or tick a box.")).to_be_visible()
    assert not laptop.event.guesses
    phone.get_by_label(f"Guess of {ben}").fill("7000-8000")
    tap(phone, "Judge")
    expect(second.locator(".pot")).to_contain_text(f"{ben} wins")
    assert len(laptop.event.guesses) == 2

    tap(phone, "Nobody is out: next question")
    expect(phone.locator(".seats li", has_text="First")).to_contain_text(cleo)
    tap(phone, "All paid")
    hold(phone, "Hold to skip", until="question-3?", linger=1500)
    assert (laptop.event.deck.progress(1).card, laptop.event.deck.progress(1).step) == (3, 1)


@pytest.mark.parametrize(("width", "height"), [(320, 480), (568, 320)])
def test_on_a_small_screen_nothing_hides_the_question_or_its_clock(laptop, browse, width, height):
    laptop.vary(guess_clock=GuessClock.FIXED)
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(6)
    laptop.play(1, card=1, until=Step.QUESTION)
    for url, action in ((laptop.table(1), "All have written"), (laptop.player(1), "Seal it")):
        phone = browse(url, viewport={"width": width, "height": height}, has_touch=True)
        for part in (phone.locator("#card .text"), phone.locator(".due"), button(phone, action)):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_a_table_reports_and_a_lost_reply_is_retried_without_harm(laptop, browse):
    laptop.start(6)
    players = laptop.seated(1)
    ada, ben = map(laptop.event.name, players[:2])
    phone = browse(laptop.table(1))
    laptop.play(1, card=1)
    laptop.ask(1, "stage", card=1, stage="settling")
    phone.get_by_label(ada, exact=True).first.tap()
    tap(phone, "Tell the organizer")
    expect(phone.locator("#sent")).to_contain_text(f"{ada} is out.Waiting for the organizer.")
    tap(phone, "Take back")
    expect(phone.locator("#sent")).to_contain_text("Taken back.")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    laptop.configure(accept_reports=True)
    tap(phone, "Menu")
    tap(phone, "Send chip counts")
    phone.locator("#sheet").get_by_label(ben).fill("1 250")
    phone.route("**/do", lose_the_reply, times=1)
    tap(phone, "Send the counts")
    expect(phone.locator("#message")).to_have_text("Done.")
    assert laptop.told == [f"From table 1: Count the chips of {ben}"]


def test_a_player_takes_a_name_and_seals_a_guess_and_the_table_only_ticks_who_folded(
    laptop, browse
):
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(["Ada Müller", "Ben", "Cleo"])
    own, table = browse(laptop.url), browse(laptop.table(1))
    tab(own, "Guess on this phone")
    own.get_by_label("Who are you?").fill("ada mueller")
    tap(own, "Ada")
    tap(own, "I am Ada")
    expect(own.locator("#seat")).to_contain_text("table 1")
    laptop.play(1, card=1, until=Step.QUESTION)
    type_on_keypad(own, "7", "to", "9", "million", "Delete", "thousand")
    expect(own.get_by_text("Read as 7000 to 9000")).to_be_visible()
    tap(own, "Seal it")
    expect(own.locator("#prompt")).to_contain_text("Your guess is sealed")
    expect(own.get_by_text("7,000 to 9,000 km")).to_be_hidden()
    expect(button(table, "Ada sealed")).to_be_disabled()
    for name, keys in (("Ben", "123"), ("Cleo", "7771")):
        tap(table, f"{name} to write")
        type_on_keypad(table, *keys)
        tap(table, "Seal it")
        tap(table, "Seal one number")
    expect(button(table, "Cleo sealed")).to_be_visible()
    to_the_showdown(laptop)
    table.get_by_label("Cleo folded").tap()
    tap(table, "Judge")
    expect(button(table, "Open the guesses of")).not_to_contain_text("Cleo")
    assert not laptop.event.guesses
    tap(table, "Open the guesses of")
    expect(table.locator(".pot")).to_contain_text("Ada wins")
    own.goto(f"{laptop.url}#me")
    tap(own, "Menu")
    tap(own, "My evening")
    expect(own.locator("#sheet")).to_contain_text("1 of 1 guess held the answer")


def test_a_second_phone_drops_its_draft_once_the_first_has_judged_or_counted(laptop, browse):
    laptop.start(["Ada", "Ben"])
    to_the_showdown(laptop)
    phone = browse(laptop.table(1))
    phone.get_by_label("Guess of Ada").fill("5")
    laptop.ask(1, "judge", card=1, hands=[{"player": p, "guess": f"{p}-9000"} for p in (1, 2)])
    tap(phone, "Correct the showdown")
    expect(phone.get_by_label("Guess of Ada")).to_have_value("1-9000")
    laptop.ask(1, "stage", card=1, stage="over")
    laptop.do(StopPlay())
    phone.get_by_label("Ada").fill("300")
    phone.reload()
    expect(phone.locator("form")).to_contain_text("Together 300 of 2,000")
    laptop.ask(1, "count", chips={1: "800", 2: "800"})
    expect(phone.get_by_label("Ada")).to_have_value("800")


def test_a_double_tap_takes_no_name_and_a_name_can_be_given_back(laptop, browse):
    laptop.configure(gathering=Gathering.PHONES)
    laptop.start(["Sam Smith", "Sam Stone"])
    phone = browse(f"{laptop.url}#me")
    phone.get_by_label("Who are you?").fill("Stone, Sam")
    expect(phone.locator("#own-names button")).to_have_text(["Sam St."])
    box = button(phone, "Sam St.").bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(button(phone, "I am Sam St.")).to_be_enabled()
    assert not laptop.event.links.taken
    tap(phone, "I am Sam St.")
    expect(phone.locator("#seat")).to_contain_text("table 1")
    for name in ("Menu", "This isn't me", "Give the name back"):
        tap(phone, name)
    expect(phone.get_by_label("Who are you?")).to_be_visible()
    assert not laptop.event.links.taken


def test_a_player_sends_in_a_question(laptop, browse):
    laptop.configure(question_form=True)
    laptop.start(3)
    phone = browse(laptop.url)
    tab(phone, "Send in a question")
    tap(phone, "Ben")
    tap(phone, "I am Ben")
    tap(phone, "Send in a question")
    for caption, text in (("Your question", "How many?"), ("Hint 1", "A."), ("Hint 2", "B.")):
        phone.get_by_label(caption).fill(text)
    phone.reload()
    tap(phone, "Send in a question")
    phone.get_by_placeholder("As in 8,800 metres").fill("5k bees")
    tap(phone, "Send it in")
    expect(phone.locator("#message")).to_contain_text("Sent.")
    (offered,) = laptop.event.offered.waiting.values()
    assert (offered.author, offered.question.answer, offered.question.unit) == (2, 5000, "bees")


def test_a_hidden_tab_gives_up_its_stream(laptop, browse):
    laptop.start()
    phone = browse(laptop.url)
    eventually(lambda: laptop.service.presence.watchers == 1)
    phone.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    eventually(lambda: laptop.service.presence.watchers == 0)


def test_names_are_found_however_they_are_typed(laptop, browse):
    laptop.configure(first_names_only=False)
    laptop.start(["Pat O'Brien", "Jo Müller", "Sam Lee", "Ticket 10", "Ticket 2"])
    phone = browse(f"{laptop.url}#seats")
    for typed, found in (
        ("O\N{RIGHT SINGLE QUOTATION MARK}Brien", ["Pat O'Brien"]),
        ("mueller", ["Jo Müller"]),
        ("Lee, Sam", ["Sam Lee"]),
        ("ticket", ["Ticket 2", "Ticket 10"]),
    ):
        phone.get_by_label("Find my seat").fill(typed)
        expect(phone.locator("#seats strong")).to_have_text(found)


def test_a_phone_says_when_it_is_stale_and_catches_up_by_itself(laptop, browse):
    laptop.start()
    phone = browse(laptop.table(1))
    stale = phone.get_by_role("alert")
    eventually(lambda: laptop.service.presence.tables == {1})
    laptop.switch_off()
    expect(stale).to_contain_text("Out of date")
    laptop.switch_on()
    laptop.play(1, card=1, until=Step.QUESTION)
    expect(phone.locator("#card")).to_contain_text("question-1?")
    expect(stale).to_be_hidden()

    phone.context.set_offline(True)
    expect(stale).to_contain_text("Out of date")
    laptop.do(Reveal(1, 1, Step.HINT_1))
    phone.context.set_offline(False)
    expect(phone.locator("#card")).to_contain_text("first-hint-1.")

    laptop.do(RevokeLink(1))
    expect(phone.get_by_text("This link does not work")).to_be_visible()


def test_a_phone_that_slept_trusts_neither_its_stream_nor_its_clock(laptop, browse):
    laptop.start()
    phone = browse("about:blank")
    phone.clock.install()
    phone.goto(laptop.url)
    expect(phone.locator("#stake")).to_have_text("25")
    laptop.time.sleep(25 * 60 + 20)
    with phone.expect_request("**/events"):
        phone.clock.fast_forward("03:00:00")
    expect(phone.locator("#stake")).to_have_text("50")
    expect(phone.locator("#time")).to_contain_text("14:")


def test_the_public_page_follows_the_event_and_text_stays_text(laptop, browse):
    markup = "<img src=x onerror=alert(1)>"
    laptop.do(ChooseDeck((Question(markup, ("<b>a", "&amp;"), Fraction(1), "<i>"),)))
    laptop.configure(first_names_only=False, title=markup, announcement="</script><h1>")
    laptop.start([*AWKWARD, "W" * 100])
    phone, table = browse(laptop.url), browse(laptop.table(1))
    expect(phone.get_by_role("heading", level=1)).to_have_text(markup)
    laptop.time.sleep(90)
    laptop.do(Pause(), *(Reveal(ROOM, 1, step) for step in Step))
    expect(phone.locator("#clock")).to_contain_text("Paused")
    expect(phone.locator("#time")).to_have_text("18:30")
    for page in (phone, table):
        expect(page.locator("#card")).to_contain_text(f"{markup}Hint 1<b>aHint 2&amp;Answer1 <i>")
        expect(page.locator("#notice")).to_be_hidden()  # the poster's text is for the poster

    mover, gone = laptop.seated(1)[:2]
    laptop.do(MovePlayer(mover, Seat(2, 6)), MarkOut((gone,)))
    expect(phone.locator("#board")).to_contain_text(f"{laptop.event.name(mover)}to table 2, seat 6")
    expect(table.locator("#news")).to_contain_text("leaves for table 2, seat 6.")
    tab(phone, "Standings")
    expect(phone.locator("#standings li").last).to_have_text(f"10th{laptop.event.name(gone)}")
    tab(phone, "Seats")
    expect(phone.locator("#seats strong")).to_have_count(10)
    assert set(phone.locator("#seats strong").all_inner_texts()) == {*AWKWARD, "W" * 100}
    assert not phone.locator("main").evaluate(OVERFLOWS)
    phone.get_by_label("Find my seat").fill("LUCJA")
    expect(phone.locator("#seats strong")).to_have_text(["Łucja"])
    tab(phone, "Rules")
    expect(phone.locator("#rules")).not_to_contain_text("Mirror card")
    laptop.vary(mirror=True)
    expect(phone.locator("#rules")).to_contain_text("Mirror card")


def test_a_tv_shows_a_long_card_whole_and_pages_through_the_seats(laptop, browse):
    long = "word " * 120
    laptop.do(ChooseDeck((Question(long, (long, long), Fraction(5)),)))
    laptop.configure(first_names_only=False)
    laptop.start(120)
    laptop.do(*(Reveal(ROOM, 1, step) for step in Step))
    tv = browse("about:blank", **TV)
    tv.clock.install()
    tv.goto(laptop.url)
    button(tv, "Full screen").click()
    expect(tv.locator("nav")).to_be_hidden()
    expect(tv.locator(".answer")).to_be_in_viewport(ratio=1)
    seen = set()
    for _ in range(20):
        seen.update(tv.locator("#board strong:visible").all_inner_texts())
        tv.clock.fast_forward(7000)
    assert seen == set(names(120))
