"""Two evenings that differ only in their secrets must look alike to all who may not know them.

The secrets are surnames, cards that nobody reaches, the guesses of a player who always folds, and
the final count. In Estimates, it is which of two pupils made which bad guess. Meanwhile phones try
at random to get at them.
"""

import json
from contextlib import ExitStack, closing
from dataclasses import replace
from random import Random

import msgspec
import pytest

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.ending import AnnouncePlace
from fermipoker.desk.commands.links import FreeName, IssueLinks, RenewCode
from fermipoker.desk.opening import create_event
from fermipoker.refusal import Refusal
from fermipoker.rules.variants import Variants
from fermipoker.tournament.choices import Delivery, Format, Gathering, Pace
from fermipoker.tournament.deck import ROOM, Step
from fermipoker.tournament.formats.choice import FORMATS
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.settings import Settings
from fermipoker.views.audience import THE_ROOM, AudienceKind, a_player, a_table
from fermipoker.views.secrecy import results_are_held
from fermipoker.web.pages import Pages
from fermipoker.web.player_requests import answer_player, answer_public
from fermipoker.web.requests import read_request
from fermipoker.web.table_requests import TableRequests
from support.events import FakeTime, start
from support.laptop import marked_card

CARDS, FOLDER = 3, 1
SECRETS = ("70-80", "12-13")
GIVEN = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Flo", "Gus", "Hal")


class World:
    def __init__(self, path, settings, twist):
        self.time, self.twist = FakeTime(), twist
        self.desk = create_event(path, settings, timekeeper=self.time.keeper())
        cards = [marked_card(n if n <= CARDS else n + 20 * twist) for n in range(1, 21)]
        self.desk.do(ChooseDeck(tuple(cards)), IssueLinks("127.0.0.1", 8000, b"key"))
        start(self.desk, [f"{name} {('North', 'South')[twist]}" for name in GIVEN])
        self.pages, self.views = Pages(self.desk), {}

    def ask(self, who, request):
        secret = SECRETS[self.twist]
        text = json.dumps(request).replace("SECRET", secret)
        ask = read_request(text.replace("SWAPPED", SECRETS[1 - self.twist]).encode())
        try:
            if who.role is AudienceKind.TABLE:
                reply = TableRequests(self.desk, who.number, self.pages.facts, str).answer(ask)
            elif who == THE_ROOM:
                reply = answer_public(self.desk, ask)
            else:
                reply = answer_player(self.desk, who.number, ask)
        except Refusal as refusal:
            return {"reason": str(refusal)}
        return msgspec.to_builtins(reply)

    def look(self):
        self.views |= self.pages.update().views
        return {who: self.views[secret] for who, secret in self.pages.secrets.items()}


