"""Turns what a table's phone asks into commands, done in that table's name."""

from collections.abc import Callable

from msgspec import Struct

from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.betting import AwardPots
from fermipoker.desk.commands.dealing import DealHand
from fermipoker.desk.commands.reports import CallOrganizer, ReportCounts, ReportExits, taking_back
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.commands.showdown import JudgeShowdown
from fermipoker.desk.commands.table_play import (
    AcknowledgeMoves,
    JudgeAtTable,
    NameFirstToAct,
    ReachStage,
    SealAtTable,
    StartTableClock,
    TurnCard,
)
from fermipoker.desk.desk import Desk
from fermipoker.refusal import Refusal
from fermipoker.tournament.log.actors import table_actor
from fermipoker.tournament.play.kept_chips import lacks_its_hand
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.reports import ReportKind
from fermipoker.views.phone.common import RoomFacts
from fermipoker.views.phone.showdown import typed_chips, verdict_part
from fermipoker.views.reports import done_by_table
from fermipoker.web import requests
from fermipoker.web.bet_requests import bet_command
from fermipoker_words.active import speaking


class TableRequests(Struct, frozen=True):
    desk: Desk
    table: int
    facts: RoomFacts
    tell: Callable[[str], None]  # lets the organizer know of what needed no confirming

    def answer(self, ask: requests.PhoneRequest) -> requests.Reply:
        table = self.table
        match ask:
            case requests.RevealStep():
                self._do(TurnCard(table, ask.card, ask.step))
            case requests.StartClock():
                self._do(StartTableClock(table, ask.card))
            case requests.GoToStage():
                self._do(ReachStage(table, ask.card, ask.stage))
            case requests.BetRequest(player=int(player)):
                self._do(bet_command(self.desk.event, table, player, ask))
            case requests.BetRequest():
                raise Refusal('A table\'s device must say which "player" it means.')
            case requests.DealAgain() if lacks_its_hand(self.desk.event, table):
                self._do(DealHand(table))
            case requests.PayOut() if self.desk.event.settings.seals_guesses:
                self._do(AwardPots(table))
            case requests.NameFirst():
                self._do(NameFirstToAct(table, ask.player))
            case requests.SeenMoves():
                self._do(AcknowledgeMoves(table, ask.seats))
            case requests.CallRequest():
                self._do(CallOrganizer(table))
            case requests.Withdraw():
                self._report(*taking_back(self.desk.event, table, ask.report))
            case requests.ReportOut():
                self._report(
                    ReportExits(table, ask.players, typed_chips(ask.began_with, self.facts))
                )
                return {"accepted": not self._waits(ReportKind.OUT, set(ask.players))}
            case requests.ReportChips():
                self._report(ReportCounts(table, typed_chips(ask.chips, self.facts)))
                return {"accepted": not self._waits(ReportKind.COUNT, set(ask.chips))}
            case requests.SendShowdown():
                return self._judge(ask)
            case requests.SendGuess(player=int(player)):
                self._do(SealAtTable(table, SealGuess(player, ask.card, ask.text, ask.mirror)))
            case _:
                raise Refusal(requests.NOT_FROM_HERE())
        return {}

    def _do(self, *commands: Command) -> str:
        return self.desk.do(*commands, actor=table_actor(self.table))

    def _report(self, *commands: Command) -> None:
        if self._do(*commands):
            with speaking(None):
                done = self.desk.history.entries[-1].describe(self.desk.event)
                self.tell(done_by_table(self.table, done))

    def _waits(self, kind: ReportKind, players: set[int]) -> bool:
        waiting = waiting_reports(self.desk.event, self.table)
        return any(one.kind is kind and players.intersection(one.players) for one in waiting)

    def _judge(self, ask: requests.SendShowdown) -> requests.Reply:
        answer = ask.answer if ask.card is None else ask.card
        command = JudgeAtTable(JudgeShowdown(self.table, ask.hands, answer, ask.again))
        if isinstance(ask, requests.AskWhoShows):
            shown = command.to_show(self.desk.event.in_public())
            confirm = command.judge.confirmation(self.desk.event, self.facts.name)
            return {"shown": shown, "confirm": confirm}
        self._do(command)
        judged = command.judgement(self.desk.event, self.facts.name)
        return {"verdict": judged and verdict_part(judged.showdown, judged.warnings)}
