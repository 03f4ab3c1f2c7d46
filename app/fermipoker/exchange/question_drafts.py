"""Takes the texts of questions out of a table or out of JSON, before any of them is judged."""

import json
import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from fermipoker.exchange import table as tables
from fermipoker.exchange.table import NumberCell, Row, Table, column_letter, plain_words, tidy
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.answers import is_scale_or_measure
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed, quoted

PACK_FORMAT = "fermipoker-questions"
PACK_VERSION = 1

_HINT = "(?:hint|clue|tipp?|hinweis|indice|pista|indizio|dica)"
_FIRST = r"(?:1(?: \w+)?|first|erster|primera|premier)"
_SECOND = r"(?:2(?: \w+)?|second|zweiter|segunda|deuxieme)"
_BRACKETS = re.compile(r"[(\[](?:[ie]n )?([^][()]*)[)\]]$")
_HEADINGS = {
    "question": "questions?|question text|text|(?:schatz)?frage|pregunta|enonce|domanda|vraag"
    "|pergunta",
    "hint 1": f"{_HINT}(?: no?)? (?:1|one|a)|(?:{_FIRST} )?{_HINT}",
    "hint 2": f"{_HINT}(?: no?)? (?:2|two|b)|{_SECOND} {_HINT}",
    "answer": "(?:correct |richtige |bonne )?(?:answers?|solu[tc]ion|antwort|loe?sung|reponse"
    "|respuesta|risposta|antwoord|resposta)(?: correct[ae])?",
    "title": "title|titel|titre|titulo|titolo",
    "unit": "units?|einheit|unite|unidad|unita|eenheid|unidade",
    "source": "sources?|quelle|fuente|fonte|bron",
    "theme": "theme|category|thema|kategorie|categorie|tema|categoria",
    "difficulty": "difficulty|level|schwierigkeit|difficulte|dificultad|difficolta",
    "topics": "topics",
    "working": "workings?|worked estimate|rechenweg|loe?sungsweg",
    "sensitive": "sensitive",
    "author": "auth?or|auteur",
}
FIELDS = tuple(_HEADINGS)
_FORMULA_ERROR = re.compile(r"#[A-Z/0]{3,}[!?]|#N/A|Err:\d{3}")
_NEEDED = FIELDS[:4]
_NO_HEADINGS = Message(
    "A question file needs a row of headings: question, hint 1, hint 2 and answer."
)
_SPILT = Message(
    "A comma seems to have split a cell. Put quotes round any cell that has a comma in it."
)


class Draft(Struct, frozen=True):
    row: int  # in JSON, the question's place in the list
    fields: Mapping[str, str]
    fault: str = ""
    headings: str = ""  # they help to tell its language

    def __getitem__(self, field: str) -> str:
        return self.fields.get(field, "")

    def parts(self, field: str, between: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, re.split(between, self[field]))))


def fit(table: Table) -> int:
    """How much a table looks like a question file."""
    return max(map(_heading_count, table.rows[: tables.TOP_ROWS]), default=0)


def drafts_from_table(table: Table) -> list[Draft]:
    header = max(table.rows[: tables.TOP_ROWS], key=_heading_count, default=None)
    if header is None:
        raise Refusal(tr("The file is empty."))
    if _heading_count(header) < 2:
        # Four columns that end in a number can only be meant one way.
        if max(len(row.cells) for row in table.rows) != 4 or not re.search(
            r"\d", table.rows[0].cell(3)
        ):
            raise Refusal(_NO_HEADINGS())
        header = Row(0, _NEEDED)
    columns = _columns(header)
    remark = _BRACKETS.search(header.cells[columns["answer"]][:200])
    common = {"counted in": remark[1]} if remark and is_scale_or_measure(remark[1]) else {}
    body = (row for row in table.rows if row.number > header.number and row.cells != header.cells)
    return [
        Draft(
            row.number,
            {field: row.cell(column) for field, column in columns.items()} | common,
            _fault(row, header, columns, table.separator),
            " ".join(header.cells)[:200],
        )
        for row in body
    ]


def drafts_from_json(text: str) -> list[Draft]:
    content = _parsed(text)
    ours = False
    if isinstance(content, dict):
        ours = content.get("format") == PACK_FORMAT or "problems" in content
        version = str(content.get("version", PACK_VERSION)).removesuffix(".0")
        if content.get("format") == PACK_FORMAT and version != str(PACK_VERSION):
            raise Refusal(tr("This pack was made by a newer Fermi Poker; update the program."))
        content = content.get("questions")
    if not isinstance(content, list):
        raise Refusal(tr("This JSON file has no list of “questions”."))
    return [_draft(number, entry, ours) for number, entry in enumerate(content, 1)]


