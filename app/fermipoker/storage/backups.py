"""Automatic copies of events, kept in the user's data folder and so off the USB stick."""

import re
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from fermipoker.folders import data_folder
from fermipoker.refusal import Refusal

KEPT = 30


def back_up(event: Path, event_id: str, label: str) -> None:
    """A backup gets its name only once it is whole."""
    folder = _folder(event_id)
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / "draft"
    for leftover in folder.glob("draft*"):
        leftover.unlink()
    with closing(sqlite3.connect(f"{event.absolute().as_uri()}?mode=rw", uri=True)) as source:
        source.execute("VACUUM INTO ?", (str(draft),))
    earlier = _backups(folder)
    number = int(earlier[-1].name[:5]) + 1 if earlier else 1
    draft.replace(folder / f"{number:05} {label}.fermi")
    remember_origin(event, event_id)
    for old in earlier[: 1 - KEPT]:
        old.unlink()


def remember_origin(event: Path, event_id: str) -> None:
    """A damaged file can't say which event it was, so backups are also found by its path."""
    with suppress(OSError):
        draft = _folder(event_id) / "draft-origin"
        draft.write_bytes(bytes(event.resolve()))
        draft.replace(draft.with_name("origin"))


def latest_backup(event: Path) -> Path | None:
    found = []
    with suppress(OSError):
        for origin in (data_folder() / "backups").glob("*/origin"):
            if origin.read_bytes() == bytes(event.resolve()):
                found += _backups(origin.parent)[-1:]
    return max(found, key=lambda backup: backup.stat().st_mtime, default=None)


def describe(backup: Path) -> str:
    """As in "level 3, 25 Dec at 19:40"."""
    taken = datetime.fromtimestamp(backup.stat().st_mtime)
    return f"{backup.stem[6:]}, {taken.day} {taken:%b at %H:%M}"


def delete_backups(event_id: str) -> None:
    folder = _folder(event_id)
    try:
        if folder.exists():
            shutil.rmtree(folder)
    except OSError as error:
        raise Refusal(f"The backups in {folder} can't be deleted: {error.strerror}.") from error


def _folder(event_id: str) -> Path:
    return data_folder() / "backups" / (re.sub(r"[^0-9a-f]", "", event_id)[:32] or "unnamed")


def _backups(folder: Path) -> list[Path]:
    return sorted(folder.glob("[0-9][0-9][0-9][0-9][0-9] *.fermi"))
