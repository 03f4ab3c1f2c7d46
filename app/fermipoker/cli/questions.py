"""`fermipoker questions`: checks a question file, or lists the built-in pack."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import asdict

from fermipoker.cli.options import add_encoding, add_locale, print_notes
from fermipoker.exchange.answers import DECIMAL_MARKS
from fermipoker.exchange.pack import built_in_questions
from fermipoker.exchange.question_export import as_json, write_questions
from fermipoker.exchange.question_import import QuestionFile, read_questions
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.spelling import with_unit
from fermipoker_words.locales import Locale
from fermipoker_words.messages import Message, tr


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", help="a CSV, xlsx, ods or JSON file")
    parser.add_argument("--decimal-mark", choices=DECIMAL_MARKS, help="for answers such as 1,234")
    parser.add_argument("--sheet", default="", help="the sheet of a workbook")
    add_encoding(parser)
    add_locale(parser)
    parser.add_argument("-o", "--output", type=Path, help="also save as .json, .xlsx or .csv")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--playing", action="store_true", help="show no question or answer")
    shown.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: Namespace) -> int:
    found = QuestionFile(built_in_questions(arguments.locale), ())
    if arguments.file:
        mark = DECIMAL_MARKS.get(arguments.decimal_mark)
        found = read_questions(
            arguments.file,
            decimal_mark=mark,
            sheet=arguments.sheet,
            encoding=arguments.encoding,
            locale=arguments.locale,
        )
    if arguments.output:
        if arguments.file and arguments.output.resolve() == arguments.file.resolve():
            raise Refusal(tr("Save under another name, or the rows with problems would be lost."))
        write_questions(arguments.output, found.questions)
    if arguments.json:
        print(_for_scripts(found))
    else:
        print(_for_people(found, arguments.playing, arguments.locale))
    print_notes(found.notes)
    if found.needs_decimal_mark:
        print(tr("Give --decimal-mark point or --decimal-mark comma."), file=sys.stderr)
    return 0


def _for_scripts(found: QuestionFile) -> str:
    questions = [as_json(question) for question in found.questions]
    return json.dumps({"questions": questions, "problems": list(map(asdict, found.problems))})


def _for_people(found: QuestionFile, playing: bool, locale: Locale) -> str:
    lines = []
    for question in () if playing else found.questions:
        lines += [question.text, f"  {with_unit(question.answer, question.unit, locale)}"]
    questions = tr("{count} question", "{count} questions", count=len(found.questions))
    problems = tr("{count} problem", "{count} problems", count=len(found.problems))
    lines.append(f"{questions}, {problems}")
    for problem in found.problems:
        row = Message("Row {row}, kept:") if problem.kept else Message("Row {row}, left out:")
        lines.append(f"  {row(row=problem.row)} {problem.reason}")
        if problem.quote and not playing:
            lines.append(f"    {problem.quote}")
    return "\n".join(lines)
