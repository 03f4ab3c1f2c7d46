"""The program under a smoke test: how to start it, and where it keeps its things."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Timer

from fermipoker.refusal import Refusal

_MOST_SECONDS = 300


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)


@dataclass(frozen=True)
class Program:
    """Every path that it is given is relative to `folder`, so it may run in another root."""

    command: Sequence[str]
    folder: Path

    @property
    def home(self) -> Path:
        return self.folder / "home"

    @property
    def log(self) -> Path:
        return self.home / "errors.log"

    def output(self, *words: str, given: str = "") -> str:
        with self.started(*words) as process:
            printed, _ = process.communicate(given)
        expect(process.returncode == 0, f"“{words[0]}” ended with code {process.returncode}.")
        return printed

    @contextmanager
    def started(self, *words: str, **variables: str) -> Iterator[subprocess.Popen[str]]:
        """It is killed at the end of the block, or sooner if it hangs."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("QT_", "PYTHON"))}
        with subprocess.Popen(
            [*self.command, *words],
            cwd=self.folder,
            env={**inherited, "FERMIPOKER_HOME": self.home.name, **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            watchdog = Timer(_MOST_SECONDS, process.kill)
            watchdog.start()
            try:
                yield process
            finally:
                watchdog.cancel()
                process.kill()
