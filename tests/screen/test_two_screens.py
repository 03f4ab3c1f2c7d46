"""Two screens on a real X server, swapped and unplugged during hint 1."""

import json
import os
import subprocess
import sys
from pathlib import Path
from shutil import which

import pytest

EXPECTED = {  # the main window, and the big screen
    "opened": ["laptop", "projector, full"],
    "swapped": ["projector", "laptop, full"],
    "reopened": ["projector", "laptop, full"],
    "unplugged while swapped": ["laptop", "laptop"],
    "plugged in while swapped": ["projector", "laptop, full"],
    "swapped back": ["laptop", "projector, full"],
    "unplugged": ["laptop", "laptop"],
    "plugged in": ["laptop", "projector, full"],
}


@pytest.fixture
def display():
    if not (which("Xvfb") and which("xrandr")):
        pytest.skip("needs Xvfb and xrandr")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2800x800x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_both_windows_stay_in_reach_and_neither_holds_the_answer(display, tmp_path):
    settings = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    result = subprocess.run(
        [sys.executable, "-m", "support.two_screens", tmp_path, json.dumps(EXPECTED)],
        cwd=Path(__file__).parents[1],
        env=os.environ | settings | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"},
        capture_output=True,
        text=True,
    )
    if "Could not load the Qt platform plugin" in result.stderr:
        pytest.skip("needs the libraries that Qt uses on X")
    assert result.returncode == 0 and "Traceback" not in result.stderr, result.stderr
    report = json.loads(result.stdout)
    assert report["places"] == EXPECTED
    assert report["warned"] == ["unplugged while swapped", "unplugged"]
    assert report["reopened"] == [True, False]  # after a kill, and after closing
    for big_screen, main_window in report["words"]:
        assert "First clue 1." in big_screen
        assert "4,321" not in big_screen + main_window
        assert "Second clue" not in big_screen + main_window
