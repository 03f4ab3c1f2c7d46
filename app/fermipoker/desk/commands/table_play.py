"""What a table's phone does in the course of a question."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.desk.commands.cards import (
    Reveal,
    StartGuessClock,
    next_question,
    next_reveal,
    skip_question,
)
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.commands.showdown import NO_SHOWDOWN, NOT_REVEALED, JudgeShowdown
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import PRACTICE, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Stage
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.guesses import GuessReleased
from fermipoker.tournament.outcomes.reports import ReportSent
from fermipoker.tournament.outcomes.tables import (
    FirstToActNamed,
    HandBegun,
    MovesAcknowledged,
    StageReached,
)
from fermipoker.tournament.play.card_steps import CardStep, card_in_play, finishing_alone
from fermipoker.tournament.play.guess_window import guessing_along, writers_at
from fermipoker.tournament.play.hands import dealt_hand, hand_under_way, hands_at, led_by
from fermipoker.tournament.play.showdowns import latest_showdown
from fermipoker.tournament.play.table_play import moment_at, spoken_for
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.reports import Racing, Report, ReportKind
from fermipoker.views.names import Name
from fermipoker.views.phone.common import RoomFacts
from fermipoker.views.phone.guide import Offers
from fermipoker.views.round_progress import why_no_new_question
from fermipoker.views.secrecy import has_no_showdown, may_release, shut_to_table
from fermipoker.views.typed_showdown import Judgement, rows_to_read
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

# Nobody reads a question, writes a guess and bets three times in less.
QUICKEST_ANSWER_SECONDS = 30
RACING_CARDS, RACING_SECONDS = 4, 120
_NOT_THIS_QUESTION = Message("That question is not being played here.")
_TOGETHER = Message("The room plays together: the organizer reveals each step.")


class TurnCard(Command, frozen=True):
    """A table's phone reveals a step. One that it has been shown already changes nothing."""

    table: int
    card: int
    step: Step

    def objections(self, event: Event) -> Iterator[str]:
        if self._repeats(event):
            return
        own_card = event.deck_at(self.table).opened(self.table)
        if why := _why_no_turning(event, self.table):
            yield why
        elif finishing_alone(event, self.table) and self.card != own_card:
            yield _TOGETHER()
        elif self.step is Step.ANTES and (why := why_no_new_question(event, self.table)):
            yield why
        else:
            yield from Reveal(self.table, self.card, self.step).objections(event)

    def decide(self, event: Event) -> Change:
        if self._repeats(event):
            return NO_CHANGE
        change = Reveal(self.table, self.card, self.step).decide(event)
        if event.keeps_chips(self.table) or (racing := self._racing(event)) is None:
            return change
        earlier = (
            r.number for r in waiting_reports(event, self.table) if r.kind is ReportKind.RACING
        )
        report = Report(event.reports.next_number, ReportKind.RACING, self.table)
        remark = ReportSent(replace(report, racing=racing, replaces=tuple(earlier)))
        return replace(change, outcomes=[*change.outcomes, remark])

    def _repeats(self, event: Event) -> bool:
        progress = card_in_play(event, self.table)
        return progress is not None and (self.card, self.step) <= (progress.card, progress.step)

    def _racing(self, event: Event) -> Racing | None:
        hands, now = hands_at(event, self.table).hands, event.clock.now
        if self.step is Step.ANSWER and self.card in hands:
            seconds = round(now - hands[self.card].began_at)
            return Racing(self.card, seconds) if seconds < QUICKEST_ANSWER_SECONDS else None
        shown = [hand.began_at for hand in hands.values() if hand.card]
        if self.step is Step.QUESTION and len(shown) >= RACING_CARDS - 1:
            seconds = round(now - shown[1 - RACING_CARDS])
            return Racing(self.card, seconds, RACING_CARDS) if seconds < RACING_SECONDS else None
        return None


class StartTableClock(Command, frozen=True):
    """A table's phone starts the guess clock, once half the table has written."""

    table: int
    card: int

    def objections(self, event: Event) -> Iterator[str]:
        progress = event.deck_at(self.table).progress(self.table)
        if progress is None or progress.card != self.card:
            yield _NOT_THIS_QUESTION()
        elif progress.guesses_due is None and not _may_start_clock(event, self.table):
            yield tr("There is no guess clock to start now.")

    def decide(self, event: Event) -> Change:
        started = not _may_start_clock(event, self.table)
        return NO_CHANGE if started else StartGuessClock(self.table).decide(event)


