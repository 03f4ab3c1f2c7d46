"""A player's own page. A guess can be read here only if this phone sealed it."""

from msgspec.structs import replace

from fermipoker.rules.variants import GuessKind
from fermipoker.tournament.choices import Pace
from fermipoker.tournament.deck import Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.guess_window import (
    Slot,
    may_mirror,
    showdown_is_over,
    slot_of,
    table_followed,
    table_shown,
)
from fermipoker.tournament.play.hands import hand_under_way, hands_at
from fermipoker.tournament.players import Status
from fermipoker.tournament.results.estimates import guess_at
from fermipoker.views.card import CardView, card_at
from fermipoker.views.clock import break_left, is_paused
from fermipoker.views.guesses.figures import points_text
from fermipoker.views.guesses.own import outcome_of, own_reading
from fermipoker.views.phone.bets import PageWithBets
from fermipoker.views.phone.bets_guide import own_prompt, stopped
from fermipoker.views.phone.common import (
    CardPart,
    ClockPart,
    NamedPlayer,
    Part,
    RoomFacts,
    card_part,
    named_players,
)
from fermipoker.views.round_progress import table_notice
from fermipoker.views.secrecy import may_release, sealed_by_own_phone, why_guess_stands
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import ordinal

TYPE = {  # to one player, where the big screen speaks to all
    GuessKind.RANGE: Message("Type your range"),
    GuessKind.SINGLE: Message("Type your number"),
    GuessKind.POWER: Message("Type a power of ten"),
}
ELSEWHERE = Message("It was sealed on another device, so it can't be shown here.")


class WritingPart(Part):
    card: int
    open: bool
    sealed: bool
    reading: str
    mirrors: str | None
    may_mirror: list[NamedPlayer]
    keep: str = ""  # in Estimates: their first guess as typed, while it can be sent again


class OwnMove(Part):
    text: str
    at: float


class PlayerPage(PageWithBets):
    clock: ClockPart
    name: str
    seat: str | None
    move: OwnMove | None
    title: str
    detail: str
    card: CardPart | None
    guess: GuessKind
    writing: WritingPart | None
    result: str
    standing: str  # their points or their place, where they have either
    code: str
    question_form: bool
    may_release: bool


def player_page(event: Event, player: int, clock: ClockPart, facts: RoomFacts) -> PlayerPage:
    guessing = event.settings.guess_on_phones
    table, turn = table_followed(event, player), _own_slot(event, player) if guessing else None
    playing = guessing and (
        event.phase in (Phase.BEFORE, Phase.PLAY) or hand_under_way(event, table)
    )
    here = event.players[player].status is not Status.EXPECTED
    progress = card_in_play(event, table) if playing and here else None
    card = card_at(event, table, progress) if progress else None
    over = card is not None and showdown_is_over(event, table, card.number)
    seat = None if facts.held else event.floor.seats.get(player)
    shown = table if turn and not turn.closed else table_shown(event, player)
    betting = own_prompt(event, shown, player, facts) if guessing else None
    writing = _writing(event, player, turn, facts) if turn else None
    title, detail = betting or _prompt(event, player, card, turn, writing, facts)
    return PlayerPage(
        clock=clock,
        name=facts.name(player),
        seat=str(seat) if seat else None,
        move=_move(event, player),
        title=title,
        detail=detail,
        card=card_part(event, card, with_working=over) if card else None,
        guess=event.settings.variants.guess,
        writing=writing,
        result=_result(event, player, card),
        standing=_standing(event, player, facts),
        code=event.links.player_code(player),
        question_form=event.takes_questions,
        may_release=may_release(event, player) is not None,
    )


def _prompt(
    event: Event,
    player: int,
    card: CardView | None,
    turn: Slot | None,
    writing: WritingPart | None,
    facts: RoomFacts,
) -> tuple[str, str]:
    if event.phase is Phase.FINISHED:
        return facts.result, tr("“My evening”, in the menu, has your guesses.")
    if event.players[player].status is Status.EXPECTED:
        return tr("Check in with the organizer"), tr("Your seat will appear here.")
    if card is None or card.step is Step.ANTES or turn is None or writing is None:
        return _waiting_for(event, player, card, facts)
    done = writing.sealed
    stake = "" if turn.for_chips else tr("You guess along for points, with no chips at stake.")
    if not turn.closed and not done:
        return TYPE[event.settings.variants.guess](), stake
    if not turn.closed:
        return tr("Your guess is sealed"), tr("You can change it until the betting starts.")
    if not done:
        return tr("No guess this time"), turn.closed
    if showdown_is_over(event, turn.table, card.number):
        return _waiting_for(event, player, None, facts)
    if not (writing.reading or writing.mirrors):
        return tr("Your guess is sealed"), ELSEWHERE()
    if card.step is Step.ANSWER and turn.for_chips:
        return tr("Your guess is fixed"), tr("Show it only if you are still in at the showdown.")
    under_way = tr("The betting is under way. Nobody else can see it.")
    return tr("Your guess is fixed"), under_way if turn.for_chips else stake


