"""The library's rows: a question each, or, for a host who is playing, a face-down pile each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from fermipoker.desk.catalogue import CatalogueEntry
from fermipoker.gui.pages.questions.preview import day_of
from fermipoker.tournament.names import searchable
from fermipoker.tournament.question import DIFFICULTIES, HOST
from fermipoker_words.messages import Message, figure

LEVELS = {
    "easy": Message("Easy", context="difficulty"),
    "medium": Message("Medium", context="difficulty"),
    "hard": Message("Hard", context="difficulty"),
}
THEME_WIDTH = 230  # pixels, for the longest built-in theme in any language
NO_THEME = Message("No theme")
ORIGINS: dict[bool | None, Message] = {
    None: Message("Mine and built-in"),
    True: Message("My own"),
    False: Message("Built-in"),
}
QUESTION_COLUMNS = {
    Message("Question"): 0,
    Message("Theme"): THEME_WIDTH,
    Message("Difficulty"): 80,
    Message("From", context="whose questions"): 90,
    Message("Last used"): 105,
}
PILE_COLUMNS = {
    Message("Theme"): 0,
    Message("From", context="whose questions"): 85,
    Message("Questions"): 90,
    Message("Unused"): 80,
} | dict.fromkeys(LEVELS.values(), 80)


def question_row(entry: CatalogueEntry) -> tuple[str, ...]:
    question = entry.question
    return (
        one_line(question.text),
        question.shown_theme,
        difficulty_name(question.difficulty),
        ORIGINS[entry.own](),
        day_of(entry.uses[0]) if entry.uses else "",
    )


def piles(entries: Iterable[CatalogueEntry]) -> list[list[CatalogueEntry]]:
    """What the host wrote lies face up, one by one. Then a pile a theme, the user's own first."""
    found: defaultdict[tuple[bool, str, str], list[CatalogueEntry]] = defaultdict(list)
    written = []
    for entry in entries:
        theme = entry.question.shown_theme
        if entry.question.author == HOST:
            written.append([entry])
        else:
            found[not entry.own, searchable(theme), theme].append(entry)
    return written + [found[key] for key in sorted(found)]


def pile_row(pile: Sequence[CatalogueEntry]) -> tuple[str, ...]:
    levels = Counter(entry.question.difficulty for entry in pile)
    unused = sum(not entry.uses for entry in pile)
    counts = (len(pile), unused, *(levels[level] for level in DIFFICULTIES))
    first = pile[0].question
    name = one_line(first.text) if first.author == HOST else first.shown_theme or NO_THEME()
    return (name, ORIGINS[pile[0].own](), *map(figure, counts))


def difficulty_name(level: str) -> str:
    return str(LEVELS.get(level, ""))


def one_line(text: str) -> str:
    return " ".join(text.split())
