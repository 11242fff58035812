"""The one file that a player downloads."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from mining_star import __version__
from release import DIST, NAME
from release.checks import passed, require
from release.disk_image import copy_app_from, write_disk_image
from release.linux_desktop import add_desktop_files

LARGEST_DOWNLOAD = 50_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
ENDINGS = {"windows": "zip", "macos": "dmg", "linux": "tar.gz"}
PROGRAMS = {
    "windows": f"{NAME}/{NAME}.exe",
    "macos": f"{NAME}.app/Contents/MacOS/mining-star",
    "linux": f"{NAME}/mining-star",
}


def download_path(system: str = SYSTEM, machine: str = platform.machine()) -> Path:
    machine = machine.lower().replace("amd64", "x86_64")
    return DIST / f"mining-star-{__version__}-{system}-{machine}.{ENDINGS[system]}"


def pack(built: Path) -> Path:
    """Archive what PyInstaller left in a folder."""
    download, folder = download_path(), built / NAME
    DIST.mkdir(exist_ok=True)
    download.unlink(missing_ok=True)
    if SYSTEM == "macos":
        shutil.rmtree(folder)  # the .app has its own copy
        write_disk_image(built, download)
        return download
    shutil.move(built / "LICENCES.txt", folder)
    if SYSTEM == "windows":
        shutil.make_archive(str(download.with_suffix("")), "zip", built)
    else:
        add_desktop_files(folder)
        with tarfile.open(download, "w:gz") as archive:
            archive.add(folder, NAME)
    return download


def weighed(download: Path) -> Path:
    """Print its size, and stop if that is too much."""
    size = download.stat().st_size
    require(size < LARGEST_DOWNLOAD, f"{download} has {size:,} bytes, over {LARGEST_DOWNLOAD:,}")
    passed(f"{download.name}, {size / 1e6:.1f} MB")
    return download


def unpack(download: Path, folder: Path, system: str = SYSTEM) -> Path:
    """Returns the program to start."""
    if system == "macos":
        copy_app_from(download, folder)
    else:
        shutil.unpack_archive(download, folder)
    return folder / PROGRAMS[system]
