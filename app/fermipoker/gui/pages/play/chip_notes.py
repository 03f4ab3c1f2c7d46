"""In small print beside the room: the next colour-up, and when the room should finish."""

from fermipoker.gui.session import EventSession
from fermipoker.gui.widgets.layout import column
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.text import label, say
from fermipoker.prompts.chip_agenda import next_colour_up
from fermipoker.tournament.event import Phase


class ChipNotes(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._next = label(role="small", wrap=True)
        self._next.setContentsMargins(12, 0, 12, 6)
        self._pace: LiveWidget | None = None
        self._column = column(self._next, gap=0)
        self.setLayout(self._column)

    def refresh(self) -> None:
        event = self.session.state
        say(self._next, next_colour_up(event))
        under_way = event.phase is Phase.PLAY and (event.exits or event.deck.furthest > 2)
        if under_way and not self._pace:  # no sooner, as the simulation takes time to load
            from fermipoker.gui.shared.chip_planning.pace import PaceNote

            self._pace = PaceNote(self.session)
            self._column.addWidget(self._pace)

    def moment(self) -> object:
        return self.session.state.position.index
