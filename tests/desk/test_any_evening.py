"""Random commands in random order: what must hold after every one of them."""

import json
import os
import pickle
import pkgutil
import tempfile
from collections import defaultdict
from contextlib import closing, suppress
from fractions import Fraction
from importlib import import_module
from itertools import cycle
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from fermipoker.desk import commands
from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.cards import Reveal, StartGuessClock, next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.floor import DrawSeats
from fermipoker.desk.commands.schedule import ChangeSchedule
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.opening import create_event, open_event
from fermipoker.desk.rng import rng
from fermipoker.prompts.agenda import agenda
from fermipoker.prompts.chip_agenda import chip_agenda
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import Variants
from fermipoker.tournament.choices import Format, Pace
from fermipoker.tournament.deck import PRACTICE, PRACTICE_CARD, ROOM, Card, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.log.actors import ORGANIZER, table_actor
from fermipoker.tournament.log.history import History
from fermipoker.tournament.outcomes.cards import DeckChosen, Revealed
from fermipoker.tournament.outcomes.printing import PaperPrinted
from fermipoker.tournament.outcomes.tables import HandBegun
from fermipoker.tournament.play.card_steps import finishing_alone
from fermipoker.tournament.play.hands import dealt_hand, paid_hand, played_hands
from fermipoker.tournament.play.spoilers import answered_cards
from fermipoker.tournament.players import Status
from fermipoker.tournament.question import Question
from fermipoker.tournament.results.side_game import leaderboard
from fermipoker.tournament.results.standings import places, standings
from fermipoker.tournament.schedule import Level, Rise, Schedule
from fermipoker.tournament.settings import Settings
from fermipoker.web.pages import Pages
from support.any_command import (
    TOPICS,
    Dice,
    about_dealing,
    about_exits,
    about_who_sees_what,
    actor_of,
    any_command,
    any_evening,
    topics_for,
)
from support.events import FakeTime, add

TRIED = set()


def snapshot(event):
    return pickle.loads(pickle.dumps(event))  # several times quicker than deepcopy


def undoable_part(event):
    """All but the time that has passed, the cards that were seen, and the deck that they fix."""
    event = snapshot(event)
    event.clock.now = event.clock.ran = 0
    event.clock.break_ends = event.clock.break_ends is not None
    event.decks = [deck.noted for deck in event.decks if deck.noted]
    event.table_decks = event.ending.questions_used = None
    event.usual_antes = event.moves = event.printed = None
    event.written.by_card.pop(PRACTICE_CARD, None)  # ending the practice lasts
    event.seen = event.next_id = event.struck_off = event.last_dealt_at = None
    hands = (hand for table in event.table_hands.values() for hand in table.hands.values())
    event.table_hands = sorted((hand for hand in hands if hand.bets), key=lambda hand: hand.table)
    return event


