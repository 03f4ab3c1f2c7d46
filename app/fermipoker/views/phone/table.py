"""One table's page."""

from collections import ChainMap
from collections.abc import Iterator

from fermipoker.rules.variants import GuessKind
from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.floor import MoveNotice
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Stage
from fermipoker.tournament.play.guess_window import (
    guessing_along,
    may_mirror,
    question_in_play,
    writers_at,
    writing_is_open,
)
from fermipoker.tournament.play.hands import UNDER_WAY, coming_hand, dealt_in
from fermipoker.tournament.play.table_play import Moment, moment_at, spoken_for
from fermipoker.tournament.play.waiting_reports import (
    may_withdraw,
    reported_out,
    status_of,
    still_waiting,
    waiting_reports,
)
from fermipoker.tournament.reports import ReportKind, ReportStatus
from fermipoker.tournament.seating import Opener
from fermipoker.views import reports
from fermipoker.views.audience import a_table
from fermipoker.views.card import card_for, card_view, sits_out
from fermipoker.views.dealt.hand_text import GUESS_ALONG
from fermipoker.views.phone.bets import PageWithBets
from fermipoker.views.phone.bets_guide import bets_guide
from fermipoker.views.phone.common import (
    CardPart,
    ClockPart,
    NamedPlayer,
    Part,
    RoomFacts,
    card_part,
    named_players,
)
from fermipoker.views.phone.count import CountPart, count_part
from fermipoker.views.phone.guide import Guide, Offers, guide_for, stake_of
from fermipoker.views.phone.showdown import VerdictPart, verdict_part
from fermipoker.views.secrecy import has_no_showdown, why_guess_stands
from fermipoker.views.showdown_form import ShowdownForm, recorded_judgement, showdown_form
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

LOOK_BACK = 3  # cards
REPORTS_SHOWN = 3  # and any older one that still waits
_CAME_LATE = Message(
    "{names} came in mid-question, and sits it out.",
    "{names} came in mid-question, and sit it out.",
)


class SeatedPlayer(NamedPlayer):
    seat: int
    plays: bool
    first: bool
    part: str  # as in "pays 25"


class Writer(NamedPlayer):
    written: bool
    mirrors: str | None
    for_chips: bool
    changed: bool
    has_phone: bool
    locked: bool
    may_mirror: list[NamedPlayer]


class TableMove(Part):
    text: str
    seat: tuple[int, int, int]  # player, table and seat, to be sent back once it has been read


class SentReport(Part):
    number: int
    text: str
    doubt: str
    fate: ReportStatus  # as the route spells it
    fate_text: str
    may_withdraw: bool


class TablePage(PageWithBets):
    clock: ClockPart
    table: int
    guide: Guide
    players: list[SeatedPlayer]
    card: CardPart | None
    earlier: list[CardPart]
    showdowns: list[ShowdownForm]
    verdict: VerdictPart | None
    may_be_out: list[NamedPlayer]
    ranks_exits: bool  # which asks what each began the question with
    writers: list[Writer]
    moves: list[TableMove]
    reports: list[SentReport]
    count: CountPart
    calling: bool
    guess: GuessKind


def table_page(
    event: Event, table: int, offers: Offers, clock: ClockPart, facts: RoomFacts
) -> TablePage:
    moment = moment_at(event, table)
    card, earlier = _cards(event, table, moment)
    answered = [one.number for one in (*earlier, card) if one and one.step is Step.ANSWER]
    answered = [number for number in answered if not has_no_showdown(event, table, number)]
    settled = moment.card if moment and moment.stage is Stage.SETTLING else None
    judgement = None if settled is None else recorded_judgement(event, table, settled, facts.name)
    to_judge = (*answered, None) if table in event.floor.tables else answered
    if facts.held or event.keeps_chips(table):
        to_judge = ()
    return TablePage(
        clock=clock,
        table=table,
        guide=_guide(event, table, moment, offers, facts),
        players=[] if facts.held else _players(event, table, moment, facts),
        card=card,
        earlier=earlier,
        showdowns=[showdown_form(event, table, number, facts.name) for number in to_judge],
        verdict=verdict_part(judgement.showdown, judgement.warnings) if judgement else None,
        may_be_out=named_players(_may_be_out(event, table), facts),
        ranks_exits=format_of(event).eliminates,
        writers=_writers(event, table, facts),
        moves=_moves(event, table, facts),
        reports=list(_sent(event, table, facts)),
        count=count_part(event, table, facts),
        calling=any(one.kind is ReportKind.CALL for one in waiting_reports(event, table)),
        guess=event.settings.variants.guess,
    )


