"""The parts that the public page, the tables' and the players' have in common."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from fermipoker.rules.numbers.spelling import keypad
from fermipoker.tournament.deck import PRACTICE, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.base import TableCount
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.results.standings import places, winners
from fermipoker.tournament.title import title_of
from fermipoker.views.announcements import announced_estimator
from fermipoker.views.card import CardView, what_to_do
from fermipoker.views.clock import break_left, is_paused
from fermipoker.views.estimates_words import progress
from fermipoker.views.names import Names
from fermipoker.views.results import HELD, place_text
from fermipoker.views.round_progress import last_question_is_called, round_title
from fermipoker.views.secrecy import known_standings, results_are_held
from fermipoker.views.stakes import next_stake, stake_if_any
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed


class Part(Struct, rename="camel"):
    """A page's view or a part of one. It leaves as JSON, with its names in camel case."""


class NamedPlayer(Part):
    id: int
    name: str


class ClockPart(Part):
    title: str
    locale: str
    phase: Phase
    status: str
    stake_title: str
    stake: str
    next_stake: str | None
    ends: float | None  # a running clock is given as an instant, so that it is sent only once
    left: float | None  # the seconds on a clock that stands still
    notice: str


class CardPart(Part, omit_defaults=True):
    """What has not been revealed is left out."""

    number: int
    title: str
    step: Step
    stake: str | None = None
    due: float | None = None
    instruction: str = ""
    cue: str = ""
    text: str = ""
    unit: str = ""
    keypad: tuple[str, ...] = ()
    hints: tuple[str, ...] | None = None
    answer_text: str = ""
    source: str = ""
    working: tuple[str, ...] | None = None


class RoomFacts:
    """What takes a walk through all players, worked out once for every page that needs it."""

    def __init__(self, event: Event) -> None:
        self._event, self.locale = event, event.settings.locale

    @cached_property
    def names(self) -> Names:
        return self._event.public_names()

    def name(self, player: int) -> str:
        """An undo can remove somebody whom a table's hands and reports still name."""
        return self.names.get(player) or self._event.name(player)

    @cached_property
    def counts(self) -> dict[int, TableCount]:
        return {count.table: count for count in format_of(self._event).counts(self._event)}

    @cached_property
    def places(self) -> dict[int, str]:
        """In words, as far as the room may know them."""
        return {row.player.id: place_text(row) for row in known_standings(self._event)}

    @cached_property
    def all_places(self) -> dict[int, int]:
        """Each is for its owner's page alone, as are `points`."""
        return places(self._event)

    @cached_property
    def points(self) -> dict[int, int]:
        """Empty until anybody has any, and while some are being counted or stand on a slip."""
        event = self._event
        unknown = event.phase is Phase.COUNT or any(one.on_slip for one in event.scores.values())
        points = (
            None
            if unknown and event.phase is not Phase.FINISHED
            else format_of(event).points(event)
        )
        return points if points and any(points.values()) else {}

    @cached_property
    def held(self) -> bool:
        return results_are_held(self._event)

    @cached_property
    def estimator(self) -> str:
        return f"{best.headline}." if (best := announced_estimator(self._event)) else ""

    @cached_property
    def result(self) -> str:
        if self.held:
            return HELD()
        best = [self.names[player] for player in winners(self._event)]
        return tr("{names} wins", "{names} win", count=len(best), names=listed(best, most=4))


def named_players(players: Iterable[int], facts: RoomFacts) -> list[NamedPlayer]:
    return [NamedPlayer(player, facts.name(player)) for player in players]


def clock_part(event: Event, facts: RoomFacts) -> ClockPart:
    clock, now, coming = event.clock, stake_if_any(event), next_stake(event)
    left, ends = event.position.seconds_left, clock.break_ends
    if (round_left := _round_left(event)) is not None:
        left = round_left
    last = last_question_is_called(event)
    if event.phase in (Phase.COUNT, Phase.FINISHED) or (last and break_left(event) is None):
        left = None
    if clock.running and left:
        ends = clock.now + left
    ending = tr("This is the last question.")
    if event.settings.real_chips:
        ending = tr("Last question: finish it, then count your chips.")
    return ClockPart(
        title=title_of(event.settings),
        locale=str(event.settings.locale),
        phase=event.phase,
        status=_status(event, facts),
        stake_title=now.title if now else "",
        stake=now.amount if now else "",
        next_stake=coming.amount if coming else None,
        ends=ends and round(ends, 2),
        left=None if ends else left,
        notice=ending if last else facts.estimator,
    )


def card_part(event: Event, card: CardView, *, with_working: bool = False) -> CardPart:
    """The one place where a card's text leaves for a browser."""
    return CardPart(
        card.number,
        card.title,
        card.step,
        stake=card.stake.amount if card.stake and card.number != PRACTICE else None,
        due=card.guesses_due,
        instruction=what_to_do(event, card) if card.step is Step.ANTES else "",
        cue=card.cue,
        text=card.text,
        unit=card.unit,
        keypad=keypad(event.settings.locale) if card.text and event.settings.seals_guesses else (),
        hints=card.hints or None,
        answer_text=card.answer,
        source=card.credit,
        working=card.working if with_working and card.working else None,
    )


def _status(event: Event, facts: RoomFacts) -> str:
    if event.phase is Phase.BEFORE:
        return tr("Not started")
    if event.phase is Phase.COUNT:
        is_final = format_of(event).is_last_round(event)
        return tr("Final count") if is_final else tr("Count", context="noun: of the chips")
    if event.phase is Phase.FINISHED:
        return facts.result
    if break_left(event) is not None:
        return tr("Break")
    if is_paused(event):
        return tr("Paused")
    if not stake_if_any(event):
        return progress(event)
    title, level = round_title(event), event.position.index + 1
    if not title or event.position.seconds_left is None or _round_left(event) is not None:
        return title or tr("Level {number}", number=level)
    # The time beside it is the level's.
    return tr("{round}, level {number}", round=title, number=level)


def _round_left(event: Event) -> float | None:
    """The seconds left of a round that has a limit, unless a break is counting down."""
    rules = format_of(event)
    limit = rules.round_limit(event.settings)
    if limit is None or rules.is_last_round(event) or break_left(event) is not None:
        return None
    return max(0.0, 60 * limit - event.clock.second)
