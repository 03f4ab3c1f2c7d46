"""The tasks that come from the projector and the phones: their troubles, and tables' reports."""

from collections.abc import Iterator
from dataclasses import replace

from fermipoker.desk.commands.players import MarkNotHere, SetAway
from fermipoker.desk.commands.reports import ConfirmReport, DismissReport
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.gui.big_screen.projector import BLANK, CHECK_THE_CABLE, UNPLUGGED, Projector
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.prompts.task import Button, Errand, Task
from fermipoker.tournament.choices import Gathering
from fermipoker.tournament.deck import ROOM
from fermipoker.tournament.play.waiting_reports import waiting_reports
from fermipoker.tournament.reports import Report, ReportKind
from fermipoker.views.decks import offers_waiting
from fermipoker.views.reports import for_organizer
from fermipoker_words.messages import tr

_URGENCY = (ReportKind.CALL, ReportKind.OUT, ReportKind.RACING, ReportKind.COUNT)


def device_tasks(session: EventSession) -> Iterator[Task]:
    projector, phones = session.shared(Projector), session.shared(PhoneController)
    if projector.is_unplugged:
        close = Button(tr("Close big screen"), errand=Errand.TOGGLE_SCREEN)
        yield Task(UNPLUGGED(), (CHECK_THE_CABLE(),), (close,), is_warning=True)
    elif projector.is_open and projector.is_blank:
        again = Button(tr("Show again"), errand=Errand.TOGGLE_BLANK)
        yield Task(BLANK(), (), (again,), can_wait=True)
    if phones.problem:
        look = Button(tr("Go to Phones"), page="phones")
        dismiss = Button(tr("Dismiss"), errand=Errand.DISMISS_PHONES)
        yield Task(tr("Phones"), (phones.problem,), (look, dismiss), is_warning=True)
    if phones.is_on:
        yield from _pages_to_come(session, projector)
    # Exits stay in the order reported, which decides the places.
    for report in sorted(waiting_reports(session.state), key=lambda one: _URGENCY.index(one.kind)):
        title, detail = for_organizer(session.state, report)
        warning = report.kind in (ReportKind.CALL, ReportKind.RACING)
        lines = tuple(detail.splitlines())
        yield Task(title, lines, _buttons(session, report), warning, number=report.number)
    if sent_in := offers_waiting(session.state):
        yield Task(sent_in, (), (Button(tr("Go to Questions"), page="questions"),), can_wait=True)


def _pages_to_come(session: EventSession, projector: Projector) -> Iterator[Task]:
    """Who has yet to open their own page, until the first question is over."""
    event = session.state
    if (
        not event.settings.guess_on_phones
        or event.deck.furthest > 1
        or event.deck.is_answered(ROOM, 1)
    ):
        return
    here = [player for player in event.floor.seats if not event.players[player].away]
    if not (missing := [player for player in here if player not in event.links.taken]):
        return
    title = tr(
        "{done} of {total} have their own page", done=len(here) - len(missing), total=len(here)
    )
    if len(missing) > min(3, len(here) / 4):  # too many to be absent
        screen = Button(projector.toggle_words, errand=Errand.TOGGLE_SCREEN)
        offers = [] if projector.is_open else [screen]
        if not (offers or event.links.taken):  # the first question waits, so here is the way on
            passing = ChangeSettings(replace(event.settings, gathering=Gathering.DEVICE))
            offers.append(Button(tr("Pass a device round instead"), (passing,)))
        how = tr("They scan the code on the big screen, and choose their name.")
        yield Task(title, (how,), tuple(offers), can_wait=True)
        return
    gone = [SetAway(p, True) if event.clock.started else MarkNotHere((p,)) for p in missing]
    who = tr("Still missing: {names}", names=event.names(missing))
    yield Task(title, (who,), (Button(tr("Not here"), tuple(gone)),), can_wait=True)


def _buttons(session: EventSession, report: Report) -> tuple[Button, ...]:
    confirm = ConfirmReport(report.number)
    dismiss = Button(tr("Dismiss"), (DismissReport(report.number),))
    if report.kind is ReportKind.CALL:
        return (Button(tr("On my way"), (confirm,)),)
    if report.kind is ReportKind.RACING:
        return (dismiss,)
    why_not = " ".join(session.desk.objections(confirm))
    return Button(tr("Confirm"), (confirm,), why_not=why_not), dismiss
