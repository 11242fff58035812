"""A private X server to play on, or SDL's dummy driver where there can be none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from release.checks import require

XVFB = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]


def has_xvfb() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("Xvfb", "xdotool")))


@contextmanager
def private_screen() -> Iterator[dict[str, str]]:
    """Yields the environment for a game: silent, and off the user's own desktop."""
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONPATH")
    env = {name: value for name, value in os.environ.items() if name not in unwanted}
    env["SDL_AUDIODRIVER"] = "dummy"
    if not has_xvfb():
        yield env | {"SDL_VIDEODRIVER": "dummy"}
        return
    with subprocess.Popen(XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().decode().strip()
            require(number, "Xvfb did not start")
            yield env | {"DISPLAY": f":{number}"}
        finally:
            server.terminate()
