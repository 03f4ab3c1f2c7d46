"""Evenings in the pseudo-locale, whose vowels are accented: a plain one is untranslated text."""

import re
from dataclasses import replace

from fermipoker.desk.commands.cards import next_reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.counting import CountStacks, FinishByCount, StopPlay
from fermipoker.desk.commands.ending import AnnouncePlace
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.rounds import NextRound
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.opening import create_event
from fermipoker.prompts.room_reveal import coming_press
from fermipoker.tournament.choices import Delivery, Format, Gathering, Pace
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import FORMATS
from fermipoker.tournament.play.guess_window import table_followed
from fermipoker.tournament.settings import Settings
from fermipoker_words.locales import PSEUDO

NAMES = ("Ádá Ókáfór", "Bén Cártér", "Cléó Mártín", "Dév Pátél", "Élíf Bérg", "Húgó Sílvá")
_THE_SAME_EVERYWHERE = re.compile(
    r"Fermi|Poker|English|Deutsch|Español|Français|\S*(?:/|\\|@|\.fermi|\.pdf)\S*|&\w|<[^>]*>"
    r"|\b(?:Ctrl|Alt|Shift)\+\S+|\b(?:[A-Z]|A4|(?:thousand|[mb]illion|trillion)|to|about|abc|Enrico)\b"
)


def untranslated(texts, besides=()):
    """The texts with a word in plain English. Numbers in words follow the locale by themselves."""
    found = set()
    for text in texts:
        rest = _THE_SAME_EVERYWHERE.sub(" ", text)
        for typed in besides:
            rest = rest.replace(typed, " ")
        if re.search(r"\b[A-Za-z]*[aeiouyAEIOUY][A-Za-z]*\b", rest):
            found.add(f"English: {text[:150]}")
    return found


def assert_none(faults):
    assert not faults, "\n".join(["", *sorted(faults)[:80], f"{len(faults)} in all"])


def settings_for(kind, *, real_chips=True):
    gathering = Gathering.PHONES
    asked = {"pace": Pace.TOGETHER, "delivery": Delivery.SCREEN} if kind is Format.ROUNDS else {}
    asked = asked if real_chips else {"delivery": Delivery.PHONES}
    chosen = Settings(locale=PSEUDO, format=kind, gathering=gathering, real_chips=real_chips)
    return FORMATS[kind].fitted(replace(chosen, host_plays=False, date="2027-01-14", **asked))


def evenings():
    """The settings of one in each format, and of one without chips."""
    return [*map(settings_for, Format), settings_for(Format.FREEZEOUT, real_chips=False)]


def desks(folder, time):
    for number, settings in enumerate(evenings()):
        yield create_event(folder / f"{number}.fermi", settings, timekeeper=time.keeper())


def moments(desk, time):
    """Plays an evening, and stops before its start, at steps of a question, and at its end."""
    desk.do(AddPlayers(tuple((f"{name}{'é' * n}", "7b") for n in (0, 1) for name in NAMES)))
    yield
    _try(desk, Start())
    for turn in range(5):
        time.sleep(20)
        tables = [ROOM, *desk.event.floor.tables]
        if press := coming_press(desk.event):
            _try(desk, press.command)
        else:
            _try(desk, *filter(None, (next_reveal(desk.event, table) for table in tables)))
        if turn in (0, 1, 4):
            yield
        for player in desk.event.players if turn < 2 else ():
            card = desk.event.deck_at(table := table_followed(desk.event, player.id)).opened(table)
            _try(desk, SealGuess(player.id, card, f"{player.id + 1}-9000", own_phone=True))
    for _ in range(40):
        event = desk.event
        chips = {
            player.id: 200 * player.id for player in event.players if player.id in event.floor.seats
        }
        endings = (StopPlay(), CountStacks(chips), FinishByCount(True), NextRound(True))
        _try(desk, *endings, *[press.command for press in [coming_press(event)] if press])
        if desk.event.phase is Phase.FINISHED:
            break
    for _ in range(3):
        _try(desk, AnnouncePlace())
    yield


def _try(desk, *commands):
    for command in commands:
        if not desk.objections(command):
            desk.do(command)
