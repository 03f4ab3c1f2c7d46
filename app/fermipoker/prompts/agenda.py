"""What needs doing now, most pressing first, in words that can be read out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from fermipoker.desk.chip_plan import chip_plan_if_any, values_are_fixed
from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.floor import DrawSeats, EndHand
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.desk import Desk
from fermipoker.desk.end_time import wall_time
from fermipoker.desk.printed_paper import (
    ends_with_its_paper,
    outdated_decks,
    rule_sheet_faults,
    tables_with_packs,
    tables_without_codes,
    tables_without_numbers,
    tables_without_packs,
)
from fermipoker.planning.chips.ledger import opening_ledger
from fermipoker.planning.chips.piles import starting_stack
from fermipoker.planning.chips.tracking import made_up_stacks
from fermipoker.prompts.chip_agenda import fixed_value_problems
from fermipoker.prompts.low_cards import low_decks, low_packs
from fermipoker.prompts.room_reveal import led_from_here
from fermipoker.tournament.balancing import Move, Plan
from fermipoker.tournament.chips import stack_colours
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.outcomes.clock import Started
from fermipoker.tournament.outcomes.floor import Seated
from fermipoker.tournament.play.card_steps import finishing_alone
from fermipoker.tournament.play.hands import hand_of, tables_in_a_hand
from fermipoker.tournament.play.spoilers import tables_play_apart
from fermipoker.tournament.results.standings import victory
from fermipoker.tournament.seating import MOST_SEATS
from fermipoker.views.audience import THE_ORGANIZER
from fermipoker.views.count import count_view
from fermipoker.views.decks import deck_name
from fermipoker.views.directions import discard_notice, move_lines, moves_title, must_finish
from fermipoker.views.end_time import QUESTION_SECONDS, is_last_question
from fermipoker.views.names import names_for
from fermipoker.views.results import HELD
from fermipoker.views.round_progress import (
    all_decided,
    last_question_is_called,
    last_question_was_played,
    question_is_open,
    round_is_over,
    round_opening,
    round_plan,
    round_title,
    table_notice,
)
from fermipoker.views.secrecy import results_are_held
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import clock_time, listed

_SOME_LEFT = Message(
    "Table {tables} has about {number} left.", "Tables {tables} have about {number} left."
)
_NONE_LEFT = Message(
    "Table {tables} has probably begun its last.", "Tables {tables} have probably begun their last."
)
_PRINT_MORE = Message("Print more before they are needed.")
_PRINT_OR_COUNT = Message("Print more, or count the chips once a table has played its last.")
_SITS_OUT = Message("Whoever arrives in mid-question sits it out.")


class TaskKind(Enum):
    GAP = auto()
    ADD_PLAYERS = auto()
    DRAW = auto()
    START = auto()
    MOVES = auto()
    MOVES_WAIT = auto()
    HANDS_WAIT = auto()
    NEW_TABLE = auto()
    NO_PACKS = auto()
    REPRINT = auto()
    SKIP_CARDS = auto()
    BREAK_OVER = auto()
    LAST_QUESTION = auto()
    LOW_DECK = auto()
    LOW_PAPER = auto()
    ROUND_OPENING = auto()
    ROUND = auto()  # under way, at tables whose progress only they know
    ROUND_OVER = auto()
    DECIDED = auto()
    COUNT = auto()
    RESULTS = auto()
    PHONES = auto()
    NOTICE = auto()


@dataclass(frozen=True)
class Task:
    kind: TaskKind
    title: str
    lines: tuple[str, ...] = ()


def agenda(desk: Desk) -> list[Task]:
    event, tasks = desk.event, []
    if desk.gap and event.phase is Phase.PLAY:
        why = tr("The laptop was asleep or the program was closed. Did the room stop too?")
        title = tr("The clock ran on for {time}", time=clock_time(desk.gap))
        tasks.append(Task(TaskKind.GAP, title, (why,)))
    if event.phase is Phase.BEFORE or just_started(desk):
        tasks += _paper(event)
    tasks += _floor(event)
    awaited = event.phase is Phase.BEFORE or (event.phase is Phase.PLAY and event.kept_tables)
    if awaited and event.needs_phones and not event.links.wanted:
        then = tr("Then show or print their codes.")
        tasks.append(Task(TaskKind.PHONES, tr("Turn the phones on"), (then,)))
    if just_started(desk):
        tasks.append(Task(TaskKind.START, tr("Hand out the chips"), _handing_out(event)))
    tasks += _BY_PHASE[event.phase](event)
    if desk.backup_fault:
        title = tr("The event is saved, but not backed up")
        tasks.append(Task(TaskKind.NOTICE, title, (desk.backup_fault,)))
    return tasks


def just_started(desk: Desk) -> bool:
    """For a host who pressed Start straight away, with the chips still in their box."""
    event = desk.event
    touched = event.questions_begun or event.exits or event.kept_tables or event.round.number > 1
    if event.phase is not Phase.PLAY or touched or event.clock.second >= QUESTION_SECONDS:
        return False
    steps = ({type(outcome) for outcome in entry.outcomes} for entry in desk.history.in_force())
    return len(event.floor.tables) == 1 or any({Seated, Started} <= step for step in steps)


def _paper(event: Event) -> Iterator[Task]:
    if outdated_decks(event):
        why = tr("The deck has changed since it was printed.")
        yield Task(TaskKind.REPRINT, tr("The printed questions are out of date"), (why,))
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
        yield Task(TaskKind.NO_PACKS, title, (why,))
    elif tables := tables_without_numbers(event):
        title = tr(
            "Table {tables} has no number",
            "Tables {tables} have no numbers",
            count=len(tables),
            tables=listed(map(str, tables), most=8),
        )
        yield Task(TaskKind.REPRINT, title)
    if faults := tuple(rule_sheet_faults(event)):
        yield Task(TaskKind.REPRINT, tr("Print the rule sheets again"), faults)
    if tables_without_codes(event):
        why = tr("They were printed before Phones was on, so they lack their QR codes.")
        yield Task(TaskKind.REPRINT, tr("Print the table numbers again"), (why,))


def seating_to_paper(event: Event) -> tuple[Command, ...]:
    """Seats everybody at the tables that have questions. Empty where they don't fit there."""
    floor = replace(event.settings.floor, most_tables=len(tables_with_packs(event)))
    fits = floor.most_tables and floor.seats_for(event.playing) <= MOST_SEATS
    if event.phase is not Phase.BEFORE or not fits:
        return ()
    return ChangeSettings(replace(event.settings, floor=floor)), DrawSeats()


