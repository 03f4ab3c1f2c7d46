"""The user's own questions, the built-in ones they hid, and what each event used."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any
from zlib import crc32

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Float,
    Integer,
    MetaData,
    Table,
    Text,
    func,
    select,
)
from sqlalchemy.dialects.sqlite import insert

from fermipoker import folders, limits
from fermipoker.refusal import Refusal
from fermipoker.storage.engine import open_engine
from fermipoker.storage.sqlite import BROKEN_TEXT, FAILURES, Unreadable, explain
from fermipoker.tournament.question import DIFFICULTIES, Question
from fermipoker_words.messages import Message, tr

FORMAT = 3
_APPLICATION_ID = 0x4650_514C  # "FPQL", in the SQLite header
_PLAIN_FIELDS = ("text", "unit", "title", "source", "theme", "difficulty", "author")
_FULL = Message("The library holds at most {most} questions.")

_metadata = MetaData()
_questions = Table(
    "questions",
    _metadata,
    Column("id", Integer, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    *(
        Column(name, Text, nullable=False)
        for name in (*_PLAIN_FIELDS, "hint_1", "hint_2", "answer", "topics", "working")
    ),
    Column("sensitive", Boolean, nullable=False),
    Column("checksum", Integer, nullable=False),  # SQLite does not notice a changed digit
)
_hidden = Table("hidden", _metadata, Column("key", Text, primary_key=True))
_uses = Table(
    "uses",
    _metadata,
    Column("event_id", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("event_name", Text, nullable=False),
    Column("at", Float, nullable=False),
)
_practised = Table(
    "practised",
    _metadata,
    Column("key", Text, primary_key=True),
    Column("at", Float, nullable=False),
)
_FROM_FORMAT_1 = (
    "ALTER TABLE questions ADD COLUMN author TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE questions ADD COLUMN working TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE questions ADD COLUMN sensitive BOOLEAN NOT NULL DEFAULT 0",
    "CREATE TABLE practised (key TEXT NOT NULL PRIMARY KEY, at FLOAT NOT NULL)",
)


@dataclass(frozen=True)
class Use:
    event_id: str
    event_name: str
    at: float  # seconds since the epoch


class Library:
    """Each call is one transaction and holds nothing open, so several windows can share it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or folders.data_folder() / "library.sqlite"
        self._open: Connection | None = None

    def questions(self) -> tuple[Question, ...]:
        with self.transaction() as connection:
            rows = connection.execute(select(_questions).order_by(_questions.c.id)).all()
        try:
            return tuple(map(_question, rows))
        except (ValueError, TypeError, ZeroDivisionError):
            raise self._damaged() from None

    def add(self, question: Question) -> None:
        if not self.add_new([question]):
            raise _duplicate()

    def add_new(self, questions: Iterable[Question]) -> int:
        """Adds those that are not there yet, and says how many they were."""
        rows = [_row(question) for question in questions]
        count = select(func.count()).select_from(_questions)
        with self.transaction() as connection:
            before = connection.execute(count).scalar_one()
            if rows:
                connection.execute(insert(_questions).on_conflict_do_nothing(), rows)
            after = connection.execute(count).scalar_one()
            if after > limits.QUESTIONS:
                raise Refusal(_FULL(most=limits.QUESTIONS))
            return after - before

    def edit(self, key: str, question: Question) -> None:
        """A reworded question still counts as used wherever it was used."""
        with self.transaction() as connection:
            twin = select(_questions.c.id).where(_questions.c.key == question.key)
            if question.key != key and connection.execute(twin).first():
                raise _duplicate()
            change = _questions.update().where(_questions.c.key == key).values(_row(question))
            if not connection.execute(change).rowcount:
                raise Refusal(tr("That question is no longer in the library."))
            used = connection.execute(select(_uses).where(_uses.c.key == key)).mappings()
            if copies := [{**use, "key": question.key} for use in used]:
                connection.execute(insert(_uses).on_conflict_do_nothing(), copies)

    def set_author(self, keys: Iterable[str], author: str) -> None:
        wanted = set(keys)
        self._give_author(author, lambda question: question.key in wanted)

    def forget_authors(self, names: Iterable[str]) -> None:
        """Their questions stay. The file is compacted, so that no trace of the names does."""
        wanted = {name.casefold() for name in names}
        self._give_author("", lambda question: question.author.casefold() in wanted)
        with self.transaction() as connection:
            connection.exec_driver_sql("COMMIT")  # SQLite compacts only outside a transaction
            connection.exec_driver_sql("VACUUM")

    def remove(self, keys: Iterable[str]) -> None:
        with self.transaction() as connection:
            for key in keys:
                connection.execute(_questions.delete().where(_questions.c.key == key))

    def hidden_keys(self) -> frozenset[str]:
        with self.transaction() as connection:
            return frozenset(connection.execute(select(_hidden.c.key)).scalars())

    def set_hidden(self, keys: Iterable[str], hidden: bool) -> None:
        with self.transaction() as connection:
            for key in keys:
                connection.execute(_hidden.delete().where(_hidden.c.key == key))
                if hidden:
                    connection.execute(_hidden.insert().values(key=key))

    def record_use(self, event_id: str, event_name: str, keys: Iterable[str], at: float) -> None:
        """Takes the place of whatever was recorded for this event before.

        An id such as "3f@17" is that of one evening, and takes over these keys from "3f".
        """
        keys = set(keys)
        event = {"event_id": event_id, "event_name": event_name, "at": at}
        with self.transaction() as connection:
            connection.execute(_uses.delete().where(_uses.c.event_id == event_id))
            plain = _uses.c.event_id == event_id.partition("@")[0]
            connection.execute(_uses.delete().where(plain, _uses.c.key.in_(keys)))
            if rows := [{**event, "key": key} for key in keys]:
                connection.execute(_uses.insert(), rows)

    def uses(self) -> dict[str, tuple[Use, ...]]:
        """By question key, the latest first."""
        found: defaultdict[str, list[Use]] = defaultdict(list)
        with self.transaction() as connection:
            for row in connection.execute(select(_uses).order_by(_uses.c.at.desc())):
                found[row.key].append(Use(row.event_id, row.event_name, row.at))
        return {key: tuple(uses) for key, uses in found.items()}

    def set_uses(self, uses: Mapping[str, Iterable[Use]]) -> None:
        """Takes the place of each key's whole record. With no uses, the question is unused."""
        with self.transaction() as connection:
            for key, record in uses.items():
                connection.execute(_uses.delete().where(_uses.c.key == key))
                for use in record:
                    connection.execute(_uses.insert().values(key=key, **vars(use)))

    def record_practice(self, key: str, at: float) -> None:
        with self.transaction() as connection:
            connection.execute(_practised.insert().prefix_with("OR REPLACE").values(key=key, at=at))

    def practised(self) -> dict[str, float]:
        """When each practice question was last played, by its key."""
        with self.transaction() as connection:
            return {row.key: row.at for row in connection.execute(select(_practised))}

    def _give_author(self, author: str, is_meant: Callable[[Question], bool]) -> None:
        with self.transaction() as connection:
            for question in filter(is_meant, self.questions()):
                row = _row(replace(question, author=author))
                connection.execute(_questions.update().filter_by(key=question.key).values(row))

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """The calls that are made inside it share one commit."""
        if self._open:
            yield self._open
            return
        engine = open_engine(self.path, shared=True)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with engine.begin() as connection:
                self._prepare(connection)
                self._open = connection
                yield connection
        except FAILURES as error:
            raise explain(error, self.path) from None
        except UnicodeEncodeError:
            raise Refusal(BROKEN_TEXT()) from None
        except (UnicodeDecodeError, TypeError):  # damaged bytes, or a value of the wrong type
            raise self._damaged() from None
        finally:
            self._open = None
            engine.dispose()

    def _prepare(self, connection: Connection) -> None:
        def ask(pragma: str) -> Any:
            return connection.exec_driver_sql(f"PRAGMA {pragma}").scalar()

        if ask("schema_version") == 0:
            connection.exec_driver_sql(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
            _metadata.create_all(connection)
        elif ask("application_id") != _APPLICATION_ID:
            raise Unreadable(
                tr("{path} is not a question library, and has been left as it is.", path=self.path)
            )
        elif ask("user_version") > FORMAT:
            raise Unreadable(
                tr("The question library needs a newer Fermi Poker. Update the program.")
            )
        elif ask("integrity_check(1)") != "ok":  # which also compares each key with its index
            raise self._damaged()
        elif ask("user_version") < FORMAT:
            _migrate(connection, ask("user_version"))

    def _damaged(self) -> Refusal:
        return Unreadable(tr("{path} is damaged, and has been left as it is.", path=self.path))


def _migrate(connection: Connection, version: int) -> None:
    for statement in _FROM_FORMAT_1 if version == 1 else ():
        connection.exec_driver_sql(statement)
    connection.exec_driver_sql("UPDATE questions SET author = '@host' WHERE author = 'The host'")
    connection.exec_driver_sql("ALTER TABLE questions ADD checksum INTEGER NOT NULL DEFAULT 0")
    for row in connection.execute(select(_questions)).all():
        checksum = _checksum(row._asdict())
        connection.execute(_questions.update().filter_by(id=row.id).values(checksum=checksum))
    connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")


def _checksum(row: Mapping[str, object]) -> int:
    values = [row[name] for name in sorted(row) if name not in ("id", "checksum")]
    return crc32(json.dumps(values).encode())


def _duplicate() -> Refusal:
    return Refusal(tr("The library has a question with this text already."))


def _row(question: Question) -> dict[str, object]:
    row = {
        **{name: getattr(question, name) for name in _PLAIN_FIELDS},
        "key": question.key,
        "hint_1": question.hints[0],
        "hint_2": question.hints[1],
        "answer": str(question.answer),
        "topics": json.dumps(question.topics),
        "working": json.dumps(question.working),
        "sensitive": question.sensitive,
    }
    return row | {"checksum": _checksum(row)}


def _question(row: Any) -> Question:
    if row.checksum != _checksum(row._asdict()) or row.difficulty not in ("", *DIFFICULTIES):
        raise ValueError(row.key)
    return Question(
        **{name: getattr(row, name) for name in _PLAIN_FIELDS},
        hints=(row.hint_1, row.hint_2),
        answer=Fraction(row.answer),
        topics=tuple(json.loads(row.topics)),
        working=tuple(json.loads(row.working)),
        sensitive=row.sensitive,
    )
