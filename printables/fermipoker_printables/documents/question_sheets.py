"""Questions on whole sheets, which a table pulls out from under a cover one step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import ceil

from fermipoker_printables.content import Card
from fermipoker_printables.documents import sheet_cover
from fermipoker_printables.documents.card_faces import (
    PRACTICE,
    STEPS,
    WORKING,
    Face,
    Packs,
    faces,
    numbered,
    refusal,
    working,
)
from fermipoker_printables.drawing import text
from fermipoker_printables.drawing.paper import Page, Paper
from fermipoker_printables.drawing.pen import Box, Pen
from fermipoker_printables.drawing.style import (
    BODY,
    GREY,
    HEADING,
    INK,
    LABEL,
    MM,
    PALE,
    SMALL,
    TINT,
    TITLE,
    Style,
)
from fermipoker_printables.drawing.text import Lines
from fermipoker_printables.errors import PrintError, UnprintableCharacter
from fermipoker_words.active import cache_by_locale
from fermipoker_words.messages import Message, tr

_HEAD = 16 * MM  # holds nothing secret, so that the top edge can be leafed through
_SIDE, _FOOT = 10 * MM, 12.5 * MM
_QUESTIONS_A_SHEET = 3
_THE_END = Message("That was the last. Ask the host for more.")
_SITS_OUT = Message("{author} wrote it, sits it out and pays nothing.")
_AFTER_PRACTICE = Message("Put the chips back as they were, and wait for the start.")
_TAG = 50  # width of the stop mark beside a step's last line
_BELOW_TEXT = 2.5
_WIDEST_GAP = 17 * MM
_WORKING = Style(BODY.font, 9.5, spacing=1.16)
_STEP_SHARE = 0.2  # of a sheet, at most, so that any question fits on one


@dataclass(frozen=True)
class _Setting:
    size: float
    gap: float  # at least, from a stop line to the next secret: how far a hand may slip


# From the most comfortable down. The first that keeps to the sheets allowed is taken.
_SETTINGS = (
    _Setting(15, 10 * MM),
    _Setting(14, 9 * MM),
    _Setting(13, 9 * MM),
    _Setting(13, 8 * MM),
    _Setting(12, 8 * MM),
    _Setting(12, 7 * MM),
)


@dataclass(frozen=True)
class _Band:
    """A strip of a sheet: what one pull from under the cover shows."""

    number: str
    step: Message | None  # None: the call for antes
    lines: Lines
    beside: Lines | None = None  # an answer's source

    @property
    def is_secret(self) -> bool:
        return self.step in STEPS

    @property
    def text_height(self) -> float:
        return max(self.lines.height, self.beside.height if self.beside else 0)

    def height(self, gap: float) -> float:
        return (gap if self.is_secret else 3) + self.text_height + _BELOW_TEXT


@dataclass(frozen=True)
class QuestionSheets(Packs):
    """Whole sheets with nothing to cut, always printed on one side."""

    blinds: bool = False
    may_run_out: bool = False  # before play is over, so the host must hear of it in time
    last: bool = True  # in the pile, and so followed by one more cover

    def pages(self, paper: Paper) -> list[Page]:
        """Each deck lies under a cover, and the pile ends with one more.

        So whichever way up a printer stacks, a cover is on top, and each has a whole deck under it.
        """
        questions = tuple(numbered(self.cards, self.practice, self.first))
        if not (questions and self.names):
            return []
        sheets = _laid_out(questions, _body(paper))
        found: list[Page] = []
        for name in self.names:
            found.append(partial(sheet_cover.draw, self, paper, name, len(sheets)))
            found += [partial(_sheet, self, paper, name, sheets, at) for at in range(len(sheets))]
        return [*found, found[0]] if self.last else found


def _body(paper: Paper) -> Box:
    return Box(_SIDE, _HEAD, paper.width - 2 * _SIDE, paper.height - _HEAD - _FOOT)


@cache_by_locale  # a large room has each deck many times
def _laid_out(questions: tuple[tuple[str, Card], ...], body: Box) -> list[list[_Band]]:
    allowed = ceil(len(questions) / _QUESTIONS_A_SHEET)
    bands = cache(partial(_bands, questions, body))
    attempts = []
    for setting in _SETTINGS:
        attempts.append(_packed(bands(setting.size), setting.gap, body.height))
        if len(attempts[-1]) <= allowed:
            break
    return min(attempts, key=len)


def _packed(questions: list[list[_Band]], gap: float, room: float) -> list[list[_Band]]:
    """Deals the questions on to sheets, so that none runs on to the next."""
    sheets: list[list[_Band]] = []
    used = room
    for bands in questions:
        height = sum(band.height(gap) for band in bands)
        if used + height > room:
            sheets.append([])
            used = 0
        sheets[-1] += bands
        used += height
    return sheets


def _bands(questions: Sequence[tuple[str, Card]], body: Box, size: float) -> list[list[_Band]]:
    found, problems = [], []
    for place, (number, card) in enumerate(questions):
        notes = [_AFTER_PRACTICE()] if place == 1 and questions[0][0] == PRACTICE else []
        notes += [_SITS_OUT(author=card.author)] if card.author else []
        call = text.wrap(" ".join(notes), BODY.bold(), body.width - 220)
        bands = [_Band(number, None, Lines(call.lines or [""], call.style, call.width))]
        for face in faces(number, card):
            try:
                bands.append(_band(face, card, body, size))
            except UnprintableCharacter as error:
                problems.append(str(UnprintableCharacter(error.character, face.name())))
            except PrintError as error:
                problems.append(str(error))
        found.append(bands)
    if problems:
        raise PrintError(refusal(problems))
    return found


def _band(face: Face, card: Card, body: Box, size: float) -> _Band:
    style, width = Style(BODY.font, size, spacing=1.16), body.width - _TAG

    def fit(words: str, style: Style, width: float) -> Lines:
        return text.fit(words, style, width, body.height * _STEP_SHARE, face.name())

    if face.step == WORKING:
        words = " ".join((tr("Working:"), working(card, " ")))
        return _Band(face.number, WORKING, fit(words, _WORKING, body.width - 4))
    if face.is_answer:
        answer = f"{card.answer} {card.answer_unit}"
        figure = fit(answer, TITLE.sized(size + 2), width * 0.6)
        taken = max((text.width(line, figure.style) for line in figure.lines), default=0)
        source = fit(card.credit, SMALL, width - taken - 70)
        return _Band(face.number, face.step, Lines(figure.lines, figure.style, taken), source)
    if face.step != STEPS[0]:
        hint = card.hint(STEPS.index(face.step))
        return _Band(face.number, face.step, fit(hint, style, width))
    unit = f" ({card.unit})" if card.unit and not card.names_unit else ""
    return _Band(face.number, face.step, fit(card.question + unit, style.bold(), width))


def _sheet(
    part: QuestionSheets, paper: Paper, name: str, sheets: list[list[_Band]], index: int, pen: Pen
) -> None:
    body, top = _body(paper), _HEAD - 13
    sheet = tr("Sheet {number} of {total}", number=index + 1, total=len(sheets))
    pen.write(sheet, body.x, top, HEADING.inked(INK), room=100)
    contents = f"{name} · {_contents(sheets[index])}"
    pen.write(contents, body.centre, top, BODY.inked(GREY), "centre", body.width - 210)
    pen.write(part.edition_text, body.right, top, SMALL, "right")
    ending = _ending(part, sheets, index)
    stakes = tr("Pay the blinds") if part.blinds else tr("Pay the antes")
    draw = partial(_steps, sheets[index], body, ending, stakes)
    pen.stamp((id(sheets), index, ending), paper.whole, draw)  # hashing the cards would be slow


def _ending(part: QuestionSheets, sheets: list[list[_Band]], index: int) -> str:
    """What the foot of a sheet says. The last that has a sheetful still to come sends word."""
    if index + 1 == len(sheets):
        return _THE_END()
    counts = [sum(band.step is None for band in sheet) for sheet in sheets[index + 1 :]]
    if part.may_run_out and sum(counts[1:]) < _QUESTIONS_A_SHEET <= sum(counts):
        return tr(
            "Tell the host that only {questions} questions are left. Go on with sheet {number}.",
            questions=sum(counts),
            number=index + 2,
        )
    return tr("Go on with sheet {number}.", number=index + 2)


def _steps(bands: list[_Band], body: Box, ending: str, stakes: str, pen: Pen, _: Box) -> None:
    pen.rule(body.x, _HEAD - 3, body.width, INK, 0.6)
    spare = body.height - sum(band.height(0) for band in bands)
    gap = min(_WIDEST_GAP, spare / sum(band.is_secret for band in bands))
    y = body.y
    for band in bands:
        box = Box(body.x, y, body.width, band.height(gap))
        if band.is_secret:
            _step(pen, band, box, gap)
        elif band.step == WORKING:
            pen.lines(band.lines, box.x, box.y + 4)
        else:
            _call(pen, band, box, stakes)
        y = box.bottom
    pen.write(ending, body.centre, y + 8, LABEL, "centre")


def _contents(bands: Sequence[_Band]) -> str:
    numbers = [band.number for band in bands if band.step is None]
    scored = [number for number in numbers if number != PRACTICE]
    pieces = [_title(PRACTICE)] if PRACTICE in numbers else []
    if scored:
        several = tr("Questions {first} to {last}", first=scored[0], last=scored[-1])
        pieces.append(several if len(scored) > 1 else _title(scored[0]))
    return " · ".join(pieces)


def _title(number: str) -> str:
    if number == PRACTICE:
        return tr("The practice question")
    return tr("Question {number}", number=number)


def _call(pen: Pen, band: _Band, box: Box, stakes: str) -> None:
    """The bar that names the next question and calls for the antes. A skip ends at one."""
    strip = box.band(1, box.height - 1)
    pen.box(strip, TINT)
    pen.write(_title(band.number), strip.x + 4, strip.middle, HEADING.sized(11.5), room=118)
    pen.place(band.lines, Box(strip.x + 125, strip.y, band.lines.width, strip.height))
    _stop(pen, box, stakes, 84)


def _step(pen: Pen, band: _Band, box: Box, gap: float) -> None:
    top = box.y + gap
    pen.stamp("too far", Box(box.x, box.y + 2, box.width, 6), _hatching)
    label = tr("Question: write your guess") if band.step == STEPS[0] else str(band.step)
    pen.write(label, box.x, top - 5, LABEL)
    words = Box(box.x, top, box.width, band.text_height)
    pen.place(band.lines, words)
    if band.beside:
        pen.place(band.beside, Box(box.x + band.lines.width + 12, top, 0, words.height))
    if band.step == STEPS[-1]:
        _stop(pen, box, tr("Bet, then show"), _TAG + 36)
    else:
        _stop(pen, box, tr("Bet", context="betting"), _TAG - 14)


def _stop(pen: Pen, box: Box, action: str, room: float) -> None:
    """The line at which a pull stops, with what to do there."""
    y = box.bottom - 8
    pen.rule(box.x, box.bottom, box.width, INK, 1.5)
    pen.stamp("stop", Box(box.right - 12, y - 6, 12, 12), sheet_cover.stop_sign)
    pen.write(action, box.right - 16, y, TITLE.sized(11), "right", room)


def _hatching(pen: Pen, box: Box) -> None:
    """Shows as soon as a sheet is pulled too far."""
    for x in range(-6, int(box.width), 7):
        pen.line((x, box.bottom), (x + 6, 0), PALE, 1)
