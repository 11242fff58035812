"""Playing a built or installed game from outside, by its keys and its --trace file."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp
from threading import Thread
from typing import Any

from PIL import ImageGrab

from release.checks import Command, Environment, require

PATIENCE = 90  # seconds for a scene to appear; uvx installs the game in this time


class Player:
    def __init__(self, command: Command, folder: Path, env: Environment) -> None:
        self._display = env.get("DISPLAY")
        self._other_windows = self._windows() if self._display else set()
        self._trace = Path(mkdtemp(dir=folder)) / "trace.jsonl"
        self._trace.touch()
        flags = ["--seed=1", "--data-dir=data", f"--trace={self._trace.relative_to(folder)}"]
        self._process = subprocess.Popen(
            [*command, *flags],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # under Wine, Python cannot start with its output in a file
            stderr=subprocess.STDOUT,
        )
        Thread(target=self._show_output, daemon=True).start()

    def wait_for(self, name: str) -> dict[str, Any]:
        """Wait until the game is in a scene. Returns that line of the trace."""
        deadline = time.monotonic() + PATIENCE
        while True:
            scenes = self._scenes()
            status = self._process.poll()
            require(status is None, f"the game ended with {status} before the scene {name}")
            if scenes and scenes[-1]["name"] == name:
                return scenes[-1]
            require(time.monotonic() < deadline, f"no scene {name} in {scenes}")
            time.sleep(0.1)

    def play(self, screenshot: Path | None = None) -> str:
        """Start a run, fly, pause and quit. Returns what was seen, in words."""
        self.wait_for("title")
        time.sleep(1)
        if not self._display:
            self.wait_for("title")
            return "reached the title on SDL's dummy driver"
        (window,) = self._windows() - self._other_windows
        self._xdotool("windowraise", window, "windowfocus", "--sync", window, "sleep", "0.5")
        self._xdotool("key", "Return", "sleep", "2")
        if self._scenes()[-1]["name"] == "pause":  # it pauses itself when a busy machine stalls it
            print("The game paused itself; resuming.", flush=True)
            self._xdotool("key", "p")
        start = self.wait_for("play")
        self._xdotool("keydown", "Right", "sleep", "1.5", "keyup", "Right")
        if screenshot:
            ImageGrab.grab(xdisplay=self._display).save(screenshot)
        self._xdotool("key", "p")
        end = self.wait_for("pause")
        require(end["x"] > start["x"], f"the astronaut did not fly right: {start} to {end}")
        self._xdotool("key", "3")
        status = self._process.wait(PATIENCE)
        require(status == 0, f"the game quit with {status}")
        return f"played {end['tick']} ticks in a window"

    def stop(self) -> None:
        if self._process.poll() is None:
            if sys.platform == "win32":  # the game is a child of the program that was started
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)])
            self._process.terminate()
            self._process.wait(PATIENCE)

    def _scenes(self) -> list[dict[str, Any]]:
        lines = map(json.loads, self._trace.read_bytes().split(b"\n")[:-1])
        return [line for line in lines if line["event"] == "scene"]

    def _show_output(self) -> None:
        for line in self._process.stdout or []:
            print(line.decode(errors="replace"), end="", file=sys.stderr)

    def _windows(self) -> set[str]:
        return set(self._xdotool("search", "--onlyvisible", "--class", ".").split())

    def _xdotool(self, *words: str) -> str:
        env = os.environ | {"DISPLAY": str(self._display)}
        return subprocess.run(
            ["xdotool", *words], env=env, stdout=subprocess.PIPE, text=True, timeout=PATIENCE
        ).stdout


@contextmanager
def started(command: Command, folder: Path, env: Environment) -> Iterator[Player]:
    """The game, running in a folder and keeping its files in ``data`` there."""
    player = Player(command, folder, env)
    try:
        yield player
    finally:
        player.stop()
