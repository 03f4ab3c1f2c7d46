"""`fermipoker demo`: opens the window on a sample event in mid-play."""

from argparse import ArgumentParser, Namespace

from fermipoker.cli.window import open_window


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    return open_window(demo=True)
