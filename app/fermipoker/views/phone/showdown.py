"""What is typed on a phone as the laptop reads it, and a showdown's verdict."""

from collections.abc import Mapping

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.amounts import read_chips
from fermipoker.rules.numbers.readings import lone_number_warning
from fermipoker.rules.numbers.spelling import in_words
from fermipoker.rules.variants import GuessKind
from fermipoker.views.phone.common import Part, RoomFacts
from fermipoker.views.showdown import Showdown
from fermipoker.views.typed_showdown import reading_of
from fermipoker_words.locales import Locale
from fermipoker_words.messages import tr


class PotPart(Part):
    title: str
    winners: tuple[str, ...]
    why: str


class VerdictPart(Part):
    answer: str
    pots: list[PotPart]
    returned: list[str]
    warnings: tuple[str, ...]
    guesses: list[tuple[str, str]]  # name and guess


def reading_part(text: str, kind: GuessKind, unit: str, locale: Locale) -> dict[str, str]:
    """How a guess is understood, to be shown as it is typed."""
    reading = reading_of(text, kind, unit, locale)
    if reading.value is None:
        return {"problem": reading.problem or tr("Type a number.")}
    ask = lone_number_warning(reading.value, kind)
    return {"reading": reading.words} | ({"ask": ask} if ask else {})


def typed_chips(typed: Mapping[int, str], facts: RoomFacts) -> dict[int, int]:
    """Player → chips, for the fields that are filled in."""
    chips = {}
    for player, text in typed.items():
        try:
            if text.strip():
                chips[player] = read_chips(text, facts.locale)
        except Refusal as refusal:
            unread = tr("The chips of {name} cannot be read.", name=facts.name(player))
            raise Refusal(unread, *refusal.reasons) from refusal
    return chips


def verdict_part(showdown: Showdown | None, warnings: tuple[str, ...] = ()) -> VerdictPart | None:
    if showdown is None:
        return None
    guesses = [
        (entry.name, showdown.guess_in_words(seat))
        for seat, entry in enumerate(showdown.entries)
        if seat in showdown.shown
    ]
    pots = [PotPart(pot.title, pot.shares, pot.reason) for pot in showdown.pots]
    answer = in_words(showdown.answer, showdown.locale)
    return VerdictPart(answer, pots, showdown.returned, warnings, guesses)
