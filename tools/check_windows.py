"""Build the Windows zip and installer on Linux, and play, install and uninstall them under Wine.

Needs wine, nsis, micromamba, Xvfb and xdotool. The Windows Python is kept in build/wine.
"""

import argparse
import shutil
import struct
import subprocess
import sys
from ast import literal_eval
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from build_installer import build_installer
from release import AWKWARD_FOLDER, BUILD, NAME, ROOT
from release.checks import Command, Environment, passed, require, run
from release.download import download_path, unpack, weighed
from release.installing import Windows, check_installer
from release.player import RENDERERS, play_a_voyage, play_on_both_screens, started
from release.replays import RECORDED, check_clip, check_replays
from screen import private_screen

from mining_star.storage.replay_file import encode_replay, read_replay

NEEDED = ("wine", "wineserver", "makensis", "micromamba", "Xvfb", "xdotool")
VERSION = "3.11"  # 3.12 crashes under Wine 8
WORK = BUILD / "wine"
PYTHON = WORK / "python"
WINE = {
    "WINEPREFIX": str(WORK / "prefix"),
    "USER": "Équipe minière",  # not Hangul, which Wine 8 writes into a shortcut as "??"
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin".replace("/", "\\"),
    "WINEDEBUG": "-all",
    # No dialogs and no menu entries. And no XInput: now and then Wine 8 runs on in that library
    # after SDL has unloaded it at quitting, and opens its debugger.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,xinput1_4,xinput1_3,xinput9_1_0=",
    "LC_ALL": "C.UTF-8",  # Wine reads file names by the locale
}
# Pastes as any Windows program would. 13 is CF_UNICODETEXT.
PASTE = """from ctypes import *
windll.user32.OpenClipboard(None)
windll.user32.GetClipboardData.restype = windll.kernel32.GlobalLock.restype = c_void_p
print(ascii(wstring_at(windll.kernel32.GlobalLock(c_void_p(windll.user32.GetClipboardData(13))))))
"""
WINDOWED, CONSOLE = 2, 3  # the subsystem field of a Windows program's header


def subsystem(program: Path) -> int:
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return int(struct.unpack_from("<H", data, header + 0x5C)[0])


def set_up(folder: Path, env: Environment) -> None:
    """A Windows Python with PyInstaller, into which its own pip installs the game's wheel."""
    if not (PYTHON / "python.exe").exists():
        flags = ["--yes", "--platform=win-64", "--channel=conda-forge"]
        run("micromamba", "create", *flags, "--prefix", PYTHON, f"python={VERSION}")
    uv = [sys.executable, "-m", "uv", "pip", "install", "--only-binary=:all:"]
    target = ["--python-platform=windows", f"--python-version={VERSION}"]
    wanted = ["-r", str(ROOT / "pyproject.toml"), "pyinstaller", "pillow", "pip"]
    run(*uv, *target, "--target", PYTHON / "Lib/site-packages", *wanted)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    flags = ["--quiet", "--no-index", "--no-deps", "--force-reinstall", "--no-warn-script-location"]
    run("wine", PYTHON / "python.exe", "-m", "pip", "install", *flags, f"Z:{wheel}", env=env)


def check_launchers(folder: Path, env: Environment) -> None:
    launcher = PYTHON / "Scripts/mining-star-gui.exe"
    require(subsystem(launcher) == WINDOWED, "pip's mining-star-gui opens a console")
    require(subsystem(launcher.with_stem("mining-star")) == CONSOLE, "mining-star has no console")
    play_on_both_screens("pip's mining-star-gui, with no console", ["wine", launcher], folder, env)


def check_download(folder: Path, env: Environment) -> None:
    program = unpack(weighed(download_path("windows", "x86_64")), folder, "windows")
    require(subsystem(program) == WINDOWED, f"{program.name} opens a console")
    game = ["wine", str(program)]
    check_replays(game, folder, env)
    check_clip(game, folder, env)
    play_on_both_screens("the download", game, folder, env, screenshots=WORK)
    play_a_voyage(game, folder, env, WORK)
    for renderer in RENDERERS:
        check_clipboard(game, Path(mkdtemp(dir=folder.parent)), env, renderer)
    with started(game, folder, env, "gpu") as first:
        first.wait_for("title")
        with started(game, folder, env, "gpu") as second:
            passed(f"a second copy {second.play()}")
        require(not (folder / "data/run.msr").exists(), "the second copy saved its run")
        passed(f"the first copy {first.play()}")


def check_clipboard(game: Command, folder: Path, env: Environment, renderer: str) -> None:
    """Continue a Daily run at its last tick, and copy the result in Korean."""
    daily = read_replay(RECORDED / "daily-novice.msr")
    almost = replace(daily, commands=daily.commands[:-1], result=None)
    (folder / "data").mkdir()
    (folder / "data/run.msr").write_bytes(encode_replay(almost))
    with started([*game, "--lang=ko"], folder, env, renderer) as player:
        player.wait_for("title")
        player.focus()
        for key, scene in (("Return", "pause"), ("1", "game_over")):
            player.keys("key", key)
            player.wait_for(scene)
        player.keys("sleep", "2", "key", "Down", "Right", "Return", "sleep", "2")
        pasted = literal_eval(
            run("wine", PYTHON / "python.exe", "-c", PASTE, env={**env, **WINE}).splitlines()[-1]
        )
        require(pasted.startswith("Mining Star · 오늘의 도전"), f"the clipboard holds {pasted!r}")
        player.keys("key", "Escape", "sleep", "1", "key", "Up", "Return")
        passed(f"copied its result in Korean {player.ended()}")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    missing = [program for program in NEEDED if not shutil.which(program)]
    require(not missing, f"install {', '.join(missing)} first")
    shutil.rmtree(WINE["WINEPREFIX"], ignore_errors=True)  # a Windows that has never had the game
    WORK.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, private_screen() as env:
        env |= WINE
        try:
            set_up(Path(scratch), env)
            check_launchers(Path(scratch), env)
            run("wine", PYTHON / "python.exe", f"Z:{ROOT}/tools/build_app.py", env=env)
            del env["WINEPATH"]  # the download must need no Python
            folder = Path(scratch) / AWKWARD_FOLDER
            check_download(folder, env)
            check_installer(build_installer(), folder / NAME, Windows(env, WORK))
        finally:
            # Only the server of this prefix.
            subprocess.run(["wineserver", "--kill"], env=env, timeout=60)


if __name__ == "__main__":
    main()
