"""Leaving a run and coming back to it."""

from dataclasses import replace

import pygame
import pytest

from mining_star.model.playback import Playback
from tests.helpers import flown, wait_for


@pytest.mark.parametrize("way_out", ["menu", "window", "none"])
def test_continue_resumes_paused_exactly_where_the_run_was_saved(start, way_out):
    driver = start()
    driver.tap("enter")
    driver.key("up", True)
    driver.wait(599 if way_out == "none" else 777)
    checksum = driver.world.checksum()
    if way_out == "menu":
        driver.tap("p", "3")
    elif way_out == "window":
        driver.post(pygame.QUIT)
        driver.wait()
    assert driver.app.running == (way_out == "none")
    driver = start()
    driver.tap("enter")
    assert (driver.scene, driver.world.checksum()) == ("pause", checksum)


def test_a_run_left_in_the_shop_continues_there(start):
    driver = start()
    driver.tap("enter")
    driver.key("up", True)
    driver.key("right", True)
    driver.wait(70)
    driver.tap("space")
    driver = start()
    driver.tap("enter")
    assert driver.scene == "shop"
    driver.tap("esc", "k")
    assert (driver.scene, driver.world.tick) == ("play", 72)


def test_a_saved_run_that_plays_differently_is_set_aside(start, tmp_path):
    start().game.profile.runs.save(replace(flown(700).replay(), checkpoints=("00000000",)))
    driver = start()
    driver.tap("enter")
    driver.wait()
    assert (driver.scene, driver.game.toasts.showing.key) == ("title", "notice.damaged")
    assert (tmp_path / "data" / "run.msr.damaged-1").exists()


def test_a_new_game_asks_before_it_replaces_the_saved_run(playing):
    playing.wait(100)
    playing.tap("p", "5", "down", "enter")
    assert playing.scene == "confirm"
    playing.tap("enter")
    assert (playing.scene, len(playing.game.profile.runs.saved.commands)) == ("title", 101)
    playing.tap("enter", "down", "enter")
    assert (playing.scene, playing.game.profile.runs.saved.commands) == ("play", b"")


def steps_to_continue(start, monkeypatch):
    driver, steps, step = start(), [], Playback.step
    with monkeypatch.context() as patch:
        patch.setattr(Playback, "step", lambda self: steps.append(1) or step(self))
        driver.tap("enter")
        wait_for(driver, "pause")
    return len(steps), driver.world.checksum()


def test_continue_plays_only_what_came_after_the_last_checkpoint(start, monkeypatch):
    driver = start()
    driver.tap("enter")
    driver.wait(1_299)
    driver.tap("p")
    checksum = driver.world.checksum()
    assert steps_to_continue(start, monkeypatch) == (100, checksum)


def test_a_save_with_no_cache_is_played_through_once(start, monkeypatch):
    run = flown(9_100)
    start().game.profile.runs.save(run.replay())
    assert steps_to_continue(start, monkeypatch) == (9_100, run.world.checksum())
    assert steps_to_continue(start, monkeypatch) == (100, run.world.checksum())


def test_a_kill_just_after_a_hit_does_not_take_it_back(start):
    driver = start()
    driver.tap("enter")
    for _ in range(5_000):
        driver.wait()
        if driver.world.astronaut.hearts < 5:
            break
    tick = driver.world.tick
    assert tick % 300
    driver = start()
    driver.tap("enter")
    wait_for(driver, "pause")
    assert (driver.world.astronaut.hearts, driver.world.tick) == (4, tick)
