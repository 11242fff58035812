import os
import sys
from dataclasses import replace

import pytest
from PIL import Image

from mining_star.model.rules.modes import BOARDS, daily_date, is_daily
from mining_star.model.units import SECOND
from mining_star.scenes import sharing
from mining_star.scenes.requests import NewRun, SaveClip, Watch
from tests.clip_tour import DISK_FULL, a_moment, wait_for_the_clip
from tests.helpers import wait_for
from tests.sweeps import quick_and_swept
from tests.visiting import recorded, visit


def clips_of(driver):
    return sorted(driver.game.profile.folder.path.glob("shared/*"))


def keys_of(driver):
    return [button.key for button in driver.app.flow.scene.menu.buttons]


def fill_the_disk(_):
    raise DISK_FULL


def test_a_clip_outlasts_a_full_disk_and_its_folder_is_opened(driver, monkeypatch):
    driver.app.follow(SaveClip(a_moment()))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_the_disk)
        wait_for_the_clip(driver)
    assert clips_of(driver) == [] and not driver.show_folder.called
    driver.choose("summary.try_again")
    wait_for_the_clip(driver)
    (file,) = clips_of(driver)
    assert Image.open(file).n_frames == (4 + SECOND) // 2
    driver.show_folder.assert_called_once_with(file.parent.resolve())
    driver.tap("enter")
    assert driver.scene == "title"


def test_it_goes_a_little_at_a_time_and_can_be_cancelled(driver):
    driver.app.follow(SaveClip(recorded("normal-expert")))
    driver.wait(2)
    assert 0 < driver.app.flow.scene.maker.progress < 0.1
    driver.choose("clip.cancel")
    assert (driver.scene, clips_of(driver)) == ("title", [])


def test_without_pillow_the_game_goes_on(driver, monkeypatch):
    monkeypatch.delitem(sys.modules, "mining_star.clips.gif", raising=False)
    monkeypatch.setitem(sys.modules, "PIL", None)
    driver.app.follow(SaveClip(a_moment()))
    wait_for_the_clip(driver)
    assert (keys_of(driver), clips_of(driver)) == (["menu.back"], [])


@pytest.mark.sweep
def test_a_replay_that_does_not_play_as_recorded_makes_no_clip(driver):
    rush = recorded("rush-expert")
    driver.app.follow(SaveClip(replace(rush, checkpoints=("0", *rush.checkpoints[1:]))))
    wait_for_the_clip(driver)
    assert (keys_of(driver), clips_of(driver)) == (["menu.back"], [])


@pytest.mark.sweep
@pytest.mark.parametrize(("at", "starts"), [(2, 0), (60, 55), (179, 171)])
def test_the_viewer_saves_ten_whole_seconds_around_the_moment_on_show(driver, at, starts):
    driver.app.follow(Watch(recorded("rush-expert"), at * SECOND))
    driver.wait_until(lambda: not driver.app.flow.scene.is_seeking)
    driver.choose("clip.save")
    wait_for_the_clip(driver)
    (file,) = clips_of(driver)
    assert file.name.endswith(f"-{starts}s.gif") and Image.open(file).n_frames == 300


@pytest.mark.sweep
def test_a_last_screen_saves_a_stretch_with_blocks_in_it(driver):
    replay = recorded("voyage-novice")
    visit(driver, replay, len(replay.commands))
    wait_for(driver, "game_over")
    driver.choose("clip.save")
    maker = driver.app.flow.scene.maker
    steps = maker.steps()
    while maker.task == "finding":
        next(steps)
    before = maker.playback.world.blocks
    maker.playback.advance(10 * SECOND)
    assert maker.playback.world.blocks - before >= 4


@pytest.mark.parametrize("board", quick_and_swept([("endless", "normal")], BOARDS))
def test_every_mode_has_a_line_to_copy(driver, monkeypatch, board):
    copied = []
    monkeypatch.setattr(sharing, "copy_text", copied.append)
    driver.app.follow(NewRun(driver.game.new_setup(board, seed=20270131), confirmed=True))
    astronaut = driver.world.astronaut
    astronaut.oxygen, astronaut.hearts, astronaut.breath = 0, 1, 1
    driver.wait_until(lambda: driver.scene != "play")
    driver.choose("summary.copy")
    (line,) = copied
    assert line.startswith(f"Mining Star · {driver.game.texts(f'board.{board[0]}_{board[1]}')}")
    assert (daily_date(20270131) if is_daily(board[0]) else "seed 20270131") in line
    assert ("(try 1)" in line) == is_daily(board[0]) and "clip.save" in keys_of(driver)
