"""The game in a real window, on a screen of its own, worked by real key presses."""

import shutil
import signal
import subprocess
import time
from dataclasses import replace

import pytest
from helpers import GAME, ROOT, lost_run, read_trace
from PIL import ImageGrab
from screen import private_desktop

from mining_star.storage.replay_file import encode_replay

TOOLS = ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap", "xclip")
MISSING = [tool for tool in TOOLS if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)} on the path")

# X keycodes, which name places whatever the layout.
W, D, E, P, CAPS_LOCK, NUMBER_PAD_2 = "25", "40", "26", "33", "66", "88"


def until(check):
    deadline = time.monotonic() + 30
    while not (found := check()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.05)
    return found


class Desk:
    def __init__(self, folder, env):
        self.folder, self.trace, self.seen = folder, folder / "trace", 0
        self.env, self.display = env | {"PYTHONPATH": str(ROOT)}, env["DISPLAY"]
        self.programs = []

    def run(self, *command):
        done = subprocess.run(
            command, env=self.env, capture_output=True, encoding="utf-8", timeout=30
        )
        return done.stdout.strip()

    def start(self, *flags, first="title"):
        flags = [*flags, "--data-dir", self.folder, "--trace", self.trace, "--seed", "1"]
        self.game = subprocess.Popen([*GAME, *flags], env=self.env, cwd=self.folder)
        self.programs.append(self.game)
        self.expect(first)
        search = ("xdotool", "search", "--onlyvisible", "--pid", str(self.game.pid))
        self.window = until(lambda: self.run(*search))
        until(lambda: self.run("xdotool", "getwindowfocus") == self.window)

    def expect(self, scene):
        def scenes():
            return [line for line in read_trace(self.trace) if line["event"] == "scene"][
                self.seen :
            ]

        line = until(scenes)[0]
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

    def size(self):
        return tuple(
            map(int, self.run("xdotool", "getwindowgeometry", self.window).split()[-1].split("x"))
        )

    def close(self):
        for program in reversed(self.programs):
            program.kill()
            program.wait()


@pytest.fixture
def desk(tmp_path):
    with private_desktop() as env:
        desk = Desk(tmp_path, env)
        yield desk
        desk.close()


@pytest.mark.parametrize("renderer", ["software", "gpu"])
def test_start_move_open_each_screen_and_quit(desk, renderer):
    (desk.folder / "settings.toml").write_text(
        f'no_damage = true\nrenderer = "{renderer}"', "utf-8"
    )
    desk.start()
    assert desk.size() == (1092, 614)
    until(lambda: len(ImageGrab.grab(xdisplay=desk.display).getcolors(10**6)) > 25)
    assert desk.press("Return", "play")["x"] == 800

    def reaches_the_corner():
        desk.hold(["Up", "Right"], 1)
        line = desk.press("e", "inventory")
        desk.press("e", "play")
        return (line["x"], line["y"]) == (1568, 48)

    until(reaches_the_corner)
    for key, scene in [
        *(("space", "shop"), ("Escape", "play"), ("p", "pause"), ("2", "how_to_play")),
        *(("Escape", "pause"), ("4", "options"), ("Escape", "pause")),
    ]:
        desk.press(key, scene)
    desk.press("3")
    assert desk.game.wait(30) == 0


@pytest.mark.parametrize("layout", ["fr", "ru", "kr"])
def test_keys_work_by_place_with_caps_lock_and_from_the_number_pad(desk, layout):
    desk.run("setxkbmap", layout)
    desk.start()
    desk.press(CAPS_LOCK)
    desk.press("Return", "play")
    desk.hold([W, D], 0.3)
    moved = desk.press(E, "inventory")
    assert (moved["x"] > 800, moved["y"] < 480) == (True, True)
    desk.press(E, "play")
    desk.hold([NUMBER_PAD_2], 0.3)
    assert desk.press(P, "pause")["y"] > moved["y"]


@pytest.mark.parametrize(("layout", "labels"), [("fr", "Z Q W"), ("ru", "W A Z"), ("us", "W A Z")])
def test_prompts_show_what_is_printed_on_the_key(desk, layout, labels):
    desk.run("setxkbmap", layout)
    script = """if True:
        import pygame
        from mining_star.devices.labels import Device, Labels
        pygame.display.set_mode((9, 9))
        print(*(Labels().of(Device.KEYS, place) for place in "waz"))
    """
    assert desk.run(GAME[0], "-c", script) == labels


def test_a_stall_or_lost_focus_pauses_and_closing_the_window_saves(desk):
    desk.start()
    desk.press("Return", "play")
    desk.game.send_signal(signal.SIGSTOP)
    time.sleep(3)
    desk.game.send_signal(signal.SIGCONT)
    assert desk.expect("pause")["tick"] < 3 * 60
    desk.press("1", "play")
    desk.run("xdotool", "windowminimize", desk.window)
    paused = desk.expect("pause")
    desk.run("wmctrl", "-i", "-c", desk.window)
    assert desk.game.wait(30) == 0
    desk.start()
    assert desk.press("Return", "play") == paused | {"name": "play"}
    desk.expect("pause")


@pytest.mark.parametrize("renderer", ["software", "gpu"])
def test_fullscreen_resizing_and_the_mouse(desk, renderer):
    (desk.folder / "settings.toml").write_text(f'renderer = "{renderer}"', "utf-8")
    desk.start()
    desk.press("F11")
    until(lambda: desk.size() == (1366, 768))
    desk.press("alt+Return")
    until(lambda: desk.size() == (1092, 614))
    desk.run("xdotool", "windowsize", desk.window, "800", "650")
    until(lambda: desk.size() == (800, 650))
    # The field is at half size, between bars 100 high. "Modes" is at (348, 460) on it.
    click = ("mousemove", "--window", desk.window, "174", "330", "click", "1", "sleep", "0.5")
    # More than once, because SDL puts the pointer back a moment after fullscreen ends.
    until(lambda: desk.run("xdotool", *click) or len(read_trace(desk.trace)) > 1)
    desk.expect("modes")


def test_the_daily_result_reaches_the_clipboard(desk):
    run = lost_run(20270131, ("daily", "normal"))
    almost = replace(run.replay(), commands=run.replay().commands[:-1], result=None)
    (desk.folder / "run.msr").write_bytes(encode_replay(almost))
    desk.start("--lang", "ko")
    desk.press("Return", "play")
    desk.expect("pause")
    desk.press("1", "play")
    desk.expect("game_over")
    desk.press("Down")
    desk.press("Return")
    line = until(lambda: desk.run("xclip", "-o", "-selection", "clipboard"))
    assert line.startswith("Mining Star 오늘의 도전 2027-01-31:")
