"""The requests of `fermipoker run`, turned into commands for the desk."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from fermipoker import limits
from fermipoker.cli.request_line import SETTINGS, read_line
from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.cards import NoteCards, next_reveal
from fermipoker.desk.commands.clock import Pause, Resume, SetClock, Start
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.ending import AnnouncePlace
from fermipoker.desk.commands.estimates import TypeTotal
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats, EndHand
from fermipoker.desk.commands.guess_sheets import CopyGuesses, own_card
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.reports import ConfirmReport, DismissReport
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.desk import Desk
from fermipoker.prompts.room_reveal import led_from_here, why_nothing_comes
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.guesses import may_be_two_numbers
from fermipoker.rules.numbers.locales import read_locale
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.choices import Delivery, Gathering, Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import FORMATS, format_of
from fermipoker.tournament.play.card_steps import tables_finishing_alone
from fermipoker.tournament.play.kept_chips import kept_stacks
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.players import tidy
from fermipoker.tournament.results.standings import places, winners
from fermipoker.tournament.settings import Settings
from fermipoker.views.announcements import announcements
from fermipoker.views.directions import move_lines
from fermipoker.views.reports import for_organizer
from fermipoker_words.messages import Message
from fermipoker_words.phrases import listed

if TYPE_CHECKING:
    from fermipoker.web.service import PhoneService

Reply = dict[str, Any]


class Requests:
    def __init__(self, desk: Desk, post: Callable[[Callable[[], None]], None]) -> None:
        """`post` hands work from another thread to the desk's."""
        self._desk, self._post = desk, post
        self._service: PhoneService | None = None
        # A request's fields are the parameters of its function, which gives a command or a reply.
        self._verbs: dict[str, Callable[..., Command | Reply]] = {
            "set": lambda **changes: ChangeSettings(_settings_with(changes, desk.event.settings)),
            "add": lambda names: AddPlayers(tuple((name, "") for name in names)),
            "draw": lambda seed=None: DrawSeats(seed),
            "start": lambda: Start(),
            "pause": lambda: Pause(),
            "resume": lambda: Resume(),
            "seek": lambda minute: SetClock(60 * minute),
            "reveal": self._reveal,
            "guess": self._guess,
            "total": lambda name, points: TypeTotal(_named(desk.event, [name])[0], points),
            "out": lambda names: MarkOut(_named(desk.event, names)),
            "rebalance": lambda: ConfirmMoves(),
            "card": lambda table, number: NoteCards({table: number}),
            "stop": lambda: StopPlay(),
            "count": self._count,
            "next-round": lambda anyway=False: NextRound(anyway),
            "finish": lambda anyway=False: FinishByCount(anyway),
            "announce": self._announce,
            "undo": lambda: {"undone": desk.undo()},
            "redo": lambda: {"redone": desk.redo()},
            "state": lambda: _state(desk.event),
            "serve": self._serve,
            "reports": self._list_reports,
            "confirm": partial(self._settle_report, ConfirmReport),
            "dismiss": partial(self._settle_report, DismissReport),
        }

    def answer(self, line: str) -> Reply:
        verb, fields = read_line(line, self._verbs)
        result = self._verbs[verb](**fields)
        return result if isinstance(result, dict) else {"done": self._desk.do(result)}

    def close(self) -> None:
        """Stops whatever a request has started."""
        if self._service:
            self._service.close()

    def _reveal(self, anyway: bool = False) -> Reply:
        """With `anyway`, the hands that tables are finishing by phone are over."""
        event = self._desk.event
        step = next_reveal(event, ROOM) if led_from_here(event) else None
        if step is None:
            raise Refusal(why_nothing_comes(event))
        over = map(EndHand, tables_finishing_alone(event) if anyway else ())
        return {"done": self._desk.do(*over, step), "card": step.card, "step": int(step.step)}

    def _guess(self, name: str, card: int, text: str, anyway: bool = False) -> Command:
        """The card is that of the player's own table. Estimates takes a guess only while open."""
        event = self._desk.event
        (player,), settings = _named(event, [name]), event.settings
        if not anyway and may_be_two_numbers(text, settings.variants.guess):
            why = Message("“{text}” may be a range. Put a dash in it, or send “anyway”.")
            raise Refusal(why(text=text))
        if not settings.format.has_chips:
            return SealGuess(player, card, text)
        return CopyGuesses(own_card(event, player, card), {player: text})

    def _count(self, chips: dict[str, int]) -> Command:
        counts = dict(zip(_named(self._desk.event, list(chips)), chips.values(), strict=True))
        if len(counts) < len(chips):
            raise Refusal("A player is named twice.")
        return CountStacks(counts)

    def _announce(self) -> Reply:
        done, event = self._desk.do(AnnouncePlace()), self._desk.event
        return {"done": done, "left": len(announcements(event)) - event.ending.announced}

    def _serve(self, host: str = "127.0.0.1", port: int = 0) -> Reply:
        """Asking again gives the links of the tables as they now are."""
        from fermipoker.web.service import Organizer, PhoneService

        links, old = self._desk.event.links, self._service
        same = host == links.host and port in (0, links.port)
        if self._service is None or not same:
            self._service = PhoneService(self._desk, Organizer(self._post), host, port)
            if old:
                old.close()
        reply: Reply = {"url": self._service.url, "tables": self._service.table_urls()}
        if (event := self._desk.event).settings.has_player_pages:
            urls = self._service.player_urls()
            reply["players"] = {event.name(player): url for player, url in urls.items()}
        return reply

    def _list_reports(self) -> Reply:
        event = self._desk.event
        wordings = (for_organizer(event, report) for report in waiting_reports(event))
        return {"reports": ["\n".join(filter(None, wording)) for wording in wordings]}

    def _settle_report(self, settle: Callable[[int], Command], number: int) -> Reply:
        waiting = waiting_reports(self._desk.event)
        if not 1 <= number <= len(waiting):
            raise Refusal(f"No report number {number} is waiting.")
        self._desk.do(settle(waiting[number - 1].number))
        return self._list_reports()


