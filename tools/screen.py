"""Screens for tests and checks to play on: private ones on Linux, and the real one elsewhere."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

LAPTOP = (1366, 768)
QUIET = subprocess.DEVNULL
WESTON_INI = "[shell]\nbackground-color=0xff000000\npanel-position=none\nstartup-animation=none\n"


def has_xvfb() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("Xvfb", "xdotool")))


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
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=QUIET) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().decode().strip()
            if not number:
                sys.exit("Xvfb did not start")
            yield env | {"DISPLAY": f":{number}"}
        finally:
            server.terminate()


@contextmanager
def private_desktop(size: tuple[int, int] = LAPTOP) -> Iterator[dict[str, str]]:
    """The same with a window manager, which fullscreen, focus and closing need."""
    with private_screen(size) as env:
        manager = subprocess.Popen(["openbox"], env=env, stdout=QUIET, stderr=QUIET)
        try:
            while subprocess.run(["wmctrl", "-m"], env=env, capture_output=True).returncode:
                if manager.poll() is not None:
                    sys.exit("openbox did not start")
                time.sleep(0.05)
            yield env
        finally:
            manager.terminate()
            manager.wait()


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
        with subprocess.Popen(weston, env=env, stdout=QUIET, stderr=QUIET) as desktop:
            try:
                while not (Path(folder) / "wayland-test").exists():
                    if desktop.poll() is not None:
                        sys.exit("weston did not start")
                    time.sleep(0.05)
                focus = ["xdotool", "search", "--sync", "--class", "weston", "windowfocus"]
                # weston drops input until it has woken, and follows the pointer by its steps:
                # from corner to corner puts the two in the same place.
                corners = ["mousemove", *map(str, size), "sleep", "0.2", "mousemove", "0", "0"]
                for command in (focus, ["xdotool", "sleep", "1", "key", "shift", *corners]):
                    subprocess.run(command, env=env, check=True, timeout=30)
                yield env | {"WAYLAND_DISPLAY": "wayland-test", "SDL_VIDEODRIVER": "wayland"}
            finally:
                desktop.terminate()
