"""The loop and the pacer, on a clock that the test holds."""

from random import Random

import pygame
import pytest

from mining_star.devices.pacer import Pacer
from mining_star.ui import art
from tests.sweeps import in_the_sweep

# When each key goes down and up, in sixths of a second: moments that all three rates share.
SCRIPT = {"right": (1, 5), "space": (3, 50), "up": (8, 11), "a": (20, 29), "down": (25, 33)}


class Clock:
    def __init__(self):
        self.now = 100.0
        self.dice = Random(1)

    def sleep(self, seconds):
        self.now += seconds + self.dice.uniform(0, 0.002)

    def pacer(self):
        return Pacer(lambda: self.now, self.sleep)


def test_the_same_play_at_30_60_and_144_frames_a_second_gives_the_same_world(start):
    worlds = []
    for rate in (30, 60, 144):
        driver = start()
        driver.choose("title.new_game")
        if driver.scene == "confirm":
            driver.choose("confirm.replace")
        for sixth in range(60):
            for key, (down, up) in SCRIPT.items():
                if sixth in (down, up):
                    driver.key(key, sixth == down)
            for _ in range(rate // 6):
                driver.app.frame(1 / rate)
        world = driver.world
        worlds.append((world.tick, world.astronaut.x, world.checksum()))
    assert worlds[0] == worlds[1] == worlds[2]
    assert worlds[0][:2] == (601, 800 + 400 - 900)


def test_a_slower_game_has_fewer_ticks_not_smaller_ones_and_is_marked(playing):
    playing.game.change(game_speed=50)
    playing.key("right", True)
    playing.wait(60)
    assert (playing.world.astronaut.x, playing.world.assisted) == (800 + 30 * 10, True)


def test_a_key_press_is_drawn_in_the_next_frame(playing, monkeypatch):
    blends = []
    monkeypatch.setattr(playing.app.flow.scene, "draw", blends.append)
    playing.app.drawing = True
    playing.tap("right")
    assert (playing.world.astronaut.x, blends) == (810, [pytest.approx(1)])


def test_the_pacer_keeps_exactly_60_however_late_its_sleeps_end():
    clock = Clock()
    pacer, frames = clock.pacer(), []
    while clock.now < 160:
        frames.append(pacer.wait(display_waited=False))
        clock.now += clock.dice.uniform(0, 0.012)
    assert len(frames) == pytest.approx(3600, abs=1)
    assert set(frames) == {1 / 60}


def test_the_pacer_follows_a_display_that_waits_and_not_one_that_only_says_so():
    clock = Clock()
    pacer = clock.pacer()
    for frame_time, covered in ((1 / 144, 1 / 144), (0.001, 1 / 60)):
        for _ in range(100):
            clock.now += frame_time
            elapsed = pacer.wait(display_waited=True)
        assert elapsed == pytest.approx(covered)


def test_vsync_that_lapses_for_a_moment_is_trusted_again():
    clock = Clock()
    pacer = clock.pacer()
    for frame_time, frames in ((1 / 144, 50), (0.001, 100), (1 / 144, 130)):
        for _ in range(frames):
            clock.now += frame_time
            elapsed = pacer.wait(display_waited=True)
    assert elapsed == pytest.approx(1 / 144)


def test_vsync_is_trusted_at_once_when_the_window_is_uncovered(start):
    clock = Clock()
    pacer = clock.pacer()
    driver = start(pacer=pacer)
    for _ in range(20):
        pacer.wait(display_waited=True)
    driver.post(pygame.WINDOWEXPOSED)
    driver.wait()
    clock.now += 1 / 144
    assert pacer.wait(display_waited=True) < 1 / 100


def test_a_stall_costs_nothing_and_pauses_but_the_games_own_loading_does_not(start):
    clock = Clock()
    driver = start(pacer=clock.pacer())
    driver.tap("enter")
    world = driver.world
    for stall, scene, ticks in ((3, "play", 2), (0.5, "play", 3), (3, "pause", 3)):
        clock.now += stall
        driver.app.advance()
        assert (driver.scene, world.tick) == (scene, ticks)


def test_a_paused_or_minimised_game_stops_drawing(playing):
    playing.app.drawing = True
    playing.tap("p")
    playing.wait(20)
    assert not playing.app.frame(1 / 60)
    playing.post(pygame.WINDOWEXPOSED)
    assert playing.app.frame(1 / 60)
    playing.tap("5")
    playing.post(pygame.WINDOWMINIMIZED)
    assert not playing.app.frame(1 / 60)
    playing.post(pygame.WINDOWRESTORED)
    assert playing.app.frame(1 / 60)


def test_the_title_is_drawn_every_third_frame_and_at_once_after_a_key(driver):
    driver.app.drawing = True
    driver.wait(30)
    assert sum(driver.app.frame(1 / 60) for _ in range(30)) == 10
    for _ in range(3):
        driver.key("down", True)
        driver.key("down", False)
        assert driver.app.frame(1 / 60)


@pytest.mark.parametrize("frames_a_key", [6, in_the_sweep(25)])
def test_play_seldom_makes_a_picture_twice_and_never_a_text(playing, monkeypatch, frames_a_key):
    playing.game.change(no_damage=True, auto_mine=True)
    playing.app.drawing = True
    playing.world.purse.earned = 20_000
    playing.world.tick = 1_600
    playing.world.astronaut.oxygen = 1
    for name in ("smoothscale", "rotate", "rotozoom"):
        monkeypatch.delattr(pygame.transform, name)
    monkeypatch.delattr(pygame.font, "Font")
    monkeypatch.delattr(pygame.mixer.music, "load")
    made, enlarge = [], art.enlarged
    monkeypatch.setattr(art, "enlarged", lambda frame: made.append(frame) or enlarge(frame))
    dice = Random(1)
    for _ in range(40):
        playing.key(dice.choice(("up", "down", "left", "right")), dice.random() < 0.5)
        playing.wait(frames_a_key)
    assert playing.scene == "play"
    different = {(frame.get_abs_parent().get_size(), frame.get_abs_offset()) for frame in made}
    assert 20 < len(made) < 4 * len(different)  # with nothing kept, it would be over 100 times
    assert playing.game.paint.art._bytes <= art.MOST_BYTES
    layouts = playing.game.paint.typesetter.picture.cache_info()
    assert layouts.misses == layouts.currsize  # so none was made twice


def test_frames_between_two_ticks_are_drawn_between_them(playing, monkeypatch):
    blends = []
    monkeypatch.setattr(playing.app.flow.scene, "draw", blends.append)
    playing.app.drawing = True
    for _ in range(4):
        playing.app.frame(1 / 240)
    assert blends == pytest.approx([0.25, 0.5, 0.75, 1])
