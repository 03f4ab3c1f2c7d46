"""The pages on the rail."""

from typing import NamedTuple


class Step(NamedTuple):
    title: str
    picture: str
    page: str  # a View in gui/KEY/page.py, imported when it is first opened


EVENING = {
    "players": Step("Players", "players", "PlayersPage"),
    "chips": Step("Chips and antes", "chips", "ChipsPage"),
    "questions": Step("Questions", "question", "QuestionsPage"),
    "printing": Step("Print", "print", "PrintPage"),
    "play": Step("Play", "play", "PlayPage"),
    "results": Step("Results", "results", "ResultsPage"),
}
EXTRAS = {
    "screen": Step("Big screen", "screen", "ScreenPage"),
    "phones": Step("Phones", "phone", "PhonesPage"),
    "settings": Step("Settings", "settings", "SettingsPage"),
}
STEPS = EVENING | EXTRAS
