"""How far the present round has come, and what the room is told as one begins and ends."""

from fermipoker.tournament.deck import PRACTICE, ROOM, Step
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.play.card_steps import card_in_play
from fermipoker.tournament.play.hands import all_are_paid_out
from fermipoker.views.clock import is_past_hard_stop
from fermipoker.views.end_time import is_last_question
from fermipoker.views.format_words import FORMAT_WORDS
from fermipoker.views.names import Names
from fermipoker.views.stakes import stake
from fermipoker_words.messages import Message, tr

OPENING_SECONDS = 3 * 60  # for making the stacks equal and finding seats
_AT_ANTE = Message("Everybody begins again with {chips}, at ante {amount}.")
_AT_BLINDS = Message("Everybody begins again with {chips}, at blinds {amount}.")


def round_title(event: Event) -> str:
    """As in "Round 2 of 3" or "Semifinals". Empty where the format has no rounds."""
    rules, number = format_of(event), event.round.number
    if not rules.has_rounds or event.phase is Phase.BEFORE:
        return ""
    if rules.fixed_length:
        return tr("Round {number} of {rounds}", number=number, rounds=event.settings.rounds)
    if rules.is_last_round(event):
        return tr("Final table")
    through = len(event.floor.tables) * event.settings.advance
    if number > 1 and through <= event.settings.floor.seats:
        return tr("Semifinals")
    return tr("Round {number}", number=number)


def table_notice(event: Event, table: int, names: Names) -> str:
    """For a table that has nothing left to play for while the others go on."""
    rules = format_of(event)
    if event.phase is not Phase.PLAY or not rules.is_decided(event, table):
        return ""
    left = [names[p] for p in event.floor.players_at(table) if p not in event.round.broke]
    return FORMAT_WORDS[event.settings.format].table_decided(table, left) if left else ""


def round_is_up(event: Event) -> bool:
    """Whether no further question should be begun in this round."""
    settings, rules = event.settings, format_of(event)
    if event.phase is not Phase.PLAY:
        return False
    if rules.fixed_length:
        return _fewest_begun(event) >= settings.round_questions or all_decided(event)
    if rules.is_last_round(event):
        return False
    return all_decided(event) or _limit_is_reached(event)


def round_is_over(event: Event) -> bool:
    """Whether it is up, and the room has had the answer to its last question."""
    return round_is_up(event) and not question_is_open(event)


def all_decided(event: Event) -> bool:
    return all(format_of(event).is_decided(event, table) for table in event.floor.tables)


def table_is_through(event: Event, table: int) -> bool:
    """In Rounds: whether this table has opened all the questions of the round."""
    played = _begun_at(event, table)
    return format_of(event).fixed_length and played >= event.settings.round_questions


def why_no_new_question(event: Event, table: int) -> str:
    """For a table that is not decided. It looks at no other, since every table's page asks."""
    out_of_time = _limit_is_reached(event) and not format_of(event).is_last_round(event)
    if not (table_is_through(event, table) or out_of_time):
        return ""
    return tr(
        "Round {number} is over here. Leave the chips as they are, and wait.",
        number=event.round.number,
    )


def question_is_open(event: Event) -> bool:
    """Whether the room has begun a question whose answer is still to come."""
    shown = card_in_play(event, ROOM)
    if shown is None or shown.card == PRACTICE or not event.plays_as_one:
        return False
    return shown.step is not Step.ANSWER and not all_are_paid_out(event)


def last_question_was_played(event: Event) -> bool:
    """Whether the room is through with a question that it was told is the last, or out of time."""
    shown = event.deck.shown.get(ROOM)
    if shown is None or not is_last_question(event) or question_is_open(event):
        return False
    none_is_left = format_of(event).is_last_round(event) and round_is_up(event)
    return shown.last or none_is_left or is_past_hard_stop(event)


def last_question_is_called(event: Event) -> bool:
    """A room whose question was over when the last fell due hears of it with the next antes."""
    if not is_last_question(event):
        return False
    shown = event.deck.shown.get(ROOM)
    led = event.plays_as_one and shown and shown.card == event.deck.furthest
    between = led and not question_is_open(event)
    return not between or last_question_was_played(event)


def round_opening(event: Event) -> tuple[str, ...]:
    """The title of a later round and what to do first, until its play has begun."""
    now = event.round
    gone = any(gone.round == now.number for gone in event.exits.values())
    begun = event.questions_begun or now.broke or gone
    if event.phase is not Phase.PLAY or now.number == 1 or begun:
        return ()
    return opening_words(event) if event.clock.second < OPENING_SECONDS else ()


def opening_words(event: Event) -> tuple[str, ...]:
    words = _AT_BLINDS if event.settings.variants.blinds else _AT_ANTE
    start = words(chips=event.settings.stack, amount=stake(event).amount)
    if any(score.on_slip for score in event.scores.values()):
        last = event.round.number - 1
        slip = tr("Write each stack on your slip, under round {number}.", number=last)
        return round_title(event), slip, start
    return round_title(event), start


def round_plan(event: Event) -> str:
    """How the present round ends. Empty where it goes on until somebody has won."""
    last = format_of(event).is_last_round(event)
    return FORMAT_WORDS[event.settings.format].round_plan(event.settings.format_plan, last=last)


def _limit_is_reached(event: Event) -> bool:
    limit = format_of(event).round_limit(event.settings)
    return limit is not None and event.clock.second >= 60 * limit


def _fewest_begun(event: Event) -> int:
    """The fewest questions that a table has begun in this round, leaving out decided tables."""
    rules = format_of(event)
    playing = (table for table in event.floor.tables if not rules.is_decided(event, table))
    return min((_begun_at(event, table) for table in playing), default=0)


def _begun_at(event: Event, table: int) -> int:
    return event.deck_at(table).begun(table, event.cards_before(table))