def ending_of_hands(event: Event) -> list[EndHand]:
    """For the tables with real chips that are waited for, in case no phone reports the end."""
    counting = event.phase is Phase.COUNT
    endings = map(EndHand, tables_in_a_hand(event) if counting else _tables_awaited(event))
    return [ending for ending in endings if not any(ending.objections(event))]


def _tables_awaited(event: Event) -> list[int]:
    return sorted({hand.table for p in event.floor.waiting if (hand := hand_of(event, p))})


def _floor(event: Event) -> Iterator[Task]:
    if tables := _tables_awaited(event):
        seats = event.floor.seats
        waiting = Plan(tuple(Move(p, seats[p], to) for p, to in event.floor.waiting.items()))
        lines = (must_finish(tables), *move_lines(event, waiting))
        yield Task(TaskKind.MOVES_WAIT, tr("These moves come after the hand"), lines)
    plan = event.proposed_moves()
    if plan.moves:
        table = _opened_for_latecomers(event)  # which has no question to arrive in the middle of
        apart = event.phase is Phase.PLAY and tables_play_apart(event)
        late = [_SITS_OUT()] if apart and not table else []
        yield Task(TaskKind.MOVES, moves_title(plan), (*move_lines(event, plan), *late))
        if table:
            how = tr("It needs the questions and a rule sheet, and the moves above fill it.")
            if table in tables_with_packs(event):
                how = tr("Give it the pack and the rule sheet that were printed for it.")
            yield Task(TaskKind.NEW_TABLE, tr("Table {table} is new", table=table), (how,))
    if plan.conflicts:
        title = tr("The table options can't all be met")
        if event.settings.floor.seats_for(event.playing) > event.settings.floor.seats:
            title = tr("Some tables need more chairs")
        yield Task(TaskKind.NOTICE, title, plan.conflicts)


def _opened_for_latecomers(event: Event) -> int | None:
    """The last table, if only the latest arrivals sit there while all the others are full."""
    floor, options = event.floor, event.settings.floor
    sizes = sorted((len(floor.players_at(table)), table) for table in floor.tables)
    (size, table), others = sizes[0], sizes[1:]
    latest = min(floor.players_at(table)) >= event.next_id - size
    full = bool(others) and all(count >= options.seats for count, _ in others)
    return table if latest and full and event.phase is Phase.PLAY else None


def _handing_out(event: Event) -> tuple[str, ...]:
    if not event.settings.real_chips:
        return ()
    plan, stack = chip_plan_if_any(event), event.settings.stack
    lines = [tr("Give everybody {stack} in chips.", stack=stack)]
    if stack_colours(plan):
        chips = opening_ledger(plan, 0).spelled(starting_stack(plan))
        lines = [tr("Give everybody {stack}: {chips}.", stack=stack, chips=chips)]
    for pile in made_up_stacks(plan, event.playing) if plan else ():
        chips = opening_ledger(plan, 0).spelled(pile)
        lines.append(tr("One player gets {chips} instead.", chips=chips))
    return (*lines,) if event.floor.openers else (*lines, tr("The youngest at a table acts first."))


def _before(event: Event) -> Iterator[Task]:
    if event.playing < 2:
        yield Task(TaskKind.ADD_PLAYERS, tr("Add the players"), (tr("Two are enough to play."),))
    elif not event.floor.tables:
        tables = event.settings.floor.tables_for(event.playing)
        where = tr(
            "{players} players will sit at {count} table.",
            "{players} players will sit at {count} tables.",
            count=tables,
            players=event.playing,
        )
        yield Task(TaskKind.DRAW, tr("Draw seats"), (where,))
    elif not (any(_paper(event)) or (values_are_fixed(event) and fixed_value_problems(event))):
        then = tr("Explain the rules, and play the practice question.")
        yield Task(TaskKind.START, tr("Ready to start"), (*_handing_out(event), then))


