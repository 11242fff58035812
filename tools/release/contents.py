"""What the double-click game holds, where that is not what PyInstaller would take."""

import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

import PIL
import pygame

from release import ROOT
from release.checks import require

# Optional imports of pygame, tqdm and the standard library. hashlib works without OpenSSL.
UNUSED_MODULES = [
    *("numpy", "pandas", "matplotlib", "IPython", "pkg_resources", "setuptools"),
    *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "_uuid", "readline", "curses", "tkinter"),
    *("_bz2", "_lzma", "_zstd"),
]
# A clip needs only Pillow's core and its GIF writer. These would bring megabytes of codecs.
UNUSED_PILLOW = ["_avif", "_webp", "_imagingft", "_imagingcms", "_imagingtk", "_imagingmorph"]
# pygame's default font, and the C runtime that is part of Windows 10 and later.
UNUSED_FILES = ["freesansbold.ttf", "ucrtbase.dll", "api-ms-win-*.dll"]
# Every Linux desktop has these, and an older copy of them would break its graphics drivers.
LINUX_LIBRARIES = [
    *("libstdc++", "libgcc_s", "libz", "libglib-2.0", "libgthread-2.0", "libpcre", "libpcre2-8"),
    *("libX11", "libxcb", "libXau", "libXdmcp", "libbsd", "libmd"),
]


def unused_modules() -> list[str]:
    plugins = {path.stem for path in Path(PIL.__file__).parent.glob("*ImagePlugin.py")}
    of_pillow = [*UNUSED_PILLOW, *sorted(plugins - {"GifImagePlugin"})]
    return [*UNUSED_MODULES, *(f"PIL.{name}" for name in of_pillow)]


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


def require_every_asset(package: str, names: Iterable[str]) -> None:
    """``names`` are the paths within a wheel or a bundle."""
    assets = (path for path in (ROOT / "assets").rglob("*") if path.is_file())
    wanted = {"mining_star" / path.relative_to(ROOT) for path in assets}
    missing = sorted(path.as_posix() for path in wanted - set(map(Path, names)))
    require(not missing, f"{package} lacks {', '.join(missing)}")
