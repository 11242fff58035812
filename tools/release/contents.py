"""What is left out of the double-click game, though PyInstaller would take it."""

import sys
from fnmatch import fnmatch
from pathlib import Path

# Optional imports of pygame, tqdm and the standard library. hashlib works without OpenSSL.
UNUSED_MODULES = [
    *("numpy", "PIL", "pandas", "matplotlib", "IPython", "pkg_resources", "setuptools"),
    *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "_uuid", "readline", "curses", "tkinter"),
]
# pygame's default font, and the C runtime that is part of Windows 10 and later.
UNUSED_FILES = ["freesansbold.ttf", "ucrtbase.dll", "api-ms-win-*.dll"]
# Every Linux desktop has these, and an older copy of them would break its graphics drivers.
LINUX_LIBRARIES = [
    *("libstdc++", "libgcc_s", "libz", "libglib-2.0", "libgthread-2.0", "libpcre", "libpcre2-8"),
    *("libX11", "libxcb", "libXau", "libXdmcp", "libbsd", "libmd"),
]


def is_wanted(file: str) -> bool:
    name = Path(file).name
    if sys.platform == "linux" and name.partition(".so")[0] in LINUX_LIBRARIES:
        return False
    return not any(fnmatch(name.lower(), pattern) for pattern in UNUSED_FILES)
