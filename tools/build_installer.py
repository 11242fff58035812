"""Make the Windows installer from the Windows zip in dist/. Runs on Linux, and needs nsis."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from release.checks import require
from release.download import download_path, unpack, weighed
from release.installer import installer_path, write_installer


def build_installer() -> Path:
    download = download_path("windows", "x86_64")
    require(shutil.which("makensis"), "install nsis first")
    require(download.is_file(), f"there is no {download}: run build_app on Windows first")
    with TemporaryDirectory() as scratch:
        program = unpack(download, Path(scratch), "windows")
        return weighed(write_installer(program.parent, installer_path(download)))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    build_installer()
