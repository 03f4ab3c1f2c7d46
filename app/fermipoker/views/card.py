"""A card as far as it has been revealed. No front reads a question's text anywhere else in play."""

from dataclasses import dataclass, replace

from fermipoker.rules.numbers.spelling import with_unit
from fermipoker.rules.variants import GuessKind
from fermipoker.tournament.deck import PRACTICE, ROOM, Card, Progress, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.card_steps import card_in_play, on_screen
from fermipoker.tournament.play.guess_window import (
    question_in_play,
    writing_is_open,
    written_in_the_room,
)
from fermipoker.tournament.play.hands import all_are_paid_out, card_is_in_view
from fermipoker.tournament.players import Status
from fermipoker.tournament.question import HOST, Question, author_name
from fermipoker.views.audience import Audience, AudienceKind, a_table
from fermipoker.views.estimates_words import instruction
from fermipoker.views.format_words import FORMAT_WORDS
from fermipoker.views.stakes import Stake, stake_if_any
from fermipoker_words.active import cache_by_locale
from fermipoker_words.locales import Locale
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

WRITE = {
    GuessKind.RANGE: Message("Write down your range"),
    GuessKind.SINGLE: Message("Write down your number"),
    GuessKind.POWER: Message("Write down a power of ten"),
}
WHO_WINS = {
    GuessKind.RANGE: Message("The narrowest range that holds the answer wins."),
    GuessKind.SINGLE: Message("The nearest number wins."),
    GuessKind.POWER: Message("The nearest power of ten wins."),
}
NO_PARTS = ("",) * 5  # in place of `CardView.parts` while there is no card
_CUES = {
    Step.QUESTION: Message("Open the question"),
    Step.HINT_1: Message("Open hint 1"),
    Step.HINT_2: Message("Open hint 2"),
    Step.ANSWER: Message("Open the answer"),
}


@dataclass(frozen=True)
class CardView:
    """Whatever has not been revealed is empty."""

    number: int
    step: Step
    text: str = ""
    unit: str = ""
    hints: tuple[str, ...] = ()
    answer: str = ""  # with its unit
    credit: str = ""
    working: tuple[str, ...] = ()
    stake: Stake | None = None  # what it is played for, while it is in play
    guesses_due: float | None = None  # the instant at which a running guess clock runs out
    cue: str = ""  # in place of the text, where the tables read it from their own cards
    sits_out: str = ""  # a sentence on its author, from the call for antes on
    uncounted: int = 0  # earlier cards that its title leaves out

    @property
    def title(self) -> str:
        return card_title(self.number - self.uncounted)

    @property
    def heading(self) -> str:
        """As in "Question 3  ·  ante 50"."""
        if self.stake is None:
            return self.title
        return f"{self.title}  ·  {self.stake.phrase}"

    @property
    def parts(self) -> tuple[str, str, str, str, str]:
        """The question, each hint, the answer and its source, as lines of a panel."""
        hints = [
            tr("Hint {number}: {hint}", number=number, hint=hint)
            for number, hint in enumerate(self.hints, 1)
        ]
        first, second, *_ = *hints, "", ""
        return self.text, first, second, self.answer, self.credit


def card_title(card: int) -> str:
    return tr("Practice question") if card == PRACTICE else tr("Question {number}", number=card)


def card_view(event: Event, card: Card, step: Step) -> CardView:
    """As far as `step` and no further. The caller answers for that step having been revealed."""
    uncounted = card.number - format_of(event).question_number(event, card.number)
    return _revealed(event.question(card), card.number, step, uncounted, event.settings.locale)


@cache_by_locale  # every table's page shows the same few cards
def _revealed(
    question: Question | None, card: int, step: Step, uncounted: int, locale: Locale
) -> CardView:
    view = CardView(card, step, uncounted=uncounted)
    if question and step >= Step.QUESTION:
        hints = question.hints[: step - Step.QUESTION]
        view = replace(view, text=question.text, unit=question.unit, hints=hints)
    if question and step is Step.ANSWER:
        answer = with_unit(question.answer, question.unit, locale)
        view = replace(view, answer=answer, credit=question.credit, working=question.working)
    return view


