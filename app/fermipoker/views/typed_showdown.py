"""From what was typed at a showdown to how it is read, what is wrong with it, and the verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from msgspec import Struct

from fermipoker.refusal import Refusal
from fermipoker.rules.judge import Contestant
from fermipoker.rules.mirrors import Guess, Mirror, lay_mirror, must_show
from fermipoker.rules.numbers.amounts import read_chips
from fermipoker.rules.numbers.answers import read_answer
from fermipoker.rules.numbers.guesses import unit_in
from fermipoker.rules.numbers.readings import read_against, reading_in_words
from fermipoker.rules.numbers.spelling import as_exact_text
from fermipoker.rules.numbers.unit_parts import same_unit
from fermipoker.rules.ranges import Range
from fermipoker.rules.variants import GuessKind, Variants
from fermipoker.tournament.event import Event
from fermipoker.tournament.question import Question
from fermipoker.views.showdown import Showdown
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed

_MOST_NAMES = 8
_UNREADABLE = Message("What {name} put in cannot be read. {why}")
_NOT_IN_CHIPS = Message("{name} can't have put in {paid} with chips of {value}.")
_FOLDED_BLANK = Message("Say what {names} put in before folding: the ante counts too.")
_TOO_MANY = Message("That makes {total}, but only {chips} chips are in play.")
_SAT_OUT = Message("{name} paid no ante, and counts as having sat this question out.")


@dataclass(frozen=True)
class TypedEntry:
    """One row of the form. Rows go clockwise from the first to act."""

    name: str
    guess: str = ""
    mirror: int | None = None  # the row that their Mirror card names
    paid: str = ""
    folded: bool = False
    mirror_spent: bool = False  # on another hand than this one
    dealt_in: bool = True  # False for a spare row
    stored: Range | None = None  # read when it was sealed or recorded, and never read again

    @property
    def is_out(self) -> bool:
        return self.folded or not self.dealt_in


@dataclass(frozen=True)
class TableRules:
    variants: Variants
    smallest_chip: int
    chips_in_play: int | None = None  # None without an event
    locale: Locale = ENGLISH

    @classmethod
    def of(cls, event: Event) -> "TableRules":
        settings = event.settings
        return cls(settings.variants, event.smallest_chip, event.chips_in_play, settings.locale)


class ShowdownReading(Struct, frozen=True):
    """How a guess is understood, or why it is not. A blank one has neither."""

    value: Range | None = None
    problem: str = ""
    words: str = ""  # both ends, any conversion, and a caution if it is wide
    is_wide: bool = False
    unit: str = ""


@dataclass(frozen=True)
class Judgement:
    readings: tuple[ShowdownReading, ...]  # one for each row
    objections: tuple[str, ...]  # why there is no verdict
    warnings: tuple[str, ...]  # what the verdict rests on, and may not be meant
    showdown: Showdown | None


def reading_of(text: str, kind: GuessKind, unit: str, locale: Locale) -> ShowdownReading:
    """`unit` is the question's, or its answer as typed."""
    return _reading(text, kind, unit_in(unit, locale), locale)


def still_meaning(text: str, stored: Range | None, unit: str, locale: Locale) -> str:
    """The text to put back into a form: as it was typed, unless a new locale would misread it."""
    if stored and text and reading_of(text, GuessKind.RANGE, unit, locale).value != stored:
        return as_exact_text(stored, locale)
    return text


def _reading(text: str, kind: GuessKind, unit: str, locale: Locale) -> ShowdownReading:
    if not text.strip():
        return ShowdownReading()
    try:
        read = read_against(text, unit, kind, locale)
    except Refusal as refusal:
        return ShowdownReading(problem=str(refusal))
    return ShowdownReading(read.range, "", reading_in_words(read), read.is_wide, read.unit)


def counts_as_invalid(name: str, why: str) -> str:
    return tr("{name}'s guess counts as invalid. {why}", name=name, why=why)


def rows_to_read(rows: Sequence[TypedEntry]) -> list[int]:
    """Those still in, and whoever their Mirror cards lead to, if they wrote a guess themselves."""
    folded = [row.is_out for row in rows]
    shown = must_show([None if r.mirror is None else Mirror(r.mirror) for r in rows], folded)
    wanted = (seat for seat in range(len(rows)) if seat in shown or not folded[seat])
    return [seat for seat in wanted if rows[seat].mirror is None]


