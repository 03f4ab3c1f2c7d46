"""The whole state of one event, and the facts that follow from it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import gcd

from fermipoker.tournament.balancing import Move, Plan, plan_after
from fermipoker.tournament.chips import Bank
from fermipoker.tournament.choices import Delivery, Pace
from fermipoker.tournament.clock import Clock
from fermipoker.tournament.crowd_antes import doublings_for, with_doublings
from fermipoker.tournament.deck import PRACTICE_CARD, ROOM, Card, Deck, Step
from fermipoker.tournament.floor import Floor, MoveNotices
from fermipoker.tournament.hand import TableHands
from fermipoker.tournament.links import Links
from fermipoker.tournament.players import Players, Status
from fermipoker.tournament.printed import Printed
from fermipoker.tournament.question import OfferedQuestions, Question
from fermipoker.tournament.records import Exit, Guess
from fermipoker.tournament.reports import Reports
from fermipoker.tournament.rounds import Ending, Round, Score
from fermipoker.tournament.schedule import NO_ANTES, Position, Rise, Schedule, usual_schedule
from fermipoker.tournament.settings import Settings
from fermipoker.tournament.written_guesses import EstimateRecord, WrittenGuesses
from fermipoker_words.messages import tr
from fermipoker_words.phrases import listed


class Phase(StrEnum):
    BEFORE = "before"
    PLAY = "play"
    COUNT = "count"
    FINISHED = "finished"


@dataclass
class Event:
    """Only outcomes change it. Undo replaces the whole object, so nobody should keep one."""

    settings: Settings = field(default_factory=Settings)
    phase: Phase = Phase.BEFORE
    players: Players = field(default_factory=Players)
    next_id: int = 1
    struck_off: dict[int, str] = field(default_factory=dict)  # id → name, of undone sign-ups
    floor: Floor = field(default_factory=Floor)
    clock: Clock = field(default_factory=Clock)
    own_schedule: Schedule | None = None
    # (stack, blinds) → the usual schedule as it was when the event came to rely on it.
    usual_antes: dict[tuple[int, bool], Schedule] = field(default_factory=dict)
    doublings_at_start: int = 0
    levels_skipped: int = 0  # where the clock does not drive the ante
    breaks_passed: int = 0  # there, too: the breaks of so many levels were taken or skipped
    raised_ante: int = 0
    bank: Bank = field(default_factory=Bank)
    decks: list[Deck] = field(default_factory=lambda: [Deck()])
    table_decks: dict[int, int] = field(default_factory=dict)  # any other table plays the first
    # Player → the ids of the questions that they have seen. `seen_by` adds those of the room.
    seen: dict[int, frozenset[str]] = field(default_factory=dict)
    authors: dict[str, frozenset[int]] = field(default_factory=dict)  # by question id
    dealt: set[int] = field(default_factory=set)  # tables that have put their real chips aside
    table_hands: dict[int, TableHands] = field(default_factory=dict)
    last_dealt_at: dict[int, int] = field(default_factory=dict)  # player → table
    exits: dict[int, Exit] = field(default_factory=dict)
    waves: int = 0
    guesses_of: dict[int, list[Guess]] = field(default_factory=dict)  # by player
    field_over_time: list[tuple[float, int]] = field(default_factory=list)  # second, players
    links: Links = field(default_factory=Links)
    reports: Reports = field(default_factory=Reports)
    moves: MoveNotices = field(default_factory=MoveNotices)
    moves_read_out: tuple[Move, ...] = ()
    round: Round = field(default_factory=Round)
    scores: dict[int, Score] = field(default_factory=dict)
    ending: Ending = field(default_factory=Ending)
    written: WrittenGuesses = field(default_factory=WrittenGuesses)
    estimates: EstimateRecord = field(default_factory=EstimateRecord)
    offered: OfferedQuestions = field(default_factory=OfferedQuestions)
    printed: Printed = field(default_factory=Printed)
    public: bool = False  # see `in_public`

    @property
    def seconds_played(self) -> float:
        """The time played in all rounds. The clock shows only this round's."""
        return self.round.seconds_before + self.clock.second

    @property
    def takes_questions(self) -> bool:
        """Whether players can send in questions now."""
        return self.settings.question_form and self.phase in (Phase.BEFORE, Phase.PLAY)

    # Players

    @property
    def playing(self) -> int:
        return len(self.floor.seats) or len(self.players.having(Status.PLAYING))

    @property
    def entrants(self) -> int:
        return self.playing + len(self.exits)

    @property
    def head_count(self) -> int:
        """How many to plan and print for."""
        if self.phase is not Phase.BEFORE:
            return self.entrants
        return max(self.settings.expected_players, len(self.players))

    def name(self, player: int) -> str:
        if player not in self.players:
            undone = None if self.public else self.struck_off.get(player)
            return undone or tr("a removed player", context="in place of a name")
        short = self.public and self.settings.first_names_only
        return self.players.first_names()[player] if short else self.players.label(player)

    def in_public(self) -> "Event":
        """The same event, only to be read, whose `name` gives what any phone may be told."""
        return replace(self, public=True)

    def names(self, players: Iterable[int], most: int | None = None) -> str:
        return listed((self.name(player) for player in players), most=most)

    def public_names(self) -> dict[int, str]:
        """Where the event shows first names only, the organizer alone sees the rest."""
        return self.players.first_names() if self.settings.first_names_only else self.full_names()

    def full_names(self) -> dict[int, str]:
        return {player.id: self.name(player.id) for player in self.players}

    def table_of(self, player: int) -> int | None:
        seat = self.floor.seats.get(player)
        return seat.table if seat else None

    def keeps_chips(self, table: int) -> bool:
        """Whether the program keeps this table's stacks and bets."""
        kept = not self.settings.real_chips or table in self.dealt
        return kept and self.settings.format.has_chips

    @property
    def tables_with_chips(self) -> list[int]:
        return sorted(table for table in self.floor.tables if not self.keeps_chips(table))

    @property
    def kept_tables(self) -> list[int]:
        return sorted(filter(self.keeps_chips, self.floor.tables))

    @property
    def needs_phones(self) -> bool:
        """Whether play rests on the phone pages. The laptop can keep the chips of one table."""
        settings = self.settings
        tables = len(self.floor.tables) or settings.floor.tables_for(self.head_count)
        by_phone = settings.delivery is Delivery.PHONES or settings.guess_on_phones
        return by_phone or (self.keeps_chips(ROOM) and tables > 1)

    @property
    def is_round_the_laptop(self) -> bool:
        """Whether it is one table, whose chips and bets are on the organizer's screen."""
        by_phone = self.settings.delivery is Delivery.PHONES
        tables = len(self.floor.tables) or self.settings.floor.tables_for(self.playing)
        return self.keeps_chips(ROOM) and tables == 1 and not by_phone

    def proposed_moves(self) -> Plan:
        before = self.phase is Phase.BEFORE
        merging = self.phase is Phase.PLAY and self.settings.format.merges
        if self.floor.waiting or not (before or merging):
            return Plan()
        moved = {player.id: player.moves for player in self.players if player.moves}
        pinned = {p.id for p in self.players if p.pinned or (before and p.sits_at)}
        options = self.settings.floor
        if len(self.decks) > 1 and not options.closing_order:
            options = replace(options, closing_order=self._closing_order())
        return plan_after(self.moves_read_out, self.floor.tables, options, moved, pinned)

    def _closing_order(self) -> tuple[int, ...]:
        """Tables with short decks close first, and those that share a deck last."""
        copies = Counter(map(self.deck_number, self.floor.tables))
        lasting = {
            table: (len(self.deck_at(table).questions), copies[self.deck_number(table)] > 1)
            for table in sorted(self.floor.tables, reverse=True)
        }
        longest = max(lasting.values(), default=None)
        return tuple(t for t in sorted(lasting, key=lasting.__getitem__) if lasting[t] != longest)

    # Chips

    @property
    def chips_in_play(self) -> int:
        stacks = self.entrants + sum(player.re_entries for player in self.players)
        return stacks * self.settings.stack - self.bank.returned + self.bank.added

    @property
    def average_stack(self) -> int:
        return round(self.chips_in_play / self.playing) if self.playing else 0

    @property
    def smallest_chip(self) -> int:
        """Without chip values, the largest amount that every ante and stack is made of."""
        if values := self.bank.values_in_play:
            return values[0]
        share = 2 if self.settings.variants.blinds else 1
        return gcd(self.settings.stack, *(level.ante // share for level in self.schedule.levels))

    @property
    def ante_unit(self) -> int:
        """Every ante is a multiple of this. A big blind must also be payable by half."""
        return self.smallest_chip * (2 if self.settings.variants.blinds else 1)

    # Antes

    @property
    def schedule(self) -> Schedule:
        if not self.settings.format.has_chips:
            return NO_ANTES
        return self.own_schedule or with_doublings(self._usual, self.doublings)

    @property
    def _usual(self) -> Schedule:
        stack, blinds = self.settings.stack, self.settings.variants.blinds
        return self.usual_antes.get((stack, blinds)) or usual_schedule(stack, blinds=blinds)

    @property
    def doublings(self) -> int:
        """How many levels follow the usual ones: fixed by the start, or by the rule sheets."""
        if self.phase is not Phase.BEFORE:
            return self.doublings_at_start
        if rules := self.printed.rules:
            printed = len(rules.antes.levels) - len(self._usual.levels)
            if rules.antes == with_doublings(self._usual, printed):
                return printed
        played_out = self.settings.format.merges and self.settings.hard_stop is None
        return doublings_for(self.head_count) if played_out else 0

    @property
    def position(self) -> Position:
        if self.schedule.rise is Rise.CLOCK:
            return self.schedule.at_second(self.clock.second)
        return Position(self._level_of(self.questions_begun), None)

    @property
    def ante(self) -> int:
        return self._ante_of(self.position.index)

    @property
    def next_ante(self) -> int | None:
        index = self.position.index + 1
        return self._ante_of(index) if index < len(self.schedule.levels) else None

    def ante_for(self, table: int, card: int) -> int:
        """What this card costs if it is opened there now."""
        if self.schedule.rise is Rise.QUESTIONS:
            number = self.deck_at(table).begun(table, self.cards_before(table), card)
            return self._ante_of(self._level_of(number))
        return self._ante_of(self.position.index + self.position.on_break)

    def _level_of(self, number: int) -> int:
        """The level of this round's question of that number."""
        schedule = self.schedule
        index = schedule.at_question(number) if schedule.rise is Rise.QUESTIONS else 0
        return max(0, min(index + self.levels_skipped, len(schedule.levels) - 1))

    def _ante_of(self, index: int) -> int:
        return max(self.schedule.levels[index].ante, self.raised_ante)

    # Cards

    @property
    def deck(self) -> Deck:
        """The deck that the room is shown."""
        return self.deck_at(ROOM)

    def deck_at(self, table: int) -> Deck:
        return self.decks[self.deck_number(table)]

    def deck_number(self, table: int) -> int:
        """A room with one table left follows that table's deck."""
        if table == ROOM and len(self.floor.tables) == 1:
            (table,) = self.floor.tables
        return self.table_decks.get(table, 0)

    def without_decks(self, tables: Iterable[int]) -> list[int]:
        """Those of these tables that have yet to be dealt the deck that is due to them."""
        return sorted({*tables} - {1, *self.table_decks}) if self.settings.own_decks else []

    @property
    def all_questions(self) -> list[Question]:
        """Of every deck, and the practice question."""
        later = (question for deck in self.decks[1:] for question in deck.questions)
        return [*self.decks[0].with_practice, *later]

    def card(self, table: int, number: int) -> Card:
        return Card(self.deck_number(table), number) if number else PRACTICE_CARD

    def question(self, card: Card) -> Question | None:
        return self.decks[card.deck].question(card.number) if card.deck < len(self.decks) else None

    def cards_before(self, table: int) -> int:
        """The last card that belongs to an earlier round there."""
        before = self.round.cards_before
        return before.get(table, before.get(ROOM, 0) if self.settings.pace is Pace.TOGETHER else 0)

    @property
    def questions_begun(self) -> int:
        """How many questions the furthest table has begun in this round."""
        tables = ((deck, table) for deck in self.decks for table in {*deck.shown, *deck.noted})
        return max([0, *(deck.begun(t, self.cards_before(t)) for deck, t in tables)])

    @property
    def guesses(self) -> list[Guess]:
        return [guess for guesses in self.guesses_of.values() for guess in guesses]

    @property
    def plays_as_one(self) -> bool:
        """Whether the whole room is at one question: by its pace, or as a lone table."""
        return self.settings.pace is Pace.TOGETHER or len(self.floor.tables) == 1

    @property
    def room_question(self) -> int | None:
        """The last question that all have played to its end, where the room has one number."""
        shown = self.deck.shown.get(ROOM)
        if not (self.plays_as_one and shown and shown.card and shown.card == self.deck.furthest):
            return None
        # A lone table's phone may have gone on from where the room was shown it.
        steps = (self.deck.step_reached(table, shown.card) for table in self.floor.tables)
        finished = shown.card - (min(steps, default=shown.step) is not Step.ANSWER)
        return finished if finished > self.cards_before(ROOM) else None

    def seen_by(self, player: int) -> frozenset[str]:
        """The ids of all the questions that this player has seen, or may have on paper."""
        seen = self.seen.get(player, frozenset())
        if seat := self.floor.seats.get(player):
            joined = self.players[player].joined_at_card
            seen |= self.deck_at(seat.table).read_at(seat.table, after=joined)
        return seen.union(*(deck.read_at(ROOM) for deck in self.decks if ROOM in deck.reached))

    def note_seen(self, player: int, questions: frozenset[str]) -> None:
        if questions:
            self.seen[player] = self.seen.get(player, frozenset()) | questions

    def is_spoiled(self, table: int, card: int, players: Iterable[int]) -> bool:
        """Whether one of these players has already seen that card's question."""
        question = self.deck_at(table).question(card)
        return question is not None and any(question.id in self.seen.get(p, ()) for p in players)

    def authors_of(self, table: int, card: int) -> frozenset[int]:
        """The players who wrote this card. They sit it out, and pay no ante for it."""
        question = self.deck_at(table).question(card) if self.authors else None
        return self.authors.get(question.id, frozenset()) if question else frozenset()

    def next_card(self, table: int) -> int | None:
        """The next card that they can play and have not seen. None when the deck has run out."""
        deck, players = self.deck_at(table), self.floor.players_at(table)
        if table != ROOM:
            last = deck.opened(table)
        elif self.settings.pace is Pace.TOGETHER and len(self.decks) > 1:
            # Tables that are about to join the room's deck must not have a number twice.
            last = max([deck.furthest, *(self.deck_at(t).opened(t) for t in self.floor.tables)])
        else:
            last = deck.furthest
        coming = range(max(last, self.cards_before(table)) + 1, len(deck.questions) + 1)
        unseen = (card for card in coming if not self.is_spoiled(table, card, players))
        return next((card for card in unseen if not self._lacks_players(table, card)), None)

    def _lacks_players(self, table: int, card: int) -> bool:
        """Whether no hand could be played on this card, only because its authors sit it out."""
        if not (authors := self.authors_of(table, card)):
            return False
        seated = map(self.floor.players_at, [table] if table != ROOM else self.floor.tables)
        ready = ({p for p in at if not self.players[p].away} - self.round.broke for at in seated)
        left = [len(players - authors) for players in ready if len(players) > 1]
        return self.settings.format.has_chips and max(left, default=2) < 2

    def last_card(self, table: int) -> int:
        """The last card that a table has opened, or must discard before its next."""
        return (self.next_card(table) or len(self.deck_at(table).questions) + 1) - 1
