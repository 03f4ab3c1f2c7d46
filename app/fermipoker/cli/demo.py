"""`fermipoker demo`: opens the window on a sample event in mid-play."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    from fermipoker.gui.application import launch

    return launch(demo=True)
