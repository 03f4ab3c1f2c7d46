"""Commands of every kind, drawn at random to suit an event. Most are possible, and some not."""

from dataclasses import replace
from fractions import Fraction

from fermipoker.desk.arrangements import arrangements_of
from fermipoker.desk.chip_plan import chip_plan_if_any
from fermipoker.desk.commands import (
    betting,
    cards,
    chips,
    clock,
    counting,
    dealing,
    deck,
    draw_wishes,
    ending,
    estimates,
    exits,
    floor,
    links,
    players,
    reports,
    rounds,
    schedule,
    sealed,
    showdown,
    table_play,
)
from fermipoker.desk.commands.arranging import Arrange
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.opening import create_event
from fermipoker.paper.documents import Document
from fermipoker.paper.order import PrintOrder, record_of
from fermipoker.planning.chips.odd_chips import OddChips
from fermipoker.rules.actions import Action
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import GuessClock, Variants
from fermipoker.tournament.chips import unvalued
from fermipoker.tournament.choices import Gathering, Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import FORMATS
from fermipoker.tournament.log.actors import ORGANIZER, player_actor, table_actor
from fermipoker.tournament.play.hands import dealt_hand
from fermipoker.tournament.play.kept_chips import (
    follows_the_room,
    may_take_back,
    shown_to,
    step_shown,
    unconfirmed,
)
from fermipoker.tournament.question import Question
from fermipoker.tournament.results.standings import ties
from fermipoker.tournament.results.tally import uncounted
from fermipoker.tournament.schedule import Level, Rise, Schedule
from fermipoker.tournament.seating import FloorOptions, Opener, Seat
from fermipoker.tournament.settings import Settings
from fermipoker.views.showdown_form import TypedHand
from support.any_phone_command import (
    about_estimates,
    about_guesses,
    about_one_showdown,
    about_phones,
)
from support.events import add


class Dice:
    def __init__(self, event, rng):
        self.event, self.rng = event, rng

    def flag(self):
        return self.rng.random() < 0.5

    def among(self, likely, others):
        return self.rng.choice(sorted(likely) if likely and self.rng.random() < 0.9 else others)

    def who(self):
        return self.among(self.event.floor.seats, range(1, self.event.next_id + 1))

    def gone(self):
        return self.among(self.event.exits, [self.who()])

    def several(self):
        return tuple({self.who() for _ in range(self.rng.choice([0, 1, 1, 1, 2, 3]))})

    def table(self):
        return self.among(self.event.floor.tables, range(4))

    def chips(self):
        return self.event.smallest_chip * self.rng.choice([0, 1, 2, 3, 8, 20, 40])

    def showdown(self, table):
        hands = tuple(TypedHand(p, "1-200") for p in self.event.floor.players_at(table))
        return showdown.JudgeShowdown(table, hands, self.event.deck.last_read(table) or "100")

    def question(self):
        return Question(f"How many {self.rng.random()}?", ("Some.", "Many."), Fraction(100))


def about_players(dice):
    rng, everybody = dice.rng, tuple(range(1, dice.event.next_id))
    people = tuple((rng.choice(["Sam", "Zed"]), "") for _ in range(rng.randrange(3)))
    return [
        players.AddPlayers(people, dice.flag()),
        players.AddTickets(rng.randrange(3)),
        players.CheckIn(everybody),
        players.MarkNotHere(dice.several()),
        players.RemovePlayers(rng.choice([dice.several(), everybody[-1:]])),
        players.Rename(dice.who(), "Sam"),
        players.SetGroup(dice.several(), rng.choice(["7a", ""])),
        players.SetAway(dice.who(), dice.flag()),
        players.SetMirrorSpent(dice.who(), dice.flag()),
    ]


def about_exits(dice):
    out = dice.several()
    if dice.event.phase is Phase.FINISHED:
        return [exits.Reinstate(dice.gone())]
    return [
        exits.MarkOut(out, keep_moves=True),
        exits.MarkOut(out, {player: dice.chips() for player in out}),
        exits.LeaveEarly(dice.who(), dice.chips()),
        exits.Reinstate(dice.gone()),
        exits.ReEnter(dice.gone()),
        exits.SwapExit(dice.gone(), dice.who()),
        exits.BreakTie(tied := (dice.gone(), dice.gone()), {tied[0]: dice.chips()}),
        exits.SetCasual(dice.gone(), dice.flag()),
    ]


