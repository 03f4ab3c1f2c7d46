"""Sealing a guess before the betting."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import Change, Command
from fermipoker.desk.commands.cards import StartGuessClock
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.guesses import read_guess
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.estimates import GuessRevised
from fermipoker.tournament.outcomes.guesses import GuessSealed
from fermipoker.tournament.outcomes.links import NameTaken
from fermipoker.tournament.play.guess_window import (
    NO_QUESTION,
    Slot,
    is_revising,
    mirror_objections,
    slot_of,
    table_followed,
    too_late,
    who_has_written,
)
from fermipoker.tournament.play.kept_chips import shown_to
from fermipoker.tournament.written_guesses import Written
from fermipoker.views.secrecy import why_guess_stands
from fermipoker_words.messages import tr


class SealGuess(Command, frozen=True):
    """A guess as it was typed, or the player whom a Mirror card names. It replaces their last.

    The guess that makes half the table starts the guess clock, where that variant is played.
    """

    player: int
    card: int
    text: str = ""
    mirror: int | None = None
    own_phone: bool = False  # and not a device that is passed round

    def objections(self, event: Event) -> Iterator[str]:
        if strangers := list(checks.known(event, [self.player])):
            yield from strangers
            return
        slot = slot_of(event, self.player)
        if slot is None or slot.card != self.card:
            table = table_followed(event, self.player)
            passed = 0 < self.card < event.deck_at(table).last_read(table)
            yield too_late(event) if passed else NO_QUESTION()
        elif slot.closed:
            yield slot.closed
        elif _pens_are_down(event, slot):
            yield tr("The time for guessing is up.")
        elif why := why_guess_stands(
            event, self.player, event.card(slot.table, self.card), own_phone=self.own_phone
        ):
            yield why
        elif self.mirror is not None:
            yield from mirror_objections(event, slot.table, self.card, self.player, self.mirror)
        else:
            yield from checks.refusal_of(lambda: self._read(event, slot))

    def decide(self, event: Event) -> Change:
        slot = slot_of(event, self.player)
        assert slot is not None
        card = event.card(slot.table, self.card)
        written = Written("", None, slot.table, self.mirror)
        if self.mirror is None:
            text, side = self.text.strip(), not slot.for_chips
            written = Written(text, self._read(event, slot), slot.table, on_the_side=side)
        links, before = event.links, event.written.sealed(card).get(self.player)
        link = links.serial(self.player) if self.own_phone or self.player in links.taken else None
        written = replace(written, link=link, on_own_phone=self.own_phone, changed=bool(before))
        kind = GuessRevised if is_revising(event, card) else GuessSealed
        outcomes: list[Outcome] = [kind(self.player, card, written)]
        if self.own_phone and self.player not in links.taken:  # its link came from a script
            outcomes.append(NameTaken(self.player))
        return Change(None, [*outcomes, *self._guess_clock(event, slot)])

    def _read(self, event: Event, slot: Slot) -> Range:
        question = event.deck_at(slot.table).question(self.card)
        assert question is not None
        if not self.text.strip():
            raise Refusal(tr("Type a guess."))
        settings = event.settings
        return read_guess(self.text, settings.variants.guess, settings.locale, unit=question.unit)

    def _guess_clock(self, event: Event, slot: Slot) -> list[Outcome]:
        if event.settings.variants.guess_clock is not GuessClock.AFTER_HALF or not slot.for_chips:
            return []
        done = who_has_written(event, slot.table, self.card) | {self.player: True}
        alone = len(event.floor.tables) == 1 and shown_to(event, slot.table, self.card) == ROOM
        start = StartGuessClock(ROOM if alone else slot.table)
        if not len(done) / 2 <= sum(done.values()) < len(done) or any(start.objections(event)):
            return []
        return list(start.decide(event).outcomes)


def _pens_are_down(event: Event, slot: Slot) -> bool:
    progress = event.deck_at(slot.table).progress(slot.table)
    due = progress.guesses_due if progress else None
    return due is not None and event.clock.now > due
