"""What a Linux desktop and its software centre read about the game."""

import shutil
from datetime import date
from pathlib import Path

from mining_star import __version__
from release import HERE
from release.branding import write_icon
from release.checks import run

METAINFO = "game.mining_star.mining_star.metainfo.xml"


def add_desktop_files(folder: Path) -> None:
    """Needs ``appstreamcli``, and stops if that finds fault with the AppStream data."""
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    write_icon(folder / "mining-star.png")
    metainfo = folder / METAINFO
    text = metainfo.read_text("utf-8").format(version=__version__, date=date.today())
    metainfo.write_text(text, "utf-8")
    run("appstreamcli", "validate", "--no-net", "--pedantic", metainfo)
