"""After the last count: correcting it, playing off a tie, and announcing the places."""

from collections.abc import Iterator

from fermipoker.desk.commands.base import Change, Command
from fermipoker.rules.ranges import Range
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import final_counts
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.ending import (
    CountReopened,
    PlacesAnnounced,
    PlayOffBegan,
    PlayOffJudged,
    PlayOffQuestionUsed,
)
from fermipoker.tournament.question import Question
from fermipoker.tournament.results.standings import ties
from fermipoker.views.announcements import next_announcement
from fermipoker_words.messages import tr


class ReopenCount(Command, frozen=True):
    def objections(self, event: Event) -> Iterator[str]:
        counted = final_counts(event) or not format_of(event).eliminates
        if event.phase is not Phase.FINISHED or event.playing < 2 or not counted:
            yield tr("The event did not end by a count.")

    def decide(self, event: Event) -> Change:
        return Change(named("reopen_count"), [CountReopened()])


class AnnouncePlace(Command, frozen=True):
    """Tells the room the next place, on the big screen and the phones."""

    def objections(self, event: Event) -> Iterator[str]:
        if event.phase is not Phase.FINISHED:
            yield tr("There are no results yet.")
        elif event.ending.open_play_off:
            yield tr("The play-off comes first.")
        elif not next_announcement(event):
            yield tr("Every place has been announced.")

    def decide(self, event: Event) -> Change:
        steps = event.ending.announced + 1
        return Change(named("announce"), [PlacesAnnounced(steps)])


class BeginPlayOff(Command, frozen=True):
    """Shows the room one more question, with no hints and no betting."""

    players: tuple[int, ...]

    def objections(self, event: Event) -> Iterator[str]:
        if not any(set(self.players) == set(tied) for _, tied in ties(event)):
            yield tr("A play-off is for all who share a place after the final count.")
        elif _unseen_question(event, self.players) is None:
            yield tr("The deck has no unseen card left. Add one under Questions.")

    def decide(self, event: Event) -> Change:
        question = _unseen_question(event, self.players)
        assert question is not None
        outcomes = [PlayOffQuestionUsed(question), PlayOffBegan(self.players, question)]
        return Change(named("play_off"), outcomes, self.players)


class JudgePlayOff(Command, frozen=True):
    """Ranks the guesses as the format does. With no guess at all, the play-off is called off."""

    guesses: dict[int, Range]

    def objections(self, event: Event) -> Iterator[str]:
        play_off = event.ending.open_play_off
        if play_off is None:
            yield tr("No play-off has begun.")
        elif not self.guesses.keys() <= set(play_off.players):
            yield tr("Only those who share the place take part in its play-off.")

    def decide(self, event: Event) -> Change:
        play_off, rank = event.ending.play_offs[-1], format_of(event).play_off_rank
        if not self.guesses:
            return Change(named("call_off_play_off"), [PlayOffJudged({})])
        answer = play_off.question.answer
        ranks = {p: rank(event, self.guesses.get(p), answer) for p in play_off.players}
        better = {p: sum(other < own for other in ranks.values()) for p, own in ranks.items()}
        return Change(named("judge_play_off"), [PlayOffJudged(better)], play_off.players)


def _unseen_question(event: Event, players: tuple[int, ...]) -> Question | None:
    """From the back of the deck, since tables with paper cards may be further on than is known."""
    unseen = reversed(event.deck.questions[event.deck.furthest :])
    fair = (one for one in unseen if event.authors.get(one.id, frozenset()).isdisjoint(players))
    return next((one for one in fair if one not in event.ending.questions_used), None)
