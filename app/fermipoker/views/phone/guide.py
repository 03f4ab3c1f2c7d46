"""What a table does now, and the buttons that lead on from there."""

from msgspec import Struct, field

from fermipoker.tournament.choices import Gathering, Pace
from fermipoker.tournament.deck import PRACTICE, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Hand, Stage
from fermipoker.tournament.play.card_steps import CardStep
from fermipoker.tournament.play.guess_window import not_sealed, who_has_written
from fermipoker.tournament.play.hands import hands_at
from fermipoker.tournament.play.table_play import Moment
from fermipoker.tournament.play.waiting_reports import reported_out
from fermipoker.views.card import WRITE, card_title
from fermipoker.views.count import chips_that_left
from fermipoker.views.phone.common import Part, RoomFacts
from fermipoker.views.phone.count import count_part, wrong_total
from fermipoker.views.round_progress import opening_words, table_notice
from fermipoker.views.stakes import Stake, stake
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

_HOLD_FOR = {
    Step.HINT_1: Message("Hold for hint 1"),
    Step.HINT_2: Message("Hold for hint 2"),
    Step.ANSWER: Message("Hold for the answer"),
}
_HOW_TO_WRITE = {
    Gathering.PAPER: Message("Keep it secret. It is fixed once the betting starts."),
    Gathering.DEVICE: Message("Pass this phone round: tap your name, and type in secret."),
    Gathering.PHONES: Message("Use your own phone. If you have none, tap your name here."),
}

_BET_NOW = {
    Step.QUESTION: Message("Bet now: on the question alone"),
    Step.HINT_1: Message("Bet now: after hint 1"),
    Step.HINT_2: Message("Bet now: after hint 2"),
    Step.ANSWER: Message("Bet now: last round"),
}
_BET_HELP = (
    (
        Message("Check.", context="betting"),
        Message("Put in nothing and stay in, if there is nothing to match."),
    ),
    (
        Message("Bet.", context="betting"),
        Message("If nobody has in this round: at least {least}, in steps of {chip}."),
    ),
    (Message("Call.", context="betting"), Message("Match the top bet of this round.")),
    (
        Message("Raise.", context="betting"),
        Message("Match it and add at least {least}, and at least the largest bet or raise."),
    ),
    (
        Message("Fold.", context="betting"),
        Message("Give up what you have put in. Your guess stays secret."),
    ),
    (
        Message("All-in."),
        Message("Put in all you have, even if it is too little. You can win as much from each."),
    ),
)
SHOWDOWN_PLACE = len(Step)


class Offers(Struct, frozen=True):
    """What the desk would let this table's phone do to its cards now."""

    next: CardStep | None = None
    next_question: CardStep | None = None
    skip: CardStep | None = None  # another question for the same antes
    guess_clock: bool = False
    why: str = ""  # there is no `next`


class GuideAction(Part, omit_defaults=True):
    """A button, with the request that it sends."""

    label: str
    request: dict[str, int | str] | None = None
    look: str = ""
    hold: bool = False
    explains: list[tuple[str, str]] | None = None  # on a sheet, in place of a request


class Guide(Part):
    stage: str
    title: str
    detail: str = ""
    actions: list[GuideAction] = field(default_factory=list)
    card: int | None = None
    place: int | None = None  # on the track from the antes to the showdown
    track: list[str] = field(default_factory=list)
    due: float | None = None
    ask_first: str = ""
    remarks: list[str] = field(default_factory=list)


def guide_for(
    event: Event, table: int, moment: Moment | None, offers: Offers, facts: RoomFacts
) -> Guide:
    if moment is None:
        return between_questions(event, table, offers, facts)
    at = _TableNow(event, table, moment, offers, facts)
    guide = {
        None: at.antes,
        Stage.WRITING: at.writing,
        Stage.BETTING: at.betting,
        Stage.SHOWDOWN: at.showdown,
        Stage.SETTLING: at.settling,
        Stage.OVER: at.over,
    }[moment.stage]()
    guide.card = moment.card
    if guide.place is not None:
        guide.track = track(event)
    return guide


def track(event: Event) -> list[str]:
    steps = tr("Question"), tr("Hint 1"), tr("Hint 2"), tr("Answer")
    return [stake(event).title, *steps, tr("Showdown")]


def stake_of(event: Event, table: int) -> Stake:
    progress = event.deck_at(table).progress(table)
    return stake(event, progress.ante if progress else None)


def waiting(title: str, detail: str) -> Guide:
    return Guide("waiting", title, detail)


