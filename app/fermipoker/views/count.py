"""A count, table by table: what each adds up to, all that is wrong, and where to look."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.base import TableCount, final_counts
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.results.tally import is_rounding, miscounts, uncounted
from fermipoker.tournament.rounds import Miscount
from fermipoker.views.names import Name
from fermipoker_words.messages import Message, figure, tr

_TOO_MUCH = Message("{name}: {chips} is more than all {most}.")
_MEANT = Message("{name}: was {typed} meant as {meant}?")
_ROOM_IS_OFF = Message("The room adds up to {total}, but {expected} are in play: {gap}.")
_TABLE_IS_OFF = Message("Table {table} adds up to {total}, but must have {expected}: {gap}.")
_CANT_BE_MADE = Message("{name}: chips of {value} can't make {chips}.")


class TableTally(Struct, frozen=True):
    count: TableCount
    figures: dict[int, int]  # player → what has been typed
    off: bool  # counted in full, and wrong

    @property
    def complete(self) -> bool:
        return len(self.figures) == len(self.count.players)

    @property
    def subtotal(self) -> str:
        total, expected = sum(self.figures.values()), self.count.expected
        if self.count.optional and not self.figures:
            return tr("Decided: no count needed")
        if expected is None:
            return tr("Together {chips}", chips=total)
        if self.off:
            return gap_text(total, expected)
        if self.complete:
            return tr("All {chips} are there", chips=total)
        return tr("{number} of {total}", number=total, total=expected)


class CountView(Struct, frozen=True):
    title: str
    instruction: str
    tables: list[TableTally]
    missing: int
    problems: list[str]  # the sums that are wrong, then the rows to look at
    suspects: dict[int, str]  # player → why their figure is doubted
    adds_up: bool
    from_slips: bool
    all_kept: bool  # by the program, so that nobody has anything to count
    rounding: int = 0  # by which the room is off, where colour-ups explain that

    @property
    def call(self) -> tuple[str, str]:
        """What the room is asked to do, and how far the count has come."""
        if self.all_kept:
            return tr("Play has stopped"), ""
        typed = sum(len(tally.figures) for tally in self.tables)
        what = tr("Add up your slips") if self.from_slips else tr("Count your chips")
        return what, tr(
            "{typed} of {count} player counted",
            "{typed} of {count} players counted",
            count=typed + self.missing,
            typed=typed,
        )

    @property
    def progress(self) -> str:
        if self.missing:
            return tr(
                "{count} figure still to type.",
                "{count} figures still to type.",
                count=self.missing,
            )
        if self.adds_up and self.rounding:
            chips = "+" * (self.rounding > 0) + figure(self.rounding)
            return tr("Everything adds up, with {chips} from rounding odd chips.", chips=chips)
        return tr("Everything adds up.") if self.adds_up else tr("The count does not add up.")


def count_view(event: Event) -> CountView:
    rules, figures, wrong = format_of(event), final_counts(event), miscounts(event)
    counts, off = rules.counts(event), {miscount.table for miscount in wrong}
    tables = [
        TableTally(c, {p: figures[p] for p in c.players if p in figures}, c.table in off)
        for c in counts
    ]
    suspects = dict(_impossible(event, tables))
    for miscount in wrong:
        rows = {
            player: typed
            for tally in tables
            if miscount.table in (None, tally.count.table)
            for player, typed in tally.figures.items()
        }
        doubted = {player: rows[player] for player in rows if player in suspects}
        excess = miscount.counted - miscount.expected
        exact = likely_slips(doubted or rows, excess, event.smallest_chip)
        for player, meant in (exact or _tenfold(event, rows, excess)).items():
            suspects[player] = _MEANT(name=event.name(player), typed=rows[player], meant=meant)
    unsettled = (tally.count for tally in tables if tally.off or not tally.complete)
    left = [line for count in unsettled for line in chips_that_left(event, count, event.name)]
    slips = any(count.from_slip for count in counts)
    surplus = sum(figures.values()) - event.chips_in_play
    of_round = tr("Count of round {number}", number=event.round.number)
    return CountView(
        title=tr("Final count") if rules.is_last_round(event) else of_round,
        instruction=_instruction(event, slips=slips),
        tables=tables,
        missing=len(uncounted(event)),
        problems=[*map(miscount_sentence, wrong), *suspects.values(), *left],
        suspects=suspects,
        adds_up=not wrong,
        from_slips=slips,
        all_kept=not (event.tables_with_chips or slips),
        rounding=surplus if is_rounding(event, surplus) else 0,
    )


def chips_that_left(event: Event, count: TableCount, name: Name) -> list[str]:
    """A slip adds up only with the chips of those who left early, which they seldom write down."""
    gone = (p for p in count.players if p in event.exits and count.from_slip)
    return [
        tr(
            "{name} left table {table} in round {round} with {chips}. Those count towards their "
            "total.",
            name=name(player),
            table=count.table,
            round=event.exits[player].round,
            chips=event.exits[player].handed_in,
        )
        for player in gone
    ]


def _instruction(event: Event, *, slips: bool) -> str:
    if not event.tables_with_chips:
        return tr("The program has kept every stack.")
    return tr("Type each total from the slips.") if slips else tr("Type each stack.")


def gap_text(total: int, expected: int) -> str:
    if total > expected:
        return tr("{chips} too many", chips=total - expected)
    return tr("{chips} too few", chips=expected - total)


def miscount_sentence(miscount: Miscount) -> str:
    table, total, expected = miscount.table, miscount.counted, miscount.expected
    words = _ROOM_IS_OFF if table is None else _TABLE_IS_OFF
    return words(table=table or 0, total=total, expected=expected, gap=gap_text(total, expected))


def accepted_miscounts(event: Event) -> list[str]:
    """What the results must say about counts that were accepted although they were wrong."""
    lines = []
    for number, accepted in sorted(event.ending.miscounts.items()):
        which = tr("The count of round {number} was accepted with a wrong total.", number=number)
        if number == event.round.number:
            which = tr("The final count was accepted with a wrong total.")
        lines += [f"{which} {miscount_sentence(one)}" for one in accepted]
    return lines


def likely_slips(figures: Mapping[int, int], excess: int, chip: int) -> dict[int, int]:
    """Player → what was probably meant, where one slip of the hand would explain the excess."""
    kinds = {
        player: _slip(str(typed), str(typed - excess))
        for player, typed in figures.items()
        if typed >= excess and not (typed - excess) % chip
    }
    best = min(filter(None, kinds.values()), default=0)
    likely = [player for player, kind in kinds.items() if kind and kind == best]
    if len(figures) == 1 and kinds:
        likely = list(kinds)
    return {player: figures[player] - excess for player in likely} if len(likely) <= 2 else {}


def _tenfold(event: Event, figures: Mapping[int, int], excess: int) -> dict[int, int]:
    """As `likely_slips`, for a zero too many or too few, where odd chips explain the rest."""
    likely = {
        player: meant
        for player, typed in figures.items()
        for meant in (typed // 10, typed * 10)
        if not meant % event.smallest_chip and is_rounding(event, excess - typed + meant)
    }
    return likely if len(likely) <= 2 else {}


def _slip(typed: str, meant: str) -> int:
    """1 for a digit too many or too few, 2 for two swapped, 3 for a wrong one, and else 0."""
    shorter, longer = sorted((typed, meant), key=len)
    if len(longer) > len(shorter):
        return int(any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer))))
    differing = [at for at, digit in enumerate(typed) if digit != meant[at]]
    if len(differing) == 2 and differing[1] == differing[0] + 1 and sorted(typed) == sorted(meant):
        return 2
    return 3 if len(differing) == 1 else 0


def _impossible(event: Event, tables: Sequence[TableTally]) -> Iterator[tuple[int, str]]:
    chip, in_play = event.smallest_chip, event.chips_in_play
    for tally in tables:
        most = (tally.count.expected or in_play) + max(tally.count.leeway, event.bank.leeway[1])
        for player, typed in tally.figures.items():
            if typed > most or typed % chip:
                words = _TOO_MUCH if typed > most else _CANT_BE_MADE
                yield player, words(name=event.name(player), chips=typed, most=most, value=chip)
