"""Which tables get questions on paper, and the decks that are dealt for that."""

from collections.abc import Mapping
from itertools import chain, count, islice

from msgspec import Struct

from fermipoker.desk.catalogue import Catalogue
from fermipoker.desk.deck_length import evening_to_fit, fitted, questions_needed, wants_fitting
from fermipoker.desk.own_decks import deal_decks, with_decks
from fermipoker.desk.printed_paper import tables_without_numbers, tables_without_packs
from fermipoker.desk.saved_presets import read_presets
from fermipoker.paper.documents import THE_DECK, Document, tables_to_pack, tables_to_print_for
from fermipoker.planning.forecasting.forecast import SPARE_QUESTIONS
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.outcomes.cards import DeckChosen


class DeckPlan(Struct, frozen=True):
    dealt: tuple[DeckChosen, ...] = ()
    fitting_length: int = 0  # of the first deck, whether or not the host wants it fitted


def packs_in(copies: Mapping[Document, int]) -> int:
    """For how many tables there must be decks, at least."""
    return max(int(Document.ANSWER_KEY in copies), *(copies.get(each, 0) for each in THE_DECK))


def plan_decks(event: Event, packs: int, catalogue: Catalogue | None = None) -> DeckPlan:
    """The decks to deal before so many packs are printed. It can take a second, on any thread.

    With a `catalogue` they come from that, and the first deck may be cut but is never added to.
    """
    evening, deck = evening_to_fit(event, read_presets()), event.deck
    length, dealt = questions_needed(evening) if evening else 0, []
    if 0 < length - len(deck.questions) <= SPARE_QUESTIONS:  # which is as near as a forecast gets
        length = len(deck.questions)
    cards = deck.questions[:length] if catalogue else fitted(event, length)
    if evening and wants_fitting(event) and cards != deck.questions:
        dealt = [DeckChosen(cards, deck.practice)]
    tables = {*tables_to_pack(event), *packed_tables(event, packs)}
    thrifty = event.phase is Phase.BEFORE
    dealt += deal_decks(with_decks(event, dealt), tables, thrifty=thrifty, catalogue=catalogue)
    return DeckPlan(tuple(dealt), len(cards))


def packed_tables(event: Event, wanted: int) -> list[int]:
    """The tables that so many packs are for."""
    return _tables_for(event, wanted, tables_without_packs(event))


def numbered_tables(event: Event, wanted: int) -> list[int]:
    """The tables that so many numbers, or slips, are for."""
    return _tables_for(event, wanted, tables_without_numbers(event))


def _tables_for(event: Event, wanted: int, lacking: list[int]) -> list[int]:
    """Those `lacking`, if they suffice. Else the event's, and then the numbers of spare tables."""
    if wanted <= len(lacking):
        return lacking[:wanted]
    tables = tables_to_print_for(event)
    used = set(tables)
    spare = (number for number in count(1) if number not in used)
    return list(islice(chain(tables, spare), wanted))