def _guide(
    event: Event, table: int, moment: Moment | None, offers: Offers, facts: RoomFacts
) -> Guide:
    lead = bets_guide if event.keeps_chips(table) else guide_for
    guide, card = lead(event, table, moment, offers, facts), card_for(event, a_table(table))
    if card and guide.stage == "writing":
        guide.due = card.guesses_due
    hand = moment.hand if moment else None
    if hand and not hand.first_known and guide.stage in ("antes", "writing"):
        guide.ask_first = tr("Who acts first?")
        if event.settings.floor.opener is Opener.YOUNGEST:
            guide.ask_first = tr("Who is the youngest? They act first.")
    guide.remarks = list(_remarks(event, table, moment, facts)) if moment else []
    guide.remarks += _cards_skipped(event, table, moment)
    return guide


def _remarks(event: Event, table: int, moment: Moment, facts: RoomFacts) -> Iterator[str]:
    if moment.stage not in (None, *UNDER_WAY):
        return
    if sentence := sits_out(event, table, moment.card):
        yield sentence
    broke = event.round.broke
    if along := [facts.name(p) for p in event.floor.players_at(table) if p in broke]:
        yield GUESS_ALONG(names=listed(along), count=len(along))
    if moment.hand is None:
        return
    playing, here = moment.hand.order.players, dealt_in(event, table, moment.card).values()
    if late := [facts.name(player) for player in here if player not in playing]:
        yield _CAME_LATE(names=listed(late), count=len(late))
    seats = ChainMap(event.floor.waiting, event.floor.seats)
    if moved := [facts.name(p) for p in playing if p in seats and seats[p].table != table]:
        yield tr(
            "This question is played to its end with {names}, before they move.",
            names=listed(moved),
        )


def _cards(
    event: Event, table: int, moment: Moment | None
) -> tuple[CardPart | None, list[CardPart]]:
    """The card in play and earlier ones. A working waits until its question is over here."""
    if table not in event.floor.tables and moment is None:
        return None, []
    deck, card = event.deck_at(table), card_for(event, a_table(table))
    undecided = moment.card if moment and moment.stage in UNDER_WAY else None
    shown = {*deck.reached.get(table, ()), *deck.reached.get(ROOM, ())} - {PRACTICE}
    numbers = sorted(shown - {card.number} if card else shown)[-LOOK_BACK:]
    earlier = [card_view(event, event.card(table, n), deck.step_reached(table, n)) for n in numbers]
    return (
        card_part(event, card, with_working=card.number != undecided) if card else None,
        [card_part(event, one, with_working=one.number != undecided) for one in earlier],
    )


def _first_to_act(event: Event, table: int, moment: Moment | None) -> int | None:
    coming = event.deck_at(table).opened(table) + 1
    hand = moment.hand if moment else coming_hand(event, table, coming)
    return hand.order.players[0] if hand and hand.first_known else None


