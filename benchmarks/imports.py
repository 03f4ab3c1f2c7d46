"""How fast the largest sign-up lists and question files are read."""

from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import load_workbook

from fermipoker import limits
from fermipoker.exchange.question_drafts import FIELDS
from fermipoker.exchange.question_export import write_questions
from fermipoker.exchange.question_import import read_questions
from fermipoker.exchange.reading import table_from_bytes
from fermipoker.exchange.roster import read_roster, sign_up_table
from fermipoker.exchange.writing import write_table
from fermipoker.tournament.question import Question
from figures import Figure, median_seconds


def measure() -> list[Figure]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        return [
            _growth("players", limits.PLAYERS, _roster_seconds, folder / "players.csv"),
            _growth("questions", limits.QUESTIONS, _question_seconds, folder / "questions.csv"),
            _numbers(folder / "questions.csv"),
            _workbook(folder / "players.xlsx"),
        ]


def _growth(things: str, count: int, seconds: Callable[[Path, int], float], path: Path) -> Figure:
    whole, tenth = seconds(path, count), seconds(path, count // 10)
    return Figure(f"importing {count:,} {things}", whole, "a tenth as many", tenth, "s", at_most=13)


def _workbook(path: Path) -> Figure:
    _write_players(path, limits.PLAYERS)
    ours = median_seconds(lambda: table_from_bytes(path.read_bytes()), 3)
    theirs = median_seconds(lambda: list(load_workbook(path).worksheets[0].values), 3)
    work = f"reading a workbook of {limits.PLAYERS:,} rows"
    return Figure(work, ours, "openpyxl", theirs, "s", at_most=1.5)


def _numbers(path: Path) -> Figure:
    """Hints that are full of numbers, and answers with marks, scales and units."""
    spellings = ("{:,}.5", "{} million", "{:,} km", "${}bn", "about {}")
    questions = [(f"How many of kind {n}?", n + 1_000) for n in range(4_900)]
    rows = []
    for text, n in questions:
        hint = ", or ".join(f"{n * step:,}.25 million in {1900 + step}" for step in range(2, 22))
        rows.append((text, hint, f"Not {hint}", spellings[n % 5].format(n)))
    write_table(path, FIELDS[:4], rows)
    full = median_seconds(lambda: read_questions(path), 3)
    plain = _question_seconds(path, len(rows))
    return Figure("importing 4,900 questions full of numbers", full, "plain ones", plain, "s", 8)


def _write_players(path: Path, count: int) -> None:
    rows = [(f"Player {n}", f"p{n}@example.org", "7B", "Yes", 0) for n in range(count)]
    write_table(path, ("Name", "Email", "Class", "RSVP", "Guests"), rows)


def _roster_seconds(path: Path, count: int) -> float:
    _write_players(path, count)
    return median_seconds(lambda: read_roster(sign_up_table(path)), 3)


def _question_seconds(path: Path, count: int) -> float:
    hints = ("There were 1,200 of them in 1990.", "Each weighs about 2.5 kg.")
    questions = (Question(f"How many of kind {n}?", hints, Fraction(n)) for n in range(count))
    write_questions(path, questions)
    return median_seconds(lambda: read_questions(path), 3)
