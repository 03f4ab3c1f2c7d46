"""Counts a kit's sheets and makes its PDF, on any thread. ReportLab is loaded only then."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fermipoker.refusal import Refusal
from fermipoker_printables.content import Card
from fermipoker_printables.errors import PrintError
from fermipoker_printables.kit import Kit


def sheets_of(kit: Kit) -> int:
    from fermipoker_printables.render import count

    with _refusing():
        return sum(each.sheets for each in count(kit))


def pdf_of(
    kit: Kit,
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> bytes:
    from fermipoker_printables.render import render

    with _refusing():
        return render(kit, progress, cancelled)


def unprintable(card: Card) -> list[str]:
    from fermipoker_printables.documents.decks import card_problems

    return card_problems(card)


def protect(sources: Iterable[Path], output: Path) -> None:
    """Refuses to put a PDF in the place of an event or of a file that it is made from."""
    try:
        is_a_source = any(output.samefile(source) for source in sources)
    except OSError:
        is_a_source = False
    if is_a_source or output.suffix.lower() == ".fermi":
        raise Refusal(f"“{output.name}” is no place for a PDF: give a name that ends in .pdf.")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except PrintError as error:
        raise Refusal(*str(error).splitlines()) from None