class Evening(RuleBasedStateMachine):
    topics = (*TOPICS, *TOPICS, about_dealing, about_dealing)
    sizes = (2, 3, 5, 6, 7, 9, 13)
    cards = (8, 8, 45)  # the last are enough for three decks

    def __init__(self):
        super().__init__()
        self.folder, self.time = tempfile.TemporaryDirectory(), FakeTime()
        self.before, self.after = {}, {}  # by a step's place in the log
        self.seen, self.revealed = defaultdict(set), {}
        self.ran, self.desk = 0, None

    def teardown(self):
        if self.desk:
            self.desk.close()
        self.folder.cleanup()

    @initialize(seed=st.integers())
    def begin(self, seed):
        rng.seed(seed)
        self.rng = rng
        chosen = Settings(re_entries=1, variants=Variants(mirror=True, blinds=rng.random() < 0.3))
        path = Path(self.folder.name) / "e.fermi"
        self.desk = create_event(path, chosen, timekeeper=self.time.keeper(), sample=True)
        length = rng.choice(self.cards)
        practice, *cards = (
            Question(f"{n}?", ("A.", "B."), Fraction(100)) for n in range(length + 1)
        )
        self.desk.do(ChooseDeck(tuple(cards), practice))
        add(self.desk, rng.choice(self.sizes))
        levels = tuple(Level(ante, 20, 1, 5) for ante in (50, 100, 200, 400))
        self.do(ChangeSchedule(Schedule(levels, rng.choice(list(Rise)))))
        for command in (DrawSeats(1), Start())[: rng.choice([0, 1, 2, 2, 2, 2])]:
            self.do(command)

    @rule(seed=st.integers())
    def go_on(self, seed):
        self.rng.seed(repr((seed, len(self.desk.history.entries), self.time.wall)))
        others = (self.undo, self.undo, self.redo, self.wait, self.reopen)
        topic = self.rng.choice([*self.topics, *others])
        for _ in range(self.rng.randint(1, 20 if topic is about_dealing else 4)):
            if topic in others:
                topic()
            elif command := any_command(self.desk.event, self.rng, topic):
                self.do(command)
            self.check()

    def step(self):
        history = self.desk.history
        return next((n for n, e in enumerate(history.entries) if e is history.to_undo), None)

    def do(self, command):
        length, objections = len(self.desk.history.entries), self.desk.objections(command)
        if objections:
            try:
                self.desk.do(command)
            except Refusal as refusal:
                assert list(refusal.reasons) == objections
            assert len(self.desk.history.entries) == length
            return
        TRIED.add(type(command))
        state = undoable_part(self.desk.event)
        by_phone = isinstance(command, Reveal) and command.table != ROOM
        self.desk.do(command, actor=table_actor(command.table) if by_phone else ORGANIZER)
        for entry in self.desk.history.entries[length:]:
            self.before[length] = state
            for outcome in entry.outcomes:
                if isinstance(outcome, Revealed):
                    self.no_card_is_seen_twice(outcome, isinstance(command, StartGuessClock), state)

    def undo(self):
        if (step := self.step()) in self.before:
            self.after[step] = undoable_part(self.desk.event)
            if not self.overtaken(step):
                self.desk.undo()
                self.assert_restored(step, self.before[step])
            else:
                with suppress(Refusal):
                    self.desk.undo()

    def redo(self):
        history = self.desk.history
        step = next((n for n, e in enumerate(history.entries) if e is history.to_redo), None)
        later = (o for entry in history.entries[(step or 0) + 1 :] for o in entry.outcomes)
        dealt = any(isinstance(one, HandBegun) for one in later)
        if step is not None and not self.overtaken(step) and not (dealt and self.reseats(step)):
            self.desk.redo()
            self.assert_restored(step, self.after[step])
        elif step is not None:
            with suppress(Refusal):
                self.desk.redo()

    def reseats(self, step):
        moves = any(hasattr(one, "seats") for one in self.desk.history.entries[step].outcomes)
        return moves or self.before[step].floor.seats != self.after[step].floor.seats

    def assert_restored(self, step, expected):
        found, expected = undoable_part(self.desk.event), snapshot(expected)
        later = (o for entry in self.desk.history.entries[step:] for o in entry.outcomes)
        given_a_deck = {table for o in later if isinstance(o, DeckChosen) for table in o.tables}
        for player in (p for table in given_a_deck for p in found.floor.players_at(table)):
            if found.players[player].joined_at_card == 0:  # in a deck that has outlasted the undo
                expected.players[player].joined_at_card = 0
        assert found == expected

    def overtaken(self, step):
        """By a phone's step, by printed chip values, or by a hand's end that a move waited for."""
        if step in self.before and self.before[step].floor.waiting:
            return True
        entries = self.desk.history.entries[step:]
        papers = (o.paper for e in entries for o in e.outcomes if isinstance(o, PaperPrinted))
        return any(e.actor != ORGANIZER for e in entries) or any(paper.rules for paper in papers)

    def wait(self):
        self.time.sleep(self.rng.randrange(1500))
        second = self.desk.event.clock.second
        self.time.wall += self.rng.choice([0, 0, -3600, 3600])
        self.desk.tick()
        assert self.desk.event.clock.second == second

    def reopen(self):
        state, history = snapshot(self.desk.event), self.desk.history
        self.desk.close()
        self.desk = open_event(self.desk.file.path, self.time.keeper())
        assert self.desk.event == state
        assert self.desk.history.to_undo == history.to_undo
        assert self.desk.history.to_redo == history.to_redo

    def no_card_is_seen_twice(self, shown, guess_clock, before):
        event, card = self.desk.event, shown.progress.card
        there = event.floor.seats if shown.table == ROOM else before.floor.players_at(shown.table)
        step, asked = shown.progress.step, set(there)
        for table in event.floor.tables:  # whoever came after the deal sits the hand out
            if (hand := dealt_hand(event, table)) and hand.card == card:
                asked -= set(event.floor.players_at(table)).difference(hand.players)
        question = event.question(Card(shown.deck, card))
        if step is Step.ANTES or (step is Step.QUESTION and not guess_clock):
            assert not any(question in self.seen[player] for player in asked)
        if step is not Step.ANTES and card != PRACTICE and not guess_clock:
            self.revealed[Card(shown.deck, card)] = question
            for player in there:
                self.seen[player].add(question)

    def check(self):
        event = self.desk.event
        each_player_has_one_seat(event)
        places_leave_no_gaps(event)
        dealt_tables_are_sound(event)
        all_that_is_shown_can_be_worked_out(self.desk)
        if event.phase is not Phase.BEFORE:
            chips_are_accounted_for(self.desk)
        assert all(event.question(card) == was for card, was in self.revealed.items())
        assert event.clock.ran >= self.ran
        self.ran = event.clock.ran


