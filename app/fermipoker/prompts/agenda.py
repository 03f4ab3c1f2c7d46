"""What needs doing now, most pressing first, in words that can be read out."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.chip_plan import chip_plan_if_any, values_are_fixed
from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.clock import CountAsPause, Resume
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats, EndHand
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.desk import Desk
from fermipoker.desk.end_time import wall_time
from fermipoker.desk.printed_paper import (
    tables_with_packs,
    tables_without_packs,
)
from fermipoker.planning.chips.ledger import opening_ledger
from fermipoker.planning.chips.piles import starting_stack
from fermipoker.planning.chips.tracking import made_up_stacks
from fermipoker.prompts.chip_agenda import fixed_value_problems
from fermipoker.prompts.paper_agenda import go_to_print, low_card_tasks, paper_tasks
from fermipoker.prompts.room_reveal import led_from_here
from fermipoker.prompts.round_flow import end_of_round, stop_and_count
from fermipoker.prompts.task import Button, Errand, Task
from fermipoker.tournament.balancing import Move, Plan
from fermipoker.tournament.chips import stack_colours
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.outcomes.clock import Started
from fermipoker.tournament.outcomes.floor import Seated
from fermipoker.tournament.play.card_steps import tables_finishing_alone
from fermipoker.tournament.play.hands import hand_of, tables_in_a_hand
from fermipoker.tournament.play.kept_chips import unconfirmed
from fermipoker.tournament.play.spoilers import tables_play_apart
from fermipoker.tournament.results.standings import victory
from fermipoker.views.count import count_view
from fermipoker.views.directions import discard_notice, move_lines, moves_title, must_finish
from fermipoker.views.end_time import QUESTION_SECONDS, is_last_question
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
from fermipoker_words.messages import tr
from fermipoker_words.phrases import clock_time


def agenda(desk: Desk) -> Iterator[Task]:
    event = desk.event
    if desk.gap and event.phase is Phase.PLAY:
        why = tr("The laptop was asleep or the program was closed. Did the room stop too?")
        title = tr("The clock ran on for {time}", time=clock_time(desk.gap))
        pause = Button(tr("Count it as a pause"), (CountAsPause(desk.gap),), Errand.FORGET_GAP)
        went_on = Button(tr("Play went on"), errand=Errand.FORGET_GAP)
        yield Task(title, (why,), (pause, went_on), is_warning=True, is_pressing=True)
    if event.phase is Phase.BEFORE or just_started(desk):
        yield from paper_tasks(event)
    yield from _floor(event)
    awaited = event.phase is Phase.BEFORE or (event.phase is Phase.PLAY and event.kept_tables)
    if awaited and event.needs_phones and not event.links.wanted:
        then, go = tr("Then show or print their codes."), Button(tr("Go to Phones"), page="phones")
        yield Task(tr("Turn the phones on"), (then,), (go,), is_pressing=True)
    if just_started(desk):
        yield _starting(tr("Hand out the chips"), *_handing_out(event))
    yield from _BY_PHASE[event.phase](event)
    if desk.backup_fault:
        title = tr("The event is saved, but not backed up")
        yield Task(title, (desk.backup_fault,), is_warning=True)


def just_started(desk: Desk) -> bool:
    """For a host who pressed Start straight away, with the chips still in their box."""
    event = desk.event
    touched = event.questions_begun or event.exits or event.kept_tables or event.round.number > 1
    if event.phase is not Phase.PLAY or touched or event.clock.second >= QUESTION_SECONDS:
        return False
    steps = ({type(outcome) for outcome in entry.outcomes} for entry in desk.history.in_force())
    return len(event.floor.tables) == 1 or any({Seated, Started} <= step for step in steps)


def _waiting(title: str, event: Event, tables: list[int], *lines: str) -> Task:
    """Its button ends the hands with real chips, in case no phone reports their end."""
    endings = tuple(one for one in map(EndHand, tables) if not any(one.objections(event)))
    buttons = (Button(tr("They have finished"), endings),) if endings else ()
    pressing = event.phase is Phase.PLAY
    return Task(title, (must_finish(tables), *lines), buttons, is_pressing=pressing)


def _floor(event: Event) -> Iterator[Task]:
    floor = event.floor
    if tables := sorted({hand.table for p in floor.waiting if (hand := hand_of(event, p))}):
        waiting = Plan(tuple(Move(p, floor.seats[p], to) for p, to in floor.waiting.items()))
        title = tr("These moves come after the hand")
        yield _waiting(title, event, tables, *move_lines(event, waiting))
    plan = event.proposed_moves()
    if plan.moves:
        yield _moves(event, plan)
    if plan.conflicts:
        title = tr("The table options can't all be met")
        if event.settings.floor.seats_for(event.playing) > event.settings.floor.seats:
            title = tr("Some tables need more chairs")
        yield Task(title, plan.conflicts, is_warning=True)


def _moves(event: Event, plan: Plan) -> Task:
    """A new table and the moves that fill it are one task, as they are one choice."""
    title, lines = moves_title(plan), move_lines(event, plan)
    buttons = [confirm := Button(tr("Confirm the moves"), (ConfirmMoves(),))]
    if table := _opened_for_latecomers(event):
        how = tr("It needs the questions and a rule sheet, and the moves above fill it.")
        if table in tables_with_packs(event):
            how = tr("Give it the pack and the rule sheet that were printed for it.")
        title, lines = tr("Table {table} is new", table=table), [*lines, how]
        floor = replace(event.settings.floor, most_tables=len(event.floor.tables) - 1)
        fewer = ChangeSettings(replace(event.settings, floor=floor))
        chairs = Button(tr("Add chairs instead"), (fewer, ConfirmMoves()))
        lacking = tables_without_packs(event)
        buttons = [chairs, confirm, go_to_print()] if lacking else [confirm, chairs]
    elif tables_play_apart(event):
        lines.append(tr("Whoever arrives in mid-question sits it out."))
    return Task(title, tuple(lines), tuple(buttons), is_pressing=True, is_read_aloud=True)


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


def _starting(title: str, *lines: str) -> Task:
    return Task(title, lines, (Button(tr("Teach the game"), errand=Errand.TEACH),), can_wait=True)


def _before(event: Event) -> Iterator[Task]:
    if event.playing < 2:
        go = Button(tr("Go to Players"), page="players")
        yield Task(tr("Add the players"), (tr("Two are enough to play."),), (go,))
    elif not event.floor.tables:
        tables = event.settings.floor.tables_for(event.playing)
        where = tr(
            "{players} players will sit at {count} table.",
            "{players} players will sit at {count} tables.",
            count=tables,
            players=event.playing,
        )
        yield Task(tr("Draw seats"), (where,), (Button(tr("Draw seats"), (DrawSeats(),)),))
    elif not (any(paper_tasks(event)) or (values_are_fixed(event) and fixed_value_problems(event))):
        then = tr("Explain the rules, and play the practice question.")
        yield _starting(tr("Ready to start"), *_handing_out(event), then)


def _play(event: Event) -> Iterator[Task]:
    clock, stop = event.clock, event.settings.hard_stop
    if clock.break_ends is not None and clock.now >= clock.break_ends:
        resume = Button(tr("Resume the clock"), (Resume(),))
        yield Task(tr("The break is over"), (), (resume,), is_pressing=True, has_shortcut=True)
    if stop is not None and is_last_question(event):
        yield _last_question(event, stop)
    else:
        yield from _round(event)
    if skips := {t: line for t in sorted(event.floor.tables) if (line := discard_notice(event, t))}:
        note = NoteCards({table: event.last_card(table) for table in skips})
        done = Button(tr("They have", context="confirms that tables skipped cards"), (note,))
        yield Task(tr("Questions to skip"), tuple(skips.values()), (done,), is_warning=True)
    if tables := tables_finishing_alone(event):
        aside = tr("If the phones have failed, give the bets back and go on.")
        yield _waiting(tr("A question is still being finished by phone"), event, tables, aside)
    for table in sorted(event.dealt):
        if unknown := unconfirmed(event, table):
            how = tr("Confirm the stack of {names} first.", names=event.names(unknown, most=4))
            yield Task(tr("Table {table} can't be dealt", table=table), (how,), is_warning=True)
    yield from low_card_tasks(event)


def _last_question(event: Event, stop: float) -> Task:
    """It offers no count while the main button still has the question to play."""
    time = wall_time(stop)
    title = tr("Time is up") if event.clock.now >= stop else tr("Last question")
    lines = [tr("To be done by {time}, play stops after this question.", time=time)]
    if last_question_was_played(event):
        title = tr("That was the last question")
        lines = [tr("After the showdown, count the chips.")] if event.tables_with_chips else []
    elif not last_question_is_called(event):
        title = tr("Call the last question")
        lines = [tr("To be done by {time}, play only one more.", time=time)]
    elif event.clock.now < stop and question_is_open(event):
        return Task(title, tuple(lines), is_warning=True)
    count = (stop_and_count(event),)
    return Task(title, tuple(lines), count, is_warning=True, is_pressing=True, has_shortcut=True)


def _round(event: Event) -> Iterator[Task]:
    rules, names, title = format_of(event), event.full_names(), round_title(event)
    notices = (table_notice(event, table, names) for table in sorted(event.floor.tables))
    decided = tuple(filter(None, notices))
    if opening := round_opening(event):
        seats = sorted(event.floor.seats.items(), key=lambda item: item[1])
        moves = [f"{names[player]}: {seat}." for player, seat in seats if rules.eliminates]
        yield Task(opening[0], (*opening[1:], *moves), is_read_aloud=True)
    elif round_is_over(event):
        title, ending = tr("Round {number} is over", number=event.round.number), end_of_round(event)
        why = tr("Let the tables finish the question that they are playing.")
        if playing := tables_in_a_hand(event):
            yield _waiting(title, event, playing)
        else:
            yield Task(title, decided if all_decided(event) else (why,), (ending,))
    elif not led_from_here(event) and (plan := round_plan(event)):
        yield Task(title, (plan, *decided), (end_of_round(event),))
    elif decided:
        title = tr(
            "Decided: {number} of {count} table",
            "Decided: {number} of {count} tables",
            count=len(event.floor.tables),
            number=len(decided),
        )
        yield Task(title, decided, (end_of_round(event),) if all_decided(event) else ())


def _count(event: Event) -> Iterator[Task]:
    if tables := tables_in_a_hand(event):
        yield _waiting(tr("The count comes after the hand"), event, tables)
    else:
        yield Task(tr("Count the chips"), (count_view(event).progress,))


def _finished(event: Event) -> Iterator[Task]:
    see = Button(tr("See the results"), page="results")
    yield Task(HELD() if results_are_held(event) else victory(event), (), (see,))


_BY_PHASE = {
    Phase.BEFORE: _before,
    Phase.PLAY: _play,
    Phase.COUNT: _count,
    Phase.FINISHED: _finished,
}
