"""Parses the command line and turns a refusal into one plain sentence."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from fermipoker import __version__
from fermipoker.refusal import Refusal

# Each command is a module with `add_arguments(parser)` and `run(arguments) -> exit code`.
# Only the one that is asked for gets imported.
COMMANDS = {
    "demo": ("demo", "open the window on a sample event in mid-play"),
    "read": ("read", "read numbers and ranges"),
    "chips": ("chips", "give the colours of a chip set their values"),
    "roster": ("roster", "show whom a sign-up list would add"),
    "questions": ("questions", "check a question file, or list the built-in pack"),
    "print": ("printing", "make a PDF"),
    "hands": ("hands", "play recorded hands"),
    "run": ("run", "run an event from JSON lines on standard input"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        module, summary = COMMANDS[name]
        parser = ArgumentParser(prog=f"fermipoker {name}", description=summary)
    else:
        module, parser = "window", ArgumentParser(prog="fermipoker")
        parser.add_argument("--version", action="version", version=__version__)
    command = import_module(f"fermipoker.cli.{module}")
    command.add_arguments(parser)
    try:
        return int(command.run(parser.parse_args(words)))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
