"""The documents for after the event: results, certificates and the next lesson."""

from collections.abc import Sequence
from dataclasses import astuple

from fermipoker.paper.documents import cards_played
from fermipoker.rules.numbers.spelling import with_unit
from fermipoker.rules.scoring import scoring_rule
from fermipoker.tournament.deck import Card, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.question import Question
from fermipoker.tournament.results import standings
from fermipoker.views.card import card_view
from fermipoker.views.decks import title_with_deck
from fermipoker.views.guesses.calibration import (
    EVERYBODY,
    Calibration,
    best_estimator,
    calibration_by_group,
)
from fermipoker.views.guesses.figures import points_text
from fermipoker.views.guesses.hints import before_and_after
from fermipoker.views.guesses.plot import plot_of
from fermipoker.views.guesses.spread import spread_of
from fermipoker.views.results import (
    GROUP_RULE,
    PODIUM_PLACES,
    ending_text,
    group_rows,
    result_notes,
)
from fermipoker_printables.documents.lesson import Lesson, LessonQuestion, Ranges
from fermipoker_printables.documents.results import Certificates, PrintedStanding, Results
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import percent

_WORKSHEET_QUESTIONS = 2
_ON_GROUPS = Message(
    "Guesses at one question miss together, so a small gap between groups proves little."
)


def results_sheet(event: Event) -> Results:
    notes = result_notes(event, event.full_names())
    return Results(_standings(event), tuple(group_rows(event)), GROUP_RULE(), tuple(notes))


def certificates(event: Event, first: int) -> Certificates:
    best = best_estimator(event)
    names = tuple(event.players[player].name for player in best.players) if best else ()
    return Certificates(_standings(event, numbered=False), first, names[:PODIUM_PLACES])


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
