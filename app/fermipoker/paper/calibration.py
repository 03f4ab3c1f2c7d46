"""Each player's calibration report, from the figures that the window shows too."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from heapq import nlargest
from math import inf
from statistics import median

from fermipoker.rules.scoring import decades
from fermipoker.tournament.event import Event
from fermipoker.tournament.names import sort_key
from fermipoker.tournament.records import Guess, by_player
from fermipoker.views.guesses.calibration import Calibration, calibration
from fermipoker.views.guesses.figures import factor_text
from fermipoker.views.guesses.hints import Revision, effect_of_hints, revisions_of
from fermipoker.views.guesses.own import guess_line
from fermipoker.views.secrecy import guesses_by_name
from fermipoker_printables.documents.calibration import (
    CalibrationReports,
    Guesser,
    PrintedGuess,
    Tile,
)
from fermipoker_words.messages import tr
from fermipoker_words.phrases import percent


def calibration_reports(event: Event, most: int) -> CalibrationReports:
    """For the players with the most guesses, in the order of their names."""
    keenest = nlargest(most, _reports(event), key=lambda report: len(report.guesses))
    return CalibrationReports(tuple(sorted(keenest, key=lambda report: sort_key(report.name))))


def _reports(event: Event) -> Iterator[Guesser]:
    """Where players guess twice, the last guess is plotted and the first stands beside it."""
    if not event.estimates.points:
        for player, guesses in by_player(guesses_by_name(event)).items():
            plotted = tuple(_printed(event, guess) for guess in guesses)
            yield Guesser(event.name(player), plotted, _tiles(guesses))
        return
    for player in (each.id for each in event.players):
        if revisions := revisions_of(event, player):
            plotted = tuple(_printed(event, one.last, one) for one in revisions)
            tiles = _tiles([one.last for one in revisions])
            yield Guesser(event.name(player), plotted, tiles, effect_of_hints(revisions))


def _printed(event: Event, guess: Guess, revision: Revision | None = None) -> PrintedGuess:
    line = guess_line(event, guess)
    lines = [(tr("You wrote:"), line.guess_text), (tr("The answer:"), line.answer_text)]
    if revision:
        first = guess_line(event, revision.first).guess_text if revision.first else "–"
        lines[:1] = (tr("First guess:"), first), (tr("After the hints:"), line.guess_text)
        lines.append(("", revision.verdict))
    question = f"{line.title}: {line.question}" if line.question else line.title
    ends = (_off(guess.low, guess), _off(guess.high, guess)) if guess.answer > 0 else None
    return PrintedGuess(question, ends, not line.side, line.verdict, tuple(lines))


def _off(number: Fraction, guess: Guess) -> float:
    """In factors of ten from the answer."""
    return decades(number / guess.answer) if number > 0 else -inf


def _tiles(guesses: Sequence[Guess]) -> tuple[Tile, ...]:
    record, total = calibration(guesses), len(guesses)
    if any(guess.low != guess.high for guess in guesses):
        held = tr(
            "{held} of {count} range", "{held} of {count} ranges", count=total, held=record.held
        )
        basis = tr("high ÷ low, the median of {count}", count=sum(one.low > 0 for one in guesses))
        return (
            (tr("Held the answer"), percent(record.held / total), held),
            (tr("Typical width"), _factor(record.width), basis),
            _lean(record),
        )
    misses = [abs(_off(guess.low, guess)) for guess in guesses if guess.answer > 0]
    close = sum(0 < one.answer / 2 <= one.low <= 2 * one.answer for one in guesses)
    of_all = tr("{number} of {total}", number=close, total=total)
    basis = tr("the median of {count} guess", "the median of {count} guesses", count=len(misses))
    return (
        (tr("Within a factor of 2"), percent(close / total), of_all),
        (tr("Typical miss"), _factor(median(misses) if misses else None), basis),
        _lean(record),
    )


def _factor(logarithm: float | None) -> str:
    return "–" if logarithm is None else f"× {factor_text(logarithm)}"


def _lean(record: Calibration) -> Tile:
    low, high = record.too_low, record.too_high
    if low == high:
        way = tr("Neither", context="guesses leaned")
    elif abs(low - high) == 1:  # which proves no lean
        way = tr("Unclear", context="guesses leaned")
    elif low > high:
        way = tr("Low", context="guesses leaned")
    else:
        way = tr("High", context="guesses leaned")
    title = tr("Leaned", context="whether guesses were mostly too low or too high")
    return title, way, tr("{low} too low, {high} too high", low=low, high=high)