def _state(event: Event) -> Reply:
    floor, usual = event.floor, event.settings.floor.seats
    tables = [
        {
            "number": table,
            "seats": [player and event.name(player) for player in floor.chairs(table, usual)],
            "next_card": event.next_card(table),
        }
        for table in sorted(floor.tables)
    ]
    points = format_of(event).points(event)
    scores = {} if points is None else {"scores": {event.name(p): n for p, n in points.items()}}
    stacks = {event.name(player): chips for player, chips in kept_stacks(event).items()}
    return {
        "ante": event.ante,
        "running": event.clock.running,
        "minute": round(event.clock.second / 60, 4),
        "finished": event.phase is Phase.FINISHED,
        "tables": tables,
        "places": {event.name(player): place for player, place in places(event).items()},
        "players": [event.name(player.id) for player in event.players],
        "moves": move_lines(event, event.proposed_moves()),
        "cards": len(event.deck.questions),
        "format": event.settings.format,
        "round": event.round.number,
        "winners": [event.name(player) for player in winners(event)],
        **scores,
        **({"stacks": stacks} if event.kept_tables else {}),
    }


def _named(event: Event, names: Sequence[str]) -> tuple[int, ...]:
    """By label, or by a bare name that only one player who is still in has."""
    by_label = {event.name(player.id).casefold(): player.id for player in event.players}
    found = []
    for name in (tidy(name[: 3 * limits.NAME_LENGTH]) for name in names):
        if name.casefold() in by_label:
            found.append(by_label[name.casefold()])
            continue
        same = [p.id for p in event.players if p.name.casefold() == name.casefold()]
        if not same:
            raise Refusal(f"Nobody is called {name}.")
        same = [player for player in same if player not in event.exits] or same[:1]
        if len(same) > 1:
            raise Refusal(f"{name} could be {listed(map(event.name, same), 'or', most=5)}.")
        found += same
    return tuple(found)


def _settings_with(changes: dict[str, Any], old: Settings) -> Settings:
    if not changes:
        raise Refusal(f"This request needs {listed(SETTINGS, 'or')}.")
    if "locale" in changes:
        changes["locale"] = read_locale(changes["locale"])
    if changes.get("round_minutes") == 0:
        changes["round_minutes"] = None
    if "pace" in changes and old.delivery is not Delivery.PHONES:
        on_screen = changes["pace"] is Pace.TOGETHER and not old.cue_cards
        changes["delivery"] = Delivery.SCREEN if on_screen else Delivery.PAPER
    clock = changes.pop("guess_clock", None)
    if isinstance(clock, GuessClock) or clock == 0:
        changes["variants"] = replace(old.variants, guess_clock=clock or GuessClock.OFF)
    elif clock is not None:  # so many seconds from the question
        fixed = replace(old.variants, guess_clock=GuessClock.FIXED, guess_seconds=clock)
        changes["variants"] = fixed
    if (on_phones := changes.pop("guess_on_phones", None)) is not None:
        changes["gathering"] = Gathering.PHONES if on_phones else Gathering.PAPER
    if (new_format := changes.get("format", old.format)) is old.format:
        return _playable(replace(old, **changes))
    if not new_format.has_chips:
        changes.setdefault("gathering", Gathering.PHONES)
    return _playable(FORMATS[new_format].fitted(replace(old, **changes)))


def _playable(settings: Settings) -> Settings:
    """Without chips, each table's device takes its guesses, and shows cards in place of paper."""
    if settings.real_chips or not settings.format.has_chips:
        return settings
    gathering = settings.gathering if settings.seals_guesses else Gathering.DEVICE
    delivery = Delivery.PHONES if settings.delivery is Delivery.PAPER else settings.delivery
    return replace(settings, gathering=gathering, delivery=delivery)
