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

from release.checks import Command, Environment, passed, require
from release.replays import RECORDED

PATIENCE = 90  # seconds for a scene to appear; uvx installs the game in this time
PAST_THE_LESSON = {"format": 3, "lessons": ["swing", "partners_swing"]}
RENDERERS = ("gpu", "software")


class Player:
    """One start of the game, on the screen that is named."""

    def __init__(
        self, command: Command, folder: Path, env: Environment, renderer: str, usual: Path | None
    ) -> None:
        self._renderer, self._data = renderer, usual or folder / "data"
        self._wayland = "WAYLAND_DISPLAY" in env
        self._display = env.get("DISPLAY")
        self._other_windows = self._windows() if self._display else set()
        self._trace = Path(mkdtemp(dir=folder)) / "trace.jsonl"
        self._trace.touch()
        flags = ["--seed=1", f"--renderer={renderer}"]
        if usual:  # a shortcut starts the game in a folder of its own
            flags.append(f"--trace=Z:{self._trace}")
        else:
            flags += ["--data-dir=data", f"--trace={self._trace.relative_to(folder)}"]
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
        self.focus()
        self.keys("key", "Return")
        start = self.wait_for("play")
        self.keys("sleep", "1", "keydown", "Right", "sleep", "1.5", "keyup", "Right")
        if screenshot:
            ImageGrab.grab(xdisplay=self._display).save(screenshot)
        self.keys("key", "p")
        end = self.wait_for("pause")
        require(end["x"] > start["x"], f"the astronaut did not fly right: {start} to {end}")
        self.keys("key", "3")
        return f"played {end['tick']} ticks {self.ended()}"

    def play_voyage(self, screenshot: Path | None = None) -> str:
        """Join as two on one keyboard, play a voyage until a turret fires, and quit."""
        self.wait_for("title")
        self.focus()
        self.keys("key", "Down", "Down", "Return")
        self.wait_for("join")
        self.keys("key", "--delay", "150", "space", "slash", "Down", "Left", "Up", "Return")
        self.wait_for("play")
        deadline = time.monotonic() + PATIENCE
        while not any(line["event"] == "turret_fired" for line in self._lines()):
            require(time.monotonic() < deadline, "no turret fired")
            time.sleep(0.05)
        if screenshot:
            ImageGrab.grab(xdisplay=self._display).save(screenshot)
        self.keys("key", "p")
        self.wait_for("pause")
        self.keys("key", "3")
        return f"came under fire in a voyage for two {self.ended()}"

    def watch(self) -> str:
        """For a game started on a replay, where no keys can be pressed: watch, and close it."""
        self.wait_for("replay")
        time.sleep(3)
        self.wait_for("replay")
        if sys.platform == "win32":  # without /F, this asks the windows to close
            subprocess.run(["taskkill", "/T", "/PID", str(self._process.pid)], timeout=PATIENCE)
        else:
            self._process.terminate()
        return f"showed a replay {self.ended()}"

    def focus(self) -> None:
        time.sleep(1)
        if not self._wayland:
            (window,) = self._windows() - self._other_windows
            self.keys("windowraise", window, "windowfocus", "--sync", window, "sleep", "0.5")

    def ended(self) -> str:
        """Wait for a clean end, and check which screen the game really had."""
        status = self._process.wait(PATIENCE)
        require(status == 0, f"the game quit with {status}")
        window = json.loads((self._data / "window.json").read_bytes())
        seen = f"on the {window['screen']} screen of {window['driver']}"
        require(window["screen"] == self._renderer, f"asked for {self._renderer}, and ran {seen}")
        return seen

    def stop(self) -> None:
        if self._process.poll() is None:
            if sys.platform == "win32":  # the game is a child of the program that was started
                subprocess.run(
                    ["taskkill", "/F", "/T", "/PID", str(self._process.pid)], timeout=PATIENCE
                )
            self._process.terminate()
            self._process.wait(PATIENCE)

    def _lines(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self._trace.read_bytes().split(b"\n")[:-1]]

    def _scenes(self) -> list[dict[str, Any]]:
        return [line for line in self._lines() if line["event"] == "scene"]

    def _show_output(self) -> None:
        for line in self._process.stdout or []:
            print(line.decode(errors="replace"), end="", file=sys.stderr)

    def _windows(self) -> set[str]:
        return set(self.keys("search", "--onlyvisible", "--class", ".").split())

    def keys(self, *words: str) -> str:
        env = os.environ | {"DISPLAY": str(self._display)}
        return subprocess.run(
            ["xdotool", *words], env=env, stdout=subprocess.PIPE, text=True, timeout=PATIENCE
        ).stdout


@contextmanager
def started(
    command: Command, folder: Path, env: Environment, renderer: str, usual: Path | None = None
) -> Iterator[Player]:
    """The game, running in a folder and keeping its files in ``data`` there.

    A game that is installed under Wine keeps them in its ``usual`` place instead.
    """
    player = Player(command, folder, env, renderer, usual)
    try:
        yield player
    finally:
        player.stop()


def play_a_voyage(game: Command, folder: Path, env: Environment, screenshots: Path) -> None:
    """And then start again, to see that Continue finds it."""
    if "DISPLAY" not in env:
        return
    own_folder = Path(mkdtemp(dir=folder))
    (own_folder / "data").mkdir()
    (own_folder / "data" / "records.json").write_text(json.dumps(PAST_THE_LESSON), "utf-8")
    with started(game, own_folder, env, "software") as player:
        passed(f"the download {player.play_voyage(screenshots / 'screenshot-voyage.png')}")
    with started(game, own_folder, env, "software") as player:
        player.wait_for("title")
        player.focus()
        for keys, scene in ((["Return"], "seats"), (["space", "slash", "Return"], "pause")):
            player.keys("key", "--delay", "150", *keys)
            player.wait_for(scene)
        player.keys("key", "3")
        passed(f"the download continued it {player.ended()}")


def play_on_both_screens(
    way: str, game: Command, folder: Path, env: Environment, screenshots: Path | None = None
) -> None:
    for renderer in ("software",) if env.get("SDL_VIDEODRIVER") == "dummy" else RENDERERS:
        own_folder = Path(mkdtemp(dir=folder))
        if "DISPLAY" in env:
            with started(game, own_folder, env, renderer) as player:
                seen = player.play(screenshots and screenshots / f"screenshot-{renderer}.png")
        else:
            replay = RECORDED / "normal-expert.msr"
            with started([*game, replay], own_folder, env, renderer) as player:
                seen = player.watch()
        passed(f"{way}: {seen}")
