"""Screens for tests and checks to play on: private ones on Linux, and the real one elsewhere."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

LAPTOP = (1366, 768)
QUIET = subprocess.DEVNULL
TO_START, TO_END = 30.0, 3.0  # seconds that a program is given
WESTON_INI = "[shell]\nbackground-color=0xff000000\npanel-position=none\nstartup-animation=none\n"


def has_xvfb() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("Xvfb", "xdotool")))


@contextmanager
def running(
    command: list[str], env: dict[str, str], stdout: int = QUIET
) -> Iterator[subprocess.Popen[bytes]]:
    """A program that is asked to end afterwards, and is killed if it does not."""
    program = subprocess.Popen(command, env=env, stdout=stdout, stderr=QUIET)
    try:
        yield program
    finally:
        program.terminate()
        with suppress(subprocess.TimeoutExpired):
            program.wait(TO_END)
        program.kill()
        program.wait(TO_START)


def await_start(program: subprocess.Popen[bytes], is_ready: Callable[[], bool]) -> None:
    deadline = time.monotonic() + TO_START
    while not is_ready():
        if program.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"{program.args!r} did not start")
        time.sleep(0.05)


@contextmanager
def private_screen(size: tuple[int, int] = LAPTOP) -> Iterator[dict[str, str]]:
    """Yields the environment for a silent game. On Linux it is off the user's own desktop."""
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONPATH")
    env = {name: value for name, value in os.environ.items() if name not in unwanted}
    env["SDL_AUDIODRIVER"] = "dummy"
    if not has_xvfb():
        yield env | {"SDL_VIDEODRIVER": "dummy"} if sys.platform == "linux" else env
        return
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with TemporaryDirectory() as folder:
        told = Path(folder) / "display"
        with told.open("wb") as output, running(xvfb, env, output.fileno()) as server:
            await_start(server, lambda: told.read_bytes().endswith(b"\n"))
            yield env | {"DISPLAY": f":{int(told.read_bytes())}"}


@contextmanager
def private_desktop(size: tuple[int, int] = LAPTOP) -> Iterator[dict[str, str]]:
    """The same with a window manager, which fullscreen, focus and closing need."""
    with private_screen(size) as env, running(["openbox"], env) as manager:
        ask = partial(subprocess.run, env=env, capture_output=True, timeout=TO_START)
        await_start(manager, lambda: ask(["wmctrl", "-m"]).returncode == 0)
        yield env


@contextmanager
def private_wayland(size: tuple[int, int] = LAPTOP, scale: int = 1) -> Iterator[dict[str, str]]:
    """A Wayland desktop that fills a private X screen, through which keys and pictures pass."""
    with private_screen(size) as env, TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        env["XDG_RUNTIME_DIR"] = folder
        config = Path(folder) / "weston.ini"
        config.write_text(WESTON_INI, "utf-8")
        weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland-test"]
        weston += [f"--width={size[0] // scale}", f"--height={size[1] // scale}"]
        weston += [f"--scale={scale}", f"--config={config}"]
        with running(weston, env) as desktop:
            await_start(desktop, (Path(folder) / "wayland-test").exists)
            focus = ["xdotool", "search", "--sync", "--class", "weston", "windowfocus"]
            # weston drops input until it has woken, and follows the pointer by its steps:
            # from corner to corner puts the two in the same place.
            corners = ["mousemove", *map(str, size), "sleep", "0.2", "mousemove", "0", "0"]
            for command in (focus, ["xdotool", "sleep", "1", "key", "shift", *corners]):
                subprocess.run(command, env=env, check=True, timeout=TO_START)
            yield env | {"WAYLAND_DISPLAY": "wayland-test", "SDL_VIDEODRIVER": "wayland"}
