"""What has to be printed again, and the questions that are running out."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.printed_paper import (
    ends_with_its_paper,
    outdated_decks,
    rule_sheet_faults,
    tables_with_packs,
    tables_without_codes,
    tables_without_numbers,
    tables_without_packs,
)
from fermipoker.prompts.low_cards import low_decks, low_packs, more_to_print
from fermipoker.prompts.round_flow import end_of_round
from fermipoker.prompts.task import Button, Errand, Task
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.seating import MOST_SEATS
from fermipoker.views.decks import deck_name
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

_SOME_LEFT = Message(
    "Table {tables} has about {number} left.", "Tables {tables} have about {number} left."
)
_NONE_LEFT = Message(
    "Table {tables} has probably begun its last.", "Tables {tables} have probably begun their last."
)
_PRINT_MORE = Message("Print more before they are needed.")
_PRINT_OR_COUNT = Message("Print more, or count the chips once a table has played its last.")


def paper_tasks(event: Event) -> Iterator[Task]:
    if outdated_decks(event):
        why = tr("The deck has changed since it was printed.")
        yield _reprint(tr("The printed questions are out of date"), why)
    elif tables := tables_without_packs(event):
        numbers, packs = listed(map(str, tables), most=8), len(tables_with_packs(event))
        title = tr(
            "Table {tables} has no questions",
            "Tables {tables} have no questions",
            count=len(tables),
            tables=numbers,
        )
        why = tr(
            "Questions were printed for {count} table.",
            "Questions were printed for {count} tables.",
            count=packs,
        )
        yield Task(title, (why,), (*_seating_to_paper(event), go_to_print()), is_warning=True)
    elif tables := tables_without_numbers(event):
        title = tr(
            "Table {tables} has no number",
            "Tables {tables} have no numbers",
            count=len(tables),
            tables=listed(map(str, tables), most=8),
        )
        yield _reprint(title)
    if faults := tuple(rule_sheet_faults(event)):
        yield _reprint(tr("Print the rule sheets again"), *faults)
    if tables_without_codes(event):
        why = tr("They were printed before Phones was on, so they lack their QR codes.")
        yield _reprint(tr("Print the table numbers again"), why)


def go_to_print() -> Button:
    return Button(tr("Go to Print"), errand=Errand.PRINT_AGAIN)


def _reprint(title: str, *lines: str) -> Task:
    return Task(title, lines, (go_to_print(),), is_warning=True)


def _seating_to_paper(event: Event) -> Iterator[Button]:
    """Seats everybody at the tables that have questions, if they fit there."""
    floor = replace(event.settings.floor, most_tables=len(tables_with_packs(event)))
    fits = floor.most_tables and floor.seats_for(event.playing) <= MOST_SEATS
    if event.phase is Phase.BEFORE and fits:
        fewer = ChangeSettings(replace(event.settings, floor=floor))
        yield Button(tr("Add chairs instead"), (fewer, DrawSeats()))


def low_card_tasks(event: Event) -> Iterator[Task]:
    if low := low_decks(event):
        deck = min(low, key=low.__getitem__)
        left, why = low[deck], tr("No card is ever used twice, so add more in good time.")
        title = tr("The deck has run out")
        if left:
            title = tr("Only {count} card left", "Only {count} cards left", count=left)
        whose = [f"{deck_name(event, deck)}."] if len(event.decks) > 1 else []
        add = Button(tr("Go to Questions"), page="questions")
        yield Task(title, (*whose, why), (add,), is_warning=True, is_pressing=True)
    if low := low_packs(event):
        lines = [_left_at(low, left) for left in sorted(set(low.values()))]
        advice, more = _PRINT_MORE, tuple(more_to_print(event))
        buttons = [Button(tr("Print more"), more, Errand.PRINT_MORE)]
        if ends_with_its_paper(event):
            advice, buttons = _PRINT_OR_COUNT, [*buttons, end_of_round(event)]
        title = tr("The printed questions are running out")
        yield Task(title, (*lines, advice()), tuple(buttons), is_warning=True)


def _left_at(low: dict[int, int], left: int) -> str:
    tables = [str(table) for table in low if low[table] == left]
    words = _SOME_LEFT if left else _NONE_LEFT
    return words(count=len(tables), tables=listed(tables, most=8), number=left)