def about_seats(dice):
    return [
        floor.DrawSeats(dice.rng.randrange(5)),
        *[floor.ConfirmMoves()] * 3,
        floor.MovePlayer(dice.who(), Seat(dice.table(), dice.rng.randrange(7))),
        floor.SetPinned(dice.who(), dice.flag()),
        floor.PickOpener(dice.who()),
        floor.EndHand(dice.table()),
    ]


def about_the_clock(dice):
    everybody = {player: dice.chips() for player in dice.event.floor.seats}
    if dice.event.phase is Phase.COUNT:
        ready = not uncounted(dice.event)
        step = counting.FinishByCount(anyway=True) if ready else counting.CountStacks(everybody)
        return [step, step, step, clock.Resume()]
    return [
        *(clock.Start(), clock.Pause(), clock.Resume(), clock.TakeBreak(5), counting.StopPlay()),
        *(
            clock.SkipLevel(),
            clock.SkipLevel(-1),
            clock.CountAsPause(600.0),
            counting.FinishByCount(),
        ),
        clock.SetClock(float(dice.rng.randrange(9000))),
        clock.RaiseAnte(dice.chips()),
        counting.CountStacks({player: dice.chips() for player in dice.several()}),
    ]


def about_rounds_and_the_end(dice):
    event, tied = dice.event, [players for _, players in ties(dice.event)]
    playing_off = event.ending.open_play_off.players if event.ending.open_play_off else ()
    guesses = {player: Range(Fraction(1), Fraction(200 + dice.chips())) for player in playing_off}
    return [
        draw_wishes.SetKnowsPoker(dice.several(), dice.flag()),
        draw_wishes.KeepAtTable(dice.several(), dice.table()),
        rounds.NextRound(dice.flag()),
        rounds.CountRounds(event.round.number + dice.rng.randrange(3)),
        ending.ReopenCount(),
        ending.AnnouncePlace(),
        ending.BeginPlayOff(tied[0] if tied else dice.several()),
        ending.JudgePlayOff(guesses),
    ]


def about_chips_and_antes(dice):
    rng, event = dice.rng, dice.event
    kept = event.schedule.levels[: event.position.index + 1]
    more = [Level(100 * rng.randint(1, 3), 5, 1, rng.choice([0, 5])) for _ in range(4)]
    rise = rng.choice(list(Rise)) if event.phase is Phase.BEFORE else event.schedule.rise
    box = chip_plan_if_any(event)
    return [
        schedule.ChangeSchedule(Schedule((*kept, *more[: rng.randrange(5)]), rise)),
        schedule.PassBreak(dice.flag()),
        clock.SkipLevel(),
        chips.ChangeBox(box if dice.flag() else unvalued(box)),
        chips.ColourUpTo(rng.choice([0, 50, 100]), rng.choice(list(OddChips))),
    ]


def about_settings(dice):
    rng, old = dice.rng, dice.event.settings
    most, opener = rng.choice([None, None, 1, 2]), rng.choice(list(Opener))
    room = FloorOptions(rng.randint(2, 7), most, rng.randint(1, 2), (), True, dice.flag(), opener)
    variants = Variants(mirror=True, blinds=dice.flag(), guess_clock=rng.choice(list(GuessClock)))
    return [
        ChangeSettings(replace(old, floor=room)),
        ChangeSettings(replace(old, variants=variants)),
        ChangeSettings(replace(old, pace=rng.choice(list(Pace)), host_plays=dice.flag())),
        ChangeSettings(replace(old, stack=rng.choice([200, 1000]))),
        ChangeSettings(replace(old, accept_reports=dice.flag())),
        Arrange(arrangements_of(old)._replace(venue=rng.choice(["Hall", "Attic"]))),
    ]


def about_cards(dice):
    event, table = dice.event, dice.table()
    where, old = dice.rng.choice([ROOM, table]), event.deck.questions
    opened = event.deck.furthest
    longer = (*event.deck_at(table).questions, dice.question())
    return [
        *[cards.next_reveal(event, where)] * 3,
        cards.next_question(event, where),
        cards.skip_question(event, where),
        cards.StartGuessClock(where),
        cards.EndPractice(),
        cards.CoverStep(),
        cards.UncoverStep(),
        cards.NoteCards({table: event.deck.opened(table) + dice.rng.randint(-1, 2)}),
        deck.ChooseDeck((*old, dice.question())),
        deck.ChooseDeck(old[:opened] + old[opened:][:0:-1], None, dice.flag()),
        deck.ChooseDeck(old, dice.question(), dice.flag()),
        deck.DealDecks((1, 2, 3)),
        deck.TopUpDeck(0),
        deck.ChooseDeck(longer, deck=event.deck_number(table)),
        deck.NoteCardsPlayed({0: dice.rng.randint(0, 3)}),
        record_of(event, PrintOrder(dict.fromkeys(dice.rng.sample(list(Document), 9), 2))),
        dice.showdown(table),
    ]


