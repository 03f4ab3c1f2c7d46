"""Breaking ties between players who went out together, and mending a wrong name."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from fermipoker import limits
from fermipoker.desk.commands.base import Command
from fermipoker.desk.commands.exits import Reinstate, SwapExit
from fermipoker.gui.card_check import do_after_asking
from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.containers import named_fields
from fermipoker.gui.widgets.controls import DropDown, SpinBox
from fermipoker.gui.widgets.dialog import Dialog
from fermipoker.gui.widgets.layout import form
from fermipoker_words.messages import tr

_NOBODY = 0


def ask_stacks(
    parent: QWidget,
    session: EventSession,
    players: Sequence[int],
    confirm: str,
    command: Callable[[dict[int, int]], Command],
) -> None:
    event, stacks = session.state, {}
    for player in players:
        known = event.exits[player].began_with if player in event.exits else None
        unknown, name = tr("Not known"), event.name(player)
        stacks[player] = SpinBox(0, limits.CHIP_AMOUNT, known or 0, lowest=unknown, name=name)

    def rank() -> None:
        session.do_or_raise(command({p: f.value() for p, f in stacks.items() if f.value()}))

    why = tr(
        "At one table, whoever began the question with more chips gets the better place. Rough "
        "figures in the right order will do."
    )
    prompt = Dialog(parent, tr("Chips at the start of the question"), confirm)
    prompt.ask(rank, why, named_fields(list(stacks.values()), 1))


def ask_who_was_out(parent: QWidget, session: EventSession, wrong: int) -> None:
    event = session.state
    table = event.exits[wrong].seat.table
    others = sorted(
        event.floor.seats, key=lambda p: (event.floor.seats[p].table != table, event.name(p))
    )
    options = {p: f"{event.name(p)} ({event.floor.seats[p]})" for p in others}
    instead = DropDown({_NOBODY: tr("Nobody"), **options})

    def mend() -> None:
        if instead.chosen == _NOBODY:
            do_after_asking(parent, session, Reinstate(wrong))
        else:
            session.do_or_raise(SwapExit(wrong, instead.chosen))

    why = tr("Nobody else moves. If another player was meant, the two change over: seat and place.")
    title = tr("{name} was marked out by mistake", name=event.name(wrong))
    Dialog(parent, title, tr("Reinstate")).ask(
        mend, why, form((tr("Who was out instead"), instead))
    )