def between_questions(event: Event, table: int, offers: Offers, facts: RoomFacts) -> Guide:
    if event.phase is Phase.BEFORE:
        return waiting(tr("Take your seats"), tr("This page will lead you through each question."))
    if event.phase is Phase.FINISHED:
        return waiting(facts.result, tr("The game is over. Thank you for playing."))
    if table not in event.floor.tables:
        return waiting(tr("This table is closed"), tr("Go on with the phone at your new table."))
    if event.phase is Phase.COUNT:
        return _count(event, table, facts)
    if offers.next:
        label = tr("Begin question {number}", number=offers.next.card)
        if offers.next.card == PRACTICE:
            label = tr("Begin practice question")
        ready = tr("Ready to play"), tr("Put this phone where all can see it.")
        start = reveal_button(label, offers.next, "primary")
        return Guide("ready", *(_new_round(event, table) or ready), [start])
    if new_round := _new_round(event, table):
        return waiting(*new_round)
    return waiting(tr("Wait for the organizer"), offers.why)


def _new_round(event: Event, table: int) -> tuple[str, str] | None:
    """What to do first, until the table has begun a later round."""
    if event.round.number == 1 or event.deck_at(table).opened(table) > event.cards_before(table):
        return None
    title, *lines = opening_words(event)
    return title, " ".join(lines)


def _count(event: Event, table: int, facts: RoomFacts) -> Guide:
    count, part = facts.counts.get(table), count_part(event, table, facts)
    if part.sent.keys() >= set(event.floor.players_at(table)):
        sent = sum(part.sent.values())
        if count and part.expected is not None and abs(sent - part.expected) > count.leeway:
            return Guide("count", tr("Count again"), wrong_total(sent, part.expected))
        return waiting(tr("Your count is in"), tr("To correct it, send it again from the menu."))
    if count and count.optional:
        return waiting(tr("Play has stopped"), tr("This table is decided, and needs no count."))
    title, detail = tr("Count your chips"), tr("Count every stack, and have a neighbour check it.")
    if count and count.from_slip:
        title = tr("Send each total from the slip")
    if count and count.expected:
        detail = tr("They must add up to {expected}.", expected=count.expected)
    left = chips_that_left(event, count, facts.name) if count else []
    return Guide("count", title, " ".join([detail, *left]))


