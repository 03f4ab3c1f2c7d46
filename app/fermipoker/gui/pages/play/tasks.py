"""Gathers the tasks of the Play page, and does what their buttons ask."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from fermipoker.desk.chip_plan import values_are_fixed
from fermipoker.desk.printed_paper import outdated_decks
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.card_check import do_after_asking
from fermipoker.gui.pages.play.device_tasks import device_tasks
from fermipoker.gui.shared.chip_planning.planner import Planner
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.prompts.agenda import (
    agenda,
    just_started,
)
from fermipoker.prompts.chip_agenda import chip_agenda, too_few_chips
from fermipoker.prompts.low_cards import low_packs
from fermipoker.prompts.room_reveal import main_press
from fermipoker.prompts.task import Button, Errand, Task
from fermipoker.tournament.event import Phase
from fermipoker.views.colour_up import colour_up_view
from fermipoker.views.end_time import last_question_at
from fermipoker.views.round_progress import round_is_up, round_opening


class Tasks:
    def __init__(self, owner: LiveWidget) -> None:
        self._owner, self._session = owner, owner.session
        self._put_off: set[tuple[str, int]] = set()
        self._underway: dict[int, set[int]] = {}  # the value to colour up to → the tables visited

    def now(self) -> Iterator[Task]:
        session, event = self._session, self._session.state
        main, chips = main_press(event), (*self._box_trouble(), *chip_agenda(event))
        for task in (*device_tasks(session), *agenda(session.desk), *chips):
            if (task.title, task.number) not in self._put_off:
                # A card does not repeat the main button.
                yield replace(task, buttons=tuple(b for b in task.buttons if b.words != main))

    def moment(self) -> object:
        """All that can change them while nobody does anything. Levels begin on the minute."""
        desk, event = self._session.desk, self._session.state
        deadlines = (event.clock.break_ends, last_question_at(event), event.settings.hard_stop)
        passed = [due is not None and event.clock.now >= due for due in deadlines]
        in_round = round_is_up(event), round_opening(event), event.clock.second // 60
        return desk.gap, desk.backup_fault, just_started(desk), passed, in_round, low_packs(event)

    def press(self, task: Task, button: Button) -> None:
        session = self._session
        if button.page:
            session.page_wanted.emit(button.page)
        elif len(button.commands) == 1 and not button.errand:
            do_after_asking(self._owner, session, *button.commands)
        elif session.do(*button.commands) and button.errand:
            session.attempt(partial(self._run, task, button.errand))
            self._owner.refresh()

    def _run(self, task: Task, errand: Errand) -> None:
        session = self._session
        match errand:
            case Errand.PUT_OFF:
                self._put_off.add((task.title, task.number))
            case Errand.FORGET_GAP:
                session.desk.forget_gap()
            case Errand.TEACH:
                session.shared(Projector).teach()
            case Errand.TOGGLE_SCREEN:
                session.shared(Projector).toggle()
            case Errand.TOGGLE_BLANK:
                session.shared(Projector).toggle_blank()
            case Errand.DISMISS_PHONES:
                session.shared(PhoneController).dismiss_problem()
            case Errand.PRINT_MORE if not outdated_decks(session.state):
                session.page_wanted.emit("questions")  # as the library had no card to add
            case Errand.PRINT_MORE | Errand.PRINT_AGAIN:
                session.print_wanted.emit("again")
            case Errand.FIT_ANTES:
                from fermipoker.gui.shared.chip_planning.fitting import open_fitting

                open_fitting(self._owner, session)
            case Errand.COLOUR_UP if view := colour_up_view(session.state):
                from fermipoker.gui.shared.chip_planning.colour_up import ColourUpDialog

                underway = self._underway.setdefault(view.smallest, set())
                dialog = ColourUpDialog(self._owner, session, view.smallest, underway)
                dialog.accepted.connect(self._underway.clear)
                dialog.open()

    def _box_trouble(self) -> Iterator[Task]:
        event, planner = self._session.state, self._session.shared(Planner)
        if not values_are_fixed(event) and event.phase in (Phase.BEFORE, Phase.PLAY):
            planner.follow()
            if planner.refusal:
                yield too_few_chips(event, planner.refusal)