class ReachStage(Command, frozen=True):
    """The table goes on in its question, or back. It reveals nothing."""

    table: int
    card: int
    stage: Stage

    def objections(self, event: Event) -> Iterator[str]:
        moment = moment_at(event, self.table)
        if not (moment and moment.hand and moment.stage and moment.card == self.card):
            yield _NOT_THIS_QUESTION()
        elif moment.hand.bets:
            closing_guesses = (moment.stage, self.stage) == (Stage.WRITING, Stage.BETTING)
            if not (closing_guesses or moment.stage is self.stage):
                yield tr("The program keeps the chips, and follows the hand itself.")
        elif self.stage in (Stage.SHOWDOWN, Stage.SETTLING):
            if moment.step is not Step.ANSWER:
                yield tr("The showdown comes after the answer.")
            elif has_no_showdown(event, self.table, self.card):
                yield NO_SHOWDOWN()

    def decide(self, event: Event) -> Change:
        moment = moment_at(event, self.table)
        assert moment is not None and moment.hand is not None
        if moment.stage is self.stage:
            return NO_CHANGE
        outcomes: list[Outcome] = [StageReached(self.table, self.card, self.stage)]
        if self.card not in hands_at(event, self.table).hands:  # shown before the phones were on
            hand = moment.hand
            outcomes.insert(0, HandBegun(self.table, self.card, hand.order, hand.first_known))
        return Change(None, outcomes)


class NameFirstToAct(Command, frozen=True):
    """A table says who acts first in the question that is under way, or else in the next."""

    table: int
    player: int

    def objections(self, event: Event) -> Iterator[str]:
        moment = moment_at(event, self.table)
        if self.player not in event.floor.players_at(self.table):
            yield tr("That player does not sit at this table.")
        elif dealt_hand(event, self.table):
            yield tr("The antes are in, so the order of this hand stands.")
        elif moment and moment.hand and self.player not in moment.hand.order.players:
            yield tr("That player sits this question out.")

    def decide(self, event: Event) -> Change:
        moment, named = moment_at(event, self.table), FirstToActNamed(self.table, self.player)
        if not (moment and moment.hand) or moment.stage in (None, Stage.SETTLING, Stage.OVER):
            return Change(None, [named])
        order = led_by(moment.hand.order, self.player)
        return Change(None, [named, HandBegun(self.table, moment.card, order, first_known=True)])


class AcknowledgeMoves(Command, frozen=True):
    """`seats` are player, table and seat as the phone showed them. A later move stays in view."""

    table: int
    seats: tuple[tuple[int, int, int], ...]

    def decide(self, event: Event) -> Change:
        unread = event.moves.unread.get(self.table, {})
        read = tuple(player for player, move in unread.items() if (player, *move.to) in self.seats)
        return Change(None, [MovesAcknowledged(self.table, read)]) if read else NO_CHANGE


class SealAtTable(Command, frozen=True):
    """A guess that is typed on the table's phone."""

    table: int
    guess: SealGuess

    def objections(self, event: Event) -> Iterator[str]:
        player, card = self.guess.player, self.guess.card
        if player not in (*writers_at(event, self.table, card), *guessing_along(event, self.table)):
            yield tr("That player does not sit at this table.")
        else:
            yield from self.guess.objections(event)

    def decide(self, event: Event) -> Change:
        return self.guess.decide(event)


