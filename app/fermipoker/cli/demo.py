"""`fermipoker demo`: opens the window on a sample event in mid-play."""

from argparse import ArgumentParser, Namespace

from fermipoker.cli.display_check import watch_the_start


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    from fermipoker.gui.application import launch

    watch_the_start()
    return launch(demo=True)
