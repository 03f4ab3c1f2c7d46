"""Counts what a kit takes and makes its PDF, on any thread. ReportLab is loaded only then."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path

from msgspec import Struct

from fermipoker.refusal import Refusal
from fermipoker_printables.content import Card
from fermipoker_printables.errors import PrintError
from fermipoker_printables.kit import Kit
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import quoted

# Assumed: a home printer's ten pages a minute, and scissors.
_SECONDS_A_PAGE, _SECONDS_A_CUT, _SECONDS_A_FOLD, _SECONDS_TO_SORT = 6, 6, 10, 60
_NAMES_SHOWN = 6


class Effort(Struct, frozen=True):
    """What a kit takes, to be said before it is printed."""

    sheets_by_title: Counter[Message]
    cuts: int
    folds: int
    minutes: int
    unprintable: tuple[str, ...]  # names and titles that come out with something missing

    @property
    def sheets(self) -> int:
        return self.sheets_by_title.total()

    @property
    def handwork(self) -> str:
        cuts = (
            tr("{count} cut", "{count} cuts", context="of paper", count=self.cuts)
            if self.cuts
            else tr("no cuts", context="of paper")
        )
        folds = (
            tr("{count} fold", "{count} folds", context="of paper", count=self.folds)
            if self.folds
            else tr("no folds", context="of paper")
        )
        return ", ".join(
            (cuts, folds, tr("about {count} minute", "about {count} minutes", count=self.minutes))
        )

    @property
    def caution(self) -> str:
        if not self.unprintable:
            return ""
        names = quoted(map(_shown, self.unprintable), most=_NAMES_SHOWN)
        return tr(
            "No font here can print all of {names}. Symbols are left out, and letters leave a "
            "gap to fill in by hand.",
            names=names,
        )


def effort_of(kit: Kit) -> Effort:
    from fermipoker_printables.legible import legible
    from fermipoker_printables.render import count

    with _refusing():
        printable, changed = legible(kit)
        counts = count(printable)
    cuts, folds = sum(each.cuts for each in counts), sum(each.folds for each in counts)
    seconds = _SECONDS_A_PAGE * sum(each.pages for each in counts) + _SECONDS_TO_SORT
    seconds += _SECONDS_A_CUT * cuts + _SECONDS_A_FOLD * folds
    sheets = sum((Counter({each.title: each.sheets}) for each in counts), Counter[Message]())
    return Effort(sheets, cuts, folds, ceil(seconds / 60), tuple(changed))


def pdf_of(
    kit: Kit,
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> bytes:
    from fermipoker_printables.legible import legible
    from fermipoker_printables.render import render

    with _refusing():
        return render(legible(kit)[0], progress, cancelled)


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
        raise Refusal(
            tr("“{name}” is no place for a PDF: give a name that ends in .pdf.", name=output.name)
        )


def _shown(name: str) -> str:
    return "".join(character if character.isprintable() else "�" for character in name[:60])


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except PrintError as error:
        raise Refusal(*str(error).splitlines()) from None
