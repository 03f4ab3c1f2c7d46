"""Sets up .venv, then opens the window or, given `test`, runs the tests.

python3 installer/start.py [ARGUMENTS OF fermipoker]
python3 installer/start.py test [ARGUMENTS OF pytest]
"""

import os
import shutil
import subprocess
import sys

import python_check  # noqa: F401
from environment import ROOT, install_qt_libraries, prepare, run_script
from fermipoker.cli.display_check import FOR_QT, FOR_X11


def start() -> int:
    words = sys.argv[1:]
    if words[:1] == ["test"]:
        # Where there is an Xvfb, some tests open real windows on it.
        install_qt_libraries([*FOR_QT, *(FOR_X11 if shutil.which("Xvfb") else ())])
        python = prepare("dev")
        os.chdir(ROOT)
        command = [str(python), "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *words[1:]]
    else:
        command = [str(prepare()), "-P", "-m", "fermipoker", *words]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    run_script(start)
