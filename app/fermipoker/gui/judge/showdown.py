"""A showdown with its verdict, in the words that every screen uses for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from fermipoker.phrases import listed
from fermipoker.rules.judge import Entry, Ruling, Verdict, judge
from fermipoker.rules.mirrors import Mirror, must_show
from fermipoker.rules.spelling import in_words, range_in_words
from fermipoker.rules.variants import Variants
from fermipoker.tournament.question import Question


@dataclass(frozen=True)
class Showdown:
    entries: tuple[Entry, ...]
    answer: Fraction
    variants: Variants
    smallest_chip: int
    question: Question | None = None

    @cached_property
    def verdict(self) -> Verdict:
        """Raises a Refusal if the amounts make no sense."""
        return judge(self.entries, self.answer, self.variants, self.smallest_chip)

    @property
    def shown(self) -> list[int]:
        guesses = [entry.guess for entry in self.entries]
        return must_show(guesses, [entry.folded for entry in self.entries])

    @property
    def winners(self) -> set[int]:
        return {seat for ruling in self.verdict.rulings for seat in ruling.winners}

    @property
    def answer_in_words(self) -> str:
        return f"{in_words(self.answer)} {self.question.unit if self.question else ''}".strip()

    def renamed(self, names: Sequence[str]) -> "Showdown":
        named = zip(self.entries, names, strict=True)
        return replace(self, entries=tuple(replace(entry, name=name) for entry, name in named))

    def guess_in_words(self, seat: int) -> str:
        guess, held = self.entries[seat].guess, self.verdict.held[seat]
        if isinstance(guess, Mirror):
            return f"mirrors {self.entries[guess.seat].name}"
        return range_in_words(held) if held else "no valid guess"

    def findings(self) -> list[tuple[str, str]]:
        """For each pot who wins it and why, and then the chips that go back."""
        found = [(self._headline(ruling), ruling.sentence) for ruling in self.verdict.rulings]
        for entry, chips in zip(self.entries, self.verdict.returned, strict=True):
            if chips:
                found.append(("", f"{entry.name} takes back {chips:,} that nobody matched."))
        return found

    def _headline(self, ruling: Ruling) -> str:
        names = [self.entries[seat].name for seat in ruling.winners]
        who = f"{listed(names, most=6)} {'share' if names[1:] else 'wins'}"
        pot = ruling.title.lower() if ruling.title[-1].isdigit() else f"the {ruling.title.lower()}"
        if not ruling.amount:
            return f"{who} {pot}"
        if not names[1:]:
            return f"{who} {pot} of {ruling.amount:,}"
        shares = [f"{share:,}" for share in ruling.shares]
        each = f"{shares[0]} each" if len(set(shares)) == 1 else listed(shares)
        return f"{who} {pot} of {ruling.amount:,}: {each}"