def card_for(event: Event, audience: Audience) -> CardView | None:
    """The card in play. None once play has gone on with cards that this audience wasn't shown."""
    table = audience.number if audience.role is AudienceKind.TABLE else ROOM
    progress = card_in_play(event, table)
    if table == ROOM:
        progress = on_screen(event, progress) if card_is_in_view(event) else None
    if progress is None:
        return None
    return card_at(event, table, progress, cued=audience.role is AudienceKind.ROOM)


def card_at(event: Event, table: int, progress: Progress, *, cued: bool = False) -> CardView:
    """With its stake and its guess clock. `cued` is for the big screen, which may only name it."""
    card, step = progress.card, progress.step
    view = card_view(event, event.card(table, card), step)
    if cued and event.settings.cue_cards and card != PRACTICE:
        view = CardView(card, step, cue=str(_CUES.get(step, "")))
    due = progress.guesses_due if step is Step.QUESTION else None
    author = sits_out(event, table, card) if step < Step.ANSWER else ""
    stakes = stake_if_any(event, progress.ante)
    return replace(view, stake=stakes, guesses_due=due, sits_out=author)


def sits_out(event: Event, table: int, card: int) -> str:
    """Empty unless somebody who is playing there wrote this question."""
    question = event.deck_at(table).question(card)
    if question and question.author == HOST:
        names = [author_name(HOST)] if event.settings.host_plays else []
    else:
        here = (p for p in event.authors_of(table, card) if _is_here(event, p))
        names = sorted(event.public_names()[p] for p in here if table in (ROOM, event.table_of(p)))
    words = FORMAT_WORDS[event.settings.format].sits_out
    return words(names=listed(names), count=len(names)) if names else ""


def _is_here(event: Event, player: int) -> bool:
    return player in event.players and event.players[player].status is Status.PLAYING


def written_so_far(event: Event) -> str:
    """As in "17 of 24 have written.", while the room's guesses are being sealed."""
    card = question_in_play(event, ROOM) if event.settings.seals_guesses else None
    if card is None or not writing_is_open(event, ROOM, card):
        return ""
    if not (done := written_in_the_room(event, card)):
        return ""
    return tr("{done} of {total} have written.", done=sum(done), total=len(done))


def moves_waiting(event: Event) -> str:
    """For a call for antes that comes while tables should be merging."""
    if not (moves := event.proposed_moves().moves):
        return ""
    return tr(
        "{count} player should move first: wait for the host.",
        "{count} players should move first: wait for the host.",
        count=len(moves),
    )


def answer_awaited(event: Event, table: int) -> str:
    """Why this table's showdown can't be judged yet. Empty if nothing stands in the way."""
    card = card_for(event, a_table(table))
    if card is None or not Step.ANTES < card.step < Step.ANSWER:
        return ""
    return tr(
        "{title}: the answer has not been revealed yet. Reveal it first, then judge.",
        title=card.title,
    )


def what_to_do(event: Event, card: CardView) -> str:
    """What the players do at this step of the card."""
    write, paid = f"{WRITE[event.settings.variants.guess]()}.", card.stake or stake_if_any(event)
    if paid is None:
        return instruction(event, card.step, f"{write} {card.sits_out}".strip())
    if card.step is Step.ANTES:
        return f"{paid.who_pays} {card.sits_out}".strip()
    if card.step is Step.QUESTION:  # the practice has no call for antes
        pay = paid.for_practice if card.number == PRACTICE else ""
        return " ".join((pay, write, tr("Then betting round 1."))).strip()
    if card.step is not Step.ANSWER:
        return tr("Betting round {number}.", number=int(card.step))
    if card.number == PRACTICE:
        return tr("Betting round 4, then the showdown. All chips go back afterwards.")
    if all_are_paid_out(event):
        return tr("This question is over.")
    if event.phase is Phase.COUNT and event.tables_with_chips:
        return tr("Betting round 4 and the showdown. Then count your chips.")
    return tr("Betting round 4, then the showdown.")
