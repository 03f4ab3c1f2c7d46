"""The event's phone server, as the window sees it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from fermipoker.desk.commands.links import RevokeLink, SwitchPhones
from fermipoker.gui.big_screen.projector import Projector
from fermipoker.gui.session import EventSession
from fermipoker.refusal import Refusal
from fermipoker_words.messages import tr

if TYPE_CHECKING:
    from fermipoker.web.service import PhoneService

USUAL_PORT = 8377  # the same from event to event, so that a TV's bookmark holds
PATIENCE_MS = 60_000  # for the first phone


class PhoneController(QObject):
    """Turns the phones on and off. The server is loaded only when it is first needed."""

    switched = Signal()  # on or off, or the links have changed
    updated = Signal()  # the connected tables, `problem` or `nobody_came`

    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._session = session
        self.service: PhoneService | None = None
        self.problem = ""
        # After a restart the program may well be up before the Wi-Fi is.
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._resume)
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self.updated)
        session.closing.connect(self._stop)
        self._wanted = False
        session.changed.connect(self._follow)
        self._follow()

    @property
    def is_on(self) -> bool:
        return self.service is not None

    @property
    def host(self) -> str:
        """The address that is served on, or was last time."""
        return self._session.state.links.host

    @property
    def nobody_came(self) -> bool:
        """Whether phones have been on for a while, and no other device has got through."""
        return bool(
            self.service and not (self.service.presence.reached or self._patience.isActive())
        )

    def table_urls(self, *, with_spare: bool = False) -> dict[int, str]:
        return self.service.table_urls(with_spare=with_spare) if self.service else {}

    def turn_on(self, host: str) -> None:
        """Starts serving on this address. If that fails, `problem` says why."""
        from fermipoker.web.service import Organizer, PhoneService

        self._stop()
        session, before = self._session, (self.host, self._session.state.links.port)
        organizer = Organizer(
            session.post, self.updated.emit, session.told.emit, session.faulted.emit
        )
        try:
            session.do_or_raise(SwitchPhones(on=True))
            self._retry.stop()
            self.service = PhoneService(session.desk, organizer, host, usual_port=USUAL_PORT)
        except Refusal as refusal:
            self.problem = str(refusal)
        else:
            self._patience.start(PATIENCE_MS)
            moved = all(before) and before != (host, session.state.links.port)
            self.problem = (
                tr("The address has changed: printed codes no longer work.") if moved else ""
            )
        self._announce()

    def turn_off(self) -> None:
        self._stop()
        self.problem = ""
        self._session.do(SwitchPhones(on=False))
        self._announce()

    def dismiss_problem(self) -> None:
        """Phones that could not be turned on stop trying."""
        if self.is_on:
            self.problem = ""
            self.updated.emit()
        else:
            self.turn_off()

    def revoke(self, table: int) -> None:
        if self._session.do(RevokeLink(table)):
            self._session.told.emit(
                tr("Table {table} has a new link. The old one no longer works.", table=table)
            )
            self._announce()

    def _follow(self) -> None:
        """The event may ask for phones by itself: on opening, or by the host's key."""
        was_wanted, self._wanted = self._wanted, self._session.state.links.wanted
        if self._wanted and not was_wanted:
            self._retry.start(0)

    def _resume(self) -> None:
        from fermipoker.gui.shared.phone_server.networks import networks

        if (host := self.host or next(iter(networks()))) in networks():
            self.turn_on(host)
            return
        self.problem = tr(
            "Phones are off until this computer is back on its network, as {host}.", host=self.host
        )
        self._retry.start(3000)
        self.updated.emit()

    def _stop(self) -> None:
        self._retry.stop()
        if self.service:
            self.service.close()
            self.service = None

    def _announce(self) -> None:
        self._session.shared(Projector).public_url = self.service.url if self.service else ""
        self.switched.emit()
        self.updated.emit()