class JudgeAtTable(Command, frozen=True):
    """A showdown from the table's phone, which leads on to the pot.

    Before the start, only the practice question's is recorded.
    """

    judge: JudgeShowdown

    def objections(self, event: Event) -> Iterator[str]:
        try:
            self.judgement(event, RoomFacts(event).name)
        except Refusal as refusal:
            yield from refusal.reasons
        else:
            yield from self.judge.objections(event) if self._counts(event) else ()

    def decide(self, event: Event) -> Change:
        if not self._counts(event):
            return NO_CHANGE
        change, moment = self.judge.decide(event), moment_at(event, self.judge.table)
        if not (moment and moment.hand and moment.card == self.judge.card):
            return change
        settle = ReachStage(self.judge.table, moment.card, Stage.SETTLING)
        first = () if moment.stage is Stage.OVER else settle.decide(event).outcomes
        return replace(change, outcomes=[*first, *change.outcomes])

    def to_show(self, event: Event) -> list[int]:
        """The players whose guesses it would read."""
        table, card, hands = self.judge.table, self.judge.card, self.judge.hands
        if not _may_show(event, table, card).issuperset(hand.player for hand in hands):
            raise Refusal(tr("That player does not sit at this table."))
        if card is not None and event.deck_at(table).step_reached(table, card) is not Step.ANSWER:
            raise Refusal(NOT_REVEALED())
        shut = set() if card is None else shut_to_table(event, table, card)
        if who := listed(event.public_names()[p] for p in self.judge.opens(event) if p in shut):
            raise Refusal(
                tr(
                    "That would open what {names} sealed. They can allow it on their own phone, or "
                    "the organizer can judge it on the laptop.",
                    names=who,
                )
            )
        return [hands[seat].player for seat in rows_to_read(self.judge.entries(event, event.name))]

    def judgement(self, event: Event, name: Name) -> Judgement:
        """A phone shows no verdict before it is recorded, so an unreadable guess is refused."""
        shown, judgement = self.to_show(event), self.judge.judgement(event, name)
        problems = [
            tr(
                "{name}: {problem} Correct it, or tick “No guess”.",
                name=name(hand.player),
                problem=reading.problem,
            )
            for hand, reading in zip(self.judge.hands, judgement.readings, strict=True)
            if reading.problem and hand.player in shown
        ]
        if problems or judgement.showdown is None:
            raise Refusal(*problems, *judgement.objections)
        return judgement

    def _counts(self, event: Event) -> bool:
        return event.phase is not Phase.BEFORE or self.judge.card == PRACTICE


class ReleaseGuess(Command, frozen=True):
    """A player's own phone lets the table's open their guess, to correct a showdown."""

    player: int

    def objections(self, event: Event) -> Iterator[str]:
        if self.player not in event.players or may_release(event, self.player) is None:
            yield tr("No showdown is waiting for your guess.")

    def decide(self, event: Event) -> Change:
        card = may_release(event, self.player)
        assert card is not None
        return Change(None, [GuessReleased(self.player, card)])


def _may_show(event: Event, table: int, card: int | None) -> set[int]:
    """A hand keeps the players that it began with, and a showdown those it was judged with."""
    hand = None if card is None else hands_at(event, table).hands.get(card)
    latest = latest_showdown(event, table)
    judged = [one.player for one in latest.shown] if latest and latest.card == card else []
    return {*(hand.order.players if hand else ()), *judged, *spoken_for(event, table)}


def offers_to(event: Event, table: int) -> Offers:
    clock = _may_start_clock(event, table)
    if why := _why_no_turning(event, table):
        return Offers(guess_clock=clock, why=why)
    step = next_reveal(event, table)
    if step is None:
        return Offers(guess_clock=clock, why=tr("The deck has run out. Call the organizer."))
    others = [next_question(event, table), skip_question(event, table)]
    reveals = [step, None, None] if finishing_alone(event, table) else [step, *others]
    offered = [_offer(event, reveal) for reveal in reveals]
    why = "" if offered[0] else next(step.objections(event))
    if ended := why_no_new_question(event, table):
        offered, why = [one if one and one.step else None for one in offered], ended
    return Offers(offered[0], offered[1], offered[2], clock, why)


def _offer(event: Event, reveal: Reveal | None) -> CardStep | None:
    if reveal is None or any(reveal.objections(event)):
        return None
    return CardStep(reveal.card, reveal.step)


def _why_no_turning(event: Event, table: int) -> str:
    """Empty if this table's phone may turn its own cards."""
    if event.phase is Phase.BEFORE:
        return tr("The game has not started yet.")
    if table not in event.floor.tables:
        return tr("This table is closed.")
    if event.phase is Phase.COUNT and not hand_under_way(event, table):
        return tr("Play has stopped. Count every stack.")
    if event.phase is Phase.FINISHED:
        return tr("The game is over.")
    if event.settings.pace is Pace.TOGETHER and not finishing_alone(event, table):
        return _TOGETHER()
    if format_of(event).is_decided(event, table) and not hand_under_way(event, table):
        return tr("This table is decided.")
    return ""


def _may_start_clock(event: Event, table: int) -> bool:
    return (
        event.settings.variants.guess_clock is GuessClock.AFTER_HALF
        and event.phase is Phase.PLAY
        and table in event.floor.tables
        and not any(StartGuessClock(table).objections(event))
    )