class Twins:
    def __init__(self, worlds, rng):
        self.worlds, self.rng = worlds, rng
        self.knowing = set()  # the links that were told a secret
        self.compare()

    @property
    def event(self):
        return self.worlds[0].desk.event

    def may_differ(self, who):
        return self.worlds[0].pages.secrets[who] in self.knowing

    def tell(self, who):
        self.knowing.add(self.worlds[0].pages.secrets[who])

    def ask(self, who, do, **fields):
        one, other = (world.ask(who, {"do": do, **fields}) for world in self.worlds)
        assert one == other or self.may_differ(who), (who, do, fields)
        self.compare()
        return one

    def do(self, command):
        for world in self.worlds:
            world.desk.do(command(world) if callable(command) else command)
        self.compare()

    def compare(self):
        one, other = (world.look() for world in self.worlds)
        for who in one:
            assert json.loads(one[who]) == json.loads(other[who]) or self.may_differ(who), who

    def judge(self, table, card, *, honestly, do="judge"):
        """Sealed guesses take the place of what is typed here."""
        players, rng = self.event.floor.players_at(table), self.rng
        hands = [{"player": p, "guess": "1-9000", "folded": p == FOLDER} for p in players]
        for hand in hands:
            if not honestly:
                hand |= rng.choice([{"folded": False}, {"folded": True}, {"mirror": FOLDER}])
        return self.ask(a_table(table), do, card=card, hands=hands)

    def pry(self, table, decided):
        rng, page = self.rng, a_player(FOLDER)
        match rng.randrange(8):
            case 0:
                self.do(rng.choice([FreeName, RenewCode])(FOLDER))
            case 1:
                self.ask(THE_ROOM, "name", player=FOLDER)
            case 2:
                self.ask(rng.choice([page, a_player(2)]), "evening")
            case 3 if decided:
                self.judge(table, rng.choice(decided), honestly=False, do="who-shows")
            case 4 | 5 | 6 if decided:
                self.judge(table, rng.choice(decided), honestly=False)
            case 7 if decided:
                self.ask(a_table(table), "stage", card=decided[-1], stage="showdown")

    def seal(self, table, card):
        for player in self.event.floor.players_at(table):
            who = self.rng.choice([a_table(table), a_player(player)])
            if who == a_player(FOLDER):
                self.tell(who)
            if player == FOLDER or self.rng.random() < 0.8:
                text = "SECRET" if player == FOLDER else f"{player}-{player}000"
                assert "reason" not in self.ask(who, "guess", card=card, player=player, text=text)

    def reveal(self, table, card, step):
        for world in self.worlds:
            world.time.sleep(40)
        if self.event.settings.pace is Pace.TOGETHER:
            self.do(lambda world: next_reveal(world.desk.event, ROOM))
        else:
            assert self.ask(a_table(table), "reveal", card=card, step=step) == {}
        if step == Step.QUESTION:
            self.seal(table, card)

    def bet(self, table, step):
        """All check, but for the one who folds. The others try to act for them, and out of turn."""
        while (hand := dealt_hand(self.event, table)) and hand.kept.step_due == step:
            if (turn := hand.kept.betting().turn) is None:
                return
            player = hand.players[turn]
            self.ask(a_player(self.rng.randint(1, 8)), "act", action="raise", to=1)
            action = "fold" if player == FOLDER else "check"
            assert self.ask(a_table(table), "act", player=player, action=action) == {}

    def play_with_bets(self, table):
        for card in range(1, CARDS + 1):
            for step in range(5):
                self.reveal(table, card, step)
                for one in self.event.floor.tables if step else ():
                    self.bet(one, step)
                self.pry(table, range(1, card + 1))
            assert not dealt_hand(self.event, table)
            for _ in range(6):
                self.pry(table, range(1, card + 1))

    def play(self, table):
        decided = []
        for card in range(1, CARDS + 1):
            for step in range(5):
                self.reveal(table, card, step)
                self.pry(table, decided if step else decided[:-1])
            if self.rng.random() < 0.3:  # the table goes on without a word
                decided.append(card)
                continue
            if self.rng.random() < 0.5:
                assert self.judge(table, card, honestly=True)["verdict"]
            else:
                assert self.ask(a_table(table), "stage", card=card, stage="over") == {}
            decided.append(card)
            for _ in range(6):
                self.pry(table, decided)
            self.ask(a_table(table), "stage", card=card, stage="over")

    def count(self):
        self.do(StopPlay())
        for table in self.event.floor.tables:
            self.tell(a_table(table))
            players, stacks = self.event.floor.players_at(table), (100, 400, 1500, 2000)
            chips = [dict(zip(players, s, strict=True)) for s in (stacks, stacks[::-1])]
            self.do(lambda world, chips=chips: CountStacks(chips[world.twist]))
        self.do(FinishByCount())
        self.do(FreeName(FOLDER))
        self.ask(a_player(FOLDER), "evening")


@pytest.fixture
def twins_of(tmp_path, home, request):
    def make(kind, pace=Pace.OWN, **more):
        more |= {"pace": pace, "delivery": Delivery.SCREEN} if pace is Pace.TOGETHER else {}
        usual = Settings(variants=Variants(mirror=True), format=kind, gathering=Gathering.PHONES)
        settings = FORMATS[kind].fitted(replace(usual, **more))
        worlds = [World(tmp_path / f"{twist}.fermi", settings, twist) for twist in (0, 1)]
        for world in worlds:
            stack.enter_context(closing(world.desk))
        return Twins(worlds, Random(request.node.name))

    with ExitStack() as stack:
        yield make


WITH_CHIPS = [kind for kind in Format if kind.has_chips]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("kind", WITH_CHIPS)
def test_no_reply_depends_on_a_secret_that_its_audience_may_not_know(twins_of, kind, pace, seed):
    twins = twins_of(kind, pace)
    twins.play(twins.event.table_of(FOLDER))
    twins.count()


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("kind", WITH_CHIPS)
def test_nor_where_the_program_keeps_the_chips(twins_of, kind, pace):
    twins = twins_of(kind, pace, real_chips=False)
    twins.play_with_bets(twins.event.table_of(FOLDER))


def test_in_estimates_nobody_learns_which_of_the_last_two_wrote_what(twins_of):
    twins = twins_of(Format.ESTIMATES, questions=CARDS)
    for card in range(1, CARDS + 1):
        for step in range(1, 5):
            twins.do(lambda world: next_reveal(world.desk.event, ROOM))
            for player in range(1, 9) if step in (Step.QUESTION, Step.HINT_2) else ():
                text = {1: "SECRET", 2: "SWAPPED"}.get(player, f"{player}00-9000")
                if player <= 2:
                    twins.tell(a_player(player))
                assert "reading" in twins.ask(a_player(player), "guess", card=card, text=text)
            twins.ask(a_player(twins.rng.randint(1, 8)), "evening")
    twins.do(FinishByCount())
    while results_are_held(twins.event):
        twins.do(AnnouncePlace())
    twins.ask(a_player(3), "evening")
