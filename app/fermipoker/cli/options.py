"""What several commands share: `--locale`, `--encoding`, and the printing of notes and tables."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Sequence

from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.locales import read_locale
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import tr


def add_locale(parser: ArgumentParser, default: Locale | None = ENGLISH) -> None:
    """A command that has an event gives no default, and falls back on the event's."""
    parser.add_argument(
        "--locale", type=_locale, default=default, help="a language and region, as in de-DE or fr"
    )


def _locale(tag: str) -> Locale:
    try:
        return read_locale(tag)
    except Refusal as refusal:
        raise ArgumentTypeError(str(refusal)) from None


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", type=_encoding, default="", help="of a file that isn't Unicode, as in cp1250"
    )


def print_notes(notes: Sequence[str]) -> None:
    from fermipoker.exchange.reading import NOT_UNICODE  # which `read` need not wait for

    for note in notes:
        print(note, file=sys.stderr)
    if NOT_UNICODE() in notes:
        print(tr("Name it with --encoding, as in --encoding cp1250."), file=sys.stderr)


def aligned(rows: Iterable[Sequence[str]], left: int) -> str:
    """The rows as a table, whose columns after the `left` ones are aligned to the right."""
    columns = []
    for place, cells in enumerate(zip(*rows, strict=True)):
        width = max(map(len, cells))
        columns.append([cell.ljust(width) if place < left else cell.rjust(width) for cell in cells])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def _encoding(name: str) -> str:
    try:
        b"a".decode(name or "ascii", "replace")
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"“{name}” is not a known encoding") from None
    return name
