"""What a player's calibration report makes of their guesses."""

from fractions import Fraction

import pytest

from fermipoker.desk.commands.exits import MarkOut
from fermipoker.paper.calibration import calibration_reports
from fermipoker.tournament.records import Guess
from support.events import ids, start
from support.guesses import KeepGuesses
from support.kits import printed, words_on


@pytest.fixture
def report(desk):
    def report(*guesses):
        start(desk, ["Ada", "Ben"])
        ada, ben = ids(desk, "Ada", "Ben")
        for scale, guess in enumerate(guesses, 1):  # the same answer would be the same showdown
            desk.do(KeepGuesses((Guess(ada, *(Fraction(scale * n) for n in guess)),)))
        desk.do(MarkOut((ben,)))
        return words_on(*printed(calibration_reports(desk.event, 2)))

    return report


def test_calibration_counts_hits_width_and_lean(report):
    words = report((50, 100, 100), (10, 40, 100), (1, 8, 100), (0, 5, 100))
    assert "From 4 guesses" in words and "Ben" not in words
    assert "25% 1 of 4 ranges" in words
    assert "× 4 high ÷ low, the median of 3" in words
    assert "Leaned Low 3 too low, 0 too high" in words


def test_calibration_of_single_numbers_gives_the_typical_miss(report):
    words = report((200, 200, 100), (1000, 1000, 100), (3000, 3000, 100))
    assert "33% 1 of 3" in words and "Typical miss × 10" in words and "Leaned High" in words


def test_calibration_copes_with_zero_negative_and_enormous_numbers(report):
    words = report((-5, 5, 0), (-9, -1, -20), (1, 10**40, 7))
    assert "2 of 3 ranges" in words and "over a million" in words
    assert words.count("no ratio to this answer") == 2
