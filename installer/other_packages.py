"""Packs the built program for Windows and for macOS."""

import os
import platform
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT
from fermipoker import __version__
from fermipoker.refusal import Refusal

APP_ID = "org.fermipoker.manager"
_EVENT_TYPE = "org.fermipoker.event"
APP_PROPERTIES = {
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "NSDocumentsFolderUsageDescription": "Fermi Poker keeps your events in Documents.",
    "NSLocalNetworkUsageDescription": (
        "Fermi Poker shows the clock and the questions on players' phones, if you switch that on."
    ),
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Fermi Poker event",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "fermipoker.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_EVENT_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _EVENT_TYPE,
            "UTTypeDescription": "Fermi Poker event",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": ["fermi"]},
        }
    ],
}


def windows_installer(program: Path, icons: Path, folder: Path) -> Path:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if not compiler:
        raise Refusal(f"The program is in {program}, but making its installer needs NSIS 3.")
    path = folder / f"fermipoker-{__version__}-windows-setup.exe"
    values = {
        "VERSION": __version__,
        "PROGRAM": program,
        "ICON": icons / "fermipoker.ico",
        "OUTPUT": path,
    }
    defined = [f"-D{name}={value}" for name, value in values.items()]
    script = ROOT / "installer" / "windows" / "fermipoker.nsi"
    subprocess.run([compiler, "-V2", "-WX", *defined, str(script)], check=True)
    return path


def disk_image(app: Path, folder: Path) -> Path:
    """It opens on the app beside a link to Applications, to drag it to."""
    path = folder / f"fermipoker-{__version__}-macos-{platform.machine()}.dmg"
    with TemporaryDirectory() as name:
        subprocess.run(["ditto", app, Path(name, app.name)], check=True)  # keeps the signatures
        Path(name, "Applications").symlink_to("/Applications")
        options = ["-volname", "Fermi Poker", "-fs", "HFS+", "-format", "ULFO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", name, str(path)], check=True)
    return path
