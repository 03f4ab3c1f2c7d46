"""Keeps the details of unexpected errors out of the user's way, but at hand for a bug report."""

import traceback
from datetime import datetime

from fermipoker import __version__
from fermipoker.folders import data_folder

_MOST_BYTES = 1_000_000


def log_error(error: BaseException) -> str:
    """Gives a sentence for the user. The message is left out: it may hold names or answers."""
    path, kind = data_folder() / "errors.log", type(error).__name__
    trace = "".join(traceback.format_tb(error.__traceback__))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        full = path.exists() and path.stat().st_size > _MOST_BYTES
        with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(
                f"{datetime.now():%Y-%m-%d %H:%M:%S} version {__version__}\n{trace}{kind}\n\n"
            )
    except OSError:
        return f"The program met an unexpected {kind}, and could not write its log."
    return f"The program met an unexpected {kind}; the details are in {path}."
