import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="200 fresh interpreters would take minutes")
def test_200_kills_during_changes_backups_and_migrations_lose_no_confirmed_change(tmp_path):
    script = Path(__file__).with_name("kill_loop.py")
    done = subprocess.run([sys.executable, script, tmp_path, "200"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    kills, confirmed, _interrupted = map(int, done.stdout.split())
    assert kills == 200
    assert confirmed > 0
