"""Tells the question library what each event has used."""

from collections.abc import Callable
from itertools import chain
from operator import call

from msgspec import Struct

from fermipoker.desk.desk import Desk
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.log.history import History
from fermipoker.tournament.log.versions import starts
from fermipoker.tournament.play.cards_played import cards_read, untold
from fermipoker.tournament.question import Question
from fermipoker.tournament.title import title_of

SAMPLE = "sample"  # the note in the file of an event whose cards do not count as used
Scheduler = Callable[[Callable[[], None]], object]


def remember_use(desk: Desk, schedule: Scheduler = call) -> Desk:
    """Keeps the library told of the cards opened. If that fails, `library_fault` says why.

    `schedule` runs the first telling, which a window puts off until it is up.
    """
    cards, practice = 0, None

    def record() -> None:
        nonlocal cards, practice
        event, before = desk.event, (cards, practice)
        cards = sum(_cards_used(event)) + len(event.ending.questions_used)
        practice = _practice_used(event)
        if (cards, practice) == before:
            return
        desk.library_fault = ""
        try:
            used = use_of(event, desk.history)
            tell_library((desk.file.event_id, title_of(event.settings), used))
        except Refusal as refusal:
            desk.library_fault = str(refusal)

    if SAMPLE not in desk.file.notes:
        schedule(record)  # the event may have been played on another laptop
        desk.subscribe(record)
    return desk


class Used(Struct, frozen=True):
    cards: tuple[Question, ...]
    practice: Question | None
    at: float
    started: float | None  # which tells apart the evenings played from copies of one file


def use_of(event: Event, history: History) -> Used:
    played = (event.decks[deck].questions[:last] for deck, last in enumerate(_cards_used(event)))
    cards = (*chain.from_iterable(played), *event.ending.questions_used)
    started = max(starts(history.entries), default=None)
    return Used(cards, _practice_used(event), history.entries[-1].at, started)


def tell_library(*events: tuple[str, str, Used]) -> None:
    """Takes each event's id, title and use. A whole season costs one commit."""
    from fermipoker.exchange.pack import record_key
    from fermipoker.storage.library import Library

    with (library := Library()).transaction():
        for event_id, title, used in events:
            evening = event_id if used.started is None else f"{event_id}@{used.started!r}"
            library.record_use(evening, title, map(record_key, used.cards), used.at)
            if used.practice:
                library.record_practice(record_key(used.practice), used.at)


def _cards_used(event: Event) -> list[int]:
    """How many cards of each deck were used. For paper, a guess until the host has said."""
    likely = untold(event)
    return [likely.get(deck, last) for deck, last in enumerate(cards_read(event))]


def _practice_used(event: Event) -> Question | None:
    """On paper it is played without a word to the program, some time before the start."""
    deck = event.deck
    on_paper = deck.printed and event.phase is not Phase.BEFORE
    return deck.practice if deck.practising or on_paper else None
