"""The game in a real window, on a screen of its own, worked by real key presses."""

import signal
import sys
import time

import pytest

from mining_star.devices.workarounds.faults import IS_CE
from mining_star.model.playback import Playback
from mining_star.storage.replay_file import encode_replay
from tests.desk import MODES_BUTTON, X11_TOOLS, needs, on_both_screens, until
from tests.helpers import DATA, GAME, lost_run, read_trace

pytestmark = [needs(*X11_TOOLS), on_both_screens, pytest.mark.sweep]

# X keycodes, which name places whatever the layout.
W, D, E, P, CAPS_LOCK, NUMBER_PAD_2 = "25", "40", "26", "33", "66", "88"


@pytest.mark.parametrize(
    "fault",
    [
        "pygame.pkgdata.getResource = lambda *_: open('pygame_icon.bmp', 'rb')",
        "video.Texture = None",
        "def lost(*_): raise pygame.error('device lost')\nscreens.GpuScreen.show = lost",
    ],
    ids=["no icon", "no texture", "lost in play"],
)
def test_whatever_stops_the_gpu_screen_leads_to_the_software_one(desk, renderer, fault):
    if renderer == "software" or ("icon" in fault and IS_CE):
        pytest.skip("this screen or this library cannot have the fault")
    script = f"""
import sys, pygame.pkgdata
from pygame._sdl2 import video
from mining_star import cli
from mining_star.devices import screens
{fault}
sys.exit(cli.main())
"""
    desk.start(program=[sys.executable, "-c", script], screen="software")
    until(desk.shows_the_game)
    desk.press("Return", "play")
    desk.quit()


def test_size_place_and_maximising_outlast_fullscreen_and_a_restart(desk):
    def comes_back_to(geometry):
        desk.press("F11")
        until(lambda: desk.size() == (1366, 768))
        time.sleep(0.5)
        desk.press("F11")
        until(lambda: desk.geometry() == geometry)
        time.sleep(0.5)
        desk.quit()
        desk.start()
        until(lambda: desk.geometry() == geometry)

    desk.start()
    desk.run(
        "xdotool", "windowsize", desk.window, "800", "500", "windowmove", desk.window, "90", "70"
    )
    until(lambda: desk.placement()["width"] == 800 and desk.placement()["x"] < 100)
    moved = desk.geometry()
    comes_back_to(moved)
    desk.run("wmctrl", "-i", "-r", desk.window, "-b", "add,maximized_vert,maximized_horz")
    until(lambda: desk.placement()["maximised"])
    comes_back_to(desk.geometry())
    desk.run("wmctrl", "-i", "-r", desk.window, "-b", "remove,maximized_vert,maximized_horz")
    until(lambda: desk.geometry() == moved)


def test_a_replay_dropped_on_the_icon_opens_in_the_viewer(desk):
    desk.start(DATA / "replays/normal-expert.msr", DATA / "replays/hard-average.msr")
    desk.expect("replay")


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
    until(lambda: any(line["event"] == "star_appeared" for line in read_trace(desk.trace)))
    time.sleep(0.3)
    desk.game.send_signal(signal.SIGSTOP)
    time.sleep(3)
    desk.game.send_signal(signal.SIGCONT)
    assert desk.expect("pause")["tick"] < 3 * 60
    desk.press("1", "play")
    desk.run("xdotool", "windowminimize", desk.window)
    paused = desk.expect("pause")
    desk.quit()
    desk.start()
    assert desk.press("Return", "play") == paused | {"name": "play"}
    desk.expect("pause")


def test_fullscreen_resizing_and_the_mouse(desk):
    desk.start()
    desk.press("F11")
    until(lambda: desk.size() == (1366, 768))
    desk.press("alt+Return")
    until(lambda: desk.size() == (1092, 614))

    def stays_resized():
        """The desktop restores the size before the game does, which then undoes a quick resize."""
        desk.run("xdotool", "windowsize", desk.window, "800", "650", "sleep", "0.5")
        return desk.size() == (800, 650)

    until(stays_resized)
    # The field is at half size, between bars 100 high.
    x, y = str(MODES_BUTTON[0] // 2), str(MODES_BUTTON[1] // 2 + 100)
    click = ("mousemove", "--window", desk.window, x, y, "click", "1", "sleep", "0.5")
    # More than once, because SDL puts the pointer back a moment after fullscreen ends.
    until(lambda: desk.run("xdotool", *click) or len(read_trace(desk.trace)) > 1)
    desk.expect("modes")


def test_the_daily_result_reaches_the_clipboard(desk):
    playback = Playback(lost_run(20270131, ("daily", "normal")).replay())
    playback.advance(len(playback.replay.commands) - 1)
    almost = playback.take_over().replay()
    (desk.folder / "run.msr").write_bytes(encode_replay(almost))
    desk.start("--lang", "ko")
    desk.press("Return", "play")
    desk.expect("pause")
    desk.press("1", "play")
    desk.expect("game_over")
    width, height = desk.size()  # by the mouse, since this screen does not take a key at once
    copy = ("mousemove", "--window", desk.window, str(width * 31 // 36), str(height * 59 // 90))
    line = until(
        lambda: (
            desk.run("xdotool", *copy, "click", "1", "sleep", "0.5")
            or desk.run("xclip", "-o", "-selection", "clipboard")
        )
    )
    assert line.startswith("Mining Star · 오늘의 도전 2027.01.31 · ")
