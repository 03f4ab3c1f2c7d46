"""Where the program keeps the user's things. FERMIPOKER_HOME puts all of them in one folder."""

import os
from pathlib import Path

from platformdirs import user_data_path, user_documents_path


def data_folder() -> Path:
    """The question library, preferences, backups and the error log."""
    home = os.environ.get("FERMIPOKER_HOME")
    return Path(home) if home else user_data_path("fermipoker", appauthor=False)


def events_folder() -> Path:
    """Where new events are made."""
    home = os.environ.get("FERMIPOKER_HOME")
    return Path(home) / "events" if home else user_documents_path() / "Fermi Poker"
