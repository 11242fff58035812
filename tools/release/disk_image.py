"""The macOS download: a disk image that holds the app and a link to drag it onto."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from release import NAME
from release.checks import passed, run

APP = f"{NAME}.app"
TRIES, PAUSE = 8, 10  # seconds between them


def write_disk_image(folder: Path, image: Path) -> None:
    (folder / "Applications").symlink_to("/Applications")
    kind = ["-fs", "HFS+", "-format", "UDZO", "-imagekey", "zlib-level=9"]
    hdiutil("create", "-ov", "-volname", NAME, "-srcfolder", folder, *kind, image)


def copy_app_from(image: Path, folder: Path) -> None:
    """As a player does. The copy must still match its signature, or macOS calls it damaged."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as volume:
        hdiutil("attach", image, "-readonly", "-nobrowse", "-mountpoint", volume)
        try:
            run("ditto", Path(volume) / APP, folder / APP)
        finally:
            hdiutil("detach", volume, "-force")
    run("codesign", "--verify", "--all-architectures", "--deep", "--strict", folder / APP)
    passed(f"the signature of {APP}")


def hdiutil(*arguments: str | Path) -> None:
    """On GitHub's Macs it often finds the image busy (actions/runner-images issue 7522)."""
    for tries_left in reversed(range(TRIES)):
        try:
            run("hdiutil", *arguments)
            return
        except SystemExit as failure:
            if not tries_left or "Resource busy" not in str(failure):
                raise
        time.sleep(PAUSE)
