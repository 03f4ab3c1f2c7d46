"""What each document is called, and what its copies are counted in."""

from collections.abc import Collection

from fermipoker.paper.documents import Document
from fermipoker_words.active import word_locale
from fermipoker_words.messages import Message, tr

AFTERWARDS = Message("Afterwards")
GROUPS = {
    Message("For the tables"): {
        Document.QUESTION_SHEETS: Message("Question sheets"),
        Document.CARDS: Message("Question cards"),
        Document.RULES: Message("Rule sheet"),
        Document.ROUND_SLIPS: Message("Points slips"),
        Document.TABLE_NUMBERS: Message("Table numbers"),
        Document.MARKERS: Message("First-to-act markers"),
        Document.GUESS_SHEETS: Message("Guess sheets"),
        Document.GUESS_ALONG: Message("Guess-along sheets"),
        Document.MIRROR_CARDS: Message("Mirror cards"),
    },
    Message("For the host"): {
        Document.CHECKLIST: Message("Checklist"),
        Document.SCRIPT: Message("Script to read aloud"),
        Document.ANSWER_KEY: Message("Answer key"),
    },
    Message("For the room"): {
        Document.ANNOUNCEMENT: Message("Announcement"),
        Document.CHART: Message("Chip and ante chart"),
        Document.SEATS_BY_NAME: Message("Seats by name"),
        Document.SEATS_BY_TABLE: Message("Seats by table"),
        Document.TICKETS: Message("Seat tickets"),
    },
    Message("More questions"): {
        Document.QUESTION_SLIPS: Message("Slips for players’ questions"),
        Document.CASUAL_SHEETS: Message("Casual table’s sheets"),
        Document.CASUAL_CARDS: Message("Casual table’s deck"),
        Document.BLANK_CARDS: Message("Blank cards"),
    },
    AFTERWARDS: {
        Document.RESULTS: Message("Results"),
        Document.CERTIFICATES: Message("Certificates"),
        Document.CALIBRATION: Message("Calibration reports"),
        Document.LESSON: Message("For the next lesson"),
    },
}
LISTED = {document: title for group in GROUPS.values() for document, title in group.items()}
TITLES = LISTED | {Document.ALIGNMENT: Message("Alignment page")}

_TABLES = Message("table", "tables", context="after a number")
_DECKS = Message("deck", "decks", context="after a number")
_PLAYERS = Message("player", "players", context="after a number")
_UNITS = {
    Document.QUESTION_SHEETS: _TABLES,
    Document.QUESTION_SLIPS: Message("slip", "slips", context="after a number"),
    Document.ROUND_SLIPS: _TABLES,
    Document.CARDS: _DECKS,
    Document.CASUAL_CARDS: _DECKS,
    Document.TABLE_NUMBERS: _TABLES,
    Document.MARKERS: Message("marker", "markers", context="after a number"),
    Document.GUESS_SHEETS: _PLAYERS,
    Document.MIRROR_CARDS: Message("card", "cards", context="after a number"),
    Document.TICKETS: Message("set", "sets", context="after a number"),
    Document.BLANK_CARDS: Message("question", "questions", context="after a number"),
    Document.CERTIFICATES: _PLAYERS,
    Document.CALIBRATION: _PLAYERS,
}


def unit(document: Document, copies: int) -> str:
    return _UNITS.get(document, Message("copy", "copies", context="after a number"))(count=copies)


def file_name(documents: Collection[Document]) -> str:
    first, *more = documents
    if not more:
        return TITLES[first]().lower() if word_locale().language == "en" else TITLES[first]()
    if set(documents) <= GROUPS[AFTERWARDS].keys():
        return (
            tr("results and certificates", context="file name")
            if Document.CERTIFICATES in documents
            else tr("results", context="file name")
        )
    return tr("print kit", context="file name")
