"""Packs the built program for Linux: an archive that runs from anywhere, and a .deb."""

import platform
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import LOGO, ROOT
from fermipoker import __version__
from fermipoker.cli.display_check import FOR_QT, FOR_WAYLAND, FOR_X11

_HERE = ROOT / "installer" / "linux"
# The libraries in these were rewritten after linking, and stripping can break such files.
_PATCHED = ("PIL", "PySide6", "pillow.libs", "shiboken6")
_SHARED_FILES = {
    "applications/fermipoker.desktop": _HERE / "fermipoker.desktop",
    "mime/packages/fermipoker.xml": _HERE / "fermipoker.xml",
    "icons/hicolor/scalable/apps/fermipoker.svg": LOGO,
    "doc/fermipoker/copyright": ROOT / "LICENSE",
}


def strip(libraries: Path) -> None:
    """Drops debugging symbols, a quarter of the program's size."""
    files = [
        path
        for path in libraries.rglob("*")
        if path.relative_to(libraries).parts[0] not in _PATCHED
        and ".so" in path.suffixes
        and not path.is_symlink()
    ]
    subprocess.run(["strip", "--strip-debug", *files], check=True)


def portable_archive(program: Path, folder: Path) -> Path:
    path = folder / f"fermipoker-{__version__}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(program, "fermipoker", filter=_without_owner)
    return path


def debian_package(program: Path, folder: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    path = folder / f"fermipoker_{__version__}_{architecture}.deb"
    with TemporaryDirectory(dir=folder) as name:
        root = Path(name)
        _lay_out(program, root)
        size = sum(file.lstat().st_size for file in root.rglob("*")) // 1024
        control = (_HERE / "control").read_text(encoding="utf-8")
        control = control.format(
            version=__version__, architecture=architecture, size=size, depends=_depends(program)
        )
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)  # whatever the umask
        pack = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", str(root), str(path)]
        subprocess.run(pack, check=True, stdout=subprocess.DEVNULL)
    return path


def _lay_out(program: Path, root: Path) -> None:
    shutil.copytree(program, root / "usr/lib/fermipoker", symlinks=True)
    for name, source in _SHARED_FILES.items():
        target = root / "usr/share" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    licences = root / "usr/share/doc/fermipoker/licences"
    licences.symlink_to("../../../lib/fermipoker/_internal/licences")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/fermipoker").symlink_to("../lib/fermipoker/fermipoker")


def _depends(program: Path) -> str:
    """The C library must be as new as the build machine's, whose Python is in the program."""
    base = [f"libc6 (>= {platform.libc_ver()[1]})", "libgcc-s1", "libstdc++6", "zlib1g"]
    libraries = (*FOR_QT, *FOR_X11, *FOR_WAYLAND)
    absent = [each.apt for each in libraries if not (program / "_internal" / each.file).exists()]
    return ", ".join([*base, *absent])


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
