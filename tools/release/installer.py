"""The Windows installer, which NSIS makes of the folder in the zip."""

from pathlib import Path
from tempfile import TemporaryDirectory

from mining_star import __version__
from release import HERE, NAME, WINDOWS_CONTENTS
from release.branding import COPYRIGHT, write_icon
from release.checks import run
from release.posters import installer_side


def installer_path(download: Path) -> Path:
    return download.with_name(f"{download.stem}-setup.exe")


def write_installer(
    folder: Path, installer: Path, version: str = __version__, quick: bool = False
) -> Path:
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    with TemporaryDirectory() as scratch:
        side = Path(scratch) / "side.bmp"
        installer_side().save(side)
        values = {
            "NAME": NAME,
            "VERSION": version,
            "COPYRIGHT": COPYRIGHT,
            "FOLDER": folder.resolve(),
            "CONTENTS": WINDOWS_CONTENTS,
            "KILOBYTES": size // 1024,
            "ICON": write_icon(Path(scratch) / "icon.ico"),
            "SIDE_PICTURE": side,
            "COMPRESSOR": "zlib" if quick else "/SOLID lzma",
            "INSTALLER": installer.resolve(),
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        flags = ["-WX", "-V2", "-INPUTCHARSET", "UTF8"]  # a warning is an error
        run("makensis", *flags, *defines, HERE / "windows/installer.nsi")
    return installer