def _play(event: Event) -> Iterator[Task]:
    clock, stop = event.clock, event.settings.hard_stop
    if clock.break_ends is not None and clock.now >= clock.break_ends:
        yield Task(TaskKind.BREAK_OVER, tr("The break is over"))
    if stop is not None and is_last_question(event):
        yield _last_question(event, stop)
    else:
        yield from _round(event)
    notices = [
        line for table in sorted(event.floor.tables) if (line := discard_notice(event, table))
    ]
    if notices:
        yield Task(TaskKind.SKIP_CARDS, tr("Questions to skip"), tuple(notices))
    if behind := [str(t) for t in sorted(event.floor.tables) if finishing_alone(event, t)]:
        how = tr(
            "Wait for table {tables}.",
            "Wait for tables {tables}.",
            count=len(behind),
            tables=listed(behind, most=8),
        )
        yield Task(TaskKind.NOTICE, tr("A question is still being finished by phone"), (how,))
    yield from _low_cards(event)


def _last_question(event: Event, stop: float) -> Task:
    """It offers no count while the main button still has the question to play."""
    kind, time = TaskKind.LAST_QUESTION, wall_time(stop)
    if last_question_was_played(event):
        count = (tr("After the showdown, count the chips."),) if event.tables_with_chips else ()
        return Task(kind, tr("That was the last question"), count)
    if not last_question_is_called(event):
        why = tr("To be done by {time}, play only one more.", time=time)
        return Task(kind, tr("Call the last question"), (why,))
    why = tr("To be done by {time}, play stops after this question.", time=time)
    if event.clock.now >= stop:
        return Task(kind, tr("Time is up"), (why,))
    return Task(TaskKind.NOTICE if question_is_open(event) else kind, tr("Last question"), (why,))


def _low_cards(event: Event) -> Iterator[Task]:
    if low := low_decks(event):
        deck = min(low, key=low.__getitem__)
        left, why = low[deck], tr("No card is ever used twice, so add more in good time.")
        title = tr("The deck has run out")
        if left:
            title = tr("Only {count} card left", "Only {count} cards left", count=left)
        whose = [f"{deck_name(event, deck)}."] if len(event.decks) > 1 else []
        yield Task(TaskKind.LOW_DECK, title, (*whose, why))
    if low := low_packs(event):
        advice = _PRINT_OR_COUNT if ends_with_its_paper(event) else _PRINT_MORE
        lines = (_left_at(low, left) for left in sorted(set(low.values())))
        yield Task(
            TaskKind.LOW_PAPER, tr("The printed questions are running out"), (*lines, advice())
        )


def _left_at(low: dict[int, int], left: int) -> str:
    tables = [str(table) for table in low if low[table] == left]
    words = _SOME_LEFT if left else _NONE_LEFT
    return words(count=len(tables), tables=listed(tables, most=8), number=left)


def _round(event: Event) -> Iterator[Task]:
    rules, names, title = format_of(event), names_for(event, THE_ORGANIZER), round_title(event)
    notices = (table_notice(event, table, names) for table in sorted(event.floor.tables))
    decided = tuple(filter(None, notices))
    if opening := round_opening(event):
        seats = sorted(event.floor.seats.items(), key=lambda item: item[1])
        moves = [f"{names[player]}: {seat}." for player, seat in seats if rules.eliminates]
        yield Task(TaskKind.ROUND_OPENING, opening[0], (*opening[1:], *moves))
    elif round_is_over(event):
        why = tr("Let the tables finish the question that they are playing.")
        playing = tables_in_a_hand(event)
        lines = (must_finish(playing),) if playing else decided if all_decided(event) else (why,)
        title = tr("Round {number} is over", number=event.round.number)
        yield Task(TaskKind.ROUND_OVER, title, lines)
    elif not led_from_here(event) and (plan := round_plan(event)):
        yield Task(TaskKind.ROUND, title, (plan, *decided))
    elif decided:
        title = tr(
            "Decided: {number} of {count} table",
            "Decided: {number} of {count} tables",
            count=len(event.floor.tables),
            number=len(decided),
        )
        yield Task(TaskKind.DECIDED, title, decided)


def _count(event: Event) -> Iterator[Task]:
    if tables := tables_in_a_hand(event):
        title = tr("The count comes after the hand")
        yield Task(TaskKind.HANDS_WAIT, title, (must_finish(tables),))
    else:
        yield Task(TaskKind.COUNT, tr("Count the chips"), (count_view(event).progress,))


def _finished(event: Event) -> Iterator[Task]:
    yield Task(TaskKind.RESULTS, HELD() if results_are_held(event) else victory(event))


_BY_PHASE = {
    Phase.BEFORE: _before,
    Phase.PLAY: _play,
    Phase.COUNT: _count,
    Phase.FINISHED: _finished,
}
