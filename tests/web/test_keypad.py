"""The keypad and the reading follow the event's locale, and a lone number asks first."""

from playwright.sync_api import expect

from fermipoker.rules.ranges import Range
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import Step
from fermipoker_words.locales import Locale
from support.touch import button, tap, type_on_keypad


def guessing(laptop, browse, tag, to_write="Ada to write"):
    laptop.configure(gathering=Gathering.PHONES, locale=Locale.parse(tag))
    laptop.start(["Ada", "Ben"])
    table = browse(laptop.table(1))
    laptop.play(1, card=1, until=Step.QUESTION)
    tap(table, to_write)
    return table


def sealed(laptop):
    return [one.guess for card in laptop.event.written.by_card.values() for one in card.values()]


def test_a_spanish_keypad_has_a_comma_and_spanish_scales(laptop, browse):
    phone = guessing(laptop, browse, "es-ES", "Ada por escribir")
    type_on_keypad(phone, "1", ",", "5", "a", "2", "mil millones")
    expect(phone.get_by_text("Se lee como 1500 millones a 2000 millones")).to_be_visible()
    tap(phone, "Sellar")
    expect(button(phone, "Ada sellada")).to_be_visible()
    laptop.configure(locale=Locale())
    expect(button(phone, "Ada sealed")).to_be_visible()  # Chromium hangs if closed in mid-reload
    assert sealed(laptop) == [Range(1_500_000_000, 2_000_000_000)]


def test_a_lone_number_is_sealed_only_after_a_question(laptop, browse):
    phone = guessing(laptop, browse, "en")
    phone.get_by_label("Your guess").fill("100 200")
    tap(phone, "Seal it")
    expect(phone.get_by_role("alert").filter(has_text="one number, not a range")).to_be_visible()
    assert sealed(laptop) == []
    tap(phone, "Seal one number")
    expect(button(phone, "Ada sealed")).to_be_visible()
    assert sealed(laptop) == [Range(100_200, 100_200)]
