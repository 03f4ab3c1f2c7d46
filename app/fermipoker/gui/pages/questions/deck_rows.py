"""The deck as rows of text, with no more in them than the organizer may see."""

from fermipoker.desk.catalogue import Catalogue
from fermipoker.gui.pages.questions.library_rows import THEME_WIDTH, difficulty_name, one_line
from fermipoker.gui.pages.questions.preview import FACE_DOWN
from fermipoker.tournament.deck import PRACTICE
from fermipoker.tournament.deck_building import clashes
from fermipoker.tournament.event import Event
from fermipoker.tournament.question import HOST
from fermipoker.views.secrecy import face_up
from fermipoker_words.messages import Message, tr

COLUMNS = {
    Message("Card"): 76,
    Message("Question"): 0,
    Message("Theme"): THEME_WIDTH,
    Message("Difficulty"): 80,
    Message("Note"): 120,
}


def number_of(card: int) -> str:
    return tr("Practice") if card == PRACTICE else str(card)


def deck_rows(event: Event, number: int, catalogue: Catalogue) -> list[tuple[str, ...]]:
    """A row for each card, with the practice question first."""
    deck, visible = event.decks[number], face_up(event, number)
    clash = clashes(deck.questions)

    def note(card: int, key: str) -> str:
        if card == PRACTICE:
            return tr("Not scored")
        if card <= deck.furthest:
            return tr("Opened")
        if author := deck.questions[card - 1].author:
            return tr("By you") if author == HOST else tr("By {name}", name=author)
        if deck.questions[card - 1].sensitive:
            return tr("Sensitive")
        if card in clash:
            return tr("Close to card {card}", card=clash[card])
        return tr("Used before") if key in catalogue.last_used else ""

    return [
        (
            number_of(card),
            one_line(question.text) if card in visible else FACE_DOWN(),
            question.shown_theme,
            difficulty_name(question.difficulty),
            note(card, question.key),
        )
        if question
        else (number_of(card), "", "", "", "")
        for card, question in enumerate((deck.practice, *deck.questions))
    ]
