"""Choosing the event's questions."""

from collections.abc import Iterator

from fermipoker import limits
from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.desk.printed_paper import questions_on_paper
from fermipoker.exchange.pack import record_key, unscored_keys
from fermipoker.tournament.deck import PRACTICE, ROOM, Card, Deck
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.log.labels import Label, named
from fermipoker.tournament.outcomes.cards import CardsPlayed, DeckChosen
from fermipoker.tournament.play.card_steps import has_begun
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.question import Question
from fermipoker_words.messages import Message, tr

FROZEN = Message("The deck has been printed, so its order is frozen.")


class ChooseDeck(Command, frozen=True):
    """Sets a deck's cards. More can always be added; printed ones change only with `reprint`.

    Without a `deck`, the tables' own decks are dealt anew after this one, while they can be.
    """

    questions: tuple[Question, ...]
    practice: Question | None = None  # None keeps the present one
    reprint: bool = False
    label: Label | None = None
    deck: int | None = None

    def objections(self, event: Event) -> Iterator[str]:
        number, keys = self._number(event), {question.key for question in self.questions}
        if number >= len(event.decks):
            yield tr("That deck has been put away.")
            return
        deck, others = event.decks[number], event.decks[:number] + event.decks[number + 1 :]
        taken = (question.key for other in others for question in other.questions)
        if not self._is_alone(event) and not keys.isdisjoint(taken):
            yield tr("A question is already in another table's deck.")
        if not 1 <= len(self.questions) <= limits.QUESTIONS:
            yield tr("A deck holds from 1 to {most} cards.", most=limits.QUESTIONS)
        elif min(len(keys), len(set(map(record_key, self.questions)))) < len(self.questions):
            yield tr("A question is in the deck twice.")
        # An old event keeps a card that has become a practice question since.
        if (keys - {question.key for question in deck.questions}) & unscored_keys():
            yield tr("Practice, casual and worked-example questions are kept out of scored play.")
        for card, question in enumerate(deck.questions, 1):
            if self.questions[card - 1 : card] != (question,):
                yield from why_fixed(deck, card, self.reprint)
                break
        tables = (table for table in event.kept_tables if event.deck_number(table) == number)
        for hand in filter(None, (dealt_hand(event, table) for table in tables)):
            if hand.card > max(len(self.questions), deck.furthest):
                yield tr(
                    "Table {table} is waiting for card {card}.", table=hand.table, card=hand.card
                )
        typed_in = (card for card, guesses in event.written.by_card.items() if guesses)
        for card in (card for of, card in typed_in if of == number and card > deck.furthest):
            if self.questions[card - 1 : card] != deck.questions[card - 1 : card]:
                yield tr(
                    "Guesses have been typed in for card {card}, so it must stay as it is.",
                    card=card,
                )
        if self.practice not in (None, deck.practice):
            yield from {why for d in event.decks for why in why_fixed(d, PRACTICE, self.reprint)}
            if deck.practising:
                yield tr("The practice question is being played.")

    def decide(self, event: Event) -> Change:
        number, practice = self._number(event), self.practice or event.deck.practice
        if (self.questions, practice) == (event.decks[number].questions, event.deck.practice):
            return NO_CHANGE
        label = self.label or named("deck", count=len(self.questions))
        chosen = DeckChosen(self.questions, practice, number, alone=self._is_alone(event))
        return Change(label, [chosen])

    def _is_alone(self, event: Event) -> bool:
        on_paper = any(deck.printed for deck in event.decks) and not self.reprint
        return self.deck is None and bool(event.table_decks) and not (on_paper or has_begun(event))

    def _number(self, event: Event) -> int:
        if self.deck is not None:
            return self.deck
        return 0 if self._is_alone(event) else event.deck_number(ROOM)


class DealDecks(Command, frozen=True):
    """Gives these tables the decks that they lack. Printing and the start do so by themselves."""

    tables: tuple[int, ...]

    def decide(self, event: Event) -> Change:
        from fermipoker.desk.own_decks import deal_decks  # which opening an event does without

        for_print = event.phase is Phase.BEFORE and questions_on_paper(event.settings)
        dealt = deal_decks(event, self.tables, thrifty=for_print)
        return Change(named("deal_decks"), dealt) if dealt else NO_CHANGE


class TopUpDeck(Command, frozen=True):
    """An evening without an end time may need any number of cards, so they come as it goes.

    For a printed deck the host asks, and it is a step of its own.
    """

    deck: int

    def decide(self, event: Event) -> Change:
        from fermipoker.desk.own_decks import topped_up  # which opening an event does without

        deck, longer = event.decks[self.deck], topped_up(event, self.deck)
        added = sum(len(one.questions) - len(deck.questions) for one in longer)
        return Change(named("add_cards", count=added) if deck.printed else None, longer)


class NoteCardsPlayed(Command, frozen=True):
    """Deck → the last card that was opened on paper."""

    cards: dict[int, int]

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_in(event, Phase.FINISHED)
        for deck, card in self.cards.items():
            if card and event.question(Card(deck, card)) is None:
                yield tr("There is no card {card} in that deck.", card=card)

    def decide(self, event: Event) -> Change:
        return Change(named("note_cards"), [CardsPlayed(self.cards)])


def why_fixed(deck: Deck, card: int, reprint: bool) -> Iterator[str]:
    """Every reason why this card must stay as it is."""
    if deck.furthest and card <= deck.furthest:
        yield tr(
            "The cards up to {card} have been opened, and must stay as they are.",
            card=deck.furthest,
        )
    if deck.printed and card <= deck.printed_cards and not reprint:
        yield FROZEN()
