"""The Phones page: the switch, the network, the codes, and help when a phone can't connect."""

from PySide6.QtWidgets import QCheckBox, QWidget

from fermipoker.gui import theme
from fermipoker.gui.icons import icon
from fermipoker.gui.pages.phones.links import PublicPanel, TablesPanel
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.shared.phone_server.networks import THIS_COMPUTER, networks
from fermipoker.gui.widgets.controls import DropDown, button, retitle
from fermipoker.gui.widgets.layout import (
    STRETCH,
    Panel,
    column,
    hold_width,
    page,
    panel,
    row,
    scrolling,
)
from fermipoker.gui.widgets.live import LiveWidget
from fermipoker.gui.widgets.text import label, say, set_role
from fermipoker_words.messages import Message, tr

_USES = {
    ("question", Message("A phone stands in for each table's cards")): Message(
        "It shows the question, then each hint and the answer, judges the showdown, and skips "
        "the cards that a newcomer has seen."
    ),
    ("flag", Message("Tables report to you")): Message(
        "Who is out, chip counts and calls for help arrive on the Play page, to be confirmed "
        "with one click."
    ),
    ("screen", Message("Any browser is a second screen")): Message(
        "The public page has the clock, seats, standings and rules, on a phone or a TV."
    ),
    ("phone", Message("No internet, app or account")): Message(
        "The phones only need to be on the same Wi-Fi or hotspot as this computer. Turn phones "
        "on before you print, and each table number carries its code."
    ),
}
_NOBODY_CAME = Message(
    "No phone has got through yet. If one has tried, a firewall may be blocking this computer. "
    "On Windows, only an administrator can allow Fermi Poker through it: ask yours, use another "
    "laptop, or show the questions on the big screen, which needs no network."
)
_REASONS = {
    Message("It is on another network"): Message(
        "Join the same Wi-Fi as this computer, not a guest network."
    ),
    Message("The Wi-Fi keeps devices apart"): Message(
        "Many schools and venues do. Start a hotspot on one phone, join it with this computer, "
        "and choose it above."
    ),
    Message("It has gone over to mobile data"): Message(
        "Phones leave a Wi-Fi that has no internet. Switch mobile data and any VPN off."
    ),
    Message("A firewall is in the way"): Message(
        "Allow Fermi Poker to take incoming connections. On Windows, mark the network as private."
    ),
    Message("The browser wants https"): Message(
        "Type the address with http://, or choose to continue anyway."
    ),
}


class PhonesPage(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._phones = session.shared(PhoneController)
        self._phones.updated.connect(self.refresh)
        self._switch = button(tr("Turn phones on"), self._toggle)
        self._networks: dict[str, str] = {}
        self._network = DropDown[str]({}, name=tr("Network"))
        self._network.setMinimumWidth(240)
        self._network.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToContents)
        self._network.activated.connect(self._change_network)
        self._problem = label(role="warning", wrap=True)
        self._accept = QCheckBox(tr("Accept reports without confirming"))
        self._accept.clicked.connect(self._set_accept)
        self._public, self._tables = PublicPanel(session), TablesPanel(session)
        links = column(self._public, (self._tables, 1), gap=14)
        links.addStretch()  # for where there are no tables
        self._when_on = panel(links)
        self._when_on.hide()
        uses = [_use(picture, title(), text()) for (picture, title), text in _USES.items()]
        self._when_off = Panel(STRETCH, *uses, STRETCH, gap=36, margin=64)
        beside = (STRETCH, label(tr("Network"), "muted"), self._network, self._switch)
        body = row((self._when_on, 1), (self._when_off, 1), self._side(), gap=14)
        self.setLayout(page(tr("Phones"), beside, self._problem, (body, 1)))
        self.setFocusProxy(self._switch)
        self.only_for_poker += self._tables, *uses[:2]

    def refresh(self) -> None:
        service = self._phones.service
        if not self._networks:
            self._list_networks()
        if service and self._phones.host in self._networks:
            self._network.choose(self._phones.host)
        retitle(self._switch, tr("Turn phones off") if service else tr("Turn phones on"))
        set_role(self._switch, "" if service else "primary")
        self._accept.setChecked(self.session.state.settings.accept_reports)
        # Hidden first: the two side by side would widen the window.
        (self._when_off if service else self._when_on).hide()
        (self._when_on if service else self._when_off).show()
        say(self._problem, self._phones.problem or self._network_warning())
        if service:
            self._public.show_url(service.url, service.presence.watchers)
            self._tables.refresh(service.presence.tables)

    def tick(self) -> None:
        if self._list_networks():
            self.refresh()

    def _side(self) -> QWidget:
        undo = label(tr("They can still be undone."), "small")
        reports = Panel(self._accept, undo, gap=2)
        self.only_for_poker.append(reports)
        side = scrolling(column(reports, (_reasons(), 1), gap=14))
        hold_width(side, 340)
        return side

    def _list_networks(self) -> bool:
        """Tells whether they have changed."""
        if (found := networks()) == self._networks:
            return False
        was_chosen = len(self._networks) > 1 and not self._phones.is_on
        wanted = self._network.chosen if was_chosen else self._phones.host
        self._networks = found
        self._network.offer(found, wanted if wanted in found else next(iter(found)))
        return True

    def _network_warning(self) -> str:
        if self._phones.is_on and self._phones.host not in self._networks:
            return tr(
                "This computer has lost {address}. Rejoin it, or choose a network.",
                address=self._phones.host,
            )
        if self._network.chosen != THIS_COMPUTER:
            return _NOBODY_CAME() if self._phones.nobody_came else ""
        return tr(
            "No phone can reach this address. Join a Wi-Fi or a hotspot, and choose it above."
        )

    def _toggle(self) -> None:
        if self._phones.is_on:
            self._phones.turn_off()
        else:
            self._phones.turn_on(self._network.chosen)

    def _change_network(self) -> None:
        if self._phones.is_on and self._network.chosen != self._phones.host:
            self._phones.turn_on(self._network.chosen)
        self.refresh()

    def _set_accept(self, accept: bool) -> None:
        step = "accept_reports" if accept else "confirm_reports"
        if not self.session.change_settings(step, accept_reports=accept):
            self.refresh()


def _use(picture: str, title: str, text: str) -> QWidget:
    mark = label()
    mark.setPixmap(icon(picture, theme.colours().accent_text).pixmap(40))
    words = column(label(title, "heading"), label(text, "muted", wrap=True), gap=3)
    return panel(row(mark, (words, 1), gap=20))


def _reasons() -> Panel:
    reasons = [
        column(label(title(), "strong"), label(text(), "muted", wrap=True), gap=2)
        for title, text in _REASONS.items()
    ]
    return Panel(label(tr("If a phone can't connect"), "heading"), *reasons, STRETCH, gap=14)
