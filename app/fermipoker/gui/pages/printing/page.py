"""The Print page: what this event needs on paper, how many sheets that is, and a preview."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from fermipoker import limits
from fermipoker.desk.desk import Desk
from fermipoker.gui.pages.printing.announcement import AnnouncementEditor
from fermipoker.gui.pages.printing.checklist import DocumentList
from fermipoker.gui.pages.printing.deck_fit import DeckFit
from fermipoker.gui.pages.printing.options import PrintOptions
from fermipoker.gui.pages.printing.output import PrintJob, PrintOutput
from fermipoker.gui.pages.printing.preview import PdfPreview
from fermipoker.gui.pages.printing.remarks import (
    about_codes,
    about_copies,
    about_preview,
    about_saving,
)
from fermipoker.gui.pages.printing.sheet_count import SheetCount
from fermipoker.gui.session import EventSession
from fermipoker.gui.shared.phone_server.controller import PhoneController
from fermipoker.gui.widgets.containers import Notice, tabs
from fermipoker.gui.widgets.controls import SpinBox, action, button, retitle, tick_box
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
from fermipoker.gui.widgets.setting_fields import SettingFields, captioned
from fermipoker.gui.widgets.text import label, say
from fermipoker.paper.documents import (
    WITH_PLACES,
    Document,
    cards_to_keep,
    casual_document,
    cautions,
    deck_document,
    obstacle,
    offered,
)
from fermipoker.paper.order import PrintOrder, kit_for, record_of, sample_of
from fermipoker.paper.packs import packs_in
from fermipoker.paper.titles import TITLES, file_name
from fermipoker.tournament.event import Event, Phase
from fermipoker.views.secrecy import results_are_held
from fermipoker_words.dates import written_date
from fermipoker_words.messages import tr

_SETTLE_MS = 120  # so that a held key or typing starts one job and not twenty
_CERTIFICATES: dict[Document, bool | None] = {
    Document.CERTIFICATES: True,
    Document.RESULTS: True,
    Document.CALIBRATION: None,  # left to the event
}


class PrintPage(LiveWidget):
    def __init__(self, session: EventSession) -> None:
        super().__init__(session)
        self._phase: Phase | None = None
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._count_and_preview)
        self._fields = SettingFields(session)
        self.preview, self._fit = PdfPreview(), DeckFit(session)
        self.checklist, self.options = DocumentList(session, self._fit), PrintOptions(session)
        self.output, self._announcement = PrintOutput(session), AnnouncementEditor(session)
        self.count = SheetCount()
        self._save = button(tr("Save as PDF…"), lambda: self._make(as_file=True), picture="export")
        self._print = button(tr("Print…"), self._make, role="primary", picture="print")
        self._problem = label(role="error", wrap=True)
        self._only_new = tick_box(tr("Print only the new questions"), True)
        self._notice = Notice(self._only_new)
        self._ready = panel(row(self._save, self._print))
        self._tabs = self._make_tabs()
        left = Panel(self._tabs, margin=6)
        hold_width(left, 500)
        body = row(left, (Panel(self.preview, margin=10), 1), gap=14)
        beside = (self.count, STRETCH, self.output, self._ready)
        self.setLayout(
            page(tr("Print", context="page"), beside, self._notice, self._problem, (body, 1))
        )
        self.setFocusProxy(self._print)
        action(self, tr("Print"), self._print.click, "Ctrl+P")
        self._connect()

    def choose(self, what: str) -> None:
        """Ticks only what another page asks for: a document's name, "casual" or "again"."""
        if what == "again":
            self.checklist.tick_as_needed()
            return
        wanted = casual_document(self.session.state) if what == "casual" else Document(what)
        alone: dict[Document, bool | None] = {wanted: True}
        ticks = _CERTIFICATES if wanted is Document.CERTIFICATES else alone
        self._tabs.setCurrentIndex(0)
        self.checklist.tick_only(ticks)
        self.refresh()  # first, since a new phase sets the preview back
        self._look_at(next(iter(ticks)))

    def refresh(self) -> None:
        event = self.session.state
        self._fields.refresh()
        say(self._size, about_copies(event))
        self._expecting.setVisible(event.phase is Phase.BEFORE)
        self.options.follow()
        self.checklist.follow(event, phones=self.session.shared(PhoneController).is_on)
        retitle(self._all, tr("Untick all") if self.checklist.copies else tr("Tick what is needed"))
        self._announcement.follow()
        self._fit.follow(packs_in(self.checklist.copies))
        self._show_cautions()
        self._only_new.setVisible(any(map(cards_to_keep, event.decks)))
        self._offer_previews(event)
        self._show_output()
        self._settle.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rest()
        super().hideEvent(event)

    def _make_tabs(self) -> QTabWidget:
        expected = SpinBox(0, limits.PLAYERS, lowest=tr("As listed"))
        self._fields.number("expected_players", expected)
        self._expecting = captioned(tr("Players expected"), expected, 100)
        self._size, self._saving = label(role="muted", wrap=True), label(role="small", wrap=True)
        self._saving.hide()
        listing = scrolling(row(self.checklist, 8))
        self._all = button(tr("Untick all"), self.checklist.toggle_all, role="quiet")
        top = row(self._expecting, STRETCH, self._all)
        documents = panel(column(top, (listing, 1), self._size, self._saving, gap=6))
        contents: dict[str, QWidget] = {
            tr("Documents"): documents,
            tr("Paper and layout"): self.options,
            tr("Announcement"): self._announcement,
        }
        padded = {title: panel(column(content, margin=10)) for title, content in contents.items()}
        return tabs(tr("What to print, and how"), padded)

    def _connect(self) -> None:
        self._tabs.currentChanged.connect(self._look_at_tab)
        self.checklist.touched.connect(self._look_at)
        self.count.counted.connect(self._show_sheets)
        self._fit.forecast_made.connect(self.refresh)
        self.options.alignment_wanted.connect(self._align)
        self.preview.chosen.connect(self.refresh)
        self.output.switched.connect(self._show_output)
        self._only_new.toggled.connect(self.refresh)
        self.session.shared(PhoneController).switched.connect(self._on_change)
        self.session.closing.connect(self._rest)

    def _order(self) -> PrintOrder:
        return PrintOrder(
            self.checklist.copies,
            self.options.printer.paper,
            self.options.duplex,
            _day_played(self.session.desk),
            self._only_new.isChecked(),
            self.session.shared(PhoneController).table_urls(with_spare=True),
        )

    def _offer_previews(self, event: Event) -> None:
        shown = offered(event) + [Document.ALIGNMENT] * bool(self.options.duplex)
        documents = [each for each in TITLES if each in shown]
        self.preview.offer([each for each in documents if not obstacle(event, each)])
        if event.phase is not self._phase:
            self._phase = event.phase
            self.preview.choose(
                Document.RESULTS if event.phase is Phase.FINISHED else Document.RULES
            )
        self.preview.keep_secrets(event.settings.host_plays)

    def _look_at(self, document: Document | None) -> None:
        self.preview.choose(document)
        self.refresh()

    def _look_at_tab(self, index: int) -> None:
        self._look_at((None, deck_document(self.session.state), Document.ANNOUNCEMENT)[index])

    def _show_cautions(self) -> None:
        event, phones = self.session.state, self.session.shared(PhoneController).is_on
        codes = about_codes(event, phones=phones)
        lines = (*cautions(self._fit.as_printed(event)), codes, self.count.caution)
        self._notice.say("\n".join(filter(None, lines)))

    def _count_and_preview(self) -> None:
        event = self._fit.as_printed(self.session.state)
        order, document = self._order(), self.preview.document
        if not self._fit.pending:
            self.count.count(kit_for(event, order))
        if document in WITH_PLACES and results_are_held(event):  # the laptop may be mirrored
            self.preview.clear(tr("The places are shown here once they have been announced."))
        else:
            note = about_preview(event, order, document)
            self.preview.show_kit(sample_of(event, order, document), note)

    def _show_sheets(self) -> None:
        sheets = {document: self.count.sheets[title] for document, title in TITLES.items()}
        self.checklist.show_sheets(sheets)
        say(self._saving, about_saving(sheets))
        self._show_cautions()

    def _show_output(self) -> None:
        self._ready.setHidden(self.output.busy)
        self._ready.setEnabled(bool(self.checklist.copies))
        say(self._problem, self.output.problem)

    def _make(self, as_file: bool = False) -> None:
        # A number or a text that is still being typed counts too.
        self._print.setFocus()
        self._announcement.save()
        self.refresh()
        self._fit.finish()
        self._put_out(self._order(), as_file)

    def _align(self, as_file: bool) -> None:
        self._look_at(Document.ALIGNMENT)
        self._put_out(replace(self._order(), copies={Document.ALIGNMENT: 1}), as_file)

    def _put_out(self, order: PrintOrder, as_file: bool) -> None:
        if self.output.busy:
            self.session.refused.emit(tr("Wait for the pages that are being made, or cancel them."))
            return
        stored = [deck.fingerprint for deck in self.session.state.decks]
        event, dealt = self._fit.as_printed(self.session.state), self._fit.plan.dealt
        kit = kit_for(event, order)
        job = PrintJob(record_of(event, order, dealt if packs_in(order.copies) else ()), stored)
        if as_file:
            self.output.save(kit, file_name(order.copies), job)
        else:
            self.output.print(kit, job)

    def _rest(self) -> None:
        self._settle.stop()
        self.preview.clear()


def _day_played(desk: Desk) -> str:
    """The day on which the clock first ran, for an event that was never given a date."""
    instant = next((entry.at for entry in desk.history.entries if entry.ran), None)
    if desk.event.settings.date or instant is None:
        return ""
    return written_date(date.fromtimestamp(instant), "full")
