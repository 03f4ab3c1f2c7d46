"""A table's report in words, for the organizer and for the table that sent it."""

from collections.abc import Iterator

from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.reports import Racing, Report, ReportKind, ReportStatus
from fermipoker.views.dealt.hand_text import without_chips
from fermipoker.views.names import Name
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import listed

STATUS_WORDS = {
    ReportStatus.WAITING: Message("Waiting for the organizer."),
    ReportStatus.CONFIRMED: Message("Confirmed."),
    ReportStatus.ACCEPTED: Message("Done."),
    ReportStatus.DISMISSED: Message("The organizer has dismissed it."),
    ReportStatus.REPLACED: Message("Replaced by your later report."),
    ReportStatus.WITHDRAWN: Message("Taken back."),
    ReportStatus.OVERTAKEN: Message("No longer needed."),
}
_CALL_ANSWERED = Message("The organizer is on the way.")
_OUT_AT_TABLE = Message("Table {table}: {names} is out", "Table {table}: {names} are out")
_RAN_OUT_AT_TABLE = Message(
    "Table {table}: {names} has no chips left", "Table {table}: {names} have no chips left"
)


def for_organizer(event: Event, report: Report) -> tuple[str, str]:
    """A headline, and the details if there are any."""
    table, name = report.table, event.name
    if report.kind is ReportKind.OUT:
        began = (
            tr("{name} began with {chips}", name=name(p), chips=n) for p, n in report.chips.items()
        )
        words = _OUT_AT_TABLE if format_of(event).eliminates else _RAN_OUT_AT_TABLE
        names = listed(map(name, report.players))
        return words(table=table, count=len(report.players), names=names), "\n".join(began)
    if report.kind is ReportKind.COUNT:
        headline = tr(
            "Table {table} has counted {count} chip",
            "Table {table} has counted {count} chips",
            table=table,
            count=sum(report.chips.values()),
        )
        return headline, "\n".join([*_counts(report, name), doubt(event, report, name)]).strip()
    if report.kind is ReportKind.CALL:
        return tr("Table {table} calls you", table=table), ""
    return tr("Table {table} is racing through its cards", table=table), _racing(report.racing)


def for_table(event: Event, report: Report, name: Name) -> str:
    if report.kind is ReportKind.OUT:
        return without_chips(event, [name(player) for player in report.players])
    if report.kind is ReportKind.COUNT:
        return f"{' · '.join(_counts(report, name))}."
    return tr("You called the organizer.")


def done_by_table(table: int, label: str) -> str:
    return tr("From table {table}: {action}", table=table, action=label)


def status_text(report: Report, status: ReportStatus) -> str:
    settled = status in (ReportStatus.CONFIRMED, ReportStatus.DISMISSED)
    answered = settled and report.kind is ReportKind.CALL
    return (_CALL_ANSWERED if answered else STATUS_WORDS[status])()


def doubt(event: Event, report: Report, name: Name) -> str:
    """Empty unless the chips in play can't make one of its amounts."""
    chip = event.smallest_chip if report.chips else 1
    odd = [name(player) for player, chips in report.chips.items() if chips % chip]
    if not odd:
        return ""
    return tr("Chips of {value} can't make the amount of {names}.", value=chip, names=listed(odd))


def _counts(report: Report, name: Name) -> Iterator[str]:
    return (f"{name(player)}: {figure(chips)}" for player, chips in report.chips.items())


def _racing(racing: Racing | None) -> str:
    if racing is None:
        return ""
    duration = tr("{count} second", "{count} seconds", count=racing.seconds)
    if racing.cards > 1:
        return tr("It opened {cards} cards in {duration}.", cards=racing.cards, duration=duration)
    return tr(
        "It saw answer {number} only {duration} after the question.",
        number=racing.card,
        duration=duration,
    )
