"""Tells people's names from what gets typed around them: bullets, emails and phone numbers."""

import re

from fermipoker import limits
from fermipoker.exchange.table import DateCell, NumberCell, Row, plain_words

CLASS_CODE = re.compile(r"(?:[^\W\d]+ ?)?\d{1,2}[ ./-]?[^\W\d]{0,3}\d?")
_LONGEST_LOOKED_AT = 5 * limits.NAME_LENGTH
_EMAIL = re.compile(r"(?:mailto:)?(?<![\w.+'-])[\w.+'-]++@[\w-]++(?:\.[\w-]++)+")
_PHONE = re.compile(r"(?<![\w+])\+?\(?\d(?:[ ()./-]{0,2}\d){6,}")
_EMPTY_BRACKETS = re.compile(r"[<(\[][ ,;/]*[>)\]]")
_BULLET = re.compile(
    r"(?:[•◦▪▫●○■‣·☐☑✓✔✅\uf0b7]\ufe0f? *|[-–—*+>] +(?:\[[ xX]?\] *)?"
    r"|\(?#?\d{1,4} ?[.):–-](?!\d) *|#\d{1,4} +)"
)
_BARE_NUMBER = re.compile(r"\d{1,4} +")
_PLUS_ONES = re.compile(r" ?\(\+ ?(\d{1,2})\)$| \+ ?(\d{1,2})$")
_NOT_PLAYING = (
    r"\b(?:staff|teachers?|lehrer|helpers|volunteers|organi[sz]ers|reserv[ea]s?|maybes?|declined?"
    r"|(?:waitl|cancel|dropp|withdr|absen|wartel|abge[ms]|absag|ersatz)\w*|wait(?:ing)?|attente"
    r"|espera|not?|can t|cannot|pending|invited|vielleicht|nachrucker|suplentes|remplacants)\b"
)
_BARE_CAPTION = re.compile(
    rf"(?:list[ae] de? )?{_NOT_PLAYING}(?: (?:list|out|coming|going|come|make it))?(?: \d+)?"
)
_NOT_A_NAME = re.compile(
    r"\+?[\d\s.,:/()_*=?#–—-]*|#[A-Z/0]+[!?]?|n/a|null|none|true|false|yes|tb[acd]"
    r"|info requested"  # an Eventbrite ticket that is not yet in anybody's name
    r"|https?://\S+|\d[\d/.-]{6,}[ T][\d:.]+.{0,15}",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"(?:grand |sub)?(?:total|count|summe|gesamt)(?: (?:of )?\d+.*| rows.*)?"
    r"|\d+ (?:rows|players|people|guests)\b.*|(?:exported|generated|printed) (?:on|by|from|at|\d).*"
)
_CAPTION = re.compile(r"^[^:@\d]{1,40}: +")
_AND = re.compile(r"(?:^| )(?:and|und|et|y|&) ")
_BETWEEN_NAMES = re.compile(r"\n|;|,? (?:and|und|et|&|\+|/) |(?<=\w\w)/(?=\w\w)")
_NOT_A_PERSON = re.compile(
    r"\b(?:test|example|sample|average|points|notetaker|teacher|please|unknown)\b"
    r"|(?:\w+ ){7}"
)


def emails_in(text: str) -> set[str]:
    return {email.casefold() for email in _EMAIL.findall(text)} if "@" in text else set()


def without_contacts(text: str) -> str:
    """The text on one line, and without any email address or phone number."""
    line = " ".join(text[:_LONGEST_LOOKED_AT].split())
    bare = _PHONE.sub("", _EMAIL.sub("", line))
    if bare == line:
        return line
    return " ".join(_EMPTY_BRACKETS.sub("", bare).split()).strip(' ,;:/|–—-"')


def could_be_name(text: str) -> bool:
    if isinstance(text, NumberCell | DateCell):
        return False
    return not _NOT_A_NAME.fullmatch(without_contacts(text))


def is_full_name(text: str) -> bool:
    words = without_contacts(text).split()
    return 2 <= len(words) <= 5 and not words[0][0].islower() and not words[-1][0].islower()


def is_unlike_a_person(name: str) -> bool:
    remark = "".join(re.findall(r"^.*: | [(–-].*", name))  # as in "Ada (cancelled)"
    is_crossed = name.endswith(tuple("❌✖✗?"))
    return bool(_NOT_A_PERSON.search(plain_words(name))) or sets_apart(remark) or is_crossed


def sets_apart(caption: str) -> bool:
    """Whether those under this title aren't to play, as under “Waiting list”."""
    return bool(re.search(_NOT_PLAYING, plain_words(caption)))


def parts_of(cell: str, commas_join: bool) -> list[str]:
    """The names that a cell may hold. Where `commas_join`, the list writes “Lovelace, Ada”."""
    parts = _BETWEEN_NAMES.split(cell)
    if len({len(half.split()) for half in cell.split(" y ")}) == 1:  # unlike José Ortega y Gasset
        parts = [half for part in parts for half in part.split(" y ")]
    pieces = [piece for part in parts for piece in part.split(",")]
    paired = commas_join and len(pieces) % 2 == 0
    if len(pieces) > 2 * len(parts) or (not paired and all(map(is_full_name, pieces))):
        parts = pieces
    return [without_bullet(part.strip(" ,"), False) for part in parts if could_be_name(part)]


def across(row: Row) -> list[Row]:
    """“Tonight: Ada, Ben and Cleo” as a row for each name, all with the line's number."""
    cells = [_CAPTION.sub("", row.cells[0]), *row.cells[1:]]
    if len(cells) > 1:
        cells[-1:] = _AND.split(cells[-1], maxsplit=1)
    return [Row(row.number, (without_bullet(cell, False),)) for cell in cells if cell]


def without_bullet(line: str, numbered: bool) -> str:
    """Drops a bullet or number. A bare number goes only in a `numbered` list: see 50 Cent."""
    bullet = _BULLET.match(line) or (numbered and _BARE_NUMBER.match(line))
    return line[bullet.end() :] if bullet else line


def without_plus_ones(name: str) -> tuple[str, int]:
    """The name and its guests: “Ada +2” has two, but “Ada's +1” is the guest alone."""
    name = re.sub(r"^(.+)['’]s \+1$", r"Guest of \1", name)
    plus = _PLUS_ONES.search(name)
    return (name[: plus.start()], int(plus[1] or plus[2])) if plus else (name, 0)


def is_remark(line: str) -> bool:
    """A caption, a comment or a total, as found above, below and among the names."""
    return is_caption(line) or line.startswith("# ") or bool(_TOTAL.fullmatch(plain_words(line)))


def is_caption(line: str) -> bool:
    return line.endswith(":") or bool(_BARE_CAPTION.fullmatch(plain_words(line)))


def comparable(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split())
