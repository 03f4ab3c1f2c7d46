"""What the chips and the breaks need now, in words that can be read out."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.chip_plan import chip_needs, values_are_fixed
from fermipoker.desk.commands.chips import ChangeBox
from fermipoker.desk.commands.schedule import PassBreak, break_due
from fermipoker.planning.chips.checklists import pile_advice
from fermipoker.planning.chips.ledger import late_stack
from fermipoker.planning.chips.piles import Pile
from fermipoker.planning.chips.tracking import current_ledger, made_up_stacks, stacks_supplied
from fermipoker.prompts.task import Button, Errand, Task
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import unvalued
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.labels import named
from fermipoker.views.colour_up import Timing, colour_up_view
from fermipoker.views.end_time import is_last_question
from fermipoker_words.messages import Message, tr

ARRIVAL_SECONDS = 5 * 60  # for so long, somebody who has just joined may be waiting for chips
# With more antes than this in play, most simulated tournaments last six hours or longer.
MOST_ANTES_IN_PLAY = 80
_ON_PAPER = Message(
    "These values are on the rule sheets: add chips, or take new values and print again."
)
_TOO_LOW = {  # by whether there are blinds, and whether there is an end time
    (False, False): Message("The antes stop at {top}, so {players} players could play all night."),
    (False, True): Message("The antes stop at {top}, so {players} players will end by chip count."),
    (True, False): Message("The blinds stop at {top}, so {players} players could play all night."),
    (True, True): Message("The blinds stop at {top}, so {players} players will end by chip count."),
}


def chip_agenda(event: Event) -> Iterator[Task]:
    """Needs no search, so it says nothing about a box whose values are not fixed."""
    fixed = values_are_fixed(event)
    if fixed and event.phase is Phase.BEFORE and (problems := fixed_value_problems(event)):
        yield too_few_chips(event, " ".join(problems))
    if (level := break_due(event)) is not None:
        yield _break(event.schedule.levels[level].break_minutes)
    if why := antes_too_low(event):
        fit = Button(tr("Fit to the time…"), errand=Errand.FIT_ANTES)
        yield _advice(tr("A single winner is out of reach"), why, 0, fit)
    if fixed and event.phase is Phase.PLAY:
        yield from _unpayable(event)
        yield from arrival(event)
        if event.tables_with_chips and format_of(event).colours_up and not is_last_question(event):
            yield from _colour_up(event)


def too_few_chips(event: Event, why: str) -> Task:
    title, rules = tr("The chips won't go round"), event.printed.rules
    if not (rules and values_are_fixed(event) and rules.chips == event.bank.box):
        return _advice(title, why, event.position.index, Button(tr("Go to Chips"), page="chips"))
    anew = ChangeBox(unvalued(event.bank.box), named("automatic_values"))
    buttons = Button(tr("Take new values"), (anew,)), Button(tr("Add chips…"), page="chips")
    return Task(title, (f"{why} {_ON_PAPER}",), buttons, is_warning=True)


def antes_too_low(event: Event) -> str:
    """Before the start. Antes of the organizer's own, with an end time, are taken to be meant."""
    settings, players = event.settings, event.head_count
    timed = settings.hard_stop is not None
    top = max(level.ante for level in event.schedule.levels)
    paid = top // 2 if settings.variants.blinds else top
    rivals = players if settings.format.merges else settings.floor.seats_for(players)
    if not format_of(event).eliminates:
        return ""
    contested = min(players, rivals) * settings.stack
    if event.phase is not Phase.BEFORE or contested <= MOST_ANTES_IN_PLAY * paid:
        return ""
    if timed and event.own_schedule:
        return ""
    return _TOO_LOW[settings.variants.blinds, timed](top=top, players=players)


def fixed_value_problems(event: Event) -> tuple[str, ...]:
    """What is wrong with the fixed values. Stacks that the bank can make up are no problem."""
    needs, plan = chip_needs(event), event.bank.box
    served = stacks_supplied(plan) + len(made_up_stacks(plan, needs.stacks))
    return replace(needs, stacks=0 if served >= needs.stacks else needs.stacks).check(plan).problems


def next_colour_up(event: Event) -> str:
    view = colour_up_view(event)
    return view.for_organizer if view and view.timing in (Timing.NEXT_LEVEL, Timing.LATER) else ""


def _advice(title: str, text: str, number: int, *remedy: Button) -> Task:
    """It can be put off, until the next level or arrival gives it another `number`."""
    later = Button(tr("Not now") if remedy else tr("Noted"), errand=Errand.PUT_OFF)
    return Task(title, (text,), (*remedy, later), is_warning=True, number=number)


def _break(minutes: int) -> Task:
    title = tr(
        "A break of {count} minute is due", "A break of {count} minutes is due", count=minutes
    )
    take = Button(tr("Take the break"), (PassBreak(),))
    return Task(title, (), (take, Button(tr("Skip it"), (PassBreak(take=False),))))


def _colour_up(event: Event) -> Iterator[Task]:
    view, level = colour_up_view(event), event.position.index
    if view and view.timing is Timing.NOW:
        begin = Button(tr("Colour up…"), errand=Errand.COLOUR_UP)
        later = Button(tr("Not now"), errand=Errand.PUT_OFF)
        yield Task(view.for_organizer, (view.detail,), (begin, later), number=level)
    elif view and view.timing is Timing.BLOCKED:
        yield _advice(view.for_organizer, view.detail, level)
    elif advice := pile_advice(current_ledger(event.bank, event.chips_in_play), event.playing):
        yield _advice(tr("The piles are getting large"), advice, level)


def _unpayable(event: Event) -> Iterator[Task]:
    """The clock can be set back to an ante whose chips have left."""
    if event.ante % event.ante_unit and not event.position.on_break:
        how = tr("The smallest chip is now {value}, so raise the ante.", value=event.smallest_chip)
        yield _advice(tr("{ante} can't be paid", ante=event.ante), how, event.position.index)


def arrival(event: Event) -> Iterator[Task]:
    """The chips for whoever has just joined."""
    if event.phase is not Phase.PLAY or not (event.tables_with_chips and values_are_fixed(event)):
        return
    joined = event.bank.late_stacks
    if not joined or not 0 <= event.clock.second - joined[-1] <= ARRIVAL_SECONDS:
        return
    stack, newcomers = event.settings.stack, event.bank.newcomers
    ledger = current_ledger(event.bank, max(0, event.chips_in_play - stack * len(newcomers)))
    takers: dict[Pile, list[int]] = defaultdict(list)  # the bank may run low between two of them
    try:
        for player in newcomers:
            chips = late_stack(ledger, stack)
            takers[chips].append(player)
            ledger = ledger.after(paid_out=chips)
    except Refusal as refusal:
        title = tr("No chips for the late arrival")
        yield _advice(title, str(refusal), len(joined), Button(tr("Go to Chips"), page="chips"))
        return
    if newcomers[1:]:
        title = tr("Chips for the late arrivals")
        said = [
            tr(
                "{names} gets {chips}.",
                "{names} each get {chips}.",
                count=len(players),
                names=event.names(players, most=4),
                chips=ledger.spelled(pile),
            )
            for pile, players in takers.items()
        ]
    else:
        title = tr("Chips for the late arrival")
        said = [tr("Hand over {chips}.", chips=ledger.spelled(chips))]
    if chips[0][0] > event.ante:
        said.append(tr("Their table makes change."))
    yield _advice(title, " ".join(said), len(joined))
