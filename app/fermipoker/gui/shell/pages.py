"""The pages on the rail."""

from typing import NamedTuple

from fermipoker.tournament.choices import Format
from fermipoker_words.messages import Message


class PageInfo(NamedTuple):
    title: Message
    picture: str
    page: str  # a LiveWidget in gui/pages/KEY/page.py, imported when it is first opened


EVENING = {
    "players": PageInfo(Message("Players"), "players", "PlayersPage"),
    "chips": PageInfo(Message("Chips and antes"), "chips", "ChipsPage"),
    "questions": PageInfo(Message("Questions"), "question", "QuestionsPage"),
    "printing": PageInfo(Message("Print", context="page"), "print", "PrintPage"),
    "play": PageInfo(Message("Play", context="page"), "play", "PlayPage"),
    "results": PageInfo(Message("Results"), "results", "ResultsPage"),
}
EXTRAS = {
    "screen_control": PageInfo(Message("Big screen"), "screen", "ScreenPage"),
    "phones": PageInfo(Message("Phones"), "phone", "PhonesPage"),
    "settings": PageInfo(Message("Settings"), "settings", "SettingsPage"),
}
PAGES = EVENING | EXTRAS


class Layout(NamedTuple):
    """What the window has in one format."""

    play: tuple[str, str] = ("play", "PlayPage")  # that page's folder and class
    first_page: str = "players"  # before the start
    guide: str = "guide"  # in the help
    lacks: tuple[str, ...] = ()  # keys of pages, and of entries in the menus


_LESSON = Layout(("estimates", "EstimatesPage"), "play", "lesson", lacks=("chips", "judge"))


def layout_of(kind: Format) -> Layout:
    return Layout() if kind.has_chips else _LESSON