def about_who_sees_what(dice):
    event, old = dice.event, dice.event.settings
    together = old.pace is Pace.TOGETHER
    where = ROOM if together and dice.flag() else dice.table()
    return [
        *[cards.next_reveal(event, where)] * 8,
        *[cards.next_question(event, where)] * 2,
        cards.skip_question(event, where),
        *[floor.MovePlayer(dice.who(), Seat(dice.table(), dice.rng.randint(1, 6)))] * 2,
        floor.ConfirmMoves(),
        ChangeSettings(replace(old, pace=Pace.OWN if together else Pace.TOGETHER)),
    ]


def about_dealing(dice):
    """Mostly what moves a hand on, so that hands get played to their end."""
    rng, event = dice.rng, dice.event
    table = dice.among(event.kept_tables, [dice.table()])
    deal = dealt_hand(event, table)
    if deal is None:
        if unconfirmed(event, table):
            stacks = {player: dice.chips() or 100 for player in event.floor.players_at(table)}
            return [dealing.ConfirmStacks(table, stacks, rng.choice([None, *stacks]))]
        waiting = cards.next_question(event, ROOM) if follows_the_room(event) else None
        return [*[dealing.DealHand(table)] * 8, waiting, dealing.UseRealChips(table)]
    if rng.random() < 0.1:
        mirror = betting.LayMirror(table, *rng.sample(deal.players, 2))
        back = betting.TakeBackAction(table, may_take_back(event, table) or dice.who())
        return [dealing.VoidQuestion(table), dealing.CallOffHand(table), mirror, back]
    if step_shown(event, deal) < deal.kept.step_due:
        return [cards.next_reveal(event, shown_to(event, table, deal.card))]
    if can := deal.kept.betting().choices():
        return [betting.Act(table, Action(can.seat, move, can.min_to or 0)) for move in can.moves]
    lows = {player: Fraction(10) ** rng.randrange(4) for player in deal.players}
    return [betting.AwardPots(table, {p: Range(low, 100 * low) for p, low in lows.items()})]


TOPICS = (
    about_players,
    about_exits,
    about_seats,
    about_the_clock,
    about_rounds_and_the_end,
    about_chips_and_antes,
    about_settings,
    about_cards,
    about_dealing,
)


def topics_for(kind):
    return (*ALL_TOPICS, *[about_estimates] * (1 if kind.has_chips else 12))


ALL_TOPICS = (
    *TOPICS,
    *[about_one_showdown] * 3,
    about_exits,
    about_phones,
    about_phones,
    about_guesses,
    about_guesses,
)


def actor_of(command):
    if isinstance(command, sealed.SealGuess | links.TakeName | links.TryCode | links.GiveUpName):
        return player_actor(command.player)
    if isinstance(command, estimates.SignIn):
        return player_actor(0)
    by_phone = type(command).__module__ in (table_play.__name__, reports.__name__)
    return table_actor(command.table) if by_phone and hasattr(command, "table") else ORGANIZER


def any_evening(path, time, rng, kind, *, issue_links=True, real_chips=True):
    """A small event of this format with its phones on, which has most likely begun."""
    chosen = Settings(
        variants=Variants(mirror=True),
        format=kind,
        re_entries=1,
        round_questions=2,
        gathering=Gathering.PHONES,
        question_form=True,
        real_chips=real_chips,
    )
    chosen = FORMATS[kind].fitted(chosen)
    desk = create_event(path, chosen, timekeeper=time.keeper(), sample=True)
    practice, *questions = (
        Question(f"{n}?", ("A.", "B."), Fraction(100), working=("About 90.",)) for n in range(15)
    )
    desk.do(deck.ChooseDeck(tuple(questions), practice))
    if issue_links:
        desk.do(links.IssueLinks("127.0.0.1", 8000, b"key"))
    add(desk, rng.choice([3, 5, 8, 13]))
    if rng.random() < 0.8:
        desk.do(clock.Start())
    return desk


def any_command(event, rng, topic):
    """None where the topic offers nothing."""
    return rng.choice(topic(Dice(event, rng)))
