"""Revealing questions step by step, and keeping track of the cards opened on paper."""

from collections.abc import Iterator

from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.desk.commands.deck_switch import joining_the_room
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.deck import PRACTICE, ROOM, Progress, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import (
    AntesCalled,
    CardsNoted,
    GuessClockStarted,
    PracticeEnded,
    Revealed,
    StepsCovered,
)
from fermipoker.tournament.outcomes.dealing import HandCalledOff
from fermipoker.tournament.outcomes.tables import hands_begun
from fermipoker.tournament.play import card_steps
from fermipoker.tournament.play.hands import dealt_hand, dealt_in, hand_under_way, room_is_playing
from fermipoker.tournament.play.kept_chips import unconfirmed, waiting_card
from fermipoker.views.directions import must_finish, still_betting
from fermipoker.views.end_time import is_last_question
from fermipoker.views.round_progress import last_question_is_called
from fermipoker_words.messages import Message, tr

DECK_IS_OUT = Message("The deck has run out. Add more cards under Questions.")
PRACTICE_COMES_FIRST = Message(
    "The practice question is for the whole room, before the first real one."
)


class Reveal(Command, frozen=True):
    """Shows one step of a card, for good. It names the step, so a doubled press can't show two.

    A new card may be begun at any step of the last: with its antes, or for the same ones.
    """

    table: int
    card: int
    step: Step

    def objections(self, event: Event) -> Iterator[str]:
        if not self._finishes_a_hand(event):
            yield from checks.only_in(event, Phase.BEFORE if self.card == PRACTICE else Phase.PLAY)
        if self.table != ROOM:
            yield from checks.only_with_chips(event)
            yield from checks.open_table(event, self.table)
        if self.card == PRACTICE and (self.table != ROOM or event.deck.furthest):
            yield PRACTICE_COMES_FIRST()
        if event.deck_at(self.table).question(self.card) is None:
            yield tr("There is no practice question.") if self.card == PRACTICE else DECK_IS_OUT()
        elif not any(self == way(event, self.table) for way in _WAYS_ON):
            yield tr("That is not the next step.")
        elif self._is_new_to_the_room and (tables := card_steps.tables_finishing_alone(event)):
            yield must_finish(tables)
        else:
            yield from self._kept_tables_are_ready(event)

    def decide(self, event: Event) -> Change:
        table, variants = self.table, event.settings.variants
        before = card_steps.card_in_play(event, table)
        ante = before.ante if before and self.step else event.ante_for(table, self.card)
        timed = self.step is Step.QUESTION and variants.guess_clock is GuessClock.FIXED
        due = event.clock.now + variants.guess_seconds if timed else None
        last = table == ROOM and (last_question_is_called if self.step else is_last_question)(event)
        progress, deck = Progress(self.card, self.step, ante, due, last), event.deck_number(table)
        joining = joining_the_room(event) if self._is_new_to_the_room else []
        kept = list(map(event.keeps_chips, self._tables(event)))
        deals = self.step is (Step.QUESTION if self.card == PRACTICE else Step.ANTES)
        dealable = self.card != PRACTICE or event.links.issued
        kind = AntesCalled if deals and dealable and all(kept) and not joining else Revealed
        if self.step is Step.ANTES:
            label = named("deal_room", card=self.card) if sum(kept) > 1 else None
            return Change(label, [*joining, kind(table, progress, (), deck)])
        players = tuple(event.floor.players_at(table))
        outcomes: list[Outcome] = [*joining, kind(table, progress, players, deck)]
        if self.step is Step.ANSWER:
            outcomes += format_of(event).after_answer(event, event.card(table, self.card))
        if self.step is not Step.QUESTION:
            return Change(None, outcomes)
        outcomes += hands_begun(event, table, self.card)
        if table != ROOM:
            return Change(named("show_at", card=self.card, table=table), outcomes)
        number = format_of(event).question_number(event, self.card)
        label = named("show_practice") if self.card == PRACTICE else named("show", card=number)
        return Change(label, outcomes)

    @property
    def _is_new_to_the_room(self) -> bool:
        return self.table == ROOM and self.step <= Step.QUESTION

    def _tables(self, event: Event) -> list[int]:
        return sorted(event.floor.tables) if self.table == ROOM else [self.table]

    def _finishes_a_hand(self, event: Event) -> bool:
        """Stopping play lets each hand go on to its end."""
        hands = (hand_under_way(event, table) for table in self._tables(event))
        return event.phase is Phase.COUNT and any(h and h.card == self.card for h in hands)

    def _kept_tables_are_ready(self, event: Event) -> Iterator[str]:
        """Where the program keeps the bets, no step comes before the betting has got there."""
        tables = self._tables(event)
        hands = {table: dealt_hand(event, table) for table in tables if event.keeps_chips(table)}
        behind = [
            t for t, h in hands.items() if h and (self.card, self.step) > (h.card, h.kept.step_due)
        ]
        if behind and self.step is not Step.QUESTION:  # a question may be skipped
            yield must_finish(behind) if self.step is Step.ANTES else still_betting(behind)
        elif len(hands) == len(tables) and not any(hands.values()):
            reasons = [list(self._can_be_dealt(event, table)) for table in tables]
            yield from reasons[0] if reasons and all(reasons) else ()  # or nobody would play it

    def _can_be_dealt(self, event: Event, table: int) -> Iterator[str]:
        if self.step is Step.ANTES:
            yield from why_no_deal(event, table, self.card)
        elif (
            self.step is Step.HINT_1
            and waiting_card(event, table) == self.card
            and not format_of(event).is_decided(event, table)
        ):
            yield tr("No hand has been dealt for this question. Begin it, or go on to the next.")


