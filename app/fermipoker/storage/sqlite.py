"""Opens SQLite files so that a commit survives a power cut, and explains their failures."""

import errno
import os
import sqlite3
import sys
from pathlib import Path, PurePath
from urllib.parse import quote_from_bytes

from fermipoker.refusal import Refusal
from fermipoker_words.messages import Message, tr

FAILURES = (sqlite3.Error, OSError)
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_IOERR_SHORT_READ")
_BUSY = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_CONSTRAINT")
_WINDOWS_BUSY = (32, 33)  # a sharing violation, a lock violation
BROKEN_TEXT = Message(
    "That can't be saved: its text has a broken character, such as half an emoji."
)


class StorageFault(Refusal):
    """The place where the file lives has failed. Another place may work."""


class Unreadable(Refusal):
    """The file itself is damaged, foreign or too new. It has not been touched."""


def damaged(path: Path) -> Unreadable:
    return Unreadable(
        tr("{name} is damaged or cut off, and has been left as it is.", name=path.name)
    )


def in_use(path: Path) -> StorageFault:
    return StorageFault(
        tr("{name} can't be written to: another program is using it.", name=path.name)
    )


def cannot_read(path: Path, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal(tr("{path} does not exist.", path=path))
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        return Refusal(tr("“{path}” is a folder; choose a file in it.", path=path))
    if is_held(path):
        return Refusal(tr("{name} can't be read: another program is using it.", name=path.name))
    return Refusal(tr("{name} can't be read: {why}.", name=path.name, why=str(error.strerror)))


def is_held(path: Path) -> bool:
    """Whether a program keeps others out. `open` and SQLite take that for a lack of rights."""
    if sys.platform == "win32":
        import _winapi as api

        access, share_all = api.GENERIC_READ | api.GENERIC_WRITE, 7
        try:
            api.CloseHandle(
                api.CreateFile(str(path), access, share_all, 0, api.OPEN_EXISTING, 0, 0)
            )
        except OSError as error:
            return error.winerror in _WINDOWS_BUSY
    return False


def sqlite_uri(path: PurePath, *, create: bool = False) -> str:
    """SQLite refuses file://server/share, but takes a network folder as file:////server/share."""
    place = quote_from_bytes(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if place.startswith('/') else '/'}{place}?mode={'rwc' if create else 'rw'}"


def connect(path: Path, *, create: bool = False) -> sqlite3.Connection:
    """It begins no transaction by itself."""
    uri = sqlite_uri(path.absolute(), create=create)
    connection = sqlite3.connect(uri, uri=True, timeout=2, isolation_level=None)
    try:
        # The default rollback journal stays: under WAL, a copy of the file alone loses commits.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
        connection.execute("PRAGMA trusted_schema = OFF")
    except BaseException:  # SQLite's words about a damaged file may not even be text
        connection.close()
        raise
    return connection


def explain(cause: BaseException, path: Path) -> Refusal:
    """Turns one of FAILURES into a sentence for the organizer."""
    code = getattr(cause, "sqlite_errorname", "")
    number = getattr(cause, "errno", None)
    if code.startswith(_DAMAGE):
        return damaged(path)
    if code == "SQLITE_FULL" or number == errno.ENOSPC:
        why = Message("{name} can't be written to: the disk is full.")
    elif (
        code.startswith(_BUSY) or getattr(cause, "winerror", None) in _WINDOWS_BUSY or is_held(path)
    ):
        return in_use(path)
    elif not os.path.isdir(path.parent):  # noqa: PTH112
        why = Message("{name} can't be written to: the folder {folder} is not there.")
    elif code == "SQLITE_READONLY_DBMOVED" or isinstance(cause, FileNotFoundError):
        why = Message("{name} can't be written to: it has been moved, renamed or deleted.")
    elif (
        code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM"))
        or isinstance(cause, PermissionError)
        or number == errno.EROFS
    ):
        why = Message("{name} can't be written to: the file or its folder is read-only.")
    else:
        why = Message("{name} can't be written to: the disk reported an error ({error}).")
    said = str(getattr(cause, "strerror", None) or cause)
    return StorageFault(why(name=path.name, folder=path.parent, error=said))
