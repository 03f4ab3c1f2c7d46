"""`fermipoker hands`: plays recorded hands, with one line back for each."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from fermipoker.cli.options import add_locale
from fermipoker.exchange.hand_records import play_line
from fermipoker.exchange.json_lines import lines_of
from fermipoker.storage.sqlite import cannot_read


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.jsonl", help="one hand a line")
    parser.add_argument("--json", action="store_true", help="the output is always JSON")
    add_locale(parser)


def run(arguments: Namespace) -> int:
    blank_lines = 0  # answered only once a hand follows, since editors add them at the end
    for line in _lines(arguments.file):
        if line.isspace():
            blank_lines += 1
            continue
        for _ in range(blank_lines):
            print(json.dumps({"id": None, "error": "That line is blank."}))
        blank_lines = 0
        print(json.dumps(play_line(line), default=str))
    return 0


def _lines(path: Path) -> Iterator[str]:
    try:
        yield from lines_of(path.open("rb"))
    except OSError as error:
        raise cannot_read(path, error) from None
