"""Sets up .venv, then opens the window or, given `test`, runs the tests.

python3 installer/start.py [ARGUMENTS OF fermipoker]
python3 installer/start.py test [ARGUMENTS OF pytest]
"""

import os
import subprocess
import sys

import python_check  # noqa: F401
from environment import ROOT, install_qt_libraries, prepare, run_script


def start() -> int:
    words = sys.argv[1:]
    if words[:1] == ["test"]:
        install_qt_libraries()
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
