"""The .fermi file: a log that only grows, and a few notes beside it."""

import os
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

from msgspec import DecodeError
from sqlalchemy import Connection, LargeBinary, cast, insert, select

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.storage import backups, codec, schema
from fermipoker.storage.locks import Lock
from fermipoker.storage.sqlite import FAILURES, StorageFault, Unreadable, explain, open_engine
from fermipoker.tournament.history import Entry

_APPEND = insert(schema.log)
_NOTE = insert(schema.notes).prefix_with("OR REPLACE")
_LARGE_BYTES = 100_000


class EventFile:
    """Every method either succeeds on disk or raises a Refusal and leaves the file as it was."""

    def __init__(self, path: Path, *, lock: bool = True) -> None:
        """Opens an existing file. `lock=False` is for reading one that may be in use."""
        _check_header(path)
        self.path = path
        self.notes: dict[str, str] = {}
        self._length = 0
        self._lock = Lock(path) if lock else None
        self._engine = open_engine(path, create=False)

    @classmethod
    def create(cls, path: Path, entries: Sequence[Entry], notes: Mapping[str, str]) -> "EventFile":
        """Takes the place of any file at `path`, unless that one is in use."""
        lock = Lock(path)
        try:
            _write_whole(path, entries, notes)
        finally:
            lock.release()
        file = cls(path)
        file.notes, file._length = dict(notes), len(entries)
        return file

    @property
    def event_id(self) -> str:
        return self.notes.get("id", "")

    def load(self) -> list[Entry]:
        """Checks the file, brings it up to the current format, and reads it."""
        with self._transaction() as connection:
            version = schema.format_of(connection)
            if version > schema.current_format():
                raise Unreadable(
                    f"{self.path.name} was saved by a newer version of Fermi Poker. "
                    "Update the program to open it."
                )
            if version < 1 or connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise self.damaged()
            self.notes = {str(k): str(v) for k, v in connection.execute(select(schema.notes))}
        if version < schema.current_format():
            self.back_up("before the update")
            with self._transaction() as connection:
                schema.migrate(connection)
        log = schema.log.c
        query = select(log.id, cast(log.entry, LargeBinary), log.checksum).order_by(log.id)
        with self._transaction() as connection:
            rows = connection.execute(query).all()
        self._length = len(rows)
        entries = [self._checked(number, *row) for number, row in enumerate(rows, 1)]
        if not entries:
            raise self.damaged()
        if self._lock:
            backups.follow_move(self.path, self.event_id)
        return entries

    def append(self, entry: Entry) -> None:
        body = codec.encode(entry)
        # Large decks stop at half the limit, which leaves more room than any evening needs.
        if len(body) > _LARGE_BYTES and 2 * (self._size() + len(body)) > limits.EVENT_FILE_BYTES:
            raise Refusal("That would make the event's file too large. Use a smaller deck.")
        with self._transaction() as connection:
            connection.execute(_APPEND, _row(self._length + 1, body))
        self._length += 1

    def note(self, key: str, value: str) -> None:
        """Keeps something that is no part of the event's history."""
        with self._transaction() as connection:
            connection.execute(_NOTE, {"key": key, "value": value})
        self.notes[key] = value

    def rewrite(self, entries: Sequence[Entry]) -> None:
        """Replaces the log, leaving no trace of the old one in the file or its backups."""
        self.note("id", self.event_id)  # fails if the file is no longer the one at its path
        # These go first: after a kill, the file then still shows that the job is not done.
        backups.delete_backups(self.event_id)
        self._engine.dispose()
        _write_whole(self.path, entries, self.notes)
        self._length = len(entries)

    def back_up(self, label: str) -> None:
        try:
            backups.back_up(self.path, self.event_id, label)
        except FAILURES as error:
            raise StorageFault(f"No backup could be made ({error}).") from error

    def close(self) -> None:
        self._engine.dispose()
        if self._lock:
            self._lock.release()

    def lock_again(self) -> None:
        """After `close`, the file can be used again."""
        self._lock = Lock(self.path)

    def damaged(self) -> Unreadable:
        return Unreadable(f"{self.path.name} is damaged or cut off, and has been left as it is.")

    def _size(self) -> int:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        with self._transaction() as connection:
            return int(connection.exec_driver_sql(query).scalar_one())

    def _checked(self, expected: int, number: int, body: bytes | None, checksum: int) -> Entry:
        if number != expected or not body or crc32(body) != checksum:
            raise self.damaged()
        try:
            return codec.decode(body)
        except (DecodeError, RecursionError, UnicodeError) as error:
            raise self.damaged() from error

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except UnicodeError as error:
            raise self.damaged() from error
        except FAILURES as error:
            raise explain(error, self.path) from error


def _row(number: int, body: bytes) -> dict[str, object]:
    return {"id": number, "entry": body.decode(), "checksum": crc32(body)}


def _write_whole(path: Path, entries: Sequence[Entry], notes: Mapping[str, str]) -> None:
    """Builds the file under another name, so that a kill never leaves half of one."""
    rows = [_row(number, codec.encode(entry)) for number, entry in enumerate(entries, 1)]
    path = Path(os.path.realpath(path))  # the file itself, and not a link to it
    draft = path.with_name(f".{path.name}.draft")
    engine = open_engine(draft)
    try:
        for leftover in (draft, _journal(draft)):
            leftover.unlink(missing_ok=True)
        with engine.begin() as connection:
            schema.migrate(connection)
            connection.execute(_APPEND, rows)
            connection.execute(_NOTE, [{"key": k, "value": v} for k, v in notes.items()])
        engine.dispose()
        with suppress(OSError):  # there may be no file yet
            draft.chmod(path.stat().st_mode | stat.S_IWUSR)
        _journal(path).unlink(missing_ok=True)
        draft.replace(path)
    except FAILURES as error:
        engine.dispose()
        with suppress(OSError):
            draft.unlink()
        raise explain(error, path) from error


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _check_header(path: Path) -> None:
    """Turns a foreign file away before SQLite can touch it."""
    try:
        if not path.is_file():
            missing = "is not a file" if path.exists() else "does not exist"
            raise Refusal(f"{path} {missing}.")
        size = path.stat().st_size
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise Refusal(f"{path.name} can't be read: {error.strerror}.") from error
    if size > limits.EVENT_FILE_BYTES:
        raise Unreadable(f"{path.name} is over {limits.EVENT_FILE_BYTES // 10**6} MB: no event is.")
    if not size:
        raise Unreadable(f"{path.name} is empty.")
    ours = header[68:72] == schema.APPLICATION_ID.to_bytes(4)
    if not (header.startswith(b"SQLite format 3\0") and ours):
        raise Unreadable(f"{path.name} is not a Fermi Poker event, or its beginning is damaged.")
