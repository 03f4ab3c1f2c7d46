"""Who wins each pot and why, the number line, and the way to the big screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent

from fermipoker.gui.judge.exhibit import Exhibit, OwnScreen, paint_showdown
from fermipoker.gui.judge.number_line import NumberLine
from fermipoker.gui.judge.showdown import Showdown
from fermipoker.gui.widgets.controls import Choice, button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Card, clear, column, row, scrolling
from fermipoker.gui.widgets.text import label, say
from fermipoker.rules.variants import Scale
from fermipoker.tournament.spoilers import tables_play_apart

if TYPE_CHECKING:
    from fermipoker.gui.link import Link

_SHOW, _HIDE = "Show on the big screen", "Take off the big screen"
_SPOILER = "Tables play at their own pace: the big screen would give this answer to all of them."


class VerdictView(Card):
    """The big screen follows it while its button is down, and lets go when it is hidden."""

    def __init__(self, link: "Link | None") -> None:
        super().__init__()
        self._link = link
        self._showdown: Showdown | None = None
        self._players: Sequence[int] = ()
        self._usual_scale = Scale.LINEAR
        self._findings = column(gap=3)
        self._line = NumberLine()
        self._scale = Choice({Scale.LINEAR: "Even spacing", Scale.LOG: "Spaced by ratio (log)"})
        self._scale.setAccessibleName("Spacing of the number line")
        self._scale.activated.connect(self._draw)
        self._exhibit = button(_SHOW, picture="screen")
        self._exhibit.setCheckable(True)
        self._exhibit.toggled.connect(self._send)
        self._spoiler = label(role="small", wrap=True)
        self._own_screen = None if link else OwnScreen(self)
        if link:
            link.closing.connect(self._withdraw)
        if self._own_screen:
            self._own_screen.rejected.connect(self._withdraw)
        self._reasons = scrolling(column(self._findings, STRETCH))
        self._reasons.setMinimumHeight(56)
        buttons = row(self._scale, STRETCH, self._exhibit)
        self.body.addLayout(column((self._reasons, 2), (self._line, 3), self._spoiler, buttons))

    def display(
        self, showdown: Showdown, players: Sequence[int] = (), faults: Sequence[str] = ()
    ) -> None:
        """`players` are the ids of its entries, if they belong to the event."""
        self._showdown, self._players = showdown, players
        clear(self._findings)
        for headline, reason in showdown.findings():
            if headline:
                self._findings.addWidget(label(headline, "heading", wrap=True))
            self._findings.addWidget(label(reason, wrap=True))
            self._findings.addSpacing(6)
        for fault in faults:
            self._findings.addWidget(label(fault, "warning", wrap=True))
        if showdown.verdict.scale is not self._usual_scale:
            self._usual_scale = showdown.verdict.scale
            self._scale.choose(self._usual_scale)
        self._draw()

    def wait(self, why: str, role: str = "muted") -> None:
        self._showdown = None
        clear(self._findings)
        self._findings.addWidget(label(why, role, wrap=True))
        self._draw()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._withdraw()

    def _draw(self) -> None:
        showdown = self._showdown
        self._line.display(showdown, self._scale.chosen)
        self._scale.setEnabled(showdown is not None and showdown.answer > 0)
        self._exhibit.setEnabled(showdown is not None or self._exhibit.isChecked())
        risky = showdown and self._link and tables_play_apart(self._link.state)
        say(self._spoiler, _SPOILER if risky else "")
        if self._exhibit.isChecked() and showdown:
            self._send()

    def _withdraw(self) -> None:
        self._exhibit.setChecked(False)

    def _send(self) -> None:
        retitle(self._exhibit, _HIDE if self._exhibit.isChecked() else _SHOW)
        exhibit = self._painting() if self._exhibit.isChecked() else None
        if self._link:
            self._link.exhibited.emit(exhibit)
        elif self._own_screen:
            self._own_screen.display(exhibit)

    def _painting(self) -> Exhibit | None:
        showdown = self._showdown
        if showdown and self._link and self._players:
            event = self._link.state
            public = event.public_names()
            showdown = showdown.renamed([public.get(p) or event.name(p) for p in self._players])
        return partial(paint_showdown, showdown, self._scale.chosen) if showdown else None
