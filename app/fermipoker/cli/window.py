"""`fermipoker [EVENT.fermi]`: opens the window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fermipoker.cli.display_check import watch_the_start


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "event", nargs="?", type=Path, metavar="EVENT.fermi", help="an event to open"
    )


def run(arguments: Namespace) -> int:
    from fermipoker.gui.application import launch

    watch_the_start()
    return launch(arguments.event)