class CoverStep(Command, frozen=True):
    """Takes the room's screen back one step, after a reveal that came too early."""

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.BEFORE, Phase.PLAY)
        if card_steps.on_screen(event, card_steps.card_in_play(event, ROOM)) is None:
            yield tr("No question is on the screen.")
        elif event.kept_tables:
            yield tr("A table that is dealt on the screen needs its question in view.")

    def decide(self, event: Event) -> Change:
        return Change(named("cover"), [StepsCovered(event.deck.covered + 1)])


class UncoverStep(Command, frozen=True):
    def objections(self, event: Event) -> Iterator[str]:
        if not (event.deck.covered and room_is_playing(event)):
            yield tr("No step has been taken off the screen.")

    def decide(self, event: Event) -> Change:
        return Change(named("uncover"), [StepsCovered(event.deck.covered - 1)])


class EndPractice(Command, frozen=True):
    def decide(self, event: Event) -> Change:
        if not event.deck.practising:
            return NO_CHANGE
        off = [HandCalledOff(table) for table in event.kept_tables if dealt_hand(event, table)]
        return Change(named("end_practice") if off else None, [*off, PracticeEnded()])


class StartGuessClock(Command, frozen=True):
    table: int

    def objections(self, event: Event) -> Iterator[str]:
        progress = event.deck_at(self.table).progress(self.table)
        if progress is None or progress.step is not Step.QUESTION:
            yield tr("The guess clock runs while the question is shown, before the first hint.")
        elif progress.guesses_due is not None:
            yield tr("The guess clock has already been started.")

    def decide(self, event: Event) -> Change:
        progress = event.deck_at(self.table).progress(self.table)
        assert progress is not None
        due = event.clock.now + event.settings.variants.guess_seconds
        return Change(None, [GuessClockStarted(self.table, progress.card, due)])


class NoteCards(Command, frozen=True):
    """Table → the last card that it has opened. Noting a table again corrects it."""

    cards: dict[int, int]

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_with_chips(event)
        if not self.cards:
            yield tr("No table is chosen.")
        for table, card in self.cards.items():
            yield from checks.open_table(event, table)
            deck, hand = event.deck_at(table), dealt_hand(event, table)
            shown, size = deck.progress(table), len(deck.questions)
            if not 0 <= card <= size:
                yield tr("There is no card {card}: the deck has {size}.", card=card, size=size)
            elif shown and card < shown.card:
                yield tr(
                    "Table {table} has already been shown card {card}.",
                    table=table,
                    card=shown.card,
                )
            elif hand and card > max(hand.card, deck.opened(table)):
                yield tr(
                    "Table {table} is playing card {card} on the screen.",
                    table=table,
                    card=hand.card,
                )

    def decide(self, event: Event) -> Change:
        (table, card), *others = self.cards.items()
        label = named("note_cards") if others else named("note_card", card=card, table=table)
        return Change(label, [CardsNoted(self.cards)])


def why_no_deal(event: Event, table: int, card: int) -> Iterator[str]:
    """What keeps the players at a table from beginning a hand whose chips the program keeps."""
    if format_of(event).is_decided(event, table):
        yield tr("Table {table} is decided.", table=table)
    elif len(dealt_in(event, table, card)) < 2:
        yield tr("A question needs two players who are not away.")
    if unknown := unconfirmed(event, table):
        yield tr("Confirm the stack of {names} first.", names=event.names(unknown, most=4))


def next_reveal(event: Event, table: int) -> Reveal | None:
    """What one more press would reveal, or None when nothing is left."""
    return _reveal(table, card_steps.next_step(event, table))


def next_question(event: Event, table: int) -> Reveal | None:
    """The call for antes on the first card that nobody there has seen."""
    return _reveal(table, card_steps.next_antes(event, table))


def skip_question(event: Event, table: int) -> Reveal | None:
    """Another question in place of one that somebody knows. The antes stay in."""
    return _reveal(table, card_steps.replacement(event, table))


def _reveal(table: int, step: card_steps.CardStep | None) -> Reveal | None:
    return Reveal(table, *step) if step else None


_WAYS_ON = (next_reveal, next_question, skip_question)
