"""Build the double-click game for this system, into dist/."""

import argparse
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from release import AWKWARD_FOLDER, BUILD, HERE
from release.checks import passed, run
from release.download import SYSTEM, pack, unpack, weighed
from release.player import play_a_voyage, play_on_both_screens
from release.replays import check_clip, check_replays
from screen import private_screen, private_wayland

WORK = BUILD / SYSTEM
# Without these, PyInstaller only warns of a Mac app that it could not sign.
STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}


def build() -> Path:
    shutil.rmtree(WORK, ignore_errors=True)
    built = WORK / "built"
    folders = [f"--workpath={WORK}", f"--distpath={built}"]
    os.environ.update(STRICT_SIGNING)
    PyInstaller.__main__.run([str(HERE / "game.spec"), "--log-level=WARN", *folders])
    return weighed(pack(built))


def smoke_test(download: Path) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, private_screen() as env:
        folder = Path(scratch) / AWKWARD_FOLDER
        game = [unpack(download, folder)]
        env["PATH"] = scratch  # so that no Python can be found
        check_replays(game, folder, env)
        check_clip(game, folder, env)
        run(*game, "simulate", "--pilot=novice", "--runs=2", env=env)
        passed("simulate runs its worker processes")
        play_on_both_screens("the download", game, folder, env, screenshots=WORK)
        play_a_voyage(game, folder, env, WORK)
        if shutil.which("weston"):
            with private_wayland() as wayland:
                play_on_both_screens("the download", game, folder, wayland | {"PATH": scratch})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--smoke-test",
        action="store_true",
        help="then unpack the download, verify the recorded runs with it and start it",
    )
    flags = parser.parse_args()
    download = build()
    if flags.smoke_test:
        smoke_test(download)


if __name__ == "__main__":
    main()
