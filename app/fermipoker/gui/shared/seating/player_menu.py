"""What can be done about one player, from the list and from the room alike."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from fermipoker import limits
from fermipoker.desk.commands.counting import CountStacks
from fermipoker.desk.commands.exits import LeaveEarly, MarkOut, ReEnter, Reinstate, SetCasual
from fermipoker.desk.commands.floor import MovePlayer, PickOpener, SetPinned
from fermipoker.desk.commands.players import CheckIn, MarkNotHere, Rename, SetAway, SetMirrorSpent
from fermipoker.gui.card_check import do_after_asking
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.seating.exit_dialogs import ask_who_was_out
from fermipoker.gui.widgets.controls import DropDown, SpinBox, action, popup_menu
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import form
from fermipoker.gui.widgets.live import offer
from fermipoker.tournament.event import Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.players import Player, Status
from fermipoker.tournament.seating import Seat
from fermipoker_words.messages import Message, tr

_FREE = Message("Table {table}, seat {seat}: free")
_SWAP = Message("Table {table}, seat {seat}: swap with {name}")


def player_menu(
    parent: QWidget, session: EventSession, player: int, *, whole: bool = True
) -> QMenu:
    """A player's menu. Unless `whole`, it leaves out what the list has buttons for."""
    menu, event = popup_menu(parent), session.state
    person = event.players[player]
    if person.status is Status.EXPECTED:
        offer(menu, session, tr("Check in"), CheckIn((player,)))
    elif not event.settings.format.has_chips:
        _offer_away(menu, session, person)
    elif person.status is Status.PLAYING:
        _while_in(menu, parent, session, player)
    else:
        mend = partial(ask_who_was_out, parent, session, player)
        offer(menu, session, tr("Reinstate (marked by mistake)…"), Reinstate(player), mend)
        again = partial(do_after_asking, parent, session, ReEnter(player))
        offer(menu, session, tr("Re-enter with a new stack"), ReEnter(player), again)
        casual = tr("Leave the casual table") if person.casual else tr("Send to the casual table")
        offer(menu, session, casual, SetCasual(player, not person.casual))
    if whole:
        menu.addSeparator()
        action(menu, tr("Rename…"), partial(ask_new_name, parent, session, player))
    return menu


def _while_in(menu: QMenu, parent: QWidget, session: EventSession, player: int) -> None:
    event = session.state
    person, seat = event.players[player], event.floor.seats.get(player)
    if event.phase is Phase.BEFORE:
        offer(menu, session, tr("Not here after all"), MarkNotHere((player,)))
    elif not event.settings.real_chips:
        offer(menu, session, tr("Leaves early"), LeaveEarly(player, 0))
    else:
        words = tr("Mark out") if format_of(event).eliminates else tr("Has no chips left")
        offer(menu, session, words, MarkOut((player,), keep_moves=True))
        leave, count = (partial(ask, parent, session, player) for ask in (_ask_leaving, _ask_stack))
        offer(menu, session, tr("Leaves early…"), LeaveEarly(player, 0), leave)
        offer(menu, session, tr("Count their chips…"), CountStacks({player: 0}), count)
    if seat is None:
        return
    _offer_away(menu, session, person)
    menu.addSeparator()
    move = partial(_ask_seat, parent, session, player)
    offer(menu, session, tr("Move…"), MovePlayer(player, seat), move)
    pin = tr("Unpin") if person.pinned else tr("Pin to this seat")
    offer(menu, session, pin, SetPinned(player, not person.pinned))
    offer(menu, session, tr("Acts first"), PickOpener(player))
    if event.settings.variants.mirror:
        spent = person.mirror_spent
        mirror = tr("Give the Mirror card back") if spent else tr("Has used the Mirror card")
        offer(menu, session, mirror, SetMirrorSpent(player, not spent))


def _offer_away(menu: QMenu, session: EventSession, person: Player) -> None:
    words = tr("Is back") if person.away else tr("Is away")
    offer(menu, session, words, SetAway(person.id, not person.away))


def ask_new_name(parent: QWidget, session: EventSession, player: int) -> None:
    person = session.state.players[player]
    name, group = QLineEdit(person.name), QLineEdit(person.group)
    group.setPlaceholderText(tr("A class, say", context="an example of a group"))
    fields = form((tr("Name"), name), (tr("Group"), group))
    prompt = Dialog(parent, tr("Rename {name}", name=session.state.name(player)), tr("Rename"))
    prompt.ask(lambda: session.do_or_raise(Rename(player, name.text(), group.text())), "", fields)


def _ask_leaving(parent: QWidget, session: EventSession, player: int) -> None:
    chips = _stack_field(session, player)
    why = tr(
        "Their chips go to the bank. They stay in the results, at the place that they reached."
    )
    title = tr("{name} leaves early", name=session.state.name(player))
    prompt, fields = (
        Dialog(parent, title, tr("Take the chips")),
        form((tr("Chips handed in"), chips)),
    )
    prompt.ask(lambda: session.do_or_raise(LeaveEarly(player, chips.value())), why, fields)


def _ask_stack(parent: QWidget, session: EventSession, player: int) -> None:
    chips = _stack_field(session, player)
    title = tr("The chips of {name}", name=session.state.name(player))
    prompt, fields = Dialog(parent, title, tr("Note the count")), form((tr("Chips"), chips))
    prompt.ask(lambda: session.do_or_raise(CountStacks({player: chips.value()})), "", fields)


def _stack_field(session: EventSession, player: int) -> SpinBox:
    event = session.state
    stack = event.players[player].stack
    field = SpinBox(0, limits.CHIP_AMOUNT, stack.chips if stack else event.settings.stack)
    field.setSingleStep(event.smallest_chip)
    return field


def _ask_seat(parent: QWidget, session: EventSession, player: int) -> None:
    event, options = session.state, {}
    usual = event.settings.floor.seats_for(event.playing)
    for table in sorted(event.floor.tables):
        for number, other in enumerate(event.floor.chairs(table, usual), 1):
            if other != player:
                words = _FREE if other is None else partial(_SWAP, name=event.name(other))
                options[Seat(table, number)] = words(table=table, seat=number)
    seat, title = DropDown(options), tr("Move {name}", name=event.name(player))
    fields = form((tr("To", context="which seat to move to"), seat))
    prompt = Dialog(parent, title, tr("Move", context="a player to another seat"))
    prompt.ask(
        lambda: do_after_asking(parent, session, MovePlayer(player, seat.chosen)), "", fields
    )
