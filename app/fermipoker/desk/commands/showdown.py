"""Judging the showdown of a table with real chips, and recording it."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.refusal import Refusal
from fermipoker.rules.mirrors import ALREADY_USED
from fermipoker.rules.ranges import Range
from fermipoker.tournament.deck import PRACTICE, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.hand import ShownGuess, TableShowdown
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import GuessesRecorded, GuessesWithdrawn
from fermipoker.tournament.outcomes.players import Marked
from fermipoker.tournament.outcomes.tables import ShowdownJudged
from fermipoker.tournament.play.guess_window import mirror_spent_elsewhere
from fermipoker.tournament.play.hands import hands_at
from fermipoker.tournament.play.showdowns import (
    earlier_judging,
    guesses_shown,
    latest_showdown,
    mirrors_spent,
)
from fermipoker.tournament.players import Status
from fermipoker.views.names import Name
from fermipoker.views.secrecy import has_no_showdown
from fermipoker.views.showdown_form import TypedHand, entries_of
from fermipoker.views.typed_showdown import Judgement, TableRules, TypedEntry, judge_typed
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

NOT_REVEALED = Message("That answer has not been revealed at this table.")
NO_SHOWDOWN = Message("All but one folded, so that question has no showdown.")


class JudgeShowdown(Command, frozen=True):
    """Judges the form as it was filled in, and records the result.

    `hands` go clockwise from the first to act. `answer` is a card's number, or as it was typed.
    `again` says whether it corrects the table's last showdown. None leaves that to be worked out.
    """

    table: int
    hands: tuple[TypedHand, ...]
    answer: int | str
    again: bool | None = None
    smallest_chip: int | None = None  # by default the event's

    @property
    def card(self) -> int | None:
        return self.answer if isinstance(self.answer, int) else None

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_with_chips(event)
        if self.card != PRACTICE:
            yield from checks.only_in(event, Phase.PLAY, Phase.COUNT, Phase.FINISHED)
        yield from checks.refusal_of(lambda: self._record(event))

    def decide(self, event: Event) -> Change:
        """Judging a hand again replaces its guesses, and gives back Mirror cards no longer laid."""
        showdown, earlier = self._record(event)
        if earlier == showdown:
            return NO_CHANGE
        outcomes: list[Outcome] = []
        if earlier and showdown.card is None and showdown.answer == earlier.answer:
            showdown = replace(showdown, card=earlier.card)
        if earlier and (withdrawn := guesses_shown(event, self.table, earlier)):
            outcomes.append(GuessesWithdrawn(withdrawn))
        if guesses := guesses_shown(event, self.table, showdown):
            outcomes.append(GuessesRecorded(guesses))
        spent = mirrors_spent(showdown)
        changed = (p for p in sorted(spent ^ mirrors_spent(earlier)) if p in event.players)
        outcomes += (Marked(player, mirror_spent=player in spent) for player in changed)
        corrects_latest = earlier is not None and earlier is latest_showdown(event, self.table)
        label = named("correct_showdown" if earlier else "showdown", table=self.table)
        return Change(label, [*outcomes, ShowdownJudged(self.table, showdown, corrects_latest)])

    def entries(self, event: Event, name: Name) -> list[TypedEntry]:
        if strangers := list(checks.known(event, [hand.player for hand in self.hands])):
            raise Refusal(*strangers)
        if has_no_showdown(event, self.table, self.card):
            raise Refusal(NO_SHOWDOWN())
        return entries_of(event, self.table, self.card, self.hands, name)

    def opens(self, event: Event) -> list[int]:
        """The players whose sealed guesses it would show."""
        rows = zip(self.hands, self.entries(event, event.name), strict=True)
        return [hand.player for hand, row in rows if row.stored]

    def confirmation(self, event: Event, name: Name) -> str:
        """Names those whose sealed guesses it would show. Empty if there are none."""
        who = [name(player) for player in self.opens(event)]
        title = Message("Open the guess of {names}", "Open the guesses of {names}")
        return title(count=len(who), names=listed(who)) if who else ""

    def judgement(self, event: Event, name: Name) -> Judgement:
        """Sealed guesses are opened only once their table has been shown the answer."""
        rows, deck = self.entries(event, name), event.deck_at(self.table)
        answer = self.answer if isinstance(self.answer, str) else deck.question(self.answer)
        early = self.card is not None and deck.step_reached(self.table, self.card) < Step.ANSWER
        if answer is None or (early and any(row.stored for row in rows)):
            raise Refusal(NOT_REVEALED())
        chip = self.smallest_chip or event.smallest_chip
        return judge_typed(rows, answer, replace(TableRules.of(event), smallest_chip=chip))

    def _record(self, event: Event) -> tuple[TableShowdown, TableShowdown | None]:
        """What is to be recorded, and the earlier record of the same hand, if there is one."""
        judgement = self.judgement(event, event.name)
        if (showdown := judgement.showdown) is None:
            raise Refusal(*judgement.objections)
        shown, rows = [], self.entries(event, event.name)
        for hand, row, entry in zip(self.hands, rows, showdown.entries, strict=True):
            guess = entry.guess if isinstance(entry.guess, Range) else None
            mirror = None if row.mirror is None else self.hands[row.mirror].player
            text = row.guess if guess else ""
            shown.append(ShownGuess(hand.player, text, guess, mirror, entry.paid, entry.folded))
        rules = showdown.variants, showdown.smallest_chip
        typed = self.answer if isinstance(self.answer, str) else ""
        record = TableShowdown(self.card, showdown.answer, tuple(shown), *rules, typed)
        earlier = earlier_judging(event, self.table, record, self.again)
        if reasons := list(self._faults(event, mirrors_spent(record) - mirrors_spent(earlier))):
            raise Refusal(*reasons)
        return record, earlier

    def _faults(self, event: Event, newly_mirroring: set[int]) -> Iterator[str]:
        hand = hands_at(event, self.table).hands.get(self.card or -1)
        if hand and hand.bets:
            yield tr("The program keeps the chips of that hand, and pays its pot itself.")
        players = [one.player for one in self.hands]
        if len(set(players)) < len(players):
            yield tr("A player is named twice.")
        card = None if self.card is None else event.card(self.table, self.card)
        for player in players:
            name = event.name(player)
            if event.players[player].status is Status.EXPECTED:
                yield tr("{name} has not been checked in.", name=name)
            elif player in newly_mirroring and mirror_spent_elsewhere(event, card, player):
                yield ALREADY_USED(name=name)
