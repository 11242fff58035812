"""PyInstaller's recipe, run by build_app.py. It makes a folder, and on macOS an app too."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from mining_star import __version__
from release import HERE, NAME, ROOT, WINDOWS_CONTENTS
from release.branding import MACOS_DETAILS, windows_version, write_icon
from release.contents import always_bundled, is_wanted, require_every_asset, unused_modules
from release.notices import licences

work = Path(CONF["workpath"])
found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    datas=always_bundled(),
    excludes=unused_modules(),
)
files = [entry for entry in found.binaries + found.datas if is_wanted(entry[0])]
require_every_asset("the build", (name for name, _, _ in files))

notices = Path(CONF["distpath"]) / "LICENCES.txt"
modules = [name for name, _, _ in found.pure]
libraries = [name for name, _, kind in files if kind == "BINARY"]
notices.write_text(licences(modules, libraries), "utf-8")
files.append((notices.name, str(notices), "DATA"))

code = PYZ(found.pure), found.scripts
if sys.platform == "win32":
    program = EXE(
        *code,
        name=NAME,
        console=False,
        icon=str(write_icon(work / "icon.ico")),
        version=windows_version(),
        contents_directory=WINDOWS_CONTENTS,
        exclude_binaries=True,
    )
else:
    program = EXE(*code, name="mining-star", console=sys.platform == "linux", exclude_binaries=True)
folder = COLLECT(program, files, name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(write_icon(work / "icon.icns")),
        version=__version__,
        bundle_identifier="game.mining-star",
        info_plist=MACOS_DETAILS,
    )
