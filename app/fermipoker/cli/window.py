"""`fermipoker [EVENT.fermi]`: opens the window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("event", nargs="?", type=Path, metavar="EVENT.fermi")


def run(arguments: Namespace) -> int:
    from fermipoker.gui.application import launch

    return launch(arguments.event)