def _waiting_for(
    event: Event, player: int, card: CardView | None, facts: RoomFacts
) -> tuple[str, str]:
    if event.phase is Phase.COUNT and not event.settings.real_chips:
        return stopped()
    if event.phase is Phase.COUNT:
        how = tr("Count your stack, and have a neighbour check it.")
        return tr("The chips are being counted"), how
    if card and card.step is Step.ANTES:
        title = tr("{question} is next", question=card.title)
        return title, tr("It is shown once everybody has paid.")
    if event.phase is Phase.BEFORE:
        meanwhile = tr("The rules are in the menu. No searching, no calculator.")
        return tr("Waiting for the start"), meanwhile
    if break_left(event) is not None or is_paused(event):
        return tr("Play is paused"), tr("The organizer will say when it goes on.")
    table = table_followed(event, player)
    if over := table_notice(event, table, facts.names):
        return tr("Waiting for the other tables"), over
    if not event.settings.guess_on_phones:
        return tr("Play is under way"), tr("Guesses are not typed on this page.")
    if event.settings.pace is Pace.TOGETHER:
        return tr("Wait for the question"), tr("The organizer shows it when every table is ready.")
    return tr("Wait for the question"), tr("It appears here when your table begins it.")


def _standing(event: Event, player: int, facts: RoomFacts) -> str:
    """A place by points comes once the winner is known, since only its owner may be told."""
    place = facts.places.get(player)
    if player in facts.points:
        points = points_text(facts.points[player])
        if facts.held:  # a total can give the winner away
            return ""
        if event.phase is not Phase.FINISHED:
            return tr("Your points so far: {points}.", points=points)
        place = ordinal(facts.all_places[player])
        return tr("Your points: {points}. Your place: {place}.", points=points, place=place)
    if event.phase is Phase.FINISHED:
        return tr("Your place: {place}.", place=place) if place else ""
    if event.players[player].status is not Status.OUT:
        return ""
    return tr("You are out. Your place: {place}.", place=place) if place else tr("You are out.")


def _own_slot(event: Event, player: int) -> Slot | None:
    """As `slot_of`, and closed too where another device has sealed their guess."""
    slot = slot_of(event, player)
    if slot is None or event.question(card := event.card(slot.table, slot.card)) is None:
        return None
    why = slot.closed or why_guess_stands(event, player, card, own_phone=True)
    in_a_hand = slot.card in hands_at(event, slot.table).hands  # a player who is alone has none
    return replace(slot, closed=why, for_chips=slot.for_chips and in_a_hand)


def _writing(event: Event, player: int, slot: Slot, facts: RoomFacts) -> WritingPart:
    card = event.card(slot.table, slot.card)
    mirror = event.written.mirror(card, player)
    choices = () if slot.closed else may_mirror(event, slot.table, slot.card, player)
    return WritingPart(
        slot.card,
        open=not slot.closed,
        sealed=player in event.written.sealed(card) or mirror is not None,
        reading=own_reading(event, player, card),
        mirrors=facts.name(mirror) if mirror else None,
        may_mirror=named_players(choices, facts),
    )


def _result(event: Event, player: int, card: CardView | None) -> str:
    if card is None or card.step is not Step.ANSWER:
        return ""
    played = event.card(table_followed(event, player), card.number)
    guess = guess_at(event, played, player) if sealed_by_own_phone(event, player, played) else None
    return outcome_of(guess) if guess else ""


def _move(event: Event, player: int) -> OwnMove | None:
    """Their latest, for as long as it holds. The page keeps it in view until it is tapped."""
    move, at = event.moves.latest.get(player, (None, 0.0))
    if move is None or event.phase is not Phase.PLAY or event.floor.seats.get(player) != move.to:
        return None
    words = Message("Take your chips to table {table}, seat {seat}.")
    if move.taken_back:
        words = Message("The move is taken back: return to table {table}, seat {seat}.")
    elif move.origin is None:
        words = Message("You sit at table {table}, seat {seat}.")
    elif event.keeps_chips(move.to.table):
        words = Message("Move to table {table}, seat {seat}. Your stack goes with you.")
    return OwnMove(words(table=move.to.table, seat=move.to.number), at)
