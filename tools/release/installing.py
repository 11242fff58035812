"""A player's whole life with the Windows installer, under Wine: install, upgrade and uninstall."""

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp
from zlib import crc32

from PIL import ImageGrab

from mining_star import __version__
from release import NAME, WINDOWS_CONTENTS
from release.checks import Command, Environment, passed, require, run
from release.installer import write_installer
from release.player import PATIENCE, started
from release.replays import RECORDED

APP_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\MiningStar"
OLDER = "2.9.0"
REFUSED = 2  # the installer's status when the game is running


def files_in(folder: Path) -> dict[str, int]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): crc32(path.read_bytes()) for path in files}


def wait_until(has_happened: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not has_happened():
        require(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(0.3)


class Windows:
    """One user's Wine, and the places where the installer and the game put things."""

    def __init__(self, env: Environment, screenshots: Path) -> None:
        self.env, self._screenshots = env, screenshots
        self.prefix = Path(env["WINEPREFIX"])
        app_data = self.prefix / "drive_c/users" / env["USER"] / "AppData"
        self.game = app_data / "Local/Programs" / NAME
        self.data = app_data / "Local/mining-star"
        self.shortcut = app_data / f"Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"

    def wine(self, *command: str | Path, status: int = 0) -> str:
        return run("wine", *command, env=self.env, status=status)

    def registry(self, hive: str) -> str:
        """All of it, as Wine writes it once every program has ended."""
        run("wineserver", "--wait", env=self.env)
        return (self.prefix / f"{hive}.reg").read_text("utf-8")

    @contextmanager
    def opened(self, *command: str | Path) -> Iterator[None]:
        """A program with a window, which must have ended well by the end."""
        program = subprocess.Popen(
            ["wine", *command], env=self.env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        try:
            yield
            require(program.wait(PATIENCE) == 0, f"{command} ended with {program.returncode}")
        finally:
            program.kill()

    def windows_named(self, title: str) -> list[str]:
        ask = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(
            ask, env=self.env, capture_output=True, text=True, timeout=PATIENCE
        ).stdout.split()

    def answer(self, title: str, picture: str, *keys: str) -> None:
        """Wait for a window, photograph it, and press keys in it."""
        wait_until(lambda: self.windows_named(title), f"a window named {title}")
        time.sleep(3)
        window = self.windows_named(title)[-1]
        ImageGrab.grab(xdisplay=self.env["DISPLAY"]).save(self._screenshots / f"{picture}.png")
        if keys:
            focus = ["windowfocus", "--sync", window, "sleep", "0.5"]
            run("xdotool", *focus, "key", "--delay", "300", *keys, env=self.env)


def check_installer(installer: Path, unzipped: Path, windows: Windows) -> None:
    """``unzipped`` is the folder that it was made of."""
    scratch = Path(mkdtemp(dir=unzipped.parent))
    require(b'level="asInvoker"' in installer.read_bytes(), "the installer wants an administrator")
    _install_an_older_version(unzipped, scratch, windows)
    _play_from_the_start_menu(installer, scratch, windows)
    played = files_in(windows.data)
    require("run.msr" in played, f"the game saved no run in {windows.data}")
    _upgrade(installer, unzipped, windows)
    require(files_in(windows.data) == played, "the upgrade changed the player's data")
    _continue_the_run(scratch, windows)
    _open_a_replay(scratch, windows)
    _uninstall(windows)


def _install_an_older_version(unzipped: Path, scratch: Path, windows: Windows) -> None:
    """This one, with a file more and a file changed."""
    older = shutil.copytree(unzipped, scratch / "older")
    (older / WINDOWS_CONTENTS / "dropped").mkdir()
    (older / WINDOWS_CONTENTS / "dropped/since.txt").write_text("stale", "utf-8")
    (older / "LICENCES.txt").write_text("older", "utf-8")
    windows.wine(write_installer(older, scratch / "older.exe", OLDER, quick=True), "/S")
    _require_installed(older, OLDER, windows)
    passed(f"an older version installs into {windows.game.relative_to(windows.prefix)}")


def _require_installed(source: Path, version: str, windows: Windows) -> None:
    installed = files_in(windows.game)
    require(installed.pop("Uninstall.exe", None), "there is no uninstaller")
    odd = sorted({name for name, _ in installed.items() ^ files_in(source).items()})
    require(not odd, f"these are stale, missing or wrong: {odd}")
    require(version in windows.wine("reg", "query", APP_KEY), f"Windows does not list {version}")
    require("MiningStar" not in windows.registry("system"), "it wrote to the machine's registry")


def _from_the_start_menu(windows: Windows) -> Command:
    """Wine cannot wait for what a shortcut starts, so this waits for all of its programs."""
    return ["sh", "-c", 'wine start /unix "$@" && wineserver --wait', "sh", windows.shortcut]


def _play_from_the_start_menu(installer: Path, scratch: Path, windows: Windows) -> None:
    before = files_in(windows.game)
    with started(
        _from_the_start_menu(windows), scratch, windows.env, "gpu", windows.data
    ) as player:
        player.wait_for("title")
        windows.wine(installer, "/S", status=REFUSED)
        require(files_in(windows.game) == before, "the installer changed a game that was running")
        passed("the installer leaves a running game alone")
        passed(f"from the Start menu: {player.play()}")


def _upgrade(installer: Path, unzipped: Path, windows: Windows) -> None:
    with windows.opened(installer):
        windows.answer("Setup", "installer-welcome", "Return")
        wait_until(lambda: __version__ in windows.wine("reg", "query", APP_KEY), "the upgrade")
        windows.answer("Setup", "installer-finish", "space", "Return")  # without running the game
    _require_installed(unzipped, __version__, windows)
    passed("the upgrade leaves exactly the files of the zip")


def _continue_the_run(scratch: Path, windows: Windows) -> None:
    with started(
        _from_the_start_menu(windows), scratch, windows.env, "gpu", windows.data
    ) as player:
        player.wait_for("title")
        player.focus()
        player.keys("key", "Return")
        tick = player.wait_for("pause")["tick"]
        player.keys("key", "3")
        passed(f"the upgraded game continued at tick {tick} {player.ended()}")


def _open_a_replay(scratch: Path, windows: Windows) -> None:
    replay = shutil.copy(RECORDED / "normal-expert.msr", scratch / "from a friend.msr")
    # Windows lays the user's file types over the machine's. Wine 8 reads only the machine's.
    windows.wine("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    with windows.opened("start", "/wait", "/unix", replay):
        wait_until(lambda: windows.windows_named(f"^{NAME}$"), "the game to open a replay")
        time.sleep(3)
        windows.answer(f"^{NAME}$", "replay-opened")
        run("pgrep", "--full", f"{NAME}.exe .*from a friend.msr")  # it was handed the file
        windows.wine("taskkill", "/im", f"{NAME}.exe")  # without /f, this asks it to close
    passed("a .msr file opens the game")


def _uninstall(windows: Windows) -> None:
    played = files_in(windows.data)
    (windows.game / "mine.txt").write_text("The player put this here.", "utf-8")
    with windows.opened(windows.game / "Uninstall.exe"):
        windows.answer("Uninstall", "uninstaller-confirm", "Return")
        wait_until(lambda: not windows.shortcut.exists(), "the Start menu entry to go")
        windows.answer("Uninstall", "uninstaller-done", "Return")
    registry = windows.registry("user")
    require("MiningStar" not in registry and ".msr" not in registry, "it left registry keys")
    left = [path.name for path in windows.game.iterdir()]
    require(left == ["mine.txt"], f"it should leave only the player's own file, and left {left}")
    require(files_in(windows.data) == played, "it changed the player's data")
    passed(f"uninstalling leaves only the player's {len(played) + 1} files")