def judge_typed(rows: Sequence[TypedEntry], answer: Question | str, rules: TableRules) -> Judgement:
    """The answer is a card's, or as it was typed, with its unit."""
    question = answer if isinstance(answer, Question) else None
    kind, locale = rules.variants.guess, rules.locale
    unit = answer.unit if isinstance(answer, Question) else unit_in(answer, locale)
    readings = tuple(
        ShowdownReading(row.stored) if row.stored else _reading(row.guess, kind, unit, locale)
        for row in rows
    )
    try:
        number = _answer(answer, locale)
        _refuse(list(_mirror_objections(rows, rules.variants)))
        paid = _amounts(rows, rules)
        read = rows_to_read(rows)
        entries = tuple(
            Contestant(row.name, _guess(row, readings[seat], seat in read), paid[seat], row.is_out)
            for seat, row in enumerate(rows)
        )
        showdown = Showdown(entries, number, rules.variants, rules.smallest_chip, question, locale)
        _ = showdown.verdict  # the rules have objections of their own
    except Refusal as refusal:
        return Judgement(readings, tuple(refusal.reasons), (), None)
    return Judgement(readings, (), tuple(_warnings(rows, readings, paid, rules)), showdown)


def _refuse(reasons: list[str]) -> None:
    if reasons:
        raise Refusal(*reasons)


def _answer(answer: Question | str, locale: Locale) -> Fraction:
    if isinstance(answer, Question):
        return answer.answer
    if not answer.strip():
        raise Refusal(tr("Type the answer from the card."))
    return read_answer(answer, locale=locale).value


def _guess(row: TypedEntry, reading: ShowdownReading, is_read: bool) -> Guess:
    if row.mirror is not None:
        return Mirror(row.mirror)
    return reading.value if is_read else None


def _mirror_objections(rows: Sequence[TypedEntry], variants: Variants) -> Iterator[str]:
    for seat, row in enumerate(rows):
        if row.mirror is None:
            continue
        if row.mirror == seat or not 0 <= row.mirror < len(rows):
            yield tr("{name} must mirror somebody else who is in this showdown.", name=row.name)
        try:
            lay_mirror(row.name, row.mirror, variants, spent=row.mirror_spent)
        except Refusal as refusal:
            yield from refusal.reasons


def _amounts(rows: Sequence[TypedEntry], rules: TableRules) -> list[int]:
    """All 0 where nobody's is given. Raises a Refusal for any that can't be."""
    paid, reasons, chip = [], [], rules.smallest_chip
    for row in rows:
        try:
            paid.append(read_chips(row.paid, rules.locale) if row.paid.strip() else 0)
        except Refusal as refusal:
            reasons.append(_UNREADABLE(name=row.name, why=str(refusal)))
        else:
            if paid[-1] % chip:
                reasons.append(_NOT_IN_CHIPS(name=row.name, paid=paid[-1], value=chip))
    _refuse(reasons)
    if any(paid) and not rules.variants.blinds:  # with blinds, most players can fold for nothing
        blank = (row.name for row in rows if row.folded and row.dealt_in and not row.paid.strip())
        if who := listed(blank, most=_MOST_NAMES):
            reasons.append(_FOLDED_BLANK(names=who))
    if rules.chips_in_play is not None and sum(paid) > rules.chips_in_play:
        reasons.append(_TOO_MANY(total=sum(paid), chips=rules.chips_in_play))
    _refuse(reasons)
    return paid


def _warnings(
    rows: Sequence[TypedEntry],
    readings: Sequence[ShowdownReading],
    paid: list[int],
    rules: TableRules,
) -> Iterator[str]:
    read = rows_to_read(rows)
    for seat in read:
        name, reading = rows[seat].name, readings[seat]
        if reading.problem:
            yield counts_as_invalid(name, reading.problem)
        elif reading.value is None and read[1:]:
            yield tr("{name}'s guess is blank, and counts as invalid.", name=name)
    units = list(dict.fromkeys(filter(None, (readings[seat].unit for seat in read))))
    if not all(same_unit(units[0], unit) for unit in units):
        yield tr(
            "The guesses are in {units}, and nothing is converted. Type the answer with its unit.",
            units=listed(units, most=_MOST_NAMES),
        )
    if any(paid) and not rules.variants.blinds:
        for row, chips in zip(rows, paid, strict=True):
            if row.dealt_in and not chips:
                yield _SAT_OUT(name=row.name)
