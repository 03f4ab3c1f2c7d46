"""What the program does by itself, in the same step as a command."""

from collections.abc import Iterator, Sequence

from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.betting import Act, AwardPots
from fermipoker.desk.commands.dealing import DealHand, VoidQuestion
from fermipoker.desk.commands.deck import DealDecks, TopUpDeck
from fermipoker.desk.printed_paper import is_open_ended
from fermipoker.rules.actions import Action, ActionKind
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import Revealed
from fermipoker.tournament.outcomes.dealing import Acted
from fermipoker.tournament.outcomes.guesses import GuessSealed
from fermipoker.tournament.outcomes.players import CheckedIn, Marked
from fermipoker.tournament.outcomes.tables import StageReached
from fermipoker.tournament.play.guess_window import still_writing
from fermipoker.tournament.play.hands import dealt_hand, must_write
from fermipoker.tournament.play.kept_chips import lacks_its_hand, to_act, waiting_card

_CARDS_IN_HAND = 6


def follow_ups(event: Event, outcomes: Sequence[Outcome]) -> Iterator[Command]:
    """A table that opens gets its deck, and one that runs low on an open evening gets more.

    Where the program keeps the chips, a call for antes deals the hands, a skip deals them anew,
    whoever is away folds, and a decided hand is paid out. A practice hand that has lost a player
    is dealt again.
    """
    if outcomes and event.clock.started and (tables := event.without_decks(event.floor.tables)):
        yield DealDecks(tuple(tables))
    for outcome in outcomes:
        if isinstance(outcome, Revealed) and _runs_low(event, outcome):
            yield TopUpDeck(outcome.deck)
        for table in filter(event.keeps_chips, _tables_touched(event, outcome)):
            yield from _folds_of_the_absent(event, table)
            if (command := _due(event, table, outcome)) and not any(command.objections(event)):
                yield command


def _runs_low(event: Event, shown: Revealed) -> bool:
    deck = event.decks[shown.deck]
    if shown.progress.step is not Step.QUESTION or shown.progress.card == PRACTICE or deck.printed:
        return False
    return is_open_ended(event) and len(deck.questions) - shown.progress.card <= _CARDS_IN_HAND


def _tables_touched(event: Event, outcome: Outcome) -> list[int]:
    match outcome:
        case Acted(table=table) | Revealed(table=table) | StageReached(table=table):
            return list(event.kept_tables) if table == ROOM else [table]
        case GuessSealed(player=player) | Marked(player=player, away=True):
            return [event.last_dealt_at[player]] if player in event.last_dealt_at else []
        case CheckedIn(here=False) if event.phase is Phase.BEFORE and event.links.issued:
            return list(event.kept_tables)
    return []


def _folds_of_the_absent(event: Event, table: int) -> Iterator[Act]:
    """Not while others are writing, since any action closes the guesses."""
    while (hand := dealt_hand(event, table)) and (player := to_act(event, hand)):
        if not event.players[player].away or still_writing(event, hand):
            return
        yield Act(table, Action(hand.players.index(player), ActionKind.FOLD))


def _due(event: Event, table: int, cause: Outcome) -> Command | None:
    hand = dealt_hand(event, table)
    if isinstance(cause, CheckedIn):
        return DealHand(table) if lacks_its_hand(event, table) else None
    if isinstance(cause, Revealed) and cause.progress.step <= Step.QUESTION:
        card = cause.progress.card
        if hand:
            return VoidQuestion(table) if hand.card < card else None
        on_phones = card == PRACTICE and event.links.issued
        return DealHand(table) if on_phones or card == waiting_card(event, table) else None
    if hand is None or (betting := hand.kept.betting()).turn is not None:
        return None
    sealed = event.written.sealed(event.card(table, hand.card))
    nothing_to_type = event.settings.seals_guesses or sealed.keys() >= set(must_write(event, hand))
    return AwardPots(table) if betting.won_by_folds or nothing_to_type else None
