"""The deck is chosen, printed and opened card by card."""

from dataclasses import replace

from fermipoker.tournament.deck import PRACTICE, PRACTICE_CARD, ROOM, Deck, Progress, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.outcomes.authors import recognize_authors
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.guesses import lift_mirrors
from fermipoker.tournament.play.cards_played import seconds_until
from fermipoker.tournament.play.hands import hands_at
from fermipoker.tournament.players import PlayerId
from fermipoker.tournament.question import Question
from fermipoker.tournament.records import Guess


class DeckChosen(Outcome, frozen=True):
    """Undo can't take a deck back once it is shown or printed."""

    questions: tuple[Question, ...]
    practice: Question | None
    deck: int = 0
    tables: tuple[int, ...] = ()  # that play it from now on
    alone: bool = False  # the other decks are put away

    def apply(self, event: Event) -> None:
        joining = [table for table in self.tables if event.deck_number(table) != self.deck]
        for player in (p for table in joining for p in event.floor.players_at(table)):
            event.note_seen(player, event.seen_by(player))
            event.players[player].joined_at_card = 0
        self.lay_out(event)

    def lay_out(self, event: Event) -> None:
        """Changes the decks, and leaves the players as they are."""
        if self.alone:
            event.decks, event.table_decks = event.decks[:1], {}
        event.decks += (Deck() for _ in range(len(event.decks), self.deck + 1))
        event.table_decks |= dict.fromkeys(self.tables, self.deck)
        for each in event.decks:
            each.practice = self.practice
        deck = event.decks[self.deck]
        deck.questions = self.questions
        recognize_authors(event)
        # Undoing a correction can bring back a number that this deck does not have.
        deck.noted = {table: min(card, len(self.questions)) for table, card in deck.noted.items()}


class DeckPrinted(Outcome, frozen=True):
    lasting = fixes_deck = True
    fingerprint: str
    cards: int
    deck: int = 0

    def apply(self, event: Event) -> None:
        deck = event.decks[self.deck]
        deck.printed, deck.printed_cards = self.fingerprint, self.cards


class Revealed(Outcome, frozen=True):
    """`players` saw it at their table. What the room is shown, everybody has seen."""

    lasting = fixes_deck = True
    table: int
    progress: Progress
    players: tuple[PlayerId, ...] = ()
    deck: int = 0

    def apply(self, event: Event) -> None:
        table, card, step = self.table, self.progress.card, self.progress.step
        if card == PRACTICE and event.clock.started:
            return  # it was shown while the start was undone, and redoing the start has ended it
        for deck in event.decks if card == PRACTICE else [event.decks[self.deck]]:
            before = deck.progress(table) if step is Step.QUESTION else None
            if before and 0 < before.card < card and Step.ANTES < before.step < Step.ANSWER:
                _skip(event, deck, table, before.card)
            deck.shown[table] = self.progress
            if table == ROOM:
                deck.covered = 0
            if step is not Step.ANTES:
                deck.reached.setdefault(table, {})[card] = step
        if card and step is Step.QUESTION:
            seated = event.floor.seats if table == ROOM else event.floor.players_at(table)
            there = (player for player in seated if not event.players[player].away)
            deck.asked[card] = deck.asked.get(card, frozenset()).union(there)
        if self.players and card and step and (question := deck.question(card)):
            for player in self.players:
                if question.id not in event.seen.get(player, ()):
                    event.note_seen(player, frozenset([question.id]))

    def rests_on(self, event: Event) -> object:
        return event.clock.started


class AntesCalled(Revealed, frozen=True):
    """Came with a deal, and is undone with that: it shows nothing but the practice question."""

    lasting = False


class GuessClockStarted(Outcome, frozen=True):
    """It shows nothing, so it goes with a practice question that is undone."""

    lasting = True
    table: int
    card: int
    due: float

    def apply(self, event: Event) -> None:
        deck = event.deck_at(self.table)
        at = deck.progress(self.table)
        if at and (at.card, at.step) == (self.card, Step.QUESTION):
            deck.shown[self.table] = replace(at, guesses_due=self.due)


class StepsCovered(Outcome, frozen=True):
    """The room's screen goes back. What it showed stays seen."""

    lasting = True
    steps: int

    def apply(self, event: Event) -> None:
        event.deck.covered = self.steps


class PracticeEnded(Outcome, frozen=True):
    lasting = True

    def apply(self, event: Event) -> None:
        for deck in event.decks:
            deck.shown = {table: at for table, at in deck.shown.items() if at.card != PRACTICE}
            deck.covered = 0
            for reached in deck.reached.values():
                reached.pop(PRACTICE, None)
        event.written.by_card.pop(PRACTICE_CARD, None)
        event.estimates.after_hints.pop(PRACTICE_CARD, None)
        event.written.reviewed.discard(PRACTICE_CARD)
        for hands in event.table_hands.values():
            if (hand := hands.hands.get(PRACTICE)) and not hand.bets:
                del hands.hands[PRACTICE]
                hands.showdowns.pop(PRACTICE, None)


class CardsNoted(Outcome, frozen=True):
    """Table → the last card that it has opened on paper. Typed in, and so open to correction."""

    cards: dict[int, int]

    def apply(self, event: Event) -> None:
        for table, card in self.cards.items():
            deck = event.deck_at(table)
            deck.noted[table] = card
            event.floor.note_time(table, event.seconds_played, seconds_until(card))
            for player in event.floor.players_at(table):
                person = event.players[player]
                person.joined_at_card = min(person.joined_at_card, deck.last_read(table))


class CardsPlayed(Outcome, frozen=True):
    """Deck → the last card that was opened on paper, as told after the finish."""

    cards: dict[int, int]

    def apply(self, event: Event) -> None:
        event.ending.cards_played = dict(self.cards)


class GuessesRecorded(Outcome, frozen=True):
    """Judging the same showdown again replaces its guesses."""

    guesses: tuple[Guess, ...]

    def apply(self, event: Event) -> None:
        for new in self.guesses:
            own = event.guesses_of.setdefault(new.player, [])
            for index, old in enumerate(own):
                # The cards are compared first, since comparing answers is slow.
                if (old.card == new.card or not (old.card and new.card)) and old.same_question(new):
                    del own[index]
                    break
            own.append(new)

    def rests_on(self, event: Event) -> object:
        return event.clock.started, [guess.player in event.players for guess in self.guesses]


class GuessesWithdrawn(Outcome, frozen=True):
    """Takes the guesses of a showdown that is being corrected off the record."""

    guesses: tuple[Guess, ...]

    def apply(self, event: Event) -> None:
        for guess in self.guesses:
            if guess in (own := event.guesses_of.get(guess.player, [])):
                own.remove(guess)


def _skip(event: Event, deck: Deck, table: int, card: int) -> None:
    deck.skipped.add((table, card))
    for each in event.floor.tables if table == ROOM else [table]:
        if (hand := hands_at(event, each).hands.get(card)) and not hand.bets:
            lift_mirrors(event, hand)
