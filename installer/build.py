"""Builds the self-contained program and this system's installers, into dist/.

python3 installer/build.py
"""

import shutil
import subprocess
import sys
from pathlib import Path

import python_check  # noqa: F401
from environment import BUILD, DIST, ROOT, install_libraries, prepare, run_script
from fermipoker.cli.display_check import FOR_QT, FOR_X11
from linux_packages import debian_package, portable_archive, strip
from other_packages import disk_image, windows_installer


def build() -> None:
    install_libraries([*FOR_QT, *FOR_X11])
    freeze(prepare("build"))
    if sys.platform == "win32":
        made = [windows_installer(DIST / "fermipoker", BUILD / "icons", DIST)]
    elif sys.platform == "darwin":
        made = [disk_image(DIST / "Fermi Poker.app", DIST)]
    else:
        strip(DIST / "fermipoker" / "_internal")
        made = [portable_archive(DIST / "fermipoker", DIST)]
        if shutil.which("dpkg-deb"):
            made.append(debian_package(DIST / "fermipoker", DIST))
        else:
            print("No .deb is made, because dpkg-deb is not installed.")
    for path in made:
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.0f} MB")


def freeze(python: Path) -> None:
    print("Building the program. This takes a few minutes.", flush=True)
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    folders = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    spec = str(ROOT / "installer" / "fermipoker.spec")
    subprocess.run([str(python), "-m", "PyInstaller", *options, *folders, spec], check=True)


if __name__ == "__main__":
    run_script(build)
