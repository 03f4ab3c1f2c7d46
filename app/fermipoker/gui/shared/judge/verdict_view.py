"""Who wins each pot and why, the number line, and the way to the big screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent

from fermipoker.gui.shared.judge.number_line import NumberLine
from fermipoker.gui.shared.judge.showdown_painter import (
    ShowdownPainter,
    ShowdownWindow,
    paint_showdown,
)
from fermipoker.gui.widgets.controls import DropDown, button, retitle
from fermipoker.gui.widgets.layout import STRETCH, Panel, clear, column, row, scrolling
from fermipoker.gui.widgets.text import label, say
from fermipoker.rules.variants import Scale
from fermipoker.tournament.play.spoilers import tables_play_apart
from fermipoker.views.showdown import Showdown
from fermipoker.views.typed_showdown import Judgement
from fermipoker_words.messages import Message, tr

if TYPE_CHECKING:
    from fermipoker.gui.session import EventSession

_SHOW = Message("Show on the big screen")
_HIDE = Message("Take off the big screen")
_SPOILER = Message(
    "Tables play at their own pace: the big screen would give this answer to all of them."
)


class VerdictView(Panel):
    """The big screen shows the verdict while its button is down, until this panel is hidden."""

    def __init__(self, session: "EventSession | None") -> None:
        super().__init__()
        self._session = session
        self._showdown: Showdown | None = None
        self._players: Sequence[int] = ()
        self._usual_scale = Scale.LINEAR
        self._findings = column(gap=3)
        self._line = NumberLine()
        spacings = {Scale.LINEAR: tr("Even spacing"), Scale.LOG: tr("Spaced by ratio (log)")}
        self._scale = DropDown(spacings, name=tr("Spacing of the number line"))
        self._scale.setMinimumWidth(110)  # it gives way to the button in a long language
        self._scale.activated.connect(self._draw)
        self._on_screen = button(_SHOW(), picture="screen")
        self._on_screen.setCheckable(True)
        self._on_screen.toggled.connect(self._send)
        self._spoiler = label(role="small", wrap=True)
        self._showdown_window = None if session else ShowdownWindow(self)
        if session:
            session.closing.connect(self._withdraw)
        if self._showdown_window:
            self._showdown_window.rejected.connect(self._withdraw)
        self._reasons = scrolling(column(self._findings, STRETCH))
        self._reasons.setMinimumHeight(56)
        buttons = row(self._scale, STRETCH, self._on_screen)
        self.body.addLayout(column((self._reasons, 2), (self._line, 3), self._spoiler, buttons))

    def display(
        self, showdown: Showdown, players: Sequence[int] = (), warnings: Sequence[str] = ()
    ) -> None:
        """`players` are the ids of its entries, if they belong to the event."""
        self._showdown, self._players = showdown, players
        clear(self._findings)
        for headline, reason in showdown.findings():
            if headline:
                self._findings.addWidget(label(headline, "heading", wrap=True))
            self._findings.addWidget(label(reason, wrap=True))
            self._findings.addSpacing(6)
        for warning in warnings:
            self._findings.addWidget(label(warning, "warning", wrap=True))
        if showdown.verdict.scale is not self._usual_scale:
            self._usual_scale = showdown.verdict.scale
            self._scale.choose(self._usual_scale)
        self._draw()

    def display_judgement(self, judgement: Judgement, players: Sequence[int]) -> None:
        if judgement.showdown:
            self.display(judgement.showdown, players, judgement.warnings)
        else:
            self.wait("\n".join(judgement.objections), "warning")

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
        self._on_screen.setEnabled(showdown is not None or self._on_screen.isChecked())
        risky = showdown and self._session and tables_play_apart(self._session.state)
        say(self._spoiler, _SPOILER() if risky else "")
        if self._on_screen.isChecked() and showdown:
            self._send()

    def _withdraw(self) -> None:
        self._on_screen.setChecked(False)

    def _send(self) -> None:
        retitle(self._on_screen, _HIDE() if self._on_screen.isChecked() else _SHOW())
        showdown_painter = self._painting() if self._on_screen.isChecked() else None
        if self._session:
            self._session.showdown_shown.emit(showdown_painter)
        elif self._showdown_window:
            self._showdown_window.display(showdown_painter)

    def _painting(self) -> ShowdownPainter | None:
        showdown = self._showdown
        if showdown and self._session and self._players:
            event = self._session.state
            public = event.public_names()
            showdown = showdown.renamed([public.get(p) or event.name(p) for p in self._players])
        return partial(paint_showdown, showdown, self._scale.chosen) if showdown else None
