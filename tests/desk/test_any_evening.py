"""Random commands in random order: what must hold after every one of them."""

import tempfile
from collections import defaultdict
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from fermipoker.desk.agenda import agenda
from fermipoker.desk.commands import cards, clock, counting, exits, floor, players
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.opening import create_event, open_event
from fermipoker.refusal import Refusal
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.players import Status
from fermipoker.tournament.seating import FloorOptions, Seat
from fermipoker.tournament.standings import places
from support.events import FakeTime, add

who, table, flag = st.integers(1, 15), st.integers(1, 3), st.booleans()
several = st.lists(who, min_size=1, max_size=4, unique=True).map(tuple)
chips = st.integers(0, 40).map(lambda count: 25 * count)
people = st.lists(st.tuples(st.sampled_from(["Sam", "Zed"]), st.just("")), max_size=3).map(tuple)

PLAYER_COMMANDS = st.one_of(
    st.builds(players.AddPlayers, people, flag),
    st.builds(players.AddTickets, st.integers(0, 3)),
    st.builds(players.CheckIn, several),
    st.builds(players.MarkNotHere, several),
    st.builds(players.RemovePlayers, several),
    st.builds(players.Rename, who, st.just("Sam"), st.just("")),
    st.builds(players.SetAway, who, flag),
    st.builds(exits.SetCasual, who, flag),
)
EXIT_COMMANDS = st.one_of(
    st.builds(exits.MarkOut, several, st.none()),
    st.builds(exits.LeaveEarly, who, chips),
    st.builds(exits.Reinstate, who),
    st.builds(exits.ReEnter, who),
)
FLOOR_COMMANDS = st.one_of(
    st.builds(floor.DrawSeats, st.integers(0, 5)),
    st.just(floor.ConfirmMoves()),
    st.builds(floor.MovePlayer, who, st.builds(Seat, table, st.integers(1, 6))),
    st.builds(floor.SetPinned, who, flag),
    st.builds(floor.PickOpener, who),
)
CLOCK_COMMANDS = st.one_of(
    st.sampled_from([clock.Start(), clock.Pause(), clock.Resume(), clock.SkipLevel()]),
    st.sampled_from([counting.StopPlay(), counting.FinishByCount(), cards.EndPractice()]),
    st.builds(clock.SetClock, st.integers(0, 9000)),
    st.builds(clock.RaiseAnte, chips),
    st.builds(clock.TakeBreak, st.just(5)),
    st.builds(counting.CountStacks, st.dictionaries(who, chips, min_size=1, max_size=3)),
)


def undoable_part(event):
    """All but the time that has passed and the cards that were seen."""
    event = deepcopy(event)
    event.clock.now = event.clock.ran = 0
    event.deck.shown = {}
    for player in event.players:
        player.seen = 0
    return event


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.time = tempfile.TemporaryDirectory(), FakeTime()
        self.desk = create_event(Path(self.folder.name) / "e.fermi", timekeeper=self.time.keeper())
        self.before, self.after = [], []
        self.seen = defaultdict(set)
        self.ran = 0

    def teardown(self):
        self.desk.close()
        self.folder.cleanup()

    @initialize(count=st.integers(2, 14), started=st.integers(0, 3))
    def begin(self, count, started):
        self.desk.do(ChangeSettings(replace(self.desk.event.settings, re_entries=1)))
        add(self.desk, count)
        if started:
            self.desk.do(floor.DrawSeats(1), clock.Start())

    def do(self, command):
        state, step = undoable_part(self.desk.event), self.desk.history.to_undo
        objections = self.desk.objections(command)
        try:
            self.desk.do(command)
        except Refusal as refusal:
            assert list(refusal.reasons) == objections
            assert undoable_part(self.desk.event) == state
        if self.desk.history.to_undo is not step:
            self.before.append(state)
            self.after.clear()

    @rule(command=PLAYER_COMMANDS)
    def change_players(self, command):
        self.do(command)

    @rule(command=EXIT_COMMANDS)
    def go_or_return(self, command):
        self.do(command)

    @rule(command=FLOOR_COMMANDS)
    def change_seats(self, command):
        self.do(command)

    @rule(command=CLOCK_COMMANDS)
    def work_the_clock(self, command):
        self.do(command)

    @rule(seats=st.integers(2, 7), most=st.none() | table, slack=table, redraw=flag)
    def change_the_room(self, seats, most, slack, redraw):
        options = FloorOptions(seats, most, slack, redraw_final=redraw)
        self.do(ChangeSettings(replace(self.desk.event.settings, floor=options)))

    @rule(where=st.just(ROOM) | table)
    def open_a_card(self, where):
        reveal = cards.next_question(self.desk.event, where)
        if reveal and reveal.step is Step.ANTES and not self.desk.objections(reveal):
            room = self.desk.event.floor
            for player in room.seats if where == ROOM else room.players_at(where):
                assert reveal.card not in self.seen[player]
                self.seen[player].add(reveal.card)
            self.do(reveal)

    @rule(seconds=st.integers(1, 3000))
    def wait(self, seconds):
        self.time.sleep(seconds)

    @precondition(lambda self: self.before)
    @rule()
    def undo(self):
        self.after.append(undoable_part(self.desk.event))
        self.desk.undo()
        assert undoable_part(self.desk.event) == self.before.pop()
        for player in [p for p in self.seen if p not in self.desk.event.players]:
            del self.seen[player]  # the id may go to somebody else

    @precondition(lambda self: self.after)
    @rule()
    def redo(self):
        self.before.append(undoable_part(self.desk.event))
        self.desk.redo()
        assert undoable_part(self.desk.event) == self.after.pop()

    @rule()
    def reopen(self):
        state = deepcopy(self.desk.event)
        self.desk.close()
        self.desk = open_event(self.desk.file.path, self.time.keeper())
        assert self.desk.event == state

    @invariant()
    def each_player_has_one_seat(self):
        event = self.desk.event
        sitting = [p for table in event.floor.tables for p in event.floor.players_at(table)]
        playing = [player.id for player in event.players.having(Status.PLAYING)]
        assert sorted(sitting) == (playing if sitting or event.clock.started else [])
        assert all(event.floor.player_in(event.floor.seats[p]) == p for p in sitting)

    @invariant()
    def chips_are_accounted_for(self):
        event, issued, returned = self.desk.event, 0, {}
        if event.phase is Phase.BEFORE:
            return
        for entry in self.desk.history.in_force():
            for outcome in entry.outcomes:
                kind = type(outcome).__name__
                if kind == "Left":
                    returned[outcome.player] = outcome.chips
                elif kind == "Returned" and outcome.re_entry:
                    issued += 1000 - returned.pop(outcome.player, 0)
                elif kind == "Returned":
                    returned.pop(outcome.player, 0)
        issued += 1000 * sum(player.status is not Status.EXPECTED for player in event.players)
        assert event.chips_in_play == issued - sum(returned.values())

    @invariant()
    def places_leave_no_gaps(self):
        event = self.desk.event
        found = sorted(places(event).values())
        first = 1 if event.phase is Phase.FINISHED else event.playing + 1
        assert all(place == first + found.index(place) for place in found)
        assert len(found) == event.entrants - first + 1

    @invariant()
    def time_never_runs_back(self):
        assert self.desk.event.clock.ran >= self.ran
        self.ran = self.desk.event.clock.ran
        assert all(task.title for task in agenda(self.desk))


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=40, stateful_step_count=40)
