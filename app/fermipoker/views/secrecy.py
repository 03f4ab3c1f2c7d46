"""What may be seen, and by whom: cards, guesses, and places that are not announced."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace

from fermipoker.tournament.deck import PRACTICE_CARD, ROOM, Card
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Hand, Stage
from fermipoker.tournament.play.guess_window import (
    being_written,
    shown_first,
    table_followed,
    tables_still_betting,
    tables_with_card,
)
from fermipoker.tournament.play.hands import hands_at
from fermipoker.tournament.play.spoilers import answered_cards
from fermipoker.tournament.question import HOST
from fermipoker.tournament.records import Guess
from fermipoker.tournament.results.estimates import all_guesses, guesses_of, recorded_at
from fermipoker.tournament.results.standings import Standing, standings
from fermipoker.tournament.written_guesses import Written
from fermipoker.views.leaders import leaders
from fermipoker.views.results import podium_steps
from fermipoker_words.messages import tr

LEAST_CROWD = 5  # fewer secret guesses than this could be told apart


def face_up(event: Event, deck: int) -> Container[int]:
    """The cards that the organizer may read: while playing, only their own and those answered."""
    questions = event.decks[deck].questions
    if event.settings.host_plays:
        own = (card for card, one in enumerate(questions, 1) if one.author == HOST)
        return {*(c.number for c in answered_cards(event) if c.deck == deck or not c.number), *own}
    return range(len(questions) + 1)


def sealed_by_own_phone(event: Event, player: int, card: Card) -> bool:
    """A sealed guess belongs to the device that sealed it, not to whoever has the name now."""
    return is_own_phones(event, player, event.written.on(card).get(player))


def is_own_phones(event: Event, player: int, one: Written | None) -> bool:
    return one is not None and one.on_own_phone and one.link == event.links.serial(player)


def why_guess_stands(event: Event, player: int, card: Card, *, own_phone: bool) -> str:
    """Why the player's phone, or else a device that is passed round, may not seal over a guess.

    Empty if it may. Their phone may also replace what was typed for them while it had their name.
    """
    one = being_written(event, card).get(player)
    if one is None or one.on_paper:
        return ""
    if (hand := hands_at(event, one.table).hands.get(card.number)) and hand.reopened:
        return tr("The betting has begun, so the guess is fixed.")
    here = one.link == event.links.serial(player) if own_phone else not one.on_own_phone
    if here:
        return ""
    return tr("The guess was sealed on another device, and can be changed only there.")


def has_no_showdown(event: Event, table: int, card: int | None) -> bool:
    """Whether that hand was won by folds. Then nobody may judge it, not even the organizer."""
    hands = hands_at(event, table)
    hand = None if card is None else hands.hands.get(card)
    if hand is None or card in hands.showdowns:
        return False
    return hand.kept.betting().folded.count(False) < 2 if hand.bets else hand.won_by_folds


def shut_to_table(event: Event, table: int, card: int) -> set[int]:
    """The players whose sealed guess the table's phone may not open.

    It opens guesses once, and before its next question. Any other needs its owner or the organizer.
    """
    hands, sealed = hands_at(event, table), event.written.sealed(event.card(table, card))
    hand, judged = hands.hands.get(card), hands.showdowns.get(card)
    if judged:
        may_open = {one.player for one in judged.shown if one.guess}
    elif hand and hand.bets:
        may_open = set(shown_first(event, hand))
    else:
        decided = hand is not None and hand.decided_at is not None
        gone_on = event.deck_at(table).last_read(table) > card
        may_open = set() if decided or gone_on else set(sealed)
    return {p for p, one in sealed.items() if one.guess and not one.released} - may_open


def may_release(event: Event, player: int) -> Card | None:
    """The card whose guess their phone could let the table open, while it corrects a showdown."""
    table = table_followed(event, player)
    hand = hands_at(event, table).latest
    if hand is None or hand.stage is not Stage.SHOWDOWN or player not in hand.players:
        return None
    card = event.card(table, hand.card)
    own = sealed_by_own_phone(event, player, card)
    return card if own and player in shut_to_table(event, table, hand.card) else None


def guesses_for_phone(event: Event, player: int) -> list[Guess]:
    """Those shown at a showdown, those that it sealed, and after the event those from paper.

    Each comes with its answer, and so waits until the player knows that.
    """

    def may_see(guess: Guess) -> bool:
        if guess.card is None or guess in event.guesses_of.get(player, ()):
            return True
        if player not in event.written.sealed(guess.card):
            return all_guesses_are_open(event)
        return sealed_by_own_phone(event, player, guess.card)

    return [g for g in guesses_of(event, player) if may_see(g) and _knows_answer(event, g)]


def _knows_answer(event: Event, guess: Guess) -> bool:
    """Or will never play that card again, and nor will anybody at their table."""
    if guess.card is None or event.phase is Phase.FINISHED:
        return True
    written = event.written.on(guess.card).get(guess.player)
    if written is None:
        return True  # it was recorded together with its answer
    table = table_followed(event, guess.player) if written.on_paper else written.table
    return event.decks[guess.card.deck].is_answered(table, guess.card.number)


def all_guesses_are_open(event: Event) -> bool:
    """After the event, the host may see and print them all, and whatever is worked out of them."""
    return event.phase is Phase.FINISHED


def guesses_by_name(event: Event) -> list[Guess]:
    """What the organizer may see and print: all after the event, and until then those shown."""
    if all_guesses_are_open(event):
        return all_guesses(event)
    return [g for g in event.guesses if g.player in event.players and was_shown(g)]


def was_shown(recorded: Guess) -> bool:
    """At a showdown. One that was made on the side is recorded without being shown."""
    return not recorded.on_the_side


def hide_among_each_other(event: Event, guesses: int) -> bool:
    """Whether so many secret guesses may be shown without their names."""
    return guesses >= (1 if all_guesses_are_open(event) else LEAST_CROWD)


def is_played_out(event: Event, card: Card) -> bool:
    """Whether the whole room may be told a card's answer and working: no table bets on it again."""
    if event.question(card) is None:
        return False
    if event.phase is Phase.FINISHED:
        return True
    deck, tables = event.decks[card.deck], tables_with_card(event, card)
    if not tables:
        return bool(event.floor.tables) or deck.is_answered(ROOM, card.number)
    passed = (
        deck.is_answered(t, card.number) or 0 < card.number <= event.cards_before(t) for t in tables
    )
    return all(passed) and not tables_still_betting(event, card)


