"""“My evening” on a player's phone. It is asked for, so that no step works out everybody's."""

from statistics import fmean

from fermipoker.rules.numbers.spelling import with_unit
from fermipoker.rules.scoring import scoring_rule
from fermipoker.tournament.deck import ROOM, Card
from fermipoker.tournament.event import Event
from fermipoker.tournament.play.guess_window import table_followed
from fermipoker.tournament.play.room_guesses import two_guesses
from fermipoker.tournament.results.blanks import blanks_of
from fermipoker.views.decks import title_with_deck
from fermipoker.views.guesses.calibration import calibration
from fermipoker.views.guesses.figures import points_text
from fermipoker.views.guesses.hints import effect_of_hints, revision
from fermipoker.views.guesses.own import GuessLine, guess_line, outcome_of
from fermipoker.views.phone.common import Part
from fermipoker.views.secrecy import all_guesses_are_open, guesses_for_phone, is_own_phones
from fermipoker_words.messages import tr

Line = tuple[str, str, str, str, str]  # title, question, guess, answer and outcome


class EveningPart(Part):
    summary: str
    caution: str
    scoring: str
    lines: list[Line]


def evening_part(event: Event, player: int) -> EveningPart:
    return (_with_two_guesses if event.estimates.points else _with_one_guess)(event, player)


def _with_one_guess(event: Event, player: int) -> EveningPart:
    """A blank's points wait for the end, since they tell of a guess that may have been folded."""
    guesses, over = guesses_for_phone(event, player), all_guesses_are_open(event)
    own, record = [guess_line(event, guess) for guess in guesses], calibration(guesses)
    lines = [(one.guess.card, _guessed(one, outcome_of(one.guess))) for one in own]
    table, blanks = table_followed(event, player), blanks_of(event, player)
    for blank in blanks:
        here = blank.card == event.card(table, blank.card.number)
        if over or (here and event.deck_at(table).is_answered(table, blank.card.number)):
            lines.append((blank.card, _blank(event, blank.card, blank.points if over else None)))
    lines.sort(key=lambda line: (line[0] is None, line[0]))
    summary = record.summary
    if over and blanks:
        scores = [one.points for one in own if one.points is not None]
        mean = points_text(fmean(scores + [blank.points for blank in blanks]))
        with_blanks = tr("With what you left blank, your average is {points}.", points=mean)
        summary = f"{summary} {with_blanks}" if own else with_blanks
    return EveningPart(summary, record.caution, scoring_rule(), [line for _, line in lines])


def _with_two_guesses(event: Event, player: int) -> EveningPart:
    """The questions at which this device wrote, each with its last guess, and those left blank."""
    lines, revisions = [], []
    for card, points in event.estimates.points.items():
        both, own = two_guesses(event, card, player), revision(event, card, player)
        if both and own and is_own_phones(event, player, both.last):
            lines.append(_guessed(guess_line(event, own.last), points_text(points.get(player))))
            revisions.append(own)
        elif not both and player in points.keys() - event.authors_of(ROOM, card.number):
            lines.append(_blank(event, card, points[player]))
    summary = effect_of_hints(revisions) or tr("No guess has been answered yet.")
    return EveningPart(summary, "", scoring_rule(), lines)


def _guessed(line: GuessLine, outcome: str) -> Line:
    return line.title, line.question, line.guess_text, line.answer_text, outcome


def _blank(event: Event, card: Card, points: int | None) -> Line:
    question = event.question(card)
    assert question is not None
    answer = with_unit(question.answer, question.unit, event.settings.locale)
    outcome = tr("Left blank")
    if points is not None:
        outcome = tr("Left blank, which scores {points}", points=points_text(points))
    return title_with_deck(event, card), question.text, "", answer, outcome
