"""The one file that a player downloads."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from mining_star import __version__
from release import DIST, HERE, NAME
from release.branding import write_icon
from release.checks import run

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PROGRAMS = {
    "windows": f"{NAME}.exe",
    "macos": f"{NAME}.app/Contents/MacOS/mining-star",
    "linux": f"{NAME}/mining-star",
}


def download_path(system: str = SYSTEM, machine: str = platform.machine()) -> Path:
    machine = machine.lower().replace("amd64", "x86_64")
    ending = "tar.gz" if system == "linux" else "zip"
    return DIST / f"mining-star-{__version__}-{system}-{machine}.{ending}"


def pack(built: Path) -> Path:
    """Archive what PyInstaller left in a folder."""
    download, folder = download_path(), built / NAME
    DIST.mkdir(exist_ok=True)
    download.unlink(missing_ok=True)
    if SYSTEM == "windows":
        shutil.make_archive(str(download.with_suffix("")), "zip", built)
    elif SYSTEM == "macos":
        shutil.rmtree(folder)  # the .app has its own copy
        run("ditto", "-c", "-k", "--sequesterRsrc", built, download)  # zipfile would drop links
    else:
        shutil.move(built / "LICENCES.txt", folder)
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        write_icon(folder / "mining-star.png")
        with tarfile.open(download, "w:gz") as archive:
            archive.add(folder, NAME)
    return download


def unpack(download: Path, folder: Path, system: str = SYSTEM) -> Path:
    """Returns the program to start."""
    if system == "macos":
        run("ditto", "-x", "-k", download, folder)
    else:
        shutil.unpack_archive(download, folder)
    return folder / PROGRAMS[system]