def safe_without_names(event: Event, card: Card, guesses: list[Guess]) -> list[Guess]:
    """Those shown at a showdown, and the others too if they can hide among each other."""
    if all_guesses_are_open(event) or card == PRACTICE_CARD:
        return guesses  # nobody's bluff is at stake
    shown = {player for player, one in recorded_at(event, card).items() if was_shown(one)}
    written = event.written.on(card)
    secret = [guess for guess in guesses if guess.player not in shown]
    by_table = Counter(
        written[guess.player].table
        for guess in secret
        if guess.player in written and not guess.on_the_side
    )
    # At a showdown that the program didn't see, all of a table's guesses but one may be shown.
    seen_there = (n - 1 for table, n in by_table.items() if not _showdown_known(event, table, card))
    if hide_among_each_other(event, len(secret) - max(seen_there, default=0)):
        return guesses
    return [guess for guess in guesses if guess.player in shown]


def _showdown_known(event: Event, table: int, card: Card) -> bool:
    hands = hands_at(event, table)
    hand = hands.hands.get(card.number)
    return card.number in hands.showdowns or bool(hand and hand.bets and hand.bets.after)


def results_are_held(event: Event) -> bool:
    """Whether the event is over, and the room is still to hear the winner from the host."""
    return event.ending.announced < len(podium_steps(event))


def known_standings(event: Event) -> list[Standing]:
    """The standings that the room may know. A count ranks nobody until it is announced."""
    rows = standings(event)
    if format_of(event).names_leaders_only and not results_are_held(event):
        top = leaders(event)  # nobody at the bottom is ranked before the room
        others = {row.player.id: row.player for row in rows}
        for row in top:
            del others[row.player.id]
        return top + [Standing(others[player], None) for player in sorted(others)]
    if event.phase is Phase.COUNT:
        points = {player: score.points for player, score in event.scores.items()}
        return [replace(row, points=points.get(row.player.id) or None) for row in rows]
    if not results_are_held(event):
        return rows
    steps = podium_steps(event)[: event.ending.announced]
    known = {row.player.id for step in steps for row in step.rows} | _placed_before_the_end(event)
    return [row if row.player.id in known else Standing(row.player, None) for row in rows]


def _placed_before_the_end(event: Event) -> set[int]:
    """Those who went out last stay secret if that ended it: they would give the winner away."""
    rules = format_of(event)
    if not rules.eliminates:
        return set()
    knockout = rules.ends_without(event, ())
    last = {p for p, gone in event.exits.items() if knockout and gone.wave == event.waves}
    earlier = event.floor.tables.keys() - {event.exits[player].seat.table for player in last}
    won = (table for table in earlier if rules.places_by_table and rules.is_decided(event, table))
    return (event.exits.keys() - last).union(*map(event.floor.players_at, won))


def may_see_verdict(hand: Hand, player: int, *, results_held: bool) -> bool:
    """The last hand names the winner. Its players know how it ended; who only watches must wait."""
    return player in hand.players or not results_held
