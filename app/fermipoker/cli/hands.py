"""`fermipoker hands`: plays recorded hands, with one line back for each."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path

from fermipoker import limits
from fermipoker.cli.options import add_locale
from fermipoker.exchange.hand_records import play_line
from fermipoker.refusal import Refusal
from fermipoker.storage.sqlite import cannot_read
from fermipoker_words.messages import tr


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
    """A line over the limit comes back cut short, still over it, and is never held whole."""
    try:
        with path.open("rb") as file:
            encoding = json.detect_encoding(file.peek(4))
            # Bytes that don't fit stay in their line, for `play_line` to refuse.
            with TextIOWrapper(file, encoding, "surrogateescape") as text:
                while line := text.readline(limits.LINE_BYTES + 1):
                    yield line
                    while line and not line.endswith("\n"):
                        line = text.readline(limits.LINE_BYTES)
    except UnicodeError:
        raise Refusal(
            tr("{path} is damaged or cut off; save it again as UTF-8.", path=path)
        ) from None
    except OSError as error:
        raise cannot_read(path, error) from None
