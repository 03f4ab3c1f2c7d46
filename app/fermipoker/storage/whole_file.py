"""Reads an event file as a whole. That changes nothing, whatever its format."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from zlib import crc32

from msgspec import DecodeError, Struct

from fermipoker import limits
from fermipoker.refusal import Refusal
from fermipoker.storage import codec
from fermipoker.storage.sqlite import (
    FAILURES,
    Unreadable,
    cannot_read,
    connect,
    damaged,
    explain,
)
from fermipoker.tournament.log.entry import Entry
from fermipoker_words.messages import Message, tr

APPLICATION_ID = 0x4650_4B52  # "FPKR", in the SQLite header
FORMAT = 3
_TOO_LARGE = Message("{name} is over {most} MB: no event is.")
_NEWER = Message(
    "{name} was saved by a newer version of Fermi Poker. Update the program to open it."
)


class Contents(Struct, frozen=True):
    """The entries and notes are those of today's format. `version` is the file's own."""

    version: int
    entries: list[Entry]
    notes: dict[str, str]


def read_whole(path: Path) -> Contents:
    check_header(path)
    try:
        with closing(connect(path)) as connection:
            connection.execute("BEGIN")
            version = _checked_version(connection, path)
            bodies, notes = _checked_log(connection, path), _sound_notes(connection, version)
        if version < FORMAT:
            from fermipoker.storage.migrations import migrated

            bodies = migrated(bodies, notes, version)
        return Contents(version, [codec.decode(body) for body in bodies], notes)
    except FAILURES as error:
        raise explain(error, path) from error
    except (DecodeError, RecursionError, ValueError, LookupError, TypeError) as error:
        raise damaged(path) from error


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """It changes whenever the file does. None if that can't be read."""
    with suppress(OSError), path.open("rb", buffering=0) as file:
        status = os.fstat(file.fileno())
        commits = int.from_bytes(file.read(28)[24:])  # SQLite counts them in its header
        return status.st_ino, status.st_size, status.st_mtime_ns, commits
    return None


def same_last_row(backup: Path, path: Path) -> bool:
    """Whether the backup's last entry is in the file too, found without reading either whole."""
    last = "SELECT id, checksum FROM log ORDER BY id DESC LIMIT 1"
    with suppress(*FAILURES, ValueError), closing(connect(backup)) as old:
        row = old.execute(last).fetchone() or (0, 0)
        with closing(connect(path)) as new:
            return bool(
                new.execute("SELECT 1 FROM log WHERE (id, checksum) = (?, ?)", row).fetchone()
            )
    return False


def delete_whole(path: Path) -> None:
    try:
        for part in (journal_of(path), path):
            part.unlink(missing_ok=True)
    except OSError as error:
        raise explain(error, path) from error


def note_checksum(key: str, value: str) -> int:
    return crc32(f"{key}={value}".encode())


def check_header(path: Path) -> None:
    """Turns a foreign file away before SQLite can touch it."""
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise Refusal(tr("{path} is not a file.", path=path))
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise cannot_read(path, error) from error
    if size > limits.EVENT_FILE_BYTES:
        raise Unreadable(_TOO_LARGE(name=path.name, most=limits.EVENT_FILE_BYTES // 10**6))
    if not size:
        raise Unreadable(tr("{name} is empty.", name=path.name))
    ours = header[68:72] == APPLICATION_ID.to_bytes(4)
    if not (header.startswith(b"SQLite format 3\0") and ours):
        raise Unreadable(
            tr("{name} is not a Fermi Poker event, or its beginning is damaged.", name=path.name)
        )


def _checked_version(connection: sqlite3.Connection, path: Path) -> int:
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > FORMAT:
        raise Unreadable(_NEWER(name=path.name))
    if version < 1 or connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise damaged(path)
    return version


def _checked_log(connection: sqlite3.Connection, path: Path) -> list[bytes]:
    query = "SELECT id, CAST(entry AS BLOB), checksum FROM log ORDER BY id"
    rows = connection.execute(query).fetchall()
    for expected, (number, body, checksum) in enumerate(rows, 1):
        if number != expected or not body or crc32(body) != checksum:
            raise damaged(path)
    if not rows:
        raise damaged(path)
    return [row[1] for row in rows]


def _sound_notes(connection: sqlite3.Connection, version: int) -> dict[str, str]:
    """A damaged note counts as missing, but for the id, for which any text will do."""
    if version == 1:
        rows = connection.execute("SELECT key, value FROM notes")
        return {str(key): str(value) for key, value in rows}
    return {
        str(key): str(value)
        for key, value, checksum in connection.execute("SELECT key, value, checksum FROM notes")
        if key == "id" or note_checksum(str(key), str(value)) == checksum
    }


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")
