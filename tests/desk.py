"""The game as a program of its own, in a real window, worked by real key presses."""

import json
import shutil
import signal
import subprocess
import time

import pytest
from PIL import ImageGrab

from mining_star.scenes.menus import title
from tests.helpers import GAME, ROOT, read_trace

X11_TOOLS = ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap", "xclip", "xprop")
MODES_BUTTON = title.OTHERS.centerx, title.OTHERS.top - title.RISE + 24  # on a first title

on_both_screens = pytest.mark.parametrize("renderer", ["software", "gpu"])


def needs(*tools):
    missing = [tool for tool in tools if not shutil.which(tool)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)} on the path")


def until(check):
    deadline = time.monotonic() + 30
    while not (found := check()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.05)
    return found


def heed_signals():
    """Tests that are run under nohup, or in the background, would hand down their deafness."""
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)


class Desk:
    def __init__(self, folder, env, renderer):
        self.folder, self.trace, self.seen = folder, folder / "trace", 0
        self.env, self.display = env | {"PYTHONPATH": str(ROOT)}, env["DISPLAY"]
        self.renderer, self.programs = renderer, []

    def run(self, *command):
        done = subprocess.run(
            command, env=self.env, capture_output=True, encoding="utf-8", timeout=30
        )
        return done.stdout.strip()

    def start(self, *flags, first="title", program=GAME, screen=None):
        flags = [*flags, "--data-dir", self.folder, "--trace", self.trace, "--seed", "1"]
        flags += ["--renderer", self.renderer]
        self.game = subprocess.Popen(
            [*program, *flags], env=self.env, cwd=self.folder, preexec_fn=heed_signals
        )
        self.programs.append(self.game)
        self.expect(first)
        until(lambda: self.placement().get("screen") == (screen or self.renderer))
        if "WAYLAND_DISPLAY" in self.env:
            until(self.shows_the_game)
            time.sleep(1)  # nothing outside weston can tell when the window has the keyboard
            return
        search = ("xdotool", "search", "--onlyvisible", "--pid", str(self.game.pid))
        self.window = until(lambda: self.run(*search))
        until(lambda: self.run("xdotool", "getwindowfocus") == self.window)

    def placement(self):
        path = self.folder / "window.json"
        return json.loads(path.read_bytes()) if path.exists() else {}

    def photograph(self):
        return ImageGrab.grab(xdisplay=self.display)

    def shows_the_game(self):
        return len(self.photograph().getcolors(10**7)) > 25

    def expect(self, scene):
        def scenes():
            return [line for line in read_trace(self.trace) if line["event"] == "scene"]

        line = until(lambda: scenes()[self.seen :])[0]
        self.seen += 1
        assert line["name"] == scene
        return line

    def press(self, key, scene=None):
        self.run("xdotool", "key", key)
        return scene and self.expect(scene)

    def hold(self, keys, seconds):
        self.run("xdotool", "keydown", *keys)
        time.sleep(seconds)
        self.run("xdotool", "keyup", *keys)

    def geometry(self):
        shell = self.run("xdotool", "getwindowgeometry", "--shell", self.window)
        values = dict(line.split("=") for line in shell.split())
        return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def size(self):
        return self.geometry()[2:]

    def quit(self):
        self.run("wmctrl", "-i", "-c", self.window)
        assert self.game.wait(30) == 0

    def visit_each_screen_and_quit(self):
        """Needs the no-damage assist."""
        until(self.shows_the_game)
        assert self.press("Return", "play")["x"] == 800

        def reaches_the_corner():
            self.hold(["Up", "Right"], 1)
            line = self.press("e", "inventory")
            self.press("e", "play")
            return (line["x"], line["y"]) == (1568, 48)

        until(reaches_the_corner)
        for key, scene in [
            *(("space", "shop"), ("Escape", "play"), ("p", "pause"), ("2", "how_to_play")),
            *(("Escape", "pause"), ("4", "options"), ("Escape", "pause")),
        ]:
            self.press(key, scene)
        self.press("3")
        assert self.game.wait(30) == 0

    def close(self):
        for program in reversed(self.programs):
            program.kill()
            program.wait(30)