class _TableNow(Struct, frozen=True):
    event: Event
    table: int
    moment: Moment
    offers: Offers
    facts: RoomFacts

    def antes(self) -> Guide:
        paid, hand = stake_of(self.event, self.table), self.moment.hand
        question = card_title(self.moment.card)
        title = tr("Everybody pays {amount}", amount=paid.amount)
        detail = tr("{question} is shown once the antes are in.", question=question)
        if paid.blinds:
            title = tr("Pay the blinds {amount}", amount=paid.amount)
            detail = tr("{question} is shown once the blinds are in.", question=question)
        if paid.blinds and hand and hand.first_known:
            small, big = map(self.facts.name, hand.order.players[-2:])
            title = tr(
                "{first} pays {small}, {second} pays {big}",
                first=small,
                small=paid.ante // 2,
                second=big,
                big=paid.ante,
            )
        show = self._next(tr("All paid: show the question"), "primary")
        return Guide("antes", title, detail, show, place=Step.ANTES)

    def writing(self) -> Guide:
        variants, skip = self.event.settings.variants, self.offers.skip
        actions = [self._go(tr("All have written: bet"), Stage.BETTING, "primary")]
        if missing := not_sealed(self.event, self.table, self.moment.card):
            names = listed(map(self.facts.name, missing), most=3)
            actions = [self._go(tr("Bet with no guess from {names}", names=names), Stage.BETTING)]
        if self.offers.guess_clock and not self.event.settings.guess_on_phones:
            label = tr("Half have written: give {seconds} s", seconds=variants.guess_seconds)
            actions.append(GuideAction(label, {"do": "guess-clock", "card": self.moment.card}))
        if skip:
            actions.append(
                reveal_button(tr("Somebody knows it? Hold to skip"), skip, "quiet", hold=True)
            )
        detail = _HOW_TO_WRITE[self.event.settings.gathering]()
        if self.moment.card == PRACTICE and not self.event.keeps_chips(self.table):
            detail = f"{stake_of(self.event, self.table).for_practice} {detail}"
        return Guide("writing", WRITE[variants.guess](), detail, actions, place=Step.QUESTION)

    def betting(self) -> Guide:
        step = self.moment.step
        if step is Step.ANSWER:
            onward = [self._go(tr("Bets are level: showdown"), Stage.SHOWDOWN, "primary")]
        else:
            onward = self._next(_HOLD_FOR[Step(step + 1)](), "primary", hold=True)
        least, chip = stake_of(self.event, self.table).ante, self.event.smallest_chip
        bets = [(action(), meaning(least=least, chip=chip)) for action, meaning in _BET_HELP]
        actions = [
            *onward,
            GuideAction(tr("What can I bet?"), explains=bets),
            self._go(tr("All but one folded"), Stage.OVER),
        ]
        if step is Step.QUESTION and self._somebody_has_not_sealed():
            actions.append(self._go(tr("Somebody has yet to write"), Stage.WRITING, "quiet"))
        return Guide(
            "betting", _BET_NOW[step](), self._who_opens(self.moment.hand), actions, place=step
        )

    def showdown(self) -> Guide:
        actions = [self._go(tr("We judged it ourselves"), Stage.SETTLING, "quiet")]
        if self.moment.card not in hands_at(self.event, self.table).showdowns:
            actions.insert(0, self._go(tr("Back to the betting"), Stage.BETTING, "quiet"))
        detail = tr("All who are still in show their guesses. Type them here.")
        if self.event.written.on(self.event.card(self.table, self.moment.card)):
            detail = tr("Tick who folded. The other guesses are then opened.")
        return Guide("showdown", tr("Showdown"), detail, actions, place=SHOWDOWN_PLACE)

    def settling(self) -> Guide:
        counts = format_of(self.event).eliminates and self.moment.card != PRACTICE
        ask = counts and not reported_out(self.event, self.table) and not self._somebody_went()
        onward = self._next_question(
            tr("Nobody is out: next question") if ask else tr("Next question")
        )
        done = self._go(tr("Nobody is out") if ask else tr("Done"), Stage.OVER, "primary")
        actions = [
            *(onward or [done]),
            self._go(tr("Correct the showdown"), Stage.SHOWDOWN, "quiet"),
        ]
        detail = tr("This was practice: all chips go back.") if self.moment.card == PRACTICE else ""
        return Guide("settling", tr("Hand over the pot"), detail, actions, place=SHOWDOWN_PLACE)

    def over(self) -> Guide:
        step, actions = self.moment.step, self._next_question(tr("Next question"))
        together = self.event.settings.pace is Pace.TOGETHER or self.moment.card == PRACTICE
        wait = tr("The organizer shows the next question.") if together else self.offers.why
        detail = table_notice(self.event, self.table, self.facts.names) or ("" if actions else wait)
        if step < Step.ANSWER:
            actions += self._next(_HOLD_FOR[Step(step + 1)](), hold=True)
        if self.moment.hand is None:
            return Guide("over", tr("Too few are here to play this question"), detail, actions)
        if self.moment.card in hands_at(self.event, self.table).showdowns:
            back = self._go(tr("Back to the verdict"), Stage.SETTLING, "quiet")
            return Guide("over", tr("This question is over"), detail, [*actions, back])
        back = self._go(tr("Back to the betting"), Stage.BETTING, "quiet")
        title = tr("This question is over")
        if step < Step.ANSWER:
            title = tr("The last one in takes the pot")
        return Guide("over", title, detail, [*actions, back])

    def _somebody_has_not_sealed(self) -> bool:
        written = who_has_written(self.event, self.table, self.moment.card)
        return self.event.settings.seals_guesses and not all(written.values())

    def _somebody_went(self) -> bool:
        hand = self.moment.hand
        return hand is not None and any(p in self.event.exits for p in hand.order.players)

    def _who_opens(self, hand: Hand | None) -> str:
        if not (hand and hand.first_known):
            return tr("Go clockwise until all have matched the top bet or folded.")
        first = self.facts.name(hand.order.players[0])
        if self.moment.step is Step.QUESTION:
            return tr(
                "{first} acts first. Go clockwise until all have matched or folded.", first=first
            )
        return tr("{first} acts first, or the next who is still in.", first=first)

    def _next(self, label: str, look: str = "", *, hold: bool = False) -> list[GuideAction]:
        offer = self.offers.next
        return [reveal_button(label, offer, look, hold=hold)] if offer else []

    def _next_question(self, label: str) -> list[GuideAction]:
        offer = self.offers.next_question
        return [reveal_button(label, offer, "primary")] if offer else []

    def _go(self, label: str, stage: Stage, look: str = "") -> GuideAction:
        return GuideAction(label, {"do": "stage", "card": self.moment.card, "stage": stage}, look)


def reveal_button(
    label: str, offer: CardStep, look: str = "", *, hold: bool = False
) -> GuideAction:
    return GuideAction(label, {"do": "reveal", **offer._asdict()}, look, hold)