class EveningOfPhones(Evening):
    """Little but what decides who sees which question: phones, the pace, moves and their undo."""

    topics = (*[about_who_sees_what] * 12, about_exits, about_dealing)
    sizes = (7, 13)
    cards = (14, 40, 60)

    def do(self, command):
        tables = self.desk.event.floor.tables
        event = self.desk.event
        before = {t: (event.deck_number(t), event.deck_at(t).progress(t)) for t in tables}
        super().do(command)
        if isinstance(command, ChangeSettings):
            no_question_is_stranded(self.desk.event, before)


def no_question_is_stranded(event, before):
    for table, (deck, at) in before.items():
        assert deck == event.deck_number(table) or not (at and at.card)
        under_way = at and at.card >= max(1, event.deck_at(table).opened(table))
        if under_way and Step.ANTES < at.step < Step.ANSWER:
            room, own = next_reveal(event, ROOM), next_reveal(event, table)
            may_turn = event.settings.pace is Pace.OWN or finishing_alone(event, table)
            assert (room and room.card == at.card) or (may_turn and own.card == at.card)


def each_player_has_one_seat(event):
    sitting = [p for table in event.floor.tables for p in event.floor.players_at(table)]
    playing = [player.id for player in event.players.having(Status.PLAYING)]
    assert sorted(sitting) == (playing if sitting or event.clock.started else [])
    assert all(event.floor.player_in(event.floor.seats[p]) == p for p in sitting)
    assert all(event.floor.seats[p].table == table for table, p in event.floor.openers.items())
    assert event.phase not in (Phase.PLAY, Phase.COUNT) or len(sitting) > 1


def places_leave_no_gaps(event):
    found = sorted(places(event).values())
    first = 1 if event.phase is Phase.FINISHED else event.playing + 1
    assert all(place == first + found.index(place) for place in found)
    assert len(found) == event.entrants - first + 1


def dealt_tables_are_sound(event):
    assert event.dealt <= event.floor.tables.keys()
    for table in event.table_hands:
        paid = paid_hand(event, table)
        assert not paid or all(player in event.players for player in paid.players)
        if hand := dealt_hand(event, table):
            assert set(event.floor.players_at(table)) >= set(hand.players)
            assert event.deck_at(table).question(hand.card)
            assert (hand.card == PRACTICE) == (event.phase is Phase.BEFORE)
            if hand.card != PRACTICE:
                assert hand.kept.stacks == tuple(event.players[p].stack.chips for p in hand.players)
    hands = played_hands(event)
    played = [(p, hand.table, hand.card) for hand in hands for p in hand.players]
    if len(event.decks) == 1:
        played = [(player, card) for player, _, card in played]
    assert len(played) == len(set(played))
    assert all(sum(hand.kept.stacks) == sum(hand.kept.after) for hand in played_hands(event))


