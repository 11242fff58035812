"""What the double-click game holds, where that is not what PyInstaller would take."""

import sys
from fnmatch import fnmatch
from pathlib import Path

import pygame

from release import ROOT

# Optional imports of pygame, tqdm and the standard library. hashlib works without OpenSSL.
UNUSED_MODULES = [
    *("numpy", "PIL", "pandas", "matplotlib", "IPython", "pkg_resources", "setuptools"),
    *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "_uuid", "readline", "curses", "tkinter"),
    *("_bz2", "_lzma", "_zstd"),
]
# pygame's default font, and the C runtime that is part of Windows 10 and later.
UNUSED_FILES = ["freesansbold.ttf", "ucrtbase.dll", "api-ms-win-*.dll"]
# Every Linux desktop has these, and an older copy of them would break its graphics drivers.
LINUX_LIBRARIES = [
    *("libstdc++", "libgcc_s", "libz", "libglib-2.0", "libgthread-2.0", "libpcre", "libpcre2-8"),
    *("libX11", "libxcb", "libXau", "libXdmcp", "libbsd", "libmd"),
]


def always_bundled() -> list[tuple[str, str]]:
    """Files and their folders in the bundle, which PyInstaller would not take everywhere.

    pygame 2.6.1's ``video.Window`` always loads its icon, which its hook leaves out on macOS.
    """
    icons = Path(pygame.__file__).parent.glob("pygame_icon*.bmp")
    return [(str(ROOT / "assets"), "mining_star/assets"), *((str(i), "pygame") for i in icons)]


def is_wanted(file: str) -> bool:
    name = Path(file).name
    if sys.platform == "linux" and name.partition(".so")[0] in LINUX_LIBRARIES:
        return False
    return not any(fnmatch(name.lower(), pattern) for pattern in UNUSED_FILES)
