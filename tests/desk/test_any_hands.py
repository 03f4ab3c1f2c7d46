"""Random evenings in which the organizer keeps interfering with the hands."""

import os
from contextlib import closing, suppress

import pytest

from fermipoker.desk.commands.betting import Act, TakeBackAction
from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import RaiseAnte, Resume, Start
from fermipoker.desk.commands.counting import FinishByCount, StopPlay
from fermipoker.desk.commands.dealing import DealHand
from fermipoker.desk.commands.exits import LeaveEarly, ReEnter
from fermipoker.desk.commands.floor import ConfirmMoves, MovePlayer
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.reports import ConfirmReport, ReportExits
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.commands.table_play import ReachStage, TurnCard
from fermipoker.desk.rng import rng
from fermipoker.prompts.room_reveal import coming_press
from fermipoker.refusal import Refusal
from fermipoker.rules.actions import Action
from fermipoker.tournament.choices import Format, Pace
from fermipoker.tournament.deck import Step
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.hand import Stage
from fermipoker.tournament.log.actors import ORGANIZER, player_actor, table_actor
from fermipoker.tournament.log.history import History
from fermipoker.tournament.play.hands import dealt_hand, hand_under_way, may_have_ended
from fermipoker.tournament.play.kept_chips import may_take_back
from fermipoker.tournament.play.table_play import moment_at
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.seating import Seat
from support.any_command import any_evening
from support.events import FakeTime, configure

WITH_BETTING = (Format.FREEZEOUT, Format.TABLES, Format.SHOOTOUT, Format.ROUNDS)


def interference(event):
    player, table = rng.choice(sorted(event.floor.seats)), rng.choice(sorted(event.floor.tables))
    return rng.choice(
        [
            *[ConfirmMoves(), NextRound()] * 2,
            *(ConfirmReport(report.number) for report in waiting_reports(event)),
            MovePlayer(player, Seat(table, rng.randint(1, 6))),
            *rng.choice(
                [[StopPlay()], [Resume()], [Resume()], [RaiseAnte(300)], [DealHand(table)]]
            ),
            *rng.choice([[AddPlayers((("Zed", ""),))], [ReEnter(rng.choice([*event.exits, 1]))]]),
        ]
    )


def table_play(event):
    """What a table would do next, and in whose name."""
    table = rng.choice(sorted(event.floor.tables))
    moment, phone = moment_at(event, table), table_actor(table)
    if (slipped := may_take_back(event, table)) and rng.random() < 0.1:
        return TakeBackAction(table, slipped), player_actor(slipped)
    if moment and moment.hand and moment.stage is Stage.WRITING and rng.random() < 0.6:
        player = rng.choice(moment.hand.players)
        return SealGuess(player, moment.card, f"{rng.randint(1, 99)}-200"), player_actor(player)
    if (hand := dealt_hand(event, table)) and (can := hand.kept.betting().choices()):
        act = Act(table, Action(can.seat, rng.choice(can.moves), can.min_to or 0))
        if not any(act.objections(event)):
            return act, phone
    if moment and moment.hand and not moment.hand.bets:
        if moment.stage is Stage.WRITING:
            return ReachStage(table, moment.card, Stage.BETTING), phone
        if moment.stage is Stage.BETTING and moment.step is Step.ANSWER:
            return ReachStage(table, moment.card, Stage.SETTLING), phone
        if moment.stage is Stage.SETTLING and rng.random() < 0.4:
            return ReportExits(table, (rng.choice(moment.hand.players),)), phone
    if event.settings.pace is Pace.TOGETHER:
        press = coming_press(event)
        return press and press.command, ORGANIZER
    step = next_reveal(event, table)
    return step and TurnCard(table, step.card, step.step), phone


def hands_of(event):
    hands = (hand_under_way(event, table) for table in event.floor.tables)
    return [hand for hand in hands if hand and not may_have_ended(event, hand)]


def interfere(desk):
    before, command = hands_of(desk.event), interference(desk.event)
    if desk.objections(command):
        return
    desk.do(command)
    if not isinstance(command, ConfirmReport):  # an exit can say that a hand is over
        for hand in before:
            assert hand_under_way(desk.event, hand.table) == hand, command
            assert {desk.event.table_of(p) for p in hand.players} <= {hand.table, None}, command


def check(event):
    playing = [player for hand in hands_of(event) for player in hand.players]
    assert len(playing) == len(set(playing))
    seated = [player for table in event.floor.tables for player in event.floor.players_at(table)]
    assert sorted(seated) == sorted(event.floor.seats)
    if not event.settings.real_chips:
        assert sum(event.players[player].stack.chips for player in seated) == event.chips_in_play


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("real_chips", [True, False])
@pytest.mark.parametrize("kind", WITH_BETTING)
def test_no_hand_is_broken_and_no_chip_is_lost(tmp_path, kind, real_chips, pace):
    for seed in range(int(os.environ.get("TEST_EVENINGS", "2"))):
        rng.seed(seed)
        path, time = tmp_path / f"{seed}.fermi", FakeTime()
        with closing(any_evening(path, time, rng, kind, real_chips=real_chips)) as desk:
            configure(desk, pace=pace)
            with suppress(Refusal):
                desk.do(Start())
            play_on(desk, time)
            replayed = History(desk.history.entries).replay()
            replayed.clock.advance(desk.event.clock.now)
            assert replayed == desk.event
            if not real_chips:
                end_with_nothing_typed(desk)


def play_on(desk, time):
    first = desk.history.to_undo
    for _ in range(250):
        if desk.event.phase is Phase.FINISHED:
            return
        time.sleep(5)
        chance = rng.random()
        if chance < 0.2:
            interfere(desk)
        elif chance < 0.23 and not desk.event.settings.real_chips:
            leaving = LeaveEarly(rng.choice(sorted(desk.event.floor.seats)), 0)
            with suppress(Refusal):
                desk.undo() if desk.history.to_undo is not first else desk.do(leaving)
        else:
            go_on(desk)
        check(desk.event)


def go_on(desk):
    command, actor = table_play(desk.event)
    if command and not desk.objections(command):
        desk.do(command, actor=actor)


def end_with_nothing_typed(desk):
    if desk.event.phase is Phase.PLAY:
        desk.do(StopPlay())
    for _ in range(2000):
        if not hands_of(desk.event):
            break
        go_on(desk)
    if desk.event.phase is Phase.COUNT:
        desk.do(FinishByCount())
    assert format_of(desk.event).places(desk.event)