def _field(heading: str) -> str | None:
    if heading.endswith("#"):  # "Question #" numbers the rows
        return None
    for words in map(plain_words, (heading, _BRACKETS.sub("", heading[:200]))):  # "Hint (2)"
        for field, shape in _HEADINGS.items():
            if re.fullmatch(shape, words):
                return field
    return None


def _heading_count(row: Row) -> int:
    return len(set(map(_field, row.cells)) - {None})


def _columns(header: Row) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, heading in enumerate(header.cells):
        field = _field(heading)
        if field == "hint 1" and field in columns and "hint 2" not in map(_field, header.cells):
            field = "hint 2"
        if field in columns:
            both = listed(map(column_letter, (columns[field], column)))
            raise Refusal(
                tr(
                    "Columns {both} could both be “{field}”; rename one of them.",
                    both=both,
                    field=field,
                )
            )
        if field:
            columns[field] = column
    if missing := [field for field in _NEEDED if field not in columns]:
        raise Refusal(
            tr(
                "No column in row {number} is headed {names}.",
                number=header.number,
                names=quoted(missing, "or"),
            )
        )
    return columns


def _has_spilt(row: Row, header: Row, columns: Mapping[str, int], separator: str) -> bool:
    """Whether a comma has split a cell, as an unquoted 3,000 becomes 3 and 000."""
    answer = columns["answer"]
    beside = next((field for field, column in columns.items() if column == answer + 1), None)
    digits = r"\d{3}\b" if beside in (None, "difficulty") else r"\d+$|\d{3}\b|\d+ \w+illion"
    runs_on = row.cell(answer)[-1:].isdigit() and re.match(digits, row.cell(answer + 1))
    signs = len(row.cells) > len(header.cells), bool(runs_on)
    # The split survives when such a file is opened in a spreadsheet and saved in another form.
    return any(signs) if separator == "," else all(signs)


def _fault(row: Row, header: Row, columns: Mapping[str, int], separator: str) -> str:
    if _has_spilt(row, header, columns, separator):
        return _SPILT()
    # A spreadsheet takes a text that starts with = or - for a formula, and keeps only an error.
    for field in ("question", "hint 1", "hint 2"):
        if _FORMULA_ERROR.fullmatch(row.cell(columns[field])):
            return tr(
                "The spreadsheet has an error in place of “{field}”. Type it as text.", field=field
            )
    return ""


def _parsed(text: str) -> object:
    if sum(map(text.count, ",[{")) > tables.MOST_CELLS:
        raise tables.too_much()
    try:
        return json.loads(
            text, parse_float=NumberCell, parse_int=NumberCell, parse_constant=str, strict=False
        )
    except json.JSONDecodeError as error:
        broken = Message("The JSON is broken or cut off at line {line}, column {column}.")
        raise Refusal(broken(line=error.lineno, column=error.colno)) from None
    except RecursionError:
        raise Refusal(tr("The JSON is nested too deeply to be a list of questions.")) from None


def _draft(number: int, entry: object, ours: bool) -> Draft:
    if not isinstance(entry, dict):
        return Draft(number, {}, fault=tr("This entry is not a question."))
    fields: dict[str, str] = {}
    for field, value in _json_fields(entry):
        if field in ("topics", "working") and isinstance(value, list):
            value = "\n".join(str(line) for line in value if line is not None)
        if isinstance(value, str) or (field == "sensitive" and isinstance(value, bool)):
            fields[field] = tidy(value if isinstance(value, str) else str(value))
        elif value is not None:
            return Draft(
                number, {}, fault=tr("“{field}” is neither text nor a number.", field=field)
            )
    if ours and re.fullmatch(r"-?\d+\.\d*[1-9]", fields.get("answer", "")):
        fields["answer"] = NumberCell(fields["answer"])  # whatever the hints' decimal mark
    fault = tr("There are more than two hints.") if fields.get("hint 3") else ""
    return Draft(number, fields, fault)


def _json_fields(entry: dict[str, object]) -> Iterator[tuple[str, object]]:
    for key, value in entry.items():
        if key.casefold() == "hints":
            hints = value if isinstance(value, list) else [value]
            yield from zip(("hint 1", "hint 2", "hint 3"), hints, strict=False)
        elif field := key if key in FIELDS else _field(key):
            yield field, value