def all_that_is_shown_can_be_worked_out(desk):
    event = desk.event
    assert all(task.title for task in (*agenda(desk), *chip_agenda(event)))
    assert all(event.question(card) for card in answered_cards(event))
    assert all(player in event.players for player, _ in leaderboard(event))
    assert len(standings(event)) == event.entrants
    assert event.deck.furthest <= len(event.deck.questions)
    assert event.position.index >= 0
    assert event.phase is Phase.BEFORE or all(p.card for p in event.deck.shown.values())


def chips_are_accounted_for(desk):
    event, stack, more, returned = desk.event, desk.event.settings.stack, 0, {}
    for entry in desk.history.in_force():
        for outcome in entry.outcomes:
            kind = type(outcome).__name__
            if kind == "Left":
                returned[outcome.player] = outcome.chips
            elif kind == "Returned":
                handed_in = returned.pop(outcome.player, 0)
                more += stack - handed_in if outcome.re_entry else 0
            elif kind == "ColouredUp":
                more += outcome.added
    issued = stack * sum(player.status is not Status.EXPECTED for player in event.players)
    assert event.chips_in_play == issued + more - sum(returned.values())
    if event.settings.format is Format.FREEZEOUT and len(event.floor.tables) > 1:
        known = [count.expected for count in format_of(event).counts(event)]
        all_open = set(event.floor.homes.values()) == set(event.floor.tables)
        if all_open and None not in known:
            assert sum(known) == event.chips_in_play - event.bank.added


def limits(evenings, steps):
    """A seed has no simpler form, so nothing is shrunk."""
    return settings(max_examples=evenings, stateful_step_count=steps, phases=["generate"])


def never_accepted(desk):
    """Commands that are possible now, of kinds that have yet to be done."""
    topics = dict.fromkeys(topics_for(desk.event.settings.format))
    offered = (command for topic in topics for command in topic(Dice(desk.event, rng)))
    return (c for c in offered if c and type(c) not in TRIED and not desk.objections(c))


def play_with_phones(folder, seed, kind, check=True):
    """Pages that are kept up step by step are those that a fresh start would build."""
    rng.seed(seed)
    time, views = FakeTime(), {}
    with closing(any_evening(folder / f"{seed}.fermi", time, rng, kind)) as desk:
        pages = Pages(desk)
        for _ in range(220):
            command = any_command(desk.event, rng, rng.choice(topics_for(kind)))
            if not check:
                command = next(never_accepted(desk), command)
            if rng.random() < 0.1:
                with suppress(Refusal):
                    rng.choice([desk.undo, desk.undo, desk.redo])()
            elif command and not desk.objections(command):
                desk.do(command, actor=actor_of(command))
                TRIED.add(type(command))
            time.sleep(1)  # an expired “Withdraw” may linger, and is refused if it is pressed
            if not check:
                continue
            views |= pages.update().views
            fresh = Pages(desk).update().views
            for secret, view in fresh.items():
                assert json.loads(views[secret]) == json.loads(view), command
            all_that_is_shown_can_be_worked_out(desk)
        replayed = History(desk.history.entries).replay()
        replayed.clock.advance(desk.event.clock.now)
        assert replayed == desk.event


@pytest.mark.parametrize("kind", Format)
def test_every_format_keeps_every_phone_up_to_date_whatever_is_done(tmp_path, kind):
    for seed in range(int(os.environ.get("TEST_EVENINGS", "3"))):
        play_with_phones(tmp_path, seed, kind)


def test_nothing_breaks_whatever_is_done_and_every_command_is_tried(tmp_path):
    run_state_machine_as_test(Evening, settings=limits(20, 50))
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}")
    ours = {kind for kind in Command.__subclasses__() if kind.__module__.startswith("fermipoker")}
    for seed, kind in zip(range(200), cycle(Format)):
        if ours - TRIED:
            play_with_phones(tmp_path, seed, kind, check=False)
    assert ours - TRIED == set(), "These were never accepted."


def test_no_question_is_seen_twice_or_stranded_whatever_the_phones_and_the_pace_do():
    run_state_machine_as_test(EveningOfPhones, settings=limits(12, 60))
