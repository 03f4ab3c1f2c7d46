"""Keeps one event from being run twice at once on this computer."""

import sqlite3
from hashlib import sha256
from pathlib import Path

from fermipoker.folders import data_folder
from fermipoker.refusal import Refusal


def path_key(event: Path) -> str:
    """The same by whichever link the file is reached, and fit to be a file name."""
    return sha256(bytes(event.resolve())).hexdigest()[:24]


class Lock:
    """An open SQLite transaction on an empty file, which every system frees when we die."""

    def __init__(self, event: Path) -> None:
        self._connection: sqlite3.Connection | None = None
        name = path_key(event)
        try:
            folder = data_folder() / "locks"
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(folder / name, timeout=0, isolation_level=None)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            # Where no lock can be made, the log's numbering still refuses a second writer.
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise Refusal(f"{event.name} is already open in another window.") from error

    def release(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
