"""Where the program keeps the user's things. FERMIPOKER_HOME puts all of them in one folder."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path, user_documents_path

_STEM_BYTES = 150  # of 255, which must also hold endings such as " (restored).fermi.draft-journal"
_DEVICE = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)"


def data_folder() -> Path:
    """The question library, preferences, backups and the error log."""
    home = os.environ.get("FERMIPOKER_HOME")
    return Path(home) if home else user_data_path("fermipoker", appauthor=False)


def events_folder() -> Path:
    """Where new events are made."""
    home = os.environ.get("FERMIPOKER_HOME")
    return Path(home) / "events" if home else user_documents_path() / "Fermi Poker"


def file_stem(title: str) -> str:
    """A title as a file's name that every system takes. Windows keeps "Con" for a device."""
    words = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).split())[:60]
    stem = words.encode(errors="ignore")[:_STEM_BYTES].decode(errors="ignore").strip(". ")
    return f"Event {stem}".strip() if not stem or re.match(_DEVICE, stem) else stem
