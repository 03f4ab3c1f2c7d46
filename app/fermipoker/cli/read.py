"""`fermipoker read`: shows how numbers and ranges are read."""

import json
from argparse import ArgumentParser, Namespace

from fermipoker.cli.options import add_locale
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.readings import read_against, reading_in_words
from fermipoker.rules.numbers.spelling import as_decimal


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for scripts")
    parser.add_argument(
        "--unit", default="", help="read each as a guess at a question in this unit"
    )
    add_locale(parser)
    parser.add_argument(
        "texts", nargs="+", metavar="TEXT", help="put -- first if one starts with a minus sign"
    )


def run(arguments: Namespace) -> int:
    replies, lines = [], []
    for text in arguments.texts:
        try:
            reading = read_against(text, arguments.unit, locale=arguments.locale)
            reply = {"low": as_decimal(reading.range.low), "high": as_decimal(reading.range.high)}
            words = reading_in_words(reading)
        except Refusal as refusal:
            reply = {"error": (words := str(refusal))}
        replies.append(reply)
        # Bytes that are not text in this terminal's encoding cannot be printed back.
        lines.append(f"{text}: {words}".encode(errors="replace").decode())
    print(json.dumps(replies) if arguments.json else "\n".join(lines))
    return 0
