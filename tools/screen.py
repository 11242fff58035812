"""A private X server to play on, or SDL's dummy driver where there can be none."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

LAPTOP = (1366, 768)
QUIET = subprocess.DEVNULL


def has_xvfb() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("Xvfb", "xdotool")))


@contextmanager
def private_screen(size: tuple[int, int] = LAPTOP) -> Iterator[dict[str, str]]:
    """Yields the environment for a game: silent, and off the user's own desktop."""
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONPATH")
    env = {name: value for name, value in os.environ.items() if name not in unwanted}
    env["SDL_AUDIODRIVER"] = "dummy"
    if not has_xvfb():
        yield env | {"SDL_VIDEODRIVER": "dummy"}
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