def _players(
    event: Event, table: int, moment: Moment | None, facts: RoomFacts
) -> list[SeatedPlayer]:
    hand, first = moment.hand if moment else None, _first_to_act(event, table, moment)
    seated, parts = event.floor.players_at(table), dict[int, str]()
    playing = hand.order.players if hand else seated
    if moment and hand and moment.stage is None:
        paid = stake_of(event, table)
        if not paid.blinds:
            parts = dict.fromkeys(playing, tr("pays {chips}", chips=paid.ante))
        elif hand.first_known:
            parts = {
                playing[-2]: tr("pays {chips}", chips=paid.ante // 2),
                playing[-1]: tr("pays {chips}", chips=paid.ante),
            }
    absent = (player for player in seated if player not in playing)
    parts |= dict.fromkeys(absent, tr("sits out", context="under a player's name"))
    broke = tr("no chips", context="under a player's name")
    parts |= dict.fromkeys(reported_out(event, table), broke)
    seats = event.floor.seats
    return [
        SeatedPlayer(p, facts.name(p), seats[p].number, p in playing, p == first, parts.get(p, ""))
        for p in seated
    ]


def _writers(event: Event, table: int, facts: RoomFacts) -> list[Writer]:
    """Who has sealed a guess, and whom their Mirror card names. Never what they wrote."""
    card = question_in_play(event, table) if event.settings.seals_guesses else None
    if card is None or not writing_is_open(event, table, card):
        return []
    playing, played = writers_at(event, table, card), event.card(table, card)
    written, sealed = event.written.on(played), event.written.sealed(played)
    return [
        Writer(
            player,
            facts.name(player),
            player in written,
            mirrors=facts.name(named) if (named := event.written.mirror(played, player)) else None,
            for_chips=player in playing,
            changed=player in sealed and sealed[player].changed,
            has_phone=player in event.links.taken,
            locked=bool(why_guess_stands(event, player, played, own_phone=False)),
            may_mirror=named_players(may_mirror(event, table, card, player), facts),
        )
        for player in dict.fromkeys((*playing, *guessing_along(event, table)))
        if player in event.players
    ]


def _may_be_out(event: Event, table: int) -> list[int]:
    if event.phase not in (Phase.PLAY, Phase.COUNT) or event.keeps_chips(table):
        return []
    reported = reported_out(event, table) | event.round.broke
    return [player for player in spoken_for(event, table) if player not in reported]


def _moves(event: Event, table: int, facts: RoomFacts) -> list[TableMove]:
    """Those that the table has yet to acknowledge."""
    unread = event.moves.unread.get(table, {}) if event.phase is Phase.PLAY else {}
    return [
        TableMove(_move_text(move, table, facts.name(player)), (player, *move.to))
        for player, move in unread.items()
        if event.floor.seats.get(player) == move.to
    ]


def _move_text(move: MoveNotice, table: int, name: str) -> str:
    to = move.to
    if move.taken_back and to.table == table:
        words = Message("The move is taken back: {name} returns to seat {seat} here.")
    elif move.taken_back:
        words = Message("The move is taken back: {name} returns to table {table}, seat {seat}.")
    elif to.table != table:
        words = Message("{name} leaves for table {table}, seat {seat}.")
    elif move.origin == table:
        words = Message("{name} moves to seat {seat}.")
    elif move.origin:
        words = Message("{name} arrives from table {old} and takes seat {seat}.")
    else:
        words = Message("{name} arrives and takes seat {seat}.")
    return words(name=name, table=to.table, seat=to.number, old=move.origin or 0)


def _cards_skipped(event: Event, table: int, moment: Moment | None) -> list[str]:
    """Why a number is missing before the card that is being begun, or that comes next."""
    deck = event.deck_at(table)
    begun = moment and moment.stage in (None, Stage.WRITING)
    card = moment.card if moment and begun else event.next_card(table)
    before = (card or 0) - 1
    read = before <= deck.noted.get(table, 0) or deck.step_reached(table, before)
    if card is None or read or not event.is_spoiled(table, before, event.floor.players_at(table)):
        return []
    if begun:
        return [tr("This is question {card}: somebody here has seen the one before.", card=card)]
    return [tr("Next comes question {card}: somebody here has seen the one before.", card=card)]


def _sent(event: Event, table: int, facts: RoomFacts) -> Iterator[SentReport]:
    """The latest first."""
    own = [one for one in event.reports.of_table(table) if one.report.kind is not ReportKind.RACING]
    for age, filed in enumerate(reversed(own)):
        status, report = status_of(event, filed), still_waiting(event, filed) or filed.report
        if age < REPORTS_SHOWN or status is ReportStatus.WAITING:
            yield SentReport(
                report.number,
                reports.for_table(event, report, facts.name),
                reports.doubt(event, report, facts.name) if not age else "",
                status,
                reports.status_text(report, status),
                may_withdraw(event, filed),
            )
