"""The documents for after the event: results, certificates, calibration and the next lesson."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from heapq import nlargest

from fermipoker.paper.documents import cards_played
from fermipoker.rules.numbers.spelling import with_unit
from fermipoker.rules.scoring import scoring_rule
from fermipoker.tournament.deck import Card, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.names import sort_key
from fermipoker.tournament.question import Question
from fermipoker.tournament.records import by_player
from fermipoker.tournament.results import standings
from fermipoker.views.audience import THE_ORGANIZER
from fermipoker.views.card import card_view
from fermipoker.views.decks import title_with_deck
from fermipoker.views.guesses.calibration import (
    EVERYBODY,
    Calibration,
    best_estimator,
    calibration_by_group,
)
from fermipoker.views.guesses.figures import points_text
from fermipoker.views.guesses.hints import Revision, before_and_after, effect_of_hints, revisions_of
from fermipoker.views.guesses.own import GuessLine, guess_line
from fermipoker.views.guesses.plot import plot_of
from fermipoker.views.guesses.spread import spread_of
from fermipoker.views.names import names_for
from fermipoker.views.results import (
    GROUP_RULE,
    PODIUM_PLACES,
    ending_text,
    group_rows,
    result_notes,
)
from fermipoker.views.secrecy import guesses_by_name
from fermipoker_printables.documents.calibration import CalibrationReports, Guesser, PrintedGuess
from fermipoker_printables.documents.lesson import Lesson, LessonQuestion, Ranges
from fermipoker_printables.documents.results import Certificates, PrintedStanding, Results
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import percent

_WORKSHEET_QUESTIONS = 2
_ON_GROUPS = Message(
    "Guesses at one question miss together, so a small gap between groups proves little."
)


def results_sheet(event: Event) -> Results:
    notes = result_notes(event, names_for(event, THE_ORGANIZER))
    return Results(_standings(event), tuple(group_rows(event)), GROUP_RULE(), tuple(notes))


def certificates(event: Event, first: int) -> Certificates:
    best = best_estimator(event)
    names = tuple(event.players[player].name for player in best.players) if best else ()
    return Certificates(_standings(event, numbered=False), first, names[:PODIUM_PLACES])


def calibration_reports(event: Event, most: int) -> CalibrationReports:
    """For the players with the most guesses, in the order of their names."""
    reports = _reports_with_hints(event) if event.estimates.points else _reports(event)
    keenest = nlargest(most, reports, key=lambda report: len(report.guesses))
    return CalibrationReports(tuple(sorted(keenest, key=lambda report: sort_key(report.name))))


def lesson(event: Event, casual: Sequence[Question]) -> Lesson:
    groups = calibration_by_group(event)
    rows = tuple(_group_row(name, record) for name, record in groups.items())
    notes = []
    if groups:
        if event.estimates.points:
            notes.append(tr("The first guess and the last both count, so a kept one counts twice."))
        notes += [scoring_rule(), _ON_GROUPS() if len(groups) > 1 else groups[EVERYBODY()].caution]
    questions = tuple(_question(event, card) for card in cards_played(event))
    return Lesson(questions + _for_worksheet(event, casual), rows, tuple(filter(None, notes)))


def _standings(event: Event, *, numbered: bool = True) -> tuple[PrintedStanding, ...]:
    """Unless `numbered`, namesakes are told apart by their group or not at all."""
    found = []
    for each in standings.standings(event):
        chips = standings.final_chips(event, each.player)
        note = ending_text(event, each) if chips is None else ""
        name, plain = event.name(each.player.id), each.player.name
        if not numbered and name != f"{plain} ({each.player.group})":
            name = plain
        found.append(PrintedStanding(name, each.place, chips, note, each.table))
    return tuple(found)


def _reports(event: Event) -> Iterator[Guesser]:
    for player, guesses in by_player(guesses_by_name(event)).items():
        yield Guesser(event.name(player), tuple(_printed(guess_line(event, g)) for g in guesses))


def _reports_with_hints(event: Event) -> Iterator[Guesser]:
    """Each last guess is plotted, with the first one and what came of the change beside it."""
    for player in event.players:
        if revisions := revisions_of(event, player.id):
            guesses = tuple(_revised(event, revision) for revision in revisions)
            yield Guesser(event.name(player.id), guesses, effect_of_hints(revisions))


def _revised(event: Event, revision: Revision) -> PrintedGuess:
    last = guess_line(event, revision.last)
    first = guess_line(event, revision.first).guess_text if revision.first else "–"
    lines = (
        (tr("First guess:"), first),
        (tr("After the hints:"), last.guess_text),
        (tr("The answer:"), last.answer_text),
        ("", revision.verdict),
    )
    return replace(_printed(last), lines=lines)


def _printed(line: GuessLine) -> PrintedGuess:
    guess, question = line.guess, f"{line.title}: {line.question}" if line.question else line.title
    lines = ((tr("You wrote:"), line.guess_text), (tr("The answer:"), line.answer_text))
    return PrintedGuess(question, guess.low, guess.high, guess.answer, lines)


def _for_worksheet(event: Event, casual: Sequence[Question]) -> tuple[LessonQuestion, ...]:
    """The casual table's last easy questions, which few reach and no scored deck will need."""
    best_last = sorted(casual, key=lambda one: (one.difficulty == "easy", len(one.working) > 2))
    return tuple(
        LessonQuestion(
            tr("Worksheet question {number}", number=number),
            question.text,
            question.hints,
            with_unit(question.answer, question.unit, event.settings.locale),
            question.credit,
            question.working,
            on_worksheet=True,
        )
        for number, question in enumerate(best_last[-_WORKSHEET_QUESTIONS:], 1)
    )


def _group_row(name: str, record: Calibration) -> tuple[str, ...]:
    shares = (record.held, record.too_low, record.too_high)
    percents = (percent(count / record.guesses) for count in shares)
    return name, figure(record.guesses), *percents, points_text(record.points)


def _question(event: Event, card: Card) -> LessonQuestion:
    view, spread = card_view(event, card, Step.ANSWER), spread_of(event, card)
    ranges, after, findings = None, None, ""
    if both := before_and_after(event, card):
        spreads = both.before, both.after
        ranges, after = (Ranges(*astuple(plot_of(one, *spreads))) for one in spreads)
        findings = f"{both.verdict} {both.after.held_text} {both.after.verdict}"
    elif spread and spread.ranges:
        ranges = Ranges(*astuple(plot_of(spread)))
        findings = f"{spread.held_text} {spread.verdict}".strip()
    title = title_with_deck(event, card)
    return LessonQuestion(
        title,
        view.text,
        view.hints,
        view.answer,
        view.credit,
        view.working,
        ranges,
        findings,
        after_hints=after,
    )
