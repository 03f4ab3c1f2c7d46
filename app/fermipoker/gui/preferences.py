"""What the program remembers between events: recent files, the theme and the like."""

from pathlib import Path

from PySide6.QtCore import QSettings

from fermipoker.folders import data_folder

MOST_RECENT = 6


def preference(key: str, default: str = "") -> str:
    value = _settings().value(key, default)
    return value if isinstance(value, str) else default


def set_preference(key: str, value: str) -> None:
    _settings().setValue(key, value)


def recent_events() -> list[Path]:
    return [Path(line) for line in preference("recent").splitlines()]


def remember_event(path: Path, *, under_way: bool) -> None:
    set_preference("under way", str(path.absolute()) if under_way else "")
    paths = dict.fromkeys([path.absolute(), *recent_events()])
    set_preference("recent", "\n".join(map(str, list(paths)[:MOST_RECENT])))


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)
