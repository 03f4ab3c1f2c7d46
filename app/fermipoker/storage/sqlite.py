"""Opens SQLite files so that a commit survives a power cut, and explains their failures."""

import errno
import sqlite3
from pathlib import Path

from sqlalchemy import Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from fermipoker.refusal import Refusal

FAILURES = (DBAPIError, sqlite3.Error, OSError)
BROKEN_TEXT = "That can't be saved: its text has a broken character, such as half an emoji."


class StorageFault(Refusal):
    """The place where the file lives has failed. Another place may work."""


class Unreadable(Refusal):
    """The file itself is damaged, foreign or too new. It has not been touched."""


def open_engine(path: Path, *, create: bool = True) -> Engine:
    """One connection, whose transactions also cover changes to the schema."""

    def connect() -> sqlite3.Connection:
        uri = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
        connection = sqlite3.connect(uri, uri=True, timeout=2, isolation_level=None)
        try:
            # The default rollback journal stays: under WAL, a copy of the file alone loses commits.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA trusted_schema = OFF")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    engine = create_engine("sqlite://", creator=connect, poolclass=StaticPool)
    event.listen(engine, "begin", _begin)
    return engine


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def explain(error: BaseException, path: Path) -> Refusal:
    """Turns one of FAILURES into a sentence for the organizer."""
    cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
    code = getattr(cause, "sqlite_errorname", "")
    number = getattr(cause, "errno", None)
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
        return Unreadable(f"{path.name} is damaged or cut off, and has been left as it is.")
    if code == "SQLITE_FULL" or number == errno.ENOSPC:
        why = "the disk is full"
    elif code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_CONSTRAINT")):
        why = "another program is using it"
    elif not _is_folder(path.parent):
        why = f"the folder {path.parent} is not there"
    elif code == "SQLITE_READONLY_DBMOVED":
        why = "it has been moved, renamed or deleted"
    elif code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")) or number in (
        errno.EACCES,
        errno.EPERM,
        errno.EROFS,
    ):
        why = "the file or its folder is read-only"
    else:
        why = f"the disk reported an error ({getattr(cause, 'strerror', None) or cause})"
    return StorageFault(f"{path.name} can't be written to: {why}.")


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
