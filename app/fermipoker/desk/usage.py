"""Tells the question library what each event has used."""

from fermipoker.desk.desk import Desk
from fermipoker.refusal import Refusal
from fermipoker.tournament.event import Event, Phase

SAMPLE = "sample"  # the note in the file of an event whose cards do not count as used


def remember_use(desk: Desk) -> Desk:
    """Keeps the library told of the cards opened. If that fails, `library_fault` says why."""
    recorded = _cards_used(desk.event)

    def record() -> None:
        nonlocal recorded
        event = desk.event
        if _cards_used(event) == recorded:
            return
        recorded, desk.library_fault = _cards_used(event), ""
        from fermipoker.storage.library import Library

        keys = [question.key for question in event.deck.questions[:recorded]]
        try:
            Library().record_use(desk.file.event_id, event.settings.title, keys, event.clock.now)
        except Refusal as refusal:
            desk.library_fault = str(refusal)

    if SAMPLE not in desk.file.notes:
        desk.subscribe(record)
    return desk


def _cards_used(event: Event) -> int:
    """Paper cards are opened without the program's knowing, so in the end they all count."""
    deck = event.deck
    return max(deck.furthest, deck.printed_cards if event.phase is Phase.FINISHED else 0)
