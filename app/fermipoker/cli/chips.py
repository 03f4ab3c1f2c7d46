"""`fermipoker chips`: gives the colours of a chip set their values."""

import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from fermipoker.cli.options import add_locale, aligned
from fermipoker.planning.chips.plan_check import check_plan
from fermipoker.planning.chips.values import pooled, value_chips
from fermipoker.refusal import Refusal
from fermipoker.tournament.chips import USUAL_SET, Box, Colour
from fermipoker_words.messages import Message, figure, tr

COUNT_AND_PRINT = re.compile(r"(\d{1,12})(?:\s*@\s*(\d{1,12}))?")
_STACK = Message(
    "Each player gets {count} chip, worth {worth}.",
    "Each player gets {count} chips, worth {worth}.",
)
_NO_COUNT = Message("“{text}” is not a number of chips; write a set as 150,150,100,50,50.")
_SPLIT = Message("“{text}” looks like part of a larger number; write 1000 without a comma.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        action="append",
        dest="sets",
        metavar="COUNTS",
        help="chips of each colour, as in 150,150,100,50,50 (the default), or 150@25 for chips "
        "printed 25; repeat it to pool sets by position",
    )
    parser.add_argument("--players", type=int, required=True)
    parser.add_argument("--stack", type=int, default=1000, help="its worth (default: 1000)")
    parser.add_argument(
        "--ante", type=int, default=25, help="the first ante or small blind (default: 25)"
    )
    parser.add_argument("--reserve", type=int, default=0, help="stacks kept for late arrivals")
    parser.add_argument("--ignore-printed", action="store_true", help="value printed chips freely")
    parser.add_argument("--json", action="store_true")
    add_locale(parser)


def run(arguments: Namespace) -> int:
    sets = [_read_set(text) for text in arguments.sets] if arguments.sets else [USUAL_SET]
    box = pooled(*sets, keep_printed=not arguments.ignore_printed)
    request = (arguments.players, arguments.stack, arguments.ante)
    plan = value_chips(box, *request, reserve=arguments.reserve)
    if arguments.json:
        colours = [{"count": c.count, "value": c.value, "each": c.each} for c in plan]
        print(json.dumps({"colours": colours}))
        return 0
    print(aligned(_rows(plan, arguments.players), left=1))
    chips = sum(colour.each for colour in plan)
    print(f"\n{_STACK(count=chips, worth=arguments.stack)}")
    for advice in check_plan(plan, *request, reserve=arguments.reserve).advice:
        print(advice)
    return 0


def _read_set(text: str) -> Box:
    colours = []
    for position, part in enumerate(text.strip().removesuffix(",").split(","), 1):
        match = COUNT_AND_PRINT.fullmatch(part.strip())
        if not match:
            raise Refusal(_NO_COUNT(text=part.strip()[:20]))
        count, printed = match.groups()
        if len(count) > 1 and count.startswith("0"):
            raise Refusal(_SPLIT(text=count))
        if printed and not int(printed):
            raise Refusal(tr("A chip cannot be printed 0; leave the value out."))
        value = int(printed) if printed else None
        colours.append(Colour(tr("Colour {number}", number=position), "#808080", int(count), value))
    return tuple(colours)


def _rows(plan: Box, players: int) -> Iterator[tuple[str, ...]]:
    yield tr("Colour"), tr("In the box"), tr("Value"), tr("Stack"), tr("In the bank")
    for colour in plan:
        used = map(figure, (colour.value, colour.each, colour.count - colour.each * players))
        rest = used if colour.value else (tr("Not used"), "", "")
        yield colour.shown_name, figure(colour.count), *rest
