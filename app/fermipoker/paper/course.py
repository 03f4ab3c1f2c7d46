"""How the evening goes and ends, in the words of the rule sheet, the script and the checklist."""

from collections.abc import Callable
from dataclasses import replace

from fermipoker.desk.end_time import wall_time
from fermipoker.desk.printed_paper import ends_with_its_paper
from fermipoker.paper.documents import tables_to_print_for
from fermipoker.paper.estimates import estimates_course
from fermipoker.prompts.round_flow import MOST_TABLES_TO_COUNT
from fermipoker.tournament.choices import Format
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker_printables.content import Course
from fermipoker_words.messages import Message, tr

_PLACES = Message(
    "With no chips you are out. The later, the better your place; on the same question, whoever "
    "began it with more ranks higher. Equal stacks share a place.*"
)
_RANKS = Message("Places.", context="rank")


def course(event: Event) -> Course:
    stop = event.settings.hard_stop
    found = COURSES[event.settings.format](event, "" if stop is None else wall_time(stop))
    if not format_of(event).eliminates:
        return found
    if stop is None:
        return _until_the_last_sheet(found) if ends_with_its_paper(event) else found
    count = tr("When Play says so, call the last question")
    if event.settings.real_chips:
        count = tr("When Play says so, call the last question; then type each table's stacks")
    return replace(found, duties=(*found.duties, count))


def _until_the_last_sheet(found: Course) -> Course:
    rule = tr("If the questions run out and there are no more, the biggest stack wins.")
    (heading, ending), *points = found.points
    duty = tr("If the questions run out, print more from Play, or stop play there and count")
    return replace(
        found,
        points=((heading, f"{ending} {rule}*"), *points),
        speech=(*found.speech, rule),
        duties=(*found.duties, duty),
    )


def _going_out(event: Event, seats: str) -> str:
    """`seats` says who sits where afterwards, which a lone table need not hear."""
    out = tr("If you lose your last chip, you are out. You can go on guessing for fun.")
    if event.settings.real_chips:
        out = tr("If you lose your last chip, come and tell me. You can go on guessing for fun.")
    return f"{out} {seats}" if tables_to_print_for(event)[1:] else out


def _freezeout(event: Event, time: str) -> Course:
    ending = tr("The player who ends up with all the chips wins.")
    if time:
        ending = tr(
            "We finish by {time}: after the last question, the biggest stack wins.", time=time
        )
    return Course(
        points=((tr("The end."), ending), (_RANKS(), _PLACES())),
        speech=(_going_out(event, tr("As tables empty, I will move people together.")), ending),
        duties=(tr("Mark players out as they lose their last chip, and read out the moves"),),
    )


def _separate_tables(event: Event, time: str) -> Course:
    ending = tr("Each table has its own winner: the player who ends up with all its chips.")
    if time:
        ending = tr(
            "Each table has its own winner: its biggest stack when we finish, by {time}.", time=time
        )
    return Course(
        points=((tr("The end."), ending), (_RANKS(), _PLACES())),
        speech=(_going_out(event, tr("Nobody changes tables.")), ending),
        duties=(tr("Mark players out as they lose their last chip"),),
    )


def _shootout(event: Event, time: str) -> Course:
    settings = event.settings
    ending = (
        tr(
            "The last player with chips at each table will go through, until a final table finds a "
            "winner."
        )
        if settings.advance == 1
        else tr(
            "The last two players with chips at each table will go through, until a final table "
            "finds a winner."
        )
    )
    rounds = [tr("Every round begins with equal stacks and the first ante.")]
    if settings.round_minutes is not None:
        rounds.append(
            tr(
                "After {count} minute, the most chips go through, and all who tie for that.*",
                "After {count} minutes, the most chips go through, and all who tie for that.*",
                count=settings.round_minutes,
            )
        )
    if time:
        rounds.append(tr("We finish by {time}.", time=time))
    places = tr(
        "The further you come, the better your place; within a round, later out is better.*"
    )
    return Course(
        points=((tr("The end."), ending), (tr("Rounds."), " ".join(rounds)), (_RANKS(), places)),
        speech=(
            _going_out(event, tr("Stay in your seat.")),
            ending,
            " ".join(rounds).replace("*", ""),
        ),
        duties=(
            tr("Mark players out as they lose their last chip"),
            tr("Begin each round, read out its seats, and hand out equal stacks")
            if settings.real_chips
            else tr("Begin each round, and read out its seats"),
        ),
    )


def _rounds(event: Event, time: str) -> Course:
    settings = event.settings
    questions = tr("{count} question", "{count} questions", count=settings.round_questions)
    ending = tr(
        "We play {count} round of {questions}. Your chips after each are points, and most points "
        "wins.",
        "We play {count} rounds of {questions}. Your chips after each are points, and most "
        "points wins.",
        count=settings.rounds,
        questions=questions,
    )
    next_round = tr(
        "Begin the next round after every {count} question",
        "Begin the next round after every {count} questions",
        count=settings.round_questions,
    )
    between, duties = tr("Every round begins with equal stacks and the first ante."), [next_round]
    if settings.real_chips:
        between = tr(
            "After each round, write every stack on the table's slip. Then share the chips out "
            "again, {chips} each, and begin at the first ante.",
            chips=settings.stack,
        )
        duties.insert(0, tr("See that each table has its points slip, which bears its number"))
        duties.append(
            tr("At the end, collect the slips and type their totals")
            if len(tables_to_print_for(event)) > MOST_TABLES_TO_COUNT
            else tr("After each round, type the stacks from the slips")
        )
    broke = tr("Nobody is out. If you lose your last chip, guess along until the round ends.")
    points = (
        (tr("The end."), ending),
        (tr("Rounds."), f"{between}*"),
        (tr("No chips?"), f"{broke}*"),
    )
    return Course(points, (ending, between, broke), tuple(duties))


COURSES: dict[Format, Callable[[Event, str], Course]] = {
    Format.FREEZEOUT: _freezeout,
    Format.TABLES: _separate_tables,
    Format.SHOOTOUT: _shootout,
    Format.ROUNDS: _rounds,
    Format.ESTIMATES: estimates_course,
}
