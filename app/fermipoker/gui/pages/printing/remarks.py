"""What the Print page says about the copies, the paper that they take, and the preview."""

from collections.abc import Mapping

from fermipoker.desk.printed_paper import ends_with_its_paper
from fermipoker.paper.documents import (
    WITH_SECRETS,
    Document,
    offered,
    players_to_print_for,
    tables_to_pack,
    tables_to_print_for,
    to_print_again,
)
from fermipoker.paper.order import PrintOrder
from fermipoker.tournament.chips import stack_worth
from fermipoker.tournament.event import Event, Phase
from fermipoker_words.messages import Message, tr

_MANY_SHEETS = 40


def about_copies(event: Event) -> str:
    if event.phase not in (Phase.BEFORE, Phase.PLAY):
        return ""
    if to_print_again(event):
        return tr("Ticked is what it takes to make the paper fit the room again.")
    players, tables = players_to_print_for(event), len(tables_to_print_for(event))
    late = players - players_to_print_for(event, spares=False)
    text = (
        Message(
            "The copies are for {players} at {tables}, with {count} late arrival.",
            "The copies are for {players} at {tables}, with {count} late arrivals.",
        )
        if late
        else Message("The copies are for {players} at {tables}.")
    )(
        players=tr("{count} player", "{count} players", count=players),
        tables=tr("{count} table", "{count} tables", count=tables),
        count=late,
    )
    spare = tr("One more pack is spare.") if len(tables_to_pack(event)) > tables else ""
    short = tr("Without an end time the questions may run out. Play says when to print more.")
    return " ".join(filter(None, (text, spare, short if ends_with_its_paper(event) else "")))


def about_codes(event: Event, *, phones: bool) -> str:
    by_table = event.needs_phones and Document.TABLE_NUMBERS in offered(event)
    if by_table and event.phase is Phase.BEFORE and not phones:
        return tr("Turn on Phones before you print, or the table numbers will have no QR codes.")
    return ""


def about_saving(sheets: Mapping[Document, int]) -> str:
    if (cards := sheets.get(Document.CARDS, 0)) < _MANY_SHEETS:
        return ""
    return tr(
        "The cards take {count} sheets. Question sheets take far fewer, and need no cutting.",
        count=cards,
    )


def about_preview(event: Event, order: PrintOrder, document: Document) -> str:
    if document in WITH_SECRETS and event.settings.host_plays:
        return tr(
            "You are playing, so this shows stand-ins. The real questions will be on the paper."
        )
    if document is Document.TABLE_NUMBERS and not order.table_urls:
        return tr("Turn on Phones first, and each table’s number gets its private QR code.")
    if document is Document.TICKETS and not event.floor.seats:
        return tr("Draw the seats first, and each ticket gets its player’s name.")
    has_values = event.settings.has_real_chips and document in (Document.RULES, Document.CHART)
    if has_values and not stack_worth(event.bank.box):
        return tr(
            "Printing fixes these chip values. If many more may come, set the players expected."
        )
    return ""
