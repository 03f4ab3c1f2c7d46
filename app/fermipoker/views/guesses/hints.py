"""What the hints did to the guesses at a question: the room's, and one player's."""

from collections.abc import Iterable
from statistics import fmean

from msgspec import Struct

from fermipoker.tournament.deck import PRACTICE_CARD, ROOM, Card
from fermipoker.tournament.event import Event
from fermipoker.tournament.play.room_guesses import everybodys_guesses, two_guesses
from fermipoker.tournament.records import Guess
from fermipoker.tournament.results.estimates import points_for
from fermipoker.tournament.written_guesses import Written
from fermipoker.views.guesses.figures import signed
from fermipoker.views.guesses.spread import Spread, spread_from
from fermipoker.views.secrecy import hide_among_each_other
from fermipoker_words.messages import tr


class Revision(Struct, frozen=True):
    """One player's guesses at one question."""

    first: Guess | None
    last: Guess

    @property
    def gain(self) -> int | None:
        """In points. None where the two can't be compared."""
        before, after = self.first and points_for(self.first), points_for(self.last)
        return after - before if isinstance(before, int) and after is not None else None

    @property
    def verdict(self) -> str:
        if self.first is None:
            return tr("You guessed only after the hints.")
        if self.first == self.last:
            return tr("You kept your first guess.")
        if not (gain := self.gain):
            return tr("The change made no difference.")
        if gain > 0:
            return tr(
                "The change gained {count} point.", "The change gained {count} points.", count=gain
            )
        return tr("The change cost {count} point.", "The change cost {count} points.", count=-gain)


class BeforeAndAfter(Struct, frozen=True):
    before: Spread
    after: Spread
    verdict: str


def revision(event: Event, card: Card, player: int) -> Revision | None:
    """None until the question is scored or the practice answered, or if they wrote nothing."""
    both, question = two_guesses(event, card, player), event.question(card)
    practised = card == PRACTICE_CARD and event.deck.is_answered(ROOM, card.number)
    if not (both and question and (practised or card in event.estimates.points)):
        return None

    def as_guess(written: Written | None) -> Guess | None:
        guess = written.guess if written else None
        return Guess(player, guess.low, guess.high, question.answer, card) if guess else None

    last = as_guess(both.last)
    return Revision(as_guess(both.first), last) if last else None


def revisions_of(event: Event, player: int) -> list[Revision]:
    return [one for card in event.estimates.points if (one := revision(event, card, player))]


def before_and_after(event: Event, card: Card) -> BeforeAndAfter | None:
    """Until the event is over, None where the guesses are so few that they could be told apart."""
    found = [one for p in everybodys_guesses(event, card) if (one := revision(event, card, p))]
    first = [one.first for one in found if one.first]
    if not hide_among_each_other(event, len(first)):
        return None
    after = spread_from(event, card, [one.last for one in found])
    return BeforeAndAfter(spread_from(event, card, first), after, effect_of_hints(found))


def effect_of_hints(revisions: Iterable[Revision]) -> str:
    """Of a room at one question, or of a player at all. Empty with nothing to compare."""
    gains = [gain for one in revisions if (gain := one.gain) is not None]
    if not gains:
        return ""
    better, worse, mean = sum(g > 0 for g in gains), sum(g < 0 for g in gains), round(fmean(gains))
    return tr(
        "After the hints: {better} better, {worse} worse, {same} the same. "
        "Change in points a guess: {change}.",
        better=better,
        worse=worse,
        same=len(gains) - better - worse,
        change=signed(mean),
    )
